/* A move as named fields, from which a game animates it. */
#include "soccer.h"

static void add_point(ferry_fields *out, const char *name, point p)
{
    ferry_fields_list(out, name);
    ferry_fields_number(out, NULL, p.x);
    ferry_fields_number(out, NULL, p.y);
    ferry_fields_end(out);
}

typedef struct recorder {
    ferry_fields *out;
    soccer_match last; /* before any kick-off */
} recorder;

static void record(void *user, const soccer_match *match)
{
    recorder *film = user;
    add_point(film->out, NULL, match->ball);
    film->last = *match;
}

static void describe_players(const soccer_match *match, ferry_fields *out)
{
    ferry_fields_list(out, "players");
    for (int i = 0; i < PLAYERS; i++) {
        ferry_fields_group(out, NULL);
        add_point(out, "at", match->players[i].at);
        ferry_fields_text(out, "state", soccer_machines->states[match->players[i].state].name);
        ferry_fields_end(out);
    }
    ferry_fields_end(out);
}

void soccer_describe_move(ferry_context *context, const void *state, ferry_move move,
                          ferry_fields *out)
{
    static const char *const actions[] = {
        [DRIBBLE] = "dribble", [PASS] = "pass", [SHOOT] = "shoot"};
    static const char *const outcomes[] = {[KEPT] = "kept",         [TACKLED] = "tackled",
                                           [RECEIVED] = "received", [INTERCEPTED] = "intercepted",
                                           [GOAL] = "goal",         [WHISTLE] = "whistle"};
    const soccer_match *match = state;
    ferry_fields_text(out, "side", side_name(side_of(match->carrier)));
    ferry_fields_number(out, "player", match->carrier % SIDE + 1);
    ferry_fields_text(out, "action", actions[move_verb(move)]);
    add_point(out, "target", soccer_move_target(match, move));

    soccer_match next = *match;
    recorder film = {out, next};
    ferry_fields_list(out, "ball");
    soccer_outcome outcome =
        soccer_play(context->data, &next, move, &(soccer_watcher){record, &film});
    ferry_fields_end(out);
    ferry_fields_number(out, "ticks", next.tick - match->tick);
    ferry_fields_text(out, "outcome", outcomes[outcome]);
    describe_players(&film.last, out);
}
