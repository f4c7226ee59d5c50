#include "session/scheduler.h"

#include "search/game/fallback_move.h"

/* Turns grow with the work done, so that threads and caches get long ones in a long search. */
enum { FIRST_ROUND_NODES = 1024, ROUND_GROWTH_DIVISOR = 4 };
/* The gap between a plan and the bound, in moves, that a search for the proof may hope to close. */
enum { MOST_MOVES_NEAR_PROOF = 32 };

bool judge_by_rules(search_result *found, ferry_position *position)
{
    model_context *ctx = position->ctx;
    const standing *now = &position->now;
    bool is_game = model_declares(ctx, FERRY_MODEL_GAME);
    result_clear(found);
    found->solver = "rules";
    if (turn_is_end(now->turn)) {
        found->result = outcome_of_end(now->turn, now->payoff);
    } else if (now->successors.out.count == 0) {
        found->result = outcome_of_deadlock(is_game);
    } else if (is_game) {
        ferry_move move = 0;
        return now->turn == FERRY_TURN_CHANCE ||
               (instinct_move(position, &move) && LIST_PUSH(ctx->memory, &found->plan, move));
    } else if (ctx->model.why_dead) {
        found->reason = ctx->model.why_dead(&ctx->context, now->state);
        if (found->reason) found->result = outcome_of_deadlock(false);
    }
    found->whole_plan = found->result.optimal;
    return model_ok(ctx);
}

bool result_answers(const search_result *found, uint32_t ask)
{
    if (verdict_is_hopeless(found->result.verdict)) return true;
    if (found->result.verdict == FERRY_UNKNOWN) return false;
    return (found->result.optimal || (ask & FERRY_ASK_VERDICT_ONLY)) &&
           (found->whole_plan || !(ask & FERRY_ASK_PLAN));
}

void race_field(race *heat, const lineup *team)
{
    heat->count = team->count;
    for (size_t i = 0; i < team->count; i++) heat->entrants[i].role = team->members[i];
}

bool race_open(race *heat, model_context *ctx, const ferry_session_options *options,
               const lineup *team)
{
    *heat = (race){.ctx = ctx, .options = options, .over = true};
    race_field(heat, team);
    return position_open(&heat->root, ctx, false);
}

static void close_runner(race *heat, entrant *member)
{
    if (!member->runner) return;
    member->role.type->close(member->runner);
    heap_free(heat->ctx->memory, member->runner, member->role.type->size);
    member->runner = NULL;
    member->begun = false;
}

void race_dismiss(race *heat)
{
    for (size_t i = 0; i < heat->count; i++) {
        entrant *member = &heat->entrants[i];
        close_runner(heat, member);
        result_free(&member->found, heat->ctx->memory);
        *member = (entrant){.role = member->role, .found = member->found};
    }
    heat->over = true;
}

void race_close(race *heat)
{
    if (!heat->ctx) return;
    race_dismiss(heat);
    result_free(&heat->by_rules, heat->ctx->memory);
    position_close(&heat->root);
}

static bool all_are_out(const race *heat)
{
    for (size_t i = 0; i < heat->count; i++)
        if (!heat->entrants[i].out) return false;
    return true;
}

static bool can_search(const race *heat)
{
    for (size_t i = 0; i < heat->count; i++)
        if (!heat->entrants[i].out && !(heat->entrants[i].role.traits & RECRUIT_PARTIAL))
            return true;
    return false;
}

bool race_ask(race *heat, const void *state, uint32_t ask, bool many)
{
    heat->starved = false;
    for (size_t i = 0; i < heat->count; i++) {
        entrant *member = &heat->entrants[i];
        result_clear(&member->found);
        member->begun = false;
        member->in_reserve = (member->role.traits & RECRUIT_RESERVE) != 0;
        member->out = member->retired || member->in_reserve ||
                      (!many && (member->role.traits & RECRUIT_FOR_MANY));
    }
    heat->ask = ask;
    heat->least_cost = 0;
    heat->last_solver = NULL;
    heat->turn = 0;
    heat->turn_left = heat->nodes = 0;
    if (!position_set(&heat->root, state) || !judge_by_rules(&heat->by_rules, &heat->root))
        return false;
    bool answered = result_answers(&heat->by_rules, ask);
    heat->starved = !answered && !can_search(heat);
    heat->over = answered || all_are_out(heat);
    return true;
}

/* Instinct looks at the replies to a move, which the first round of a search has yet to do. */
static bool is_half_baked(const entrant *member)
{
    const search_result *found = &member->found;
    return found->result.verdict == FERRY_UNKNOWN && found->depth == 1 && !found->playouts &&
           !(member->runner && member->runner->finished);
}

const search_result *race_best(const race *heat)
{
    const search_result *best = &heat->by_rules;
    for (const entrant *member = heat->entrants; member != heat->entrants + heat->count; member++)
        if (!is_half_baked(member) && result_is_better(&member->found, best)) best = &member->found;
    return best;
}

bool race_only_chooses(const race *heat)
{
    for (size_t i = 0; i < heat->count; i++)
        if (heat->entrants[i].role.traits & RECRUIT_CHOOSER) return true;
    return false;
}

static bool begin_runner(race *heat, entrant *member)
{
    if (!member->runner) member->runner = heap_allocate(heat->ctx->memory, member->role.type->size);
    if (!member->runner) return false;
    *member->runner = (solver){heat->ctx, heat->options, heat->root.now.state, heat->ask,
                               .found = &member->found};
    result_clear(&member->found);
    member->begun = true;
    return member->role.type->begin(member->runner);
}

static void withdraw(race *heat, entrant *member)
{
    close_runner(heat, member);
    member->out = true;
    member->retired = (member->role.traits & RECRUIT_LASTING) != 0;
}

static void call_up_reserves(race *heat)
{
    for (entrant *member = heat->entrants; member != heat->entrants + heat->count; member++)
        if (member->in_reserve) member->out = member->in_reserve = false;
}

/* The first in the line-up that holds memory gives way. If that is another, this one starts again.
 */
static void make_room(race *heat, entrant *needy)
{
    heat->ctx->context.error.code = FERRY_OK;
    if (!result_plan_length(&needy->found)) result_clear(&needy->found);
    entrant *first = heat->entrants;
    while (first != needy && !first->runner) first++;
    withdraw(heat, first);
    close_runner(heat, needy);
    if (!first->retired) call_up_reserves(heat);
    heat->starved = true;
}

static bool proof_is_far(const race *heat, const outcome *plan)
{
    double unproven = (double)(plan->cost - heat->least_cost);
    return unproven * (double)plan->moves_left > (double)plan->cost * MOST_MOVES_NEAR_PROOF;
}

static uint64_t share_of(const race *heat, const entrant *member)
{
    const recruit *role = &member->role;
    const outcome *known = &member->found.result;
    if (member->out) return 0;
    if (known->verdict != FERRY_SOLVABLE || !role->share_with_plan) return role->share;
    bool stays = (role->traits & RECRUIT_IMPROVING) && proof_is_far(heat, known);
    return stays ? role->share : role->share_with_plan;
}

static uint64_t turn_length(const race *heat, const entrant *member)
{
    if (member->role.traits & RECRUIT_PARTIAL) return UINT64_MAX;
    uint64_t shares = 0;
    for (size_t i = 0; i < heat->count; i++) shares += share_of(heat, &heat->entrants[i]);
    uint64_t round = MAX(heat->nodes / ROUND_GROWTH_DIVISOR, (uint64_t)FIRST_ROUND_NODES);
    return round * share_of(heat, member) / MAX(shares, 1) + 1;
}

static bool take_turn(race *heat, entrant *member, step_budget *budget)
{
    uint64_t before = budget->spent;
    if (!heat->turn_left) heat->turn_left = turn_length(heat, member);
    uint64_t outer = budget_pause_after(budget, heat->turn_left);
    bool ok = (member->begun || begin_runner(heat, member)) &&
              (member->runner->finished || member->role.type->step(member->runner, budget));
    budget_resume(budget, outer);
    heat->last_solver = member->found.solver = member->role.type->name;
    if (ok) heat->least_cost = MAX(heat->least_cost, member->runner->least_cost);
    uint64_t spent = budget->spent - before;
    member->nodes += spent;
    heat->nodes += spent;
    heat->turn_left -= MIN(heat->turn_left, spent);
    return ok;
}

static void review_turn(race *heat, entrant *member)
{
    if (member->runner && member->runner->finished) {
        member->out = member->has_finished = true;
        heat->over = result_answers(&member->found, heat->ask);
        heat->starved &= !heat->over;
    }
    if (!member->out && heat->turn_left > 0) return;
    if (member->role.most_nodes && !member->has_finished && member->nodes > member->role.most_nodes)
        withdraw(heat, member);
    heat->over |= all_are_out(heat);
    heat->turn = (heat->turn + 1) % heat->count;
    heat->turn_left = 0;
}

bool race_step(race *heat, step_budget *budget)
{
    while (!heat->over && budget_available(budget, 1)) {
        entrant *member = &heat->entrants[heat->turn];
        if (!member->out && !take_turn(heat, member, budget)) {
            if (!model_lacks_memory(heat->ctx)) return false;
            make_room(heat, member);
        }
        review_turn(heat, member);
    }
    return true;
}
