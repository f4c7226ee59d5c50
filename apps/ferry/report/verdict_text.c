/* The wording keeps apart what is proven and what is only the best found so far. */
#include "verdict_text.h"

#include "context/runner.h"
#include "io/terminal.h"

#include <math.h>
#include <string.h>

exit_status verdict_exit_status(const ferry_answer *found)
{
    if (verdict_is_stuck(found->verdict)) return EXIT_NEGATIVE;
    if (found->verdict == FERRY_UNKNOWN && !found->has_move) return EXIT_LIMIT;
    return EXIT_ANSWERED;
}

/* The names of FERRY_DECLARED_ `flags`, as in "`estimate`, `goal` or `canonical`". */
static void print_declarations(uint32_t flags, const char *conjunction)
{
    for (uint32_t flag = 1; ferry_declaration_name(flag); flag <<= 1) {
        if (!(flags & flag)) continue;
        flags &= ~flag;
        const bool one_left = !(flags & (flags - 1));
        terminal_print(stdout, STYLE_FAINT, "`%s`", ferry_declaration_name(flag));
        if (flags) terminal_print(stdout, STYLE_FAINT, "%s", one_left ? conjunction : ", ");
    }
}

void verdict_text_assumptions(const ferry_answer *found)
{
    terminal_print(stdout, STYLE_FAINT, "The proof relies on the model's ");
    print_declarations(found->assumes, " and ");
    terminal_print(stdout, STYLE_FAINT, ".");
}

static terminal_style style_of(ferry_verdict verdict)
{
    switch (verdict) {
    case FERRY_SOLVABLE:
    case FERRY_SOLVED:
    case FERRY_WIN: return STYLE_GOOD;
    case FERRY_LOST:
    case FERRY_DEAD:
    case FERRY_LOSS: return STYLE_BAD;
    case FERRY_UNKNOWN: return STYLE_DOUBTFUL;
    default: return STYLE_STRONG;
    }
}

/* The player whose payoff an answer's value is. */
static const char *mover_name(const command_context *context)
{
    return context_player_name(context, ferry_position_turn(context->position));
}

static void print_distance(const char *preposition, int64_t moves)
{
    if (moves < 0) return;
    terminal_put(" %s %s move%s", preposition, terminal_count((uint64_t)moves).text,
                 terminal_plural((uint64_t)moves));
}

static bool cost_is_telling(const ferry_answer *found)
{
    return found->verdict == FERRY_SOLVABLE && found->cost != (double)found->moves_left;
}

static void print_solvable(const command_context *context, const ferry_answer *found)
{
    const char *best = cost_is_telling(found) ? "cheapest" : "best";
    if (context->model->flags & FERRY_MODEL_UNIT_COST) best = "shortest";
    print_distance("in", found->moves_left);
    if (cost_is_telling(found)) terminal_put(" at a cost of %.15g", found->cost);
    terminal_put(", %s %s.", found->optimal ? "proven" : "but not proven", best);
    const double within = context->options->within;
    if (within > 0 && found->cost > within)
        terminal_put(" No plan within %.15g %s.", within, found->optimal ? "exists" : "was found");
}

static void print_stuck(const ferry_answer *found)
{
    if (found->verdict == FERRY_LOST)
        terminal_put(" by the rules.");
    else
        terminal_print(stdout, STYLE_PLAIN, ": it is proven that no goal can be reached%s%s.",
                       found->reason ? ", as " : "", found->reason ? found->reason : "");
    if (found->undo <= 0) return;
    print_distance("Take back", found->undo);
    terminal_put(" to the last solvable state.");
}

static bool payoff_is_telling(const ferry_answer *found)
{
    return found->value != 1 && found->value != -1;
}

static void print_over(const command_context *context, const ferry_answer *found)
{
    if (found->value == 0) {
        terminal_put(": a draw.");
        return;
    }
    const ferry_turn winner = found->value > 0 ? FERRY_TURN_FIRST : FERRY_TURN_SECOND;
    terminal_print(stdout, STYLE_PLAIN, ": %s has won", context_player_name(context, winner));
    if (payoff_is_telling(found)) terminal_put(" by %.7g", fabs(found->value));
    terminal_put(".");
}

static const char *how_proven(const ferry_answer *found)
{
    return found->against ? ", proven." : ", proven with best play on both sides.";
}

static void print_decided(const command_context *context, const ferry_answer *found)
{
    terminal_print(stdout, STYLE_PLAIN, " for %s", mover_name(context));
    if (found->optimal) print_distance("in", found->moves_left);
    if (found->optimal && payoff_is_telling(found))
        terminal_put(", with a payoff of %.7g", found->value);
    terminal_put("%s",
                 found->optimal ? how_proven(found) : ", proven, though not how long it takes.");
}

static void print_unknown(const command_context *context, const ferry_answer *found)
{
    terminal_put(": nothing is proven.");
    if (found->solver && strcmp(found->solver, "greedy") == 0)
        terminal_put(" The move is the script's choice.");
    else if (found->estimated)
        terminal_print(stdout, STYLE_PLAIN, " The estimated payoff for %s is %.3g.",
                       mover_name(context), found->value);
    if (found->has_guess)
        terminal_print(stdout, STYLE_PLAIN, " As a guess, %s looks the most promising.",
                       found->guess_name);
}

/* What a stop cut short. The answer itself may be whole, and only work that follows it not. */
static const char *unfinished_part(const command_context *context, const ferry_answer *found)
{
    const bool stuck = verdict_is_stuck(found->verdict);
    if (found->verdict == FERRY_UNKNOWN || !(stuck || found->optimal)) return "Stopped early";
    if (stuck && found->undo < 0) return "The moves to take back are not counted";
    return ferry_session_grade(context->session, 0) ? "Not every move is graded"
                                                    : "The best line is cut short";
}

void verdict_text_full(const command_context *context, const ferry_answer *found)
{
    static const char *const headlines[] = {
        [FERRY_UNKNOWN] = "Unknown", [FERRY_SOLVABLE] = "Solvable",
        [FERRY_SOLVED] = "Solved",   [FERRY_LOST] = "Lost",
        [FERRY_DEAD] = "Dead",       [FERRY_OVER] = "Game over",
        [FERRY_WIN] = "A win",       [FERRY_DRAW] = "A draw",
        [FERRY_LOSS] = "A loss",     [FERRY_EXPECTED] = "Expected payoff"};
    terminal_print(stdout, style_of(found->verdict), "%s", headlines[found->verdict]);
    switch (found->verdict) {
    case FERRY_SOLVABLE: print_solvable(context, found); break;
    case FERRY_SOLVED: terminal_put(": nothing is left to play."); break;
    case FERRY_LOST:
    case FERRY_DEAD: print_stuck(found); break;
    case FERRY_OVER: print_over(context, found); break;
    case FERRY_WIN:
    case FERRY_LOSS: print_decided(context, found); break;
    case FERRY_DRAW: terminal_put("%s", how_proven(found)); break;
    case FERRY_EXPECTED:
        terminal_print(stdout, STYLE_PLAIN, " for %s: %.6g, proven.", mover_name(context),
                       found->value);
        break;
    default: print_unknown(context, found); break;
    }
    if (found->arbitrary)
        terminal_put(" The move is arbitrary: the search saw no better or worse.");
    if (found->against)
        terminal_print(stdout, STYLE_PLAIN, " That is against the script \"%s\".", found->against);
    if (found->stop != FERRY_STOP_DONE)
        terminal_put(" %s, as %s: try %s.", unfinished_part(context, found),
                     runner_stop_cause(found->stop), runner_stop_remedy(found->stop));
    if (!found->advice) return;
    terminal_put(" It would help most to give the model ");
    print_declarations(found->advice, " or ");
    terminal_put(".");
}

/* An inexact result is a bound: the winner may do better still. */
static void print_brief_result(const ferry_answer *found)
{
    if (found->optimal) print_distance("in", found->moves_left);
    if (found->optimal && payoff_is_telling(found)) terminal_put(", payoff %.7g", found->value);
    if (found->optimal) return;
    if (payoff_is_telling(found)) terminal_put(" by at least %.7g", fabs(found->value));
    terminal_put(" (proven, but not how soon)");
}

void verdict_text_brief(const ferry_answer *found)
{
    const ferry_verdict verdict = found->verdict;
    terminal_print(stdout, style_of(verdict), "%s", ferry_verdict_name(verdict));
    if (verdict == FERRY_WIN || verdict == FERRY_LOSS) print_brief_result(found);
    if (verdict == FERRY_SOLVABLE) {
        print_distance("in", found->moves_left);
        if (cost_is_telling(found)) terminal_put(", cost %.15g", found->cost);
        if (!found->optimal && found->moves_left >= 0) terminal_put(" (not proven best)");
    }
    if (verdict == FERRY_EXPECTED) terminal_put(" %.6g", found->value);
    if (found->estimated) terminal_put(", estimated %.3g", found->value);
}
