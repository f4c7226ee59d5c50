using Ferry;
using UnityEngine;
using UnityEngine.UI;

// Priests and devils with a Next button. Put this on any object, and give it a Button and a Text.
// For the player's own moves, have other buttons call Play with "P", "D", "PP", "PD" or "DD".
public class NextButton : MonoBehaviour
{
    public Button next;
    public Text label;
    public string puzzle = "river";
    public float secondsPerFrame = 0.002f;
    public int nodesPerFrame = 5000;

    Session session;
    bool thinking;

    // OnEnable and OnDisable also bracket the editor's reloading of scripts.
    void OnEnable()
    {
        using (Model model = Model.Bundled(puzzle)) session = new Session(model);
        next.onClick.AddListener(Think);
        Show("Ready");
    }

    void OnDisable()
    {
        next.onClick.RemoveListener(Think);
        session?.Dispose();
        thinking = false;
    }

    void Update()
    {
        var slice = new Budget { Seconds = secondsPerFrame, Nodes = nodesPerFrame };
        if (thinking && session.Step(slice)) Follow(session.Answer);
    }

    public void Play(string move)
    {
        try
        {
            session.Play(move);
            Show(session.Turn == Turn.First ? "Played " + move : session.Turn.ToString());
        }
        catch (FerryException illegal)
        {
            Show(illegal.Message);
        }
    }

    void Think()
    {
        Show("Thinking");
        thinking = true;
        next.interactable = false;
    }

    void Follow(Answer answer)
    {
        if (answer.Move != null)
        {
            session.Play(answer.Move);
            Show($"Played {answer.Move}, {answer.MovesLeft - 1} to go");
        }
        else if (answer.Undo > 0)
        {
            session.Undo();
            Show("Took a move back");
        }
        else
        {
            Show(answer.Verdict.ToString());
        }
    }

    // Where your game would animate the new state.
    void Show(string news)
    {
        thinking = false;
        next.interactable = session.Turn != Turn.Solved;
        label.text = $"{session.StateText}: {news}";
    }
}
