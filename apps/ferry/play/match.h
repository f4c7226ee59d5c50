/* A series of games between two players, and its score. */
#ifndef MATCH_H
#define MATCH_H

#include "context/context.h"

typedef struct match_player {
    const char *option; /* that named it, for messages */
    const char *spec;
    command_options options;
    ferry_session *session;
    bool guessed; /* some move of the session's was not proven best */
    uint64_t wins, moves, nodes;
    double seconds;
} match_player;

typedef struct match {
    const command_context *context; /* every game starts at its position */
    match_player players[2];
    uint64_t games, most_moves, opening_moves;
    bool fixed_sides;
    /* The results so far. */
    uint64_t played, draws;
    uint64_t capped;   /* draws by `most_moves` */
    uint64_t distinct; /* games that differ in some move */
    double payoff;     /* the first player's, in all */
} match;

/* Plays every game, or until Ctrl-C. */
bool match_play(match *self, ferry_error *error);
bool match_print(const match *self, ferry_error *error);

#endif
