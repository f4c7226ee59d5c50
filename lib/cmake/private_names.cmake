# A static library cannot hide its symbols, so a private name such as heap_free would clash with a
# game's own. Every function and variable that a private header declares is therefore compiled as
# ferry__NAME, by a generated header that all of Ferry's files include first. It works with any
# compiler and linker, and the source keeps its short names.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/*.h)
list(FILTER headers EXCLUDE REGEX "/lib/include/ferry/[^/]+$")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})

set(names "")
foreach(header IN LISTS headers)
    file(READ ${header} text)
    string(REPLACE ";" "@" text "${text}") # a semicolon would split CMake's lists
    # A declaration starts in the first column and has no braces.
    string(REGEX MATCHALL "\n[A-Za-z][^@{}#]*@" declarations "${text}")
    list(FILTER declarations EXCLUDE REGEX "^\n(static|typedef|struct [a-z_]+@)")
    # Without its parameters and array bounds, each name comes before a comma or the end.
    foreach(depth RANGE 2)
        string(REGEX REPLACE "\\([^()]*\\)|\\[[^]]*\\]" "" declarations "${declarations}")
    endforeach()
    string(REGEX MATCHALL "[ *][a-z][a-z0-9_]*[,@]" found "${declarations}")
    list(APPEND names ${found})
endforeach()
list(TRANSFORM names REPLACE "[ *,@]" "")
list(FILTER names EXCLUDE REGEX "^ferry")
list(REMOVE_DUPLICATES names)
list(TRANSFORM names REPLACE ".+" "#define \\0 ferry__\\0\n")
list(JOIN names "" definitions)

set(private_names ${PROJECT_BINARY_DIR}/private_names.h)
file(CONFIGURE OUTPUT ${private_names} CONTENT "${definitions}")
add_compile_options($<IF:$<BOOL:${MSVC}>,/FI,-include>${private_names})
