# DOT files as models. They are part of ferry::render, since Graphviz reads them.
target_sources(ferry_render_objects PRIVATE
    dot_costs.c dot_entities.c dot_model.c dot_moves.c dot_parse.c dot_paths.c dot_start.c
    dot_states.c dot_values.c)
find_path(UTHASH_INCLUDE_DIR uthash.h REQUIRED)
target_include_directories(ferry_render_objects SYSTEM PRIVATE ${UTHASH_INCLUDE_DIR})
