/* The shared helpers of the models' tests, over the public API. */
#include "fixture.h"

/* Parameters that take a model down another path. A new type is tested without being here. */
static const char *const variants[] = {
    "river:clicks=true",
    "river:priests=9,devils=7,boat=4",
    "river:priests=7,devils=5,boat=6,clicks=true",
    "river:priests=1,devils=0,boat=1",
    "jugs:sizes=4/6,target=3",
    "jugs:sizes=7/11/13/2,target=12",
    "jugs:sizes=1000000/999999/999998/999997,target=500000",
    "hanoi:discs=16",
    "hanoi:discs=32",
    "hanoi:discs=5,pegs=4",
    "hanoi:discs=17,pegs=4",
    "hanoi:discs=32,pegs=4",
    "hanoi:discs=4,pegs=5",
    "hanoi:discs=11,pegs=7",
    "hanoi:discs=21,pegs=8",
    "skirmish:grid=hex,size=5x7,units=3",
    "soccer:ticks=100,human=both",
    "sokoban:metric=moves",
    "tiles:size=2x2",
    "tiles:size=2x4,blank=first",
    "tiles:size=4x3",
    "tiles:size=4x4",
    "tiles:size=3x6",
    "tiles:size=6x6,blank=first",
    "klotski:metric=pieces,goal=a4",
};

const char *fixture_spec(uint32_t index)
{
    uint32_t types = 0;
    while (ferry_bundled_type(types)) types++;
    if (index < types) return ferry_bundled_type(index)->name;
    return index - types < COUNT_OF(variants) ? variants[index - types] : NULL;
}

fixture fixture_open(const char *spec, const char *text)
{
    ferry_error error;
    ferry_model_options options = {.size = sizeof options, .state = text};
    fixture subject = {ferry_bundled_open(spec, &options, &error), NULL};
    if (subject.model) subject.position = ferry_position_create(subject.model, NULL, &error);
    if (!subject.position || (text && ferry_position_parse(subject.position, text, &error)))
        fail_msg("%s: %s", spec, error.message);
    return subject;
}

void fixture_close(fixture subject)
{
    ferry_position_destroy(subject.position);
    ferry_model_close(subject.model);
}

void fixture_play(fixture subject, const char *move_name)
{
    ferry_error error;
    ferry_move move = 0;
    if (ferry_position_find_move(subject.position, move_name, &move, &error) ||
        ferry_position_play(subject.position, move, &error))
        fail_msg("%s", error.message);
}

void fixture_assert_text(fixture subject, const char *expected)
{
    assert_string_equal(ferry_position_text(subject.position, NULL), expected);
}

void fixture_assert_moves(fixture subject, const char *expected)
{
    char names[256] = "";
    for (uint32_t i = 0; i < ferry_position_move_count(subject.position); i++) {
        ferry_move move = ferry_position_move(subject.position, i)->move;
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", i ? " " : "",
                 ferry_position_move_name(subject.position, move, NULL));
    }
    assert_string_equal(names, expected);
}

void fixture_assert_picture(fixture subject, const char *expected)
{
    const ferry_board *board = ferry_position_board(subject.position, NULL);
    char picture[512] = "";
    size_t pitch = board->columns + 1;
    assert_true(pitch * board->rows < sizeof picture);
    for (size_t i = 0; i < pitch * board->rows; i++) picture[i] = (i + 1) % pitch ? ' ' : '\n';
    for (uint32_t i = 0; i < board->piece_count; i++) {
        const ferry_piece *piece = &board->pieces[i];
        for (uint32_t row = 0; row == 0 || row < piece->height; row++)
            memset(&picture[(piece->row + row) * pitch + piece->column], piece->text[0],
                   piece->width ? piece->width : 1);
    }
    assert_string_equal(picture, expected);
}

ferry_space *fixture_space(fixture subject, uint32_t flags, ferry_store store, uint64_t nodes)
{
    ferry_error error;
    ferry_space_options options = {.size = sizeof options,
                                   .flags = flags,
                                   .start = ferry_position_state(subject.position),
                                   .store = store};
    ferry_space *space = ferry_space_create(subject.model, &options, &error);
    if (!space) fail_msg("%s", error.message);
    step_space(space, nodes);
    return space;
}

ferry_node fixture_node(const ferry_space *space, uint32_t id)
{
    ferry_node node = {.size = sizeof node};
    assert_int_equal(ferry_space_node(space, id, &node, NULL), FERRY_OK);
    return node;
}

uint32_t fixture_find(ferry_space *space, const void *state)
{
    uint32_t id = FERRY_NO_NODE;
    assert_int_equal(ferry_space_find(space, state, &id, NULL), FERRY_OK);
    assert_int_not_equal(id, FERRY_NO_NODE);
    return id;
}

static ferry_census count_in(fixture subject, uint32_t flags, ferry_store store)
{
    ferry_space *space = fixture_space(subject, flags, store, 0);
    ferry_census census = *ferry_space_census(space);
    ferry_space_destroy(space);
    assert_true(census.complete);
    census.depths = NULL;
    return census;
}

ferry_census fixture_count(const char *spec, uint32_t flags)
{
    fixture subject = fixture_open(spec, NULL);
    ferry_census hashed = count_in(subject, flags, FERRY_STORE_HASHED);
    ferry_census ranked = count_in(subject, flags, FERRY_STORE_RANKED);
    assert_int_equal(ranked.states, hashed.states);
    assert_int_equal(ranked.moves, hashed.moves);
    fixture_close(subject);
    return hashed;
}

ferry_session *fixture_session(fixture subject, uint32_t ask)
{
    ferry_error error;
    ferry_session *session = ferry_session_create(subject.model, NULL, &error);
    if (!session || ferry_session_reset(session, ferry_position_state(subject.position), &error))
        fail_msg("%s", error.message);
    ferry_session_ask(session, ask);
    return session;
}

void fixture_assert_distance(const char *spec, const char *text, int64_t moves)
{
    fixture subject = fixture_open(spec, text);
    ferry_session *session = fixture_session(subject, FERRY_ASK_PLAN);
    const ferry_answer *answer = step_session(session, 0);
    assert_int_equal(answer->verdict, moves < 0 ? FERRY_DEAD : FERRY_SOLVABLE);
    assert_int_equal(answer->moves_left, moves);
    if (moves >= 0) {
        assert_true(answer->optimal);
        assert_int_equal(answer->plan_length, moves);
        for (uint32_t i = 0; i < answer->plan_length; i++)
            assert_int_equal(ferry_position_play(subject.position, answer->plan[i], NULL),
                             FERRY_OK);
        assert_int_equal(ferry_position_turn(subject.position), FERRY_END_SOLVED);
    }
    ferry_session_destroy(session);
    fixture_close(subject);
}
