/* Generate and test, with the Metropolis rule (1953) to climb where dealing alone seldom hits.
 *
 * A climb begins with the best of a few dealt levels, and then tries mutants of its latest. It ends
 * with a level, so that no two levels are close kin, or when it has long made no gain. Every choice
 * is made after a count of nodes and never by the clock, which is why a seed repeats. */
#include "base/param_range.h"
#include "base/sized.h"
#include "design/candidate.h"
#include "design/findings.h"
#include "design/lending.h"
#include "design/target.h"
#include "store/index.h"

enum {
    DEALS_IN_A_CLIMB = 6,
    STALE_TRIES = 600,
    FIRST_EFFORT = 60000, /* the nodes that one candidate may take */
    FIRST_LOOK = 256,     /* and after which it is first seen whether it can still hit */
    UNDECIDED_TRIES = 3,  /* more than decided ones, after which the effort doubles */
    SPACE_DIVISOR = 8,    /* a deal's whole space gets less, as large ones are seldom harder */
    /* The nodes for the space of a model's own start, if it is quick and if it is not. */
    QUICK_SPACE = 4000000,
    UNEVEN_SPACE = 400000,
    STATES_PER_NODE = 16, /* looking at this many of a space's counts as one node of budget */
    USUAL_SCRAMBLE = 30   /* moves */
};

static const double TEMPERATURE = 0.5; /* in the units of a miss */

typedef enum origin {
    FROM_DEALS,
    FROM_RANGE,
    FROM_SPACE,
    FROM_SCRAMBLES /* where that space is too large */
} origin;

typedef enum phase { MAKING, SCRAMBLING, SOLVING_SPACE, PICKING_START, RATING } phase;

struct ferry_generator {
    heap memory;
    ferry_generator_options options;
    ferry_model_options model_options;
    ferry_generator_report report;
    ferry_error failure;
    random_stream random;
    hash_index given;
    ferry_level nearest;
    double nearest_miss;

    origin origin;
    uint32_t range_count;
    /* A range's combinations, or a space's states, in a random order. */
    uint64_t order_size, order_stride, order_offset, order_taken;

    candidate base, parent, trial;
    uint32_t tries, stale_tries; /* in this climb */
    double least_miss;

    phase phase;
    uint64_t effort, spent, next_look; /* the last two: on this trial */
    int undecided;
    uint32_t moves_to_scramble;
    ferry_space *space;
    uint32_t picked, looked_at, ties;
    ferry_rating *rating;
};

/* ---- Shared by the phases ---- */

/* Steps of a stride that shares no factor with the size visit every place once. */
static void shuffle_order(ferry_generator *self, uint64_t size)
{
    self->order_size = size;
    self->order_offset = random_bits(&self->random) % size;
    for (uint64_t common = 0; common != 1;) {
        self->order_stride = random_bits(&self->random) % size;
        common = size;
        for (uint64_t rest = self->order_stride; rest;) {
            const uint64_t next = common % rest;
            common = rest;
            rest = next;
        }
    }
}

static uint32_t take_in_order(ferry_generator *self)
{
    const uint64_t place = self->order_taken++ % self->order_size;
    return (uint32_t)((self->order_offset + place * self->order_stride) % self->order_size);
}

static uint64_t search_memory(const ferry_generator *self)
{
    if (!self->options.memory) return 0;
    const uint64_t left = self->options.memory - self->memory.used;
    return MAX(self->origin == FROM_SPACE ? left / 2 : left, 1);
}

static void note_memory(ferry_generator *self)
{
    uint64_t used = self->memory.peak;
    if (self->space) used += ferry_space_census(self->space)->peak_memory;
    if (self->rating) used += ferry_rating_status(self->rating)->peak_memory;
    self->report.peak_memory = MAX(self->report.peak_memory, used);
}

static void close_space(ferry_generator *self)
{
    note_memory(self);
    ferry_space_destroy(self->space);
    self->space = NULL;
}

/* ---- Judging a trial ---- */

/* False only on failure. */
static bool note_given(ferry_generator *self, bool *is_new)
{
    uint32_t tag = 0;
    if (!candidate_hash(&self->trial, &tag, &self->failure)) return false;
    index_slot *slots = index_slots(&self->given, tag);
    uint32_t at = index_home(tag, self->given.slot_mask);
    while (slots[at].number && slots[at].tag != tag) at = (at + 1) & self->given.slot_mask;
    *is_new = !slots[at].number;
    return !*is_new || index_fill(&self->given, &slots[at], tag, 0) ||
           !heap_report(&self->memory, &self->failure);
}

static void end_climb(ferry_generator *self)
{
    self->tries = self->stale_tries = 0;
    self->parent.miss = self->least_miss = INFINITY;
}

static void climb(ferry_generator *self)
{
    const double miss = self->trial.miss;
    const double slack =
        ++self->tries > DEALS_IN_A_CLIMB ? -TEMPERATURE * log(1 - random_share(&self->random)) : 0;
    self->stale_tries = miss < self->least_miss ? 0 : self->stale_tries + 1;
    self->least_miss = MIN(self->least_miss, miss);
    if (self->stale_tries == STALE_TRIES) {
        end_climb(self);
    } else if (isfinite(miss) && miss <= self->parent.miss + slack) {
        const candidate held = self->parent;
        self->parent = self->trial;
        self->trial = held;
    }
}

static bool judge(ferry_generator *self)
{
    candidate *trial = &self->trial;
    ferry_generator_report *report = &self->report;
    report->candidates++;
    self->phase = MAKING;
    if (target_is_met(&self->options, &trial->level)) {
        bool is_new = false;
        end_climb(self);
        if (!note_given(self, &is_new)) return false;
        report->repeats += !is_new;
        report->levels += is_new;
        if (is_new) report->level = &trial->level;
        return !is_new || candidate_describe(trial, &self->failure);
    }
    trial->miss = target_miss(&self->options, &trial->level);
    if (trial->miss < self->nearest_miss) {
        self->nearest_miss = trial->miss;
        self->nearest = trial->level;
        report->nearest = &self->nearest;
        report->exhausted |= target_is_empty(&self->options);
    }
    climb(self);
    return true;
}

/* ---- Rating it ---- */

static bool begin_rating(ferry_generator *self)
{
    const ferry_rating_options options = {.size = sizeof options,
                                          .start = candidate_state(&self->trial),
                                          .metrics = target_metrics(&self->options),
                                          .seed = random_bits(&self->random),
                                          .host = self->options.host,
                                          .memory = search_memory(self)};
    self->phase = RATING;
    self->spent = 0;
    self->next_look = FIRST_LOOK;
    self->rating = ferry_rating_create(self->trial.model, &options, &self->failure);
    return self->rating != NULL;
}

static void read_rating(ferry_generator *self)
{
    const ferry_rating *rating = self->rating;
    ferry_level *level = &self->trial.level;
    if (level->par.certainty != FERRY_EXACT) {
        level->par = *ferry_rating_measure(rating, FERRY_METRIC_PAR);
        level->moves_left = ferry_rating_status(rating)->moves_left;
    }
    if (self->options.flags & FERRY_GENERATE_FINISH_CHANCE)
        level->finish_chance = *ferry_rating_measure(rating, FERRY_METRIC_FINISH_CHANCE);
    if (self->options.flags & FERRY_GENERATE_UNIQUE)
        level->solutions = *ferry_rating_measure(rating, FERRY_METRIC_SOLUTIONS);
}

static bool rate(ferry_generator *self, step_budget *budget)
{
    const ferry_rating_report *status = ferry_rating_status(self->rating);
    const ferry_budget loan = budget_lend(budget, self->next_look - self->spent);
    if (ferry_rating_step(self->rating, &loan, &self->failure)) return false;
    budget_repay(budget, status->nodes - self->spent);
    self->spent = status->nodes;
    const bool has_ended = status->stop == FERRY_STOP_DONE || status->stop == FERRY_STOP_MEMORY;
    if (!has_ended && self->spent < self->next_look) return true;

    read_rating(self);
    const ferry_level *level = &self->trial.level;
    const bool is_decided = has_ended || target_least_miss(&self->options, level) > 0;
    self->next_look = self->spent + MAX(self->spent / 4, FIRST_LOOK);
    if (!is_decided && self->spent < self->effort) return true;

    const bool was_enough = is_decided || target_is_met(&self->options, level);
    self->undecided = MAX(0, self->undecided + (was_enough ? -1 : 1));
    if (self->undecided == UNDECIDED_TRIES) {
        self->undecided = 0;
        self->effort *= 2;
    }
    note_memory(self);
    ferry_rating_destroy(self->rating);
    self->rating = NULL;
    return judge(self);
}

/* ---- Solved spaces ---- */

static bool begin_space(ferry_generator *self, const candidate *from)
{
    const ferry_space_options options = {.size = sizeof options,
                                         .flags = FERRY_SPACE_SOLVE | FERRY_SPACE_PAST_GOAL |
                                                  FERRY_SPACE_SYMMETRY,
                                         .start = candidate_state(from),
                                         .host = self->options.host,
                                         .memory = search_memory(self)};
    self->phase = SOLVING_SPACE;
    self->space = ferry_space_create(from->model, &options, &self->failure);
    return self->space != NULL;
}

static bool solve_space(ferry_generator *self, step_budget *budget)
{
    const ferry_census *census = ferry_space_census(self->space);
    const uint64_t before = census->nodes;
    uint64_t most = self->effort / SPACE_DIVISOR;
    if (self->origin == FROM_SPACE)
        most = model_has_uneven_pace(self->base.position->ctx) ? UNEVEN_SPACE : QUICK_SPACE;
    const ferry_budget loan = budget_lend(budget, most - before);
    if (ferry_space_step(self->space, &loan, &self->failure)) return false;
    budget_repay(budget, census->nodes - before);

    if (census->stop == FERRY_STOP_DONE) {
        self->phase = self->origin == FROM_SPACE ? MAKING : PICKING_START;
        self->picked = self->looked_at = self->ties = 0;
        if (self->origin == FROM_SPACE) shuffle_order(self, census->states);
    } else if (census->stop == FERRY_STOP_MEMORY || census->nodes >= most) {
        close_space(self);
        if (self->origin != FROM_SPACE) return begin_rating(self);
        self->origin = FROM_SCRAMBLES;
        self->phase = MAKING;
    }
    return true;
}

static ferry_node node_of(const ferry_generator *self, uint32_t id)
{
    ferry_node node = {.size = sizeof node};
    ferry_space_node(self->space, id, &node, NULL);
    return node;
}

/* Takes the trial's par from its node, and rates it only if that leaves the matter open. */
static bool weigh_node(ferry_generator *self, const ferry_node *node)
{
    ferry_level *level = &self->trial.level;
    if (node->verdict != FERRY_SOLVABLE) return judge(self);
    level->moves_left = node->moves_left;
    level->par = (ferry_measure){FERRY_EXACT, node->cost, node->cost, node->cost};
    const bool is_open = target_metrics(&self->options) != METRIC_BIT(PAR) &&
                         target_least_miss(&self->options, level) == 0;
    return is_open ? begin_rating(self) : judge(self);
}

/* Picks at random among the hardest states that are not past the target. */
static bool pick_start(ferry_generator *self, step_budget *budget)
{
    const uint64_t states = ferry_space_census(self->space)->states;
    const double most =
        self->options.flags & FERRY_GENERATE_PAR ? self->options.most_par : INFINITY;
    ferry_node best = node_of(self, self->picked);
    budget->spent++;
    for (int i = 0; i < STATES_PER_NODE && self->looked_at < states; i++, self->looked_at++) {
        const ferry_node node = node_of(self, self->looked_at);
        if (node.verdict != FERRY_SOLVABLE || node.cost > most) continue;
        if (self->ties && node.cost < best.cost) continue;
        self->ties = node.cost == best.cost ? self->ties + 1 : 1;
        if (random_below(&self->random, self->ties) != 0) continue;
        self->picked = self->looked_at;
        best = node;
    }
    if (self->looked_at < states) return true;
    if (ferry_position_set(self->trial.position, best.state, &self->failure)) return false;
    close_space(self);
    return weigh_node(self, &best);
}

/* ---- Making a trial ---- */

static bool is_climbing(const ferry_generator *self)
{
    return self->tries >= DEALS_IN_A_CLIMB && isfinite(self->parent.miss);
}

/* A combination that the type refuses is passed over, which is no failure. */
static bool open_next_in_range(ferry_generator *self, candidate *into)
{
    if (candidate_open(into, true, take_in_order(self), &self->failure)) return true;
    if (self->failure.code != FERRY_NO_MEMORY) self->failure.code = FERRY_OK;
    return false;
}

static bool deal(ferry_generator *self)
{
    const bool mutates = is_climbing(self) && candidate_rules(&self->parent)->mutate;
    if (!mutates && self->range_count &&
        !(open_next_in_range(self, &self->base) && candidate_rules(&self->base)->deal))
        return !self->failure.code;
    const candidate *from = mutates ? &self->parent : &self->base;
    const ferry_model *rules = candidate_rules(from);
    if (!candidate_make(&self->trial, from, mutates ? rules->mutate : rules->deal,
                        random_bits(&self->random), &self->failure))
        return false;
    return rules->flags & FERRY_MODEL_ANY_START ? begin_space(self, &self->trial)
                                                : begin_rating(self);
}

static bool take_from_range(ferry_generator *self)
{
    return open_next_in_range(self, &self->trial) ? begin_rating(self) : !self->failure.code;
}

static bool take_from_space(ferry_generator *self)
{
    const ferry_node node = node_of(self, take_in_order(self));
    return candidate_copy(&self->trial, &self->base, node.state, &self->failure) &&
           weigh_node(self, &node);
}

static bool begin_scramble(ferry_generator *self)
{
    const candidate *from = is_climbing(self) ? &self->parent : &self->base;
    double most = USUAL_SCRAMBLE;
    if (self->options.flags & FERRY_GENERATE_PAR) most = MIN(2 * self->options.least_par + 2, 1e4);
    if (is_climbing(self)) most = 3;
    self->moves_to_scramble = 1 + random_below(&self->random, (uint32_t)most);
    self->phase = SCRAMBLING;
    return candidate_copy(&self->trial, &self->base, candidate_state(from), &self->failure) &&
           (is_climbing(self) || candidate_go_to_goal(&self->trial, &self->failure));
}

static bool scramble(ferry_generator *self, step_budget *budget)
{
    budget->spent++;
    return candidate_play_at_random(&self->trial, &self->random, &self->failure) &&
           (--self->moves_to_scramble || begin_rating(self));
}

static bool make(ferry_generator *self, step_budget *budget)
{
    static bool (*const makers[])(ferry_generator *) = {deal, take_from_range, take_from_space,
                                                        begin_scramble};
    if (self->origin == FROM_SPACE && !self->space) return begin_space(self, &self->base);
    if ((self->origin == FROM_RANGE || self->origin == FROM_SPACE) &&
        self->order_taken == self->order_size) {
        self->report.exhausted = 1;
        return true;
    }
    self->trial.level = (ferry_level){.moves_left = -1};
    const bool ok = makers[self->origin](self);
    budget_repay(budget, 1);
    return ok;
}

/* ---- The handle ---- */

ferry_code ferry_generator_step(ferry_generator *generator, const ferry_budget *budget,
                                ferry_error *error)
{
    static bool (*const phases[])(ferry_generator *, step_budget *) = {make, scramble, solve_space,
                                                                       pick_start, rate};
    ferry_generator_report *report = &generator->report;
    step_budget remaining;
    if (generator->failure.code) return error_pass_on(error, &generator->failure);
    if (!budget_start(&remaining, budget, &generator->memory, error)) return FERRY_BAD_INPUT;
    report->level = NULL;
    while (!report->level && !report->exhausted && budget_available(&remaining, 1))
        if (!phases[generator->phase](generator, &remaining)) {
            report->level = NULL;
            return error_pass_on(error, &generator->failure);
        }
    report->stop = report->level || report->exhausted ? FERRY_STOP_DONE : remaining.stop;
    report->nodes += remaining.spent;
    note_memory(generator);
    return FERRY_OK;
}

static bool check_options(const ferry_generator_options *options, ferry_error *error)
{
    const char *fault = NULL;
    if (!options->model == !options->type) fault = "a generator needs either a model or a type";
    if (!(options->least_par >= 0 && options->most_par >= 0)) fault = "par cannot be negative";
    if (!(options->least_finish_chance >= 0 && options->least_finish_chance <= 1 &&
          options->most_finish_chance >= 0 && options->most_finish_chance <= 1))
        fault = "a finish chance lies from 0 to 1";
    return !fault || !error_set(error, FERRY_BAD_INPUT, "%s", fault);
}

static bool open_base(ferry_generator *self)
{
    const char *params = self->options.type ? self->model_options.params : NULL;
    if (!param_range_count(params, &self->range_count, &self->failure)) return false;
    if (!self->range_count) return candidate_open(&self->base, false, 0, &self->failure);
    shuffle_order(self, self->range_count);
    /* A type that refuses this many in a row is taken to refuse them all. */
    for (uint32_t i = 0; i < MIN(self->range_count, 1000); i++) {
        self->failure.code = FERRY_OK;
        if (candidate_open(&self->base, true, i, &self->failure)) return true;
    }
    return false;
}

static bool open_generator(ferry_generator *self)
{
    ferry_generator_options *options = &self->options;
    if (!sized_read(&self->model_options, sizeof self->model_options, options->model_options,
                    "ferry_model_options", &self->failure))
        return false;
    self->model_options.size = sizeof self->model_options;
    options->model_options = &self->model_options;
    options->host = &self->memory.host;
    self->report.size = sizeof self->report;
    self->random.counter = hash_mix64(options->seed);
    self->effort = FIRST_EFFORT;
    self->nearest_miss = INFINITY;
    candidate_init(&self->base, options, &self->memory);
    self->parent = self->trial = self->base;
    end_climb(self);
    if (!index_init(&self->given, &self->memory))
        return !heap_report(&self->memory, &self->failure);
    if (!open_base(self)) return false;

    const ferry_model *rules = candidate_rules(&self->base);
    if (rules->flags & FERRY_MODEL_GAME)
        return !error_set(&self->failure, FERRY_BAD_INPUT, "only a puzzle has levels to generate");
    if (!rules->deal) self->origin = self->range_count ? FROM_RANGE : FROM_SPACE;
    return true;
}

ferry_generator *ferry_generator_create(const ferry_generator_options *options, ferry_error *error)
{
    static const char name[] = "ferry_generator_options";
    ferry_generator_options own;
    if (!sized_read(&own, sizeof own, options, name, error) ||
        sized_check_flags(own.flags, FERRY_GENERATE_UNIQUE, name, error) ||
        !check_options(&own, error))
        return NULL;
    ferry_generator *self = heap_open_handle(own.host, own.memory, sizeof *self, error);
    if (!self) return NULL;
    self->options = own;
    if (open_generator(self)) return self;
    error_pass_on(error, &self->failure);
    ferry_generator_destroy(self);
    return NULL;
}

void ferry_generator_destroy(ferry_generator *generator)
{
    if (!generator) return;
    ferry_rating_destroy(generator->rating);
    ferry_space_destroy(generator->space);
    candidate_free(&generator->trial);
    candidate_free(&generator->parent);
    candidate_free(&generator->base);
    index_free(&generator->given);
    heap_close_handle(&generator->memory, sizeof *generator);
}

const ferry_generator_report *ferry_generator_status(const ferry_generator *generator)
{
    return &generator->report;
}
