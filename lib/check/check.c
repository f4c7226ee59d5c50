/* The public handle of a check, and the order of its phases. */
#include "base/sized.h"
#include "check/claims.h"
#include "check/cycles.h"
#include "check/hints.h"
#include "check/problems.h"
#include "check/sample.h"

static const double DEFAULT_SECONDS = 4;

static void list_unfired_rules(ferry_check *check)
{
    if (!check->unfired.items) return;
    const char **next = check->unfired.items;
    for (size_t i = 0; i < check->fired.count; i++)
        if (!check->fired.items[i]) *next++ = check->ctx.model.rule_names[i];
    *next = NULL;
    check->report.unfired_rules = check->unfired.items;
    check->report.unfired_count = (size_t)(next - check->unfired.items);
}

static bool open_rule_marks(ferry_check *check)
{
    const ferry_model *model = &check->ctx.model;
    if (!model->rule_names || !model->mark_rules) return true;
    for (const char *const *name = model->rule_names; *name; name++)
        if (!LIST_PUSH(&check->memory, &check->fired, 0)) return false;
    if (!LIST_RESERVE(&check->memory, &check->unfired, check->fired.count + 1)) return false;
    list_unfired_rules(check);
    return true;
}

static bool open_parts(ferry_check *check)
{
    model_context *ctx = &check->ctx;
    heap *memory = &check->memory;
    graph_init(&check->graph, ctx);
    column_init(&check->records, memory, sizeof(check_record));
    column_init(&check->edges, memory, sizeof(check_edge));
    moves_init(&check->first, ctx);
    moves_init(&check->second, ctx);
    moves_init(&check->third, ctx);
    text_begin(&check->messages, memory);
    check->probe = state_new(ctx);
    check->other_state = state_new(ctx);
    return check->probe && check->other_state && open_rule_marks(check) &&
           store_init(&check->seen, ctx, FERRY_STORE_HASHED) &&
           index_init(&check->keys[KEY_TEXT], memory) &&
           index_init(&check->keys[KEY_RANK], memory) && check_add_start(check);
}

ferry_check *ferry_check_create(const ferry_model *model, const ferry_check_options *options,
                                ferry_error *error)
{
    ferry_check_options own;
    if (!sized_read(&own, sizeof own, options, "ferry_check_options", error)) return NULL;
    if (!(own.seconds >= 0)) {
        error_set(error, FERRY_BAD_INPUT, "a check's seconds cannot be negative");
        return NULL;
    }
    if (!own.states && own.seconds == 0) own.seconds = DEFAULT_SECONDS;
    ferry_check *check = heap_open_handle(own.host, own.memory, sizeof *check, error);
    if (!check) return NULL;
    check->options = own;
    check->own_start = !own.start;
    check->random.counter = own.seed;
    check->report = (ferry_check_progress){.size = sizeof check->report, .depth = -1};
    if (model_context_open(&check->ctx, model, &check->memory, error)) {
        if (open_parts(check)) return check;
        model_report(&check->ctx, error);
    }
    ferry_check_destroy(check);
    return NULL;
}

void ferry_check_destroy(ferry_check *check)
{
    if (!check) return;
    heap *memory = &check->memory;
    store_free(&check->seen);
    graph_free(&check->graph);
    column_clear(&check->records);
    column_clear(&check->edges);
    for (size_t i = 0; i < KEY_COUNT; i++) index_free(&check->keys[i]);
    for (size_t i = 0; i < COUNT_OF(check->marks); i++) LIST_FREE(memory, &check->marks[i]);
    for (size_t i = 0; i < COUNT_OF(check->words); i++) text_free(&check->words[i]);
    LIST_FREE(memory, &check->followed);
    components_free(&check->cycles);
    LIST_FREE(memory, &check->problems);
    LIST_FREE(memory, &check->path);
    scores_free(&check->scored);
    LIST_FREE(&check->memory, &check->proposed);
    LIST_FREE(memory, &check->fired);
    LIST_FREE(memory, &check->unfired);
    moves_free(&check->first);
    moves_free(&check->second);
    moves_free(&check->third);
    position_close(&check->position);
    text_free(&check->text);
    text_free(&check->messages);
    text_free(&check->path_text);
    state_free(&check->ctx, check->probe);
    state_free(&check->ctx, check->other_state);
    model_context_close(&check->ctx);
    heap_close_handle(memory, sizeof *check);
}

/* Tests the next state that was expanded, or moves on to the next phase. */
static bool test_next(ferry_check *check, check_test *test)
{
    if (!test || check->next == check->records.count) {
        check->phase++;
        check->next = 0;
        return true;
    }
    uint32_t id = check->next++;
    return !check_at(check, id)->expanded || check_try(check, id, test);
}

static bool solve(ferry_check *check, step_budget *budget)
{
    if (check_can_solve(check) && !graph_solve_step(&check->graph, budget)) {
        if (model_lacks_memory(&check->ctx)) return false;
        check->halted = true;
        return check_report(check, FERRY_PROBLEM_FAILURE, check->graph.current, "%s",
                            check->ctx.context.error.message);
    }
    if (!check_can_solve(check) || graph_is_solved(&check->graph)) check->phase++;
    return true;
}

static bool advance(ferry_check *check, step_budget *budget)
{
    switch (check->phase) {
    case PHASE_BREADTH_FIRST: return check_breadth_first(check);
    case PHASE_WALK: return check_walk(check);
    case PHASE_SOLVE: return solve(check, budget);
    case PHASE_CLAIMS: return test_next(check, check->graph.has_chance ? NULL : check_claims);
    case PHASE_HINTS: return test_next(check, check->options.hinter ? check_hints : NULL);
    case PHASE_ACYCLIC: return check_acyclic(check);
    default: return check_hint_cycles(check);
    }
}

ferry_code ferry_check_step(ferry_check *check, const ferry_budget *budget, ferry_error *error)
{
    ferry_check_progress *report = &check->report;
    if (report->stop == FERRY_STOP_MEMORY) return FERRY_OK;
    step_budget remaining;
    if (!budget_start(&remaining, budget, &check->memory, error)) return FERRY_BAD_INPUT;
    remaining.uneven_pace = model_has_uneven_pace(&check->ctx);
    const ferry_host *host = &check->memory.host;
    check->step_start = host->clock(host->user);
    bool fits = true;
    /* Solving spends the budget by itself. */
    while (fits && check->phase != PHASE_DONE && budget_available(&remaining, 1)) {
        remaining.spent += check->phase != PHASE_SOLVE;
        fits = advance(check, &remaining);
        if (check->halted) check->phase = PHASE_DONE;
    }
    check->ctx.context.error.code = FERRY_OK;
    check->seconds += host->clock(host->user) - check->step_start;
    report->stop = check->phase == PHASE_DONE ? FERRY_STOP_DONE : remaining.stop;
    if (!fits) report->stop = FERRY_STOP_MEMORY;
    report->complete = report->stop == FERRY_STOP_DONE && !check->graph.partial && !check->halted;
    report->problem_count = (uint32_t)check->problems.count;
    report->nodes += remaining.spent;
    report->peak_memory = check->memory.peak;
    list_unfired_rules(check);
    return FERRY_OK;
}

const ferry_check_progress *ferry_check_status(const ferry_check *check)
{
    return &check->report;
}
