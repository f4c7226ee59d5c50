# All but main(), so that tests can call the readers and writers.
add_library(ferry_cli_parts STATIC
    analysis_json.c
    analysis_text.c
    answer.c
    answer_json.c
    answer_text.c
    batch.c
    board_view.c
    census_out.c
    cmd_analyze.c
    cmd_check.c
    cmd_count.c
    cmd_graph.c
    graph_options.c
    graph_search.c
    cmd_hint.c
    cmd_list.c
    cmd_match.c
    cmd_play.c
    cmd_serve.c
    cmd_solve.c
    cmd_table.c
    decision_out.c
    failure.c
    fields_json.c
    hint_file.c
    hint_list.c
    json_out.c
    lines.c
    list_scripts.c
    machine.c
    match.c
    match_out.c
    move_list.c
    options.c
    output.c
    pattern_cache.c
    play.c
    play_orders.c
    player_spec.c
    plugin.c
    quantity.c
    rpc.c
    rule_files.c
    runner.c
    server.c
    server_methods.c
    source.c
    subject.c
    subject_session.c
    table_language.c
    table_source.c
    terminal.c
    text_file.c
    thinking.c
    utf8.c
    verdict.c
    verdict_text.c
    weights.c
)
target_compile_definitions(ferry_cli_parts PUBLIC _GNU_SOURCE)
target_include_directories(ferry_cli_parts INTERFACE .)
target_link_libraries(ferry_cli_parts PUBLIC ferry::ferry ferry::lua ferry::models ferry::render
    PkgConfig::JANSSON PkgConfig::POPT m ${CMAKE_DL_LIBS})

add_executable(ferry_cli main.c)
set_target_properties(ferry_cli PROPERTIES OUTPUT_NAME ferry)
target_link_libraries(ferry_cli PRIVATE ferry_cli_parts)

# Plug-ins may call anything public in the core, so all of it is linked in and exported.
target_sources(ferry_cli PRIVATE $<TARGET_OBJECTS:ferry_ferry_objects>)
set_target_properties(ferry_cli PROPERTIES ENABLE_EXPORTS ON)

# The rule files are found from the program's own folder: by a link in the build tree, and by a
# relative path when installed.
set(rules_source ${PROJECT_SOURCE_DIR}/apps/examples)
set(rules_link ferry-rules)
file(RELATIVE_PATH rules_installed
    ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/ferry/rules)
set_source_files_properties(rule_files.c PROPERTIES COMPILE_DEFINITIONS
    "RULES_IN_BUILD_TREE=\"${rules_link}\";RULES_WHEN_INSTALLED=\"${rules_installed}\"")
add_custom_command(TARGET ferry_cli POST_BUILD VERBATIM COMMAND
    ${CMAKE_COMMAND} -E create_symlink ${rules_source} $<TARGET_FILE_DIR:ferry_cli>/${rules_link})

if(FERRY_INSTALL)
    install(TARGETS ferry_cli)
    install(DIRECTORY ${rules_source}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/ferry/rules
        FILES_MATCHING PATTERN *.lua)
endif()

# The man page comes from running the program, which a build for another machine cannot do.
# ThreadSanitizer's may not start either.
if(FERRY_INSTALL AND NOT CMAKE_CROSSCOMPILING AND NOT FERRY_SANITIZE)
    add_custom_command(OUTPUT ferry.1 DEPENDS ferry_cli man_page.sh man_page_end.roff VERBATIM
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/man_page.sh $<TARGET_FILE:ferry_cli> ferry.1)
    add_custom_target(ferry_man_page ALL DEPENDS ferry.1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ferry.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
