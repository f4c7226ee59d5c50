/* Splits inputs, judges refusals, and makes what examples are built from. */
#include "fuzz.h"

#include "base/utf8.h"

#include <unistd.h>

enum { LONGEST_WALK = 40 };

static bool input_is_utf8;

static bool is_utf8(const char *text, size_t size)
{
    for (size_t at = 0; at < size;) {
        const utf8_character next = utf8_first(text + at);
        if (!next.valid && text[at]) return false;
        at += next.length;
    }
    return true;
}

static char *copy_of(const char *bytes, size_t size)
{
    char *copy = calloc(size + 1, 1);
    REQUIRE(copy, "out of memory");
    return memcpy(copy, bytes, size);
}

/* The parts get a block each, so that a sanitizer sees a read past either. */
bool fuzz_run(const void *bytes, size_t size)
{
    const char *text = size ? bytes : "";
    const char *line_end = memchr(text, '\n', size);
    const size_t head_size = line_end ? (size_t)(line_end - text) : size;
    const size_t body_start = line_end ? head_size + 1 : size;
    char *head = copy_of(text, head_size);
    char *body = copy_of(text + body_start, size - body_start);
    const fuzz_input input = {head, body, size - body_start};
    input_is_utf8 = is_utf8(head, head_size) && is_utf8(body, input.size);
    const bool accepted = target_read(&input);
    free(body);
    free(head);
    return accepted;
}

char *fuzz_example(uint64_t seed, size_t *size)
{
    char *bytes = NULL;
    FILE *out = open_memstream(&bytes, size);
    REQUIRE(out, "out of memory");
    target_example(seed, out);
    fclose(out);
    return bytes;
}

void fuzz_fail(const char *promise, const char *detail)
{
    fprintf(stderr, "broken promise: %s\n%s\n", promise, detail);
    abort();
}

bool fuzz_refused(const ferry_error *error)
{
    REQUIRE(error->code == FERRY_BAD_INPUT || error->code == FERRY_PAST_LIMIT, error->message);
    REQUIRE(error->message[0], "a refusal has no message");
    return false;
}

bool fuzz_refused_by_library(const ferry_error *error)
{
    REQUIRE(!input_is_utf8 || is_utf8(error->message, strlen(error->message)), error->message);
    return fuzz_refused(error);
}

uint32_t fuzz_below(uint64_t *seed, uint32_t bound)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((*seed >> 32) * bound >> 32);
}

const ferry_model_type *fuzz_any_type(uint64_t *seed)
{
    uint32_t count = 0;
    while (ferry_bundled_type(count)) count++;
    return ferry_bundled_type(fuzz_below(seed, count));
}

ferry_model *fuzz_model(const char *spec)
{
    ferry_error error;
    ferry_model *model = ferry_bundled_open(spec, NULL, &error);
    REQUIRE(model, error.message);
    return model;
}

ferry_position *fuzz_position(const ferry_model *model)
{
    ferry_error error;
    ferry_position *position = ferry_position_create(model, NULL, &error);
    REQUIRE(position, error.message);
    return position;
}

void fuzz_walk(ferry_position *position, uint64_t *seed, FILE *names)
{
    ferry_error error;
    for (uint32_t left = fuzz_below(seed, LONGEST_WALK); left > 0; left--) {
        const uint32_t count = ferry_position_move_count(position);
        if (count == 0) return;
        const ferry_move move = ferry_position_move(position, fuzz_below(seed, count))->move;
        if (names) fprintf(names, "%s, ", ferry_position_move_name(position, move, NULL));
        REQUIRE(!ferry_position_play(position, move, &error), error.message);
    }
}

/* The file has no name in any folder, so not even a crash leaves it behind. */
const char *fuzz_body_as_file(const fuzz_input *input)
{
    static FILE *file;
    static char path[32];
    if (!file) file = tmpfile();
    REQUIRE(file, "cannot make a temporary file");
    const int descriptor = fileno(file);
    REQUIRE(pwrite(descriptor, input->body, input->size, 0) == (ssize_t)input->size &&
                ftruncate(descriptor, (off_t)input->size) == 0,
            "cannot write a temporary file");
    snprintf(path, sizeof path, "/dev/fd/%d", descriptor);
    return path;
}
