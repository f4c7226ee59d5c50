/* Short ways to put questions to a bundled model. Each fails the running test on any error. */
#ifndef TESTS_MODELS_FIXTURE_H
#define TESTS_MODELS_FIXTURE_H

#include "support/testing.h"

#include <ferry/models.h>

/* A model and a position in it. */
typedef struct fixture {
    ferry_model *model;
    ferry_position *position;
} fixture;

/* At the state that `text` spells, or at the start if that is NULL. */
fixture fixture_open(const char *spec, const char *text);
void fixture_close(fixture subject);
void fixture_play(fixture subject, const char *move_name);
void fixture_assert_text(fixture subject, const char *expected);
/* `expected` is the legal moves' names in order, with a space between. */
void fixture_assert_moves(fixture subject, const char *expected);
/* `expected` is the board at a character a cell, with each row ending in a line break. */
void fixture_assert_picture(fixture subject, const char *expected);

/* The space from the position, worked on for at most `nodes`; 0 means to the end. */
ferry_space *fixture_space(fixture subject, uint32_t flags, ferry_store store, uint64_t nodes);
ferry_node fixture_node(const ferry_space *space, uint32_t id);
uint32_t fixture_find(ferry_space *space, const void *state);
/* The totals, which both stores must agree on. `depths` is not kept. */
ferry_census fixture_count(const char *spec, uint32_t flags);

/* A session at the position. */
ferry_session *fixture_session(fixture subject, uint32_t ask);
/* A hint proves that the goal is so many moves away, and its plan gets there; -1 means dead. */
void fixture_assert_distance(const char *spec, const char *text, int64_t moves);

/* Every bundled type with its defaults, then other parameters; NULL past the last. */
const char *fixture_spec(uint32_t index);

#endif
