ferry_test(graph_puzzles SOURCES puzzles.c LINK random_puzzles)
ferry_test(graph_stores SOURCES stores.c LINK ferry::models)
ferry_test(graph_analysis SOURCES analysis.c LINK random_puzzles random_games m)
ferry_test(graph_check SOURCES check.c LINK random_puzzles random_games)
