/* A radix sort of primitives by the Morton codes of their centres, highest bit first, which stops
 * wherever a cell holds few enough for a cluster. One parallel counting pass takes the top bits,
 * and leaves buckets small enough to be split further within a core's cache. */
#include "graphic3d/clusters/build.h"

#define CODE_BITS 30U
#define CELLS_PER_AXIS 1024
#define MAX_BUCKET_BITS 12U
#define BUCKET_SIZE 2048U /* Primitives that a bucket would get if they filled the box evenly. */
#define MAX_SLICES 32U
#define SLICE_SIZE 32768U
#define STARTS_CLUSTER 0x80000000U /* Marks a code. */

typedef struct entry {
    uint32_t code, primitive;
} entry;

typedef struct partition {
    const lam_array_data *data;
    uint32_t *order; /* Holds the codes until they are in `entries`. */
    entry *entries;
    uint32_t *places; /* Per slice and bucket: a count, then where its next entry goes. */
    uint32_t slice_count, bucket_count, bucket_shift;
    atomic_bool out_of_memory;
} partition;

/* Puts two zeros before each of ten bits. */
static uint32_t spread_bits(uint32_t bits) {
    bits = (bits | bits << 16U) & 0x030000FFU;
    bits = (bits | bits << 8U) & 0x0300F00FU;
    bits = (bits | bits << 4U) & 0x030C30C3U;
    return (bits | bits << 2U) & 0x09249249U;
}

static uint32_t slice_start(const partition *job, size_t slice) {
    return (uint32_t)((uint64_t)job->data->primitive_count * slice / job->slice_count);
}

static void code_slice(void *user, size_t slice, unsigned worker) {
    (void)worker;
    const partition *job = user;
    const lam_array_data data = *job->data;
    float extent = 1e-30F; /* Cells are cubes, so that clusters come out round. */
    for (int axis = 0; axis < 3; axis++)
        extent = LAMI_MAX(extent, data.max[axis] - data.min[axis]);
    const float scale = CELLS_PER_AXIS / extent / 3;

    uint32_t *counts = job->places + slice * job->bucket_count;
    const uint32_t end = slice_start(job, slice + 1);
    for (uint32_t i = slice_start(job, slice); i < end; i++) {
        const float *p[3];
        lami_primitive_corners(&data, i, p);
        uint32_t code = 0;
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            const float low = data.min[axis];
            const float cell = (p[0][axis] - low + (p[1][axis] - low) + (p[2][axis] - low)) * scale;
            code = code << 1U | spread_bits((uint32_t)LAMI_MIN(cell, CELLS_PER_AXIS - 1.0F));
        }
        job->order[i] = code;
        counts[code >> job->bucket_shift]++;
    }
}

static void turn_counts_into_places(const partition *job) {
    uint32_t place = 0;
    for (size_t bucket = 0; bucket < job->bucket_count; bucket++)
        for (size_t slice = 0; slice < job->slice_count; slice++) {
            uint32_t *count = &job->places[slice * job->bucket_count + bucket];
            const uint32_t first = place;
            place += *count;
            *count = first;
        }
}

static void scatter_slice(void *user, size_t slice, unsigned worker) {
    (void)worker;
    const partition *job = user;
    uint32_t *places = job->places + slice * job->bucket_count;
    const uint32_t end = slice_start(job, slice + 1);
    for (uint32_t i = slice_start(job, slice); i < end; i++)
        job->entries[places[job->order[i] >> job->bucket_shift]++] = (entry){job->order[i], i};
}

/* Splits at the highest bit in which codes differ, keeping the order within each side, and returns
 * the size of the first. */
static uint32_t split(entry *entries, uint32_t count, entry *scratch) {
    uint32_t differing = 0;
    for (uint32_t i = 1; i < count; i++)
        differing |= entries[i].code ^ entries[0].code;
    if (!differing)
        return count / 2;

    const uint32_t bit = lami_highest_bit(differing);
    uint32_t high = 0;
    for (uint32_t i = 0; i < count; i++) {
        const entry next = entries[i];
        entries[i - high] = scratch[high] = next; /* Both, as a branch would be mispredicted. */
        high += (next.code & bit) != 0;
    }
    memcpy(entries + count - high, scratch, high * sizeof(entry));
    return count - high;
}

static void split_into_clusters(entry *entries, uint32_t count, entry *scratch) {
    uint32_t ends[LAM_CLUSTER_MAX_DEPTH] = {count};
    size_t depth = 1;
    for (uint32_t first = 0; depth > 0;) {
        const uint32_t end = ends[depth - 1];
        if (end - first > LAM_CLUSTER_SIZE) {
            ends[depth++] = first + split(entries + first, end - first, scratch);
        } else {
            entries[first].code |= STARTS_CLUSTER;
            first = end;
            depth--;
        }
    }
}

static void finish_bucket(void *user, size_t bucket, unsigned worker) {
    (void)worker;
    partition *job = user;
    const uint32_t *ends = job->places + (size_t)(job->slice_count - 1) * job->bucket_count;
    const uint32_t first = bucket ? ends[bucket - 1] : 0;
    const uint32_t end = ends[bucket];
    if (first == end)
        return;
    entry *scratch = lam_realloc(NULL, end - first, sizeof(entry));
    if (!scratch) {
        atomic_store(&job->out_of_memory, true);
        return;
    }
    split_into_clusters(job->entries + first, end - first, scratch);
    lam_free(scratch);
    for (uint32_t i = first; i < end; i++)
        job->order[i] = job->entries[i].primitive;
}

static lam_status run(partition *job, lami_cluster_starts *starts) {
    lam_parallel_for(job->slice_count, 0, code_slice, job);
    turn_counts_into_places(job);
    lam_parallel_for(job->slice_count, 0, scatter_slice, job);
    lam_parallel_for(job->bucket_count, 0, finish_bucket, job);
    if (atomic_load(&job->out_of_memory))
        return lam_fail(LAM_ERROR_MEMORY, "out of memory while sorting an array's primitives");

    const uint32_t count = job->data->primitive_count;
    for (uint32_t i = 0; i < count; i++)
        if (job->entries[i].code & STARTS_CLUSTER)
            LAMI_TRY(
                LAMI_PUSH(*starts, (lami_cluster_start){i, job->entries[i].code ^ STARTS_CLUSTER}));
    return LAMI_PUSH(*starts, (lami_cluster_start){count, 0});
}

lam_status lami_partition_primitives(const lam_array_data *data, uint32_t *order,
                                     lami_cluster_starts *starts) {
    unsigned bucket_bits = 0;
    while (bucket_bits < MAX_BUCKET_BITS && data->primitive_count >> bucket_bits > BUCKET_SIZE)
        bucket_bits++;
    partition job = {
        .data = data,
        .slice_count = LAMI_MIN(data->primitive_count / SLICE_SIZE + 1, MAX_SLICES),
        .bucket_count = 1U << bucket_bits,
        .bucket_shift = CODE_BITS - bucket_bits,
    };
    job.order = order;
    job.entries = lam_realloc(NULL, data->primitive_count, sizeof(entry));
    job.places = lam_alloc((size_t)job.slice_count * job.bucket_count, sizeof(uint32_t));
    const lam_status status = job.entries && job.places ? run(&job, starts) : LAM_ERROR_MEMORY;
    lam_free(job.entries);
    lam_free(job.places);
    return status;
}
