/* The Towers of Hanoi. A state is one word with a field for each disc, the smallest lowest, that
 * holds its peg: 2 bits for up to four pegs, and 3 for more. It takes 4 bytes if it can, else 8. */
#ifndef MODELS_HANOI_H
#define MODELS_HANOI_H

#include "models/support.h"

enum {
    HANOI_MOST_PEGS = 8,
    HANOI_FOLDS = 5 /* halvings that bring the most fields, 32, down to one */
};

typedef struct hanoi_rules {
    uint32_t discs, pegs;
    uint32_t bits;       /* in a field */
    bool narrow;         /* the state is 4 bytes */
    uint64_t every_disc; /* the lowest bit of each field */
    uint64_t goal;
    uint64_t fold_masks[HANOI_FOLDS]; /* the even fields, at each doubling of their width */
} hanoi_rules;

static inline uint32_t hanoi_load_narrow(const void *state)
{
    uint32_t word;
    memcpy(&word, state, sizeof word);
    return word;
}

static inline uint64_t hanoi_load(const hanoi_rules *rules, const void *state)
{
    if (rules->narrow) return hanoi_load_narrow(state);
    uint64_t word;
    memcpy(&word, state, sizeof word);
    return word;
}

static inline void hanoi_store(const hanoi_rules *rules, void *state, uint64_t word)
{
    if (rules->narrow)
        memcpy(state, &(uint32_t){(uint32_t)word}, sizeof(uint32_t));
    else
        memcpy(state, &word, sizeof word);
}

static inline ferry_move hanoi_move(uint32_t from, uint32_t to)
{
    return from * HANOI_MOST_PEGS + to;
}

/* text.c */
void hanoi_format_state(ferry_context *context, const void *state, ferry_text *out);
void hanoi_parse_state(ferry_context *context, const char *text, void *state);
void hanoi_format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out);
int32_t hanoi_parse_move(ferry_context *context, const void *state, const char *text,
                         ferry_move *move);
void hanoi_draw(ferry_context *context, const void *state, ferry_board *out);
void hanoi_locate(ferry_context *context, const void *state, double *x, double *y);

#endif
