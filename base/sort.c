/* A radix sort, least significant digit first. A pass cuts the items into a few chunks and counts
 * each chunk's digits. The running sums then say where each chunk puts each digit, so the chunks
 * scatter side by side without locks, and equal keys keep their order. */
#include "base/sort.h"

enum {
    LARGEST_INSERTION_SORT = 48,
    SMALLEST_LARGE_SORT = 32768,
    NARROW_DIGIT = 8, /* Bits. */
    WIDE_DIGIT = 11,
    MOST_CHUNKS = 4,
};

typedef struct sort_pass {
    uint64_t *from, *to;
    size_t count, chunk_count;
    unsigned shift;
    uint32_t mask;
    uint32_t places[MOST_CHUNKS][1U << WIDE_DIGIT]; /* Counts at first, then where each goes. */
} sort_pass;

static void insertion_sort(uint64_t *items, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const uint64_t item = items[i];
        size_t j = i;
        for (; j > 0 && lami_sort_key(items[j - 1]) > lami_sort_key(item); j--)
            items[j] = items[j - 1];
        items[j] = item;
    }
}

static const uint64_t *chunk_start(const sort_pass *pass, size_t chunk) {
    return pass->from + (uint64_t)pass->count * chunk / pass->chunk_count;
}

static void count_digits(void *user, size_t chunk, unsigned worker) {
    (void)worker;
    sort_pass *pass = user;
    uint32_t *counts = pass->places[chunk];
    const unsigned shift = pass->shift;
    const uint32_t mask = pass->mask;
    memset(counts, 0, ((size_t)mask + 1) * sizeof *counts);
    const uint64_t *end = chunk_start(pass, chunk + 1);
    for (const uint64_t *item = chunk_start(pass, chunk); item < end; item++)
        counts[(*item >> shift) & mask]++;
}

/* Returns false if all items have the same digit, so that the pass would change nothing. */
static bool assign_places(sort_pass *pass) {
    uint32_t next = 0;
    for (uint32_t digit = 0; digit <= pass->mask; digit++) {
        const uint32_t first = next;
        for (size_t chunk = 0; chunk < pass->chunk_count; chunk++) {
            const uint32_t count = pass->places[chunk][digit];
            pass->places[chunk][digit] = next;
            next += count;
        }
        if (next - first == pass->count)
            return false;
    }
    return true;
}

static void scatter(void *user, size_t chunk, unsigned worker) {
    (void)worker;
    sort_pass *pass = user;
    uint32_t *places = pass->places[chunk];
    uint64_t *to = pass->to;
    const unsigned shift = pass->shift;
    const uint32_t mask = pass->mask;
    const uint64_t *end = chunk_start(pass, chunk + 1);
    for (const uint64_t *item = chunk_start(pass, chunk); item < end; item++)
        to[places[(*item >> shift) & mask]++] = *item;
}

void lami_sort(uint64_t *items, uint64_t *scratch, size_t count) {
    if (count <= LARGEST_INSERTION_SORT) {
        insertion_sort(items, count);
        return;
    }
    const bool is_large = count >= SMALLEST_LARGE_SORT;
    const unsigned digit_bits = is_large ? WIDE_DIGIT : NARROW_DIGIT;
    sort_pass pass; /* An initializer would clear all of `places`. */
    pass.from = items;
    pass.to = scratch;
    pass.count = count;
    pass.chunk_count = is_large ? MOST_CHUNKS : 1;
    pass.mask = (1U << digit_bits) - 1;
    for (pass.shift = 32; pass.shift < 64; pass.shift += digit_bits) {
        lam_parallel_for(pass.chunk_count, 0, count_digits, &pass);
        if (!assign_places(&pass))
            continue;
        lam_parallel_for(pass.chunk_count, 0, scatter, &pass);
        uint64_t *sorted = pass.to;
        pass.to = pass.from;
        pass.from = sorted;
    }
    if (pass.from != items)
        memcpy(items, pass.from, count * sizeof *items);
}
