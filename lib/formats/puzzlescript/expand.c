/* Expands each rule of the source into copies with no choices left: one for each direction, for
 * each meaning of a word such as `moving`, and for each object of a property that has to be known.
 *
 * Where copies compete for a cell, their order decides a game. So they come in the order that
 * PuzzleScript's `debug` option lists them. */
#include "rules.h"

#include <stdlib.h>

enum { LEFT, RIGHT };

/* A choice that the left side leaves open. */
typedef struct choice {
    uint32_t term;
    bool of_object; /* otherwise of a movement */
    uint32_t count, taken;
} choice;

/* A term as written, and the choices that settle it. */
typedef struct open_term {
    ps_term term;
    uint32_t cell, side;
    uint32_t movement_choice, object_choice; /* or PS_NONE */
} open_term;

typedef struct signed_rule {
    uint64_t signature;
    size_t index;
} signed_rule;

typedef struct expander {
    const ps_loader *loader;
    const ps_game *game;
    ps_rules *rules;
    ps_concrete_rule rule;
    LIST(open_term) terms; /* as in `rule` */
    LIST(choice) choices;  /* the last changes fastest */
    LIST(signed_rule) signatures;
    size_t work; /* terms of all the copies so far */
} expander;

static bool is_open(ps_modifier modifier)
{
    return modifier >= PS_MOVING && modifier <= PS_PERPENDICULAR;
}

/* The movements that an open modifier stands for are consecutive here. */
static const uint8_t movement_order[] = {PS_UP, PS_DOWN, PS_LEFT, PS_RIGHT, PS_ACTION};

static ps_span movements_of(ps_modifier modifier, uint8_t direction)
{
    if (modifier == PS_MOVING) return (ps_span){0, PS_MOVEMENTS};
    if (modifier == PS_ORTHOGONAL) return (ps_span){0, PS_DIRECTIONS};
    bool runs_vertically = direction == PS_UP || direction == PS_DOWN;
    bool vertical =
        modifier == PS_VERTICAL || modifier == (runs_vertically ? PS_PARALLEL : PS_PERPENDICULAR);
    return vertical ? (ps_span){0, 2} : (ps_span){2, 4};
}

/* ---- One direction's terms ---- */

static bool add_term(expander *e, uint32_t side, ps_term term)
{
    open_term open = {term, (uint32_t)e->rule.cells.count, side, PS_NONE, PS_NONE};
    if (e->terms.count == UINT16_MAX)
        return ps_too_big(e->loader, e->rule.source->line, "this rule names too many objects");
    return PS_PUSH(e->loader, &e->terms, open) && PS_PUSH(e->loader, &e->rule.terms, term);
}

static bool add_mention(expander *e, uint32_t side, ps_mention mention, uint8_t direction)
{
    const ps_name *name = &e->game->names.items[mention.name];
    ps_modifier modifier = mention.modifier;
    if (modifier >= PS_FORWARDS)
        modifier = (ps_modifier)((direction + modifier - PS_FORWARDS) % PS_DIRECTIONS);
    if (name->kind == PS_PROPERTY && modifier != PS_NO)
        return add_term(e, side,
                        (ps_term){modifier, PS_NONE, mention.name, ps_name_layer(e->game, name)});
    for (size_t i = 0; i < name->objects.count; i++) {
        uint32_t object = name->objects.items[i];
        if (!add_term(e, side,
                      (ps_term){modifier, object, PS_NONE, e->game->objects.items[object].layer}))
            return false;
    }
    return true;
}

static bool add_cell(expander *e, const ps_source_cell *written, bool starts_row, uint8_t direction)
{
    ps_cell cell = {.starts_segment = starts_row || written->after_ellipsis,
                    .after_ellipsis = written->after_ellipsis};
    for (uint32_t side = LEFT; side <= RIGHT; side++) {
        cell.sides[side].first = (uint32_t)e->terms.count;
        for (uint32_t i = written->sides[side].first; i < written->sides[side].end; i++)
            if (!add_mention(e, side, e->game->mentions.items[i], direction)) return false;
        cell.sides[side].end = (uint32_t)e->terms.count;
    }
    return PS_PUSH(e->loader, &e->rule.cells, cell);
}

/* A rule that runs up or left is turned round, unless it has an ellipsis. */
static bool lay_out(expander *e, uint8_t direction)
{
    const ps_source_cell *cells = e->game->cells.items;
    ps_span all = e->rule.source->cells;
    bool turned = direction == PS_UP || direction == PS_LEFT;
    for (uint32_t i = all.first; i < all.end; i++) turned &= !cells[i].after_ellipsis;
    e->rule.direction = (uint8_t)(turned ? direction + 2 : direction);
    e->rule.cells.count = e->rule.terms.count = e->terms.count = e->choices.count = 0;
    for (uint32_t first = all.first, end = first; first < all.end; first = end) {
        while (end < all.end && cells[end].row == cells[first].row) end++;
        for (uint32_t i = 0; i < end - first; i++)
            if (!add_cell(e, &cells[turned ? end - 1 - i : first + i], i == 0, direction))
                return false;
    }
    return true;
}

/* ---- Choices ---- */

/* What a term of the right side must share with one of the left, to take its choice. */
enum { SAME_CELL = 1, SAME_NAME = 2, SAME_MODIFIER = 4 };

/* The only such term on the left, or NULL. */
static const open_term *only_partner(const expander *e, const open_term *right, unsigned shared)
{
    const open_term *found = NULL;
    for (size_t i = 0; i < e->terms.count; i++) {
        const open_term *left = &e->terms.items[i];
        bool same_name =
            left->term.object == right->term.object && left->term.property == right->term.property;
        if (left->side != LEFT || (shared & SAME_CELL && left->cell != right->cell) ||
            (shared & SAME_NAME && !same_name) ||
            (shared & SAME_MODIFIER && left->term.modifier != right->term.modifier))
            continue;
        if (found) return NULL;
        found = left;
    }
    return found;
}

static bool add_choice(expander *e, uint32_t term, bool of_object, size_t count)
{
    open_term *open = &e->terms.items[term];
    *(of_object ? &open->object_choice : &open->movement_choice) = (uint32_t)e->choices.count;
    return PS_PUSH(e->loader, &e->choices, ((choice){term, of_object, (uint32_t)count, 0}));
}

static bool choose_movements(expander *e)
{
    for (size_t cell = e->rule.cells.count; cell-- > 0;) {
        ps_span left = e->rule.cells.items[cell].sides[LEFT];
        for (uint32_t i = left.first; i < left.end; i++) {
            ps_modifier modifier = e->terms.items[i].term.modifier;
            ps_span movements = movements_of(modifier, e->rule.direction);
            if (is_open(modifier) && !add_choice(e, i, false, movements.end - movements.first))
                return false;
        }
    }
    for (size_t i = 0; i < e->terms.count; i++) {
        open_term *right = &e->terms.items[i];
        if (right->side != RIGHT || !is_open(right->term.modifier)) continue;
        const open_term *left = only_partner(e, right, SAME_MODIFIER | SAME_NAME | SAME_CELL);
        if (!left) left = only_partner(e, right, SAME_MODIFIER | SAME_NAME);
        if (!left) left = only_partner(e, right, SAME_MODIFIER);
        if (!left)
            return ps_mistake(e->loader, e->rule.source->line,
                              "a word such as \"moving\" on the right needs just one like it on "
                              "the left, to tell which way is meant");
        right->movement_choice = left->movement_choice;
    }
    return true;
}

static bool places_property(const open_term *open)
{
    return open->side == RIGHT && open->term.object == PS_NONE && open->term.modifier != PS_RANDOM;
}

/* A property on one layer may stay whole, unless the rule takes it to another cell. */
static bool needs_its_object(const expander *e, const ps_term *property)
{
    for (size_t i = 0; i < e->terms.count; i++) {
        const open_term *right = &e->terms.items[i];
        if (places_property(right) && right->term.property == property->property &&
            !only_partner(e, right, SAME_NAME | SAME_CELL))
            return true;
    }
    return property->layer == PS_NONE;
}

static bool choose_objects(expander *e)
{
    const ps_name *names = e->game->names.items;
    for (uint32_t i = 0; i < e->terms.count; i++) {
        const ps_term *term = &e->terms.items[i].term;
        if (e->terms.items[i].side == LEFT && term->object == PS_NONE &&
            needs_its_object(e, term) &&
            !add_choice(e, i, true, names[term->property].objects.count))
            return false;
    }
    for (size_t i = 0; i < e->terms.count; i++) {
        open_term *right = &e->terms.items[i];
        if (!places_property(right)) continue;
        const open_term *left = only_partner(e, right, SAME_NAME | SAME_CELL);
        if (!left) left = only_partner(e, right, SAME_NAME);
        if (!left)
            return ps_mistake(e->loader, e->rule.source->line,
                              "\"%.60s\" on the right needs just one on the left, or one in the "
                              "same cell, to tell which object is meant",
                              names[right->term.property].text);
        right->object_choice = left->object_choice;
    }
    return true;
}

static void settle_terms(expander *e)
{
    for (size_t i = 0; i < e->terms.count; i++) {
        const open_term *open = &e->terms.items[i];
        ps_term term = open->term;
        if (open->movement_choice != PS_NONE) {
            uint32_t first = movements_of(term.modifier, e->rule.direction).first;
            term.modifier = movement_order[first + e->choices.items[open->movement_choice].taken];
        }
        if (open->object_choice != PS_NONE) {
            const id_list *objects = &e->game->names.items[term.property].objects;
            term.object = objects->items[e->choices.items[open->object_choice].taken];
            term.property = PS_NONE;
            term.layer = e->game->objects.items[term.object].layer;
        }
        e->rule.terms.items[i] = term;
    }
}

static bool next_choices(expander *e)
{
    for (size_t i = e->choices.count; i-- > 0;) {
        choice *each = &e->choices.items[i];
        if (++each->taken < each->count) return true;
        each->taken = 0;
    }
    return false;
}

/* ---- Copies ---- */

static bool expand_direction(expander *e, uint8_t direction)
{
    if (!lay_out(e, direction) || !choose_movements(e) || !choose_objects(e)) return false;
    do {
        e->work += e->terms.count + e->rule.cells.count;
        const ps_rules *rules = e->rules;
        if (rules->rules.count == PS_MAX_RULES ||
            MAX(e->work, rules->tests.count + rules->writes.count) > PS_MAX_OPERATIONS)
            return ps_too_big(e->loader, e->rule.source->line,
                              "by here the rules have too many combinations of properties and "
                              "directions: the limit is %d, or fewer if they are long",
                              PS_MAX_RULES);
        settle_terms(e);
        if (!ps_compile_rule(e->loader, e->game, &e->rule, e->rules)) return false;
    } while (next_choices(e));
    return true;
}

static bool depends_on_direction(const ps_game *game, const ps_source_rule *rule)
{
    for (uint32_t i = rule->cells.first; i < rule->cells.end; i++) {
        const ps_source_cell *cell = &game->cells.items[i];
        if (i > rule->cells.first && cell[-1].row == cell->row) return true;
        for (uint32_t side = LEFT; side <= RIGHT; side++)
            for (uint32_t m = cell->sides[side].first; m < cell->sides[side].end; m++)
                if (game->mentions.items[m].modifier >= PS_PARALLEL) return true;
    }
    return false;
}

static int compare_signed(const void *left, const void *right)
{
    const signed_rule *a = left, *b = right;
    if (a->signature != b->signature) return a->signature < b->signature ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

/* Of copies that came out alike, the last stands. */
static bool drop_repeats(expander *e, size_t first)
{
    ps_rule *rules = e->rules->rules.items;
    size_t end = e->rules->rules.count;
    if (end - first < 2) return true;
    e->signatures.count = 0;
    for (size_t i = first; i < end; i++)
        if (!PS_PUSH(e->loader, &e->signatures, ((signed_rule){rules[i].signature, i})))
            return false;
    signed_rule *sorted = e->signatures.items;
    assert(sorted);
    qsort(sorted, end - first, sizeof *sorted, compare_signed);
    for (size_t i = 1; i < end - first; i++)
        if (sorted[i].signature == sorted[i - 1].signature)
            rules[sorted[i - 1].index].source = NULL;
    size_t kept = first;
    for (size_t i = first; i < end; i++)
        if (rules[i].source) rules[kept++] = rules[i];
    e->rules->rules.count = kept;
    return true;
}

bool ps_expand_rules(const ps_loader *loader, const ps_game *game, ps_rules *rules)
{
    expander e = {.loader = loader, .game = game, .rules = rules};
    for (size_t i = 0; i < game->rules.count; i++) {
        const ps_source_rule *source = e.rule.source = &game->rules.items[i];
        if (source->is_void) continue;
        size_t first = rules->rules.count;
        size_t directions = depends_on_direction(game, source) ? source->direction_count : 1;
        for (size_t d = 0; d < directions; d++)
            if (!expand_direction(&e, source->directions[d])) return false;
        if (!drop_repeats(&e, first)) return false;
    }
    return true;
}
