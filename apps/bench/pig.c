#include "pig.h"

enum { TARGET = 100, FACES = 6 };
enum { ROLL, HOLD };

typedef struct pig {
    uint16_t scores[2];
    uint16_t pot;
    uint8_t player;
    uint8_t rolling;
} pig;

static void start(ferry_context *context, void *state)
{
    (void)context;
    *(pig *)state = (pig){0};
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context;
    const pig *now = state;
    if (now->scores[now->player] + now->pot >= TARGET) return FERRY_END_OVER;
    return now->rolling ? FERRY_TURN_CHANCE : FERRY_TURN_FIRST + now->player;
}

static double payoff(ferry_context *context, const void *state)
{
    (void)context;
    return ((const pig *)state)->player ? -1 : 1;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    const pig *now = state;
    pig passed = {{now->scores[0], now->scores[1]}, .player = !now->player};
    pig next = *now;
    next.rolling = !now->rolling;
    if (now->rolling) {
        for (ferry_move face = 1; face <= FACES; face++) {
            next.pot = (uint16_t)(now->pot + face);
            ferry_emit(out, face, 1, face == 1 ? &passed : &next, sizeof next);
        }
        return;
    }
    ferry_emit(out, ROLL, 1, &next, sizeof next);
    passed.scores[now->player] += now->pot;
    if (now->pot) ferry_emit(out, HOLD, 1, &passed, sizeof passed);
}

const ferry_model long_pig = {.size = sizeof long_pig,
                              .flags = FERRY_MODEL_GAME | FERRY_MODEL_CHANCE,
                              .state_size = sizeof(pig),
                              .title = "Pig to 100",
                              .start = start,
                              .status = status,
                              .expand = expand,
                              .payoff = payoff};
