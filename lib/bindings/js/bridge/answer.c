/* Hands an answer to JavaScript, which builds an object field by field. A game reads one every
 * frame, so it takes no detour through JSON. */
#include "bridge.h"

/* A list's members have a NULL name. A NULL text becomes null. */
IMPORT(view, number) void put_number(const char *name, double number);
IMPORT(view, flag) void put_flag(const char *name, bool flag);
IMPORT(view, text) void put_text(const char *name, const char *text);
IMPORT(view, object) void begin_object(const char *name);
IMPORT(view, list) void begin_list(const char *name);
IMPORT(view, end) void end(void);

static void put_count(const char *name, int64_t count)
{
    if (count < 0)
        put_text(name, NULL);
    else
        put_number(name, (double)count);
}

static void put_result(const ferry_answer *answer, const char *move)
{
    put_text("move", move);
    put_text("verdict", ferry_verdict_name(answer->verdict));
    put_flag("optimal", answer->optimal);
    put_count("movesLeft", answer->moves_left);
    put_number("cost", answer->cost);
    put_number("value", answer->value);
    put_flag("estimated", answer->estimated);
}

static void put_grades(const ferry_session *session)
{
    const ferry_position *position = ferry_session_position(session);
    const ferry_answer *grade = NULL;
    begin_list("grades");
    for (uint32_t i = 0; (grade = ferry_session_grade(session, i)); i++) {
        begin_object(NULL);
        put_result(grade, ferry_position_move_name(position, grade->move, &bridge_error));
        end();
    }
    end();
}

static void put_declarations(const char *name, uint32_t flags)
{
    begin_list(name);
    for (uint32_t flag = 1; ferry_declaration_name(flag); flag <<= 1)
        if (flags & flag) put_text(NULL, ferry_declaration_name(flag));
    end();
}

EXPORT(viewAnswer) void bridge_view_answer(ferry_session *session)
{
    const ferry_answer *answer = ferry_session_answer(session);
    put_result(answer, answer->move_name);
    put_flag("finished", answer->finished);
    put_text("stop", ferry_stop_name(answer->stop));
    begin_list("plan");
    for (uint32_t i = 0; i < answer->plan_length && !bridge_error.code; i++)
        put_text(NULL, ferry_session_plan_name(session, i, &bridge_error));
    end();
    put_grades(session);
    put_count("undo", answer->undo);
    put_text("reason", answer->reason);
    put_text("guess", answer->guess_name);
    put_flag("arbitrary", answer->arbitrary);
    put_text("against", answer->against);
    put_declarations("assumes", answer->assumes);
    put_declarations("advice", answer->advice);
    put_text("solver", answer->solver);
    put_number("leastCost", answer->least_cost);
    put_number("depth", answer->depth);
    put_number("nodes", (double)answer->nodes);
    put_number("peakMemory", (double)answer->peak_memory);
}
