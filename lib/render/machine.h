/* State machines, as diagrams. */
#ifndef RENDER_MACHINE_H
#define RENDER_MACHINE_H

#include "job.h"

#include <ferry/agent.h>

void machine_write(render_job *job, const ferry_machine *machine);

#endif
