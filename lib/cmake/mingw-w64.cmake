# A toolchain file for 64-bit Windows, with Debian's gcc-mingw-w64-x86-64-win32.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# Debian has no libraries for Windows. Without the sources of Lua and Jansson, that leaves the core
# and the bundled models.
set(FERRY_WITH_GRAPHVIZ OFF CACHE BOOL "")
if(NOT FERRY_LUA_SOURCE OR NOT FERRY_JANSSON_SOURCE)
    set(FERRY_BUILD_RENDER OFF CACHE BOOL "")
    set(FERRY_BUILD_LUA OFF CACHE BOOL "")
endif()
