/* A game's rules in elementary form, for any level.
 *
 * A level is held as planes, each a set of cells: one for each object, and for each layer one for
 * each movement and one that marks what a rigid rule has moved. An elementary rule has one
 * direction and no choices left. It tests bits of planes, and writes bits of planes. */
#ifndef FERRY_PUZZLESCRIPT_RULES_H
#define FERRY_PUZZLESCRIPT_RULES_H

#include "game.h"

enum { PS_MAX_RULES = 200000, PS_MAX_OPERATIONS = 8 << 20 }; /* once expanded */

enum { PS_RIGID_MARK = PS_MOVEMENTS, PS_LAYER_PLANES };

/* `which` is a movement or PS_RIGID_MARK. An object's plane is its own number. */
static inline uint32_t ps_layer_plane(const ps_game *game, uint32_t layer, uint32_t which)
{
    return (uint32_t)game->objects.count + layer * PS_LAYER_PLANES + which;
}

static inline uint32_t ps_plane_count(const ps_game *game)
{
    return ps_layer_plane(game, (uint32_t)game->layers.count, 0);
}

/* A test of one bit, or a write of it. */
typedef struct ps_operation {
    uint16_t plane;
    uint16_t step; /* from the first cell of its segment */
    bool value;
    bool or_next; /* a test: this one or the next is enough. Such tests are all for true. */
} ps_operation;

/* Neighbouring cells of a pattern: all of it, or the part up to an ellipsis. */
typedef struct ps_segment {
    ps_span tests, writes; /* of operations */
    uint32_t length;
    bool after_ellipsis;
} ps_segment;

typedef struct ps_rule {
    const ps_source_rule *source;
    ps_span segments;
    uint8_t direction;
    bool draws;         /* a random number, when it matches */
    uint64_t signature; /* the same for two copies that came out alike */
} ps_rule;

typedef struct ps_rules {
    LIST(ps_rule) rules; /* in the order of the source */
    LIST(ps_segment) segments;
    LIST(ps_operation) tests, writes;
} ps_rules;

/* Fills zeroed rules. */
bool ps_expand_rules(const ps_loader *loader, const ps_game *game, ps_rules *rules);

/* ---- Between expand.c and compile.c ---- */

/* A mention with nothing left open: a movement, or PS_PLAIN to PS_RANDOM_DIRECTION, before an
 * object or a property that lies on one layer. */
typedef struct ps_term {
    ps_modifier modifier;
    uint32_t object; /* PS_NONE for a property */
    uint32_t property;
    uint32_t layer;
} ps_term;

typedef struct ps_cell {
    ps_span sides[2]; /* of terms */
    bool starts_segment, after_ellipsis;
} ps_cell;

typedef struct ps_concrete_rule {
    const ps_source_rule *source;
    uint8_t direction;
    LIST(ps_cell) cells;
    LIST(ps_term) terms;
} ps_concrete_rule;

/* Appends the rule, unless it can never match. */
bool ps_compile_rule(const ps_loader *loader, const ps_game *game, const ps_concrete_rule *concrete,
                     ps_rules *rules);

#endif
