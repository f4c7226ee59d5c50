# State diagrams, and DOT files as models.
# Like a user's program, this library sees only the public headers.
ferry_library(render
    SOURCES
        arrows.c diagram.c diagram_parts.c escape.c focus.c graphviz.c job.c machine.c markup.c
        node_link.c picture.c plain_dot.c points.c render.c strip.c trail.c
        layout/clearing.c layout/downhill.c layout/layout.c layout/name_places.c layout/network.c
        layout/pinned.c layout/pivots.c layout/pose.c layout/rings.c layout/routes.c
        layout/row_order.c layout/spacing.c layout/stress.c layout/strip_rows.c
        style/board_plan.c style/fonts.c style/label.c style/label_board.c style/label_fields.c
        style/look_alikes.c style/style_arrows.c style/style_caption.c style/style_lists.c
        style/style_path.c style/style_states.c
    LINK PkgConfig::GRAPHVIZ PkgConfig::JANSSON Threads::Threads)
target_include_directories(ferry_render_objects PRIVATE .)
add_subdirectory(../formats/dot dot)
