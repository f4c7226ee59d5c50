// Rules written in C#: turn a dial to 7 by steps of 3 or 5. It jams for good at 11.
using System;
using Ferry;

static class HintButton
{
    struct Dial { public int Hour; } // a state: no references, and no padding

    static readonly Puzzle<Dial> rules = new Puzzle<Dial>
    {
        Start = new Dial { Hour = 0 },
        Moves = (dial, moves) =>
        {
            moves.Add(3, new Dial { Hour = (dial.Hour + 3) % 12 });
            moves.Add(5, new Dial { Hour = (dial.Hour + 5) % 12 });
        },
        Solved = dial => dial.Hour == 7,
        Lost = dial => dial.Hour == 11,
        MoveName = (dial, step) => "+" + step,
    };

    static void Hint(Session<Dial> session)
    {
        while (!session.Step(new Budget { Seconds = 0.002 })) { } // in a game, one step a frame
        Answer answer = session.Answer;
        string advice = answer.Move != null ? string.Join(" ", answer.Plan) : "undo " + answer.Undo;
        Console.WriteLine($"at {session.State.Hour}: {answer.Verdict}, {advice}");
    }

    static void Main()
    {
        using (Model<Dial> model = Model.From(rules))
        using (var session = new Session<Dial>(model, new SessionOptions { Ask = Ask.Plan }))
        {
            session.Play("+3");
            session.SetState(new Dial { Hour = 6 }); // report moves or states, as suits the game
            Hint(session);
            session.Play("+5");
            Hint(session);
        }
    }
}
