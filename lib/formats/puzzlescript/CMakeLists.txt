# PuzzleScript games as models. This library sees only the public headers and lib/base.
ferry_library(puzzlescript
    SOURCES
        colours.c compile.c expand.c guidance.c level.c lines.c loader.c match.c movement.c names.c
        notation.c open.c packing.c planes.c program.c reach.c read_game.c read_rule.c states.c
        turn.c)
