#include "search/puzzle/declarations.h"

#include "search/puzzle/search_tree.h"

bool read_goal(moves *out)
{
    model_context *ctx = out->ctx;
    void *goal = state_new(ctx);
    if (!goal) return false;
    ctx->model.goal(&ctx->context, goal);
    bool ok = model_ok(ctx) && state_load(ctx, goal, goal);
    if (ok && model_turn(ctx, goal) != FERRY_END_SOLVED)
        ok = MODEL_FAIL(ctx, FERRY_BAD_MODEL, "`goal` is not solved: %s",
                        model_quote_state(ctx, goal).text);
    ok = ok && moves_hold(out, goal, true);
    state_free(ctx, goal);
    return ok;
}

static bool leads_to(const moves *successors, const void *state)
{
    for (size_t i = 0; i < successors->out.count; i++)
        if (states_equal(successors->ctx, moves_state(successors, i), state)) return true;
    return false;
}

bool check_candidates(model_context *ctx, const void *state)
{
    moves legal;
    moves chosen;
    moves_init(&legal, ctx);
    moves_init(&chosen, ctx);
    bool ok = moves_of(&legal, state) && moves_add_by(&chosen, ctx->model.candidates, state);
    for (size_t i = 0; ok && i < chosen.out.count; i++)
        ok = leads_to(&legal, moves_state(&chosen, i)) ||
             MODEL_FAIL(ctx, FERRY_BAD_MODEL,
                        "`candidates` has a move that is not legal, from %s to %s",
                        model_quote_state(ctx, state).text,
                        model_quote_state(ctx, moves_state(&chosen, i)).text);
    moves_free(&legal);
    moves_free(&chosen);
    return ok;
}

bool refuse_reversible(model_context *ctx, const void *from, const void *to)
{
    return MODEL_FAIL(
        ctx, FERRY_BAD_MODEL,
        "`reversible` is false: no move of the same cost undoes the one from %s to %s",
        model_quote_state(ctx, from).text, model_quote_state(ctx, to).text);
}

bool check_reversible(model_context *ctx, const void *state)
{
    moves forth;
    moves back;
    moves_init(&forth, ctx);
    moves_init(&back, ctx);
    bool ok = moves_of(&forth, state) && moves_make_canonical(&forth);
    for (size_t i = 0; ok && i < forth.out.count; i++) {
        const void *next = moves_state(&forth, i);
        if (turn_is_end(model_turn(ctx, next))) continue;
        ok = moves_of(&back, next);
        size_t undo = ok ? cheapest_move_to(&back, state) : 0;
        if (ok && (undo == back.out.count ||
                   model_cost(ctx, &back.out.items[undo]) > model_cost(ctx, &forth.out.items[i])))
            ok = refuse_reversible(ctx, state, next);
    }
    moves_free(&forth);
    moves_free(&back);
    return ok && model_ok(ctx);
}
