/** Drawings: the edges and silhouettes of shapes, split into what a camera sees and what is hidden
 *  from it. They need no view. */
#pragma once
#include <lamina/context.h>
#include <lamina/shape.h>
#include <lamina/structure.h>
LAM_BEGIN_DECLS

/** One part of a drawing: a shape, and where it stands. */
typedef struct lam_placed_shape {
    lam_shape *shape;
    lam_transform transform;
    /** Planes that cut this part, besides the drawing's. */
    const lam_clip_plane *clip_planes;
    uint32_t clip_plane_count;
    bool unclipped;     /**< The drawing's planes leave it whole. */
    bool occluder_only; /**< It hides others, but gives no lines. */
} lam_placed_shape;

typedef struct lam_drawing_desc {
    size_t struct_size;
    const lam_placed_shape *parts;
    size_t part_count;
    const lam_camera *camera; /**< Its pose and projection count; its viewport does not. */
    const lam_clip_plane *clip_planes;
    size_t clip_plane_count;
    bool skip_hidden;  /**< Give only what is visible. */
    bool skip_tangent; /**< Leave out tangent edges, but where they are silhouettes. */
    bool uncapped;     /**< Cut solids are hollow; by default their caps hide what is behind. */
    uint8_t reserved[5];
} lam_drawing_desc;

typedef enum lam_line_source {
    LAM_FROM_EDGE,       /**< `index` is an edge of the part's topology. */
    LAM_FROM_SILHOUETTE, /**< `index` is a face. */
    LAM_FROM_SECTION     /**< The outline of a cut; `index` is a solid, or LAM_NONE. */
} lam_line_source;

typedef struct lam_drawing_line {
    uint32_t first_point, point_count;
    uint32_t part;
    lam_line_source source;
    uint32_t index;
    bool visible;
} lam_drawing_line;

/** Polylines in world coordinates, by part. lam_camera_project() puts them on paper. */
typedef struct lam_drawing {
    size_t struct_size;
    size_t line_count, point_count;
    const lam_drawing_line *lines;
    const lam_vec3 *points;
} lam_drawing;

/** Draws the parts that `desc` lists. Any thread may call it. Seams are left out, and so is what
 * lies behind a perspective camera. An edge that lies on another part's face is visible. */
LAM_API LAM_NODISCARD lam_status lam_drawing_create(const lam_drawing_desc *desc,
                                                    lam_drawing **out);
LAM_API void lam_drawing_destroy(lam_drawing *drawing);

/** Splits the edges and silhouettes of all displayed shapes as lam_drawing_create() does. `desc`
 *  gives the camera, planes and options, and no parts. The caller destroys the drawing. */
LAM_API LAM_NODISCARD lam_status lam_context_create_drawing(lam_context *context,
                                                            const lam_drawing_desc *desc,
                                                            lam_drawing **out);

/** For a line of a context's drawing, the object that its `part` names, or NULL. The numbers hold
 *  until an object is next removed. */
LAM_API lam_object *lam_context_drawing_object(const lam_context *context, uint32_t part);

LAM_END_DECLS
