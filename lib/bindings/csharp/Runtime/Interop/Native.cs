// The C functions. lib/include/ferry describes them.
using System;
using System.Runtime.InteropServices;

namespace Ferry.Interop
{
    static unsafe class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal"; // these platforms link plug-ins statically
#else
        const string Library = "ferry_unity";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void ferry_fail(
            ferry_context* context, ErrorCode code, byte[] message);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_emit_call(
            IntPtr moves, int move, long weight, byte* next, IntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void ferry_text_add(IntPtr text, byte[] words);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_bundled_open(
            byte[] spec, ref ferry_model_options options, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void ferry_model_close(IntPtr model);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_position_create(
            IntPtr model, IntPtr options, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void ferry_position_destroy(IntPtr position);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_position_parse(
            IntPtr position, byte[] text, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_position_state(IntPtr position);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Turn ferry_position_turn(IntPtr position);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern double ferry_position_payoff(IntPtr position);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ferry_position_move_count(IntPtr position);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ferry_successor* ferry_position_move(IntPtr position, int index);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_position_find_move(
            IntPtr position, byte[] name, out int move, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_position_text(IntPtr position, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_position_move_name(
            IntPtr position, int move, out ferry_error error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_session_create(
            IntPtr model, ref ferry_session_options options, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void ferry_session_destroy(IntPtr session);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_session_reset(
            IntPtr session, byte* state, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_session_set_state(
            IntPtr session, byte* state, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_session_play(
            IntPtr session, int move, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_session_undo(IntPtr session, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_session_roll(
            IntPtr session, out int move, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_session_position(IntPtr session);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ferry_session_history_length(IntPtr session);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void ferry_session_ask(IntPtr session, Ask ask);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_session_set_skill(
            IntPtr session, Skill skill, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_session_step(
            IntPtr session, ref ferry_budget budget, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void ferry_session_cancel(IntPtr session);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_session_set_within(
            IntPtr session, double cost, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_session_play_automatic(
            IntPtr session, IntPtr observer, IntPtr user, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ferry_answer* ferry_session_answer(IntPtr session);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_session_plan_name(
            IntPtr session, int index, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ferry_answer* ferry_session_grade(IntPtr session, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_space_create(
            IntPtr model, ref ferry_space_options options, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void ferry_space_destroy(IntPtr space);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_space_step(
            IntPtr space, IntPtr budget, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ferry_census* ferry_space_census(IntPtr space);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_table_write(
            IntPtr space, IntPtr options, IntPtr writer, IntPtr user, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_table_open(
            IntPtr model, IntPtr bytes, IntPtr size, IntPtr options, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void ferry_table_close(IntPtr table);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern long ferry_table_count(IntPtr table);

        // Only a library that was built with Lua and Jansson has these.
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_server_create(IntPtr options, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void ferry_server_destroy(IntPtr server);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_request(
            IntPtr server, byte[] request, IntPtr size, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_server_put_file(
            IntPtr server, byte[] name, byte* bytes, IntPtr size, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ErrorCode ferry_server_put_model(
            IntPtr server, byte[] name, IntPtr model, out ferry_error error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr ferry_server_model(IntPtr server, int number);
    }
}
