#include "session/portfolio.h"

#include "script/greedy.h"
#include "search/game/expectimax.h"
#include "search/game/mcts.h"
#include "search/game/minimax.h"
#include "search/puzzle/astar.h"
#include "search/puzzle/bfs.h"
#include "search/puzzle/idastar.h"
#include "search/random_move.h"
#include "space/retrograde.h"
#include "table/table_solver.h"

/* Past this, a puzzle's whole space is no longer a shortcut to many answers. */
enum { SMALL_SPACE_NODES = 1 << 21 };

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

static void fill_for_puzzle(portfolio *solvers, const model_context *ctx)
{
    add_entry(solvers,
              (portfolio_entry){&retrograde_solver, .share = 8, .max_nodes = SMALL_SPACE_NODES,
                                .traits = ENTRY_PERSISTENT | ENTRY_MULTI_QUERY});
    bool is_unit = model_declares(ctx, FERRY_MODEL_UNIT_COST);
    bool guided = ctx->model.estimate != NULL;
    if (!guided || !model_declares(ctx, FERRY_MODEL_ADMISSIBLE))
        add_entry(solvers, (portfolio_entry){is_unit ? &bfs_solver : &dijkstra_solver, .share = 8});
    if (!guided) return;
    if (model_declares(ctx, FERRY_MODEL_FEW_CYCLES) &&
        model_declares(ctx, FERRY_MODEL_ADMISSIBLE)) {
        /* A node of IDA* takes a fraction of the time of one that is stored. */
        add_entry(solvers, (portfolio_entry){&anytime_solver, .share = 64, .share_with_plan = 1,
                                             .traits = ENTRY_IMPROVING});
        add_entry(solvers, (portfolio_entry){&idastar_solver, .share = 256});
        return;
    }
    add_entry(solvers, (portfolio_entry){&astar_solver, .share = 16});
    add_entry(solvers, (portfolio_entry){&anytime_solver, .share = 16, .share_with_plan = 1});
    add_entry(solvers, (portfolio_entry){&idastar_solver, .share = 16, .traits = ENTRY_RESERVE});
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
    {"random", fill_random},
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

bool portfolio_has(const portfolio *solvers, const solver_type *type)
{
    for (size_t i = 0; i < solvers->count; i++)
        if (solvers->entries[i].type == type) return true;
    return false;
}

void portfolio_prepend_table(portfolio *solvers)
{
    memmove(solvers->entries + 1, solvers->entries, solvers->count++ * sizeof *solvers->entries);
    solvers->entries[0] = (portfolio_entry){&table_solver, .share = 1, .traits = ENTRY_PARTIAL};
}
