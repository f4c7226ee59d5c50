/* Ferry on your engine's allocator. This one keeps accounts, and passes the work to the C library.
 */
#include <ferry/ferry.h>
#include <ferry/models.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct accounts {
    size_t held, peak;
} accounts;

static void *reallocate(void *user, void *block, size_t old_size, size_t new_size)
{
    accounts *books = user;
    void *moved = NULL;
    if (new_size == 0)
        free(block);
    else if (!(moved = realloc(block, new_size)))
        return NULL; /* a refusal is safe: the old block stays as it was */
    books->held = books->held - old_size + new_size;
    if (books->held > books->peak) books->peak = books->held;
    return moved;
}

int main(void)
{
    accounts books = {0};
    ferry_host host = {sizeof host, .user = &books, .reallocate = reallocate};
    ferry_model_options model_options = {sizeof model_options, .host = &host};
    ferry_session_options options = {sizeof options, .host = &host, .memory = 256 << 10};
    ferry_error error = {FERRY_OK};

    ferry_model *model = ferry_bundled_open("river", &model_options, &error);
    ferry_session *session = model ? ferry_session_create(model, &options, &error) : NULL;
    if (session && ferry_session_step(session, NULL, &error) == FERRY_OK)
        printf("%d crossings\n", (int)ferry_session_answer(session)->moves_left);
    ferry_session_destroy(session);
    ferry_model_close(model);

    if (error.code != FERRY_OK) fprintf(stderr, "%s\n", error.message);
    printf("%zu bytes at the peak, %zu still held\n", books.peak, books.held);
    return error.code;
}
