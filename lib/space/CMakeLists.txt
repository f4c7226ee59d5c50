target_sources(ferry_ferry_objects PRIVATE
    analysis.c components.c distances.c expectation.c explorer.c graph.c
    retrograde.c space.c)
