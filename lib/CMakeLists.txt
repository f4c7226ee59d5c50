# The core library, and the libraries built on it.
include(cmake/library.cmake)

ferry_library(ferry SOURCES
)
# Only the core sees its private headers, as in "core/store.h".
target_include_directories(ferry_ferry_objects PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

add_subdirectory(models)
if(FERRY_BUILD_RENDER)
    add_subdirectory(render)
endif()
