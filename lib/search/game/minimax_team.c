#include "search/game/minimax_team.h"

#include "model/thread_pool.h"

enum {
    NODES_BEFORE_THREADS = 512, /* most tests are over before a thread could wake */
    CLAIM_NODES = 64,           /* a thread confers with the others this often */
    FEWEST_SHARED_NODES = 8 * CLAIM_NODES,
    MOST_SHARED_NODES = 1 << 20
};

struct team_member {
    window_search search;
    bool has_started;       /* on this test */
    char apart[CACHE_LINE]; /* from the next thread's */
};

/* One stretch of work on every thread. */
typedef struct shift {
    window_team *team;
    step_budget *budget;
    _Atomic int64_t nodes_to_claim;
    _Atomic uint64_t helpers_nodes;
    atomic_bool halt;
} shift;

bool team_open(window_team *team, model_context *ctx, uint64_t table_bytes)
{
    team->ctx = ctx;
    /* A model that orders its moves and has no interpreter is taken to be quick. */
    bool is_quick = ctx->model.candidates && !ctx->model.open_scratch;
    tt_init(&team->table, ctx->memory, table_bytes, is_quick);
    team->members = heap_allocate(ctx->memory, thread_pool_size(ctx) * sizeof *team->members);
    if (thread_pool_size(ctx) == 1) return team->members != NULL;
    team->marks = heap_allocate(ctx->memory, sizeof *team->marks);
    return team->members && team->marks;
}

void team_close(window_team *team)
{
    model_context *ctx = team->ctx;
    if (!ctx) return;
    for (uint32_t i = 0; team->members && i < thread_pool_size(ctx); i++)
        window_free(&team->members[i].search);
    heap_free(ctx->memory, team->members, thread_pool_size(ctx) * sizeof *team->members);
    heap_free(ctx->memory, team->marks, sizeof *team->marks);
    tt_free(&team->table);
}

void team_pose(window_team *team, window_test test)
{
    for (uint32_t i = 0; i < thread_pool_size(team->ctx); i++) {
        window_abandon(&team->members[i].search);
        team->members[i].has_started = false;
    }
    team->test = test;
    team->spent = 0;
    team->is_done = false;
}

/* Works for at most `nodes`, which is 1 or more, and adds what it took to `spent`. */
static bool advance(window_team *team, team_member *own, model_context *ctx, uint64_t nodes,
                    uint64_t *spent)
{
    window_search *search = &own->search;
    uint64_t before = search->nodes;
    search->ctx = ctx;
    search->table = &team->table;
    if (!own->has_started && !window_start(search, &team->test)) return false;
    own->has_started = true;
    bool ok = window_run(search, before + nodes);
    *spent += search->nodes - before;
    return ok;
}

static bool has_answer(const team_member *member)
{
    return member->has_started && window_is_done(&member->search);
}

/* Worker 0 keeps the meter, so the others stop when it does. */
static bool work(void *task, uint32_t worker, model_context *ctx)
{
    shift *now = task;
    team_member *own = &now->team->members[worker];
    uint64_t unmetered = 0;
    uint64_t *spent = worker ? &unmetered : &now->budget->spent;
    bool ok = true;
    while (ok && !has_answer(own) && !now->halt) {
        int64_t wanted = worker ? CLAIM_NODES : (int64_t)budget_available(now->budget, CLAIM_NODES);
        int64_t left = atomic_fetch_sub(&now->nodes_to_claim, wanted);
        if (left <= 0 || wanted == 0) break;
        window_sync(&own->search, now->team->marks);
        ok = advance(now->team, own, ctx, (uint64_t)MIN(left, wanted), spent);
    }
    now->helpers_nodes += unmetered;
    now->halt = true;
    return ok;
}

/* Works on the test for a while, on every thread if that is worth it. */
static bool take_shift(window_team *team, step_budget *budget)
{
    bool is_long = team->marks && team->spent >= NODES_BEFORE_THREADS;
    size_t bulk = is_long ? budget_available_in_bulk(budget, MOST_SHARED_NODES) : 0;
    if (bulk < FEWEST_SHARED_NODES || !tt_share(&team->table))
        return advance(team, team->members, team->ctx,
                       budget_available(budget, NODES_BEFORE_THREADS), &budget->spent);
    shift now = {.team = team, .budget = budget, .nodes_to_claim = (int64_t)bulk};
    bool ok = thread_pool_run_optional(team->ctx, work, &now);
    tt_unshare(&team->table);
    budget->spent += now.helpers_nodes;
    return ok;
}

bool team_step(window_team *team, step_budget *budget)
{
    while (!team->is_done && budget_available(budget, 1)) {
        uint64_t before = budget->spent;
        if (!take_shift(team, budget)) return false;
        team->spent += budget->spent - before;
        for (uint32_t i = 0; i < thread_pool_size(team->ctx) && !team->is_done; i++) {
            team->is_done = has_answer(&team->members[i]);
            if (team->is_done) team->answer = window_answer(&team->members[i].search);
        }
    }
    return true;
}
