using System;
using Ferry.Interop;

namespace Ferry
{
    /// <summary>What puzzles and games share. Every function must be pure: the same state gives the
    /// same result, in the same order. They run on the thread that called the session.</summary>
    /// <typeparam name="T">A state: a struct with no references and no padding.</typeparam>
    public abstract class Rules<T> where T : struct
    {
        internal Rules() { }

        /// <summary>The first state.</summary>
        public T Start { get; set; }
        /// <summary>Required: adds every legal move, losing ones included.</summary>
        public MoveLister<T> Moves { get; set; }
        /// <summary>The name of a move, given its state and code. Default: the code.</summary>
        public Func<T, int, string> MoveName { get; set; }
        /// <summary>The text of a state. Default: its bytes in hexadecimal.</summary>
        public Func<T, string> Format { get; set; }
        /// <summary>The reverse of Format. It may throw on bad text.</summary>
        public Func<string, T> Parse { get; set; }
        /// <summary>The one representative of all states symmetric to this one.</summary>
        public Func<T, T> Canonical { get; set; }
        /// <summary>No state can come again, which allows faster searches.</summary>
        public bool Acyclic { get; set; }

        internal Rules<T> Copy() => (Rules<T>)MemberwiseClone();
    }

    /// <summary>Rules for one player, who wants a goal at the least cost.</summary>
    public sealed class Puzzle<T> : Rules<T> where T : struct
    {
        /// <summary>Required: whether the state is a goal.</summary>
        public Func<T, bool> Solved { get; set; }
        /// <summary>Whether the rules end play here in failure. It is asked before Solved.
        /// </summary>
        public Func<T, bool> Lost { get; set; }
        /// <summary>The weight still to pay; or -1 if no goal can be reached.</summary>
        public Func<T, long> Estimate { get; set; }
        /// <summary>Estimate never exceeds the truth, so it may be used in proofs.</summary>
        public bool Admissible { get; set; }
        /// <summary>Every move costs 1, which allows faster searches.</summary>
        public bool UnitCost { get; set; }
        /// <summary>The weight of a move that costs 1. With 10, a weight of 25 costs 2.5.</summary>
        public long CostScale { get; set; } = 1;
    }

    /// <summary>Rules for two players. Having no move is a draw, and so is endless play.</summary>
    public sealed class Game<T> : Rules<T> where T : struct
    {
        /// <summary>Required: First, Second, Chance or Over.</summary>
        public Func<T, Turn> Turn { get; set; }
        /// <summary>Required: the first player's result once over. Above zero is a win.</summary>
        public Func<T, double> Payoff { get; set; }
        /// <summary>A guess at the first player's payoff, for where a search is cut short.
        /// </summary>
        public Func<T, double> Evaluate { get; set; }
        /// <summary>No payoff is further from zero than this; 0 if not known.</summary>
        public double PayoffLimit { get; set; }
        /// <summary>Chance has turns.</summary>
        public bool Chance { get; set; }
    }

    /// <summary>Adds the legal moves of a state to a list.</summary>
    public delegate void MoveLister<T>(T state, MoveList<T> moves) where T : struct;

    /// <summary>Takes the moves of one state. As a ref struct it cannot outlive its call.</summary>
    public ref struct MoveList<T> where T : struct
    {
        readonly IntPtr buffer;

        internal MoveList(IntPtr buffer) { this.buffer = buffer; }

        /// <param name="code">Your own number for the move, unique within its state.</param>
        /// <param name="next">The state that it leads to.</param>
        /// <param name="weight">A puzzle move's cost, or a chance move's relative likelihood.
        /// </param>
        public unsafe void Add(int code, T next, long weight = 1)
        {
            if (buffer == IntPtr.Zero)
                throw new InvalidOperationException("the list is not Ferry's");
            int size = StateBytes<T>.Size;
            byte* bytes = stackalloc byte[size];
            StateBytes<T>.Write((IntPtr)bytes, next);
            Native.ferry_emit_call(buffer, code, weight, bytes, (IntPtr)size);
        }
    }
}
