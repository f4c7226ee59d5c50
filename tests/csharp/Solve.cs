// Solve.exe MODEL [STATE]: prints the verdict, the moves left and the plan.
using System;
using System.Linq;
using Ferry;

static class Solve
{
    static void Main(string[] arguments)
    {
        using (Model model = Model.Bundled(arguments[0], arguments.ElementAtOrDefault(1)))
        using (var session = new Session(model, new SessionOptions { Ask = Ask.Plan }))
        {
            while (!session.Step(new Budget { Nodes = 1000 })) { }
            Answer answer = session.Answer;
            string verdict = answer.Verdict.ToString().ToLowerInvariant();
            string left = answer.MovesLeft?.ToString() ?? "-";
            Console.WriteLine($"{verdict} {left}:" + string.Join(" ", answer.Plan));
        }
    }
}
