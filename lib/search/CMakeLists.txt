target_sources(ferry_ferry_objects PRIVATE
    random_move.c result.c)
