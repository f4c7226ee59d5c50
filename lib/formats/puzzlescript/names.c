/* Names for objects and for sets of them: the legend, and the collision layers. */
#include "reader.h"

#include "base/hash.h"
#include "base/spelling.h"

static size_t bucket_of(const char *text, size_t length)
{
    return hash_fnv(HASH_FNV_START, text, length) % PS_NAME_BUCKETS;
}

uint32_t ps_name_find(const ps_game *game, const char *text, size_t length)
{
    for (uint32_t link = game->buckets[bucket_of(text, length)]; link;) {
        const ps_name *name = &game->names.items[link - 1];
        if (strncmp(name->text, text, length) == 0 && !name->text[length]) return link - 1;
        link = name->next;
    }
    return PS_NONE;
}

uint32_t ps_name_layer(const ps_game *game, const ps_name *name)
{
    uint32_t layer = game->objects.items[name->objects.items[0]].layer;
    for (size_t i = 1; i < name->objects.count; i++)
        if (game->objects.items[name->objects.items[i]].layer != layer) return PS_NONE;
    return layer;
}

ps_name *ps_declare(ps_reader *reader, ps_word word, ps_name_kind kind)
{
    ps_game *game = reader->game;
    uint32_t known = ps_name_find(game, word.text, word.length);
    if (known != PS_NONE) {
        PS_MISTAKE(reader, "\"%.*s\" was defined already, on line %u", PS_QUOTE(word),
                   (unsigned)game->names.items[known].line);
        return NULL;
    }
    if (game->names.count == PS_MAX_NAMES) {
        ps_too_big(reader->loader, reader->line, "a game may have at most %d names", PS_MAX_NAMES);
        return NULL;
    }
    uint32_t *bucket = &game->buckets[bucket_of(word.text, word.length)];
    char *text = ps_allocate(reader->loader, word.length + 1, 1);
    ps_name name = {.text = text,
                    .line = reader->line,
                    .offset = (size_t)(word.text - game->folded),
                    .kind = kind,
                    .next = *bucket};
    if (!text || !PS_PUSH(reader->loader, &game->names, name)) return NULL;
    memcpy(text, word.text, word.length);
    *bucket = (uint32_t)game->names.count;
    return &LIST_LAST(&game->names);
}

bool ps_look_up(ps_reader *reader, ps_word word, uint32_t *name)
{
    const ps_game *game = reader->game;
    if (word.length == 0) return PS_MISTAKE(reader, "a name is missing at the end of the line");
    *name = ps_name_find(game, word.text, word.length);
    if (*name != PS_NONE) return true;
    word.text[word.length] = '\0';
    const char *nearest = NULL;
    size_t slips = SIZE_MAX;
    for (size_t i = 0; i < game->names.count && word.length > 2; i++)
        if (spelling_closer(word.text, game->names.items[i].text, &slips))
            nearest = game->names.items[i].text;
    if (nearest)
        return PS_MISTAKE(reader, "\"%.*s\" is not defined; did you mean \"%.60s\"?",
                          PS_QUOTE(word), nearest);
    return PS_MISTAKE(reader, "\"%.*s\" is not defined among the objects or in the legend",
                      PS_QUOTE(word));
}

/* An object that comes twice keeps its later place, which decides the order of a rule's copies. */
static bool add_objects(ps_reader *reader, id_list *set, const id_list *more)
{
    uint64_t comes_again[PS_MAX_OBJECTS / 64] = {0};
    for (size_t i = 0; i < more->count; i++)
        comes_again[more->items[i] / 64] |= UINT64_C(1) << more->items[i] % 64;
    size_t kept = 0;
    for (size_t i = 0; i < set->count; i++)
        if (!(comes_again[set->items[i] / 64] >> set->items[i] % 64 & 1))
            set->items[kept++] = set->items[i];
    set->count = kept;
    for (size_t i = 0; i < more->count; i++)
        if (!PS_PUSH(reader->loader, set, more->items[i])) return false;
    return true;
}

/* "name = a", "name = a or b or c", or "name = a and b and c". */
bool ps_read_legend(ps_reader *reader)
{
    ps_word defined = ps_next_word(reader, "=");
    if (!ps_word_is(ps_next_word(reader, "="), "="))
        return PS_MISTAKE(reader, "a line of the legend looks like \"@ = Crate and Target\"");
    id_list objects = {0};
    ps_name_kind kind = PS_OBJECT;
    for (bool more = true; more;) {
        uint32_t index = 0;
        if (!ps_look_up(reader, ps_next_word(reader, ""), &index)) return false;
        const ps_name *part = &reader->game->names.items[index];
        ps_word joint = ps_next_word(reader, "");
        more = joint.length > 0;
        if (more && !ps_word_is(joint, "or") && !ps_word_is(joint, "and"))
            return PS_MISTAKE(reader, "expected \"and\" or \"or\", not \"%.*s\"", PS_QUOTE(joint));
        unsigned kinds = (unsigned)kind | (unsigned)part->kind;
        if (more) kinds |= ps_word_is(joint, "or") ? PS_PROPERTY : PS_AGGREGATE;
        if (kinds == (PS_PROPERTY | PS_AGGREGATE))
            return PS_MISTAKE(reader, "\"%.*s\" mixes \"and\" with \"or\"", PS_QUOTE(defined));
        kind = (ps_name_kind)kinds;
        if (!add_objects(reader, &objects, &part->objects)) return false;
    }
    ps_name *name = ps_declare(reader, defined, kind);
    if (name) name->objects = objects;
    return name != NULL;
}

/* An object that is listed on several layers lies on the last. */
bool ps_read_layer(ps_reader *reader)
{
    ps_game *game = reader->game;
    if (game->layers.count == PS_MAX_LAYERS)
        return ps_too_big(reader->loader, reader->line, "a game may have at most %d layers",
                          PS_MAX_LAYERS);
    for (ps_word word; (word = ps_next_word(reader, ",")).length;) {
        if (ps_word_is(word, ",")) continue;
        uint32_t index = 0;
        if (!ps_look_up(reader, word, &index)) return false;
        const ps_name *name = &game->names.items[index];
        if (name->kind == PS_AGGREGATE)
            return PS_MISTAKE(reader, "\"%.*s\" is defined with \"and\", so it cannot be one layer",
                              PS_QUOTE(word));
        for (size_t i = 0; i < name->objects.count; i++)
            game->objects.items[name->objects.items[i]].layer = (uint32_t)game->layers.count;
    }
    return PS_PUSH(reader->loader, &game->layers, (id_list){0});
}

static bool fits_one_cell(const ps_reader *reader, const ps_name *name)
{
    const ps_object *objects = reader->game->objects.items;
    uint64_t taken[PS_MAX_LAYERS / 64] = {0};
    for (size_t i = 0; i < name->objects.count; i++) {
        const ps_object *object = &objects[name->objects.items[i]];
        uint64_t bit = UINT64_C(1) << object->layer % 64;
        if (taken[object->layer / 64] & bit)
            return ps_mistake(reader->loader, name->line,
                              "\"%.60s\" puts \"%.60s\" in a cell with another object of its layer",
                              name->text, object->name);
        taken[object->layer / 64] |= bit;
    }
    return true;
}

bool ps_finish_names(ps_reader *reader)
{
    ps_game *game = reader->game;
    for (uint32_t i = 0; i < game->objects.count; i++) {
        const ps_object *object = &game->objects.items[i];
        if (object->layer == PS_NONE)
            return ps_mistake(reader->loader, object->line, "\"%.60s\" is on no collision layer",
                              object->name);
        if (!PS_PUSH(reader->loader, &game->layers.items[object->layer], i)) return false;
    }
    for (size_t i = 0; i < game->names.count; i++)
        if (game->names.items[i].kind == PS_AGGREGATE &&
            !fits_one_cell(reader, &game->names.items[i]))
            return false;

    game->player = ps_name_find(game, "player", 6);
    uint32_t index = ps_name_find(game, "background", 10);
    if (game->player == PS_NONE || index == PS_NONE)
        return ps_mistake(reader->loader, 0, "nothing is called \"%s\", which every game needs",
                          index == PS_NONE ? "Background" : "Player");
    const ps_name *background = &game->names.items[index];
    if (ps_name_layer(game, background) == PS_NONE)
        return ps_mistake(reader->loader, background->line,
                          "the objects of \"background\" must all be on one layer");
    game->background = background->objects.items[0];
    return true;
}
