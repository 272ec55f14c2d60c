/** Custom passes: an application's own drawing, chained into a view's pipeline. */
#pragma once
#include <lamina/view.h>
LAM_BEGIN_DECLS

typedef enum lam_pass_point {
    LAM_PASS_FINISHED, /**< Over the finished frame. */
    LAM_PASS_BEFORE_LAYER,
    LAM_PASS_AFTER_LAYER,
    LAM_PASS_BEFORE_STAGE, /**< Once a frame, even if the stage has nothing to do. */
    LAM_PASS_AFTER_STAGE,
    LAM_PASS_INSTEAD /**< In place of the whole pipeline, over the background. */
} lam_pass_point;

typedef struct lam_pass_event {
    size_t struct_size;
    lam_view *view;
    /** World to clip coordinates for the surface being drawn, which may be one tile or one eye. */
    lam_matrix world_to_clip;
    lam_camera *camera;
    /** The driver's form of that surface; see lam_pass_surface(). */
    const char *surface_name;
    const void *surface;
} lam_pass_event;

/** Returns the surface if it is of the kind that a driver's header calls `name`, or NULL. */
LAM_API const void *lam_pass_surface(const lam_pass_event *event, const char *name);

typedef struct lam_pass_desc {
    size_t struct_size;
    lam_pass_point point;
    int32_t which; /**< The lam_layer or lam_stage that `point` refers to. */
    /** Must not change the scene or the view. An error ends the redraw, which returns it. */
    lam_status (*draw)(const lam_pass_event *event, void *user);
    void *user;
} lam_pass_desc;

/** Passes at one point run in the order added. `id` may be NULL. A view with passes always redraws
 *  in full. Errors: LAM_ERROR_UNSUPPORTED if the view's driver runs none. */
LAM_API LAM_NODISCARD lam_status lam_view_add_pass(lam_view *view, const lam_pass_desc *desc,
                                                   uint32_t *id);
LAM_API LAM_NODISCARD lam_status lam_view_remove_pass(lam_view *view, uint32_t id);

LAM_END_DECLS
