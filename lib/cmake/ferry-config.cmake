# find_package(ferry) gives ferry::ferry, ferry::models and ferry::puzzlescript, which need only libc.
# find_package(ferry COMPONENTS render) adds ferry::render, and only then looks for Graphviz.
# The component lua adds ferry::lua in the same way, and request adds ferry::request and its formats.
# Those targets are static; each has a shared twin, as in ferry::ferry_shared.
find_package(Threads QUIET)
include("${CMAKE_CURRENT_LIST_DIR}/ferry-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ferry-models-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ferry-puzzlescript-targets.cmake")
set(ferry_ferry_FOUND TRUE)
set(ferry_models_FOUND TRUE)
set(ferry_puzzlescript_FOUND TRUE)

if(";${ferry_FIND_COMPONENTS};" MATCHES ";render;"
        AND EXISTS "${CMAKE_CURRENT_LIST_DIR}/ferry-render-targets.cmake")
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(GRAPHVIZ QUIET IMPORTED_TARGET libgvc libcgraph fontconfig)
        pkg_check_modules(JANSSON QUIET IMPORTED_TARGET jansson)
    endif()
    file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/ferry-render-targets.cmake" ferry_uses_graphviz
        REGEX GRAPHVIZ)
    if(JANSSON_FOUND AND (NOT ferry_uses_graphviz OR (Threads_FOUND AND GRAPHVIZ_FOUND)))
        include("${CMAKE_CURRENT_LIST_DIR}/ferry-render-targets.cmake")
        set(ferry_render_FOUND TRUE)
    endif()
endif()

if(";${ferry_FIND_COMPONENTS};" MATCHES ";(lua|request);"
        AND EXISTS "${CMAKE_CURRENT_LIST_DIR}/ferry-lua-targets.cmake")
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        pkg_search_module(LUA QUIET IMPORTED_TARGET lua5.4 lua-5.4 lua54)
        pkg_check_modules(JANSSON QUIET IMPORTED_TARGET jansson)
    endif()
    if(TARGET PkgConfig::LUA AND JANSSON_FOUND)
        include("${CMAKE_CURRENT_LIST_DIR}/ferry-lua-targets.cmake")
        set(ferry_lua_FOUND TRUE)
    endif()
endif()

if(";${ferry_FIND_COMPONENTS};" MATCHES ";request;"
        AND EXISTS "${CMAKE_CURRENT_LIST_DIR}/ferry-request-targets.cmake")
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(JANSSON QUIET IMPORTED_TARGET jansson)
        pkg_check_modules(EXPAT QUIET IMPORTED_TARGET expat)
    endif()
    if(JANSSON_FOUND
            AND (ferry_lua_FOUND OR NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/ferry-lua-targets.cmake"))
        include("${CMAKE_CURRENT_LIST_DIR}/ferry-request-targets.cmake")
        set(ferry_request_FOUND TRUE)
    endif()
endif()

foreach(ferry_component IN LISTS ferry_FIND_COMPONENTS)
    if(ferry_FIND_REQUIRED_${ferry_component} AND NOT ferry_${ferry_component}_FOUND)
        set(ferry_FOUND FALSE)
        string(CONCAT ferry_NOT_FOUND_MESSAGE "The component '${ferry_component}' is unavailable. "
            "There are ferry, models, puzzlescript and, if installed, render, lua and request. The "
            "last three need pkg-config and Jansson; render needs Graphviz, and lua needs Lua 5.4.")
    endif()
endforeach()
