/* The way out to JavaScript's try and throw, and back in. */
#include "../bridge.h"
#include "setjmp.h"

IMPORT(host, attempt)
void host_attempt(protected_function *function, struct lua_State *lua, void *argument);
IMPORT(host, unwind) _Noreturn void host_unwind(void);

EXPORT(runProtected)
void bridge_run_protected(protected_function *function, struct lua_State *lua, void *argument)
{
    function(lua, argument);
}

void bridge_try(protected_function *function, struct lua_State *lua, void *argument)
{
    host_attempt(function, lua, argument);
}

void bridge_throw(void)
{
    host_unwind();
}
