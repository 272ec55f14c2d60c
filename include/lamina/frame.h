/** For driver authors: one frame, the schedule of its steps, and the walk that hands over its
 * items. All of it is read-only and valid for one redraw, and any number of threads may use it at
 * once. */
#pragma once
#include <lamina/pass.h>
#include <lamina/tables.h>
LAM_BEGIN_DECLS

/** A camera, ready to draw with: clip = projection * (rotation * (world - eye)). Subtract the eye
 *  in doubles before going to floats, as lam_viewpoint_model_view() does. Clip coordinates have y
 *  up, and a depth z/w from 1 at the near plane to 0 at the far one. */
typedef struct lam_viewpoint {
    /** An orthographic one may lie farther along the line of sight than the camera's. All of a
     *  frame's distances count from here. */
    lam_vec3 eye;
    lam_transform rotation; /**< No translation. It also scales for a persistent structure. */
    lam_matrix projection;  /**< Off-centre for a tile or a stereo eye. */
    double z_near, z_far;
    /** The length in eye coordinates of one physical pixel; in perspective, at a distance of 1. */
    double pixel_size;
    bool perspective;
} lam_viewpoint;

/** The transform from an array's float positions to eye coordinates. */
LAM_API void lam_viewpoint_model_view(const lam_viewpoint *viewpoint, const lam_transform *model,
                                      const lam_vec3 *array_origin, float out[3][4]);

/** Each level of priority above the normal one brings a fragment nearer by these shares of its
 *  triangle's slope and of a step, so that it wins on coplanar faces. See docs/pixels.md. */
#define LAM_PRIORITY_LIFT (1.0F / 128)
#define LAM_PRIORITY_STEP (1.0F / 1024)

/** Changes a viewpoint's depths to those of a priority. That leaves a driver to add the part of the
 *  lift that goes by a triangle's slope. Shadow maps take no lift. */
LAM_API void lam_viewpoint_lift(lam_viewpoint *viewpoint, int priority);

/** Changes a viewpoint's depths to those of points this many physical pixels nearer the eye, as a
 *  style's `depth_offset` asks. Occlusion tests must allow for that. */
LAM_API void lam_viewpoint_offset(lam_viewpoint *viewpoint, double pixels);

/** A light that is on, in eye coordinates. */
typedef struct lam_frame_light {
    uint32_t kind;      /**< A lam_light_kind, but never ambient. */
    uint32_t shadow;    /**< Its index in the frame's `shadows`, or LAM_NONE. */
    float color[3];     /**< Times its intensity. */
    float direction[3]; /**< Unit; the way the light travels. */
    float position[3];
    float attenuation[3];
    float cone_cosine, cone_exponent;
} lam_frame_light;

#define LAM_MAX_SHADOWS 4

/** How to find a point in a shadow map; docs/pixels.md gives the filter. It has GLSL's std140
 *  layout. With p in the map's eye coordinates, w is -p.z in perspective and otherwise 1. */
typedef struct lam_shadow_lookup {
    float rows[3][4]; /**< Give p from the frame's eye coordinates. */
    /** A point is at the texel axis + p.xy / (w texel_size), from the centre of the bottom left. */
    float axis[2];
    float depth[2]; /**< Its depth is ([0] p.z + [1]) / w. */
    float texel_size;
    float cone_cosine; /**< Of a spot, outside which nothing is in shadow. */
    uint32_t perspective, reserved;
} lam_shadow_lookup;

/** A square shadow map, of the effects' `shadow_size`. */
typedef struct lam_frame_shadow {
    lam_viewpoint viewpoint; /**< To draw it from. Its pixel_size is that of a texel. */
    lam_shadow_lookup lookup;
} lam_frame_shadow;

typedef struct lam_frame_layer {
    size_t struct_size;
    lam_layer id;
    uint32_t kinds; /**< The LAM_ITEM_ kinds that it may hold; 0 if it is empty. */
    const lam_layer_settings *settings;
    const lam_viewpoint *viewpoint;
    const lam_frame_light *lights;
    uint32_t light_count;
    float ambient[3];
    uint64_t structure_count;
    /** For a driver that keeps the items of an `unculled` walk: while this stays the same, so do
     * the items of every instance whose row has not changed. No two layers of a scene share a
     * value. */
    uint64_t revision;
    /** The highest priority of the opaque triangles up to and in this layer, and at least the
     * normal one. Lines and sprites allow for its lift. */
    int32_t surface_priority;
    /** The kinds of which an `unculled` walk may hand over far more than the picture needs: whole
     *  point clouds, where other walks hand over a few of their nodes, and labels that have given
     *  way. */
    uint32_t thinned_kinds;
} lam_frame_layer;

/** A sprite that reaches more than this many logical pixels from its point is tested as a whole,
 *  by that point. */
#define LAM_SMALL_SPRITE_REACH 8

/** How far a style's sprites reach from their points, in logical pixels. */
LAM_API float lam_sprite_reach(const lam_style_row *style);

/** No screen-space effect may read farther than this many pixels, so that tiles join. */
#define LAM_EFFECT_REACH 96

typedef struct lam_frame {
    size_t struct_size;
    /** The driver's own, NULL at first: what it keeps per scene and per view, until `release_scene`
     *  and `release_view`. */
    void **scene_state, **view_state;
    const lam_table *instances, *geometries, *styles, *textures;

    lam_rect viewport; /**< Within the target. Clip coordinates span it. */
    lam_rect scissor;  /**< Within the viewport, in the target's pixels. Write nothing outside. */
    /** The whole picture, relative to the viewport's corner: larger when this is a tile.
     *  Backgrounds, hatching and noise are fixed to it. */
    lam_rect picture;
    double pixel_ratio;
    const lam_viewpoint *viewpoint;

    const lam_frame_layer *const *layers; /**< In drawing order; the immediate ones are last. */
    uint32_t layer_count, first_immediate;
    const lam_clip_plane *clip_planes; /**< For items marked LAM_ITEM_CLIPPED. */
    uint32_t clip_plane_count;
    uint32_t shadow_count;
    const lam_frame_shadow *shadows;

    /** Defaults are filled in, except that `transparency` and `tone_mapping` are left to the
     * driver. `environment` is set if some style or the background needs one. */
    const lam_effects *effects;
    const lam_background *background;
    uint32_t background_texture;    /**< The slot of its image, or LAM_NONE. */
    float eye_to_environment[3][3]; /**< The environment has Z up. */

    /** For weighted transparency: the model's extent along the view direction. It is not empty. */
    double model_near, model_far;

    uint8_t color_mask; /**< Bits 0 to 3: write the target's red, green, blue and alpha. */
    /** Only immediate layers differ from this view's frame before. A driver that kept that one need
     *  only draw those. */
    bool immediate_only;
    bool keep_color, keep_depth, no_culling; /**< As in lam_view_options. */
    bool wants_ids;                          /**< LAM_READ_INSTANCES will be asked for. */
    bool has_passes;
    uint8_t reserved;
} lam_frame;

typedef enum lam_step_kind {
    LAM_STEP_BACKGROUND,  /**< Start the colours and depths. */
    LAM_STEP_SHADOW_MAPS, /**< Draw the frame's `shadows`, from the step's layers. */
    LAM_STEP_CLEAR_DEPTH,
    /** Draw some items of one layer. With a depth test they are of one kind, and not translucent.
     *  Without, each is blended in the order that the walk hands it over. */
    LAM_STEP_ITEMS,
    LAM_STEP_OCCLUSION, /**< Darken the colours by ambient occlusion, from the present depths. */
    /** Blend the translucent triangles and volumes of several layers together. They are tested
     *  against the present depths, and write none. */
    LAM_STEP_TRANSLUCENT,
    LAM_STEP_KEEP,    /**< The colours and depths so far may be kept, for a later frame. */
    LAM_STEP_RESTORE, /**< Start from those that were last kept. */
    LAM_STEP_FXAA,
    LAM_STEP_RESOLVE, /**< The picture is whole, but for passes at LAM_PASS_FINISHED. */
    LAM_STEP_PASSES,  /**< Call lam_frame_run_passes() with `point` and `which`. */
    LAM_STEP_EYE_DOME /**< Darken points and lines by the present depths around them. */
} lam_step_kind;

/** One step of a frame's schedule. A driver skips the steps that mean nothing to it. */
typedef struct lam_step {
    size_t struct_size;
    lam_step_kind kind;
    lam_stage stage; /**< Where its time is counted. */
    uint32_t first_layer,
        end_layer;  /**< It works on the frame's layers from one to before the other. */
    uint32_t kinds; /**< The LAM_ITEM_ kinds that it draws into the picture, or 0. */
    lam_pass_point point;
    int32_t which;
    bool immediate; /**< It comes after LAM_STEP_KEEP or LAM_STEP_RESTORE. */
    uint8_t reserved[3];
} lam_step;

/** Calls `run` for each step of a frame, in order, and leaves out those that have nothing to do. An
 *  error from `run` ends it. Set `from_kept` to skip what an earlier frame has drawn, if this one
 * is `immediate_only` and the driver still has what it kept. It allocates nothing. */
LAM_API lam_status lam_frame_schedule(const lam_frame *frame, bool from_kept,
                                      lam_status (*run)(void *user, const lam_step *step),
                                      void *user);

/** The LAM_ITEM_ kinds that a step draws of one of its layers. If 0, skip the layer. */
LAM_API uint32_t lam_step_kinds(const lam_step *step, const lam_frame_layer *layer);

/** Items of one priority, in one layer. `items` lasts only for the call that gets the batch. What
 *  else it points to lasts for the redraw. */
typedef struct lam_batch {
    size_t struct_size;
    const lam_item *items; /**< Those of one structure are together, in order of group. */
    uint32_t count;
    int priority;
    const lam_viewpoint *viewpoint;    /**< The walk's, unless the structure is persistent. */
    const lam_clip_plane *clip_planes; /**< The structure's own, which cut all these items. */
    size_t clip_plane_count;
} lam_batch;

typedef struct lam_walk {
    size_t struct_size;
    lam_status (*draw)(void *user, const lam_batch *batch); /**< An error ends the walk. */
    /** Optional. Returns false if nothing in a world box, which is at least partly in view, can
     *  show. It is asked about branches of the BVH, and with `is_leaf` about single structures. */
    bool (*is_visible)(void *user, const lam_box *box, bool is_leaf);
    void *user;
    /** Walks the shadow casters as seen from here, in place of the layer's own viewpoint. */
    const lam_viewpoint *light;
    lam_rect region;     /**< If not empty, only what may touch these pixels of the viewport. */
    uint32_t kinds;      /**< The LAM_ITEM_ kinds wanted. Default: all. */
    uint32_t batch_size; /**< Hand items over once there are this many. Default and limit: 256. */
    /** Hands over what is out of view too, and leaves persistent structures out. A driver may keep
     *  these items until the layer's `revision` or their instance's row changes. */
    bool unculled;
    /** Walks only the persistent structures, and then those of `instances` that are in the layer.
     *  Priorities come in any order. It supplies what a driver's kept items lack. */
    bool partial;
    uint8_t reserved[2];
    uint32_t instance_count;
    const uint32_t *instances;
} lam_walk;

/** Hands over a layer's items with hiding, culling, detail and persistence resolved: by rising
 *  priority, and within one roughly near to far, or in display order without a depth test. It
 *  allocates nothing. Adds to `structures_drawn` and `triangles` of `stats`, which may be NULL. */
LAM_API lam_status lam_frame_walk(const lam_frame *frame, const lam_frame_layer *layer,
                                  const lam_walk *walk, lam_frame_stats *stats);

/** Whether the application has passes at a point; `which` is the layer or stage, or 0. The schedule
 *  has a LAM_STEP_PASSES for each such point. */
LAM_API bool lam_frame_has_passes(const lam_frame *frame, lam_pass_point point, int32_t which);

/** Runs them, on the thread that called `draw`, over a surface that the driver's header
 *  describes. */
LAM_API lam_status lam_frame_run_passes(const lam_frame *frame, lam_pass_point point, int32_t which,
                                        const char *surface_name, const void *surface);

LAM_END_DECLS
