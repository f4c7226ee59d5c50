using System.Collections.Generic;
using Ferry.Interop;

namespace Ferry
{
    /// <summary>A move: the model's code for it, and its name where it is played.</summary>
    public sealed class Move
    {
        internal Move(int code, string name)
        {
            Code = code;
            Name = name;
        }

        public int Code { get; }
        public string Name { get; }

        public override string ToString() => Name;
    }

    /// <summary>What is known of a state, or of one move from it.</summary>
    public class Outcome
    {
        private protected readonly ferry_answer raw;

        internal Outcome(ferry_answer raw, Move move)
        {
            this.raw = raw;
            Move = move;
        }

        public Verdict Verdict => raw.verdict;
        /// <summary>MovesLeft, and Cost or Value, are exact and not just attainable.</summary>
        public bool Optimal => raw.optimal != 0;
        /// <summary>Null if unknown, or in a draw. A grade counts its own move.</summary>
        public long? MovesLeft => raw.moves_left < 0 ? (long?)null : raw.moves_left;
        /// <summary>Puzzles: the cost of the plan.</summary>
        public double Cost => raw.cost;
        /// <summary>Games: the payoff of the player to move, or else of the first player. While the
        /// verdict is Unknown it means nothing, unless Estimated.</summary>
        public double Value => raw.value;
        /// <summary>The verdict is Unknown, and Value is a search's estimate.</summary>
        public bool Estimated => raw.estimated != 0;
        /// <summary>The hint, or the move that is graded; null if there is none.</summary>
        public Move Move { get; }
    }

    /// <summary>The best that was known at one moment. It never changes, and outlives its session.
    /// </summary>
    public sealed class Answer : Outcome
    {
        internal Answer(ferry_answer raw, Move move, Move guess, Move[] plan, Outcome[] grades)
            : base(raw, move)
        {
            Guess = guess;
            Plan = plan;
            Grades = grades;
            Reason = Utf8.Decode(raw.reason);
            Solver = Utf8.Decode(raw.solver);
        }

        /// <summary>More steps would change nothing. Stop tells why.</summary>
        public bool Finished => raw.finished != 0;
        public Stop Stop => raw.stop;
        /// <summary>A puzzle's most promising move while there is no plan; or null. It may lead
        /// nowhere.</summary>
        public Move Guess { get; }
        /// <summary>Games: nothing that the search saw favours Move over the others.</summary>
        public bool Arbitrary => raw.arbitrary != 0;
        /// <summary>The promises that the verdict, or Optimal, rests on.</summary>
        public Declared Assumes => raw.assumes;
        /// <summary>What the rules lack that would help a search with no verdict.</summary>
        public Declared Advice => raw.advice;
        /// <summary>Empty without Ask.Plan.</summary>
        public IReadOnlyList<Move> Plan { get; }
        /// <summary>Best first. Empty without Ask.Grades.</summary>
        public IReadOnlyList<Outcome> Grades { get; }
        /// <summary>When lost or dead: the moves to take back to a solvable state. 0 if the player
        /// never was in one, and null until that is known.</summary>
        public long? Undo => raw.undo < 0 ? (long?)null : raw.undo;
        /// <summary>The model's proof that the state is dead; or null.</summary>
        public string Reason { get; }
        /// <summary>The solver that found this, or last tried.</summary>
        public string Solver { get; }
        /// <summary>Progress in a puzzle: no solution costs less.</summary>
        public double LeastCost => raw.least_cost;
        /// <summary>Progress in a game: the plies looked ahead.</summary>
        public int Depth => raw.depth;
        /// <summary>The work done since the player last moved.</summary>
        public long Nodes => raw.nodes;
        /// <summary>The most native bytes that the session has held.</summary>
        public long PeakMemory => raw.peak_memory;
    }
}
