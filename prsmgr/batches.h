/* The index of a manager's displayed figures: batches of neighbours, in a tree.
 *
 * A drawing has far too many small curves to give each a structure, an array and a leaf in two
 * trees. So most figures have none of these: their batch draws them, and picks find them through
 * it. The index holds the other figures too, since it also finds those that a view sees too
 * coarsely. */
#pragma once
#include "base/bvh.h"
#include "prsmgr/figure.h"

/* The most members of a batch, once it is up to date. */
#define LAMI_BATCH_SIZE 512

/* A side of a member's box is the exponent and the next two bits of a float, rounded up. */
enum { LAMI_SIDE_BITS = 10, LAMI_SIDE_SHIFT = 31 - LAMI_SIDE_BITS };

/* Its box is in the world, and holds its centres too. */
typedef struct lami_batch_member {
    float min[3];
    uint32_t sides; /* From the lowest bits: x, y and z. */
    uint32_t slot;
} lami_batch_member;

typedef LAMI_VECTOR(lam_structure *) lami_batch_structures;

typedef struct lami_batch {
    LAMI_VECTOR(lami_batch_member) members;
    lam_box box;
    lami_batch_structures structures;
    /* Of the figures that it draws. */
    lam_box drawn_box;
    size_t drawn_count;
    bool is_straight;
    uint32_t stamp;

    bool is_changed; /* It is in `changed`. */
    bool is_watched; /* It is in `watched`. */
    bool is_redrawn; /* Its structures are out of date. */
} lami_batch;

/* How a selected figure is drawn, in front of its equals. A width of 0 means as usual. */
typedef struct lami_boldness {
    lam_color color;
    float width;
} lami_boldness;

struct lami_batches {
    lami_manager *manager;
    LAMI_VECTOR(lami_batch) all; /* Their indices are the tree's keys. */
    lami_bvh tree;
    /* These four have room for all that they may hold. */
    lami_indices pending; /* Slots to look at again. */
    lami_indices changed; /* Batches that have gained or lost members. */
    lami_indices watched; /* Batches that a redraw must look at: the changed and the refined. */
    lami_indices unused;
    LAMI_VECTOR(lami_boldness) bold; /* By slot, as far as any figure has been. */
    uint64_t windows_hash;           /* For which all is refined, unless `is_behind`. */
    bool is_behind;
    bool is_refining; /* The events that come now are its own. */
    /* Of all the figures that batches have drawn. */
    int highest_priority;
    bool has_other_layers;
    uint64_t figures_drawn; /* A running count of those cut into chords, for tests. */
};

/* Gives a manager its index, unless it has one. That goes with the manager. */
lam_status lami_need_batches(lami_manager *manager);

/* Brings the members and the tree up to date. Takes NULL. */
lam_status lami_batches_update(lami_batches *batches);

/* Both take NULL, and any slot. Making a figure usual again cannot fail. */
lami_boldness lami_batches_boldness(const lami_batches *batches, uint32_t slot);
lam_status lami_batches_set_boldness(lami_batches *batches, uint32_t slot, lami_boldness boldness);

void lami_batches_watch(lami_batches *batches, uint32_t index);
void lami_batch_drop_structures(lami_batch_structures *structures);

/* The least x, y and z, then the greatest. */
static inline double lami_member_bound(const lami_batch_member *member, int bound) {
    if (bound < 3)
        return member->min[bound];
    const uint32_t bits =
        (member->sides >> (LAMI_SIDE_BITS * (bound - 3)) & ((1U << LAMI_SIDE_BITS) - 1))
        << LAMI_SIDE_SHIFT;
    float side;
    memcpy(&side, &bits, sizeof side);
    return (double)member->min[bound - 3] + side;
}

static inline lam_box lami_member_box(const lami_batch_member *member) {
    return (lam_box){
        lami_vec3_from_floats(member->min),
        {lami_member_bound(member, 3), lami_member_bound(member, 4), lami_member_bound(member, 5)}};
}
