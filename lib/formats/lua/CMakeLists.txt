# Lua rule files as models. Of the engine, this library sees only the public headers and lib/base.
ferry_library(lua
    SOURCES
        atoms.c board.c call_limits.c callbacks.c candidates.c chance.c fields.c
        interpreter.c key_order.c lexer.c loop_checks.c memory.c model_type.c moves.c pack.c
        params.c rule_file.c sandbox.c script.c source.c state_json.c string_library.c
        table_library.c unpack.c
    LINK PkgConfig::LUA PkgConfig::JANSSON)
