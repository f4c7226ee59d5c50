#include "check/scripts.h"

#include "check/problems.h"

/* `first` holds the legal moves. */
static bool check_proposals(ferry_check *check, uint32_t id)
{
    const ferry_decision *made = &check->scored.decision;
    const size_t legal = check->first.out.count;
    if (!LIST_RESIZE(&check->memory, &check->proposed, legal + 1)) return false;
    memset(check->proposed.items, 0, legal + 1);
    for (uint32_t i = 0; i < made->candidate_count; i++) {
        const ferry_move move = made->candidates[i].move;
        const size_t index = moves_find(&check->first, move);
        if (index == legal)
            return check_report(
                check, FERRY_PROBLEM_SCRIPT, id,
                "the script \"%s\" proposes the move with code %u, which is not legal",
                made->script, (unsigned)move);
        if (check->proposed.items[index]++)
            return check_report(check, FERRY_PROBLEM_SCRIPT, id,
                                "the script \"%s\" proposes %s twice", made->script,
                                check_move_words(check, id, move));
    }
    return true;
}

static uint64_t times_reported(const ferry_check *check)
{
    const uint32_t problem = check->problem_of_kind[FERRY_PROBLEM_SCRIPT];
    return problem ? check->problems.items[problem - 1].count : 0;
}

bool check_scripts(ferry_check *check, uint32_t id)
{
    model_context *ctx = &check->ctx;
    if (!ctx->model.scripts || !check->first.out.count) return true;
    const void *state = check_state(check, id);
    const ferry_turn mover = model_turn(ctx, state);
    if (mover != FERRY_TURN_FIRST && mover != FERRY_TURN_SECOND) return model_ok(ctx);
    if (!check->scored.ctx) scores_init(&check->scored, ctx);
    const uint64_t before = times_reported(check); /* a state counts once */
    for (character who = {ctx->model.scripts, 0}; who.script->name; who.script++)
        for (who.skill = 0; who.skill <= FERRY_SKILL_HARD && times_reported(check) == before;
             who.skill++)
            if (!scores_collect(&check->scored, &who, state, mover) || !check_proposals(check, id))
                return false;
    return true;
}
