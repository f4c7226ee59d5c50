/* The cheapest way to give each box a goal of its own: the Hungarian method (Kuhn, 1955), by
 * shortest augmenting paths. Boxes and goals carry prices, so that no pair's cost is below the sum
 * of its two prices and a matched pair's equals it. O(n^3) at worst; a box whose nearest goal is
 * free takes O(n). */
#include "sokoban.h"

enum { NOBODY = SOKOBAN_MOST_BOXES, FAR = INT32_MAX };

typedef struct matching {
    const uint16_t *const *costs;
    uint32_t count;
    int32_t box_price[SOKOBAN_MOST_BOXES], goal_price[SOKOBAN_MOST_BOXES];
    uint8_t owner[SOKOBAN_MOST_BOXES]; /* the box at each goal */
} matching;

/* Dijkstra's algorithm over the goals, from a box that has none. */
typedef struct paths {
    int32_t length[SOKOBAN_MOST_BOXES];
    uint8_t before[SOKOBAN_MOST_BOXES]; /* the goal whose owner would move here */
    bool is_settled[SOKOBAN_MOST_BOXES];
} paths;

/* Extends the paths through a box, which lies at `length` on the goal `from`. Returns the nearest
 * goal that is not settled, a free one if there is a tie; or NOBODY. */
static uint32_t extend(const matching *self, paths *found, uint32_t box, uint32_t from,
                       int32_t length)
{
    const uint16_t *costs = self->costs[box];
    int32_t base = length - self->box_price[box];
    int32_t least = FAR;
    uint32_t nearest = NOBODY;
    for (uint32_t goal = 0; goal < self->count; goal++) {
        if (found->is_settled[goal]) continue;
        int32_t offer = base + costs[goal] - self->goal_price[goal];
        if (costs[goal] != SOKOBAN_NEVER && offer < found->length[goal]) {
            found->length[goal] = offer;
            found->before[goal] = (uint8_t)from;
        }
        if (found->length[goal] == FAR) continue;
        int32_t rank = 2 * found->length[goal] + (self->owner[goal] != NOBODY);
        if (rank < least) {
            least = rank;
            nearest = goal;
        }
    }
    return nearest;
}

/* Matches one more box. Returns what that adds to the cost, or -1. */
static int32_t add_box(matching *self, uint32_t box)
{
    paths found;
    for (uint32_t goal = 0; goal < self->count; goal++) {
        found.length[goal] = FAR;
        found.is_settled[goal] = false;
    }
    uint32_t end = extend(self, &found, box, NOBODY, 0);
    while (end != NOBODY && self->owner[end] != NOBODY) {
        found.is_settled[end] = true;
        end = extend(self, &found, self->owner[end], end, found.length[end]);
    }
    if (end == NOBODY) return -1;

    int32_t added = self->box_price[box] = found.length[end];
    for (uint32_t goal = 0; goal < self->count; goal++) {
        if (!found.is_settled[goal]) continue;
        self->goal_price[goal] -= added - found.length[goal];
        self->box_price[self->owner[goal]] += added - found.length[goal];
    }
    for (; found.before[end] != NOBODY; end = found.before[end])
        self->owner[end] = self->owner[found.before[end]];
    self->owner[end] = (uint8_t)box;
    return added;
}

int64_t sokoban_match(const uint16_t *const *costs, uint32_t count)
{
    matching self;
    self.costs = costs;
    self.count = count;
    memset(self.box_price, 0, count * sizeof *self.box_price);
    memset(self.goal_price, 0, count * sizeof *self.goal_price);
    memset(self.owner, NOBODY, count);
    int64_t total = 0;
    for (uint32_t box = 0; box < count; box++) {
        int32_t added = add_box(&self, box);
        if (added < 0) return -1;
        total += added;
    }
    return total;
}
