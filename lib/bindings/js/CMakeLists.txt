# The npm package: ferry::request and all below it as WebAssembly, and the module around them. It is
# a project of its own, since it needs another compiler. ./build runs it.
cmake_minimum_required(VERSION 3.21)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang CACHE FILEPATH "A clang that has wasi-libc")
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(ferry_js LANGUAGES C)

option(FERRY_SMALL "Optimise for size, not for speed" OFF)
option(FERRY_BUILD_LUA "Run rule files" ON)
set(package ${PROJECT_BINARY_DIR}/package)

# No -O when linking: clang would then run any wasm-opt on the PATH, without these features.
add_compile_options($<IF:$<BOOL:${FERRY_SMALL}>,-Oz,-Os> -flto -DNDEBUG -ftls-model=local-exec
    -mbulk-memory -msign-ext -mnontrapping-fptoint)
set(FERRY_BUILD_SHARED OFF)
set(FERRY_BUILD_REQUEST ON)
if(FERRY_CGRAPH_SOURCE)
    include(cgraph.cmake)
    set(FERRY_BUILD_RENDER ON)
    set(FERRY_WITH_GRAPHVIZ OFF CACHE BOOL "")
    set(FERRY_PAGE_DATA_ONLY ON)
endif()
add_subdirectory(../../.. ferry EXCLUDE_FROM_ALL)

# No search spends its time in these.
target_compile_options(ferry_request_objects PRIVATE -Oz)
target_compile_options(upstream_jansson PRIVATE -Oz)
file(GLOB seldom_run ../../check/*.c ../../design/*.c ../../session/*.c ../../trace/*.c)
set_source_files_properties(${seldom_run} TARGET_DIRECTORY ferry_ferry_objects
    PROPERTIES COMPILE_OPTIONS -Oz)
# bridge/system.c takes their place.
file(GLOB systems ../../formats/system*.c)
set_source_files_properties(${systems} TARGET_DIRECTORY ferry_request_objects
    PROPERTIES HEADER_FILE_ONLY ON)

add_executable(ferry_wasm
    bridge/accounts.c bridge/answer.c bridge/handles.c bridge/rules.c bridge/system.c)
target_include_directories(ferry_wasm PRIVATE ../..)
target_link_libraries(ferry_wasm PRIVATE ferry::request)
set_source_files_properties(bridge/system.c PROPERTIES
    COMPILE_OPTIONS -include${ferry_BINARY_DIR}/private_names.h)
set_target_properties(ferry_wasm PROPERTIES OUTPUT_NAME ferry SUFFIX .wasm C_STANDARD 11
    RUNTIME_OUTPUT_DIRECTORY ${package})
# The linker wraps only calls that are left after link-time optimisation.
set_source_files_properties(bridge/accounts.c PROPERTIES COMPILE_OPTIONS -fno-lto)

if(FERRY_BUILD_LUA)
    target_sources(ferry_wasm PRIVATE bridge/lua/protected_call.c)
    target_include_directories(upstream_lua PRIVATE bridge/lua)
    # WASI has no signals, and no processor clock for table.sort, which the sandbox replaces anyway.
    target_compile_definitions(upstream_lua PRIVATE l_signalT=int)
    target_compile_options(upstream_lua PRIVATE "-Dl_randomizePivot()=0U")
endif()

if(FERRY_CGRAPH_SOURCE)
    target_sources(ferry_wasm PRIVATE bridge/studio.c)
    target_compile_definitions(ferry_wasm PRIVATE FERRY_STUDIO)
    target_link_libraries(ferry_wasm PRIVATE ferry::render upstream_cgraph)
endif()

# The public functions that JavaScript calls as they are.
set(exports version fail emit_call text_add request server_destroy server_put_file server_put_model
    server_put_table server_session server_model table_count table_close patterns_load
    patterns_destroy session_history_length session_undo session_cancel session_set_skill
    session_set_within session_is_scripts_turn session_use_patterns)
list(TRANSFORM exports PREPEND LINKER:--export=ferry_)
# Below 2 GiB, an address is positive in JavaScript too. With the stack first, its overflow traps.
target_link_options(ferry_wasm PRIVATE -flto -mexec-model=reactor ${exports}
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
    LINKER:--max-memory=2147483648,--stack-first,-z,stack-size=1048576
    LINKER:--strip-all)

if(FERRY_SMALL)
    add_custom_command(TARGET ferry_wasm POST_BUILD VERBATIM
        COMMAND wasm-opt -Oz -Oz --enable-bulk-memory --enable-sign-ext
            --enable-nontrapping-float-to-int --low-memory-unused --zero-filled-memory
            $<TARGET_FILE:ferry_wasm> -o $<TARGET_FILE:ferry_wasm>)
else()
    target_link_options(ferry_wasm PRIVATE LINKER:--compress-relocations)
endif()
add_custom_command(TARGET ferry_wasm POST_BUILD VERBATIM
    COMMAND sh -c [[printf 'export default "%s";\n' "$(gzip -9n <"$1" | base64 | tr -d '\n')" >"$2"]]
        sh $<TARGET_FILE:ferry_wasm> ${package}/bundlers/wasm.js)

foreach(file package.json README.md ferry.d.ts ferry.js bundlers/ferry.js checks.js engine.js
        handle.js model.js rules.js server.js session.js start.js states.js)
    configure_file(${file} ${package}/${file} COPYONLY)
endforeach()
