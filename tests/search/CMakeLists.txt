ferry_test(search_puzzles SOURCES puzzles.c LINK random_puzzles)
ferry_test(search_games SOURCES games.c LINK random_games)
ferry_test(search_minimax SOURCES minimax.c)
ferry_test(search_idastar SOURCES idastar.c LABELS threads)
