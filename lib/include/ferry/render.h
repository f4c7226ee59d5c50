/* State diagrams, in the ferry::render library: a solved space in, the bytes of a file out.
 * Any thread may render; those that need Graphviz take turns. */
#ifndef FERRY_RENDER_H
#define FERRY_RENDER_H

#include <ferry/model_type.h>
#include <ferry/rating.h>
#include <ferry/session.h>
#include <ferry/space.h>
#include <ferry/trace.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t ferry_format;
enum {
    FERRY_FORMAT_DOT,
    FERRY_FORMAT_PNG,
    FERRY_FORMAT_SVG,
    FERRY_FORMAT_PDF,
    FERRY_FORMAT_JSON,    /* node-link data, as networkx and d3 read it */
    FERRY_FORMAT_MERMAID, /* a flowchart, which Mermaid lays out itself */
    FERRY_FORMAT_TIKZ,    /* for LaTeX: a document by itself, and a picture under \input */
    FERRY_FORMAT_HTML     /* a page to explore and play on; FERRY_SYSTEM in a build without npm */
};

enum {
    FERRY_RENDER_PLAIN = 1 << 0,       /* no styling: one node a state, and one edge a move */
    FERRY_RENDER_LIMIT_DEPTH = 1 << 1, /* show only what is within `depth` moves of the start */
    FERRY_RENDER_ONLY_BEST = 1 << 2,   /* follow only best moves, and all of chance's */
    /* A game whose sides have the same moves: draw each position once, as a P or an N position. */
    FERRY_RENDER_IMPARTIAL = 1 << 3
};

/* What becomes of a puzzle's lost states, or of its dead ones. */
typedef int32_t ferry_showing;
enum {
    FERRY_SHOWING_DEFAULT, /* lost states are folded, and dead ones shown */
    FERRY_SHOWN,
    FERRY_FOLDED, /* listed beside the states that lead to them, and not played on from */
    FERRY_HIDDEN
};

enum { FERRY_MIN_IMAGE_SIDE = 64, FERRY_MAX_IMAGE_SIDE = 8192 }; /* pixels */

/* How a picture shows each state. A model without `draw` always gets text. */
typedef int32_t ferry_labels;
enum {
    FERRY_LABELS_AUTO, /* boards, unless they are FERRY_BOARD_ON_REQUEST or too many */
    FERRY_LABELS_BOARDS,
    FERRY_LABELS_TEXT
};

/* What places the states in a picture. */
typedef int32_t ferry_engine;
enum {
    FERRY_ENGINE_AUTO,   /* the best of several that are tried */
    FERRY_ENGINE_RANKS,  /* a row for each depth */
    FERRY_ENGINE_STRESS, /* states lie as far apart as there are moves between them */
    FERRY_ENGINE_MODEL,  /* at the coordinates from the model's `locate` */
    FERRY_ENGINE_POINTS  /* coloured points in place of boxes: by the model, or else by stress */
};

/* Which way a picture runs from its start. Giving one asks for ranks, or turns a strip. */
typedef int32_t ferry_direction;
enum { FERRY_ANY_DIRECTION, FERRY_DOWN, FERRY_RIGHT, FERRY_UP, FERRY_LEFT };

typedef int32_t ferry_results;
enum {
    FERRY_RESULTS_SHOWN,
    FERRY_RESULTS_HIDDEN /* a question: the moves, costs and ends, with nothing that search found */
};

typedef struct ferry_render_options {
    uint32_t size;
    uint32_t flags;
    ferry_format format;
    /* Of an image, in pixels. Given both, the drawing is laid out for that shape; given one, it
     * is scaled to that, and the other follows. */
    uint32_t width, height;
    ferry_engine engine;
    ferry_labels labels;
    ferry_showing lost, dead;
    uint32_t depth;    /* unlike the space's own limit, this keeps what deeper states prove */
    const char *title; /* default: the model's */
    /* The player's moves from the start. They are drawn wherever they lead, past the depth, the
     * filters and the edge of the space. */
    const ferry_move *path;
    uint32_t path_length;
    const ferry_host *host;
    uint64_t memory;     /* a cap in bytes on what the call allocates, Graphviz's own work aside */
    const char *caption; /* in place of the sentences under the title; "" for none */
    /* Of Ferry's own words, and of the bundled models' titles and legends. Default: "en". */
    const char *language;
    ferry_direction direction;
    ferry_results results;
} ferry_render_options;

/* A format's usual file extension, such as "png", in static storage; NULL past the last. */
FERRY_API const char *ferry_format_name(ferry_format format);

/* The languages' codes in turn, such as "zh", in static storage; NULL past the last. */
FERRY_API const char *ferry_language_code(uint32_t index);

/* Fails with FERRY_PAST_LIMIT if the states counted so far are too many for the format, naming a
 * depth that would fit. Asked between a space's steps, it saves exploring in vain. Options
 * that filter states by their values pass any count, and those at odds are FERRY_BAD_INPUT. */
FERRY_API ferry_code ferry_render_check(const ferry_census *census,
                                        const ferry_render_options *options, ferry_error *error);

/* Draws a finished space that has FERRY_SPACE_SOLVE, and fails with FERRY_BAD_INPUT on any other.
 * Too many states, or too tangled a graph to lay out, is FERRY_PAST_LIMIT; that and the model's
 * failures come before any output. */
FERRY_API ferry_code ferry_render(ferry_space *space, const ferry_render_options *options,
                                  ferry_writer writer, void *user, ferry_error *error);

/* Draws the plan of an answer to FERRY_ASK_PLAN as a strip of states, wrapped into rows. The answer
 * is for the state that the options' path leads to from `start`, which is the model's if NULL. An
 * answer without a verdict, and options that filter states, are FERRY_BAD_INPUT. */
FERRY_API ferry_code ferry_render_strip(const ferry_model *model, const void *start,
                                        const ferry_answer *answer,
                                        const ferry_render_options *options, ferry_writer writer,
                                        void *user, ferry_error *error);

/* Draws a state machine (ferry/agent.h), with its events on the arrows. Options that choose or
 * style states are FERRY_BAD_INPUT. */
FERRY_API ferry_code ferry_render_machine(const ferry_machine *machine,
                                          const ferry_render_options *options, ferry_writer writer,
                                          void *user, ferry_error *error);

enum { FERRY_VIEW_GRAPH = 1 << 0 /* the order over the state graph, not the search tree */ };

/* What a picture shows of a traced search. */
typedef struct ferry_trace_view {
    uint32_t size;
    uint32_t flags;
    /* Lost and repeated nodes: FERRY_SHOWN or FERRY_HIDDEN. Default: shown if they fit well. */
    ferry_showing dropped;
    uint32_t step; /* the frame of this step alone, from 1. Default: the finished search */
    /* If set, a frame is written for each step, and this is called after each with the writer's
     * `user`. All have the same size and layout. Nonzero stops the call, with FERRY_SYSTEM. */
    int32_t (*end_frame)(void *user, uint32_t step, uint32_t step_count);
    const ferry_budget *budget; /* for the search */
} ferry_trace_view;

/* Runs a textbook search and draws it. One that is too long for a legible picture of the options'
 * size is FERRY_PAST_LIMIT, before any output, and the message names a depth that fits. JSON, and
 * options that choose or style states, are FERRY_BAD_INPUT. */
FERRY_API ferry_code ferry_render_trace(const ferry_model *model, const ferry_trace_options *search,
                                        const ferry_trace_view *view,
                                        const ferry_render_options *options, ferry_writer writer,
                                        void *user, ferry_error *error);

enum { FERRY_MAX_PACK_LEVELS = 500 };

typedef struct ferry_pack_level {
    const ferry_position *position;
    const char *name;
    ferry_measure par, figure;
} ferry_pack_level;

/* Draws a pack: the curve of one figure over its levels, and a thumbnail for each. The format is
 * SVG, PNG, PDF or TikZ. With no writer it only checks the options. */
FERRY_API ferry_code ferry_render_pack(const ferry_pack_level *levels, uint32_t count,
                                       ferry_metric curve, const ferry_render_options *options,
                                       ferry_writer writer, void *user, ferry_error *error);

/* The type of a model that is a DOT graph, whose text goes in the options' `source`. It reads back
 * what FERRY_RENDER_PLAIN writes. docs/own-models.md has the attributes. */
FERRY_API const ferry_model_type *ferry_dot_type(void);

#ifdef __cplusplus
}
#endif
#endif
