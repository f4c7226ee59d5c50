# All but main(), so that tests can call the readers and writers.
add_library(ferry_cli_parts STATIC
    options.c
    commands/analyze.c commands/check.c commands/count.c commands/graph.c commands/hint.c
    commands/list.c commands/match.c commands/play.c commands/serve.c commands/solve.c
    commands/table.c
    diagram/graph_options.c diagram/graph_search.c
    io/failure.c io/json_out.c io/lines.c io/machine.c io/output.c io/quantity.c io/terminal.c
    io/text_file.c
    play/match.c play/match_out.c play/play.c play/play_orders.c play/player_spec.c
    report/analysis_json.c report/analysis_text.c report/answer.c report/answer_json.c
    report/answer_text.c report/board_view.c report/census_out.c report/decision_out.c
    report/fields_json.c report/list_scripts.c report/verdict.c report/verdict_text.c
    serve/rpc.c serve/server.c serve/server_methods.c
    subject/batch.c subject/move_list.c subject/pattern_cache.c subject/plugin.c
    subject/rule_files.c subject/runner.c subject/source.c subject/subject.c
    subject/subject_session.c subject/thinking.c subject/weights.c
    table/hint_file.c table/hint_list.c table/table_language.c table/table_source.c
)
target_compile_definitions(ferry_cli_parts PUBLIC _GNU_SOURCE)
target_include_directories(ferry_cli_parts PUBLIC . ${PROJECT_SOURCE_DIR}/lib)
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
set_source_files_properties(subject/rule_files.c PROPERTIES COMPILE_DEFINITIONS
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
