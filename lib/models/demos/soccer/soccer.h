/* What the files of the soccer model share. */
#ifndef MODELS_SOCCER_H
#define MODELS_SOCCER_H

#include "figures.h"
#include "models/support.h"
#include "pitch.h"

#include <ferry/agent.h>

typedef ferry_soccer_match soccer_match;
typedef ferry_soccer_player soccer_player;

#define ROLE_LETTERS "LRMD"

/* A move is a verb and its object: a zone, a team-mate from 0 to 3, or a corner of the goal. */
typedef enum soccer_verb { DRIBBLE, PASS, SHOOT } soccer_verb;
enum { MOST_MOVES = ATTACK_ZONES + (SIDE - 1) + 2 };

static inline ferry_move move_of(soccer_verb verb, int object)
{
    return (ferry_move)((int)verb * SIDE + object);
}

static inline soccer_verb move_verb(ferry_move move)
{
    return (soccer_verb)(move / SIDE);
}

static inline int move_object(ferry_move move)
{
    return (int)(move % SIDE);
}

static inline bool is_forward(const soccer_player *player)
{
    return player->role <= FERRY_SOCCER_RIGHT_FORWARD;
}

/* Able to run, and to take the ball. */
static inline bool is_free(const soccer_player *player)
{
    return player->state <= FERRY_SOCCER_RUNNING;
}

static inline int soccer_player_in_role(const soccer_match *match, int side, int role)
{
    int i = first_of(side);
    while (i < first_of(side) + SIDE - 1 && match->players[i].role != role) i++;
    return i;
}

/* ---- player.c ---- */

typedef enum player_event {
    SETS_OFF,
    ARRIVES,
    KICKS,
    IS_TACKLED,
    RECOVERS,
    PLAYER_EVENTS
} player_event;

extern const ferry_machine soccer_machines[];
void soccer_signal(const ferry_soccer *rules, soccer_player *player, player_event event);
/* One tick: a free player goes to `next`, and any other waits. */
void soccer_update(const ferry_soccer *rules, soccer_player *player, point next);

/* ---- plan.c. Each plan writes the targets of one side. ---- */

/* Of zones 0 to 2, leaving out those whose bit is set in `taken`. Among equals, the nearest. */
int soccer_emptiest_zone(const soccer_match *match, int player, unsigned taken);
/* Where a dribble through that zone leads now: to the zone, and from there to the goal. */
point soccer_dribble_target(const soccer_match *match, int player, int zone);
/* `leader` has the ball or awaits it, and makes for `zone`. */
void soccer_plan_attack(const ferry_soccer *rules, const soccer_match *match, int leader, int zone,
                        point *targets);
/* The ball is on its way to `bound_for`, or already there. */
void soccer_plan_defence(const ferry_soccer *rules, const soccer_match *match, int side,
                         point bound_for, point *targets);

/* ---- ball_skills.c ---- */

/* The greatest cotangent that the interception test meets, in thousandths; at least 0. */
int64_t soccer_risk(const soccer_match *match, int player, point target);

/* ---- play.c ---- */

typedef enum soccer_outcome {
    KEPT,
    TACKLED,
    RECEIVED,
    INTERCEPTED,
    GOAL,
    WHISTLE,
    LOOSE /* only in the middle of a move */
} soccer_outcome;

/* Called after each tick of a move. */
typedef struct soccer_watcher {
    void (*see)(void *user, const soccer_match *match);
    void *user;
} soccer_watcher;

void soccer_kick_off(soccer_match *match, int side);
int soccer_list_moves(const ferry_soccer *rules, const soccer_match *match,
                      ferry_move moves[MOST_MOVES]);
point soccer_move_target(const soccer_match *match, ferry_move move);
/* Runs the ticks up to the next choice: at least one. `watcher` may be NULL. */
soccer_outcome soccer_play(const ferry_soccer *rules, soccer_match *match, ferry_move move,
                           const soccer_watcher *watcher);

/* ---- The model's callbacks ---- */

void soccer_score(ferry_context *context, const void *state, ferry_skill skill, ferry_scores *out);
void soccer_format_state(ferry_context *context, const void *state, ferry_text *out);
void soccer_parse_state(ferry_context *context, const char *text, void *state);
void soccer_format_move(ferry_context *context, const void *state, ferry_move move,
                        ferry_text *out);
void soccer_format_label(ferry_context *context, const void *state, ferry_text *out);
void soccer_draw(ferry_context *context, const void *state, ferry_board *out);
void soccer_describe_move(ferry_context *context, const void *state, ferry_move move,
                          ferry_fields *out);

#endif
