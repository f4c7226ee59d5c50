/* The player's path, as the states that it passes through. It may leave the space. */
#ifndef RENDER_TRAIL_H
#define RENDER_TRAIL_H

#include "job.h"

#include <ferry/position.h>

typedef struct trail_stop {
    const void *state; /* in the player's orientation */
    uint32_t key;      /* its number in the space; those outside it are numbered on from there */
} trail_stop;

typedef struct trail {
    trail_stop *stops; /* the start, and one for each move; none without a path */
    uint32_t stop_count;
} trail;

/* Plays the job's path on `position`, which is at the space's start. */
trail trail_follow(render_job *job, ferry_space *space, ferry_position *position);

/* A state's key; FERRY_NO_NODE if it is neither in the space nor on the path. */
uint32_t trail_key_of(const trail *path, render_job *job, ferry_space *space, const void *state);

/* Plays move number `index` of a list, and names it if it fails. */
bool trail_play(render_job *job, ferry_position *position, const ferry_move *moves, uint32_t index,
                const char *list);

const void *trail_keep_state(render_job *job, const ferry_model *model, const void *state);
bool trail_same_state(const ferry_model *model, const void *a, const void *b);

#endif
