target_sources(ferry_ferry_objects PRIVATE
    analysis.c components.c distances.c expectation.c explorer.c explorer_chunk.c graph.c
    retrograde.c space.c)
