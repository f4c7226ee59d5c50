# The bundled puzzles and games. They see only the public headers, as a user's model does.
ferry_library(models SOURCES
    blocks.c bundled.c jugs.c scan.c support.c text_lines.c tictactoe.c
    connect4/connect4.c connect4/history.c connect4/tactics.c connect4/text.c
    duel/board.c duel/combat.c duel/duel.c duel/evaluate.c duel/fighter.c duel/figures.c
    duel/notation.c duel/phases.c duel/report.c duel/script.c duel/turns.c duel/weights.c
    grid/grid.c grid/map.c
    hanoi/hanoi.c hanoi/text.c
    klotski/klotski.c klotski/layout.c klotski/text.c
    river/clicks.c river/river.c river/text.c
    rushhour/lanes.c rushhour/rushhour.c rushhour/text.c
    skirmish/battle.c skirmish/evaluate.c skirmish/figures.c skirmish/generate.c skirmish/grudge.c
    skirmish/notation.c skirmish/path.c skirmish/picture.c skirmish/report.c skirmish/scenario.c
    skirmish/scoring.c skirmish/skirmish.c skirmish/tactics.c
    soccer/ball_skills.c soccer/figures.c soccer/geometry.c soccer/human.c soccer/notation.c
    soccer/picture.c soccer/plan.c soccer/play.c soccer/player.c soccer/report.c soccer/script.c
    soccer/soccer.c
    sokoban/estimate.c sokoban/level.c sokoban/matching.c sokoban/moves.c sokoban/region.c
    sokoban/sokoban.c sokoban/text.c sokoban/xsb_board.c sokoban/xsb_collection.c
    tiles/abstract.c tiles/conflicts.c tiles/packed.c tiles/patterns.c tiles/text.c tiles/tiles.c
)

# A model that is left out of the table is dropped by the linker.
set(FERRY_MODELS "" CACHE STRING "The models to bundle, such as river;tiles. Empty means all")
if(FERRY_MODELS)
    file(READ bundled.h declarations)
    foreach(name IN LISTS FERRY_MODELS)
        if(NOT declarations MATCHES "ferry_model_type ${name}_type")
            message(FATAL_ERROR "FERRY_MODELS: no bundled model is named '${name}'")
        endif()
        string(APPEND types "&${name}_type,")
    endforeach()
    set_source_files_properties(bundled.c PROPERTIES COMPILE_DEFINITIONS BUNDLED_TYPES=${types})
endif()
