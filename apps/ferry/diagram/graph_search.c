/* What will be shown is explored first, in growing slices, so that too large a space is refused at
 * once. If --depth cut that short, the whole space is then tried, to show true values. A filter
 * needs values before it can tell what will be shown, so only a budget of nodes bounds it. */
#include "graph_search.h"

#include "base/platform.h"
#include "context/runner.h"
#include "graph_options.h"
#include "io/terminal.h"

enum { FIRST_SLICE = 256, WHOLE_SPACE_NODES = 1000000, WHOLE_SPACE_MEMORY = 256 << 20 };
enum { PROBE_SLICE = 8192 };
enum { PAGE_MOST_MOVES = 500000, CUT_PAGE_STATES = 20000 };
enum { FILTERED_SPACE_NODES = 5000000 }; /* unless --nodes is given */

bool graph_suggest(const command_context *context, ferry_error *error)
{
    if (error->code != FERRY_PAST_LIMIT && error->code != FERRY_NO_MEMORY) return false;
    const ferry_error cause = *error;
    const bool strip = context->options->own[OWN_STRIP];
    const char *other_focus = context->options->own[OWN_BEST]
                                  ? ", draw one line with --strip"
                                  : ", keep to the best moves with --best or --strip";
    const bool could_merge =
        context->model->canonical && !(context->options->space_flags & FERRY_SPACE_SYMMETRY);
    *error = (ferry_error){0};
    return failure_set(error, cause.code, "%s. %s with --depth%s%s, or %s", cause.message,
                       context->options->own[OWN_ENGINE] ? "Leave out --engine, show less"
                                                         : "Show less",
                       could_merge && !strip ? " or --symmetry" : "", strip ? "" : other_focus,
                       cause.code == FERRY_NO_MEMORY
                           ? "allow more --memory"
                           : "get it all as DOT with --style plain, or with --format json");
}

static command_options budget_left(const command_options *options, const ferry_census *spent,
                                   double start, uint64_t most_nodes)
{
    command_options left = runner_budget_left(options, start, spent->nodes);
    if (!left.nodes || left.nodes > most_nodes) left.nodes = most_nodes;
    return left;
}

static bool explore(const command_context *context, ferry_space *space,
                    const ferry_render_options *render, double start, ferry_error *error)
{
    const ferry_census *census = ferry_space_census(space);
    const uint64_t allowed = context->options->nodes;
    do {
        const command_options slice =
            budget_left(context->options, census, start, FIRST_SLICE + census->nodes);
        if (!runner_space(space, &slice, NULL, error)) return false;
        if (ferry_render_check(census, render, error)) return graph_suggest(context, error);
    } while (census->stop == FERRY_STOP_NODES && (!allowed || census->nodes < allowed));
    return runner_require_done(space, error);
}

/* A space to the depth at which a goal has been seen, which holds all the best solutions if every
 * move costs 1. */
static ferry_space *try_to_goal(const command_context *context, const ferry_space *part,
                                uint32_t depth, double start)
{
    const ferry_census *spent = ferry_space_census(part);
    command_options options = budget_left(context->options, spent, start, UINT64_MAX);
    options.space_flags |= FERRY_SPACE_LIMIT_DEPTH;
    options.depth = depth;
    options.memory = context_memory_left(context, part);
    command_context limited = *context;
    limited.options = &options;

    ferry_error error = {0}; /* the whole space will meet it too */
    ferry_space *space = context_space(&limited, FERRY_SPACE_SOLVE, &error);
    if (space && runner_space(space, &options, NULL, &error) &&
        ferry_space_census(space)->stop == FERRY_STOP_DONE)
        return space;
    ferry_space_destroy(space);
    return NULL;
}

/* Solves the whole space or, if that is large, a puzzle's as far as its nearest goals. */
static bool explore_for_best(const command_context *context, ferry_space **space, double start,
                             ferry_error *error)
{
    const ferry_census *census = ferry_space_census(*space);
    uint32_t goal_rows = 0;
    bool may_stop_short = context->model->flags & FERRY_MODEL_UNIT_COST;
    do {
        const command_options slice =
            budget_left(context->options, census, start, FIRST_SLICE + census->nodes / 4);
        if (!runner_space(*space, &slice, NULL, error)) return false;
        if (census->solved && !goal_rows) goal_rows = census->depth_count;
        if (!may_stop_short || !goal_rows || census->stop == FERRY_STOP_DONE ||
            census->states < WHOLE_SPACE_NODES)
            continue;
        may_stop_short = false;
        /* The ways back from the player's path need all the depth that can be had. */
        if (context->move_count && goal_rows < census->depth_count)
            goal_rows = census->depth_count - 1;
        ferry_space *enough = try_to_goal(context, *space, goal_rows - 1, start);
        if (!enough) continue;
        ferry_space_destroy(*space);
        *space = enough;
        return true;
    } while (census->stop == FERRY_STOP_NODES && census->nodes < context->options->nodes);
    return census->stop == FERRY_STOP_DONE ||
           failure_set(error, FERRY_PAST_LIMIT,
                       "--best has to solve the space, but %s after %s state%s; try %s, or draw "
                       "one line with --strip",
                       runner_stop_cause(census->stop), terminal_count(census->states).text,
                       terminal_plural(census->states), runner_stop_remedy(census->stop));
}

/* Every state found will cost a node. A large space that still quadruples is not near its end. */
static bool looks_too_large(const ferry_census *census, uint64_t allowed)
{
    return census->nodes >= allowed || census->states > allowed ||
           (census->states > WHOLE_SPACE_NODES / 10 && census->states > 4 * census->nodes);
}

static bool solve_if_small(ferry_space *space, const command_options *options, ferry_error *error)
{
    const ferry_census *census = ferry_space_census(space);
    const double start = platform_clock(NULL);
    do {
        const command_options slice = budget_left(options, census, start, PROBE_SLICE);
        if (!runner_space(space, &slice, NULL, error)) return false;
    } while (census->stop == FERRY_STOP_NODES && !looks_too_large(census, options->nodes));
    return census->stop == FERRY_STOP_DONE;
}

/* The whole space, if it is cheap; or else NULL, with a note. Nothing that happens beyond the depth
 * that was asked for is a failure. */
static ferry_space *try_whole(const command_context *context, const ferry_space *part, double start)
{
    command_options options =
        budget_left(context->options, ferry_space_census(part), start, WHOLE_SPACE_NODES);
    options.space_flags &= ~(uint32_t)FERRY_SPACE_LIMIT_DEPTH;
    options.memory = context_memory_left(context, part);
    if (options.memory > WHOLE_SPACE_MEMORY) options.memory = WHOLE_SPACE_MEMORY;
    command_context unlimited = *context;
    unlimited.options = &options;

    ferry_error error = {0};
    ferry_space *whole = context_space(&unlimited, FERRY_SPACE_SOLVE, &error);
    if (whole && solve_if_small(whole, &options, &error)) return whole;
    ferry_space_destroy(whole);
    terminal_line(stderr, STYLE_FAINT, "Showing only what this depth proves: %s.",
                  error.code ? error.message : "the whole space is too large to solve quickly");
    return NULL;
}

static bool explore_with_values(const command_context *context, ferry_space **space,
                                const ferry_render_options *render, double start,
                                ferry_error *error)
{
    if (!explore(context, *space, render, start, error)) return false;
    const bool needs_values = !(render->flags & FERRY_RENDER_PLAIN) ||
                              render->format == FERRY_FORMAT_JSON || render->dead > FERRY_SHOWN;
    const bool cut = !ferry_space_census(*space)->complete;
    ferry_space *whole = cut && needs_values ? try_whole(context, *space, start) : NULL;
    if (whole) {
        ferry_space_destroy(*space);
        *space = whole;
    }
    return true;
}

ferry_space *graph_search(const command_context *context, const ferry_render_options *render,
                          ferry_error *error)
{
    const bool best = render->flags & FERRY_RENDER_ONLY_BEST;
    const bool filtered = best || render->lost == FERRY_HIDDEN || render->dead > FERRY_SHOWN;
    command_options options = *context->options;
    if (filtered && !options.nodes) options.nodes = FILTERED_SPACE_NODES;
    if (best) options.space_flags &= ~(uint32_t)FERRY_SPACE_LIMIT_DEPTH;
    command_context from_start = *context;
    from_start.options = &options;
    from_start.position = context->origin;

    const double start = platform_clock(NULL);
    ferry_space *space = context_space(&from_start, FERRY_SPACE_SOLVE, error);
    if (space && (best ? explore_for_best(&from_start, &space, start, error)
                       : explore_with_values(&from_start, &space, render, start, error)))
        return space;
    ferry_space_destroy(space);
    return NULL;
}

bool graph_outgrows_page(const command_context *context, const ferry_render_options *render,
                         uint32_t *depth, ferry_error *error)
{
    if ((render->flags & (FERRY_RENDER_LIMIT_DEPTH | FERRY_RENDER_ONLY_BEST)) || render->engine ||
        render->direction || render->dead > FERRY_SHOWN)
        return false;
    command_context from_start = *context;
    from_start.position = context->origin;
    ferry_space *space = context_space(&from_start, 0, error);
    if (!space) return false;
    const ferry_census *census = ferry_space_census(space);
    const double start = platform_clock(NULL);
    bool outgrows = false;
    do {
        const command_options slice = budget_left(context->options, census, start, FIRST_SLICE);
        if (!runner_space(space, &slice, NULL, error)) break;
        outgrows = census->moves > PAGE_MOST_MOVES || ferry_render_check(census, render, NULL);
    } while (!outgrows && census->stop == FERRY_STOP_NODES &&
             (!context->options->nodes || census->nodes < context->options->nodes));
    if (!outgrows && !error->code) runner_require_done(space, error);

    /* The last depth that was counted may not be whole. */
    uint64_t states = 0;
    uint32_t fitting = 0;
    while (fitting + 1 < census->depth_count &&
           (states += census->depths[fitting]) <= CUT_PAGE_STATES)
        fitting++;
    ferry_space_destroy(space);
    if (!outgrows) return false;
    *depth = MAX(fitting, 2U) - 1;
    terminal_line(stderr, STYLE_FAINT,
                  "The space is too large for a page, so this one goes to --depth %u.",
                  (unsigned)*depth);
    return true;
}
