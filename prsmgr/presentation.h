/* Presentations, and what the files of the presentation manager share. */
#pragma once
#include "prsmgr/manager.h"

#include <lamina/builder.h>

/* What a group takes from its object's attributes. The meaning of `kind` is the styler's. */
typedef struct lami_role {
    uint8_t kind;
    uint8_t alpha; /* The group's own opacity, before the object's transparency. */
} lami_role;

/* Brings an aspect in line with the attributes. */
typedef void lami_styler(const lami_attributes *attributes, lami_role role, const lam_array *array,
                         lam_aspect *aspect);

/* What only some presentations need. */
typedef struct lami_part {
    lam_persistence persistence;
    uint32_t flags;
    lam_layer layer;
    int priority;
    uint64_t camera_revision; /* With `pixel_ratio`: what a computed one was made for. */
    double pixel_ratio;
} lami_part;

enum {
    LAMI_PRESENTATION_SHOWN = 1,
    LAMI_PRESENTATION_STALE = 2,
    LAMI_PRESENTATION_PENDING = 4,   /* Made by the edit under way, which may still fail. */
    LAMI_PRESENTATION_COMPUTED = 8,  /* Depends on its view's camera. */
    LAMI_PRESENTATION_REPLACES = 16, /* Computed, and shown in place of the others in its view. */
    LAMI_PRESENTATION_OLD_ASPECTS = 32,
    LAMI_PRESENTATION_OLD_ELEMENTS = 64
};

/* Beside the lam_attribute bits, a change that makes it stale: elements got their first style. */
#define LAMI_CHANGE_ELEMENTS 0x8000U

/* One structure of an object, in one mode. A presentation with several parts is several of these.
 */
struct lami_presentation {
    lami_presentation *next;
    lam_structure *structure;
    lam_view *view; /* The view that it is confined to, or NULL. */
    lami_part *part;
    lami_styler *styler;
    uint16_t depends; /* The changes that make it stale. */
    uint16_t group_count;
    uint8_t mode, flags;
    lami_role roles[];
};

typedef struct lami_element {
    uint32_t element;
    uint32_t color, tint; /* RGBA8, or 0. */
    bool hidden;
} lami_element;

typedef struct lami_elements {
    LAMI_VECTOR(lami_element) styles;
    lami_map index; /* From element to its place in `styles`. */
    size_t hidden_count;
} lami_elements;

typedef struct lami_hiding {
    const lam_view *view;
    bool own; /* Asked for on this object, rather than on an ancestor. */
} lami_hiding;

/* What few objects need. */
struct lami_object_extra {
    lami_elements elements;
    LAMI_VECTOR(lami_hiding) hidden_in;
    LAMI_VECTOR(lam_object *) holders;
    lam_object *first_instance;
    size_t instance_count;
    lam_object *donor; /* The instance that was computed last, from which others may copy. */
    lam_vec3 shift;    /* From an explosion, in the parent's coordinates. */
    bool exploded;     /* An explosion of an ancestor has reached it. */
    double explosion;
    uint32_t view_dependent_index;
};

/* The data of an instance. */
typedef struct lami_instance {
    lam_object *original, *next, *previous;
} lami_instance;

struct lam_builder {
    lam_object *object;
    const lami_attributes *attributes;
    lami_styler *styler;
    lami_presentation *parts; /* The latest first. */
    size_t role_capacity;
    uint32_t depends;
    lam_status status;
    bool needs_parts; /* Each presentation gets a lami_part, even if none is asked for. */
};

extern const lam_object_class lami_group_class, lami_shape_class, lami_instance_class;

static inline lami_instance *lami_instance_of(lam_object *object) {
    return (lami_instance *)object->data;
}

static inline lam_object *lami_first_instance(const lam_object *object) {
    return object->extra ? object->extra->first_instance : NULL;
}

/* For calls that leave an object as it is, but for what it caches. */
static inline lam_object *lami_object_mutable(const lam_object *object) {
    const union {
        const lam_object *given;
        lam_object *same;
    } pointer = {object};
    return pointer.same;
}

uint32_t lami_pack_color(lam_color color);
lam_color lami_unpack_color(uint32_t packed);

/* Objects and their trees. */
lam_status lami_object_need_extra(lam_object *object);
void lami_instance_disconnect(lam_object *instance);
void lami_object_note_instanced(lam_object *object);
void lami_object_note_held(lam_object *root);
void lami_object_link(lam_object *parent, lam_object *child, lam_object *before);
void lami_object_unlink(lam_object *child);
void lami_object_unsettle(lam_object *root);
void lami_object_settle(const lam_object *object);

/* Takes back the shifts that an explosion of former ancestors gave to a subtree. */
void lami_object_leave_explosion(lam_object *root);

/* Brings the structures and the listeners up to date with new places in a subtree. */
void lami_object_moved(lam_object *root);

/* Edits. Both take NULL, for an object that is in no manager. The end returns `status`. */
lam_status lami_begin_edit(lami_manager *manager);
lam_status lami_end_edit(lami_manager *manager, lam_status status);
void lami_notify(lam_object *object, lami_event_kind kind, lam_shape *old_shape);

/* Gives a tree slots, and takes them back. Leaving frees presentations, and never fails. */
lam_status lami_manager_join(lami_manager *manager, lam_object *root);
void lami_manager_leave(lam_object *root, bool announce);

/* Puts the object's whole tree in the manager. `*joined` is its root, unless it was there. */
lam_status lami_manager_adopt(lami_manager *manager, lam_object *object, lam_object **joined);

/* Takes a subtree from its parent and its manager, and drops the parent's reference. */
void lami_manager_remove(lam_object *root, bool announce);

/* Leaves an object for lami_manager_update(). */
void lami_manager_enqueue(lam_object *object);

typedef enum lami_showing {
    LAMI_KEEP_STATUS,
    LAMI_SHOW, /* But for descendants that were erased on their own. */
    LAMI_SHOW_ALL
} lami_showing;

/* Computes what a subtree lacks, and only if all of that succeeds, shows it. `changes` are the
 * attributes that may differ. */
lam_status lami_refresh(lam_object *root, lami_showing showing, uint32_t changes);
lam_status lami_refresh_one(lam_object *object);
lam_object *lami_next_reached(const lam_object *object, const lam_object *root,
                              lami_showing showing);
void lami_erase(lam_object *root);

/* The steps of that, for one object. What a commit cannot do for lack of memory it leaves to
 * lami_manager_update(), and returns the error. */
void lami_presentations_mark(lam_object *object, uint32_t changes);
lam_status lami_presentations_prepare(lam_object *object);
void lami_presentations_abandon(lam_object *object);
lam_status lami_presentations_commit(lam_object *object);

/* Makes every presentation stale. */
void lami_presentations_invalidate(lam_object *object);

/* Frees those that have all of `flags`, and are confined to `view` unless that is NULL. */
void lami_presentations_drop(lam_object *object, const lam_view *view, unsigned flags);
void lami_presentation_free(lami_presentation *presentation);

/* Gives a structure its object's place, attributes, tint, hiding and element styles. */
lam_status lami_presentation_dress(lami_presentation *presentation, lam_object *object,
                                   const lami_attributes *attributes);
void lami_presentation_place(lami_presentation *presentation, const lam_object *object);

/* The mode that an object shows in, in a view or with NULL in those that follow the manager. */
int lami_object_mode(const lam_object *object, const lami_attributes *attributes,
                     const lam_view *view);

/* Building. The end gives the object the parts, as pending ones, or frees them after an error. */
lam_builder lami_builder_begin(lam_object *object, const lami_attributes *attributes);
lam_status lami_builder_end(lam_builder *builder, int mode, lam_view *view, unsigned flags);

/* Adds a group whose aspect the builder's styler completes. `array` may be NULL. */
void lami_builder_add_role(lam_builder *builder, lam_array *array, lami_role role,
                           const lam_aspect *aspect);

/* Fills the builder with the arrays of another occurrence of the same thing, if one will do. */
bool lami_instance_borrow(lam_builder *builder, int mode);

/* Tells the instances of an object that its attributes, or with `data` its geometry, changed. */
void lami_instances_mark(lam_object *original, uint32_t changes, bool data);

/* The same for the attributes of a whole subtree. */
void lami_instances_restyle(lam_object *root, uint32_t changes);
lam_status lami_instances_update(lam_object *original);

/* View-dependent presentations. */
lam_status lami_update_view_dependent(lami_manager *manager, lam_view *view);

/* Ends a builder, and shows the result in place of what was computed for the view before. */
lam_status lami_show_computed(lam_builder *builder, int mode, lam_view *view, unsigned flags);

/* Element styles. */
void lami_elements_finish(lami_elements *elements);
const lami_element *lami_element_find(const lam_object *object, uint32_t element);
lam_status lami_elements_put(lami_elements *elements, lami_element style);
lam_status lami_elements_apply(const lam_object *object, lam_structure *structure);
void lami_elements_end_tints(lam_object *object);

/* Views. */
void lami_manager_forget_view(lami_manager *manager, lam_view *view);
lam_status lami_manager_set_view_mode(lami_manager *manager, lam_view *view, int mode);

/* A subtree that gets another parent is hidden in the views where that is. The first call makes
 * room, so that the second cannot fail. */
lam_status lami_hiding_reserve(const lam_object *parent, lam_object *child);
void lami_hiding_follow_parent(lam_object *child, const lam_object *old_parent);
