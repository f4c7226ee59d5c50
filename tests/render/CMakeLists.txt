# The renderer's output is read back with libcgraph and Jansson.
foreach(suite boards data pictures text limits machines)
    ferry_test(test_render_${suite} SOURCES test_${suite}.c drawing.c
        LINK ferry::render ferry::models PkgConfig::GRAPHVIZ PkgConfig::JANSSON Threads::Threads)
endforeach()

ferry_test(test_render_dot_model SOURCES test_dot_model.c drawing.c
    LINK random_puzzles random_games
        ferry::render ferry::models PkgConfig::GRAPHVIZ PkgConfig::JANSSON)

ferry_test(test_render_focus SOURCES test_focus.c drawing.c
    LINK random_puzzles ferry::render ferry::models PkgConfig::GRAPHVIZ PkgConfig::JANSSON)

ferry_test(test_render_layouts SOURCES test_layouts.c drawing.c
    LINK ferry::render ferry::models PkgConfig::GRAPHVIZ PkgConfig::JANSSON m)

ferry_script_test(render_dot_as_drawn dot_as_drawn.sh)

add_executable(test_render_locale test_locale.c drawing.c)
target_link_libraries(test_render_locale PRIVATE
    ferry::render ferry::models PkgConfig::GRAPHVIZ PkgConfig::JANSSON PkgConfig::CMOCKA)
ferry_script_test(render_locale locale.sh)

ferry_script_test(render_qualities qualities.sh LABELS slow)
ferry_script_test(render_readers readers.sh LABELS slow)
