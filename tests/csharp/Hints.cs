using System;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading;
using Ferry;
using static Check;

static class Hints
{
    static void Main() => RunAll(typeof(Hints));

    static Answer Solve<T>(Rules<T> rules) where T : struct =>
        new Session(Model.From(rules)).Solve();

    public static void OwnPuzzlesHaveTheirKnownCosts()
    {
        Equal(17.0, Solve(Examples.Bridge(1, 2, 5, 10)).Cost);
        Puzzle<int> rules = Examples.Bridge(1, 3, 6, 8, 12);
        Answer answer = Solve(rules);
        Equal((Verdict.Solvable, 29.0, true), (answer.Verdict, answer.Cost, answer.Optimal));
        rules.CostScale = 2;
        Equal(14.5, Solve(rules).Cost);
    }

    public static void OwnGamesHaveTheirKnownResults()
    {
        Answer win = Solve(Examples.Nim(3, 4, 5)), loss = Solve(Examples.Nim(1, 3, 5, 7));
        Equal((Verdict.Win, 11L), (win.Verdict, win.MovesLeft.Value));
        Equal((Verdict.Loss, 16L), (loss.Verdict, loss.MovesLeft.Value));
        foreach (var known in new[] { (target: 10, odds: 0.709424), (target: 20, odds: 0.615559) })
        {
            Answer pig = Solve(Examples.Pig(known.target));
            Equal((Verdict.Expected, known.odds),
                  (pig.Verdict, Math.Round((pig.Value + 1) / 2, 6)));
        }
    }

    // By Bouton's theorem, a move wins just when it leaves heaps whose exclusive or is 0.
    public static void GradesOfRandomNimFollowTheTheorem()
    {
        var random = new Random(1);
        var session = new Session<Examples.Heaps>(Model.From(Examples.Nim(1))) { Ask = Ask.Grades };
        for (int round = 0; round < 40; round++)
        {
            byte[] sizes = Enumerable.Range(0, 4).Select(_ => (byte)random.Next(1, 6)).ToArray();
            session.Reset(Examples.HeapsOf(sizes, round % 2 == 1));
            Answer answer = session.Solve();
            Equal(sizes.Sum(size => size), answer.Grades.Count);
            foreach (Outcome grade in answer.Grades)
            {
                int heap = grade.Move.Code / 100, taken = grade.Move.Code % 100;
                int sum =
                    sizes.Select((n, i) => i == heap ? n - taken : n).Aggregate((a, b) => a ^ b);
                Equal(sum == 0 ? Verdict.Win : Verdict.Loss, grade.Verdict);
            }
        }
    }

    public static void APlanLeadsToTheGoalAndTextSurvivesBothWays()
    {
        var session = new Session<int>(Model.From(Examples.Bridge(1, 2, 5, 10))) { Ask = Ask.Plan };
        Answer answer = session.Solve();
        Equal("1→2", answer.Move.Name);
        foreach (Move move in answer.Plan) session.Play(move.Name);
        Equal((Turn.Solved, 31, "№31", 5),
              (session.Turn, session.State, session.StateText, session.HistoryLength));
        session.SetState("№0");
        Equal((0, 0, 10), (session.State, session.HistoryLength, session.LegalMoves().Count));
    }

    public static void ALostPlayerIsToldHowFarToUndo()
    {
        var session = new Session(Model.Bundled("river"));
        session.Play("p");
        Answer lost = session.Solve();
        session.Undo();
        Equal(11L, session.Solve().MovesLeft);
        Equal((Verdict.Lost, 1L, (Move)null), (lost.Verdict, lost.Undo.Value, lost.Move));
    }

    public static void AModelsStateIsItsStart()
    {
        var session = new Session(Model.Bundled("tiles", "2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 0"));
        session.Play("15");
        session.Reset();
        That(session.StateText.EndsWith("15 0"), "a reset goes back to it");
        That(session.Solve().Reason.Contains("parity"), "the proof is given");
    }

    public static void LevelsComeFromAFilesBytes()
    {
        byte[] file = Encoding.UTF8.GetBytes("\uFEFF#######\r\n#@ $ .#\r\n#######\r\n");
        Equal(2L, new Session(Model.Bundled("sokoban", file: file)).Solve().MovesLeft);
        Throws<FerryException>(() => Model.Bundled("sokoban", file: new byte[0]));
    }

    public static void EasyPlayLosesGamesAndPerfectPlayNone()
    {
        int wins = 0;
        for (ulong seed = 0; seed < 20; seed++)
        {
            var session =
                new Session(Model.Bundled("tictactoe"), new SessionOptions { Seed = seed });
            while (session.Turn != Turn.Over)
            {
                session.Skill = session.Turn == Turn.First ? Skill.Perfect : Skill.Easy;
                session.Play(session.Solve().Move);
            }
            That(session.Payoff >= 0, "perfect play never loses");
            if (session.Payoff > 0) wins++;
        }
        That(wins > 0, "easy play loses some");
    }

    public static void TheSeedFixesTheDice()
    {
        Func<ulong, string> rolls = seed =>
        {
            var session =
                new Session(Model.From(Examples.Pig(10)), new SessionOptions { Seed = seed });
            session.Play(0);
            return string.Concat(Enumerable.Range(0, 60).Select(_ => session.Roll().Name));
        };
        Equal(rolls(1), rolls(1));
        That(rolls(1) != rolls(2), "seeds differ");
        Equal("123456", string.Concat(rolls(1).Distinct().OrderBy(face => face)));
    }

    public static void LimitsLeaveTheVerdictUnknown()
    {
        Model model = Model.Bundled("hanoi:discs=14,pegs=4");
        var session = new Session(model, new SessionOptions { Memory = 1 << 20, Solver = "bfs" });
        Equal(false, session.Step(new Budget { Nodes = 100 }));
        Equal((Verdict.Unknown, Stop.Nodes), (session.Answer.Verdict, session.Answer.Stop));
        session.Cancel();
        Equal((true, Stop.Cancelled), (session.Answer.Finished, session.Answer.Stop));
        session.Ask = Ask.Move;
        Answer full = session.Solve();
        Equal((Verdict.Unknown, Stop.Memory), (full.Verdict, full.Stop));
        That(full.PeakMemory <= 1 << 20, "the cap holds");
        Throws<OperationCanceledException>(() =>
            new Session(Model.Bundled("connect4")).Solve(new CancellationTokenSource(20).Token));
    }

    public static void TablesAnswerWithoutSearch()
    {
        Action<Model, byte[], double> expect = (model, file, cost) =>
        {
            var options = new SessionOptions { Table = new Table(model, file) };
            Array.Clear(file, 0, file.Length);
            Answer answer = new Session(model, options).Solve();
            Equal(("table", cost), (answer.Solver, answer.Cost));
        };
        Model river = Model.Bundled("river"), bridge = Model.From(Examples.Bridge(1, 2, 5, 10));
        Equal(25L, new Table(river, Table.Build(river)).Count);
        expect(river, File.ReadAllBytes("river.ferry"), 11);
        expect(bridge, Table.Build(bridge), 17);
        Model board = Model.Bundled("rushhour", "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM");
        expect(board, Table.Build(board), 60);
        File.WriteAllBytes("klotski.ferry", Table.Build(Model.Bundled("klotski")));
    }

    public static void FramesMakeNoGarbage()
    {
        var session = new Session<long>(Model.From(new Puzzle<long>
        {
            Moves = (n, moves) => moves.Add(0, n + 1),
            Solved = n => false,
        }));
        Action frame = () =>
        {
            session.SetState(0);
            session.Step(new Budget { Nodes = 50 });
        };
        frame();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 200; i++) frame();
        Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
    }
}
