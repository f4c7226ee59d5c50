/* Checks a model's abstractions, lays out their tables, and builds them one after another. */
#include "table/patterns.h"

#include "base/sized.h"
#include "space/distances.h"

#define MOST_ENTRIES (UINT64_C(1) << 32)

static const char *fault_of(const ferry_abstractions *all, const model_context *ctx)
{
    if (model_declares(ctx, FERRY_MODEL_GAME)) return "are for puzzles only";
    if (!all->items || !all->lookups || !all->project)
        return "need `items`, `lookups` and `project`";
    if (all->count - 1 >= FERRY_MAX_LOOKUPS || all->lookup_count - 1 >= FERRY_MAX_LOOKUPS)
        return "need from 1 to 32 items, and from 1 to 32 lookups";
    if (ctx->model.cost_scale > MAX_COST / UINT8_MAX / FERRY_MAX_LOOKUPS)
        return "could overflow at this `cost_scale`";
    for (uint32_t i = 0; i < all->lookup_count; i++)
        if (all->lookups[i].abstraction >= all->count) return "have a lookup of no item";
    return NULL;
}

static bool lay_out_table(ferry_patterns *patterns, uint32_t index, ferry_abstraction item)
{
    model_context *ctx = &patterns->ctx;
    ferry_model model;
    if (!sized_read(&model, sizeof model, item.model, "ferry_model", &ctx->context.error))
        return false;
    if (!model.rank || !model.rank_count)
        return MODEL_FAIL(ctx, FERRY_BAD_MODEL, "an abstraction has no model with a `rank`");
    if (!item.entry_count) item.entry_count = model.rank_count;
    size_t start = patterns->starts[index];
    if (item.entry_count > MOST_ENTRIES || item.entry_count > SIZE_MAX / 2 - start)
        return MODEL_FAIL(ctx, FERRY_PAST_LIMIT, "an abstraction has too many entries");
    patterns->items[index] = item;
    patterns->starts[index + 1] = start + (size_t)item.entry_count;
    return true;
}

static void point_lookups(ferry_patterns *patterns, const ferry_abstractions *all)
{
    lookups *reading = &patterns->reading;
    reading->project = all->project;
    reading->count = all->lookup_count;
    reading->skip_estimate = all->skip_estimate != 0;
    for (uint32_t i = 0; i < all->lookup_count; i++) {
        uint32_t table = all->lookups[i].abstraction;
        bool adds = i > 0 && all->lookups[i].group == all->lookups[i - 1].group;
        reading->items[i] =
            (lookup){.table = patterns->image + patterns->starts[table],
                     .last_entry = (uint32_t)(patterns->items[table].entry_count - 1),
                     .carry = adds ? UINT32_MAX : 0};
    }
}

static bool lay_out(ferry_patterns *patterns)
{
    model_context *ctx = &patterns->ctx;
    if (!ctx->model.abstractions)
        return MODEL_FAIL(ctx, FERRY_BAD_INPUT, "the model has no abstractions");
    ferry_abstractions all;
    if (!sized_read(&all, sizeof all, ctx->model.abstractions, "ferry_abstractions",
                    &ctx->context.error))
        return false;
    const char *fault = fault_of(&all, ctx);
    if (fault) return MODEL_FAIL(ctx, FERRY_BAD_MODEL, "`abstractions` %s", fault);

    patterns->starts[0] = PATTERNS_HEADER_SIZE;
    for (uint32_t i = 0; i < all.count; i++)
        if (!lay_out_table(patterns, i, all.items[i])) return false;
    patterns->progress =
        (ferry_patterns_progress){.size = sizeof patterns->progress, .tables = all.count};
    if (!patterns_find_key(patterns, &ctx->context.error)) return false;
    patterns->image_room = patterns->starts[all.count];
    patterns->image = heap_allocate_large(&patterns->memory, &patterns->image_room);
    if (!patterns->image) return false;
    point_lookups(patterns, &all);
    patterns_seal(patterns);
    patterns->progress.peak_memory = patterns->memory.peak;
    return true;
}

ferry_patterns *ferry_patterns_create(const ferry_model *model,
                                      const ferry_patterns_options *options, ferry_error *error)
{
    ferry_patterns_options own;
    if (!sized_read(&own, sizeof own, options, "ferry_patterns_options", error)) return NULL;
    ferry_patterns *patterns = heap_open_handle(own.host, own.memory, sizeof *patterns, error);
    if (!patterns) return NULL;
    patterns->threads = own.threads;
    if (model_context_open(&patterns->ctx, model, &patterns->memory, error)) {
        if (lay_out(patterns)) return patterns;
        model_report(&patterns->ctx, error);
    }
    ferry_patterns_destroy(patterns);
    return NULL;
}

static void drop_builder(ferry_patterns *patterns)
{
    distances_close(patterns->builder);
    patterns->builder = NULL;
}

void ferry_patterns_destroy(ferry_patterns *patterns)
{
    if (!patterns) return;
    drop_builder(patterns);
    heap_free(&patterns->memory, patterns->image, patterns->image_room);
    model_context_close(&patterns->ctx);
    heap_close_handle(&patterns->memory, sizeof *patterns);
}

void patterns_finish(ferry_patterns *patterns, uint32_t count)
{
    drop_builder(patterns);
    patterns->progress.finished = count;
    patterns->progress.stop =
        count == patterns->progress.tables ? FERRY_STOP_DONE : FERRY_STOP_PENDING;
}

static bool open_builder(ferry_patterns *patterns, ferry_error *error)
{
    const heap *memory = &patterns->memory;
    uint32_t index = patterns->progress.finished;
    const ferry_patterns_options share = {.threads = patterns->threads,
                                          .memory = MAX(memory->cap - memory->used, (uint64_t)1),
                                          .host = &memory->host};
    patterns->builder = distances_open(&patterns->items[index],
                                       patterns->image + patterns->starts[index], &share, error);
    return patterns->builder != NULL;
}

static bool build_table(ferry_patterns *patterns, step_budget *budget, ferry_error *error)
{
    if (!patterns->builder && !open_builder(patterns, error)) return false;
    distances *builder = patterns->builder;
    ferry_patterns_progress *progress = &patterns->progress;
    builder->memory.in_short_step = patterns->memory.in_short_step;
    bool ok = distances_step(builder, budget);
    progress->peak_memory =
        MAX(progress->peak_memory, patterns->memory.used + builder->memory.peak);
    if (!ok) return !model_report(&builder->ctx, error);
    if (!distances_are_done(builder)) return true;
    patterns_finish(patterns, progress->finished + 1);
    patterns_seal(patterns);
    return true;
}

ferry_code ferry_patterns_step(ferry_patterns *patterns, const ferry_budget *budget,
                               ferry_error *error)
{
    ferry_patterns_progress *progress = &patterns->progress;
    if (progress->stop == FERRY_STOP_DONE || progress->stop == FERRY_STOP_MEMORY) return FERRY_OK;
    step_budget remaining;
    if (!budget_start(&remaining, budget, &patterns->memory, error)) return FERRY_BAD_INPUT;
    ferry_error failure = {0};
    bool ok = true;
    while (ok && progress->finished < progress->tables && !remaining.stop)
        ok = build_table(patterns, &remaining, &failure);
    progress->nodes += remaining.spent;
    if (progress->finished < progress->tables) progress->stop = remaining.stop;
    if (ok) return FERRY_OK;
    drop_builder(patterns);
    if (failure.code != FERRY_NO_MEMORY) return error_pass_on(error, &failure);
    progress->stop = FERRY_STOP_MEMORY;
    return FERRY_OK;
}

const ferry_patterns_progress *ferry_patterns_status(const ferry_patterns *patterns)
{
    return &patterns->progress;
}

static bool is_same_model(const ferry_model *one, const ferry_model *other)
{
    if (one->abstractions == other->abstractions && one->data == other->data) return true;
    return one->identity && other->identity && strcmp(one->identity, other->identity) == 0 &&
           one->expand == other->expand;
}

bool patterns_attach(const ferry_patterns *patterns, model_context *ctx)
{
    if (patterns->progress.stop != FERRY_STOP_DONE)
        return MODEL_FAIL(ctx, FERRY_BAD_INPUT, "the pattern databases are not finished");
    if (!is_same_model(&patterns->ctx.model, &ctx->model))
        return MODEL_FAIL(ctx, FERRY_BAD_INPUT, "the pattern databases are another model's");
    ctx->patterns = &patterns->reading;
    return true;
}

ferry_code ferry_patterns_estimate(ferry_patterns *patterns, const void *state, int64_t *estimate,
                                   ferry_error *error)
{
    model_context *ctx = &patterns->ctx;
    if (!state) return error_set(error, FERRY_BAD_INPUT, "the state is NULL");
    if (patterns_attach(patterns, ctx)) *estimate = model_estimate(ctx, state);
    return model_ok(ctx) ? FERRY_OK : model_report(ctx, error);
}
