ferry_test(hint_players SOURCES players.c LINK random_puzzles)
ferry_test(hint_limits SOURCES limits.c ../models/fixture.c LINK random_puzzles ferry::models)
ferry_test(hint_traps SOURCES traps.c)
ferry_test(hint_game_loop SOURCES game_loop.c LINK random_puzzles)
