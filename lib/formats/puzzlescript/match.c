/* Matching and replacing. A pattern is tested at 64 cells at a time. Where matches may affect each
 * other they are then replaced one by one, in PuzzleScript's order: along the rule's own axis
 * first, from the top left, and each only if it still matches. */
#include "machine.h"

#include <stdlib.h>

static void fail(ps_machine *m, ps_fault fault, uint32_t source)
{
    if (m->fault) return;
    m->fault = fault;
    m->fault_rule = source;
}

/* Among 64 cells, those where a pattern starts. */
static inline uint64_t match_word(const ps_machine *m, const ps_pattern *pattern, uint32_t word)
{
    const ps_program *program = m->program;
    const uint64_t *planes = m->now.board + word;
    uint64_t found = program->starts.items[pattern->starts + word - pattern->words.first];
    uint64_t either = 0;
    for (uint32_t i = pattern->tests.first; found && i < pattern->tests.end; i++) {
        const ps_bit *test = &program->bits.items[i];
        uint64_t bits = ps_straddle(planes + test->word, test->shift);
        either |= test->value ? bits : ~bits;
        if (test->or_next) continue;
        found &= either;
        either = 0;
    }
    return found;
}

static bool match_plane(const ps_machine *m, const ps_pattern *pattern, uint64_t *out)
{
    uint64_t any = 0;
    for (uint32_t word = 0; word < m->program->grid->words; word++) {
        bool possible = word >= pattern->words.first && word < pattern->words.end;
        any |= out[word] = possible ? match_word(m, pattern, word) : 0;
    }
    return any != 0;
}

/* Writes to up to 64 matches, and says whether that changed anything. */
static inline bool write_word(ps_machine *m, const ps_bit *write, uint32_t word, uint64_t matches)
{
    uint64_t *words = m->now.board + word + write->word;
    uint64_t bits = ps_straddle(words, write->shift);
    uint64_t flips = matches & (write->value ? ~bits : bits);
    if (!flips) return false;
    words[0] ^= flips << write->shift;
    words[1] ^= flips >> 1 >> (63 - write->shift);
    m->filled[write->plane] = true;
    return true;
}

static void note_match(ps_machine *m, const ps_instruction *instruction)
{
    m->fired[instruction->source] = true;
    m->commands |= instruction->commands;
    if (instruction->commands & PS_AGAIN) m->again_rule = instruction->source;
    if (instruction->draws) fail(m, PS_FAULT_RANDOM, instruction->source);
}

static bool replace_at_once(ps_machine *m, const ps_instruction *instruction)
{
    const ps_pattern *pattern = &m->program->patterns.items[instruction->patterns.first];
    bool changed = false;
    for (uint32_t word = pattern->words.first; word < pattern->words.end; word++) {
        uint64_t matches = match_word(m, pattern, word);
        if (!matches) continue;
        note_match(m, instruction);
        for (uint32_t i = pattern->writes.first; i < pattern->writes.end; i++)
            changed |= write_word(m, &m->program->bits.items[i], word, matches);
    }
    return changed;
}

/* ---- Listing matches ---- */

/* One bracketed pattern of a rule, and its part of the machine's matches. */
typedef struct row {
    const ps_pattern *segments;
    uint32_t segment_count;
    ps_span matches;
    uint32_t current;
} row;

static bool add_match(ps_machine *m, const ps_instruction *instruction, ps_match match)
{
    if (m->matches.count == m->matches.capacity) {
        size_t wanted = MAX(2 * m->matches.capacity, (size_t)256);
        bool allowed = m->matches.count < PS_MAX_MATCHES;
        ps_match *grown = allowed ? realloc(m->matches.items, wanted * sizeof *grown) : NULL;
        if (!grown) {
            fail(m, allowed ? PS_FAULT_MEMORY : PS_FAULT_MATCHES, instruction->source);
            return false;
        }
        m->matches.items = grown;
        m->matches.capacity = wanted;
    }
    m->matches.items[m->matches.count++] = match;
    return true;
}

/* Completes a match whose segments before `segment` are placed, with the shortest gaps first. */
/* NOLINTNEXTLINE(misc-no-recursion): it is at most PS_MAX_ROW_SEGMENTS deep */
static bool add_matches(ps_machine *m, const ps_instruction *instruction, const row *r,
                        uint32_t segment, ps_match match)
{
    if (segment >= MIN(r->segment_count, (uint32_t)PS_MAX_ROW_SEGMENTS))
        return add_match(m, instruction, match);
    const ps_grid *grid = m->program->grid;
    uint32_t previous = match.at[segment - 1];
    uint32_t room = ps_room_ahead(grid, previous, instruction->direction);
    for (uint32_t steps = r->segments[segment - 1].length; steps < room; steps++) {
        match.at[segment] =
            (uint16_t)((int32_t)previous + (int32_t)steps * grid->stride[instruction->direction]);
        if (ps_has(PS_PLANE(grid, m->work, segment), match.at[segment]) &&
            !add_matches(m, instruction, r, segment + 1, match))
            return false;
    }
    return true;
}

static bool list_row(ps_machine *m, const ps_instruction *instruction, row *r)
{
    const ps_grid *grid = m->program->grid;
    for (uint32_t i = 0; i < r->segment_count; i++)
        if (!match_plane(m, &r->segments[i], PS_PLANE(grid, m->work, i))) return false;

    const uint64_t *starts = m->work;
    bool by_rows = instruction->direction == PS_LEFT || instruction->direction == PS_RIGHT;
    if (by_rows) {
        uint64_t *transposed = PS_PLANE(grid, m->work, PS_MAX_ROW_SEGMENTS);
        memset(transposed, 0, grid->words * sizeof *transposed);
        PS_EACH_CELL(cell, grid, starts)
        ps_flip(transposed, cell % grid->height * grid->width + cell / grid->height);
        starts = transposed;
    }
    r->matches.first = r->current = (uint32_t)m->matches.count;
    PS_EACH_CELL(place, grid, starts)
    {
        uint32_t cell = by_rows ? place % grid->width * grid->height + place / grid->width : place;
        if (!add_matches(m, instruction, r, 1, (ps_match){{(uint16_t)cell}})) return false;
    }
    r->matches.end = (uint32_t)m->matches.count;
    return r->matches.end > r->matches.first;
}

/* The number of rows, or 0 if any has no match. */
static uint32_t list_rows(ps_machine *m, const ps_instruction *instruction, row *rows)
{
    const ps_pattern *patterns = m->program->patterns.items;
    uint32_t count = 0;
    m->matches.count = 0;
    for (uint32_t i = instruction->patterns.first; i < instruction->patterns.end; count++) {
        row *r = &rows[count];
        *r = (row){.segments = &patterns[i++], .segment_count = 1};
        for (; i < instruction->patterns.end && patterns[i].after_ellipsis; i++) r->segment_count++;
        if (!list_row(m, instruction, r)) return 0;
    }
    return count;
}

bool ps_instruction_matches(ps_machine *machine, const ps_instruction *instruction)
{
    row rows[PS_MAX_RULE_ROWS];
    return list_rows(machine, instruction, rows) > 0;
}

/* ---- Replacing one by one ---- */

static bool still_matches(const ps_machine *m, const row *r)
{
    const ps_match *match = &m->matches.items[r->current];
    for (uint32_t i = 0; i < r->segment_count; i++)
        if (!(match_word(m, &r->segments[i], match->at[i] / 64U) >> match->at[i] % 64 & 1))
            return false;
    return true;
}

/* A cell keeps the group of its first rigid mark. */
static void note_rigid_mark(ps_machine *m, const ps_bit *write, uint32_t start, uint32_t group)
{
    const ps_grid *grid = m->program->grid;
    uint32_t first = ps_layer_plane(m->program->game, 0, 0);
    if (write->plane < first || (write->plane - first) % PS_LAYER_PLANES != PS_RIGID_MARK) return;
    int32_t offset = (write->word - write->plane * (int32_t)grid->words) * 64 + write->shift;
    uint32_t cell = (uint32_t)((int32_t)start + offset);
    m->rigid_group[(write->plane - first) / PS_LAYER_PLANES * grid->cells + cell] = group;
}

static bool replace_row(ps_machine *m, const row *r, uint32_t group)
{
    const ps_match *match = &m->matches.items[r->current];
    bool changed = false;
    for (uint32_t s = 0; s < r->segment_count; s++) {
        for (uint32_t i = r->segments[s].writes.first; i < r->segments[s].writes.end; i++) {
            const ps_bit *write = &m->program->bits.items[i];
            if (!write_word(m, write, match->at[s] / 64U, UINT64_C(1) << match->at[s] % 64))
                continue;
            changed = true;
            if (m->program->rigid) note_rigid_mark(m, write, match->at[s], group);
        }
    }
    return changed;
}

/* Goes through every way to take one match of each row. The first row changes fastest. */
static bool next_combination(row *rows, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (++rows[i].current < rows[i].matches.end) return true;
        rows[i].current = rows[i].matches.first;
    }
    return false;
}

static bool replace_in_turn(ps_machine *m, const ps_instruction *instruction, uint32_t group)
{
    row rows[PS_MAX_RULE_ROWS];
    uint32_t count = list_rows(m, instruction, rows);
    if (count == 0) return false;
    note_match(m, instruction);
    if (!instruction->writes) return false;
    bool changed = false;
    do {
        if (m->matches_left == 0) {
            fail(m, PS_FAULT_MATCHES, instruction->source);
            return false;
        }
        m->matches_left--;
        bool holds = true;
        for (uint32_t i = 0; changed && holds && i < count; i++) holds = still_matches(m, &rows[i]);
        for (uint32_t i = 0; holds && i < count; i++) changed |= replace_row(m, &rows[i], group);
    } while (next_combination(rows, count));
    return changed;
}

/* ---- Groups and loops ---- */

/* A rigid group's failure may yet start the turn over, and so take a `cancel` back. */
static bool turn_is_void(const ps_machine *m)
{
    return m->fault || (m->commands & PS_CANCEL && !m->program->rigid);
}

/* Runs a group's rules round and round until none changes anything. Returns the source of the last
 * that did, or PS_NONE. */
static uint32_t run_group(ps_machine *m, uint32_t group)
{
    const ps_program *program = m->program;
    ps_span all = program->groups.items[group].instructions;
    uint32_t last_change = PS_NONE, rounds = 0;
    for (uint32_t i = all.first, untried = all.end - all.first; untried > 0; untried--) {
        const ps_instruction *each = &program->instructions.items[i];
        if (m->filled[each->needs[0]] && m->filled[each->needs[1]] &&
            (each->independent ? replace_at_once(m, each) : replace_in_turn(m, each, group))) {
            last_change = each->source;
            untried = all.end - all.first + 1;
            if (rounds == PS_MAX_ROUNDS) fail(m, PS_FAULT_LOOP, last_change);
            if (turn_is_void(m)) break;
        }
        if (++i < all.end) continue;
        i = all.first;
        rounds++;
    }
    return last_change;
}

void ps_run_groups(ps_machine *machine, uint32_t first, uint32_t end)
{
    const ps_group *groups = machine->program->groups.items;
    uint32_t loop_start = first, last_change = PS_NONE, rounds = 0;
    for (uint32_t i = first; i < end && !turn_is_void(machine);) {
        uint32_t change = machine->banned[i] ? PS_NONE : run_group(machine, i);
        if (change != PS_NONE) last_change = change;
        uint32_t loop = groups[i++].loop;
        if (loop && i < end && groups[i].loop == loop) continue;
        if (loop && last_change != PS_NONE) {
            if (rounds++ == PS_MAX_ROUNDS) fail(machine, PS_FAULT_LOOP, last_change);
            i = loop_start;
        } else {
            loop_start = i;
            rounds = 0;
        }
        last_change = PS_NONE;
    }
}
