/* A player's state machine. Only a kick-off sets a state without going through its table. */
#include "soccer.h"

static const ferry_machine_state states[] = {
    [FERRY_SOCCER_STANDING] = {"standing", "holds a place,\nand may take the ball"},
    [FERRY_SOCCER_RUNNING] = {"running", "runs or dribbles,\nand may take the ball"},
    [FERRY_SOCCER_KICKING] = {"kicking", "follows through,\nand cannot move"},
    [FERRY_SOCCER_DISPOSSESSED] = {"dispossessed", "is off balance,\nand cannot move"},
};

static const char *const events[PLAYER_EVENTS] = {
    [SETS_OFF] = "sets off",     [ARRIVES] = "arrives",   [KICKS] = "passes or shoots",
    [IS_TACKLED] = "is tackled", [RECOVERS] = "recovers",
};

static const ferry_transition transitions[] = {
    {FERRY_SOCCER_STANDING, SETS_OFF, FERRY_SOCCER_RUNNING},
    {FERRY_SOCCER_RUNNING, ARRIVES, FERRY_SOCCER_STANDING},
    {FERRY_SOCCER_STANDING, KICKS, FERRY_SOCCER_KICKING},
    {FERRY_SOCCER_RUNNING, KICKS, FERRY_SOCCER_KICKING},
    {FERRY_SOCCER_STANDING, IS_TACKLED, FERRY_SOCCER_DISPOSSESSED},
    {FERRY_SOCCER_RUNNING, IS_TACKLED, FERRY_SOCCER_DISPOSSESSED},
    {FERRY_SOCCER_KICKING, RECOVERS, FERRY_SOCCER_STANDING},
    {FERRY_SOCCER_DISPOSSESSED, RECOVERS, FERRY_SOCCER_STANDING},
};

const ferry_machine soccer_machines[] = {
    {"player", "A soccer player", states, sizeof states / sizeof *states, events, PLAYER_EVENTS,
     transitions, sizeof transitions / sizeof *transitions},
    {0},
};

void soccer_signal(const ferry_soccer *rules, soccer_player *player, player_event event)
{
    uint8_t next = (uint8_t)ferry_machine_next(soccer_machines, player->state, event);
    if (next == player->state) return;
    player->state = next;
    if (next == FERRY_SOCCER_KICKING) player->wait = (uint16_t)rules->figures[KICKING_TICKS];
    if (next == FERRY_SOCCER_DISPOSSESSED)
        player->wait = (uint16_t)rules->figures[DISPOSSESSED_TICKS];
}

void soccer_update(const ferry_soccer *rules, soccer_player *player, point next)
{
    if (is_free(player)) {
        soccer_signal(rules, player, same_point(next, player->at) ? ARRIVES : SETS_OFF);
        player->at = next;
    } else if (--player->wait == 0) {
        soccer_signal(rules, player, RECOVERS);
    }
}
