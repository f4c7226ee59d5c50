target_sources(ferry_ferry_objects PRIVATE
    answer.c assumptions.c carry.c history.c opponent.c portfolio.c query.c scheduler.c session.c
    pattern_policy.c session_moves.c session_skill.c)
