using System;
using System.Runtime.InteropServices;
using static Ferry.Interop.Native;

namespace Ferry.Interop
{
    // Turns the text of a state into its bytes.
    sealed unsafe class StateParser : IDisposable
    {
        readonly Handle position;
        readonly int stateSize;

        public StateParser(Handle model)
        {
            position = Handle.Open("Session", ferry_position_destroy, made =>
            {
                IntPtr rules = made.Need(model);
                using (var call = new Call(made))
                    call.Check(made.Own(ferry_position_create(rules, IntPtr.Zero, out var error)),
                               ref error);
            });
            stateSize = ((ferry_model*)model.Pointer)->state_size;
        }

        public byte[] Parse(string text)
        {
            if (text == null) throw new ArgumentNullException("state");
            using (var call = new Call(position))
            {
                call.Check(ferry_position_parse(call.Pointer, Utf8.Encode(text), out var error),
                           ref error);
                var state = new byte[stateSize];
                Marshal.Copy(ferry_position_state(call.Pointer), state, 0, stateSize);
                return state;
            }
        }

        public void Dispose() => position.Dispose();
    }
}
