# State diagrams, and DOT files as models.
# Like a user's program, this library sees only the public headers.
ferry_library(render
    SOURCES
        arrows.c diagram.c escape.c graphviz.c job.c label.c markup.c node_link.c picture.c
        plain_dot.c render.c row_order.c style_arrows.c style_caption.c style_states.c
        board_plan.c downhill.c fonts.c label_board.c machine.c label_fields.c look_alikes.c
        diagram_parts.c focus.c strip.c strip_rows.c style_lists.c style_path.c trail.c
        clearing.c layout.c network.c pinned.c pivots.c points.c pose.c rings.c routes.c
        name_places.c spacing.c stress.c
        dot_model.c dot_moves.c dot_parse.c dot_states.c dot_values.c
    LINK PkgConfig::GRAPHVIZ PkgConfig::JANSSON Threads::Threads)
