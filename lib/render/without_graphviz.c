/* A build without Graphviz has this in the place of all that needs it: PNG, PDF and reading DOT. */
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

static void refuse(ferry_setup *setup, ferry_model *model)
{
    (void)model;
    ferry_fail(setup->context, FERRY_BAD_INPUT,
               "this build of Ferry has no Graphviz, which reads DOT files");
}

const ferry_model_type *ferry_dot_type(void)
{
    static const char *const extensions[] = {".dot", ".gv", NULL};
    static const ferry_model_type type = {
        .size = sizeof type, .name = "dot", .extensions = extensions, .create = refuse};
    return &type;
}
