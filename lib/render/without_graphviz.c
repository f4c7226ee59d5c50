/* A build without Graphviz has this in the place of what draws PNG and PDF. */
#include "figure/fonts.h"
#include "graphviz.h"

void graphviz_lock(void)
{
}

void graphviz_unlock(void)
{
}

void fonts_check(render_job *job, const char *text)
{
    (void)job, (void)text;
}

double graphviz_text_lift(void)
{
    return 0.05; /* for styled DOT, which a recent Graphviz may draw elsewhere */
}

void graphviz_draw(render_job *job, const char *operations, spot size, double zoom)
{
    (void)operations, (void)size, (void)zoom;
    job_fail(job, FERRY_BAD_INPUT,
             "this build of Ferry has no Graphviz, which draws PNG and PDF; SVG and the other "
             "formats need none");
}
