# A toolchain file for 64-bit Windows, with Debian's gcc-mingw-w64-x86-64-win32.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)

# Debian has no Graphviz or Lua for Windows, which leaves the core and the bundled models.
set(FERRY_BUILD_RENDER OFF CACHE BOOL "")
set(FERRY_BUILD_LUA OFF CACHE BOOL "")
