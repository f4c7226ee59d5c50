// Plays the sample as Unity would: by sending it messages, and clicking its button.
using System.Reflection;
using UnityEngine.UI;
using static Check;

static class Sample
{
    static void Main() => RunAll(typeof(Sample));

    static void Send(this NextButton script, string message) => typeof(NextButton)
        .GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(script, null);

    static NextButton Enable()
    {
        var script = new NextButton { next = new Button(), label = new Text(), nodesPerFrame = 2 };
        script.Send("OnEnable");
        return script;
    }

    // Gives the frames that it thought for.
    static int Click(this NextButton script)
    {
        That(script.next.interactable, "the button can be clicked");
        script.next.onClick.Invoke();
        int frames = 0;
        for (; script.label.text.EndsWith("Thinking") && frames < 1000; frames++)
            script.Send("Update");
        return frames;
    }

    public static void ElevenClicksCrossTheRiver()
    {
        NextButton script = Enable();
        Equal("3P3DB: Ready", script.label.text);
        That(script.Click() > 1, "thinking is spread over frames");
        for (int click = 2; click <= 11; click++) script.Click();
        That(script.label.text.StartsWith("0P0D: ") && script.label.text.EndsWith(" 0 to go"),
             "all crossed");
        Equal(false, script.next.interactable);
    }

    public static void NextTakesBackALosingMove()
    {
        NextButton script = Enable();
        script.Play("PPP");
        That(script.label.text.Contains("PPP"), "an illegal move is shown");
        script.Play("P");
        Equal("2P3D: Lost", script.label.text);
        script.Click();
        Equal("3P3DB: Took a move back", script.label.text);
    }

    public static void ItCanBeDisabledWhileThinking()
    {
        NextButton script = Enable();
        script.next.onClick.Invoke();
        script.Send("Update");
        script.Send("OnDisable");
        script.next.onClick.Invoke();
        script.Send("OnEnable");
        script.Send("Update");
        Equal("3P3DB: Ready", script.label.text);
    }
}
