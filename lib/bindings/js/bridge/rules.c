/* A model whose callbacks are JavaScript's. A state is its length, and then its JSON. */
#include "bridge.h"

IMPORT(rules, start) void js_start(ferry_context *context, void *state);
IMPORT(rules, status) ferry_turn js_status(ferry_context *context, const void *state);
IMPORT(rules, expand) void js_expand(ferry_context *context, const void *state, ferry_moves *out);
IMPORT(rules, formatState)
void js_format_state(ferry_context *context, const void *state, ferry_text *out);
IMPORT(rules, parseState)
void js_parse_state(ferry_context *context, const char *text, void *state);
IMPORT(rules, formatMove)
void js_format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out);
IMPORT(rules, canonical) void js_canonical(ferry_context *context, void *state);
IMPORT(rules, estimate) int64_t js_estimate(ferry_context *context, const void *state);
IMPORT(rules, payoff) double js_payoff(ferry_context *context, const void *state);
IMPORT(rules, evaluate) double js_evaluate(ferry_context *context, const void *state);
IMPORT(rules, candidates)
void js_candidates(ferry_context *context, const void *state, ferry_moves *out);
IMPORT(rules, goal) void js_goal(ferry_context *context, void *state);
IMPORT(rules, atoms)
size_t js_atoms(ferry_context *context, const void *state, ferry_atom *out, size_t room);

EXPORT(modelSize) size_t bridge_model_size(void)
{
    return sizeof(ferry_model);
}

/* The address of the model that a callback runs for. */
EXPORT(modelOf) const void *bridge_model_of(const ferry_context *context)
{
    return context->data;
}

static uint32_t flag_if(bool condition, uint32_t flag)
{
    return condition ? flag : 0;
}

EXPORT(defineRules)
void bridge_define_rules(ferry_model *model, bool has_canonical, bool has_candidates, bool acyclic)
{
    *model =
        (ferry_model){sizeof *model,
                      .flags = FERRY_MODEL_VARIABLE_SIZE | flag_if(acyclic, FERRY_MODEL_ACYCLIC),
                      .state_size = FERRY_MAX_STATE_SIZE,
                      .data = model,
                      .start = js_start,
                      .status = js_status,
                      .expand = js_expand,
                      .format_state = js_format_state,
                      .parse_state = js_parse_state,
                      .format_move = js_format_move,
                      .canonical = has_canonical ? js_canonical : NULL,
                      .candidates = has_candidates ? js_candidates : NULL};
}

/* One of these two follows defineRules. */

EXPORT(definePuzzle)
void bridge_define_puzzle(ferry_model *model, bool has_estimate, bool has_goal, bool admissible,
                          bool unit_cost, bool reversible)
{
    model->flags |= flag_if(admissible, FERRY_MODEL_ADMISSIBLE) |
                    flag_if(unit_cost, FERRY_MODEL_UNIT_COST) |
                    flag_if(reversible, FERRY_MODEL_REVERSIBLE);
    model->atoms = js_atoms;
    if (has_estimate) model->estimate = js_estimate;
    if (has_goal) model->goal = js_goal;
}

EXPORT(defineGame) void bridge_define_game(ferry_model *model, bool has_evaluate, bool chance)
{
    model->flags |= FERRY_MODEL_GAME | flag_if(chance, FERRY_MODEL_CHANCE);
    model->payoff = js_payoff;
    if (has_evaluate) model->evaluate = js_evaluate;
}
