/* New Sokoban levels: a random room, whose boxes are pulled away from their goals so that it can be
 * solved (Taylor and Parberry, 2011). Rooms are written in XSB letters, with a wall all round. */
#include "sokoban.h"

#include "base/random.h"

enum { WALL_PERCENT = 22, PULLS_PER_BOX = 60, MOST_TRIES = 1000 };

typedef struct room {
    uint32_t width, height;
    char cells[SOKOBAN_LONGEST_DEALT_SIDE * SOKOBAN_LONGEST_DEALT_SIDE];
    uint32_t player;
} room;

static uint32_t step(const room *level, uint32_t place, uint32_t way)
{
    const uint32_t stride = way == SOKOBAN_UP || way == SOKOBAN_DOWN ? level->width : 1;
    return way == SOKOBAN_LEFT || way == SOKOBAN_UP ? place - stride : place + stride;
}

static uint32_t random_place(const room *level, random_stream *random)
{
    const uint32_t row = 1 + random_below(random, level->height - 2);
    return row * level->width + 1 + random_below(random, level->width - 2);
}

static bool is_open(const room *level, uint32_t place)
{
    return level->cells[place] == ' ' || level->cells[place] == '.';
}

static void set_box(room *level, uint32_t place, bool has_box)
{
    const char scenery = sokoban_scenery(level->cells[place]);
    level->cells[place] = (char)(!has_box ? scenery : scenery == '.' ? '*' : '$');
}

/* Walls up the floor that the player could not reach without the boxes. False if that would bury a
 * box or a goal. */
static bool wall_up_pockets(room *level)
{
    bool reached[sizeof level->cells] = {false};
    uint16_t queue[sizeof level->cells] = {(uint16_t)level->player};
    reached[level->player] = true;
    for (size_t done = 0, count = 1; done < count; done++)
        for (uint32_t way = 0; way < SOKOBAN_WAYS; way++) {
            const uint32_t next = step(level, queue[done], way);
            if (reached[next] || level->cells[next] == '#') continue;
            reached[next] = true;
            queue[count++] = (uint16_t)next;
        }
    for (uint32_t place = 0; place < level->width * level->height; place++) {
        if (reached[place]) continue;
        if (!strchr(" #", level->cells[place])) return false;
        level->cells[place] = '#';
    }
    return true;
}

static bool furnish(room *level, uint32_t boxes, uint32_t wall_percent, random_stream *random)
{
    memset(level->cells, '#', sizeof level->cells);
    for (uint32_t row = 1; row + 1 < level->height; row++)
        for (uint32_t column = 1; column + 1 < level->width; column++)
            if (random_below(random, 100) >= wall_percent)
                level->cells[row * level->width + column] = ' ';
    level->player = random_place(level, random);
    level->cells[level->player] = ' ';
    wall_up_pockets(level);
    for (int i = 0; boxes && i < MOST_TRIES; i++) {
        const uint32_t place = random_place(level, random);
        if (level->cells[place] != ' ' || place == level->player) continue;
        level->cells[place] = '*';
        boxes--;
    }
    return boxes == 0;
}

static void pull_at_random(room *level, uint32_t steps, random_stream *random)
{
    for (uint32_t i = 0; i < steps; i++) {
        const uint32_t way = random_below(random, SOKOBAN_WAYS);
        const uint32_t ahead = step(level, level->player, way);
        const uint32_t behind = step(level, level->player, sokoban_opposite(way));
        if (!is_open(level, ahead)) continue;
        if (sokoban_is_box(level->cells[behind])) {
            set_box(level, behind, false);
            set_box(level, level->player, true);
        }
        level->player = ahead;
    }
}

static void write_room(const room *level, ferry_text *out)
{
    for (uint32_t place = 0; place < level->width * level->height; place++) {
        const char letter = level->cells[place];
        if (place && place % level->width == 0) ferry_text_add_char(out, '|');
        ferry_text_add_char(out, (char)(place != level->player ? letter
                                        : letter == '.'        ? '+'
                                                               : '@'));
    }
}

static void deal(ferry_context *context, const void *state, uint64_t seed, ferry_text *out)
{
    (void)state;
    const sokoban_dealing *wanted = &((const sokoban_rules *)context->data)->dealing;
    random_stream random = {seed};
    room level = {.width = wanted->width, .height = wanted->height};
    for (uint32_t walls = WALL_PERCENT; !furnish(&level, wanted->boxes, walls, &random);)
        walls -= walls > 0;
    pull_at_random(&level, PULLS_PER_BOX * wanted->boxes, &random);
    write_room(&level, out);
}

/* Builds or razes a wall, or moves a box or a goal. False if the place does not allow it. */
static bool change(room *level, random_stream *random)
{
    const uint32_t place = random_place(level, random);
    const uint32_t other = random_place(level, random);
    char *cell = &level->cells[place];
    if (place == level->player) return false;
    if (*cell == ' ' || *cell == '#') {
        *cell = *cell == ' ' ? '#' : ' ';
        return wall_up_pockets(level);
    }
    if (level->cells[other] != ' ' || other == level->player) return false;
    level->cells[other] = *cell == '$' ? '$' : '.';
    *cell = *cell == '*' ? '$' : ' ';
    return true;
}

static void mutate(ferry_context *context, const void *state, uint64_t seed, ferry_text *out)
{
    const sokoban_rules *rules = context->data;
    const sokoban_cell *pieces = state;
    if (MAX(rules->width, rules->height) > SOKOBAN_LONGEST_DEALT_SIDE) {
        deal(context, state, seed, out);
        return;
    }
    random_stream random = {seed};
    room parent = {rules->width, rules->height,
                   .player = (uint32_t)sokoban_place(rules, pieces[0])};
    memcpy(parent.cells, rules->scenery, (size_t)rules->width * rules->height);
    for (uint32_t i = 1; i <= rules->boxes; i++)
        set_box(&parent, (uint32_t)sokoban_place(rules, pieces[i]), true);
    for (int i = 0; i < MOST_TRIES; i++) {
        room child = parent;
        if (!change(&child, &random)) continue;
        parent = child;
        break;
    }
    write_room(&parent, out);
}

bool sokoban_use_dealing(ferry_setup *setup, sokoban_rules *rules, ferry_model *model)
{
    sokoban_dealing *wanted = &rules->dealing;
    const char *size = ferry_setup_text(setup, "room");
    wanted->width = MAX(SOKOBAN_SHORTEST_DEALT_SIDE, MIN(rules->width, SOKOBAN_LONGEST_DEALT_SIDE));
    wanted->height =
        MAX(SOKOBAN_SHORTEST_DEALT_SIDE, MIN(rules->height, SOKOBAN_LONGEST_DEALT_SIDE));
    if (size && !(scan_size(size, &wanted->width, &wanted->height) &&
                  MIN(wanted->width, wanted->height) >= SOKOBAN_SHORTEST_DEALT_SIDE &&
                  MAX(wanted->width, wanted->height) <= SOKOBAN_LONGEST_DEALT_SIDE))
        return models_fail(setup->context, "room must be width x height, each from %d to %d",
                           SOKOBAN_SHORTEST_DEALT_SIDE, SOKOBAN_LONGEST_DEALT_SIDE);
    const uint32_t most = (wanted->width - 2) * (wanted->height - 2) / 4;
    const bool has_boxes = ferry_setup_given(setup, "boxes");
    wanted->boxes =
        has_boxes ? (uint32_t)ferry_setup_int(setup, "boxes", 1, most) : MIN(rules->boxes, most);
    ferry_setup_settle(setup, "room", NULL);
    ferry_setup_settle(setup, "boxes", NULL);
    /* A level of a file cannot be exchanged for another. */
    if (setup->options->source)
        return (!size && !has_boxes) ||
               models_fail(setup->context, "room and boxes are for new levels, not a file's");
    model->flags |= FERRY_MODEL_ANY_START;
    model->deal = deal;
    model->mutate = mutate;
    return true;
}
