/* The public names of things. */
#include "base/compiler.h"

#include <ferry/base.h>

const char *ferry_version(void)
{
    return FERRY_VERSION;
}

const char *ferry_verdict_name(ferry_verdict verdict)
{
    static const char *const names[] = {"unknown", "solvable", "solved", "lost", "dead",
                                        "over",    "win",      "draw",   "loss", "expected"};
    return (size_t)verdict < COUNT_OF(names) ? names[verdict] : "invalid";
}

const char *ferry_stop_name(ferry_stop stop)
{
    static const char *const names[] = {"pending", "done", "nodes", "time", "cancelled", "memory"};
    return (size_t)stop < COUNT_OF(names) ? names[stop] : "invalid";
}
