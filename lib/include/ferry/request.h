/* All of Ferry as one call, from a JSON request to a JSON reply. Link ferry::request.
 *
 * A server holds sessions, which requests open by a model's name, file or source text. `ferry
 * serve` is a loop around ferry_request, and a binding for another language needs little more.
 * docs/serve.md gives the methods. Its JSON is the same under any locale: a request, and any
 * callback that it makes, runs in the "C" locale, which is set for the calling thread alone. */
#ifndef FERRY_REQUEST_H
#define FERRY_REQUEST_H

#include <ferry/model_type.h>
#include <ferry/render.h>
#include <ferry/session.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ferry_server ferry_server;

enum {
    FERRY_SERVER_FILES = 1 << 0,  /* requests may read models and tables from the file system */
    FERRY_SERVER_PLUGINS = 1 << 1 /* and may open plug-ins there, which run as native code */
};

typedef struct ferry_server_options {
    uint32_t size;
    uint32_t flags;
    /* More types, found by their names and extensions, as in {ferry_dot_type(), NULL}; or NULL.
     * The list must outlive the server. */
    const ferry_model_type *const *types;
    /* The parameters that requests leave out, as a JSON object: {"time": "50ms", "seed": 7}.
     * docs/serve.md lists them. Its `memory` and `threads` are also the most that a session gets.
     */
    const char *defaults;
    const char *cache_folder; /* for pattern databases, as in ferry_session_options */
    /* A request that is searching returns soon after any thread sets this nonzero; or NULL. */
    const volatile int32_t *cancel;
    /* For the method `draw`: ferry_render and ferry_format_name, from ferry::render; or NULL. */
    ferry_code (*render)(ferry_space *space, const ferry_render_options *options,
                         ferry_writer writer, void *user, ferry_error *error);
    const char *(*format_name)(ferry_format format);
    /* For pictures from the method `trace`, with `format_name`: ferry_render_trace; or NULL. */
    ferry_code (*render_trace)(const ferry_model *model, const ferry_trace_options *search,
                               const ferry_trace_view *view, const ferry_render_options *options,
                               ferry_writer writer, void *user, ferry_error *error);
} ferry_server_options;

/* Fails with FERRY_BAD_INPUT if the defaults are wrong. */
FERRY_API ferry_server *ferry_server_create(const ferry_server_options *options,
                                            ferry_error *error);
/* Closes every session too. */
FERRY_API void ferry_server_destroy(ferry_server *server);

/* Answers a JSON-RPC 2.0 request, or a batch of them, of `size` bytes. The reply is one line of
 * UTF-8 with no line break, and lasts until the next request; it is "" where none is due. A refused
 * request has a reply too, so this fails only for a lack of memory. */
FERRY_API const char *ferry_request(ferry_server *server, const char *request, size_t size,
                                    ferry_error *error);

/* ---- Files in memory, for bytes that JSON carries badly and for hosts with no file system ---- */

/* Keeps a copy of the bytes under `name`, where requests find it before any real file: a model, a
 * saved table or pattern databases. Under a whole `model`, such as "sokoban:level=2", they stand
 * for its `source`. NULL `bytes` removes the file. Open sessions are not affected. */
FERRY_API ferry_code ferry_server_put_file(ferry_server *server, const char *name,
                                           const void *bytes, size_t size, ferry_error *error);
/* What was put under `name`, or what a method with the parameter `file` saved there; or NULL. */
FERRY_API const void *ferry_server_file(const ferry_server *server, const char *name, size_t *size);

/* ---- Mixing requests with direct calls ---- */

/* Lets `open` find the caller's own model under `name`. The model must outlive the sessions that
 * are opened on it. A NULL `model` withdraws the name. */
FERRY_API ferry_code ferry_server_put_model(ferry_server *server, const char *name,
                                            const ferry_model *model, ferry_error *error);
/* Likewise an open table, for `open`'s `table`, so that sessions share it and make no copies. */
FERRY_API ferry_code ferry_server_put_table(ferry_server *server, const char *name,
                                            const ferry_table *table, ferry_error *error);
/* The session that `open` gave this number, and its model; or NULL. Both last until `close`, and
 * remain the server's. Requests take up from wherever direct calls have left the session. */
FERRY_API ferry_session *ferry_server_session(const ferry_server *server, uint32_t number);
FERRY_API const ferry_model *ferry_server_model(const ferry_server *server, uint32_t number);

#ifdef __cplusplus
}
#endif
#endif
