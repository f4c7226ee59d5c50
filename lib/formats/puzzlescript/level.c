#include "level.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/utf8.h"

#include <stdlib.h>

enum { LONGEST_NAME = 255 };

static uint32_t background_layer(const ps_game *game)
{
    return game->objects.items[game->background].layer;
}

/* The object of a name that lies on the background's layer, or PS_NONE. */
static uint32_t background_in(const ps_game *game, const ps_name *name)
{
    for (size_t i = 0; i < name->objects.count; i++)
        if (game->objects.items[name->objects.items[i]].layer == background_layer(game))
            return name->objects.items[i];
    return PS_NONE;
}

static void put(const ps_level *level, uint64_t *board, uint32_t object, uint32_t cell)
{
    PS_PLANE(&level->grid, board, object)[cell / 64] |= UINT64_C(1) << cell % 64;
}

static void put_glyph(const ps_level *level, uint64_t *board, const ps_name *name, uint32_t cell)
{
    for (size_t i = 0; i < name->objects.count; i++)
        put(level, board, name->objects.items[i], cell);
    if (background_in(level->game, name) == PS_NONE) put(level, board, level->background, cell);
}

/* ---- From the source ---- */

/* A set of objects is known by the sum of their keys. */
static uint64_t key_of(uint32_t object)
{
    return hash_mix64((uint64_t)object + 1);
}

static bool add_glyph(const ps_loader *loader, ps_level *level, uint32_t index, bool *listed)
{
    const ps_name *name = &level->game->names.items[index];
    size_t length = strlen(name->text);
    /* In a state's text, a slash ends a row. */
    if (listed[index] || name->kind == PS_PROPERTY || utf8_first(name->text).length != length ||
        !utf8_first(name->text).valid || strchr("/()", *name->text))
        return true;
    listed[index] = true;
    ps_glyph glyph = {.name = index};
    memcpy(glyph.text, level->game->written + name->offset, length);
    for (size_t i = 0; i < name->objects.count; i++) glyph.key += key_of(name->objects.items[i]);
    if (background_in(level->game, name) == PS_NONE) glyph.key += key_of(level->background);
    return PS_PUSH(loader, &level->glyphs, glyph);
}

/* As in PuzzleScript, the first row gives the width, and a shorter row repeats its last cell. */
static bool read_row(const ps_loader *loader, const ps_level *level, const ps_level_row *row,
                     uint32_t *names)
{
    const ps_game *game = level->game;
    const char *text = row->text;
    for (uint32_t x = 0, name = 0; x < level->grid.width || *text; x++) {
        if (*text) {
            int length = (int)utf8_first(text).length;
            const char *written = game->written + (text - game->folded);
            name = ps_name_find(game, text, (size_t)length);
            if (name == PS_NONE)
                return ps_mistake(loader, row->line, "\"%.*s\" is not in the legend", length,
                                  written);
            if (game->names.items[name].kind == PS_PROPERTY)
                return ps_mistake(loader, row->line,
                                  "\"%.*s\" is defined with \"or\", so a level cannot use it",
                                  length, written);
            text += length;
        }
        if (x < level->grid.width) names[(size_t)x * level->grid.height] = name;
    }
    return true;
}

static bool size_level(const ps_loader *loader, ps_level *level, ps_span rows)
{
    const ps_level_row *first = &level->game->rows.items[rows.first];
    level->line = first->line;
    uint32_t width = 0, height = rows.end - rows.first;
    for (const char *text = first->text; *text; text += utf8_first(text).length) width++;
    if ((uint64_t)width * height > PS_MAX_CELLS)
        return ps_too_big(loader, first->line, "level %u is %u by %u, but the limit is %d cells",
                          (unsigned)level->number, (unsigned)width, (unsigned)height, PS_MAX_CELLS);
    return ps_grid_init(loader, &level->grid, width, height);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp((*(const ps_object *const *)left)->name,
                  (*(const ps_object *const *)right)->name);
}

bool ps_level_read(const ps_loader *loader, const ps_game *game, uint32_t number, ps_level *level)
{
    level->game = game;
    level->number = number;
    ps_span rows = game->levels.items[number - 1];
    if (!size_level(loader, level, rows)) return false;
    const ps_grid *grid = &level->grid;
    uint32_t *names = ps_allocate(loader, grid->cells, sizeof *names);
    bool *listed = ps_allocate(loader, game->names.count, sizeof *listed);
    level->board = ps_planes_new(loader, grid, game->objects.count);
    level->by_name = (const ps_object **)ps_allocate(loader, game->objects.count, sizeof(void *));
    if (!names || !listed || !level->board || !level->by_name) return false;
    for (uint32_t y = 0; y < grid->height; y++)
        if (!read_row(loader, level, &game->rows.items[rows.first + y], names + y)) return false;

    level->background = PS_NONE;
    for (uint32_t cell = 0; cell < grid->cells && level->background == PS_NONE; cell++)
        level->background = background_in(game, &game->names.items[names[cell]]);
    if (level->background == PS_NONE) level->background = game->background;
    for (uint32_t cell = 0; cell < grid->cells; cell++) {
        put_glyph(level, level->board, &game->names.items[names[cell]], cell);
        if (!add_glyph(loader, level, names[cell], listed)) return false;
    }
    for (uint32_t name = 0; name < game->names.count; name++)
        if (!add_glyph(loader, level, name, listed)) return false;

    for (size_t i = 0; i < game->objects.count; i++) level->by_name[i] = &game->objects.items[i];
    qsort((void *)level->by_name, game->objects.count, sizeof(void *), compare_names);
    return true;
}

/* ---- Boards as text ---- */

const ps_glyph *ps_glyph_at(const ps_level *level, const uint64_t *board, uint32_t cell)
{
    uint64_t key = 0;
    for (uint32_t object = 0; object < level->game->objects.count; object++)
        if (ps_has(PS_PLANE(&level->grid, board, object), cell)) key += key_of(object);
    for (size_t i = 0; i < level->glyphs.count; i++)
        if (level->glyphs.items[i].key == key) return &level->glyphs.items[i];
    return NULL;
}

static void write_objects(const ps_level *level, const uint64_t *board, uint32_t cell,
                          ferry_text *out)
{
    const char *separator = "";
    ferry_text_add_char(out, '(');
    for (size_t i = 0; i < level->game->objects.count; i++) {
        const ps_object *object = level->by_name[i];
        if (!ps_has(PS_PLANE(&level->grid, board, object - level->game->objects.items), cell))
            continue;
        ferry_text_add(out, separator);
        ferry_text_add(out, object->name);
        separator = " ";
    }
    ferry_text_add_char(out, ')');
}

void ps_write_board(const ps_level *level, const uint64_t *board, ferry_text *out)
{
    const ps_grid *grid = &level->grid;
    for (uint32_t y = 0; y < grid->height; y++) {
        if (y) ferry_text_add_char(out, '/');
        for (uint32_t cell = y; cell < grid->cells; cell += grid->height) {
            const ps_glyph *glyph = ps_glyph_at(level, board, cell);
            if (glyph)
                ferry_text_add(out, glyph->text);
            else
                write_objects(level, board, cell, out);
        }
    }
}

static const char *skip_spaces(const char *text)
{
    while (text_is_space(*text)) text++;
    return text;
}

/* A name in any case that stands for objects that can share a cell; or NULL. */
static const ps_name *find_typed(const ps_game *game, const char *text, size_t length)
{
    char folded[LONGEST_NAME + 1] = "";
    uint32_t index = ps_name_find(game, text, length);
    if (index == PS_NONE && length <= LONGEST_NAME) {
        ps_fold_case(memcpy(folded, text, length), length);
        index = ps_name_find(game, folded, length);
    }
    bool usable = index != PS_NONE && game->names.items[index].kind != PS_PROPERTY;
    return usable ? &game->names.items[index] : NULL;
}

/* From after the opening parenthesis. */
static const char *read_objects(const ps_level *level, const char *text, uint64_t *board,
                                uint32_t cell, ferry_error *error)
{
    const ps_game *game = level->game;
    uint64_t layers[PS_MAX_LAYERS / 64] = {0};
    while (*(text = skip_spaces(text)) != ')') {
        size_t length = strcspn(text, ") \t\n\v\f\r");
        const ps_name *name = find_typed(game, text, length);
        if (!name) {
            error_set(error, FERRY_BAD_INPUT,
                      length ? "no object is called \"%.*s\"" : "%.*sa ) is missing",
                      (int)MIN(length, (size_t)60), text);
            return NULL;
        }
        for (size_t i = 0; i < name->objects.count; i++) {
            const ps_object *object = &game->objects.items[name->objects.items[i]];
            if (ps_has(layers, object->layer)) {
                error_set(error, FERRY_BAD_INPUT,
                          "\"%.60s\" shares a cell with another object of its layer", object->name);
                return NULL;
            }
            ps_flip(layers, object->layer);
            put(level, board, name->objects.items[i], cell);
        }
        text += length;
    }
    return text + 1;
}

static const char *refuse_size(const ps_level *level, ferry_error *error)
{
    error_set(error, FERRY_BAD_INPUT, "level %u has %u rows of %u cells, joined by /",
              (unsigned)level->number, (unsigned)level->grid.height, (unsigned)level->grid.width);
    return NULL;
}

static const char *read_cell(const ps_level *level, const char *text, uint64_t *board,
                             uint32_t cell, ferry_error *error)
{
    if (*text == '(') return read_objects(level, text + 1, board, cell, error);
    size_t length = utf8_first(text).length;
    const ps_name *name = *text ? find_typed(level->game, text, length) : NULL;
    if (name) {
        put_glyph(level, board, name, cell);
        return text + length;
    }
    if (!*text || *text == '/' || text_is_space(*text)) return refuse_size(level, error);
    error_set(error, FERRY_BAD_INPUT, "\"%.*s\" stands for no cell in the legend", (int)length,
              text);
    return NULL;
}

const char *ps_read_board(const ps_level *level, const char *text, uint64_t *board,
                          ferry_error *error)
{
    const ps_grid *grid = &level->grid;
    memset(board, 0, level->game->objects.count * grid->words * sizeof *board);
    for (uint32_t y = 0; y < grid->height; y++) {
        /* Rows pasted from the source are on lines of their own. */
        const char *start = skip_spaces(text);
        bool on_new_line = memchr(text, '\n', (size_t)(start - text)) != NULL;
        if (y && !on_new_line && *start++ != '/') return refuse_size(level, error);
        text = skip_spaces(start);
        for (uint32_t cell = y; text && cell < grid->cells; cell += grid->height)
            text = read_cell(level, text, board, cell, error);
        if (!text) return NULL;
    }
    return !*text || text_is_space(*text) ? text : refuse_size(level, error);
}
