/* Replays what PuzzleScript's own engine did with random inputs, on games that each try one part of
 * the language. The folder is games/, or else the first argument. Its recordings.tsv has two kinds
 * of line:
 *
 *     play    GAME     LEVEL
 *     INPUTS  OUTCOME  BOARD    the inputs' first letters, or - for none
 *
 * An outcome is - or won; or random or endless, where the last input must be refused. */
#include "player.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

static char folder[2048];

static bool is_refusal(const player *p, const char *outcome)
{
    if (strcmp(outcome, "random") == 0) return strstr(p->error.message, "draws a random number");
    return strcmp(outcome, "endless") == 0 && p->error.code == FERRY_PAST_LIMIT;
}

static bool follows(player *p, const char *inputs, const char *outcome, const char *board)
{
    if (!p->position) return is_refusal(p, outcome);
    for (const char *input = inputs; *input && *input != '-'; input++)
        if (!player_press(p, (char[]){*input, '\0'})) return !input[1] && is_refusal(p, outcome);
    if (strcmp(outcome, player_has_won(p) ? "won" : "-") == 0) return player_sees(p, board);
    snprintf(p->error.message, sizeof p->error.message, "the outcome is not \"%s\"", outcome);
    return false;
}

static char *take_field(char **rest, char separator)
{
    char *field = *rest;
    char *end = strchr(field, separator);
    *rest = end ? end + 1 : field + strlen(field);
    if (end) *end = '\0';
    return field;
}

static void every_recording_matches(void **unused)
{
    (void)unused;
    char *all = read_whole_file(folder, "recordings.tsv");
    assert_non_null(all);
    player p = {0};
    const char *game = "";
    unsigned number = 0, matched = 0, failed = 0;
    bool astray = false;
    for (char *rest = all; *rest;) {
        char *line = take_field(&rest, '\n');
        const char *first = take_field(&line, '\t'), *second = take_field(&line, '\t');
        number++;
        if (strcmp(first, "play") == 0) {
            char *source = read_game(folder, game = second);
            assert_non_null(source);
            player_close(&p);
            player_open(&p, source, (unsigned)strtoul(line, NULL, 10), NULL);
            free(source);
            astray = false;
        } else if (!astray) {
            astray = !follows(&p, first, second, line);
            if (astray) print_error("line %u, %s: %s\n", number, game, p.error.message);
            ++*(astray ? &failed : &matched);
        }
    }
    player_close(&p);
    free(all);
    print_message("%u boards matched\n", matched);
    assert_int_equal(failed, 0);
    assert_true(matched > 0);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        snprintf(folder, sizeof folder, "%s", argv[1]);
    else
        snprintf(folder, sizeof folder, "%s/tests/puzzlescript/games", getenv("FERRY_SOURCE"));
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_recording_matches)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
