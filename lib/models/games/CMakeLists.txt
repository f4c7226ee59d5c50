target_sources(ferry_models_objects PRIVATE
    connect4/connect4.c connect4/history.c connect4/tactics.c connect4/text.c marks.c tictactoe.c)
