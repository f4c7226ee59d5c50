# The one native library that C# loads, and the install component `unity`: the whole package with
# that library inside. Installing from several builds to one prefix collects their libraries.
add_library(ferry_unity SHARED
    $<TARGET_OBJECTS:ferry_ferry_objects> $<TARGET_OBJECTS:ferry_models_objects>)
target_link_libraries(ferry_unity PRIVATE ${threads} $<$<BOOL:${UNIX}>:m>)
if(MINGW)
    # A player's machine has none of the compiler's own DLLs.
    set_target_properties(ferry_unity PROPERTIES PREFIX "")
    target_link_options(ferry_unity PRIVATE -static)
endif()

set(package dev.ferry.hints)
string(REPLACE AMD64 x86_64 processor "${CMAKE_SYSTEM_PROCESSOR}")
set(plugins ${package}/Runtime/Plugins/${CMAKE_SYSTEM_NAME}/${processor})
set(on_request COMPONENT unity EXCLUDE_FROM_ALL)
install(FILES package.json README.md DESTINATION ${package} ${on_request})
install(DIRECTORY Runtime Samples~ DESTINATION ${package} ${on_request})
install(FILES $<TARGET_FILE:ferry_unity> DESTINATION ${plugins} ${on_request})
