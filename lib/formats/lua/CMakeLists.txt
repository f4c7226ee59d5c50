# Lua rule files as models. Like a user's model, this library sees only the public headers.
ferry_library(lua
    SOURCES
        atoms.c board.c callbacks.c fields.c interpreter.c key_order.c memory.c moves.c pack.c params.c
        model_type.c string_library.c sandbox.c script.c source.c state_json.c table_library.c unpack.c
    LINK PkgConfig::LUA PkgConfig::JANSSON)
target_compile_definitions(ferry_lua_objects PRIVATE _POSIX_C_SOURCE=200809L)
