#include "table/table_image.h"

#include <ferry/model_type.h>

#include <float.h>
#include <inttypes.h>
#include <math.h>

enum { MOST_QUOTED = 300 }; /* bytes of an identity, so that two fit in a message */
static const uint64_t NO_ENTRY = UINT64_MAX;

static bool has_flag(const table_image *image, uint64_t flag)
{
    return (image->header.stamp.flags & flag) != 0;
}

static inline uint64_t number_at(const table_image *image, size_t column, uint64_t index)
{
    return table_unpack(image->file + image->layout.columns[column], image->header.widths[column],
                        index);
}

static inline outcome result_at(const table_image *image, uint64_t index)
{
    outcome result = {(ferry_verdict)number_at(image, TABLE_VERDICTS, index),
                      .moves_left = (int64_t)number_at(image, TABLE_DISTANCES, index) - 1};
    result.optimal = !verdict_is_hopeless(result.verdict);
    uint64_t amount = number_at(image, TABLE_AMOUNTS, index);
    if (has_flag(image, TABLE_GAME))
        memcpy(&result.value, &amount, sizeof amount);
    else
        result.cost = (int64_t)amount;
    return result;
}

static inline uint64_t key_start(const table_image *image, uint64_t entry)
{
    return has_flag(image, TABLE_VARIABLE_SIZE) ? number_at(image, TABLE_KEY_STARTS, entry)
                                                : entry * image->header.key_size;
}

/* Keys are short and most differ at once, so this beats a call of memcmp. */
static bool key_is_at(table_key key, const unsigned char *saved)
{
    size_t same = 0;
    while (same < key.size && saved[same] == key.bytes[same]) same++;
    return same == key.size;
}

/* These two give the number of the state's entry, or NO_ENTRY. */

static uint64_t find_by_bytes(const table_image *image, const model_context *ctx, const void *state,
                              unsigned char *room)
{
    const table_key key = table_key_of(ctx, image->file + image->layout.shape, state, room);
    if (!key.bytes) return NO_ENTRY;
    const unsigned char *keys = image->file + image->layout.keys;
    const uint64_t bucket = table_bucket_of(key, image->header.buckets);
    const uint64_t end = number_at(image, TABLE_BUCKET_STARTS, bucket + 1);
    for (uint64_t i = number_at(image, TABLE_BUCKET_STARTS, bucket); i < end; i++) {
        const uint64_t start = key_start(image, i);
        if (key_start(image, i + 1) - start == key.size && key_is_at(key, keys + start)) return i;
    }
    return NO_ENTRY;
}

/* Most keys have a fixed size below 8 bytes, and can be made, hashed and compared as numbers. */
static uint64_t find_by_word(const table_image *image, const unsigned char *state)
{
    const unsigned char *shape = image->file + image->layout.shape;
    uint64_t key = 0;
    unsigned excess = 0;
    for (size_t i = (size_t)image->header.stamp.state_size; i-- > 0;) {
        key = key << shape[i] | state[i];
        excess |= (unsigned)state[i] >> shape[i];
    }
    if (excess) return NO_ENTRY;
    const uint64_t size = image->header.key_size;
    const uint64_t mask = ((uint64_t)1 << 8 * size) - 1;
    const unsigned char *keys = image->file + image->layout.keys;
    const uint64_t bucket = table_bucket_at(table_mix(size ^ key), image->header.buckets);
    const uint64_t end = number_at(image, TABLE_BUCKET_STARTS, bucket + 1);
    for (uint64_t i = number_at(image, TABLE_BUCKET_STARTS, bucket); i < end; i++)
        if ((table_get_word(keys + i * size) & mask) == key) return i;
    return NO_ENTRY;
}

uint32_t table_image_find(const table_image *image, const model_context *ctx, const void *state,
                          unsigned char *room, outcome *result)
{
    const bool is_short = ctx->fixed_size && image->header.key_size < sizeof(uint64_t);
    const uint64_t entry =
        is_short ? find_by_word(image, state) : find_by_bytes(image, ctx, state, room);
    if (entry == NO_ENTRY) {
        *result = UNKNOWN_OUTCOME;
        return 0;
    }
    *result = result_at(image, number_at(image, TABLE_RESULT_OF, entry));
    return (uint32_t)number_at(image, TABLE_MOVE_OF, entry);
}

/* ---- Checking the bytes. Each check may rely on those before it. ---- */

/* No width is 0, so the file's size bounds every count, and with it the time of these checks. */
static bool header_is_sound(const table_image *image)
{
    const table_header *header = &image->header;
    for (size_t i = 0; i < TABLE_COLUMNS; i++) {
        unsigned width = header->widths[i];
        if (width == 0 || (width > TABLE_WIDEST_PACKED && width != 64)) return false;
    }
    return header->stamp.flags < 2 * (uint64_t)TABLE_MERGED && header->buckets > 0 &&
           header->most_moves <= FERRY_MAX_MOVES && header->key_size <= header->stamp.state_size &&
           image->layout.keys <= header->file_size - TABLE_CHECKSUM_SIZE;
}

/* Whether a column's first `steps` + 1 numbers go from 0 to `last`, by at most `stride` a step. */
static bool climbs(const table_image *image, size_t column, uint64_t steps, uint64_t stride,
                   uint64_t last)
{
    for (uint64_t i = 0; i < steps; i++)
        if (number_at(image, column, i + 1) - number_at(image, column, i) > stride) return false;
    return number_at(image, column, 0) == 0 && number_at(image, column, steps) == last;
}

static bool keys_are_sound(const table_image *image)
{
    const table_header *header = &image->header;
    const uint64_t room = header->file_size - TABLE_CHECKSUM_SIZE - image->layout.keys;
    if (has_flag(image, TABLE_VARIABLE_SIZE))
        return climbs(image, TABLE_KEY_STARTS, header->entries, header->key_size, room);
    const unsigned char *shape = image->file + image->layout.shape;
    uint64_t bits = 0;
    for (uint64_t i = 0; i < header->stamp.state_size; i++) {
        if (shape[i] > 8) return false;
        bits += shape[i];
    }
    return header->key_size == (bits + 7) / 8 && header->entries * header->key_size == room;
}

static bool entries_are_sound(const table_image *image)
{
    const table_header *header = &image->header;
    for (uint64_t i = 0; i < header->entries; i++)
        if (number_at(image, TABLE_RESULT_OF, i) >= header->results ||
            number_at(image, TABLE_MOVE_OF, i) > header->most_moves)
            return false;
    return climbs(image, TABLE_BUCKET_STARTS, header->buckets, header->entries, header->entries);
}

static bool result_is_sound(const table_image *image, uint64_t index)
{
    if (number_at(image, TABLE_VERDICTS, index) > FERRY_EXPECTED ||
        number_at(image, TABLE_DISTANCES, index) > image->header.entries)
        return false;
    const outcome result = result_at(image, index);
    if ((uint64_t)result.cost > MAX_COST || !(fabs(result.value) <= FLT_MAX) ||
        has_flag(image, TABLE_GAME) != (result.verdict >= FERRY_OVER))
        return false;
    switch (result.verdict) {
    case FERRY_SOLVABLE: return result.moves_left > 0;
    case FERRY_SOLVED:
    case FERRY_OVER: return result.moves_left == 0 && result.cost == 0;
    case FERRY_LOST:
    case FERRY_DEAD: return result.moves_left < 0 && result.cost == 0;
    case FERRY_WIN:
    case FERRY_LOSS:
        return result.moves_left > 0 && verdict_of_value(result.value) == result.verdict;
    case FERRY_DRAW: return result.moves_left < 0 && result.value == 0;
    case FERRY_EXPECTED: return result.moves_left < 0 && has_flag(image, TABLE_CHANCE);
    default: return false;
    }
}

/* NULL if there is none. */
static const char *unsound_part(const table_image *image)
{
    if (!header_is_sound(image)) return "header";
    if (!keys_are_sound(image)) return "keys";
    if (!entries_are_sound(image)) return "entries";
    for (uint64_t i = 0; i < image->header.results; i++)
        if (!result_is_sound(image, i)) return "results";
    return NULL;
}

uint64_t table_declared_size(const unsigned char *header)
{
    table_header fields;
    table_header_read(&fields, header);
    bool ours = memcmp(header, TABLE_MAGIC, TABLE_MAGIC_SIZE) == 0;
    return ours && fields.version == TABLE_VERSION ? fields.file_size : 0;
}

/* Only the magic and the version are sure to be there in a later version. */
static ferry_code check_version(const char *name, const unsigned char *file, size_t size,
                                ferry_error *error)
{
    enum { VERSION_SIZE = 4 };
    if (size == 0) return error_set(error, FERRY_BAD_INPUT, "%s is empty", name);
    if (memcmp(file, TABLE_MAGIC, MIN(size, (size_t)TABLE_MAGIC_SIZE)) != 0)
        return error_set(error, FERRY_BAD_INPUT, "%s is not a .ferry table%s", name,
                         size > 6 && memcmp(file + 1, "FERRY", 5) == 0
                             ? " any more: it was copied as text, not as binary"
                             : "");
    if (size < TABLE_MAGIC_SIZE + VERSION_SIZE) return FERRY_OK;
    uint64_t version = table_get_number(file + TABLE_MAGIC_SIZE, VERSION_SIZE);
    if (version == TABLE_VERSION) return FERRY_OK;
    return error_set(error, FERRY_BAD_INPUT,
                     "%s has format version %" PRIu64 ", but this Ferry reads version %d: it is %s",
                     name, version, TABLE_VERSION, version ? "newer, or damaged" : "damaged");
}

ferry_code table_image_open(table_image *image, const char *name, const void *bytes, size_t size,
                            ferry_error *error)
{
    *image = (table_image){.name = name, .file = bytes};
    if (check_version(name, bytes, size, error)) return FERRY_BAD_INPUT;
    if (size < TABLE_HEADER_SIZE + TABLE_CHECKSUM_SIZE)
        return error_set(error, FERRY_BAD_INPUT, "%s is truncated: too short for a table", name);
    table_header_read(&image->header, bytes);
    if (size < image->header.file_size)
        return error_set(error, FERRY_BAD_INPUT,
                         "%s is truncated: it has %" PRIu64 " of its %" PRIu64 " bytes", name,
                         (uint64_t)size, image->header.file_size);
    if (size > image->header.file_size)
        return error_set(error, FERRY_BAD_INPUT,
                         "%s is damaged: it goes on past its %" PRIu64 " bytes", name,
                         image->header.file_size);
    const size_t checked = size - TABLE_CHECKSUM_SIZE;
    if (table_checksum(bytes, checked) != table_get_word(image->file + checked))
        return error_set(error, FERRY_BAD_INPUT, "%s is damaged: its checksum is wrong", name);
    image->layout = table_layout_of(&image->header);
    const char *part = unsound_part(image);
    if (!part) return FERRY_OK;
    return error_set(error, FERRY_BAD_INPUT, "%s is damaged: a wrong number in its %s", name, part);
}

/* ---- Checking the rules ---- */

/* Shortens between characters, and replaces those that would work a terminal. */
static const char *quote_identity(const void *identity, size_t size, char *quoted)
{
    const unsigned char *bytes = identity;
    size_t length = MIN(size, (size_t)MOST_QUOTED);
    while (length > 0 && length < size && (bytes[length] & 0xC0) == 0x80) length--;
    for (size_t i = 0; i < length; i++) quoted[i] = (char)(bytes[i] < ' ' ? '?' : bytes[i]);
    quoted[length] = '\0';
    return size ? quoted : "a model with no identity";
}

typedef struct identity_reader {
    const char *at, *end;
} identity_reader;

static bool is_default(const ferry_param *params, const char *part, size_t length)
{
    const char *equals = memchr(part, '=', length);
    for (; equals && params && params->name; params++) {
        const size_t value_length = length - (size_t)(equals + 1 - part);
        if (params->fallback && text_span_alike(part, (size_t)(equals - part), params->name) &&
            strlen(params->fallback) == value_length &&
            memcmp(equals + 1, params->fallback, value_length) == 0)
            return true;
    }
    return false;
}

/* Skips to the next part of "type@1:name=value,name=value" that is not a parameter at its default,
 * and gives its length, with the separator before it; 0 at the end. */
static size_t next_part(identity_reader *reader, const ferry_param *params)
{
    for (size_t length = 0; reader->at < reader->end; reader->at += length) {
        for (length = 1; reader->at + length < reader->end; length++)
            if (reader->at[length] == ':' || reader->at[length] == ',') break;
        if (!is_default(params, reader->at + 1, length - 1)) return length;
    }
    return 0;
}

/* A rule file's identity has only the parameters that the user gave, who may spell out a default.
 */
static bool identities_agree(identity_reader saved, identity_reader own, const ferry_param *params)
{
    for (size_t skipped = 0;; skipped = 1) {
        const size_t length = next_part(&saved, params);
        if (next_part(&own, params) != length) return false;
        if (length == 0) return true;
        if (memcmp(saved.at + skipped, own.at + skipped, length - skipped) != 0) return false;
        saved.at += length;
        own.at += length;
    }
}

/* The chance flag says only that there may be dice; the fingerprint has the turns themselves.
 * A model may take its start from a level or a position, and the walk then goes elsewhere. Only an
 * identity can vouch for that. */
static bool stamps_agree(const table_stamp *saved, const table_stamp *own, bool has_identity)
{
    return ((saved->flags ^ own->flags) & ~(uint64_t)TABLE_CHANCE) == 0 &&
           saved->state_size == own->state_size && saved->cost_scale == own->cost_scale &&
           (saved->start_hash == own->start_hash ? saved->fingerprint == own->fingerprint
                                                 : has_identity);
}

bool table_image_fits(const table_image *image, model_context *ctx)
{
    const char *identity = ctx->model.identity ? ctx->model.identity : "";
    const size_t size = strlen(identity);
    const char *saved = (const char *)image->file + TABLE_HEADER_SIZE;
    char theirs[MOST_QUOTED + 1];
    char ours[MOST_QUOTED + 1];
    if (!identities_agree((identity_reader){saved, saved + image->header.identity_size},
                          (identity_reader){identity, identity + size}, ctx->model.params))
        return MODEL_FAIL(ctx, FERRY_BAD_INPUT, "%s was made for %s, not for %s", image->name,
                          quote_identity(saved, (size_t)image->header.identity_size, theirs),
                          quote_identity(identity, size, ours));
    table_stamp stamp;
    if (!table_stamp_of(ctx, has_flag(image, TABLE_MERGED) && ctx->model.canonical, &stamp))
        return false;
    return stamps_agree(&image->header.stamp, &stamp, size > 0) ||
           MODEL_FAIL(ctx, FERRY_BAD_INPUT,
                      "%s was made from other rules: both are %s, but they behave differently",
                      image->name, quote_identity(identity, size, ours));
}
