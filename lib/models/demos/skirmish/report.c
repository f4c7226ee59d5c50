/* The map and each action as named fields, from which a game animates the battle. */
#include "path.h"
#include "skirmish.h"

void skirmish_describe(ferry_context *context, ferry_fields *out)
{
    const battle_map *map = &((const battle_rules *)context->data)->map;
    ferry_fields_text(out, "grid", map->is_hex ? "hex" : "square");
    ferry_fields_list(out, "terrain");
    for (int row = 0; row < map->height; row++) {
        char text[MAP_LONGEST_SIDE + 1] = "";
        for (int column = 0; column < map->width; column++)
            text[column] = TERRAIN_SYMBOLS[map->terrain[cell_at(column, row)]];
        ferry_fields_text(out, NULL, text);
    }
    ferry_fields_end(out);
}

static void describe_unit(const battle_rules *rules, const battle *now, int index,
                          ferry_fields *out)
{
    ferry_fields_text(out, "side", side_name(side_of(index)));
    ferry_fields_number(out, "unit", index % SIDE_UNITS + 1);
    ferry_fields_text(out, "kind", stats_of(rules, &now->units[index])->name);
    ferry_fields_text(out, "cell", skirmish_cell_name(now->units[index].cell).text);
}

static void describe_walk(ferry_context *context, const battle *now, map_cell goal,
                          ferry_fields *out)
{
    battle_path path;
    if (!skirmish_find_path(context, now, goal, 0, &path)) return;
    ferry_fields_list(out, "path");
    for (uint32_t i = 0; i < path.length; i++)
        ferry_fields_text(out, NULL, skirmish_cell_name((map_cell)path.cells[i]).text);
    ferry_fields_end(out);
}

static void describe_strike(const battle_rules *rules, const battle *now, ferry_move strike,
                            ferry_fields *out)
{
    strike_effect effect = skirmish_effect(rules, now, strike);
    ferry_fields_text(out, "at", skirmish_cell_name(move_cell(strike)).text);
    ferry_fields_list(out, "hits");
    for (int i = 0; i < SIDE_UNITS; i++) {
        if (!effect.damage[i]) continue;
        ferry_fields_group(out, NULL);
        describe_unit(rules, now, !side_of(now->actor) * SIDE_UNITS + i, out);
        ferry_fields_number(out, "damage", effect.damage[i]);
        ferry_fields_number(out, "health", enemies_of(now)[i].health - effect.damage[i]);
        ferry_fields_end(out);
    }
    ferry_fields_end(out);
}

void skirmish_describe_move(ferry_context *context, const void *state, ferry_move move,
                            ferry_fields *out)
{
    const battle_rules *rules = context->data;
    const battle *now = state;
    describe_unit(rules, now, now->actor, out);
    if (move_verb(move) == WAIT) {
        ferry_fields_text(out, "action", "wait");
    } else if (move_verb(move) == WALK) {
        ferry_fields_text(out, "action", "walk");
        describe_walk(context, now, move_cell(move), out);
    } else {
        ferry_fields_text(out, "action", skill_of(rules, now, move)->name);
        describe_strike(rules, now, move, out);
    }
    battle next = *now;
    skirmish_play(rules, &next, move);
    ferry_fields_number(out, "energy", next.units[now->actor].energy);
}
