/* The few things that C leaves to each compiler. None needs a particular processor. */
#pragma once
#include <stdint.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
static __inline int lowest_bit(uint32_t bits) {
    unsigned long index;
    _BitScanForward(&index, bits);
    return (int)index;
}
#define prefetch(address) ((void)(address))
#else
#define lowest_bit(bits) __builtin_ctz(bits)
#define prefetch(address) __builtin_prefetch(address)
#endif
