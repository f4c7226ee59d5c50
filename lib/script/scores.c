#include "script/scores.h"

#include <math.h>

/* ---- What a script calls ---- */

static void fail(ferry_scores *out, const char *mistake)
{
    (void)MODEL_FAIL(out->ctx, FERRY_BAD_MODEL, "the script \"%s\" %s",
                     out->script ? out->script->name : "evaluate", mistake);
}

static bool has_candidate(ferry_scores *out)
{
    if (!out->candidates.count) fail(out, "scores a move before it proposes one");
    return out->candidates.count > 0;
}

void ferry_propose(ferry_scores *out, ferry_move move)
{
    heap *memory = out->ctx->memory;
    if (out->candidates.count == FERRY_MAX_MOVES)
        fail(out, "proposes more moves than a state can have");
    else if (!LIST_PUSH(memory, &out->matches, 0) ||
             !LIST_PUSH(memory, &out->candidates, (ferry_candidate){.move = move}))
        context_lack_memory(&out->ctx->context);
}

void ferry_term(ferry_scores *out, const char *name, double value)
{
    if (!has_candidate(out)) return;
    ferry_candidate *latest = &LIST_LAST(&out->candidates);
    latest->score += value;
    if (!name || !isfinite(latest->score))
        fail(out, "gives a term that has no name, or is not a finite number");
    else if (LIST_PUSH(out->ctx->memory, &out->terms, ((ferry_score_term){name, value + 0.0})))
        latest->term_count++;
    else
        context_lack_memory(&out->ctx->context);
}

static const ferry_weight *weight_at(ferry_scores *out, uint32_t index)
{
    if (index < out->weight_count) return &out->ctx->model.weights[index];
    fail(out, "uses a weight that is not in the model's table");
    return NULL;
}

void ferry_weigh(ferry_scores *out, uint32_t weight, double amount)
{
    const ferry_weight *row = weight_at(out, weight);
    if (row) ferry_term(out, row->name, row->value * amount);
}

void ferry_match_rule(ferry_scores *out, uint32_t rule)
{
    if (rule >= out->rule_count) {
        fail(out, "matches a rule that is not in its table");
        return;
    }
    if (!has_candidate(out) || LIST_LAST(&out->matches) >> rule & 1) return;
    LIST_LAST(&out->matches) |= UINT64_C(1) << rule;
    const ferry_rule *row = &out->script->rules[rule];
    const ferry_weight *reward =
        row->effect == FERRY_RULE_REWARD ? weight_at(out, row->weight) : NULL;
    if (reward) ferry_term(out, row->name, reward->value);
}

void ferry_difficulty(ferry_scores *out, double offset, double noise)
{
    if (!isfinite(offset) || !isfinite(noise) || noise < 0)
        fail(out, "gives an offset or a noise that is not finite, or a noise below zero");
    out->decision.offset = offset;
    out->decision.noise = noise;
}

void ferry_by_lot(ferry_scores *out)
{
    out->decision.by_lot = 1;
}

void ferry_note(ferry_scores *out, const char *note)
{
    out->decision.note = note;
}

/* ---- From proposals to a field of candidates ---- */

static void score_by_result(ferry_scores *out, const void *next, int sign)
{
    model_context *ctx = out->ctx;
    const ferry_turn turn = model_turn(ctx, next);
    if (turn == FERRY_END_OVER)
        ferry_term(out, "payoff", sign * model_payoff(ctx, next));
    else if (ctx->model.evaluate)
        ferry_term(out, "evaluate", sign * ctx->model.evaluate(&ctx->context, next));
}

static void propose_every_move(ferry_scores *out, const void *state, ferry_turn mover)
{
    if (!moves_of(&out->legal, state)) return;
    for (size_t i = 0; i < out->legal.out.count && model_ok(out->ctx); i++) {
        ferry_propose(out, out->legal.out.items[i].move);
        score_by_result(out, moves_state(&out->legal, i), turn_sign(mover));
    }
}

static void apply_rule(ferry_scores *out, size_t index)
{
    const ferry_rule *rule = &out->script->rules[index];
    if (rule->effect == FERRY_RULE_REWARD) return;
    ferry_candidate *all = out->candidates.items;
    const uint64_t keeps = rule->effect == FERRY_RULE_FORCE;
    bool leaves_some = false;
    for (size_t i = 0; i < out->candidates.count && !leaves_some; i++)
        leaves_some = !all[i].ruled_out && (out->matches.items[i] >> index & 1) == keeps;
    if (!leaves_some) return;
    for (size_t i = 0; i < out->candidates.count; i++) {
        if (all[i].ruled_out) continue;
        if ((out->matches.items[i] >> index & 1) != keeps)
            all[i].ruled_out = rule->name;
        else if (keeps && !all[i].forced)
            all[i].forced = rule->name;
    }
}

/* The lists have stopped moving, so the decision may point into them. */
static void settle(ferry_scores *out)
{
    ferry_decision *decision = &out->decision;
    if (decision->by_lot) decision->offset = decision->noise = 0;
    size_t first_term = 0;
    for (size_t i = 0; i < out->candidates.count; i++) {
        ferry_candidate *each = &out->candidates.items[i];
        if (each->term_count) each->terms = &out->terms.items[first_term];
        first_term += each->term_count;
        each->score += decision->offset;
    }
    for (size_t i = 0; i < out->rule_count; i++) apply_rule(out, i);
    decision->candidates = out->candidates.items;
    decision->candidate_count = (uint32_t)out->candidates.count;
}

bool scores_collect(ferry_scores *out, const character *who, const void *state, ferry_turn mover)
{
    const ferry_script *script = out->script = who->script;
    out->candidates.count = out->matches.count = out->terms.count = out->rule_count = 0;
    out->decision =
        (ferry_decision){sizeof out->decision, .script = script ? script->name : "evaluate"};
    while (script && script->rules && script->rules[out->rule_count].name) out->rule_count++;
    if (script && (!script->score || out->rule_count > FERRY_MAX_RULES))
        fail(out, "has no `score`, or more than 64 rules");
    else if (script)
        script->score(&out->ctx->context, state, who->skill, out);
    if (model_ok(out->ctx) && !out->candidates.count) {
        out->decision = (ferry_decision){sizeof out->decision, .script = out->decision.script,
                                         .note = out->decision.note};
        propose_every_move(out, state, mover);
    }
    if (model_ok(out->ctx)) settle(out);
    return model_ok(out->ctx);
}

bool scores_refuse_move(ferry_scores *out, ferry_move move)
{
    return MODEL_FAIL(out->ctx, FERRY_BAD_MODEL,
                      "the script \"%s\" proposes the move with code %u, which is not legal",
                      out->decision.script, (unsigned)move);
}

void scores_init(ferry_scores *out, model_context *ctx)
{
    *out = (ferry_scores){.ctx = ctx};
    moves_init(&out->legal, ctx);
    const ferry_weight *weights = ctx->model.weights;
    while (weights && weights[out->weight_count].name) out->weight_count++;
}

void scores_free(ferry_scores *out)
{
    if (!out->ctx) return;
    heap *memory = out->ctx->memory;
    LIST_FREE(memory, &out->candidates);
    LIST_FREE(memory, &out->matches);
    LIST_FREE(memory, &out->terms);
    LIST_FREE(memory, &out->work);
    moves_free(&out->legal);
}
