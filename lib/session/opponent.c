#include "session/opponent.h"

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

bool opponent_open(opponent *foe, model_context *ctx, ferry_session_options *options,
                   ferry_error *error)
{
    static const lineup by_script = {{{&greedy_solver, .share = 1, .traits = RECRUIT_CHOOSER}}, 1};
    character own;
    character *who = &foe->fixed.who;
    if (character_choose(&own, &ctx->model, options->script, options->skill, error) ||
        character_choose(who, &ctx->model, options->opponent_script, options->opponent_skill,
                         error) ||
        settle_side(ctx, options, error))
        return false;
    options->script = script_name(&own);
    options->opponent_script = script_name(who);
    if (options->scripted == FERRY_SCRIPTED_NONE) return true;
    foe->fixed.side =
        options->scripted == FERRY_SCRIPTED_FIRST ? FERRY_TURN_FIRST : FERRY_TURN_SECOND;
    foe->options = (ferry_session_options){
        .script = options->opponent_script, .skill = who->skill, .seed = options->seed};
    scripted_side_attach(&foe->fixed, ctx);
    if (race_open(&foe->heat, ctx, &foe->options, &by_script)) return true;
    model_report(ctx, error);
    return false;
}

const char *opponent_faced(const opponent *foe, ferry_turn turn)
{
    if (!foe->heat.ctx || turn == foe->fixed.side || turn_is_end(turn)) return NULL;
    return foe->options.script ? foe->options.script : "evaluate";
}
