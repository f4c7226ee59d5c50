#include "search/game/playout.h"

#include "search/game/evaluation.h"
#include "search/random_move.h"

enum {
    /* With an `evaluate`, a playout stops only as the root player's turn comes round, so that
     * nothing is evaluated in mid-exchange. A guided one stops at the first such turn, since
     * `evaluate` is then better than more of its play; another first has to see this many moves. */
    ENOUGH_MOVES_SEEN = 512,
    MOST_PLIES_TO_A_GUESS = 128,
    /* Without one, a playout is called a draw at this length. If guided, it is epsilon-greedy:
     * one move in so many is drawn evenly, or every game would be the same. */
    MOST_PLIES = 1024,
    EPSILON_ODDS = 16
};

void playout_init(playout *run, model_context *ctx, random_stream stream)
{
    *run = (playout){.ctx = ctx, .stream = stream};
    for (size_t i = 0; i < COUNT_OF(run->lists); i++) moves_init(&run->lists[i], ctx);
}

void playout_free(playout *run)
{
    for (size_t i = 0; i < COUNT_OF(run->lists); i++) moves_free(&run->lists[i]);
}

void playout_start(playout *run, const void *root, ferry_turn turn)
{
    run->state = root;
    run->turn = turn;
    run->choices = run->lists;
    run->root_player = run->last_player = turn == FERRY_TURN_CHANCE ? FERRY_TURN_FIRST : turn;
    run->plies = 0;
    run->moves_seen = 0;
    run->is_over = false;
}

/* Evenly among those of the highest priority. */
static size_t draw_greedily(const moves *choices, random_stream *stream)
{
    const ferry_successor *items = choices->out.items;
    size_t drawn = 0;
    uint32_t ties = 1;
    for (size_t i = 1; i < choices->out.count; i++) {
        if (items[i].weight < items[drawn].weight) continue;
        ties = items[i].weight == items[drawn].weight ? ties + 1 : 1;
        if (random_below(stream, ties) == 0) drawn = i;
    }
    return drawn;
}

static size_t draw(playout *run, bool is_ranked)
{
    if (is_ranked) return draw_greedily(run->choices, &run->stream);
    if (run->turn == FERRY_TURN_CHANCE) return draw_by_likelihood(run->choices, &run->stream);
    return random_below(&run->stream, (uint32_t)run->choices->out.count);
}

static bool is_long_enough(const playout *run)
{
    if (!run->ctx->model.evaluate) return run->plies >= MOST_PLIES;
    if (run->plies >= MOST_PLIES_TO_A_GUESS) return true;
    if (run->fixed_plies) return run->plies >= run->fixed_plies && run->turn != FERRY_TURN_CHANCE;
    return (run->is_guided || run->moves_seen >= ENOUGH_MOVES_SEEN) &&
           run->turn == run->root_player && run->last_player != run->root_player;
}

bool playout_advance(playout *run)
{
    model_context *ctx = run->ctx;
    moves *choices = run->choices;
    bool is_players = run->turn != FERRY_TURN_CHANCE;
    bool is_ranked = run->is_guided && is_players &&
                     (ctx->model.evaluate || random_below(&run->stream, EPSILON_ODDS) > 0);
    if (!(is_ranked ? rank_moves(choices, run->state, run->turn) : moves_of(choices, run->state)))
        return false;
    if (choices->out.count == 0) {
        playout_end(run, 0);
        return true;
    }
    const void *next = moves_state(choices, draw(run, is_ranked));
    run->last_player = is_players ? run->turn : run->last_player;
    run->plies++;
    run->moves_seen += choices->out.count;
    playout_follow(run, next, model_turn(ctx, next));
    if (turn_is_end(run->turn))
        playout_end(run, model_payoff(ctx, run->state));
    else if (is_long_enough(run))
        playout_end(run, score_payoff(static_evaluation(ctx, run->state)));
    return model_ok(ctx);
}
