#include "session/portfolio.h"

#include "script/greedy.h"
#include "search/game/expectimax.h"
#include "search/game/mcts.h"
#include "search/game/minimax.h"
#include "search/puzzle/astar.h"
#include "search/puzzle/bfs.h"
#include "search/puzzle/bidirectional.h"
#include "search/puzzle/idastar.h"
#include "search/puzzle/satisficing.h"
#include "search/random_move.h"
#include "space/retrograde.h"
#include "table/table_solver.h"

/* Past this, a puzzle's whole space is no longer a shortcut to many answers. */
enum { SMALL_SPACE_NODES = 1 << 21 };
/* The gap between a plan and the bound, in moves, that a search for the proof may hope to close. */
enum { MAX_MOVES_NEAR_PROOF = 32 };
/* What a proof may store, in bytes of states, before a search for any plan joins it. */
enum { HEAD_START_BYTES = 1 << 18 };

static void add_entry(portfolio *solvers, portfolio_entry entry)
{
    solvers->entries[solvers->count++] = entry;
}

static void add_solver(portfolio *solvers, const solver_type *type)
{
    add_entry(solvers, (portfolio_entry){type, .share = 1});
}

static bool is_game(const model_context *ctx)
{
    return model_declares(ctx, FERRY_MODEL_GAME);
}

/* Each of these fills in the portfolio, or leaves it empty if the solver does not fit. */

static void fill_bfs(portfolio *solvers, const model_context *ctx)
{
    if (!is_game(ctx)) add_solver(solvers, &bfs_solver);
}

static void fill_astar(portfolio *solvers, const model_context *ctx)
{
    if (!is_game(ctx)) add_solver(solvers, &astar_solver);
}

static void fill_idastar(portfolio *solvers, const model_context *ctx)
{
    if (!is_game(ctx)) add_solver(solvers, &idastar_solver);
}

static void fill_anytime(portfolio *solvers, const model_context *ctx)
{
    if (!is_game(ctx) && ctx->model.estimate) add_solver(solvers, &anytime_solver);
}

static void fill_width(portfolio *solvers, const model_context *ctx)
{
    if (!is_game(ctx)) add_solver(solvers, &width_solver);
}

static void fill_bidirectional(portfolio *solvers, const model_context *ctx)
{
    if (!is_game(ctx) && ctx->model.goal) add_solver(solvers, &bidirectional_solver);
}

static void fill_retrograde(portfolio *solvers, const model_context *ctx)
{
    /* With chance it is nearly always the one that finds the proof. */
    uint32_t share = model_declares(ctx, FERRY_MODEL_CHANCE) ? 3 : 1;
    add_entry(solvers,
              (portfolio_entry){&retrograde_solver, .share = share, .traits = ENTRY_PERSISTENT});
}

static void fill_minimax(portfolio *solvers, const model_context *ctx)
{
    if (!is_game(ctx)) return;
    if (model_declares(ctx, FERRY_MODEL_CHANCE)) {
        add_solver(solvers, &expectimax_solver);
        return;
    }
    add_solver(solvers, &minimax_solver);
    if (model_declares(ctx, FERRY_MODEL_ACYCLIC))
        add_entry(solvers, (portfolio_entry){&minimax_proof_solver, .share = 7});
}

static void fill_mcts(portfolio *solvers, const model_context *ctx)
{
    if (is_game(ctx)) add_solver(solvers, &mcts_solver);
}

static void fill_greedy(portfolio *solvers, const model_context *ctx)
{
    if (greedy_fits(ctx))
        add_entry(solvers, (portfolio_entry){&greedy_solver, .share = 1, .traits = ENTRY_POLICY});
}

static void fill_random(portfolio *solvers, const model_context *ctx)
{
    (void)ctx;
    add_entry(solvers, (portfolio_entry){&random_solver, .share = 1, .traits = ENTRY_POLICY});
}

/* Width search gets a large share early, when most plans are found, and a small one later, so that
 * a long proof loses little. Its node takes about as long as any other where the rules are slow or
 * have an estimate to work out, but ten times as long as one of a blind search on quick rules. A
 * model with scratch, such as an interpreter, is taken to be slow. */
static portfolio_entry width_entry(const model_context *ctx, bool has_few_cycles)
{
    portfolio_entry entry = {&width_solver, .traits = ENTRY_SATISFICING};
    const bool is_guided = ctx->model.estimate != NULL;
    if (ctx->model.open_scratch) {
        entry.share = entry.share_with_plan = 256;
        entry.early_nodes = 1 << 15;
        entry.late_share = 96;
        return entry;
    }
    if (!ctx->model.candidates) entry.joins_after = HEAD_START_BYTES / ctx->model.state_size;
    entry.share = has_few_cycles ? 8 : is_guided ? 1024 : 64;
    entry.share_with_plan = is_guided ? 1 : 32;
    entry.early_nodes = is_guided ? 1 << 18 : 1 << 15;
    entry.late_share = is_guided ? 16 : 1;
    return entry;
}

static void fill_for_puzzle(portfolio *solvers, const model_context *ctx)
{
    const bool is_guided = ctx->model.estimate != NULL;
    const bool is_admissible = is_guided && model_declares(ctx, FERRY_MODEL_ADMISSIBLE);
    const bool is_reversible = model_declares(ctx, FERRY_MODEL_REVERSIBLE);
    const bool has_few_cycles = is_admissible && model_declares(ctx, FERRY_MODEL_FEW_CYCLES);
    const solver_type *blind =
        model_declares(ctx, FERRY_MODEL_UNIT_COST) ? &bfs_solver : &dijkstra_solver;

    /* These two go first where they have a declaration to check. */
    if (ctx->model.goal)
        add_entry(solvers,
                  (portfolio_entry){&bidirectional_solver, .share = is_reversible ? 256 : 64});
    if (ctx->model.candidates) add_entry(solvers, width_entry(ctx, has_few_cycles));
    add_entry(solvers,
              (portfolio_entry){&retrograde_solver, .share = 128, .max_nodes = SMALL_SPACE_NODES,
                                .traits = ENTRY_PERSISTENT | ENTRY_MULTI_QUERY});
    if (!is_admissible)
        add_entry(solvers, (portfolio_entry){blind, .share = is_reversible ? 16 : 128});
    if (has_few_cycles) {
        /* A node of IDA* takes a fraction of the time of one that is stored. */
        add_entry(solvers, (portfolio_entry){&anytime_solver, .share = 1024, .share_with_plan = 16,
                                             .traits = ENTRY_IMPROVING});
        add_entry(solvers, (portfolio_entry){&idastar_solver, .share = 4096});
    } else if (is_guided) {
        add_entry(solvers, (portfolio_entry){&astar_solver, .share = 256});
        add_entry(solvers, (portfolio_entry){&anytime_solver, .share = 256, .share_with_plan = 16});
        add_entry(solvers,
                  (portfolio_entry){&idastar_solver, .share = 256, .traits = ENTRY_RESERVE});
    }
    if (!ctx->model.candidates) add_entry(solvers, width_entry(ctx, has_few_cycles));
}

static void fill_auto(portfolio *solvers, const model_context *ctx)
{
    if (!is_game(ctx)) {
        fill_for_puzzle(solvers, ctx);
        return;
    }
    if (!model_declares(ctx, FERRY_MODEL_ACYCLIC) || model_declares(ctx, FERRY_MODEL_CHANCE))
        fill_retrograde(solvers, ctx);
    /* Without an `evaluate`, a search by depth is blind to all but the end. With one it plays
     * better than playouts do, even in a wide game. */
    if (!ctx->model.evaluate) add_solver(solvers, &mcts_partner_solver);
    fill_minimax(solvers, ctx);
}

static const struct {
    const char *name;
    void (*fill)(portfolio *solvers, const model_context *ctx);
} CHOICES[] = {
    {"auto", fill_auto},       {"bfs", fill_bfs},         {"astar", fill_astar},
    {"idastar", fill_idastar}, {"anytime", fill_anytime}, {"retrograde", fill_retrograde},
    {"minimax", fill_minimax}, {"mcts", fill_mcts},       {"greedy", fill_greedy},
    {"random", fill_random},   {"width", fill_width},     {"bidirectional", fill_bidirectional},
};

const char *ferry_solver_name(uint32_t index)
{
    return index < COUNT_OF(CHOICES) ? CHOICES[index].name : NULL;
}

static void list_those_that_fit(const model_context *ctx, ferry_error *error)
{
    const char *lead = "; use one of: ";
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
        portfolio trial = {0};
        CHOICES[i].fill(&trial, ctx);
        if (!trial.count) continue;
        error_append(error, "%s%s", lead, CHOICES[i].name);
        lead = ", ";
    }
}

ferry_code portfolio_choose(portfolio *solvers, const char *name, const model_context *ctx,
                            ferry_error *error)
{
    *solvers = (portfolio){0};
    size_t i = 0;
    while (name && i < COUNT_OF(CHOICES) && !text_alike(name, CHOICES[i].name)) i++;
    if (i == COUNT_OF(CHOICES)) {
        error_set(error, FERRY_BAD_INPUT, "there is no solver \"%.*s\"", error_quote_length(name),
                  name);
    } else {
        CHOICES[i].fill(solvers, ctx);
        if (solvers->count) return FERRY_OK;
        error_set(error, FERRY_BAD_INPUT, "the solver %s does not fit this %s", CHOICES[i].name,
                  is_game(ctx) ? "game" : "puzzle");
    }
    list_those_that_fit(ctx, error);
    return FERRY_BAD_INPUT;
}

uint32_t portfolio_share(const portfolio_entry *entry, uint64_t nodes, const outcome *plan,
                         int64_t least_cost)
{
    const bool is_late = entry->early_nodes && nodes >= entry->early_nodes;
    uint32_t share = entry->share;
    if (plan->verdict == FERRY_SOLVABLE && entry->share_with_plan) {
        const double unproven = (double)(plan->cost - least_cost) * (double)plan->moves_left;
        const bool proof_is_far = unproven > (double)plan->cost * MAX_MOVES_NEAR_PROOF;
        if (!(entry->traits & ENTRY_IMPROVING) || !proof_is_far) share = entry->share_with_plan;
    }
    return is_late ? MIN(share, entry->late_share) : share;
}

void portfolio_prepend_table(portfolio *solvers)
{
    memmove(solvers->entries + 1, solvers->entries, solvers->count++ * sizeof *solvers->entries);
    solvers->entries[0] = (portfolio_entry){&table_solver, .share = 1, .traits = ENTRY_PARTIAL};
}
