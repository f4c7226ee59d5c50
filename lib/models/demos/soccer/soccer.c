/* Soccer: four a side, as a model. The side with the ball is the one to move. */
#include "soccer.h"

#include "models/bundled.h"

#include <stdlib.h>

enum { MOST_TICKS = 30000 };

static void start(ferry_context *context, void *state)
{
    (void)context;
    soccer_kick_off(state, BLUE);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const soccer_match *match = state;
    if (match->tick == ((const ferry_soccer *)context->data)->ticks) return FERRY_END_OVER;
    return side_of(match->carrier) == BLUE ? FERRY_TURN_FIRST : FERRY_TURN_SECOND;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    ferry_move moves[MOST_MOVES];
    int count = soccer_list_moves(context->data, state, moves);
    for (int i = 0; i < count; i++)
        soccer_play(context->data, ferry_emit(out, moves[i], 1, state, sizeof(soccer_match)),
                    moves[i], NULL);
}

static double payoff(ferry_context *context, const void *state)
{
    (void)context;
    const soccer_match *match = state;
    return (double)clamp(match->goals[BLUE] - match->goals[RED], -1, 1);
}

/* The static evaluation: the lead, and part of a goal for having the ball, which grows as the ball
 * nears the goal. The unit is a centimetre of the ball's progress. */
static double evaluate(ferry_context *context, const void *state)
{
    enum { GOAL_WORTH = 20000, BALL_WORTH = 8000 };
    const soccer_match *match = state;
    if (status(context, state) == FERRY_END_OVER) return payoff(context, state);
    int side = side_of(match->carrier);
    int64_t ball = BALL_WORTH - soccer_length(minus(goal_for(side), match->ball));
    int64_t edge = (int64_t)(match->goals[BLUE] - match->goals[RED]) * GOAL_WORTH +
                   (side == BLUE ? ball : -ball);
    return (double)edge / (double)(llabs(edge) + 2LL * GOAL_WORTH);
}

static const ferry_script scripts[] = {
    {"carrier", "shoots or passes when the lane is safe, or else dribbles to the emptiest zone",
     soccer_score, NULL},
    {0},
};

static void create(ferry_setup *setup, ferry_model *model)
{
    ferry_soccer *rules = ferry_setup_allocate(setup, sizeof *rules);
    if (!rules || !soccer_read_figures(setup, rules)) return;
    rules->ticks = (int)ferry_setup_int(setup, "ticks", 2, MOST_TICKS);
    uint32_t humans = ferry_setup_choice(setup, "human", "none|blue|red|both"); /* a bit a side */
    for (int side = BLUE; side <= RED; side++) rules->is_human[side] = humans >> side & 1;
    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_GAME | FERRY_MODEL_ACYCLIC | FERRY_MODEL_THREAD_SAFE,
        .state_size = sizeof(soccer_match),
        .data = rules,
        .start = start,
        .status = status,
        .expand = expand,
        .title = "Soccer",
        .legend = "A state shows who has the ball, the score and the tick.",
        .player_names = {side_name(BLUE), side_name(RED)},
        .format_state = soccer_format_state,
        .parse_state = soccer_parse_state,
        .format_move = soccer_format_move,
        .format_label = soccer_format_label,
        .draw = soccer_draw,
        .payoff = payoff,
        .payoff_limit = 1,
        .evaluate = evaluate,
        .describe_move = soccer_describe_move,
        .scripts = scripts,
        .machines = soccer_machines,
    };
}

const ferry_soccer *ferry_soccer_of(const ferry_model *model, ferry_error *error)
{
    if (model && model->expand == expand) return model->data;
    if (error) *error = (ferry_error){FERRY_BAD_INPUT, "the model is not the bundled soccer"};
    return NULL;
}

static const ferry_param params[] = {
    {"ticks", "600", "the length of the match, in tenths of a second"},
    {"human", "none", "none, blue, red or both: who gets role swaps and support runs"},
    {0},
};

const ferry_model_type soccer_type = {
    .size = sizeof soccer_type,
    .name = "soccer",
    .version = 1,
    .summary = "Four a side: you choose for whoever has the ball, and the rest follow the plan",
    .state_notation =
        "Blue's players / Red's / the score / the tick. A player is a role (L, R, M or "
        "D) and x,y in centimetres from the centre spot, as in @M0,0 or D-2000,150+. "
        "@ marks the carrier; + is running, ^2 kicking and ~5 dispossessed, for so "
        "many ticks more.",
    .move_notation = "dribble-0 to dribble-2, through that zone; pass-1 to pass-4, to that "
                     "team-mate; shoot-left or shoot-right.",
    .params = params,
    .create = create,
};
