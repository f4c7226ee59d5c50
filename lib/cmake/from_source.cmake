# Lua and Jansson from their upstream sources, for the platforms that have no packages of them:
# WebAssembly, Windows and the other targets of Unity. The targets take pkg-config's names, so that
# no library needs to know where they came from.
set(FERRY_LUA_SOURCE "" CACHE PATH "Lua 5.4's unpacked source, to build in place of the system's")
set(FERRY_JANSSON_SOURCE "" CACHE PATH "Jansson's unpacked source, likewise")

# ferry_from_source(NAME HEADER FILE...): makes PkgConfig::NAME of files in FERRY_NAME_SOURCE/src.
function(ferry_from_source name header)
    set(folder ${FERRY_${name}_SOURCE}/src)
    if(NOT EXISTS ${folder}/${header})
        message(FATAL_ERROR "FERRY_${name}_SOURCE: there is no ${folder}/${header}")
    endif()
    string(TOLOWER ${name} target)
    list(TRANSFORM ARGN REPLACE ".+" "${folder}/\\0.c" OUTPUT_VARIABLE files)
    add_library(upstream_${target} STATIC ${files})
    set(includes ${folder} ${PROJECT_BINARY_DIR}/upstream)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/upstream)
    target_include_directories(upstream_${target} PRIVATE ${includes})
    target_compile_options(upstream_${target} PRIVATE -w)
    set_target_properties(upstream_${target} PROPERTIES C_EXTENSIONS ON EXPORT_COMPILE_COMMANDS OFF)

    add_library(PkgConfig::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(PkgConfig::${name} INTERFACE ${includes})
    target_link_libraries(PkgConfig::${name} INTERFACE upstream_${target})
endfunction()

if(FERRY_BUILD_LUA AND FERRY_LUA_SOURCE)
    # The core, and only those libraries that the sandbox opens.
    ferry_from_source(LUA lua.h
        lapi lcode lctype ldebug ldo ldump lfunc lgc llex lmem lobject lopcodes lparser lstate
        lstring ltable ltm lundump lvm lzio lauxlib lbaselib lmathlib lstrlib ltablib lutf8lib)
    # As Lua's own makefile does, and so the system's library: it gives rule files math.pow.
    target_compile_definitions(upstream_lua PRIVATE LUA_COMPAT_5_3)
    set_source_files_properties(${FERRY_LUA_SOURCE}/src/ldo.c PROPERTIES
        COMPILE_DEFINITIONS $<$<BOOL:${UNIX}>:LUA_USE_POSIX>) # for a setjmp with no system call
endif()

if(FERRY_JANSSON_SOURCE)
    ferry_from_source(JANSSON jansson.h
        dump error hashtable hashtable_seed load memory pack_unpack strbuffer strconv utf value)
    set(json_inline inline)
    set(json_have_long_long 1)
    set(json_have_localeconv 1)
    set(json_have_sync_builtins 0)
    set(json_have_atomic_builtins 1)
    if(MSVC)
        set(json_have_atomic_builtins 0)
    endif()
    configure_file(${FERRY_JANSSON_SOURCE}/src/jansson_config.h.in upstream/jansson_config.h)
    file(CONFIGURE OUTPUT upstream/jansson_private_config.h CONTENT "")
    target_compile_definitions(upstream_jansson PRIVATE HAVE_STDINT_H=1 DTOA_ENABLED=0
        INITIAL_HASHTABLE_ORDER=3 $<$<BOOL:${json_have_atomic_builtins}>:HAVE_ATOMIC_BUILTINS>)
endif()
