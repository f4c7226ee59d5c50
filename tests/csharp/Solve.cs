// Solve.exe MODEL [STATE]: prints the verdict, the moves left and the plan, as answers.sh reads them.
using System;
using Ferry;

static class Solve
{
    static void Main(string[] arguments)
    {
        using (Model model = Model.Bundled(arguments[0], arguments.Length > 1 ? arguments[1] : null))
        using (var session = new Session(model, new SessionOptions { Ask = Ask.Plan }))
        {
            while (!session.Step(new Budget { Nodes = 1000 })) { }
            Answer answer = session.Answer;
            Console.WriteLine($"{answer.Verdict.ToString().ToLowerInvariant()} " +
                              $"{answer.MovesLeft?.ToString() ?? "-"}:{string.Join(" ", answer.Plan)}");
        }
    }
}
