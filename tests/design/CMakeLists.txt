ferry_test(design_ratings SOURCES ratings.c LINK random_puzzles m)
ferry_test(design_generators SOURCES generators.c LINK random_puzzles)
ferry_script_test(design_commands commands.sh LABELS threads)
