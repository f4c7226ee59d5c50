target_sources(ferry_ferry_objects PRIVATE
    patterns.c patterns_cache.c patterns_file.c table.c table_format.c table_image.c table_reader.c table_solver.c
    table_stamp.c table_write.c)
