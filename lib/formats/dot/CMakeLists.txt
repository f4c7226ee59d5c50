# DOT files as models. They are part of ferry::render, since Graphviz reads them.
if(NOT graphviz)
    target_sources(ferry_render_objects PRIVATE without_cgraph.c)
    return()
endif()
target_sources(ferry_render_objects PRIVATE
    dot_costs.c dot_entities.c dot_model.c dot_moves.c dot_parse.c dot_paths.c dot_start.c
    dot_states.c dot_values.c)
find_path(UTHASH_INCLUDE_DIR uthash.h PATHS /usr/include REQUIRED)
# A cross build must not see the other headers in that folder.
configure_file(${UTHASH_INCLUDE_DIR}/uthash.h uthash/uthash.h COPYONLY)
target_include_directories(ferry_render_objects SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/uthash)
