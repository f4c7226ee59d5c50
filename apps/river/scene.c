#include "scene.h"

#include "screen.h"

#include <stdlib.h>
#include <string.h>

enum {
    EACH_KIND = 3, /* priests, and devils */
    FIGURE_COLUMNS = 4,
    FIGURE_ROWS = 4,
    BANK_COLUMNS = 2 * EACH_KIND * FIGURE_COLUMNS,
    FAR_BANK = PAGE_COLUMNS - BANK_COLUMNS,
    BOAT_COLUMNS = 11,
    LONGEST_VOYAGE = FAR_BANK - BANK_COLUMNS - BOAT_COLUMNS,
    GROUND_ROW = 9
};

typedef struct party {
    int priests, devils;
} party;

typedef struct whereabouts {
    party near, aboard, far;
    bool boat_across;
} whereabouts;

static const char *const priest[FIGURE_ROWS] = {" + ", "(\")", "/P\\", "/_\\"};
static const char *const devil[FIGURE_ROWS] = {"\\ /", "(w)", "<D>", "/ \\"};

/* Reads the model's notation: 1P3DB+PP has those ashore on the start bank, B if the boat is there,
 * and then those aboard. */
static whereabouts locate(game *play)
{
    whereabouts all = {0};
    const char *text = ferry_position_text(ferry_session_position(play->session), &play->error);
    if (!text) return all;
    char *rest = NULL;
    all.near.priests = (int)strtol(text, &rest, 10);
    all.near.devils = (int)strtol(rest + 1, &rest, 10);
    all.boat_across = !strchr(rest, 'B');
    for (rest++; *rest; rest++) {
        all.aboard.priests += *rest == 'P';
        all.aboard.devils += *rest == 'D';
    }
    all.far = (party){EACH_KIND - all.near.priests - all.aboard.priests,
                      EACH_KIND - all.near.devils - all.aboard.devils};
    return all;
}

static int width_of(party people)
{
    return (people.priests + people.devils) * FIGURE_COLUMNS;
}

static void draw_party(party people, int floor_row, int column)
{
    for (int i = 0; i < people.priests + people.devils; i++, column += FIGURE_COLUMNS)
        for (int row = 0; row < FIGURE_ROWS; row++)
            screen_put(floor_row - FIGURE_ROWS + row, column,
                       i < people.priests ? INK_PRIEST : INK_DEVIL,
                       i < people.priests ? priest[row] : devil[row]);
}

static void draw_sky(const game *play)
{
    screen_put(0, 0, INK_STRONG, "PRIESTS AND DEVILS");
    screen_put(1, 0, INK_PLAIN, "Take everyone across. Never let devils outnumber priests.");
    bool lost = ferry_session_answer(play->session)->verdict == FERRY_LOST;
    static const char *const sun[] = {" \\ | / ", "-- O --", " / | \\ "};
    static const char *const storm[] = {" .---. ", "(_____)", " / / / "};
    for (int row = 0; row < 3; row++)
        screen_put(row, PAGE_COLUMNS - 9, lost ? INK_PLAIN : INK_SUN, lost ? storm[row] : sun[row]);
}

static void draw_land_and_water(unsigned frame)
{
    for (int depth = 0; depth < 3; depth++) {
        int shore = BANK_COLUMNS + depth; /* the banks slope */
        for (int column = 0; column < PAGE_COLUMNS; column++) {
            unsigned phase = (unsigned)(column + 4 * depth);
            if (column < shore || column >= PAGE_COLUMNS - shore)
                screen_put(GROUND_ROW + depth, column, INK_GRASS,
                           depth == 0  ? "\""
                           : phase % 7 ? " "
                                       : ".");
            else
                screen_put(GROUND_ROW + depth, column, INK_WATER,
                           (phase + frame / 8) % 6 < 2 ? "~" : " ");
        }
    }
}

int scene_draw(scene *view, game *play)
{
    whereabouts all = locate(play);
    view->frame++;
    view->voyage += all.boat_across ? 2 : -2;
    if (view->voyage < 0) view->voyage = 0;
    if (view->voyage > LONGEST_VOYAGE) view->voyage = LONGEST_VOYAGE;
    int boat = BANK_COLUMNS + view->voyage;

    draw_sky(play);
    draw_land_and_water(view->frame);
    draw_party(all.near, GROUND_ROW, BANK_COLUMNS - width_of(all.near));
    draw_party(all.far, GROUND_ROW, FAR_BANK + 1);
    draw_party(all.aboard, GROUND_ROW, boat + 2);
    screen_put(GROUND_ROW, boat, INK_BOAT, "\\_________/");
    return SCENE_ROWS;
}

static int put_letters(party people, int row, int column)
{
    for (int i = 0; i < people.priests; i++) column = screen_put(row, column, INK_PRIEST, "P");
    for (int i = 0; i < people.devils; i++) column = screen_put(row, column, INK_DEVIL, "D");
    return column;
}

void scene_draw_small(game *play, int row)
{
    whereabouts all = locate(play);
    int column = put_letters(all.near, row, 0);
    if (all.boat_across) column = screen_put(row, column, INK_WATER, "~~~~");
    column = screen_put(row, column, INK_BOAT, "[");
    column = put_letters(all.aboard, row, column);
    column = screen_put(row, column, INK_BOAT, "]");
    if (!all.boat_across) column = screen_put(row, column, INK_WATER, "~~~~");
    put_letters(all.far, row, column);
}
