/* The parts that skirmish.c puts together into a model. */
#ifndef MODELS_SKIRMISH_H
#define MODELS_SKIRMISH_H

#include "battle.h"

/* ---- Where a battle starts. Each fills in the map and the opening. ---- */

bool skirmish_generate(ferry_setup *setup, battle_rules *rules);
/* From the model's source. It may set `rounds` too. */
bool skirmish_read_scenario(ferry_setup *setup, battle_rules *rules);

/* At full health. */
static inline battle_unit fresh_unit(const battle_rules *rules, unit_kind kind, map_cell cell)
{
    return (battle_unit){.cell = cell,
                         .energy = (uint16_t)rules->figures.energy_start,
                         .kind = (uint8_t)kind,
                         .health = (uint8_t)rules->figures.units[kind].health};
}

/* ---- Words and pictures ---- */

#define KIND_LETTERS "WCGAM"

static inline const char *side_name(int side)
{
    return side == BLUE ? "Blue" : "Red";
}

typedef struct cell_name {
    char text[16];
} cell_name;

/* As in "c4". */
cell_name skirmish_cell_name(map_cell cell);
/* Takes the name of a cell on which a further unit can stand, or fails with the cause. */
bool skirmish_scan_free_cell(ferry_context *context, const battle_map *map, const battle *now,
                             const char **cursor, map_cell *cell);
/* Takes a number in a range, or fails and names `what`. */
bool skirmish_scan_figure(ferry_context *context, const char **cursor, const char *what, int least,
                          int most, uint32_t *number);

void skirmish_format_state(ferry_context *context, const void *state, ferry_text *out);
void skirmish_parse_state(ferry_context *context, const char *text, void *state);
void skirmish_format_move(ferry_context *context, const void *state, ferry_move move,
                          ferry_text *out);
void skirmish_format_label(ferry_context *context, const void *state, ferry_text *out);
void skirmish_draw(ferry_context *context, const void *state, ferry_board *out);
void skirmish_describe(ferry_context *context, ferry_fields *out);
void skirmish_describe_move(ferry_context *context, const void *state, ferry_move move,
                            ferry_fields *out);

/* ---- For searches ---- */

/* Works out `marches`, which `evaluate` needs. */
bool skirmish_survey(ferry_setup *setup, battle_rules *rules);
double skirmish_evaluate(ferry_context *context, const void *state);

#endif
