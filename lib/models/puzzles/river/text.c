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
    out->legend = "Priests (P) and devils (D) cross from the left bank in the boat (B).";

    draw_bank(out, 0, river_ashore(rules, state, false), counted);
    draw_bank(out, bank + water, river_ashore(rules, state, true), counted);
    ferry_board_add(out, &(ferry_piece){state.boat_across ? bank : bank + hull, 1, water - hull, 1,
                                        FERRY_SHAPE_BLOCK, FERRY_SKY, "~"});
    ferry_board_add(out, &(ferry_piece){boat, 1, hull, 1, FERRY_SHAPE_BLOCK, FERRY_ORANGE, "B"});
    boat += draw_people(out, boat, 0, 'P', state.priests_aboard, counted);
    draw_people(out, boat, 0, 'D', state.devils_aboard, counted);
}
