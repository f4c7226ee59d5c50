#include "maze.h"

enum { MOST_WORDS = 5 };

static bool varies(const maze *m)
{
    return m->model.flags & FERRY_MODEL_VARIABLE_SIZE;
}

/* The room is in the last word, after its length if that varies. Gives the length. */
static uint32_t encode(const maze *m, uint32_t room, uint32_t words[MOST_WORDS])
{
    uint32_t count = varies(m) ? 2 + room % 4 : m->model.state_size / 4;
    for (uint32_t i = 0; i < count; i++) words[i] = count * 4;
    words[count - 1] = room;
    return count * 4;
}

uint32_t maze_room(const maze *m, const void *state)
{
    const uint32_t *words = state;
    return words[(varies(m) ? words[0] : m->model.state_size) / 4 - 1];
}

ferry_turn maze_turn(uint32_t room)
{
    if (room % 101 == 100) return FERRY_END_SOLVED;
    return room % 53 == 52 ? FERRY_END_LOST : FERRY_TURN_FIRST;
}

uint32_t maze_exits(const maze *m, uint32_t room, uint32_t exits[MAZE_MOST_MOVES])
{
    uint64_t seed = (m->seed << 32 | room) * UINT64_C(0x9E3779B97F4A7C15);
    seed ^= seed >> 29;
    uint32_t count = room ? random_below(&seed, MAZE_MOST_MOVES + 1) : MAZE_MOST_MOVES;
    for (uint32_t i = 0; i < count; i++) exits[i] = random_below(&seed, m->rooms);
    return count;
}

static maze *maze_of(const ferry_context *context)
{
    return (maze *)(uintptr_t)context->data; /* NOLINT(performance-*) */
}

static void start(ferry_context *context, void *state)
{
    encode(maze_of(context), 0, state);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    return maze_turn(maze_room(maze_of(context), state));
}

static uint64_t rank(ferry_context *context, const void *state)
{
    return maze_room(maze_of(context), state);
}

/* Only the first scratch, which is the caller's, is not NULL. */
static void *open_scratch(ferry_context *context)
{
    maze *m = maze_of(context);
    return m->scratches++ == 0 ? m : NULL;
}

static void close_scratch(ferry_context *context)
{
    maze_of(context)->scratches--;
}

/* Once there are threads the caller waits for one, or on a busy machine it might do all the work.
 * The order is relaxed, so as to hide no race from ThreadSanitizer. */
static void await_help(maze *m, bool is_caller)
{
    while (!atomic_load_explicit(&m->helped, memory_order_relaxed) &&
           atomic_load_explicit(&m->scratches, memory_order_relaxed) > 1)
        if (!is_caller) atomic_store_explicit(&m->helped, true, memory_order_relaxed);
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    maze *m = maze_of(context);
    await_help(m, context->scratch != NULL);
    uint32_t room = maze_room(m, state);
    if (room && room == m->alarm) m->cancel = 1;
    if (m->broken && m->broken[room]) {
        char message[32];
        snprintf(message, sizeof message, "room %u is shut", (unsigned)room);
        ferry_fail(context, FERRY_BAD_MODEL, message);
    }
    uint32_t exits[MAZE_MOST_MOVES];
    uint32_t count = maze_exits(m, room, exits);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t words[MOST_WORDS];
        ferry_emit(out, (ferry_move)i, 1 + exits[i] % 3, words, encode(m, exits[i], words));
    }
}

void maze_init(maze *m, uint64_t seed, uint32_t rooms)
{
    static const uint32_t sizes[MAZE_FORMS] = {4, 8, 12, 16, 4 * MOST_WORDS};
    uint32_t size = sizes[seed % MAZE_FORMS];
    *m = (maze){.seed = seed, .rooms = rooms};
    m->model = (ferry_model){.size = sizeof m->model,
                             .flags = FERRY_MODEL_THREAD_SAFE |
                                      (size == 4 * MOST_WORDS ? FERRY_MODEL_VARIABLE_SIZE : 0),
                             .data = m,
                             .state_size = size,
                             .start = start,
                             .status = status,
                             .expand = expand,
                             .open_scratch = open_scratch,
                             .close_scratch = close_scratch,
                             .rank = rank,
                             .rank_count = rooms};
}
