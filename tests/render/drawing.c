/* The support that drawing.h declares. */
#include "drawing.h"

#include <stdio.h>
#include <stdlib.h>

static void table_start(ferry_context *context, void *state)
{
    (void)context;
    *(uint8_t *)state = 0;
}

static ferry_turn table_status(ferry_context *context, const void *state)
{
    const table_puzzle *puzzle = context->data;
    return *(const uint8_t *)state == puzzle->goal ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void table_expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const table_puzzle *puzzle = context->data;
    for (uint32_t i = 0; i < puzzle->move_count; i++)
        if (puzzle->moves[i].from == *(const uint8_t *)state)
            ferry_emit(out, i, puzzle->moves[i].weight, &puzzle->moves[i].to, 1);
}

static void table_format_state(ferry_context *context, const void *state, ferry_text *out)
{
    const table_puzzle *puzzle = context->data;
    if (puzzle->text)
        ferry_text_add(out, puzzle->text);
    else
        ferry_text_add_int(out, *(const uint8_t *)state);
}

static void table_format_move(ferry_context *context, const void *state, ferry_move move,
                              ferry_text *out)
{
    (void)state;
    const table_puzzle *puzzle = context->data;
    ferry_text_add(out, puzzle->moves[move].name);
}

ferry_model table_model(const table_puzzle *puzzle)
{
    return (ferry_model){.size = sizeof(ferry_model),
                         .state_size = 1,
                         .data = puzzle,
                         .start = table_start,
                         .status = table_status,
                         .expand = table_expand,
                         .format_state = table_format_state,
                         .format_move = table_format_move};
}

ferry_space *solved_space(const ferry_model *model, uint32_t flags, uint32_t depth)
{
    assert_non_null(model);
    ferry_space_options options = {
        .size = sizeof options, .flags = flags | FERRY_SPACE_SOLVE, .depth = depth};
    ferry_space *space = ferry_space_create(model, &options, NULL);
    assert_non_null(space);
    assert_int_equal(ferry_space_step(space, NULL, NULL), FERRY_OK);
    return space;
}

static int32_t append(void *user, const void *bytes, size_t size)
{
    drawing *out = user;
    char *grown = realloc(out->bytes, out->size + size + 1);
    if (!grown) return 1;
    memcpy(grown + out->size, bytes, size);
    out->size += size;
    out->bytes = grown;
    out->bytes[out->size] = '\0';
    return 0;
}

drawing try_draw(ferry_space *space, ferry_render_options options)
{
    drawing out = {0};
    options.size = sizeof options;
    ferry_render(space, &options, append, &out, &out.error);
    return out;
}

drawing draw(ferry_space *space, ferry_render_options options)
{
    drawing out = try_draw(space, options);
    assert_string_equal(out.error.message, "");
    assert_non_null(out.bytes);
    return out;
}

static Agraph_t *read_back(drawing dot)
{
    Agraph_t *graph = agmemread(dot.bytes);
    free(dot.bytes);
    assert_non_null(graph);
    return graph;
}

Agraph_t *draw_graph(ferry_space *space, ferry_render_options options)
{
    return read_back(draw(space, options));
}

Agraph_t *draw_strip(const ferry_model *model, const ferry_answer *answer,
                     ferry_render_options options)
{
    drawing out = {0};
    options.size = sizeof options;
    assert_int_equal(ferry_render_strip(model, NULL, answer, &options, append, &out, NULL),
                     FERRY_OK);
    return read_back(out);
}

json_t *draw_json(ferry_space *space, ferry_render_options options)
{
    options.format = FERRY_FORMAT_JSON;
    drawing text = draw(space, options);
    json_t *json = json_loadb(text.bytes, text.size, 0, NULL);
    free(text.bytes);
    assert_non_null(json);
    return json;
}

const char *attribute(void *object, const char *name)
{
    char writable[32];
    snprintf(writable, sizeof writable, "%s", name);
    const char *value = agget(object, writable);
    return value ? value : "";
}

centre centre_of(Agnode_t *node)
{
    char *comma = NULL;
    double x = strtod(attribute(node, "pos"), &comma);
    assert_int_equal(*comma, ',');
    return (centre){x, strtod(comma + 1, NULL)};
}

int count_nodes(Agraph_t *graph, const char *name, const char *part)
{
    int count = 0;
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node))
        count += strstr(attribute(node, name), part) != NULL;
    return count;
}

int count_edges(Agraph_t *graph, const char *name, const char *part)
{
    int count = 0;
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node))
        for (Agedge_t *edge = agfstout(graph, node); edge; edge = agnxtout(graph, edge))
            count += strstr(attribute(edge, name), part) != NULL;
    return count;
}
