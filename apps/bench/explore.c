#include "explore.h"

#include <ferry/models.h>
#include <ferry/space.h>

#include <err.h>
#include <inttypes.h>
#include <stdio.h>

static bool explore_on(uint32_t threads, ferry_model *model, ferry_store store, ferry_error *error)
{
    const ferry_space_options options = {
        .size = sizeof options, .flags = FERRY_SPACE_PAST_GOAL, .store = store, .threads = threads};
    ferry_space *space = model ? ferry_space_create(model, &options, error) : NULL;
    const bool ok = space && ferry_space_step(space, NULL, error) == FERRY_OK;
    if (ok)
        printf("%" PRIu64 "\n", ferry_space_census(space)->states);
    else
        warnx("%s", error->message);
    ferry_space_destroy(space);
    ferry_model_close(model);
    return ok;
}

bool explore_model(ferry_model *model, ferry_store store, ferry_error *error)
{
    return explore_on(1, model, store, error);
}

static bool count_states(const void *argument)
{
    const exploration *task = argument;
    char spec[48];
    snprintf(spec, sizeof spec, "hanoi:pegs=4,discs=%d", task->discs);
    ferry_error error = {0};
    return explore_on(task->threads, ferry_bundled_open(spec, NULL, &error), task->store, &error);
}

side explore_side(exploration *task)
{
    snprintf(task->name, sizeof task->name, "Ferry, %s, %d discs%s",
             task->store == FERRY_STORE_RANKED ? "ranked" : "hashed", task->discs,
             task->threads > 1 ? ", threads" : "");
    snprintf(task->answer, sizeof task->answer, "%.0f\n", explore_states(task->discs));
    return (side){.name = task->name, .work = count_states, .task = task, .answer = task->answer};
}
