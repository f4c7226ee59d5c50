/* The rules fitted to one level: those that may match there, with the tests that it leaves open,
 * as offsets into its planes. */
#ifndef FERRY_PUZZLESCRIPT_PROGRAM_H
#define FERRY_PUZZLESCRIPT_PROGRAM_H

#include "reach.h"

/* A test or a write, for a match that starts at cell 0. */
typedef struct ps_bit {
    int32_t word; /* from the first plane's start */
    uint16_t plane;
    uint8_t shift;
    bool value : 1;
    bool or_next : 1;
} ps_bit;

typedef struct ps_pattern {
    ps_span tests, writes; /* of bits */
    /* The cells where it may match: the words of that plane that are not all empty, and where in
     * `starts` the first of them is. */
    ps_span words;
    uint32_t starts;
    uint32_t length;
    bool after_ellipsis;
} ps_pattern;

typedef struct ps_instruction {
    uint16_t needs[2]; /* planes: it cannot match while either is empty */
    ps_span patterns;  /* one for each segment */
    uint32_t source;   /* the index of its rule there */
    uint8_t direction;
    uint8_t commands;
    bool draws;
    bool writes;
    bool independent; /* no match affects another, so all can be replaced at once */
} ps_instruction;

typedef struct ps_group {
    ps_span instructions;
    uint32_t loop;
} ps_group;

typedef struct ps_program {
    const ps_game *game;
    const ps_grid *grid;
    LIST(ps_group) groups;
    uint32_t first_late_group;
    LIST(ps_instruction) instructions;
    LIST(ps_pattern) patterns;
    LIST(ps_bit) bits;
    LIST(uint64_t) starts;
    id_list *layers;  /* the objects of each that may be in the level */
    ps_span changing; /* of a board's words: the others are the same in every state */
    uint8_t commands; /* all that may be given */
    bool rigid;
} ps_program;

/* Fills a zeroed program. */
bool ps_program_build(const ps_loader *loader, const ps_reach *reach, ps_program *program);

#endif
