/* What differs when Python runs without its global lock. */
#pragma once
#include <Python.h>

/* `Recent` keeps one object for each thread. A reference count that one thread alone touches is
   cheap; one that several write makes them wait for each other. */
#ifdef Py_GIL_DISABLED

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#define add_to_count(count, change) (_InterlockedExchangeAdd((long *)(count), change) + (change))
#define read_count(count) add_to_count(count, 0)
#else
#define add_to_count(count, change) __atomic_add_fetch(count, change, __ATOMIC_ACQ_REL)
#define read_count(count) __atomic_load_n(count, __ATOMIC_ACQUIRE)
#endif

#define RECENT_PLACES 32
typedef struct {
    char apart[112]; /* a cache line, and its neighbour, for each thread */
    PyMutex lock;
    PyObject *kept;
} RecentPlace;
#define recent_place(recent) \
    (&(recent)->places[PyThreadState_GetID(PyThreadState_Get()) % RECENT_PLACES])
#define lock_place(place) PyMutex_Lock(&(place)->lock)
#define unlock_place(place) PyMutex_Unlock(&(place)->lock)

#else

#define add_to_count(count, change) (*(count) += (change))
#define read_count(count) (*(count))

#define RECENT_PLACES 1
typedef struct {
    PyObject *kept;
} RecentPlace;
#define recent_place(recent) (&(recent)->places[0])
#define lock_place(place) ((void)0)
#define unlock_place(place) ((void)0)

#endif

typedef struct {
    RecentPlace places[RECENT_PLACES];
} Recent;

static inline PyObject *recall(Recent *recent) {
    RecentPlace *place = recent_place(recent);
    lock_place(place);
    PyObject *kept = Py_NewRef(place->kept ? place->kept : Py_None);
    unlock_place(place);
    return kept;
}

static inline void remember(Recent *recent, PyObject *object) {
    RecentPlace *place = recent_place(recent);
    lock_place(place);
    PyObject *earlier = place->kept;
    place->kept = Py_NewRef(object);
    unlock_place(place);
    Py_XDECREF(earlier);
}

static inline void forget_all(Recent *recent) {
    for (int index = 0; index < RECENT_PLACES; index++) {
        Py_CLEAR(recent->places[index].kept);
    }
}
