/* The pitch in characters: a metre to a column, and two and a half to a row. */
#include "soccer.h"

#include <stdio.h>

enum {
    ROW_HEIGHT = 250,
    HALF_COLUMNS = GOAL_LINE / METRE + 1, /* from the centre spot to the boards */
    HALF_ROWS = TOUCHLINE / ROW_HEIGHT + 1,
    CENTRE_COLUMN = HALF_COLUMNS + 1,
    CENTRE_ROW = HALF_ROWS + 1,
    COLUMNS = 2 * CENTRE_COLUMN + 1,
    ROWS = CENTRE_ROW + HALF_ROWS + 2,
    TAG_WIDTH = 3
};

typedef struct cell {
    int column, row;
} cell;

static const ferry_colour side_colours[] = {[BLUE] = FERRY_BLUE, [RED] = FERRY_RED};

static int nearest_step(int length, int step)
{
    return (length + (length < 0 ? -step : step) / 2) / step;
}

static cell cell_of(point p)
{
    return (cell){CENTRE_COLUMN + nearest_step(p.x, METRE),
                  CENTRE_ROW + nearest_step(p.y, ROW_HEIGHT)};
}

/* Fills the rectangle between two corners with a character. */
static void fill(ferry_board *out, cell a, cell b, ferry_colour colour, char character)
{
    cell least = {a.column < b.column ? a.column : b.column, a.row < b.row ? a.row : b.row};
    ferry_board_add(out,
                    &(ferry_piece){.column = (uint32_t)least.column,
                                   .row = (uint32_t)least.row,
                                   .width = (uint32_t)(a.column + b.column - 2 * least.column + 1),
                                   .height = (uint32_t)(a.row + b.row - 2 * least.row + 1),
                                   .colour = colour,
                                   .text = {character}});
}

static void draw_end(ferry_board *out, int side)
{
    int outward = side == BLUE ? 1 : -1;
    int boards = CENTRE_COLUMN + outward * HALF_COLUMNS;
    cell near = cell_of(seen_by(side, point_at(BOX_X, -BOX_Y)));
    cell far = cell_of(seen_by(side, point_at(BOX_X, BOX_Y)));
    fill(out, near, far, FERRY_GREEN, ':');
    fill(out, near, (cell){boards, near.row}, FERRY_GREEN, '.');
    fill(out, far, (cell){boards, far.row}, FERRY_GREEN, '.');

    cell top = {boards, CENTRE_ROW - HALF_ROWS};
    cell bottom = {boards, CENTRE_ROW + HALF_ROWS};
    fill(out, top, bottom, FERRY_GREEN, '|');
    fill(out, top, top, FERRY_GREEN, '+');
    fill(out, bottom, bottom, FERRY_GREEN, '+');
    int post = nearest_step(POST, ROW_HEIGHT);
    fill(out, (cell){boards, CENTRE_ROW - post}, (cell){boards + outward, CENTRE_ROW + post},
         side_colours[!side], '#');
}

static void draw_markings(ferry_board *out)
{
    for (int row = CENTRE_ROW - HALF_ROWS; row <= CENTRE_ROW + HALF_ROWS; row += 2 * HALF_ROWS)
        fill(out, (cell){1, row}, (cell){COLUMNS - 2, row}, FERRY_GREEN, '-');
    fill(out, cell_of(point_at(0, -TOUCHLINE)), cell_of(point_at(0, TOUCHLINE)), FERRY_GREEN, ':');
    draw_end(out, BLUE);
    draw_end(out, RED);
}

static bool is_covered(const cell *tags, int count, cell place)
{
    for (int i = 0; i < count; i++)
        if (tags[i].row == place.row && tags[i].column < place.column + TAG_WIDTH &&
            place.column < tags[i].column + TAG_WIDTH)
            return true;
    return false;
}

/* The carrier goes first. A tag that would hide another moves to the nearest free row. */
static void draw_players(const soccer_match *match, ferry_board *out)
{
    cell tags[PLAYERS];
    for (int n = 0; n < PLAYERS; n++) {
        int i = (match->carrier + n) % PLAYERS;
        const soccer_player *player = &match->players[i];
        cell place = cell_of(player->at);
        place.column = (int)clamp(place.column - 1, 2, COLUMNS - 2 - TAG_WIDTH);
        int inward = place.row > CENTRE_ROW ? -1 : 1;
        while (is_covered(tags, n, place)) place.row += inward;
        tags[n] = place;
        char tag[] = {side_name(side_of(i))[0], (char)('1' + i % SIDE), '\0', '\0'};
        if (player->state == FERRY_SOCCER_DISPOSSESSED) tag[2] = '~';
        models_write(out, place.column, place.row, side_colours[side_of(i)], tag);
        if (n == 0) models_write(out, place.column + 2, place.row, FERRY_YELLOW, "@");
    }
}

static void draw_score(const ferry_soccer *rules, const soccer_match *match, ferry_board *out)
{
    char text[COLUMNS];
    models_write(out, 1, 0, FERRY_BLUE, "Blue >>");
    models_write(out, COLUMNS - 7, 0, FERRY_RED, "<< Red");
    int length = snprintf(text, sizeof text, "%d", match->goals[BLUE]);
    (void)snprintf(text, sizeof text, "%d - %d", match->goals[BLUE], match->goals[RED]);
    models_write(out, CENTRE_COLUMN - length - 1, 0, FERRY_INK, text);
    if (match->tick == rules->ticks)
        (void)snprintf(text, sizeof text, "Full time.");
    else
        (void)snprintf(text, sizeof text, "Tick %d of %d.  @ ball  ~ dispossessed  (0) zone",
                       match->tick, rules->ticks);
    models_write(out, 1, ROWS - 1, FERRY_GREY, text);
}

void soccer_draw(ferry_context *context, const void *state, ferry_board *out)
{
    const soccer_match *match = state;
    out->columns = COLUMNS;
    out->rows = ROWS;
    out->flags = FERRY_BOARD_FINE | FERRY_BOARD_ON_REQUEST;
    draw_markings(out);
    for (int zone = 0; zone < ATTACK_ZONES; zone++) {
        point label = point_at(GOAL_LINE - 4 * METRE, centre_of(zone_area(zone)).y * 9 / 8);
        cell place = cell_of(seen_by(side_of(match->carrier), label));
        models_write(out, place.column - 1, place.row, FERRY_GREY,
                     (char[]){'(', (char)('0' + zone), ')', '\0'});
    }
    draw_players(match, out);
    draw_score(context->data, match, out);
}
