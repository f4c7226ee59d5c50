#include "source.h"

#include "base/hash.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <stdio.h>

static bool refuse(const rule_file *file, ferry_setup *setup, ferry_code code, const char *why)
{
    char message[FERRY_MESSAGE_SIZE];
    snprintf(message, sizeof message, "%.400s: %s", file->name, why);
    ferry_fail(setup->context, code, message);
    return false;
}

/* Lua reads every kind of line ending alike, even inside long strings, so this changes nothing but
 * the hash. */
static size_t copy_plainly(char *to, const char *from, const char *end)
{
    size_t size = 0;
    from += utf8_bom_length(from, (size_t)(end - from));
    if (end - from >= 2 && memcmp(from, "#!", 2) == 0)
        while (from < end && *from != '\n' && *from != '\r') from++;
    for (; from < end; from++) {
        if (*from != '\r')
            to[size++] = *from;
        else if (from + 1 == end || from[1] != '\n')
            to[size++] = '\n';
    }
    while (size && to[size - 1] == '\n') to[--size] = '\0';
    return size;
}

/* The hash of the text ties saved tables to it. After an edit that changes no rule, a last line
 * "-- same-rules OLD NEW" lets the text whose hash is NEW go by the hash OLD. That line is no part
 * of NEW, and any further edit voids it. */
static void settle_hash(const rule_file *file, ferry_setup *setup)
{
    const char *last_line = strrchr(file->text, '\n');
    char old[17] = "";
    char vouched[17] = "";
    size_t size = file->size;
    if (last_line && sscanf(last_line, " -- same-rules %16[0-9a-f] %16[0-9a-f]", old, vouched) == 2)
        for (size = (size_t)(last_line - file->text); size && file->text[size - 1] == '\n';) size--;
    char own[17];
    snprintf(own, sizeof own, "%016" PRIx64, hash_fnv(HASH_FNV_START, file->text, size));
    ferry_setup_settle(setup, "#source", strcmp(own, vouched) == 0 ? old : own);
}

static bool read_name(rule_file *file, ferry_setup *setup)
{
    const char *name = setup->options->source_name ? setup->options->source_name : "rules.lua";
    size_t size = strlen(name) + 2;
    char *chunk_name = ferry_setup_allocate(setup, size);
    if (!chunk_name) return false;
    snprintf(chunk_name, size, "@%s", name);
    file->chunk_name = chunk_name;
    file->name = chunk_name + 1;
    return true;
}

bool rule_source_read(rule_file *file, ferry_setup *setup)
{
    const char *source = setup->options->source;
    size_t size = setup->options->source_size;
    if (!read_name(file, setup)) return false;
    if (!source) return refuse(file, setup, FERRY_BAD_INPUT, "its text must be given in `source`");
    if (size > FERRY_MAX_RULE_FILE_SIZE)
        return refuse(file, setup, FERRY_PAST_LIMIT, "the file is past the limit of 4 MiB");
    if (memchr(source, '\0', size))
        return refuse(file, setup, FERRY_BAD_INPUT,
                      "this is UTF-16, compiled Lua or not text; save the rules as UTF-8");
    char *text = ferry_setup_allocate(setup, size + 1);
    if (!text) return false;
    file->size = copy_plainly(text, source, source + size);
    file->text = text;
    settle_hash(file, setup);
    return true;
}
