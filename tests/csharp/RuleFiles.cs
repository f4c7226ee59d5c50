// Rule files, requests, scripts and pattern databases. rule_files.sh writes the files that it reads.
using System;
using System.IO;
using System.Linq;
using System.Text;
using Ferry;
using static Check;

static class RuleFiles
{
    static void Main() => RunAll(typeof(RuleFiles));

    static Model Open(string name, string parameters = "") =>
        Model.Open(name + parameters, File.ReadAllBytes(name));

    static Answer Think(Model model, SessionOptions options, long nodes = 0)
    {
        using (model)
        using (var session = new Session(model, options))
        {
            session.Step(new Budget { Nodes = nodes });
            return session.Answer;
        }
    }

    static SessionOptions Planning => new SessionOptions { Ask = Ask.Plan };

    public static void TheCountersPlanIsWrittenOut() => File.WriteAllLines(
        "counter.moves", Think(Open("counter.lua"), Planning).Plan.Select(move => move.Name));

    public static void FreeCellGivesTheCommandLinesPlan()
    {
        Answer answer = Think(Model.Open("freecell:deal=2"), Planning, 20000);
        Equal(File.ReadAllText("freecell.plan").Trim(), string.Join(" ", answer.Plan));
    }

    public static void TheCommandLinesTableLoads()
    {
        Model model = Open("counter.lua");
        using (var table = new Table(model, File.ReadAllBytes("counter.ferry")))
            Equal("table", Think(model, new SessionOptions { Table = table }).Solver);
    }

    public static void PuzzleScriptIsRead() =>
        Equal(long.Parse(File.ReadAllText("rafts.par")),
              Think(Open("rafts.txt", ":level=2"), null).MovesLeft.Value);

    public static void ErrorsNameTheirLineAndTheSandboxHolds()
    {
        byte[] source = Encoding.UTF8.GetBytes(
            "return { start = 1, solved = function() end,\n moves = function() os.exit() end }");
        Throws<FerryException>(() => Think(Model.Open("é \"x\".lua", source), null),
                               "é \"x\".lua:2:");
        Throws<FerryException>(() => Model.Open("é \"x\".lua", new byte[] { 0x29 }),
                               "é \"x\".lua:1:");
        Throws<FerryException>(() => Model.Open("counter.lua"), "counter.lua");
    }

    public static void RequestsFollowThePlayer()
    {
        Session session;
        using (Model model = Model.Open("river")) session = new Session(model);
        using (session)
        {
            That(session.Request("analyze").Contains("\"solutions\":4,"), "there are 4 solutions");
            session.Play("DD");
            That(session.Request("moves", "{ \"details\": true }").Contains("\"next\":\"3P2DB\""),
                 "a devil can row back");
            That(session.Request("graph", "{\"depth\":1}").Contains("\"links\""), "it is a graph");
            session.Request("move", "{\"move\":\"D\"}");
            Equal("3P1D", session.StateText);
            Throws<FerryException>(() => session.Request("analyze", "{\"dept\":1}"), "dept");
        }
    }

    public static void WithinStopsAtAGoodEnoughPlan()
    {
        using (Model model = Model.Open("freecell:deal=2"))
        using (var session = new Session(model))
        {
            session.Step(new Budget { Nodes = 2000 });
            That(session.Answer.Move == null && session.Answer.Guess != null, "it only guesses");
            That(session.Answer.Advice.HasFlag(Declared.Goal), "a goal would help");
            session.SetWithin(400);
            That(session.Solve().Cost <= 400 && !session.Answer.Optimal, "the plan is good enough");
        }
    }

    public static void AScriptedSidePlaysItself()
    {
        var options = new SessionOptions { Scripted = Scripted.Second, OpponentSkill = Skill.Easy };
        using (Model model = Model.Open("matchsticks"))
        using (var session = new Session(model, options))
        {
            session.Play(session.LegalMoves()[0]);
            session.PlayAutomatic();
            Equal(2, session.HistoryLength);
            options.Script = "absent";
            Throws<FerryException>(() => new Session(model, options), "absent");
        }
    }

    public static void PatternDatabasesAreBuiltAndCached()
    {
        var options = new SessionOptions { Patterns = true, CacheFolder = "cache" };
        // Korf's instance 1 takes 57 moves.
        const string board = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3";
        Answer answer = Think(Model.Open("tiles:blank=first", state: board), options);
        Equal(57, answer.MovesLeft.Value);
        That(answer.Assumes.HasFlag(Declared.Abstractions), "the proof rests on the databases");
        Equal(1, Directory.GetFiles("cache", "*.patterns").Length);
    }
}
