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

typedef struct weak_player {
    solver base;
    level skill;
    random_stream random;
    ferry_turn mover;
    moves choices;
    LIST(rating) ratings;
    size_t current; /* the choice being looked at or weighed */
    uint64_t nodes; /* of this stage */
    bool weighing;
    /* Looking. */
    mate_search mate;
    uint32_t plies;
    bool seeks_loss; /* the question is whether the other player wins */
    /* Weighing. */
    int32_t best_prospect;
    void *state;
    moves successors;
    uint32_t playout_length;
} weak_player;

/* ---- Choosing ---- */

/* A quick win, then a slow one, then an open game, a slow loss and a quick one. */
static int32_t prospect_of(const rating *move)
{
    if (move->ends_in == 0) return 0;
    return (move->ends_in > 0 ? MATE_SEARCH_DEEPEST + 1 : -MATE_SEARCH_DEEPEST - 1) - move->ends_in;
}

static double mean_of(const rating *move)
{
    return move->playouts ? move->total / move->playouts : 0;
}

static size_t best_choice(const weak_player *self)
{
    const rating *all = self->ratings.items;
    size_t best = 0;
    for (size_t i = 1; i < self->ratings.count; i++) {
        int32_t lead = prospect_of(&all[i]) - prospect_of(&all[best]);
        if (lead > 0 || (lead == 0 && mean_of(&all[i]) > mean_of(&all[best]))) best = i;
    }
    return best;
}

static double expectation(const weak_player *self)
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

static outcome outcome_of_choice(const weak_player *self, const rating *chosen)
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

static bool report(weak_player *self)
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
static void start_playout(weak_player *self, size_t index)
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

static void start_weighing(weak_player *self)
{
    self->weighing = true;
    self->best_prospect = prospect_of(&self->ratings.items[best_choice(self)]);
    self->nodes = 0;
    start_playout(self, 0);
}

static bool end_playout(weak_player *self, double payoff)
{
    model_context *ctx = self->base.ctx;
    rating *move = &self->ratings.items[self->current];
    move->total += payoff * turn_sign(self->mover);
    move->playouts++;
    start_playout(self, self->current + 1);
    return model_ok(ctx);
}

static bool weigh(weak_player *self)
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
                      ? draw_by_likelihood(&self->successors, &self->random)
                      : random_below(&self->random, (uint32_t)self->successors.out.count);
    state_copy(ctx, self->state, moves_state(&self->successors, next));
    return model_ok(ctx);
}

/* ---- Looking ---- */

static bool start_look(weak_player *self)
{
    bool first_attacks = (self->mover == FERRY_TURN_FIRST) != self->seeks_loss;
    return mate_search_start(&self->mate, moves_state(&self->choices, self->current),
                             first_attacks ? FERRY_TURN_FIRST : FERRY_TURN_SECOND, self->plies);
}

/* Moves on to the next choice that is undecided. False if nothing more is to be seen. */
static bool next_choice(weak_player *self)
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

static bool look(weak_player *self)
{
    if (self->plies > SURE_PLIES && self->nodes > self->skill.look_nodes) {
        start_weighing(self);
        return true;
    }
    mate_search *mate = &self->mate;
    if (!mate_search_advance(mate)) return false;
    if (!mate_search_is_done(mate)) return true;
    if (mate->wins)
        self->ratings.items[self->current] =
            (rating){(int32_t)self->plies * (self->seeks_loss ? -1 : 1), mate->least_payoff, 0, 0};
    self->seeks_loss = !self->seeks_loss && !mate->wins;
    if (self->seeks_loss || next_choice(self)) return start_look(self);
    start_weighing(self);
    return true;
}

/* ---- The solver ---- */

static bool set_up(weak_player *self)
{
    model_context *ctx = self->base.ctx;
    moves_init(&self->choices, ctx);
    moves_init(&self->successors, ctx);
    mate_search_init(&self->mate, ctx);
    self->state = state_new(ctx);
    return self->state != NULL;
}

/* In a random order, so that ties favour no move. */
static bool list_choices(weak_player *self)
{
    if (!moves_of(&self->choices, self->base.root)) return false;
    ferry_successor *items = self->choices.out.items;
    size_t count = self->choices.out.count;
    if (!count) return model_refuse_change(self->base.ctx);
    if (!LIST_RESIZE(self->base.ctx->memory, &self->ratings, count)) return false;
    for (size_t i = 0; i < count; i++) {
        size_t place = random_below(&self->random, (uint32_t)i + 1);
        ferry_successor item = items[i];
        items[i] = items[place];
        items[place] = item;
        self->ratings.items[i] = (rating){0};
    }
    return true;
}

static bool begin(solver *base)
{
    weak_player *self = (weak_player *)base;
    model_context *ctx = base->ctx;
    if (!self->state && !set_up(self)) return false;
    self->skill = LEVELS[base->options->skill];
    self->random.counter =
        hash_bytes(base->root, state_length(ctx, base->root), hash_mix64(base->options->seed));
    self->mover = model_turn(ctx, base->root);
    self->current = self->nodes = 0;
    self->plies = 1;
    self->weighing = self->seeks_loss = false;
    if (!list_choices(self)) return false;
    if (self->mover != FERRY_TURN_CHANCE) return start_look(self);
    start_weighing(self);
    return true;
}

static bool step(solver *base, step_budget *budget)
{
    weak_player *self = (weak_player *)base;
    while (!base->finished && budget_take(budget)) {
        self->nodes++;
        if (!(self->weighing ? weigh(self) : look(self))) return false;
    }
    return report(self);
}

static void close_solver(solver *base)
{
    weak_player *self = (weak_player *)base;
    mate_search_free(&self->mate);
    moves_free(&self->choices);
    moves_free(&self->successors);
    LIST_FREE(base->ctx->memory, &self->ratings);
    state_free(base->ctx, self->state);
}

const solver_type skill_solver = {"skill", sizeof(weak_player), begin, step, close_solver};
