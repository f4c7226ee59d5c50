# Random puzzles, and a plain reference for them.
add_library(random_puzzles STATIC random_puzzle.c puzzle_reference.c puzzle_session.c)
target_include_directories(random_puzzles PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(random_puzzles PRIVATE ferry::ferry PkgConfig::CMOCKA)

# Random games, and their true results.
add_library(random_games STATIC random_game.c dice_game.c)
target_include_directories(random_games PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(random_games PRIVATE ferry::ferry PkgConfig::CMOCKA)
