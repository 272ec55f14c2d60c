/* A list is some items of one layer, as one view sees them, laid out for few draw calls:
 *
 *   batch   items that need the same program and state; one call, with indirect draws
 *   group   the items of a batch that share an array; drawn as its instances
 *   record  one item on the device: where it is, and its colour
 *
 * A small layer's list is made anew for each frame, from a culled walk. A large layer's is kept for
 * as long as its revision, and follows single edits: records are rewritten or taken out in place.
 * What has no place in it joins the persistent structures in a small list of extras. */
#pragma once
#include "opengl/scene/scene.h"

typedef struct lami_gl_frame lami_gl_frame;
typedef struct lami_gl_culler lami_gl_culler;

/* The instanced attributes of record.glsl. The position of the array's origin is split in two
 * floats, so that shaders can subtract the eye exactly and no record depends on the camera. */
typedef struct lami_gl_record {
    float rows[3][4]; /* The transform, with the high part of that position. */
    float low[3];
    float id; /* The instance's slot, plus one. 0 in a record that was taken out. */
    uint16_t color[4], tint[4];
    float center[3]; /* Of the instance's box, from that position. */
    float scale;     /* The largest. */
    uint32_t first_style, style_count, first_element;
    float normal_factor; /* Brings cofactors to about unit size, and undoes a mirroring. */
} lami_gl_record;

/* As glMultiDrawElementsIndirect() reads it. */
typedef struct lami_gl_command {
    uint32_t index_count, instance_count, first_index, base_vertex, first_record;
} lami_gl_command;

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
    bool for_light;
    uint64_t last_frame; /* The view's frame that last used it. */

    bool is_large; /* Worth culling on the device. */
    bool kept;
    uint64_t revision;
    bool was_revised;       /* The revision was new when it was last used. */
    lam_frame_stats walked; /* What the walk counted. */
    const lam_viewpoint *viewpoint;
    lam_box box;       /* Holds its items that are in world coordinates. */
    lam_box whole_box; /* As it was when the list was last kept. */

    LAMI_VECTOR(lami_gl_batch) batches;
    LAMI_VECTOR(lami_gl_group) groups;
    LAMI_VECTOR(lami_gl_entry) entries;
    LAMI_VECTOR(lami_gl_command) commands;
    LAMI_VECTOR(lam_clip_plane) planes;
    lami_gl_buffer records, command_buffer;
    lami_gl_culler *culler;

    /* Of a kept list. */
    LAMI_VECTOR(lami_gl_member) members; /* By instance. */
    LAMI_VECTOR(uint32_t) changed, extra_instances;
    size_t vacant_records;
    lami_gl_list *extras; /* Made anew for each frame. */

    struct { /* Kept between builds, so that a warm frame allocates nothing. */
        LAMI_VECTOR(lami_gl_entry) entries;
        LAMI_VECTOR(lami_gl_group) groups;
        LAMI_VECTOR(lami_gl_batch) batches;
        LAMI_VECTOR(uint64_t) keys;
        lami_map index;
    } scratch;
};

/* list.c */

/* Gives the view's up-to-date list of these items. */
lam_status lami_gl_list_get(lami_gl_frame *frame, lami_gl_query query, lami_gl_list **out);

/* Frees the lists of `view`, or of all views, that were last used before a frame. */
void lami_gl_lists_drop(lami_gl_scene *scene, const void *view, uint64_t before_frame);

/* Grows `bounds`, in normalized device coordinates, to hold all that a list may draw. */
void lami_gl_list_add_bounds(const lami_gl_list *list, lam_box *bounds);

static inline bool lami_gl_list_has_extras(const lami_gl_list *list) {
    return list->kept && list->extras->entries.count > 0;
}

static inline bool lami_gl_list_is_empty(const lami_gl_list *list) {
    return list->entries.count == list->vacant_records && !lami_gl_list_has_extras(list);
}

/* arrange.c */

/* Walks the layer, and fills in the batches, groups and entries. With `owner`, it walks only the
 * extras of that list. */
lam_status lami_gl_list_arrange(lami_gl_list *list, const lami_gl_frame *frame, lami_gl_query query,
                                const lami_gl_list *owner);

/* The key of the batch that an item of a walk belongs in. */
uint64_t lami_gl_batch_key(const lami_gl_list *list, const lami_gl_frame *frame,
                           const lam_batch *walked, const lam_item *item);

/* records.c */

lam_status lami_gl_list_write_records(lami_gl_list *list, const lami_gl_frame *frame, size_t first,
                                      size_t count);

/* edits.c */

/* Readies a list that was just built for the edits to come. */
lam_status lami_gl_list_index(lami_gl_list *list, uint32_t instance_count);

/* Remembers a kept list's changed instances until it is next drawn, which may be frames later. This
 * and the next clear `kept` once it is better to build the list again. */
void lami_gl_list_note_changes(lami_gl_list *list, const lam_table *instances);
lam_status lami_gl_list_follow_changes(lami_gl_list *list, const lami_gl_frame *frame,
                                       lami_gl_query query);

/* draw.c */

/* What a pass asks of all the batches that it draws. */
typedef struct lami_gl_style {
    uint64_t key;
    lami_gl_state state;
    int surface_levels; /* The layer's `surface_priority`, less the normal one. */
} lami_gl_style;

/* Commands for some batches of a list, and the records that they number. */
typedef struct lami_gl_draws {
    lami_gl_range batches;
    GLuint records, commands;
    const lami_gl_range *ranges; /* The commands of each of those batches; NULL for their own. */
    GLuint indices;              /* In place of the pool's, if not 0. */
} lami_gl_draws;

lam_status lami_gl_list_draw(lami_gl_frame *frame, const lami_gl_list *list, lami_gl_style style);
lam_status lami_gl_list_draw_priorities(lami_gl_frame *frame, const lami_gl_list *list,
                                        lami_gl_style style, int lowest, int highest);
lam_status lami_gl_list_draw_part(lami_gl_frame *frame, const lami_gl_list *list,
                                  lami_gl_style style, lami_gl_draws draws);

/* The command for a run of an array's primitives, without instances. */
lami_gl_command lami_gl_command_for(const lami_gl_device *device, const lami_gl_geometry *geometry,
                                    lami_gl_range primitives);
