target_sources(ferry_ferry_objects PRIVATE
    answer.c carry.c history.c opponent.c portfolio.c query.c scheduler.c session.c
    session_moves.c)
