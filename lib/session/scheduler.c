#include "session/scheduler.h"

#include "model/audit.h"
#include "search/game/fallback_move.h"
#include "session/assumptions.h"

/* Turns grow with the work done, so that threads and caches get long ones in a long search. */
enum { FIRST_ROUND_NODES = 1024, ROUND_GROWTH_DIVISOR = 4 };
/* A session may audit so many states at once, and one more for every so many nodes. */
enum { AUDIT_CREDIT = 1024, NODES_PER_AUDIT = 256, MIN_AUDIT_STATES = 32 };

bool result_from_rules(search_result *found, ferry_position *position)
{
    model_context *ctx = position->ctx;
    const expanded_state *now = &position->now;
    bool is_game = model_declares(ctx, FERRY_MODEL_GAME);
    result_clear(found);
    found->solver = "rules";
    if (turn_is_end(now->turn)) {
        found->result = outcome_of_end(now->turn, now->payoff);
    } else if (now->successors.out.count == 0) {
        found->result = outcome_of_deadlock(is_game);
    } else if (is_game) {
        return now->turn == FERRY_TURN_CHANCE || fallback_move(position, found);
    } else if (ctx->model.why_dead) {
        found->reason = ctx->model.why_dead(&ctx->context, now->state);
        if (found->reason) {
            found->result = outcome_of_deadlock(false);
            found->assumes = FERRY_DECLARED_WHY_DEAD;
        }
    }
    found->whole_plan = found->result.optimal;
    return model_ok(ctx);
}

bool result_answers(const search_result *found, answer_terms terms)
{
    if (verdict_is_hopeless(found->result.verdict)) return true;
    if (found->result.verdict == FERRY_UNKNOWN) return false;
    const bool is_good_enough = found->result.optimal || (terms.ask & FERRY_ASK_VERDICT_ONLY) ||
                                (terms.within && found->result.cost <= terms.within);
    return is_good_enough && (found->whole_plan || !(terms.ask & FERRY_ASK_PLAN));
}

void scheduler_set_portfolio(scheduler *sched, const portfolio *solvers)
{
    sched->count = solvers->count;
    sched->is_policy = false;
    for (size_t i = 0; i < solvers->count; i++) {
        sched->slots[i].entry = solvers->entries[i];
        sched->is_policy |= (solvers->entries[i].traits & ENTRY_POLICY) != 0;
    }
}

bool scheduler_open(scheduler *sched, model_context *ctx, const ferry_session_options *options,
                    const portfolio *solvers)
{
    *sched =
        (scheduler){.ctx = ctx, .options = options, .audit_credit = AUDIT_CREDIT, .over = true};
    scheduler_set_portfolio(sched, solvers);
    return position_open(&sched->root, ctx, false);
}

static void close_solver(scheduler *sched, scheduler_slot *slot)
{
    if (!slot->instance) return;
    slot->entry.type->close(slot->instance);
    heap_free(sched->ctx->memory, slot->instance, slot->entry.type->size);
    slot->instance = NULL;
    slot->begun = false;
}

void scheduler_close_solvers(scheduler *sched)
{
    for (size_t i = 0; i < sched->count; i++) {
        scheduler_slot *slot = &sched->slots[i];
        close_solver(sched, slot);
        result_free(&slot->found, sched->ctx->memory);
        *slot = (scheduler_slot){.entry = slot->entry, .found = slot->found};
    }
    sched->over = true;
}

void scheduler_close(scheduler *sched)
{
    if (!sched->ctx) return;
    scheduler_close_solvers(sched);
    result_free(&sched->kept, sched->ctx->memory);
    position_close(&sched->root);
}

static bool all_are_out(const scheduler *sched)
{
    for (size_t i = 0; i < sched->count; i++)
        if (!sched->slots[i].out) return false;
    return true;
}

static bool can_search(const scheduler *sched)
{
    for (size_t i = 0; i < sched->count; i++)
        if (!sched->slots[i].out && !(sched->slots[i].entry.traits & ENTRY_PARTIAL)) return true;
    return false;
}

bool scheduler_ask(scheduler *sched, const void *state, answer_terms terms, bool many)
{
    sched->out_of_memory = false;
    for (size_t i = 0; i < sched->count; i++) {
        scheduler_slot *slot = &sched->slots[i];
        result_clear(&slot->found);
        slot->begun = false;
        slot->has_given_way = false;
        slot->question_nodes = 0;
        slot->in_reserve = (slot->entry.traits & ENTRY_RESERVE) || slot->entry.joins_after;
        slot->out = slot->retired || slot->in_reserve ||
                    (!many && (slot->entry.traits & ENTRY_MULTI_QUERY));
    }
    sched->terms = terms;
    sched->carried = NULL;
    sched->least_cost = 0;
    sched->last_solver = NULL;
    sched->turn = 0;
    sched->turn_left = sched->nodes = 0;
    if (!position_set(&sched->root, state) || !result_from_rules(&sched->kept, &sched->root))
        return false;
    bool answered = result_answers(&sched->kept, terms);
    sched->out_of_memory = !answered && !can_search(sched);
    sched->over = answered || all_are_out(sched);
    return true;
}

/* The fallback move looks at the replies to a move, which the first round of a search has yet to
 * do. */
static bool is_too_shallow(const scheduler_slot *slot)
{
    const search_result *found = &slot->found;
    return found->result.verdict == FERRY_UNKNOWN && found->depth == 1 && !found->playouts &&
           !(slot->instance && slot->instance->finished);
}

const search_result *scheduler_best(const scheduler *sched)
{
    const search_result *best = &sched->kept;
    for (const scheduler_slot *slot = sched->slots; slot != sched->slots + sched->count; slot++)
        if (!is_too_shallow(slot) && result_is_better(&slot->found, best)) best = &slot->found;
    return best;
}

bool scheduler_guess(const scheduler *sched, ferry_move *move)
{
    for (const scheduler_slot *slot = sched->slots; slot != sched->slots + sched->count; slot++) {
        if (!slot->begun || !slot->instance->has_guess) continue;
        *move = slot->instance->guess;
        return true;
    }
    return false;
}

static bool begin_solver(scheduler *sched, scheduler_slot *slot)
{
    if (!slot->instance) slot->instance = heap_allocate(sched->ctx->memory, slot->entry.type->size);
    if (!slot->instance) return false;
    *slot->instance = (solver){sched->ctx, sched->options, sched->root.now.state, sched->terms.ask,
                               .found = &slot->found};
    result_clear(&slot->found);
    slot->begun = true;
    return slot->entry.type->begin(slot->instance);
}

static void drop_solver(scheduler *sched, scheduler_slot *slot)
{
    close_solver(sched, slot);
    slot->out = true;
    slot->retired = (slot->entry.traits & ENTRY_PERSISTENT) != 0;
}

static void activate_reserves(scheduler *sched)
{
    for (scheduler_slot *slot = sched->slots; slot != sched->slots + sched->count; slot++)
        if (slot->in_reserve) slot->out = slot->in_reserve = false;
}

/* Saves what a solver has found, before it starts again. */
static void keep_result(scheduler *sched, scheduler_slot *slot)
{
    if (result_plan_length(&slot->found) && !is_too_shallow(slot) &&
        result_is_better(&slot->found, &sched->kept))
        result_swap(&slot->found, &sched->kept);
    result_clear(&slot->found);
}

/* A search for any plan, if it holds memory that a proof could use; or NULL. */
static scheduler_slot *first_to_give_way(scheduler *sched)
{
    scheduler_slot *chosen = NULL;
    bool has_rival = false;
    for (scheduler_slot *slot = sched->slots; slot != sched->slots + sched->count; slot++) {
        if (!(slot->entry.traits & ENTRY_SATISFICING))
            has_rival |= !slot->out && !(slot->entry.traits & ENTRY_PARTIAL);
        else if (slot->instance)
            chosen = slot;
    }
    return has_rival ? chosen : NULL;
}

/* The first in the portfolio that holds memory gives way. If that is another, the one that failed
 * starts again. */
static void make_room(scheduler *sched, scheduler_slot *failed)
{
    model_recover(sched->ctx);
    keep_result(sched, failed);
    scheduler_slot *first = first_to_give_way(sched);
    if (first) {
        keep_result(sched, first);
        drop_solver(sched, first);
        first->in_reserve = first->has_given_way = true;
    } else {
        first = sched->slots;
        while (first != failed && !first->instance) first++;
        drop_solver(sched, first);
        if (!first->retired) activate_reserves(sched);
    }
    close_solver(sched, failed);
    sched->out_of_memory = true;
}

static const search_result *incumbent_of(const scheduler *sched)
{
    const search_result *best = scheduler_best(sched);
    return sched->carried && result_is_better(sched->carried, best) ? sched->carried : best;
}

static uint64_t share_of(const scheduler *sched, const scheduler_slot *slot)
{
    if (slot->out) return 0;
    const search_result *plan =
        slot->entry.traits & ENTRY_SATISFICING ? incumbent_of(sched) : &slot->found;
    return portfolio_share(&slot->entry, slot->question_nodes, &plan->result, sched->least_cost);
}

static uint64_t turn_length(const scheduler *sched, const scheduler_slot *slot)
{
    if (slot->entry.traits & ENTRY_PARTIAL) return UINT64_MAX;
    uint64_t shares = 0;
    for (size_t i = 0; i < sched->count; i++) shares += share_of(sched, &sched->slots[i]);
    uint64_t round = MAX(sched->nodes / ROUND_GROWTH_DIVISOR, (uint64_t)FIRST_ROUND_NODES);
    return round * share_of(sched, slot) / MAX(shares, 1) + 1;
}

static bool take_turn(scheduler *sched, scheduler_slot *slot, step_budget *budget)
{
    uint64_t before = budget->spent;
    const bool is_new_turn = sched->turn_left == 0 || !slot->begun;
    if (!sched->turn_left) sched->turn_left = turn_length(sched, slot);
    uint64_t outer = budget_pause_after(budget, sched->turn_left);
    bool ok = slot->begun || begin_solver(sched, slot);
    if (ok && !slot->instance->finished) {
        if (is_new_turn) slot->instance->incumbent = incumbent_of(sched);
        ok = slot->entry.type->step(slot->instance, budget);
    }
    budget_resume(budget, outer);
    sched->last_solver = slot->found.solver = slot->entry.type->name;
    slot->found.assumes = assumptions_of_solver(slot->entry.type, sched->ctx);
    if (ok) sched->least_cost = MAX(sched->least_cost, slot->instance->least_cost);
    uint64_t spent = budget->spent - before;
    slot->nodes += spent;
    slot->question_nodes += spent;
    sched->nodes += spent;
    sched->turn_left -= MIN(sched->turn_left, spent);
    return ok;
}

static void review_turn(scheduler *sched, scheduler_slot *slot)
{
    assert(sched->count > 0);
    if (slot->instance && slot->instance->finished) slot->out = slot->has_finished = true;
    if (!slot->out && sched->turn_left > 0) return;
    /* Only between turns, since a step may end anywhere within one. */
    sched->over = result_answers(&slot->found, sched->terms);
    sched->out_of_memory &= !sched->over;
    if (slot->entry.max_nodes && !slot->has_finished && slot->nodes > slot->entry.max_nodes)
        drop_solver(sched, slot);
    for (scheduler_slot *late = sched->slots; late != sched->slots + sched->count; late++)
        if (late->in_reserve && !late->has_given_way && late->entry.joins_after &&
            sched->nodes >= late->entry.joins_after)
            late->out = late->in_reserve = false;
    sched->over |= all_are_out(sched);
    if (slot->out || !slot->instance || !slot->instance->is_urgent)
        sched->turn = (sched->turn + 1) % sched->count;
    sched->turn_left = 0;
}

/* Spot-checks the model before a result of this turn is believed. */
static bool audit(scheduler *sched, const scheduler_slot *slot, step_budget *budget)
{
    const search_result *found = &slot->found;
    const outcome *claim = &found->result;
    const bool is_proof = slot->instance->finished && outcome_is_final(claim) &&
                          !(slot->entry.traits & ENTRY_PARTIAL);
    const uint64_t credit =
        MIN(sched->audit_credit + sched->nodes / NODES_PER_AUDIT, (uint64_t)AUDIT_CREDIT);
    /* A wrong "dead" does the most harm, and unmerged states outnumber those searched. */
    const bool is_dead = claim->verdict == FERRY_DEAD;
    const uint64_t wanted = MIN_AUDIT_STATES + (is_dead ? sched->nodes * 8 : sched->nodes / 8);
    const uint64_t allowed = is_proof ? MIN(wanted, MIN(credit, budget->limits.nodes)) : 0;

    size_t on_plan = 0;
    if (claim->verdict == FERRY_SOLVABLE && sched->ctx->model.estimate) {
        on_plan = (size_t)MIN((uint64_t)result_plan_length(found), allowed);
        if (!model_audit_plan(&sched->root, result_plan(found), on_plan, claim->cost,
                              claim->moves_left))
            return false;
    }
    if (!is_proof) return true;
    const uint64_t around =
        is_dead || found->assumes & FERRY_DECLARED_CANONICAL ? allowed - on_plan : 0;
    uint64_t unused = around;
    if (!model_audit_around(&sched->root, &unused, budget)) return false;
    sched->audit_credit = credit - on_plan - (around - unused);
    return true;
}

bool scheduler_step(scheduler *sched, step_budget *budget)
{
    while (!sched->over && budget_available(budget, 1)) {
        scheduler_slot *slot = &sched->slots[sched->turn];
        if (!slot->out && !(take_turn(sched, slot, budget) && audit(sched, slot, budget))) {
            if (!model_lacks_memory(sched->ctx)) return false;
            make_room(sched, slot);
        }
        review_turn(sched, slot);
    }
    return true;
}
