#include "selectmgr/ranking.h"

#include "shape/aggregates.h"

#include <float.h>

/* The fine rings in a ring. They part things that lie in one plane, but are too wide for rounding
 * to part things that coincide. */
enum { FINE_RINGS = 256 };

/* Depths that differ by less than this share may round to one nearness, and then tie. */
#define DEPTH_TIE 1e-6

/* Surfaces that are seen more edge on than this are lifted no further. */
#define GRAZING_COSINE 0.01

double lami_lift_per_level(double pixel, double cosine, double extent) {
    const double sine = sqrt(lami_max(1 - cosine * cosine, 0));
    return ((LAM_PRIORITY_LIFT * sine + LAM_PRIORITY_STEP * cosine) * pixel + DEPTH_TIE * extent) /
           lami_max(cosine, GRAZING_COSINE);
}

double lami_most_lift_per_level(double pixel, double least_cosine, double extent) {
    return lami_lift_per_level(pixel, lami_max(least_cosine, GRAZING_COSINE), extent);
}

double lami_array_extent(const lam_array *array, const lam_transform *transform) {
    const lam_array_data *data = lam_array_get_data(array);
    const lam_box box = lami_float_box(data->min, data->max);
    return lami_length(lami_box_size(&box)) * lami_largest_scale(transform);
}

lami_tier lami_hit_tier(const lami_ranked_hit *ranked) {
    if (!ranked->hit.hidden && (ranked->dimension < 2 || ranked->priority > 0))
        return LAMI_TIER_PREFERRED;
    if (ranked->dimension < 2)
        return LAMI_TIER_HIDDEN;
    return ranked->hit.distance == 0 ? LAMI_TIER_DIRECT : LAMI_TIER_BESIDE;
}

void lami_hit_set_rings(lami_ranked_hit *ranked, double ring_width) {
    ranked->ring = ring_width > 0 ? (int)(ranked->hit.distance / ring_width * FINE_RINGS) : 0;
}

static int coarse_ring(const lami_ranked_hit *ranked) {
    return ranked->ring / FINE_RINGS;
}

static int display_priority(const lami_ranked_hit *ranked) {
    return (int)(ranked->order >> 32);
}

/* Higher for what is part of more. A custom object's kinds keep their own order. */
static uint32_t fineness(const lami_ranked_hit *ranked) {
    static const uint32_t of_shapes[] = {
        [LAM_OWNER_COMPOUND] = 1, [LAM_OWNER_SOLID] = 2, [LAM_OWNER_SHELL] = 3,
        [LAM_OWNER_FACE] = 4,     [LAM_OWNER_WIRE] = 5,  [LAM_OWNER_EDGE] = 6,
        [LAM_OWNER_VERTEX] = 7};
    const uint32_t kind = ranked->hit.owner.kind;
    return ranked->hit.index != LAM_NONE && kind < LAMI_COUNT(of_shapes) ? of_shapes[kind] : kind;
}

static uint32_t aggregate_index(const lami_ranked_hit *ranked) {
    return lami_is_aggregate_kind(ranked->hit.owner.kind) ? ranked->hit.index : 0;
}

#define RETURN_IF_LESS(a, b)                                                                       \
    do {                                                                                           \
        if ((a) != (b))                                                                            \
            return (a) < (b) ? -1 : 1;                                                             \
    } while (0)

/* The steps that come before distance and depth. */
static int compare_standing(const lami_ranked_hit *a, const lami_ranked_hit *b) {
    const lami_tier tier = lami_hit_tier(a);
    RETURN_IF_LESS(b->layer_rank, a->layer_rank);
    RETURN_IF_LESS(tier, lami_hit_tier(b));
    if (tier == LAMI_TIER_PREFERRED) {
        RETURN_IF_LESS(b->priority, a->priority);
        RETURN_IF_LESS(a->dimension, b->dimension);
    }
    return 0;
}

/* Every step compares a number that belongs to one hit alone, so the order is transitive. */
int lami_compare_hits(const void *left, const void *right) {
    const lami_ranked_hit *a = left;
    const lami_ranked_hit *b = right;
    const int standing = compare_standing(a, b);
    if (standing != 0)
        return standing;
    if (lami_hit_tier(a) != LAMI_TIER_HIDDEN)
        RETURN_IF_LESS(coarse_ring(a), coarse_ring(b));
    RETURN_IF_LESS(a->nearness, b->nearness);
    RETURN_IF_LESS(b->priority, a->priority);
    RETURN_IF_LESS(display_priority(b), display_priority(a));
    RETURN_IF_LESS(a->ring, b->ring);
    RETURN_IF_LESS(b->order, a->order);
    RETURN_IF_LESS(fineness(b), fineness(a));
    RETURN_IF_LESS(a->hit.distance, b->hit.distance);
    RETURN_IF_LESS(aggregate_index(a), aggregate_index(b));
    RETURN_IF_LESS(lami_owner_compare(a->hit.owner, b->hit.owner), 0);
    return (int)a->snap - (int)b->snap;
}

bool lami_hits_share_owner(const lami_ranked_hit *a, const lami_ranked_hit *b) {
    return lami_owner_compare(a->hit.owner, b->hit.owner) == 0;
}

int lami_compare_hits_by_owner(const void *left, const void *right) {
    const lami_ranked_hit *a = left;
    const lami_ranked_hit *b = right;
    RETURN_IF_LESS(lami_owner_compare(a->hit.owner, b->hit.owner), 0);
    return lami_compare_hits(a, b);
}

/* The depth at which nearness rounds from this float to the next in one direction. */
static double rounding_depth(const lami_bar *bar, float nearness, float toward) {
    return bar->depth_origin + ((double)nearness + nextafterf(nearness, toward)) / 2;
}

/* For boxes whose hits stand level with `best` until distance and depth are compared. */
static void set_within_tier(lami_bar *bar, const lami_promise *promise,
                            const lami_ranked_hit *best) {
    const bool is_direct = lami_hit_tier(best) == LAMI_TIER_DIRECT || bar->ring_width == 0;
    bar->inner = coarse_ring(best) * bar->ring_width;
    bar->outer = is_direct ? DBL_MIN : bar->inner + bar->ring_width;
    if (promise->priority <= best->priority && promise->display_priority <= display_priority(best))
        bar->fine = lami_max((best->ring + 1) * bar->ring_width / FINE_RINGS, DBL_MIN);
    if (promise->is_flat) {
        bar->level = -HUGE_VAL;
    } else if (promise->display_priority <= LAM_PRIORITY_NORMAL) {
        bar->level = rounding_depth(bar, best->nearness, -INFINITY);
        bar->behind = rounding_depth(bar, best->nearness, INFINITY);
    }
}

void lami_bar_set(lami_bar *bar, const lami_promise *promise, const lami_ranked_hit *best) {
    bar->inner = bar->fine = bar->outer = bar->level = bar->behind = HUGE_VAL;
    if (!best)
        return;
    lami_ranked_hit ideal = {.hit.distance = promise->is_beside,
                             .layer_rank = promise->layer_rank,
                             .priority = promise->priority,
                             .dimension = promise->dimension};
    const int standing = compare_standing(&ideal, best);
    ideal.hit.distance = 1;
    if (standing > 0) {
        bar->outer = 0;
    } else if (standing == 0) {
        set_within_tier(bar, promise, best);
    } else if (compare_standing(&ideal, best) == 0) {
        /* The best is beside the pointer, so a surface under it wins at any depth. */
        set_within_tier(bar, promise, best);
        bar->inner = lami_max(bar->inner, DBL_MIN);
    }
}
