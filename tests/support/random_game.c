#include "support/random_game.h"

enum { MOST_BYTES = 20, MIRRORED_CODES = 1000 };

static const double PAYOFFS[] = {1, -1, 0, 1, -1, 0.1, -0.1, 2.5, -2.5, 7, -7};
enum { PLAIN_PAYOFFS = 5 };

/* ---- The reference: minimax to a horizon that recedes until nothing changes ---- */

int game_compare(game_result left, game_result right)
{
    if (left.payoff != right.payoff) return left.payoff > right.payoff ? 1 : -1;
    int later = (int)left.plies - (int)right.plies;
    return left.payoff > 0 ? -later : later;
}

static game_result seen_by(const game_node *node, game_result result)
{
    if (node->turn == FERRY_TURN_SECOND) result.payoff = -result.payoff;
    return result;
}

static game_result through(const random_game *game, const game_node *node, uint32_t next)
{
    game_result result = game_node_at(game, next)->truth;
    result.plies += result.payoff != 0;
    return seen_by(node, result);
}

static bool look_one_ply_further(random_game *game)
{
    const random_game before = *game;
    bool changed = false;
    for (game_node *node = game->nodes; node < game->nodes + game->node_count; node++) {
        if (!node->move_count) continue;
        game_result best = through(&before, node, node->to[0]);
        for (uint32_t i = 1; i < node->move_count; i++) {
            game_result other = through(&before, node, node->to[i]);
            if (game_compare(other, best) > 0) best = other;
        }
        changed |= game_compare(seen_by(node, best), node->truth) != 0;
        node->truth = seen_by(node, best);
    }
    return changed;
}

game_result game_truth(const random_game *game, uint32_t place)
{
    return seen_by(game_node_at(game, place), game_node_at(game, place)->truth);
}

game_result game_truth_of_move(const random_game *game, uint32_t place, ferry_move move)
{
    return through(game, game_node_at(game, place), game_play(game, place, move));
}

/* ---- The model ---- */

static ferry_move code_of(uint32_t place, uint32_t index)
{
    return place % 2 * MIRRORED_CODES + index;
}

uint32_t game_play(const random_game *game, uint32_t place, ferry_move move)
{
    const game_node *node = game_node_at(game, place);
    uint32_t index = move - code_of(place, 0);
    assert_true(index < node->move_count);
    return node->to[place % 2 ? node->move_count - 1 - index : index] ^ place % 2;
}

/* A number below `bound` that is the same for a place and its mirror image. */
static uint32_t seeded_choice(const random_game *game, uint32_t place, uint32_t topic,
                              uint32_t bound)
{
    uint64_t seed = game->seed * 7919 + (uint64_t)place / 2 * 131 + topic;
    random_below(&seed, 1);
    return random_below(&seed, bound);
}

static void start(ferry_context *context, void *state)
{
    (void)context;
    *(unsigned char *)state = 0;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    return game_node_at(context->data, game_place(state))->turn;
}

static double payoff(ferry_context *context, const void *state)
{
    assert_int_equal(status(context, state), FERRY_END_OVER);
    return game_node_at(context->data, game_place(state))->truth.payoff;
}

static void emit(const random_game *game, uint32_t place, ferry_move move, int64_t weight,
                 ferry_moves *out)
{
    unsigned char next[MOST_BYTES] = {(unsigned char)game_play(game, place, move)};
    ferry_emit(out, move, weight, next, game->model.state_size);
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    uint32_t place = game_place(state);
    assert_int_not_equal(status(context, state), FERRY_END_OVER);
    for (uint32_t i = 0; i < game_node_at(context->data, place)->move_count; i++)
        emit(context->data, place, code_of(place, i), 1, out);
}

/* Keeps one best move, and about half of the others. */
static void candidates(ferry_context *context, const void *state, ferry_moves *out)
{
    const random_game *game = context->data;
    uint32_t place = game_place(state);
    bool has_best = false;
    for (uint32_t i = 0; i < game_node_at(game, place)->move_count; i++) {
        ferry_move move = code_of(place, i);
        bool best = !game_compare(game_truth_of_move(game, place, move), game_truth(game, place));
        if ((best && !has_best) || seeded_choice(game, place, 10 + i, 2))
            emit(game, place, move, (int64_t)seeded_choice(game, place, 20 + i, 4) - 2, out);
        has_best |= best;
    }
}

/* Leaves the bound alone, or gives the true payoff with no plies, exact ones or looser ones. */
static void loosen(game_result truth, uint32_t how, bool later, double *value, uint32_t *plies)
{
    if (how > 2) return;
    *value = truth.payoff;
    if (how == 1) *plies = truth.plies;
    if (how == 2) *plies = later ? truth.plies + 3 : (truth.plies + 1) / 2;
}

static void bounds(ferry_context *context, const void *state, ferry_bounds *out)
{
    uint32_t place = game_place(state);
    game_result truth = game_truth(context->data, place);
    assert_int_not_equal(status(context, state), FERRY_END_OVER);
    loosen(truth, seeded_choice(context->data, place, 1, 6), truth.payoff > 0, &out->worst_payoff,
           &out->worst_plies);
    loosen(truth, seeded_choice(context->data, place, 2, 6), truth.payoff < 0, &out->best_payoff,
           &out->best_plies);
}

/* Noise, often past any payoff, which must never pass for a proof. */
static double evaluate(ferry_context *context, const void *state)
{
    return seeded_choice(context->data, game_place(state), 3, 41) / 2.0 - 10;
}

static void canonical(ferry_context *context, void *state)
{
    (void)context;
    *(unsigned char *)state &= 0xFE;
}

/* ---- Making games ---- */

static void make_model(random_game *game, uint64_t *seed)
{
    static const uint32_t sizes[] = {1, 4, 8, MOST_BYTES};
    ferry_model *model = &game->model;
    *model = (ferry_model){.size = sizeof *model,
                           .flags = FERRY_MODEL_GAME,
                           .data = game,
                           .start = start,
                           .status = status,
                           .expand = expand,
                           .payoff = payoff};
    model->state_size = sizes[random_below(seed, COUNT_OF(sizes))];
    if (random_below(seed, 2)) model->flags |= FERRY_MODEL_ACYCLIC;
    if (random_below(seed, 2)) model->bounds = bounds;
    if (random_below(seed, 2)) model->candidates = candidates;
    if (random_below(seed, 2)) model->evaluate = evaluate;
    if (random_below(seed, 2)) model->canonical = canonical;
}

static void make_node(random_game *game, uint32_t index, uint32_t payoff_count, uint64_t *seed)
{
    game_node *node = &game->nodes[index];
    uint32_t ahead = game->node_count - 1 - index;
    if (ahead == 0 || (index > 0 && random_below(seed, ahead < 6 ? 2 : 8) == 0)) {
        node->turn = FERRY_END_OVER;
        node->truth.payoff = PAYOFFS[random_below(seed, payoff_count)];
        return;
    }
    node->turn = random_below(seed, 2) ? FERRY_TURN_FIRST : FERRY_TURN_SECOND;
    bool stuck = index > 0 && random_below(seed, 25) == 0;
    node->move_count = stuck ? 0 : 1 + random_below(seed, GAME_MOST_MOVES);
    for (uint32_t i = 0; i < node->move_count; i++) {
        bool anywhere = !(game->model.flags & FERRY_MODEL_ACYCLIC) && random_below(seed, 3) == 0;
        uint32_t to = anywhere ? random_below(seed, game->node_count)
                               : index + 1 + random_below(seed, ahead < 9 ? ahead : 9);
        node->to[i] = to * 2 + random_below(seed, 2);
    }
}

static void make_game(random_game *game, uint64_t seed)
{
    *game = (random_game){.seed = seed};
    seed *= UINT64_C(0x9E3779B97F4A7C15);
    make_model(game, &seed);
    game->node_count = 2 + random_below(&seed, GAME_MOST_NODES - 1);
    bool scored = random_below(&seed, 2);
    if (random_below(&seed, 3)) game->model.payoff_limit = scored ? 7 : 1;
    for (uint32_t i = 0; i < game->node_count; i++)
        make_node(game, i, scored ? COUNT_OF(PAYOFFS) : PLAIN_PAYOFFS, &seed);
    while (look_one_ply_further(game)) continue;
}

static random_game current; /* outlives a failed test, for the teardown */

void for_random_games(uint64_t count, void (*check)(const random_game *game))
{
    for (uint64_t seed = 1; seed <= count; seed++) {
        make_game(&current, seed);
        check(&current);
    }
    current.seed = 0;
}

int report_game_seed(void **unused)
{
    (void)unused;
    if (current.seed) print_error("on the game of seed %llu\n", (unsigned long long)current.seed);
    current.seed = 0;
    return 0;
}
