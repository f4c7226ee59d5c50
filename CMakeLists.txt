# Ferry's build. As a subproject it is only the core and the bundled models, which need nothing but
# a C compiler. docs/building.md describes the options and the targets.
cmake_minimum_required(VERSION 3.21)

file(STRINGS lib/include/ferry/base.h version_line REGEX "define FERRY_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(ferry VERSION ${version} LANGUAGES C)

include(CMakeDependentOption)
include(GNUInstallDirs)

option(FERRY_BUILD_SHARED "Build shared libraries beside the static ones" ON)
option(FERRY_BUILD_RENDER "Build ferry::render (needs Jansson)" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(FERRY_WITH_GRAPHVIZ "Let ferry::render draw PNG and PDF, and read DOT files"
    ON FERRY_BUILD_RENDER OFF)
option(FERRY_BUILD_LUA "Build ferry::lua (needs Lua 5.4)" ${PROJECT_IS_TOP_LEVEL})
option(FERRY_BUILD_REQUEST "Build ferry::request (needs Jansson)" ${FERRY_BUILD_LUA})
cmake_dependent_option(FERRY_BUILD_APPS "Build the command line, the examples and the benchmarks"
    ${PROJECT_IS_TOP_LEVEL} "FERRY_BUILD_RENDER;FERRY_BUILD_LUA" OFF)
if(FERRY_BUILD_APPS)
    set(FERRY_BUILD_REQUEST ON)
endif()
cmake_dependent_option(FERRY_WITH_EXPAT "Let ferry::request read .slc files (needs Expat)"
    ${PROJECT_IS_TOP_LEVEL} "FERRY_BUILD_REQUEST;NOT CMAKE_CROSSCOMPILING" OFF)
# The benchmarks, the tests and the Debian package need Linux, and all of the product.
if(FERRY_BUILD_APPS AND FERRY_WITH_GRAPHVIZ AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(whole_on_linux ON)
endif()
cmake_dependent_option(FERRY_BUILD_TESTS "Build the tests (needs cmocka)"
    ${PROJECT_IS_TOP_LEVEL} whole_on_linux OFF)
cmake_dependent_option(FERRY_THREADS "Let searches use threads" ON "UNIX OR WIN32" OFF)
# An installed library would lack a Lua or a Jansson that was built from source.
cmake_dependent_option(FERRY_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL}
    "NOT FERRY_LUA_SOURCE;NOT FERRY_JANSSON_SOURCE" OFF)
option(FERRY_ASSERTIONS "Check the invariants even in an optimised build" OFF)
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
if(CMAKE_C_COMPILER_ID MATCHES Clang)
    add_compile_options(-Wno-enum-float-conversion) # an enum is how C11 names a whole number
endif()
if(MINGW)
    # Its isfinite and isnan macros narrow a double, in a branch that is never taken.
    add_compile_options(-Wno-float-conversion)
endif()
if(MSVC)
    add_compile_options(/utf-8)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
endif()
if(FERRY_ASSERTIONS)
    add_compile_options(-UNDEBUG)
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

if(FERRY_BUILD_RENDER OR FERRY_BUILD_LUA OR FERRY_BUILD_REQUEST)
    include(lib/cmake/from_source.cmake)
    find_package(PkgConfig)
endif()
if((FERRY_BUILD_RENDER OR FERRY_BUILD_LUA OR FERRY_BUILD_REQUEST) AND NOT FERRY_JANSSON_SOURCE)
    pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
endif()
if(FERRY_WITH_EXPAT)
    pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat)
endif()
if(FERRY_BUILD_LUA AND NOT FERRY_LUA_SOURCE)
    # Not find_package(Lua), which can pair one version's headers with another's library.
    pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54)
endif()
if(FERRY_WITH_GRAPHVIZ)
    pkg_check_modules(GRAPHVIZ REQUIRED IMPORTED_TARGET libgvc libcgraph fontconfig)
endif()
if((FERRY_THREADS AND NOT WIN32) OR FERRY_WITH_GRAPHVIZ)
    find_package(Threads REQUIRED)
endif()
if(FERRY_INSTALL)
    include(lib/cmake/install.cmake)
endif()
include(lib/cmake/private_names.cmake)
add_subdirectory(lib)

if(FERRY_BUILD_APPS)
    add_subdirectory(apps)
endif()
if(whole_on_linux AND PROJECT_IS_TOP_LEVEL)
    add_subdirectory(graphs)
    if(FERRY_INSTALL)
        include(lib/cmake/package.cmake)
    endif()
endif()

if(FERRY_BUILD_TESTS)
    pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
    enable_testing()
    add_subdirectory(tests)
endif()
