/* The recorded plays of PuzzleScript's own test suite, from $FERRY_DATA/puzzlescript/plays.jsonl.
 */
#include "player.h"
#include "support/testing.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

enum { PLAYS = 296, SKIPPED = 77 };

static char *plays;

/* `cells` has the shape of the level's rows, but is filled down each column in turn. */
static char *rows_of(const json_t *cells)
{
    size_t height = json_array_size(cells), width = json_array_size(json_array_get(cells, 0));
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    assert_non_null(out);
    for (size_t y = 0; y < height; y++) {
        if (y) fputc('/', out);
        for (size_t place = y; place < width * height; place += height) {
            const json_t *cell =
                json_array_get(json_array_get(cells, place / width), place % width);
            fprintf(out, "(%s)", json_string_value(cell));
        }
    }
    fclose(out);
    return text;
}

/* Two plays are labelled with their game's last level, but PuzzleScript itself gives their cells
 * only from its fourth. */
static unsigned level_of(const json_t *play)
{
    unsigned level = (unsigned)json_integer_value(json_object_get(play, "level"));
    const char *name = json_string_value(json_object_get(play, "name"));
    return level == 17 && strcmp(name, "gallery game: two worlds") == 0 ? 4 : level;
}

static bool matches(const json_t *play)
{
    player p;
    bool ok =
        player_open(&p, json_string_value(json_object_get(play, "source")), level_of(play), NULL);
    const json_t *inputs = json_object_get(play, "inputs");
    for (size_t i = 0; ok && i < json_array_size(inputs); i++)
        ok = player_press(&p, json_string_value(json_array_get(inputs, i)));
    char *rows = rows_of(json_object_get(play, "cells"));
    ok = ok && player_sees(&p, rows);
    free(rows);
    if (ok && player_has_won(&p) != json_is_true(json_object_get(play, "solved"))) {
        snprintf(p.error.message, sizeof p.error.message, "only one of the two has won");
        ok = false;
    }
    if (!ok)
        print_error("%s: %.800s\n", json_string_value(json_object_get(play, "name")),
                    p.error.message);
    player_close(&p);
    return ok;
}

static void every_play_matches(void **unused)
{
    (void)unused;
    unsigned matched = 0;
    for (char *line = strtok(plays, "\n"); line; line = strtok(NULL, "\n")) {
        json_t *play = json_loads(line, 0, NULL);
        assert_non_null(play);
        matched += matches(play);
        json_decref(play);
    }
    assert_int_equal(matched, PLAYS);
}

int main(void)
{
    const char *data = getenv("FERRY_DATA");
    plays = data ? read_whole_file(data, "puzzlescript/plays.jsonl") : NULL;
    if (!plays) {
        puts("skipped: set FERRY_DATA to a folder with puzzlescript/plays.jsonl");
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_play_matches)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(plays);
    return failures;
}
