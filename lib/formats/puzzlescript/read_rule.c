/* One line of the rules: prefixes, patterns, an arrow, patterns again, and commands. */
#include "reader.h"

#include "base/text.h"
#include "base/utf8.h"

#define MARKS "[]|-"

enum { MOST_MENTIONS = 1024 }; /* in one rule */

/* In the order of ps_modifier. No word can be the one for PS_PLAIN. */
static const char *const modifiers[] = {
    "up",       "left",          "down",      "right",  "action",     " ",          "stationary",
    "no",       "random",        "randomdir", "moving", "orthogonal", "horizontal", "vertical",
    "parallel", "perpendicular", ">",         "^",      "<",          "v",          NULL};

/* Command i is bit i, up to `win`. The others make no difference to play. */
static const char *const commands[] = {
    "again", "cancel", "checkpoint", "restart", "win",  "message", "sfx0", "sfx1",  "sfx2",
    "sfx3",  "sfx4",   "sfx5",       "sfx6",    "sfx7", "sfx8",    "sfx9", "sfx10", NULL};

typedef struct rule_reader {
    ps_reader *reader;
    ps_source_rule rule;
    size_t first_mention;
    unsigned side;      /* 1 after the arrow */
    uint32_t row, cell; /* the next of each on this side */
} rule_reader;

static bool take_command(rule_reader *r, ps_word word)
{
    uint32_t index = ps_word_among(word, commands);
    if (index == PS_NONE) return false;
    if (1U << index <= PS_WIN) r->rule.commands |= (uint8_t)(1U << index);
    return true;
}

static void add_direction(ps_source_rule *rule, uint8_t direction)
{
    /* Of a repeated direction, the last stands. */
    uint8_t kept = 0;
    for (uint8_t i = 0; i < rule->direction_count; i++)
        if (rule->directions[i] != direction) rule->directions[kept++] = rule->directions[i];
    rule->directions[kept] = direction;
    rule->direction_count = (uint8_t)(kept + 1);
}

static bool take_directions(ps_source_rule *rule, uint32_t modifier)
{
    if (modifier < PS_DIRECTIONS) add_direction(rule, (uint8_t)modifier);
    if (modifier == PS_VERTICAL || modifier == PS_ORTHOGONAL) {
        add_direction(rule, PS_UP);
        add_direction(rule, PS_DOWN);
    }
    if (modifier == PS_HORIZONTAL || modifier == PS_ORTHOGONAL) {
        add_direction(rule, PS_LEFT);
        add_direction(rule, PS_RIGHT);
    }
    return modifier < PS_DIRECTIONS || (modifier >= PS_ORTHOGONAL && modifier <= PS_VERTICAL);
}

/* Reads up to the first bracket, and takes that too. */
static bool read_prefixes(rule_reader *r)
{
    ps_reader *reader = r->reader;
    ps_source_rule *rule = &r->rule;
    for (ps_word word; !ps_word_is(word = ps_next_word(reader, MARKS "+"), "[");) {
        if (ps_word_is(word, "+")) {
            if (reader->game->rules.count == 0)
                return PS_MISTAKE(reader, "+ joins a rule to the one before, but there is none");
            rule->group = LIST_LAST(&reader->game->rules).group;
        } else if (ps_word_is(word, "late")) {
            rule->late = true;
        } else if (ps_word_is(word, "rigid")) {
            rule->rigid = true;
        } else if (ps_word_is(word, "random")) {
            rule->random = true;
        } else if (!take_directions(rule, ps_word_among(word, modifiers))) {
            return PS_MISTAKE(reader,
                              "expected a direction, late, rigid or [ to start a rule, not "
                              "\"%.*s\"",
                              PS_QUOTE(word));
        }
    }
    if (rule->direction_count == 0) take_directions(rule, PS_ORTHOGONAL);
    return !(rule->late && rule->rigid) || PS_MISTAKE(reader, "a late rule cannot be rigid");
}

static bool add_mention(rule_reader *r, ps_modifier modifier, ps_word word)
{
    ps_reader *reader = r->reader;
    ps_game *game = reader->game;
    ps_mention mention = {.modifier = modifier};
    if (!ps_look_up(reader, word, &mention.name)) return false;
    if (modifier == PS_NO && game->names.items[mention.name].kind == PS_AGGREGATE)
        return PS_MISTAKE(reader, "\"no\" cannot go with \"%.*s\", which is defined with \"and\"",
                          PS_QUOTE(word));
    if (modifier == PS_RANDOM && r->side == 0)
        return PS_MISTAKE(reader, "\"random\" can be in a cell only after the arrow");
    if (r->rule.late && modifier != PS_PLAIN && modifier != PS_NO && modifier != PS_RANDOM)
        return PS_MISTAKE(reader, "a late rule cannot have movements, such as \"%s\"",
                          modifiers[modifier]);
    if (game->mentions.count - r->first_mention == MOST_MENTIONS)
        return ps_too_big(reader->loader, reader->line, "a rule may hold at most %d names",
                          MOST_MENTIONS);
    return PS_PUSH(reader->loader, &game->mentions, mention);
}

static bool ends_cell(ps_word word)
{
    return ps_word_is(word, "|") || ps_word_is(word, "]");
}

/* Reads names from `*word` on, and leaves the bar or bracket that ends the cell there. */
static bool read_mentions(rule_reader *r, ps_word *word)
{
    ps_reader *reader = r->reader;
    for (; !ends_cell(*word); *word = ps_next_word(reader, MARKS)) {
        uint32_t modifier = ps_word_among(*word, modifiers);
        if (modifier != PS_NONE) *word = ps_next_word(reader, MARKS);
        if (modifier != PS_NONE && ends_cell(*word))
            return PS_MISTAKE(reader, "\"%s\" needs a name after it", modifiers[modifier]);
        if (!word->length || ps_word_is(*word, "[") || ps_word_is(*word, "->"))
            return PS_MISTAKE(reader, "a ] is missing");
        if (ps_word_is(*word, "..."))
            return PS_MISTAKE(reader, "an ellipsis must be alone in its cell");
        /* Old games have their commands inside the brackets. */
        bool named = ps_name_find(reader->game, word->text, word->length) != PS_NONE;
        if (!named && take_command(r, *word)) continue;
        if (!add_mention(r, modifier == PS_NONE ? PS_PLAIN : (ps_modifier)modifier, *word))
            return false;
    }
    return true;
}

static bool refuse_unlike_sides(rule_reader *r)
{
    return PS_MISTAKE(r->reader, "the two sides of a rule must have the same patterns, cells and "
                                 "ellipses");
}

static bool read_cell(rule_reader *r, bool after_ellipsis, ps_word *word)
{
    ps_game *game = r->reader->game;
    ps_span mentions = {.first = (uint32_t)game->mentions.count};
    if (!read_mentions(r, word)) return false;
    mentions.end = (uint32_t)game->mentions.count;
    if (r->side == 0) {
        ps_source_cell cell = {
            .sides = {mentions}, .row = r->row, .after_ellipsis = after_ellipsis};
        r->rule.cells.end++;
        return PS_PUSH(r->reader->loader, &game->cells, cell);
    }
    if (r->cell == r->rule.cells.end) return refuse_unlike_sides(r);
    ps_source_cell *cell = &game->cells.items[r->cell++];
    cell->sides[1] = mentions;
    return (cell->row == r->row && cell->after_ellipsis == after_ellipsis) ||
           refuse_unlike_sides(r);
}

/* One pattern, from after its opening bracket. */
static bool read_row(rule_reader *r)
{
    ps_reader *reader = r->reader;
    if (r->row == PS_MAX_RULE_ROWS)
        return ps_too_big(reader->loader, reader->line, "a rule may have at most %d patterns",
                          PS_MAX_RULE_ROWS);
    unsigned segments = 1;
    for (bool first = true;; first = false) {
        ps_word word = ps_next_word(reader, MARKS);
        bool ellipsis = ps_word_is(word, "...");
        if (ellipsis) {
            bool between = !first && ps_word_is(ps_next_word(reader, MARKS), "|");
            word = ps_next_word(reader, MARKS);
            if (!between || ps_word_is(word, "..."))
                return PS_MISTAKE(reader, "an ellipsis must be alone, between two other cells");
            if (++segments > PS_MAX_ROW_SEGMENTS)
                return PS_MISTAKE(reader, "a pattern may have at most two ellipses");
        }
        if (!read_cell(r, ellipsis, &word)) return false;
        if (ps_word_is(word, "]")) break;
    }
    r->row++;
    return true;
}

/* Between patterns, PuzzleScript passes over what belongs inside them, and games rely on that. */
static bool is_harmless(const ps_game *game, ps_word word)
{
    return ps_word_among(word, modifiers) != PS_NONE || ps_word_is(word, "|") ||
           ps_word_is(word, "...") || ps_name_find(game, word.text, word.length) != PS_NONE;
}

static bool read_sides(rule_reader *r)
{
    ps_reader *reader = r->reader;
    if (!read_row(r)) return false;
    bool has_command = false;
    for (ps_word word; (word = ps_next_word(reader, MARKS)).length;) {
        if (ps_word_is(word, "[")) {
            /* PuzzleScript plays on without a rule that has a stray bracket before its arrow. */
            r->rule.is_void =
                r->side == 0 && strncmp(reader->text + strspn(reader->text, " "), "->", 2) == 0;
            if (r->rule.is_void) return true;
            r->rule.replaces = r->side == 1;
            if (!read_row(r)) return false;
        } else if (ps_word_is(word, "->") && r->side == 0) {
            r->side = 1;
            r->row = 0;
        } else if (r->side == 1 && take_command(r, word)) {
            has_command = true;
        } else if (!is_harmless(reader->game, word)) {
            return PS_MISTAKE(reader, "expected %s, not \"%.*s\"",
                              r->side ? "[ or a command" : "[ or ->", PS_QUOTE(word));
        }
    }
    if (r->side == 0) return PS_MISTAKE(reader, "a rule needs an arrow, ->");
    if (r->rule.replaces) return r->cell == r->rule.cells.end || refuse_unlike_sides(r);
    return has_command || PS_MISTAKE(reader, "a rule needs patterns or a command after its arrow");
}

static bool read_loop_mark(ps_reader *reader, bool starts)
{
    if (starts && reader->loop_line)
        return PS_MISTAKE(reader, "loops cannot nest, and that of line %u is still open",
                          (unsigned)reader->loop_line);
    if (!starts && !reader->loop_line) return PS_MISTAKE(reader, "this endloop has no startloop");
    reader->loop_count += starts;
    reader->loop_line = starts ? reader->line : 0;
    return true;
}

/* The line as written, less any comments. */
static const char *name_rule(const ps_reader *reader)
{
    enum { LONGEST = 160 };
    const char *written = reader->game->written + (reader->text - reader->game->folded);
    char text[LONGEST + 1];
    size_t length = 0, end = strlen(reader->text);
    if (end > LONGEST) end = utf8_cut(reader->text, LONGEST);
    for (size_t i = 0; i < end; i++) {
        if (!text_is_space(reader->text[i]))
            text[length++] = written[i];
        else if (!text_is_space(reader->text[i + 1]))
            text[length++] = ' ';
    }
    return ps_phrase(reader->loader, "line %u: %.*s%s", (unsigned)reader->line, (int)length, text,
                     reader->text[end] ? "..." : "");
}

bool ps_read_rule(ps_reader *reader)
{
    ps_game *game = reader->game;
    if (strcmp(reader->text, "startloop") == 0) return read_loop_mark(reader, true);
    if (strcmp(reader->text, "endloop") == 0) return read_loop_mark(reader, false);
    uint32_t cell = (uint32_t)game->cells.count;
    rule_reader r = {.reader = reader,
                     .rule = {.line = reader->line,
                              .name = name_rule(reader),
                              .group = (uint32_t)game->rules.count,
                              .loop = reader->loop_line ? reader->loop_count : 0,
                              .cells = {cell, cell}},
                     .first_mention = game->mentions.count,
                     .cell = cell};
    return read_prefixes(&r) && read_sides(&r) && PS_PUSH(reader->loader, &game->rules, r.rule);
}
