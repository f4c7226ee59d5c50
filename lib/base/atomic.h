/* A number that threads share. A compiler without C11 atomics needs only this file changed. */
#ifndef FERRY_BASE_ATOMIC_H
#define FERRY_BASE_ATOMIC_H

#include <stdatomic.h>
#include <stdint.h>

typedef struct shared_int {
    _Atomic int32_t value;
} shared_int;

/* A thread that loads a value sees all that the thread which wrote it did before. */
static inline int32_t shared_load(const shared_int *number)
{
    return atomic_load_explicit(&number->value, memory_order_acquire);
}

static inline void shared_store(shared_int *number, int32_t value)
{
    atomic_store_explicit(&number->value, value, memory_order_release);
}

/* These two give the value before. A sum wraps round. */
static inline int32_t shared_add(shared_int *number, int32_t amount)
{
    return atomic_fetch_add_explicit(&number->value, amount, memory_order_acq_rel);
}

static inline int32_t shared_exchange(shared_int *number, int32_t value)
{
    return atomic_exchange_explicit(&number->value, value, memory_order_acq_rel);
}

#endif
