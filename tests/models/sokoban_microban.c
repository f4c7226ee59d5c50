/* David W. Skinner's Microban levels, against the table of optima in $FERRY_DATA. A level with no
 * listed figure gets a budget of nodes, and is checked by its walk alone. */
#include "sokoban_walks.h"

enum { LEVELS = 155, SKIPPED = 77 };

static char collection[1 << 16], optima[1 << 12];

static bool read_data(const char *name, char *text, size_t size)
{
    char path[4096];
    const char *folder = getenv("FERRY_DATA");
    (void)snprintf(path, sizeof path, "%s/%s", folder ? folder : "", name);
    FILE *file = folder ? fopen(path, "rb") : NULL;
    if (!file) return false;
    text[fread(text, 1, size - 1, file)] = '\0';
    return fclose(file) == 0;
}

/* Copies the next block of rows with a wall in them, as the file has them. */
static const char *next_rows(const char *at, char *rows)
{
    char *end = rows;
    for (size_t length = 0; *at; at += length + (at[length] == '\n')) {
        length = strcspn(at, "\n");
        if (memchr(at, '#', length))
            end += sprintf(end, "%.*s|", (int)length, at);
        else if (end > rows)
            break;
    }
    return at;
}

/* 0 where the table has none. */
static int64_t listed_optimum(int level, int column)
{
    char start[16];
    (void)snprintf(start, sizeof start, "\n%d\t", level);
    const char *at = strstr(optima, start);
    assert_non_null(at);
    while (column-- > 0) at = strchr(at, '\t') + 1;
    return strtol(at, NULL, 10);
}

static fixture open_level(int level, const char *metric)
{
    char spec[64];
    (void)snprintf(spec, sizeof spec, "sokoban:level=%d,metric=%s", level, metric);
    ferry_error error;
    ferry_model_options options = {
        .size = sizeof options, .source = collection, .source_size = strlen(collection)};
    fixture subject = {ferry_bundled_open(spec, &options, &error), NULL};
    if (subject.model) subject.position = ferry_position_create(subject.model, NULL, &error);
    if (!subject.position) fail_msg("%s", error.message);
    return subject;
}

/* Returns how many are proven. */
static int solve_all(bool counts_steps, uint64_t nodes)
{
    const char *at = collection;
    int proven = 0;
    for (int level = 1; level <= LEVELS; level++) {
        char rows[4096];
        at = next_rows(at, rows);
        int64_t listed = listed_optimum(level, counts_steps ? 2 : 1);
        fixture subject = open_level(level, counts_steps ? "moves" : "pushes");
        walked result = walk_solution(subject, rows, listed ? 0 : nodes);
        fixture_close(subject);
        assert_true(result.verdict == FERRY_SOLVABLE || result.verdict == FERRY_UNKNOWN);
        if (result.cost >= 0)
            assert_int_equal(result.cost, counts_steps ? result.steps : result.pushes);
        if (listed && (!result.optimal || result.cost != listed))
            fail_msg("level %d: %d, not %d", level, (int)result.cost, (int)listed);
        proven += result.optimal;
    }
    return proven;
}

static void fewest_pushes(void **unused)
{
    (void)unused;
    assert_in_range(solve_all(false, 500000), 150, LEVELS);
}

static void fewest_moves(void **unused)
{
    (void)unused;
    assert_in_range(solve_all(true, 500000), 137, LEVELS);
}

int main(void)
{
    if (!read_data("microban.xsb", collection, sizeof collection) ||
        !read_data("microban-optimal.tsv", optima, sizeof optima))
        return SKIPPED;
    const struct CMUnitTest tests[] = {cmocka_unit_test(fewest_pushes),
                                       cmocka_unit_test(fewest_moves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
