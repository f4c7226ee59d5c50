ferry_test(search_puzzles SOURCES puzzles.c LINK random_puzzles)
