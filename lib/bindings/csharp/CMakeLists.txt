# The one native library that C# loads, and the install component `unity`: the whole package with
# that library inside. Installing from several builds to one prefix collects their libraries.
ferry_bundle(ferry_unity ferry models)

set(package dev.ferry.hints)
string(REPLACE AMD64 x86_64 processor "${CMAKE_SYSTEM_PROCESSOR}")
set(plugins ${package}/Runtime/Plugins/${CMAKE_SYSTEM_NAME}/${processor})
set(on_request COMPONENT unity EXCLUDE_FROM_ALL)
install(FILES package.json README.md DESTINATION ${package} ${on_request})
install(DIRECTORY Runtime Samples~ DESTINATION ${package} ${on_request})
install(FILES $<TARGET_FILE:ferry_unity> DESTINATION ${plugins} ${on_request})
