/* Presentations: the structures that show one object, and which of them are displayed. */
#pragma once
#include "prsmgr/manager.h"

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
    lam_view *view;         /* The view that it is confined to, or NULL. */
    uint64_t view_revision; /* With `pixel_ratio`: what a computed one was made for. */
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
    lami_part *part;
    lami_styler *styler;
    uint16_t depends; /* The changes that make it stale. */
    uint16_t group_count;
    uint8_t mode, flags;
    lami_role roles[];
};

/* The view that it is confined to, or NULL. */
static inline lam_view *lami_presentation_view(const lami_presentation *presentation) {
    return presentation->part ? presentation->part->view : NULL;
}

/* Whether it has one for this mode and view that is neither stale nor made for one camera. */
bool lami_presentations_have_fresh(const lam_object *object, int mode, const lam_view *view);

/* An edit ends with one of these. A commit displays the presentations that are wanted, in step with
 * the object, and frees the useless. What it cannot do for lack of memory it leaves to
 * lami_manager_update(), and returns the error. Abandoning frees the pending ones. */
lam_status lami_presentations_commit(lam_object *object);
void lami_presentations_abandon(lam_object *object);

/* Frees those that have all of `flags`, and are confined to `view` unless that is NULL. */
void lami_presentations_drop(lam_object *object, const lam_view *view, unsigned flags);
void lami_presentation_free(lami_presentation *presentation);

/* Each structure now displayed for the object, then NULL; start with *cursor = NULL. Given a view,
 * only those that show in it. Their lami_structure_owner() is the object. */
lam_structure *lami_object_next_structure(const lam_object *object, const lam_view *view,
                                          const lami_presentation **cursor);

/* Tints it and its descendants, but for those with a nearer tint. An alpha of 0 ends it. The tint
 * outlasts recomputing, erasing and changes of mode, but not removal. */
void lami_object_set_tint(lam_object *object, lam_color tint);
