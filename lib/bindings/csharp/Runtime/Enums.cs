using System;

namespace Ferry
{
    /// <summary>What is proven about a state.</summary>
    public enum Verdict
    {
        /// <summary>Nothing yet. A spent budget never shows as Dead or Draw.</summary>
        Unknown,
        Solvable,
        Solved,
        /// <summary>By the rules.</summary>
        Lost,
        /// <summary>Not lost by the rules, but no goal can be reached.</summary>
        Dead,
        Over,
        /// <summary>This and the next two: for the player to move, under best play.</summary>
        Win,
        Draw,
        Loss,
        /// <summary>A game of chance whose expected payoff is known.</summary>
        Expected,
    }

    /// <summary>Why the last step returned.</summary>
    public enum Stop { Pending, Done, Nodes, Time, Cancelled, Memory }

    /// <summary>Who moves, or how play ended. A puzzle is First, Solved or Lost.</summary>
    public enum Turn { First, Second, Chance, Solved, Lost, Over }

    /// <summary>How well a game is played. Puzzles ignore it.</summary>
    public enum Skill { Perfect, Easy, Normal, Hard }

    /// <summary>The side that follows a script. Default is as the model says.</summary>
    public enum Scripted { Default, None, First, Second }

    /// <summary>What rules may promise or supply, beyond their moves.</summary>
    [Flags]
    public enum Declared
    {
        Estimate = 1, Goal = 2, Canonical = 4, Admissible = 8, UnitCost = 16, Reversible = 32,
        Candidates = 64, WhyDead = 128, Abstractions = 256, PayoffLimit = 512, Bounds = 1024,
        Acyclic = 2048, Evaluate = 4096,
    }

    /// <summary>What steps work out.</summary>
    [Flags]
    public enum Ask
    {
        /// <summary>The verdict, the distance and a best move.</summary>
        Move = 0,
        /// <summary>Stop at the verdict: any solution will do.</summary>
        VerdictOnly = 1,
        /// <summary>The whole solution, or a game's best line.</summary>
        Plan = 2,
        /// <summary>An outcome for every legal move.</summary>
        Grades = 4,
    }
}
