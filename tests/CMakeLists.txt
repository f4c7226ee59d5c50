# The two kinds of test. Those labelled `slow` run only under `tests/run --all`. Those
# labelled `threads` also run under ThreadSanitizer in .ci/run.

# Tests find the checkout in $FERRY_SOURCE. Benchmark data is in $FERRY_DATA if that is set; a test
# that lacks it exits with 77, and is reported as skipped.
function(ferry_test_properties name labels)
    set_tests_properties(${name} PROPERTIES LABELS "${labels}" SKIP_RETURN_CODE 77 TIMEOUT 900)
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT FERRY_SOURCE=${PROJECT_SOURCE_DIR})
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT
        XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/tests/cache/${name})
    if(FERRY_SANITIZE)
        # A sanitizer's usual exit code, 1, would pass for the command line's "no solution".
        set(leaks "suppressions='${PROJECT_SOURCE_DIR}/tests/leaks.supp':print_suppressions=0")
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=exitcode=99
            UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 LSAN_OPTIONS=${leaks})
    endif()
endfunction()

# ferry_test(NAME SOURCES file... [LINK target...] [LABELS slow])
#
# A cmocka suite, linked with ferry::ferry. NAME names the target and the test.
function(ferry_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK;LABELS")
    add_executable(${name} ${arg_SOURCES})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE ${arg_LINK} ferry::ferry PkgConfig::CMOCKA)
    add_test(NAME ${name} COMMAND ${name})
    ferry_test_properties(${name} "${arg_LABELS}")
endfunction()

# ferry_script_test(NAME SCRIPT [LABELS slow])
#
# An end-to-end test in bash, with the command line's path in $FERRY and the build folder in
# $FERRY_BUILD.
function(ferry_script_test name script)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "LABELS")
    cmake_path(ABSOLUTE_PATH script)
    add_test(NAME ${name} COMMAND bash ${script})
    ferry_test_properties(${name} "${arg_LABELS}")
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT
        FERRY=${PROJECT_BINARY_DIR}/bin/ferry FERRY_BUILD=${PROJECT_BINARY_DIR})
endfunction()

# Gives a script the compiler in $CC, and in $SANITIZE what linking with these libraries takes.
function(ferry_test_compiles name)
    if(FERRY_SANITIZE)
        set(sanitize -fsanitize=${FERRY_SANITIZE})
    endif()
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT CC=${CMAKE_C_COMPILER}
        SANITIZE=${sanitize})
endfunction()

foreach(folder support contract space search script session design trace models render lua puzzlescript request cli faults fuzz examples source csharp js bench river web hosts docs project)
    add_subdirectory(${folder})
endforeach()
