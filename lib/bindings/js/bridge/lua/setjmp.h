/* WASI has no setjmp, so Lua's ldo.c finds this header instead, and its errors unwind as JavaScript
 * exceptions. Lua 5.4 uses LUAI_TRY once, in luaD_rawrunprotected, to call f(L, ud).
 *
 * An exception leaves the stack pointer where the thrower had it. That only wastes stack until
 * luaD_rawrunprotected returns: having a frame, it then sets the pointer from its own copy. */
#ifndef BRIDGE_LUA_SETJMP_H
#define BRIDGE_LUA_SETJMP_H

struct lua_State;
typedef void protected_function(struct lua_State *lua, void *argument);

/* Returns when the function does, or calls bridge_throw. */
void bridge_try(protected_function *function, struct lua_State *lua, void *argument);
_Noreturn void bridge_throw(void);

#define LUAI_TRY(L, jump, statement) bridge_try(f, L, ud)
#define LUAI_THROW(L, jump) bridge_throw()
#define luai_jmpbuf int

#endif
