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
static __inline int lowest_bit64(uint64_t bits) {
    return (uint32_t)bits ? lowest_bit((uint32_t)bits) : 32 + lowest_bit((uint32_t)(bits >> 32));
}
#define prefetch(address) ((void)(address))
#else
#define lowest_bit(bits) __builtin_ctz(bits)
#define lowest_bit64(bits) __builtin_ctzll(bits)
#define prefetch(address) __builtin_prefetch(address)
#endif
