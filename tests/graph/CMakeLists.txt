ferry_test(graph_puzzles SOURCES puzzles.c LINK random_puzzles)
ferry_test(graph_stores SOURCES stores.c LINK ferry::models)
