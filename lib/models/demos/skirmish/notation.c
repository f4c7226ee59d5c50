/* States and moves as text. A state is "@Wc2:80+10 - Ad1:50+10 / Gd8:76+20^1=24 / 3": the two
 * lists of units, where - keeps the place of a fallen one, and the round. */
#include "skirmish.h"

#include <stdio.h>

cell_name skirmish_cell_name(map_cell cell)
{
    cell_name name;
    (void)snprintf(name.text, sizeof name.text, "%c%d", 'a' + cell_column(cell),
                   cell_row(cell) + 1);
    return name;
}

/* ---- Writing ---- */

static void add_figure(ferry_text *out, char sign, int number)
{
    ferry_text_add_char(out, sign);
    ferry_text_add_int(out, number);
}

static void format_unit(const battle *now, int index, ferry_text *out)
{
    const battle_unit *unit = &now->units[index];
    if (!unit->health) {
        ferry_text_add_char(out, '-');
        return;
    }
    if (index == now->actor) ferry_text_add(out, now->has_walked ? "@@" : "@");
    ferry_text_add_char(out, KIND_LETTERS[unit->kind]);
    ferry_text_add(out, skirmish_cell_name(unit->cell).text);
    add_figure(out, ':', unit->health);
    add_figure(out, '+', unit->energy);
    for (int enemy = 0; enemy < SIDE_UNITS; enemy++) {
        if (!unit->grudges[enemy]) continue;
        add_figure(out, '^', enemy + 1);
        add_figure(out, '=', unit->grudges[enemy]);
    }
}

void skirmish_format_state(ferry_context *context, const void *state, ferry_text *out)
{
    (void)context;
    const battle *now = state;
    for (int first = 0; first < ALL_UNITS; first += SIDE_UNITS) {
        int last = first + SIDE_UNITS - 1;
        while (last > first && !now->units[last].health) last--;
        for (int i = first; i <= last; i++) {
            format_unit(now, i, out);
            ferry_text_add_char(out, ' ');
        }
        ferry_text_add(out, "/ ");
    }
    ferry_text_add_int(out, now->round);
}

void skirmish_format_label(ferry_context *context, const void *state, ferry_text *out)
{
    (void)context;
    const battle *now = state;
    int health[2] = {0};
    for (int i = 0; i < ALL_UNITS; i++) health[side_of(i)] += now->units[i].health;
    ferry_text_add(out, side_name(side_of(now->actor)));
    ferry_text_add_char(out, ' ');
    ferry_text_add_char(out, KIND_LETTERS[actor_of(now)->kind]);
    ferry_text_add(out, skirmish_cell_name(actor_of(now)->cell).text);
    add_figure(out, ' ', health[BLUE]);
    add_figure(out, ':', health[RED]);
}

void skirmish_format_move(ferry_context *context, const void *state, ferry_move move,
                          ferry_text *out)
{
    if (move_verb(move) >= STRIKE) {
        ferry_text_add(out, skill_of(context->data, state, move)->name);
        ferry_text_add_char(out, '-');
    }
    ferry_text_add(out, move == WAIT ? "wait" : skirmish_cell_name(move_cell(move)).text);
}

/* ---- Reading ---- */

bool skirmish_scan_figure(ferry_context *context, const char **cursor, const char *what, int least,
                          int most, uint32_t *number)
{
    return (scan_number(cursor, number) && *number >= (uint32_t)least &&
            *number <= (uint32_t)most) ||
           models_fail(context, "%s must be a number from %d to %d", what, least, most);
}

bool skirmish_scan_free_cell(ferry_context *context, const battle_map *map, const battle *now,
                             const char **cursor, map_cell *cell)
{
    char letter = scan_peek(cursor);
    uint32_t row = 0;
    if (letter < 'A' || letter > 'Z') return scan_expected(context, *cursor, "a cell such as c4");
    ++*cursor;
    if (!scan_number(cursor, &row)) return scan_expected(context, *cursor, "the cell's row");
    if (row > MAP_LONGEST_SIDE || !map_holds(map, letter - 'A', (int)row - 1))
        return models_fail(context, "%c%u is off the map, which runs from a1 to %s",
                           letter - 'A' + 'a', row,
                           skirmish_cell_name(cell_at(map->width - 1, map->height - 1)).text);
    *cell = cell_at(letter - 'A', (int)row - 1);
    if (map->terrain[*cell] == WALL)
        return models_fail(context, "%s is a wall", skirmish_cell_name(*cell).text);
    return !skirmish_unit_at(now, *cell) ||
           models_fail(context, "two units stand on %s", skirmish_cell_name(*cell).text);
}

/* A grudge is no more than the health that the unit has lost, so it cannot outgrow its byte. */
static bool parse_condition(ferry_context *context, const char **cursor, battle_unit *unit)
{
    const int full = unit->health;
    uint32_t health = unit->health;
    uint32_t energy = unit->energy;
    if ((scan_take(cursor, ':') &&
         !skirmish_scan_figure(context, cursor, "health", 1, full, &health)) ||
        (scan_take(cursor, '+') &&
         !skirmish_scan_figure(context, cursor, "energy", 0, MOST_ENERGY, &energy)))
        return false;
    unit->health = (uint8_t)health;
    unit->energy = (uint16_t)energy;

    for (uint32_t lost = (uint32_t)full - health, enemy, damage; scan_take(cursor, '^');) {
        if (!skirmish_scan_figure(context, cursor, "a grudge's enemy", 1, SIDE_UNITS, &enemy))
            return false;
        if (!scan_take(cursor, '=') || !scan_number(cursor, &damage))
            return scan_expected(context, *cursor, "a grudge such as ^2=24");
        if (damage > lost)
            return models_fail(context, "grudges add up to more than the health that was lost");
        lost -= damage;
        unit->grudges[enemy - 1] += (uint8_t)damage;
    }
    return true;
}

static bool parse_unit(ferry_context *context, const char **cursor, battle *now, int index)
{
    const battle_rules *rules = context->data;
    if (scan_take(cursor, '-')) return true;
    if (scan_take(cursor, '@')) {
        if (now->actor != ALL_UNITS) return models_fail(context, "two units are marked to act");
        now->actor = (uint8_t)index;
        now->has_walked = scan_take(cursor, '@');
    }
    unit_kind kind = WARRIOR;
    while (kind < KIND_COUNT && !scan_take(cursor, KIND_LETTERS[kind])) kind++;
    if (kind == KIND_COUNT) return scan_expected(context, *cursor, "a unit: W, C, G, A or M");
    map_cell cell = 0;
    if (!skirmish_scan_free_cell(context, &rules->map, now, cursor, &cell)) return false;
    now->units[index] = fresh_unit(rules, kind, cell);
    return parse_condition(context, cursor, &now->units[index]);
}

static bool parse_side(ferry_context *context, const char **cursor, battle *now, int side)
{
    for (int i = 0; scan_peek(cursor) && !scan_take(cursor, '/'); i++) {
        if (i == SIDE_UNITS) return models_fail(context, "a side has at most %d units", SIDE_UNITS);
        if (!parse_unit(context, cursor, now, side * SIDE_UNITS + i)) return false;
        scan_take(cursor, ',');
    }
    return true;
}

static bool check_grudges(ferry_context *context, const battle *now)
{
    for (int i = 0; i < ALL_UNITS; i++)
        for (int enemy = 0; enemy < SIDE_UNITS; enemy++)
            if (now->units[i].grudges[enemy] &&
                !now->units[!side_of(i) * SIDE_UNITS + enemy].health)
                return models_fail(context, "a grudge names enemy %d, who is not there", enemy + 1);
    return true;
}

void skirmish_parse_state(ferry_context *context, const char *text, void *state)
{
    const battle_rules *rules = context->data;
    battle *now = state;
    uint32_t round = 1;
    now->actor = ALL_UNITS;
    if (!parse_side(context, &text, now, BLUE) || !parse_side(context, &text, now, RED) ||
        (scan_peek(&text) &&
         !skirmish_scan_figure(context, &text, "the round", 1, rules->rounds + 1, &round)) ||
        !check_grudges(context, now))
        return;
    now->round = (uint16_t)round;
    for (uint8_t i = 0; i < ALL_UNITS && now->actor == ALL_UNITS; i++)
        if (now->units[i].health) now->actor = i;
    if (now->actor == ALL_UNITS) models_fail(context, "there are no units");
    if (scan_peek(&text)) scan_expected(context, text, "no more after the round");
}
