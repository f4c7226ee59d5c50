/* An abstract interpretation (Cousot and Cousot, 1977) of a level. Rules and movement are applied
 * to all possibilities at once, in any order, until that adds none. The result errs only towards
 * "may happen", so what it rules out needs neither testing nor storing. */
#include "reach.h"

/* In words read. Past this the analysis assumes that anything can happen. */
#define MOST_WORK UINT64_C(400000000)

static uint64_t may_pass(const ps_reach *reach, const ps_operation *test, uint32_t word,
                         int32_t stride)
{
    const uint64_t *known = test->value ? reach->may : reach->must;
    uint64_t bits =
        ps_shifted(PS_PLANE(reach->grid, known, test->plane), word, test->step * stride);
    return test->value ? bits : ~bits;
}

const uint64_t *ps_segment_starts(const ps_reach *reach, const ps_rule *rule,
                                  const ps_segment *segment)
{
    const ps_grid *grid = reach->grid;
    int32_t stride = grid->stride[rule->direction];
    bool vertical = rule->direction == PS_UP || rule->direction == PS_DOWN;
    bool fits = segment->length <= (vertical ? grid->height : grid->width);
    for (uint32_t word = 0; word < grid->words; word++) {
        uint64_t starts = fits ? grid->all[word] : 0, either = 0;
        for (uint32_t i = segment->tests.first; starts && i < segment->tests.end; i++) {
            const ps_operation *test = &reach->rules->tests.items[i];
            either |= may_pass(reach, test, word, stride);
            if (test->or_next) continue;
            starts &= either;
            either = 0;
        }
        for (uint32_t step = 0; starts && step + 1 < segment->length; step++)
            starts &= ps_shifted(grid->inner[rule->direction], word, (int32_t)step * stride);
        reach->work[word] = starts;
    }
    return reach->work;
}

bool ps_rule_may_match(const ps_reach *reach, const ps_rule *rule)
{
    for (uint32_t i = rule->segments.first; i < rule->segments.end; i++)
        if (ps_is_empty(reach->grid,
                        ps_segment_starts(reach, rule, &reach->rules->segments.items[i])))
            return false;
    return true;
}

/* ---- One round. Each function says whether it found anything new. ---- */

static bool allow(const ps_reach *reach, uint32_t plane, uint32_t word, uint64_t cells, bool value)
{
    uint64_t *known = &PS_PLANE(reach->grid, value ? reach->may : reach->must, plane)[word];
    uint64_t before = *known;
    *known = value ? before | cells : before & ~cells;
    return *known != before;
}

static bool apply_rule(const ps_reach *reach, const ps_rule *rule, uint64_t *work)
{
    const ps_grid *grid = reach->grid;
    const ps_segment *segments = reach->rules->segments.items;
    *work += (uint64_t)grid->words * (rule->segments.end - rule->segments.first);
    if (!ps_rule_may_match(reach, rule)) return false;
    bool news = false;
    for (uint32_t s = rule->segments.first; s < rule->segments.end; s++) {
        const uint64_t *starts = ps_segment_starts(reach, rule, &segments[s]);
        ps_span writes = segments[s].writes, tests = segments[s].tests;
        *work += (uint64_t)grid->words * (writes.end - writes.first + tests.end - tests.first);
        for (uint32_t i = writes.first; i < writes.end; i++) {
            const ps_operation *write = &reach->rules->writes.items[i];
            int32_t offset = write->step * grid->stride[rule->direction];
            for (uint32_t word = 0; word < grid->words; word++)
                news |= allow(reach, write->plane, word, ps_shifted(starts, word, -offset),
                              write->value);
        }
    }
    return news;
}

static bool give_inputs(const ps_reach *reach)
{
    const ps_game *game = reach->game;
    const id_list *players = &game->names.items[game->player].objects;
    bool news = false;
    for (size_t i = 0; i < players->count; i++) {
        const uint64_t *player = PS_PLANE(reach->grid, reach->may, players->items[i]);
        uint32_t layer = game->objects.items[players->items[i]].layer;
        for (uint32_t movement = 0; movement < PS_MOVEMENTS; movement++)
            for (uint32_t word = 0; word < reach->grid->words; word++)
                news |=
                    allow(reach, ps_layer_plane(game, layer, movement), word, player[word], true);
    }
    return news;
}

static bool move_object(const ps_reach *reach, uint32_t object, uint32_t direction,
                        const uint64_t *blocked)
{
    const ps_grid *grid = reach->grid;
    uint32_t plane =
        ps_layer_plane(reach->game, reach->game->objects.items[object].layer, direction);
    const uint64_t *moving = PS_PLANE(grid, reach->may, plane);
    const uint64_t *present = PS_PLANE(grid, reach->may, object);
    uint64_t *leaving = reach->work;
    bool news = false;
    for (uint32_t word = 0; word < grid->words; word++) {
        leaving[word] = present[word] & moving[word];
        news |= allow(reach, object, word, leaving[word], false);
    }
    for (uint32_t word = 0; word < grid->words; word++)
        news |= allow(reach, object, word,
                      ps_stepped(grid, leaving, word, direction) & ~blocked[word], true);
    return news;
}

static bool move_layer(const ps_reach *reach, uint32_t layer, uint64_t *work)
{
    const ps_grid *grid = reach->grid;
    ps_name whole = {.kind = PS_PROPERTY, .objects = reach->game->layers.items[layer]};
    uint64_t *blocked = PS_PLANE(grid, reach->work, 3);
    for (uint32_t word = 0; word < grid->words; word++)
        blocked[word] = ps_named(grid, reach->must, &whole, word);
    *work += (uint64_t)grid->words * whole.objects.count * 2 * PS_DIRECTIONS;
    bool news = false;
    for (uint32_t direction = 0; direction < PS_DIRECTIONS; direction++) {
        uint32_t plane = ps_layer_plane(reach->game, layer, direction);
        if (ps_is_empty(grid, PS_PLANE(grid, reach->may, plane))) continue;
        for (size_t i = 0; i < whole.objects.count; i++)
            news |= move_object(reach, whole.objects.items[i], direction, blocked);
    }
    return news;
}

static void find_cells(const ps_reach *reach)
{
    const ps_grid *grid = reach->grid;
    uint64_t work = 0;
    bool news = true;
    while (news && work < MOST_WORK) {
        news = false;
        for (bool moved = true; moved && work < MOST_WORK; news |= moved) {
            moved = give_inputs(reach);
            for (uint32_t layer = 0; layer < reach->game->layers.count; layer++)
                moved |= move_layer(reach, layer, &work);
        }
        for (size_t i = 0; i < reach->rules->rules.count; i++)
            news |= apply_rule(reach, &reach->rules->rules.items[i], &work);
    }
    for (uint32_t plane = 0; news && plane < ps_plane_count(reach->game); plane++) {
        memcpy(PS_PLANE(grid, reach->may, plane), grid->all, grid->words * sizeof *grid->all);
        memset(PS_PLANE(grid, reach->must, plane), 0, grid->words * sizeof *grid->all);
    }
}

/* ---- How many of each object ---- */

static bool tests_for(const ps_rules *rules, const ps_segment *segment, const ps_operation *write)
{
    for (uint32_t i = segment->tests.first; i < segment->tests.end; i++) {
        const ps_operation *test = &rules->tests.items[i];
        bool alone = !test->or_next && (i == segment->tests.first || !test[-1].or_next);
        if (alone && test->value && test->plane == write->plane && test->step == write->step)
            return true;
    }
    return false;
}

/* Lifts the bound on each object that a rule makes more of than it is sure to remove. Only its
 * first pattern that writes is sure of anything, as a later one may match the same cells. */
static void count_gains(const ps_reach *reach, const ps_rule *rule, int32_t *gains)
{
    const ps_rules *rules = reach->rules;
    const ps_segment *first = &rules->segments.items[rule->segments.first];
    const ps_segment *end = &rules->segments.items[rule->segments.end];
    bool sure = true;
    for (const ps_segment *segment = first; segment < end; segment++) {
        if (!segment->after_ellipsis) sure = segment->writes.first == first->writes.first;
        for (uint32_t i = segment->writes.first; i < segment->writes.end; i++) {
            const ps_operation *write = &rules->writes.items[i];
            gains[write->plane] += write->value ? 1 : -(sure && tests_for(rules, segment, write));
        }
    }
    for (uint32_t i = first->writes.first; i < end[-1].writes.end; i++) {
        uint32_t plane = rules->writes.items[i].plane;
        if (gains[plane] > 0) reach->most[plane] = reach->grid->cells;
        gains[plane] = 0;
    }
}

/* Notes the objects of which a rule such as `late [ Marker ] -> [ ]` leaves none. */
static void note_erased(const ps_rules *rules, const ps_rule *rule, bool *erased)
{
    const ps_segment *segment = &rules->segments.items[rule->segments.first];
    if (rule->segments.end - rule->segments.first > 1 || segment->length > 1) return;
    for (uint32_t t = segment->tests.first; t < segment->tests.end; t++) {
        const ps_operation *test = &rules->tests.items[t];
        if (!test->value || test->or_next != (t + 1 < segment->tests.end)) return;
    }
    for (uint32_t t = segment->tests.first; t < segment->tests.end; t++)
        for (uint32_t w = segment->writes.first; w < segment->writes.end; w++)
            if (rules->writes.items[w].plane == rules->tests.items[t].plane)
                erased[rules->writes.items[w].plane] |= !rules->writes.items[w].value;
}

/* The objects that the late rules are sure to leave none of. */
static void find_erased(const ps_rules *rules, bool *erased)
{
    for (size_t i = 0; i < rules->rules.count; i++) {
        const ps_rule *rule = &rules->rules.items[i];
        if (!rule->source->late) continue;
        /* A group ends on a round that changes nothing, so the order within it does not matter. */
        note_erased(rules, rule, erased);
        uint32_t end = rules->segments.items[rule->segments.end - 1].writes.end;
        for (uint32_t w = rules->segments.items[rule->segments.first].writes.first; w < end; w++)
            if (rules->writes.items[w].value) erased[rules->writes.items[w].plane] = false;
    }
}

bool ps_reach_find(const ps_loader *loader, ps_reach *reach, const uint64_t *const *boards,
                   size_t board_count)
{
    const ps_grid *grid = reach->grid;
    size_t planes = ps_plane_count(reach->game), objects = reach->game->objects.count;
    reach->may = ps_planes_new(loader, grid, planes);
    reach->must = ps_planes_new(loader, grid, planes);
    reach->work = ps_planes_new(loader, grid, 4);
    reach->most = ps_allocate(loader, planes, sizeof *reach->most);
    int32_t *gains = ps_allocate(loader, planes, sizeof *gains);
    bool *erased = ps_allocate(loader, planes, sizeof *erased);
    if (!reach->may || !reach->must || !reach->work || !reach->most || !gains || !erased)
        return false;

    for (size_t i = 0; i < objects * grid->words; i++) {
        reach->must[i] = UINT64_MAX;
        for (size_t b = 0; b < board_count; b++) {
            reach->may[i] |= boards[b][i];
            reach->must[i] &= boards[b][i];
        }
    }
    find_cells(reach);

    for (size_t i = 0; i < reach->rules->rules.count; i++)
        if (ps_rule_may_match(reach, &reach->rules->rules.items[i]))
            count_gains(reach, &reach->rules->rules.items[i], gains);
    find_erased(reach->rules, erased);
    for (size_t object = 0; object < objects; object++) {
        if (erased[object]) reach->most[object] = 0;
        for (size_t b = 0; b < board_count; b++)
            reach->most[object] =
                MAX(reach->most[object], ps_count_cells(grid, PS_PLANE(grid, boards[b], object)));
    }
    return true;
}
