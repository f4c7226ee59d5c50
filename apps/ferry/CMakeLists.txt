add_library(ferry_cli_objects OBJECT
    answer.c
    answer_json.c
    answer_text.c
    batch.c
    board_view.c
    cmd_count.c
    cmd_graph.c
    cmd_hint.c
    cmd_list.c
    cmd_solve.c
    failure.c
    json_out.c
    lines.c
    machine.c
    main.c
    move_list.c
    options.c
    output.c
    quantity.c
    runner.c
    source.c
    subject.c
    terminal.c
    utf8.c
    verdict_text.c
)
target_compile_definitions(ferry_cli_objects PUBLIC _GNU_SOURCE)
target_link_libraries(ferry_cli_objects PUBLIC
    ferry::ferry ferry::models PkgConfig::JANSSON PkgConfig::POPT)

# Two programs share those sources: see heavy.h.
add_executable(ferry_cli hand_over.c)
set_target_properties(ferry_cli PROPERTIES OUTPUT_NAME ferry)
target_link_libraries(ferry_cli PRIVATE ferry_cli_objects)
add_dependencies(ferry_cli ferry-full)

add_executable(ferry-full drawing.c)
target_link_libraries(ferry-full PRIVATE ferry_cli_objects ferry::render)

if(FERRY_INSTALL)
    install(TARGETS ferry_cli ferry-full)
endif()
