#include "model/fields.h"

#include <math.h>

static size_t keep_word(ferry_fields *out, const char *word)
{
    size_t offset = out->words.characters.count;
    text_add_bytes(&out->words, word ? word : "", word ? strlen(word) + 1 : 1);
    return offset;
}

static bool append(ferry_fields *out, ferry_field field)
{
    field_entry entry = {.field = field, .parent = out->open};
    entry.name = keep_word(out, field.name);
    entry.text = keep_word(out, field.text);
    if (out->words.failed || !LIST_PUSH(out->ctx->memory, &out->entries, entry))
        context_lack_memory(&out->ctx->context);
    return model_ok(out->ctx);
}

static bool add(ferry_fields *out, ferry_field field)
{
    if (!model_ok(out->ctx)) return false;
    bool is_listed = out->entries.items[out->open].field.kind == FERRY_FIELD_LIST;
    if (!is_listed && !(field.name && *field.name))
        return MODEL_FAIL(out->ctx, FERRY_BAD_MODEL, "a field outside a list needs a name");
    return append(out, field);
}

void ferry_fields_text(ferry_fields *out, const char *name, const char *text)
{
    add(out, (ferry_field){.kind = FERRY_FIELD_TEXT, .name = name, .text = text});
}

void ferry_fields_number(ferry_fields *out, const char *name, double number)
{
    if (isfinite(number) || MODEL_FAIL(out->ctx, FERRY_BAD_MODEL, "a field's number is not finite"))
        add(out, (ferry_field){.kind = FERRY_FIELD_NUMBER, .name = name, .number = number});
}

void ferry_fields_part(ferry_fields *out, const char *name, const char *text)
{
    if (!out->depth || MODEL_FAIL(out->ctx, FERRY_BAD_MODEL, "a part is inside a group or list"))
        add(out, (ferry_field){.kind = FERRY_FIELD_PART, .name = name, .text = text});
}

static void open_nest(ferry_fields *out, ferry_field_kind kind, const char *name)
{
    if (out->depth == FERRY_MAX_FIELD_DEPTH) {
        (void)MODEL_FAIL(out->ctx, FERRY_PAST_LIMIT, "fields are nested more than %d deep",
                         FERRY_MAX_FIELD_DEPTH);
    } else if (add(out, (ferry_field){.kind = kind, .name = name})) {
        out->open = out->entries.count - 1;
        out->depth++;
    }
}

void ferry_fields_group(ferry_fields *out, const char *name)
{
    open_nest(out, FERRY_FIELD_GROUP, name);
}

void ferry_fields_list(ferry_fields *out, const char *name)
{
    open_nest(out, FERRY_FIELD_LIST, name);
}

void ferry_fields_end(ferry_fields *out)
{
    if (!out->depth) {
        (void)MODEL_FAIL(out->ctx, FERRY_BAD_MODEL, "ferry_fields_end has nothing to end");
        return;
    }
    out->open = out->entries.items[out->open].parent;
    out->depth--;
}

void fields_begin(ferry_fields *out, model_context *ctx)
{
    out->ctx = ctx;
    out->entries.count = out->open = out->depth = 0;
    text_begin(&out->words, ctx->memory);
    append(out, (ferry_field){.kind = FERRY_FIELD_GROUP});
}

const ferry_field *fields_finish(ferry_fields *out)
{
    if (out->depth)
        (void)MODEL_FAIL(out->ctx, FERRY_BAD_MODEL, "a group or list lacks its ferry_fields_end");
    if (!model_ok(out->ctx)) return NULL;
    /* Backwards, so that each field goes to the front of its parent's members. */
    for (size_t i = out->entries.count; i-- > 0;) {
        field_entry *entry = &out->entries.items[i];
        entry->field.name = out->words.characters.items + entry->name;
        entry->field.text = out->words.characters.items + entry->text;
        if (i == 0) break;
        ferry_field *parent = &out->entries.items[entry->parent].field;
        entry->field.next = parent->first;
        parent->first = &entry->field;
    }
    return &out->entries.items[0].field;
}

void fields_free(ferry_fields *out, heap *memory)
{
    LIST_FREE(memory, &out->entries);
    text_free(&out->words);
}
