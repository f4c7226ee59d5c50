target_sources(ferry_ferry_objects PRIVATE
    astar.c atoms.c beam.c bfs.c bidirectional.c declarations.c depth_first.c dive.c evaluator.c idastar.c
    idastar_iteration.c neighbourhood.c novelty.c repair.c satisficing.c search_graph.c
    search_tree.c width.c)
