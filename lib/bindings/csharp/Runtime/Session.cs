using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Ferry.Interop;
using static Ferry.Interop.Native;

namespace Ferry
{
    /// <summary>Follows one player through a puzzle or a game, and answers from wherever they are.
    /// Tell it what the player does, step it each frame, and read the answer. After an exception
    /// the player is where they were.</summary>
    public unsafe partial class Session : IDisposable
    {
        internal readonly Handle Handle;
        readonly StateParser parser;
        readonly byte[] start;

        /// <summary>A session at the model's start.</summary>
        public Session(Model model, SessionOptions options = null)
        {
            if (model == null) throw new ArgumentNullException(nameof(model));
            options = options ?? new SessionOptions();
            if (options.Memory < 0 || options.Threads < 0)
                throw new ArgumentOutOfRangeException(nameof(options),
                                                      "Memory or Threads is negative");
            start = model.Start;
            skill = options.Skill;
            memory = options.Memory;
            try
            {
                rules = Handle.Borrow(nameof(Session), model.Handle, pointer => pointer);
                parser = new StateParser(model.Handle);
                Handle = Handle.Open(nameof(Session), ferry_session_destroy,
                                     made => Open(made, model, options));
                if (start != null) Reset();
                Ask = options.Ask;
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        /// <summary>The player's state as text.</summary>
        public string StateText
        {
            get
            {
                using (var call = new Call(Handle))
                    return Utf8.Decode(
                        call.Check(ferry_position_text(Player(call), out var error), ref error));
            }
        }

        public Turn Turn
        {
            get { using (var call = new Call(Handle)) return ferry_position_turn(Player(call)); }
        }

        /// <summary>The first player's, once a game is over; otherwise 0.</summary>
        public double Payoff
        {
            get { using (var call = new Call(Handle)) return ferry_position_payoff(Player(call)); }
        }

        /// <summary>How many moves can be taken back.</summary>
        public int HistoryLength
        {
            get
            {
                using (var call = new Call(Handle))
                    return ferry_session_history_length(call.Pointer);
            }
        }

        /// <summary>The legal moves, in the model's order.</summary>
        public IReadOnlyList<Move> LegalMoves()
        {
            using (var call = new Call(Handle))
            {
                var moves = new Move[ferry_position_move_count(Player(call))];
                for (int i = 0; i < moves.Length; i++)
                    moves[i] = Named(call, ferry_position_move(Player(call), i)->move);
                return moves;
            }
        }

        public void Play(Move move) =>
            Play((move ?? throw new ArgumentNullException(nameof(move))).Code);

        /// <summary>Plays the move with this code. An illegal one is a FerryException.</summary>
        public void Play(int code)
        {
            using (Call call = Change())
                call.Check(ferry_session_play(call.Pointer, code, out var error), ref error);
        }

        /// <summary>Plays the move of this name, forgiving case and spaces.</summary>
        public void Play(string name)
        {
            byte[] text = Utf8.Encode(name ?? throw new ArgumentNullException(nameof(name)));
            using (Call call = Change())
            {
                call.Check(ferry_position_find_move(Player(call), text, out int code,
                                                    out var error),
                           ref error);
                call.Check(ferry_session_play(call.Pointer, code, out error), ref error);
            }
        }

        /// <summary>Takes back one move. Having none is a FerryException.</summary>
        public void Undo()
        {
            using (Call call = Change())
                call.Check(ferry_session_undo(call.Pointer, out var error), ref error);
        }

        /// <summary>Draws chance's move by its likelihood, for Play.</summary>
        public Move Roll()
        {
            using (var call = new Call(Handle))
            {
                call.Check(ferry_session_roll(call.Pointer, out int code, out var error),
                           ref error);
                return Named(call, code);
            }
        }

        /// <summary>Plays what no player chooses: the rolls that are due, and then the scripted
        /// side's move if it is that side's turn.</summary>
        public void PlayAutomatic()
        {
            using (Call call = Change())
                call.Check(ferry_session_play_automatic(call.Pointer, IntPtr.Zero, IntPtr.Zero,
                                                        out var error),
                           ref error);
        }

        /// <summary>Starts afresh at the model's start.</summary>
        public void Reset() => ResetTo(start);

        /// <summary>Starts afresh at this state.</summary>
        public void Reset(string state) => ResetTo(parser.Parse(state));

        /// <summary>For a game that reports states, not moves; it may do so every frame. A state
        /// one move away counts as that move, and an earlier one as undoing.</summary>
        public void SetState(string state) => MoveTo(parser.Parse(state));

        public void Dispose()
        {
            Handle?.Dispose();
            parser?.Dispose();
            server?.Dispose();
            rules?.Dispose();
        }

        internal void ResetTo(ReadOnlySpan<byte> state)
        {
            fixed (byte* bytes = &MemoryMarshal.GetReference(state))
            using (Call call = Change())
                call.Check(ferry_session_reset(call.Pointer, bytes, out var error), ref error);
        }

        internal void MoveTo(ReadOnlySpan<byte> state)
        {
            fixed (byte* bytes = &MemoryMarshal.GetReference(state))
            using (Call call = Change())
                call.Check(ferry_session_set_state(call.Pointer, bytes, out var error), ref error);
        }

        internal static IntPtr Player(Call call) => ferry_session_position(call.Pointer);

        static Move Named(Call call, int code)
        {
            IntPtr name = ferry_position_move_name(Player(call), code, out var error);
            return new Move(code, Utf8.Decode(call.Check(name, ref error)));
        }

        static void Open(Handle made, Model model, SessionOptions options)
        {
            fixed (byte* solver = Utf8.Encode(options.Solver), script = Utf8.Encode(options.Script),
                   cache = Utf8.Encode(options.CacheFolder))
            using (var call = new Call(made))
            {
                var raw = new ferry_session_options
                {
                    size = sizeof(ferry_session_options),
                    solver = (IntPtr)solver,
                    memory = options.Memory,
                    table = options.Table == null ? IntPtr.Zero : made.Need(options.Table.Handle),
                    threads = options.Threads,
                    seed = options.Seed,
                    skill = options.Skill,
                    scripted = options.Scripted,
                    script = (IntPtr)script,
                    opponent_script = (IntPtr)script,
                    opponent_skill = options.OpponentSkill,
                    build_patterns = (IntPtr)(options.Patterns ? 1 : 0),
                    cache_folder = (IntPtr)cache,
                };
                made.Own(ferry_session_create(made.Need(model.Handle), ref raw, out var error));
                call.Check(made.Pointer, ref error);
            }
        }
    }

    /// <summary>A session on your own rules, which takes and gives their states.</summary>
    public sealed class Session<T> : Session where T : struct
    {
        /// <summary>A session at the model's start.</summary>
        public Session(Model<T> model, SessionOptions options = null) : base(model, options) { }

        /// <summary>The player's state.</summary>
        public T State
        {
            get
            {
                using (var call = new Call(Handle))
                    return StateBytes<T>.Read(ferry_position_state(Player(call)));
            }
        }

        /// <summary>Starts afresh at this state.</summary>
        public void Reset(T state) =>
            ResetTo(MemoryMarshal.AsBytes(MemoryMarshal.CreateReadOnlySpan(ref state, 1)));

        /// <inheritdoc cref="Session.SetState(string)"/>
        public void SetState(T state) =>
            MoveTo(MemoryMarshal.AsBytes(MemoryMarshal.CreateReadOnlySpan(ref state, 1)));
    }
}
