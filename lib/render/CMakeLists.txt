# State diagrams. Like a user's program, this library sees only the public headers.
ferry_library(render
    SOURCES
        arrows.c diagram.c escape.c graphviz.c job.c label.c markup.c node_link.c picture.c
        plain_dot.c render.c row_order.c style_arrows.c style_caption.c style_states.c
    LINK PkgConfig::GRAPHVIZ PkgConfig::JANSSON Threads::Threads)
