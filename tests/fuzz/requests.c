/* Requests to `ferry serve`. The head and each line of the body is a message, and the input counts
 * as accepted if none gets an error. Guards before the true methods keep to bundled models and tiny
 * budgets, so no fuzzed text opens a file or a plug-in. */
#include "fuzz.h"

#include "serve/server.h"

#include <time.h>

enum {
    MOST_METHODS = 16,
    MOST_MESSAGES = 24,
    MOST_NODES = 30,
    SESSION_MEMORY = 4 << 20 /* too little for pattern databases, whose cache is a file */
};

/* The linker puts this in the place of the clock, so that time budgets repeat exactly. */
static long ticks;
/* NOLINTBEGIN(bugprone-reserved-identifier) */
int __wrap_clock_gettime(clockid_t clock, struct timespec *now);
int __wrap_clock_gettime(clockid_t clock, struct timespec *now)
{
    (void)clock;
    ticks++;
    *now = (struct timespec){.tv_sec = ticks / 10000, .tv_nsec = ticks % 10000 * 100000};
    return 0;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void run_true_method(const char *name, rpc_call *call)
{
    const rpc_method *method = server_methods;
    while (strcmp(method->name, name) != 0) method++;
    method->run(call);
}

/* Without a dot there is no extension, so no part of the text is even looked for as a file. */
static bool is_bundled_spec(const char *spec)
{
    char *name = strndup(spec, strcspn(spec, ":"));
    const bool found = ferry_bundled_find(name, NULL) != NULL;
    free(name);
    return found && !strchr(spec, '.');
}

static void guard_open(rpc_call *call)
{
    const char *model = json_string_value(rpc_param(call, "model"));
    if (model && !is_bundled_spec(model))
        RPC_FAIL(call, RPC_INVALID_PARAMS, "only bundled models are fuzzed");
    else
        run_true_method("open", call);
}

static void cap_nodes(rpc_call *call)
{
    if (json_number_value(rpc_param(call, "nodes")) > MOST_NODES)
        json_object_set_new(call->params, "nodes", json_integer(MOST_NODES));
}

static void guard_hint(rpc_call *call)
{
    cap_nodes(call);
    run_true_method("hint", call);
}

static void guard_act(rpc_call *call)
{
    cap_nodes(call);
    run_true_method("act", call);
}

/* A new method that names a model or a budget stops the target until it has a guard. */
static void guard_methods(rpc_method *methods)
{
    for (size_t i = 0; server_methods[i].name; i++) {
        REQUIRE(i + 1 < MOST_METHODS, "too many methods");
        rpc_method *own = &methods[i];
        *own = server_methods[i];
        if (strcmp(own->name, "open") == 0)
            own->run = guard_open;
        else if (strcmp(own->name, "hint") == 0)
            own->run = guard_hint;
        else if (strcmp(own->name, "act") == 0)
            own->run = guard_act;
        else
            REQUIRE(!strstr(own->params, "model") && !strstr(own->params, "nodes"), own->name);
    }
}

/* Whether it holds a result. */
static bool check_response(const json_t *response)
{
    const json_t *failure = json_object_get(response, "error");
    REQUIRE(json_object_size(response) == 3 && json_object_get(response, "id"), "a bad response");
    if (!failure) {
        REQUIRE(json_is_object(json_object_get(response, "result")), "a response is empty");
        return true;
    }
    const char *message = json_string_value(json_object_get(failure, "message"));
    const json_int_t code = json_integer_value(json_object_get(failure, "code"));
    REQUIRE(message && *message, "an error has no message");
    REQUIRE(code && code != RPC_INTERNAL_ERROR && code != RPC_BAD_MODEL, message);
    return false;
}

static bool check_reply(const json_t *reply)
{
    char *line = json_dumps(reply, JSON_COMPACT);
    REQUIRE(line, "a reply cannot be written");
    free(line);
    if (!json_is_array(reply)) return check_response(reply);
    bool succeeded = true;
    for (size_t i = 0; i < json_array_size(reply); i++)
        succeeded &= check_response(json_array_get(reply, i));
    return succeeded;
}

/* Where every session's player is, and how far from its start. */
static json_t *snapshot(const server *self)
{
    json_t *all = json_array();
    for (const server_session *each = self->sessions; each; each = each->hh.next) {
        const ferry_session *session = each->about.session;
        const char *state = ferry_position_text(ferry_session_position(session), NULL);
        REQUIRE(strcmp(state, ferry_position_text(each->about.position, NULL)) == 0, state);
        json_array_append_new(all,
                              json_pack("[si]", state, (int)ferry_session_history_length(session)));
    }
    return all;
}

/* A request that fails changes nothing. */
static bool send_message(const rpc_method *methods, server *self, const char *text, size_t length)
{
    ferry_error error = {0};
    json_t *before = snapshot(self);
    json_t *reply = rpc_reply(methods, self, text, length, &error);
    REQUIRE(!error.code, error.message);
    const bool succeeded = !reply || check_reply(reply);
    json_t *after = snapshot(self);
    REQUIRE(succeeded || json_is_array(reply) || json_equal(before, after), text);
    json_decref(after);
    json_decref(reply);
    json_decref(before);
    return succeeded;
}

bool target_read(const fuzz_input *input)
{
    const command_options options = {
        .nodes = MOST_NODES, .memory = SESSION_MEMORY, .threads = 1, .refuse_plugins = true};
    server self = {.options = &options};
    rpc_method methods[MOST_METHODS] = {{0}};
    guard_methods(methods);
    ticks = 0;
    bool accepted = send_message(methods, &self, input->head, strlen(input->head));
    for (size_t at = 0, sent = 1; at < input->size && sent < MOST_MESSAGES; sent++) {
        const char *line = input->body + at;
        const char *end = memchr(line, '\n', input->size - at);
        const size_t length = end ? (size_t)(end - line) : input->size - at;
        accepted &= send_message(methods, &self, line, length);
        at += length + 1;
    }
    while (self.sessions) server_close(&self, self.sessions);
    return accepted;
}

/* Takes over `params`. */
static void write_request(const char *method, json_t *params, FILE *out)
{
    json_t *request =
        json_pack("{ss si ss so}", "jsonrpc", "2.0", "id", 1, "method", method, "params", params);
    json_dumpf(request, out, JSON_COMPACT);
    fputc('\n', out);
    json_decref(request);
}

void target_example(uint64_t seed, FILE *out)
{
    const char *name = fuzz_any_type(&seed)->name;
    ferry_model *model = fuzz_model(name);
    ferry_position *position = fuzz_position(model);
    const char *move =
        ferry_position_move_name(position, ferry_position_move(position, 0)->move, NULL);
    write_request("open", json_pack("{ss}", "model", name), out);
    write_request("move", json_pack("{si ss}", "session", 1, "move", move), out);
    fuzz_walk(position, &seed, NULL);
    const char *state = ferry_position_text(position, NULL);
    write_request("set_state", json_pack("{si ss}", "session", 1, "state", state), out);
    write_request("hint", json_pack("{si si}", "session", 1, "nodes", 5), out);
    ferry_position_destroy(position);
    ferry_model_close(model);
}
