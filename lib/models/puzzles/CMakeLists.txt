target_sources(ferry_models_objects PRIVATE
    blocks.c grid/grid.c grid/map.c grid/scenario.c
    hanoi/hanoi.c hanoi/text.c jugs.c klotski/klotski.c
    klotski/layout.c klotski/text.c river/clicks.c river/river.c river/text.c rushhour/any_size.c
    rushhour/board.c rushhour/deal.c rushhour/lanes.c sokoban/corral.c sokoban/deal.c
    rushhour/rushhour.c rushhour/text.c sokoban/estimate.c sokoban/level.c sokoban/matching.c
    sokoban/moves.c sokoban/region.c sokoban/sokoban.c sokoban/text.c sokoban/xsb_board.c
    sokoban/xsb_collection.c tiles/abstract.c tiles/conflicts.c tiles/packed.c tiles/patterns.c
    tiles/text.c tiles/tiles.c)
