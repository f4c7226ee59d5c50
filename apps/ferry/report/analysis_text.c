#include "analysis_text.h"

#include "board_view.h"
#include "census_text.h"
#include "context/runner.h"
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

static terminal_digits value_text(const ferry_answer *found)
{
    terminal_digits figure = no_figure;
    if (verdict_has_value(found->verdict))
        snprintf(figure.text, sizeof figure.text, "%.6g", found->value);
    return figure;
}

static const ferry_measure *measure_of(const level_summary *summary, ferry_metric metric)
{
    return ferry_rating_measure(summary->rating, metric);
}

/* Only a certainty shows as 0% or 100%. */
static terminal_digits chance_text(double chance)
{
    terminal_digits figure = {">99.9%"};
    if (chance == 1 || chance < 0.1)
        snprintf(figure.text, sizeof figure.text, "%.3g%%", 100 * chance);
    else if (chance < 0.9995)
        snprintf(figure.text, sizeof figure.text, "%.1f%%", 100 * chance);
    return figure;
}

static terminal_digits number_text(ferry_metric metric, double number)
{
    terminal_digits figure = {"none"};
    if (metric == FERRY_METRIC_FINISH_CHANCE) return chance_text(number);
    if (isinf(number)) return figure;
    if (metric == FERRY_METRIC_PAR)
        snprintf(figure.text, sizeof figure.text, "%.7g", number);
    else if (metric == FERRY_METRIC_DIFFICULTY || metric == FERRY_METRIC_DOOMED_MOVES)
        snprintf(figure.text, sizeof figure.text, "%.1f", number);
    else if (number >= 1e9)
        snprintf(figure.text, sizeof figure.text, "10^%.1f", log10(number));
    else
        return terminal_count((uint64_t)number);
    return figure;
}

/* One word, which opens with ~ for a sample, and with >= or <= for a bound. */
static terminal_digits measure_text(ferry_metric metric, const ferry_measure *measure)
{
    const char *sign = measure->certainty == FERRY_SAMPLED ? "~" : "";
    if (measure->certainty == FERRY_BOUNDED) sign = measure->value == measure->low ? ">=" : "<=";
    terminal_digits figure = no_figure;
    if (measure->certainty)
        snprintf(figure.text, sizeof figure.text, "%s%.24s", sign,
                 number_text(metric, measure->value).text);
    return figure;
}

level_figures analysis_level_figures(const ferry_level *level)
{
    const ferry_measure *chance = &level->finish_chance;
    const ferry_measure *solutions = &level->solutions;
    level_figures words;
    snprintf(words.text, sizeof words.text, "par %s%s%s%s%s",
             measure_text(FERRY_METRIC_PAR, &level->par).text,
             chance->certainty ? ", finish chance " : "",
             chance->certainty ? measure_text(FERRY_METRIC_FINISH_CHANCE, chance).text : "",
             solutions->certainty ? ", best solutions " : "",
             solutions->certainty ? measure_text(FERRY_METRIC_SOLUTIONS, solutions).text : "");
    return words;
}

void analysis_print_figures(const ferry_level *level)
{
    terminal_print(stdout, STYLE_FAINT, "%s%s%s", analysis_level_figures(level).text,
                   level->params ? ", from " : "", level->params ? level->params : "");
}

bool analysis_has_figures(const command_context *context)
{
    return !context_is_game(context) && !(context->options->space_flags & FERRY_SPACE_LIMIT_DEPTH);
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

/* Begins the entry of a figure that is known at all, with its number or its range. */
static bool begin_figure(const level_summary *summary, const char *name, ferry_metric metric)
{
    const ferry_measure *known = measure_of(summary, metric);
    if (!known->certainty) return false;
    begin_entry(name);
    if (known->certainty == FERRY_EXACT)
        fputs(number_text(metric, known->value).text, stdout);
    else if (isinf(known->high))
        printf("at least %s", number_text(metric, known->low).text);
    else if (known->certainty == FERRY_SAMPLED)
        printf("about %s (%s to %s)", number_text(metric, known->value).text,
               number_text(metric, known->low).text, number_text(metric, known->high).text);
    else
        printf("%s to %s", number_text(metric, known->low).text,
               number_text(metric, known->high).text);
    return true;
}

static void end_figure(const level_summary *summary, ferry_metric metric, const char *words)
{
    const ferry_certainty certainty = measure_of(summary, metric)->certainty;
    fputs(words, stdout);
    if (certainty != FERRY_EXACT)
        terminal_print(stdout, STYLE_DOUBTFUL, " [%s]", ferry_certainty_name(certainty));
    putchar('\n');
}

static void print_figure(const level_summary *summary, const char *name, ferry_metric metric,
                         const char *words)
{
    if (begin_figure(summary, name, metric)) end_figure(summary, metric, words);
}

static void print_tries(double difficulty)
{
    const double tries = exp2(difficulty);
    fputs(": guessing makes par ", stdout);
    if (tries < 1.05)
        fputs(difficulty < 1e-9 ? "every time" : "nearly every time", stdout);
    else if (tries < 10)
        printf("once in %.2g tries", tries);
    else if (tries < 1e9)
        printf("once in %s tries", terminal_count((uint64_t)llround(tries)).text);
    else
        printf("once in 10^%.0f tries", difficulty * log10(2));
}

static void print_best_solutions(const level_summary *summary)
{
    const ferry_rating_report *report = summary->report;
    const ferry_measure *difficulty = measure_of(summary, FERRY_METRIC_DIFFICULTY);
    if (summary->start.optimal) {
        begin_entry("Par");
        print_distance(&summary->start);
        putchar('\n');
    } else {
        print_figure(summary, "Par", FERRY_METRIC_PAR, "");
    }
    if (report->solutions && report->solutions < FERRY_MAX_SOLUTIONS) {
        begin_entry("Best solutions");
        puts(terminal_count(report->solutions).text);
    } else {
        print_figure(summary, "Best solutions", FERRY_METRIC_SOLUTIONS, "");
    }
    if (!begin_figure(summary, "Difficulty", FERRY_METRIC_DIFFICULTY)) return;
    fputs(" bits", stdout);
    if (difficulty->certainty == FERRY_EXACT) print_tries(difficulty->value);
    end_figure(summary, FERRY_METRIC_DIFFICULTY, "");
}

static void print_forced(const level_summary *summary, ferry_error *error)
{
    enum { MOST_SHOWN = 5 };
    const uint32_t count = summary->report->forced_count;
    print_figure(summary, "Forced states", FERRY_METRIC_FORCED_STATES, " on every solution");
    for (uint32_t i = 0; i < MIN(count, MOST_SHOWN); i++) {
        const void *state = ferry_rating_forced_state(summary->rating, i);
        const char *text = level_state_text(summary, state, error);
        begin_entry("");
        terminal_line(stdout, STYLE_FAINT, "%s%s", text ? text : "",
                      i + 1 == MOST_SHOWN && count > MOST_SHOWN ? " ..." : "");
    }
}

static void print_figures(const level_summary *summary, ferry_error *error)
{
    const ferry_measure *fatal = measure_of(summary, FERRY_METRIC_FIRST_FATAL);
    if (summary->start.verdict == FERRY_SOLVABLE || summary->start.verdict == FERRY_UNKNOWN) {
        print_best_solutions(summary);
        print_figure(summary, "Finish chance", FERRY_METRIC_FINISH_CHANCE,
                     " for a random player with no undo");
        print_figure(summary, "First fatal", FERRY_METRIC_FIRST_FATAL,
                     isinf(fatal->low) ? ": no move leads to a dead state"
                                       : ": the earliest move that can lead to a dead state");
        print_figure(summary, "Doomed moves", FERRY_METRIC_DOOMED_MOVES,
                     " on average, from a fatal move until stuck");
        print_forced(summary, error);
    }
    /* Otherwise the totals say as much. */
    if (summary->whole) return;
    print_figure(summary, "Positions", FERRY_METRIC_POSITIONS, " states, up to symmetry");
    print_figure(summary, "Dead positions", FERRY_METRIC_DEAD_POSITIONS, "");
}

static void print_puzzle_totals(const level_summary *summary)
{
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

static void print_hardest(const level_summary *summary, ferry_error *error)
{
    const char *state = level_state_text(summary, summary->hardest_state, error);
    if (!state) return;
    begin_entry(summary->model->flags & FERRY_MODEL_GAME ? "Longest win" : "Hardest start");
    print_distance(&summary->hardest);
    terminal_print(stdout, STYLE_PLAIN, ", from %s", state);
    const uint64_t others = summary->totals.hardest_count - 1;
    if (others) printf(" and %s other%s", terminal_count(others).text, terminal_plural(others));
    putchar('\n');
}

static void print_shortfall(const level_summary *summary)
{
    const ferry_stop stop = summary->report->stop;
    if (stop != FERRY_STOP_DONE)
        printf("Stopped early, as %s: try %s.\n", runner_stop_cause(stop),
               runner_stop_remedy(stop));
    else if (summary->census->stop != FERRY_STOP_DONE)
        puts("Symmetric states are too many to count one by one: try --symmetry, or --time none.");
}

void analysis_print_page(const command_context *context, const level_summary *summary,
                         const char *state, ferry_error *error)
{
    board_view_title(context->model, state);
    if (summary->start.verdict == FERRY_UNKNOWN)
        terminal_print(stdout, STYLE_DOUBTFUL, "Unknown: nothing is proven%s.",
                       summary->census->stop != FERRY_STOP_DONE ? "" : " within this --depth");
    else
        verdict_text_full(context, &summary->start);
    fputs("\n\n", stdout);
    if (!context_is_game(context)) print_figures(summary, error);
    if (summary->whole) {
        if (context_has_chance(context))
            print_chance_totals(&summary->totals);
        else if (context_is_game(context))
            print_game_totals(&summary->totals);
        else
            print_puzzle_totals(summary);
        if (summary->hardest_state) print_hardest(summary, error);
    }
    if (summary->whole || analysis_has_figures(context)) putchar('\n');
    census_print_totals(context, summary->census);
    if (summary->start.verdict != FERRY_UNKNOWN) print_shortfall(summary);
}

/* ---- A row ---- */

#define PUZZLE_ROW "%-8s %5s %7s %11s %10s %11s %11s %7s %7s %5s %6s %6s  %s"
#define GAME_ROW "%-8s %5s %11s %11s %11s %11s  %s"
#define CHANCE_ROW "%-8s %9s %11s %11s %11s %11s  %s"

const char *analysis_columns(const command_context *context)
{
    if (context_has_chance(context))
        return "Status       Value      States       Ahead        Even      Behind  State";
    if (context_is_game(context))
        return "Status   Moves      States         Won       Drawn        Lost  State";
    return "Status     Par    Cost   Solutions Difficulty   Positions        Dead Hardest  Finish "
           "Fatal Doomed Forced  State";
}

static terminal_digits cell(const level_summary *summary, ferry_metric metric)
{
    return measure_text(metric, measure_of(summary, metric));
}

void analysis_print_row(const command_context *context, const level_summary *summary,
                        const char *state)
{
    const ferry_analysis *totals = &summary->totals;
    const bool whole = summary->whole;
    const char *status = ferry_verdict_name(summary->start.verdict);
    const terminal_digits states = count_text(whole, summary->census->states);
    const terminal_digits moves = summary->start.optimal ? moves_text(&summary->start) : no_figure;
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
        terminal_line(
            stdout, STYLE_PLAIN, PUZZLE_ROW, status, moves.text,
            cell(summary, FERRY_METRIC_PAR).text, cell(summary, FERRY_METRIC_SOLUTIONS).text,
            cell(summary, FERRY_METRIC_DIFFICULTY).text, cell(summary, FERRY_METRIC_POSITIONS).text,
            cell(summary, FERRY_METRIC_DEAD_POSITIONS).text, moves_text(&summary->hardest).text,
            cell(summary, FERRY_METRIC_FINISH_CHANCE).text,
            cell(summary, FERRY_METRIC_FIRST_FATAL).text,
            cell(summary, FERRY_METRIC_DOOMED_MOVES).text,
            cell(summary, FERRY_METRIC_FORCED_STATES).text, state);
}
