/* A number that threads share. A thread that loads a value sees all that the thread which wrote it
 * did before. shared_add and shared_exchange give the value before, and a sum wraps round. */
#ifndef FERRY_BASE_ATOMIC_H
#define FERRY_BASE_ATOMIC_H

#include <stdint.h>

#if defined(_MSC_VER) /* which has <stdatomic.h> only behind an experimental switch */

#include <intrin.h>

typedef struct shared_int {
    volatile long value;
} shared_int;

static inline int32_t shared_add(shared_int *number, int32_t amount)
{
    return _InterlockedExchangeAdd(&number->value, amount);
}

static inline int32_t shared_exchange(shared_int *number, int32_t value)
{
    return _InterlockedExchange(&number->value, value);
}

static inline int32_t shared_load(const shared_int *number)
{
    return shared_add((shared_int *)number, 0);
}

static inline void shared_store(shared_int *number, int32_t value)
{
    shared_exchange(number, value);
}

#else

#include <stdatomic.h>

typedef struct shared_int {
    _Atomic int32_t value;
} shared_int;

static inline int32_t shared_load(const shared_int *number)
{
    return atomic_load_explicit(&number->value, memory_order_acquire);
}

static inline void shared_store(shared_int *number, int32_t value)
{
    atomic_store_explicit(&number->value, value, memory_order_release);
}

static inline int32_t shared_add(shared_int *number, int32_t amount)
{
    return atomic_fetch_add_explicit(&number->value, amount, memory_order_acq_rel);
}

static inline int32_t shared_exchange(shared_int *number, int32_t value)
{
    return atomic_exchange_explicit(&number->value, value, memory_order_acq_rel);
}

#endif
#endif
