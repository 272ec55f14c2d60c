/** The interactive context shows objects in the views of its scene.
 *
 *  One thread at a time uses a context, its objects and its views. No call here draws. A call that
 *  computes presentations may give any error of a compute function, and then changes nothing. */
#pragma once
#include <lamina/attributes.h>
#include <lamina/view.h>
LAM_BEGIN_DECLS

typedef struct lam_context_desc {
    size_t struct_size;
    int display_mode; /**< Of objects that set none. Default: shaded with edges. */
    uint32_t reserved;
} lam_context_desc;

LAM_API LAM_NODISCARD lam_status lam_context_create(const lam_context_desc *desc,
                                                    lam_context **out);

/** Removes its objects and destroys its scene. */
LAM_API void lam_context_destroy(lam_context *context);

/** The context owns it. Make views on it: lam_view_create(lam_context_scene(context), ...). */
LAM_API lam_scene *lam_context_scene(const lam_context *context);

/** The context that a view shows, or that an object is in; or NULL. */
LAM_API lam_context *lam_view_context(const lam_view *view);
LAM_API lam_context *lam_object_context(const lam_object *object);

/** An object that the context owns, and that stands above all its trees. Every object inherits the
 *  attributes that are set on it, and displaying or erasing it does so to everything. Its children
 *  are the roots of the trees, although lam_object_parent() gives NULL for them. It cannot be
 *  moved, removed or given a parent. */
LAM_API lam_object *lam_context_defaults(const lam_context *context);

/** Shows an object and its descendants. A descendant that was itself passed to lam_context_erase()
 *  stays erased. The object's whole tree joins the context, which holds a reference to it.
 *  Errors: LAM_ERROR_STATE if it is in another context. */
LAM_API LAM_NODISCARD lam_status lam_context_display(lam_context *context, lam_object *object);

/** Makes an object for a shape and displays it. `*out`, if asked for, is borrowed from the
 *  context. */
LAM_API LAM_NODISCARD lam_status lam_context_display_shape(lam_context *context, lam_shape *shape,
                                                           lam_object **out);

/** Makes its tree join the context without computing or showing anything. */
LAM_API LAM_NODISCARD lam_status lam_context_load(lam_context *context, lam_object *object);

/** Hides an object and its descendants, and keeps their presentations.
 *  Errors: LAM_ERROR_STATE if it is not in this context, as for the next calls. */
LAM_API LAM_NODISCARD lam_status lam_context_erase(lam_context *context, lam_object *object);

/** Takes an object, with its descendants, from its parent and from the context, and frees their
 *  presentations. They keep their attributes, and live on if the caller holds a reference. */
LAM_API LAM_NODISCARD lam_status lam_context_remove(lam_context *context, lam_object *object);

/** Shows every object, also those erased on their own; hides, or removes, every object. */
LAM_API LAM_NODISCARD lam_status lam_context_display_all(lam_context *context);
LAM_API LAM_NODISCARD lam_status lam_context_erase_all(lam_context *context);
LAM_API LAM_NODISCARD lam_status lam_context_remove_all(lam_context *context);

/** Computes now the presentations that lam_object_invalidate() left for the next redraw. */
LAM_API LAM_NODISCARD lam_status lam_context_update(lam_context *context);

typedef enum lam_display_status {
    LAM_OBJECT_ABSENT, /**< Not in this context. */
    LAM_OBJECT_ERASED,
    LAM_OBJECT_DISPLAYED
} lam_display_status;

LAM_API lam_display_status lam_context_status(const lam_context *context, const lam_object *object);

/** The number of objects in it, groups included. */
LAM_API size_t lam_context_object_count(const lam_context *context);

/** Walks all its objects, parents first. NULL gives the first, and the last gives NULL. */
LAM_API lam_object *lam_context_next(const lam_context *context, const lam_object *object);

/** An object with this id, or NULL. */
LAM_API lam_object *lam_context_find(const lam_context *context, uint64_t id);

/** Sets the display mode of the objects that have none of their own. With a view, it holds in that
 *  view only, until LAM_DISPLAY_INHERIT is given. With NULL, it holds in all other views. */
enum { LAM_DISPLAY_INHERIT = -1 };
LAM_API LAM_NODISCARD lam_status lam_context_set_display_mode(lam_context *context, lam_view *view,
                                                              int mode);
LAM_API int lam_context_display_mode(const lam_context *context, const lam_view *view);

/** Hides an object and its descendants from drawing and picking in one view, or shows them there
 *  again. A child that is added later is hidden too, and one that leaves shows again, unless it was
 *  hidden itself. Errors: LAM_ERROR_STATE unless the object is in the view's context. */
LAM_API LAM_NODISCARD lam_status lam_object_set_hidden_in(lam_object *object, lam_view *view,
                                                          bool hidden);
LAM_API bool lam_object_is_hidden_in(const lam_object *object, const lam_view *view);

/** Explodes an assembly: each part and subassembly in it moves away from the centre of its parent,
 *  by `factor` times its distance from there. One that shares an axis with a larger neighbour, as a
 *  bolt does with a plate, goes with that neighbour instead, and slides along the axis: at a factor
 *  of 1 it is clear. 0 puts all back, and so does leaving the assembly.
 *  Annotations stay with their parent, as does whatever is below a shape and is no surface itself.
 *  World transforms include the shift, and local ones stay as they are. */
LAM_API LAM_NODISCARD lam_status lam_object_set_explosion(lam_object *object, double factor);
LAM_API double lam_object_explosion(const lam_object *object);

/** The world transform that it would have if nothing were exploded. */
LAM_API lam_transform lam_object_assembled_transform(const lam_object *object);

/** Finds the objects of a tree whose names hold all the words of a UTF-8 text, in any order and in
 *  any case, whatever the script. A text without words finds nothing. `*count` gets their number,
 *  and `objects` the first `capacity` of them, borrowed, in the order of lam_object_next(). */
LAM_API LAM_NODISCARD lam_status lam_object_search(lam_object *root, const char *text,
                                                   lam_object **objects, size_t capacity,
                                                   size_t *count);

/** The default effects, but for what a tree needs to look right: PBR shading if it has metals or
 *  maps that only PBR shows, and eye-dome shading if it has a point cloud without colours. */
LAM_API LAM_NODISCARD lam_status lam_object_suggest_effects(const lam_object *root,
                                                            lam_effects *out);

LAM_END_DECLS
