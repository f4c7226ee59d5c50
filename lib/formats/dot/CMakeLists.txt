# DOT files as models. They are part of ferry::render, since Graphviz reads them.
if(NOT graphviz)
    target_sources(ferry_render_objects PRIVATE without_cgraph.c)
    return()
endif()
target_sources(ferry_render_objects PRIVATE
    dot_costs.c dot_entities.c dot_model.c dot_moves.c dot_parse.c dot_paths.c dot_start.c
    dot_states.c dot_values.c)
