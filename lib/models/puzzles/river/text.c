/* The river's notation, such as 1P3DB+PP, and its picture: a row of priests and a row of devils on
 * each bank, with the boat on the water between. */
#include "river.h"

enum { LONGEST_ROW = 5 }; /* of people in a picture; more are shown as a count */

void river_format_party(river_party party, ferry_text *out)
{
    for (uint32_t i = 0; i < party.priests; i++) ferry_text_add_char(out, 'P');
    for (uint32_t i = 0; i < party.devils; i++) ferry_text_add_char(out, 'D');
}

/* Takes P or D, or the letter that textbooks have for it: missionaries and cannibals. */
static bool take_kind(const char **cursor, char letter)
{
    return scan_take(cursor, letter) || scan_take(cursor, letter == 'P' ? 'M' : 'C');
}

bool river_scan_party(const char **cursor, river_party *party)
{
    *party = (river_party){0};
    for (scan_gap(cursor); **cursor; scan_gap(cursor)) {
        uint32_t count = 1;
        scan_number(cursor, &count);
        bool priest = take_kind(cursor, 'P');
        if (!priest && !take_kind(cursor, 'D')) return false;
        uint32_t *total = priest ? &party->priests : &party->devils;
        *total = count < UINT32_MAX - *total ? *total + count : UINT32_MAX;
    }
    return true;
}

void river_format_state(ferry_context *context, const void *bytes, ferry_text *out)
{
    (void)context;
    river_state state = river_load(bytes);
    ferry_text_add_int(out, state.priests);
    ferry_text_add_char(out, 'P');
    ferry_text_add_int(out, state.devils);
    ferry_text_add(out, state.boat_across ? "D" : "DB");
    if (state.priests_aboard || state.devils_aboard) ferry_text_add_char(out, '+');
    river_format_party((river_party){state.priests_aboard, state.devils_aboard}, out);
}

static bool scan_count(ferry_context *context, const char **cursor, char letter, uint32_t *count)
{
    bool found = scan_number(cursor, count) && take_kind(cursor, letter);
    if (!found)
        return scan_expected(context, *cursor,
                             letter == 'P' ? "the number of priests and then P"
                                           : "the number of devils and then D");
    scan_gap(cursor);
    return true;
}

static bool scan_aboard(ferry_context *context, const char *cursor, river_party *aboard)
{
    const river_rules *rules = context->data;
    scan_gap(&cursor);
    if (!*cursor) return true;
    if (!scan_take(&cursor, '+'))
        return scan_expected(context, cursor, rules->clicks ? "+ or the end" : "the end");
    if (!rules->clicks)
        return models_fail(context, "nobody stays aboard between moves unless clicks=true");
    if (!river_scan_party(&cursor, aboard)) return scan_expected(context, cursor, "P or D aboard");
    if ((uint64_t)aboard->priests + aboard->devils > rules->seats)
        return models_fail(context, "the boat holds only %u", rules->seats);
    return true;
}

/* Whether a word says that the boat is at the start bank (1), or across (0); otherwise -1. */
static int side_of(const char *word)
{
    static const char *const sides[] = {"0", "1", "r", "l", "right", "left", "false", "true"};
    for (int i = 0; i < (int)COUNT_OF(sides); i++)
        if (text_alike(word, sides[i])) return i % 2;
    return -1;
}

/* The textbooks' triple: the priests, the devils and the boats on the start bank, as in (3, 3, 1).
 * Returns false, and does not fail, if the text is no such triple. */
static bool read_triple(ferry_context *context, const char *text, river_party *bank, bool *across)
{
    const river_rules *rules = context->data;
    grid_text list;
    int32_t priests = 0;
    int32_t devils = 0;
    const grid_form form = {.cells = strlen(text) == 3 ? GRID_OF_LETTERS : GRID_OF_WORDS,
                            .ragged = true};
    if (!grid_text_read(text, form, &list, NULL) || list.count != 3 ||
        !grid_cell_number(&list.cells[0], &priests) || !grid_cell_number(&list.cells[1], &devils) ||
        side_of(list.cells[2].text) < 0)
        return false;
    *bank = (river_party){(uint32_t)priests, (uint32_t)devils};
    *across = side_of(list.cells[2].text) == 0;
    if (*across && priests + (int64_t)devils > 0 && bank->priests == rules->priests &&
        bank->devils == rules->devils)
        models_fail(context,
                    "the boat could be at the start bank, or across with nobody to row it; "
                    "write %dP%dDB or %dP%dD",
                    priests, devils, priests, devils);
    return true;
}

void river_parse_state(ferry_context *context, const char *text, void *bytes)
{
    const river_rules *rules = context->data;
    river_party bank = {0};
    river_party aboard = {0};
    bool boat_across = false;
    if (!read_triple(context, text, &bank, &boat_across)) {
        if (!scan_count(context, &text, 'P', &bank.priests)) return;
        if (!scan_count(context, &text, 'D', &bank.devils)) return;
        boat_across = !scan_take(&text, 'B');
        if (!scan_aboard(context, text, &aboard)) return;
    }

    if ((uint64_t)bank.priests + aboard.priests > rules->priests)
        models_fail(context, "too many priests: the puzzle has %u", rules->priests);
    if ((uint64_t)bank.devils + aboard.devils > rules->devils)
        models_fail(context, "too many devils: the puzzle has %u", rules->devils);
    river_state state = {(uint16_t)bank.priests, (uint16_t)bank.devils, (uint8_t)aboard.priests,
                         (uint8_t)aboard.devils, boat_across};
    memcpy(bytes, &state, sizeof state);
}

/* A priest has a robe, a collar and a cross; a devil has horns, a tail and a scowl. */
static const ferry_outline PORTRAITS[] = {
    {"P", 0x0d4a8f, "M 36,42 L 64,42 C 78,48 82,76 86,97 L 14,97 C 18,76 22,48 36,42"},
    {"P", 0xf3c59b, "M 30,27 C 30,2 70,2 70,27 C 70,51 30,51 30,27"},
    {"P", 0x1c2128, "M 28,20 L 31,4 L 69,4 L 72,20"},
    {"P", 0x1c2128, "M 39,26 L 45,26 L 45,32 L 39,32"},
    {"P", 0x1c2128, "M 55,26 L 61,26 L 61,32 L 55,32"},
    {"P", 0xffffff,
     "M 45,53 L 55,53 L 55,62 L 66,62 L 66,71 L 55,71 L 55,92 L 45,92 L 45,71 L 34,71 L 34,62 L "
     "45,62"},
    {"D", 0xc23a12,
     "M 62,88 C 82,90 85,78 85,68 L 77,68 L 89,50 L 99,68 L 92,68 C 92,86 84,97 62,95"},
    {"D", 0xc23a12,
     "M 34,54 L 58,54 C 70,62 72,80 72,97 L 53,97 L 46,85 L 39,97 L 20,97 C 20,80 22,62 34,54"},
    {"D", 0x5c1604, "M 26,34 C 12,26 12,12 17,2 C 22,14 30,18 40,22"},
    {"D", 0x5c1604, "M 66,34 C 80,26 80,12 75,2 C 70,14 62,18 52,22"},
    {"D", 0xdf4a1e, "M 21,39 C 21,10 71,10 71,39 C 71,69 21,69 21,39"},
    {"D", 0xfff3b0, "M 28,30 L 43,37 C 38,45 28,41 28,30"},
    {"D", 0xfff3b0, "M 64,30 L 49,37 C 54,45 64,41 64,30"},
    {"D", 0x5c1604, "M 34,47 C 42,51 50,51 58,47 C 54,58 38,58 34,47"},
    {"~", 0x8fd2f8, "M 0,45 C 17,25 33,65 50,45 C 67,25 83,65 100,45 L 100,97 L 0,97"},
    {"B", 0x8fd2f8, "M -1,45 L 101,45 L 101,97 L -1,97"},
    {"B", 0x9a5b1e, "M 1,2 C 30,16 70,16 99,2 C 94,44 88,64 78,74 L 22,74 C 12,64 6,44 1,2"},
    {"B", 0xd9a05b, "M 4,22 C 30,35 70,35 96,22 L 94,34 C 70,47 30,47 6,34"},
    {0}};

/* Draws people of one kind from the left, one each or else as a count. Returns the cells used. */
static uint32_t draw_people(ferry_board *out, uint32_t column, uint32_t row, char letter,
                            uint32_t count, bool counted)
{
    ferry_piece piece = {.column = column, .row = row, .shape = FERRY_SHAPE_DISC, .text = {letter}};
    piece.colour = letter == 'P' ? FERRY_BLUE : FERRY_RED;
    if (counted && count > 0) {
        piece.shape = FERRY_SHAPE_MARK;
        models_label(&piece, "%u%c", count, letter);
        count = 1;
    }
    for (uint32_t i = 0; i < count; i++, piece.column++) ferry_board_add(out, &piece);
    return count;
}

static void draw_bank(ferry_board *out, uint32_t column, river_party bank, bool counted)
{
    draw_people(out, column, 0, 'P', bank.priests, counted);
    draw_people(out, column, 1, 'D', bank.devils, counted);
}

void river_draw(ferry_context *context, const void *bytes, ferry_board *out)
{
    const river_rules *rules = context->data;
    river_state state = river_load(bytes);
    uint32_t longest = rules->priests > rules->devils ? rules->priests : rules->devils;
    bool counted = longest > LONGEST_ROW || rules->seats > LONGEST_ROW;
    uint32_t bank = counted ? 1 : longest;
    uint32_t hull = counted ? 2 : rules->seats;
    uint32_t water = hull + 2;
    uint32_t boat = state.boat_across ? bank + water - hull : bank;
    out->columns = 2 * bank + water;
    out->rows = 2;
    out->flags = FERRY_BOARD_ON_REQUEST;
    out->outlines = PORTRAITS;
    out->legend = "Priests (P) and devils (D) cross from the left bank; a move is who rows over.";

    draw_bank(out, 0, river_ashore(rules, state, false), counted);
    draw_bank(out, bank + water, river_ashore(rules, state, true), counted);
    ferry_board_add(out, &(ferry_piece){state.boat_across ? bank : bank + hull, 1, water - hull, 1,
                                        FERRY_SHAPE_BLOCK, FERRY_SKY, "~"});
    ferry_board_add(out, &(ferry_piece){boat, 1, hull, 1, FERRY_SHAPE_BLOCK, FERRY_ORANGE, "B"});
    boat += draw_people(out, boat, 0, 'P', state.priests_aboard, counted);
    draw_people(out, boat, 0, 'D', state.devils_aboard, counted);
}
