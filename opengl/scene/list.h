/* A list is some items of one layer, as one view sees them, laid out for few draw calls:
 *
 *   batch   items that need the same program and state; one call, with indirect draws
 *   group   the items of a batch that share an array; drawn as its instances
 *   record  one item on the device: where it is, and its colour
 *
 * A small layer's list is made anew for each frame, from a culled walk. A large layer's is kept for
 * as long as its revision, and follows single edits: records are rewritten or taken out in place.
 * What has no place in it joins the persistent structures in a small list of extras.
 * A close-up that shows little of a large layer is drawn from a small list too, beside the kept. */
#pragma once
#include "opengl/frame.h"

typedef struct lami_gl_culler lami_gl_culler;

/* What an item asks of its batch, besides a style. The low bits are the item's own flags. */
enum {
    LAMI_GL_ITEM_MIRRORED = 1 << 8,
    LAMI_GL_ITEM_STYLED = 1 << 9, /* Some of its elements are. */
    LAMI_GL_ITEM_STYLED_ONLY = 1 << 10,
    LAMI_GL_ITEM_NORMALS = 1 << 11, /* Of vertices, or of a line's facets. */
    LAMI_GL_ITEM_COLORS = 1 << 12,
    LAMI_GL_ITEM_UVS = 1 << 13
};

/* That of triangles which only hide. */
enum { LAMI_GL_FIRST_PRIORITY = LAM_PRIORITY_LOWEST - 1 };

typedef struct lami_gl_batch {
    uint64_t key;
    lam_style_row style; /* Any of its class. A copy, since the item that had it may leave. */
    uint32_t record_count;
    uint32_t flags;
    int priority;       /* Its place in the order of drawing. */
    int depth_priority; /* Its structures' own, which lifts it. */
    lami_gl_pool_kind pool;
    const lam_viewpoint *viewpoint; /* NULL for the list's. */
    lami_gl_range planes, groups, commands;
} lami_gl_batch;

typedef struct lami_gl_group {
    uint32_t batch, geometry;
    lami_gl_range records, commands;
    uint64_t upload; /* Of its geometry. */
} lami_gl_group;

/* An item, at the place of its record. */
typedef struct lami_gl_entry {
    uint32_t instance, geometry, style;
    uint32_t group;
    uint32_t previous, next; /* The instance's other entries, in the walk's order, or LAM_NONE. */
    uint32_t first_triangle; /* That its command draws, where styles need to know. */
} lami_gl_entry;

/* What a kept list knows of an instance. */
typedef struct lami_gl_member {
    uint32_t first_entry; /* Or LAM_NONE. */
    bool is_changed, is_extra;
} lami_gl_member;

typedef enum lami_gl_order {
    LAMI_GL_ANY_ORDER, /* Within a priority. */
    LAMI_GL_WALK_ORDER,
    LAMI_GL_FAR_TO_NEAR
} lami_gl_order;

typedef struct lami_gl_query {
    const lam_frame_layer *layer;
    uint32_t kinds;
    lami_gl_order order;
    const lam_viewpoint *light; /* For shadow casters. */
} lami_gl_query;

struct lami_gl_list {
    lami_gl_list *next;
    const void *view;
    lam_layer layer;
    uint32_t kinds;
    lami_gl_order order;
    bool for_light, is_close_up;
    uint64_t last_frame; /* The view's frame that last used it. */

    bool is_large; /* Worth culling on the device. */
    bool kept;
    uint64_t revision;
    bool was_revised;                        /* The revision was new when it was last used. */
    lam_frame_stats walked;                  /* What the walk counted. */
    uint64_t segment_count, primitive_count; /* When it was built. */
    const lam_viewpoint *viewpoint;
    lam_box box;       /* Holds its items that are in world coordinates. */
    lam_box whole_box; /* As it was when the list was last kept. */

    LAMI_VECTOR(lami_gl_batch) batches;
    LAMI_VECTOR(lami_gl_group) groups;
    LAMI_VECTOR(lami_gl_entry) entries;
    LAMI_VECTOR(lami_gl_command) commands;
    LAMI_VECTOR(lam_clip_plane) planes;

    /* On the indirect path. */
    lami_gl_buffer records, command_buffer;
    lami_gl_culler *culler;

    /* On the direct path; see joins.h. */
    lami_gl_table record_table, first_records;
    LAMI_VECTOR(bool) can_join; /* By command, or empty. */

    /* Of a kept list. */
    LAMI_VECTOR(lami_gl_member) members; /* By instance. */
    LAMI_VECTOR(uint32_t) changed, extra_instances;
    size_t vacant_records;
    lami_gl_list *extras; /* Made anew for each frame. */
    lami_gl_list *close_up;
    bool shows_close_up; /* In the latest frame. */

    struct { /* Kept between builds, so that a warm frame allocates nothing. */
        LAMI_VECTOR(lami_gl_entry) entries;
        LAMI_VECTOR(lami_gl_group) groups;
        LAMI_VECTOR(lami_gl_batch) batches;
        LAMI_VECTOR(uint64_t) keys;
        LAMI_VECTOR(uint32_t) first_records;
        lami_map index;
    } scratch;
};

/* Gives the view's up-to-date list of these items. */
lam_status lami_gl_list_get(lami_gl_frame *frame, lami_gl_query query, lami_gl_list **out);

/* Frees the lists of `view`, or of all views, that were last used before a frame. */
void lami_gl_lists_drop(lami_gl_scene *scene, const void *view, uint64_t before_frame);

/* Grows `bounds`, in normalized device coordinates, to hold all that a list may draw. */
void lami_gl_list_add_bounds(const lami_gl_list *list, const lami_gl_frame *frame, lam_box *bounds);

static inline bool lami_gl_list_has_extras(const lami_gl_list *list) {
    return list->kept && list->extras->entries.count > 0;
}

static inline bool lami_gl_list_is_empty(const lami_gl_list *list) {
    return list->entries.count == list->vacant_records && !lami_gl_list_has_extras(list);
}
