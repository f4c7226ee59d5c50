/* A plug-in. Toads (T) go right and frogs (F) go left, by a step into the gap or a hop over one of
 * the other kind, until the two sides have changed places. */
#include <ferry/plugin.h>

enum { MOST_PAIRS = 30 };

/* A state is its own text, such as "TTT_FFF". This is the model's `data`. */
typedef struct pond {
    int size;
    char start[2 * MOST_PAIRS + 1], goal[2 * MOST_PAIRS + 1];
} pond;

static void start(ferry_context *context, void *state)
{
    const pond *p = context->data;
    memcpy(state, p->start, (size_t)p->size);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const pond *p = context->data;
    return memcmp(state, p->goal, (size_t)p->size) == 0 ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

/* A move's code is the place of the animal that moves, from 1. */
static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const pond *p = context->data;
    const char *row = state;
    int gap = 0;
    while (row[gap] != '_') gap++;
    for (int from = gap - 2; from <= gap + 2; from++) {
        if (from < 0 || from >= p->size || row[from] != (from < gap ? 'T' : 'F')) continue;
        if ((from - gap) % 2 == 0 && row[(from + gap) / 2] == row[from]) continue;
        char *next = ferry_emit(out, (ferry_move)from + 1, 1, row, (size_t)p->size);
        next[gap] = row[from];
        next[from] = '_';
    }
}

static void format_state(ferry_context *context, const void *state, ferry_text *out)
{
    const pond *p = context->data;
    for (int i = 0; i < p->size; i++) ferry_text_add_char(out, ((const char *)state)[i]);
}

static void parse_state(ferry_context *context, const char *text, void *state)
{
    const size_t size = (size_t)((const pond *)context->data)->size;
    const char *gap = strchr(text, '_');
    if (strlen(text) == size && strspn(text, "TF_") == size && gap && !strchr(gap + 1, '_'))
        memcpy(state, text, size);
    else
        ferry_fail(context, FERRY_BAD_INPUT, "expected T or F for each animal, and one _");
}

static void create(ferry_setup *setup, ferry_model *model)
{
    const int pairs = (int)ferry_setup_int(setup, "pairs", 1, MOST_PAIRS);
    pond *p = ferry_setup_allocate(setup, sizeof *p);
    if (!p) return;
    p->size = 2 * pairs + 1;
    for (int i = 0; i < p->size; i++)
        p->start[i] = p->goal[p->size - 1 - i] = "T_F"[(i >= pairs) + (i > pairs)];
    *model = (ferry_model){.size = sizeof *model,
                           .flags = FERRY_MODEL_UNIT_COST | FERRY_MODEL_THREAD_SAFE,
                           .state_size = (uint32_t)p->size,
                           .data = p,
                           .start = start,
                           .status = status,
                           .expand = expand,
                           .title = "Toads and frogs",
                           .format_state = format_state,
                           .parse_state = parse_state};
}

const ferry_model_type *ferry_plugin(void)
{
    static const ferry_param params[] = {{"pairs", "3", "how many of each animal"}, {0}};
    static const ferry_model_type type = {
        .size = sizeof type,
        .name = "frogs",
        .version = 1,
        .summary = "Toads and frogs change places, with no going back.",
        .state_notation = "The row, with _ for the gap: TTT_FFF.",
        .move_notation = "The place of the animal that moves, from 1.",
        .params = params,
        .create = create};
    return &type;
}
