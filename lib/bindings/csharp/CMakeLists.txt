# The one native library that C# loads, and the install component `unity`: the whole package with
# that library inside. Installing from several builds to one prefix collects their libraries.
set(parts ferry models)
if(FERRY_BUILD_REQUEST AND FERRY_LUA_SOURCE AND FERRY_JANSSON_SOURCE)
    # Only from source, since a player's machine has neither Lua nor Jansson.
    list(APPEND parts lua puzzlescript request)
endif()
ferry_bundle(ferry_unity ${parts})

set(package dev.ferry.hints)
string(REPLACE AMD64 x86_64 processor "${CMAKE_SYSTEM_PROCESSOR}")
set(plugins Runtime/Plugins/${CMAKE_SYSTEM_NAME}/${processor})
set(on_request COMPONENT unity EXCLUDE_FROM_ALL)
install(FILES package.json README.md DESTINATION ${package} ${on_request})
install(DIRECTORY Runtime Samples~ DESTINATION ${package} ${on_request})
install(FILES $<TARGET_FILE:ferry_unity> DESTINATION ${package}/${plugins} ${on_request})
install(CODE "
    set(package ${package})
    set(library ${plugins}/$<TARGET_FILE_NAME:ferry_unity>)
    set(system ${CMAKE_SYSTEM_NAME})
    set(processor ${processor})
    include(\"${CMAKE_CURRENT_SOURCE_DIR}/meta_files.cmake\")" ${on_request})
