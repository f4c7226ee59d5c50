/* The model contract: how a puzzle's or a game's rules are given to Ferry.
 *
 * A model needs `state_size`, `start`, `status` and `expand`. All else is optional.
 *
 * A state is plain bytes with no pointers, and equal bytes are the same state, so zero any padding.
 * Callbacks are pure: the same state always gives the same result, in the same order. A callback
 * that cannot go on calls ferry_fail and returns anything; the search stops with its message. */
#ifndef FERRY_MODEL_H
#define FERRY_MODEL_H

#include <ferry/base.h>
#include <ferry/board.h>
#include <ferry/fields.h>

#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    FERRY_MAX_STATE_SIZE = 32768, /* bytes */
    FERRY_MAX_MOVES = 65535       /* from one state */
};

/* The model's own code for a move. The moves of one state have different codes. */
typedef uint32_t ferry_move;

/* What `status` says of a state. */
typedef int32_t ferry_turn;
enum {
    FERRY_TURN_FIRST,  /* a puzzle goes on, or a game's first player moves */
    FERRY_TURN_SECOND, /* games: the second player moves */
    FERRY_TURN_CHANCE, /* games with FERRY_MODEL_CHANCE: the dice move */
    FERRY_END_SOLVED,  /* puzzles */
    FERRY_END_LOST,    /* puzzles */
    FERRY_END_OVER     /* games: `payoff` tells the result */
};

/* The first argument of every callback. */
typedef struct ferry_context {
    const void *data;  /* the model's `data` */
    void *scratch;     /* from the model's `open_scratch`; only this caller uses it */
    ferry_error error; /* written by ferry_fail */
} ferry_context;

/* Fails the callback that is running. The message is copied, and the first failure stands. */
FERRY_API void ferry_fail(ferry_context *context, ferry_code code, const char *message);

/* The buffer that `expand` fills. Its fields are public only so that ferry_emit can be inline. */
typedef struct ferry_successor {
    ferry_move move;
    uint32_t offset; /* of the next state, in `states` */
    int64_t weight;
} ferry_successor;

typedef struct ferry_moves {
    ferry_successor *items;
    unsigned char *states;
    size_t count;
    size_t capacity;
    size_t state_size; /* 0 where it varies */
} ferry_moves;

/* ferry_emit as a real function, for other languages. */
FERRY_API void *ferry_emit_call(ferry_moves *out, ferry_move move, int64_t weight, const void *next,
                                size_t size);

/* Adds a move, with a copy of the `size` bytes at `next`. The weight is a puzzle move's cost (0 or
 * more, in units of 1/cost_scale) or, on chance's turn, a relative likelihood (above 0); a player's
 * move in a game takes 1. Returns the copy, which may be changed until the next emit. It is never
 * NULL: running out of memory fails the callback instead. */
static inline void *ferry_emit(ferry_moves *out, ferry_move move, int64_t weight, const void *next,
                               size_t size)
{
    if (out->count >= out->capacity || size != out->state_size)
        return ferry_emit_call(out, move, weight, next, size);
    ferry_successor *item = &out->items[out->count];
    size_t offset = out->count++ * size;
    item->move = move;
    item->offset = (uint32_t)offset;
    item->weight = weight;
    return memcpy(out->states + offset, next, size);
}

/* The buffer that the `format_` callbacks append UTF-8 to. */
typedef struct ferry_text ferry_text;
FERRY_API void ferry_text_add(ferry_text *text, const char *string);
FERRY_API void ferry_text_add_char(ferry_text *text, char character);
FERRY_API void ferry_text_add_int(ferry_text *text, int64_t number);

/* What a game's `bounds` knows without search, for the player to move. A result is a payoff and the
 * plies until it: a sooner win is better, and so is a later loss. Plies left at 0 claim nothing. */
typedef struct ferry_bounds {
    double worst_payoff;
    double best_payoff;
    uint32_t worst_plies;
    uint32_t best_plies;
} ferry_bounds;

/* What a model declares, in `flags`. */
enum {
    FERRY_MODEL_GAME = 1 << 0,       /* two players, and a `payoff`; otherwise a puzzle */
    FERRY_MODEL_CHANCE = 1 << 1,     /* a game in which chance has turns */
    FERRY_MODEL_UNIT_COST = 1 << 2,  /* every move costs exactly 1, which allows faster searches */
    FERRY_MODEL_ACYCLIC = 1 << 3,    /* no state can come again, and every line of play ends */
    FERRY_MODEL_ADMISSIBLE = 1 << 4, /* `estimate` never exceeds the true cost */
    /* Callbacks may run on several threads at once, each with its own scratch. Without this they
     * run only on the thread that called the library. */
    FERRY_MODEL_THREAD_SAFE = 1 << 5,
    /* A state starts with a uint32_t: its length in bytes, those four included. `state_size` is the
     * greatest length. */
    FERRY_MODEL_VARIABLE_SIZE = 1 << 6,
    /* Lines of play seldom meet again, except by taking a move straight back, as with sliding
     * tiles. Then keeping every state gains little, and IDA* leads. It affects only speed. */
    FERRY_MODEL_FEW_CYCLES = 1 << 7,
    /* The second player is the game's own, and follows a script. By default the first player's
     * hints are then worked out against that script, not against best play. */
    FERRY_MODEL_SCRIPTED_SECOND = 1 << 8,
    /* A puzzle in which one move of the same cost undoes any move, and `goal` is the only solved
     * state, up to symmetry. A search from both ends is then a proof. */
    FERRY_MODEL_REVERSIBLE = 1 << 9,
    /* Any state that can be reached from a dealt level makes as fair a start. A generator then
     * solves each level's whole space, and picks the start that suits its target. */
    FERRY_MODEL_ANY_START = 1 << 10
};

/* One small fact about a state, such as a cell's colour. Atoms that follow each other with the same
 * `list` are neighbours in a row, a pile or a string; a fact by itself is a list of one. */
typedef struct ferry_atom {
    uint32_t list; /* any number that names the same part in every state */
    uint32_t value;
} ferry_atom;

typedef struct ferry_param ferry_param;               /* in ferry/model_type.h */
typedef struct ferry_abstractions ferry_abstractions; /* in ferry/patterns.h */
typedef struct ferry_script ferry_script;             /* this and the next: in ferry/agent.h */
typedef struct ferry_machine ferry_machine;

/* A named figure that a designer tunes: a term's weight, a threshold, a unit's health. */
typedef struct ferry_weight {
    const char *name; /* "target.general" */
    double value;
    const char *help;
    double least; /* the range that an override must lie in; both 0 for the widest */
    double most;
} ferry_weight;

/* Handles copy this struct. What it points to must outlive them. */
typedef struct ferry_model {
    uint32_t size;
    uint32_t flags;
    uint32_t state_size;
    const void *data; /* read-only level data, handed to every callback */

    /* Writes the first state over zeroed bytes. */
    void (*start)(ferry_context *context, void *state);
    ferry_turn (*status)(ferry_context *context, const void *state);
    /* Calls ferry_emit for every legal move, losing ones included. It is not called for lost or
     * ended states, and for solved ones only when exploring past the goal or searching back from
     * `goal`. A puzzle's state with no moves is dead; a game's is a draw, as is endless play. */
    void (*expand)(ferry_context *context, const void *state, ferry_moves *out);

    /* ---- Names ---- */

    const char *title; /* "Priests and devils (3, 3, boat of 2)" */
    /* One line on what the rules are, where the type's `summary` cannot say, as for a rule file. */
    const char *description;
    /* Likewise the parameters, where only the opened model knows them. They end with a NULL name.
     */
    const ferry_param *params;
    /* Names the rules, their version and their parameters, to tie a saved table to them.
     * ferry_model_open writes it. */
    const char *identity;
    const char *player_names[2]; /* "X" and "O" */

    /* ---- States and moves as text, and as fields ---- */

    /* Default: the bytes in hexadecimal. */
    void (*format_state)(ferry_context *context, const void *state, ferry_text *out);
    /* Writes over zeroed bytes, or fails with FERRY_BAD_INPUT and the cause. The library adds the
     * text and an example of the right form to the message. */
    void (*parse_state)(ferry_context *context, const char *text, void *state);
    /* Default: the move's code in decimal. */
    void (*format_move)(ferry_context *context, const void *state, ferry_move move,
                        ferry_text *out);
    /* For other spellings of a move; the library itself matches the legal moves' names, forgiving
     * case and spaces. Returns nonzero if it wrote `move`, which need not be legal. */
    int32_t (*parse_move)(ferry_context *context, const void *state, const char *text,
                          ferry_move *move);
    /* Facts that belong in every answer, such as what its cost counts. */
    void (*describe)(ferry_context *context, ferry_fields *out);
    /* What a legal move does beyond its name: a walk, an attack's effects, an animation's steps. */
    void (*describe_move)(ferry_context *context, const void *state, ferry_move move,
                          ferry_fields *out);

    /* ---- Pictures ---- */

    const char *legend; /* a sentence on how to read a state's text, for captions */
    /* A state's name in diagrams, which need not be unique. Default: its text. */
    void (*format_label)(ferry_context *context, const void *state, ferry_text *out);
    void (*draw)(ferry_context *context, const void *state, ferry_board *out);
    /* Where a diagram puts a state, in any unit; y grows downwards. Default: Ferry works it out. */
    void (*locate)(ferry_context *context, const void *state, double *x, double *y);

    /* ---- Searching any model ---- */

    /* Working memory for one caller, such as an interpreter: `context->scratch` from then on. */
    void *(*open_scratch)(ferry_context *context);
    void (*close_scratch)(ferry_context *context);
    /* Rewrites `state` as the one representative of the states symmetric to it, which may have
     * another length. Symmetric states have the same status and payoff, and moves that match in
     * weight. */
    void (*canonical)(ferry_context *context, void *state);
    /* A number below `rank_count` that no other state has. */
    uint64_t (*rank)(ferry_context *context, const void *state);
    uint64_t rank_count;

    /* ---- Puzzles ---- */

    int64_t cost_scale; /* the weight of a move that costs 1; default 1 */
    /* The cost still to pay, as a weight; or -1, which claims that no goal can be reached. */
    int64_t (*estimate)(ferry_context *context, const void *state);
    /* A proof that no goal can be reached, as a lasting phrase such as "the parity is odd"; or
     * NULL. It is asked once for each question; what prunes inside a search is `estimate`. */
    const char *(*why_dead)(ferry_context *context, const void *state);
    /* Simpler versions of the rules, from which pattern databases are built. */
    const ferry_abstractions *abstractions;

    /* ---- Games ---- */

    /* The first player's result in a state that is over; above zero is a win. The second player
     * gets its negative. Payoffs are told apart to seven significant digits. */
    double (*payoff)(ferry_context *context, const void *state);
    double payoff_limit; /* no payoff is further from zero than this; 0 if not known */
    /* A guess at the first player's payoff, for where a search is cut short. */
    double (*evaluate)(ferry_context *context, const void *state);
    /* Narrows `bounds`, which arrives holding the widest ones. Called on a player's turn. */
    void (*bounds)(ferry_context *context, const void *state, ferry_bounds *bounds);
    /* Like `expand`, but only the legal moves that are worth searching.
     * In a game, for minimax and MCTS on a player's turn: each weight is a priority, the highest
     * tried first, and moves may be left out as long as a best one stays.
     * In a puzzle, for finding and shortening plans: weights are costs, as in `expand`, and any
     * move may be left out, since proofs consider them all. */
    void (*candidates)(ferry_context *context, const void *state, ferry_moves *out);

    /* ---- Scripted opponents (ferry/agent.h). Each table ends with a NULL name. ---- */

    const ferry_script *scripts;   /* the first is the default */
    const ferry_weight *weights;   /* with the values in use; see ferry_setup_weights */
    const ferry_machine *machines; /* for diagrams */

    /* ---- Puzzles that are too big to search whole ---- */

    /* Writes a solved state over zeroed bytes. Search steers towards it, and works back from it. */
    void (*goal)(ferry_context *context, void *state);
    /* Splits a state into atoms, by which search tells what is new and what is tidy. Writes at most
     * `room`, and returns how many there are. Default: one list of the state's bytes. */
    size_t (*atoms)(ferry_context *context, const void *state, ferry_atom *out, size_t room);
    /* Any figure that tends to grow as the goal nears. No proof rests on it. */
    int64_t (*progress)(ferry_context *context, const void *state);

    /* ---- Games that were written for a keyboard ---- */

    /* Whether a move that `expand` left out is an input that changes nothing, such as a step into a
     * wall. A player may make it, by the name that `parse_move` reads, and nothing happens. */
    int32_t (*is_idle)(ferry_context *context, const void *state, ferry_move move);
    /* The rules that a check reports on if they never fire. They end with NULL. */
    const char *const *rule_names;
    /* Sets to 1 the byte of each of those rules that fires on some input from a state. */
    void (*mark_rules)(ferry_context *context, const void *state, uint8_t *fired);

    /* ---- Making levels (ferry/generator.h) ---- */

    /* Each writes a level's text, as `parse_state` reads it, drawing on `seed` for all its random
     * choices. The level need not be solvable. `deal` makes a new one of the size of `state`, and
     * `mutate` changes `state` a little. */
    void (*deal)(ferry_context *context, const void *state, uint64_t seed, ferry_text *out);
    void (*mutate)(ferry_context *context, const void *state, uint64_t seed, ferry_text *out);
    /* A state as a level in the type's own files, which are made by joining such texts. */
    void (*format_level)(ferry_context *context, const void *state, ferry_text *out);

    const void *unused; /* leave it NULL; it takes the place of padding where pointers are small */
} ferry_model;

#ifdef __cplusplus
}
#endif
#endif
