ferry_test(lua_states SOURCES states.c LINK ferry::lua)
ferry_script_test(lua_format format.sh)
ferry_script_test(lua_mistakes mistakes.sh)
ferry_script_test(lua_endless endless.sh LABELS slow)
