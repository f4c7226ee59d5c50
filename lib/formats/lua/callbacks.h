/* The model's callbacks. Each runs a job that calls the file's
 * function and checks what it returns. */
#ifndef FERRY_LUA_CALLBACKS_H
#define FERRY_LUA_CALLBACKS_H

#include "rule_file.h"

void callbacks_install(const rule_file *file, ferry_model *model);

#endif
