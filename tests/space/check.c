/* Checks of models that are broken on purpose, one way each, and of sound random ones. */
#include "support/random_game.h"
#include "support/random_puzzle.h"
#include "support/watched_host.h"

/* The model counts from 0 to GOAL by ones and twos. As a game, whoever gets there wins, so the
 * player to move loses at 1, 4 and 7. Its fault shows from FAULTY on, which is three moves in. */
enum { GOAL = 10, FAULTY = 5, FAULTY_DEPTH = 3, SOUND = -1 };

typedef struct tally {
    uint8_t count, second, spare[30];
} tally;

typedef struct flaw {
    ferry_problem_kind kind;
    bool game;
} flaw;

static bool shows(const ferry_context *context, const void *state, ferry_problem_kind kind)
{
    return ((const flaw *)context->data)->kind == kind && ((const tally *)state)->count >= FAULTY;
}

static int count_of(const void *state)
{
    return ((const tally *)state)->count;
}

static void start(ferry_context *context, void *state)
{
    (void)context;
    *(tally *)state = (tally){0};
}

static ferry_turn status(ferry_context *context, const void *state)
{
    if (count_of(state) < GOAL) return ((const tally *)state)->second;
    return ((const flaw *)context->data)->game ? FERRY_END_OVER : FERRY_END_SOLVED;
}

/* Not instrumented, as AddressSanitizer would move `next` off the real stack. */
__attribute__((no_sanitize("address"))) static void expand(ferry_context *context,
                                                           const void *state, ferry_moves *out)
{
    static unsigned calls;
    void *(*volatile clear)(void *, int, size_t) = memset;
    if (shows(context, state, FERRY_PROBLEM_FAILURE)) ferry_fail(context, FERRY_BAD_MODEL, "oops");
    for (int step = 1; step <= 2 && count_of(state) + step <= GOAL; step++) {
        tally next;
        clear(&next, 0, sizeof next - shows(context, state, FERRY_PROBLEM_UNINITIALISED));
        next.count = (uint8_t)(count_of(state) + step);
        next.second = ((const flaw *)context->data)->game && !((const tally *)state)->second;
        if (shows(context, state, FERRY_PROBLEM_UNSTABLE) && calls++ % 4 >= 2) next.count = GOAL;
        if (shows(context, state, FERRY_PROBLEM_ACYCLIC) && step == 2) next.count = FAULTY;
        ferry_emit_call(out, shows(context, state, FERRY_PROBLEM_MOVE_CODE) ? 1 : (ferry_move)step,
                        1 + shows(context, state, FERRY_PROBLEM_UNIT_COST), &next, sizeof next);
    }
}

static void format_state(ferry_context *context, const void *state, ferry_text *out)
{
    ferry_text_add_int(out, shows(context, state, FERRY_PROBLEM_SAME_TEXT) ? 0 : count_of(state));
    if (((const tally *)state)->second) ferry_text_add_char(out, '\'');
}

static void parse_state(ferry_context *context, const char *text, void *state)
{
    char *end = NULL;
    tally *read = state;
    read->count = (uint8_t)strtol(text, &end, 10);
    read->second = *end != '\0';
    if (shows(context, state, FERRY_PROBLEM_ROUND_TRIP)) read->count--;
}

static void format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    ferry_text_add(out,
                   move == 1 || shows(context, state, FERRY_PROBLEM_MOVE_NAME) ? "one" : "two");
}

static uint64_t rank(ferry_context *context, const void *state)
{
    if (shows(context, state, FERRY_PROBLEM_RANK)) return 0;
    return 2 * (uint64_t)count_of(state) + ((const tally *)state)->second;
}

static void canonical(ferry_context *context, void *state)
{
    if (shows(context, state, FERRY_PROBLEM_SYMMETRY) && count_of(state) == FAULTY)
        ((tally *)state)->count = GOAL - 1;
}

static int64_t estimate(ferry_context *context, const void *state)
{
    return (GOAL - count_of(state) + 1) / 2 + shows(context, state, FERRY_PROBLEM_ESTIMATE);
}

static const char *why_dead(ferry_context *context, const void *state)
{
    return shows(context, state, FERRY_PROBLEM_DEAD) ? "a hunch" : NULL;
}

static double payoff(ferry_context *context, const void *state)
{
    (void)context;
    return ((const tally *)state)->second ? 1 : -1;
}

static void bounds(ferry_context *context, const void *state, ferry_bounds *out)
{
    if (shows(context, state, FERRY_PROBLEM_BOUNDS)) out->best_payoff = 0;
}

static void candidates(ferry_context *context, const void *state, ferry_moves *out)
{
    expand(context, state, out);
    if (shows(context, state, FERRY_PROBLEM_CANDIDATES)) out->count = 1;
}

static void score(ferry_context *context, const void *state, ferry_skill skill, ferry_scores *out)
{
    ferry_propose(out, 1);
    if (skill == FERRY_SKILL_HARD && shows(context, state, FERRY_PROBLEM_SCRIPT))
        ferry_propose(out, 1);
}

static ferry_model model_of(const flaw *fault)
{
    static const ferry_script scripts[] = {{"plodder", "", score, NULL}, {0}};
    uint32_t flags =
        fault->game ? FERRY_MODEL_GAME : FERRY_MODEL_UNIT_COST | FERRY_MODEL_ADMISSIBLE;
    return (ferry_model){.size = sizeof(ferry_model),
                         .flags = flags | FERRY_MODEL_ACYCLIC,
                         .state_size = sizeof(tally),
                         .data = fault,
                         .start = start,
                         .status = status,
                         .expand = expand,
                         .format_state = format_state,
                         .parse_state = parse_state,
                         .format_move = format_move,
                         .canonical = canonical,
                         .rank = rank,
                         .rank_count = 2 * GOAL + 2,
                         .estimate = estimate,
                         .why_dead = why_dead,
                         .payoff = payoff,
                         .bounds = bounds,
                         .candidates = candidates,
                         .scripts = scripts};
}

/* In the smallest steps, so that every phase has to resume. */
static ferry_check *run_check(const ferry_model *model, ferry_check_options options)
{
    options.size = sizeof options;
    ferry_check *check = ferry_check_create(model, &options, NULL);
    assert_non_null(check);
    const ferry_budget budget = {.size = sizeof budget, .nodes = 1};
    while (ferry_check_status(check)->stop != FERRY_STOP_DONE)
        assert_int_equal(ferry_check_step(check, &budget, NULL), FERRY_OK);
    return check;
}

static void catches_each_fault_at_its_shallowest(void **unused)
{
    (void)unused;
    for (ferry_problem_kind kind = 0; kind < FERRY_PROBLEM_HINT_MISSING; kind++) {
        const flaw fault = {kind, kind >= FERRY_PROBLEM_BOUNDS};
        const ferry_model model = model_of(&fault);
        ferry_check *check = run_check(&model, (ferry_check_options){0});
        ferry_problem problem = {.size = sizeof problem};
        if (ferry_check_problem(check, 0, &problem, NULL))
            fail_msg("missed %s", ferry_problem_name(kind));
        assert_string_equal(ferry_problem_name(problem.kind), ferry_problem_name(kind));
        assert_int_equal(problem.depth, FAULTY_DEPTH);
        int reached = 0;
        for (const char *const *name = ferry_check_path(check, 0, NULL); *name; name++)
            reached += strcmp(*name, "one") == 0 ? 1 : 2;
        assert_int_equal(reached, count_of(problem.state));
        ferry_check_destroy(check);
    }
}

static void assert_sound(const ferry_model *model)
{
    static const uint64_t samples[] = {UINT64_MAX, 40, 12, 4};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        ferry_check *check = run_check(model, (ferry_check_options){.states = samples[i]});
        ferry_problem problem = {.size = sizeof problem};
        if (!ferry_check_problem(check, 0, &problem, NULL)) fail_msg("%s", problem.message);
        const ferry_check_progress *report = ferry_check_status(check);
        assert_true(report->states <= samples[i]);
        assert_true(report->complete || report->states == samples[i]);
        ferry_check_destroy(check);
    }
}

static void puzzle_is_sound(puzzle *p)
{
    assert_sound(&p->model);
}

static void game_is_sound(const random_game *game)
{
    assert_sound(&game->model);
}

static void passes_sound_puzzles(void **unused)
{
    (void)unused;
    for_random_puzzles(100, puzzle_is_sound);
}

static void passes_sound_games(void **unused)
{
    (void)unused;
    for_random_games(300, game_is_sound);
}

static const char *always_one(void *user, const void *state, const char *text)
{
    (void)user, (void)state, (void)text;
    return "ONE";
}

static void lists_every_state_with_bad_hints(void **unused)
{
    (void)unused;
    /* Ones are too slow from 0 to 8. In the game they throw away the win at 2, 5 and 8, each of
     * which comes with either player to move. */
    for (int game = 0; game <= 1; game++) {
        const flaw none = {SOUND, game};
        const ferry_model model = model_of(&none);
        ferry_check *check = run_check(&model, (ferry_check_options){.hinter = always_one});
        assert_int_equal(ferry_check_status(check)->problem_count, game ? 6 : 9);
        ferry_problem problem = {.size = sizeof problem};
        for (uint32_t i = 0; !ferry_check_problem(check, i, &problem, NULL); i++)
            assert_int_equal(problem.kind,
                             game ? FERRY_PROBLEM_HINT_LOSES : FERRY_PROBLEM_HINT_LONGER);
        ferry_check_destroy(check);
    }
}

/* Hints that keep a game's value but take no care to finish. */
typedef struct dawdler {
    const random_game *game;
    ferry_position *position;
    bool asked[2 * GAME_MOST_NODES];
    uint32_t to[2 * GAME_MOST_NODES];
} dawdler;

static const char *dawdle(void *user, const void *state, const char *text)
{
    (void)text;
    dawdler *self = user;
    uint32_t place = game_place(state);
    assert_int_equal(ferry_position_set(self->position, state, NULL), FERRY_OK);
    for (uint32_t i = 0;; i++) {
        ferry_move move = ferry_position_move(self->position, i)->move;
        if (game_truth_of_move(self->game, place, move).payoff !=
            game_truth(self->game, place).payoff)
            continue;
        self->asked[place] = true;
        self->to[place] = game_play(self->game, place, move);
        return ferry_position_move_name(self->position, move, NULL);
    }
}

/* Strikes out decided places from which play must end, until no more can be. */
static bool can_circle(const dawdler *self)
{
    bool open[2 * GAME_MOST_NODES];
    bool any = false;
    for (uint32_t place = 0; place < COUNT_OF(open); place++)
        open[place] = self->asked[place] && game_truth(self->game, place).payoff != 0;
    for (size_t round = 0; round <= COUNT_OF(open); round++) {
        any = false;
        for (uint32_t place = 0; place < COUNT_OF(open); place++) {
            if (!open[place]) continue;
            const game_node *node = game_node_at(self->game, place);
            bool goes_on = open[self->to[place]];
            for (uint32_t i = 0; game_truth(self->game, place).payoff < 0 && i < node->move_count;
                 i++)
                goes_on |= open[node->to[i] ^ place % 2];
            any |= open[place] = goes_on;
        }
    }
    return any;
}

static unsigned circling_games;

static void circles_as_the_reference_does(const random_game *game)
{
    dawdler hints = {.game = game, .position = ferry_position_create(&game->model, NULL, NULL)};
    ferry_check *check =
        run_check(&game->model, (ferry_check_options){.hinter = dawdle, .hinter_user = &hints});
    ferry_problem problem = {.size = sizeof problem};
    for (uint32_t i = 0; !ferry_check_problem(check, i, &problem, NULL); i++)
        assert_int_equal(problem.kind, FERRY_PROBLEM_HINT_CIRCLES);
    assert_int_equal(ferry_check_status(check)->problem_count > 0, can_circle(&hints));
    circling_games += can_circle(&hints);
    ferry_check_destroy(check);
    ferry_position_destroy(hints.position);
}

static void finds_wins_that_are_never_finished(void **unused)
{
    (void)unused;
    for_random_games(1000, circles_as_the_reference_does);
    assert_true(circling_games > 0);
}

static void survives_each_refused_allocation(void **unused)
{
    (void)unused;
    const flaw fault = {FERRY_PROBLEM_RANK, false};
    const ferry_model model = model_of(&fault);
    watched_host watch = {0};
    for (uint64_t refused = 1; watch.requests >= watch.refused_request; refused++) {
        const ferry_check_options options = {
            .size = sizeof options, .host = watch_host(&watch, refused), .hinter = always_one};
        ferry_check *check = ferry_check_create(&model, &options, NULL);
        if (check) {
            assert_int_equal(ferry_check_step(check, NULL, NULL), FERRY_OK);
            const ferry_check_progress *report = ferry_check_status(check);
            assert_true(report->stop == FERRY_STOP_MEMORY || report->problem_count == 10);
        }
        ferry_check_destroy(check);
        assert_int_equal(watch.held, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(catches_each_fault_at_its_shallowest),
        puzzle_test(passes_sound_puzzles),
        game_test(passes_sound_games),
        cmocka_unit_test(lists_every_state_with_bad_hints),
        game_test(finds_wins_that_are_never_finished),
        cmocka_unit_test(survives_each_refused_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
