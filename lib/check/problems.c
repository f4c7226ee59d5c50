#include "check/problems.h"

#include "base/sized.h"

#include <stdarg.h>
#include <stdio.h>

const char *ferry_problem_name(ferry_problem_kind kind)
{
    static const char *const names[] = {
        "failure",    "unstable",     "uninitialised", "move_code", "move_name",    "same_text",
        "round_trip", "rank",         "symmetry",      "estimate",  "dead",         "unit_cost",
        "acyclic",    "bounds",       "candidates",    "script",    "hint_missing", "hint_illegal",
        "hint_loses", "hint_circles", "hint_longer"};
    return (uint32_t)kind < COUNT_OF(names) ? names[kind] : NULL;
}

bool check_report(ferry_check *check, ferry_problem_kind kind, uint32_t id, const char *format, ...)
{
    uint32_t number = kind < FERRY_PROBLEM_HINT_MISSING ? check->problem_of_kind[kind] : 0;
    check_problem *earlier = number ? &check->problems.items[number - 1] : NULL;
    check_problem problem = {kind, id, earlier ? ++earlier->count : 1,
                             check->messages.characters.count};
    if (earlier &&
        graph_at(&check->graph, earlier->id)->depth <= graph_at(&check->graph, id)->depth)
        return true;

    char whole[2 * FERRY_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    ferry_error clipped; /* at a character's end */
    error_set(&clipped, FERRY_BAD_MODEL, "%s", whole);
    text_add_bytes(&check->messages, clipped.message, strlen(clipped.message) + 1);
    if (check->messages.failed) return false;
    if (earlier) {
        *earlier = problem;
        return true;
    }
    check->problem_of_kind[kind] = (uint32_t)check->problems.count + 1;
    return LIST_PUSH(&check->memory, &check->problems, problem);
}

bool check_try(ferry_check *check, uint32_t id, check_test *test)
{
    if (check->halted) return true;
    bool passed = test(check, id);
    if (model_ok(&check->ctx)) return passed;
    if (model_lacks_memory(&check->ctx)) return false;
    ferry_error failure;
    check->halted = model_report(&check->ctx, &failure) == FERRY_PAST_LIMIT;
    return check_report(check, FERRY_PROBLEM_FAILURE, id, "%s", failure.message);
}

static const char *words_of(ferry_check *check, const ferry_text *text, bool written)
{
    check->ctx.context.error.code = FERRY_OK;
    return written ? text_string(text) : "?";
}

const char *check_state_words(ferry_check *check, const void *state)
{
    ferry_text *text = &check->words[0];
    text_begin(text, &check->memory);
    return words_of(check, text, model_format_state(&check->ctx, state, text));
}

const char *check_move_words(ferry_check *check, uint32_t id, ferry_move move)
{
    ferry_text *text = &check->words[1];
    text_begin(text, &check->memory);
    return words_of(check, text,
                    model_format_move(&check->ctx, check_state(check, id), move, text));
}

static const check_problem *find_problem(const ferry_check *check, uint32_t index,
                                         ferry_error *error)
{
    if (index < check->problems.count) return &check->problems.items[index];
    error_set(error, FERRY_BAD_INPUT, "the check has no problem %u", (unsigned)index);
    return NULL;
}

ferry_code ferry_check_problem(ferry_check *check, uint32_t index, ferry_problem *problem,
                               ferry_error *error)
{
    const check_problem *kept = find_problem(check, index, error);
    if (!kept) return FERRY_BAD_INPUT;
    const void *state = check_state(check, kept->id);
    ferry_problem own = {.kind = kept->kind,
                         .state = state,
                         .text = check_state_words(check, state),
                         .message = check->messages.characters.items + kept->message,
                         .depth = graph_at(&check->graph, kept->id)->depth,
                         .count = kept->count};
    return sized_write(problem, &own, sizeof own, "ferry_problem", error);
}

const char *const *ferry_check_path(ferry_check *check, uint32_t index, ferry_error *error)
{
    const check_problem *problem = find_problem(check, index, error);
    if (!problem) return NULL;
    ferry_text *names = &check->path_text;
    text_begin(names, &check->memory);
    for (uint32_t id = problem->id; id != 0; id = check_at(check, id)->parent) {
        const check_record *record = check_at(check, id);
        const char *name = check_move_words(check, record->parent, record->move);
        text_add_bytes(names, name, strlen(name) + 1);
    }
    size_t length = graph_at(&check->graph, problem->id)->depth;
    if (names->failed || !LIST_RESERVE(&check->memory, &check->path, length + 1)) {
        error_no_memory(error);
        return NULL;
    }
    check->path.items[length] = NULL;
    for (const char *name = text_string(names); length > 0; name += strlen(name) + 1)
        check->path.items[--length] = name;
    return check->path.items;
}
