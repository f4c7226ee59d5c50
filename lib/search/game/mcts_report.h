/* Reads an answer from a Monte Carlo tree: a proof where there is one, and else an estimate. */
#ifndef FERRY_SEARCH_GAME_MCTS_REPORT_H
#define FERRY_SEARCH_GAME_MCTS_REPORT_H

#include "search/game/mcts_tree.h"
#include "search/result.h"

/* Whether the root's range amounts to a win, a draw or a loss that may be announced. */
bool tree_has_verdict(const mcts_tree *tree);

/* An estimate needs `least_visits` of its move; until then `found` is left knowing nothing. */
bool tree_report(const mcts_tree *tree, uint32_t least_visits, search_result *found);

#endif
