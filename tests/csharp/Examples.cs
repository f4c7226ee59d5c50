// Rules in C# whose answers are well known.
using System;
using System.Linq;
using System.Runtime.InteropServices;
using Ferry;

static class Examples
{
    // Bit i: walker i is across. The next bit is the torch.
    public static Puzzle<int> Bridge(params int[] minutes)
    {
        int torch = 1 << minutes.Length;
        return new Puzzle<int>
        {
            Moves = (across, moves) =>
            {
                int withTorch = (across & torch) != 0 ? across : ~across;
                for (int a = 0; a < minutes.Length; a++)
                    for (int b = a; b < minutes.Length; b++)
                    {
                        int party = 1 << a | 1 << b;
                        if ((withTorch & party) == party)
                            moves.Add(party, across ^ party ^ torch,
                                      Math.Max(minutes[a], minutes[b]));
                    }
            },
            Solved = across => across == 2 * torch - 1,
            Estimate = across =>
                minutes.Where((_, i) => (across >> i & 1) == 0).DefaultIfEmpty().Max(),
            Admissible = true,
            MoveName = (_, party) =>
                string.Join("→", minutes.Where((m, i) => (party >> i & 1) != 0)),
            Format = across => "№" + across,
            Parse = text => int.Parse(text.TrimStart('№')),
        };
    }

    public unsafe struct Heaps
    {
        public fixed byte Sizes[4];
        public bool Second;
    }

    public static unsafe Game<Heaps> Nim(params byte[] sizes)
    {
        return new Game<Heaps>
        {
            Start = HeapsOf(sizes, false),
            Turn = heaps =>
                *(int*)heaps.Sizes == 0 ? Turn.Over : heaps.Second ? Turn.Second : Turn.First,
            Payoff = heaps => heaps.Second ? 1 : -1,
            Moves = (heaps, moves) =>
            {
                for (int i = 0; i < 4; i++)
                    for (int take = 1; take <= heaps.Sizes[i]; take++)
                    {
                        Heaps next = heaps;
                        next.Sizes[i] -= (byte)take;
                        next.Second = !heaps.Second;
                        moves.Add(100 * i + take, next);
                    }
            },
            Canonical = heaps => HeapsOf(SizesOf(heaps).OrderBy(n => n).ToArray(), heaps.Second),
            Acyclic = true,
            PayoffLimit = 1,
        };
    }

    public static unsafe Heaps HeapsOf(byte[] sizes, bool second)
    {
        var heaps = new Heaps { Second = second };
        Marshal.Copy(sizes, 0, (IntPtr)heaps.Sizes, sizes.Length);
        return heaps;
    }

    static unsafe byte[] SizesOf(Heaps heaps) => new ReadOnlySpan<byte>(heaps.Sizes, 4).ToArray();

    public struct Scores
    {
        public byte Mine, Theirs, Pot;
        public bool Second, Rolling;

        public Scores Pass(int banked) =>
            new Scores { Mine = Theirs, Theirs = (byte)(Mine + banked), Second = !Second };

        public Scores GoOn(int points, bool rolling) => new Scores
        {
            Mine = Mine, Theirs = Theirs, Pot = (byte)(Pot + points),
            Second = Second, Rolling = rolling,
        };
    }

    public static Game<Scores> Pig(int target) => new Game<Scores>
    {
        Chance = true,
        Turn = s => s.Mine + s.Pot >= target ? Turn.Over
            : s.Rolling ? Turn.Chance : s.Second ? Turn.Second : Turn.First,
        Payoff = s => s.Second ? -1 : 1,
        Evaluate = s => (s.Second ? -1.0 : 1.0) * (s.Mine + s.Pot - s.Theirs) / target,
        Moves = (s, moves) =>
        {
            if (s.Rolling)
            {
                for (int face = 1; face <= 6; face++)
                    moves.Add(face, face == 1 ? s.Pass(0) : s.GoOn(face, false));
                return;
            }
            moves.Add(0, s.GoOn(0, true));
            if (s.Pot > 0) moves.Add(1, s.Pass(s.Pot));
        },
    };
}
