/* PI-corral pruning, as Sokoban solvers call it. A corral is floor that boxes fence off from
 * the player. If the fence can only be pushed inwards, the player can make all of those pushes now,
 * and the corral is unfinished, then one of them must come some time, and may as well come first.
 */
#include "sokoban.h"

typedef struct corral_search {
    const sokoban_rules *rules;
    const sokoban_marks *marks;
    sokoban_cell cells[SOKOBAN_MOST_FLOOR]; /* of the latest corral, with its boxes */
    uint32_t count;
    uint16_t number;
} corral_search;

static bool touches_player(const corral_search *search, sokoban_cell cell)
{
    for (uint32_t way = 0; way < SOKOBAN_WAYS; way++)
        if (search->marks->at[search->rules->squares[cell].next[way]] == SOKOBAN_WALKED)
            return true;
    return false;
}

/* Spreads through floor and boxes, as far as the boxes that the player can touch. */
static void fill_corral(corral_search *search, sokoban_cell from, uint16_t *numbers)
{
    const sokoban_rules *rules = search->rules;
    search->cells[0] = from;
    search->count = 1;
    numbers[from] = ++search->number;
    for (uint32_t done = 0; done < search->count; done++) {
        const sokoban_cell cell = search->cells[done];
        if (touches_player(search, cell)) continue;
        for (uint32_t way = 0; way < SOKOBAN_WAYS; way++) {
            const sokoban_cell next = rules->squares[cell].next[way];
            if (next == rules->floor || numbers[next] == search->number) continue;
            numbers[next] = search->number;
            search->cells[search->count++] = next;
        }
    }
}

/* The pushes into the latest corral; or UINT32_MAX if it does not qualify. */
static uint32_t count_pushes(const corral_search *search, const uint16_t *numbers)
{
    const sokoban_rules *rules = search->rules;
    const uint8_t *at = search->marks->at;
    uint32_t pushes = 0;
    bool is_finished = true;
    for (const sokoban_cell *cell = search->cells; cell < search->cells + search->count; cell++) {
        const sokoban_square *square = &rules->squares[*cell];
        const bool is_box = at[*cell] == SOKOBAN_BLOCKED;
        is_finished &= is_box == square->is_goal;
        for (uint32_t way = 0; is_box && way < SOKOBAN_WAYS; way++) {
            const sokoban_cell to = square->next[way], from = square->next[sokoban_opposite(way)];
            if (to == rules->floor || from == rules->floor || !rules->squares[to].is_live ||
                numbers[from] == search->number)
                continue;
            if (numbers[to] != search->number) return UINT32_MAX;
            if (at[to] == SOKOBAN_BLOCKED) continue;
            if (at[from] != SOKOBAN_WALKED) return UINT32_MAX;
            pushes++;
        }
    }
    return is_finished ? UINT32_MAX : pushes;
}

bool sokoban_find_corral(const sokoban_rules *rules, const sokoban_marks *marks, bool *inside)
{
    corral_search search;
    search.rules = rules;
    search.marks = marks;
    search.number = 0;
    uint16_t numbers[SOKOBAN_MOST_FLOOR];
    memset(numbers, 0, rules->floor * sizeof *numbers);
    uint32_t fewest = UINT32_MAX;
    for (uint32_t cell = 0; cell < rules->floor && fewest > 0; cell++) {
        if (marks->at[cell] != SOKOBAN_FREE || numbers[cell]) continue;
        fill_corral(&search, (sokoban_cell)cell, numbers);
        const uint32_t pushes = count_pushes(&search, numbers);
        if (pushes >= fewest) continue;
        fewest = pushes;
        memset(inside, 0, rules->floor * sizeof *inside);
        for (uint32_t i = 0; i < search.count; i++) inside[search.cells[i]] = true;
    }
    return fewest != UINT32_MAX;
}
