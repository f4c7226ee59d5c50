#include "program.h"

enum { MOST_START_WORDS = 8 << 20, MOST_BITS_COMPARED = 64 };

typedef struct builder {
    const ps_loader *loader;
    const ps_reach *reach;
    ps_program *program;
    const ps_rule *rule;
    const uint64_t *starts; /* of the segment in hand */
} builder;

static int32_t offset_of(const builder *b, const ps_operation *operation)
{
    return operation->step * b->reach->grid->stride[b->rule->direction];
}

/* Whether the bit has this value wherever the segment may match. */
static bool is_always(const builder *b, const ps_operation *operation, bool value)
{
    const ps_grid *grid = b->reach->grid;
    const uint64_t *known =
        PS_PLANE(grid, value ? b->reach->must : b->reach->may, operation->plane);
    for (uint32_t word = 0; word < grid->words; word++) {
        uint64_t bits = ps_shifted(known, word, offset_of(b, operation));
        if (b->starts[word] & (value ? ~bits : bits)) return false;
    }
    return true;
}

static bool add_bit(const builder *b, const ps_operation *operation)
{
    int32_t offset = offset_of(b, operation);
    ps_bit bit = {.word =
                      operation->plane * (int32_t)b->reach->grid->words + ps_whole_words(offset),
                  .plane = operation->plane,
                  .shift = (uint8_t)ps_bits_over(offset),
                  .value = operation->value,
                  .or_next = operation->or_next};
    return PS_PUSH(b->loader, &b->program->bits, bit);
}

/* Adds a test, or several of which one is enough, unless the level settles the outcome. */
static bool add_alternatives(const builder *b, const ps_operation *first, const ps_operation *end)
{
    for (const ps_operation *test = first; test < end; test++)
        if (is_always(b, test, test->value)) return true;
    for (const ps_operation *test = first; test < end; test++)
        if (!is_always(b, test, !test->value) && !add_bit(b, test)) return false;
    LIST_LAST(&b->program->bits).or_next = false; /* one was added, since the segment may match */
    return true;
}

/* Tests that pass in few cells go first. */
enum { TEST_MOVEMENT, TEST_OBJECT, TEST_PROPERTY, TEST_ABSENCE, TEST_KINDS };

static unsigned kind_of(const builder *b, const ps_operation *test)
{
    if (!test->value) return TEST_ABSENCE;
    if (test->or_next) return TEST_PROPERTY;
    return test->plane < b->reach->game->objects.count ? TEST_OBJECT : TEST_MOVEMENT;
}

static bool add_tests(const builder *b, const ps_segment *segment)
{
    const ps_operation *tests = b->reach->rules->tests.items;
    for (unsigned kind = 0; kind < TEST_KINDS; kind++) {
        for (uint32_t first = segment->tests.first, end = first; first < segment->tests.end;
             first = end) {
            while (tests[end++].or_next) {
            }
            if (kind_of(b, &tests[first]) == kind &&
                !add_alternatives(b, tests + first, tests + end))
                return false;
        }
    }
    return true;
}

static bool add_pattern(builder *b, const ps_segment *segment)
{
    ps_program *program = b->program;
    b->starts = ps_segment_starts(b->reach, b->rule, segment);
    ps_pattern pattern = {.tests.first = (uint32_t)program->bits.count,
                          .words = {0, program->grid->words},
                          .starts = (uint32_t)program->starts.count,
                          .length = segment->length,
                          .after_ellipsis = segment->after_ellipsis};
    if (program->starts.count > MOST_START_WORDS)
        return ps_too_big(b->loader, 0, "the game has too many rules for a level of this size");
    while (!b->starts[pattern.words.first]) pattern.words.first++;
    while (!b->starts[pattern.words.end - 1]) pattern.words.end--;
    for (uint32_t word = pattern.words.first; word < pattern.words.end; word++)
        if (!PS_PUSH(b->loader, &program->starts, b->starts[word])) return false;

    if (!add_tests(b, segment)) return false;
    pattern.tests.end = pattern.writes.first = (uint32_t)program->bits.count;
    for (uint32_t i = segment->writes.first; i < segment->writes.end; i++) {
        const ps_operation *write = &b->reach->rules->writes.items[i];
        if (!is_always(b, write, write->value) && !add_bit(b, write)) return false;
    }
    pattern.writes.end = (uint32_t)program->bits.count;
    return PS_PUSH(b->loader, &program->patterns, pattern);
}

/* Whether each plane that the pattern writes is touched at just one of its cells. */
static bool is_independent(const ps_program *program, const ps_pattern *pattern)
{
    if (pattern->length == 1) return true;
    if (pattern->writes.end - pattern->tests.first > MOST_BITS_COMPARED) return false;
    const ps_bit *bits = program->bits.items;
    for (uint32_t w = pattern->writes.first; w < pattern->writes.end; w++)
        for (uint32_t i = pattern->tests.first; i < pattern->writes.end; i++)
            if (bits[i].plane == bits[w].plane &&
                (bits[i].word != bits[w].word || bits[i].shift != bits[w].shift))
                return false;
    return true;
}

static void note_needs(const ps_program *program, const ps_pattern *pattern, ps_instruction *out)
{
    const uint16_t none = (uint16_t)ps_plane_count(program->game);
    for (uint32_t i = pattern->tests.first; i < pattern->tests.end; i++) {
        const ps_bit *test = &program->bits.items[i];
        if (!test->value || test->or_next) return;
        if (out->needs[0] == none)
            out->needs[0] = test->plane;
        else if (test->plane != out->needs[0])
            out->needs[1] = test->plane;
    }
}

static bool add_instruction(builder *b)
{
    ps_program *program = b->program;
    const ps_rule *rule = b->rule;
    const uint16_t none = (uint16_t)ps_plane_count(program->game);
    ps_instruction instruction = {.needs = {none, none},
                                  .patterns.first = (uint32_t)program->patterns.count,
                                  .source = (uint32_t)(rule->source - program->game->rules.items),
                                  .direction = rule->direction,
                                  .commands = rule->source->commands,
                                  .draws = rule->draws};
    for (uint32_t i = rule->segments.first; i < rule->segments.end; i++) {
        if (!add_pattern(b, &b->reach->rules->segments.items[i])) return false;
        const ps_pattern *pattern = &LIST_LAST(&program->patterns);
        instruction.writes |= pattern->writes.first < pattern->writes.end;
        note_needs(program, pattern, &instruction);
    }
    instruction.patterns.end = (uint32_t)program->patterns.count;
    instruction.independent = rule->segments.end - rule->segments.first == 1 &&
                              !rule->source->rigid &&
                              is_independent(program, &LIST_LAST(&program->patterns));
    program->commands |= instruction.commands;
    program->rigid |= rule->source->rigid;
    return PS_PUSH(b->loader, &program->instructions, instruction);
}

static bool add_groups(builder *b, bool late)
{
    ps_program *program = b->program;
    const ps_rules *rules = b->reach->rules;
    uint32_t current = PS_NONE;
    for (size_t i = 0; i < rules->rules.count; i++) {
        b->rule = &rules->rules.items[i];
        const ps_source_rule *source = b->rule->source;
        if (source->late != late || !ps_rule_may_match(b->reach, b->rule)) continue;
        ps_group group = {.instructions.first = (uint32_t)program->instructions.count,
                          .loop = program->game->rules.items[source->group].loop};
        if (source->group != current && !PS_PUSH(b->loader, &program->groups, group)) return false;
        current = source->group;
        if (!add_instruction(b)) return false;
        LIST_LAST(&program->groups).instructions.end = (uint32_t)program->instructions.count;
    }
    return true;
}

static bool describe_layers(const builder *b)
{
    const ps_game *game = b->reach->game;
    const ps_grid *grid = b->reach->grid;
    ps_program *program = b->program;
    program->layers = ps_allocate(b->loader, game->layers.count, sizeof *program->layers);
    if (!program->layers) return false;
    for (uint32_t object = 0; object < game->objects.count; object++) {
        const uint64_t *may = PS_PLANE(grid, b->reach->may, object);
        id_list *layer = &program->layers[game->objects.items[object].layer];
        if (!ps_is_empty(grid, may) && !PS_PUSH(b->loader, layer, object)) return false;
        if (!memcmp(may, PS_PLANE(grid, b->reach->must, object), grid->words * sizeof *may))
            continue;
        if (!program->changing.end) program->changing.first = object * grid->words;
        program->changing.end = (object + 1) * grid->words;
    }
    return true;
}

bool ps_program_build(const ps_loader *loader, const ps_reach *reach, ps_program *program)
{
    builder b = {.loader = loader, .reach = reach, .program = program};
    program->game = reach->game;
    program->grid = reach->grid;
    if (!describe_layers(&b) || !add_groups(&b, false)) return false;
    program->first_late_group = (uint32_t)program->groups.count;
    return add_groups(&b, true);
}
