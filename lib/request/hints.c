#include "request/hints.h"

#include "formats/failure.h"

#include <inttypes.h>

static const char *own_spelling(const ferry_model *model, ferry_position *cursor, const char *key,
                                ferry_error *error)
{
    if (model->format_state && !model->parse_state) return key;
    return ferry_position_parse(cursor, key, error) ? NULL : ferry_position_text(cursor, error);
}

/* An entry is the key as it was typed, and the move. */
static bool add_hint(json_t *hints, const ferry_model *model, ferry_position *cursor,
                     const char *key, json_t *move, ferry_error *error)
{
    if (json_is_null(move)) return true;
    if (!json_is_string(move) && !json_is_integer(move))
        return failure_set(error, FERRY_BAD_INPUT, "the hint for \"%.200s\" is not a move's name",
                           key);
    const char *state = own_spelling(model, cursor, key, error);
    if (!state) return false;
    const json_t *earlier = json_object_get(hints, state);
    if (earlier)
        return failure_set(error, FERRY_BAD_INPUT,
                           "one state is listed twice, as \"%.200s\" and as \"%.200s\"",
                           json_string_value(json_array_get(earlier, 0)), key);
    json_t *name = json_is_string(move)
                       ? json_incref(move)
                       : json_sprintf("%" PRId64, (int64_t)json_integer_value(move));
    return json_object_set_new_nocheck(hints, state, json_pack("[so]", key, name)) == 0 ||
           failure_of_memory(error);
}

json_t *hints_read(json_t *typed, const ferry_model *model, ferry_position *cursor,
                   ferry_error *error)
{
    json_t *hints = json_object();
    bool ok = hints || failure_of_memory(error);
    if (ok && !json_is_object(typed))
        ok = failure_set(error, FERRY_BAD_INPUT, "expected an object from state to move");
    for (void *at = json_object_iter(typed); ok && at; at = json_object_iter_next(typed, at))
        ok = add_hint(hints, model, cursor, json_object_iter_key(at), json_object_iter_value(at),
                      error);
    if (ok) return hints;
    json_decref(hints);
    return NULL;
}

const char *hints_lookup(void *hints, const void *state, const char *text)
{
    (void)state;
    return json_string_value(json_array_get(json_object_get(hints, text), 1));
}
