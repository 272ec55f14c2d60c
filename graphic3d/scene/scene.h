/* The inside of a scene: its tables, its layers and its structures. */
#pragma once
#include "base/linear.h"
#include "base/map.h"
#include "graphic3d/array.h"
#include "graphic3d/scene/table.h"
#include "graphic3d/services.h"

/* The private rows. Each begins with the row that drivers see. */

typedef struct lami_instance {
    lam_instance_row row;
    lam_structure *structure;
} lami_instance;

typedef struct lami_geometry {
    lam_geometry_row row;
    uint32_t users;
    uint32_t revision; /* Of the array, when this row was last noted as changed. */
    uint32_t triangle_count;
    bool levels_known;
    uint8_t level_count;
    uint32_t levels[LAMI_MAX_LEVELS]; /* Geometry slots. */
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
    LAMI_VECTOR(lam_element_row) elements;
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
    uint32_t group_count, item_capacity;
    uint32_t slot, references;
    uint32_t items_revision;
    lam_scene *scene;
    lami_layer *layer;
    lam_color highlight;
    uint64_t id;
    void *owner;
};

typedef LAMI_VECTOR(lam_structure *) lami_structures;

struct lam_scene {
    lami_table instances, geometries, styles, textures;
    lami_log moves; /* The instances that views must look at again. */
    lami_map geometry_of_array, style_of_hash, texture_of_image;

    LAMI_VECTOR(lami_layer *) layers;        /* As inserted. */
    LAMI_VECTOR(lami_layer *) drawing_order; /* The same, with the immediate ones last. */
    lami_layer *default_layer;
    lam_layer last_layer_id;
    uint64_t layers_revision; /* Rises when a layer is added, changed or removed. */

    LAMI_VECTOR(lam_view *) views;
    LAMI_VECTOR(lami_view_hook) hooks;

    /* Both have room for every structure with extras, so joining them cannot fail. */
    lami_structures edited;  /* Connected ones whose groups or children changed. */
    lami_structures watched; /* Those that draw dynamic arrays. */
    size_t extras_count;
    lami_structures stack; /* For graph traversals. */

    uint64_t counter; /* Hands out display orders, visits and layer revisions. */
    size_t structure_count;
    uint32_t pbr_style_count;
    double widest_line; /* Of any style so far, in logical pixels. */
    double label_ratio; /* The pixel ratio at which labels are rasterized. */
    lam_image *markers[LAM_MARKER_CROSS + 1];
    lam_environment *studio;
    lam_status (*simplify)(lam_array *array);
    bool levels_missing;
    bool busy;   /* A hook or a driver is running. */
    bool closed; /* Destroyed, and only waiting for its last structure to go. */
    void *owner;
};

static inline lami_instance *lami_instance_at(const lam_scene *scene, uint32_t slot) {
    return (lami_instance *)(void *)scene->instances.rows + slot;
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

/* scene.c */

/* Catches up with all that was put off: connections, dynamic arrays and labels. */
lam_status lami_scene_update(lam_scene *scene);
void lami_scene_invalidate(lam_scene *scene);
void lami_scene_free_if_unused(lam_scene *scene);

/* layers.c */

lam_status lami_scene_init_layers(lam_scene *scene);
void lami_scene_finish_layers(lam_scene *scene);
lam_status lami_scene_find_layer(const lam_scene *scene, lam_layer id, lami_layer **out);

/* geometry.c, style.c and texture.c share rows among their users, and count them. */

lam_status lami_geometry_acquire(lam_scene *scene, lam_array *array, uint32_t *slot);
void lami_geometry_release(lam_scene *scene, uint32_t slot);

/* Gives every geometry the rows of its levels of detail. */
lam_status lami_scene_find_levels(lam_scene *scene);

lam_status lami_style_acquire(lam_scene *scene, const lami_style_key *key, uint32_t *slot);
void lami_style_release(lam_scene *scene, uint32_t slot);

/* No image has the slot LAM_NONE. */
lam_status lami_texture_acquire(lam_scene *scene, lam_image *image, bool srgb, uint32_t *slot);
void lami_texture_release(lam_scene *scene, uint32_t slot);

/* markers.c. The image is the scene's; a square has none. */
lam_status lami_scene_marker(lam_scene *scene, lam_marker marker, lam_image **out);

/* structure.c */

typedef enum lami_change {
    LAMI_CHANGE_LOOK,  /* Only drivers need to know. */
    LAMI_CHANGE_STYLE, /* Its items changed, but not their geometry. */
    LAMI_CHANGE_PLACE, /* Its box, or where and whether it shows. */
    LAMI_CHANGE_ITEMS
} lami_change;

void lami_structure_changed(lam_structure *structure, lami_change change);
lam_status lami_structure_need_extras(lam_structure *structure);

/* placement.c */

void lami_structure_update_box(lam_structure *structure);

/* groups.c */

lam_status lami_structure_reserve_items(lam_structure *structure, size_t count);
void lami_structure_release_groups(lam_structure *structure);

/* Works out the kinds of its items, and its box, again. */
void lami_structure_refresh(lam_structure *structure);

lam_status lami_structure_add_shadow_catcher(lam_structure *structure, lam_array *array,
                                             const lam_aspect *aspect);
lam_status lami_scene_rasterize_labels(lam_scene *scene, double pixel_ratio);

/* watch.c */

void lami_structure_set_watched(lam_structure *structure, bool watched);
bool lami_scene_arrays_changed(const lam_scene *scene);
void lami_scene_catch_up_with_arrays(lam_scene *scene);

/* graph.c */

/* Notes that the groups or children of a structure changed, which its ancestors draw too. */
void lami_structure_edited(lam_structure *structure);
lam_status lami_scene_update_graph(lam_scene *scene);
lam_status lami_structure_gather(lam_structure *structure);

/* Takes a structure that is being freed out of the graph. Children that lose their last reference
 * are put at the head of `*doomed`. */
void lami_structure_unlink(lam_structure *structure, lam_structure **doomed);
