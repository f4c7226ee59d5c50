target_sources(ferry_ferry_objects PRIVATE
    batch_insert.c index.c states.c store.c)
