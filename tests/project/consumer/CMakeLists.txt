# A user's project. It takes Ferry from the git repository FERRY_URL, or else from an installed tree.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)

if(FERRY_URL)
    include(FetchContent)
    FetchContent_Declare(ferry GIT_REPOSITORY ${FERRY_URL} GIT_TAG main)
    FetchContent_MakeAvailable(ferry)
else()
    find_package(ferry 0.1 REQUIRED ${COMPONENTS})
endif()

add_executable(with_static own_puzzle.c)
target_link_libraries(with_static PRIVATE ferry::ferry)
add_executable(with_shared own_puzzle.c)
target_link_libraries(with_shared PRIVATE ferry::ferry_shared)

# Every function of these libraries, so that all of their dependencies must link.
foreach(component IN LISTS COMPONENTS)
    add_executable(with_${component} own_puzzle.c)
    target_link_libraries(with_${component} PRIVATE
        -Wl,--whole-archive $<TARGET_FILE:ferry::${component}> -Wl,--no-whole-archive
        ferry::${component})
endforeach()
