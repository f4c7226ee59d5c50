# The core library, and the libraries built on it.
include(cmake/library.cmake)

if(FERRY_THREADS)
    set(threads Threads::Threads)
endif()
ferry_library(ferry SOURCES
    agent/agent.c
    agent/character.c
    agent/choice.c
    agent/greedy.c
    agent/scores.c
    agent/scripted_side.c
    core/board.c
    core/column.c
    core/crew.c
    core/error.c
    core/fields.c
    core/finding.c
    core/heap.c
    core/index.c
    core/intake.c
    core/list.c
    core/meter.c
    core/model_type.c
    core/moves.c
    core/names.c
    core/notation.c
    core/parameters.c
    core/platform.c
    core/position.c
    core/queue.c
    core/rules.c
    core/sized.c
    core/sparse.c
    core/states.c
    core/store.c
    core/text.c
    core/weights.c
    graph/analyst.c
    graph/check.c
    graph/check_claims.c
    graph/check_cycles.c
    graph/check_hints.c
    graph/check_identity.c
    graph/check_notes.c
    graph/check_purity.c
    graph/check_sample.c
    graph/check_scripts.c
    graph/components.c
    graph/distances.c
    graph/expectation.c
    graph/explorer.c
    graph/explorer_chunk.c
    graph/graph.c
    graph/retrograde.c
    graph/space.c
    hint/carry.c
    hint/foresight.c
    hint/history.c
    hint/inquiry.c
    hint/instinct.c
    hint/lineup.c
    hint/opponent.c
    hint/patterns.c
    hint/patterns_file.c
    hint/race.c
    hint/report.c
    hint/session.c
    hint/session_moves.c
    hint/skill.c
    hint/table.c
    hint/table_format.c
    hint/table_image.c
    hint/table_reader.c
    hint/table_solver.c
    hint/table_stamp.c
    hint/table_write.c
    search/astar.c
    search/bfs.c
    search/dive.c
    search/expectimax.c
    search/glance.c
    search/idastar.c
    search/mcts.c
    search/mcts_playout.c
    search/mcts_report.c
    search/mcts_tree.c
    search/minimax.c
    search/minimax_team.c
    search/minimax_window.c
    search/random_move.c
    search/sweep.c
    search/trail.c
    search/transposition.c
    LINK ${threads}
)
target_compile_definitions(ferry_ferry_objects PRIVATE FERRY_THREADS=$<BOOL:${FERRY_THREADS}>)
if(FERRY_PUZZLES_ONLY)
    target_compile_definitions(ferry_ferry_objects PRIVATE FERRY_PUZZLES_ONLY)
endif()
# Only the core sees its private headers, as in "core/store.h".
target_include_directories(ferry_ferry_objects PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

add_subdirectory(models)
if(FERRY_BUILD_RENDER)
    add_subdirectory(render)
endif()
if(FERRY_BUILD_LUA)
    add_subdirectory(lua)
endif()
if(PROJECT_IS_TOP_LEVEL AND FERRY_BUILD_SHARED)
    add_subdirectory(bindings/csharp)
endif()
