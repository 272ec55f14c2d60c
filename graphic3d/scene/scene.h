/* The inside of a scene: its tables, its layers and its structures. */
#pragma once
#include "base/linear.h"
#include "base/map.h"
#include "graphic3d/array.h"
#include "graphic3d/scene/element_rows.h"
#include "graphic3d/scene/table.h"
#include "graphic3d/services.h"

/* The private rows. Each begins with the row that drivers see. */

typedef struct lami_scene_instance {
    lam_instance_row row;
    lam_structure *structure; /* NULL for a stand-in. */
} lami_scene_instance;

typedef struct lami_geometry {
    lam_geometry_row row;
    uint32_t users;
    uint32_t revision; /* Of the array, when this row was last noted as changed. */
    uint32_t triangle_count;
    bool levels_known, levels_ordered; /* The second, from the background. */
    uint8_t level_count;
    uint32_t levels[LAMI_MAX_LEVELS]; /* Geometry slots. */
    struct lami_cloud_rows *cloud;    /* Of a large array of points, once it has been drawn. */
} lami_geometry;

/* All that tells styles apart. It has no padding, so it is hashed and compared as bytes. */
typedef struct lami_style_key {
    lam_aspect aspect; /* Its `material` is NULL. */
    lam_material material;
    uint32_t for_points;
    uint32_t shadow_catcher;
} lami_style_key;

typedef struct lami_style {
    lam_style_row row;
    uint32_t users;
    lami_style_key *key;
} lami_style;

typedef struct lami_texture {
    lam_texture_row row;
    uint32_t users;
    lam_image *image;
    uint8_t *storage;
} lami_texture;

typedef struct lami_layer {
    lam_layer id;
    uint16_t index; /* Small, and constant while the layer lives: views find their part by it. */
    uint32_t displayed_count;
    char *name;
    lam_layer_settings settings;
} lami_layer;

/* Whether it is drawn after the model and in front of it, but as part of the kept frame. */
static inline bool lami_is_in_front(const lami_layer *layer) {
    return layer->id == LAM_LAYER_ANNOTATION && !layer->settings.immediate;
}

/* One connection. It is in its parent's array of children, and in its child's list of parents. */
typedef struct lami_link {
    lam_structure *parent, *child;
    struct lami_link *previous, *next;
} lami_link;

/* What few structures need. */
typedef struct lami_extras {
    LAMI_VECTOR(lami_link *) children;
    lami_link *parents;
    uint64_t visit; /* The latest graph traversal that reached it. */
    lam_structure *next_doomed;
    uint32_t edited_index, watched_index; /* In the scene's lists, or LAM_NONE. */
    uint32_t watched_revisions;           /* The sum over its dynamic arrays, when last seen. */
    bool inherits_stale;                  /* Its descendants' items must be gathered again. */
    lami_element_rows elements;
    lam_clip_plane *clip_planes;
    size_t clip_plane_count;
    lam_persistence persistence;
    bool confined;
    lam_view *view; /* NULL once the view that it is confined to is gone. */
} lami_extras;

struct lam_structure {
    /* Its own groups, which hold their geometry and style, then those of its descendants, which
     * only borrow. What a walk reads comes first. */
    lam_item *items;
    lami_extras *extras;
    uint32_t item_count;
    uint8_t flags, priority;
    bool displayed;
    lam_item first_items[3];
    uint16_t group_count, item_capacity;
    uint32_t slot, references;
    uint32_t items_revision;
    lam_scene *scene;
    lami_layer *layer;
    lam_color highlight;
    uint64_t id;
    void *owner;
};

typedef LAMI_VECTOR(lam_structure *) lami_structures;

typedef struct lami_simplification lami_simplification;

struct lam_scene {
    lami_table instances, geometries, styles, textures;
    lami_log moves; /* The instances that views must look at again. */
    lami_map geometry_of_array, style_of_hash, texture_of_image;

    LAMI_VECTOR(lami_layer *) layers;        /* As inserted. */
    LAMI_VECTOR(lami_layer *) drawing_order; /* The same, with the immediate ones last. */
    uint32_t model_end, first_immediate;     /* In the drawing order. */
    lami_layer *default_layer;
    lam_layer last_layer_id;
    uint64_t layers_revision; /* Rises when a layer is added, changed or removed. */

    LAMI_VECTOR(lam_view *) views;
    LAMI_VECTOR(lami_view_hook) hooks;

    /* Both have room for every structure with extras, so joining them cannot fail. */
    lami_structures edited;  /* Those with new connections, or unsettled element styles. */
    lami_structures watched; /* Those that draw dynamic arrays. */
    size_t extras_count;
    lami_structures stack; /* For graph traversals. */

    uint64_t counter; /* Hands out display orders, visits and layer revisions. */
    uint64_t
        look_revision; /* Rises when the tint of a structure in a kept frame may have changed. */
    size_t structure_count, stand_in_count;
    uint32_t pbr_style_count;
    uint32_t cloud_count; /* The geometries that have a `cloud`. */
    bool clouds_missing;  /* Some may lack theirs. */
    double widest_line;   /* Of any style so far, in logical pixels. */
    double label_ratio;   /* The pixel ratio at which labels are rasterized. */
    lam_image *markers[LAM_MARKER_CROSS + 1];
    lam_environment *studio;
    lam_status (*simplify)(lam_array *array);
    lami_simplification *simplification;   /* Under way in the background, or NULL. */
    bool levels_missing, levels_unordered; /* Some geometry may be so. */
    bool busy;                             /* A hook or a driver is running. */
    bool closed; /* Destroyed, and only waiting for its last structure to go. */
    void *owner;
};

static inline lami_scene_instance *lami_instance_at(const lam_scene *scene, uint32_t slot) {
    return (lami_scene_instance *)(void *)scene->instances.rows + slot;
}

static inline lami_geometry *lami_geometry_at(const lam_scene *scene, uint32_t slot) {
    return (lami_geometry *)(void *)scene->geometries.rows + slot;
}

static inline lami_style *lami_style_at(const lam_scene *scene, uint32_t slot) {
    return (lami_style *)(void *)scene->styles.rows + slot;
}

static inline lam_instance_row *lami_row_of(const lam_structure *structure) {
    return &lami_instance_at(structure->scene, structure->slot)->row;
}

static inline const lam_persistence *lami_persistence_of(const lam_structure *structure) {
    const lami_extras *extras = structure->extras;
    return extras && extras->persistence.mode != LAM_PERSIST_NONE ? &extras->persistence : NULL;
}

static inline void lami_linear_rgb(lam_color color, float out[3]) {
    out[0] = lam_srgb_to_linear(color.r);
    out[1] = lam_srgb_to_linear(color.g);
    out[2] = lam_srgb_to_linear(color.b);
}

/* Frees a destroyed scene once its last structure has gone. */
void lami_scene_free_if_unused(lam_scene *scene);

/* Runs their `update` for one of its views. Errors: LAM_ERROR_STATE from within a redraw. */
lam_status lami_scene_run_hooks(lam_scene *scene, lam_view *view);
