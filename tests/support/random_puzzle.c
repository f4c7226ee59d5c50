#include "support/random_puzzle.h"

#include "support/puzzle_reference.h"

/* ---- States: filler with the node in its last bytes, so that only a whole comparison works ----
 */

static uint32_t length_of(const puzzle *p, int node)
{
    if (!(p->model.flags & FERRY_MODEL_VARIABLE_SIZE)) return p->model.state_size;
    return 6 + (uint32_t)node / 2 % (p->model.state_size - 5);
}

puzzle_state puzzle_encode(const puzzle *p, int node)
{
    puzzle_state state = {{0}};
    uint32_t length = length_of(p, node);
    memset(state.bytes, p->seed % 2 ? 0xFF : 0, length);
    if (p->model.flags & FERRY_MODEL_VARIABLE_SIZE) memcpy(state.bytes, &length, sizeof length);
    state.bytes[length - 1] = (unsigned char)node;
    if (length > 1) state.bytes[length - 2] = (unsigned char)(node >> 8);
    return state;
}

int puzzle_decode(const puzzle *p, const void *state)
{
    const unsigned char *bytes = state;
    uint32_t length = p->model.state_size;
    if (p->model.flags & FERRY_MODEL_VARIABLE_SIZE) memcpy(&length, state, sizeof length);
    if (length == 0 || length > p->model.state_size) return NOWHERE;
    int node = bytes[length - 1] | (length > 1 ? bytes[length - 2] << 8 : 0);
    if (node >= p->node_count) return NOWHERE;
    puzzle_state expected = puzzle_encode(p, node);
    return memcmp(expected.bytes, state, length) == 0 ? node : NOWHERE;
}

const puzzle_move *puzzle_find_move(const puzzle *p, int node, ferry_move code)
{
    const puzzle_node *from = &p->nodes[node];
    int index = 0;
    while (index < from->move_count && from->moves[index].code != code) index++;
    assert_int_equal(from->turn, FERRY_TURN_FIRST);
    assert_true(index < from->move_count);
    return &from->moves[index];
}

double puzzle_cost(const puzzle *p, int64_t weight)
{
    return (double)weight / (double)p->model.cost_scale;
}

/* ---- The model. It fails when the library breaks its own side of the contract. ---- */

static int node_of(ferry_context *context, const void *state)
{
    int node = puzzle_decode(context->data, state);
    if (node != NOWHERE) return node;
    ferry_fail(context, FERRY_BAD_MODEL, "a callback was given a damaged state");
    return 0;
}

static void write_node(const puzzle *p, int node, void *state)
{
    puzzle_state written = puzzle_encode(p, node);
    memcpy(state, written.bytes, length_of(p, node));
}

static void start(ferry_context *context, void *state)
{
    write_node(context->data, 0, state);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const puzzle *p = context->data;
    return p->nodes[node_of(context, state)].turn;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const puzzle *p = context->data;
    int node = node_of(context, state);
    if (node == p->broken) ferry_fail(context, FERRY_SYSTEM, PUZZLE_FAILURE);
    if (p->nodes[node].turn == FERRY_END_LOST)
        ferry_fail(context, FERRY_BAD_MODEL, "a lost state was expanded");
    for (int i = 0; i < p->nodes[node].move_count; i++) {
        const puzzle_move *move = &p->nodes[node].moves[i];
        puzzle_state next = puzzle_encode(p, move->to);
        ferry_emit(out, move->code, move->weight, next.bytes, length_of(p, move->to));
    }
}

static void canonical(ferry_context *context, void *state)
{
    write_node(context->data, node_of(context, state) & ~1, state);
}

static uint64_t rank(ferry_context *context, const void *state)
{
    const puzzle *p = context->data;
    uint64_t spacing = p->model.rank_count / (uint64_t)p->node_count;
    return p->model.rank_count - 1 - (uint64_t)node_of(context, state) * spacing;
}

static int64_t estimate(ferry_context *context, const void *state)
{
    const puzzle *p = context->data;
    return p->nodes[node_of(context, state)].estimate;
}

static const char *why_dead(ferry_context *context, const void *state)
{
    return estimate(context, state) < 0 ? "the estimate says so" : NULL;
}

/* ---- Making one ---- */

static bool one_in(uint64_t *seed, uint32_t odds)
{
    return random_below(seed, odds) == 0;
}

static void choose_form(puzzle *p, uint64_t *seed)
{
    static const uint32_t sizes[] = {1, 2, 3, 4, 7, 8, 12, 16, 24, PUZZLE_MOST_BYTES};
    ferry_model *model = &p->model;
    *model = (ferry_model){.size = sizeof *model,
                           .state_size = sizes[random_below(seed, COUNT_OF(sizes))],
                           .data = p,
                           .start = start,
                           .status = status,
                           .expand = expand,
                           .cost_scale = one_in(seed, 3) ? 4 : 1};
    bool large = model->state_size > 1 && one_in(seed, 12);
    p->node_count = 2 + 2 * (int)random_below(seed, large ? PUZZLE_MOST_NODES / 2 : 40);
    if (model->state_size > 6 && one_in(seed, 3)) model->flags |= FERRY_MODEL_VARIABLE_SIZE;
    if (one_in(seed, 2)) model->flags |= FERRY_MODEL_UNIT_COST;
    if (one_in(seed, 8)) model->flags |= FERRY_MODEL_ACYCLIC;
    if (one_in(seed, 3)) model->canonical = canonical;
    if (one_in(seed, 2)) {
        model->rank = rank;
        model->rank_count = (uint64_t)p->node_count * (one_in(seed, 3) ? 1009 : 1);
    }
    if (one_in(seed, 4)) return;
    model->estimate = estimate;
    if (!one_in(seed, 3)) model->flags |= FERRY_MODEL_ADMISSIBLE;
    if (one_in(seed, 3)) model->why_dead = why_dead;
}

/* Most moves stay near, which makes for long solutions and for regions with no way out. */
static int choose_target(const puzzle *p, int node, uint64_t *seed)
{
    if (p->model.flags & FERRY_MODEL_ACYCLIC) return (node | 1) + 1 + (int)random_below(seed, 8);
    if (one_in(seed, 10)) return (int)random_below(seed, (uint32_t)p->node_count);
    return node - 4 + (int)random_below(seed, 13);
}

static void fill_node(puzzle *p, int node, uint32_t goal_odds, uint64_t *seed)
{
    puzzle_node *own = &p->nodes[node];
    *own = (puzzle_node){.turn = FERRY_TURN_FIRST};
    if (one_in(seed, 12)) own->turn = FERRY_END_LOST;
    if (one_in(seed, goal_odds) || node == p->node_count - 2) own->turn = FERRY_END_SOLVED;
    uint32_t tries = 1 + random_below(seed, one_in(seed, 6) ? PUZZLE_MOST_MOVES : 4);
    for (uint32_t i = 0; i < tries; i++) {
        puzzle_move move = {i * 3, choose_target(p, node, seed), p->model.cost_scale};
        if (!(p->model.flags & FERRY_MODEL_UNIT_COST))
            move.weight = one_in(seed, 4) ? 0 : random_below(seed, 10);
        if (move.to >= 0 && move.to < p->node_count) own->moves[own->move_count++] = move;
    }
}

static void mirror_node(puzzle *p, int node)
{
    const puzzle_node *original = &p->nodes[node - 1];
    p->nodes[node] = *original;
    for (int i = 0; i < original->move_count; i++) {
        puzzle_move move = original->moves[original->move_count - 1 - i];
        p->nodes[node].moves[i] = (puzzle_move){UINT32_MAX - move.code, move.to ^ 1, move.weight};
    }
}

/* Each is drawn apart from its neighbours', so the admissible ones are inconsistent. */
static int64_t choose_estimate(const puzzle *p, int node, uint64_t *seed)
{
    distance truth = p->to_goal[node];
    if (p->model.canonical && node % 2) return p->nodes[node - 1].estimate;
    if (truth.moves < 0) return one_in(seed, 3) ? -1 : (int64_t)random_below(seed, 20);
    if (!(p->model.flags & FERRY_MODEL_ADMISSIBLE))
        return random_below(seed, 3 * (uint32_t)truth.weight + 5);
    return one_in(seed, 3) ? truth.weight : random_below(seed, (uint32_t)truth.weight + 1);
}

static void make_puzzle(puzzle *p, uint64_t seed)
{
    p->seed = seed;
    p->broken = NOWHERE;
    seed *= UINT64_C(0x9E3779B97F4A7C15);
    choose_form(p, &seed);
    uint32_t goal_odds = one_in(&seed, 3) ? 15 : 300;
    bool open[PUZZLE_MOST_NODES] = {false};
    for (int node = 0; node < p->node_count; node++) {
        if (p->model.canonical && node % 2)
            mirror_node(p, node);
        else
            fill_node(p, node, goal_odds, &seed);
        open[node] = true;
    }
    reference_distances(p, open, false, p->to_goal);
    for (int node = 0; node < p->node_count; node++)
        p->nodes[node].estimate = choose_estimate(p, node, &seed);
}

static puzzle current;
static bool is_checking;

void for_random_puzzles(uint64_t count, void (*check)(puzzle *p))
{
    is_checking = true;
    for (uint64_t seed = 0; seed < count; seed++) {
        make_puzzle(&current, seed);
        check(&current);
    }
    is_checking = false;
}

int report_puzzle_seed(void **unused)
{
    (void)unused;
    if (is_checking) print_error("on the puzzle of seed %llu\n", (unsigned long long)current.seed);
    is_checking = false;
    return 0;
}
