/* States and moves as text: "L-500,-900 R-500,900+ @M0,0 D-2000,0~3 / Red's four / 1-0 / 250". */
#include "soccer.h"

/* By state; standing has none. */
static const char state_marks[] = {'\0', '+', '^', '~'};

void soccer_format_state(ferry_context *context, const void *state, ferry_text *out)
{
    (void)context;
    const soccer_match *match = state;
    for (int i = 0; i < PLAYERS; i++) {
        const soccer_player *player = &match->players[i];
        if (i == match->carrier) ferry_text_add_char(out, '@');
        ferry_text_add_char(out, ROLE_LETTERS[player->role]);
        ferry_text_add_int(out, player->at.x);
        ferry_text_add_char(out, ',');
        ferry_text_add_int(out, player->at.y);
        if (state_marks[player->state]) ferry_text_add_char(out, state_marks[player->state]);
        if (!is_free(player)) ferry_text_add_int(out, player->wait);
        ferry_text_add(out, i % SIDE == SIDE - 1 ? " / " : " ");
    }
    ferry_text_add_int(out, match->goals[BLUE]);
    ferry_text_add_char(out, '-');
    ferry_text_add_int(out, match->goals[RED]);
    ferry_text_add(out, " / ");
    ferry_text_add_int(out, match->tick);
}

void soccer_format_label(ferry_context *context, const void *state, ferry_text *out)
{
    (void)context;
    const soccer_match *match = state;
    ferry_text_add(out, side_name(side_of(match->carrier)));
    ferry_text_add_char(out, ' ');
    ferry_text_add_int(out, match->carrier % SIDE + 1);
    ferry_text_add(out, ", ");
    ferry_text_add_int(out, match->goals[BLUE]);
    ferry_text_add_char(out, '-');
    ferry_text_add_int(out, match->goals[RED]);
    ferry_text_add(out, ", tick ");
    ferry_text_add_int(out, match->tick);
}

void soccer_format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    (void)context;
    (void)state;
    if (move_verb(move) == SHOOT) {
        ferry_text_add(out, move_object(move) == LEFT ? "shoot-left" : "shoot-right");
        return;
    }
    ferry_text_add(out, move_verb(move) == PASS ? "pass-" : "dribble-");
    ferry_text_add_int(out, move_object(move) + (move_verb(move) == PASS));
}

typedef struct reader {
    ferry_context *context;
    const ferry_soccer *rules;
    const char *cursor;
} reader;

static bool read_number(reader *in, const char *what, int least, int most, int *number)
{
    bool is_negative = least < 0 && scan_take(&in->cursor, '-');
    uint32_t size = 0;
    if (!scan_number(&in->cursor, &size)) return scan_expected(in->context, in->cursor, what);
    int64_t value = is_negative ? -(int64_t)size : size;
    if (value < least || value > most)
        return models_fail(in->context, "%s must be from %d to %d", what, least, most);
    *number = (int)value;
    return true;
}

static bool read_mark(reader *in, char mark, const char *what)
{
    return scan_take(&in->cursor, mark) || scan_expected(in->context, in->cursor, what);
}

static bool read_player(reader *in, soccer_player *player)
{
    while (player->role < SIDE && !scan_take(&in->cursor, ROLE_LETTERS[player->role]))
        player->role++;
    if (player->role == SIDE) return scan_expected(in->context, in->cursor, "a role: L, R, M or D");
    int x = 0;
    int y = 0;
    if (!read_number(in, "a player's x", -GOAL_LINE, GOAL_LINE, &x) ||
        !read_mark(in, ',', "a comma between x and y") ||
        !read_number(in, "a player's y", -TOUCHLINE, TOUCHLINE, &y))
        return false;
    player->at = point_at(x, y);
    for (size_t state = FERRY_SOCCER_RUNNING; state < sizeof state_marks && !player->state; state++)
        if (scan_take(&in->cursor, state_marks[state])) player->state = (uint8_t)state;
    if (is_free(player)) return true;
    int longest = player->state == FERRY_SOCCER_KICKING ? KICKING_TICKS : DISPOSSESSED_TICKS;
    int wait = 0;
    if (!read_number(in, "the ticks to wait", 1, in->rules->figures[longest], &wait)) return false;
    player->wait = (uint16_t)wait;
    return true;
}

static bool read_side(reader *in, soccer_match *match, int side)
{
    unsigned roles = 0;
    for (int i = first_of(side); i < first_of(side) + SIDE; i++) {
        soccer_player *player = &match->players[i];
        if (scan_take(&in->cursor, '@')) {
            if (match->carrier != NOBODY)
                return models_fail(in->context, "two players have the ball");
            match->carrier = (uint16_t)i;
        }
        if (!read_player(in, player)) return false;
        if (roles >> player->role & 1)
            return models_fail(in->context, "%s has two players in the role %c", side_name(side),
                               ROLE_LETTERS[player->role]);
        roles |= 1U << player->role;
        scan_gap(&in->cursor);
    }
    return true;
}

/* Both may be left out, for a match at its start. */
static bool read_score_and_tick(reader *in, soccer_match *match)
{
    if (!scan_peek(&in->cursor)) return true;
    int most = in->rules->ticks;
    int blue = 0;
    int red = 0;
    int tick = 0;
    if (!read_number(in, "Blue's goals", 0, most, &blue) ||
        !read_mark(in, '-', "a score such as 1-0") ||
        !read_number(in, "Red's goals", 0, most, &red))
        return false;
    scan_gap(&in->cursor);
    if (!read_number(in, "the tick", 0, most, &tick)) return false;
    if (blue + red > tick) return models_fail(in->context, "there are more goals than ticks");
    match->goals[BLUE] = (uint16_t)blue;
    match->goals[RED] = (uint16_t)red;
    match->tick = (uint16_t)tick;
    return !scan_peek(&in->cursor) || scan_expected(in->context, in->cursor, "the end");
}

void soccer_parse_state(ferry_context *context, const char *text, void *state)
{
    reader in = {context, context->data, text};
    soccer_match *match = state;
    match->carrier = NOBODY;
    if (!read_side(&in, match, BLUE) || !read_side(&in, match, RED) ||
        !read_score_and_tick(&in, match))
        return;
    if (match->carrier == NOBODY)
        models_fail(context, "nobody has the ball; mark the carrier with @");
    else if (!is_free(&match->players[match->carrier]))
        models_fail(context, "the carrier must be standing or running");
    else
        match->ball = match->players[match->carrier].at;
}
