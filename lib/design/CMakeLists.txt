target_sources(ferry_ferry_objects PRIVATE
    absorption.c best_paths.c candidate.c fates.c findings.c forced.c generator.c level_graph.c
    metric.c rating.c survey.c target.c walks.c)
