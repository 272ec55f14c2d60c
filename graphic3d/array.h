/* The inside of an array, for the parts of graphic3d that build on one. */
#pragma once
#include "base/base.h"

#include <lamina/clusters.h>
#include <lamina/tables.h>

/* A label's picture at one pixel ratio. Lengths are logical pixels. */
typedef struct lami_sprite {
    lam_image *image; /* The caller owns this reference. */
    float size[2];
    float offset[2]; /* From the anchor to the centre; x right, y up. */
} lami_sprite;

/* What makes an array a text or a volume. Its maker sets it before anyone else sees the array. */
typedef struct lami_attachment {
    const lam_text_run *text;
    const lam_volume_data *volume;
    /* For a label, which is one point: replaces the sprite of the aspect that it is shown with. */
    lam_status (*rasterize)(void *user, double pixel_ratio, lami_sprite *out);
    void (*release)(void *user);
    void *user;
} lami_attachment;

#define LAMI_MAX_LEVELS 12

typedef struct lami_levels {
    size_t count;
    lam_vec3 center; /* Of a sphere around the full mesh. */
    double radius;
    lam_level levels[LAMI_MAX_LEVELS];
} lami_levels;

/* Hears of each change to a dynamic array, on the thread that makes it. */
typedef struct lami_array_observer {
    void (*changed)(void *user);
    void *user;
    uint32_t revision; /* The latest that it has heard of. */
} lami_array_observer;

/* The start of something that is built from an array, and destroyed with it. */
typedef struct lami_derived {
    void (*destroy)(void *self);
} lami_derived;

struct lam_array {
    lam_array_data data;
    lami_refcount references;
    void *storage; /* One block for all the attributes. */
    const lami_attachment *attachment;
    _Atomic(lami_levels *) levels;
    _Atomic(void *) clusters;      /* Published once; one block, freed with lam_free(). */
    _Atomic(void *) by_element;    /* Likewise; the index of prsmgr/excerpt.c. */
    uint32_t clusters_revision;    /* Of a dynamic array, when its clusters were last fitted. */
    _Atomic(lami_derived *) cloud; /* Published once; see clouds/cloud.h. */
    bool is_cloud_node;
    atomic_bool bounds_solids; /* Its triangles are watertight and face outward. */
    LAMI_VECTOR(lami_array_observer) observers;
};

/* Any thread may call these. Both do nothing for a static array, and the second takes NULL. */
lam_status lami_array_observe(lam_array *array, void (*changed)(void *user), void *user);
void lami_array_unobserve(lam_array *array, const void *user);

/* As lam_array_get_clusters(), but for a dynamic array too, on its own thread. Its clusters last
 * until it is changed. After an update they keep their primitives, and only their boxes follow. */
lam_status lami_array_fit_clusters(lam_array *array, const lam_clusters **out);

/* `normal` may have any length; zero packs as +Z. */
uint32_t lami_pack_normal(const float normal[3]);

static inline bool lami_array_is_volume(const lam_array *array) {
    return array && array->attachment && array->attachment->volume;
}
