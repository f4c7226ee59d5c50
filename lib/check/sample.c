#include "check/sample.h"

#include "check/identity.h"
#include "check/problems.h"
#include "check/purity.h"
#include "check/scripts.h"

enum { LONGEST_WALK = 1000, MOST_IDLE_STEPS = 10000, MOST_EDGES = INT32_MAX };

static const double BREADTH_FIRST_SHARE = 0.75; /* of the sample, before the walks */
static const double MEMORY_SHARE = 0.6; /* of the cap; the rest is for solving and for notes */

static bool add_record(ferry_check *check, uint32_t parent, ferry_move move, uint32_t depth)
{
    check_record *record = column_push(&check->records);
    if (record) *record = (check_record){.parent = parent, .move = move, .hint = NO_LINK};
    return record && graph_add_node(&check->graph, depth);
}

bool check_add_start(ferry_check *check)
{
    return state_load(&check->ctx, check->probe, check->options.start) &&
           store_add_root(&check->seen, check->probe, false) && add_record(check, 0, 0, 0);
}

/* Adds the moves in `first` to the graph. */
static bool link_moves(ferry_check *check, uint32_t id)
{
    const ferry_moves *out = &check->first.out;
    const uint32_t *ids = store_add_all(&check->seen, &check->first);
    if (!ids) return false;
    bool is_game = model_declares(&check->ctx, FERRY_MODEL_GAME);
    check_record *record = check_at(check, id);
    record->first_edge = (uint32_t)check->edges.count;
    for (size_t i = 0; i < out->count; i++) {
        const ferry_successor *move = &out->items[i];
        if (ids[i] == check->records.count &&
            !add_record(check, id, move->move, graph_at(&check->graph, id)->depth + 1))
            return false;
        check_edge *edge = column_push(&check->edges);
        if (!edge) return false;
        *edge = (check_edge){ids[i], move->move, is_game ? 0 : model_cost(&check->ctx, move)};
        record->edge_count++;
        if (!graph_add_link(&check->graph, id, ids[i], move)) return false;
    }
    return true;
}

static bool mark_rules(ferry_check *check, uint32_t id)
{
    model_context *ctx = &check->ctx;
    if (check->fired.count)
        ctx->model.mark_rules(&ctx->context, check_state(check, id), check->fired.items);
    return model_ok(ctx);
}

static bool examine(ferry_check *check, uint32_t id)
{
    check_record *record = check_at(check, id);
    record->examined = true;
    check->report.states++;
    if ((id == 0 && check->own_start && !check_try(check, id, check_start)) ||
        !check_try(check, id, check_expand) || !check_try(check, id, check_text) ||
        !check_try(check, id, check_rank))
        return false;
    check->graph.partial |= !record->expanded;
    return !record->expanded ||
           (check_try(check, id, link_moves) && check_try(check, id, check_moves) &&
            check_try(check, id, check_scripts) && check_try(check, id, check_symmetry) &&
            check_try(check, id, mark_rules));
}

/* Whether that share of any of the sample's limits is used up. */
static bool has_used(const ferry_check *check, double share)
{
    const ferry_check_options *limits = &check->options;
    const ferry_host *host = &check->memory.host;
    if (check->report.states == 0) return false;
    if ((double)check->edges.count >= share * MOST_EDGES) return true;
    if (limits->states && (double)check->report.states >= share * (double)limits->states)
        return true;
    if (limits->memory &&
        (double)check->memory.used >= share * MEMORY_SHARE * (double)limits->memory)
        return true;
    return limits->seconds > 0 &&
           check->seconds + host->clock(host->user) - check->step_start >= share * limits->seconds;
}

static void end_sample(ferry_check *check)
{
    check->graph.partial |= check->report.states < check->records.count;
    check->phase = PHASE_SOLVE;
    check->next = 0;
}

/* Examines the first state that is not yet, so that all before it are. */
static bool examine_next(ferry_check *check)
{
    uint32_t id = check->examined_in_order++;
    if (!check_at(check, id)->examined && !examine(check, id)) return false;
    int64_t depth = graph_at(&check->graph, id)->depth;
    if (check->phase == PHASE_BREADTH_FIRST &&
        (check->examined_in_order == check->records.count ||
         graph_at(&check->graph, check->examined_in_order)->depth > depth))
        check->report.depth = depth;
    return true;
}

bool check_breadth_first(ferry_check *check)
{
    if (check->examined_in_order == check->records.count)
        end_sample(check);
    else if (has_used(check, BREADTH_FIRST_SHARE))
        check->phase = PHASE_WALK;
    else
        return examine_next(check);
    return true;
}

/* Of two random moves, takes the one that `estimate` prefers. Only a sample that holds a goal can
 * refute an estimate, and a blind walk seldom meets one. */
static bool choose_step(ferry_check *check, uint32_t id)
{
    const check_record *record = check_at(check, id);
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < 2; i++) {
        uint32_t edge = record->first_edge + random_below(&check->random, record->edge_count);
        uint32_t to = check_edge_at(check, edge)->to;
        uint64_t estimate = (uint64_t)model_estimate(&check->ctx, check_state(check, to));
        if (estimate <= least) check->next = to;
        least = MIN(least, estimate);
    }
    return true;
}

bool check_walk(ferry_check *check)
{
    if (check->report.states == check->records.count || has_used(check, 1)) {
        end_sample(check);
        return true;
    }
    /* Walks miss the last few states of a space that is nearly exhausted. */
    if (check->idle_steps >= MOST_IDLE_STEPS) return examine_next(check);
    if (check->walk_length++ % LONGEST_WALK == 0)
        check->next =
            check->examined_in_order +
            random_below(&check->random, (uint32_t)check->records.count - check->examined_in_order);
    uint32_t id = check->next;
    const check_record *record = check_at(check, id);
    check->idle_steps++;
    if (!record->examined) {
        check->idle_steps = 0;
        check->report.walked++;
        if (!examine(check, id)) return false;
    }
    if (record->edge_count) return check_try(check, id, choose_step);
    check->walk_length = 0;
    return true;
}
