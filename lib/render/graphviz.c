/* Graphviz is not reentrant, and version 2.42 cannot render again once a context has been freed. So
 * there is one context, made on first use and kept, and a mutex is held while a graph is open.
 * Graphviz renders to memory, since its own file output ignores some failures and exits on others.
 */
#include "graphviz.h"

#include "layout/name_places.h"

#include <graphviz_version.h>
#include <gvc.h>
#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#if defined(GRAPHVIZ_VERSION_MAJOR) && GRAPHVIZ_VERSION_MAJOR >= 13
typedef size_t rendered_size;
#else
typedef unsigned rendered_size;
#endif

#define LONGEST_SIDE 4090.0 /* pixels: 4,096, less room for rounding */
#define LEAST_ASPECT 0.26   /* 1:4, likewise */
#define BITMAP_DPI 120.0
#define LEAST_DPI 56.0 /* at which notes can still be read */
#define USUAL_PIXELS 4e6
#define USUAL_WIDTH 2400.0 /* pixels */
#define SCREEN_DPI 96.0    /* at which a browser shows an SVG */
#define PADDING 20.0       /* points */

static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
static GVC_t *context;
static agerrlevel_t host_error_level;

/* Older versions declare read-only strings as `char *`. */
static char *unconst(const void *pointer)
{
    union {
        const void *given;
        char *wanted;
    } cast = {pointer};
    return cast.wanted;
}

static int put_string(void *job, const char *string)
{
    job_write_string(job, string);
    return job_failed(job) ? EOF : 0;
}

static int flush_nothing(void *job)
{
    (void)job;
    return 0;
}

void graphviz_lock(void)
{
    pthread_mutex_lock(&turn);
    host_error_level = agseterr(AGMAX); /* keep messages, rather than print them */
    agreseterrors();
}

void graphviz_unlock(void)
{
    agseterr(host_error_level);
    pthread_mutex_unlock(&turn);
}

Agraph_t *graphviz_open_another(void)
{
    static const Agiodisc_t output = {.putstr = put_string, .flush = flush_nothing};
    Agdisc_t discipline = {.id = &AgIdDisc, .io = (void *)unconst(&output)};
    return agopen(unconst("states"), Agdirected, &discipline);
}

Agraph_t *graphviz_open(void)
{
    graphviz_lock();
    if (!context) context = gvContext();
    return graphviz_open_another();
}

void graphviz_close(Agraph_t *graph)
{
    agclose(graph);
    graphviz_unlock();
}

Agnode_t *graphviz_node(Agraph_t *graph, char letter, uint32_t number)
{
    char name[16];
    (void)snprintf(name, sizeof name, "%c%" PRIu32, letter, number);
    return agnode(graph, name, 1);
}

Agedge_t *graphviz_edge(Agraph_t *graph, uint32_t tail, uint32_t head)
{
    Agnode_t *from = graphviz_node(graph, 'n', tail);
    return agedge(graph, from, graphviz_node(graph, 'n', head), NULL, 1);
}

void graphviz_set(void *object, const char *name, const char *value)
{
    agsafeset(object, unconst(name), unconst(value), unconst(""));
}

void graphviz_set_number(void *object, const char *name, double value)
{
    char text[32];
    (void)snprintf(text, sizeof text, "%.4g", value);
    graphviz_set(object, name, text);
}

void graphviz_set_spot(void *object, const char *name, spot value)
{
    char text[64];
    (void)snprintf(text, sizeof text, "%.1f,%.1f", value.x, value.y);
    graphviz_set(object, name, text);
}

void graphviz_set_label(void *object, const char *html)
{
    Agraph_t *graph = agraphof(object);
    char *label = agstrdup_html(graph, unconst(html));
    graphviz_set(object, "label", label);
#if defined(GRAPHVIZ_VERSION_MAJOR) && GRAPHVIZ_VERSION_MAJOR >= 13
    agstrfree(graph, label, true);
#else
    agstrfree(graph, label);
#endif
}

const char *graphviz_get(void *object, const char *name)
{
    return agget(object, unconst(name));
}

double graphviz_get_number(void *object, const char *name)
{
    const char *value = graphviz_get(object, name);
    return value ? strtod(value, NULL) : 0;
}

void graphviz_set_default(Agraph_t *graph, int kind, const char *name, const char *value)
{
    agattr(graph, kind, unconst(name), unconst(value));
}

/* Some faults, a bad label among them, are logged although the call reports success. */
static bool succeeded(render_job *job, int status)
{
    if (status == 0 && agerrors() < AGERR) return true;
    char *message = aglasterr();
    if (message) message[strcspn(message, "\n")] = '\0';
    job_fail(job, FERRY_SYSTEM, "Graphviz could not draw the diagram: %s",
             message ? message : "it gave no reason");
    free(message);
    return false;
}

/* A larger drawing is scaled down, which also keeps a bitmap within what cairo can allocate. */
static void bound_size(Agraph_t *graph, ferry_format format)
{
    bool bitmap = format == FERRY_FORMAT_PNG;
    if (bitmap) graphviz_set_number(graph, "dpi", BITMAP_DPI);
    graphviz_set_number(graph, "size", LONGEST_SIDE / (bitmap ? BITMAP_DPI : SCREEN_DPI));
    graphviz_set(graph, "margin", "0");
}

/* Widens the border on the short sides of a laid-out drawing that would be a strip. */
static void pad_to_shape(Agraph_t *graph)
{
    double width = GD_bb(graph).UR.x - GD_bb(graph).LL.x;
    double height = GD_bb(graph).UR.y - GD_bb(graph).LL.y;
    double least = (fmax(width, height) + 2 * PADDING) * LEAST_ASPECT;
    char pad[64];
    (void)snprintf(pad, sizeof pad, "%.3f,%.3f",
                   fmax(PADDING, (least - width) / 2) / POINTS_PER_INCH,
                   fmax(PADDING, (least - height) / 2) / POINTS_PER_INCH);
    graphviz_set(graph, "pad", pad);
}

/* Compressing a bitmap is most of its cost, so a large one gets fewer dots to the inch. */
static void thin_dots(Agraph_t *graph)
{
    double width = (GD_bb(graph).UR.x - GD_bb(graph).LL.x + 2 * PADDING) / POINTS_PER_INCH;
    double height = (GD_bb(graph).UR.y - GD_bb(graph).LL.y + 2 * PADDING) / POINTS_PER_INCH;
    double usual = fmin(USUAL_WIDTH / width, sqrt(USUAL_PIXELS / (width * height)));
    double dpi = fmin(BITMAP_DPI, fmax(LEAST_DPI, usual));
    GD_drawing(graph)->dpi = dpi;
    GD_drawing(graph)->size.x = GD_drawing(graph)->size.y = LONGEST_SIDE / dpi * POINTS_PER_INCH;
}

/* Scales a laid-out drawing to fit an image of exactly the size asked for, and centres it. */
static void fit_to_image(Agraph_t *graph, const ferry_render_options *options)
{
    double width = GD_bb(graph).UR.x - GD_bb(graph).LL.x + 2 * PADDING;
    double height = GD_bb(graph).UR.y - GD_bb(graph).LL.y + 2 * PADDING;
    double zoom = fmin((options->width ? options->width : FERRY_MAX_IMAGE_SIDE) / width,
                       (options->height ? options->height : FERRY_MAX_IMAGE_SIDE) / height);
    double pixel = options->format == FERRY_FORMAT_PNG ? 1 : POINTS_PER_INCH / SCREEN_DPI;
    char viewport[96];
    (void)snprintf(viewport, sizeof viewport, "%.2f,%.2f,%.6f",
                   pixel * (options->width ? options->width : ceil(zoom * width)),
                   pixel * (options->height ? options->height : ceil(zoom * height)), pixel * zoom);
    graphviz_set(graph, "viewport", viewport);
    GD_drawing(graph)->dpi = POINTS_PER_INCH;
}

static bool is_pinned(Agraph_t *graph)
{
    const char *engine = graphviz_get(graph, "layout");
    return engine && *engine;
}

static void write_laid_out(Agraph_t *graph, void *user)
{
    render_job *job = user;
    char *bytes = NULL;
    rendered_size size = 0;
    if (!is_pinned(graph)) name_places_mend(job, graph);
    bool sized = job->options.width || job->options.height;
    if (!sized && job->options.format == FERRY_FORMAT_PNG) thin_dots(graph);
    if (sized)
        fit_to_image(graph, &job->options);
    else
        pad_to_shape(graph);
    const char *format = ferry_format_name(job->options.format);
    if (succeeded(job, gvRenderData(context, graph, format, &bytes, &size)))
        job_write(job, bytes, size);
    gvFreeRenderData(bytes);
}

/* To label an edge within a row, version 2.42 reallocates a rank's list of nodes, and leaves the
 * pointer that it will free at the old block. */
static void mend_ranks(Agraph_t *graph)
{
    rank_t *ranks = GD_rank(graph);
    for (int r = GD_minrank(graph); ranks && r <= GD_maxrank(graph); r++) ranks[r].av = ranks[r].v;
}

void graphviz_pin(Agraph_t *graph)
{
    graphviz_set(graph, "layout", "nop2");
    graphviz_set(graph, "outputorder", "edgesfirst");
}

void graphviz_measure(render_job *job, Agraph_t *graph, void (*read)(Agraph_t *graph, void *user),
                      void *user)
{
    bool pinned = is_pinned(graph);
    int status = gvLayout(context, graph, pinned ? "nop2" : "dot");
    if (succeeded(job, status)) read(graph, user);
    if (status == 0 && !pinned) mend_ranks(graph);
    gvFreeLayout(context, graph);
}

rect graphviz_node_box(Agnode_t *node)
{
    return (rect){{ND_coord(node).x, ND_coord(node).y},
                  ND_width(node) * POINTS_PER_INCH,
                  ND_height(node) * POINTS_PER_INCH};
}

rect graphviz_label_box(Agedge_t *edge)
{
    const textlabel_t *label = ED_label(edge);
    if (!label) return (rect){{0, 0}, 0, 0};
    return (rect){{label->pos.x, label->pos.y}, label->dimen.x, label->dimen.y};
}

void graphviz_write(render_job *job, Agraph_t *graph)
{
    if (job_needs_layout(job)) {
        bound_size(graph, job->options.format);
        graphviz_measure(job, graph, write_laid_out, job);
    } else {
        succeeded(job, agwrite(graph, job));
    }
}
