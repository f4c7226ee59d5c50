/* What `ferry list MODEL` says of a model's scripts, state machines and weights. */
#ifndef LIST_SCRIPTS_H
#define LIST_SCRIPTS_H

#include <ferry/agent.h>

void list_scripts_print(const ferry_model *model);

#endif
