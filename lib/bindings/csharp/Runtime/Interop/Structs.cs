// The C structs, under their C names, which is how a test checks every offset against the headers.
// They only grow at their ends, so each is mirrored just as far as the binding uses it.
using System;

#pragma warning disable 649 // many fields are written only by C, or left at their default

namespace Ferry.Interop
{
    unsafe struct ferry_error
    {
        public ErrorCode code;
        public fixed byte message[1020];
    }

    struct ferry_context
    {
        public IntPtr data;
    }

    struct ferry_budget
    {
        public int size;
        public long nodes;
        public double seconds;
        public IntPtr cancel;
    }

    struct ferry_successor
    {
        public int move;
    }

    struct ferry_model
    {
        public int size;
        public ModelFlags flags;
        public int state_size;
        public IntPtr data, start, status, expand;
        public IntPtr title, legend, identity, player_names_0, player_names_1;
        public IntPtr format_state, parse_state, format_move, parse_move, format_label, draw;
        public IntPtr open_scratch, close_scratch, canonical, rank;
        public long rank_count, cost_scale;
        public IntPtr estimate, why_dead, payoff;
        public double payoff_limit;
        public IntPtr evaluate;
    }

    struct ferry_model_options
    {
        public int size;
        public IntPtr @params, state, source, source_size, source_name, host, bookmark;
    }

    struct ferry_session_options
    {
        public int size, store;
        public IntPtr solver;
        public long memory;
        public IntPtr host, table;
        public int threads;
        public ulong seed;
        public Skill skill;
    }

    struct ferry_answer
    {
        public int size;
        public Stop stop;
        public Verdict verdict;
        public int optimal;
        public long moves_left;
        public double cost, value;
        public int has_move, move;
        public IntPtr move_name, plan;
        public int plan_length, grade_count;
        public long undo;
        public IntPtr reason, solver;
        public double least_cost;
        public int depth;
        public long nodes, peak_memory;
        public int finished;
    }

    struct ferry_space_options
    {
        public int size;
        public SpaceFlags flags;
        public IntPtr start;
        public int depth, store;
        public long memory;
        public IntPtr host;
        public int threads;
    }

    struct ferry_census
    {
        public int size;
        public Stop stop;
    }

    [Flags]
    enum ModelFlags { Game = 1, Chance = 2, UnitCost = 4, Acyclic = 8, Admissible = 16 }

    [Flags]
    enum SpaceFlags { Solve = 1, Symmetry = 4 }
}
