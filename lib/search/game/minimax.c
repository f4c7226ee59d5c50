/* Minimax by a series of null-window tests (MTD: Plaat, Schaeffer, Pijls and de Bruin, 1996), with
 * iterative deepening. alpha_beta.c runs each test.
 *
 * A test asks of each root move in turn whether it reaches a target. A round narrows the score at
 * one depth to a point: first near the last answer, as MTD(f) does, and then by bisection. Tests
 * that met no guess also narrow the proven range, and the search is over when that is a point, with
 * a move known to reach it. The best line is the same search again from each next state, whose
 * score is then known from the start.
 *
 * It uses one thread: on a shared table, a second one made Connect Four no faster. */
#include "search/game/minimax.h"

#include "search/game/alpha_beta.h"
#include "search/game/evaluation.h"

#include <stdio.h>

enum {
    /* A wide game with no `evaluate` is searched this deep before the other solvers get a turn, so
     * that a win in two moves is not missed on a small budget. */
    URGENT_DEPTH = 3,
    NEARBY_TESTS = 4, /* a round looks beside its last answer this often, then bisects */
    /* The tables' shares of the memory cap. They leave room for each other and a third solver. */
    PROOF_SHARE = 2,
    DEEPENING_SHARE = 4
};

typedef struct minimax {
    solver base;
    alpha_beta search;
    bool deepens;
    bool on_line; /* the root is solved, and `state` is further along the best line */
    /* The state being solved, in the player's orientation. */
    void *state;
    ferry_turn mover;
    moves choices;     /* the last to pass a test comes first */
    bool has_bad_move; /* one was seen to score below 0 */
    score_range proven;
    bool has_proven_move;
    ferry_move proven_move; /* reaches `proven.worst` */
    /* The round. */
    uint32_t depth;
    uint32_t tests;
    score_range open; /* some move reaches `worst`, or else that is just below the proven range */
    score latest;     /* the last test's answer */
    /* The test. */
    score target;
    size_t tried;
    score_bound failure; /* over the moves tried */
} minimax;

/* ---- Tests and rounds ---- */

static void test_next_move(minimax *self)
{
    assert(self->tried < self->choices.out.count);
    const void *next = moves_state(&self->choices, self->tried);
    alpha_beta_pose(&self->search,
                    (null_window_test){next, self->mover, self->target, self->depth});
}

static score choose_target(const minimax *self)
{
    score worst = self->open.worst;
    score best = self->open.best;
    if (self->depth != UNLIMITED_DEPTH && self->tests < NEARBY_TESTS)
        return MAX(worst + 1, MIN(self->latest, best));
    /* The verdict comes first: is it a win, and if not, a draw? */
    if (worst <= 0 && best >= 0) return MIN(best, 1);
    return worst + (best - worst + 1) / 2;
}

static void start_test(minimax *self)
{
    self->target = choose_target(self);
    self->tests++;
    self->tried = 0;
    self->failure = (score_bound){-SCORE_INFINITE, true};
    test_next_move(self);
}

static void start_round(minimax *self, uint32_t depth)
{
    self->base.is_urgent = depth <= URGENT_DEPTH && self->choices.out.count >= WIDE &&
                           !self->base.ctx->model.evaluate && !self->on_line;
    self->depth = depth;
    self->tests = 0;
    self->open = (score_range){self->proven.worst - !self->has_proven_move, self->proven.best};
    start_test(self);
}

static void pass_test(minimax *self, score_bound found)
{
    ferry_successor *items = self->choices.out.items;
    ferry_successor passed = items[self->tried];
    memmove(items + 1, items, self->tried * sizeof *items);
    items[0] = passed;
    self->open.worst = self->latest = found.value;
    if (!found.proven) return;
    self->proven.worst = found.value;
    self->proven_move = passed.move;
    self->has_proven_move = true;
}

static void fail_test(minimax *self)
{
    self->open.best = self->latest = self->failure.value;
    if (self->failure.proven) self->proven.best = self->failure.value;
}

/* Takes in one move's answer, and tells whether that ends the test. */
static bool take_answer(minimax *self)
{
    score_bound found = alpha_beta_answer(&self->search);
    self->has_bad_move |= found.value < 0;
    /* Where only the move is missing, one that merely seems to reach the score is of no use. */
    bool needs_proof = self->proven.worst == self->proven.best;
    if (found.value >= self->target && (found.proven || !needs_proof)) {
        pass_test(self, found);
        return true;
    }
    self->failure.value = MAX(self->failure.value, MIN(found.value, self->target - 1));
    self->failure.proven &= found.proven;
    if (++self->tried < self->choices.out.count) return false;
    fail_test(self);
    return true;
}

/* ---- What is reported ---- */

/* Scores hold floats. A payoff of 0.1 should not come back as 0.100000001. */
static double tidy_payoff(score value)
{
    float payoff = score_payoff(value);
    char digits[32];
    (void)snprintf(digits, sizeof digits, "%.7g", (double)payoff);
    double tidy = strtod(digits, NULL);
    return (float)tidy == payoff ? tidy : payoff;
}

static bool report(minimax *self, outcome result, ferry_move move)
{
    search_result *found = self->base.found;
    found->result = result;
    found->arbitrary = result.verdict == FERRY_UNKNOWN && result.value == 0 &&
                       !self->has_bad_move && self->choices.out.count > 1 &&
                       !can_rank_moves(self->base.ctx);
    found->plan.count = 0;
    return LIST_PUSH(self->base.ctx->memory, &found->plan, move);
}

static ferry_move best_move(const minimax *self)
{
    bool is_sure = self->has_proven_move && self->open.worst <= self->proven.worst;
    return is_sure ? self->proven_move : self->choices.out.items[0].move;
}

static bool report_proof(minimax *self, score value, bool exact)
{
    outcome result = {.optimal = exact, .moves_left = -1, .value = tidy_payoff(value)};
    result.verdict = verdict_of_value(result.value);
    if (value && score_plies(value) < SCORE_ANY_PLIES) result.moves_left = score_plies(value);
    return report(self, result, best_move(self));
}

static bool report_estimate(minimax *self)
{
    outcome result = UNKNOWN_OUTCOME;
    result.value = tidy_payoff(MAX(self->proven.worst, MIN(self->latest, self->proven.best)));
    self->base.found->depth = self->depth;
    return report(self, result, best_move(self));
}

static bool is_acyclic(const minimax *self)
{
    return model_declares(self->base.ctx, FERRY_MODEL_ACYCLIC);
}

/* Among cycles, a player could follow slow wins round and round. So a win counts only once a round
 * has looked as far as it lies, and has thus ruled out a quicker one. */
static bool has_win(const minimax *self, bool round_is_over)
{
    if (!self->has_proven_move || !score_is_win(self->proven.worst)) return false;
    return is_acyclic(self) || (round_is_over && score_plies(self->proven.worst) <= self->depth);
}

/* Reports what is known short of the exact score. */
static bool report_progress(minimax *self, bool round_is_over)
{
    solver *base = &self->base;
    bool won = has_win(self, round_is_over);
    if (won || score_is_loss(self->proven.best)) {
        base->finished = (base->ask & FERRY_ASK_VERDICT_ONLY) && !(base->ask & FERRY_ASK_PLAN);
        return report_proof(self, won ? self->proven.worst : self->proven.best, false);
    }
    return !round_is_over || base->found->result.verdict != FERRY_UNKNOWN || report_estimate(self);
}

/* ---- From one state to the next ---- */

/* Takes what is known of `state` without search, and its moves in its own orientation. */
static bool open_state(minimax *self)
{
    model_context *ctx = self->base.ctx;
    self->proven = range_of(ctx, self->state, 0);
    if (!model_ok(ctx)) return false;
    if (self->proven.worst == self->proven.best) return moves_of(&self->choices, self->state);
    return list_candidates(&self->choices, self->state);
}

static void start_state(minimax *self)
{
    self->has_proven_move = self->has_bad_move = false;
    self->latest = 0;
    /* Along the line there is no use for estimates. */
    bool deepens = self->on_line ? !is_acyclic(self) : self->deepens;
    start_round(self, deepens ? 1 : UNLIMITED_DEPTH);
}

static bool end_line(minimax *self)
{
    self->base.found->whole_plan = self->base.finished = true;
    return model_ok(self->base.ctx);
}

static bool follow_line(minimax *self)
{
    model_context *ctx = self->base.ctx;
    size_t played = moves_find(&self->choices, self->proven_move);
    assert(played < self->choices.out.count);
    state_copy(ctx, self->state, moves_state(&self->choices, played));
    ferry_turn next = model_turn(ctx, self->state);
    score value = score_delayed(self->proven.worst, -1) * turn_sign(self->mover) * turn_sign(next);
    bool is_endless = value == 0 && self->base.found->plan.count >= LONGEST_DRAWN_LINE;
    if (turn_is_end(next) || is_endless) return end_line(self);
    if (!open_state(self)) return false;
    if (self->choices.out.count == 0) return end_line(self);
    self->on_line = true;
    self->mover = next;
    self->proven = (score_range){value, value};
    start_state(self);
    return true;
}

static bool finish_state(minimax *self)
{
    solver *base = &self->base;
    if (!(self->on_line ? LIST_PUSH(base->ctx->memory, &base->found->plan, self->proven_move)
                        : report_proof(self, self->proven.worst, true)))
        return false;
    base->finished = !(base->ask & FERRY_ASK_PLAN);
    return base->finished || follow_line(self);
}

static bool deepen(minimax *self)
{
    if (self->depth < MINIMAX_DEEPEST || is_acyclic(self)) {
        start_round(self, self->depth < MINIMAX_DEEPEST ? self->depth + 1 : UNLIMITED_DEPTH);
        return true;
    }
    self->base.finished = true;
    return !self->on_line || end_line(self);
}

static bool refuse_model(model_context *ctx)
{
    return MODEL_FAIL(ctx, FERRY_BAD_MODEL,
                      "the game's results contradict each other: `bounds` is wrong, `candidates` "
                      "leaves out every best move, or `canonical` merges states that differ");
}

static bool after_test(minimax *self)
{
    if (self->proven.worst > self->proven.best) return refuse_model(self->base.ctx);
    if (self->has_proven_move && self->proven.worst == self->proven.best) return finish_state(self);
    bool round_is_over = self->open.worst >= self->open.best;
    if (!self->on_line && !report_progress(self, round_is_over)) return false;
    if (self->base.finished) return true;
    if (round_is_over) return deepen(self);
    start_test(self);
    return true;
}

/* ---- The solver ---- */

static bool set_up(minimax *self)
{
    model_context *ctx = self->base.ctx;
    moves_init(&self->choices, ctx);
    alpha_beta_init(&self->search, ctx, self->deepens ? DEEPENING_SHARE : PROOF_SHARE);
    self->state = state_new(ctx);
    return self->state != NULL;
}

static bool begin(minimax *self, bool deepens)
{
    model_context *ctx = self->base.ctx;
    self->deepens = deepens;
    self->on_line = false;
    if (!self->state && !set_up(self)) return false;
    tt_age(&self->search.table);
    state_copy(ctx, self->state, self->base.root);
    self->mover = model_turn(ctx, self->state);
    if (!open_state(self)) return false;
    if (self->choices.out.count == 0) return refuse_model(ctx);
    start_state(self);
    return report(self, UNKNOWN_OUTCOME, self->choices.out.items[0].move);
}

static bool begin_deepening(solver *base)
{
    return begin((minimax *)base, true);
}

static bool begin_proof(solver *base)
{
    return begin((minimax *)base, false);
}

static bool step(solver *base, step_budget *budget)
{
    minimax *self = (minimax *)base;
    while (!base->finished) {
        size_t granted = budget_available(budget, SIZE_MAX);
        if (!granted) break;
        if (!alpha_beta_run(&self->search, granted, budget)) return false;
        if (!alpha_beta_is_done(&self->search)) continue;
        if (!take_answer(self))
            test_next_move(self);
        else if (!after_test(self))
            return false;
    }
    return true;
}

static void close_solver(solver *base)
{
    minimax *self = (minimax *)base;
    alpha_beta_free(&self->search);
    moves_free(&self->choices);
    state_free(base->ctx, self->state);
}

const solver_type minimax_solver = {"minimax", sizeof(minimax), begin_deepening, step,
                                    close_solver};
const solver_type minimax_proof_solver = {"minimax", sizeof(minimax), begin_proof, step,
                                          close_solver};
