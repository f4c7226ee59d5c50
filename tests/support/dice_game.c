#include "support/dice_game.h"

#include <math.h>

enum { NOWHERE = DICE_MOST_NODES }; /* where play has ended, or goes on for ever */

/* ---- The reference ---- */

/* A node's value, as a sum of other nodes' and a constant. */
typedef struct equation {
    double odds[NOWHERE + 1];
    double gain;
} equation;

static equation equation_of(const dice_node *node, uint32_t move)
{
    equation own = {0};
    if (node->move_count == 0) {
        own.odds[NOWHERE] = 1;
        own.gain = node->truth;
    } else if (node->turn != FERRY_TURN_CHANCE) {
        own.odds[node->to[move]] = 1;
    } else {
        for (uint32_t i = 0; i < node->move_count; i++)
            own.odds[node->to[i]] += node->likelihood[i];
    }
    return own;
}

/* Takes a node out of its own equation, and scales the odds to add up to 1. */
static void isolate(equation *own, uint32_t id)
{
    double total = 0;
    own->odds[id] = 0;
    for (uint32_t i = 0; i <= NOWHERE; i++) total += own->odds[i];
    if (total == 0) total = own->odds[NOWHERE] = 1;
    for (uint32_t i = 0; i <= NOWHERE; i++) own->odds[i] /= total;
    own->gain /= total;
}

/* With every choice fixed, the values follow by elimination. */
static void play_out(const dice_game *game, const uint32_t *moves, double *values)
{
    equation all[DICE_MOST_NODES];
    for (uint32_t i = 0; i < game->node_count; i++) all[i] = equation_of(&game->nodes[i], moves[i]);
    for (uint32_t id = 0; id < game->node_count; id++) {
        isolate(&all[id], id);
        for (equation *other = all; other != all + game->node_count; other++) {
            double share = other->odds[id];
            if (share == 0) continue;
            other->odds[id] = 0;
            for (uint32_t i = 0; i <= NOWHERE; i++) other->odds[i] += share * all[id].odds[i];
            other->gain += share * all[id].gain;
        }
    }
    for (uint32_t i = 0; i < game->node_count; i++) values[i] = all[i].gain;
}

/* Counts through a side's strategies, and gives false on coming back to the first. */
static bool next_strategy(const dice_game *game, ferry_turn side, uint32_t *moves)
{
    for (uint32_t i = 0; i < game->node_count; i++) {
        if (game->nodes[i].turn != side) continue;
        if (++moves[i] < game->nodes[i].move_count) return true;
        moves[i] = 0;
    }
    return false;
}

void dice_game_hold_to(const dice_game *game, ferry_turn side, const uint32_t *moves,
                       double *values)
{
    bool is_first = side == FERRY_TURN_FIRST;
    uint32_t both[DICE_MOST_NODES] = {0};
    for (uint32_t i = 0; i < game->node_count; i++) {
        if (game->nodes[i].turn == side) both[i] = moves[i];
        values[i] = is_first ? INFINITY : -INFINITY;
    }
    do {
        double given[DICE_MOST_NODES];
        play_out(game, both, given);
        for (uint32_t i = 0; i < game->node_count; i++)
            if ((given[i] < values[i]) == is_first) values[i] = given[i];
    } while (next_strategy(game, is_first ? FERRY_TURN_SECOND : FERRY_TURN_FIRST, both));
}

static void find_truth(dice_game *game)
{
    uint32_t moves[DICE_MOST_NODES] = {0};
    double best[DICE_MOST_NODES];
    dice_game_hold_to(game, FERRY_TURN_FIRST, moves, best);
    while (next_strategy(game, FERRY_TURN_FIRST, moves)) {
        double assured[DICE_MOST_NODES];
        dice_game_hold_to(game, FERRY_TURN_FIRST, moves, assured);
        for (uint32_t i = 0; i < game->node_count; i++)
            if (assured[i] > best[i]) best[i] = assured[i];
    }
    for (uint32_t i = 0; i < game->node_count; i++) game->nodes[i].truth = best[i];
}

/* ---- The model ---- */

static const dice_node *node_of(const ferry_context *context, const void *state)
{
    return &((const dice_game *)context->data)->nodes[*(const unsigned char *)state / 2];
}

static void start(ferry_context *context, void *state)
{
    (void)context;
    *(unsigned char *)state = 0;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    return node_of(context, state)->turn;
}

static double payoff(ferry_context *context, const void *state)
{
    assert_int_equal(status(context, state), FERRY_END_OVER);
    return node_of(context, state)->truth;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const dice_node *node = node_of(context, state);
    uint32_t mirrored = *(const unsigned char *)state % 2;
    for (uint32_t i = 0; i < node->move_count; i++) {
        uint32_t move = mirrored ? node->move_count - 1 - i : i;
        unsigned char next = (unsigned char)(node->to[move] * 2 + (move + mirrored) % 2);
        ferry_emit(out, move, node->likelihood[move], &next, sizeof next);
    }
}

/* Noise, often past any payoff, which must never pass for a proof. */
static double evaluate(ferry_context *context, const void *state)
{
    uint64_t seed = ((const dice_game *)context->data)->seed + *(const unsigned char *)state / 2;
    return random_below(&seed, 21) - 10.0;
}

static void canonical(ferry_context *context, void *state)
{
    (void)context;
    *(unsigned char *)state &= 0xFE;
}

/* ---- Making games ---- */

static void make_node(dice_game *game, uint32_t id, uint64_t *seed)
{
    static const double payoffs[] = {1, -1, 1, -1, 0, 0.1, 2.5, -7};
    dice_node *node = &game->nodes[id];
    uint32_t ahead = game->node_count - 1 - id;
    if (ahead < 2 || (ahead < 4 && id > 0 && random_below(seed, 2))) {
        node->turn = FERRY_END_OVER;
        node->truth = payoffs[random_below(seed, COUNT_OF(payoffs))];
        return;
    }
    node->turn = FERRY_TURN_FIRST + (ferry_turn)random_below(seed, 3);
    if (random_below(seed, 30)) node->move_count = 1 + random_below(seed, DICE_MOST_MOVES);
    for (uint32_t i = 0; i < node->move_count; i++) {
        bool anywhere = !(game->model.flags & FERRY_MODEL_ACYCLIC) && random_below(seed, 3);
        node->to[i] =
            anywhere ? random_below(seed, game->node_count) : id + 1 + random_below(seed, ahead);
        node->likelihood[i] = 1 + random_below(seed, 6);
    }
}

void dice_game_make(dice_game *game, uint64_t seed)
{
    *game = (dice_game){.seed = seed,
                        .model = {.size = sizeof game->model,
                                  .flags = FERRY_MODEL_GAME | FERRY_MODEL_CHANCE,
                                  .state_size = 1,
                                  .data = game,
                                  .start = start,
                                  .status = status,
                                  .expand = expand,
                                  .payoff = payoff}};
    seed *= UINT64_C(0x9E3779B97F4A7C15);
    if (random_below(&seed, 5) == 0) game->model.flags |= FERRY_MODEL_ACYCLIC;
    if (random_below(&seed, 2)) game->model.evaluate = evaluate;
    if (random_below(&seed, 2)) game->model.canonical = canonical;
    game->node_count = 4 + random_below(&seed, DICE_MOST_NODES - 3);
    for (uint32_t id = 0; id < game->node_count; id++) make_node(game, id, &seed);
    find_truth(game);
}
