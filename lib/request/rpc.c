/* Checks requests against the specification, finds their methods, and wraps what those give. */
#include "request/rpc.h"

#include "base/error.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "request/json_out.h"
#include "request/quantity.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* NULL unless it is a string that C can hold whole: only an id may contain U+0000. */
static const char *whole_text(const json_t *value)
{
    const char *text = json_string_value(value);
    return text && strlen(text) == json_string_length(value) ? text : NULL;
}

typedef struct param_name {
    char text[32];
} param_name;

/* Takes the first name off a list such as "session, move". False at its end. */
static bool next_name(const char **list, param_name *name)
{
    const int length = (int)strcspn(*list, ",");
    snprintf(name->text, sizeof name->text, "%.*s", length, *list);
    *list += length;
    *list += strspn(*list, ", ");
    return length > 0;
}

static bool takes(const rpc_call *call, const char *wanted)
{
    param_name name;
    for (const char *list = call->takes; next_name(&list, &name);)
        if (strcmp(name.text, wanted) == 0) return true;
    return false;
}

static bool refuse_param(rpc_call *call, const char *method, const char *typed)
{
    RPC_FAIL(call, RPC_INVALID_PARAMS, "%s has no parameter \"%.80s\"; it takes %s", method, typed,
             *call->takes ? call->takes : "none");
    param_name name;
    param_name nearest = {""};
    size_t slips = SIZE_MAX;
    for (const char *list = call->takes; next_name(&list, &name);)
        if (spelling_closer(typed, name.text, &slips)) nearest = name;
    if (*nearest.text) error_append(&call->error, ". Did you mean \"%s\"?", nearest.text);
    return false;
}

/* An unknown name is refused, since a misspelt "hash" would otherwise switch its check off. */
bool rpc_check_params(rpc_call *call, const char *name)
{
    if (json_array_size(call->params) > 0)
        return RPC_FAIL(call, RPC_INVALID_PARAMS, "%s takes its parameters by name: %s", name,
                        call->takes);
    for (void *each = json_object_iter(call->params); each;
         each = json_object_iter_next(call->params, each))
        if (!takes(call, json_object_iter_key(each)))
            return refuse_param(call, name, json_object_iter_key(each));
    return true;
}

json_t *rpc_param(const rpc_call *call, const char *name)
{
    json_t *value = json_object_get(call->params, name);
    if ((!value || json_is_null(value)) && takes(call, name))
        value = json_object_get(call->defaults, name);
    return json_is_null(value) ? NULL : value;
}

bool rpc_require(rpc_call *call, const char *name)
{
    return rpc_param(call, name) || RPC_FAIL(call, RPC_INVALID_PARAMS, "\"%s\" is needed", name);
}

bool rpc_text(rpc_call *call, const char *name, const char **text)
{
    const json_t *value = rpc_param(call, name);
    if (!value) return true;
    *text = whole_text(value);
    return *text ||
           RPC_FAIL(call, RPC_INVALID_PARAMS, "\"%s\" must be a string, without U+0000", name);
}

bool rpc_count(rpc_call *call, const char *name, uint64_t least, uint64_t *count)
{
    const json_t *value = rpc_param(call, name);
    if (!value) return true;
    /* Some engines hold every number as a double, and write 1 as 1.0. */
    json_t *whole = json_is_real(value) ? json_out_number(json_real_value(value)) : NULL;
    if (whole) value = whole;
    const json_int_t number = json_is_integer(value) ? json_integer_value(value) : -1;
    json_decref(whole);
    if (number < (json_int_t)least)
        return RPC_FAIL(call, RPC_INVALID_PARAMS,
                        "\"%s\" must be a whole number, %" PRIu64 " or more", name, least);
    *count = (uint64_t)number;
    return true;
}

bool rpc_flag(rpc_call *call, const char *name, bool *flag)
{
    const json_t *value = rpc_param(call, name);
    if (!value) return true;
    *flag = json_is_true(value);
    return json_is_boolean(value) ||
           RPC_FAIL(call, RPC_INVALID_PARAMS, "\"%s\" must be true or false", name);
}

bool rpc_choice(rpc_call *call, const char *name,
                bool (*read)(const char *text, int32_t *choice, ferry_error *error),
                int32_t *choice)
{
    const char *text = NULL;
    return rpc_text(call, name, &text) && (!text || read(text, choice, &call->error) ||
                                           failure_locate(&call->error, "\"%s\"", name));
}

bool rpc_duration(rpc_call *call, const char *name, double *seconds)
{
    const json_t *value = rpc_param(call, name);
    if (!value) return true;
    if (whole_text(value))
        return quantity_duration(whole_text(value), seconds, &call->error) ||
               failure_locate(&call->error, "\"%s\"", name);
    *seconds = json_number_value(value);
    return *seconds > 0 ||
           RPC_FAIL(call, RPC_INVALID_PARAMS,
                    "\"%s\" must be seconds above zero, or a text like \"50ms\"", name);
}

bool rpc_size(rpc_call *call, const char *name, uint64_t *bytes)
{
    const char *text = whole_text(rpc_param(call, name));
    if (!text) return rpc_count(call, name, 1, bytes);
    return quantity_size(text, bytes, &call->error) || failure_locate(&call->error, "\"%s\"", name);
}

void rpc_put(rpc_call *call, const char *key, json_t *value)
{
    json_out_set(call->result, key, value, &call->error);
}

void rpc_answer(rpc_call *call, json_t *object)
{
    json_decref(call->result);
    call->result = json_out_checked(object, &call->error);
}

/* Takes over `value`. */
static json_t *response(json_t *id, const char *key, json_t *value, ferry_error *error)
{
    json_t *object = json_pack("{ss sO? so}", "jsonrpc", "2.0", "id", id, key, value);
    if (!object) failure_of_memory(error);
    return object;
}

static json_t *error_response(json_t *id, rpc_code code, const char *message, ferry_error *error)
{
    json_t *details = json_pack("{si so}", "code", (int)code, "message", json_out_text(message));
    return response(id, "error", details, error);
}

json_t *rpc_refusal(rpc_code code, const char *message, ferry_error *error)
{
    return error_response(NULL, code, message, error);
}

static rpc_code code_of(const rpc_call *call)
{
    if (call->code) return call->code;
    switch (call->error.code) {
    case FERRY_BAD_INPUT: return RPC_INVALID_PARAMS;
    case FERRY_BAD_MODEL: return RPC_BAD_MODEL;
    case FERRY_PAST_LIMIT:
    case FERRY_NO_MEMORY: return RPC_PAST_LIMIT;
    default: return RPC_INTERNAL_ERROR;
    }
}

static void invoke(rpc_call *call, const rpc_method *method, const char *name)
{
    while (method->name && strcmp(method->name, name) != 0) method++;
    call->takes = method->params;
    if (!method->name)
        RPC_FAIL(call, RPC_NO_METHOD, "there is no method \"%.80s\"", name);
    else if (!call->result)
        failure_of_memory(&call->error);
    else if (rpc_check_params(call, name))
        method->run(call);
}

static bool is_id(const json_t *id)
{
    return json_is_string(id) || json_is_number(id) || json_is_null(id);
}

/* What makes it no request; or NULL. */
static const char *flaw_of(const json_t *request)
{
    const json_t *id = json_object_get(request, "id");
    const json_t *params = json_object_get(request, "params");
    const char *version = whole_text(json_object_get(request, "jsonrpc"));
    if (!json_is_object(request)) return "a request must be an object";
    if (!version || strcmp(version, "2.0") != 0) return "\"jsonrpc\" must be \"2.0\"";
    if (!whole_text(json_object_get(request, "method"))) return "\"method\" must be a string";
    if (id && !is_id(id)) return "\"id\" must be a string, a number or null";
    if (params && !json_is_object(params) && !json_is_array(params))
        return "\"params\" must be an object";
    return NULL;
}

static json_t *reply_to_request(const rpc_service *service, const json_t *request,
                                ferry_error *error)
{
    json_t *id = json_object_get(request, "id");
    const char *flaw = flaw_of(request);
    if (flaw) return error_response(is_id(id) ? id : NULL, RPC_INVALID_REQUEST, flaw, error);

    rpc_call call = {.server = service->server,
                     .defaults = service->defaults,
                     .params = json_object_get(request, "params"),
                     .result = json_object()};
    invoke(&call, service->methods, json_string_value(json_object_get(request, "method")));
    if (id && !call.error.code) return response(id, "result", call.result, error);
    json_decref(call.result);
    /* A notification gets no reply, even when it fails. */
    json_t *reply = id ? error_response(id, code_of(&call), call.error.message, error) : NULL;
    /* It shares its code with the other limits, and a host may answer it differently. */
    if (reply && call.error.code == FERRY_NO_MEMORY)
        json_out_set(json_object_get(reply, "error"), "data", json_string("memory"), error);
    return reply;
}

static json_t *reply_to_batch(const rpc_service *service, const json_t *batch, ferry_error *error)
{
    const size_t count = json_array_size(batch);
    if (count == 0 || count > RPC_MAX_BATCH) {
        ferry_error cause;
        failure_set(&cause, FERRY_BAD_INPUT, "a batch holds 1 to %d requests", RPC_MAX_BATCH);
        return rpc_refusal(count ? RPC_PAST_LIMIT : RPC_INVALID_REQUEST, cause.message, error);
    }
    json_t *replies = json_array();
    for (size_t i = 0; i < count && !error->code; i++) {
        json_t *reply = reply_to_request(service, json_array_get(batch, i), error);
        if (reply) json_out_append(replies, reply, error);
    }
    if (json_array_size(replies) > 0 && !error->code) return replies;
    json_decref(replies);
    return NULL;
}

json_t *rpc_reply(const rpc_service *service, const char *text, size_t length, ferry_error *error)
{
    const size_t flags = JSON_DECODE_ANY | JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES;
    const size_t mark = utf8_bom_length(text, length);
    json_error_t fault;
    json_t *message = json_loadb(text + mark, length - mark, flags, &fault);
    if (!message) {
        ferry_error cause;
        failure_set(&cause, FERRY_BAD_INPUT, "bad JSON at byte %d: %s", fault.position, fault.text);
        return rpc_refusal(RPC_PARSE_ERROR, cause.message, error);
    }
    json_t *reply = json_is_array(message) ? reply_to_batch(service, message, error)
                                           : reply_to_request(service, message, error);
    json_decref(message);
    return reply;
}
