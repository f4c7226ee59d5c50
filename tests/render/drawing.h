/* What the renderer's tests share: puzzles given as tables, and ways to draw and read back. */
#ifndef TESTS_RENDER_DRAWING_H
#define TESTS_RENDER_DRAWING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <cgraph.h>
#include <ferry/models.h>
#include <ferry/render.h>
#include <jansson.h>

typedef struct table_move {
    uint8_t from, to;
    int64_t weight;
    const char *name;
} table_move;

/* A state is its number, and 0 is the start. */
typedef struct table_puzzle {
    const table_move *moves;
    uint32_t move_count;
    uint8_t goal;
    const char *text; /* of every state; default: its number */
} table_puzzle;

ferry_model table_model(const table_puzzle *puzzle);

/* `flags` are added to FERRY_SPACE_SOLVE. */
ferry_space *solved_space(const ferry_model *model, uint32_t flags, uint32_t depth);

typedef struct drawing {
    char *bytes; /* with a NUL after them; to be freed */
    size_t size;
    ferry_error error;
} drawing;

/* These set the options' `size`. All but the first assert success. */
drawing try_draw(ferry_space *space, ferry_render_options options);
drawing draw(ferry_space *space, ferry_render_options options);
Agraph_t *draw_graph(ferry_space *space, ferry_render_options options);
Agraph_t *draw_strip(const ferry_model *model, const ferry_answer *answer,
                     ferry_render_options options);
json_t *draw_json(ferry_space *space, ferry_render_options options);

/* "" if it is not set. */
const char *attribute(void *object, const char *name);
typedef struct centre {
    double x, y;
} centre;

/* In points, with y growing upwards. */
centre centre_of(Agnode_t *node);
/* How many have `part` in the value of that attribute. */
int count_nodes(Agraph_t *graph, const char *name, const char *part);
int count_edges(Agraph_t *graph, const char *name, const char *part);

#endif
