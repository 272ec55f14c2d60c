/* Presentable objects: what one holds, and reading a tree of them. Nothing in this package
 * recurses, as trees may be of any depth. */
#pragma once
#include "base/float_mode.h"
#include "prsmgr/drawer.h"
#include "prsmgr/element_table.h"

#include <stdalign.h>

typedef struct lami_manager lami_manager;
typedef struct lami_presentation lami_presentation;

enum {
    LAMI_OBJECT_SHOWN = 1,      /* Displayed. */
    LAMI_OBJECT_KEPT_OFF = 2,   /* Erased on its own: displaying an ancestor passes it by. */
    LAMI_OBJECT_UNSETTLED = 4,  /* `world` and `inherits` are stale, as are its descendants'. */
    LAMI_OBJECT_ROOT = 8,       /* A manager's object above all trees. */
    LAMI_OBJECT_QUEUED = 16,    /* In its manager's list of objects to update. */
    LAMI_OBJECT_INSTANCED = 32, /* It or a descendant may have instances. */
    LAMI_OBJECT_INVALID = 64,   /* Its data changed, and listeners have yet to hear of it. */
    LAMI_OBJECT_CLIPPED = 128,  /* In its manager's list of objects with planes. */
    LAMI_OBJECT_STARTS_ERASED = 256, /* It is kept off whenever it joins a manager. */
    LAMI_OBJECT_HELD = 512,          /* It or an ancestor may be held by an instance or a holder. */
    LAMI_OBJECT_WORLD_IS_LOCAL = 1024, /* It has no parent, and `world` is its own transform. */
};

typedef struct lami_hiding {
    const lam_view *view;
    bool own; /* Asked for on this object, rather than on an ancestor. */
} lami_hiding;

/* What few objects need. */
typedef struct lami_object_extra {
    lami_elements elements;
    LAMI_VECTOR(lami_hiding) hidden_in;
    LAMI_VECTOR(lam_object *) holders;
    lam_object *first_instance;
    size_t instance_count;
    lam_object *leader, *first_follower, *next_follower, *previous_follower; /* See followers.h. */
    bool is_mirror, holds_leader;
    lam_object *donor; /* The instance that was computed last, from which others may copy. */
    lam_vec3 shift;    /* From an explosion, in the parent's coordinates. */
    bool exploded;     /* An explosion of an ancestor has reached it. */
    double explosion;
    uint64_t explosion_print; /* A hash of the tree, as that explosion left it. */
    uint32_t view_dependent_index;
} lami_object_extra;

/* The data of an instance. */
typedef struct lami_instance_links {
    lam_object *original, *next, *previous;
} lami_instance_links;

struct lam_object {
    lami_refcount references;
    uint32_t slot; /* Dense, and reused after removal. LAM_NONE outside a manager. */
    const lam_object_class *cls;
    lami_manager *manager;
    /* In a manager, a tree's root has the manager's root as `parent`. The first child's `previous`
     * is the last. */
    lam_object *parent, *first_child, *next, *previous;
    union {
        lami_presentation *presentations; /* It has none outside a manager. */
        lam_object *next_suspect;         /* Only during the search for a cycle of references. */
    };
    lami_drawer *drawer;
    lam_object *inherits; /* The nearest ancestor that sets something that this does not. */
    lami_object_extra *extra;
    char *name;
    void *user;
    uint64_t id;
    /* Its own transform is stored only where it tells more than `world` does. NULL stands for the
     * identity, unless the object is marked LAMI_OBJECT_WORLD_IS_LOCAL. */
    lam_transform *local;
    uint32_t child_count;
    uint16_t flags;
    bool is_custom : 1;     /* Its class is the application's. */
    bool is_annotation : 1; /* It says something of the model, and takes no look from a part. */
    bool is_below_part : 1; /* Settled along with `inherits`. */
    /* These two belong to the package above. An instance starts with a copy. */
    uint8_t pick_flags;
    uint32_t pick_modes;
    uint32_t serial;         /* Never 0, and new each time it gets a slot. */
    uint32_t own_tint, tint; /* RGBA8; `tint` is the nearest own one up the tree. */
    lam_transform world;     /* Always up to date in a manager. */
    alignas(max_align_t) unsigned char data[];
};

/* Makes an object of a built-in class. */
lam_status lami_object_allocate(const lam_object_class *cls, lam_object **out);

/* Evaluates a call to a function of the object's class, and gives its result. */
#define LAMI_CALL_CLASS(object, call) LAMI_CALL_HOST_IF((object)->is_custom, call)

/* As lam_object_data(), for reading. */
static inline const void *lami_object_data(const lam_object *object, const lam_object_class *cls) {
    return object && object->cls == cls ? object->data : NULL;
}

/* The object whose class and data describe this one: its original, or else itself. */
lam_object *lami_object_source(const lam_object *object);

/* Whether its class has both `compute_view` and `bound_view`. */
bool lami_object_has_view_bound(const lam_object *object);

/* Gives that bound in the world, and returns its reach. Without a sound one, the box is empty and
 * the reach infinite. */
double lami_object_bound_view(const lam_object *object, lam_box *box);

static inline bool lami_object_is_shown(const lam_object *object) {
    return (object->flags & LAMI_OBJECT_SHOWN) != 0;
}

/* Displayed, and not hidden in this view. */
bool lami_object_is_shown_in(const lam_object *object, const lam_view *view);

/* As lam_object_next(), but past the descendants of `object`. */
lam_object *lami_object_skip(const lam_object *object, const lam_object *root);

typedef enum lami_showing {
    LAMI_KEEP_STATUS,
    LAMI_SHOW, /* But for descendants that were erased on their own. */
    LAMI_SHOW_ALL
} lami_showing;

/* As lam_object_next(), but past those that `showing` leaves erased. */
lam_object *lami_next_reached(const lam_object *object, const lam_object *root,
                              lami_showing showing);

extern const lam_object_class lami_group_class, lami_instance_class;

lam_status lami_object_need_extra(lam_object *object);

/* NULL unless it is hidden in this view. */
lami_hiding *lami_object_hiding(const lam_object *object, const lam_view *view);

static inline size_t lami_hiding_count(const lam_object *object) {
    return object && object->extra ? object->extra->hidden_in.count : 0;
}

static inline lami_instance_links *lami_instance_of(lam_object *object) {
    return (lami_instance_links *)object->data;
}

static inline lam_object *lami_first_instance(const lam_object *object) {
    return object->extra ? object->extra->first_instance : NULL;
}

static inline lam_object *lami_first_follower(const lam_object *object) {
    return object->extra ? object->extra->first_follower : NULL;
}

/* Where an instance looks for the name and the attributes that it lacks; NULL for other objects. */
lam_object *lami_object_model(const lam_object *object);

/* For calls that leave an object as it is, but for what it caches. */
static inline lam_object *lami_object_mutable(const lam_object *object) {
    const union {
        const lam_object *given;
        lam_object *same;
    } pointer = {object};
    return pointer.same;
}
