/* Positions as the model's states, and the moves between them.
 *
 * A state is a byte of flags, the packed board, and the checkpoint's if the level can have one. An
 * input with no result leads to a state that holds only the fault, and fails whoever enters it. So
 * the other inputs can still be played. */
#include "model.h"

#include "base/error.h"

#include <stdlib.h>

enum { WON = 1, SAVED = 2, FAULT_SHIFT = 2, RULE_BYTES = 3 };

bool ps_size_states(const ps_loader *loader, ps_model *model)
{
    uint8_t commands = model->program.commands;
    bool saves = model->start.saved || (commands & PS_CHECKPOINT && commands & PS_RESTART);
    model->board_size = (model->packing.bits + 7) / 8;
    model->has_checkpoints = saves;
    model->state_size = 1 + MAX(model->board_size * (saves ? 2 : 1), (size_t)RULE_BYTES);
    return model->state_size <= FERRY_MAX_STATE_SIZE ||
           ps_too_big(loader, model->level.line,
                      "a state of level %u would take %zu bytes, but the limit is %d",
                      (unsigned)model->level.number, model->state_size, FERRY_MAX_STATE_SIZE);
}

void ps_describe_fault(const ps_model *model, ps_fault fault, uint32_t rule, ferry_error *error)
{
    if (error->code) return;
    if (fault >= PS_FAULT_MEMORY || rule >= model->game.rules.count) {
        error_no_memory(error);
        return;
    }
    error_set(error, fault == PS_FAULT_RANDOM ? FERRY_BAD_MODEL : FERRY_PAST_LIMIT,
              "%.300s:%u: ", model->file, (unsigned)model->game.rules.items[rule].line);
    if (fault == PS_FAULT_RANDOM)
        error_append(error, "this rule draws a random number, so no hint would hold");
    else if (fault == PS_FAULT_LOOP)
        error_append(error,
                     "this rule loops without end: it still changes the level after %d rounds",
                     PS_MAX_ROUNDS);
    else if (fault == PS_FAULT_AGAIN)
        error_append(error, "this rule's `again` never ends: it repeats itself, or passes %d turns",
                     PS_MAX_AGAIN_TURNS);
    else
        error_append(error, "one input passes the limit of %d matches at this rule",
                     PS_MAX_MATCHES);
}

static void free_scratch(ps_scratch *scratch)
{
    if (!scratch) return;
    ps_machine_close(&scratch->machine);
    free(scratch->memory);
    free(scratch->packed);
    free(scratch);
}

void *ps_open_scratch(ferry_context *context)
{
    const ps_model *model = context->data;
    const ps_grid *grid = &model->level.grid;
    size_t objects = model->game.objects.count;
    ps_scratch *scratch = calloc(1, sizeof *scratch);
    if (scratch) {
        scratch->memory =
            calloc(ps_planes_size(grid, 2 * objects + PS_MOST_DIGITS), sizeof(uint64_t));
        scratch->packed = calloc(2, model->state_size);
    }
    if (!scratch || !scratch->memory || !scratch->packed ||
        !ps_machine_open(&scratch->machine, &model->program, &model->start, true)) {
        free_scratch(scratch);
        context_lack_memory(context);
        return NULL;
    }
    scratch->position.board = ps_first_plane(grid, scratch->memory);
    scratch->position.checkpoint = PS_PLANE(grid, scratch->position.board, objects);
    scratch->work = PS_PLANE(grid, scratch->position.checkpoint, objects);
    ps_forget_position(model, scratch);
    return scratch;
}

void ps_close_scratch(ferry_context *context)
{
    free_scratch(context->scratch);
}

void ps_forget_position(const ps_model *model, ps_scratch *scratch)
{
    size_t size = model->game.objects.count * model->level.grid.words * sizeof(uint64_t);
    memcpy(scratch->position.board, model->start.board, size);
    memcpy(scratch->position.checkpoint, model->start.board, size);
    scratch->has_position = false;
}

void ps_pack_state(ferry_context *context, const ps_position *position, void *state)
{
    const ps_model *model = context->data;
    ps_scratch *scratch = context->scratch;
    unsigned char *bytes = state;
    bytes[0] = (unsigned char)((position->won ? WON : 0) | (position->saved ? SAVED : 0));
    ps_pack(&model->packing, position->board, bytes + 1, scratch->work);
    if (position->saved)
        ps_pack(&model->packing, position->checkpoint, bytes + 1 + model->board_size,
                scratch->work);
}

static void pack_fault(const ps_machine *machine, unsigned char *bytes)
{
    bytes[0] = (unsigned char)(machine->fault << FAULT_SHIFT);
    for (unsigned i = 0; i < RULE_BYTES; i++)
        bytes[1 + i] = (unsigned char)(machine->fault_rule >> 8 * i);
}

static bool is_sound(ferry_context *context, const unsigned char *bytes)
{
    if (!(bytes[0] >> FAULT_SHIFT)) return true;
    uint32_t rule = 0;
    for (unsigned i = 0; i < RULE_BYTES; i++) rule |= (uint32_t)bytes[1 + i] << 8 * i;
    ps_describe_fault(context->data, (ps_fault)(bytes[0] >> FAULT_SHIFT), rule, &context->error);
    return false;
}

const ps_position *ps_unpack_state(ferry_context *context, const void *state)
{
    const ps_model *model = context->data;
    ps_scratch *scratch = context->scratch;
    ps_position *position = &scratch->position;
    const unsigned char *bytes = state;
    if (scratch->has_position && memcmp(scratch->packed, state, model->state_size) == 0)
        return position;
    if (!is_sound(context, bytes)) return NULL;
    position->won = bytes[0] & WON;
    position->saved = bytes[0] & SAVED && model->has_checkpoints;
    ps_unpack(&model->packing, bytes + 1, position->board, scratch->work);
    if (position->saved)
        ps_unpack(&model->packing, bytes + 1 + model->board_size, position->checkpoint,
                  scratch->work);
    memcpy(scratch->packed, state, model->state_size);
    scratch->has_position = true;
    return position;
}

void ps_start(ferry_context *context, void *state)
{
    const ps_model *model = context->data;
    ps_pack_state(context, &model->start, state);
}

ferry_turn ps_status(ferry_context *context, const void *state)
{
    const unsigned char *bytes = state;
    if (!is_sound(context, bytes)) return FERRY_END_LOST;
    return bytes[0] & WON ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static bool is_input(const ps_game *game, uint32_t input)
{
    if (input == PS_ACTION) return !game->no_action;
    return input != PS_TICK || game->real_time;
}

/* Leaves the result in the machine, and says whether it is anything new. */
static bool try_input(ps_machine *machine, const ps_position *from, uint32_t input)
{
    ps_machine_load(machine, from);
    machine->now.won = false; /* when exploring past the goal */
    ps_machine_play(machine, input);
    return machine->fault || !ps_same_position(machine->program, &machine->now, from);
}

void ps_expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const ps_model *model = context->data;
    ps_scratch *scratch = context->scratch;
    const ps_position *from = ps_unpack_state(context, state);
    const unsigned char *zeros = scratch->packed + model->state_size;
    for (uint32_t input = 0; from && input < PS_INPUTS; input++) {
        if (!is_input(&model->game, input) || !try_input(&scratch->machine, from, input)) continue;
        void *next = ferry_emit(out, input, 1, zeros, model->state_size);
        if (scratch->machine.fault)
            pack_fault(&scratch->machine, next);
        else
            ps_pack_state(context, &scratch->machine.now, next);
    }
}

/* A game with `noaction` ignores that key; one that is not in real time has no clock to tick. */
int32_t ps_is_idle(ferry_context *context, const void *state, ferry_move move)
{
    (void)state;
    const ps_model *model = context->data;
    return move < PS_TICK || (move == PS_TICK && model->game.real_time);
}

void ps_mark_rules(ferry_context *context, const void *state, uint8_t *fired)
{
    const ps_model *model = context->data;
    ps_machine *machine = &((ps_scratch *)context->scratch)->machine;
    const ps_position *from = ps_unpack_state(context, state);
    memcpy(machine->fired, model->fired_at_start, model->game.rules.count * sizeof(bool));
    for (uint32_t input = 0; from && !from->won && input < PS_INPUTS; input++)
        if (is_input(&model->game, input)) try_input(machine, from, input);
    for (size_t i = 0; i < model->game.rules.count; i++) fired[i] |= machine->fired[i];
}
