#include "request/server.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

/* ---- Sessions ---- */

server_session *server_add_session(ferry_server *server, ferry_error *error)
{
    if (server->session_count >= SERVER_MAX_SESSIONS) {
        failure_set(error, FERRY_PAST_LIMIT, "at most %d sessions may be open; close one first",
                    SERVER_MAX_SESSIONS);
        return NULL;
    }
    server_session *session = calloc(1, sizeof *session);
    if (!session) {
        failure_of_memory(error);
        return NULL;
    }
    session->number = server->last_number + 1;
    server->sessions[server->session_count++] = session;
    return session;
}

server_session *server_find_session(const ferry_server *server, uint64_t number)
{
    for (size_t i = 0; i < server->session_count; i++)
        if (server->sessions[i]->number == number) return server->sessions[i];
    return NULL;
}

void space_job_drop(space_job *job)
{
    ferry_space_destroy(job->space);
    ferry_rating_destroy(job->rating);
    ferry_check_destroy(job->check);
    json_decref(job->hints);
    json_decref(job->request);
    *job = (space_job){0};
}

void level_series_drop(level_series *series)
{
    ferry_generator_destroy(series->generator);
    json_decref(series->request);
    *series = (level_series){0};
}

void server_close_session(ferry_server *server, server_session *session)
{
    size_t index = 0;
    while (server->sessions[index] != session) index++;
    assert(index < server->session_count);
    server->sessions[index] = server->sessions[--server->session_count];
    space_job_drop(&session->job);
    level_series_drop(&session->series);
    ferry_session_destroy(session->session);
    ferry_patterns_destroy(session->patterns);
    ferry_table_close(session->table);
    ferry_position_destroy(session->cursor);
    ferry_model_close(session->opened);
    source_close(&session->source);
    free(session->table_bytes);
    free(session->script);
    free(session);
}

ferry_session *ferry_server_session(const ferry_server *server, uint32_t number)
{
    const server_session *session = server_find_session(server, number);
    return session ? session->session : NULL;
}

const ferry_model *ferry_server_model(const ferry_server *server, uint32_t number)
{
    const server_session *session = server_find_session(server, number);
    return session ? session->model : NULL;
}

/* ---- The host's files and models ---- */

static server_item *find_item(server_item *items, const char *name)
{
    while (items && strcmp(items->name, name) != 0) items = items->next;
    return items;
}

static void remove_item(server_item **items, const char *name)
{
    while (*items && strcmp((*items)->name, name) != 0) items = &(*items)->next;
    server_item *item = *items;
    if (!item) return;
    *items = item->next;
    free(item->bytes);
    free(item);
}

/* The item of that name, which is made if there is none; NULL for a lack of memory. */
static server_item *item_named(server_item **items, const char *name)
{
    server_item *item = find_item(*items, name);
    if (item) return item;
    item = calloc(1, sizeof *item + strlen(name) + 1);
    if (!item) return NULL;
    memcpy(item->name, name, strlen(name) + 1);
    item->next = *items;
    return *items = item;
}

ferry_code ferry_server_put_file(ferry_server *server, const char *name, const void *bytes,
                                 size_t size, ferry_error *error)
{
    if (!bytes) {
        remove_item(&server->files, name);
        return FERRY_OK;
    }
    void *copy = malloc(MAX(size, 1U));
    server_item *item = copy ? item_named(&server->files, name) : NULL;
    if (!item) {
        free(copy);
        return error_no_memory(error);
    }
    memcpy(copy, bytes, size);
    free(item->bytes);
    item->bytes = copy;
    item->size = size;
    return FERRY_OK;
}

const void *ferry_server_file(const ferry_server *server, const char *name, size_t *size)
{
    const server_item *item = find_item(server->files, name);
    *size = item ? item->size : 0;
    return item ? item->bytes : NULL;
}

static ferry_code lend(server_item **items, const char *name, const void *lent, ferry_error *error)
{
    if (!lent) {
        remove_item(items, name);
        return FERRY_OK;
    }
    server_item *item = item_named(items, name);
    if (!item) return error_no_memory(error);
    item->lent = lent;
    return FERRY_OK;
}

ferry_code ferry_server_put_model(ferry_server *server, const char *name, const ferry_model *model,
                                  ferry_error *error)
{
    return lend(&server->models, name, model, error);
}

ferry_code ferry_server_put_table(ferry_server *server, const char *name, const ferry_table *table,
                                  ferry_error *error)
{
    return lend(&server->tables, name, table, error);
}

const void *server_find_lent(server_item *items, const char *name)
{
    const server_item *item = find_item(items, name);
    return item ? item->lent : NULL;
}

void ferry_server_destroy(ferry_server *server)
{
    if (!server) return;
    while (server->session_count) server_close_session(server, server->sessions[0]);
    while (server->files) remove_item(&server->files, server->files->name);
    while (server->models) remove_item(&server->models, server->models->name);
    while (server->tables) remove_item(&server->tables, server->tables->name);
    json_decref(server->defaults);
    free(server->cache_folder);
    free(server->reply);
    free(server);
}
