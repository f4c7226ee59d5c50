#include "path.h"

#include <ferry/session.h>

/* One session answers every question: a reset makes it forget the last, and keeps its memory. */
typedef struct path_finder {
    const battle_rules *rules;
    ferry_model puzzle;
    ferry_session *session; /* made at the first question, since a search asks none */
    const battle *now;
    map_cell goal;
    int range;
} path_finder;

/* ---- The puzzle. A state is a cell, and a move is the cell that it enters. ---- */

static void start(ferry_context *context, void *state)
{
    *(map_cell *)state = actor_of(((const path_finder *)context->data)->now)->cell;
}

static int64_t estimate(ferry_context *context, const void *state)
{
    const path_finder *finder = context->data;
    int steps = map_distance(&finder->rules->map, *(const map_cell *)state, finder->goal);
    return steps > finder->range ? steps - finder->range : 0;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const battle *now = ((const path_finder *)context->data)->now;
    if (estimate(context, state) > 0) return FERRY_TURN_FIRST;
    const battle_unit *unit = skirmish_unit_at(now, *(const map_cell *)state);
    return !unit || unit == actor_of(now) ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static bool holds_enemy(const battle *now, map_cell cell)
{
    for (int i = 0; i < SIDE_UNITS; i++)
        if (enemies_of(now)[i].cell == cell) return true;
    return false;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const path_finder *finder = context->data;
    const battle_rules *rules = finder->rules;
    map_cell around[MAP_MOST_NEIGHBOURS];
    int count = map_neighbours(&rules->map, *(const map_cell *)state, around);
    for (int i = 0; i < count; i++) {
        map_terrain terrain = rules->map.terrain[around[i]];
        if (terrain != WALL && !holds_enemy(finder->now, around[i]))
            ferry_emit(out, around[i], rules->figures.cost[terrain], &around[i], sizeof *around);
    }
}

/* ---- The finder ---- */

void *skirmish_open_path_finder(ferry_context *context)
{
    const battle_rules *rules = context->data;
    const ferry_host *host = &rules->host;
    path_finder *finder = host->reallocate ? host->reallocate(host->user, NULL, 0, sizeof *finder)
                                           : malloc(sizeof *finder);
    if (!finder) {
        ferry_fail(context, FERRY_NO_MEMORY, "out of memory");
        return NULL;
    }
    *finder = (path_finder){.rules = rules,
                            .puzzle = {.size = sizeof finder->puzzle,
                                       .flags = FERRY_MODEL_ADMISSIBLE,
                                       .state_size = sizeof(map_cell),
                                       .data = finder,
                                       .start = start,
                                       .status = status,
                                       .expand = expand,
                                       .estimate = estimate}};
    return finder;
}

void skirmish_close_path_finder(ferry_context *context)
{
    path_finder *finder = context->scratch;
    if (!finder) return;
    const ferry_host *host = &finder->rules->host;
    ferry_session_destroy(finder->session);
    if (host->reallocate)
        host->reallocate(host->user, finder, sizeof *finder, 0);
    else
        free(finder);
}

static bool solve(path_finder *finder, ferry_error *error)
{
    const ferry_session_options options = {
        .size = sizeof options, .solver = "astar", .host = &finder->rules->host};
    if (!finder->session) finder->session = ferry_session_create(&finder->puzzle, &options, error);
    if (!finder->session || ferry_session_reset(finder->session, NULL, error)) return false;
    ferry_session_ask(finder->session, FERRY_ASK_PLAN);
    if (ferry_session_step(finder->session, NULL, error)) return false;
    *error = (ferry_error){FERRY_NO_MEMORY, "out of memory"};
    return ferry_session_answer(finder->session)->stop == FERRY_STOP_DONE;
}

bool skirmish_find_path(ferry_context *context, const battle *now, map_cell goal, int range,
                        battle_path *path)
{
    path_finder *finder = context->scratch;
    finder->now = now;
    finder->goal = goal;
    finder->range = range;
    ferry_error error;
    if (!solve(finder, &error)) {
        ferry_fail(context, error.code, error.message);
        return false;
    }
    const ferry_answer *answer = ferry_session_answer(finder->session);
    *path = (battle_path){answer->plan, answer->plan_length};
    return answer->verdict == FERRY_SOLVABLE || answer->verdict == FERRY_SOLVED;
}

/* ---- Using paths ---- */

const battle_unit *skirmish_find_quarry(ferry_context *context, const battle *now,
                                        const uint8_t rank[SIDE_UNITS], battle_path *path)
{
    const battle_rules *rules = context->data;
    const battle_unit *actor = actor_of(now);
    const battle_unit *enemies = enemies_of(now);
    int appeal[SIDE_UNITS] = {0};
    for (int i = 0; i < SIDE_UNITS; i++)
        if (enemies[i].health)
            appeal[i] =
                (rank[i] + 1) * TOO_FAR - map_distance(&rules->map, actor->cell, enemies[i].cell);
    for (;;) {
        int best = 0;
        for (int i = 1; i < SIDE_UNITS; i++)
            if (appeal[i] > appeal[best]) best = i;
        if (!appeal[best]) return NULL;
        appeal[best] = 0;
        if (skirmish_find_path(context, now, enemies[best].cell, stats_of(rules, actor)->range,
                               path))
            return &enemies[best];
    }
}

ferry_move skirmish_follow_path(const battle_rules *rules, const battle *now,
                                const battle_path *path)
{
    int pace = now->has_walked ? 0 : stats_of(rules, actor_of(now))->pace;
    ferry_move walk = WAIT;
    for (uint32_t i = 0; i < path->length; i++) {
        map_cell cell = (map_cell)path->cells[i];
        pace -= rules->figures.cost[rules->map.terrain[cell]];
        if (pace < 0) break;
        if (!skirmish_unit_at(now, cell)) walk = move_of(WALK, cell);
    }
    return walk;
}
