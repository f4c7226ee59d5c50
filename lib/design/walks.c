/* Monte Carlo estimates, with the score interval of Wilson (1927) for a proportion.
 *
 * A walk may run out of patience before its end is known. Leaving those out would favour quick
 * ends, so the interval's low end counts them as failures and its high end as successes. Walks are
 * replayed from their seeds and not stored, which lets each pass use all that is known by then. */
#include "design/walks.h"

static const double Z = 1.96; /* standard errors either way, for 95% confidence */

enum {
    FIRST_COUNT = 16,
    FIRST_PATIENCE = 32,
    MOST_WALKS = 1 << 14, /* for an interval within one percentage point either way */
    MOST_MOVES = 1 << 27, /* in a pass */
    FEW = 10              /* one in this many is few enough to be left undecided */
};

void walks_init(walk_sample *sample, level_graph *graph, uint64_t seed)
{
    *sample = (walk_sample){graph, hash_mix64(seed + 1), FIRST_COUNT, .patience = FIRST_PATIENCE};
}

static void start_walk(walk_sample *sample)
{
    sample->current =
        (walk){.random = {hash_mix64(sample->seed + sample->tally.ended)}, .first_dead = NO_DEPTH};
}

void walks_begin(walk_sample *sample, bool explores)
{
    sample->explores = explores;
    sample->tally = (walk_tally){.first_dead = NO_DEPTH};
    start_walk(sample);
}

static void add_to_mean(running_mean *mean, double value)
{
    mean->sum += value;
    mean->sum_of_squares += value * value;
}

static void end_walk(walk_sample *sample, const level_node *last)
{
    const walk *done = &sample->current;
    walk_tally *tally = &sample->tally;
    tally->ended++;
    tally->finished += level_is_safe(last);
    tally->failed += !level_is_safe(last) && done->first_dead != NO_DEPTH;
    tally->first_dead = MIN(tally->first_dead, done->first_dead);
    if (last->fate & FATE_STUCK) {
        tally->stuck++;
        add_to_mean(&tally->least_doomed, done->moves - done->first_dead);
        add_to_mean(&tally->most_doomed, (double)done->moves - done->last_solvable - 1);
    }
    start_walk(sample);
}

/* False if the player has no move. */
static bool move_at_random(const level_graph *graph, walk *player)
{
    const level_node *node = level_at(graph, player->node);
    uint32_t choices = 0;
    for (uint32_t edge = 0; edge < node->edge_count; edge++)
        choices += level_is_playable(graph, player->node, level_target(graph, node, edge));
    if (choices == 0) return false;
    uint32_t to = 0;
    for (uint32_t edge = 0, left = random_below(&player->random, choices) + 1; left; edge++) {
        to = level_target(graph, node, edge);
        left -= level_is_playable(graph, player->node, to);
    }
    player->node = to;
    player->moves++;
    return true;
}

bool walks_step(walk_sample *sample, step_budget *budget)
{
    level_graph *graph = sample->graph;
    walk *player = &sample->current;
    while (!walks_are_done(sample) && level_graph_tick(graph, budget)) {
        if (sample->explores && !level_graph_expand(graph, player->node)) return false;
        const level_node *node = level_at(graph, player->node);
        if (node->fate & FATE_GOAL) player->last_solvable = player->moves;
        if (level_is_dead(node)) player->first_dead = MIN(player->first_dead, player->moves);
        if (level_is_safe(node) || (node->fate & FATE_STUCK) || player->moves == sample->patience ||
            !move_at_random(graph, player))
            end_walk(sample, node);
    }
    return true;
}

bool walks_enlarge(walk_sample *sample)
{
    const walk_tally *tally = &sample->tally;
    const uint32_t undecided = sample->count - tally->finished - tally->failed;
    if ((uint64_t)sample->count * sample->patience >= MOST_MOVES) return false;
    /* Whichever widens the interval more is halved: the undecided, or the sampling error. */
    if (undecided > Z * sqrt(sample->count) / 2)
        sample->patience *= 2;
    else if (sample->count < MOST_WALKS)
        sample->count *= 2;
    else
        return false;
    return true;
}

/* `z` is Z for the high end, and its negative for the low one. */
static double wilson_bound(double hits, double tries, double z)
{
    if (hits == (z < 0 ? 0 : tries)) return hits / tries;
    const double spread = sqrt(hits * (tries - hits) / tries + z * z / 4);
    return (hits + z * z / 2 + z * spread) / (tries + z * z);
}

ferry_measure walks_finish_chance(const walk_sample *sample)
{
    const walk_tally *tally = &sample->tally;
    const double decided = tally->finished + tally->failed;
    if (decided == 0) return (ferry_measure){0};
    /* The rule of succession keeps the value off 0 and 1, which only a proof may give. */
    ferry_measure chance = {FERRY_SAMPLED, (tally->finished + 0.5) / (decided + 1),
                            wilson_bound(tally->finished, sample->count, -Z),
                            wilson_bound(sample->count - tally->failed, sample->count, Z)};
    chance.value = MAX(chance.low, MIN(chance.value, chance.high));
    return chance;
}

static double mean_bound(const running_mean *of, double count, double z)
{
    const double mean = of->sum / count;
    return mean + z * sqrt(MAX(of->sum_of_squares / count - mean * mean, 0) / (count - 1));
}

ferry_measure walks_doomed_moves(const walk_sample *sample)
{
    const walk_tally *tally = &sample->tally;
    if (tally->stuck < FIRST_COUNT) return (ferry_measure){0};
    const uint32_t unfinished = sample->count - tally->finished - tally->stuck;
    const bool is_fair = unfinished * FEW <= tally->stuck;
    return (ferry_measure){FERRY_SAMPLED, mean_bound(&tally->least_doomed, tally->stuck, 0),
                           MAX(mean_bound(&tally->least_doomed, tally->stuck, -Z), 0),
                           is_fair ? mean_bound(&tally->most_doomed, tally->stuck, Z) : INFINITY};
}
