/* What each method of `ferry serve` does. All that can be wrong with a request is found before the
 * state changes. */
#include "server.h"

#include "io/json_out.h"
#include "io/quantity.h"
#include "report/answer.h"
#include "report/decision_out.h"
#include "report/fields_json.h"

#include <inttypes.h>
#include <strings.h>
#include <time.h>

typedef struct state_hash {
    char text[17];
} state_hash;

/* FNV-1a of the state's text, which unlike its bytes is the same on every platform. */
static state_hash hash_of(const char *state)
{
    uint64_t sum = UINT64_C(0xCBF29CE484222325);
    for (; *state; state++) sum = (sum ^ (unsigned char)*state) * UINT64_C(0x100000001B3);
    state_hash hash;
    snprintf(hash.text, sizeof hash.text, "%016" PRIx64, sum);
    return hash;
}

static void put(rpc_call *call, const char *key, json_t *value)
{
    json_out_set(call->result, key, value, &call->error);
}

/* Catches up with the player, and puts where they are in the result. */
static void report_state(rpc_call *call, const subject *about)
{
    static const char *const turns[] = {
        [FERRY_TURN_FIRST] = "first",   [FERRY_TURN_SECOND] = "second",
        [FERRY_TURN_CHANCE] = "chance", [FERRY_END_SOLVED] = "solved",
        [FERRY_END_LOST] = "lost",      [FERRY_END_OVER] = "over"};
    const ferry_position *player = ferry_session_position(about->session);
    if (!subject_follow_session(about, &call->error)) return;
    const char *state = ferry_position_text(player, &call->error);
    if (!state) return;
    const ferry_turn turn = ferry_position_turn(player);
    put(call, "state", json_out_text(state));
    put(call, "hash", json_string(hash_of(state).text));
    put(call, "turn", json_string(turns[turn]));
    if (turn == FERRY_END_OVER) put(call, "payoff", json_out_number(ferry_position_payoff(player)));
}

static bool check_hash(rpc_call *call, const subject *about)
{
    const char *claimed = NULL;
    if (!rpc_text(call, "hash", &claimed)) return false;
    if (!claimed) return true;
    const char *state = ferry_position_text(about->position, &call->error);
    if (!state) return false;
    const state_hash hash = hash_of(state);
    return strcasecmp(claimed, hash.text) == 0 ||
           RPC_FAIL(call, RPC_STALE_HASH, "the hash is stale: it is now %s, for the state %.400s",
                    hash.text, state);
}

/* The session that the call names, provided that any hash it gives is current. */
static server_session *session_of(rpc_call *call)
{
    uint64_t id = 0;
    if (!rpc_require(call, "session") || !rpc_count(call, "session", 0, &id)) return NULL;
    server_session *session = server_find(call->server, id);
    if (!session) RPC_FAIL(call, RPC_NO_SESSION, "session %" PRIu64 " is not open", id);
    return session && check_hash(call, &session->about) ? session : NULL;
}

static bool read_skill(rpc_call *call, ferry_skill *skill)
{
    const char *name = NULL;
    if (!rpc_text(call, "skill", &name)) return false;
    return !name || quantity_skill(name, skill, &call->error) ||
           failure_locate(&call->error, "\"skill\"");
}

/* The options borrow the texts until server_open has copied them. */
static bool read_opponent(rpc_call *call, command_options *options)
{
    const char *solver = options->solver;
    const char *script = options->script;
    const char *side = NULL;
    if (!rpc_text(call, "solver", &solver) || !rpc_text(call, "script", &script) ||
        !rpc_text(call, "scripted", &side))
        return false;
    options->solver = (char *)solver;
    options->script = (char *)script;
    return !side || quantity_scripted(side, &options->scripted, &call->error) ||
           failure_locate(&call->error, "\"scripted\"");
}

/* The call's own weights take the place of the server's. */
static server_session *open_weighted(rpc_call *call, command_options options, const char *model,
                                     const char *state)
{
    if (!rpc_param(call, "weights"))
        return server_open(call->server, &options, model, state, &call->error);
    server_session *session = NULL;
    options.weights = (weight_list){0};
    if (weights_read_json(&options.weights, json_object_get(call->params, "weights"), &call->error))
        session = server_open(call->server, &options, model, state, &call->error);
    weights_free(&options.weights);
    return session;
}

static void open_session(rpc_call *call)
{
    const server *owner = call->server;
    command_options options = *owner->options;
    const char *model = NULL;
    const char *state = NULL;
    if (!rpc_require(call, "model") || !rpc_text(call, "model", &model) ||
        !rpc_text(call, "state", &state) || !rpc_count(call, "seed", 0, &options.seed) ||
        !read_skill(call, &options.skill) || !read_opponent(call, &options))
        return;
    server_session *session = open_weighted(call, options, model, state);
    if (!session) return;
    put(call, "session", json_integer((json_int_t)session->id));
    report_state(call, &session->about);
    if (call->error.code) server_close(call->server, session);
}

static void close_session(rpc_call *call)
{
    server_session *session = session_of(call);
    if (session) server_close(call->server, session);
}

static bool read_time(rpc_call *call, double *seconds)
{
    const json_t *time = rpc_param(call, "time");
    const char *text = NULL;
    if (!time) return true;
    if (json_is_string(time))
        return rpc_text(call, "time", &text) && (quantity_duration(text, seconds, &call->error) ||
                                                 failure_locate(&call->error, "\"time\""));
    *seconds = json_number_value(time);
    return *seconds > 0 || RPC_FAIL(call, RPC_INVALID_PARAMS,
                                    "\"time\" must be seconds above zero, or a text like \"50ms\"");
}

/* The call's budgets, or else the server's. */
static bool read_question(rpc_call *call, server_session *session, ferry_skill *skill)
{
    const server *owner = call->server;
    command_options *options = &session->options;
    options->seconds = owner->options->seconds;
    options->nodes = owner->options->nodes;
    options->explain = false;
    return read_time(call, &options->seconds) && rpc_count(call, "nodes", 1, &options->nodes) &&
           rpc_flag(call, "all", &options->all) && rpc_flag(call, "explain", &options->explain) &&
           read_skill(call, skill);
}

/* Works on the question of `ferry hint`. */
static bool think(rpc_call *call, server_session *session, ferry_skill skill, answer *result)
{
    const uint32_t ask = subject_is_game(&session->about) ? 0 : FERRY_ASK_PLAN;
    return read_question(call, session, &skill) &&
           subject_set_skill(&session->about, skill, &call->error) &&
           answer_continue(result, &session->about, ask, &call->error);
}

static void hint(rpc_call *call)
{
    server_session *session = session_of(call);
    answer result;
    if (!session) return;
    session->options.all = ((const server *)call->server)->options->all;
    if (!think(call, session, subject_hint_skill(&session->about), &result)) return;
    json_decref(call->result);
    call->result = answer_json(&result, &call->error);
}

static void list_moves(rpc_call *call)
{
    const server_session *session = session_of(call);
    if (!session) return;
    report_state(call, &session->about);
    const ferry_position *position = session->about.position;
    json_t *names = json_array();
    for (uint32_t i = 0; i < ferry_position_move_count(position) && !call->error.code; i++) {
        const ferry_move move = ferry_position_move(position, i)->move;
        const char *name = ferry_position_move_name(position, move, &call->error);
        json_out_append(names, json_out_text(name), &call->error);
    }
    put(call, "moves", names);
}

static void play(rpc_call *call, const subject *about, ferry_move move)
{
    ferry_error *error = &call->error;
    json_t *step = json_object();
    json_out_set(step, "move",
                 json_out_text(ferry_position_move_name(about->position, move, error)), error);
    fields_json_add(step, ferry_position_move_fields(about->position, move, error), error);
    if (!error->code && json_object_update(call->result, step)) failure_of_memory(error);
    json_t *steps = json_object_get(call->result, "steps");
    if (json_is_array(steps)) json_out_append(steps, json_incref(step), error);
    json_decref(step);
    if (!error->code && !ferry_session_play(about->session, move, error)) report_state(call, about);
}

static void play_move(rpc_call *call)
{
    const server_session *session = session_of(call);
    const char *name = NULL;
    ferry_move move = 0;
    if (!session || !rpc_require(call, "move") || !rpc_text(call, "move", &name)) return;
    if (!ferry_position_find_move(session->about.position, name, &move, &call->error))
        play(call, &session->about, move);
    if (call->error.code == FERRY_BAD_INPUT) call->code = RPC_ILLEGAL_MOVE;
}

static void play_for_player(rpc_call *call, server_session *session)
{
    answer result;
    session->options.all = false;
    if (!think(call, session, session->options.skill, &result)) return;
    const ferry_answer *found = result.found;
    const char *status = ferry_verdict_name(found->verdict);
    if (found->has_move) {
        put(call, "status", json_string(status));
        if (session->options.explain)
            decision_add_json(&session->about, call->result, &call->error);
        play(call, &session->about, found->move);
    } else if (found->verdict == FERRY_UNKNOWN && found->stop != FERRY_STOP_DONE) {
        RPC_FAIL(call, RPC_PAST_LIMIT, "the search was stopped (%s) before it found a move",
                 ferry_stop_name(found->stop));
    } else {
        RPC_FAIL(call, RPC_NO_MOVE, "there is no move to play: the status is \"%s\"", status);
    }
}

static json_t *milliseconds_since_1970(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return json_integer((json_int_t)now.tv_sec * 1000 + now.tv_nsec / 1000000);
}

static void roll(rpc_call *call, const subject *about)
{
    ferry_move rolled = 0;
    if (ferry_session_roll(about->session, &rolled, &call->error))
        call->code = RPC_NO_MOVE;
    else
        play(call, about, rolled);
}

/* Against a script the server is the authority, and one request covers the dice that are due and
 * the script's move after them. If any part fails, all of it is taken back. */
static void roll_and_follow_script(rpc_call *call, server_session *session)
{
    enum { MOST_ROLLS = 100 }; /* chance may have endless turns */
    const subject *about = &session->about;
    ferry_skill skill = session->options.skill;
    if (!read_question(call, session, &skill)) return; /* before any die is spent */
    put(call, "steps", json_array());
    uint32_t rolls = 0;
    while (!call->error.code && rolls < MOST_ROLLS && subject_is_chances_turn(about) &&
           (!rolls || ferry_position_move_count(about->position))) {
        roll(call, about);
        rolls += !call->error.code;
    }
    if (!call->error.code && subject_is_scripts_turn(about)) play_for_player(call, session);
    if (!call->error.code) return;
    ferry_error later = {0};
    while (rolls-- > 0) (void)ferry_session_undo(about->session, &later);
    (void)subject_follow_session(about, &later);
}

static void act(rpc_call *call)
{
    server_session *session = session_of(call);
    if (!session) return;
    const subject *about = &session->about;
    put(call, "timestamp", milliseconds_since_1970());
    if (!subject_is_chances_turn(about))
        play_for_player(call, session);
    else if (ferry_session_scripted(about->session) == FERRY_SCRIPTED_NONE)
        roll(call, about);
    else
        roll_and_follow_script(call, session);
}

static void undo(rpc_call *call)
{
    const server_session *session = session_of(call);
    if (!session) return;
    if (!ferry_session_undo(session->about.session, &call->error))
        report_state(call, &session->about);
    if (call->error.code == FERRY_BAD_INPUT) call->code = RPC_NO_MOVE;
}

static void set_state(rpc_call *call)
{
    const server_session *session = session_of(call);
    const char *text = NULL;
    if (!session || !rpc_require(call, "state") || !rpc_text(call, "state", &text)) return;
    const subject *about = &session->about;
    if (!ferry_position_parse(about->cursor, text, &call->error) &&
        !ferry_session_set_state(about->session, ferry_position_state(about->cursor), &call->error))
        report_state(call, about);
}

const rpc_method server_methods[] = {
    {"open", "model, state, seed, skill, solver, script, scripted, weights", open_session},
    {"hint", "session, hash, time, nodes, all, skill, explain", hint},
    {"moves", "session, hash", list_moves},
    {"move", "session, hash, move", play_move},
    {"act", "session, hash, time, nodes, skill, explain", act},
    {"undo", "session, hash", undo},
    {"set_state", "session, hash, state", set_state},
    {"close", "session", close_session},
    {0},
};
