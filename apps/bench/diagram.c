/* Klotski's whole diagram as a PNG, against Graphviz's layout for large graphs. */
#include "bench.h"

#include <ferry/models.h>
#include <ferry/position.h>
#include <ferry/space.h>

#include <err.h>
#include <stdio.h>
#include <unistd.h>

#define PNG_SIGNATURE "\x89PNG"

static bool write_edges_of(FILE *file, ferry_space *space, ferry_position *position, uint32_t id)
{
    ferry_node node = {.size = sizeof node};
    if (ferry_space_node(space, id, &node, NULL) || ferry_position_set(position, node.state, NULL))
        return false;
    for (uint32_t i = 0; i < ferry_position_move_count(position); i++) {
        uint32_t to = FERRY_NO_NODE;
        if (ferry_space_find(space, ferry_position_next(position, i), &to, NULL)) return false;
        if (to != FERRY_NO_NODE && to > id) fprintf(file, "%u -- %u\n", id, to);
    }
    return true;
}

/* The least work that sfdp can be given: bare points, and one edge for a move and its undoing. */
static bool write_bare_graph(FILE *file, uint32_t depth)
{
    const ferry_space_options whole = {.size = sizeof whole,
                                       .flags = FERRY_SPACE_SOLVE | FERRY_SPACE_PAST_GOAL |
                                                FERRY_SPACE_LIMIT_DEPTH,
                                       .depth = depth};
    const ferry_position_options onwards = {.size = sizeof onwards, .past_goal = 1};
    ferry_model *model = ferry_bundled_open("klotski", NULL, NULL);
    ferry_space *space = model ? ferry_space_create(model, &whole, NULL) : NULL;
    ferry_position *position = space ? ferry_position_create(model, &onwards, NULL) : NULL;
    bool ok = position && ferry_space_step(space, NULL, NULL) == FERRY_OK;
    fputs("graph { size=16; node [shape=point, label=\"\"]\n", file);
    for (uint32_t id = 0; ok && id < ferry_space_census(space)->states; id++)
        ok = write_edges_of(file, space, position, id);
    fputs("}\n", file);
    ferry_position_destroy(position);
    ferry_space_destroy(space);
    ferry_model_close(model);
    return ok && fflush(file) == 0;
}

static bool run_sfdp(const void *task)
{
    const int graph = *(const int *)task;
    if (lseek(graph, 0, SEEK_SET) == 0 && dup2(graph, STDIN_FILENO) >= 0)
        execlp("sfdp", "sfdp", "-Tpng", (char *)NULL);
    warn("cannot run sfdp");
    return false;
}

static bool compare(const bench_settings *settings, int graph, uint32_t depth)
{
    char depth_text[12];
    snprintf(depth_text, sizeof depth_text, "%u", depth);
    const side sides[] = {
        {.name = "sfdp", .work = run_sfdp, .task = &graph, .answer = PNG_SIGNATURE},
        {.name = "ferry graph klotski",
         .command = (const char *[]){"ferry", "graph", "klotski", "--past-goal", "--depth",
                                     depth_text, "--format", "png", NULL},
         .answer = PNG_SIGNATURE},
    };
    cost costs[COUNT_OF(sides)];
    if (!measure(sides, COUNT_OF(sides), settings->runs, costs)) return false;
    report_figure(settings, "speed-up over sfdp", costs[0].cpu / costs[1].cpu, AT_LEAST, 3, "x");
    return true;
}

bool bench_diagram(const bench_settings *settings)
{
    const uint32_t depth = settings->quick ? 3 : 1000; /* far past the deepest state */
    FILE *graph = tmpfile();
    const bool written = graph && write_bare_graph(graph, depth);
    if (!written) warnx("cannot write Klotski's graph for sfdp");
    const bool ok = written && compare(settings, fileno(graph), depth);
    if (graph) fclose(graph);
    return ok;
}
