/* Requests. The head and each line of the body is a message, and the input counts
 * as accepted if none gets an error. The server may open no file and no plug-in. */
#include "fuzz.h"

#include "base/utf8.h"
#include "request/rpc.h"

#include <ferry/request.h>

#include <time.h>

enum { MOST_MESSAGES = 24, MOST_NODES = 30 };
#define DEFAULTS "{\"nodes\": 30, \"time\": \"none\", \"memory\": \"4M\", \"threads\": 1}"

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

/* Keeps a request to the bundled C models and to a tiny budget. Tells whether it changed it. */
static bool tame(json_t *request)
{
    json_t *params = json_object_get(request, "params");
    const char *spec = json_string_value(json_object_get(params, "model"));
    char *name = spec ? strndup(spec, strcspn(spec, ":")) : NULL;
    const bool foreign = name && !ferry_bundled_find(name, NULL);
    free(name);
    if (foreign) json_object_del(params, "model");
    const bool costly = json_number_value(json_object_get(params, "nodes")) > MOST_NODES;
    if (costly) json_object_set_new(params, "nodes", json_integer(MOST_NODES));
    const bool has_source = json_object_del(params, "source") == 0;
    return foreign || costly || has_source;
}

static json_t *reply_to(ferry_server *server, const char *text, size_t length)
{
    const size_t mark = utf8_bom_length(text, length);
    json_t *message =
        json_loadb(text + mark, length - mark, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, NULL);
    bool changed = tame(message);
    for (size_t i = 0; i < json_array_size(message); i++)
        changed |= tame(json_array_get(message, i));
    char *tamed = changed ? json_dumps(message, 0) : NULL;
    json_decref(message);
    ferry_error error;
    const char *line =
        ferry_request(server, tamed ? tamed : text, tamed ? strlen(tamed) : length, &error);
    free(tamed);
    REQUIRE(line, error.message);
    json_t *reply = json_loads(line, JSON_ALLOW_NUL, NULL);
    REQUIRE(reply || !*line, line);
    return reply;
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
    if (!json_is_array(reply)) return check_response(reply);
    bool succeeded = true;
    for (size_t i = 0; i < json_array_size(reply); i++)
        succeeded &= check_response(json_array_get(reply, i));
    return succeeded;
}

/* Where every session's player is, and how far from its start. */
static json_t *snapshot(const ferry_server *server)
{
    json_t *all = json_array();
    for (uint32_t number = 1; number <= MOST_MESSAGES; number++) {
        const ferry_session *session = ferry_server_session(server, number);
        if (session)
            json_array_append_new(
                all, json_pack("[si]", ferry_position_text(ferry_session_position(session), NULL),
                               (int)ferry_session_history_length(session)));
    }
    return all;
}

/* A request that fails changes nothing. */
static bool send_message(ferry_server *server, const char *text, size_t length)
{
    json_t *before = snapshot(server);
    json_t *reply = reply_to(server, text, length);
    const bool succeeded = !reply || check_reply(reply);
    json_t *after = snapshot(server);
    REQUIRE(succeeded || json_is_array(reply) || json_equal(before, after), text);
    json_decref(after);
    json_decref(reply);
    json_decref(before);
    return succeeded;
}

bool target_read(const fuzz_input *input)
{
    const ferry_server_options options = {.size = sizeof options, .defaults = DEFAULTS};
    ferry_server *server = ferry_server_create(&options, NULL);
    REQUIRE(server, "there is no server");
    ticks = 0;
    bool accepted = send_message(server, input->head, strlen(input->head));
    for (size_t at = 0, sent = 1; at < input->size && sent < MOST_MESSAGES; sent++) {
        const char *line = input->body + at;
        const char *end = memchr(line, '\n', input->size - at);
        const size_t length = end ? (size_t)(end - line) : input->size - at;
        accepted &= send_message(server, line, length);
        at += length + 1;
    }
    ferry_server_destroy(server);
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
