/** The scene is the structure manager: it holds structures and Z-layers, and keeps all its views up
 *  to date with them. One thread at a time uses a scene, its structures and its views. */
#pragma once
#include <lamina/geometry.h>
LAM_BEGIN_DECLS

LAM_API LAM_NODISCARD lam_status lam_scene_create(lam_scene **out);

/** Erases its structures. Its views stay valid, but can no longer be drawn. */
LAM_API void lam_scene_destroy(lam_scene *scene);

/** The scene's views, in order of creation. */
LAM_API size_t lam_scene_view_count(const lam_scene *scene);
LAM_API lam_view *lam_scene_view(const lam_scene *scene, size_t index);

/** Names a Z-layer. Custom layers have positive ids. */
typedef int32_t lam_layer;

/** The standard layers, in drawing order. */
enum {
    LAM_LAYER_UNDERLAY = -5, /**< Behind the model, without depth. */
    LAM_LAYER_DEFAULT = 0,
    /** In front of the model and of LAM_LAYER_TOP, wherever custom layers are inserted. It is part
     *  of the kept frame, so a hover does not draw it again. Its labels and markers lie in front of
     *  its lines. It casts no shadows, is never coarsened, and its depths are not read back. */
    LAM_LAYER_ANNOTATION = -6,
    /** Immediate; tested against the model's depth. It shares the model's z-range, which has at
     *  least the model's depth to spare at each end, and is cut off beyond that. */
    LAM_LAYER_TOP = -2,
    LAM_LAYER_TOPMOST = -3, /**< Immediate; in front of the model, with a depth of its own. */
    LAM_LAYER_OVERLAY = -4  /**< Immediate; in front of everything, without depth. */
};

typedef struct lam_layer_settings {
    size_t struct_size;
    const char *name;   /**< Copied. */
    bool no_depth_test; /**< Structures then draw by priority and in display order. */
    bool no_depth_write;
    /** Share the depth of the layers before. Otherwise it is drawn over all that they hold. */
    bool keep_depth;
    /** Drawn after all other layers, over a kept frame, so that a change here is cheap. */
    bool immediate;
    /** Untouched by fog and shadows. If `immediate`, it is drawn after ambient occlusion and FXAA.
     */
    bool overlay;
    /** A polygon offset, as in OpenGL. It pushes triangles back by `factor` times their depth slope
     *  per pixel, plus `units` times the smallest step of depth that matters. Edges show on their
     *  faces without one, and coplanar faces need only a priority. */
    float offset_factor, offset_units;
    uint32_t reserved;
    double cull_size;     /**< Skip structures smaller than this many logical pixels. 0: off. */
    double cull_distance; /**< In perspective, skip structures farther than this. 0: off. */
} lam_layer_settings;

/** Add a layer just before or after another. Before LAM_LAYER_TOP is the usual place.
 *  Errors: LAM_ERROR_LIMIT past 1,000 layers. */
LAM_API LAM_NODISCARD lam_status lam_scene_insert_layer_before(lam_scene *scene, lam_layer other,
                                                               const lam_layer_settings *settings,
                                                               lam_layer *out);
LAM_API LAM_NODISCARD lam_status lam_scene_insert_layer_after(lam_scene *scene, lam_layer other,
                                                              const lam_layer_settings *settings,
                                                              lam_layer *out);

/** Removes a custom layer. Its structures move to LAM_LAYER_DEFAULT. */
LAM_API LAM_NODISCARD lam_status lam_scene_remove_layer(lam_scene *scene, lam_layer layer);

LAM_API LAM_NODISCARD lam_status lam_scene_set_layer_settings(lam_scene *scene, lam_layer layer,
                                                              const lam_layer_settings *settings);

/** The name lasts until the layer is changed. */
LAM_API LAM_NODISCARD lam_status lam_scene_get_layer_settings(const lam_scene *scene,
                                                              lam_layer layer,
                                                              lam_layer_settings *out);

/** The layers in drawing order, which puts the immediate ones last. */
LAM_API size_t lam_scene_layer_count(const lam_scene *scene);
LAM_API lam_layer lam_scene_layer(const lam_scene *scene, size_t index);

LAM_END_DECLS
