/* A weaker player errs as a person does: by not seeing far, and by misjudging moves that are close.
 *
 * First it *looks* for forced wins and losses, a ply further each round. Then it *weighs* the moves
 * that are left, by random playouts. Few playouts make a rough judgement, in which a slightly worse
 * move often comes first and a far worse one seldom does, whatever the scale of the payoffs. Only
 * what it saw by looking is reported as proven. */
#include "search/game/weak_player.h"

#include "search/game/mate_search.h"
#include "search/random_move.h"

#include <stdlib.h>

typedef struct level {
    uint32_t plies;
    uint32_t look_nodes; /* no round starts or goes on past these, except the first SURE_PLIES */
    uint32_t weigh_nodes;
} level;

static const level LEVELS[] = {
    [FERRY_SKILL_EASY] = {1, 0, 300},
    [FERRY_SKILL_NORMAL] = {2, 0, 1200},
    [FERRY_SKILL_HARD] = {6, 30000, 30000},
};

enum {
    SURE_PLIES = 2, /* enough for a win in one and a loss in one */
    LONGEST_PLAYOUT = 200,
    LONGEST_EVALUATED_PLAYOUT = 24
};

typedef struct rating {
    int32_t ends_in;    /* plies to a forced win; negative for a loss; 0 if neither was seen */
    double sure_payoff; /* of the winner, at the least */
    double total;       /* of the playouts */
    uint32_t playouts;
} rating;

typedef struct amateur {
    solver base;
    level skill;
    random_stream luck;
    ferry_turn mover;
    moves choices;
    LIST(rating) ratings;
    size_t current; /* the choice being looked at or weighed */
    uint64_t nodes; /* of this stage */
    bool weighing;
    /* Looking. */
    foresight sight;
    uint32_t plies;
    bool fearing; /* the question is whether the other player wins */
    /* Weighing. */
    int32_t best_prospect;
    void *state;
    moves successors;
    uint32_t playout_length;
} amateur;

/* ---- Choosing ---- */

/* A quick win, then a slow one, then an open game, a slow loss and a quick one. */
static int32_t prospect_of(const rating *move)
{
    if (move->ends_in == 0) return 0;
    return (move->ends_in > 0 ? FORESIGHT_FURTHEST + 1 : -FORESIGHT_FURTHEST - 1) - move->ends_in;
}

static double mean_of(const rating *move)
{
    return move->playouts ? move->total / move->playouts : 0;
}

static size_t best_choice(const amateur *self)
{
    const rating *all = self->ratings.items;
    size_t best = 0;
    for (size_t i = 1; i < self->ratings.count; i++) {
        int32_t lead = prospect_of(&all[i]) - prospect_of(&all[best]);
        if (lead > 0 || (lead == 0 && mean_of(&all[i]) > mean_of(&all[best]))) best = i;
    }
    return best;
}

static double expectation(const amateur *self)
{
    double total = 0;
    double weights = 0;
    for (size_t i = 0; i < self->ratings.count; i++) {
        double weight = (double)self->choices.out.items[i].weight;
        total += weight * mean_of(&self->ratings.items[i]);
        weights += weight;
    }
    return total / weights;
}

static outcome outcome_of_choice(const amateur *self, const rating *chosen)
{
    const model_context *ctx = self->base.ctx;
    outcome result = UNKNOWN_OUTCOME;
    result.value = self->mover == FERRY_TURN_CHANCE ? expectation(self) : mean_of(chosen);
    if (chosen->ends_in == 0) return result;
    double payoff = chosen->sure_payoff;
    /* If the best move loses they all do, but another may lose by less. */
    for (size_t i = 0; chosen->ends_in < 0 && i < self->ratings.count; i++)
        payoff = MIN(payoff, self->ratings.items[i].sure_payoff);
    result.value = chosen->ends_in > 0 ? payoff : -payoff;
    if (model_declares(ctx, FERRY_MODEL_CHANCE))
        return result; /* only an expectation is a verdict */
    result.verdict = verdict_of_value(result.value);
    result.moves_left = abs(chosen->ends_in);
    result.optimal = payoff == ctx->model.payoff_limit;
    return result;
}

static bool report(amateur *self)
{
    search_result *found = self->base.found;
    size_t best = best_choice(self);
    found->result = outcome_of_choice(self, &self->ratings.items[best]);
    found->depth = self->plies + self->base.finished; /* playouts see further than any round */
    found->plan.count = 0;
    if (self->mover == FERRY_TURN_CHANCE) return true;
    return LIST_PUSH(self->base.ctx->memory, &found->plan, self->choices.out.items[best].move);
}

/* ---- Weighing ---- */

/* Starts on the first move from `index` on that is still in the running. Rounds are always whole,
 * so that each such move gets as many playouts. */
static void start_playout(amateur *self, size_t index)
{
    const rating *all = self->ratings.items;
    for (;; index++) {
        if (index == self->ratings.count) {
            self->base.finished = self->best_prospect > 0 || self->nodes >= self->skill.weigh_nodes;
            index = 0;
        }
        if (prospect_of(&all[index]) == self->best_prospect) break;
    }
    self->current = index;
    self->playout_length = 0;
    state_copy(self->base.ctx, self->state, moves_state(&self->choices, index));
}

static void start_weighing(amateur *self)
{
    self->weighing = true;
    self->best_prospect = prospect_of(&self->ratings.items[best_choice(self)]);
    self->nodes = 0;
    start_playout(self, 0);
}

static bool end_playout(amateur *self, double payoff)
{
    model_context *ctx = self->base.ctx;
    rating *move = &self->ratings.items[self->current];
    move->total += payoff * turn_sign(self->mover);
    move->playouts++;
    start_playout(self, self->current + 1);
    return model_ok(ctx);
}

static bool weigh(amateur *self)
{
    model_context *ctx = self->base.ctx;
    ferry_turn turn = model_turn(ctx, self->state);
    if (turn_is_end(turn)) return end_playout(self, model_payoff(ctx, self->state));
    if (ctx->model.evaluate && turn != FERRY_TURN_CHANCE &&
        self->playout_length >= LONGEST_EVALUATED_PLAYOUT)
        return end_playout(self, model_evaluate(ctx, self->state));
    if (!moves_of(&self->successors, self->state)) return false;
    if (!self->successors.out.count || ++self->playout_length > LONGEST_PLAYOUT)
        return end_playout(self, 0);
    size_t next = turn == FERRY_TURN_CHANCE
                      ? draw_by_likelihood(&self->successors, &self->luck)
                      : random_below(&self->luck, (uint32_t)self->successors.out.count);
    state_copy(ctx, self->state, moves_state(&self->successors, next));
    return model_ok(ctx);
}

/* ---- Looking ---- */

static bool start_look(amateur *self)
{
    bool first_hopes = (self->mover == FERRY_TURN_FIRST) != self->fearing;
    return foresight_start(&self->sight, moves_state(&self->choices, self->current),
                           first_hopes ? FERRY_TURN_FIRST : FERRY_TURN_SECOND, self->plies);
}

/* Moves on to the next choice that is undecided. False if nothing more is to be seen. */
static bool next_choice(amateur *self)
{
    const rating *all = self->ratings.items;
    do {
        if (++self->current < self->ratings.count) continue;
        if (self->plies == self->skill.plies || all[best_choice(self)].ends_in) return false;
        self->plies++;
        self->current = 0;
    } while (all[self->current].ends_in);
    return true;
}

static bool look(amateur *self)
{
    if (self->plies > SURE_PLIES && self->nodes > self->skill.look_nodes) {
        start_weighing(self);
        return true;
    }
    foresight *sight = &self->sight;
    if (!foresight_advance(sight)) return false;
    if (!foresight_is_done(sight)) return true;
    if (sight->wins)
        self->ratings.items[self->current] =
            (rating){(int32_t)self->plies * (self->fearing ? -1 : 1), sight->least_payoff, 0, 0};
    self->fearing = !self->fearing && !sight->wins;
    if (self->fearing || next_choice(self)) return start_look(self);
    start_weighing(self);
    return true;
}

/* ---- The solver ---- */

static bool set_up(amateur *self)
{
    model_context *ctx = self->base.ctx;
    moves_init(&self->choices, ctx);
    moves_init(&self->successors, ctx);
    foresight_init(&self->sight, ctx);
    self->state = state_new(ctx);
    return self->state != NULL;
}

/* In a random order, so that ties favour no move. */
static bool list_choices(amateur *self)
{
    if (!moves_of(&self->choices, self->base.root)) return false;
    ferry_successor *items = self->choices.out.items;
    size_t count = self->choices.out.count;
    if (!count) return model_refuse_change(self->base.ctx);
    if (!LIST_RESIZE(self->base.ctx->memory, &self->ratings, count)) return false;
    for (size_t i = 0; i < count; i++) {
        size_t place = random_below(&self->luck, (uint32_t)i + 1);
        ferry_successor item = items[i];
        items[i] = items[place];
        items[place] = item;
        self->ratings.items[i] = (rating){0};
    }
    return true;
}

static bool begin(solver *base)
{
    amateur *self = (amateur *)base;
    model_context *ctx = base->ctx;
    if (!self->state && !set_up(self)) return false;
    self->skill = LEVELS[base->options->skill];
    self->luck.counter =
        hash_bytes(base->root, state_length(ctx, base->root), hash_mix64(base->options->seed));
    self->mover = model_turn(ctx, base->root);
    self->current = self->nodes = 0;
    self->plies = 1;
    self->weighing = self->fearing = false;
    if (!list_choices(self)) return false;
    if (self->mover != FERRY_TURN_CHANCE) return start_look(self);
    start_weighing(self);
    return true;
}

static bool step(solver *base, step_budget *budget)
{
    amateur *self = (amateur *)base;
    while (!base->finished && budget_take(budget)) {
        self->nodes++;
        if (!(self->weighing ? weigh(self) : look(self))) return false;
    }
    return report(self);
}

static void close_solver(solver *base)
{
    amateur *self = (amateur *)base;
    foresight_free(&self->sight);
    moves_free(&self->choices);
    moves_free(&self->successors);
    LIST_FREE(base->ctx->memory, &self->ratings);
    state_free(base->ctx, self->state);
}

const solver_type skill_solver = {"skill", sizeof(amateur), begin, step, close_solver};
