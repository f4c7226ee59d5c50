target_sources(ferry_ferry_objects PRIVATE game_search.c puzzle_search.c trace.c tree.c)
