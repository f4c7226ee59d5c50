/* Pascal Pons's Connect Four test sets, solved exactly, beside his own solver. Both sides' scores
 * are checked. */
#include "process.h"

#include <ferry/models.h>
#include <ferry/session.h>

#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_POSITIONS = 1000, QUICK_POSITIONS = 2, CELLS = 42, MOST_DISCS = CELLS / 2 };

typedef struct scored_position {
    char columns[CELLS + 1];
    char score[4];
} scored_position;

typedef struct test_set {
    scored_position positions[MOST_POSITIONS];
    size_t count;
} test_set;

typedef struct attempt {
    const test_set *set;
    const char *peer;
} attempt;

static bool read_set(const char *path, test_set *set)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        warn("%s", path);
        return false;
    }
    scored_position next;
    int fields = 0;
    while ((fields = fscanf(file, "%42s %3s", next.columns, next.score)) == 2 &&
           set->count < MOST_POSITIONS)
        set->positions[set->count++] = next;
    fclose(file);
    if (fields == EOF && set->count > 0) return true;
    warnx("%s: expected up to %d lines, each the columns played and a score", path, MOST_POSITIONS);
    return false;
}

static bool check_score(const scored_position *known, const char *found)
{
    if (strcmp(known->score, found) == 0) return true;
    warnx("%s scores %s, not %s", known->columns, known->score, found);
    return false;
}

/* One more than the discs that the winner has left, with the sign of the result. */
static bool check_answer(const scored_position *known, const ferry_answer *answer)
{
    const int winners_discs = ((int)strlen(known->columns) + (int)answer->moves_left + 1) / 2;
    char found[16];
    snprintf(found, sizeof found, "%d", (int)answer->value * (MOST_DISCS + 1 - winners_discs));
    return check_score(known, answer->optimal ? found : "unproven");
}

/* A reset drops the tables, so no position gains from the one before. */
static bool run_ferry(const void *task)
{
    const attempt *run = task;
    const ferry_session_options options = {.size = sizeof options};
    ferry_error error = {0};
    ferry_model *model = ferry_bundled_open("connect4", NULL, &error);
    ferry_position *root = model ? ferry_position_create(model, NULL, &error) : NULL;
    ferry_session *session = root ? ferry_session_create(model, &options, &error) : NULL;
    bool ok = session != NULL;
    for (size_t i = 0; ok && i < run->set->count; i++) {
        const scored_position *known = &run->set->positions[i];
        ok = !ferry_position_parse(root, known->columns, &error) &&
             !ferry_session_reset(session, ferry_position_state(root), &error) &&
             !ferry_session_step(session, NULL, &error) &&
             check_answer(known, ferry_session_answer(session));
    }
    if (error.code) warnx("%s", error.message);
    ferry_session_destroy(session);
    ferry_position_destroy(root);
    ferry_model_close(model);
    return ok;
}

/* The peer reads a position a line, and prints each with its score. */
static bool ask_peer(const attempt *run, FILE *questions, FILE *answers)
{
    const test_set *set = run->set;
    for (size_t i = 0; i < set->count; i++) fprintf(questions, "%s\n", set->positions[i].columns);
    const side peer = {.name = run->peer, .command = (const char *[]){run->peer, NULL}};
    cost spent;
    if (fseek(questions, 0, SEEK_SET) != 0 || dup2(fileno(questions), STDIN_FILENO) < 0 ||
        !process_run_into(&peer, fileno(answers), &spent) || fseek(answers, 0, SEEK_SET) != 0)
        return false;
    for (size_t i = 0; i < set->count; i++) {
        char found[16];
        const bool is_read = fscanf(answers, "%*s %15s%*[^\n]", found) == 1;
        if (!check_score(&set->positions[i], is_read ? found : "nothing")) return false;
    }
    return true;
}

static bool run_peer(const void *task)
{
    FILE *questions = tmpfile();
    FILE *answers = tmpfile();
    if (!questions || !answers) warn("cannot make a temporary file");
    const bool ok = questions && answers && ask_peer(task, questions, answers);
    if (questions) fclose(questions);
    if (answers) fclose(answers);
    return ok;
}

static bool measure_set(const bench_settings *settings, const char *name)
{
    enum { FERRY, PEER, SIDES };
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/connect4/%s.tsv", settings->data, name);
    test_set set = {0};
    if (!read_set(path, &set)) return false;
    if (settings->quick && set.count > QUICK_POSITIONS) set.count = QUICK_POSITIONS;
    printf("  %s, %zu positions\n", name, set.count);

    const char *peer = bench_peer(settings, "pons");
    const side sides[SIDES] = {
        {"Ferry", .work = run_ferry, .task = &(attempt){.set = &set}, .answer = ""},
        {"PascalPons/connect4", .work = run_peer, .task = &(attempt){&set, .peer = peer},
         .answer = ""},
    };
    cost costs[SIDES];
    if (!measure(sides, peer ? SIDES : PEER, settings->runs, costs)) return false;
    if (!peer) return puts("  the ratios were skipped: they need --peer pons=PATH") >= 0;
    report_figure(settings, "speed-up", costs[PEER].cpu / costs[FERRY].cpu, AT_LEAST, 1, "x");
    return true;
}

bool bench_connect4(const bench_settings *settings)
{
    if (!settings->data) return puts("  skipped: it needs --data DIR") >= 0;
    return measure_set(settings, "L2_R2") && measure_set(settings, "L1_R2");
}
