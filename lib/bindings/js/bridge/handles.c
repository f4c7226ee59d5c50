/* Opens and drives the handles. */
#include "bridge.h"

IMPORT(host, write) int32_t host_write(void *user, const void *bytes, size_t size);

ferry_error bridge_error;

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

EXPORT(openServer) ferry_server *bridge_open_server(void)
{
    ferry_server_options options = {.size = sizeof options};
#ifdef FERRY_STUDIO
    bridge_add_renderer(&options);
#endif
    return ferry_server_create(&options, &bridge_error);
}

EXPORT(readFile) void bridge_read_file(const ferry_server *server, const char *name)
{
    size_t size = 0;
    const void *bytes = ferry_server_file(server, name, &size);
    if (bytes) host_write(NULL, bytes, size);
}

EXPORT(openTable)
ferry_table *bridge_open_table(const ferry_model *model, const void *bytes, size_t size)
{
    return ferry_table_open(model, bytes, size, NULL, &bridge_error);
}

EXPORT(openPatterns) ferry_patterns *bridge_open_patterns(const ferry_model *model, double memory)
{
    ferry_patterns_options options = {sizeof options, .memory = (uint64_t)memory};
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
