/* The table of open sessions. */
#include "server.h"

#include <stdlib.h>

static void destroy(server_session *session)
{
    subject_close(&session->about);
    free(session->options.model);
    free(session->options.solver);
    free(session->options.script);
    free(session);
}

static bool own_text(char **text)
{
    return !*text || (*text = strdup(*text));
}

static bool start(server_session *session, const char *model, const char *state, ferry_error *error)
{
    session->options.model = strdup(model);
    const bool has_solver = own_text(&session->options.solver);
    const bool has_script = own_text(&session->options.script);
    if (!session->options.model || !has_solver || !has_script) return failure_of_memory(error);
    return subject_load(&session->about, &session->options, error) &&
           subject_place(&session->about, state, NULL, error) &&
           subject_session(&session->about, error);
}

static bool enter(server *self, server_session *session, ferry_error *error)
{
    session->id = ++self->last_id;
    HASH_ADD(hh, self->sessions, id, sizeof session->id, session);
    return session->hh.tbl || failure_of_memory(error);
}

server_session *server_open(server *self, const command_options *options, const char *model,
                            const char *state, ferry_error *error)
{
    if (HASH_COUNT(self->sessions) >= SERVER_MAX_SESSIONS) {
        failure_set(error, FERRY_PAST_LIMIT, "at most %d sessions may be open; close one first",
                    SERVER_MAX_SESSIONS);
        return NULL;
    }
    server_session *session = calloc(1, sizeof *session);
    if (!session) {
        failure_of_memory(error);
        return NULL;
    }
    session->options = *options;
    if (start(session, model, state, error) && enter(self, session, error)) return session;
    destroy(session);
    return NULL;
}

server_session *server_find(const server *self, uint64_t id)
{
    server_session *session = NULL;
    HASH_FIND(hh, self->sessions, &id, sizeof id, session);
    return session;
}

void server_close(server *self, server_session *session)
{
    HASH_DEL(self->sessions, session);
    destroy(session);
}
