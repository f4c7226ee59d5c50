/* A pack of levels as one picture. */
#ifndef RENDER_PACK_H
#define RENDER_PACK_H

#include "job.h"

void pack_check(render_job *job, ferry_metric curve);
void pack_write(render_job *job, const ferry_pack_level *levels, uint32_t count,
                ferry_metric curve);

#endif
