using System;
using System.IO;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Ferry;
using static Check;

static class Failures
{
    static void Main() => RunAll(typeof(Failures));

#pragma warning disable 649
    struct Padded { public byte Small; public int Large; }
    struct Nested { public Padded Inner; }
    struct Named { public string Name; }
    [StructLayout(LayoutKind.Sequential, Pack = 1)]
    struct Packed { public bool Flag; public char Letter; public DayOfWeek Day; }
#pragma warning restore 649

    static Puzzle<T> Stuck<T>() where T : struct =>
        new Puzzle<T> { Moves = (state, moves) => { }, Solved = state => false };

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Trip(Exception ours) => throw ours;

    // Makes the first callback throw, then the second, and so on until play gets through.
    static void FailEachCall<T>(Func<Action, Rules<T>> wire, Action<Model<T>> play) where T : struct
    {
        for (int doomed = 1; ; doomed += 1 + doomed / 100)
        {
            int calls = 0;
            var ours = new InvalidDataException();
            Action trip = () => { if (++calls == doomed) Trip(ours); };
            try
            {
                using (Model<T> model = Model.From(wire(trip))) play(model);
            }
            catch (InvalidDataException thrown)
            {
                That(thrown == ours && thrown.StackTrace.Contains("Failures.Trip"),
                     "it is ours, with its trace");
                continue;
            }
            That(doomed > 50 && calls < doomed, $"the exception of call {doomed} came back");
            return;
        }
    }

    static Func<T, TResult> Tripping<T, TResult>(Action trip, Func<T, TResult> part) =>
        state => { trip(); return part(state); };

    static void AddTrips<T>(Rules<T> rules, Action trip) where T : struct
    {
        MoveLister<T> list = rules.Moves;
        rules.Moves = (state, moves) => { list(state, moves); trip(); };
        rules.MoveName = (state, move) => { trip(); return move.ToString(); };
        rules.Canonical = Tripping(trip, rules.Canonical ?? (state => state));
    }

    static void PlayABit(Model model)
    {
        using (var table = new Table(model, Table.Build(model)))
        using (var session = new Session(model, new SessionOptions { Ask = Ask.Plan | Ask.Grades }))
        {
            session.Play(session.Solve().Move);
            session.Undo();
            session.Solve();
            session.SetState(session.StateText);
        }
    }

    public static void EveryExceptionOfAPuzzleComesBack() => FailEachCall(trip =>
    {
        Puzzle<int> rules = Examples.Bridge(1, 2, 5);
        AddTrips(rules, trip);
        rules.Solved = Tripping(trip, rules.Solved);
        rules.Lost = Tripping(trip, (int state) => false);
        rules.Estimate = Tripping(trip, rules.Estimate);
        rules.Format = Tripping(trip, rules.Format);
        rules.Parse = Tripping(trip, rules.Parse);
        return rules;
    }, (Model<int> model) => PlayABit(model));

    public static void EveryExceptionOfAGameComesBack() => FailEachCall(trip =>
    {
        Game<Examples.Scores> rules = Examples.Pig(3);
        AddTrips(rules, trip);
        rules.Turn = Tripping(trip, rules.Turn);
        rules.Payoff = Tripping(trip, rules.Payoff);
        rules.Evaluate = Tripping(trip, rules.Evaluate);
        return rules;
    }, (Model<Examples.Scores> model) => PlayABit(model));

    public static void ASessionGoesOnAfterAnException()
    {
        for (int doomed = 1; doomed < 150; doomed++)
        {
            int calls = int.MinValue;
            Puzzle<int> rules = Examples.Bridge(1, 2, 5, 10);
            AddTrips(rules, () => { if (++calls == doomed) throw new InvalidDataException(); });
            var session = new Session<int>(Model.From(rules));
            calls = 0;
            try { session.Play(3); }
            catch (InvalidDataException)
            {
                Equal(0, session.State);
                session.Play(3);
            }
            try { session.Solve(); }
            catch (InvalidDataException) { }
            calls = int.MinValue;
            Equal(15.0, session.Solve().Cost);
        }
    }

    public static void RulesMayUseOtherSessionsButNotTheirOwn()
    {
        Session asked = null;
        Puzzle<int> rules = Examples.Bridge(1, 2);
        rules.Lost = state => asked?.Solve().Verdict == Verdict.Dead;
        var session = new Session(Model.From(rules));
        asked = session;
        Throws<InvalidOperationException>(() => session.Solve(), "busy");
        asked = new Session(Model.From(Examples.Bridge(1, 2, 5)));
        Equal(2.0, session.Solve().Cost);
    }

    public static void StatesMustBePlainBytes()
    {
        Throws<ArgumentException>(() => Model.From(Stuck<Padded>()), "fill 5 of its 8 bytes");
        Throws<ArgumentException>(() => Model.From(Stuck<Nested>()), "Pack = 1");
        Throws<ArgumentException>(() => Model.From(Stuck<Named>()), "Named.Name is a String");
        var session = new Session<Packed>(Model.From(Stuck<Packed>()));
        var state = new Packed { Flag = true, Letter = '船', Day = DayOfWeek.Friday };
        session.Reset(state);
        Equal((state, Verdict.Dead), (session.State, session.Solve().Verdict));
    }

    public static void BrokenRulesAreNamed()
    {
        Throws<ArgumentException>(() => Model.From(new Puzzle<int>()), "no Moves");
        Game<Examples.Scores> pig = Examples.Pig(10);
        pig.Payoff = null;
        Throws<ArgumentException>(() => Model.From(pig), "no Payoff");
        Puzzle<int> bridge = Examples.Bridge(-1, -2);
        bridge.Estimate = null;
        Model negative = Model.From(bridge);
        Equal(ErrorCode.BadModel,
              Throws<FerryException>(() => new Session(negative).Solve(), "negative").Code);
        Throws<InvalidOperationException>(() => new MoveList<int>().Add(0, 0));
    }

    public static void BadInputIsNamedAndChangesNothing()
    {
        Model river = Model.Bundled("river");
        var session = new Session(river);
        Equal(ErrorCode.BadInput,
              Throws<FerryException>(() => Model.Bundled("rivér"), "rivér").Code);
        Throws<FerryException>(() => Model.Bundled("river:boat=0"), "boat");
        Throws<FerryException>(() => Model.Bundled("river", "9P9D"), "9P9D");
        Throws<FerryException>(() =>
            new Session(river, new SessionOptions { Solver = "x" }), "bfs");
        Throws<FerryException>(() => session.Play("PPP"), "DD");
        Throws<FerryException>(() => session.Play(-7), "no legal move");
        Throws<FerryException>(() => session.SetState("nonsense"), "nonsense");
        Throws<FerryException>(() => session.Undo(), "no move");
        Throws<FerryException>(() => session.Roll(), "chance");
        Throws<FerryException>(() => session.Skill = (Skill)9, "skill");
        Throws<ArgumentException>(() => session.Play("P\0D"), "NUL");
        Throws<ArgumentNullException>(() => session.Play((Move)null));
        Throws<ArgumentNullException>(() => session.Reset(null));
        Throws<ArgumentOutOfRangeException>(() =>
            session.Step(new Budget { Seconds = double.NaN }));
        Equal(("3P3DB", 11L), (session.StateText, session.Solve().MovesLeft.Value));
    }

    public static void BadTablesAreRefused()
    {
        Model river = Model.Bundled("river"), jugs = Model.Bundled("jugs");
        byte[] file = File.ReadAllBytes("river.ferry");
        var options = new SessionOptions { Table = new Table(river, file) };
        Throws<FerryException>(() => new Session(jugs, options));
        Throws<FerryException>(() => new Table(jugs, file));
        Throws<FerryException>(() => new Table(river, new byte[0]));
        file[file.Length / 2] ^= 1;
        Throws<FerryException>(() => new Table(river, file));
        byte[] bridge = Table.Build(Model.From(Examples.Bridge(1, 2, 5, 10)));
        Throws<FerryException>(() => new Table(Model.From(Examples.Bridge(1, 2, 5, 11)), bridge));
        Throws<FerryException>(() => Table.Build(Model.Bundled("connect4"), 1 << 20), "do not fit");
    }
}
