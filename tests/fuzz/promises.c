/* What must hold of any state that a parser lets in. */
#include "fuzz.h"

enum { MOVES_TRIED = 4, SEARCH_NODES = 6, SEARCH_MEMORY = 16 << 20 };

static size_t length_of(const ferry_model *model, const void *state)
{
    uint32_t length = model->state_size;
    if (model->flags & FERRY_MODEL_VARIABLE_SIZE) memcpy(&length, state, sizeof length);
    return length;
}

static void check_text(const ferry_model *model, const ferry_position *position,
                       ferry_position *reader)
{
    ferry_error error;
    const char *text = ferry_position_text(position, &error);
    REQUIRE(text, error.message);
    REQUIRE(!ferry_position_parse(reader, text, &error), error.message);
    const void *state = ferry_position_state(position);
    REQUIRE(memcmp(state, ferry_position_state(reader), length_of(model, state)) == 0, text);
}

static void check_picture(const ferry_position *position)
{
    ferry_error error;
    double x = 0;
    double y = 0;
    REQUIRE(ferry_position_label(position, &error), error.message);
    REQUIRE(ferry_position_board(position, &error), error.message);
    REQUIRE(ferry_position_facts(position, &error), error.message);
    REQUIRE(!ferry_position_locate(position, &x, &y, &error), error.message);
}

static void check_move(const ferry_position *position, ferry_move move)
{
    ferry_error error;
    ferry_move found = 0;
    REQUIRE(ferry_position_move_fields(position, move, &error), error.message);
    const char *name = ferry_position_move_name(position, move, &error);
    REQUIRE(name, error.message);
    REQUIRE(!ferry_position_find_move(position, name, &found, &error), error.message);
    REQUIRE(found == move, name);
}

/* This reaches the callbacks that only solvers and scripts call. */
static void check_search(const ferry_model *model, const void *state, const char *script)
{
    const ferry_session_options options = {.size = sizeof options,
                                           .memory = SEARCH_MEMORY,
                                           .solver = script ? "greedy" : NULL,
                                           .script = script};
    const ferry_budget budget = {.size = sizeof budget, .nodes = SEARCH_NODES};
    ferry_error error;
    ferry_session *session = ferry_session_create(model, &options, &error);
    REQUIRE(session, error.message);
    REQUIRE(!ferry_session_reset(session, state, &error), error.message);
    /* A DOT graph with no goal can be counted and drawn, but not solved. */
    REQUIRE(!ferry_session_step(session, &budget, &error) || strstr(error.message, "is no goal"),
            error.message);
    const ferry_answer *answer = ferry_session_answer(session);
    if (answer->has_move)
        REQUIRE(!ferry_session_play(session, answer->move, &error), error.message);
    ferry_session_destroy(session);
}

void fuzz_check_position(const ferry_model *model, const ferry_position *position)
{
    ferry_error error;
    ferry_position *next = fuzz_position(model);
    ferry_position *reader = fuzz_position(model);
    check_text(model, position, reader);
    check_picture(position);
    const uint32_t count = ferry_position_move_count(position);
    for (uint32_t i = 0; i < count; i += count / MOVES_TRIED + 1) {
        check_move(position, ferry_position_move(position, i)->move);
        REQUIRE(!ferry_position_set(next, ferry_position_next(position, i), &error), error.message);
        check_text(model, next, reader);
    }
    ferry_position_destroy(reader);
    ferry_position_destroy(next);

    const void *state = ferry_position_state(position);
    for (const ferry_script *script = model->scripts; script && script->name; script++)
        check_search(model, state, script->name);
    check_search(model, state, NULL);
}

void fuzz_check_model(const ferry_model *model)
{
    ferry_position *position = fuzz_position(model);
    fuzz_check_position(model, position);
    ferry_position_destroy(position);
}

void fuzz_check_fallible_model(const ferry_model *model)
{
    ferry_error error = {0};
    ferry_position *position = ferry_position_create(model, NULL, &error);
    for (uint32_t i = 0; position && i < SEARCH_NODES && !error.code; i++) {
        ferry_position *reader = fuzz_position(model);
        check_text(model, position, reader);
        ferry_position_destroy(reader);
        check_picture(position);
        const uint32_t count = ferry_position_move_count(position);
        if (count)
            ferry_position_play(position, ferry_position_move(position, i % count)->move, &error);
    }
    ferry_position_destroy(position);
    REQUIRE(!error.code || error.message[0], "a failure has no message");
}
