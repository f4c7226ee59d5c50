#include "request/pack.h"

#include "formats/failure.h"

#include <stdio.h>
#include <stdlib.h>

bool pack_add(level_pack *pack, pack_entry *entry, ferry_error *error)
{
    if (entry->position && pack->count >= FERRY_MAX_PACK_LEVELS)
        return failure_set(error, FERRY_PAST_LIMIT, "a pack's picture holds at most %d levels",
                           FERRY_MAX_PACK_LEVELS);
    if (pack->count == pack->room) {
        const size_t room = 2 * pack->room + 16;
        pack_entry *grown = realloc(pack->entries, room * sizeof *grown);
        if (!grown) return failure_of_memory(error);
        pack->entries = grown;
        pack->room = room;
    }
    entry->place = pack->count;
    if (!entry->name[0]) snprintf(entry->name, sizeof entry->name, "%zu", entry->place + 1);
    pack->entries[pack->count++] = *entry;
    return true;
}

void pack_entry_free(pack_entry *entry)
{
    ferry_position_destroy(entry->position);
    ferry_model_close(entry->model);
}

void pack_free(level_pack *pack)
{
    for (size_t i = 0; i < pack->count; i++) pack_entry_free(&pack->entries[i]);
    free(pack->entries);
}

static int compare_by(ferry_metric metric, const pack_entry *left, const pack_entry *right)
{
    return ferry_measure_compare(metric, &left->measures[metric], &right->measures[metric]);
}

static int compare_entries(const void *one, const void *other)
{
    const pack_entry *left = one;
    const pack_entry *right = other;
    int order = compare_by(left->sort_key, left, right);
    if (!order) order = compare_by(FERRY_METRIC_PAR, left, right);
    return order ? order : (left->place > right->place) - (left->place < right->place);
}

void pack_sort(level_pack *pack, ferry_metric metric)
{
    for (size_t i = 0; i < pack->count; i++) pack->entries[i].sort_key = metric;
    if (pack->count) qsort(pack->entries, pack->count, sizeof *pack->entries, compare_entries);
}

bool pack_draw(const level_pack *pack, ferry_metric curve, pack_renderer *render,
               const ferry_render_options *options, ferry_writer writer, void *user,
               ferry_error *error)
{
    ferry_pack_level *levels = calloc(pack->count + 1, sizeof *levels);
    if (!levels) return failure_of_memory(error);
    uint32_t count = 0;
    for (size_t i = 0; i < pack->count; i++) {
        const pack_entry *entry = &pack->entries[i];
        if (entry->position)
            levels[count++] =
                (ferry_pack_level){entry->position, entry->name, entry->measures[FERRY_METRIC_PAR],
                                   entry->measures[curve]};
    }
    const bool ok = !render(levels, count, curve, options, writer, user, error);
    free(levels);
    return ok;
}
