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
        public IntPtr cancel;
        public long nodes;
        public double seconds;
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
        public IntPtr title, description, @params, identity, player_names_0, player_names_1;
        public IntPtr format_state, parse_state, format_move, parse_move, describe, describe_move;
        public IntPtr legend, format_label, draw, locate;
        public IntPtr open_scratch, close_scratch, canonical, rank;
        public long rank_count, cost_scale;
        public IntPtr estimate, why_dead, abstractions, payoff;
        public double payoff_limit;
        public IntPtr evaluate, bounds;
    }

    struct ferry_model_options
    {
        public int size;
        public IntPtr @params, state, source, source_size, source_name;
    }

    struct ferry_session_options
    {
        public int size;
        public Skill skill;
        public IntPtr solver, script, table;
        public ulong seed;
        public Scripted scripted;
        public Skill opponent_skill;
        public IntPtr opponent_script;
        public int store, threads;
        public IntPtr host;
        public long memory;
        public IntPtr build_patterns, cache_folder;
    }

    struct ferry_answer
    {
        public int size;
        public Stop stop;
        public int finished;
        public Verdict verdict;
        public int optimal, estimated;
        public long moves_left;
        public double cost, value;
        public int has_move, move;
        public IntPtr move_name, plan;
        public int plan_length, grade_count;
        public long undo;
        public IntPtr reason, against, solver;
        public int depth;
        public double least_cost;
        public long nodes, peak_memory;
        public Declared assumes, advice;
        public int arbitrary, building, has_guess, guess;
    }

    struct ferry_space_options
    {
        public int size;
        public SpaceFlags flags;
        public IntPtr start;
        public int depth, store, threads;
        public IntPtr host;
        public long memory;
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
