# The npm package: the core and the bundled models as WebAssembly, and the module around them. It is
# a project of its own, since it needs another compiler. ./build runs it.
cmake_minimum_required(VERSION 3.21)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang CACHE FILEPATH "A clang that has wasi-libc")
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(ferry_js LANGUAGES C)

option(FERRY_SMALL "Optimise for size, not for speed" OFF)
set(package ${PROJECT_BINARY_DIR}/package)

# No -O when linking: clang would then run any wasm-opt on the PATH, without these features.
add_compile_options($<IF:$<BOOL:${FERRY_SMALL}>,-Oz,-O2> -flto -DNDEBUG -ftls-model=local-exec
    -mbulk-memory -msign-ext -mnontrapping-fptoint)
set(FERRY_BUILD_SHARED OFF)
add_subdirectory(../../.. ferry EXCLUDE_FROM_ALL)

add_executable(ferry_wasm bridge/handles.c bridge/rules.c bridge/views.c
    $<TARGET_OBJECTS:ferry_base_objects>
    $<TARGET_OBJECTS:ferry_ferry_objects> $<TARGET_OBJECTS:ferry_models_objects>)
target_include_directories(ferry_wasm PRIVATE ../../include)
set_target_properties(ferry_wasm PROPERTIES OUTPUT_NAME ferry SUFFIX .wasm C_STANDARD 11
    RUNTIME_OUTPUT_DIRECTORY ${package})

# The public functions that JavaScript calls as they are.
set(exports version fail emit_call text_add model_close table_count table_close position_state
    position_destroy patterns_load patterns_destroy session_position session_history_length
    session_reset session_set_state session_undo session_cancel session_set_skill
    session_use_patterns session_destroy)
list(TRANSFORM exports PREPEND LINKER:--export=ferry_)
# Below 2 GiB, an address is positive in JavaScript too. With the stack first, its overflow traps.
target_link_options(ferry_wasm PRIVATE -flto -mexec-model=reactor ${exports}
    LINKER:--max-memory=2147483648,--stack-first,-z,stack-size=524288
    LINKER:--strip-all)

if(FERRY_SMALL)
    add_custom_command(TARGET ferry_wasm POST_BUILD VERBATIM
        COMMAND wasm-opt -Oz -Oz --enable-bulk-memory --enable-sign-ext
            --enable-nontrapping-float-to-int --low-memory-unused --zero-filled-memory
            $<TARGET_FILE:ferry_wasm> -o $<TARGET_FILE:ferry_wasm>)
else()
    target_link_options(ferry_wasm PRIVATE LINKER:--compress-relocations)
endif()

foreach(file package.json ferry.d.ts ferry.js engine.js handle.js model.js rules.js session.js)
    configure_file(${file} ${package}/${file} COPYONLY)
endforeach()
