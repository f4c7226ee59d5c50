#include "check/identity.h"

#include "check/problems.h"

#include <stdlib.h>

/* Files a state under its key. `holder` becomes the first state that had that key. */
static bool claim_key(ferry_check *check, int kind, uint64_t key, uint32_t id, uint32_t *holder)
{
    hash_index *index = &check->keys[kind];
    uint32_t tag = (uint32_t)hash_mix64(key);
    index_slot *slots = index_slots(index, tag);
    uint32_t at = index_home(tag, index->slot_mask);
    for (; slots[at].number; at = (at + 1) & index->slot_mask) {
        *holder = slots[at].number - 1;
        if (slots[at].tag == tag && check_at(check, *holder)->keys[kind] == key) return true;
    }
    *holder = id;
    check_at(check, id)->keys[kind] = key;
    return index_fill(index, &slots[at], tag, id);
}

static uint64_t hash_text(const ferry_text *text)
{
    return hash_bytes(text_string(text), text->characters.count, text->characters.count);
}

static bool reads_back(ferry_check *check, uint32_t id, const char *text)
{
    model_context *ctx = &check->ctx;
    ctx->model.parse_state(&ctx->context, text,
                           memset(check->other_state, 0, ctx->model.state_size));
    if (ctx->context.error.code == FERRY_BAD_INPUT) {
        ferry_error refusal;
        model_report(ctx, &refusal);
        return check_report(check, FERRY_PROBLEM_ROUND_TRIP, id,
                            "the state's own text is refused: %s", refusal.message);
    }
    if (!model_ok(ctx) || !state_load(ctx, check->other_state, check->other_state)) return false;
    if (states_equal(ctx, check->other_state, check_state(check, id))) return true;
    const char *other = check_state_words(check, check->other_state);
    return check_report(check, FERRY_PROBLEM_ROUND_TRIP, id,
                        "the state's text reads back as another state, %s %s",
                        strcmp(other, text) ? "namely" : "which is also written", other);
}

bool check_text(ferry_check *check, uint32_t id)
{
    model_context *ctx = &check->ctx;
    if (!ctx->model.format_state) return true;
    uint32_t holder = id;
    text_begin(&check->text, &check->memory);
    if (!model_format_state(ctx, check_state(check, id), &check->text) ||
        !claim_key(check, KEY_TEXT, hash_text(&check->text), id, &holder))
        return false;
    const char *text = text_string(&check->text);
    if (holder != id && strcmp(check_state_words(check, check_state(check, holder)), text) == 0)
        return check_report(check, FERRY_PROBLEM_SAME_TEXT, id,
                            "a different state, at depth %u, has the same text; the text "
                            "leaves something out, or the state holds something stale",
                            (unsigned)graph_at(&check->graph, holder)->depth);
    return !ctx->model.parse_state || reads_back(check, id, text);
}

bool check_rank(ferry_check *check, uint32_t id)
{
    model_context *ctx = &check->ctx;
    if (!ctx->model.rank) return true;
    unsigned long long rank = ctx->model.rank(&ctx->context, check_state(check, id));
    if (!model_ok(ctx)) return false;
    if (rank >= ctx->model.rank_count)
        return check_report(check, FERRY_PROBLEM_RANK, id,
                            "its rank, %llu, is not below `rank_count`", rank);
    uint32_t holder = id;
    if (!claim_key(check, KEY_RANK, rank, id, &holder)) return false;
    return holder == id ||
           check_report(check, FERRY_PROBLEM_RANK, id, "its rank, %llu, is also that of %s", rank,
                        check_state_words(check, check_state(check, holder)));
}

static int by_key(const void *left, const void *right)
{
    const check_mark *a = left;
    const check_mark *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key)
                            : (a->index > b->index) - (a->index < b->index);
}

/* Sorts the marks, and drops those whose key came before. Gives the least index of these, or
 * SIZE_MAX. */
static size_t drop_repeats(mark_list *marks)
{
    if (marks->count < 2) return SIZE_MAX;
    qsort(marks->items, marks->count, sizeof *marks->items, by_key);
    size_t repeat = SIZE_MAX;
    size_t kept = 1;
    for (size_t i = 1; i < marks->count; i++) {
        if (marks->items[i].key == marks->items[kept - 1].key)
            repeat = MIN(repeat, marks->items[i].index);
        else
            marks->items[kept++] = marks->items[i];
    }
    marks->count = kept;
    return repeat;
}

static bool names_differ(ferry_check *check, uint32_t id)
{
    const ferry_moves *out = &check->first.out;
    mark_list *marks = &check->marks[0];
    if (!LIST_RESIZE(&check->memory, marks, out->count)) return false;
    for (size_t i = 0; i < out->count; i++) marks->items[i] = (check_mark){out->items[i].move, i};
    size_t repeat = drop_repeats(marks);
    if (repeat != SIZE_MAX)
        return check_report(check, FERRY_PROBLEM_MOVE_CODE, id, "two moves have the code of \"%s\"",
                            check_move_words(check, id, out->items[repeat].move));
    for (size_t i = 0; i < out->count; i++) {
        text_begin(&check->text, &check->memory);
        if (!model_format_move(&check->ctx, check_state(check, id), out->items[i].move,
                               &check->text))
            return false;
        marks->items[i] = (check_mark){hash_text(&check->text), i};
    }
    repeat = drop_repeats(marks);
    return repeat == SIZE_MAX ||
           check_report(check, FERRY_PROBLEM_MOVE_NAME, id, "two moves are named \"%s\"",
                        check_move_words(check, id, out->items[repeat].move));
}

bool check_moves(ferry_check *check, uint32_t id)
{
    const model_context *ctx = &check->ctx;
    if (!names_differ(check, id)) return false;
    if (!model_declares(ctx, FERRY_MODEL_UNIT_COST) || model_declares(ctx, FERRY_MODEL_GAME))
        return true;
    for (size_t i = 0; i < check->first.out.count; i++) {
        const ferry_successor *move = &check->first.out.items[i];
        if (move->weight != ctx->model.cost_scale)
            return check_report(check, FERRY_PROBLEM_UNIT_COST, id,
                                "every move is declared to cost 1, but \"%s\" costs %.15g",
                                check_move_words(check, id, move->move),
                                check_cost(check, move->weight));
    }
    return true;
}

/* The set of the moves' weights and representatives. Chance's outcomes count as often as they come,
 * so for those it is one sum. It rewrites the buffer. */
static bool mark_moves(ferry_check *check, moves *buffer, bool by_chance, mark_list *marks)
{
    if (!moves_make_canonical(buffer) || !LIST_RESIZE(&check->memory, marks, buffer->out.count))
        return false;
    uint64_t sum = 0;
    for (size_t i = 0; i < marks->count; i++) {
        const void *next = moves_state(buffer, i);
        uint64_t hash = hash_bytes(next, state_length(&check->ctx, next), 1);
        uint64_t weight = (uint64_t)buffer->out.items[i].weight;
        sum += hash * weight;
        marks->items[i] = (check_mark){hash_mix64(hash + weight), 0};
    }
    for (size_t i = 0; by_chance && i < marks->count; i++) marks->items[i].key = sum;
    drop_repeats(marks);
    return true;
}

static bool report_asymmetry(ferry_check *check, uint32_t id, const char *fault)
{
    return model_ok(&check->ctx) &&
           check_report(check, FERRY_PROBLEM_SYMMETRY, id, "`canonical` makes it %s, %s",
                        check_state_words(check, check->other_state), fault);
}

bool check_symmetry(ferry_check *check, uint32_t id)
{
    model_context *ctx = &check->ctx;
    if (!ctx->model.canonical) return true;
    const void *state = check_state(check, id);
    void *other_state = check->other_state;
    state_copy(ctx, other_state, state);
    ctx->model.canonical(&ctx->context, other_state);
    if (!model_ok(ctx) || !state_load(ctx, other_state, other_state)) return false;
    if (states_equal(ctx, other_state, state)) return true;
    if (!states_equal(ctx, model_representative(ctx, other_state), other_state))
        return report_asymmetry(check, id, "which it then changes again");
    ferry_turn turn = graph_at(&check->graph, id)->turn;
    if (model_turn(ctx, other_state) != turn)
        return report_asymmetry(check, id, "whose status differs");
    if (turn == FERRY_END_OVER && model_payoff(ctx, other_state) != model_payoff(ctx, state))
        return report_asymmetry(check, id, "whose payoff differs");
    if (turn_is_end(turn)) return true;

    mark_list *ours = &check->marks[0];
    mark_list *theirs = &check->marks[1];
    bool by_chance = turn == FERRY_TURN_CHANCE;
    if (!moves_of(&check->second, other_state) ||
        !mark_moves(check, &check->first, by_chance, ours) ||
        !mark_moves(check, &check->second, by_chance, theirs))
        return false;
    bool alike = ours->count == theirs->count;
    for (size_t i = 0; alike && i < ours->count; i++)
        alike = ours->items[i].key == theirs->items[i].key;
    return alike || report_asymmetry(check, id, "whose moves cost or lead to something else");
}
