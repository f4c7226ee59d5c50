/* From a level's grid of letters to the numbered floor that the rules work on. */
#include "sokoban.h"

#include "xsb.h"

static const char DEFAULT_LEVEL[] = "######|"
                                    "#.   ##|"
                                    "# $#  #|"
                                    "# $   #|"
                                    "##@#. #|"
                                    " #    #|"
                                    " ######";

/* The walls are closed, so no place inside them is at the grid's edge. */
static size_t neighbour(const sokoban_rules *rules, size_t place, uint32_t way)
{
    size_t stride = way == SOKOBAN_UP || way == SOKOBAN_DOWN ? rules->width : 1;
    return way == SOKOBAN_LEFT || way == SOKOBAN_UP ? place - stride : place + stride;
}

/* Boxes and goals that are walled off from the player are numbered too. */
static bool is_floor(const xsb_level *level, size_t place)
{
    return level->is_inside[place] || sokoban_is_box(level->cells[place]) ||
           level->cells[place] == '.';
}

static bool is_within_limits(ferry_context *context, const sokoban_rules *rules)
{
    if (rules->floor > SOKOBAN_MOST_FLOOR)
        return models_fail(context, "the level has %u floor squares, and the limit is %d",
                           rules->floor, SOKOBAN_MOST_FLOOR);
    return rules->boxes <= SOKOBAN_MOST_BOXES ||
           models_fail(context, "the level has %u boxes, and the limit is %d", rules->boxes,
                       SOKOBAN_MOST_BOXES);
}

static void number_floor(sokoban_rules *rules, const xsb_level *level)
{
    sokoban_cell cell = 0;
    sokoban_cell *box = rules->start + 1;
    sokoban_cell *goal = rules->goals;
    for (size_t place = 0; place < (size_t)rules->width * rules->height; place++) {
        char letter = level->cells[place];
        rules->scenery[place] = sokoban_scenery(letter);
        if (!is_floor(level, place)) {
            rules->cells[place] = (sokoban_cell)rules->floor;
            continue;
        }
        rules->squares[cell] = (sokoban_square){.column = (uint16_t)(place % rules->width),
                                                .row = (uint16_t)(place / rules->width),
                                                .is_goal = rules->scenery[place] == '.',
                                                .is_sealed = !level->is_inside[place]};
        if (sokoban_is_player(letter)) rules->start[0] = cell;
        if (sokoban_is_box(letter)) *box++ = cell;
        if (rules->squares[cell].is_goal) *goal++ = cell;
        rules->cells[place] = cell++;
    }
}

static void link_floor(sokoban_rules *rules)
{
    for (uint32_t cell = 0; cell < rules->floor; cell++) {
        sokoban_square *square = &rules->squares[cell];
        for (uint32_t way = 0; way < SOKOBAN_WAYS; way++)
            square->next[way] =
                square->is_sealed ? (sokoban_cell)rules->floor
                                  : rules->cells[neighbour(rules, sokoban_place(rules, cell), way)];
    }
}

/* A state's bytes mean the same wherever the walls, goals and numbered floor are the same. */
static void settle_map(ferry_setup *setup, const sokoban_rules *rules)
{
    char *map = models_keep(setup, rules->scenery, strlen(rules->scenery) + 1);
    if (!map) return;
    for (uint32_t cell = 0; cell < rules->floor; cell++)
        if (!rules->squares[cell].is_goal) map[sokoban_place(rules, cell)] = '-';
    ferry_setup_settle(setup, "map", models_phrase(setup, "%u:%s", rules->width, map));
}

bool sokoban_read_level(ferry_setup *setup, sokoban_rules *rules, const char **title)
{
    xsb_level level;
    if (!xsb_read_level(setup, DEFAULT_LEVEL, &level)) return false;
    *title = level.title;
    rules->width = level.width;
    rules->height = level.height;
    rules->number = level.number;
    size_t places = (size_t)level.width * level.height;
    rules->cells = ferry_setup_allocate(setup, places * sizeof *rules->cells);
    for (size_t place = 0; place < places; place++) {
        rules->boxes += sokoban_is_box(level.cells[place]);
        rules->floor += is_floor(&level, place);
    }
    if (!rules->cells || !is_within_limits(setup->context, rules)) return false;

    rules->scenery = ferry_setup_allocate(setup, places + 1);
    rules->squares = ferry_setup_allocate(setup, (rules->floor + 1) * sizeof *rules->squares);
    rules->start = ferry_setup_allocate(setup, sokoban_state_size(rules));
    rules->goals = ferry_setup_allocate(setup, rules->boxes * sizeof *rules->goals);
    if (setup->context->error.code) return false;
    number_floor(rules, &level);
    link_floor(rules);
    settle_map(setup, rules);
    return !setup->context->error.code;
}
