/* The public handle around a table's bytes. */
#include "base/files.h"
#include "base/sized.h"
#include "base/utf8.h"
#include "table/table_reader.h"

#include <errno.h>
#include <stdio.h>

enum { NAME_SIZE = 320, FIRST_READ = 4096 };

struct ferry_table {
    heap memory;
    model_context ctx;
    char name[NAME_SIZE];
    byte_list loaded; /* empty where the caller keeps the bytes */
    table_image image;
    table_reader reader;
};

/* A long path keeps its end, which tells most. */
static void set_name(ferry_table *table, const char *name)
{
    size_t length = strlen(name);
    const char *kept = length < NAME_SIZE ? name : name + length - (NAME_SIZE - sizeof "...");
    while (kept != name && utf8_is_continuation(*kept)) kept++;
    (void)snprintf(table->name, sizeof table->name, "%s%s", kept == name ? "" : "...", kept);
}

static ferry_table *create(const ferry_model *model, const ferry_table_options *options,
                           const char *default_name, ferry_error *error)
{
    ferry_table_options own;
    if (!sized_read(&own, sizeof own, options, "ferry_table_options", error)) return NULL;
    ferry_table *table = heap_open_handle(own.host, own.memory, sizeof *table, error);
    if (!table) return NULL;
    set_name(table, own.name ? own.name : default_name);
    if (model_context_open(&table->ctx, model, &table->memory, error)) return table;
    ferry_table_close(table);
    return NULL;
}

static bool take_bytes(ferry_table *table, const void *bytes, size_t size, ferry_error *error)
{
    if (table_image_open(&table->image, table->name, bytes, size, error)) return false;
    if (table_image_fits(&table->image, &table->ctx) &&
        table_reader_open(&table->reader, &table->image, &table->ctx))
        return true;
    model_report(&table->ctx, error);
    return false;
}

ferry_table *ferry_table_open(const ferry_model *model, const void *bytes, size_t size,
                              const ferry_table_options *options, ferry_error *error)
{
    ferry_table *table = create(model, options, "the table", error);
    if (!table || take_bytes(table, bytes, bytes ? size : 0, error)) return table;
    ferry_table_close(table);
    return NULL;
}

/* Reads at most a byte more than the header declares, and believes that only as bytes arrive. */
static bool read_stream(ferry_table *table, FILE *stream)
{
    byte_list *loaded = &table->loaded;
    for (size_t wanted = FIRST_READ;;) {
        unsigned char *grown = heap_resize(&table->memory, loaded->items, loaded->capacity, wanted);
        if (!grown) return false;
        loaded->items = grown;
        loaded->capacity = wanted;
        loaded->count += fread(grown + loaded->count, 1, wanted - loaded->count, stream);
        if (loaded->count < wanted) return true;
        uint64_t declared = table_declared_size(grown);
        if (declared < wanted) return true;
        if (wanted > SIZE_MAX / 2) return heap_refuse(&table->memory, HEAP_TOO_LARGE);
        wanted += (size_t)MIN((uint64_t)wanted, declared - wanted + 1);
    }
}

static ferry_code read_file(ferry_table *table, const char *path, ferry_error *error)
{
    FILE *stream = files_open(path);
    const bool had_room = !stream || read_stream(table, stream);
    const int cause = errno;
    const bool failed = !stream || ferror(stream);
    if (stream) (void)fclose(stream);
    if (failed)
        return error_set(error, cause == EIO ? FERRY_SYSTEM : FERRY_BAD_INPUT, "cannot read %s: %s",
                         table->name, strerror(cause));
    if (had_room) return FERRY_OK;
    return error_set(error, FERRY_NO_MEMORY, "out of memory while reading %s", table->name);
}

ferry_table *ferry_table_load(const ferry_model *model, const char *path,
                              const ferry_table_options *options, ferry_error *error)
{
    if (!path) {
        error_set(error, FERRY_BAD_INPUT, "the table's path is NULL");
        return NULL;
    }
    ferry_table *table = create(model, options, path, error);
    if (!table || (!read_file(table, path, error) &&
                   take_bytes(table, table->loaded.items, table->loaded.count, error)))
        return table;
    ferry_table_close(table);
    return NULL;
}

void ferry_table_close(ferry_table *table)
{
    if (!table) return;
    table_reader_close(&table->reader);
    LIST_FREE(&table->memory, &table->loaded);
    model_context_close(&table->ctx);
    heap_close_handle(&table->memory, sizeof *table);
}

ferry_code ferry_table_lookup(ferry_table *table, const void *state, ferry_table_hint *hint,
                              ferry_error *error)
{
    model_context *ctx = &table->ctx;
    table_advice advice;
    if (!state_load(ctx, table->reader.state, state) || !table_reader_ask(&table->reader, &advice))
        return model_report(ctx, error);
    const ferry_table_hint own = {.verdict = advice.result.verdict,
                                  .moves_left = advice.result.moves_left,
                                  .cost =
                                      (double)advice.result.cost / (double)ctx->model.cost_scale,
                                  .value = advice.result.value,
                                  .has_move = advice.move != NULL,
                                  .move = advice.move ? advice.move->move : 0};
    return sized_write(hint, &own, sizeof own, "ferry_table_hint", error);
}

uint64_t ferry_table_count(const ferry_table *table)
{
    return table->image.header.entries;
}

const table_image *table_image_of(const ferry_table *table)
{
    return &table->image;
}
