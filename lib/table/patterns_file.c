/* Saved pattern databases: a header, and then the finished tables. */
#include "table/patterns.h"
#include "table/table_format.h"

#define MAGIC "\211FERPDB\n"

enum { VERSION = 1, WORD = 8, SAMPLED_STATES = 64 };
/* The header's words; the rest of it is zero. The checksum covers all that follows it. */
enum { AT_CHECKSUM = WORD, AT_VERSION = 2 * WORD, AT_KEY = 3 * WORD, AT_FINISHED = 4 * WORD };

/* The ranks met on a fixed walk. They catch most changes of rules that kept their identity. */
static bool add_sample(uint64_t *key, moves *successors, void *state)
{
    model_context *ctx = successors->ctx;
    if (!state_load(ctx, state, NULL)) return false;
    for (int i = 0; i < SAMPLED_STATES; i++) {
        *key = table_hash_number(*key, model_rank(ctx, state));
        if (model_turn(ctx, state) == FERRY_END_LOST || !moves_of(successors, state)) break;
        size_t count = successors->out.count;
        if (count == 0) break;
        *key = table_hash_number(*key, count);
        state_copy(ctx, state, moves_state(successors, (size_t)(*key % count)));
    }
    return model_ok(ctx);
}

static bool add_abstraction(ferry_patterns *patterns, const ferry_abstraction *item,
                            ferry_error *error)
{
    model_context ctx;
    if (!model_context_open(&ctx, item->model, &patterns->memory, error)) return false;
    const char *name = ctx.model.identity ? ctx.model.identity : patterns->ctx.model.identity;
    uint64_t *key = &patterns->progress.key;
    if (name) *key = table_hash(*key, name, strlen(name));
    *key = table_hash_number(table_hash_number(*key, item->entry_count), ctx.model.rank_count);

    moves successors;
    moves_init(&successors, &ctx);
    void *state = state_new(&ctx);
    bool ok = state && add_sample(key, &successors, state);
    if (!ok) model_report(&ctx, error);
    state_free(&ctx, state);
    moves_free(&successors);
    model_context_close(&ctx);
    return ok;
}

bool patterns_find_key(ferry_patterns *patterns, ferry_error *error)
{
    for (uint32_t i = 0; i < patterns->progress.tables; i++)
        if (!add_abstraction(patterns, &patterns->items[i], error)) return false;
    return true;
}

static uint64_t checksum_of(const unsigned char *file, size_t size)
{
    return table_hash(0, file + AT_VERSION, size - AT_VERSION);
}

void patterns_seal(ferry_patterns *patterns)
{
    unsigned char *file = memset(patterns->image, 0, PATTERNS_HEADER_SIZE);
    uint32_t finished = patterns->progress.finished;
    memcpy(file, MAGIC, sizeof MAGIC - 1);
    table_put_number(file + AT_VERSION, WORD, VERSION);
    table_put_number(file + AT_KEY, WORD, patterns->progress.key);
    table_put_number(file + AT_FINISHED, WORD, finished);
    table_put_number(file + AT_CHECKSUM, WORD, checksum_of(file, patterns->starts[finished]));
}

ferry_code ferry_patterns_write(const ferry_patterns *patterns, ferry_writer writer, void *user,
                                ferry_error *error)
{
    if (!writer) return error_set(error, FERRY_BAD_INPUT, "the writer is NULL");
    if (writer(user, patterns->image, patterns->starts[patterns->progress.finished]) == 0)
        return FERRY_OK;
    return error_set(error, FERRY_SYSTEM, "the pattern databases could not be written");
}

static const char *fault_of(const ferry_patterns *patterns, const unsigned char *file, size_t size)
{
    if (!file || size < PATTERNS_HEADER_SIZE || memcmp(file, MAGIC, sizeof MAGIC - 1) != 0)
        return "they do not start with the right header";
    if (table_get_word(file + AT_VERSION) != VERSION) return "they are of another version";
    if (table_get_word(file + AT_KEY) != patterns->progress.key)
        return "they were made from other abstractions";
    uint64_t finished = table_get_word(file + AT_FINISHED);
    if (finished > patterns->progress.tables || size != patterns->starts[finished])
        return "they are cut short, or too long";
    if (table_get_word(file + AT_CHECKSUM) != checksum_of(file, size))
        return "the checksum is wrong";
    return NULL;
}

ferry_code ferry_patterns_load(ferry_patterns *patterns, const void *bytes, size_t size,
                               ferry_error *error)
{
    const unsigned char *file = bytes;
    const char *fault = fault_of(patterns, file, size);
    if (fault) return error_set(error, FERRY_BAD_INPUT, "cannot load pattern databases: %s", fault);
    uint32_t finished = (uint32_t)table_get_word(file + AT_FINISHED);
    if (finished <= patterns->progress.finished) return FERRY_OK;
    memmove(patterns->image, file, size);
    patterns_finish(patterns, finished);
    return FERRY_OK;
}
