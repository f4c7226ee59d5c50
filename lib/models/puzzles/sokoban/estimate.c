/* What is known of a Sokoban state without search. All of it rests on a relaxation, so none of it
 * can overestimate or call a solvable state dead:
 *
 * - Alone on the floor, a box needs no more pushes than among others. The player's side counts,
 *   since a box in a corridor cannot be walked around.
 * - A dead square is one from which a lone box reaches no goal.
 * - Each box needs a goal of its own, so the cheapest matching is a lower bound.
 * - Boxes are frozen if none of them can be the first to move, other than onto a dead square. */
#include "sokoban.h"

#include <stdlib.h>

/* A lone box and the side of it that the player is on. */
typedef struct stance {
    sokoban_cell box;
    uint8_t side;
} stance;

static uint8_t side_of(const sokoban_rules *rules, size_t box, size_t player)
{
    return rules->sides[box * rules->floor + player];
}

static void find_sides(sokoban_rules *rules, uint32_t box)
{
    uint8_t *sides = &rules->sides[(size_t)box * rules->floor];
    memset(sides, SOKOBAN_WAYS, rules->floor);
    sokoban_marks marks = {0};
    marks.at[box] = marks.at[rules->floor] = SOKOBAN_BLOCKED;
    for (uint32_t side = 0; side < SOKOBAN_WAYS; side++) {
        sokoban_cell beside = rules->squares[box].next[side];
        if (marks.at[beside] != SOKOBAN_FREE) continue;
        sokoban_walk(rules, beside, &marks);
        for (uint32_t cell = 0; cell < rules->floor; cell++)
            if (marks.at[cell] == SOKOBAN_WALKED && sides[cell] == SOKOBAN_WAYS)
                sides[cell] = (uint8_t)side;
    }
}

/* Pulls a lone box away from a goal, breadth first. */
static void measure_goal(sokoban_rules *rules, uint32_t goal, stance *queue)
{
    size_t count = 0;
    for (uint32_t side = 0; side <= SOKOBAN_WAYS; side++) {
        sokoban_pushes(rules, rules->goals[goal], side)[goal] = 0;
        queue[count++] = (stance){rules->goals[goal], (uint8_t)side};
    }
    for (size_t done = 0; done < count; done++) {
        stance now = queue[done];
        rules->squares[now.box].is_live = true;
        for (uint32_t way = 0; way < SOKOBAN_WAYS; way++) {
            sokoban_cell box = rules->squares[now.box].next[way];
            if (box == rules->floor || side_of(rules, now.box, box) != now.side) continue;
            sokoban_cell player = rules->squares[box].next[way];
            if (player == rules->floor) continue;
            stance pulled = {box, side_of(rules, box, player)};
            uint16_t *pushes = &sokoban_pushes(rules, box, pulled.side)[goal];
            if (*pushes != SOKOBAN_NEVER) continue;
            *pushes = (uint16_t)(sokoban_pushes(rules, now.box, now.side)[goal] + 1);
            queue[count++] = pulled;
        }
    }
}

bool sokoban_measure(ferry_setup *setup, sokoban_rules *rules)
{
    size_t stances = (size_t)rules->floor * (SOKOBAN_WAYS + 1);
    size_t pushes_size = stances * rules->boxes * sizeof *rules->pushes;
    stance *queue = ferry_setup_allocate(setup, stances * sizeof *queue);
    rules->sides = ferry_setup_allocate(setup, (size_t)rules->floor * rules->floor);
    rules->pushes = ferry_setup_allocate(setup, pushes_size);
    if (!queue || !rules->sides || !rules->pushes) return false;
    memset(rules->pushes, 0xff, pushes_size); /* SOKOBAN_NEVER */
    for (uint32_t box = 0; box < rules->floor; box++) find_sides(rules, box);
    for (uint32_t goal = 0; goal < rules->boxes; goal++) measure_goal(rules, goal, queue);
    return true;
}

static bool has_box_on_dead_square(const sokoban_rules *rules, const sokoban_cell *state)
{
    for (uint32_t i = 1; i <= rules->boxes; i++)
        if (!rules->squares[state[i]].is_live) return true;
    return false;
}

static bool can_slide(const sokoban_rules *rules, const sokoban_marks *marks, sokoban_cell box,
                      uint32_t way)
{
    sokoban_cell ahead = rules->squares[box].next[way];
    sokoban_cell behind = rules->squares[box].next[sokoban_opposite(way)];
    return (marks->at[ahead] | marks->at[behind]) == SOKOBAN_FREE &&
           (rules->squares[ahead].is_live || rules->squares[behind].is_live);
}

/* The freeze test: removes each box that can still be pushed, until those left block each other. */
static bool has_box_frozen_off_goal(const sokoban_rules *rules, const sokoban_cell *state)
{
    sokoban_marks marks;
    sokoban_mark_boxes(rules, state, &marks);
    bool is_stuck = true;
    for (bool lifted = true; lifted && is_stuck;) {
        lifted = is_stuck = false;
        for (uint32_t i = 1; i <= rules->boxes; i++) {
            sokoban_cell box = state[i];
            if (marks.at[box] == SOKOBAN_FREE) continue;
            if (can_slide(rules, &marks, box, SOKOBAN_LEFT) ||
                can_slide(rules, &marks, box, SOKOBAN_UP)) {
                marks.at[box] = SOKOBAN_FREE;
                lifted = true;
            } else {
                is_stuck |= !rules->squares[box].is_goal;
            }
        }
    }
    return is_stuck;
}

static int64_t least_pushes(const sokoban_rules *rules, const sokoban_cell *state)
{
    const uint16_t *costs[SOKOBAN_MOST_BOXES];
    for (uint32_t i = 1; i <= rules->boxes; i++)
        costs[i - 1] = sokoban_pushes(rules, state[i], side_of(rules, state[i], state[0]));
    return sokoban_match(costs, rules->boxes);
}

/* The steps that must come before any push. */
static int64_t least_walk(const sokoban_rules *rules, const sokoban_cell *state)
{
    const sokoban_square *player = &rules->squares[state[0]];
    int least = SOKOBAN_MOST_FLOOR;
    for (uint32_t i = 1; i <= rules->boxes; i++) {
        const sokoban_square *box = &rules->squares[state[i]];
        int steps = abs(box->column - player->column) + abs(box->row - player->row) - 1;
        if (steps < least) least = steps;
    }
    return least;
}

int64_t sokoban_estimate(ferry_context *context, const void *state)
{
    const sokoban_rules *rules = context->data;
    if (has_box_on_dead_square(rules, state) || has_box_frozen_off_goal(rules, state)) return -1;
    int64_t pushes = least_pushes(rules, state);
    return pushes > 0 && rules->counts_steps ? pushes + least_walk(rules, state) : pushes;
}

const char *sokoban_why_dead(ferry_context *context, const void *state)
{
    const sokoban_rules *rules = context->data;
    if (has_box_on_dead_square(rules, state))
        return "a box is on a square from which it can reach no goal";
    if (has_box_frozen_off_goal(rules, state))
        return "a box is frozen off the goals, held by walls and other boxes";
    return least_pushes(rules, state) < 0 ? "the boxes cannot each reach a goal of their own"
                                          : NULL;
}
