target_sources(ferry_ferry_objects PRIVATE
    astar.c bfs.c depth_first.c idastar.c idastar_iteration.c search_tree.c)
