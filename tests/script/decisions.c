/* One decision: terms, rules, noise, lots and weights, on a game that is a menu of moves. */
#include "support/testing.h"

#include <math.h>

enum { MOST_DISHES = 120, WEIGHT_TASTE = 0, WEIGHT_BONUS };
enum { NO_NUTS = 1, SPECIAL = 2, NO_FISH = 4, BONUS = 8 }; /* a bit for each of RULES */

typedef struct menu {
    uint32_t count;
    double tastes[MOST_DISHES];
    uint8_t rules[MOST_DISHES];
    double offset, noise;
    bool by_lot;
    ferry_move first_code; /* above 0, the last proposal is not legal */
} menu;

static const ferry_weight WEIGHTS[] = {
    {.name = "dish.taste", .value = 1}, {"dish.bonus", 25, "", 0, 100}, {0}};
static const ferry_rule RULES[] = {{"no nuts", FERRY_RULE_FORBID, 0},
                                   {"the special", FERRY_RULE_FORCE, 0},
                                   {"no fish", FERRY_RULE_FORBID, 0},
                                   {"bonus", FERRY_RULE_REWARD, WEIGHT_BONUS},
                                   {0}};

static void start(ferry_context *context, void *state)
{
    (void)context, (void)state;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context;
    return *(const uint8_t *)state ? FERRY_END_OVER : FERRY_TURN_SECOND;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)state;
    const menu *card = context->data;
    for (uint8_t next = 1; next <= card->count; next++) ferry_emit(out, next - 1U, 1, &next, 1);
}

/* The second player likes the second dish best. */
static double payoff(ferry_context *context, const void *state)
{
    (void)context;
    return *(const uint8_t *)state == 2 ? -1 : 1;
}

static void score(ferry_context *context, const void *state, ferry_skill skill, ferry_scores *out)
{
    (void)state, (void)skill;
    const menu *card = context->data;
    ferry_difficulty(out, card->offset, card->noise);
    if (card->by_lot) ferry_by_lot(out);
    for (uint32_t i = 0; i < card->count; i++) {
        ferry_propose(out, card->first_code + i);
        ferry_weigh(out, WEIGHT_TASTE, card->tastes[i]);
        for (uint32_t rule = 0; rule < 4; rule++)
            if (card->rules[i] >> rule & 1) ferry_match_rule(out, rule);
    }
}

static void stay_silent(ferry_context *context, const void *state, ferry_skill skill,
                        ferry_scores *out)
{
    (void)context, (void)state, (void)skill, (void)out;
}

static ferry_model model_of(const menu *card)
{
    static const ferry_script scripts[] = {
        {"diner", "", score, RULES}, {"silent", "", stay_silent, NULL}, {0}};
    return (ferry_model){.size = sizeof(ferry_model),
                         .flags = FERRY_MODEL_GAME,
                         .state_size = 1,
                         .data = card,
                         .start = start,
                         .status = status,
                         .expand = expand,
                         .payoff = payoff,
                         .scripts = scripts,
                         .weights = WEIGHTS};
}

typedef struct verdict {
    ferry_move move;
    ferry_candidate dishes[MOST_DISHES]; /* without their terms */
} verdict;

static verdict decide(const menu *card, ferry_agent_options options)
{
    const ferry_model model = model_of(card);
    options.size = sizeof options;
    ferry_agent *agent = ferry_agent_create(&model, &options, NULL);
    const ferry_decision *made = ferry_agent_decide(agent, &(uint8_t){0}, NULL);
    assert_non_null(made);
    verdict kept = {.move = made->move};
    memcpy(kept.dishes, made->candidates, made->candidate_count * sizeof *made->candidates);
    ferry_agent_destroy(agent);
    return kept;
}

static verdict with_odds(menu card)
{
    return decide(&card, (ferry_agent_options){.odds = 1});
}

static void assert_near(double actual, double expected, double margin)
{
    if (!(fabs(actual - expected) <= margin)) fail_msg("%.15g is not %.15g", actual, expected);
}

static void the_highest_wins_even_below_zero_and_the_first_of_equals(void **unused)
{
    (void)unused;
    verdict made = with_odds((menu){3, {-9, -4, -4}, .offset = -10});
    assert_int_equal(made.move, 1);
    assert_near(made.dishes[1].score, -14, 0);
    assert_near(made.dishes[1].chance, 1, 0);
    assert_near(made.dishes[2].chance, 0, 0);
}

static void rules_apply_in_order_and_leave_a_move(void **unused)
{
    (void)unused;
    verdict made =
        with_odds((menu){3, {9, 5, 1}, .rules = {NO_NUTS | SPECIAL, 0, SPECIAL | NO_FISH}});
    assert_int_equal(made.move, 2);
    assert_string_equal(made.dishes[0].ruled_out, "no nuts");
    assert_string_equal(made.dishes[1].ruled_out, "the special");
    assert_string_equal(made.dishes[2].forced, "the special");
    assert_int_equal(with_odds((menu){2, {1, 5}, .rules = {NO_NUTS, NO_NUTS}}).move, 1);
    made = with_odds((menu){2, {30, 10}, .rules = {0, BONUS}});
    assert_int_equal(made.move, 1);
    assert_near(made.dishes[1].score, 35, 0);
}

static void a_silent_script_goes_by_the_result(void **unused)
{
    (void)unused;
    assert_int_equal(decide(&(menu){.count = 3}, (ferry_agent_options){.script = "Silent"}).move,
                     1);
}

static void odds_match_worked_figures(void **unused)
{
    (void)unused;
    /* The difference of two noises is triangular on [-30, 30], and its tail past 10 is 2/9. */
    assert_near(with_odds((menu){2, {70, 60}, .noise = 15}).dishes[1].chance, 2.0 / 9, 1e-15);
    assert_near(with_odds((menu){2, {70, 40}, .noise = 15}).dishes[1].chance, 0, 0);
    assert_near(with_odds((menu){100, {0}, .noise = 5}).dishes[57].chance, 0.01, 1e-15);
    verdict made = with_odds((menu){4, {50, 20, -5, 30}, .noise = 99, .offset = 7, .by_lot = true});
    assert_near(made.dishes[1].chance, 0.2, 1e-15);
    assert_near(made.dishes[2].chance, 0, 0);
    assert_int_equal(with_odds((menu){2, {-2, 0}, .by_lot = true}).move, 1);
}

static menu random_menu(uint64_t *seed, uint32_t most)
{
    menu card = {.count = 1 + random_below(seed, most), .noise = random_below(seed, 30)};
    card.by_lot = random_below(seed, 4) == 0;
    for (uint32_t i = 0; i < card.count; i++) {
        card.tastes[i] = random_below(seed, 400) / 10.0 - 5;
        card.rules[i] = random_below(seed, 8) ? 0 : NO_NUTS;
    }
    return card;
}

static void draws_follow_the_odds(void **unused)
{
    (void)unused;
    enum { DRAWS = 4000 };
    uint64_t seed = 1;
    for (int round = 0; round < 24; round++) {
        const menu card = random_menu(&seed, round % 4 ? 6 : MOST_DISHES);
        const verdict odds = with_odds(card);
        uint32_t counts[MOST_DISHES] = {0};
        for (uint64_t draw = 0; draw < DRAWS; draw++)
            counts[decide(&card, (ferry_agent_options){.seed = draw}).move]++;
        double total = 0;
        for (uint32_t i = 0; i < card.count; i++) {
            const double chance = odds.dishes[i].chance;
            const double deviation = sqrt(DRAWS * chance * fabs(1 - chance));
            assert_near(counts[i], DRAWS * chance, chance > 0 ? 4.5 * deviation + 2 : 0);
            total += chance;
        }
        assert_near(total, 1, 1e-12);
    }
}

static void greedy_plays_what_the_agent_decides(void **unused)
{
    (void)unused;
    for (uint64_t round = 0, seed = 2; round < 100; round++) {
        const menu card = random_menu(&seed, 8);
        const ferry_model model = model_of(&card);
        const ferry_session_options options = {.size = sizeof options,
                                               .solver = "greedy",
                                               .seed = round,
                                               .skill = (ferry_skill)(round % 4)};
        ferry_session *session = ferry_session_create(&model, &options, NULL);
        const ferry_answer *answer = step_session(session, 0);
        assert_int_equal(answer->verdict, FERRY_UNKNOWN);
        assert_int_equal(answer->move, decide(&card, (ferry_agent_options){.seed = round}).move);
        ferry_session_destroy(session);
    }
}

static uint32_t script_problems(const menu *card)
{
    const ferry_model model = model_of(card);
    ferry_check *check = ferry_check_create(&model, NULL, NULL);
    assert_int_equal(ferry_check_step(check, NULL, NULL), FERRY_OK);
    uint32_t count = 0;
    ferry_problem problem = {.size = sizeof problem};
    for (uint32_t i = 0; !ferry_check_problem(check, i, &problem, NULL); i++)
        count += problem.kind == FERRY_PROBLEM_SCRIPT ? (uint32_t)problem.count : 0;
    ferry_check_destroy(check);
    return count;
}

static void mistakes_are_named(void **unused)
{
    (void)unused;
    menu card = {2, {1, 5}, .first_code = 1};
    assert_int_equal(script_problems(&card), 1);
    assert_int_equal(script_problems(&(menu){.count = 2}), 0);

    ferry_error error;
    const ferry_model model = model_of(&card);
    ferry_session_options options = {.size = sizeof options, .solver = "greedy"};
    ferry_session *session = ferry_session_create(&model, &options, NULL);
    ferry_session_step(session, NULL, &error);
    assert_error(&error, FERRY_BAD_MODEL, "\"diner\" proposes the move with code 2");
    ferry_session_destroy(session);
    options.script = "cook";
    assert_null(ferry_session_create(&model, &options, &error));
    assert_error(&error, FERRY_BAD_INPUT, "use one of: diner, silent");

    ferry_agent *agent = ferry_agent_create(&model, NULL, NULL);
    assert_null(ferry_agent_decide(agent, &(uint8_t){1}, &error));
    assert_error(&error, FERRY_BAD_INPUT, "no player has a move");
    card.tastes[0] = NAN;
    assert_null(ferry_agent_decide(agent, &(uint8_t){0}, &error));
    assert_error(&error, FERRY_BAD_MODEL, "not a finite number");
    ferry_agent_destroy(agent);
}

static void create(ferry_setup *setup, ferry_model *model)
{
    model->data = ferry_setup_weights(setup, WEIGHTS);
}

static ferry_model *open_with(const char *name, double value, ferry_error *error)
{
    static const ferry_model_type type = {.size = sizeof type, .name = "menu", .create = create};
    const ferry_weight given = {.name = name, .value = value};
    const ferry_model_options options = {
        .size = sizeof options, .weights = &given, .weight_count = 1};
    return ferry_model_open(&type, &options, error);
}

static void overrides_join_the_identity(void **unused)
{
    (void)unused;
    ferry_model *same = open_with("dish.bonus", 25, NULL);
    ferry_model *raised = open_with("Dish.Bonus", 26, NULL);
    ferry_model *other = open_with("dish.taste", 26, NULL);
    assert_string_equal(same->identity, "menu@0");
    assert_string_not_equal(raised->identity, same->identity);
    assert_string_not_equal(raised->identity, other->identity);
    assert_near(raised->weights[WEIGHT_BONUS].value, 26, 0);
    assert_near(((const double *)raised->data)[WEIGHT_BONUS], 26, 0);
    ferry_model_close(same);
    ferry_model_close(raised);
    ferry_model_close(other);

    ferry_error error;
    assert_null(open_with("bonsu", 1, &error));
    assert_string_equal(error.message, "menu has no weight \"bonsu\"; the nearest: dish.bonus");
    assert_null(open_with("dish.bonus", 101, &error));
    assert_error(&error, FERRY_BAD_INPUT, "\"dish.bonus\" must be from 0 to 100");
    assert_null(open_with("dish.taste", NAN, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_highest_wins_even_below_zero_and_the_first_of_equals),
        cmocka_unit_test(rules_apply_in_order_and_leave_a_move),
        cmocka_unit_test(a_silent_script_goes_by_the_result),
        cmocka_unit_test(odds_match_worked_figures),
        cmocka_unit_test(draws_follow_the_odds),
        cmocka_unit_test(greedy_plays_what_the_agent_decides),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(overrides_join_the_identity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
