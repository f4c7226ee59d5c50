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

static void enlist(lineup *team, recruit member)
{
    team->members[team->count++] = member;
}

static void enlist_plain(lineup *team, const solver_type *type)
{
    enlist(team, (recruit){type, .share = 1});
}

static bool is_game(const model_context *ctx)
{
    return model_declares(ctx, FERRY_MODEL_GAME);
}

/* Each of these fills in the line-up, or leaves it empty if the solver does not fit. */

static void field_bfs(lineup *team, const model_context *ctx)
{
    if (!is_game(ctx)) enlist_plain(team, &bfs_solver);
}

static void field_astar(lineup *team, const model_context *ctx)
{
    if (!is_game(ctx)) enlist_plain(team, &astar_solver);
}

static void field_idastar(lineup *team, const model_context *ctx)
{
    if (!is_game(ctx)) enlist_plain(team, &idastar_solver);
}

static void field_anytime(lineup *team, const model_context *ctx)
{
    if (!is_game(ctx) && ctx->model.estimate) enlist_plain(team, &anytime_solver);
}

static void field_retrograde(lineup *team, const model_context *ctx)
{
    /* With chance it is nearly always the one that finds the proof. */
    uint32_t share = model_declares(ctx, FERRY_MODEL_CHANCE) ? 3 : 1;
    enlist(team, (recruit){&retrograde_solver, .share = share, .traits = RECRUIT_LASTING});
}

static void field_minimax(lineup *team, const model_context *ctx)
{
    if (!is_game(ctx)) return;
    if (model_declares(ctx, FERRY_MODEL_CHANCE)) {
        enlist_plain(team, &expectimax_solver);
        return;
    }
    enlist_plain(team, &minimax_solver);
    if (model_declares(ctx, FERRY_MODEL_ACYCLIC))
        enlist(team, (recruit){&minimax_proof_solver, .share = 7});
}

static void field_mcts(lineup *team, const model_context *ctx)
{
    if (is_game(ctx)) enlist_plain(team, &mcts_solver);
}

static void field_greedy(lineup *team, const model_context *ctx)
{
    if (greedy_fits(ctx))
        enlist(team, (recruit){&greedy_solver, .share = 1, .traits = RECRUIT_CHOOSER});
}

static void field_random(lineup *team, const model_context *ctx)
{
    (void)ctx;
    enlist(team, (recruit){&random_solver, .share = 1, .traits = RECRUIT_CHOOSER});
}

static void field_for_puzzle(lineup *team, const model_context *ctx)
{
    enlist(team, (recruit){&retrograde_solver, .share = 8, .most_nodes = SMALL_SPACE_NODES,
                           .traits = RECRUIT_LASTING | RECRUIT_FOR_MANY});
    bool is_unit = model_declares(ctx, FERRY_MODEL_UNIT_COST);
    bool guided = ctx->model.estimate != NULL;
    if (!guided || !model_declares(ctx, FERRY_MODEL_ADMISSIBLE))
        enlist(team, (recruit){is_unit ? &bfs_solver : &dijkstra_solver, .share = 8});
    if (!guided) return;
    if (model_declares(ctx, FERRY_MODEL_FEW_CYCLES) &&
        model_declares(ctx, FERRY_MODEL_ADMISSIBLE)) {
        /* A node of IDA* takes a fraction of the time of one that is stored. */
        enlist(team, (recruit){&anytime_solver, .share = 64, .share_with_plan = 1,
                               .traits = RECRUIT_IMPROVING});
        enlist(team, (recruit){&idastar_solver, .share = 256});
        return;
    }
    enlist(team, (recruit){&astar_solver, .share = 16});
    enlist(team, (recruit){&anytime_solver, .share = 16, .share_with_plan = 1});
    enlist(team, (recruit){&idastar_solver, .share = 16, .traits = RECRUIT_RESERVE});
}

static void field_auto(lineup *team, const model_context *ctx)
{
    if (!is_game(ctx)) {
        field_for_puzzle(team, ctx);
        return;
    }
    if (!model_declares(ctx, FERRY_MODEL_ACYCLIC) || model_declares(ctx, FERRY_MODEL_CHANCE))
        field_retrograde(team, ctx);
    /* Without an `evaluate`, a search by depth is blind to all but the end. With one it plays
     * better than playouts do, even in a wide game. */
    if (!ctx->model.evaluate) enlist_plain(team, &mcts_partner_solver);
    field_minimax(team, ctx);
}

static const struct {
    const char *name;
    void (*field)(lineup *team, const model_context *ctx);
} CHOICES[] = {
    {"auto", field_auto},       {"bfs", field_bfs},         {"astar", field_astar},
    {"idastar", field_idastar}, {"anytime", field_anytime}, {"retrograde", field_retrograde},
    {"minimax", field_minimax}, {"mcts", field_mcts},       {"greedy", field_greedy},
    {"random", field_random},
};

const char *ferry_solver_name(uint32_t index)
{
    return index < COUNT_OF(CHOICES) ? CHOICES[index].name : NULL;
}

static void list_those_that_fit(const model_context *ctx, ferry_error *error)
{
    const char *lead = "; use one of: ";
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
        lineup trial = {0};
        CHOICES[i].field(&trial, ctx);
        if (!trial.count) continue;
        error_append(error, "%s%s", lead, CHOICES[i].name);
        lead = ", ";
    }
}

ferry_code lineup_choose(lineup *team, const char *name, const model_context *ctx,
                         ferry_error *error)
{
    *team = (lineup){0};
    size_t i = 0;
    while (name && i < COUNT_OF(CHOICES) && !text_alike(name, CHOICES[i].name)) i++;
    if (i == COUNT_OF(CHOICES)) {
        error_set(error, FERRY_BAD_INPUT, "there is no solver \"%.*s\"", error_quote_length(name),
                  name);
    } else {
        CHOICES[i].field(team, ctx);
        if (team->count) return FERRY_OK;
        error_set(error, FERRY_BAD_INPUT, "the solver %s does not fit this %s", CHOICES[i].name,
                  is_game(ctx) ? "game" : "puzzle");
    }
    list_those_that_fit(ctx, error);
    return FERRY_BAD_INPUT;
}

bool lineup_has(const lineup *team, const solver_type *type)
{
    for (size_t i = 0; i < team->count; i++)
        if (team->members[i].type == type) return true;
    return false;
}

void lineup_lead_with_table(lineup *team)
{
    memmove(team->members + 1, team->members, team->count++ * sizeof *team->members);
    team->members[0] = (recruit){&table_solver, .share = 1, .traits = RECRUIT_PARTIAL};
}
