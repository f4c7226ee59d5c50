/* A state whose text is a JSON object, as a rule file's is by default, reads better as a list. */
#include "style.h"

#include <jansson.h>

static int add_json(const char *bytes, size_t size, void *out)
{
    markup_add_bytes(out, bytes, size);
    return 0;
}

static void add_field(markup *out, const char *name, const json_t *value)
{
    markup_format(out, "%s: ", name);
    if (json_is_string(value))
        markup_add(out, json_string_value(value));
    else
        json_dump_callback(value, add_json, out,
                           JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
}

bool label_add_fields(canvas *c, const label_font *font, const char *text)
{
    json_t *object = *text == '{' ? json_loads(text, JSON_REJECT_DUPLICATES, NULL) : NULL;
    bool has_fields = json_object_size(object) > 0;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        if (c->words.length) markup_add(&c->words, "\n");
        add_field(&c->words, json_object_iter_key(at), json_object_iter_value(at));
    }
    json_decref(object);
    if (has_fields) label_add_row(c, font, markup_take(&c->words));
    return has_fields;
}
