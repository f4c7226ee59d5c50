#include "session/opponent.h"

#include "model/thread_pool.h"
#include "script/greedy.h"

static const char *script_name(const character *who)
{
    return who->script ? who->script->name : NULL;
}

static ferry_code settle_side(const model_context *ctx, ferry_session_options *options,
                              ferry_error *error)
{
    if (options->scripted == FERRY_SCRIPTED_DEFAULT)
        options->scripted = model_declares(ctx, FERRY_MODEL_SCRIPTED_SECOND) && !options->table
                                ? FERRY_SCRIPTED_SECOND
                                : FERRY_SCRIPTED_NONE;
    if (options->scripted == FERRY_SCRIPTED_NONE) return FERRY_OK;
    if (options->scripted != FERRY_SCRIPTED_FIRST && options->scripted != FERRY_SCRIPTED_SECOND)
        return error_set(error, FERRY_BAD_INPUT, "no side has the code %d", (int)options->scripted);
    if (!model_declares(ctx, FERRY_MODEL_GAME) || !greedy_fits(ctx))
        return error_set(error, FERRY_BAD_INPUT,
                         "a scripted side needs a game with a script or an `evaluate`");
    if (options->table)
        return error_set(error, FERRY_BAD_INPUT,
                         "a table holds best play, so it cannot be used against a script");
    return FERRY_OK;
}

bool opponent_open(scripted_opponent *opponent, model_context *ctx, ferry_session_options *options,
                   ferry_error *error)
{
    static const portfolio by_script = {{{&greedy_solver, .share = 1, .traits = ENTRY_POLICY}}, 1};
    character own;
    character who;
    if (character_choose(&own, &ctx->model, options->script, options->skill, error) ||
        character_choose(&who, &ctx->model, options->opponent_script, options->opponent_skill,
                         error) ||
        settle_side(ctx, options, error))
        return false;
    options->script = script_name(&own);
    options->opponent_script = script_name(&who);
    if (options->scripted == FERRY_SCRIPTED_NONE) return true;
    const ferry_turn side =
        options->scripted == FERRY_SCRIPTED_FIRST ? FERRY_TURN_FIRST : FERRY_TURN_SECOND;
    opponent->fixed = (scripted_side){&ctx->model, ctx->memory, who, side};
    opponent->options = (ferry_session_options){
        .script = options->opponent_script, .skill = who.skill, .seed = options->seed};
    const ferry_model against = scripted_side_model(&opponent->fixed);
    if (!model_context_open(&opponent->as_chance, &against, ctx->memory, error)) return false;
    if (scheduler_open(&opponent->sched, ctx, &opponent->options, &by_script)) return true;
    model_report(ctx, error);
    return false;
}

void opponent_close(scripted_opponent *opponent)
{
    scheduler_close(&opponent->sched);
    thread_pool_close(&opponent->as_chance);
    model_context_close(&opponent->as_chance);
}
