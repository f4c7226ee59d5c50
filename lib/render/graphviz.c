/* Graphviz is not reentrant, and version 2.42 cannot render again once a context has been freed. So
 * there is one context, made on first use and kept, and a mutex is held while it is in use.
 * Graphviz renders to memory, since its own file output ignores some failures and exits on others.
 */
#include "graphviz.h"

#include <graphviz_version.h>
#include <gvc.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#if defined(GRAPHVIZ_VERSION_MAJOR) && GRAPHVIZ_VERSION_MAJOR >= 13
typedef size_t rendered_size;
#else
typedef unsigned rendered_size;
#endif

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

static void set(Agraph_t *graph, const char *name, const char *value)
{
    agsafeset(graph, unconst(name), unconst(value), unconst(""));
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

void graphviz_draw(render_job *job, const char *operations, spot size, double zoom)
{
    if (job_failed(job)) return;
    if (!context) context = gvContext();
    char bounds[80], viewport[160];
    (void)snprintf(bounds, sizeof bounds, "0,0,%.2f,%.2f", size.x, size.y);
    (void)snprintf(viewport, sizeof viewport, "%.0f,%.0f,%.6f,%.2f,%.2f", size.x * zoom,
                   size.y * zoom, zoom, size.x / 2, size.y / 2);
    Agraph_t *graph = agopen(unconst("figure"), Agdirected, NULL);
    set(graph, "_background", operations);
    set(graph, "bb", bounds);
    set(graph, "viewport", viewport);
    set(graph, "notranslate", "true");
    set(graph, "dpi", "72");
    set(graph, "margin", "0");
    set(graph, "pad", "0");

    char *bytes = NULL;
    rendered_size length = 0;
    const char *format = ferry_format_name(job->options.format);
    if (succeeded(job, gvLayout(context, graph, "nop2")) &&
        succeeded(job, gvRenderData(context, graph, format, &bytes, &length)))
        job_write(job, bytes, length);
    gvFreeRenderData(bytes);
    gvFreeLayout(context, graph);
    agclose(graph);
}

double graphviz_text_lift(void)
{
#if defined(GRAPHVIZ_VERSION_MAJOR) && GRAPHVIZ_VERSION_MAJOR >= 8
    return 0.05;
#else
    return 0.2;
#endif
}
