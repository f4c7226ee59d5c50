#include "search/game/static_evaluation.h"

#include "search/game/minimax_model.h"

score glance_at(rules *game, const void *state)
{
    if (turn_is_end(rules_turn(game, state))) return score_of_result(rules_payoff(game, state), 0);
    return guess_at(game, state, FERRY_TURN_FIRST);
}

bool glance_rank(moves *choices, const void *state, ferry_turn mover)
{
    rules *game = choices->game;
    moves_clear(choices);
    if (game->model.candidates && !moves_add_by(choices, game->model.candidates, state))
        return false;
    if (choices->out.count) return true;
    if (!moves_of(choices, state)) return false;
    for (size_t i = 0; i < choices->out.count; i++)
        choices->out.items[i].weight = glance_at(game, moves_state(choices, i)) * turn_sign(mover);
    return rules_ok(game);
}
