target_sources(ferry_ferry_objects PRIVATE
    audit.c board.c context.c fields.c model_type.c move_list.c moves.c names.c notation.c output.c
    move_names.c parameters.c position.c thread_pool.c weights.c)
