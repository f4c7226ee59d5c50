/* One frame of a soccer game that moves its own players, and asks Ferry what to do. */
#include <ferry/models.h>
#include <ferry/soccer.h>

#include <stdio.h>

static void run_frame(const ferry_soccer *rules, ferry_soccer_match *match, uint32_t human)
{
    const ferry_soccer_area camera = {{-1500, -1000}, {1500, 1000}};
    const ferry_soccer_point stick = {100, -70};
    ferry_soccer_point targets[FERRY_SOCCER_PLAYERS];
    ferry_soccer_kick kick;

    human = ferry_soccer_control(rules, match, human, &camera);
    int32_t has_swapped = ferry_soccer_swap_roles(match, human);
    ferry_soccer_plan(rules, match, targets);
    if (match->carrier == human) ferry_soccer_support(rules, match, human, targets);
    ferry_soccer_aim(rules, match, human, &stick, &kick);

    printf("You control player %u%s.\n", (unsigned)human + 1,
           has_swapped ? ", now the midfielder" : "");
    for (uint32_t i = 0; i < FERRY_SOCCER_SIDE; i++)
        if (i != human)
            printf("Player %u runs to %d,%d.\n", (unsigned)i + 1, targets[i].x, targets[i].y);
    if (kick.kind == FERRY_SOCCER_PASS)
        printf("The button passes to player %u.\n", (unsigned)kick.receiver + 1);
    else
        printf("The button kicks at %d,%d.\n", kick.target.x, kick.target.y);
}

int main(void)
{
    ferry_error error;
    ferry_model *model = ferry_bundled_open("soccer", NULL, &error);
    const ferry_soccer *rules = model ? ferry_soccer_of(model, &error) : NULL;
    if (!rules) {
        (void)fprintf(stderr, "%s\n", error.message);
        ferry_model_close(model);
        return 1;
    }

    /* Blue's defender has brought the ball over halfway. The human is still on a far forward. */
    ferry_soccer_match match = {
        .players = {{.at = {1800, -1200}, .role = FERRY_SOCCER_LEFT_FORWARD},
                    {.at = {1500, 1000}, .role = FERRY_SOCCER_RIGHT_FORWARD},
                    {.at = {-600, 300}, .role = FERRY_SOCCER_MIDFIELDER},
                    {.at = {100, 0}, .role = FERRY_SOCCER_DEFENDER},
                    {.at = {-900, 900}, .role = FERRY_SOCCER_LEFT_FORWARD},
                    {.at = {-900, -900}, .role = FERRY_SOCCER_RIGHT_FORWARD},
                    {.at = {900, 100}, .role = FERRY_SOCCER_MIDFIELDER},
                    {.at = {2400, 0}, .role = FERRY_SOCCER_DEFENDER}},
        .ball = {100, 0},
        .carrier = 3,
    };
    run_frame(rules, &match, 0);
    ferry_model_close(model);
    return 0;
}
