#include "search/melee.h"

enum { SIDE = 8, TEAM = 4, HEALTH = 3, ACTIONS = 3, TURNS = 30, REACH = 2, CELLS = SIDE * SIDE };

typedef struct fighter {
    int8_t x, y, health;
} fighter;

typedef struct melee {
    fighter fighters[2 * TEAM];
    uint8_t actions; /* so far */
} melee;

static int distance(const fighter *from, int x, int y)
{
    return abs(from->x - x) + abs(from->y - y);
}

static int strength(const melee *now, int team)
{
    int sum = 0;
    for (int i = team * TEAM; i < (team + 1) * TEAM; i++) sum += now->fighters[i].health;
    return sum;
}

static void start(ferry_context *context, void *state)
{
    (void)context;
    melee *now = state;
    for (int i = 0; i < 2 * TEAM; i++)
        now->fighters[i] = (fighter){(int8_t)(2 + i % TEAM), i < TEAM ? 1 : SIDE - 2, HEALTH};
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context;
    const melee *now = state;
    if (now->actions == ACTIONS * TURNS || !strength(now, 0) || !strength(now, 1))
        return FERRY_END_OVER;
    return now->actions / ACTIONS % 2 ? FERRY_TURN_SECOND : FERRY_TURN_FIRST;
}

static int occupant(const melee *now, int x, int y)
{
    for (int i = 0; i < 2 * TEAM; i++)
        if (now->fighters[i].health && distance(&now->fighters[i], x, y) == 0) return i;
    return -1;
}

static void offer(const melee *now, int actor, int x, int y, ferry_moves *out)
{
    int steps = distance(&now->fighters[actor], x, y);
    if (steps > REACH || x < 0 || y < 0 || x >= SIDE || y >= SIDE) return;
    int other = occupant(now, x, y);
    if (other >= 0 && (other / TEAM == actor / TEAM || steps > 1)) return;
    melee *next = ferry_emit(out, (ferry_move)(actor * CELLS + y * SIDE + x), 1, now, sizeof *now);
    next->actions++;
    if (other >= 0)
        next->fighters[other].health--;
    else
        next->fighters[actor] = (fighter){(int8_t)x, (int8_t)y, now->fighters[actor].health};
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const melee *now = state;
    int first = status(context, state) == FERRY_TURN_FIRST ? 0 : TEAM;
    for (int i = first; i < first + TEAM; i++)
        for (int dy = -REACH; dy <= REACH && now->fighters[i].health; dy++)
            for (int dx = -REACH; dx <= REACH; dx++)
                offer(now, i, now->fighters[i].x + dx, now->fighters[i].y + dy, out);
}

static double payoff(ferry_context *context, const void *state)
{
    (void)context;
    int lead = strength(state, 0) - strength(state, 1);
    return (lead > 0) - (lead < 0);
}

/* Health, and a little for holding the centre. */
static double evaluate(ferry_context *context, const void *state)
{
    (void)context;
    const melee *now = state;
    int sum = 0;
    for (int i = 0; i < 2 * TEAM; i++) {
        const fighter *one = &now->fighters[i];
        int astray = abs(2 * one->x + 1 - SIDE) + abs(2 * one->y + 1 - SIDE);
        if (one->health) sum += (i < TEAM ? 1 : -1) * (40 * one->health + 20 - astray);
    }
    return sum / 600.0;
}

const ferry_model melee_model = {.size = sizeof melee_model,
                                 .flags = FERRY_MODEL_GAME | FERRY_MODEL_ACYCLIC,
                                 .state_size = sizeof(melee),
                                 .start = start,
                                 .status = status,
                                 .expand = expand,
                                 .payoff = payoff,
                                 .payoff_limit = 1,
                                 .evaluate = evaluate};
