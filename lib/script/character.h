/* Who is deciding: one of a model's scripts, at a skill. */
#ifndef FERRY_SCRIPT_CHARACTER_H
#define FERRY_SCRIPT_CHARACTER_H

#include <ferry/agent.h>

typedef struct character {
    const ferry_script *script; /* NULL for a model that has none: it goes by `evaluate` */
    ferry_skill skill;
} character;

ferry_code character_check_skill(ferry_skill skill, ferry_error *error);
/* Finds the script of that name, or for NULL the default. */
ferry_code character_choose(character *who, const ferry_model *model, const char *script,
                            ferry_skill skill, ferry_error *error);

#endif
