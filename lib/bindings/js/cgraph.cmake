# Graphviz's reader of DOT, from its unpacked source in FERRY_CGRAPH_SOURCE, so that the studio reads
# a graph exactly as the command line does.
find_package(BISON REQUIRED)
find_package(FLEX REQUIRED)
set(cgraph ${FERRY_CGRAPH_SOURCE}/lib/cgraph)
set(made ${PROJECT_BINARY_DIR}/cgraph)
file(CONFIGURE OUTPUT ${made}/config.h CONTENT [[
#define HAVE_STRCASECMP 1
#define HAVE_UNISTD_H 1
#define PACKAGE_VERSION ""
]])
file(CONFIGURE OUTPUT ${made}/graphviz_version.h CONTENT "")
bison_target(grammar ${cgraph}/grammar.y ${made}/grammar.c DEFINES_FILE ${made}/grammar.h
    COMPILE_FLAGS -Wnone)
flex_target(scan ${cgraph}/scan.l ${made}/scan.c COMPILE_FLAGS "-i --never-interactive")
add_flex_bison_dependency(scan grammar)

file(GLOB containers ${FERRY_CGRAPH_SOURCE}/lib/cdt/*.c)
set(parts agerror agxbuf apply attr edge flatten graph id imap io mem node obj pend rec refstr subg
    utils write)
list(TRANSFORM parts REPLACE ".+" "${cgraph}/\\0.c")
add_library(upstream_cgraph STATIC ${containers} ${parts} ${made}/grammar.c ${made}/scan.c)
target_include_directories(upstream_cgraph SYSTEM PUBLIC
    ${made} ${cgraph} ${FERRY_CGRAPH_SOURCE}/lib/cdt)
# Its own build renames what bison and flex write.
target_compile_definitions(upstream_cgraph PRIVATE yyparse=aagparse yylex=aaglex yyerror=aagerror)
target_compile_options(upstream_cgraph PRIVATE -w -Oz)
