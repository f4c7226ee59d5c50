/* Rule files: a puzzle or a game written in Lua 5.4, as a model. Link ferry::lua.
 * docs/rule-files.md gives the format, the limits and what the sandbox does not promise. */
#ifndef FERRY_LUA_H
#define FERRY_LUA_H

#include <ferry/model_type.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { FERRY_MAX_RULE_FILE_SIZE = 4 << 20 }; /* bytes */

/* The type of all rule files. Give ferry_model_open the file's text in `source`, and its name in
 * `source_name`. Each handle on the model runs an interpreter of its own, whose memory comes from
 * malloc and is capped apart from the handle's. A rule file's `print` writes to standard error. */
FERRY_API const ferry_model_type *ferry_lua_type(void);

#ifdef __cplusplus
}
#endif
#endif
