#include "session/history.h"

void history_free(history *past)
{
    if (!past->ctx) return;
    LIST_FREE(past->ctx->memory, &past->bytes);
    LIST_FREE(past->ctx->memory, &past->offsets);
}

bool history_reserve(history *past)
{
    heap *memory = past->ctx->memory;
    return LIST_RESERVE(memory, &past->offsets, past->offsets.count + 1) &&
           LIST_RESERVE(memory, &past->bytes,
                        past->bytes.count + past->ctx->model.state_size + STATE_ALIGNMENT);
}

void history_restart(history *past, const void *state)
{
    past->bytes.count = past->offsets.count = past->solvable = 0;
    past->first_dead = SIZE_MAX;
    history_push(past, state);
}

void history_push(history *past, const void *state)
{
    past->offsets.items[past->offsets.count++] = past->bytes.count;
    state_copy(past->ctx, past->bytes.items + past->bytes.count, state);
    past->bytes.count += state_aligned(state_length(past->ctx, state));
}

void history_pop(history *past)
{
    past->bytes.count = past->offsets.items[--past->offsets.count];
    past->solvable = MIN(past->solvable, past->offsets.count);
    if (past->first_dead > history_now(past)) past->first_dead = SIZE_MAX;
}

void history_record(history *past, size_t index, const search_result *found)
{
    const ferry_verdict verdict = found->result.verdict;
    if (verdict_is_hopeless(verdict) && index < past->first_dead) {
        past->first_dead = index;
        past->dead_assumes = found->assumes;
    }
    if (verdict == FERRY_SOLVABLE || verdict == FERRY_SOLVED)
        past->solvable = MAX(past->solvable, index + 1);
}

int64_t history_undo_count(const history *past)
{
    if (!history_is_dead(past) || past->first_dead == 0) return 0;
    return past->solvable < past->first_dead ? -1
                                             : (int64_t)(past->offsets.count - past->first_dead);
}

size_t history_probe(const history *past)
{
    return past->solvable + (past->first_dead - past->solvable) / 2;
}
