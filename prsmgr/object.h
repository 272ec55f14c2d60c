/* Presentable objects, as the packages above see them. */
#pragma once
#include "base/float_mode.h"
#include "base/map.h"
#include "prsmgr/drawer.h"

#include <stdalign.h>

typedef struct lami_manager lami_manager;
typedef struct lami_presentation lami_presentation;
typedef struct lami_object_extra lami_object_extra;

enum {
    LAMI_OBJECT_CLIPPED = 128,  /* In its manager's list of objects with planes. */
    LAMI_OBJECT_HELD = 512,     /* It or an ancestor may be held by an instance or a holder. */
    LAMI_OBJECT_SHOWN = 1,      /* Displayed. */
    LAMI_OBJECT_KEPT_OFF = 2,   /* Erased on its own: displaying an ancestor passes it by. */
    LAMI_OBJECT_UNSETTLED = 4,  /* `world` and `inherits` are stale, as are its descendants'. */
    LAMI_OBJECT_ROOT = 8,       /* A manager's object above all trees. */
    LAMI_OBJECT_QUEUED = 16,    /* In its manager's list of objects to update. */
    LAMI_OBJECT_INSTANCED = 32, /* It or a descendant may have instances. */
    LAMI_OBJECT_INVALID = 64    /* Its data changed, and listeners have yet to hear of it. */
};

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
    uint32_t child_count;
    uint32_t flags;
    uint32_t serial;                           /* Never 0, and new each time it gets a slot. */
    uint32_t selection_modes, selection_flags; /* For selection; instances start with a copy. */
    uint32_t own_tint, tint;    /* RGBA8; `tint` is the nearest own one up the tree. */
    bool is_custom;             /* Its class is the application's. */
    lam_transform local, world; /* `world` is always up to date in a manager. */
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

/* Take and drop a reference that one object keeps to another. Unlike a plain one, it does not keep
 * the two alive for ever if `holder` is placed below `object`. */
lam_status lami_object_hold(lam_object *object, lam_object *holder);
void lami_object_let_go(lam_object *object, const lam_object *holder);

/* The object whose class and data describe this one: its original, or else itself. */
lam_object *lami_object_source(const lam_object *object);

static inline bool lami_object_is_shown(const lam_object *object) {
    return (object->flags & LAMI_OBJECT_SHOWN) != 0;
}

/* Displayed, and not hidden in this view. */
bool lami_object_is_shown_in(const lam_object *object, const lam_view *view);

/* As lam_object_next(), but past the descendants of `object`. */
lam_object *lami_object_skip(const lam_object *object, const lam_object *root);

/* The attributes in force. Those not in `out->set` are zero. Planes and maps are borrowed. */
void lami_object_resolve(const lam_object *object, lami_attributes *out);

/* Each structure now displayed for the object, then NULL; start with *cursor = NULL. Given a view,
 * only those that show in it. Their lami_structure_owner() is the object. */
lam_structure *lami_object_next_structure(const lam_object *object, const lam_view *view,
                                          const lami_presentation **cursor);

/* Tints it and its descendants, but for those with a nearer tint. An alpha of 0 ends it. The tint
 * outlasts recomputing, erasing and changes of mode, but not removal. */
void lami_object_set_tint(lam_object *object, lam_color tint);

/* Tints the primitives of one element id, on top of the application's style for it. Ending a tint
 * cannot fail. Replacing the shape ends all of them. */
lam_status lami_object_set_element_tint(lam_object *object, uint32_t element, lam_color tint);

bool lami_object_hides_elements(const lam_object *object);
bool lami_object_element_is_hidden(const lam_object *object, uint32_t element);

/* Places a part of an object: moves the anchor from the object's coordinates to the world's, and
 * returns the transform that goes before the persistence. */
lam_transform lami_place_persistent(const lam_transform *world, lam_persistence *persistence);
