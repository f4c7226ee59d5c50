/* States without a hint are listed too until the list is sorted, so that one which shares its text
 * with a state that has a hint is caught: a lookup would hand it the other's move. */
#include "hint_list.h"

#include "base/platform.h"
#include "base/utf8.h"
#include "context/runner.h"

#include <stdlib.h>
#include <string.h>

enum { ALLOCATOR_OVERHEAD = 24, STATES_PER_CLOCK_READ = 256 };

static bool has_room(const hint_list *list, uint64_t size, ferry_error *error)
{
    return size <= list->memory ||
           failure_set(error, FERRY_NO_MEMORY,
                       "the table does not fit in the memory budget; try %s",
                       runner_stop_remedy(FERRY_STOP_MEMORY));
}

void *hint_list_allocate(hint_list *list, size_t size, ferry_error *error)
{
    const uint64_t charge = (uint64_t)size + ALLOCATOR_OVERHEAD;
    if (!has_room(list, charge, error)) return NULL;
    list->memory -= charge;
    void *block = malloc(size);
    if (!block) failure_of_memory(error);
    return block;
}

static bool may_go_on(const hint_list *list, ferry_error *error)
{
    const bool late = list->deadline > 0 && platform_clock(NULL) > list->deadline;
    if (!late && !runner_interrupted()) return true;
    const ferry_stop stop = late ? FERRY_STOP_TIME : FERRY_STOP_CANCELLED;
    return failure_set(error, FERRY_PAST_LIMIT, "%s while listing the hints; try %s",
                       runner_stop_cause(stop), runner_stop_remedy(stop));
}

static bool require_utf8(const char *text, ferry_error *error)
{
    for (const char *at = text; *at; at += utf8_first(at).length)
        if (!utf8_first(at).valid)
            return failure_set(error, FERRY_BAD_MODEL, "the model's text \"%.200s\" is not UTF-8",
                               text);
    return true;
}

/* The first best move of state `id`, where the cursor is. `name` stays NULL if it has none. */
static bool find_hint(ferry_space *space, uint32_t id, const ferry_position *cursor,
                      const char **name, ferry_error *error)
{
    for (uint32_t i = 0; i < ferry_position_move_count(cursor); i++) {
        const ferry_successor *move = ferry_position_move(cursor, i);
        uint32_t next;
        if (ferry_space_find(space, ferry_position_next(cursor, i), &next, error)) return false;
        if (!ferry_space_is_best(space, id, next, move->weight)) continue;
        *name = ferry_position_move_name(cursor, move->move, error);
        return *name && require_utf8(*name, error);
    }
    return true;
}

static bool add_state(hint_list *list, ferry_space *space, uint32_t id, ferry_position *cursor,
                      ferry_error *error)
{
    ferry_node node = {.size = sizeof node};
    const char *move = NULL;
    if (ferry_space_node(space, id, &node, error) ||
        ferry_position_set(cursor, node.state, error) ||
        !find_hint(space, id, cursor, &move, error))
        return false;
    if (node.verdict == FERRY_UNKNOWN)
        return failure_set(error, FERRY_PAST_LIMIT,
                           "a table holds only proven hints, and this game's odds are too long for "
                           "some to be worked out");
    const char *state = ferry_position_text(cursor, error);
    if (!state || !require_utf8(state, error)) return false;

    const size_t state_size = strlen(state) + 1;
    const size_t move_size = move ? strlen(move) + 1 : 0;
    char *texts = hint_list_allocate(list, state_size + move_size, error);
    if (!texts) return false;
    memcpy(texts, state, state_size);
    list->entries[list->count++] =
        (hint_entry){texts, move ? memcpy(texts + state_size, move, move_size) : NULL};
    return true;
}

static int compare_states(const void *left, const void *right)
{
    return strcmp(((const hint_entry *)left)->state, ((const hint_entry *)right)->state);
}

static bool require_agreement(const hint_entry *one, const hint_entry *other, ferry_error *error)
{
    if (compare_states(one, other) != 0) return true;
    if (one->move && other->move ? strcmp(one->move, other->move) == 0 : one->move == other->move)
        return true;
    return failure_set(error, FERRY_BAD_MODEL,
                       "two states have the text \"%.200s\" but different hints (%.100s, and "
                       "%.100s); a state's text must tell it from the others",
                       one->state, one->move ? one->move : "none",
                       other->move ? other->move : "none");
}

static void drop_repeats_and_blanks(hint_list *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const hint_entry entry = list->entries[i];
        if (entry.move && (kept == 0 || compare_states(&list->entries[kept - 1], &entry) != 0))
            list->entries[kept++] = entry;
        else
            free(entry.state);
    }
    list->count = kept;
}

bool hint_list_fill(hint_list *list, ferry_space *space, ferry_error *error)
{
    const size_t states = (size_t)ferry_space_census(space)->states;
    list->entries = hint_list_allocate(list, states * sizeof *list->entries, error);
    if (!list->entries) return false;
    ferry_position *cursor = ferry_position_create(ferry_space_model(space), NULL, error);
    bool ok = cursor != NULL;
    for (uint32_t id = 0; ok && id < states; id++)
        ok = (id % STATES_PER_CLOCK_READ != 0 || may_go_on(list, error)) &&
             add_state(list, space, id, cursor, error);
    ferry_position_destroy(cursor);
    /* qsort may allocate a copy of the list. */
    if (!ok || !has_room(list, list->count * sizeof *list->entries, error)) return false;

    qsort(list->entries, list->count, sizeof *list->entries, compare_states);
    for (size_t i = 1; i < list->count; i++)
        if (!require_agreement(&list->entries[i - 1], &list->entries[i], error)) return false;
    drop_repeats_and_blanks(list);
    return true;
}

void hint_list_free(hint_list *list)
{
    for (size_t i = 0; i < list->count; i++) free(list->entries[i].state);
    free(list->entries);
}
