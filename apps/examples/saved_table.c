/* Hints with no search, from the file that `ferry table river -o river.ferry` wrote. */
#include <ferry/ferry.h>
#include <ferry/models.h>
#include <stdio.h>

/* Ferry reads the file, and the game looks a state up: here NULL, the start. */
static ferry_code from_file(const ferry_model *model, const char *path, ferry_error *error)
{
    ferry_table *table = ferry_table_load(model, path, NULL, error);
    ferry_table_hint hint = {.size = sizeof hint};
    if (table && ferry_table_lookup(table, NULL, &hint, error) == FERRY_OK)
        printf("from the file: %d moves\n", (int)hint.moves_left);
    ferry_table_close(table);
    return error->code;
}

/* The game has the bytes already, and a session adds plans, grades and undo. */
static void from_memory(const ferry_model *model, const void *bytes, size_t size,
                        ferry_error *error)
{
    ferry_table *table = ferry_table_open(model, bytes, size, NULL, error);
    ferry_session_options options = {sizeof options, .table = table};
    ferry_session *session = table ? ferry_session_create(model, &options, error) : NULL;
    if (session && ferry_session_step(session, NULL, error) == FERRY_OK) {
        const ferry_answer *answer = ferry_session_answer(session);
        printf("from memory: %d moves, by %s\n", (int)answer->moves_left, answer->solver);
    }
    ferry_session_destroy(session);
    ferry_table_close(table);
}

/* Stands for your asset loader. */
static size_t load_asset(const char *path, void *bytes, size_t room)
{
    FILE *file = fopen(path, "rb");
    if (!file) return 0;
    size_t size = fread(bytes, 1, room, file);
    fclose(file);
    return size;
}

int main(void)
{
    static unsigned char asset[4096];
    const char *path = "river.ferry";
    ferry_error error = {FERRY_OK};
    ferry_model *model = ferry_bundled_open("river", NULL, &error);
    if (model && from_file(model, path, &error) == FERRY_OK)
        from_memory(model, asset, load_asset(path, asset, sizeof asset), &error);
    if (error.code != FERRY_OK) fprintf(stderr, "%s\n", error.message);
    ferry_model_close(model);
    return error.code;
}
