# Tables as source code. Each generated file is compiled and run.
add_executable(odd_table odd_table.c)
target_link_libraries(odd_table PRIVATE ferry_cli_parts)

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
