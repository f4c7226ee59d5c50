/* An analysis for people: a page for one state, or a row for each state of a batch. */
#include "analysis_text.h"

#include "board_view.h"
#include "census_text.h"
#include "io/terminal.h"
#include "verdict_text.h"

#include <math.h>

/* ---- Figures as text, "-" where there is none ---- */

static const terminal_digits no_figure = {"-"};

static terminal_digits count_text(bool known, uint64_t count)
{
    return known ? terminal_count(count) : no_figure;
}

static terminal_digits moves_text(const ferry_answer *found)
{
    return count_text(found->verdict != FERRY_UNKNOWN && found->moves_left >= 0,
                      (uint64_t)found->moves_left);
}

static terminal_digits cost_text(const ferry_answer *found)
{
    terminal_digits figure = no_figure;
    if (verdict_has_cost(found->verdict))
        snprintf(figure.text, sizeof figure.text, "%.7g", found->cost);
    return figure;
}

static terminal_digits value_text(const ferry_answer *found)
{
    terminal_digits figure = no_figure;
    if (verdict_has_value(found->verdict))
        snprintf(figure.text, sizeof figure.text, "%.6g", found->value);
    return figure;
}

/* A count from `too_many` up is given as a power of ten. */
static terminal_digits solutions_text(const space_summary *summary, uint64_t too_many)
{
    terminal_digits figure = count_text(summary->whole, summary->totals.solutions);
    if (summary->totals.solutions >= too_many)
        snprintf(figure.text, sizeof figure.text, "10^%.1f", summary->totals.log10_solutions);
    return figure;
}

static terminal_digits difficulty_text(const ferry_analysis *totals)
{
    terminal_digits figure = no_figure;
    if (totals->solutions) snprintf(figure.text, sizeof figure.text, "%.1f", totals->difficulty);
    return figure;
}

/* ---- A page ---- */

static void begin_entry(const char *name)
{
    terminal_print(stdout, STYLE_FAINT, "  %-16s", name);
}

static void print_count(const char *name, uint64_t count, const char *what)
{
    begin_entry(name);
    printf("%s state%s %s\n", terminal_count(count).text, terminal_plural(count), what);
}

static void print_distance(const ferry_answer *found)
{
    printf("%s move%s", moves_text(found).text, terminal_plural((uint64_t)found->moves_left));
    if (verdict_has_cost(found->verdict) && found->cost != (double)found->moves_left)
        printf(" at a cost of %.15g", found->cost);
}

static void print_difficulty(const ferry_analysis *totals)
{
    const double tries = exp2(totals->difficulty);
    begin_entry("Difficulty");
    printf("%s bits: guessing makes par ", difficulty_text(totals).text);
    if (tries < 1.05)
        puts(totals->difficulty < 1e-9 ? "every time" : "nearly every time");
    else if (tries < 10)
        printf("once in %.2g tries\n", tries);
    else if (tries < 1e9)
        printf("once in %s tries\n", terminal_count((uint64_t)llround(tries)).text);
    else
        printf("once in 10^%.0f tries\n", totals->difficulty * log10(2));
}

static void print_puzzle_totals(const space_summary *summary)
{
    if (summary->start.verdict == FERRY_SOLVABLE) {
        begin_entry("Par");
        print_distance(&summary->start);
        putchar('\n');
        begin_entry("Best solutions");
        puts(solutions_text(summary, FERRY_MAX_SOLUTIONS).text);
        print_difficulty(&summary->totals);
    }
    print_count("Solvable", summary->totals.solvable, "from which a goal can be reached");
    print_count("Dead", summary->totals.dead, "not lost, but with no way to a goal");
}

static void print_game_totals(const ferry_analysis *totals)
{
    print_count("Won", totals->wins, "for the player to move");
    print_count("Drawn", totals->draws, "with best play");
    print_count("Lost", totals->losses, "for the player to move");
}

static void print_chance_totals(const ferry_analysis *totals)
{
    print_count("Ahead", totals->ahead, "where the player to move expects to gain");
    print_count("Even", totals->level, "where neither does");
    print_count("Behind", totals->behind, "where the player to move expects to lose");
}

static void print_hardest(const space_summary *summary)
{
    begin_entry(summary->model->flags & FERRY_MODEL_GAME ? "Longest win" : "Hardest start");
    print_distance(&summary->hardest);
    terminal_print(stdout, STYLE_PLAIN, ", from %s", summary->hardest_text);
    const uint64_t others = summary->totals.hardest_count - 1;
    if (others) printf(" and %s other%s", terminal_count(others).text, terminal_plural(others));
    putchar('\n');
}

void analysis_print_page(const command_context *context, const space_summary *summary,
                         const char *state)
{
    board_view_title(context->model, state);
    if (summary->start.verdict == FERRY_UNKNOWN)
        terminal_print(stdout, STYLE_DOUBTFUL, "Unknown: nothing is proven%s.",
                       summary->census->stop != FERRY_STOP_DONE ? "" : " within this --depth");
    else
        verdict_text_full(context, &summary->start);
    fputs("\n\n", stdout);
    if (summary->whole) {
        if (context_has_chance(context))
            print_chance_totals(&summary->totals);
        else if (context_is_game(context))
            print_game_totals(&summary->totals);
        else
            print_puzzle_totals(summary);
        if (summary->hardest_text) print_hardest(summary);
        putchar('\n');
    }
    census_print_totals(context, summary->census);
}

/* ---- A row ---- */

#define PUZZLE_ROW "%-8s %5s %7s %11s %10s %11s %11s %7s  %s"
#define GAME_ROW "%-8s %5s %11s %11s %11s %11s  %s"
#define CHANCE_ROW "%-8s %9s %11s %11s %11s %11s  %s"

static void print_heading_once(const command_context *context)
{
    static bool printed;
    if (printed) return;
    printed = true;
    if (context_has_chance(context))
        terminal_line(stderr, STYLE_FAINT, CHANCE_ROW, "Status", "Value", "States", "Ahead", "Even",
                      "Behind", "State");
    else if (context_is_game(context))
        terminal_line(stderr, STYLE_FAINT, GAME_ROW, "Status", "Moves", "States", "Won", "Drawn",
                      "Lost", "State");
    else
        terminal_line(stderr, STYLE_FAINT, PUZZLE_ROW, "Status", "Par", "Cost", "Solutions",
                      "Difficulty", "States", "Dead", "Hardest", "State");
}

void analysis_print_row(const command_context *context, const space_summary *summary,
                        const char *state)
{
    const ferry_analysis *totals = &summary->totals;
    const bool whole = summary->whole;
    const char *status = ferry_verdict_name(summary->start.verdict);
    const terminal_digits states = count_text(whole, summary->census->states);
    const terminal_digits moves = summary->start.optimal ? moves_text(&summary->start) : no_figure;
    print_heading_once(context);
    if (context_has_chance(context))
        terminal_line(stdout, STYLE_PLAIN, CHANCE_ROW, status, value_text(&summary->start).text,
                      states.text, count_text(whole, totals->ahead).text,
                      count_text(whole, totals->level).text, count_text(whole, totals->behind).text,
                      state);
    else if (context_is_game(context))
        terminal_line(stdout, STYLE_PLAIN, GAME_ROW, status, moves.text, states.text,
                      count_text(whole, totals->wins).text, count_text(whole, totals->draws).text,
                      count_text(whole, totals->losses).text, state);
    else
        terminal_line(stdout, STYLE_PLAIN, PUZZLE_ROW, status, moves.text,
                      (summary->start.optimal ? cost_text(&summary->start) : no_figure).text,
                      solutions_text(summary, 1000000000).text, difficulty_text(totals).text,
                      states.text, count_text(whole, totals->dead).text,
                      moves_text(&summary->hardest).text, state);
}
