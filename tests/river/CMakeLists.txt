ferry_script_test(river_game play.sh)
