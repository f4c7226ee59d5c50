/* The methods of docs/serve.md. To add one: write it in one of these files, declare it here, and
 * give it a row in request.c. A method finds all that is wrong with a request before it changes the
 * session's state. */
#ifndef FERRY_REQUEST_METHODS_H
#define FERRY_REQUEST_METHODS_H

#include "request/byte_buffer.h"
#include "request/server.h"

/* ---- call.c: what methods share ---- */

/* The session that the call names, provided that any `hash` it gives is current; or NULL. */
server_session *call_session(rpc_call *call);
/* Reads `time` and `nodes`. */
bool call_budget(rpc_call *call, ferry_budget *budget);
/* Puts where the player is in the result. */
void call_report_position(rpc_call *call, const server_session *session);

/* ---- open_methods.c ---- */

/* Reads the parameters of `open` that shape the session. Its texts last as long as the call. */
bool open_read_options(rpc_call *call, ferry_session_options *options);
rpc_function method_list, method_open, method_describe, method_close;

/* ---- play_methods.c ---- */

typedef struct hint_request {
    ferry_budget budget;
    ferry_skill skill; /* the mover's; it arrives holding the default */
    bool all, any, explain;
    double within;
} hint_request;

bool hint_read_request(rpc_call *call, hint_request *request);
rpc_function method_hint, method_solve, method_moves, method_board, method_move, method_act,
    method_undo, method_set_state, method_reset, method_cancel;

/* ---- space_methods.c ---- */

/* A reply is built whole, outside the session's memory cap, at about 3 KB a state. */
enum { GRAPH_MAX_STATES = 100000 };

/* A method that explores the space from the player's state, and then reports on `job.space`. */
typedef struct space_method {
    const char *name;
    uint32_t flags;
    uint64_t most_states;
    bool needs_all;        /* until the space is done, the result is only its count so far */
    bool looks_past_depth; /* the whole space is tried first, for the sake of true values */
    json_t *(*result)(rpc_call *call, const server_session *session);
} space_method;

/* Keeps the session's job if this is the same request, budget aside, and otherwise drops it. */
bool space_job_take(rpc_call *call, server_session *session, const char *method);
/* Only work that a later request could go on with is kept. */
void space_job_end(rpc_call *call, server_session *session, ferry_stop stop);

void space_run_method(rpc_call *call, const space_method *method);
rpc_function method_count, method_graph, method_table, method_check, method_patterns;

/* ---- design_methods.c ---- */

rpc_function method_analyze, method_generate;

/* ---- draw_method.c ---- */

/* Reads the parameters that shape a picture. The server must have a renderer. */
bool draw_read_options(rpc_call *call, ferry_render_options *options);
/* The result for a picture, unless the call has failed. Frees the bytes. */
json_t *draw_result(rpc_call *call, ferry_format format, byte_buffer drawn);
rpc_function method_draw;

/* ---- trace_methods.c ---- */

rpc_function method_trace;

#endif
