ferry_test(graph_puzzles SOURCES puzzles.c LINK random_puzzles)
