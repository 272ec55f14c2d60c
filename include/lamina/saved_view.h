/** Saved views: a named camera, with clip planes and a choice of what shows. Files bring them, and
 *  users make their own. A saved view never changes, and holds references to its objects, so their
 *  thread rule is its own. */
#pragma once
#include <lamina/object.h>
LAM_BEGIN_DECLS

typedef struct lam_saved_view lam_saved_view;

typedef struct lam_saved_view_desc {
    size_t struct_size;
    const char *name;
    /** The tree that it is a view of. The camera and the planes are in its coordinates. */
    lam_object *root;
    lam_vec3 eye, target, up;
    /** The length that the image's height spans at the target. Default: all that shows is fitted,
     *  as seen along the line from `eye` to `target`. */
    double height;
    double fov; /**< In degrees, for a perspective. Default: orthographic. */
    const lam_clip_plane *planes;
    size_t plane_count;
    /** The PMI that shows. All other PMI in the tree is erased. */
    lam_object *const *annotations;
    size_t annotation_count;
    /** If `sets_parts`, the parts and groups that are erased; all others in the tree are displayed.
     *  Otherwise parts stay as they are. */
    lam_object *const *hidden;
    size_t hidden_count;
    bool sets_parts;
    bool uncapped; /**< The planes only clip. Default: they are a section, with caps. */
    uint8_t reserved[6];
} lam_saved_view_desc;

/** Copies the description. The caller owns the one reference. */
LAM_API LAM_NODISCARD lam_status lam_saved_view_create(const lam_saved_view_desc *desc,
                                                       lam_saved_view **out);

/** Saves a view's camera and planes, and what is displayed of the tree of `root`.
 *  Errors: LAM_ERROR_STATE unless `root` is in the view's context, as for the next call. */
LAM_API LAM_NODISCARD lam_status lam_saved_view_capture(lam_view *view, lam_object *root,
                                                        const char *name, lam_saved_view **out);

/** Displays and erases objects in the view's context, and sets the view's planes and camera. */
LAM_API LAM_NODISCARD lam_status lam_saved_view_apply(const lam_saved_view *saved, lam_view *view);

/** It lasts as long as the saved view. */
LAM_API const lam_saved_view_desc *lam_saved_view_get(const lam_saved_view *saved);

LAM_API lam_saved_view *lam_saved_view_ref(lam_saved_view *saved);
LAM_API void lam_saved_view_unref(lam_saved_view *saved);

LAM_END_DECLS
