/* The benchmark harness. A benchmark describes its sides, has them measured, and reports figures
 * made from the medians. To add one: write NAME.c, declare it below, and give it a line in main.c's
 * table and in CMakeLists.txt. */
#ifndef BENCH_H
#define BENCH_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct bench_settings {
    const char *data;   /* the folder of benchmark instances, or NULL */
    const char **peers; /* "NAME=PATH" each, up to a NULL; or NULL */
    int runs;
    int quick; /* small sizes, for which the targets do not hold */
    int whole; /* a yardstick that takes minutes is run on every instance */
    /* For `plans`, which takes a quarter of an hour in full. */
    const char *puzzle; /* only this one; or NULL */
    int sample;         /* so many instances of each; 0 for all */
    int first;          /* stop at the first plan */
} bench_settings;

/* The path of the peer of that name, or NULL. */
const char *bench_peer(const bench_settings *settings, const char *name);

/* A file's text, for the caller to free; or NULL, with a message. */
char *read_text(const char *folder, const char *name);

/* One program's way of doing the work. Every run of it is a process of its own. */
typedef struct side {
    const char *name;
    /* Either a program and its arguments, up to a NULL. One with no slash is beside ferry-bench. */
    const char *const *command;
    /* Or a function, which gives false after printing why on standard error. */
    bool (*work)(const void *task);
    const void *task;
    /* Text that its standard output must hold, from the start of a word. */
    const char *answer;
} side;

typedef struct cost {
    double cpu;    /* seconds, user and system */
    double wall;   /* seconds */
    double memory; /* bytes resident at the peak */
} cost;

/* Runs the sides in turn, `runs` times over, and prints and gives each one's medians. Gives false,
 * with a message, if a side fails or answers wrongly. */
bool measure(const side *sides, size_t count, int runs, cost *medians);

/* The CPU time that this thread has used. */
double cpu_seconds(void);
/* The same as a ferry_host's clock, so that a budget does not depend on other work on the machine.
 */
double cpu_clock(void *user);

/* The value that this share of them do not exceed. It sorts them. */
double quantile(double *values, size_t count, double share);

typedef enum bound { AT_LEAST, AT_MOST } bound;

void report_cost(const char *name, const cost *median);
/* Prints a figure, its target, and whether that is met. */
void report_figure(const bench_settings *settings, const char *name, double figure, bound kind,
                   double target, const char *unit);

/* The benchmarks. Each gives false if it could not be measured; a missed target is a result. */
bool bench_hanoi(const bench_settings *settings);
bool bench_threads(const bench_settings *settings);
bool bench_growth(const bench_settings *settings);
bool bench_frames(const bench_settings *settings);
bool bench_rushhour(const bench_settings *settings);
bool bench_wasm(const bench_settings *settings);
bool bench_korf(const bench_settings *settings);
bool bench_boards(const bench_settings *settings);
bool bench_playouts(const bench_settings *settings);
bool bench_table(const bench_settings *settings);
bool bench_lua(const bench_settings *settings);
bool bench_microban(const bench_settings *settings);
bool bench_plans(const bench_settings *settings);
bool bench_puzzlescript(const bench_settings *settings);
bool bench_design(const bench_settings *settings);
bool bench_connect4(const bench_settings *settings);
bool bench_deadline(const bench_settings *settings);
bool bench_skills(const bench_settings *settings);
bool bench_diagram(const bench_settings *settings);
bool bench_skirmish(const bench_settings *settings);
bool bench_browser(const bench_settings *settings);
bool bench_startup(const bench_settings *settings);

#endif
