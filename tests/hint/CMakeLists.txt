ferry_test(hint_players SOURCES players.c LINK random_puzzles)
ferry_test(hint_limits SOURCES limits.c ../models/fixture.c LINK random_puzzles ferry::models)
ferry_test(hint_traps SOURCES traps.c)
ferry_test(hint_game_loop SOURCES game_loop.c LINK random_puzzles)
ferry_test(hint_plan_names SOURCES plan_names.c)
ferry_test(hint_table_answers SOURCES table_answers.c LINK random_puzzles random_games)
ferry_test(hint_table_files SOURCES table_files.c)
target_compile_definitions(hint_table_files PRIVATE
    FIXTURE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
