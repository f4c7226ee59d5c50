/* What the studio's build has besides the package's: the renderer, and DOT files as models. */
#define _POSIX_C_SOURCE 200809L
#include "bridge.h"

#include <cgraph.h>
#include <stdio.h>

/* cgraph keeps its messages in a temporary file, and WebAssembly has no files. */
FILE *tmpfile(void)
{
    return fmemopen(NULL, 1 << 20, "w+");
}

void bridge_add_renderer(ferry_server_options *options)
{
    static const ferry_model_type *types[2];
    types[0] = ferry_dot_type();
    options->types = types;
    options->render = ferry_render;
    options->format_name = ferry_format_name;
    agseterr(AGMAX); /* keep messages, rather than print them */
}
