# The project as its users meet it: the scripts, the headers, an installed tree, a Debian package and
# a subproject.
if(FERRY_SANITIZE)
    set(sanitize -fsanitize=${FERRY_SANITIZE})
endif()
foreach(name example fetch_content headers install package scripts)
    ferry_script_test(project_${name} ${name}.sh)
    # A program that links sanitized libraries must be built likewise.
    set_property(TEST project_${name} APPEND PROPERTY ENVIRONMENT CC=${CMAKE_C_COMPILER}
        SANITIZE=${sanitize})
endforeach()
set_tests_properties(project_fetch_content project_package PROPERTIES LABELS slow)
