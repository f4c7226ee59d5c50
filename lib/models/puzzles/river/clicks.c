/* The river as a game's player meets it: each click boards one person, lands one, or sails. A
 * half-loaded boat is then a state of its own, with its own hint. */
#include "river.h"

enum { BOARD_PRIEST, BOARD_DEVIL, LAND_PRIEST, LAND_DEVIL, SAIL, CLICK_COUNT };

/* Positive counts step into the boat, and negative ones out of it. */
static void emit_step(river_state state, ferry_move move, int priests, int devils, ferry_moves *out)
{
    state.priests_aboard = (uint8_t)(state.priests_aboard + priests);
    state.devils_aboard = (uint8_t)(state.devils_aboard + devils);
    if (!state.boat_across) {
        state.priests = (uint16_t)(state.priests - priests);
        state.devils = (uint16_t)(state.devils - devils);
    }
    ferry_emit(out, move, 1, &state, sizeof state);
}

void river_expand_clicks(ferry_context *context, const void *bytes, ferry_moves *out)
{
    const river_rules *rules = context->data;
    river_state state = river_load(bytes);
    river_party bank = river_ashore(rules, state, state.boat_across);
    uint32_t aboard = (uint32_t)state.priests_aboard + state.devils_aboard;

    if (aboard < rules->seats && bank.priests > 0) emit_step(state, BOARD_PRIEST, 1, 0, out);
    if (aboard < rules->seats && bank.devils > 0) emit_step(state, BOARD_DEVIL, 0, 1, out);
    if (state.priests_aboard > 0) emit_step(state, LAND_PRIEST, -1, 0, out);
    if (state.devils_aboard > 0) emit_step(state, LAND_DEVIL, 0, -1, out);
    if (aboard > 0) {
        state.boat_across = !state.boat_across;
        ferry_emit(out, SAIL, 1, &state, sizeof state);
    }
}

void river_format_click(ferry_context *context, const void *bytes, ferry_move move, ferry_text *out)
{
    (void)context, (void)bytes;
    static const char *const names[] = {"board-P", "board-D", "land-P", "land-D", "sail"};
    ferry_text_add(out, move < CLICK_COUNT ? names[move] : "?");
}
