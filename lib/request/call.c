/* The parameters and results that several methods share. */
#include "request/methods.h"

#include "base/hash.h"
#include "base/spelling.h"
#include "request/json_out.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct state_hash {
    char text[17];
} state_hash;

/* Of the state's text, which unlike its bytes is the same on every platform. */
static state_hash hash_of(const char *state)
{
    state_hash hash;
    snprintf(hash.text, sizeof hash.text, "%016" PRIx64,
             hash_fnv(HASH_FNV_START, state, strlen(state)));
    return hash;
}

static bool check_hash(rpc_call *call, const server_session *session)
{
    const char *claimed = NULL;
    if (!rpc_text(call, "hash", &claimed)) return false;
    if (!claimed) return true;
    const char *state = ferry_position_text(ferry_session_position(session->session), &call->error);
    if (!state) return false;
    const state_hash hash = hash_of(state);
    return spelling_alike(claimed, hash.text) ||
           RPC_FAIL(call, RPC_STALE_HASH, "the hash is stale: it is now %s, for the state %.400s",
                    hash.text, state);
}

server_session *call_session(rpc_call *call)
{
    uint64_t number = 0;
    if (!rpc_require(call, "session") || !rpc_count(call, "session", 0, &number)) return NULL;
    server_session *session = server_find_session(call->server, number);
    if (!session) RPC_FAIL(call, RPC_NO_SESSION, "session %" PRIu64 " is not open", number);
    return session && check_hash(call, session) ? session : NULL;
}

bool call_budget(rpc_call *call, ferry_budget *budget)
{
    const ferry_server *server = call->server;
    *budget = (ferry_budget){.size = sizeof *budget, .cancel = server->cancel};
    return rpc_duration(call, "time", &budget->seconds) &&
           rpc_count(call, "nodes", 1, &budget->nodes);
}

void call_report_position(rpc_call *call, const server_session *session)
{
    static const char *const turns[] = {
        [FERRY_TURN_FIRST] = "first",   [FERRY_TURN_SECOND] = "second",
        [FERRY_TURN_CHANCE] = "chance", [FERRY_END_SOLVED] = "solved",
        [FERRY_END_LOST] = "lost",      [FERRY_END_OVER] = "over"};
    const ferry_position *position = ferry_session_position(session->session);
    const char *state = ferry_position_text(position, &call->error);
    if (!state) return;
    const ferry_turn turn = ferry_position_turn(position);
    rpc_put(call, "state", json_out_text(state));
    rpc_put(call, "hash", json_string(hash_of(state).text));
    rpc_put(call, "turn", json_string(turns[turn]));
    if (turn == FERRY_END_OVER)
        rpc_put(call, "payoff", json_out_number(ferry_position_payoff(position)));
}
