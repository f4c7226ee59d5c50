/* Turns a rule with no choices left into tests and writes of single bits.
 *
 * Within a cell, each layer is treated by itself. What the left side names on a layer and the right
 * does not is removed, with its movement. An object on the right replaces whatever is on its layer,
 * and inherits the movement there only if the left side spoke of that layer. */
#include "rules.h"

#include "base/hash.h"

enum { LEFT, RIGHT };

typedef struct compiler {
    const ps_loader *loader;
    const ps_game *game;
    const ps_concrete_rule *rule;
    ps_rules *out;
    const ps_cell *cell;
    uint16_t step;
    /* What the left side tested still holds, so a write that it implies can be left out. That ends
     * once a pattern has written, as the next may match the same cell. */
    bool tests_hold;
} compiler;

/* What one cell of the rule says of one layer. */
typedef struct layer_terms {
    uint32_t layer;
    const ps_term *left, *right; /* the object or property that is there; or NULL */
    bool on_left;                /* the left side speaks of the layer, if only with `no` */
} layer_terms;

static const ps_term *term_at(const compiler *c, uint32_t index)
{
    return &c->rule->terms.items[index];
}

static bool is_present(const ps_term *term)
{
    return term->modifier != PS_NO && term->modifier != PS_RANDOM;
}

static const id_list *objects_of(const compiler *c, const ps_term *property)
{
    return &c->game->names.items[property->property].objects;
}

static bool could_be(const compiler *c, const ps_term *term, uint32_t object)
{
    if (term->object != PS_NONE) return term->object == object;
    const id_list *objects = objects_of(c, term);
    for (size_t i = 0; i < objects->count; i++)
        if (objects->items[i] == object) return true;
    return false;
}

static bool says_no(const compiler *c, unsigned side, uint32_t object)
{
    for (uint32_t i = c->cell->sides[side].first; i < c->cell->sides[side].end; i++)
        if (term_at(c, i)->modifier == PS_NO && term_at(c, i)->object == object) return true;
    return false;
}

/* ---- Tests ---- */

static bool add_test(compiler *c, uint32_t plane, bool value, bool or_next)
{
    ps_operation test = {(uint16_t)plane, c->step, value, or_next};
    return PS_PUSH(c->loader, &c->out->tests, test);
}

static bool test_term(compiler *c, const ps_term *term)
{
    bool ok = true;
    if (term->object != PS_NONE) {
        ok = add_test(c, term->object, term->modifier != PS_NO, false);
    } else {
        const id_list *objects = objects_of(c, term);
        for (size_t i = 0; ok && i < objects->count; i++)
            ok = add_test(c, objects->items[i], true, i + 1 < objects->count);
    }
    for (uint32_t movement = 0; ok && movement < PS_MOVEMENTS; movement++)
        if (term->modifier == movement || term->modifier == PS_STATIONARY)
            ok = add_test(c, ps_layer_plane(c->game, term->layer, movement),
                          term->modifier == movement, false);
    return ok;
}

/* ---- Writes ---- */

static bool add_write(compiler *c, uint32_t plane, bool value)
{
    ps_operation write = {(uint16_t)plane, c->step, value, false};
    return PS_PUSH(c->loader, &c->out->writes, write);
}

static bool write_objects(compiler *c, const layer_terms *l)
{
    bool replaced = l->right ? l->right->object != PS_NONE : l->left != NULL;
    const ps_term *known = c->tests_hold ? l->left : NULL;
    const id_list *objects = &c->game->layers.items[l->layer];
    for (size_t i = 0; i < objects->count; i++) {
        uint32_t object = objects->items[i];
        bool ok = true;
        if (l->right && l->right->object == object) {
            if (!known || known->object != object) ok = add_write(c, object, true);
        } else if (replaced || says_no(c, RIGHT, object)) {
            bool absent = (known && !could_be(c, known, object)) ||
                          (c->tests_hold && says_no(c, LEFT, object));
            if (!absent) ok = add_write(c, object, false);
        }
        if (!ok) return false;
    }
    return true;
}

static bool write_movements(compiler *c, const layer_terms *l)
{
    ps_modifier before = l->left ? l->left->modifier : PS_PLAIN;
    ps_modifier after = l->right ? l->right->modifier : PS_PLAIN;
    bool removed = l->left && !l->right;
    bool spawned = l->right && !l->on_left;
    if (after == PS_PLAIN && (removed || spawned)) after = PS_STATIONARY;

    bool known = c->tests_hold && before != PS_PLAIN;
    for (uint32_t movement = 0; movement < PS_MOVEMENTS; movement++) {
        bool written = after != PS_PLAIN || before == movement;
        bool value = after == movement;
        if (written && !(known && value == (before == movement)) &&
            !add_write(c, ps_layer_plane(c->game, l->layer, movement), value))
            return false;
    }
    if (!c->rule->source->rigid || after == PS_PLAIN) return true;
    return add_write(c, ps_layer_plane(c->game, l->layer, PS_RIGID_MARK), true);
}

static bool gather_layer(const compiler *c, layer_terms *l)
{
    const ps_cell *cell = c->cell;
    for (uint32_t i = cell->sides[LEFT].first; i < cell->sides[RIGHT].end; i++) {
        const ps_term *term = term_at(c, i);
        if (term->layer != l->layer) continue;
        bool left = i < cell->sides[LEFT].end;
        l->on_left |= left;
        if (!is_present(term)) continue;
        if (!left && l->right && (l->right->object != term->object || term->object == PS_NONE))
            return ps_mistake(
                c->loader, c->rule->source->line,
                "this rule puts two objects of the layer of \"%.60s\" in one cell",
                c->game->objects.items[c->game->layers.items[l->layer].items[0]].name);
        *(left ? &l->left : &l->right) = term;
    }
    return true;
}

static bool write_cell(compiler *c)
{
    uint64_t done[PS_MAX_LAYERS / 64] = {0};
    for (uint32_t i = c->cell->sides[LEFT].first; i < c->cell->sides[RIGHT].end; i++) {
        layer_terms l = {.layer = term_at(c, i)->layer};
        if (term_at(c, i)->modifier == PS_RANDOM || done[l.layer / 64] >> l.layer % 64 & 1)
            continue;
        done[l.layer / 64] |= UINT64_C(1) << l.layer % 64;
        if (!gather_layer(c, &l) || !write_objects(c, &l)) return false;
        if (!c->rule->source->late && !write_movements(c, &l)) return false;
    }
    return true;
}

/* ---- The whole rule ---- */

/* Properties may combine so that a cell names a layer twice. PuzzleScript drops such a copy, even
 * if both are the same object. */
static bool can_match(const compiler *c)
{
    for (size_t i = 0; i < c->rule->cells.count; i++) {
        ps_span left = c->rule->cells.items[i].sides[LEFT];
        for (const ps_term *a = term_at(c, left.first); a < term_at(c, left.end); a++) {
            if (a->modifier == PS_RANDOM_DIRECTION) return false;
            if (a->modifier == PS_NO) continue;
            for (const ps_term *b = term_at(c, left.first); b < term_at(c, left.end); b++)
                if (b != a && b->layer == a->layer &&
                    (b->modifier != PS_NO || b->object == a->object))
                    return false;
        }
    }
    return true;
}

static ps_rule begin_rule(const compiler *c)
{
    const ps_concrete_rule *concrete = c->rule;
    const ps_source_rule *source = concrete->source;
    ps_rule rule = {.source = source,
                    .segments.first = (uint32_t)c->out->segments.count,
                    .direction = concrete->direction,
                    .draws = c->game->rules.items[source->group].random};
    for (size_t i = 0; i < concrete->cells.count; i++) {
        const ps_cell *cell = &concrete->cells.items[i];
        bool has_direction = !cell->starts_segment || cell->after_ellipsis;
        rule.signature = hash_mix64(rule.signature + (has_direction ? 1U + rule.direction : 0U));
        rule.signature = hash_bytes(cell->sides, sizeof cell->sides, rule.signature);
    }
    for (size_t i = 0; i < concrete->terms.count; i++) {
        const ps_term *term = &concrete->terms.items[i];
        rule.signature = hash_bytes(term, sizeof *term, rule.signature);
        rule.draws |= term->modifier == PS_RANDOM || term->modifier == PS_RANDOM_DIRECTION;
    }
    return rule;
}

bool ps_compile_rule(const ps_loader *loader, const ps_game *game, const ps_concrete_rule *concrete,
                     ps_rules *rules)
{
    compiler c = {.loader = loader, .game = game, .rule = concrete, .out = rules};
    if (concrete->terms.count && !can_match(&c)) return true;
    ps_rule rule = begin_rule(&c);
    size_t first_write = rules->writes.count;
    for (size_t i = 0; i < concrete->cells.count; i++) {
        c.cell = &concrete->cells.items[i];
        if (c.cell->starts_segment) {
            ps_segment fresh = {.tests.first = (uint32_t)rules->tests.count,
                                .writes.first = (uint32_t)rules->writes.count,
                                .after_ellipsis = c.cell->after_ellipsis};
            if (!PS_PUSH(loader, &rules->segments, fresh)) return false;
            if (!fresh.after_ellipsis) c.tests_hold = rules->writes.count == first_write;
        }
        ps_segment *segment = &LIST_LAST(&rules->segments);
        c.step = (uint16_t)segment->length++;
        for (uint32_t t = c.cell->sides[LEFT].first; t < c.cell->sides[LEFT].end; t++)
            if (!test_term(&c, term_at(&c, t))) return false;
        if (concrete->source->replaces && !rule.draws && !write_cell(&c)) return false;
        segment->tests.end = (uint32_t)rules->tests.count;
        segment->writes.end = (uint32_t)rules->writes.count;
    }
    rule.segments.end = (uint32_t)rules->segments.count;
    return PS_PUSH(loader, &rules->rules, rule);
}
