/** Picking: what is at a pixel, along a ray or in a region. Picks use geometry, never a driver, and
 *  select nothing. They see what the view shows: its layers, clip planes, caps and hidden objects.
 *
 *  Call them on the context's thread. Pixel positions are physical, from the view's top left.
 *  Errors: LAM_ERROR_STATE from within a filter, and whatever a `compute_selection` gives. */
#pragma once
#include <lamina/owner.h>
LAM_BEGIN_DECLS

typedef struct lam_filter_event {
    size_t struct_size;
    lam_owner owner;
    lam_object *object;
    uint32_t index; /**< In the shape's topology, or LAM_NONE. */
    uint32_t reserved;
} lam_filter_event;

/** Returns false to make a pick pass through an owner. It must not change the context. */
typedef bool lam_filter(const lam_filter_event *event, void *user);

/** Adds a filter for all picks of the context. An owner must pass every filter. */
LAM_API LAM_NODISCARD lam_status lam_context_add_filter(lam_context *context, lam_filter *filter,
                                                        void *user);
LAM_API void lam_context_remove_filter(lam_context *context, lam_filter *filter, void *user);

/** How near to a thing the pointer must be, in logical pixels, from 0 to 256. Default: 4. */
LAM_API LAM_NODISCARD lam_status lam_context_set_pick_tolerance(lam_context *context,
                                                                double pixels);
LAM_API double lam_context_pick_tolerance(const lam_context *context);

/** Options of one pick. NULL takes the context's settings. */
typedef struct lam_pick_desc {
    size_t struct_size;
    /** Logical pixels; along a ray, a length. With 0 and `has_tolerance`, only surfaces that cover
     *  the pixel's centre are hit. Default: the context's; along a ray, 0. */
    double tolerance;
    lam_object *const *objects; /**< If not NULL, only these and their descendants exist. */
    size_t object_count;
    lam_filter *filter; /**< Applied besides the context's. */
    void *filter_user;
    uint32_t modes; /**< LAM_SELECT_ bits, in place of the context's. Objects keep their own. */
    bool has_tolerance;
    bool through;        /**< Edges, vertices and lines behind a surface can be picked too. */
    bool ignore_filters; /**< The context's filters do not apply, as suits an orbit's pivot. */
    bool model_only;     /**< Leaves out persistent objects, such as a view cube. */
} lam_pick_desc;

typedef struct lam_hit {
    size_t struct_size;
    lam_object *object; /**< The owner's, borrowed. NULL if nothing was hit. */
    lam_owner owner;
    lam_vec3 point;  /**< In world coordinates; for a persistent object, after its transform. */
    lam_vec3 normal; /**< The facet's, of unit length, toward the eye. Zero for lines and points. */
    double depth;    /**< Along the view direction; for a ray, from its origin. */
    double distance; /**< From the pointer, in the tolerance's unit. 0 for a direct hit. */
    uint32_t index;  /**< Of the owner in its shape's topology, or LAM_NONE. */
    bool hidden;     /**< A line or point behind a surface. */
    bool on_cap;     /**< On the cap of a section, which belongs to the solid or the object. */
    uint8_t reserved[2];
    /** The triangle that was hit, counted as the shape or a custom object's array was given.
     *  LAM_NONE for a line, a point or a cap. */
    uint32_t triangle;
    uint32_t reserved2;
    double weights[3]; /**< Of its corners in their order. They sum to 1, and give `point`. */
} lam_hit;

/** Finds the best hit at a pixel, which is the first that lam_context_pick_all() would list, unless
 *  that is hidden. A miss is no error, and a pixel outside the view is a miss. */
LAM_API LAM_NODISCARD lam_status lam_context_pick(lam_context *context, lam_view *view, int x,
                                                  int y, const lam_pick_desc *desc, lam_hit *out);

/** Finds one hit for each owner at a pixel, for lam_context_get_hit(). Layers in front come first.
 *  Within one: points and lines in sight, nearest the pointer first; surfaces under the pointer, by
 *  depth; surfaces beside it; hidden points and lines. An owner precedes those that hold it. */
LAM_API LAM_NODISCARD lam_status lam_context_pick_all(lam_context *context, lam_view *view, int x,
                                                      int y, const lam_pick_desc *desc,
                                                      size_t *count);

/** The same two along a half-line in world coordinates, without persistent objects. `view` may be
 *  NULL; otherwise its clip planes and hiding apply. */
LAM_API LAM_NODISCARD lam_status lam_context_pick_ray(lam_context *context, lam_view *view,
                                                      lam_ray ray, const lam_pick_desc *desc,
                                                      lam_hit *out);
LAM_API LAM_NODISCARD lam_status lam_context_pick_ray_all(lam_context *context, lam_view *view,
                                                          lam_ray ray, const lam_pick_desc *desc,
                                                          size_t *count);

/** Reads a hit of the latest `_all` pick. Its object is NULL if that has since been removed. */
LAM_API LAM_NODISCARD lam_status lam_context_get_hit(const lam_context *context, size_t index,
                                                     lam_hit *out);

/** A rectangle or a lasso. */
typedef struct lam_region {
    size_t struct_size;
    lam_rect rect; /**< A negative width or height extends left or up. */
    /** If not NULL: x, y of each corner of a polygon, which may cross itself. */
    const double *lasso;
    size_t lasso_count; /**< Its corners; at most 65,536. */
    bool overlap;      /**< Touching is enough. Otherwise all that is not clipped must be inside. */
    bool visible_only; /**< Some of the owner must be in sight within the region. */
    uint8_t reserved[6];
} lam_region;

/** Finds the owners in a region, but for those of persistent objects. `*owners` lasts until the
 *  context's next region pick. */
LAM_API LAM_NODISCARD lam_status lam_context_pick_region(lam_context *context, lam_view *view,
                                                         const lam_region *region,
                                                         const lam_pick_desc *desc,
                                                         const lam_owner **owners, size_t *count);

/** What a tool can snap to. Of those within tolerance the LAM_SNAP_POINTS come first, nearest the
 *  pointer first; then edges, surfaces and the grid. An edge here is that of a shape, a curve of a
 *  figure (see sketch.h), or a stretch of a section's outline. Points lie on the exact geometry
 *  wherever that is known. */
typedef enum lam_snap_kind {
    LAM_SNAP_NONE = 0,
    LAM_SNAP_END = 1,    /**< A vertex, an edge's end, or a point or line's end of any object. */
    LAM_SNAP_MIDDLE = 2, /**< Halfway along an open edge. */
    /** Of a circle or an ellipse, with the pointer near it. Unless edges are asked for too, the
     *  pointer may be on the edge instead, which is the only way for a section's. */
    LAM_SNAP_CENTER = 4,
    LAM_SNAP_EDGE = 8,     /**< The nearest point of an edge or a line. */
    LAM_SNAP_SURFACE = 16, /**< The point under the pointer. */
    LAM_SNAP_GRID = 32,    /**< The nearest node of the grid, at any distance. */
    /** Where a circle or an ellipse meets its axes. Those of a shape's circle follow its X. */
    LAM_SNAP_QUADRANT = 64,
    /** Where two edges or lines cross or touch in space, of one object or of two. */
    LAM_SNAP_INTERSECTION = 128,
    /** Ends, middles, centres, quadrants and intersections. */
    LAM_SNAP_POINTS = 199
} lam_snap_kind;

typedef struct lam_snap_desc {
    size_t struct_size;
    const lam_pick_desc *pick; /**< Objects, filters and tolerance, whose default here is 10. */
    /** The grid is this frame's xy plane. Default: the world's. */
    const lam_transform *grid_frame;
    double grid_step; /**< In the frame's units. 0 gives any point of the plane. */
    uint32_t kinds;   /**< lam_snap_kind bits. Default: ends, middles and centres. */
    uint32_t reserved;
    /** A grid object to fall back on, in place of the frame and the step, whatever `kinds` says. */
    const lam_object *grid;
} lam_snap_desc;

typedef struct lam_snap {
    size_t struct_size;
    lam_snap_kind kind; /**< LAM_SNAP_NONE if nothing is near. */
    uint32_t index;     /**< As in lam_hit. */
    lam_vec3 point;
    lam_owner owner; /**< The vertex, edge, face or object. All zero for the grid. */
    lam_object *object;
} lam_snap;

/** Finds the point in sight that a tool should take for the pointer, whatever the context's
 *  modes. Where some 2,000 objects lie within tolerance, it looks only at those in front. */
LAM_API LAM_NODISCARD lam_status lam_context_snap(lam_context *context, lam_view *view, int x,
                                                  int y, const lam_snap_desc *desc, lam_snap *out);

LAM_END_DECLS
