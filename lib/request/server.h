/* What a server holds: open sessions, and the files and models that its host has put in it. */
#ifndef FERRY_REQUEST_SERVER_H
#define FERRY_REQUEST_SERVER_H

#include "formats/source.h"
#include "request/rpc.h"

#include <ferry/check.h>
#include <ferry/generator.h>
#include <ferry/request.h>

enum { SERVER_MAX_SESSIONS = 256 };

/* Work on a whole space that a budget has stopped. The same request goes on with it. */
typedef struct space_job {
    json_t *request; /* the method, the state and the parameters that shape the work; or NULL */
    ferry_space *space;
    ferry_rating *rating;
    ferry_check *check;
    json_t *hints;
    double seconds;
} space_job;

/* A series of levels. It goes on whatever the player does, while its request stays the same. */
typedef struct level_series {
    json_t *request; /* its parameters, and then the state that it began at; or NULL */
    ferry_generator *generator;
} level_series;

typedef struct server_session {
    uint64_t number;
    model_source source; /* only its name, for the host's own model */
    ferry_model *opened; /* NULL for the host's own */
    const ferry_model *model;
    ferry_session *session;
    ferry_position *cursor;
    ferry_session_options options; /* without the texts, which lasted only as long as `open` */
    char *script;
    ferry_table *table;
    void *table_bytes;        /* of a table from memory, which is read in place */
    ferry_patterns *patterns; /* made by the method `patterns` */
    space_job job;
    level_series series;
} server_session;

/* A file in memory, or the host's own model or table. */
typedef struct server_item {
    void *bytes;
    size_t size;
    const void *lent;
    struct server_item *next;
    char name[];
} server_item;

struct ferry_server {
    source_access access;
    json_t *defaults;
    char *cache_folder;
    uint64_t most_memory, most_threads; /* of a session */
    const volatile int32_t *cancel;
    ferry_code (*render)(ferry_space *space, const ferry_render_options *options,
                         ferry_writer writer, void *user, ferry_error *error);
    const char *(*format_name)(ferry_format format);
    ferry_code (*render_trace)(const ferry_model *model, const ferry_trace_options *search,
                               const ferry_trace_view *view, const ferry_render_options *options,
                               ferry_writer writer, void *user, ferry_error *error);
    server_session *sessions[SERVER_MAX_SESSIONS]; /* in no order */
    size_t session_count;
    uint64_t last_number; /* numbers are not reused, so a closed one cannot reach another's game */
    server_item *files, *models, *tables;
    char *reply;
};

/* A zeroed session under a new number, to be filled in or closed. */
server_session *server_add_session(ferry_server *server, ferry_error *error);
server_session *server_find_session(const ferry_server *server, uint64_t number);
void server_close_session(ferry_server *server, server_session *session);
/* The model or the table that the host put in that list under that name; or NULL. */
const void *server_find_lent(server_item *items, const char *name);
void space_job_drop(space_job *job);
void level_series_drop(level_series *series);

#endif
