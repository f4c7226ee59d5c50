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
    past->hopeless = SIZE_MAX;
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
    if (past->hopeless > history_now(past)) past->hopeless = SIZE_MAX;
}

void history_record(history *past, size_t index, ferry_verdict verdict)
{
    if (verdict_is_hopeless(verdict))
        past->hopeless = MIN(past->hopeless, index);
    else if (verdict == FERRY_SOLVABLE || verdict == FERRY_SOLVED)
        past->solvable = MAX(past->solvable, index + 1);
}

int64_t history_undo_count(const history *past)
{
    if (!history_is_spoilt(past) || past->hopeless == 0) return 0;
    return past->solvable < past->hopeless ? -1 : (int64_t)(past->offsets.count - past->hopeless);
}

size_t history_doubt(const history *past)
{
    return past->solvable + (past->hopeless - past->solvable) / 2;
}
