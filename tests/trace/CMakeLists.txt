ferry_test(trace_puzzles SOURCES puzzles.c LINK random_puzzles)
ferry_test(trace_games SOURCES games.c LINK random_games)
ferry_script_test(trace_textbook textbook.sh)
ferry_test(trace_layouts SOURCES layouts.c
    LINK random_puzzles random_games ferry::render PkgConfig::GRAPHVIZ m)
ferry_script_test(trace_pictures pictures.sh)
