# Random puzzles, and a plain reference for them.
add_library(random_puzzles STATIC random_puzzle.c puzzle_reference.c puzzle_session.c)
target_include_directories(random_puzzles PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(random_puzzles PRIVATE ferry::ferry PkgConfig::CMOCKA)
