/* The judgement of the bundled model "soccer", for a game that moves the players itself: where each
 * should run, and the help that a human gets. It is in the ferry::models library.
 *
 * Lengths are centimetres from the centre spot. Blue, players 0 to 3, attacks towards +x, with -y
 * on its left; Red is players 4 to 7. All is worked out in integers, and is thread-safe. */
#ifndef FERRY_SOCCER_H
#define FERRY_SOCCER_H

#include <ferry/model.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    FERRY_SOCCER_SIDE = 4, /* players */
    FERRY_SOCCER_PLAYERS = 8,
    FERRY_SOCCER_NOBODY = 255,
    FERRY_SOCCER_GOAL_LINE = 3000, /* the greatest x */
    FERRY_SOCCER_TOUCHLINE = 2000  /* the greatest y */
};

/* Roles. A side has one player in each. */
enum {
    FERRY_SOCCER_LEFT_FORWARD,
    FERRY_SOCCER_RIGHT_FORWARD,
    FERRY_SOCCER_MIDFIELDER,
    FERRY_SOCCER_DEFENDER
};

/* The states of the model's machine "player". */
enum {
    FERRY_SOCCER_STANDING,
    FERRY_SOCCER_RUNNING,
    FERRY_SOCCER_KICKING,
    FERRY_SOCCER_DISPOSSESSED
};

typedef struct ferry_soccer_point {
    int16_t x, y;
} ferry_soccer_point;

typedef struct ferry_soccer_player {
    ferry_soccer_point at;
    uint8_t role;
    uint8_t state;
    uint16_t wait; /* the ticks left of kicking or of being dispossessed */
} ferry_soccer_player;

/* A state of the model, byte for byte. There, someone always has the ball. */
typedef struct ferry_soccer_match {
    ferry_soccer_player players[FERRY_SOCCER_PLAYERS];
    ferry_soccer_point ball;
    uint16_t carrier; /* FERRY_SOCCER_NOBODY while the ball is loose */
    uint16_t tick;
    uint16_t goals[2];
} ferry_soccer_match;

/* A model's speeds, distances and angles. They last as it does. */
typedef struct ferry_soccer ferry_soccer;
/* Fails with FERRY_BAD_INPUT for any model but "soccer". */
FERRY_API const ferry_soccer *ferry_soccer_of(const ferry_model *model, ferry_error *error);

/* Below, points must be on the pitch, and `player` and `human` less than FERRY_SOCCER_PLAYERS. */

/* ---- The team ---- */

/* Writes where each player makes for, by zone attack and defence. A loose ball has both sides
 * defend. */
FERRY_API void ferry_soccer_plan(const ferry_soccer *rules, const ferry_soccer_match *match,
                                 ferry_soccer_point targets[FERRY_SOCCER_PLAYERS]);
/* Writes where a tick of dribbling towards `target` takes the player, swerve included. */
FERRY_API void ferry_soccer_dribble(const ferry_soccer *rules, const ferry_soccer_match *match,
                                    uint32_t player, const ferry_soccer_point *target,
                                    ferry_soccer_point *next);
/* The interception test, for a kick to `target`. It is an estimate: a safe pass may be cut out. */
FERRY_API int32_t ferry_soccer_is_safe(const ferry_soccer *rules, const ferry_soccer_match *match,
                                       uint32_t player, const ferry_soccer_point *target);

/* ---- With a human, who controls the player `human` ---- */

/* If that is the defender, and past halfway, swaps roles with the midfielder and returns 1. */
FERRY_API int32_t ferry_soccer_swap_roles(ferry_soccer_match *match, uint32_t human);

typedef struct ferry_soccer_area {
    ferry_soccer_point least, most; /* corners, which are inside it */
} ferry_soccer_area;

/* Whom to control next: the same player, unless too far from the ball or out of `view`; then the
 * one of that side who is nearest the ball. A NULL view shows the whole pitch. */
FERRY_API uint32_t ferry_soccer_control(const ferry_soccer *rules, const ferry_soccer_match *match,
                                        uint32_t human, const ferry_soccer_area *view);
/* Replaces the team-mates' targets with support runs: to zones beside the human's, at spots to
 * which a pass is safe. The defender stays at home, and its target is left as it is. */
FERRY_API void ferry_soccer_support(const ferry_soccer *rules, const ferry_soccer_match *match,
                                    uint32_t human,
                                    ferry_soccer_point targets[FERRY_SOCCER_PLAYERS]);

enum { FERRY_SOCCER_SHOT, FERRY_SOCCER_PASS, FERRY_SOCCER_AS_AIMED };

typedef struct ferry_soccer_kick {
    uint32_t kind;
    uint32_t receiver;         /* of a pass; otherwise FERRY_SOCCER_NOBODY */
    ferry_soccer_point target; /* as aimed, a full kick away, which may be off the pitch */
} ferry_soccer_kick;

/* Aim assist. `aim` is a direction of any length, such as a stick's; (0, 0) is straight upfield. */
FERRY_API void ferry_soccer_aim(const ferry_soccer *rules, const ferry_soccer_match *match,
                                uint32_t human, const ferry_soccer_point *aim,
                                ferry_soccer_kick *kick);

#ifdef __cplusplus
}
#endif
#endif
