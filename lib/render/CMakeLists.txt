# State diagrams, and DOT files as models.
# Like a user's program, this library sees only the public headers.
if(FERRY_WITH_GRAPHVIZ)
    set(graphviz PkgConfig::GRAPHVIZ Threads::Threads)
elseif(TARGET upstream_cgraph)
    set(graphviz upstream_cgraph) # in WebAssembly: only the part that reads DOT
endif()
ferry_library(render
    SOURCES
        diagram.c diagram_parts.c escape.c focus.c job.c machine.c markup.c
        node_link.c pack.c plain_dot.c render.c strip.c trail.c
        figure/board.c figure/figure.c figure/mermaid.c figure/paint.c
        figure/styled_dot.c figure/svg.c figure/text.c figure/tikz.c figure/xdot.c
        language/chinese.c language/language.c
        layout/anneal.c layout/clearing.c layout/layout.c layout/names.c layout/network.c
        layout/pivots.c layout/pose.c layout/rings.c layout/router.c layout/routes.c layout/rows.c
        layout/spacing.c layout/stress.c
        style/arrows.c style/caption.c style/lists.c style/moves.c style/picture.c style/points.c
        style/states.c style/views.c
        trace/boxes.c trace/graph.c trace/render_trace.c trace/tidy_tree.c trace/tree.c trace/words.c
    LINK ${graphviz} PkgConfig::JANSSON)
target_include_directories(ferry_render_objects PRIVATE .)
find_path(UTHASH_INCLUDE_DIR uthash.h PATHS /usr/include REQUIRED)
# A cross build must not see the other headers in that folder.
configure_file(${UTHASH_INCLUDE_DIR}/uthash.h uthash/uthash.h COPYONLY)
target_include_directories(ferry_render_objects SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/uthash)
add_subdirectory(page)
if(FERRY_WITH_GRAPHVIZ)
    target_sources(ferry_render_objects PRIVATE graphviz.c figure/fonts.c)
else()
    target_sources(ferry_render_objects PRIVATE without_graphviz.c)
endif()
add_subdirectory(../formats/dot dot)
