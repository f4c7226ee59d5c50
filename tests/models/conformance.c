/* The model contract, checked for every bundled type on the states of seeded random walks. Each
 * check is a test of its own for each model, so a failure names both. */
#include "fixture.h"

#include <ctype.h>
#include <pthread.h>

enum { WALK_STATES = 400, LONGEST_WALK = 150, TEXT_SIZE = 4096 };

/* States met on random walks from the start. */
typedef struct walk {
    const char *spec;
    const ferry_model *model;
    ferry_position *position, *other;
    unsigned char *states;
} walk;

static unsigned char *state_at(const walk *w, size_t index)
{
    return w->states + index * w->model->state_size;
}

static size_t length_of(const walk *w, const void *state)
{
    uint32_t length = w->model->state_size;
    if (w->model->flags & FERRY_MODEL_VARIABLE_SIZE) memcpy(&length, state, sizeof length);
    return length;
}

static bool same_state(const walk *w, const void *a, const void *b)
{
    return length_of(w, a) == length_of(w, b) && memcmp(a, b, length_of(w, a)) == 0;
}

static void put(ferry_position *position, const void *state)
{
    assert_int_equal(ferry_position_set(position, state, NULL), FERRY_OK);
}

static void take_walks(walk *w)
{
    uint64_t seed = 1;
    for (uint32_t i = 0, steps = 0; i < WALK_STATES; i++) {
        const void *state = ferry_position_state(w->position);
        memcpy(state_at(w, i), state, length_of(w, state));
        steps++;
        uint32_t count = ferry_position_move_count(w->position);
        if (count == 0 || steps == LONGEST_WALK) {
            put(w->position, NULL);
            steps = 0;
        } else {
            ferry_move move = ferry_position_move(w->position, random_below(&seed, count))->move;
            assert_int_equal(ferry_position_play(w->position, move, NULL), FERRY_OK);
        }
    }
}

static uint64_t mix(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
    return hash ^ hash >> 29;
}

/* A hash of all that the rules say about one state. It asserts nothing, so any thread may run it.
 */
static uint64_t digest(const walk *w, ferry_position *position, size_t index)
{
    if (ferry_position_set(position, state_at(w, index), NULL)) return 0;
    const char *text = ferry_position_text(position, NULL);
    uint64_t hash = mix((uint64_t)ferry_position_turn(position) + 1, text, strlen(text));
    for (uint32_t i = 0; i < ferry_position_move_count(position); i++) {
        const ferry_successor *move = ferry_position_move(position, i);
        const void *next = ferry_position_next(position, i);
        hash = mix(hash, &move->move, sizeof move->move);
        hash = mix(hash, &move->weight, sizeof move->weight);
        hash = mix(hash, next, length_of(w, next));
    }
    return hash;
}

/* ---- Checks of one state, with `position` on it ---- */

static void assert_reads_as(walk *w, const char *text, const void *state)
{
    ferry_error error;
    if (ferry_position_parse(w->other, text, &error)) fail_msg("%s", error.message);
    assert_true(same_state(w, ferry_position_state(w->other), state));
}

/* The text with its letters' case changed by `convert`, its spaces doubled, and more around it. */
static const char *retype(const char *text, int (*convert)(int), char *out)
{
    assert_true(2 * strlen(text) + sizeof "  \r\n" <= TEXT_SIZE);
    char *end = out;
    bool is_picture = strchr(text, '|') != NULL; /* rows of cells, where a space is one too */
    if (!is_picture) *end++ = ' ';
    for (; *text; text++) {
        *end++ = (char)convert((unsigned char)*text);
        if (*text == ' ' && !is_picture) *end++ = ' ';
    }
    memcpy(end, " \r\n", sizeof " \r\n");
    return out;
}

static void reads_its_own_states(walk *w, size_t index)
{
    const char *text = ferry_position_text(w->position, NULL);
    char retyped[TEXT_SIZE];
    assert_reads_as(w, retype(text, tolower, retyped), state_at(w, index));
    assert_reads_as(w, retype(text, toupper, retyped), state_at(w, index));
}

/* Damaged text is refused with a cause, or else is some state that reads back the same. */
static void survives_typing_errors(walk *w, size_t index)
{
    static const char typos[] = "0129 ,/+-.ABDOPXZ\n\xC3";
    uint64_t seed = index;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s", ferry_position_text(w->position, NULL));
    text[random_below(&seed, (uint32_t)strlen(text))] = typos[random_below(&seed, sizeof typos)];
    ferry_error error;
    if (ferry_position_parse(w->position, text, &error)) {
        assert_int_equal(error.code, FERRY_BAD_INPUT);
        return;
    }
    assert_non_null(ferry_position_board(w->position, NULL));
    assert_reads_as(w, ferry_position_text(w->position, NULL), ferry_position_state(w->position));
}

static void names_each_move_apart(walk *w, size_t index)
{
    for (uint32_t i = 0; i < ferry_position_move_count(w->position); i++) {
        ferry_move move = ferry_position_move(w->position, i)->move;
        assert_false(same_state(w, ferry_position_next(w->position, i), state_at(w, index)));

        char name[TEXT_SIZE];
        ferry_move found = 0;
        retype(ferry_position_move_name(w->position, move, NULL), tolower, name);
        assert_null(strchr(name, ',')); /* commas separate the moves of a list */
        assert_int_equal(ferry_position_find_move(w->position, name, &found, NULL), FERRY_OK);
        assert_int_equal(found, move);
    }
}

static void draws_a_board_that_reads_without_colour(walk *w, size_t index)
{
    (void)index;
    const ferry_board *board = ferry_position_board(w->position, NULL);
    assert_non_null(board);
    assert_in_range(board->columns, 1, FERRY_MAX_BOARD_SIDE);
    assert_in_range(board->rows, 1, FERRY_MAX_BOARD_SIDE);
    for (uint32_t i = 0; i < board->piece_count; i++)
        assert_in_range(strlen(board->pieces[i].text), 1, sizeof board->pieces[i].text - 1);
}

/* ---- Checks of the whole model, made at the first state ---- */

typedef struct reader {
    const walk *w;
    ferry_position *position;
    uint64_t sum;
} reader;

static void *read_all(void *argument)
{
    reader *r = argument;
    for (size_t i = 0; i < WALK_STATES; i++) r->sum += digest(r->w, r->position, i);
    return NULL;
}

static void can_be_shared_by_threads(walk *w, size_t index)
{
    if (index > 0) return;
    assert_true(w->model->flags & FERRY_MODEL_THREAD_SAFE);
    reader here = {w, w->position, 0};
    reader there = {w, w->other, 0};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, read_all, &there), 0);
    read_all(&here);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_int_equal(here.sum, there.sum);
}

static void passes_the_check(walk *w, size_t index)
{
    if (index > 0) return;
    const ferry_check_options options = {.size = sizeof options,
                                         .states = 10 * (uint64_t)WALK_STATES};
    ferry_check *check = ferry_check_create(w->model, &options, NULL);
    assert_non_null(check);
    assert_int_equal(ferry_check_step(check, NULL, NULL), FERRY_OK);
    assert_int_equal(ferry_check_status(check)->stop, FERRY_STOP_DONE);
    ferry_problem problem = {.size = sizeof problem};
    if (!ferry_check_problem(check, 0, &problem, NULL))
        fail_msg("%s: %s", problem.text, problem.message);
    ferry_check_destroy(check);
}

static void describes_itself(walk *w, size_t index)
{
    if (index > 0) return;
    const char *const words[] = {w->model->title, w->model->legend, w->model->identity};
    for (size_t i = 0; i < COUNT_OF(words); i++) assert_true(words[i] && *words[i]);
    if (w->model->flags & FERRY_MODEL_GAME)
        assert_string_not_equal(w->model->player_names[0], w->model->player_names[1]);

    /* Opening it for one of its own states gives the same model. */
    fixture again = fixture_open(w->spec, ferry_position_text(w->position, NULL));
    assert_string_equal(again.model->identity, w->model->identity);
    fixture_close(again);
}

/* ---- Every check, for every model ---- */

typedef struct trial {
    const char *spec;
    void (*check)(walk *w, size_t index);
    char name[200];
} trial;

static void run_trial(void **test_state)
{
    const trial *t = *test_state;
    fixture subject = fixture_open(t->spec, NULL);
    const ferry_model *model = subject.model;
    walk w = {.spec = t->spec,
              .model = model,
              .position = subject.position,
              .other = ferry_position_create(model, NULL, NULL),
              .states = test_calloc(WALK_STATES, model->state_size)};
    take_walks(&w);
    for (size_t i = 0; i < WALK_STATES; i++) {
        put(w.position, state_at(&w, i));
        t->check(&w, i);
    }
    test_free(w.states);
    ferry_position_destroy(w.other);
    fixture_close(subject);
}

/* clang-format off */
#define CHECK(function) {.check = (function), .name = #function}
/* clang-format on */

int main(void)
{
    static const trial checks[] = {
        CHECK(reads_its_own_states),     CHECK(survives_typing_errors),
        CHECK(names_each_move_apart),    CHECK(draws_a_board_that_reads_without_colour),
        CHECK(can_be_shared_by_threads), CHECK(passes_the_check),
        CHECK(describes_itself),
    };
    int failures = 0;
    for (uint32_t index = 0; fixture_spec(index); index++) {
        trial trials[COUNT_OF(checks)];
        struct CMUnitTest tests[COUNT_OF(checks)];
        for (size_t i = 0; i < COUNT_OF(checks); i++) {
            trial *t = &trials[i];
            *t = (trial){.spec = fixture_spec(index), .check = checks[i].check};
            snprintf(t->name, sizeof t->name, "%s %.80s", t->spec, checks[i].name);
            tests[i] =
                (struct CMUnitTest){.name = t->name, .test_func = run_trial, .initial_state = t};
        }
        failures += cmocka_run_group_tests_name(fixture_spec(index), tests, NULL, NULL);
    }
    return failures != 0;
}
