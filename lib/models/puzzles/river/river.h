/* Priests and devils. Its two sets of moves, whole crossings and single clicks, share one state,
 * one notation and one picture: between whole crossings the boat is simply empty. */
#ifndef MODELS_RIVER_H
#define MODELS_RIVER_H

#include "models/support.h"

typedef struct river_rules {
    uint32_t priests, devils;
    uint32_t seats;
    bool clicks;
} river_rules;

typedef struct river_party {
    uint32_t priests, devils;
} river_party;

typedef struct river_state {
    uint16_t priests, devils; /* ashore on the start bank */
    uint8_t priests_aboard, devils_aboard;
    uint16_t boat_across; /* 0 or 1; two bytes, so that there is no padding */
} river_state;

static inline river_state river_load(const void *bytes)
{
    river_state state;
    memcpy(&state, bytes, sizeof state);
    return state;
}

/* Who is ashore on one bank. */
static inline river_party river_ashore(const river_rules *rules, river_state state, bool across)
{
    if (!across) return (river_party){state.priests, state.devils};
    return (river_party){rules->priests - state.priests - state.priests_aboard,
                         rules->devils - state.devils - state.devils_aboard};
}

/* clicks.c */
void river_expand_clicks(ferry_context *context, const void *bytes, ferry_moves *out);
void river_format_click(ferry_context *context, const void *bytes, ferry_move move,
                        ferry_text *out);

/* text.c */
void river_format_party(river_party party, ferry_text *out);
/* Reads all the rest of a text as "PPD", "DPP" or "2P1D". */
bool river_scan_party(const char **cursor, river_party *party);
void river_format_state(ferry_context *context, const void *bytes, ferry_text *out);
void river_parse_state(ferry_context *context, const char *text, void *bytes);
void river_draw(ferry_context *context, const void *bytes, ferry_board *out);

#endif
