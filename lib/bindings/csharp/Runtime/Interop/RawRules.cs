using System;

namespace Ferry.Interop
{
    // Puts a user's rules in the terms of a C model.
    sealed class RawRules<T> : IRawRules where T : struct
    {
        readonly Rules<T> rules;
        readonly Puzzle<T> puzzle; // one of these two is `rules`
        readonly Game<T> game;

        public RawRules(Rules<T> rules)
        {
            this.rules = rules;
            puzzle = rules as Puzzle<T>;
            game = rules as Game<T>;
        }

        // All but `data`.
        public unsafe ferry_model Describe()
        {
            var model = new ferry_model
            {
                size = sizeof(ferry_model),
                state_size = StateBytes<T>.Size,
                start = Callbacks.Start,
                status = Callbacks.Status,
                expand = Required(rules.Moves, nameof(rules.Moves), Callbacks.Expand),
                format_state = Optional(rules.Format, Callbacks.FormatState),
                parse_state = Optional(rules.Parse, Callbacks.ParseState),
                format_move = Optional(rules.MoveName, Callbacks.FormatMove),
                canonical = Optional(rules.Canonical, Callbacks.Canonical),
            };
            if (rules.Acyclic) model.flags |= ModelFlags.Acyclic;
            if (puzzle != null) DescribePuzzle(ref model);
            else DescribeGame(ref model);
            return model;
        }

        void DescribePuzzle(ref ferry_model model)
        {
            Required(puzzle.Solved, nameof(puzzle.Solved), Callbacks.Status);
            model.estimate = Optional(puzzle.Estimate, Callbacks.Estimate);
            model.cost_scale = puzzle.CostScale;
            if (puzzle.Admissible) model.flags |= ModelFlags.Admissible;
            if (puzzle.UnitCost) model.flags |= ModelFlags.UnitCost;
        }

        void DescribeGame(ref ferry_model model)
        {
            Required(game.Turn, nameof(game.Turn), Callbacks.Status);
            model.payoff = Required(game.Payoff, nameof(game.Payoff), Callbacks.Payoff);
            model.payoff_limit = game.PayoffLimit;
            model.evaluate = Optional(game.Evaluate, Callbacks.Evaluate);
            model.flags |= game.Chance ? ModelFlags.Game | ModelFlags.Chance : ModelFlags.Game;
        }

        static IntPtr Optional(Delegate part, IntPtr callback) =>
            part == null ? IntPtr.Zero : callback;

        static IntPtr Required(Delegate part, string name, IntPtr callback) =>
            part != null ? callback : throw new ArgumentException($"the rules have no {name}");

        static T Read(IntPtr state) => StateBytes<T>.Read(state);

        public Turn Status(IntPtr bytes)
        {
            T state = Read(bytes);
            if (game != null) return game.Turn(state);
            if (puzzle.Lost != null && puzzle.Lost(state)) return Turn.Lost;
            return puzzle.Solved(state) ? Turn.Solved : Turn.First;
        }

        public void Start(IntPtr state) => StateBytes<T>.Write(state, rules.Start);
        public void Expand(IntPtr state, IntPtr moves) =>
            rules.Moves(Read(state), new MoveList<T>(moves));
        public string Format(IntPtr state) => rules.Format(Read(state));
        public string MoveName(IntPtr state, int move) => rules.MoveName(Read(state), move);
        public void Parse(string text, IntPtr state) =>
            StateBytes<T>.Write(state, rules.Parse(text));
        public void Canonical(IntPtr state) =>
            StateBytes<T>.Write(state, rules.Canonical(Read(state)));
        public long Estimate(IntPtr state) => puzzle.Estimate(Read(state));
        public double Payoff(IntPtr state) => game.Payoff(Read(state));
        public double Evaluate(IntPtr state) => game.Evaluate(Read(state));
    }
}
