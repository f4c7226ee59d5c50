/* An open level, as the model's callbacks see it. */
#ifndef FERRY_PUZZLESCRIPT_MODEL_H
#define FERRY_PUZZLESCRIPT_MODEL_H

#include "level.h"
#include "machine.h"
#include "packing.h"

typedef struct ps_model {
    const char *file;
    ps_game game;
    ps_level level;
    ps_rules rules;
    ps_reach reach;
    ps_program program;
    ps_packing packing;
    ps_position start;
    const bool *fired_at_start; /* for each rule of the source */
    size_t board_size;          /* bytes, packed */
    size_t state_size;
    bool has_checkpoints;

    /* For the estimate. */
    LIST(ps_condition) aims;
    bool *place_is_loose; /* for each aim: its place comes to its subject, as a crate to a target */
    uint64_t *open_cells; /* where the player may ever be */
} ps_model;

/* One caller's working memory. */
typedef struct ps_scratch {
    ps_machine machine;
    ps_position position;  /* the state last unpacked, whose bytes are in `packed` */
    unsigned char *packed; /* followed by as many zeros */
    bool has_position;
    uint64_t *memory;
    uint64_t *work; /* PS_MOST_DIGITS planes */
} ps_scratch;

/* ---- states.c ---- */

/* Sets `board_size` and `state_size`. */
bool ps_size_states(const ps_loader *loader, ps_model *model);
void ps_describe_fault(const ps_model *model, ps_fault fault, uint32_t rule, ferry_error *error);

void *ps_open_scratch(ferry_context *context);
void ps_close_scratch(ferry_context *context);
/* After its `position` has been used for something else. */
void ps_forget_position(const ps_model *model, ps_scratch *scratch);
/* Writes over zeroed bytes. */
void ps_pack_state(ferry_context *context, const ps_position *position, void *state);
/* Lasts until the next call. NULL if the state stands for a fault, which fails the callback. */
const ps_position *ps_unpack_state(ferry_context *context, const void *state);

void ps_start(ferry_context *context, void *state);
ferry_turn ps_status(ferry_context *context, const void *state);
void ps_expand(ferry_context *context, const void *state, ferry_moves *out);
int32_t ps_is_idle(ferry_context *context, const void *state, ferry_move move);
void ps_mark_rules(ferry_context *context, const void *state, uint8_t *fired);

/* ---- notation.c ---- */

typedef enum ps_outcome { PS_AS_IT_LOOKS, PS_SAID_WON, PS_SAID_PLAYING } ps_outcome;

/* Reads the boards of a state's text into `position`, and leaves its `won` alone. */
bool ps_read_state(const ps_level *level, const char *text, ps_position *position,
                   ps_outcome *outcome, ferry_error *error);

void ps_format_state(ferry_context *context, const void *state, ferry_text *out);
void ps_parse_state(ferry_context *context, const char *text, void *state);
void ps_format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out);
int32_t ps_parse_move(ferry_context *context, const void *state, const char *text,
                      ferry_move *move);
void ps_draw(ferry_context *context, const void *state, ferry_board *out);

/* ---- guidance.c ---- */

bool ps_plan_guidance(const ps_loader *loader, ps_model *model);
int64_t ps_estimate(ferry_context *context, const void *state);
size_t ps_atoms(ferry_context *context, const void *state, ferry_atom *out, size_t room);

#endif
