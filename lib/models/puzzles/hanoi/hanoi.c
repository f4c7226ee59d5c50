/* The rules of the Towers of Hanoi, without a loop over discs.
 *
 * A stack is the set of discs on one peg: the lowest bit of each one's field. Between any two pegs
 * that are not both empty there is exactly one move, that of the smallest disc on either, which is
 * the lowest bit of the two stacks together. So expand hardly branches on the state at all. */
#include "hanoi.h"

#include "models/bundled.h"

static void start(ferry_context *context, void *state)
{
    (void)context, (void)state; /* the zeroed bytes put every disc on the first peg */
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const hanoi_rules *rules = context->data;
    return hanoi_load(rules, state) == rules->goal ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static inline uint64_t stack_on(uint64_t word, uint64_t every_disc, uint32_t bits, uint32_t peg)
{
    uint64_t differs = word ^ (every_disc * peg);
    return every_disc & ~(differs | differs >> 1 | differs >> (bits - 1));
}

/* Emits the one move between pegs `a` and `b`. Inlined, `narrow` is a constant. */
static inline void emit_between(uint64_t word, const uint64_t *stacks, uint32_t a, uint32_t b,
                                bool narrow, ferry_moves *out)
{
    uint64_t both = stacks[a] | stacks[b];
    if (both == 0) return;
    uint64_t disc = both & (0 - both);
    uint32_t leaves_b = (disc & stacks[b]) != 0;
    ferry_move move = hanoi_move(a, b) + leaves_b * (hanoi_move(b, a) - hanoi_move(a, b));
    uint64_t next = word ^ (disc * (a ^ b));
    if (narrow)
        ferry_emit(out, move, 1, &(uint32_t){(uint32_t)next}, sizeof(uint32_t));
    else
        ferry_emit(out, move, 1, &next, sizeof next);
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const hanoi_rules *rules = context->data;
    uint64_t word = hanoi_load(rules, state);
    uint64_t stacks[HANOI_MOST_PEGS];
    for (uint32_t b = 0; b < rules->pegs; b++) {
        stacks[b] = stack_on(word, rules->every_disc, rules->bits, b);
        for (uint32_t a = 0; a < b; a++) emit_between(word, stacks, a, b, rules->narrow, out);
    }
}

/* The same moves in the same order, unrolled for three or four pegs in a narrow state. */
static void expand_unrolled(ferry_context *context, const void *state, ferry_moves *out)
{
    const hanoi_rules *rules = context->data;
    uint64_t word = hanoi_load_narrow(state);
    uint64_t low = word & rules->every_disc;
    uint64_t high = word >> 1 & rules->every_disc;
    const uint64_t stacks[] = {rules->every_disc & ~(low | high), low & ~high, high & ~low,
                               low & high};
    emit_between(word, stacks, 0, 1, true, out);
    emit_between(word, stacks, 0, 2, true, out);
    emit_between(word, stacks, 1, 2, true, out);
    if (rules->pegs == 3) return;
    emit_between(word, stacks, 0, 3, true, out);
    emit_between(word, stacks, 1, 3, true, out);
    emit_between(word, stacks, 2, 3, true, out);
}

/* Where the pegs use every value of a field, the word is its own rank. */
static uint64_t rank_dense(ferry_context *context, const void *state)
{
    return hanoi_load(context->data, state);
}

/* Reads the fields as digits in base `pegs`, joining all neighbouring pairs at once. */
static uint64_t rank_folded(ferry_context *context, const void *state)
{
    const hanoi_rules *rules = context->data;
    uint64_t word = hanoi_load(rules, state);
    uint64_t base = rules->pegs;
    for (uint32_t fold = 0; 1U << fold < rules->discs; fold++, base *= base) {
        uint64_t mask = rules->fold_masks[fold];
        word = (word & mask) + (word >> (rules->bits << fold) & mask) * base;
    }
    return word;
}

/* The spare pegs, those between the first and the last, are put in order of their largest discs. */
static void canonical(ferry_context *context, void *state)
{
    const hanoi_rules *rules = context->data;
    uint64_t word = hanoi_load(rules, state);
    uint32_t last = rules->pegs - 1;
    uint64_t stacks[HANOI_MOST_PEGS];
    for (uint32_t peg = 1; peg < last; peg++)
        stacks[peg] = stack_on(word, rules->every_disc, rules->bits, peg);
    for (uint32_t peg = 1; peg < last; peg++) {
        uint32_t place = 1;
        for (uint32_t other = 1; other < last; other++) place += stacks[other] > stacks[peg];
        word ^= stacks[peg] * (peg ^ place);
    }
    hanoi_store(rules, state, word);
}

/* With four pegs the spare ones are 01 and 10, so exchanging each field's two bits swaps them. */
static void canonical_of_four(ferry_context *context, void *state)
{
    const hanoi_rules *rules = context->data;
    uint64_t word = hanoi_load(rules, state);
    uint64_t swapped = (word & rules->every_disc) << 1 | (word >> 1 & rules->every_disc);
    hanoi_store(rules, state, swapped < word ? swapped : word);
}

static hanoi_rules read_rules(ferry_setup *setup)
{
    hanoi_rules rules = {0};
    rules.discs = (uint32_t)ferry_setup_int(setup, "discs", 1, 32);
    rules.pegs = (uint32_t)ferry_setup_int(setup, "pegs", 3, HANOI_MOST_PEGS);
    rules.bits = rules.pegs <= 4 ? 2 : 3;
    rules.narrow = rules.discs * rules.bits <= 32;
    if (rules.discs * rules.bits > 64)
        models_fail(setup->context, "with more than 4 pegs, discs must be from 1 to 21, not %u",
                    rules.discs);

    for (uint32_t disc = 0; disc < rules.discs; disc++)
        rules.every_disc = rules.every_disc << rules.bits | 1;
    rules.goal = rules.every_disc * (rules.pegs - 1);
    for (uint32_t fold = 0; fold < HANOI_FOLDS; fold++)
        for (uint32_t bit = 0; bit < 64; bit++)
            if (bit / (rules.bits << fold) % 2 == 0) rules.fold_masks[fold] |= UINT64_C(1) << bit;
    return rules;
}

static void create(ferry_setup *setup, ferry_model *model)
{
    hanoi_rules rules = read_rules(setup);
    uint64_t rank_count = 1;
    for (uint32_t disc = 0; disc < rules.discs; disc++)
        rank_count = models_product(rank_count, rules.pegs);

    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_UNIT_COST | FERRY_MODEL_THREAD_SAFE,
        .state_size = rules.narrow ? sizeof(uint32_t) : sizeof(uint64_t),
        .data = models_keep(setup, &rules, sizeof rules),
        .start = start,
        .status = status,
        .expand = rules.narrow && rules.pegs <= 4 ? expand_unrolled : expand,
        .title = models_phrase(setup, "Towers of Hanoi (%u disc%s, %u pegs)", rules.discs,
                               models_plural(rules.discs), rules.pegs),
        .legend = "Pegs are lettered from the left, and a state gives each disc's peg, smallest "
                  "first.",
        .format_state = hanoi_format_state,
        .parse_state = hanoi_parse_state,
        .format_move = hanoi_format_move,
        .parse_move = hanoi_parse_move,
        .draw = hanoi_draw,
        .rank_count = rank_count,
    };
    if (rank_count) model->rank = rules.pegs == 1U << rules.bits ? rank_dense : rank_folded;
    if (rules.pegs == 3) model->locate = hanoi_locate;
    if (rules.pegs > 3) model->canonical = rules.pegs == 4 ? canonical_of_four : canonical;
}

static const ferry_param params[] = {
    {"discs", "3", "how many discs, from 1 to 32; at most 21 with more than 4 pegs"},
    {"pegs", "3", "how many pegs, from 3 to 8"},
    {0},
};

const ferry_model_type hanoi_type = {
    .size = sizeof hanoi_type,
    .name = "hanoi",
    .version = 1,
    .summary = "Move a tower of discs to the last peg, never a larger disc onto a smaller",
    .state_notation = "The letter of each disc's peg, smallest disc first: AAC.",
    .move_notation = "The peg to take a disc from, and the peg to put it on: A-C.",
    .params = params,
    .create = create,
};
