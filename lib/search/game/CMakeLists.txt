target_sources(ferry_ferry_objects PRIVATE
    expectimax.c fallback_move.c mate_search.c mcts.c mcts_playout.c mcts_report.c mcts_tree.c
    minimax.c minimax_team.c minimax_window.c static_evaluation.c transposition.c weak_player.c)
