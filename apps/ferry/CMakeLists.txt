add_executable(ferry_cli
    answer.c
    answer_json.c
    answer_text.c
    batch.c
    board_view.c
    cmd_count.c
    cmd_graph.c
    cmd_hint.c
    cmd_list.c
    cmd_serve.c
    cmd_solve.c
    cmd_table.c
    failure.c
    hint_list.c
    json_out.c
    lines.c
    machine.c
    main.c
    move_list.c
    options.c
    output.c
    quantity.c
    rpc.c
    runner.c
    server.c
    server_methods.c
    source.c
    subject.c
    table_language.c
    table_source.c
    terminal.c
    utf8.c
    verdict_text.c
)
set_target_properties(ferry_cli PROPERTIES OUTPUT_NAME ferry)
target_compile_definitions(ferry_cli PRIVATE _GNU_SOURCE)
target_link_libraries(ferry_cli PRIVATE
    ferry::ferry ferry::models ferry::render PkgConfig::JANSSON PkgConfig::POPT)
if(FERRY_INSTALL)
    install(TARGETS ferry_cli)
endif()
