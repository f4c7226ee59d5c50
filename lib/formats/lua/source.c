/* A rule file's text, made the same however an editor saved it. */
#include "rule_file.h"

#include <ctype.h>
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
    if (end - from >= 3 && memcmp(from, "\xEF\xBB\xBF", 3) == 0) from += 3;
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

static void settle_hash(const rule_file *file, ferry_setup *setup)
{
    char text[17];
    snprintf(text, sizeof text, "%016" PRIx64, source_hash(file->text, file->size));
    ferry_setup_settle(setup, "#source", text);
}

uint64_t source_hash(const void *bytes, size_t size)
{
    uint64_t hash = 0xCBF29CE484222325; /* FNV-1a */
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3;
    return hash;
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

bool source_read(rule_file *file, ferry_setup *setup)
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

static bool starts_with_word(const char *text, const char *word)
{
    for (; *word; text++, word++)
        if (tolower((unsigned char)*text) != tolower((unsigned char)*word)) return false;
    return !isalnum((unsigned char)*text) && *text != '_';
}

bool source_mentions(const rule_file *file, const char *leads, const char *word)
{
    for (const char *at = file->text; *at; at++) {
        if (at[0] == '-' && at[1] == '-')
            at += strcspn(at, "\n") - 1;
        else if (strchr(leads, *at) && starts_with_word(at + 1, word) &&
                 (*at == '.' || at[1 + strlen(word)] == *at))
            return true;
    }
    return false;
}
