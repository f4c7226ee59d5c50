#include "script/character.h"

#include "base/error.h"
#include "base/text.h"

ferry_code character_check_skill(ferry_skill skill, ferry_error *error)
{
    if (skill >= FERRY_SKILL_PERFECT && skill <= FERRY_SKILL_HARD) return FERRY_OK;
    return error_set(error, FERRY_BAD_INPUT, "no skill has the code %d", (int)skill);
}

ferry_code character_choose(character *who, const ferry_model *model, const char *script,
                            ferry_skill skill, ferry_error *error)
{
    if (character_check_skill(skill, error)) return FERRY_BAD_INPUT;
    const ferry_script *all = model->scripts && model->scripts->name ? model->scripts : NULL;
    *who = (character){all, skill};
    if (!script) return FERRY_OK;
    for (; who->script && who->script->name; who->script++)
        if (text_alike(script, who->script->name)) return FERRY_OK;
    error_set(error, FERRY_BAD_INPUT, "there is no script \"%.*s\"; %s", error_quote_length(script),
              script, all ? "use one of: " : "this model has none");
    for (const ferry_script *each = all; each && each->name; each++)
        error_append(error, "%s%s", each == all ? "" : ", ", each->name);
    return FERRY_BAD_INPUT;
}
