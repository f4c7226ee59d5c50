# Ferry's build. As a subproject it is only the core and the bundled models, which need nothing but
# a C compiler. docs/building.md describes the options and the targets.
cmake_minimum_required(VERSION 3.21)

file(STRINGS lib/include/ferry/base.h version_line REGEX "define FERRY_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(ferry VERSION ${version} LANGUAGES C)

include(CMakeDependentOption)
include(GNUInstallDirs)

option(FERRY_BUILD_SHARED "Build shared libraries beside the static ones" ON)
option(FERRY_BUILD_RENDER "Build ferry::render (needs Graphviz)" ${PROJECT_IS_TOP_LEVEL})
option(FERRY_BUILD_LUA "Build ferry::lua (needs Lua 5.4)" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(FERRY_BUILD_APPS "Build the command line, the examples and the benchmarks"
    ${PROJECT_IS_TOP_LEVEL} "FERRY_BUILD_RENDER;FERRY_BUILD_LUA" OFF)
cmake_dependent_option(FERRY_BUILD_TESTS "Build the tests (needs cmocka)"
    ${PROJECT_IS_TOP_LEVEL} FERRY_BUILD_APPS OFF)
cmake_dependent_option(FERRY_THREADS "Let searches use POSIX threads" ON "UNIX" OFF)
option(FERRY_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(FERRY_PUZZLES_ONLY "Refuse games, so that a linker can drop their solvers" OFF)
option(FERRY_WERROR "Treat warnings as errors" OFF)
set(FERRY_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla
        -Wwrite-strings "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
endif()
if(MINGW)
    # Its isfinite and isnan macros narrow a double, in a branch that is never taken.
    add_compile_options(-Wno-float-conversion)
endif()
if(FERRY_WERROR)
    add_compile_options($<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Without the first, position-independent code cannot inline a public function. The second
    # keeps unused libraries from slowing a program's start.
    add_compile_options(-fno-semantic-interposition)
    add_link_options(LINKER:--as-needed)
endif()
if(FERRY_SANITIZE)
    add_compile_options(-fsanitize=${FERRY_SANITIZE} -fno-sanitize-recover=all
        -fno-omit-frame-pointer -g)
    add_link_options(-fsanitize=${FERRY_SANITIZE})
endif()

if(FERRY_BUILD_RENDER OR FERRY_BUILD_LUA)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
endif()
if(FERRY_BUILD_LUA)
    # Not find_package(Lua), which can pair one version's headers with another's library.
    pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54)
endif()
if(FERRY_BUILD_RENDER)
    pkg_check_modules(GRAPHVIZ REQUIRED IMPORTED_TARGET libgvc libcgraph fontconfig)
endif()
if(FERRY_THREADS OR FERRY_BUILD_RENDER)
    find_package(Threads REQUIRED)
endif()
if(FERRY_INSTALL)
    include(lib/cmake/install.cmake)
endif()
add_subdirectory(lib)

if(FERRY_BUILD_APPS)
    pkg_check_modules(POPT REQUIRED IMPORTED_TARGET popt)
    add_subdirectory(apps)
    add_subdirectory(graphs)
    if(FERRY_INSTALL AND PROJECT_IS_TOP_LEVEL)
        include(lib/cmake/package.cmake)
    endif()
endif()

if(FERRY_BUILD_TESTS)
    pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
    enable_testing()
    add_subdirectory(tests)
endif()
