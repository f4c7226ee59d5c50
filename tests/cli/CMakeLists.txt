foreach(script analyze answers bad_input batch check count graph output plans saved_table serve terminal usage)
    ferry_script_test(cli_${script} ${script}.sh)
endforeach()
ferry_script_test(cli_dot_model dot_model.sh)
ferry_script_test(cli_plugin plugin.sh)
ferry_script_test(cli_serve_memory serve_memory.sh LABELS slow)

# The readers, on input that the bundled models cannot supply.
set(parts failure.c json_out.c move_list.c quantity.c terminal.c utf8.c)
list(TRANSFORM parts PREPEND ${PROJECT_SOURCE_DIR}/apps/ferry/)
ferry_test(cli_readers SOURCES readers.c ${parts} LINK PkgConfig::JANSSON)
target_include_directories(cli_readers PRIVATE ${PROJECT_SOURCE_DIR}/apps/ferry)
target_compile_definitions(cli_readers PRIVATE _GNU_SOURCE)
