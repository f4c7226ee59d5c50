# Each target is a test that replays its corpus, with any compiler. Where FERRY_SANITIZE has
# fuzzer-no-link, as under .ci/fuzz, it is also a libFuzzer program.
add_library(fuzz_support OBJECT fuzz.c promises.c)
target_link_libraries(fuzz_support PUBLIC ferry_cli_parts)
add_library(fuzz_replay OBJECT replay.c)
target_link_libraries(fuzz_replay PUBLIC ferry_cli_parts)
add_library(fuzz_libfuzzer OBJECT libfuzzer.c)
target_link_libraries(fuzz_libfuzzer PUBLIC ferry_cli_parts)
target_link_options(fuzz_libfuzzer INTERFACE -fsanitize=fuzzer)
add_custom_target(fuzzers)

foreach(name states moves specs levels tables requests)
    set(target fuzz_${name}_target)
    add_library(${target} OBJECT ${name}.c)
    target_link_libraries(${target} PUBLIC ferry_cli_parts)

    add_executable(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE ${target} fuzz_support fuzz_replay)
    add_test(NAME fuzz_${name} COMMAND fuzz_${name} corpus/${name}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    ferry_test_properties(fuzz_${name} "")

    if(FERRY_SANITIZE MATCHES fuzzer-no-link)
        add_executable(fuzzer_${name})
        target_link_libraries(fuzzer_${name} PRIVATE ${target} fuzz_support fuzz_libfuzzer)
        add_dependencies(fuzzers fuzzer_${name})
    endif()
endforeach()

# For the fixtures' rules, and the checksums.
target_include_directories(fuzz_tables_target PRIVATE
    ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/lib)
target_link_options(fuzz_requests_target INTERFACE LINKER:--wrap=clock_gettime)
