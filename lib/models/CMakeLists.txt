# The bundled puzzles and games. They see only the public headers, as a user's model does.
ferry_library(models SOURCES
    bundled.c scan.c support.c text_lines.c
    grid.c grid_map.c
    blocks.c
    connect4.c connect4_history.c connect4_tactics.c connect4_text.c
    hanoi.c hanoi_text.c
    jugs.c
    klotski.c klotski_layout.c klotski_text.c
    river.c river_clicks.c river_text.c
    rushhour.c rushhour_lanes.c rushhour_text.c
    sokoban.c sokoban_estimate.c sokoban_level.c sokoban_matching.c sokoban_moves.c
    sokoban_region.c sokoban_text.c
    tictactoe.c
    tiles.c tiles_abstract.c tiles_conflicts.c tiles_packed.c tiles_patterns.c tiles_text.c
    xsb_board.c xsb_collection.c
)
