/* A weak player: a shallow mate search, then flat Monte Carlo (Abramson, 1990) with few playouts.
 * It errs as a person does, by not seeing far and by misjudging moves that are close.
 *
 * The mate search looks for forced wins and losses, a ply further each round. The moves that are
 * left are then sampled by random playouts. With few of those, a slightly worse move often comes
 * first and a far worse one seldom does, whatever the scale of the payoffs. Only what the mate
 * search saw is reported as proven. */
#include "search/game/weak_player.h"

#include "search/game/mate_search.h"
#include "search/game/playout.h"

#include <stdlib.h>

typedef struct level {
    uint32_t plies;
    uint32_t
        mate_nodes; /* no round starts or goes on past these, except the first ALWAYS_SEEN_PLIES */
    uint32_t playout_nodes;
    /* Without an `evaluate` playouts run to the end, and in a long game those nodes would buy too
     * few. So each move gets this many, as far as MOST_PLAYOUT_NODES allows. */
    uint32_t least_playouts;
} level;

static const level LEVELS[] = {
    [FERRY_SKILL_EASY] = {1, 0, 300, 2},
    [FERRY_SKILL_NORMAL] = {2, 0, 1200, 24},
    [FERRY_SKILL_HARD] = {6, 30000, 30000, 400},
};

enum {
    ALWAYS_SEEN_PLIES = 2, /* enough for a win in one and a loss in one */
    EVALUATED_PLAYOUT_PLIES = 24,
    MOST_PLAYOUT_NODES = 40000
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
    ferry_turn mover;
    moves choices;
    LIST(rating) ratings;
    size_t current; /* the choice being searched or sampled */
    uint64_t nodes; /* of this stage */
    bool sampling;
    /* The mate search. */
    mate_search mate;
    uint32_t plies;
    bool seeks_loss; /* the question is whether the other player wins */
    /* The playouts. */
    int32_t best_prospect;
    playout run;
    bool is_playing; /* `run` has started on the current choice */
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
    double sum = 0;
    double total = 0;
    for (size_t i = 0; i < self->ratings.count; i++) {
        double likelihood = (double)self->choices.out.items[i].weight;
        sum += likelihood * mean_of(&self->ratings.items[i]);
        total += likelihood;
    }
    return sum / total;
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

static bool choices_are_level(const weak_player *self)
{
    const rating *all = self->ratings.items;
    for (size_t i = 0; i < self->ratings.count; i++)
        if (all[i].ends_in || mean_of(&all[i]) != mean_of(all)) return false;
    return self->ratings.count > 1;
}

static bool report(weak_player *self)
{
    search_result *found = self->base.found;
    size_t best = best_choice(self);
    found->result = outcome_of_choice(self, &self->ratings.items[best]);
    found->depth = self->plies + self->base.finished; /* playouts see further than any round */
    found->arbitrary = choices_are_level(self);
    found->plan.count = 0;
    if (self->mover == FERRY_TURN_CHANCE) return true;
    return LIST_PUSH(self->base.ctx->memory, &found->plan, self->choices.out.items[best].move);
}

/* ---- The playouts ---- */

static bool has_sampled_enough(const weak_player *self, uint32_t rounds)
{
    if (self->best_prospect > 0) return true;
    if (self->nodes < self->skill.playout_nodes) return false;
    assert(rounds > 0);
    return self->base.ctx->model.evaluate || rounds >= self->skill.least_playouts ||
           self->nodes + self->nodes / rounds > MOST_PLAYOUT_NODES;
}

/* Goes to the first move from `index` on that is still in the running. Rounds are always whole,
 * so that each such move gets as many playouts. */
static void next_playout(weak_player *self, size_t index)
{
    const rating *all = self->ratings.items;
    for (;; index++) {
        if (index == self->ratings.count) {
            self->base.finished = has_sampled_enough(self, all[self->current].playouts);
            index = 0;
        }
        if (prospect_of(&all[index]) == self->best_prospect) break;
    }
    self->current = index;
    self->is_playing = false;
}

static void start_sampling(weak_player *self)
{
    self->sampling = true;
    self->best_prospect = prospect_of(&self->ratings.items[best_choice(self)]);
    self->nodes = 0;
    next_playout(self, 0);
}

static bool sample(weak_player *self)
{
    model_context *ctx = self->base.ctx;
    playout *run = &self->run;
    if (!self->is_playing) {
        const void *next = moves_state(&self->choices, self->current);
        playout_start(run, next, model_turn(ctx, next));
        if (turn_is_end(run->turn)) playout_end(run, model_payoff(ctx, next));
        self->is_playing = true;
    } else if (!playout_advance(run)) {
        return false;
    }
    if (run->is_over) {
        rating *move = &self->ratings.items[self->current];
        move->total += run->payoff * turn_sign(self->mover);
        move->playouts++;
        next_playout(self, self->current + 1);
    }
    return model_ok(ctx);
}

/* ---- The mate search ---- */

static bool start_mate_search(weak_player *self)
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

static bool search_for_mate(weak_player *self)
{
    if (self->plies > ALWAYS_SEEN_PLIES && self->nodes > self->skill.mate_nodes) {
        start_sampling(self);
        return true;
    }
    mate_search *mate = &self->mate;
    if (!mate_search_advance(mate)) return false;
    if (!mate_search_is_done(mate)) return true;
    if (mate->wins)
        self->ratings.items[self->current] =
            (rating){(int32_t)self->plies * (self->seeks_loss ? -1 : 1), mate->least_payoff, 0, 0};
    self->seeks_loss = !self->seeks_loss && !mate->wins;
    if (self->seeks_loss || next_choice(self)) return start_mate_search(self);
    start_sampling(self);
    return true;
}

/* ---- The solver ---- */

static void set_up(weak_player *self)
{
    model_context *ctx = self->base.ctx;
    moves_init(&self->choices, ctx);
    mate_search_init(&self->mate, ctx);
    playout_init(&self->run, ctx, (random_stream){0});
    self->run.fixed_plies = EVALUATED_PLAYOUT_PLIES;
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
        size_t place = random_below(&self->run.stream, (uint32_t)i + 1);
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
    if (!self->choices.ctx) set_up(self);
    self->skill = LEVELS[base->options->skill];
    self->run.stream.counter =
        hash_bytes(base->root, state_length(ctx, base->root), hash_mix64(base->options->seed));
    self->mover = model_turn(ctx, base->root);
    self->current = self->nodes = 0;
    self->plies = 1;
    self->sampling = self->seeks_loss = false;
    if (!list_choices(self)) return false;
    if (self->mover != FERRY_TURN_CHANCE) return start_mate_search(self);
    start_sampling(self);
    return true;
}

static bool step(solver *base, step_budget *budget)
{
    weak_player *self = (weak_player *)base;
    while (!base->finished && budget_take(budget)) {
        self->nodes++;
        if (!(self->sampling ? sample(self) : search_for_mate(self))) return false;
    }
    return report(self);
}

static void close_solver(solver *base)
{
    weak_player *self = (weak_player *)base;
    mate_search_free(&self->mate);
    moves_free(&self->choices);
    playout_free(&self->run);
    LIST_FREE(base->ctx->memory, &self->ratings);
}

const solver_type skill_solver = {"skill", sizeof(weak_player), begin, step, close_solver};
