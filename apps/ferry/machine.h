/* What the machine offers this process. */
#ifndef MACHINE_H
#define MACHINE_H

#include <stdint.h>

/* Bytes: the least of the physical memory, the container's limit and the process's own. */
uint64_t machine_memory(void);
/* Seconds on the monotonic clock. */
double machine_clock(void);

#endif
