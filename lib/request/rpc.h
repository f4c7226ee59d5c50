/* JSON-RPC 2.0: turns one message into its reply. It knows nothing of what the methods do. */
#ifndef FERRY_REQUEST_RPC_H
#define FERRY_REQUEST_RPC_H

#include "formats/failure.h"

#include <jansson.h>

enum { RPC_MAX_BATCH = 1000 };

typedef enum rpc_code {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_NO_METHOD = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_INTERNAL_ERROR = -32603,
    /* Ferry's own, outside the range that the specification reserves. */
    RPC_NO_SESSION = 1,
    RPC_STALE_HASH,
    RPC_ILLEGAL_MOVE,
    RPC_NO_MOVE,
    RPC_PAST_LIMIT,
    RPC_BAD_MODEL
} rpc_code;

typedef struct rpc_call {
    void *server;
    json_t *params;         /* an object, or NULL */
    const json_t *defaults; /* for the parameters that the method takes and `params` lacks */
    const char *takes;      /* the method's parameters */
    json_t *result;         /* an empty object, for the method to fill in */
    ferry_error error;
    rpc_code code; /* of a failure; left at 0, it follows from the kind of `error` */
} rpc_call;

/* Fails by setting the call's `error`. */
typedef void rpc_function(rpc_call *call);

typedef struct rpc_method {
    const char *name;
    const char *params; /* the names that it takes, as "session, move" */
    rpc_function *run;
} rpc_method;

typedef struct rpc_service {
    const rpc_method *methods; /* ends with a zeroed row */
    void *server;
    const json_t *defaults;
} rpc_service;

/* The reply to a request or a batch. NULL where none is due, or with `error` set. */
json_t *rpc_reply(const rpc_service *service, const char *text, size_t length, ferry_error *error);
/* The reply to a message whose id cannot be known. */
json_t *rpc_refusal(rpc_code code, const char *message, ferry_error *error);

/* Fails the call, and returns false. */
#define RPC_FAIL(call, kind, ...) \
    ((call)->code = (kind), failure_set(&(call)->error, FERRY_BAD_INPUT, __VA_ARGS__))

/* Refuses any parameter that the call does not take. `name` is what the message calls it. */
bool rpc_check_params(rpc_call *call, const char *name);
/* Sets a field of the result, and takes over `value`. */
void rpc_put(rpc_call *call, const char *key, json_t *value);
/* Makes `object` the whole result, and takes it over. */
void rpc_answer(rpc_call *call, json_t *object);

/* These read a parameter. One that is absent or null leaves the result alone. */
bool rpc_text(rpc_call *call, const char *name, const char **text);
bool rpc_count(rpc_call *call, const char *name, uint64_t least, uint64_t *count);
bool rpc_flag(rpc_call *call, const char *name, bool *flag);
/* A text, by one of the readers in quantity.h. */
bool rpc_choice(rpc_call *call, const char *name,
                bool (*read)(const char *text, int32_t *choice, ferry_error *error),
                int32_t *choice);
/* Seconds above zero, or a text such as "50ms"; "none" gives 0. */
bool rpc_duration(rpc_call *call, const char *name, double *seconds);
/* Bytes, or a text such as "256M". */
bool rpc_size(rpc_call *call, const char *name, uint64_t *bytes);
/* The parameter; NULL if it is absent or null. */
json_t *rpc_param(const rpc_call *call, const char *name);
bool rpc_require(rpc_call *call, const char *name);

#endif
