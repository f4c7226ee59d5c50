/* Following a player: moves, undo and hints. */
#include "request/methods.h"

#include "base/platform.h"
#include "formats/system.h"
#include "request/answer_json.h"
#include "request/decision_json.h"
#include "request/fields_json.h"
#include "request/json_out.h"
#include "request/model_json.h"
#include "request/quantity.h"

static const ferry_position *position_of(const server_session *session)
{
    return ferry_session_position(session->session);
}

/* ---- Hints ---- */

bool hint_read_request(rpc_call *call, hint_request *request)
{
    const json_t *within = rpc_param(call, "within");
    request->within = json_number_value(within);
    if (within && request->within <= 0)
        return RPC_FAIL(call, RPC_INVALID_PARAMS, "\"within\" must be a cost above zero");
    return call_budget(call, &request->budget) && rpc_flag(call, "all", &request->all) &&
           rpc_flag(call, "any", &request->any) && rpc_flag(call, "explain", &request->explain) &&
           rpc_choice(call, "skill", quantity_skill, &request->skill);
}

static ferry_agent_options script_of(const server_session *session, ferry_skill skill)
{
    return (ferry_agent_options){
        .script = session->script, .skill = skill, .seed = session->options.seed};
}

/* A puzzle's plan comes free with its move, but a game's best line takes more searches. */
static bool search(rpc_call *call, const server_session *session, const hint_request *request,
                   bool best_line, answer_report *report)
{
    ferry_error *error = &call->error;
    const bool game = session->model->flags & FERRY_MODEL_GAME;
    *report = (answer_report){.model = session->model,
                              .session = session->session,
                              .cursor = session->cursor,
                              .ask = (best_line || !game ? FERRY_ASK_PLAN : 0U) |
                                     (request->all ? FERRY_ASK_GRADES : 0U) |
                                     (request->any ? FERRY_ASK_VERDICT_ONLY : 0U),
                              .explain = request->explain,
                              .script = script_of(session, request->skill)};
    /* The server's own `within` is for its puzzles. */
    const bool within = !game || json_is_number(json_object_get(call->params, "within"));
    if ((within && ferry_session_set_within(session->session, request->within, error)) ||
        ferry_session_set_movers_skill(session->session, request->skill, error) ||
        ferry_session_expect(session->session, &request->budget, error))
        return false;
    ferry_session_ask(session->session, report->ask);
    const double start = platform_clock(NULL);
    const ferry_code code = ferry_session_step(session->session, &request->budget, error);
    report->seconds = platform_clock(NULL) - start;
    return !code;
}

static bool offer_plan(rpc_call *call, const server_session *session)
{
    const char *text = NULL;
    if (!rpc_text(call, "plan", &text)) return false;
    if (!text) return true;
    uint32_t length = 0;
    const ferry_move *plan =
        ferry_position_read_moves(position_of(session), text, &length, &call->error);
    return (plan &&
            (!length || !ferry_session_offer_plan(session->session, plan, length, &call->error))) ||
           failure_locate(&call->error, "\"plan\"");
}

static void answer(rpc_call *call, bool best_line)
{
    const server_session *session = call_session(call);
    if (!session) return;
    hint_request request = {0};
    if (!hint_read_request(call, &request)) return;
    /* The server's own `skill` is that of its opponents, and hints are at full strength. */
    if (!json_is_string(json_object_get(call->params, "skill")))
        request.skill = ferry_session_hint_skill(session->session);
    answer_report report;
    if (offer_plan(call, session) && search(call, session, &request, best_line, &report))
        rpc_answer(call, answer_json(&report, &call->error));
}

void method_hint(rpc_call *call)
{
    answer(call, false);
}

void method_solve(rpc_call *call)
{
    answer(call, true);
}

void method_cancel(rpc_call *call)
{
    server_session *session = call_session(call);
    if (!session) return;
    ferry_session_cancel(session->session);
    space_job_drop(&session->job);
}

/* ---- Looking ---- */

static json_t *move_details(const server_session *session, ferry_error *error)
{
    const ferry_position *position = position_of(session);
    const double unit = model_unit_weight(session->model, position);
    json_t *details = json_array();
    for (uint32_t i = 0; i < ferry_position_move_count(position) && !error->code; i++) {
        json_t *detail = json_object();
        model_add_move(position, i, unit, detail, error);
        if (!ferry_position_set(session->cursor, ferry_position_next(position, i), error))
            json_out_set(detail, "next", json_out_text(ferry_position_text(session->cursor, error)),
                         error);
        const ferry_move move = ferry_position_move(position, i)->move;
        const ferry_field *fields = ferry_position_move_fields(position, move, error);
        fields_json_add(detail, fields, error);
        fields_json_join_parts(detail, fields, error);
        json_out_append(details, detail, error);
    }
    return details;
}

void method_moves(rpc_call *call)
{
    const server_session *session = call_session(call);
    bool details = false;
    if (!session || !rpc_flag(call, "details", &details)) return;
    call_report_position(call, session);
    const ferry_position *position = position_of(session);
    json_t *names = json_array();
    for (uint32_t i = 0; i < ferry_position_move_count(position) && !call->error.code; i++) {
        const ferry_move move = ferry_position_move(position, i)->move;
        const char *name = ferry_position_move_name(position, move, &call->error);
        json_out_append(names, json_out_text(name), &call->error);
    }
    rpc_put(call, "moves", names);
    if (details) rpc_put(call, "details", move_details(session, &call->error));
}

void method_board(rpc_call *call)
{
    const server_session *session = call_session(call);
    const char *text = NULL;
    if (!session || !rpc_text(call, "state", &text)) return;
    if (text && ferry_position_parse(session->cursor, text, &call->error)) return;
    const ferry_position *position = text ? session->cursor : position_of(session);
    rpc_put(call, "state", json_out_text(ferry_position_text(position, &call->error)));
    rpc_put(call, "label", json_out_text(ferry_position_label(position, &call->error)));
    model_add_board(position, call->result, &call->error);
}

/* ---- Moving ---- */

/* Puts a move that is about to be played in the result, and in its `steps` if it has them. */
static void report_move(rpc_call *call, const server_session *session, ferry_move move)
{
    ferry_error *error = &call->error;
    const ferry_position *position = position_of(session);
    json_t *step = json_object();
    json_out_set(step, "move", json_out_text(ferry_position_move_name(position, move, error)),
                 error);
    fields_json_add(step, ferry_position_move_fields(position, move, error), error);
    if (!error->code && json_object_update(call->result, step)) failure_of_memory(error);
    json_t *steps = json_object_get(call->result, "steps");
    if (json_is_array(steps)) json_out_append(steps, json_incref(step), error);
    json_decref(step);
}

static void play(rpc_call *call, const server_session *session, ferry_move move)
{
    report_move(call, session, move);
    if (!call->error.code && !ferry_session_play(session->session, move, &call->error))
        call_report_position(call, session);
}

void method_move(rpc_call *call)
{
    const server_session *session = call_session(call);
    const char *name = NULL;
    ferry_move move = 0;
    if (!session || !rpc_require(call, "move") || !rpc_text(call, "move", &name)) return;
    if (!ferry_position_find_move(position_of(session), name, &move, &call->error))
        play(call, session, move);
    if (call->error.code == FERRY_BAD_INPUT) call->code = RPC_ILLEGAL_MOVE;
}

/* A call of `act`. */
typedef struct action {
    rpc_call *call;
    const server_session *session;
    hint_request request;
} action;

/* What the mover knew, and with `explain` why the move was chosen. */
static void report_choice(const action *act)
{
    const server_session *session = act->session;
    const ferry_answer *found = ferry_session_answer(session->session);
    rpc_put(act->call, "status", json_string(ferry_verdict_name(found->verdict)));
    if (found->arbitrary) rpc_put(act->call, "arbitrary", json_true());
    if (act->request.explain)
        decision_add_json(session->model, position_of(session),
                          script_of(session, act->request.skill), act->call->result,
                          &act->call->error);
}

static void act_for_player(const action *act)
{
    rpc_call *call = act->call;
    answer_report report;
    if (!search(call, act->session, &act->request, false, &report)) return;
    const ferry_answer *found = ferry_session_answer(report.session);
    if (found->has_move) {
        report_choice(act);
        play(call, act->session, found->move);
    } else if (found->verdict == FERRY_UNKNOWN && found->stop != FERRY_STOP_DONE) {
        RPC_FAIL(call, RPC_PAST_LIMIT, "the search was stopped (%s) before it found a move",
                 ferry_stop_name(found->stop));
    } else {
        RPC_FAIL(call, RPC_NO_MOVE, "there is no move to play: the status is \"%s\"",
                 ferry_verdict_name(found->verdict));
    }
}

static int32_t observe_move(void *user, ferry_move move)
{
    const action *act = user;
    if (ferry_session_is_scripts_turn(act->session->session)) report_choice(act);
    report_move(act->call, act->session, move);
    return act->call->error.code;
}

/* Against a script the server is the authority, so one request covers the dice that are due and the
 * script's move after them. */
static void roll_and_follow_script(action *act)
{
    rpc_call *call = act->call;
    ferry_session *session = act->session->session;
    ferry_error error = {0};
    rpc_put(call, "steps", json_array());
    if (!ferry_session_set_opponent_skill(session, act->request.skill, &error))
        ferry_session_play_automatic(session, observe_move, act, &error);
    ferry_session_set_opponent_skill(session, act->session->options.skill, NULL);
    if (!call->error.code) call->error = error; /* the observer's own failure says more */
    if (!call->error.code) call_report_position(call, act->session);
}

void method_act(rpc_call *call)
{
    action act = {.call = call, .session = call_session(call)};
    if (!act.session || !hint_read_request(call, &act.request)) return;
    if (!json_is_string(json_object_get(call->params, "skill")))
        act.request.skill = act.session->options.skill;
    ferry_session *session = act.session->session;
    const ferry_position *position = position_of(act.session);
    ferry_move rolled = 0;
    rpc_put(call, "timestamp", json_integer(system_milliseconds_since_1970()));
    if (ferry_position_turn(position) != FERRY_TURN_CHANCE)
        act_for_player(&act);
    else if (ferry_session_scripted(session) != FERRY_SCRIPTED_NONE &&
             ferry_position_move_count(position))
        roll_and_follow_script(&act);
    else if (ferry_session_roll(session, &rolled, &call->error))
        call->code = RPC_NO_MOVE;
    else
        play(call, act.session, rolled);
}

void method_undo(rpc_call *call)
{
    const server_session *session = call_session(call);
    if (!session) return;
    if (!ferry_session_undo(session->session, &call->error)) call_report_position(call, session);
    if (call->error.code == FERRY_BAD_INPUT) call->code = RPC_NO_MOVE;
}

/* Tells the session of the call's `state`, or else of the model's start. */
static void go_to_state(rpc_call *call, const server_session *session,
                        ferry_code (*tell)(ferry_session *, const void *, ferry_error *))
{
    const char *text = NULL;
    if (!rpc_text(call, "state", &text)) return;
    if (text && ferry_position_parse(session->cursor, text, &call->error)) return;
    if (!tell(session->session, text ? ferry_position_state(session->cursor) : NULL, &call->error))
        call_report_position(call, session);
}

void method_set_state(rpc_call *call)
{
    const server_session *session = call_session(call);
    if (session && rpc_require(call, "state")) go_to_state(call, session, ferry_session_set_state);
}

void method_reset(rpc_call *call)
{
    const server_session *session = call_session(call);
    if (session) go_to_state(call, session, ferry_session_reset);
}
