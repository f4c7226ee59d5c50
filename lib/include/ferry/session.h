/* A hint session: follows one player through a puzzle or a game, and answers from wherever they
 * are. Tell it what the player does, step it under a budget, and read the answer.
 *
 * Following its moves always ends: a proven distance falls with each move, and an unproven plan is
 * kept until a cheaper one is found. Answers are in the player's own orientation. */
#ifndef FERRY_SESSION_H
#define FERRY_SESSION_H

#include <ferry/patterns.h>
#include <ferry/position.h>
#include <ferry/table.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ferry_session ferry_session;

/* Which side of a game follows a script (ferry/agent.h). On its turns the answer is the script's
 * choice. Searches for the other side take its choices as chance, with their exact odds, so what
 * they prove holds against that script and not against best play. */
typedef int32_t ferry_scripted;
enum {
    FERRY_SCRIPTED_DEFAULT, /* the second under FERRY_MODEL_SCRIPTED_SECOND, if there is no table */
    FERRY_SCRIPTED_NONE,
    FERRY_SCRIPTED_FIRST,
    FERRY_SCRIPTED_SECOND
};

typedef struct ferry_session_options {
    uint32_t size;
    ferry_skill skill;
    /* "auto" (the default) picks from what the model declares; or a ferry_solver_name. */
    const char *solver;
    const char *script; /* for the solver "greedy"; default: the model's first */
    /* Asked first; the solver is for states that it lacks. It must outlive the session, and be one
     * of the same rules. Sessions only read it, so those of several threads may share it. */
    const ferry_table *table;
    uint64_t seed; /* for every random choice */

    ferry_scripted scripted;
    ferry_skill opponent_skill;  /* the scripted side's difficulty */
    const char *opponent_script; /* its script; default: the model's first */

    ferry_store store;
    /* How many may work during a step, the caller's included. Default: 1. More are used only on a
     * FERRY_MODEL_THREAD_SAFE model, in a build with threads. */
    uint32_t threads;
    const ferry_host *host;
    uint64_t memory; /* a cap in bytes on all that the handle allocates */

    /* Nonzero: where the model has `abstractions` and a position proves hard, steps build pattern
     * databases, within their budgets, and keep them for later positions. Up to half of `memory`
     * is set aside for that. */
    intptr_t build_patterns; /* as wide as a pointer, to leave no padding */
    /* Where those are saved, and looked for. It is made when first needed. The step that reads or
     * writes the file may outlast a frame. Default: nowhere. */
    const char *cache_folder;
} ferry_session_options;

/* What to work out. The default, 0, is the verdict, the distance and a best move. */
enum {
    FERRY_ASK_VERDICT_ONLY = 1 << 0, /* stop at the verdict: any solution will do */
    FERRY_ASK_PLAN = 1 << 1,         /* the whole solution, or a game's best line */
    FERRY_ASK_GRADES = 1 << 2        /* an answer for every legal move */
};

/* What a model may declare or supply beyond its rules. Answers name them in `assumes` and `advice`.
 */
enum {
    FERRY_DECLARED_ESTIMATE = 1 << 0, /* in `assumes`: that -1 is given only for dead states */
    FERRY_DECLARED_GOAL = 1 << 1,
    FERRY_DECLARED_CANONICAL = 1 << 2,
    FERRY_DECLARED_ADMISSIBLE = 1 << 3,
    FERRY_DECLARED_UNIT_COST = 1 << 4,
    FERRY_DECLARED_REVERSIBLE = 1 << 5,
    FERRY_DECLARED_CANDIDATES = 1 << 6,
    FERRY_DECLARED_WHY_DEAD = 1 << 7,
    FERRY_DECLARED_ABSTRACTIONS = 1 << 8,
    FERRY_DECLARED_PAYOFF_LIMIT = 1 << 9,
    FERRY_DECLARED_BOUNDS = 1 << 10,
    FERRY_DECLARED_ACYCLIC = 1 << 11,
    FERRY_DECLARED_EVALUATE = 1 << 12
};

/* The best that is known so far. It keeps apart what is proven (`verdict`, `optimal`) and why the
 * work stopped (`stop`): a spent budget never shows as "dead" or "draw". */
typedef struct ferry_answer {
    uint32_t size;
    ferry_stop stop;
    /* More steps would change nothing: the work is done, out of memory, or was dropped by
     * ferry_session_cancel. This is what ends a game's "thinking". */
    int32_t finished;

    ferry_verdict verdict;
    int32_t optimal;    /* `moves_left`, and `cost` or `value`, are exact, not just attainable */
    int32_t estimated;  /* the verdict is FERRY_UNKNOWN, and `value` is a search's estimate */
    int64_t moves_left; /* -1 if unknown, or in a draw */
    double cost;        /* puzzles: that of the plan */
    /* Games: the payoff of the player to move; on chance's turn and when over, the first player's.
     * With neither a verdict nor an estimate it is 0, and means nothing. */
    double value;
    int32_t has_move;
    ferry_move move;
    const char *move_name;  /* NULL without a move */
    const ferry_move *plan; /* with FERRY_ASK_PLAN; it starts with `move` */
    uint32_t plan_length;
    uint32_t grade_count; /* with FERRY_ASK_GRADES */
    /* When lost or dead: the moves to take back to the last solvable state. 0 if the player never
     * was in one, and -1 until that is known. */
    int64_t undo;
    const char *reason; /* the model's proof that the state is dead; or NULL */
    /* The script that the verdict and the value take the other side to follow; or NULL. */
    const char *against;
    const char *solver; /* which one found this, or last tried; "rules" if none has */

    /* Progress, since the player last moved. */
    uint32_t depth;    /* games: the plies that the search behind an estimate looked ahead */
    double least_cost; /* puzzles: no solution costs less, so far as the search has proven */
    uint64_t nodes;
    uint64_t peak_memory;

    /* FERRY_DECLARED_ flags: the promises that the verdict, or `optimal`, rests on. */
    uint32_t assumes;
    /* FERRY_DECLARED_ flags: what the model lacks that would help a search which has no verdict, or
     * no reason for its move. The lowest flag tends to help most. */
    uint32_t advice;
    int32_t arbitrary; /* games: nothing that the search saw favours `move` over the others */
    int32_t building;  /* steps are going into pattern databases, which `nodes` does not count */
    /* Puzzles with no plan yet: the most promising move. It may lead nowhere. */
    int32_t has_guess;
    ferry_move guess;
    const char *guess_name; /* NULL without a guess */
    const char *warning;    /* why pattern databases could not be cached; or NULL */
} ferry_answer;

/* The field's name for one FERRY_DECLARED_ flag, such as "unit_cost", in static storage; or NULL.
 */
FERRY_API const char *ferry_declaration_name(uint32_t flag);

/* The solvers' names, in static storage; NULL past the last. */
FERRY_API const char *ferry_solver_name(uint32_t index);

/* A session at the model's start. A solver that does not fit the model fails with FERRY_BAD_INPUT,
 * naming those that do; "bfs" does so at the step that meets two costs. */
FERRY_API ferry_session *ferry_session_create(const ferry_model *model,
                                              const ferry_session_options *options,
                                              ferry_error *error);
FERRY_API void ferry_session_destroy(ferry_session *session);

/* ---- What the player does. After a failure the player is where they were. ---- */

/* Starts afresh at `state`, or at the model's start if NULL. Answers are then those of a new
 * session, but memory is reused, and no time is spent clearing it. */
FERRY_API ferry_code ferry_session_reset(ferry_session *session, const void *state,
                                         ferry_error *error);
/* Fails with FERRY_BAD_INPUT if the move is not legal. */
FERRY_API ferry_code ferry_session_play(ferry_session *session, ferry_move move,
                                        ferry_error *error);
/* For a game that reports states, not moves; it may do so every frame. A state one move away counts
 * as that move, and an earlier one as undoing. Any other starts a new history. Unlike a reset, this
 * keeps the work that still holds. */
FERRY_API ferry_code ferry_session_set_state(ferry_session *session, const void *state,
                                             ferry_error *error);
/* Takes back one move. Fails with FERRY_BAD_INPUT if there is none. */
FERRY_API ferry_code ferry_session_undo(ferry_session *session, ferry_error *error);
/* Draws chance's move by its likelihood, for ferry_session_play. Each call takes the next of a
 * series that the seed fixes, and a reset starts the series again. Fails with FERRY_BAD_INPUT
 * unless chance has a move to make. */
FERRY_API ferry_code ferry_session_roll(ferry_session *session, ferry_move *move,
                                        ferry_error *error);

/* Sees a move just before it is played. Nonzero stops the call that plays, with FERRY_SYSTEM. */
typedef int32_t (*ferry_move_observer)(void *user, ferry_move move);
/* Plays what no player chooses: the rolls that are due, up to 100, and then the scripted side's
 * move if it is that side's turn. The observer may be NULL, and may read the session. After a
 * failure every move is taken back. */
FERRY_API ferry_code ferry_session_play_automatic(ferry_session *session,
                                                  ferry_move_observer observer, void *user,
                                                  ferry_error *error);

/* Where the player is. The pointer lasts as long as the session. */
FERRY_API const ferry_position *ferry_session_position(const ferry_session *session);
/* The scripted side, with the default worked out. */
FERRY_API ferry_scripted ferry_session_scripted(const ferry_session *session);
FERRY_API int32_t ferry_session_is_scripts_turn(const ferry_session *session);
/* How many moves can be taken back. */
FERRY_API uint32_t ferry_session_history_length(const ferry_session *session);

/* ---- Hints ---- */

/* Sets what steps work out from now on, as FERRY_ASK_ flags. */
FERRY_API void ferry_session_ask(ferry_session *session, uint32_t ask);
/* From now on a puzzle's search stops at a plan that costs at most `cost`, proven cheapest or not.
 * 0 asks for the cheapest again. Fails with FERRY_BAD_INPUT for a negative cost, and in a game. */
FERRY_API ferry_code ferry_session_set_within(ferry_session *session, double cost,
                                              ferry_error *error);
/* Says that the steps to come are slices of one answer, which has `whole` in all. It limits
 * nothing, but with `build_patterns` it tells whether a build could pay off. Without this call, or
 * with a limit on nodes, the cache changes how long an answer takes and nothing else. */
FERRY_API ferry_code ferry_session_expect(ferry_session *session, const ferry_budget *whole,
                                          ferry_error *error);
/* Changes the skill, as between an opponent's move and a hint for the player. In a game, a change
 * drops the search and the answer. Fails with FERRY_BAD_INPUT if there is no such skill. */
FERRY_API ferry_code ferry_session_set_skill(ferry_session *session, ferry_skill skill,
                                             ferry_error *error);
/* The same for the scripted side. Without one, it does nothing. */
FERRY_API ferry_code ferry_session_set_opponent_skill(ferry_session *session, ferry_skill skill,
                                                      ferry_error *error);
/* For a game with one difficulty setting. It goes to the scripted side, and a search against that
 * side does its best. With no such search it is the session's own skill too. */
FERRY_API ferry_code ferry_session_set_difficulty(ferry_session *session, ferry_skill skill,
                                                  ferry_error *error);
/* Sets the skill of whoever is to move. For the scripted side that is an exception: the next call
 * on another's turn gives it back its own. */
FERRY_API ferry_code ferry_session_set_movers_skill(ferry_session *session, ferry_skill skill,
                                                    ferry_error *error);
/* The mover's skill for a hint: perfect, except that a hint for the scripted side foretells what it
 * will play. */
FERRY_API ferry_skill ferry_session_hint_skill(const ferry_session *session);
/* Hands over a puzzle's solution from where the player is, such as the rest of one that was saved.
 * It is kept unless a cheaper one is known. Fails with FERRY_BAD_INPUT unless it reaches a goal. */
FERRY_API ferry_code ferry_session_offer_plan(ferry_session *session, const ferry_move *plan,
                                              uint32_t length, ferry_error *error);
/* From now on the solvers read these pattern databases. A search starts again, and the answer so
 * far is kept. Fails with FERRY_BAD_INPUT unless they are finished and of this model. They must
 * outlive the session, which only reads them, so sessions on several threads may share them. */
FERRY_API ferry_code ferry_session_use_patterns(ferry_session *session,
                                                const ferry_patterns *patterns, ferry_error *error);
/* Works until done or out of budget; the answer says which. Reaching the memory cap is such a stop,
 * not a failure. Fails when the model does. */
FERRY_API ferry_code ferry_session_step(ferry_session *session, const ferry_budget *budget,
                                        ferry_error *error);
/* Stops thinking, and drops the search but not the answer so far. Steps then do nothing until the
 * player moves, or ferry_session_ask is called. To pause instead, just stop stepping. */
FERRY_API void ferry_session_cancel(ferry_session *session);
/* The pointer lasts as long as the session. Each step and each move brings it up to date. */
FERRY_API const ferry_answer *ferry_session_answer(const ferry_session *session);
/* The name of `plan[index]`, as the state that it is played in spells it. It lasts until the next
 * call, and the answer stays as it is. Taken in order, each costs one expansion. Fails with
 * FERRY_BAD_INPUT past the plan's end. */
FERRY_API const char *ferry_session_plan_name(ferry_session *session, uint32_t index,
                                              ferry_error *error);
/* The answer for one legal move, best first; NULL past the last. It is seen by the player who moves
 * now and counts that move, so a move into a goal is solvable with 1 left. Only `verdict` to
 * `move` are filled in. */
FERRY_API const ferry_answer *ferry_session_grade(const ferry_session *session, uint32_t index);

#ifdef __cplusplus
}
#endif
#endif
