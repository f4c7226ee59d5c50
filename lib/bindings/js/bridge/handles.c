/* Opens and drives the handles, on an allocator that keeps accounts. */
#include "bridge.h"

#include <ferry/models.h>

#include <stdlib.h>

IMPORT(host, clock) double host_clock(void *user);
IMPORT(host, write) int32_t host_write(void *user, const void *bytes, size_t size);

ferry_error bridge_error;
static size_t bytes_held;

EXPORT(reallocate) void *bridge_reallocate(void *user, void *block, size_t old_size, size_t size)
{
    (void)user;
    void *moved = NULL;
    if (size == 0)
        free(block);
    else if (!(moved = realloc(block, size)))
        return NULL;
    bytes_held += size - old_size;
    return moved;
}

static const ferry_host host = {sizeof host, .reallocate = bridge_reallocate, .clock = host_clock};

EXPORT(bytesHeld) size_t bridge_bytes_held(void)
{
    return bytes_held;
}

EXPORT(error) ferry_error *bridge_error_address(void)
{
    return &bridge_error;
}

EXPORT(errorMessage) const char *bridge_error_message(void)
{
    return bridge_error.message;
}

EXPORT(takeErrorCode) ferry_code bridge_take_error_code(void)
{
    ferry_code code = bridge_error.code;
    bridge_error.code = FERRY_OK;
    return code;
}

EXPORT(bundledName) const char *bridge_bundled_name(uint32_t index)
{
    const ferry_model_type *type = ferry_bundled_type(index);
    return type ? type->name : NULL;
}

EXPORT(openModel)
ferry_model *bridge_open_model(const char *spec, const char *state, const char *source)
{
    ferry_model_options options = {sizeof options, .state = state, .source = source,
                                   .source_size = source ? strlen(source) : 0, .host = &host};
    return ferry_bundled_open(spec, &options, &bridge_error);
}

/* At the state that `text` spells, or at the start if that is NULL. */
EXPORT(openPosition)
ferry_position *bridge_open_position(const ferry_model *model, const char *text)
{
    ferry_position_options options = {sizeof options, .host = &host};
    ferry_position *position = ferry_position_create(model, &options, &bridge_error);
    if (!position || !text || !ferry_position_parse(position, text, &bridge_error)) return position;
    ferry_position_destroy(position);
    return NULL;
}

EXPORT(openTable)
ferry_table *bridge_open_table(const ferry_model *model, const void *bytes, size_t size)
{
    ferry_table_options options = {sizeof options, .host = &host};
    return ferry_table_open(model, bytes, size, &options, &bridge_error);
}

EXPORT(openPatterns) ferry_patterns *bridge_open_patterns(const ferry_model *model, double memory)
{
    ferry_patterns_options options = {sizeof options, .memory = (uint64_t)memory, .host = &host};
    return ferry_patterns_create(model, &options, &bridge_error);
}

static ferry_budget budget_of(double nodes, double milliseconds)
{
    return (ferry_budget){sizeof(ferry_budget), .nodes = (uint64_t)nodes,
                          .seconds = milliseconds / 1000};
}

EXPORT(stepPatterns)
void bridge_step_patterns(ferry_patterns *patterns, double nodes, double milliseconds)
{
    const ferry_budget budget = budget_of(nodes, milliseconds);
    ferry_patterns_step(patterns, &budget, &bridge_error);
}

EXPORT(patternsStop) const char *bridge_patterns_stop(const ferry_patterns *patterns)
{
    return ferry_stop_name(ferry_patterns_status(patterns)->stop);
}

EXPORT(savePatterns) void bridge_save_patterns(const ferry_patterns *patterns)
{
    ferry_patterns_write(patterns, host_write, NULL, &bridge_error);
}

EXPORT(openSession)
ferry_session *bridge_open_session(const ferry_model *model, const char *solver, double memory,
                                   const ferry_table *table, double seed, ferry_skill skill)
{
    ferry_session_options options = {sizeof options, .solver = solver, .memory = (uint64_t)memory,
                                     .host = &host,  .table = table,   .seed = (uint64_t)seed,
                                     .skill = skill};
    return ferry_session_create(model, &options, &bridge_error);
}

EXPORT(ask) void bridge_ask(ferry_session *session, bool verdict_only, bool plan, bool grades)
{
    ferry_session_ask(session, (verdict_only ? FERRY_ASK_VERDICT_ONLY : 0U) |
                                   (plan ? FERRY_ASK_PLAN : 0U) | (grades ? FERRY_ASK_GRADES : 0U));
}

EXPORT(step) void bridge_step(ferry_session *session, double nodes, double milliseconds)
{
    const ferry_budget budget = budget_of(nodes, milliseconds);
    ferry_session_step(session, &budget, &bridge_error);
}

EXPORT(play) void bridge_play(ferry_session *session, const char *name)
{
    ferry_move move = 0;
    if (!ferry_position_find_move(ferry_session_position(session), name, &move, &bridge_error))
        ferry_session_play(session, move, &bridge_error);
}

EXPORT(roll) const char *bridge_roll(ferry_session *session)
{
    ferry_move move = 0;
    if (ferry_session_roll(session, &move, &bridge_error)) return NULL;
    return ferry_position_move_name(ferry_session_position(session), move, &bridge_error);
}
