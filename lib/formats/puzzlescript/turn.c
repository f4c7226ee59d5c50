/* A turn: the input, the rules, movement, the late rules, and then the commands that they gave. */
#include "machine.h"

#include <stdlib.h>

static size_t changing_size(const ps_program *program)
{
    return (program->changing.end - program->changing.first) * sizeof(uint64_t);
}

static void copy_board(const ps_program *program, uint64_t *to, const uint64_t *from)
{
    memcpy(to + program->changing.first, from + program->changing.first, changing_size(program));
}

static bool same_board(const ps_program *program, const uint64_t *a, const uint64_t *b)
{
    return !memcmp(a + program->changing.first, b + program->changing.first,
                   changing_size(program));
}

void ps_copy_position(const ps_program *program, ps_position *to, const ps_position *from)
{
    copy_board(program, to->board, from->board);
    if (from->saved) copy_board(program, to->checkpoint, from->checkpoint);
    to->saved = from->saved;
    to->won = from->won;
}

bool ps_same_position(const ps_program *program, const ps_position *a, const ps_position *b)
{
    return a->won == b->won && a->saved == b->saved && same_board(program, a->board, b->board) &&
           (!a->saved || same_board(program, a->checkpoint, b->checkpoint));
}

static void note_filled(ps_machine *m, uint32_t first_word, uint32_t end_word)
{
    const ps_grid *grid = m->program->grid;
    for (uint32_t word = first_word, object = word / grid->words; word < end_word;
         word += grid->words)
        m->filled[object++] = !ps_is_empty(grid, m->now.board + word);
}

void ps_machine_load(ps_machine *machine, const ps_position *position)
{
    const ps_program *program = machine->program;
    ps_copy_position(program, &machine->now, position);
    note_filled(machine, program->changing.first, program->changing.end);
}

bool ps_machine_open(ps_machine *machine, const ps_program *program, const ps_position *origin,
                     bool settled)
{
    const ps_game *game = program->game;
    const ps_grid *grid = program->grid;
    size_t planes = ps_plane_count(game), objects = game->objects.count;
    size_t marks = program->rigid ? game->layers.count * grid->cells : 1;
    *machine = (ps_machine){.program = program, .origin = origin, .settled = settled};
    size_t words = ps_planes_size(grid, planes + 3 * objects + PS_MAX_ROW_SEGMENTS + 1);
    machine->memory = calloc(words, sizeof *machine->memory);
    machine->filled = calloc(planes + 1, sizeof *machine->filled);
    machine->fired = calloc(game->rules.count + 1, sizeof *machine->fired);
    machine->banned = calloc(program->groups.count + 1, sizeof *machine->banned);
    machine->rigid_group = calloc(marks, sizeof *machine->rigid_group);
    if (!machine->memory || !machine->filled || !machine->fired || !machine->banned ||
        !machine->rigid_group)
        return false;

    machine->now.board = ps_first_plane(grid, machine->memory);
    machine->now.checkpoint = PS_PLANE(grid, machine->now.board, planes);
    machine->before = PS_PLANE(grid, machine->now.checkpoint, objects);
    machine->landmark = PS_PLANE(grid, machine->before, objects);
    machine->work = PS_PLANE(grid, machine->landmark, objects);
    uint64_t *boards[] = {machine->now.board, machine->now.checkpoint, machine->before};
    for (size_t i = 0; i < COUNT_OF(boards); i++)
        memcpy(boards[i], origin->board, objects * grid->words * sizeof *origin->board);
    machine->filled[planes] = true;
    note_filled(machine, 0, (uint32_t)objects * grid->words);
    return true;
}

void ps_machine_close(ps_machine *machine)
{
    free(machine->memory);
    free(machine->filled);
    free(machine->fired);
    free(machine->banned);
    free(machine->rigid_group);
    free(machine->matches.items);
}

bool ps_conditions_hold(const ps_game *game, const ps_grid *grid, const uint64_t *board)
{
    for (size_t i = 0; i < game->conditions.count; i++) {
        const ps_condition *condition = &game->conditions.items[i];
        uint64_t found = 0;
        for (uint32_t word = 0; !found && word < grid->words; word++) {
            uint64_t place =
                condition->place == PS_NONE
                    ? UINT64_MAX
                    : ps_named(grid, board, &game->names.items[condition->place], word);
            found = ps_named(grid, board, &game->names.items[condition->subject], word) &
                    (condition->quantifier == PS_ALL ? ~place : place);
        }
        if ((found != 0) != (condition->quantifier == PS_SOME)) return false;
    }
    return game->conditions.count > 0;
}

/* ---- One turn ---- */

static void give_input(ps_machine *m, uint32_t input)
{
    const ps_game *game = m->program->game;
    const ps_grid *grid = m->program->grid;
    const ps_name *player = &game->names.items[game->player];
    for (size_t i = 0; i < player->objects.count; i++) {
        uint32_t object = player->objects.items[i];
        if (!m->filled[object]) continue;
        uint32_t plane = ps_layer_plane(game, game->objects.items[object].layer, input);
        m->filled[plane] = true;
        const uint64_t *cells = PS_PLANE(grid, m->now.board, object);
        uint64_t *moving = PS_PLANE(grid, m->now.board, plane);
        for (uint32_t word = 0; word < grid->words; word++)
            moving[word] |= player->kind == PS_AGGREGATE
                                ? ps_named(grid, m->now.board, player, word)
                                : cells[word];
    }
}

/* Whether there are players, and each cell that held one still does. */
static bool players_stayed(const ps_machine *m)
{
    const ps_grid *grid = m->program->grid;
    const ps_name *player = &m->program->game->names.items[m->program->game->player];
    ps_name any_part = {.kind = PS_PROPERTY, .objects = player->objects};
    uint64_t any = 0;
    for (uint32_t word = 0; word < grid->words; word++) {
        uint64_t held = ps_named(grid, m->before, player, word);
        if (held & ~ps_named(grid, m->now.board, &any_part, word)) return false;
        any |= held;
    }
    return any != 0;
}

/* A cancelled turn leaves the board as it was, and no command but PS_CANCEL. */
static void run_turn(ps_machine *m, uint32_t input)
{
    const ps_program *program = m->program;
    copy_board(program, m->before, m->now.board);
    if (program->rigid) memset(m->banned, 0, program->groups.count * sizeof *m->banned);
    for (;;) {
        m->commands = 0;
        if (input != PS_TICK) give_input(m, input);
        ps_run_groups(m, 0, program->first_late_group);
        if (ps_resolve_movements(m) || m->fault) break;
        copy_board(program, m->now.board, m->before);
    }
    ps_run_groups(m, program->first_late_group, (uint32_t)program->groups.count);
    bool must_move = program->game->needs_player_movement && input != PS_TICK;
    if (m->commands & PS_CANCEL || (must_move && players_stayed(m))) {
        copy_board(program, m->now.board, m->before);
        m->commands = PS_CANCEL;
    }
}

/* ---- The turns that follow from one input ---- */

typedef enum turn_kind {
    NO_TURN,
    INPUT_TURN,
    AGAIN_TURN,
    OPENING_TURN,  /* that of run_rules_on_level_start, which cannot win or restart */
    REOPENING_TURN /* the same after `restart`, when the win conditions do count */
} turn_kind;

/* Returns whether the rules have yet to run on the board. */
static bool restart(ps_machine *m)
{
    bool saved = m->now.saved;
    ps_position checkpoint = {m->now.checkpoint, m->now.checkpoint, false, false};
    ps_machine_load(m, saved ? &checkpoint : m->origin);
    m->now.saved |= saved;
    return m->program->game->runs_rules_at_start && (saved || !m->settled);
}

static bool is_won(const ps_machine *m, turn_kind kind)
{
    const ps_program *program = m->program;
    if (kind == OPENING_TURN) return false;
    return m->commands & PS_WIN || ps_conditions_hold(program->game, program->grid, m->now.board);
}

/* Carries out a turn's commands, and says what turn follows. */
static turn_kind end_turn(ps_machine *m, turn_kind kind)
{
    const ps_program *program = m->program;
    if (m->commands & PS_CANCEL && kind != REOPENING_TURN) return NO_TURN;
    if (m->commands & PS_RESTART) {
        if (kind < OPENING_TURN && restart(m)) return REOPENING_TURN;
        m->commands = PS_RESTART;
    }
    bool changed = !same_board(program, m->now.board, m->before);
    if (kind == AGAIN_TURN && !changed && !(m->commands & (PS_WIN | PS_RESTART))) return NO_TURN;
    if (is_won(m, kind)) {
        m->now.won = true;
        m->now.saved = false;
        return NO_TURN;
    }
    /* Only a rule can restart, so without one a checkpoint makes no difference. */
    if (m->commands & PS_CHECKPOINT && program->commands & PS_RESTART) {
        copy_board(program, m->now.checkpoint, m->now.board);
        m->now.saved = true;
    }
    return changed && m->commands & PS_AGAIN ? AGAIN_TURN : NO_TURN;
}

/* A chain that comes back to a board is caught by Brent's method. A checkpoint may make the same
 * board go another way, so then only the limit counts. */
static void run_turns(ps_machine *m, turn_kind kind, uint32_t input)
{
    const ps_program *program = m->program;
    m->fault = PS_NO_FAULT;
    m->matches_left = PS_MAX_MATCHES;
    for (uint32_t turns = 0, agains = 0; kind != NO_TURN; turns++) {
        run_turn(m, kind == INPUT_TURN ? input : PS_TICK);
        if (m->fault) return;
        kind = end_turn(m, kind);
        if (kind != AGAIN_TURN) continue;
        bool circles =
            agains++ > 0 && !m->now.saved && same_board(program, m->now.board, m->landmark);
        if (circles || turns >= PS_MAX_AGAIN_TURNS) {
            m->fault = PS_FAULT_AGAIN;
            m->fault_rule = m->again_rule;
            return;
        }
        if ((agains & (agains - 1)) == 0) copy_board(program, m->landmark, m->now.board);
    }
}

void ps_machine_start_level(ps_machine *machine)
{
    machine->now.saved = false;
    run_turns(machine, restart(machine) ? OPENING_TURN : NO_TURN, PS_TICK);
}

void ps_machine_play(ps_machine *machine, uint32_t input)
{
    run_turns(machine, INPUT_TURN, input);
}
