/* A position as the library's own handles use it: built on a context that they own. */
#ifndef FERRY_MODEL_POSITION_H
#define FERRY_MODEL_POSITION_H

#include "model/board.h"
#include "model/fields.h"

#include <ferry/position.h>

/* A state and what the rules say of it. */
typedef struct expanded_state {
    void *state;
    ferry_turn turn;
    double payoff;
    moves successors;
} expanded_state;

typedef struct name_slot {
    uint64_t hash;
    uint32_t uses; /* 0 in a free slot */
} name_slot;

/* What is known of the names of the first moves, since the position last moved. */
typedef struct move_names {
    id_list uses; /* for each: 1, or the number that follows its name */
    LIST(name_slot) slots;
} move_names;

/* What reading a position writes. It lies behind a pointer so that readers can be const. */
typedef struct position_output {
    ferry_text state, label, move;
    canvas picture;
    ferry_fields fields;
    id_list move_list;
    move_names names;
} position_output;

struct ferry_position {
    model_context *ctx;
    bool past_goal;
    expanded_state now;
    expanded_state trial; /* swapped in once it is known to be good */
    position_output *output;
};

/* At the model's start. Closing is needed after a failure too, and accepts a zeroed position. */
bool position_open(ferry_position *position, model_context *ctx, bool past_goal);
void position_close(ferry_position *position);

/* `state` may be one of the position's own. NULL is the start. */
bool position_set(ferry_position *position, const void *state);
/* The index of a legal move; fails with FERRY_BAD_INPUT for any other. */
bool position_index_of(const ferry_position *position, ferry_move move, uint32_t *index);
/* Whether a move is not legal, but accepted as changing nothing. */
bool position_is_idle(const ferry_position *position, ferry_move move);
/* Replaces `out` with the name of the move at that index, which no other move here has. */
bool position_name_move(const ferry_position *position, uint32_t index, ferry_text *out);

#endif
