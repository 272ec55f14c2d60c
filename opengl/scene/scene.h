/* What the device holds of one scene: its arrays, textures and element styles, by slot. Each is
 * uploaded when an item first needs it. */
#pragma once
#include <lamina/plans.h>

#include "opengl/scene/geometry.h"

typedef struct lami_gl_list lami_gl_list;

typedef struct lami_gl_texture {
    uint32_t generation;
    uint32_t name;
    size_t bytes;
} lami_gl_texture;

/* The voxels of some volumes, and the transfer table of the one that was drawn last. */
typedef struct lami_gl_grid {
    uint64_t voxels_id;
    uint32_t geometry, generation;
    uint32_t voxels;
    lami_gl_image transfer;
    size_t bytes;
} lami_gl_grid;

typedef struct lami_gl_volume {
    lam_volume_plan plan;
    uint32_t geometry;
} lami_gl_volume;

typedef struct lami_gl_scene {
    struct lami_gl_scene *next;
    lami_gl_device *device;
    LAMI_VECTOR(lami_gl_geometry) geometries;
    LAMI_VECTOR(lami_gl_texture) textures;
    LAMI_VECTOR(lami_gl_range) element_styles; /* By instance. */
    /* By style: a hash of all but its colour. Items of one class can share a draw call. */
    LAMI_VECTOR(uint64_t) style_classes;
    LAMI_VECTOR(uint32_t)
    counted_in; /* By instance: the update in which statistics last counted it. */
    LAMI_VECTOR(lami_gl_grid) grids;
    LAMI_VECTOR(lami_gl_volume) volumes; /* Those being drawn. */
    uint32_t update_count;
    uint64_t upload_count;
    uint64_t texture_bytes;
    lami_gl_list *lists;
} lami_gl_scene;

/* Applies the changes in a frame's tables. */
lam_status lami_gl_scene_update(lami_gl_scene *scene, const lam_frame *frame);

/* Frees all that it holds, once its lists are dropped. It stays usable. */
void lami_gl_scene_clear(lami_gl_scene *scene);

lam_status lami_gl_scene_texture(lami_gl_scene *scene, const lam_frame *frame, uint32_t slot,
                                 uint32_t *out);
lam_status lami_gl_scene_element_styles(lami_gl_scene *scene, const lam_frame *frame,
                                        uint32_t instance, lami_gl_range *out);

/* Readies the voxels and the transfer table of a volume's array for volume.glsl. */
lam_status lami_gl_bind_grid(lami_gl_scene *scene, const lam_frame *frame, uint32_t slot);

/* Gives two floats whose sum is `value`, to 48 bits. */
static inline void lami_gl_split(double value, float *high, float *low) {
    /* Without volatile, GCC 12's vectorizer drops the rounding, and `low` is always 0. */
    const volatile float rounded = (float)value;
    *high = rounded;
    *low = (float)(value - rounded);
}

static inline const lam_instance_row *lami_gl_instance_row(const lam_frame *frame, uint32_t slot) {
    return lam_table_row(frame->instances, slot);
}

static inline const lam_geometry_row *lami_gl_geometry_row(const lam_frame *frame, uint32_t slot) {
    return lam_table_row(frame->geometries, slot);
}

static inline const lam_style_row *lami_gl_style_row(const lam_frame *frame, uint32_t slot) {
    return lam_table_row(frame->styles, slot);
}
