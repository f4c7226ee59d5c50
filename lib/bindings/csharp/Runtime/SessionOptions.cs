namespace Ferry
{
    /// <summary>How a session is set up. It is read once, when the session is made.</summary>
    public sealed class SessionOptions
    {
        /// <summary>A cap in bytes on the session's native memory; 0 for none. Reaching it finishes
        /// the answer with Stop.Memory.</summary>
        public long Memory { get; set; } = 256 << 20;
        /// <summary>Asked before any search. It must be of the same rules.</summary>
        public Table Table { get; set; }
        /// <summary>A solver's name. By default one is picked to suit the rules.</summary>
        public string Solver { get; set; }
        /// <summary>How many may work during a step. Rules written in C# always get one.</summary>
        public int Threads { get; set; } = 1;
        /// <summary>For every random choice, the dice included.</summary>
        public ulong Seed { get; set; }
        public Skill Skill { get; set; }
        public Ask Ask { get; set; }
        /// <summary>Hints are worked out against that side's script, not against best play.
        /// </summary>
        public Scripted Scripted { get; set; }
        /// <summary>That side's script, and the solver "greedy"'s. Default: the model's first.
        /// </summary>
        public string Script { get; set; }
        /// <summary>How well that side plays.</summary>
        public Skill OpponentSkill { get; set; }
        /// <summary>Steps build pattern databases once a position proves hard, in up to half of
        /// Memory.</summary>
        public bool Patterns { get; set; }
        /// <summary>Where those are saved and looked for; null for nowhere.</summary>
        public string CacheFolder { get; set; }
    }

    /// <summary>How much one step may do. It ends at the first limit; zero is no limit.</summary>
    public struct Budget
    {
        /// <summary>Keeps a frame rate.</summary>
        public double Seconds { get; set; }
        /// <summary>Roughly, states expanded: the same work on every machine.</summary>
        public long Nodes { get; set; }
    }
}
