#include "request/fields_json.h"

#include "formats/failure.h"
#include "request/json_out.h"

#include <string.h>

/* Scripts trust these, and their absence, to say what is proven. */
static const char *const RESERVED[] = {
    "state",   "status", "optimal",  "move",  "next",    "moves_left", "cost",
    "value",   "payoff", "estimate", "plan",  "undo",    "reason",     "stopped",
    "options", "solver", "stats",    "error", "against", "decision",
};

static bool is_free_name(const char *name, ferry_error *error)
{
    for (size_t i = 0; i < COUNT_OF(RESERVED) && !error->code; i++)
        if (strcmp(name, RESERVED[i]) == 0)
            failure_set(error, FERRY_BAD_MODEL,
                        "the model names a field \"%s\", which is an answer's own", name);
    return !error->code;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than FERRY_MAX_FIELD_DEPTH */
static json_t *value_of(const ferry_field *field, ferry_error *error)
{
    if (field->kind == FERRY_FIELD_NUMBER) return json_out_number(field->number);
    if (field->kind == FERRY_FIELD_TEXT) return json_out_text(field->text);
    const bool is_list = field->kind == FERRY_FIELD_LIST;
    json_t *nest = is_list ? json_array() : json_object();
    for (const ferry_field *member = field->first; member; member = member->next) {
        if (is_list)
            json_out_append(nest, value_of(member, error), error);
        else
            json_out_set(nest, member->name, value_of(member, error), error);
    }
    return nest;
}

void fields_json_add(json_t *object, const ferry_field *fields, ferry_error *error)
{
    for (const ferry_field *field = fields ? fields->first : NULL; field; field = field->next)
        if (field->kind != FERRY_FIELD_PART && is_free_name(field->name, error))
            json_out_set(object, field->name, value_of(field, error), error);
}

void fields_json_join_parts(json_t *object, const ferry_field *fields, ferry_error *error)
{
    for (const ferry_field *field = fields ? fields->first : NULL; field; field = field->next) {
        if (field->kind != FERRY_FIELD_PART || !is_free_name(field->name, error)) continue;
        const char *before = json_string_value(json_object_get(object, field->name));
        json_t *part = json_out_text(field->text);
        json_t *joined =
            part ? json_sprintf("%s%s", before ? before : "", json_string_value(part)) : NULL;
        json_decref(part);
        json_out_set(object, field->name, joined, error);
    }
}

void fields_json_add_parts(json_t *object, ferry_position *cursor, const ferry_move *plan,
                           uint32_t length, ferry_error *error)
{
    fields_json_join_parts(object, ferry_position_facts(cursor, error), error);
    for (uint32_t i = 0; i < length && !error->code; i++) {
        fields_json_join_parts(object, ferry_position_move_fields(cursor, plan[i], error), error);
        ferry_position_play(cursor, plan[i], error);
    }
}
