/* Runs a program: one caller's working copy of a level, and the turns that change it. */
#ifndef FERRY_PUZZLESCRIPT_MACHINE_H
#define FERRY_PUZZLESCRIPT_MACHINE_H

#include "program.h"

enum {
    PS_MAX_ROUNDS = 200,        /* of a group or a loop, as in PuzzleScript */
    PS_MAX_AGAIN_TURNS = 10000, /* after one input */
    PS_MAX_MATCHES = 4000000    /* that one input may replace one by one */
};

/* Why an input has no result. */
typedef enum ps_fault {
    PS_NO_FAULT,
    PS_FAULT_RANDOM,
    PS_FAULT_LOOP,
    PS_FAULT_AGAIN,
    PS_FAULT_MATCHES,
    PS_FAULT_MEMORY
} ps_fault;

/* All that lasts from one input to the next. */
typedef struct ps_position {
    uint64_t *board;
    uint64_t *checkpoint; /* a board, which counts only if `saved` */
    bool saved, won;
} ps_position;

/* Where each segment of one pattern starts. */
typedef struct ps_match {
    uint16_t at[PS_MAX_ROW_SEGMENTS];
} ps_match;

typedef struct ps_machine {
    const ps_program *program;
    /* Where `restart` leads with no checkpoint. Unless `settled`, the rules have yet to run on it.
     */
    const ps_position *origin;
    bool settled;

    ps_position now; /* its board goes on into the planes of movements */
    bool *filled;    /* for each plane, and one past them: false only if it is empty */
    uint8_t commands;
    uint32_t again_rule;
    ps_fault fault;
    uint32_t fault_rule;
    bool *fired; /* for each rule of the source, whether it has matched; never cleared here */

    uint64_t *memory;      /* of all its planes */
    uint64_t *before;      /* the board as the turn began */
    uint64_t *landmark;    /* an earlier board of an `again` chain */
    uint64_t *work;        /* a plane for each segment of a pattern, and one more */
    uint32_t *rigid_group; /* for each layer and cell with a rigid mark, the group that made it */
    bool *banned;          /* for each group */
    LIST(ps_match) matches;
    uint32_t matches_left;
} ps_machine;

/* Closing is needed after a failure too. `origin` must outlive the machine. */
bool ps_machine_open(ps_machine *machine, const ps_program *program, const ps_position *origin,
                     bool settled);
void ps_machine_close(ps_machine *machine);

/* Copies a position of the program's level, where `to` holds one already. */
void ps_copy_position(const ps_program *program, ps_position *to, const ps_position *from);
bool ps_same_position(const ps_program *program, const ps_position *a, const ps_position *b);

void ps_machine_load(ps_machine *machine, const ps_position *position);
/* Each runs `again` turns to their end, or else sets `fault`. */
void ps_machine_start_level(ps_machine *machine);
void ps_machine_play(ps_machine *machine, uint32_t input);

bool ps_conditions_hold(const ps_game *game, const ps_grid *grid, const uint64_t *board);

/* ---- Within the machine ---- */

/* match.c: runs some groups, with their loops. It stops early if the turn cannot stand. */
void ps_run_groups(ps_machine *machine, uint32_t first, uint32_t end);
/* Whether an instruction matches the machine's planes. */
bool ps_instruction_matches(ps_machine *machine, const ps_instruction *instruction);
/* movement.c: moves what can move, and clears all movements. Returns false if a rigid group is
 * newly banned, so that the turn must start over. */
bool ps_resolve_movements(ps_machine *machine);

#endif
