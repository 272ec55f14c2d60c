/** A view shows a scene through a camera, in a rectangle of a target.
 *
 *  Nothing redraws by itself. A change makes the view stale, and the host calls lam_view_redraw()
 *  when it suits. A view is used on its scene's thread. */
#pragma once
#include <lamina/camera.h>
#include <lamina/effects.h>
#include <lamina/structure.h>
LAM_BEGIN_DECLS

/** Makes a view that fills `target`. Without a target it can be fitted and picked in, once it has a
 *  viewport, but not drawn. */
LAM_API LAM_NODISCARD lam_status lam_view_create(lam_scene *scene, lam_target *target,
                                                 lam_view **out);
LAM_API void lam_view_destroy(lam_view *view);

/** NULL once the scene is destroyed. */
LAM_API lam_scene *lam_view_scene(const lam_view *view);
LAM_API lam_camera *lam_view_camera(lam_view *view);

/** Moves the view to a target of any driver, or to none.
 *  Errors: LAM_ERROR_UNSUPPORTED if that driver lacks one of the view's settings. */
LAM_API LAM_NODISCARD lam_status lam_view_set_target(lam_view *view, lam_target *target);
LAM_API lam_target *lam_view_target(const lam_view *view);

/** Its rectangle of the target. An empty one, the default, follows the whole target. Pixel
 *  positions in a view's calls are relative to this rectangle. */
LAM_API LAM_NODISCARD lam_status lam_view_set_viewport(lam_view *view, lam_rect viewport);
LAM_API lam_rect lam_view_viewport(const lam_view *view);

/** Physical pixels per logical pixel, from 0.25 to 16. It scales lines, text and tolerances. */
LAM_API LAM_NODISCARD lam_status lam_view_set_pixel_ratio(lam_view *view, double ratio);
LAM_API double lam_view_pixel_ratio(const lam_view *view);

typedef struct lam_view_options {
    size_t struct_size;
    /** Draw levels of detail that stray by at most this many logical pixels. 0: full detail. */
    double detail_error;
    double cull_size; /**< Skip structures smaller than this many logical pixels. 0: off. */
    lam_rect scissor; /**< If not empty, only these pixels of the view are written. */
    bool keep_color;  /**< Draw over what the target shows, in place of a background. */
    bool keep_depth;  /**< Start from the depth that the view drawn last left in the target. */
    bool no_culling;  /**< Draw all that is out of sight too. The image is the same, only slower. */
    bool no_lines;    /**< Skip the lines of all but immediate layers, as suits a moving camera. */
    uint32_t reserved;
    bool every_point; /**< Draw even those points of large clouds that others cover. */
    uint8_t more_reserved[7];
} lam_view_options;

LAM_API LAM_NODISCARD lam_status lam_view_set_options(lam_view *view,
                                                      const lam_view_options *options);
LAM_API LAM_NODISCARD lam_status lam_view_get_options(const lam_view *view, lam_view_options *out);

/** Sets the planes that cut all the view shows, without caps. They are copied and normalized. */
LAM_API LAM_NODISCARD lam_status lam_view_set_clip_planes(lam_view *view,
                                                          const lam_clip_plane *planes,
                                                          size_t count);
LAM_API size_t lam_view_clip_planes(const lam_view *view, const lam_clip_plane **planes);

/** A view that is not active ignores redraws, and costs nothing until it is active again. */
LAM_API void lam_view_set_active(lam_view *view, bool active);
LAM_API bool lam_view_is_active(const lam_view *view);

/** Tells the view that the camera is being dragged or animated. Costly view-dependent work, such as
 *  hidden lines, waits until it has settled. */
LAM_API void lam_view_set_moving(lam_view *view, bool moving);
LAM_API bool lam_view_is_moving(const lam_view *view);

/** The time that a redraw should take while the view is moving; 0, the default, sets no limit. To
 *  meet it the view leaves out effects, edges and detail, and makes levels of detail on a thread of
 *  the library's. When it stops moving it turns stale, and the next frame is the full one. Its
 *  options and effects stay as they were set, and lam_view_render() and the calls that read back
 *  depths and ids always draw in full. */
LAM_API LAM_NODISCARD lam_status lam_view_set_frame_budget(lam_view *view, double milliseconds);
LAM_API double lam_view_frame_budget(const lam_view *view);

/** The box around all that is shown, except infinite structures and those fixed to the screen. */
LAM_API LAM_NODISCARD lam_status lam_view_get_box(lam_view *view, lam_box *out);

/** Moves the camera so that those structures fill the view, from the present direction. It goes by
 *  their vertices, not their boxes, and leaves the share `margin` of the image free (0 to 0.9). An
 *  empty view stays as it is. */
LAM_API LAM_NODISCARD lam_status lam_view_fit(lam_view *view, double margin);

/** Brings the picture up to date. If only immediate layers have changed, they are drawn over the
 *  kept frame. Errors: LAM_ERROR_STATE without a target or from within a redraw, LAM_ERROR_DEVICE,
 *  and whatever an object's compute gives. */
LAM_API LAM_NODISCARD lam_status lam_view_redraw(lam_view *view);

/** Makes the next redraw a full one. */
LAM_API void lam_view_invalidate(lam_view *view);

/** True if a redraw would show something new. */
LAM_API bool lam_view_is_stale(const lam_view *view);

typedef struct lam_stale_event {
    size_t struct_size;
    lam_view *view;
} lam_stale_event;

typedef void lam_stale_callback(const lam_stale_event *event, void *user);

/** Has `callback` called when the view turns stale, at most once between two redraws. It runs
 *  inside the call that made the change, so it should only schedule a repaint. */
LAM_API void lam_view_set_stale_callback(lam_view *view, lam_stale_callback *callback, void *user);

/** Work in the background, such as the refinement of curves, calls no callback by itself. This
 * turns the view stale if such work is ready to show, and returns the seconds after which to call
 * again: infinity if there is none, or if the view is stale. Call it after each redraw.
 *  lam_controller_tick() and lam_controller_timeout() do so for all views of their context. */
LAM_API double lam_view_poll(lam_view *view);

/** Refines curves for the view's present camera and size, on all threads, and returns when that is
 *  done: see refinement.h. The next redraw shows them. lam_view_render() does this by itself,
 * unless the view is moving. */
LAM_API LAM_NODISCARD lam_status lam_view_refine(lam_view *view);

/** The built-in passes, in their order. */
typedef enum lam_stage {
    LAM_STAGE_SHADOWS,
    LAM_STAGE_OPAQUE, /**< With lines and sprites. */
    LAM_STAGE_OCCLUSION,
    LAM_STAGE_TRANSLUCENT, /**< With volumes. */
    LAM_STAGE_ANTIALIASING,
    LAM_STAGE_OVERLAY,
    LAM_STAGE_CUSTOM /**< The application's passes, all together. */
} lam_stage;

/** What a driver gave up of the view's effects, since its device had no room for them. */
typedef enum lam_economy {
    LAM_ECONOMY_NO_MSAA = 1 << 0,
    LAM_ECONOMY_BLENDING = 1 << 1,  /**< It took LAM_TRANSPARENCY_BLEND for a better method. */
    LAM_ECONOMY_NO_EFFECTS = 1 << 2 /**< No shadows, ambient occlusion, eye-dome shading or FXAA. */
} lam_economy;

/** What the latest redraw did. */
typedef struct lam_frame_stats {
    size_t struct_size;
    uint64_t structures_drawn, structures_culled;
    uint64_t triangles; /**< Those of the structures drawn. */
    uint64_t draw_calls;
    uint64_t bvh_nodes_updated, boxes_recomputed; /**< Since the redraw before. */
    double update_ms, draw_ms;                    /**< The two phases, on the calling thread. */
    double stage_ms[16];           /**< By lam_stage, on the device. A GPU's may be a frame old. */
    lam_transparency transparency; /**< The method used; the default if nothing was translucent. */
    bool immediate_only;
    uint8_t reserved[3];
    int32_t coarseness;      /**< The steps that the frame budget took from the full frame. */
    uint32_t levels_pending; /**< The meshes whose levels of detail are still being made. */
    uint64_t economies;      /**< lam_economy bits. 0 if the frame is as it was asked for. */
} lam_frame_stats;

LAM_API LAM_NODISCARD lam_status lam_view_get_stats(const lam_view *view, lam_frame_stats *out);

typedef struct lam_render_desc {
    size_t struct_size;
    int width, height;  /**< Default: the viewport's. */
    double pixel_ratio; /**< Default: the view's. */
    int tile_size;      /**< The longest side drawn at once. Default: 4096. */
    uint32_t reserved;
} lam_render_desc;

/** Draws the view into a new RGBA8 image of any size, in tiles if need be. The view and its target
 *  stay as they are. */
LAM_API LAM_NODISCARD lam_status lam_view_render(lam_view *view, const lam_render_desc *desc,
                                                 lam_image **out);

/** Both redraw, and then write one value per pixel of the viewport, top row first. The first gives
 *  the distance along the view direction, or infinity where there is nothing. The second gives the
 *  structure's id, or 0. Only opaque triangles count, in layers that are not immediate. `count` is
 *  the number of values that `out` has room for. */
LAM_API LAM_NODISCARD lam_status lam_view_read_depth(lam_view *view, float *out, size_t count);
LAM_API LAM_NODISCARD lam_status lam_view_read_ids(lam_view *view, uint64_t *out, size_t count);

LAM_END_DECLS
