/* The presentation manager keeps the structures of a scene in step with trees of objects. This is
 * its bookkeeping: slots, edits and who hears of them. display.h puts it to work. */
#pragma once
#include "prsmgr/ids.h"
#include "prsmgr/inheritance.h"
#include "prsmgr/slot_log.h"

typedef struct lami_succession lami_succession;

typedef enum lami_event_kind {
    LAMI_EVENT_SHOWN,
    LAMI_EVENT_ERASED,
    LAMI_EVENT_REMOVED,    /* Also when shown, with no ERASED first. It still has its slot. */
    LAMI_EVENT_MOVED,      /* Its world transform changed, shown or not. */
    LAMI_EVENT_RECOMPUTED, /* Its data changed, so what can be picked is stale too. */
    LAMI_EVENT_RESHAPED,   /* It has another shape. */
    /* Its attributes (mode, layer, planes...), hiding per view, hidden elements or structures may
     * have changed. */
    LAMI_EVENT_CHANGED,
    LAMI_EVENT_REFINED, /* It is drawn from another refinement of its shape. */
    LAMI_EVENT_DONE,    /* No object. The edit is over, and the listener may start another. */
    LAMI_EVENT_DESTROY  /* No object. The manager is about to go, and sends nothing more. */
} lami_event_kind;

/* Each object that an edit reaches gets its own event, after the change. */
typedef struct lami_event {
    lami_event_kind kind;
    lam_object *object;
    const lami_succession *succession; /* With LAMI_EVENT_RESHAPED. */
} lami_event;

typedef struct lami_listener {
    /* Optional. Makes room for the slots below `slot_count`, so that `notify` cannot fail. */
    lam_status (*reserve)(void *user, size_t slot_count);
    /* May set tints and change its own structures, but edits objects only at LAMI_EVENT_DONE. */
    void (*notify)(void *user, const lami_event *event);
    void *user;
    /* Optional. Makes room before a LAMI_EVENT_RESHAPED, which may then not come. */
    lam_status (*expect)(void *user, const lami_event *event);
} lami_listener;

typedef struct lami_view_mode {
    lam_view *view;
    int mode;
} lami_view_mode;

/* Short-lived structures that are drawn over the kept frame. */
typedef struct lami_immediate_list {
    LAMI_VECTOR(lam_structure *) structures;
    unsigned depth; /* Of begins without an end. */
} lami_immediate_list;

/* What the index of figures knows of one slot; see batches.h. */
typedef struct lami_figure_slot {
    uint32_t batch; /* Or LAM_NONE. */
    uint32_t stamp; /* Of the fineness of its presentation. */
    bool is_pending, is_batched;
} lami_figure_slot;

typedef struct lami_batches lami_batches;

struct lami_manager {
    lam_scene *scene;
    lam_object *root;                  /* It has no slot, and gets no events. */
    LAMI_VECTOR(lam_object *) objects; /* By slot; NULL where free. */
    LAMI_VECTOR(uint32_t) free_slots;
    size_t object_count, reserved_slots;
    lami_ids ids;
    LAMI_VECTOR(lami_listener) listeners;
    LAMI_VECTOR(lami_view_mode) view_modes;
    LAMI_VECTOR(uint32_t) queue;          /* Slots of objects that wait for an update. */
    LAMI_VECTOR(uint32_t) view_dependent; /* Slots of objects with a compute_view. */
    LAMI_VECTOR(uint32_t) clipped; /* Slots of objects that have, or had, planes of their own. */
    /* By slot, as far as any was ever refined: a finer copy of the object's shape, or NULL. The
     * package above fills this, and holds the shapes. */
    LAMI_VECTOR(lam_shape *) fine_shapes;
    lami_immediate_list immediate; /* The application's. */
    lami_immediate_list hover;
    lami_slot_log tinted; /* Tints send no events. */
    /* These four are empty until it has a figure. */
    lami_batches *batches;
    LAMI_VECTOR(lami_figure_slot) figure_slots;
    LAMI_VECTOR(struct lami_window) windows; /* Of its views, as of the latest redraw or pick. */
    uint64_t windows_hash;
    size_t hidden_line_count;         /* Of the presentations shown in that mode. */
    uint64_t revision;                /* Rises with each edit of its objects, but not with tints. */
    bool busy;                        /* An edit is under way. */
    struct lami_manager *next_edited; /* In a lami_edits. */
};

/* A listener may come at any time: it reads `objects` for what it missed. Calls its `reserve`. */
lam_status lami_manager_listen(lami_manager *manager, const lami_listener *listener);

/* Edits. Both take NULL, for an object that is in no manager. The end returns `status`. */
lam_status lami_begin_edit(lami_manager *manager);
lam_status lami_end_edit(lami_manager *manager, lam_status status);
void lami_notify(lam_object *object, lami_event_kind kind);

/* The two steps of telling the listeners of a new shape. */
lam_status lami_expect_reshape(lam_object *object, const lami_succession *succession);
void lami_notify_reshaped(lam_object *object, const lami_succession *succession);

/* Leaves an object for lami_manager_update(). */
void lami_manager_enqueue(lam_object *object);

/* Give each object of a subtree a slot, and take those back. */
lam_status lami_manager_join(lami_manager *manager, lam_object *root);
void lami_manager_give_up_slots(lam_object *root);
