/* Internals that every package shares: error flow, option structs, growing arrays and counts. */
#pragma once
#include <lamina/runtime.h>

#include <stdatomic.h>
#include <string.h>

#define LAMI_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define LAMI_MIN(a, b) ((a) < (b) ? (a) : (b))
#define LAMI_MAX(a, b) ((a) > (b) ? (a) : (b))
#define LAMI_CLAMP(value, low, high) LAMI_MIN(LAMI_MAX(value, low), high)

/* Returns from the caller if `call` fails. */
#define LAMI_TRY(call)                                                                             \
    do {                                                                                           \
        const lam_status lami_status = (call);                                                     \
        if (lami_status != LAM_OK)                                                                 \
            return lami_status;                                                                    \
    } while (0)

/* Returns LAM_ERROR_ARGUMENT from the caller, with a printf-style message, unless `condition`. */
#define LAMI_REQUIRE(condition, ...)                                                               \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            lam_fail(LAM_ERROR_ARGUMENT, __VA_ARGS__);                                             \
            return LAM_ERROR_ARGUMENT;                                                             \
        }                                                                                          \
    } while (0)

#define LAMI_NOT_NULL(pointer)                                                                     \
    LAMI_REQUIRE((pointer) != NULL, "%s: %s is NULL", lami_public_name(__func__), #pointer)

/* Within its library a public function has a hidden name, and a guard exports the public one: see
 * write_guards.py. This gives the name that users know. */
const char *lami_public_name(const char *function);
#ifdef _WIN32
#define LAMI_EXPORT /* A DLL is linked with a list of its names. */
#else
#define LAMI_EXPORT __attribute__((visibility("default")))
#endif

/* States what must be true here whatever the caller did. Only the tests' builds evaluate it
 * (-Dinvariants=true), since the library never aborts its host. */
#ifdef LAMI_CHECK_INVARIANTS
#include <assert.h>
#define LAMI_INVARIANT(condition) assert(condition)
#else
#define LAMI_INVARIANT(condition) ((void)sizeof(!(condition)))
#endif

/* Checks a pointer result and clears it, so that it is NULL after any failure. */
#define LAMI_CLEAR_RESULT(out)                                                                     \
    do {                                                                                           \
        LAMI_NOT_NULL(out);                                                                        \
        *(out) = NULL;                                                                             \
    } while (0)

/* Copies a caller's option struct, of any release's size or NULL, into a zeroed local one. */
#define LAMI_READ_DESC(local, desc) lami_read_desc(&(local), sizeof(local), (desc))
lam_status lami_read_desc(void *local, size_t size, const void *desc);

/* Fills as much of a caller's struct as its struct_size allows, and zeroes any unknown tail. */
#define LAMI_WRITE_DESC(out, local) lami_write_desc((out), &(local), sizeof(local))
lam_status lami_write_desc(void *out, const void *local, size_t size);

/* A growing array. Zero is empty. */
#define LAMI_VECTOR(type)                                                                          \
    struct {                                                                                       \
        type *data;                                                                                \
        size_t count, capacity;                                                                    \
    }

/* Makes room for `total` elements in all. Growth doubles, and new elements are not initialized. */
#define LAMI_RESERVE(vector, total)                                                                \
    ((total) <= (vector).capacity                                                                  \
         ? LAM_OK                                                                                  \
         : lami_grow(&(vector).data, &(vector).capacity, (total), sizeof(*(vector).data)))
lam_status lami_grow(void *data_address, size_t *capacity, size_t total, size_t size);

/* Appends a value, and gives a lam_status. */
#define LAMI_PUSH(vector, ...)                                                                     \
    (LAMI_RESERVE(vector, (vector).count + 1) != LAM_OK                                            \
         ? LAM_ERROR_MEMORY                                                                        \
         : ((vector).data[(vector).count] = (__VA_ARGS__), (vector).count++, LAM_OK))

#define LAMI_FREE_VECTOR(vector)                                                                   \
    (lam_free((vector).data), (vector).data = NULL, (vector).count = (vector).capacity = 0)

/* Allocated copies; NULL, with a message, when memory runs out. */
void *lami_copy(const void *source, size_t count, size_t size);
char *lami_copy_string(const char *text);

#define LAMI_CACHE_LINE 64

/* As lam_alloc(), but aligned to a cache line, which suits any SIMD load. */
void *lami_alloc_aligned(size_t count, size_t size);
void lami_free_aligned(void *block);

typedef atomic_uint lami_refcount;

static inline void lami_retain(lami_refcount *count) {
    atomic_fetch_add_explicit(count, 1, memory_order_relaxed);
}

/* True when the last reference is gone. */
static inline bool lami_release(lami_refcount *count) {
    return atomic_fetch_sub_explicit(count, 1, memory_order_acq_rel) == 1;
}

/* Declares a function that only prefetches. gcc drops calls to one that it has not inlined. */
#define LAMI_PREFETCHER __attribute__((always_inline)) static inline void

LAMI_PREFETCHER lami_prefetch(const void *start, size_t size) {
    for (size_t i = 0; i < size; i += LAMI_CACHE_LINE)
        __builtin_prefetch((const char *)start + i);
}
