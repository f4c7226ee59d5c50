# All but main(), so that tests can call the readers and writers.
add_library(ferry_cli_parts STATIC
    options.c
    commands/analyze.c commands/check.c commands/count.c commands/graph.c commands/hint.c
    commands/list.c commands/match.c commands/play.c commands/serve.c commands/solve.c
    commands/generate.c commands/table.c commands/trace.c
    context/batch.c context/context.c context/runner.c
    diagram/graph_options.c diagram/graph_search.c
    diagram/picture_options.c diagram/trace_picture.c
    io/console.c io/disk.c io/exit_status.c io/json_print.c io/lines.c
    io/machine.c io/output.c io/terminal.c
    play/match.c play/match_report.c play/play.c play/play_commands.c play/player_spec.c
    report/analysis_text.c report/answer_text.c report/board_view.c report/census_text.c
    report/decision_text.c report/list_scripts.c report/trace_text.c report/sprite_view.c report/verdict_text.c
    table/hint_file.c table/hint_list.c table/table_language.c table/table_source.c
)
if(FERRY_THREADS AND NOT WIN32)
    target_link_libraries(ferry_cli_parts PUBLIC Threads::Threads)
endif()
target_compile_definitions(ferry_cli_parts PRIVATE FERRY_THREADS=$<BOOL:${FERRY_THREADS}>)
target_compile_definitions(ferry_cli_parts PUBLIC _GNU_SOURCE)
target_include_directories(ferry_cli_parts PUBLIC . ${PROJECT_SOURCE_DIR}/lib)
target_link_libraries(ferry_cli_parts PUBLIC ferry::request ferry::render PkgConfig::JANSSON m)

add_executable(ferry_cli main.c)
set_target_properties(ferry_cli PROPERTIES OUTPUT_NAME ferry)
target_link_libraries(ferry_cli PRIVATE ferry_cli_parts)

if(WIN32)
    enable_language(RC)
    target_sources(ferry_cli PRIVATE windows/ferry.rc)
    target_link_options(ferry_cli PRIVATE -static) # so that it is one file
else()
    # Plug-ins may call anything public in the core, so all of it is linked in and exported. On
    # Windows, a plug-in links the core itself.
    target_sources(ferry_cli PRIVATE $<TARGET_OBJECTS:ferry_ferry_objects>)
    set_target_properties(ferry_cli PROPERTIES ENABLE_EXPORTS ON)
endif()

if(FERRY_INSTALL)
    install(TARGETS ferry_cli)
    # The program holds the rule files within itself. These copies are to read and to start from.
    install(DIRECTORY ../examples/ DESTINATION ${CMAKE_INSTALL_DATADIR}/ferry/rules
        FILES_MATCHING PATTERN *.lua PATTERN godot EXCLUDE PATTERN love EXCLUDE)
endif()

# The man page comes from running the program, which a build for another machine cannot do.
# ThreadSanitizer's may not start either.
if(FERRY_INSTALL AND NOT CMAKE_CROSSCOMPILING AND NOT FERRY_SANITIZE)
    add_custom_command(OUTPUT ferry.1 DEPENDS ferry_cli man_page.sh man_page_end.roff VERBATIM
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/man_page.sh $<TARGET_FILE:ferry_cli> ferry.1)
    add_custom_target(ferry_man_page ALL DEPENDS ferry.1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ferry.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
