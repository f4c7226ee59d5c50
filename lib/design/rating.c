/* The public handle around three searches that take turns: a session for par, a survey for the
 * other figures, and a space for the totals. Each has a share of the memory cap, so one that runs
 * out leaves the others to go on. */
#include "base/sized.h"
#include "design/lending.h"
#include "design/survey.h"

#include <ferry/session.h>

typedef enum part { PART_SURVEY, PART_SESSION, PART_SPACE, PART_COUNT } part;

enum {
    FIRST_TURN_NODES = 256,
    LONGEST_TURN_NODES = 1 << 17,
    LONGEST_UNEVEN_TURN_NODES = 1 << 11,
    SMALL_GRAPH = 100000 /* nodes; such a graph may soon be whole, which proves par anyway */
};

struct ferry_rating {
    heap memory;
    model_context ctx; /* closed once the start is loaded: only its model is read after that */
    ferry_rating_options options;
    void *start;
    findings found;
    ferry_error failure; /* of an earlier step */

    survey *survey;
    ferry_session *session;
    ferry_space *space;
    bool is_running[PART_COUNT];
    part turn;
    uint64_t turn_nodes, turn_left;
    bool has_offered_plan;
    bool lacked_memory;

    /* The space is to be that of the survey's graph, once that is whole. This spares a slow model
     * from working out every move twice. */
    bool space_reads_graph;
    bool space_has_all_memory;
    ferry_census census;
    LIST(uint64_t) depths;
};

/* ---- Memory ---- */

/* A cap of so many eighths of what the handle itself leaves. */
static uint64_t share(const ferry_rating *rating, uint64_t eighths)
{
    const heap *memory = &rating->memory;
    if (!rating->options.memory) return 0;
    const uint64_t own = MIN(memory->cap, memory->used + memory->cap / 64);
    return MAX((memory->cap - own) / 8 * eighths, 1);
}

static void note_memory(ferry_rating *rating)
{
    uint64_t used = rating->memory.peak;
    if (rating->survey) used += rating->survey->memory.peak;
    if (rating->session) used += ferry_session_answer(rating->session)->peak_memory;
    if (rating->space) used += ferry_space_census(rating->space)->peak_memory;
    rating->found.report.peak_memory = MAX(rating->found.report.peak_memory, used);
}

/* Ends a part that has failed. A lack of memory is no failure of the whole. */
static void give_up(ferry_rating *rating, part failed)
{
    rating->is_running[failed] = false;
    if (rating->failure.code != FERRY_NO_MEMORY) return;
    rating->failure.code = FERRY_OK;
    rating->lacked_memory = true;
}

/* ---- The space ---- */

static bool copy_census(ferry_rating *rating, const ferry_census *from)
{
    if (!LIST_RESIZE(&rating->memory, &rating->depths, from->depth_count)) return false;
    memcpy(rating->depths.items, from->depths, from->depth_count * sizeof *from->depths);
    rating->census = *from;
    rating->census.size = sizeof rating->census;
    rating->census.depths = rating->depths.items;
    return true;
}

static bool open_space(ferry_rating *rating, uint64_t eighths, ferry_error *error)
{
    const ferry_rating_options *own = &rating->options;
    ferry_space_options options = {.size = sizeof options,
                                   .flags = FERRY_SPACE_ANALYZE,
                                   .host = own->host,
                                   .memory = share(rating, eighths)};
    ferry_model model = rating->ctx.model;
    if (rating->space_reads_graph) {
        model = level_graph_as_model(&rating->survey->graph);
    } else {
        options.flags |= own->space_flags;
        options.start = rating->start;
        options.depth = own->depth;
        options.store = own->store;
        options.threads = (uint32_t)MIN(own->threads, UINT32_MAX);
    }
    ferry_space_destroy(rating->space);
    rating->space = ferry_space_create(&model, &options, error);
    return rating->is_running[PART_SPACE] = rating->space != NULL;
}

static bool space_has_symmetry(const ferry_rating *rating)
{
    return rating->ctx.model.canonical && (rating->options.space_flags & FERRY_SPACE_SYMMETRY);
}

static void learn_from_space(ferry_rating *rating)
{
    findings *found = &rating->found;
    ferry_analysis totals = {.size = sizeof totals};
    ferry_node start = {.size = sizeof start};
    if (!rating->census.complete || model_declares(&rating->ctx, FERRY_MODEL_GAME) ||
        ferry_space_analysis(rating->space, &totals, NULL) ||
        ferry_space_node(rating->space, 0, &start, NULL) || start.verdict == FERRY_UNKNOWN)
        return;
    if (start.verdict == FERRY_DEAD || start.verdict == FERRY_LOST) {
        findings_note_hopeless(found, start.verdict);
        return;
    }
    findings_note_plan(found, start.cost, start.moves_left, true);
    findings_note_solutions(found, totals.solutions, totals.log10_solutions);
    if (totals.dead == 0) findings_note_safe(found);
    /* Moves from a goal can make a state's depth less. */
    if (!space_has_symmetry(rating) && !(rating->options.space_flags & FERRY_SPACE_PAST_GOAL))
        findings_fix(found, FERRY_METRIC_DIFFICULTY, totals.difficulty);
}

static uint64_t step_space(ferry_rating *rating, const ferry_budget *budget)
{
    const ferry_census *census = ferry_space_census(rating->space);
    const uint64_t before = census->nodes;
    if (ferry_space_step(rating->space, budget, &rating->failure)) give_up(rating, PART_SPACE);
    if (census->stop == FERRY_STOP_DONE || census->stop == FERRY_STOP_MEMORY)
        rating->is_running[PART_SPACE] = false;
    /* A space that starts again has counted less, for a while. */
    if (census->states >= rating->census.states && !copy_census(rating, census))
        rating->is_running[PART_SPACE] = false;
    if (rating->census.stop == FERRY_STOP_DONE) learn_from_space(rating);
    return census->nodes - before;
}

/* ---- The session ---- */

static bool open_session(ferry_rating *rating)
{
    const ferry_session_options options = {.size = sizeof options,
                                           .seed = rating->options.seed,
                                           .threads = (uint32_t)rating->options.threads,
                                           .host = rating->options.host,
                                           .memory = share(rating, 2)};
    rating->session = ferry_session_create(&rating->ctx.model, &options, &rating->failure);
    if (!rating->session) return false;
    ferry_session_ask(rating->session, FERRY_ASK_PLAN);
    return !ferry_session_reset(rating->session, rating->start, &rating->failure);
}

static void learn_from_session(ferry_rating *rating, const ferry_answer *answer)
{
    findings *found = &rating->found;
    if (answer->verdict == FERRY_DEAD || answer->verdict == FERRY_LOST) {
        findings_note_hopeless(found, answer->verdict);
        return;
    }
    if (answer->verdict != FERRY_UNKNOWN)
        findings_note_plan(found, answer->cost, answer->moves_left, answer->optimal);
    if (answer->least_cost > 0)
        findings_bound(found, FERRY_METRIC_PAR, answer->least_cost, INFINITY);
    /* Only as the turn ends, so that which plan it is does not depend on where steps end. */
    if (answer->plan_length && rating->is_running[PART_SURVEY] && !rating->has_offered_plan &&
        (!rating->turn_left || answer->finished))
        rating->has_offered_plan =
            survey_offer_plan(rating->survey, answer->plan, answer->plan_length);
}

static uint64_t step_session(ferry_rating *rating, const ferry_budget *budget)
{
    if (!rating->session && !open_session(rating)) {
        give_up(rating, PART_SESSION);
        return 0;
    }
    const ferry_answer *answer = ferry_session_answer(rating->session);
    const uint64_t before = answer->nodes;
    if (ferry_session_step(rating->session, budget, &rating->failure))
        give_up(rating, PART_SESSION);
    if (answer->finished) rating->is_running[PART_SESSION] = false;
    rating->lacked_memory |= answer->stop == FERRY_STOP_MEMORY;
    return answer->nodes - before;
}

/* ---- The survey ---- */

static uint64_t step_survey(ferry_rating *rating, const ferry_budget *limits)
{
    survey *work = rating->survey;
    step_budget budget;
    budget_start(&budget, limits, &work->memory, NULL);
    budget.uneven_pace = model_has_uneven_pace(&work->ctx);
    if (!survey_step(work, &budget)) {
        model_report(&work->ctx, &rating->failure);
        give_up(rating, PART_SURVEY);
    }
    if (work->is_done) rating->is_running[PART_SURVEY] = false;
    if (rating->space_reads_graph && !rating->space) copy_census(rating, &work->graph.census);
    return budget.spent;
}

/* ---- Taking turns ---- */

static bool has_totals_to_find(const ferry_rating *rating)
{
    return (rating->options.flags & FERRY_RATING_TOTALS) && rating->census.stop != FERRY_STOP_DONE;
}

/* Closes the parts that have ended, and hands their memory to a space that needs it. */
static void rearrange(ferry_rating *rating)
{
    bool *is_running = rating->is_running;
    const survey *work = rating->survey;
    note_memory(rating);
    if (!(rating->found.open & METRIC_BIT(PAR))) is_running[PART_SESSION] = false;
    if (!is_running[PART_SESSION]) {
        ferry_session_destroy(rating->session);
        rating->session = NULL;
    }
    if (work && work->has_too_many_states && !space_has_symmetry(rating)) {
        is_running[PART_SPACE] = false;
        rating->space_has_all_memory = true;
    }
    if (work && rating->space_reads_graph && !rating->space && level_graph_is_whole(&work->graph) &&
        !open_space(rating, 3, &rating->failure))
        give_up(rating, PART_SPACE);
    if (is_running[PART_SURVEY] || (rating->space_reads_graph && is_running[PART_SPACE])) return;

    if (has_totals_to_find(rating)) rating->space_reads_graph = false;
    if (!rating->space_reads_graph) {
        survey_close(rating->survey);
        rating->survey = NULL;
    }
    if (has_totals_to_find(rating) && !is_running[PART_SPACE] && !rating->space_has_all_memory) {
        rating->space_has_all_memory = true;
        if (!open_space(rating, is_running[PART_SESSION] ? 6 : 8, &rating->failure))
            give_up(rating, PART_SPACE);
    }
}

/* The nodes of a part's turn. A first plan comes before all else. A slow model's space is mostly
 * the survey's work over again, and a quick one's gives exact figures soonest. */
static uint64_t turn_length(const ferry_rating *rating)
{
    const uint64_t nodes = rating->turn_nodes;
    if (rating->turn == PART_SURVEY) return nodes;
    if (rating->turn == PART_SPACE) return model_has_uneven_pace(&rating->ctx) ? nodes / 4 : nodes;
    if (model_declares(&rating->ctx, FERRY_MODEL_FEW_CYCLES)) return 16 * nodes;
    const bool may_wait = rating->found.report.verdict != FERRY_UNKNOWN &&
                          rating->is_running[PART_SURVEY] &&
                          rating->survey->graph.nodes.count < SMALL_GRAPH;
    return may_wait ? nodes / 8 : 2 * nodes;
}

/* False if no part is running. */
static bool pass_turn(ferry_rating *rating)
{
    const uint64_t longest =
        model_has_uneven_pace(&rating->ctx) ? LONGEST_UNEVEN_TURN_NODES : LONGEST_TURN_NODES;
    for (int i = 0; i < PART_COUNT; i++) {
        rating->turn = (rating->turn + 1) % PART_COUNT;
        if (rating->turn == 0) rating->turn_nodes = MIN(2 * rating->turn_nodes, longest);
        if (!rating->is_running[rating->turn]) continue;
        rating->turn_left = turn_length(rating);
        return true;
    }
    return false;
}

/* False once no part is running. */
static bool take_turn(ferry_rating *rating, step_budget *budget)
{
    static uint64_t (*const steps[PART_COUNT])(ferry_rating *, const ferry_budget *) = {
        step_survey, step_session, step_space};
    if (rating->is_running[rating->turn]) {
        const ferry_budget loan = budget_lend(budget, rating->turn_left);
        const uint64_t spent = steps[rating->turn](rating, &loan);
        budget_repay(budget, spent);
        rating->turn_left -= MIN(spent, rating->turn_left);
        if (rating->failure.code) return false;
        if (rating->turn == PART_SESSION && rating->session)
            learn_from_session(rating, ferry_session_answer(rating->session));
        if (rating->turn_left && rating->is_running[rating->turn]) return true;
    }
    rearrange(rating);
    return !rating->failure.code && pass_turn(rating);
}

ferry_code ferry_rating_step(ferry_rating *rating, const ferry_budget *budget, ferry_error *error)
{
    ferry_rating_report *report = &rating->found.report;
    if (rating->failure.code) return error_pass_on(error, &rating->failure);
    if (report->stop == FERRY_STOP_DONE || report->stop == FERRY_STOP_MEMORY) return FERRY_OK;
    step_budget remaining;
    if (!budget_start(&remaining, budget, &rating->memory, error)) return FERRY_BAD_INPUT;
    bool goes_on = true;
    while (goes_on && budget_available(&remaining, 1)) goes_on = take_turn(rating, &remaining);
    report->nodes += remaining.spent;
    note_memory(rating);
    if (rating->failure.code) return error_pass_on(error, &rating->failure);

    const bool space_lacked_memory =
        has_totals_to_find(rating) &&
        (!rating->space || ferry_space_census(rating->space)->stop == FERRY_STOP_MEMORY);
    if (goes_on)
        report->stop = remaining.stop;
    else if (space_lacked_memory || (rating->lacked_memory && rating->found.open))
        report->stop = FERRY_STOP_MEMORY;
    else
        report->stop = FERRY_STOP_DONE;
    /* Totals that were left unfinished by choice have reached a limit on nodes. */
    if (has_totals_to_find(rating))
        rating->census.stop = report->stop == FERRY_STOP_DONE ? FERRY_STOP_NODES : report->stop;
    return FERRY_OK;
}

/* ---- The handle ---- */

static bool open_parts(ferry_rating *rating, ferry_error *error)
{
    ferry_rating_options *options = &rating->options;
    const bool has_totals = (options->flags & FERRY_RATING_TOTALS) != 0;
    rating->turn_nodes = rating->turn_left = FIRST_TURN_NODES;
    if (!options->metrics) {
        rating->space_has_all_memory = true;
        return !has_totals || (open_space(rating, 8, error) &&
                               copy_census(rating, ferry_space_census(rating->space)));
    }
    rating->is_running[PART_SESSION] = true;
    if (options->metrics == METRIC_BIT(PAR) && !has_totals) return true;

    ferry_rating_options surveying = *options;
    surveying.memory = share(rating, has_totals ? 3 : 6);
    rating->survey = survey_open(&rating->ctx.model, &surveying, &rating->found, error);
    rating->is_running[PART_SURVEY] = true;
    if (!rating->survey || !has_totals) return rating->survey != NULL;
    rating->space_reads_graph = model_has_uneven_pace(&rating->ctx) &&
                                options->metrics == ALL_METRICS &&
                                !(options->space_flags & FERRY_SPACE_PAST_GOAL) &&
                                (!rating->ctx.model.canonical || space_has_symmetry(rating));
    return (rating->space_reads_graph || open_space(rating, 3, error)) &&
           (copy_census(rating, &rating->survey->graph.census) || !error_no_memory(error));
}

static bool open_rating(ferry_rating *rating, const ferry_model *model, ferry_error *error)
{
    model_context *ctx = &rating->ctx;
    ferry_rating_options *options = &rating->options;
    if (!model_context_open(ctx, model, &rating->memory, error) ||
        store_check_kind(ctx, options->store, error))
        return false;
    rating->start = state_new(ctx);
    if (!rating->start || !state_load(ctx, rating->start, options->start))
        return !model_report(ctx, error);
    model_context_close(ctx);
    options->start = rating->start;
    options->host = &rating->memory.host;
    options->metrics = (options->metrics ? options->metrics : ALL_METRICS) | METRIC_BIT(PAR);
    if (model_declares(ctx, FERRY_MODEL_GAME) || (options->space_flags & FERRY_SPACE_LIMIT_DEPTH))
        options->metrics = 0;
    findings_init(&rating->found, &rating->memory, options->metrics);
    return open_parts(rating, error);
}

ferry_rating *ferry_rating_create(const ferry_model *model, const ferry_rating_options *options,
                                  ferry_error *error)
{
    static const char name[] = "ferry_rating_options";
    ferry_rating_options own;
    if (!sized_read(&own, sizeof own, options, name, error) ||
        sized_check_flags(own.flags, FERRY_RATING_EXHAUST, name, error) ||
        sized_check_flags(own.metrics, 1U << (METRIC_COUNT - 1), name, error) ||
        sized_check_flags(own.space_flags, FERRY_SPACE_ANALYZE, name, error))
        return NULL;
    if (own.threads > FERRY_MAX_THREADS) {
        error_set(error, FERRY_BAD_INPUT, "there can be at most %d threads", FERRY_MAX_THREADS);
        return NULL;
    }
    ferry_rating *rating = heap_open_handle(own.host, own.memory, sizeof *rating, error);
    if (!rating) return NULL;
    rating->options = own;
    if (open_rating(rating, model, error)) return rating;
    ferry_rating_destroy(rating);
    return NULL;
}

void ferry_rating_destroy(ferry_rating *rating)
{
    if (!rating) return;
    ferry_space_destroy(rating->space);
    ferry_session_destroy(rating->session);
    survey_close(rating->survey);
    findings_free(&rating->found);
    LIST_FREE(&rating->memory, &rating->depths);
    state_free(&rating->ctx, rating->start);
    model_context_close(&rating->ctx);
    heap_close_handle(&rating->memory, sizeof *rating);
}

const ferry_rating_report *ferry_rating_status(const ferry_rating *rating)
{
    return &rating->found.report;
}

const ferry_measure *ferry_rating_measure(const ferry_rating *rating, ferry_metric metric)
{
    return (uint32_t)metric < METRIC_COUNT ? &rating->found.measures[metric] : NULL;
}

const void *ferry_rating_forced_state(const ferry_rating *rating, uint32_t index)
{
    const findings *found = &rating->found;
    if (index >= found->report.forced_count) return NULL;
    return found->forced_states.items + found->forced_offsets.items[index];
}

const ferry_census *ferry_rating_census(const ferry_rating *rating)
{
    return rating->options.flags & FERRY_RATING_TOTALS ? &rating->census : NULL;
}

static ferry_code read_node(const ferry_rating *rating, uint32_t id, ferry_node *node,
                            ferry_error *error)
{
    ferry_node own = {.size = sizeof own, .moves_left = -1};
    if (id != FERRY_NO_NODE && ferry_space_node(rating->space, id, &own, error))
        return FERRY_BAD_INPUT;
    if (own.state && rating->space_reads_graph)
        own.state = level_graph_state(&rating->survey->graph, own.state);
    return sized_write(node, &own, sizeof own, "ferry_node", error);
}

ferry_code ferry_rating_totals(const ferry_rating *rating, ferry_analysis *totals,
                               ferry_node *start, ferry_node *hardest, ferry_error *error)
{
    if (rating->census.stop != FERRY_STOP_DONE)
        return error_set(error, FERRY_BAD_INPUT, "the rating has not finished its totals");
    if (ferry_space_analysis(rating->space, totals, error) || read_node(rating, 0, start, error))
        return FERRY_BAD_INPUT;
    return read_node(rating, totals->hardest, hardest, error);
}
