# The bundled puzzles and games. They see only the public headers, as a user's model does.
ferry_library(models SOURCES
    bundled.c scan.c support.c text_lines.c
    duel/board.c duel/combat.c duel/duel.c duel/evaluate.c duel/fighter.c duel/figures.c
    duel/notation.c duel/phases.c duel/report.c duel/script.c duel/turns.c duel/weights.c
    grid.c grid_map.c
    blocks.c
    connect4.c connect4_history.c connect4_tactics.c connect4_text.c
    hanoi.c hanoi_text.c
    jugs.c
    klotski.c klotski_layout.c klotski_text.c
    river.c river_clicks.c river_text.c
    rushhour.c rushhour_lanes.c rushhour_text.c
    skirmish/battle.c skirmish/evaluate.c skirmish/figures.c skirmish/generate.c skirmish/grudge.c
    skirmish/notation.c skirmish/path.c skirmish/picture.c skirmish/report.c skirmish/scenario.c
    skirmish/scoring.c skirmish/skirmish.c skirmish/tactics.c
    soccer/ball_skills.c soccer/figures.c soccer/geometry.c soccer/human.c soccer/notation.c
    soccer/picture.c soccer/plan.c soccer/play.c soccer/player.c soccer/report.c soccer/script.c
    soccer/soccer.c
    sokoban.c sokoban_estimate.c sokoban_level.c sokoban_matching.c sokoban_moves.c
    sokoban_region.c sokoban_text.c
    tictactoe.c
    tiles.c tiles_abstract.c tiles_conflicts.c tiles_packed.c tiles_patterns.c tiles_text.c
    xsb_board.c xsb_collection.c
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
