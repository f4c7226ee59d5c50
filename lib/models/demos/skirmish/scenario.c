/* Scenario files: settings, rows of terrain and units, a line each.
 *
 *     grid hex            # or square
 *     . . & ^ ~ X
 *     blue mage a1 health 30 energy 20
 *
 * They may come in any order, so the file is read twice: for the ground, and then for the units. */
#include "models/text_lines.h"
#include "skirmish.h"

enum { LONGEST_LINE = 400 };

typedef struct reader {
    ferry_setup *setup;
    battle_rules *rules;
    ferry_context trial; /* holds a failure until its line is known */
    const char *cursor;  /* in a copy of the line */
    bool has_grid, has_rounds;
    int counts[2]; /* of each side's units */
} reader;

/* Unlike scan_expected, this quotes a whole word. */
static bool expected(reader *in, const char *what)
{
    scan_peek(&in->cursor);
    int length = 0;
    while (scan_is_letter(in->cursor[length])) length++;
    if (length < 2) return scan_expected(&in->trial, in->cursor, what);
    return models_fail(&in->trial, "expected %s, but found \"%.*s\"", what, length, in->cursor);
}

static bool at_end(reader *in)
{
    return !scan_peek(&in->cursor) || expected(in, "the end of the line");
}

/* ---- The ground ---- */

static bool read_row(reader *in)
{
    battle_map *map = &in->rules->map;
    int width = 0;
    for (char symbol; (symbol = scan_peek(&in->cursor)); in->cursor++, width++) {
        const char *known = strchr(TERRAIN_SYMBOLS, symbol);
        if (!known)
            return expected(in, "terrain: . plain, & forest, ^ mountain, ~ water or X wall");
        if (width == MAP_LONGEST_SIDE || map->height == MAP_LONGEST_SIDE)
            return models_fail(&in->trial, "a map has at most %d columns and %d rows",
                               MAP_LONGEST_SIDE, MAP_LONGEST_SIDE);
        map->terrain[cell_at(width, map->height)] = (uint8_t)(known - &TERRAIN_SYMBOLS[0]);
    }
    if (map->height++ == 0) map->width = width;
    return width == map->width ||
           models_fail(&in->trial, "this row has %d cell%s, but the first has %d", width,
                       models_plural((uint32_t)width), map->width);
}

/* A parameter that the user gave wins over the file. */
static bool read_grid(reader *in)
{
    bool is_hex = scan_word(&in->cursor, "hex");
    if (!is_hex && !scan_word(&in->cursor, "square")) return expected(in, "square or hex");
    if (!ferry_setup_given(in->setup, "grid")) in->rules->map.is_hex = is_hex;
    return at_end(in);
}

static bool read_rounds(reader *in)
{
    uint32_t rounds = 0;
    if (!skirmish_scan_figure(&in->trial, &in->cursor, "rounds", 1, MOST_ROUNDS, &rounds))
        return false;
    if (!ferry_setup_given(in->setup, "rounds")) in->rules->rounds = (int)rounds;
    return at_end(in);
}

static bool is_first(reader *in, bool *is_given, const char *name)
{
    if (*is_given) return models_fail(&in->trial, "%s is given twice", name);
    *is_given = true;
    return true;
}

static bool read_ground(reader *in)
{
    if (strchr(TERRAIN_SYMBOLS, scan_peek(&in->cursor))) return read_row(in);
    if (scan_word(&in->cursor, "grid")) return is_first(in, &in->has_grid, "grid") && read_grid(in);
    if (scan_word(&in->cursor, "rounds"))
        return is_first(in, &in->has_rounds, "rounds") && read_rounds(in);
    return scan_word(&in->cursor, side_name(BLUE)) || scan_word(&in->cursor, side_name(RED)) ||
           expected(in, "grid, rounds, blue, red or a row of the terrain . & ^ ~ X");
}

/* ---- The units ---- */

static bool read_condition(reader *in, battle_unit *unit)
{
    uint32_t health = unit->health;
    uint32_t energy = unit->energy;
    for (bool ok = true; scan_peek(&in->cursor);) {
        if (scan_word(&in->cursor, "health"))
            ok = skirmish_scan_figure(&in->trial, &in->cursor, "health", 1, unit->health, &health);
        else if (scan_word(&in->cursor, "energy"))
            ok = skirmish_scan_figure(&in->trial, &in->cursor, "energy", 0, MOST_ENERGY, &energy);
        else
            ok = expected(in, "health, energy or the end of the line");
        if (!ok) return false;
    }
    unit->health = (uint8_t)health;
    unit->energy = (uint16_t)energy;
    return true;
}

static bool read_unit(reader *in)
{
    battle_rules *rules = in->rules;
    int side = scan_word(&in->cursor, side_name(BLUE)) ? BLUE : RED;
    if (side == RED && !scan_word(&in->cursor, side_name(RED))) return true;
    if (in->counts[side] == SIDE_UNITS)
        return models_fail(&in->trial, "a side has at most %d units", SIDE_UNITS);

    unit_kind kind = WARRIOR;
    while (kind < KIND_COUNT && !scan_word(&in->cursor, rules->figures.units[kind].name)) kind++;
    if (kind == KIND_COUNT) return expected(in, "warrior, cavalry, general, archer or mage");
    map_cell cell = 0;
    if (!skirmish_scan_free_cell(&in->trial, &rules->map, &rules->opening, &in->cursor, &cell))
        return false;
    battle_unit *unit = &rules->opening.units[side * SIDE_UNITS + in->counts[side]++];
    *unit = fresh_unit(rules, kind, cell);
    return read_condition(in, unit);
}

/* ---- The file ---- */

/* Other formats draw walls with #. Such a row must not pass for a comment, and lose its end. */
static bool is_drawn_wall(const char *comment, const char *end)
{
    bool has_ground = false;
    for (const char *at = comment; at < end; at++) {
        if (!strchr("# \t" TERRAIN_SYMBOLS, *at)) return false;
        has_ground |= *at == '.';
    }
    return has_ground;
}

/* Leaves out the comment, and turns what may separate words into spaces. */
static bool copy_line(reader *in, const text_lines *line, char copy[LONGEST_LINE + 1])
{
    const char *comment = memchr(line->start, '#', (size_t)(line->end - line->start));
    if (comment && is_drawn_wall(comment, line->end))
        return models_fail(&in->trial,
                           "# is no terrain: write a wall as X, or a word in the comment");
    size_t length = 0;
    for (const char *at = line->start; at < (comment ? comment : line->end); at++) {
        if (!*at) return models_fail(&in->trial, "this is not plain text; save it as UTF-8");
        if (length == LONGEST_LINE)
            return models_fail(&in->trial, "a line has at most %d characters", LONGEST_LINE);
        copy[length++] = (char)(strchr(",;:=\"", *at) ? ' ' : *at);
    }
    copy[length] = '\0';
    in->cursor = copy;
    return true;
}

static const char *file_name(const ferry_setup *setup)
{
    return setup->options->source_name ? setup->options->source_name : "the scenario";
}

static bool read_lines(reader in, bool (*read)(reader *in))
{
    text_lines lines = lines_of(in.setup->options->source, in.setup->options->source_size);
    char copy[LONGEST_LINE + 1];
    while (lines_advance(&lines))
        if (!copy_line(&in, &lines, copy) || (scan_peek(&in.cursor) && !read(&in)))
            return models_fail(in.setup->context, "%.300s, line %u: %.500s", file_name(in.setup),
                               lines.number, in.trial.error.message);
    return true;
}

bool skirmish_read_scenario(ferry_setup *setup, battle_rules *rules)
{
    static const char *const generating[] = {"size", "units", "seed"};
    for (size_t i = 0; i < sizeof generating / sizeof *generating; i++)
        if (ferry_setup_given(setup, generating[i]))
            return models_fail(setup->context, "%s is for generated maps, not for a scenario",
                               generating[i]);

    const reader in = {.setup = setup, .rules = rules};
    if (!read_lines(in, read_ground)) return false;
    if (!rules->map.height)
        return models_fail(setup->context,
                           "%.300s has no map: give it rows such as \". . & ^ ~ X\"",
                           file_name(setup));
    if (!read_lines(in, read_unit)) return false;
    for (int side = BLUE; side <= RED; side++)
        if (!skirmish_side_lives(&rules->opening, side))
            return models_fail(setup->context,
                               "%.300s gives %s no units: add a line such as \"%s warrior a1\"",
                               file_name(setup), side_name(side), side_name(side));
    return true;
}
