#include "session/pattern_policy.h"

#include "table/patterns.h"

enum {
    SHORT_SEARCH_NODES = 50000,
    MIN_SLICE_NODES = 256,
    BUILD_BYTES_PER_ENTRY = 8, /* with the table's own */
    MIN_BUILD_BYTES = 2 << 20
};
static const double LONGER_SEARCH_SECONDS = 0.3;
/* With less time than this, a process that has one question would build only to throw it away. */
static const double MIN_SECONDS_TO_BUILD = 2.0;

/* 0 if they would not fit, or the solver would not read them. */
static uint64_t memory_share(const model_context *ctx, const char *solver_name)
{
    const ferry_abstractions *all = ctx->model.abstractions;
    if (!all || !all->items) return 0;
    if (solver_name && (text_alike(solver_name, "bfs") || text_alike(solver_name, "retrograde")))
        return 0;
    uint64_t entries = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        const ferry_abstraction *item = &all->items[i];
        entries += item->entry_count || !item->model ? item->entry_count : item->model->rank_count;
    }
    const uint64_t limit = MIN(ctx->memory->cap / 2, ctx->memory->cap - ctx->memory->used);
    if (entries + MIN_BUILD_BYTES > limit) return 0;
    return MIN(limit, entries * BUILD_BYTES_PER_ENTRY + MIN_BUILD_BYTES);
}

bool pattern_policy_open(pattern_policy *policy, model_context *ctx,
                         const ferry_session_options *options)
{
    const uint64_t share = options->build_patterns ? memory_share(ctx, options->solver) : 0;
    if (!share) return true;
    ctx->memory->cap -= share;
    *policy = (pattern_policy){
        .ctx = ctx,
        .options = {sizeof policy->options, options->threads, &ctx->memory->host, share},
        .stage = PATTERNS_SHORT_SEARCH};
    text_begin(&policy->folder, ctx->memory);
    if (options->cache_folder) ferry_text_add(&policy->folder, options->cache_folder);
    return !policy->folder.failed;
}

void pattern_policy_close(pattern_policy *policy)
{
    ferry_patterns_destroy(policy->tables);
    text_free(&policy->folder);
    text_free(&policy->warning);
}

void pattern_policy_restart(pattern_policy *policy)
{
    if (policy->stage == PATTERNS_OFF) return;
    policy->stage = PATTERNS_SHORT_SEARCH;
    policy->nodes = 0;
    policy->seconds = 0;
}

static bool must_repeat(const pattern_policy *policy)
{
    return !policy->whole.size || policy->whole.nodes;
}

static bool has_cache(const pattern_policy *policy)
{
    return policy->folder.characters.count > 0;
}

static bool is_finished(const pattern_policy *policy)
{
    return policy->tables && policy->tables->progress.stop == FERRY_STOP_DONE;
}

static bool search_is_over(const pattern_policy *policy)
{
    const bool is_short = policy->stage == PATTERNS_SHORT_SEARCH;
    if (is_short && policy->nodes >= SHORT_SEARCH_NODES) return true;
    if (must_repeat(policy)) return !is_short;
    if (policy->whole.seconds > 0 && policy->seconds >= policy->whole.seconds / 2) return true;
    return !is_short && policy->seconds >= LONGER_SEARCH_SECONDS;
}

/* In slices that grow, so that the clock is read between them and threads still get long ones. */
static bool search_a_slice(pattern_policy *policy, session_query *query, step_budget *budget)
{
    uint64_t nodes = policy->nodes / 4 + MIN_SLICE_NODES;
    if (policy->stage == PATTERNS_SHORT_SEARCH)
        nodes = MIN(nodes, SHORT_SEARCH_NODES - policy->nodes);
    const ferry_host *host = budget->host;
    const double start = host->clock(host->user);
    const uint64_t before = budget->spent;
    const uint64_t outer = budget_pause_after(budget, nodes);
    const bool ok = query_step(query, budget);
    budget_resume(budget, outer);
    policy->nodes += budget->spent - before;
    policy->seconds += host->clock(host->user) - start;
    return ok;
}

/* Tables that do not fit are done without. */
static bool give_up(pattern_policy *policy, const ferry_error *cause)
{
    ferry_patterns_destroy(policy->tables);
    policy->tables = NULL;
    policy->stage = PATTERNS_OFF;
    return cause->code == FERRY_NO_MEMORY ||
           MODEL_FAIL(policy->ctx, cause->code, "%s", cause->message);
}

static bool read_cache(pattern_policy *policy)
{
    const double seconds = policy->whole.seconds;
    const bool build_pays =
        policy->hard_answers++ > 0 || seconds == 0 || seconds >= MIN_SECONDS_TO_BUILD;
    policy->stage = build_pays ? PATTERNS_LONGER_SEARCH : PATTERNS_POSTPONED;
    if (policy->tables || (!build_pays && (must_repeat(policy) || !has_cache(policy)))) return true;
    ferry_error failure;
    policy->tables = ferry_patterns_create(&policy->ctx->model, &policy->options, &failure);
    if (!policy->tables) return give_up(policy, &failure);
    if (has_cache(policy)) patterns_read_cache(policy->tables, text_string(&policy->folder));
    return true;
}

static void write_cache(pattern_policy *policy)
{
    ferry_error failure;
    text_begin(&policy->warning, policy->ctx->memory);
    if (!patterns_write_cache(policy->tables, text_string(&policy->folder), &failure)) return;
    ferry_text_add(&policy->warning, "the pattern databases are not cached: ");
    ferry_text_add(&policy->warning, failure.message);
}

/* An answer's limit on nodes is for its search alone, or a cold cache would change it. Any smaller
 * limit is a frame's, and holds for the build too. */
static bool build(pattern_policy *policy, step_budget *budget)
{
    const uint64_t nodes_left = budget->limits.nodes - budget->spent;
    const bool is_whole = policy->whole.nodes && policy->whole.nodes - policy->nodes <= nodes_left;
    ferry_budget rest = budget->limits;
    rest.size = sizeof rest;
    rest.nodes = is_whole ? 0 : nodes_left;
    if (rest.seconds > 0)
        rest.seconds = MAX(budget->deadline - budget->host->clock(budget->host->user), DBL_MIN);

    const ferry_patterns_progress before = policy->tables->progress;
    const ferry_patterns_progress *after = &policy->tables->progress;
    ferry_error failure = {.code = FERRY_NO_MEMORY};
    const ferry_code code = ferry_patterns_step(policy->tables, &rest, &failure);
    if (after->finished > before.finished && has_cache(policy)) write_cache(policy);
    if (!is_whole) budget->limits.nodes -= MIN(after->nodes - before.nodes, nodes_left);
    budget->checkpoint = budget->spent;
    budget_watch_clock(budget);
    if (code || after->stop == FERRY_STOP_MEMORY) return give_up(policy, &failure);
    if (after->stop != FERRY_STOP_DONE) budget->stop = after->stop;
    return true;
}

bool pattern_policy_step(pattern_policy *policy, session_query *query, step_budget *budget)
{
    bool ok = true;
    while (ok && policy->stage != PATTERNS_OFF && policy->stage != PATTERNS_POSTPONED &&
           !is_finished(policy) && !query_is_done(query) && budget_available(budget, 1)) {
        if (policy->stage == PATTERNS_BUILDING)
            ok = build(policy, budget);
        else if (!search_is_over(policy))
            ok = search_a_slice(policy, query, budget);
        else if (policy->stage == PATTERNS_SHORT_SEARCH)
            ok = read_cache(policy);
        else
            policy->stage = PATTERNS_BUILDING;
    }
    return ok;
}

const ferry_patterns *pattern_policy_take(pattern_policy *policy)
{
    if (policy->stage == PATTERNS_OFF || !is_finished(policy)) return NULL;
    policy->stage = PATTERNS_OFF;
    return policy->tables;
}
