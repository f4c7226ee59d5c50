/* A position: one state of a model, with its moves, its text and its picture. It is the way to
 * call a model's rules by hand; it never searches. A failed call leaves the position as it was. */
#ifndef FERRY_POSITION_H
#define FERRY_POSITION_H

#include <ferry/model.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ferry_position ferry_position;

typedef struct ferry_position_options {
    uint32_t size;
    int32_t past_goal; /* nonzero: solved states have moves too */
    const ferry_host *host;
} ferry_position_options;

/* A position at the model's start. Fails with FERRY_BAD_MODEL if the model lacks a needed part. */
FERRY_API ferry_position *ferry_position_create(const ferry_model *model,
                                                const ferry_position_options *options,
                                                ferry_error *error);
FERRY_API void ferry_position_destroy(ferry_position *position);

/* Moves to a copy of `state`, or to the start if that is NULL. */
FERRY_API ferry_code ferry_position_set(ferry_position *position, const void *state,
                                        ferry_error *error);
/* Moves to the state that `text` spells. FERRY_BAD_INPUT gives the cause and an example. */
FERRY_API ferry_code ferry_position_parse(ferry_position *position, const char *text,
                                          ferry_error *error);
/* Fails with FERRY_BAD_INPUT if the move is neither legal nor idle (see the model's `is_idle`). */
FERRY_API ferry_code ferry_position_play(ferry_position *position, ferry_move move,
                                         ferry_error *error);

FERRY_API const void *ferry_position_state(const ferry_position *position);
FERRY_API ferry_turn ferry_position_turn(const ferry_position *position);
/* The first player's, once a game is over; otherwise 0. */
FERRY_API double ferry_position_payoff(const ferry_position *position);

/* The legal moves, in the model's order. An `index` past the last gives NULL. */
FERRY_API uint32_t ferry_position_move_count(const ferry_position *position);
FERRY_API const ferry_successor *ferry_position_move(const ferry_position *position,
                                                     uint32_t index);
FERRY_API const void *ferry_position_next(const ferry_position *position, uint32_t index);

/* Finds the legal move of that name. FERRY_BAD_INPUT lists the legal ones. */
FERRY_API ferry_code ferry_position_find_move(const ferry_position *position, const char *name,
                                              ferry_move *move, ferry_error *error);

/* Reads moves as people type them, such as "DD,D,DD" or "DD D DD", each legal after those before
 * it. The position stays where it is, and keeps the result until this is called again.
 * Idle moves are left out. FERRY_BAD_INPUT says which move is wrong. */
FERRY_API const ferry_move *ferry_position_read_moves(const ferry_position *position,
                                                      const char *text, uint32_t *count,
                                                      ferry_error *error);

/* Each of these four keeps its result until it is called again, or the position moves. */
FERRY_API const char *ferry_position_text(const ferry_position *position, ferry_error *error);
FERRY_API const char *ferry_position_label(const ferry_position *position, ferry_error *error);
FERRY_API const char *ferry_position_move_name(const ferry_position *position, ferry_move move,
                                               ferry_error *error);
/* A board of no columns if the model has no `draw`. */
FERRY_API const ferry_board *ferry_position_board(const ferry_position *position,
                                                  ferry_error *error);

/* The model's coordinates for the state; 0 and 0 if it has no `locate`. */
FERRY_API ferry_code ferry_position_locate(const ferry_position *position, double *x, double *y,
                                           ferry_error *error);

/* What the model's `describe` and `describe_move` write, as a group; it has no members if the
 * callback is missing. The result lasts until either of the two is called again. */
FERRY_API const ferry_field *ferry_position_facts(const ferry_position *position,
                                                  ferry_error *error);
FERRY_API const ferry_field *ferry_position_move_fields(const ferry_position *position,
                                                        ferry_move move, ferry_error *error);

#ifdef __cplusplus
}
#endif
#endif
