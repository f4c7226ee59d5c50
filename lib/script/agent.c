/* The public handle: a script's decisions, with no session and no search. */
#include "base/sized.h"
#include "script/choice.h"

struct ferry_agent {
    heap memory;
    model_context ctx;
    ferry_agent_options options;
    character who;
    ferry_scores scored;
};

ferry_agent *ferry_agent_create(const ferry_model *model, const ferry_agent_options *options,
                                ferry_error *error)
{
    ferry_agent_options own;
    if (!sized_read(&own, sizeof own, options, "ferry_agent_options", error)) return NULL;
    ferry_agent *agent = heap_open_handle(own.host, 0, sizeof *agent, error);
    if (!agent) return NULL;
    agent->options = own;
    if (model_context_open(&agent->ctx, model, &agent->memory, error) &&
        !character_choose(&agent->who, &agent->ctx.model, own.script, own.skill, error)) {
        scores_init(&agent->scored, &agent->ctx);
        return agent;
    }
    ferry_agent_destroy(agent);
    return NULL;
}

void ferry_agent_destroy(ferry_agent *agent)
{
    if (!agent) return;
    scores_free(&agent->scored);
    model_context_close(&agent->ctx);
    heap_close_handle(&agent->memory, sizeof *agent);
}

static bool decide(ferry_agent *agent, const void *state)
{
    ferry_scores *scored = &agent->scored;
    if (!state) return MODEL_FAIL(&agent->ctx, FERRY_BAD_INPUT, "the state is NULL");
    const ferry_turn mover = model_turn(&agent->ctx, state);
    const bool is_players = mover == FERRY_TURN_FIRST || mover == FERRY_TURN_SECOND;
    if (is_players && !scores_collect(scored, &agent->who, state, mover)) return false;
    if (!is_players || !scored->candidates.count)
        return MODEL_FAIL(&agent->ctx, FERRY_BAD_INPUT, "no player has a move to make here");
    if (agent->options.odds && !choice_work_out_odds(scored)) return false;
    choice_draw(scored, state, agent->options.seed);
    return true;
}

const ferry_decision *ferry_agent_decide(ferry_agent *agent, const void *state, ferry_error *error)
{
    if (decide(agent, state)) return &agent->scored.decision;
    model_report(&agent->ctx, error);
    return NULL;
}
