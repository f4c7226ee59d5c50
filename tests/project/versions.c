/* Uses every kind of handle, with only the fields that versions.sh leaves in its older headers.
 * With NEWER, each struct that has a size ends in a field `later`, which the library lacks. */
#include <ferry/ferry.h>
#include <ferry/render.h>

#include <stdio.h>
#include <stdlib.h>

enum { GOAL = 5, FENCE = 0xA5, MOST_STRUCTS = 32 };

static ferry_error error;

#define EXPECT(claim) expect((claim), #claim)

static void expect(int holds, const char *claim)
{
    if (holds) return;
    fprintf(stderr, "not %s; the last error: %s\n", claim, error.message);
    exit(1);
}

/* A struct is followed by bytes that would be wild pointers and limits if they were read. */
#define FENCED(type, ...) ((type *)fenced(&(type){.size = sizeof(type), __VA_ARGS__}, sizeof(type)))

static void *fenced(const void *value, size_t size)
{
    static _Alignas(max_align_t) unsigned char rooms[MOST_STRUCTS][FERRY_MAX_STRUCT_SIZE];
    static size_t used;
    EXPECT(used < MOST_STRUCTS);
    return memcpy(memset(rooms[used++], FENCE, sizeof *rooms), value, size);
}

static int fence_stands(const void *end)
{
    return *(const unsigned char *)end == FENCE;
}

/* ---- Count up to the goal, by ones and twos: 6 states, and 3 moves at best. ---- */

static void start(ferry_context *context, void *state)
{
    (void)context;
    *(uint8_t *)state = 0;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context;
    return *(const uint8_t *)state == GOAL ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    for (uint8_t step = 1; step <= 2; step++) {
        const uint8_t next = (uint8_t)(*(const uint8_t *)state + step);
        if (next <= GOAL) ferry_emit(out, step, 1, &next, sizeof next);
    }
}

#define RULES .state_size = 1, .start = start, .status = status, .expand = expand

static void create(ferry_setup *setup, ferry_model *model)
{
    (void)setup;
    *model = (ferry_model){.size = sizeof *model, RULES};
}

/* ---- The handles ---- */

typedef struct output {
    char bytes[1 << 14];
    size_t size;
} output;

static int32_t keep(void *user, const void *bytes, size_t size)
{
    output *out = user;
    if (size >= sizeof out->bytes - out->size) return 1;
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
    return 0;
}

static void use_session(const ferry_model *model)
{
    ferry_session *session =
        ferry_session_create(model, FENCED(ferry_session_options, .solver = "bfs"), &error);
    EXPECT(session != NULL);
    ferry_session_ask(session, FERRY_ASK_PLAN);
    EXPECT(!ferry_session_step(session, FENCED(ferry_budget, .nodes = 100), &error));
    const ferry_answer *answer = ferry_session_answer(session);
    EXPECT(answer->optimal && answer->moves_left == 3);

    output strip = {0};
    EXPECT(!ferry_render_strip(model, NULL, answer,
                               FENCED(ferry_render_options, .format = FERRY_FORMAT_DOT), keep,
                               &strip, &error));
    EXPECT(strstr(strip.bytes, "digraph") != NULL);
    ferry_session_destroy(session);
}

static void use_table(const ferry_model *model, ferry_space *space)
{
    const ferry_table_options *options = FENCED(ferry_table_options, .name = "counting");
    output file = {0};
    EXPECT(!ferry_table_write(space, options, keep, &file, &error));
    ferry_table *table = ferry_table_open(model, file.bytes, file.size, options, &error);
    ferry_table_hint *hint = FENCED(ferry_table_hint, .moves_left = 0);
    EXPECT(table && !ferry_table_lookup(table, NULL, hint, &error));
    EXPECT(hint->moves_left == 3 && fence_stands(hint + 1));
    ferry_table_close(table);
}

static void use_space(const ferry_model *model)
{
    ferry_space *space =
        ferry_space_create(model, FENCED(ferry_space_options, .flags = FERRY_SPACE_SOLVE), &error);
    EXPECT(space && !ferry_space_step(space, NULL, &error));
    EXPECT(ferry_space_census(space)->states == GOAL + 1);
    ferry_node *node = FENCED(ferry_node, .depth = 0);
#ifdef NEWER
    node->later[7] = 1;
#endif
    EXPECT(!ferry_space_node(space, GOAL, node, &error));
    EXPECT(node->depth == 3 && node->size == sizeof *node && fence_stands(node + 1));
#ifdef NEWER
    EXPECT(node->later[7] == 0);
#endif
    use_table(model, space);
    ferry_space_destroy(space);
}

static void use_model(const ferry_model *model)
{
    use_session(model);
    use_space(model);

    ferry_position *position =
        ferry_position_create(model, FENCED(ferry_position_options, .past_goal = 1), &error);
    EXPECT(position && ferry_position_move_count(position) == 2);
    ferry_position_destroy(position);

    ferry_check *check =
        ferry_check_create(model, FENCED(ferry_check_options, .states = 100), &error);
    EXPECT(check && !ferry_check_step(check, NULL, &error));
    EXPECT(ferry_check_status(check)->complete && !ferry_check_status(check)->problem_count);
    ferry_check_destroy(check);
}

#ifdef NEWER
static void create_with_later_field(ferry_setup *setup, ferry_model *model)
{
    create(setup, model);
    model->later[7] = 1;
}

static int refused(const char *what)
{
    const int named = error.code == FERRY_BAD_INPUT && strstr(error.message, what);
    error.code = FERRY_OK;
    return named;
}

/* What the library does not have is refused, and not ignored. */
static void ask_for_too_much(const ferry_model *model)
{
    EXPECT(!ferry_session_create(model, FENCED(ferry_session_options, .later[7] = 1), &error) &&
           refused("ferry_session_options sets a field"));
    EXPECT(!ferry_space_create(model, FENCED(ferry_space_options, .flags = 1U << 31), &error) &&
           refused("ferry_space_options sets a flag"));
    EXPECT(!ferry_position_create(FENCED(ferry_model, RULES, .flags = 1U << 31), NULL, &error) &&
           refused("ferry_model sets a flag"));
    const ferry_model_type *type =
        FENCED(ferry_model_type, .name = "later", .create = create_with_later_field);
    EXPECT(!ferry_model_open(type, NULL, &error) && refused("ferry_model sets a field"));
    const ferry_census census = {.size = sizeof census};
    EXPECT(ferry_render_check(&census, FENCED(ferry_render_options, .later[0] = 1), &error) &&
           refused("ferry_render_options sets a field"));
}
#endif

int main(void)
{
    const ferry_model *plain = FENCED(ferry_model, RULES);
    use_model(plain);

    ferry_model *opened =
        ferry_model_open(FENCED(ferry_model_type, .name = "counting", .create = create),
                         FENCED(ferry_model_options, .params = ""), &error);
    EXPECT(opened != NULL);
    use_model(opened);
    ferry_model_close(opened);
#ifdef NEWER
    ask_for_too_much(plain);
#endif
    return 0;
}
