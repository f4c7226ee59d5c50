/* The sessions that `ferry serve` holds, and the methods that clients call on them. */
#ifndef SERVER_H
#define SERVER_H

#include "rpc.h"
#include "subject/subject.h"

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

enum { SERVER_MAX_SESSIONS = 256 };

typedef struct server_session {
    uint64_t id;
    command_options options; /* those it was opened with, and the latest request's budgets */
    subject about;           /* its position follows that of its ferry_session */
    UT_hash_handle hh;
} server_session;

typedef struct server {
    const command_options *options;
    server_session *sessions;
    uint64_t last_id; /* ids are never reused, so a closed one cannot reach another's game */
} server;

/* Each takes a `server` as its call's own. */
extern const rpc_method server_methods[];

/* `state` may be NULL. Nothing of the options need outlast the call. */
server_session *server_open(server *self, const command_options *options, const char *model,
                            const char *state, ferry_error *error);
server_session *server_find(const server *self, uint64_t id);
void server_close(server *self, server_session *session);

#endif
