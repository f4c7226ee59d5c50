/* A hint from a saved table, against the least that finding one from a solved space takes: one
 * `expand`, and a lookup for each successor. Both answer for the same random states. */
#include "bench.h"

#include <ferry/ferry.h>
#include <ferry/models.h>

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_MOVES = 64, MOST_STATE_SIZE = 16, HINTS = 500000 };

typedef struct question {
    _Alignas(8) unsigned char state[MOST_STATE_SIZE];
    int64_t moves_left; /* by the space */
} question;

typedef struct trial {
    ferry_model *model;
    ferry_space *space;
    ferry_table *table;
    void *file;
    size_t file_size;
    question *questions;
    size_t count;
    ferry_error error;
} trial;

static int32_t keep_file(void *user, const void *bytes, size_t size)
{
    trial *self = user;
    self->file = malloc(size);
    self->file_size = size;
    if (self->file) memcpy(self->file, bytes, size);
    return !self->file;
}

static bool prepare_table(trial *self, const char *spec)
{
    const ferry_space_options options = {.size = sizeof options,
                                         .flags = FERRY_SPACE_SOLVE | FERRY_SPACE_SYMMETRY};
    ferry_error *error = &self->error;
    self->model = ferry_bundled_open(spec, NULL, error);
    self->space = self->model ? ferry_space_create(self->model, &options, error) : NULL;
    if (!self->space || ferry_space_step(self->space, NULL, error) ||
        ferry_table_write(self->space, NULL, keep_file, self, error))
        return false;
    self->table = ferry_table_open(self->model, self->file, self->file_size, NULL, error);
    return self->table != NULL;
}

/* The model's own callbacks, with nothing of the library around them. */
static size_t expand(const trial *self, const void *state, unsigned char *successors)
{
    ferry_successor items[MOST_MOVES];
    ferry_moves out = {items, NULL, 0, MOST_MOVES, self->model->state_size};
    static ferry_context context;
    context.data = self->model->data;
    out.states = successors;
    if (self->model->status(&context, state) < FERRY_END_SOLVED)
        self->model->expand(&context, state, &out);
    return out.count;
}

/* Each question is a state that a move leads to, in the orientation that the move leaves it in. */
static bool prepare_questions(trial *self)
{
    const size_t size = self->model->state_size;
    const uint32_t states = (uint32_t)ferry_table_count(self->table);
    self->questions = size <= MOST_STATE_SIZE ? calloc(self->count, sizeof(question)) : NULL;
    uint64_t seed = 1;
    for (size_t i = 0; self->questions && i < self->count;) {
        _Alignas(8) unsigned char successors[MOST_MOVES * MOST_STATE_SIZE];
        ferry_node node = {.size = sizeof node};
        seed = seed * UINT64_C(6364136223846793005) + 1;
        uint32_t id = (uint32_t)(seed >> 32) % states;
        if (ferry_space_node(self->space, id, &node, &self->error)) return false;
        const size_t count = expand(self, node.state, successors);
        if (count == 0) continue;
        memcpy(self->questions[i].state, successors + (seed >> 20) % count * size, size);
        if (ferry_space_find(self->space, self->questions[i].state, &id, &self->error) ||
            ferry_space_node(self->space, id, &node, &self->error))
            return false;
        self->questions[i++].moves_left = node.moves_left;
    }
    return self->questions != NULL;
}

static bool by_table(trial *self, const question *asked)
{
    ferry_table_hint hint = {.size = sizeof hint};
    return !ferry_table_lookup(self->table, asked->state, &hint, &self->error) &&
           hint.moves_left == asked->moves_left;
}

static bool by_yardstick(trial *self, const question *asked)
{
    _Alignas(8) unsigned char successors[MOST_MOVES * MOST_STATE_SIZE];
    const size_t count = expand(self, asked->state, successors);
    uint32_t id = 0;
    for (size_t i = 0; i < count && id != FERRY_NO_NODE; i++)
        if (ferry_space_find(self->space, successors + i * self->model->state_size, &id, NULL))
            return false;
    return id != FERRY_NO_NODE;
}

static bool time_side(trial *self, bool (*answer)(trial *, const question *), double *nanoseconds)
{
    const clock_t start = clock();
    for (size_t i = 0; i < self->count; i++)
        if (!answer(self, &self->questions[i])) return false;
    *nanoseconds = (double)(clock() - start) / CLOCKS_PER_SEC * 1e9 / (double)self->count;
    return true;
}

static bool compare(trial *self, const bench_settings *settings, const char *spec)
{
    const size_t runs = (size_t)settings->runs;
    double *times = calloc(2 * runs, sizeof *times);
    bool ok = times != NULL;
    for (size_t i = 0; ok && i < runs; i++)
        ok =
            time_side(self, by_table, &times[i]) && time_side(self, by_yardstick, &times[runs + i]);
    if (ok) {
        const double hint = quantile(times, runs, 0.5);
        const double yardstick = quantile(times + runs, runs, 0.5);
        printf("  %-40s %8.0f ns a hint, %.0f ns the yardstick, %zu bytes\n", spec, hint, yardstick,
               self->file_size);
        report_figure(settings, "a hint, against the yardstick", hint / yardstick, AT_MOST, 2, "x");
    }
    free(times);
    return ok;
}

static bool run_trial(const bench_settings *settings, const char *spec)
{
    trial self = {.count = settings->quick ? HINTS / 100 : HINTS,
                  .error.message = "a wrong answer, or no memory"};
    const bool ok =
        prepare_table(&self, spec) && prepare_questions(&self) && compare(&self, settings, spec);
    if (!ok) warnx("%s: %s", spec, self.error.message);
    free(self.questions);
    ferry_table_close(self.table);
    free(self.file);
    ferry_space_destroy(self.space);
    ferry_model_close(self.model);
    return ok;
}

bool bench_table(const bench_settings *settings)
{
    return run_trial(settings, "river") && run_trial(settings, "tictactoe") &&
           run_trial(settings, settings->quick ? "tiles:size=3x2" : "tiles") &&
           run_trial(settings, settings->quick ? "hanoi:discs=6,pegs=4" : "hanoi:discs=10,pegs=4");
}
