/* Saving a space. The file is built whole in memory: a survey of the states settles the width of
 * every field, and a counting sort then puts the entries in the order of their buckets. */
#include "base/sized.h"
#include "model/audit.h"
#include "space/space.h"
#include "table/table_format.h"

#include <ferry/table.h>

enum {
    AUDITED_STATES = 1024,
    ENTRIES_PER_BUCKET = 4,
    RESULT_FIELDS = TABLE_COLUMNS - TABLE_VERDICTS
};

typedef struct saved_result {
    uint64_t fields[RESULT_FIELDS]; /* as in the columns from TABLE_VERDICTS on */
} saved_result;

typedef struct draft_entry {
    uint32_t result, move, bucket;
} draft_entry;

typedef struct draft {
    heap memory;
    model_context ctx;
    ferry_space *space;
    moves successors;
    table_header header;
    table_layout layout;
    uint64_t greatest[TABLE_COLUMNS];
    uint64_t key_bytes;
    unsigned char *shape, *key;
    LIST(draft_entry) entries; /* by the space's ids */
    LIST(saved_result) results;
    id_list slots; /* a hash set of the results, each as its number plus 1 */
    id_list cursors, order;
    byte_list file;
} draft;

#define RESIZE_ZEROED(self, list, length)          \
    (LIST_RESIZE(&(self)->memory, list, length) && \
     memset((list)->items, 0, (list)->count * LIST_ITEM_SIZE(list)))

static uint8_t bits_of(uint64_t number)
{
    uint8_t bits = 0;
    for (; number; number >>= 1) bits++;
    return bits;
}

static void widen(draft *self, size_t column, uint64_t number)
{
    self->greatest[column] = MAX(self->greatest[column], number);
}

static table_key key_at(const draft *self, uint32_t id)
{
    return table_key_of(&self->ctx, self->shape, space_state(self->space, id), self->key);
}

/* ---- The survey ---- */

static bool note_result(draft *self, const outcome *result, draft_entry *entry)
{
    uint64_t amount = (uint64_t)result->cost;
    if (result->value != 0) memcpy(&amount, &result->value, sizeof amount);
    const saved_result saved = {
        {(uint64_t)result->verdict, (uint64_t)(result->moves_left + 1), amount}};
    uint32_t *slots = self->slots.items;
    size_t slot = (size_t)((table_hash(0, &saved, sizeof saved) >> 16) % self->slots.count);
    while (slots[slot] && memcmp(&self->results.items[slots[slot] - 1], &saved, sizeof saved) != 0)
        slot = (slot + 1) % self->slots.count;
    if (!slots[slot]) {
        if (!LIST_PUSH(&self->memory, &self->results, saved)) return false;
        slots[slot] = (uint32_t)self->results.count;
        for (size_t i = 0; i < RESULT_FIELDS; i++) widen(self, TABLE_VERDICTS + i, saved.fields[i]);
    }
    entry->result = slots[slot] - 1;
    return true;
}

static bool note_best_move(draft *self, uint32_t id, draft_entry *entry)
{
    model_context *ctx = &self->ctx;
    moves *successors = &self->successors;
    const void *state = space_state(self->space, id);
    const ferry_turn turn = model_turn(ctx, state);
    if (turn_is_end(turn) || turn == FERRY_TURN_CHANCE) return model_ok(ctx);
    if (!moves_of(successors, state)) return false;
    self->header.most_moves = MAX(self->header.most_moves, successors->out.count);
    for (uint32_t i = 0; i < successors->out.count && !entry->move; i++) {
        uint32_t to = FERRY_NO_NODE;
        if (ferry_space_find(self->space, moves_state(successors, i), &to, &ctx->context.error))
            return false;
        if (ferry_space_is_best(self->space, id, to, model_cost(ctx, &successors->out.items[i])))
            entry->move = i + 1;
    }
    widen(self, TABLE_MOVE_OF, entry->move);
    return entry->move || successors->out.count == 0 || model_refuse_change(ctx);
}

/* The shape gathers every bit that some state sets, and is then turned into widths. */
static bool survey_states(draft *self)
{
    const size_t fixed_size = self->ctx.fixed_size;
    for (uint32_t id = 0; id < self->entries.count; id++) {
        const unsigned char *state = space_state(self->space, id);
        for (size_t i = 0; i < fixed_size; i++) self->shape[i] |= state[i];
        const outcome result = space_outcome(self->space, id);
        if (!model_check_cost(&self->ctx, result.cost)) return false;
        if (result.verdict == FERRY_UNKNOWN)
            return MODEL_FAIL(&self->ctx, FERRY_PAST_LIMIT,
                              "a table holds only proven values, and this game's odds are too "
                              "long for some to be worked out");
        draft_entry *entry = &self->entries.items[id];
        if (!note_result(self, &result, entry) ||
            (result.verdict != FERRY_DEAD && !note_best_move(self, id, entry)))
            return false;
    }
    for (size_t i = 0; i < fixed_size; i++) self->shape[i] = bits_of(self->shape[i]);
    return model_ok(&self->ctx);
}

/* Leaves in each cursor how many entries its bucket has. */
static void survey_keys(draft *self)
{
    for (uint32_t id = 0; id < self->entries.count; id++) {
        const table_key key = key_at(self, id);
        const uint32_t bucket = table_bucket_of(key, self->header.buckets);
        self->entries.items[id].bucket = bucket;
        self->cursors.items[bucket]++;
        self->header.key_size = MAX(self->header.key_size, key.size);
        self->key_bytes += key.size;
    }
}

static void settle_header(draft *self)
{
    table_header *header = &self->header;
    header->version = TABLE_VERSION;
    header->results = self->results.count;
    header->identity_size = self->ctx.model.identity ? strlen(self->ctx.model.identity) : 0;
    widen(self, TABLE_BUCKET_STARTS, header->entries);
    widen(self, TABLE_KEY_STARTS, self->ctx.fixed_size ? 0 : self->key_bytes);
    widen(self, TABLE_RESULT_OF, header->results - 1);
    for (size_t i = 0; i < TABLE_COLUMNS; i++) {
        const uint8_t bits = bits_of(self->greatest[i] | 1);
        header->widths[i] = bits > TABLE_WIDEST_PACKED ? 64 : bits;
    }
    self->layout = table_layout_of(header);
    header->file_size = self->layout.keys + self->key_bytes + TABLE_CHECKSUM_SIZE;
}

/* A table is believed for good, so the rules around its start are spot-checked first. */
static bool audit_rules(draft *self)
{
    step_budget unlimited;
    uint64_t states = AUDITED_STATES;
    ferry_position start;
    const bool ok = position_open(&start, &self->ctx, false) &&
                    position_set(&start, ferry_space_settings(self->space)->start) &&
                    budget_start(&unlimited, NULL, &self->memory, NULL) &&
                    model_audit_around(&start, &states, &unlimited);
    position_close(&start);
    return ok &&
           shared_load(&self->memory.refusal) == HEAP_NO_REFUSAL; /* or some checks were skipped */
}

static bool survey(draft *self)
{
    model_context *ctx = &self->ctx;
    const size_t count = (size_t)ferry_space_census(self->space)->states;
    const bool merged =
        (ferry_space_settings(self->space)->flags & FERRY_SPACE_SYMMETRY) && ctx->model.canonical;
    self->header.entries = count;
    self->header.buckets = count / ENTRIES_PER_BUCKET + 1;
    self->shape = state_new(ctx);
    self->key = state_new(ctx);
    if (!self->shape || !self->key || !table_stamp_of(ctx, merged, &self->header.stamp) ||
        !RESIZE_ZEROED(self, &self->entries, count) ||
        !RESIZE_ZEROED(self, &self->slots, count + count / 2 + 1) || !survey_states(self))
        return false;
    LIST_FREE(&self->memory, &self->slots);
    if (!RESIZE_ZEROED(self, &self->cursors, (size_t)self->header.buckets)) return false;
    survey_keys(self);
    settle_header(self);
    return true;
}

/* ---- The file ---- */

static void put(draft *self, size_t column, uint64_t index, uint64_t number)
{
    table_pack(self->file.items + self->layout.columns[column], self->header.widths[column], index,
               number);
}

static void sort_into_buckets(draft *self)
{
    uint32_t end = 0;
    for (size_t bucket = 0; bucket < self->cursors.count; bucket++) {
        const uint32_t start = end;
        end += self->cursors.items[bucket];
        self->cursors.items[bucket] = start;
        put(self, TABLE_BUCKET_STARTS, bucket + 1, end);
    }
    for (uint32_t id = 0; id < self->entries.count; id++)
        self->order.items[self->cursors.items[self->entries.items[id].bucket]++] = id;
}

static void put_entries(draft *self)
{
    size_t key_end = 0;
    for (size_t i = 0; i < self->order.count; i++) {
        const uint32_t id = self->order.items[i];
        const table_key key = key_at(self, id);
        memcpy(self->file.items + self->layout.keys + key_end, key.bytes, key.size);
        key_end += key.size;
        if (!self->ctx.fixed_size) put(self, TABLE_KEY_STARTS, i + 1, key_end);
        put(self, TABLE_RESULT_OF, i, self->entries.items[id].result);
        put(self, TABLE_MOVE_OF, i, self->entries.items[id].move);
    }
}

static bool build_file(draft *self)
{
    const size_t size = (size_t)self->header.file_size;
    if (size != self->header.file_size) return heap_refuse(&self->memory, HEAP_TOO_LARGE);
    if (!RESIZE_ZEROED(self, &self->file, size) ||
        !RESIZE_ZEROED(self, &self->order, self->entries.count))
        return false;
    unsigned char *file = self->file.items;
    table_header_write(&self->header, file);
    if (self->ctx.model.identity)
        memcpy(file + TABLE_HEADER_SIZE, self->ctx.model.identity,
               (size_t)self->header.identity_size);
    memcpy(file + self->layout.shape, self->shape, self->ctx.fixed_size);
    sort_into_buckets(self);
    put_entries(self);
    for (size_t i = 0; i < self->results.count; i++)
        for (size_t field = 0; field < RESULT_FIELDS; field++)
            put(self, TABLE_VERDICTS + field, i, self->results.items[i].fields[field]);
    const size_t checked = size - TABLE_CHECKSUM_SIZE;
    table_put_number(file + checked, TABLE_CHECKSUM_SIZE, table_checksum(file, checked));
    return true;
}

static void close_draft(draft *self)
{
    heap *memory = &self->memory;
    LIST_FREE(memory, &self->entries);
    LIST_FREE(memory, &self->results);
    LIST_FREE(memory, &self->slots);
    LIST_FREE(memory, &self->cursors);
    LIST_FREE(memory, &self->order);
    LIST_FREE(memory, &self->file);
    moves_free(&self->successors);
    state_free(&self->ctx, self->shape);
    state_free(&self->ctx, self->key);
    model_context_close(&self->ctx);
    heap_close_handle(memory, sizeof *self);
}

static ferry_code check_space(const ferry_space *space, ferry_error *error)
{
    ferry_node start = {.size = sizeof start};
    if (ferry_space_node(space, 0, &start, error)) return FERRY_BAD_INPUT;
    if (ferry_space_census(space)->cut == 0) return FERRY_OK;
    return error_set(error, FERRY_BAD_INPUT,
                     "a table needs the whole space, and the depth limit cut this one");
}

ferry_code ferry_table_write(ferry_space *space, const ferry_table_options *options,
                             ferry_writer writer, void *user, ferry_error *error)
{
    ferry_table_options own;
    if (!sized_read(&own, sizeof own, options, "ferry_table_options", error) ||
        check_space(space, error))
        return FERRY_BAD_INPUT;
    if (!writer) return error_set(error, FERRY_BAD_INPUT, "the writer is NULL");
    ferry_error failure = {0};
    draft *self = heap_open_handle(own.host, own.memory, sizeof *self, &failure);
    if (!self) return error_pass_on(error, &failure);
    if (model_context_open(&self->ctx, ferry_space_model(space), &self->memory, &failure)) {
        self->space = space;
        moves_init(&self->successors, &self->ctx);
        if (!audit_rules(self) || !survey(self) || !build_file(self))
            model_report(&self->ctx, &failure);
        else if (writer(user, self->file.items, self->file.count))
            error_set(&failure, FERRY_SYSTEM, "cannot write %s", own.name ? own.name : "the table");
    }
    close_draft(self);
    return failure.code ? error_pass_on(error, &failure) : FERRY_OK;
}
