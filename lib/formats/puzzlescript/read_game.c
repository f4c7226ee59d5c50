/* A game's source, section by section. Rules are in read_rule.c, and the legend in names.c. */
#include "reader.h"

#include "base/hash.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/utf8.h"

enum { DEFAULT_PALETTE = 3, BLACK = 0xFF, LONGEST_TITLE = 120 };

/* ---- The prelude ---- */

static const char *const options[] = {"title",
                                      "color_palette",
                                      "background_color",
                                      "noaction",
                                      "realtime_interval",
                                      "require_player_movement",
                                      "run_rules_on_level_start",
                                      "again_interval",
                                      "author",
                                      "debug",
                                      "flickscreen",
                                      "homepage",
                                      "key_repeat_interval",
                                      "norepeat_action",
                                      "norestart",
                                      "noundo",
                                      "scanline",
                                      "text_color",
                                      "throttle_movement",
                                      "verbose_logging",
                                      "youtube",
                                      "zoomscreen",
                                      NULL};

static bool refuse_option(ps_reader *reader, ps_word word)
{
    word.text[word.length] = '\0';
    const char *nearest = NULL;
    size_t slips = SIZE_MAX;
    for (size_t i = 0; options[i]; i++)
        if (spelling_closer(word.text, options[i], &slips)) nearest = options[i];
    if (spelling_closer(word.text, "objects", &slips)) nearest = "objects";
    if (nearest)
        return PS_MISTAKE(reader, "the prelude has no option \"%.*s\"; did you mean \"%s\"?",
                          PS_QUOTE(word), nearest);
    return PS_MISTAKE(reader, "the prelude has no option \"%.*s\"", PS_QUOTE(word));
}

static void read_title(ps_reader *reader, const char *folded)
{
    ps_game *game = reader->game;
    size_t length = strlen(folded);
    if (length > LONGEST_TITLE) length = utf8_cut(folded, LONGEST_TITLE);
    const char *written = game->written + (folded - game->folded);
    if (length) game->title = ps_phrase(reader->loader, "%.*s", (int)length, written);
}

static bool read_option(ps_reader *reader)
{
    ps_game *game = reader->game;
    ps_word option = ps_next_word(reader, "");
    ps_word value = ps_next_word(reader, "");
    if (ps_word_among(option, options) == PS_NONE) return refuse_option(reader, option);
    game->no_action |= ps_word_is(option, "noaction");
    game->real_time |= ps_word_is(option, "realtime_interval");
    game->needs_player_movement |= ps_word_is(option, "require_player_movement");
    game->runs_rules_at_start |= ps_word_is(option, "run_rules_on_level_start");
    if (ps_word_is(option, "title")) read_title(reader, value.text);
    if (ps_word_is(option, "background_color")) reader->backdrop = value;
    if (!ps_word_is(option, "color_palette")) return true;
    game->palette = ps_palette_named(value);
    return game->palette != PS_NONE ||
           PS_MISTAKE(reader, "there is no palette \"%.*s\"", PS_QUOTE(value));
}

/* ---- Objects ---- */

/* The name, and then any others for the same object. */
static bool read_object_names(ps_reader *reader)
{
    ps_game *game = reader->game;
    uint32_t id = (uint32_t)game->objects.count;
    if (id == PS_MAX_OBJECTS)
        return ps_too_big(reader->loader, reader->line, "a game may have at most %d objects",
                          PS_MAX_OBJECTS);
    ps_object object = {.line = reader->line, .layer = PS_NONE};
    for (ps_word word; (word = ps_next_word(reader, "")).length;) {
        if (object.name && ps_word_is(word, object.name)) continue;
        ps_name *name = ps_declare(reader, word, PS_OBJECT);
        if (!name || !PS_PUSH(reader->loader, &name->objects, id)) return false;
        if (!object.name) object.name = name->text;
    }
    reader->part = PS_OBJECT_COLOURS;
    return PS_PUSH(reader->loader, &game->objects, object);
}

static bool read_object_colours(ps_reader *reader)
{
    ps_object *object = &LIST_LAST(&reader->game->objects);
    reader->colour_count = 0;
    for (ps_word word; (word = ps_next_word(reader, "")).length;) {
        const char *next = memchr(word.text + 1, '#', word.length - 1); /* it needs no space */
        if (next) word.length = (size_t)(next - word.text);
        reader->text = word.text + word.length;
        uint32_t colour = 0;
        if (!ps_read_colour(reader->game->palette, word, &colour))
            return PS_MISTAKE(reader,
                              "expected the colours of \"%.60s\", but \"%.*s\" is no colour",
                              object->name, PS_QUOTE(word));
        if (reader->colour_count < COUNT_OF(reader->colours))
            reader->colours[reader->colour_count++] = colour;
    }
    for (size_t i = 0; i < COUNT_OF(object->pixels); i++) object->pixels[i] = reader->colours[0];
    reader->part = PS_OBJECT_SPRITE;
    reader->sprite_rows = 0;
    return true;
}

/* As in PuzzleScript, a sprite of another size is no reason to refuse a game. */
static bool read_sprite_row(ps_reader *reader)
{
    ps_object *object = &LIST_LAST(&reader->game->objects);
    uint32_t row = reader->sprite_rows++;
    if (row == 0) memset(object->pixels, 0, sizeof object->pixels);
    for (size_t column = 0; row < PS_SPRITE_SIDE && column < PS_SPRITE_SIDE; column++) {
        char pixel = reader->text[column];
        if (!pixel || text_is_space(pixel)) break;
        if (pixel == '.') continue;
        if (pixel < '0' || pixel >= '0' + (int)reader->colour_count)
            return PS_MISTAKE(reader, "the pixels of \"%.60s\" must be dots, or digits up to %u",
                              object->name, (unsigned)reader->colour_count - 1);
        object->pixels[row * PS_SPRITE_SIDE + column] = reader->colours[pixel - '0'];
    }
    return true;
}

/* A name may be a number, and a sprite may have a blank line before it. */
static bool is_sprite_row(const ps_reader *reader)
{
    size_t pixels = strspn(reader->text, ".0123456789");
    if (reader->part == PS_OBJECT_NAME)
        return reader->colour_count && !reader->text[pixels] && pixels >= PS_SPRITE_SIDE;
    bool unfinished = reader->sprite_rows > 0 && reader->sprite_rows < PS_SPRITE_SIDE;
    if (reader->sprite_rows >= PS_SPRITE_SIDE && pixels < PS_SPRITE_SIDE) return false;
    return !reader->text[pixels] || (pixels && unfinished);
}

static bool read_object(ps_reader *reader)
{
    if (reader->part == PS_OBJECT_COLOURS) return read_object_colours(reader);
    return is_sprite_row(reader) ? read_sprite_row(reader) : read_object_names(reader);
}

/* ---- Win conditions and levels ---- */

static bool read_condition(ps_reader *reader)
{
    static const char *const words[] = {"all", "some", "no", "any", NULL};
    static const ps_quantifier meanings[] = {PS_ALL, PS_SOME, PS_NOT_ANY, PS_SOME};
    ps_word first = ps_next_word(reader, "");
    uint32_t index = ps_word_among(first, words);
    if (index == PS_NONE)
        return PS_MISTAKE(reader, "a win condition starts with All, Some or No, not \"%.*s\"",
                          PS_QUOTE(first));
    ps_condition condition = {.quantifier = meanings[index], .place = PS_NONE};
    if (!ps_look_up(reader, ps_next_word(reader, ""), &condition.subject)) return false;
    ps_word next = ps_next_word(reader, "");
    if (ps_word_is(next, "on")) {
        if (!ps_look_up(reader, ps_next_word(reader, ""), &condition.place)) return false;
        next = ps_next_word(reader, "");
    }
    if (next.length)
        return PS_MISTAKE(reader,
                          "a win condition looks like \"All Target on Crate\", with no "
                          "\"%.*s\"",
                          PS_QUOTE(next));
    return PS_PUSH(reader->loader, &reader->game->conditions, condition);
}

/* Its characters are looked up only if the level is opened, so one bad level spoils no other. */
static bool read_level_row(ps_reader *reader)
{
    ps_game *game = reader->game;
    if (strcmp(reader->text, "message") == 0) {
        reader->in_level = false;
        return true;
    }
    ps_span level = {.first = (uint32_t)game->rows.count};
    if (!reader->in_level && !PS_PUSH(reader->loader, &game->levels, level)) return false;
    reader->in_level = true;
    LIST_LAST(&game->levels).end = level.first + 1;
    return PS_PUSH(reader->loader, &game->rows, ((ps_level_row){reader->text, reader->line}));
}

/* ---- Sections ---- */

static bool end_section(ps_reader *reader)
{
    if (reader->part == PS_OBJECT_COLOURS)
        return ps_mistake(reader->loader, LIST_LAST(&reader->game->objects).line,
                          "\"%.60s\" has no colour", LIST_LAST(&reader->game->objects).name);
    return !reader->loop_line ||
           ps_mistake(reader->loader, reader->loop_line, "this startloop has no endloop");
}

static bool begin_section(ps_reader *reader, ps_section section)
{
    if (section <= reader->section)
        return PS_MISTAKE(reader, "the section \"%s\" cannot come after \"%s\"",
                          ps_section_name(section), ps_section_name(reader->section));
    reader->section = section;
    return end_section(reader);
}

static void hash_logic(ps_reader *reader)
{
    ps_section section = reader->section;
    if (section < PS_LEGEND || section == PS_SOUNDS || section == PS_LEVELS) return;
    uint64_t *hash = &reader->game->logic_hash;
    char *line = reader->text;
    for (ps_word word; (word = ps_next_word(reader, "[]|=,-")).length;)
        *hash = hash_fnv_word(hash_fnv(*hash, word.text, word.length), ' ');
    *hash = hash_fnv_word(*hash, '\n');
    reader->text = line;
}

static bool read_line(ps_reader *reader)
{
    if (reader->blank) {
        reader->in_level = false;
        if (reader->part == PS_OBJECT_SPRITE) reader->part = PS_OBJECT_NAME;
    }
    if (!reader->text[strspn(reader->text, "= \t")]) return true;
    ps_section section = ps_section_named(reader->text, strlen(reader->text));
    if (section != PS_PRELUDE && reader->section != PS_LEVELS)
        return begin_section(reader, section);
    hash_logic(reader);
    switch (reader->section) {
    case PS_PRELUDE: return read_option(reader);
    case PS_OBJECTS: return read_object(reader);
    case PS_LEGEND: return ps_read_legend(reader);
    case PS_COLLISION_LAYERS: return ps_read_layer(reader);
    case PS_RULES: return ps_read_rule(reader);
    case PS_WIN_CONDITIONS: return read_condition(reader);
    case PS_LEVELS: return read_level_row(reader);
    default: return true;
    }
}

/* Text pasted from a web page has no-break spaces, which PuzzleScript takes as spaces. */
static void mend_spaces(char *text)
{
    while ((text = strstr(text, "\xC2\xA0")) != NULL) text[0] = text[1] = ' ';
}

static bool copy_source(const ps_loader *loader, ps_game *game)
{
    const ferry_model_options *given = loader->setup->options;
    if (!given->source) return ps_mistake(loader, 0, "a game's source is needed");
    if (given->source_size > PS_MAX_SOURCE_SIZE)
        return ps_too_big(loader, 0, "a game's source may be at most %d MiB",
                          PS_MAX_SOURCE_SIZE >> 20);
    size_t mark = utf8_bom_length(given->source, given->source_size);
    size_t size = given->source_size - mark;
    game->written = given->source + mark;
    if (memchr(game->written, '\0', size))
        return ps_mistake(loader, 0, "this is not UTF-8 text; save it as that");
    game->folded = ps_allocate(loader, size + 1, 1);
    if (!game->folded) return false;
    ps_fold_case(memcpy(game->folded, game->written, size), size);
    mend_spaces(game->folded);
    return true;
}

bool ps_game_read(const ps_loader *loader, ps_game *game)
{
    if (!copy_source(loader, game)) return false;
    game->palette = DEFAULT_PALETTE;
    ps_reader reader = {.loader = loader, .game = game, .rest = game->folded};
    while (ps_next_line(&reader))
        if (!read_line(&reader)) return false;
    if (game->levels.count == 0 && reader.comment_depth)
        return ps_mistake(loader, reader.comment_line, "this comment is never closed");
    if (!end_section(&reader) || !ps_finish_names(&reader)) return false;
    if (!reader.backdrop.length || !ps_read_colour(game->palette, reader.backdrop, &game->backdrop))
        game->backdrop = BLACK;
    return game->levels.count > 0 || ps_mistake(loader, 0, "the game has no levels");
}
