#include "table/table_reader.h"

bool table_reader_open(table_reader *reader, const table_image *image, model_context *ctx)
{
    *reader = (table_reader){.image = image, .ctx = ctx};
    moves_init(&reader->successors, ctx);
    reader->state = state_new(ctx);
    reader->twin = state_new(ctx);
    reader->key = state_new(ctx);
    return reader->state && reader->twin && reader->key &&
           moves_reserve(&reader->successors, (size_t)image->header.most_moves,
                         (size_t)image->header.key_size + sizeof(uint32_t));
}

void table_reader_close(table_reader *reader)
{
    if (!reader->ctx) return;
    moves_free(&reader->successors);
    state_free(reader->ctx, reader->state);
    state_free(reader->ctx, reader->twin);
    state_free(reader->ctx, reader->key);
}

static bool refuse(const table_reader *reader)
{
    return MODEL_FAIL(reader->ctx, FERRY_BAD_INPUT,
                      "%s does not agree with the rules at this state: it was made from other "
                      "rules, or altered",
                      reader->image->name);
}

static bool has_flag(const table_reader *reader, uint64_t flag)
{
    return (reader->image->header.stamp.flags & flag) != 0;
}

/* The state that has the entry for this one. It lasts as a representative does. */
static const void *as_saved(const table_reader *reader, const void *state)
{
    return has_flag(reader, TABLE_MERGED) ? model_representative(reader->ctx, state) : state;
}

static uint32_t find(const table_reader *reader, const void *saved, outcome *result)
{
    return table_image_find(reader->image, reader->ctx, saved, reader->key, result);
}

static bool suits_turn(const outcome *result, ferry_turn turn)
{
    const ferry_verdict verdict = result->verdict;
    if (turn_is_end(turn)) return verdict == outcome_of_end(turn, 0).verdict;
    return verdict != FERRY_UNKNOWN && verdict != FERRY_SOLVED && verdict != FERRY_LOST &&
           verdict != FERRY_OVER;
}

/* The successors are those of the twin, and `index` one of them. Changes both to the player's own
 * orientation: the same move is one that costs as much, and leads to a symmetric state. The twin
 * becomes that state, as saved. */
static bool reorient(table_reader *reader, size_t *index)
{
    model_context *ctx = reader->ctx;
    moves *successors = &reader->successors;
    const int64_t cost = model_cost(ctx, &successors->out.items[*index]);
    state_copy(ctx, reader->twin, as_saved(reader, moves_state(successors, *index)));
    if (!moves_of(successors, reader->state)) return false;
    for (*index = 0; *index < successors->out.count; ++*index)
        if (model_cost(ctx, &successors->out.items[*index]) == cost &&
            states_equal(ctx, reader->twin, as_saved(reader, moves_state(successors, *index))))
            return true;
    return model_refuse_change(ctx);
}

static bool move_keeps_promise(const table_reader *reader, const table_advice *advice,
                               const void *saved_next, ferry_turn turn)
{
    model_context *ctx = reader->ctx;
    const outcome *promised = &advice->result;
    outcome after;
    find(reader, saved_next, &after);
    const ferry_turn next = model_turn(ctx, advice->next);
    if (!suits_turn(&after, next)) return false;
    if (promised->verdict == FERRY_EXPECTED) return true; /* an average is only approximate */
    const int64_t cost = has_flag(reader, TABLE_GAME) ? 0 : model_cost(ctx, advice->move);
    const outcome given = outcome_before(after, cost, turn, next);
    return given.verdict == promised->verdict && outcome_compare(&given, promised) == 0;
}

bool table_reader_ask(table_reader *reader, table_advice *advice)
{
    model_context *ctx = reader->ctx;
    const void *saved = as_saved(reader, reader->state);
    const bool turned = saved != reader->state && !states_equal(ctx, saved, reader->state);
    if (turned) state_copy(ctx, reader->twin, saved);
    *advice = (table_advice){0};
    const uint32_t place = find(reader, saved, &advice->result);
    const outcome *result = &advice->result;
    if (result->verdict == FERRY_UNKNOWN) return model_ok(ctx);
    const ferry_turn turn = model_turn(ctx, reader->state);
    if (!suits_turn(result, turn)) return refuse(reader);
    if (turn_is_end(turn) || turn == FERRY_TURN_CHANCE || result->verdict == FERRY_DEAD)
        return model_ok(ctx);

    if (!moves_of(&reader->successors, turned ? reader->twin : reader->state)) return false;
    const size_t count = reader->successors.out.count;
    if (count == 0 && result->moves_left < 0) return true; /* a game that is stuck */
    if (place == 0 || place > count) return refuse(reader);
    size_t index = place - 1;
    if (turned && !reorient(reader, &index)) return false;
    advice->move = &reader->successors.out.items[index];
    advice->next = moves_state(&reader->successors, index);
    const void *saved_next = turned ? reader->twin : as_saved(reader, advice->next);
    return move_keeps_promise(reader, advice, saved_next, turn) ? model_ok(ctx) : refuse(reader);
}
