/* Hands a target to libFuzzer. */
#include "fuzz.h"

#include <jansson.h>

enum { MUTATIONS_PER_EXAMPLE = 200 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    json_object_seed(1); /* or its hashing would make each run go another way */
    fuzz_run(bytes, size);
    return 0;
}

/* Now and then it starts afresh from an example. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    if (seed % MUTATIONS_PER_EXAMPLE) return LLVMFuzzerMutate(bytes, size, room);
    char *example = fuzz_example(seed, &size);
    if (size > room) size = room;
    memcpy(bytes, example, size);
    free(example);
    return size;
}
