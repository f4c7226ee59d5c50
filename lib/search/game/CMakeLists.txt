target_sources(ferry_ferry_objects PRIVATE
    alpha_beta.c evaluation.c expectimax.c fallback_move.c mate_search.c mcts.c mcts_safety.c
    mcts_tree.c minimax.c playout.c transposition.c weak_player.c)
