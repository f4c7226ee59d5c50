# Tables as source code. Each generated file is compiled and run.
set(parts failure.c hint_list.c json_out.c machine.c output.c quantity.c runner.c table_language.c
    table_source.c terminal.c utf8.c)
list(TRANSFORM parts PREPEND ${PROJECT_SOURCE_DIR}/apps/ferry/)
add_executable(odd_table odd_table.c ${parts})
target_include_directories(odd_table PRIVATE ${PROJECT_SOURCE_DIR}/apps/ferry)
target_compile_definitions(odd_table PRIVATE _GNU_SOURCE)
target_link_libraries(odd_table PRIVATE ferry::ferry PkgConfig::JANSSON PkgConfig::POPT)

foreach(name command c json)
    ferry_script_test(source_${name} ${name}.sh)
endforeach()
foreach(name c_large csharp javascript lua)
    ferry_script_test(source_${name} ${name}.sh LABELS slow)
endforeach()
foreach(name command c c_large json csharp javascript lua)
    set_property(TEST source_${name} APPEND PROPERTY ENVIRONMENT CC=${CMAKE_C_COMPILER}
        ODD_TABLE=$<TARGET_FILE:odd_table>)
endforeach()
