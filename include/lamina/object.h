/** Interactive objects: what a context shows and picks.
 *
 *  Objects form trees, and a tree belongs to at most one context. Every call here works before the
 *  object meets a context too, so any thread may build a tree. One thread at a time uses a tree,
 *  its instances and its context. Changes show at the next redraw. */
#pragma once
#include <lamina/structure.h>
LAM_BEGIN_DECLS

typedef struct lam_pointer_event lam_pointer_event;

/** When a view-dependent presentation follows the camera. It is also computed again when its object
 *  is moved, restyled or redisplayed, and when the pixel ratio changes. */
typedef enum lam_view_update {
    LAM_UPDATE_WHEN_SETTLED, /**< Not while lam_view_is_moving(). */
    LAM_UPDATE_EVERY_MOVE,   /**< In each redraw with a new camera, as a grid needs. */
    /** Never, but it follows the view's clip planes, as a section needs: in picks too. */
    LAM_UPDATE_WITH_PLANES
} lam_view_update;

/** A kind of interactive object. Not copied: it must outlive its objects. The compute functions
 *  describe the object in its own coordinates. They run on the context's thread, and calls that
 *  would change the context fail in them with LAM_ERROR_STATE. */
typedef struct lam_object_class {
    size_t struct_size;
    const char *name; /**< Shown in error messages. */
    size_t data_size; /**< Zeroed bytes per object, aligned as malloc's. */

    /** Describes it in a display mode. Required, unless there is `compute_view`. */
    lam_status (*compute)(lam_object *self, int mode, lam_builder *out);

    /** Lists what can be picked in a selection mode. NULL makes the object unpickable. */
    lam_status (*compute_selection)(lam_object *self, int mode, lam_selection_builder *out);

    /** Releases what the data owns, on the thread that drops the last reference. */
    void (*finalize)(lam_object *self);

    /** Adds what depends on one view's camera, such as a grid's lines. Run as a redraw starts. */
    lam_status (*compute_view)(lam_object *self, int mode, lam_view *view, lam_builder *out);

    /** Offered the pointer's events over the object, before navigation. True takes the event. */
    bool (*handle_pointer)(lam_object *self, const lam_pointer_event *event);

    /** Bit n is set if it has display mode n. Mode 0 is always there, and stands in for others. */
    uint32_t modes;
    lam_view_update view_update;

    /** Says where `compute_view` draws under any camera: within `box`, which is in the object's
     *  coordinates, or as many logical pixels beyond it as it returns. `compute_view` is then run
     *  only while that is in sight, so give one to a class that has many objects. It is asked again
     *  when the object is redisplayed. */
    double (*bound_view)(lam_object *self, lam_box *box);
} lam_object_class;

/** Makes a custom object. The caller owns its one reference, as with each of these. */
LAM_API LAM_NODISCARD lam_status lam_object_create(const lam_object_class *cls, lam_object **out);

/** Makes an object without geometry, to hold children. */
LAM_API LAM_NODISCARD lam_status lam_object_create_group(lam_object **out);

/** Makes an object that shows a shape. Objects of one shape share all its geometry. */
LAM_API LAM_NODISCARD lam_status lam_object_create_shape(lam_shape *shape, lam_object **out);

/** Makes another occurrence of an object and all its descendants: a tree of light objects with the
 *  same names and relative places, its root at the origin. Each can be moved, coloured, hidden and
 *  picked alone. Each follows the geometry of its original, and those of its attributes that the
 *  new tree leaves unset. The original need not be displayed.
 *
 *  Each holds a reference to its original. It may be placed below that original: the two are then
 *  freed together, once nothing else holds either. */
LAM_API LAM_NODISCARD lam_status lam_object_create_instance(lam_object *original, lam_object **out);

/** Makes an occurrence that goes on following `leader` after that is edited. A descendant that is
 *  added to the leader, removed, moved or given another parent is so in the occurrence too, and so
 *  are the colours and hiding of faces and edges. The occurrence's other objects stay as they are,
 *  and stay selected. It may be in another context, or in an assembly that is itself a leader.
 *
 *  What you change in the occurrence is its own: a place or a face's style follows only while it
 *  equals the leader's. The root's place never does, and nor does displaying or erasing. An object
 *  that you give another parent is the root of an occurrence from then on. */
LAM_API LAM_NODISCARD lam_status lam_object_create_live_instance(lam_object *leader,
                                                                 lam_object **out);

/** What an object of a live instance follows, or NULL for any other object. Unlike the original,
 *  that may be an instance. */
LAM_API lam_object *lam_object_leader(const lam_object *object);

/** The original of an instance, or NULL for any other object. An instance that was made of another
 *  instance has the same original as that one. */
LAM_API lam_object *lam_object_original(const lam_object *object);

/** A parent holds a reference to its children, and a context to its trees. */
LAM_API lam_object *lam_object_ref(lam_object *object);
LAM_API void lam_object_unref(lam_object *object);

/** Returns the object's data, which never moves, or NULL if its class is not `cls`. */
LAM_API void *lam_object_data(lam_object *object, const lam_object_class *cls);

/** The `name` of its class, or of its original's: "group", "shape", "dimension" and so on. */
LAM_API const char *lam_object_class_name(const lam_object *object);

/** The shape that it or its original shows, or NULL. */
LAM_API lam_shape *lam_object_shape(const lam_object *object);

/** Call this when an object's data has changed: it and its instances are computed again at once.
 *  Errors: whatever its compute gives; the old presentation then stays. */
LAM_API LAM_NODISCARD lam_status lam_object_redisplay(lam_object *object);

/** The same, but leaves the work to lam_context_update() or the next redraw. */
LAM_API void lam_object_invalidate(lam_object *object);

/** Makes it join a context as if erased on its own, as a file's hidden parts do: displaying an
 *  ancestor passes it by, and displaying the object itself shows it. While it does not show, it is
 *  left out of its ancestors' boxes. In later instances of an ancestor it starts erased too.
 *  Errors: LAM_ERROR_STATE if it is in a context. */
LAM_API LAM_NODISCARD lam_status lam_object_start_erased(lam_object *object);
LAM_API bool lam_object_starts_erased(const lam_object *object);

/** True while displaying an ancestor would pass it by, because it was erased on its own. */
LAM_API bool lam_object_stays_erased(const lam_object *object);

/** The name is copied. It reads back as "" if there is none. */
LAM_API LAM_NODISCARD lam_status lam_object_set_name(lam_object *object, const char *name);
LAM_API const char *lam_object_name(const lam_object *object);

/** The application's id, for lam_context_find() and lam_view_read_ids(). 0 means none. */
LAM_API LAM_NODISCARD lam_status lam_object_set_id(lam_object *object, uint64_t id);
LAM_API uint64_t lam_object_id(const lam_object *object);

LAM_API void lam_object_set_user(lam_object *object, void *user);
LAM_API void *lam_object_user(const lam_object *object);

/** Makes `child` the last child of `parent`, taking it from any other. It keeps its local
 *  transform. If only one of them is in a context the other's tree joins it, and a child that joins
 *  a displayed parent is displayed, unless it starts erased.
 *  Errors: LAM_ERROR_STATE for a cycle, a live instance below its own leader, or two contexts. */
LAM_API LAM_NODISCARD lam_status lam_object_add_child(lam_object *parent, lam_object *child);

/** Takes it from its parent. In a context it becomes a root there. Otherwise the parent's reference
 *  is dropped, which frees it unless the caller holds one. */
LAM_API LAM_NODISCARD lam_status lam_object_detach(lam_object *object);

LAM_API lam_object *lam_object_parent(const lam_object *object);
LAM_API lam_object *lam_object_first_child(const lam_object *object);
LAM_API lam_object *lam_object_next_sibling(const lam_object *object);
LAM_API size_t lam_object_child_count(const lam_object *object);

/** Walks a tree, parents first: `for (o = root; o; o = lam_object_next(o, root))`. */
LAM_API lam_object *lam_object_next(const lam_object *object, const lam_object *root);

/** Its place in its parent. Any finite transform will do, mirrored and unevenly scaled ones too. */
LAM_API LAM_NODISCARD lam_status lam_object_set_transform(lam_object *object,
                                                          lam_transform transform);
LAM_API lam_transform lam_object_transform(const lam_object *object);
LAM_API lam_transform lam_object_world_transform(const lam_object *object);

/** A box in world coordinates around the shapes of it and its descendants, and around what shows of
 *  custom objects there. What keeps its size on the screen counts as its anchor point. */
LAM_API lam_box lam_object_box(const lam_object *object);

LAM_END_DECLS
