/* What a fuzz target defines, and what the targets share. Each is linked with replay.c for the
 * plain tests, and with libfuzzer.c for the fuzzer. A broken promise aborts. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <ferry/ferry.h>
#include <ferry/models.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* An input's first line says what the rest is for. */
typedef struct fuzz_input {
    const char *head;
    const char *body; /* a zero follows its `size` bytes */
    size_t size;
} fuzz_input;

/* ---- A target's own ---- */

/* Whether the input was accepted. */
bool target_read(const fuzz_input *input);
/* Writes an input that must be accepted. The models come from the table of bundled ones, so a new
 * model is fuzzed without a seed file. */
void target_example(uint64_t seed, FILE *out);

/* ---- For the two drivers ---- */

bool fuzz_run(const void *bytes, size_t size);
/* To be freed. */
char *fuzz_example(uint64_t seed, size_t *size);

/* ---- Promises ---- */

_Noreturn void fuzz_fail(const char *promise, const char *detail);
#define REQUIRE(promise, detail) ((promise) ? (void)0 : fuzz_fail(#promise, detail))

/* Requires that a failure blames the input and names a cause. Returns false. */
bool fuzz_refused(const ferry_error *error);
/* The same for the library's own messages, which are also UTF-8 if the input is. */
bool fuzz_refused_by_library(const ferry_error *error);
/* Requires that the state and its moves read back from their text, and that it can be drawn,
 * expanded, and searched a little. */
void fuzz_check_position(const ferry_model *model, const ferry_position *position);
/* The same for a model's start. */
void fuzz_check_model(const ferry_model *model);
/* For rules that are the input's own, and so may fail at any state, with a message. */
void fuzz_check_fallible_model(const ferry_model *model);

/* ---- Materials ---- */

/* The next of a seeded series of numbers below `bound`. */
uint32_t fuzz_below(uint64_t *seed, uint32_t bound);
const ferry_model_type *fuzz_any_type(uint64_t *seed);
/* These two must succeed. */
ferry_model *fuzz_model(const char *spec);
ferry_position *fuzz_position(const ferry_model *model);
/* Plays some random moves, and writes their names to `names` unless that is NULL. */
void fuzz_walk(ferry_position *position, uint64_t *seed, FILE *names);
/* The path of a temporary file that holds the body, until the next call. */
const char *fuzz_body_as_file(const fuzz_input *input);

#endif
