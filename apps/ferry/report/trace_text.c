#include "trace_text.h"

#include "io/terminal.h"
#include "request/json_out.h"

#include <string.h>

enum { GAP = 2, FRONTIER_COLUMNS = 160 };

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static size_t count_of(const json_t *object, const char *key)
{
    return (size_t)json_integer_value(json_object_get(object, key));
}

typedef struct figure_text {
    char text[32];
} figure_text;

static figure_text figure_of(const json_t *object, const char *key, const char *if_missing)
{
    const json_t *number = json_object_get(object, key);
    figure_text figure;
    if (number)
        snprintf(figure.text, sizeof figure.text, json_is_integer(number) ? "%.0f" : "%.7g",
                 json_number_value(number));
    else
        snprintf(figure.text, sizeof figure.text, "%s", if_missing);
    return figure;
}

/* ---- Tables ---- */

/* Rows of cells, the headings first. */
typedef struct text_table {
    json_t *rows;
    const char *alignment; /* 'l' or 'r' for each column */
    ferry_error *error;
} text_table;

enum { MOST_COLUMNS = 8 };

static void add_row(text_table *table, const char *const *cells)
{
    json_t *row = json_array();
    for (size_t i = 0; table->alignment[i]; i++)
        json_out_append(row, json_string(cells[i]), table->error);
    json_out_append(table->rows, row, table->error);
}

static const char *cell_at(const text_table *table, size_t row, size_t column)
{
    return json_string_value(json_array_get(json_array_get(table->rows, row), column));
}

/* Spaces are held back until something follows them. */
static void print_row(const text_table *table, size_t row, const int *widths)
{
    int spaces = 0;
    for (size_t i = 0; table->alignment[i]; i++) {
        const char *cell = cell_at(table, row, i);
        const int slack = widths[i] - terminal_width(cell);
        if (table->alignment[i] == 'r') spaces += slack;
        if (*cell) {
            terminal_print(stdout, row ? STYLE_PLAIN : STYLE_FAINT, "%*s%s", spaces, "", cell);
            spaces = 0;
        }
        spaces += GAP + (table->alignment[i] == 'l' ? slack : 0);
    }
    putchar('\n');
}

/* Frees the rows. */
static bool print_table(const command_context *context, text_table *table)
{
    const size_t count = table->error->code ? 0 : json_array_size(table->rows);
    int widths[MOST_COLUMNS] = {0};
    for (size_t row = 0; row < count; row++)
        for (size_t i = 0; table->alignment[i]; i++)
            widths[i] = MAX(widths[i], terminal_width(cell_at(table, row, i)));
    if (count) terminal_line(stdout, STYLE_STRONG, "%s", context_title(context));
    if (count) putchar('\n');
    for (size_t row = 0; row < count; row++) print_row(table, row, widths);
    json_decref(table->rows);
    return count > 0;
}

/* Adds to a cell that is being put together, and takes over `more`. */
static void extend(json_t **cell, const char *separator, json_t *more)
{
    const char *before = json_string_value(*cell);
    json_t *joined = before && more ? json_sprintf("%s%s%s", before, *before ? separator : "",
                                                   json_string_value(more))
                                    : NULL;
    json_decref(*cell);
    json_decref(more);
    *cell = joined;
}

/* ---- Puzzles ---- */

static json_t *frontier_cell(const json_t *nodes, const json_t *step)
{
    const json_t *frontier = json_object_get(step, "frontier");
    json_t *cell = json_string("");
    size_t shown = 0;
    while (shown < json_array_size(frontier) && json_string_length(cell) < FRONTIER_COLUMNS) {
        const json_t *node =
            json_array_get(nodes, (size_t)json_integer_value(json_array_get(frontier, shown++)));
        extend(&cell, ", ", json_string(text_of(node, "state")));
        if (json_object_get(node, "f"))
            extend(&cell, " ", json_sprintf("(%s)", figure_of(node, "f", "").text));
    }
    const size_t rest = count_of(step, "frontier_size") - shown;
    if (rest) extend(&cell, ", ", json_sprintf("and %s more", terminal_count(rest).text));
    return cell;
}

static void add_puzzle_steps(text_table *table, const json_t *trace)
{
    const json_t *steps = json_object_get(trace, "steps");
    const size_t first = json_object_get(json_array_get(steps, 0), "limit") ? 0 : 1;
    table->alignment = &"rrlrrrl"[first];
    add_row(table, (const char *[]){"Limit", "Step", "State", "g", "h", "f", "Frontier"} + first);
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *step = json_array_get(steps, i);
        const json_t *nodes = json_object_get(trace, "nodes");
        const bool at_root = !count_of(json_array_get(nodes, count_of(step, "node")), "depth");
        json_t *frontier = frontier_cell(nodes, step);
        const figure_text limit = figure_of(step, "limit", "");
        add_row(table,
                (const char *[]){at_root ? limit.text : "", terminal_count(i + 1).text,
                                 text_of(step, "state"), figure_of(step, "g", "-").text,
                                 figure_of(step, "h", "-").text, figure_of(step, "f", "-").text,
                                 json_string_value(frontier)} +
                    first);
        json_decref(frontier);
    }
}

/* ---- Games ---- */

static json_t *value_text(const json_t *update)
{
    const char *relation = text_of(update, "relation");
    const char *sign = strcmp(relation, "exact") == 0      ? "="
                       : strcmp(relation, "at_least") == 0 ? ">="
                       : strcmp(relation, "at_most") == 0  ? "<="
                                                           : "so far";
    return json_sprintf("%s %s", sign, figure_of(update, "value", "").text);
}

/* A node's children lie side by side, and those that were cut are the last. */
static json_t *cuts_text(const json_t *nodes, size_t parent, size_t last_visited)
{
    json_t *names = json_string("");
    for (size_t id = last_visited + 1; id < json_array_size(nodes); id++) {
        const json_t *node = json_array_get(nodes, id);
        if (count_of(node, "parent") != parent || strcmp(text_of(node, "fate"), "cut") != 0) break;
        extend(&names, ", ",
               json_sprintf("%s%s", id == last_visited + 1 ? "cut " : "", text_of(node, "move")));
    }
    return names;
}

static json_t *backed_up_cell(const json_t *nodes, const json_t *updates)
{
    json_t *cell = json_string("");
    for (size_t i = 1; i < json_array_size(updates); i++) {
        const json_t *update = json_array_get(updates, i);
        const size_t id = count_of(update, "node");
        extend(&cell, "; ", json_string(text_of(json_array_get(nodes, id), "state")));
        extend(&cell, " ", value_text(update));
        if (!json_object_get(update, "finished")) continue;
        json_t *cuts = cuts_text(nodes, id, count_of(json_array_get(updates, i - 1), "node"));
        extend(&cell, json_string_length(cuts) ? ", " : "", cuts);
    }
    return cell;
}

static const char *player_of(const json_t *node)
{
    const char *player = text_of(node, "player");
    if (!player) return "";
    return strcmp(player, "max") == 0 ? "MAX" : strcmp(player, "min") == 0 ? "MIN" : player;
}

static void add_game_steps(text_table *table, const json_t *trace)
{
    const json_t *steps = json_object_get(trace, "steps");
    const json_t *nodes = json_object_get(trace, "nodes");
    const bool prunes = strcmp(text_of(trace, "solver"), "alphabeta") == 0;
    table->alignment = "rrllrrrl";
    add_row(table, (const char *[]){"Step", "Depth", "State", "Turn", prunes ? "Alpha" : "",
                                    prunes ? "Beta" : "", "Value", "Backed up"});
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *updates = json_object_get(json_array_get(steps, i), "updates");
        const json_t *own = json_array_get(updates, 0);
        const json_t *node = json_array_get(nodes, count_of(own, "node"));
        json_t *backed_up = backed_up_cell(nodes, updates);
        add_row(table,
                (const char *[]){terminal_count(i + 1).text, figure_of(node, "depth", "").text,
                                 text_of(node, "state"), player_of(node),
                                 figure_of(own, "alpha", prunes ? "-inf" : "").text,
                                 figure_of(own, "beta", prunes ? "inf" : "").text,
                                 figure_of(own, "value", "").text, json_string_value(backed_up)});
        json_decref(backed_up);
    }
}

/* ---- Results ---- */

static void print_result(const command_context *context, const json_t *trace)
{
    const json_t *plan = json_object_get(trace, "plan");
    const bool proven = json_is_true(json_object_get(trace, "proven"));
    terminal_print(stdout, STYLE_STRONG, "%s: ", text_of(trace, "solver"));
    if (context_is_game(context)) {
        terminal_print(stdout, STYLE_STRONG, "value %s for %s", figure_of(trace, "value", "").text,
                       context_player_name(context, FERRY_TURN_FIRST));
        if (!proven)
            printf(", with %s at the depth limit", context->model->evaluate ? "`evaluate`" : "0");
    } else if (plan) {
        terminal_print(stdout, STYLE_STRONG, "cost %s%s", figure_of(trace, "cost", "").text,
                       proven ? ", proven cheapest" : "");
    } else {
        terminal_print(stdout, STYLE_STRONG, "%s",
                       proven ? "no goal can be reached" : "no goal was found within the depth");
    }
    fputs(".\n", stdout);
    for (size_t i = 0; i < json_array_size(plan); i++)
        terminal_print(stdout, STYLE_PLAIN, "%s%s",
                       i                          ? ", "
                       : context_is_game(context) ? "Best line: "
                                                  : "Plan: ",
                       json_string_value(json_array_get(plan, i)));
    if (json_array_size(plan)) putchar('\n');
    printf("%s visited, %s expanded, %s generated; largest frontier %s.\n",
           terminal_count(count_of(trace, "visited")).text,
           terminal_count(count_of(trace, "expanded")).text,
           terminal_count(count_of(trace, "generated")).text,
           terminal_count(count_of(trace, "largest_frontier")).text);
}

bool trace_text_steps(const command_context *context, const json_t *trace, ferry_error *error)
{
    text_table table = {json_array(), "", error};
    (context_is_game(context) ? add_game_steps : add_puzzle_steps)(&table, trace);
    if (!print_table(context, &table)) return false;
    putchar('\n');
    print_result(context, trace);
    return true;
}

static const char *judgement(const json_t *row, bool game)
{
    const json_t *optimal = json_object_get(row, game ? "proven" : "optimal");
    if (json_object_get(row, "stopped")) return "";
    if (optimal) return json_is_true(optimal) ? "yes" : "no";
    return json_object_get(row, "cost") ? "unknown" : "no plan";
}

bool trace_text_comparison(const command_context *context, const json_t *comparison,
                           ferry_error *error)
{
    const bool game = context_is_game(context);
    const json_t *rows = json_object_get(comparison, "solvers");
    text_table table = {json_array(), "lrrrrl", error};
    add_row(&table, (const char *[]){"Solver", "Expanded", "Generated", "Largest frontier",
                                     game ? "Value" : "Cost", game ? "Exact" : "Optimal"});
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        json_t *last = json_string(judgement(row, game));
        if (json_object_get(row, "stopped"))
            extend(&last, "", json_sprintf("stopped (%s)", text_of(row, "stopped")));
        add_row(&table, (const char *[]){text_of(row, "solver"),
                                         terminal_count(count_of(row, "expanded")).text,
                                         terminal_count(count_of(row, "generated")).text,
                                         terminal_count(count_of(row, "largest_frontier")).text,
                                         figure_of(row, game ? "value" : "cost", "-").text,
                                         json_string_value(last)});
        json_decref(last);
    }
    return print_table(context, &table);
}
