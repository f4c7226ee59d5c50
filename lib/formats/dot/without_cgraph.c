/* A build without Graphviz knows a DOT file by its name, and says why it cannot read it. */
#include <ferry/render.h>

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
