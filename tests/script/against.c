/* Searches against a scripted side, on random layered games, beside a plain backward pass. */
#include "support/watched_host.h"

#include <math.h>

enum { LAYERS = 8, WIDE = 1 << 15 };

typedef struct ladder {
    uint64_t seed;
    uint32_t width; /* of a layer */
} ladder;

typedef struct rung {
    uint32_t layer, place;
} rung;

static uint32_t fact(const ladder *game, rung at, uint32_t topic, uint32_t bound)
{
    uint64_t seed = game->seed * 1000003 + (at.place * 16ULL + at.layer) * 16 + topic;
    seed = (seed ^ seed >> 7) * UINT64_C(0x9E3779B97F4A7C15);
    seed ^= seed >> 31;
    return random_below(&seed, bound);
}

/* Sides do not simply alternate, and there are dice of the game's own. */
static ferry_turn turn_at(const ladder *game, rung at)
{
    return at.layer == LAYERS ? FERRY_END_OVER : (ferry_turn)(fact(game, at, 0, 5) % 3);
}

static uint32_t moves_at(const ladder *game)
{
    return game->width == WIDE ? 8 : 2;
}

static rung after(const ladder *game, rung at, uint32_t move)
{
    return (rung){at.layer + 1, fact(game, at, 8 + move, game->width)};
}

static void start(ferry_context *context, void *state)
{
    (void)context, (void)state;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    return turn_at(context->data, *(const rung *)state);
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    for (uint32_t move = 0; move < moves_at(context->data); move++) {
        const rung next = after(context->data, *(const rung *)state, move);
        ferry_emit(out, move, 1, &next, sizeof next);
    }
}

static double payoff(ferry_context *context, const void *state)
{
    return fact(context->data, *(const rung *)state, 1, 9) - 4.0;
}

static double noise_at(ferry_skill skill)
{
    return 30.0 / (1 + skill);
}

/* Only the first two moves are ever proposed, and the first leads by 0 to 19. */
static void score(ferry_context *context, const void *state, ferry_skill skill, ferry_scores *out)
{
    ferry_propose(out, 1);
    ferry_propose(out, 0);
    ferry_term(out, "lead", fact(context->data, *(const rung *)state, 2, 20));
    ferry_difficulty(out, 0, noise_at(skill));
}

static ferry_model model_of(const ladder *game)
{
    static const ferry_script scripts[] = {{"climber", "", score, NULL}, {0}};
    return (ferry_model){.size = sizeof(ferry_model),
                         .state_size = sizeof(rung),
                         .data = game,
                         .flags = FERRY_MODEL_GAME | FERRY_MODEL_CHANCE | FERRY_MODEL_ACYCLIC |
                                  FERRY_MODEL_THREAD_SAFE | FERRY_MODEL_SCRIPTED_SECOND,
                         .start = start,
                         .status = status,
                         .expand = expand,
                         .payoff = payoff,
                         .scripts = scripts};
}

typedef struct reference {
    const ladder *game;
    ferry_turn scripted;
    ferry_skill skill;
    double values[LAYERS + 1][WIDE]; /* for the first player */
} reference;

static double value_at(const reference *known, rung at)
{
    const ladder *game = known->game;
    const ferry_turn turn = turn_at(game, at);
    if (turn == FERRY_END_OVER) return fact(game, at, 1, 9) - 4.0;
    const double *below = known->values[at.layer + 1];
    double value = below[after(game, at, 0).place];
    if (turn == known->scripted) { /* the tail of a triangular distribution */
        const double room = fmax(0, 1 - fact(game, at, 2, 20) / (2 * noise_at(known->skill)));
        return value + room * room / 2 * (below[after(game, at, 1).place] - value);
    }
    for (uint32_t move = 1; move < moves_at(game); move++) {
        const double other = below[after(game, at, move).place];
        if (turn == FERRY_TURN_CHANCE)
            value += (other - value) / (move + 1);
        else
            value = turn == FERRY_TURN_FIRST ? fmax(value, other) : fmin(value, other);
    }
    return value;
}

static const reference *solve(const ladder *game, ferry_turn scripted, ferry_skill skill)
{
    static reference known;
    known.game = game, known.scripted = scripted, known.skill = skill;
    for (uint32_t layer = LAYERS + 1; layer-- > 0;)
        for (uint32_t place = 0; place < game->width; place++)
            known.values[layer][place] = value_at(&known, (rung){layer, place});
    return &known;
}

static ferry_move scripted_move(const ferry_model *model, rung at, ferry_skill skill, uint64_t seed)
{
    const ferry_agent_options options = {.size = sizeof options, .skill = skill, .seed = seed};
    ferry_agent *agent = ferry_agent_create(model, &options, NULL);
    const ferry_move move = ferry_agent_decide(agent, &at, NULL)->move;
    ferry_agent_destroy(agent);
    return move;
}

/* Plays a whole game, and holds every answer to the reference. */
static void play(const ladder *game, ferry_session_options options, uint64_t slice)
{
    const ferry_model model = model_of(game);
    options.size = sizeof options;
    ferry_session *session = ferry_session_create(&model, &options, NULL);
    const ferry_turn side =
        options.scripted == FERRY_SCRIPTED_FIRST ? FERRY_TURN_FIRST : FERRY_TURN_SECOND;
    const bool is_on = options.scripted != FERRY_SCRIPTED_NONE;
    const reference *known = solve(game, is_on ? side : FERRY_END_LOST, options.opponent_skill);
    for (rung at = {0}; at.layer < LAYERS;) {
        const ferry_turn turn = turn_at(game, at);
        assert_int_equal(ferry_position_turn(ferry_session_position(session)), turn);
        assert_int_equal(ferry_position_move_count(ferry_session_position(session)),
                         moves_at(game));
        const ferry_answer *answer = NULL;
        do answer = step_session(session, slice);
        while (!answer->finished);
        const ferry_move move = answer->has_move ? answer->move : 0;
        if (is_on && turn == side) {
            assert_int_equal(move, scripted_move(&model, at, options.opponent_skill, options.seed));
        } else {
            const double truth = known->values[at.layer][at.place];
            assert_int_not_equal(answer->verdict, FERRY_UNKNOWN);
            assert_int_equal(answer->against != NULL, is_on);
            assert_true(fabs(answer->value * (turn == FERRY_TURN_SECOND ? -1 : 1) - truth) < 1e-6);
            assert_true(turn == FERRY_TURN_CHANCE ||
                        fabs(known->values[at.layer + 1][after(game, at, move).place] - truth) <
                            1e-6);
        }
        assert_int_equal(ferry_session_play(session, move, NULL), FERRY_OK);
        at = after(game, at, move);
    }
    ferry_session_destroy(session);
}

static void values_and_moves_match_the_reference(void **unused)
{
    (void)unused;
    static const char *const solvers[] = {"auto", "retrograde", "minimax"};
    for (uint64_t seed = 0; seed < 240; seed++)
        play(&(ladder){seed, 6},
             (ferry_session_options){.solver = solvers[seed % 3],
                                     .seed = seed,
                                     .scripted = (ferry_scripted)(seed % 4),
                                     .opponent_skill = (ferry_skill)(seed / 12 % 4)},
             seed % 5);
}

static void workers_see_the_script_too(void **unused)
{
    (void)unused;
    for (uint64_t seed = 0; seed < 2; seed++)
        play(&(ladder){seed, WIDE}, (ferry_session_options){.solver = "retrograde", .threads = 2},
             0);
}

static void a_new_difficulty_drops_the_old_values(void **unused)
{
    (void)unused;
    ladder game = {0, 6};
    while (turn_at(&game, (rung){0}) != FERRY_TURN_FIRST) game.seed++;
    const ferry_model model = model_of(&game);
    ferry_session *session = ferry_session_create(&model, NULL, NULL);
    const double before = step_session(session, 0)->value;
    ferry_session_set_opponent_skill(session, FERRY_SKILL_HARD, NULL);
    const double truth = solve(&game, FERRY_TURN_SECOND, FERRY_SKILL_HARD)->values[0][0];
    assert_true(fabs(truth - before) > 1e-4);
    assert_true(fabs(step_session(session, 0)->value - truth) < 1e-6);
    ferry_session_destroy(session);
}

static void any_allocation_may_fail(void **unused)
{
    (void)unused;
    const ladder game = {3, 6};
    const ferry_model model = model_of(&game);
    watched_host watch;
    for (uint64_t refused = 1; refused == 1 || watch.requests >= refused - 1; refused++) {
        const ferry_session_options options = {.size = sizeof options,
                                               .host = watch_host(&watch, refused)};
        ferry_session *session = ferry_session_create(&model, &options, NULL);
        for (int i = 0; session && i < LAYERS; i++) {
            const ferry_code code = ferry_session_step(session, NULL, NULL);
            assert_true(code == FERRY_OK || code == FERRY_NO_MEMORY);
            ferry_session_play(session, 0, NULL);
        }
        ferry_session_destroy(session);
        assert_int_equal(watch.held, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_and_moves_match_the_reference),
        cmocka_unit_test(workers_see_the_script_too),
        cmocka_unit_test(a_new_difficulty_drops_the_old_values),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
