/* What the machine offers this process. */
#ifndef MACHINE_H
#define MACHINE_H

#include <stdint.h>

/* Bytes: the least of the physical memory, the container's limit and the process's own. */
uint64_t machine_memory(void);
/* Those that this process may run on, up to FERRY_MAX_THREADS. */
uint32_t machine_cores(void);
/* Where pattern databases are kept between runs; NULL if the user has no home. */
const char *machine_cache_folder(void);

#endif
