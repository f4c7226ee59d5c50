add_library(puzzlescript_player OBJECT player.c)
target_link_libraries(puzzlescript_player PUBLIC ferry::puzzlescript)

ferry_test(puzzlescript_public_plays SOURCES public_plays.c
    LINK puzzlescript_player PkgConfig::JANSSON LABELS slow)
target_compile_definitions(puzzlescript_public_plays PRIVATE _POSIX_C_SOURCE=200809L)
ferry_test(puzzlescript_recordings SOURCES recordings.c LINK puzzlescript_player)
ferry_script_test(puzzlescript_commands commands.sh)
