/* What graphic3d offers the packages above it, besides its public headers. */
#pragma once
#include "base/clip.h"

#include <lamina/frame.h>

/* Work that depends on a view. `update` runs at the start of each of its redraws, before anything
 * is culled, and may change any structure. Hooks run in the order added; each field may be NULL. */
typedef struct lami_view_hook {
    lam_status (*update)(void *user, lam_view *view);
    void (*forget)(void *user, lam_view *view); /* The view is about to go. */
    void *user;
    void (*close)(void *user); /* The scene is about to go, and has no more views. */
    /* For work that goes on between redraws: the seconds until it is worth asking again, 0 once
     * `update` has something to do, and infinity if there is no such work. */
    double (*timeout)(void *user);
    /* Does that work now, for the view as it is, and tells if the scene changed by it. */
    lam_status (*finish)(void *user, lam_view *view, bool *has_changed);
} lami_view_hook;

lam_status lami_scene_add_hook(lam_scene *scene, const lami_view_hook *hook);
void lami_scene_remove_hooks(lam_scene *scene, const void *user);

/* Run the `finish` of all hooks, and give the least `timeout` of a view that is not yet stale. */
lam_status lami_view_finish_hooks(lam_view *view, bool *has_changed);
double lami_view_timeout(const lam_view *view);

/* Makes every view stale, so that its hooks get to run, but leaves its kept frame valid. */
void lami_scene_request_update(lam_scene *scene);
void lami_view_request_update(lam_view *view);

/* Gives levels, with lam_array_set_levels(), to a static triangle array that a view wants them for.
 * It may leave the array without. Called on any thread. */
void lami_scene_set_simplifier(lam_scene *scene, lam_status (*simplify)(lam_array *array));

/* One pointer each for the package that made them. */
void lami_scene_set_owner(lam_scene *scene, void *owner);
void *lami_scene_owner(const lam_scene *scene);
void lami_structure_set_owner(lam_structure *structure, void *owner);
void *lami_structure_owner(const lam_structure *structure);

/* Displayed, not hidden, and neither hidden in this view nor confined to another. */
bool lami_structure_is_shown_in(const lam_structure *structure, const lam_view *view);

/* Visits, through the view's BVHs, the structures shown in it whose box passes `test`, but for
 * persistent ones. `visit` must not change the scene; its error ends the query. */
lam_status lami_view_query(lam_view *view, bool (*test)(void *user, const lam_box *box),
                           lam_status (*visit)(void *user, lam_structure *structure), void *user);

/* As lam_view_fit(), for some structures, whether shown or not. */
lam_status lami_view_fit_structures(lam_view *view, lam_structure *const *structures, size_t count,
                                    double margin);

/* The lam_capability bits of the view's driver; all of them if it has none. */
uint64_t lami_view_capabilities(const lam_view *view);

/* Whether light lines would show better on its background than dark ones. */
bool lami_view_is_dark(const lam_view *view);

/* Layers that share a depth buffer have the same rank, and a higher rank is drawn in front. */
uint32_t lami_scene_layer_rank(const lam_scene *scene, lam_layer layer);

/* How the view sees what has this persistence (NULL for none): the viewpoint's "world" is then the
 * space after the structure's transform. Returns false if the view does not show it, because its
 * anchor is clipped or behind the eye. The z-range is that of the last redraw, or the manual one.
 */
bool lami_view_viewpoint(const lam_view *view, const lam_persistence *persistence,
                         lam_viewpoint *out);

/* The distance from the eye at which floats should start to count depth. It is 0, unless the view
 * is orthographic and its eye very far from its z-range. */
double lami_view_depth_origin(const lam_view *view);

/* As lam_camera_project() and lam_camera_ray(), for a viewport of `size`. The ray's direction is
 * scaled so that its parameter is the distance along the view direction, in eye coordinates. */
lam_vec3 lami_viewpoint_project(const lam_viewpoint *viewpoint, lam_rect size, lam_vec3 point);
lam_ray lami_viewpoint_ray(const lam_viewpoint *viewpoint, lam_rect size, double x, double y);

/* Check a caller's struct of any size, or NULL, and copy it. Defaults are left zero, and no
 * reference is taken. `out->material` is pointed at `material`. */
lam_status lami_material_read(const lam_material *given, lam_material *out);
lam_status lami_aspect_read(const lam_aspect *given, lam_aspect *out, lam_material *material);

/* Take and drop references to a material's maps. */
void lami_material_retain(const lam_material *material);
void lami_material_release(const lam_material *material);

/* Checks every invariant of a scene, its tables and its views; for tests. Errors: LAM_ERROR_STATE.
 */
lam_status lami_scene_check(const lam_scene *scene);
