/** Shapes: tessellated boundary representations that any geometry kernel can fill, bare meshes,
 *  wires and point clouds.
 *
 *  A shape copies its input and is then immutable. Any thread may make one, and any number of
 *  threads and objects may share it, which is all that instancing takes. */
#pragma once
#include <lamina/array.h>
#include <lamina/exact.h>
LAM_BEGIN_DECLS

/** The faces of a shape take up all its triangles, in order.
 *
 *  `surface` is at most LAM_SURFACE_TORUS, and says what the face is to a user, though its exact
 *  surface may be a spline. A plane goes through `origin` with the outward normal `direction`; the
 *  others lie about that axis, with `radius` as in lam_surface. */
typedef struct lam_face {
    uint64_t id;
    uint32_t first_triangle, triangle_count;
    lam_surface_kind surface;
    uint32_t reserved;
    lam_vec3 origin, direction;
    double radius;
    lam_color color; /**< All zero for none. */
} lam_face;

typedef enum lam_edge_class {
    LAM_EDGE_SHARP,   /**< Two faces meet at an angle. */
    LAM_EDGE_TANGENT, /**< Two faces meet smoothly. */
    LAM_EDGE_SEAM,    /**< A face meets itself. */
    LAM_EDGE_FREE     /**< The rim of an open surface, or a wire. */
} lam_edge_class;

/** A polyline of two or more of the edge points. A closed one repeats its first point. */
typedef struct lam_edge {
    uint64_t id;
    uint32_t first_point, point_count;
    lam_edge_class edge_class;
    uint32_t face_count; /**< How many of `faces` are set: 0, 1 or 2. */
    uint32_t faces[2];   /**< Indices. */
    lam_vec3 center, axis;
    double radius; /**< Above 0 for a circle or an arc, which `center` and `axis` then place. */
} lam_edge;

typedef struct lam_vertex {
    uint64_t id;
    lam_vec3 point;
} lam_vertex;

/** A run of faces. Solids come in order and do not overlap; faces may lie between them. */
typedef struct lam_solid {
    uint64_t id;
    uint32_t first_face, face_count;
} lam_solid;

/** A wire, a shell or a compound: faces, edges and corners that are selected as one. Aggregates may
 *  share them. Where several of a kind hold what is under the pointer, a pick prefers the first. */
typedef struct lam_aggregate {
    uint64_t id;
    uint32_t kind;                   /**< LAM_OWNER_WIRE, LAM_OWNER_SHELL or LAM_OWNER_COMPOUND. */
    uint32_t first_face, face_count; /**< A wire has none. */
    /** A run of `aggregate_members`: a wire's edges, or a compound's loose edges and corners. */
    uint32_t first_member, member_count;
    uint32_t reserved;
} lam_aggregate;

/** Triangles without faces are a bare mesh. Edges without triangles are wires. Where every id of a
 *  kind is 0, the ids become the indices. */
typedef struct lam_shape_desc {
    size_t struct_size;
    /* The mesh, as in lam_array_desc. Triangles are counter-clockwise seen from outside. */
    size_t vertex_count;
    const float *positions;
    const double *double_positions;
    const float *normals; /**< Without them, each face is smoothed. */
    const uint8_t *colors;
    const float *uvs;
    size_t index_count;
    const uint32_t *indices; /**< NULL takes the vertices in order. */
    bool point_cloud;        /**< The vertices are points, and there is nothing else. */
    /** In degrees, below 180. A bare mesh has an edge where it folds by more. Default: 30. */
    double crease_angle;
    /** Once one face has a colour, the others take this one. Default: light grey. */
    lam_color color;

    size_t solid_count; /**< Without solids, all the faces together count as one. */
    const lam_solid *solids;
    size_t face_count;
    const lam_face *faces;
    size_t edge_count;
    const lam_edge *edges;
    size_t edge_point_count;
    const lam_vec3 *edge_points;
    size_t corner_count; /**< The vertices of the topology, where edges end. */
    const lam_vertex *corners;

    /** The exact geometry, one for each face and one for each edge. Without them, Lamina takes the
     *  planes, cylinders, spheres and circles that `faces` and `edges` name. */
    const lam_surface *surfaces;
    const lam_curve *curves;
    /** Called with `kernel`, on any thread, once the callbacks of the surfaces and curves are no
     *  longer needed. Not called if the shape is refused. */
    void (*release_kernel)(void *kernel);
    void *kernel;

    size_t aggregate_count;
    const lam_aggregate *aggregates;
    size_t aggregate_member_count;
    const uint32_t *aggregate_members; /**< Element ids of edges and corners: see lam_topology. */

    lam_vec3 origin; /**< Added to the mesh's positions, and to nothing else. */
} lam_shape_desc;

/** Refuses numbers that are not finite, indices and ranges out of bounds, and axes of no length.
 *  Errors: LAM_ERROR_LIMIT past 2^31 - 1 of anything. */
LAM_API LAM_NODISCARD lam_status lam_shape_create(const lam_shape_desc *desc, lam_shape **out);

LAM_API lam_shape *lam_shape_ref(lam_shape *shape);
LAM_API void lam_shape_unref(lam_shape *shape);

typedef enum lam_shape_kind {
    LAM_SHAPE_MESH, /**< Its topology comes from its crease angles, when first asked for. */
    LAM_SHAPE_BREP, /**< It was given faces, or is wires alone. */
    LAM_SHAPE_POINT_CLOUD
} lam_shape_kind;

LAM_API lam_shape_kind lam_shape_get_kind(const lam_shape *shape);
LAM_API lam_box lam_shape_box(const lam_shape *shape);
LAM_API size_t lam_shape_triangle_count(const lam_shape *shape);
LAM_API double lam_shape_crease_angle(const lam_shape *shape);

/** The triangles or the cloud's points, at no cost; never NULL for a shape, but empty for wires.
 *  The shape owns the array. Face colours appear in it as vertex colours. */
LAM_API lam_array *lam_shape_mesh(const lam_shape *shape);

/** Faces, edges and corners share one run of element ids, in that order: edge `i` is element
 *  `face_count + i`. */
typedef struct lam_topology {
    size_t struct_size;
    uint32_t solid_count, face_count, edge_count, corner_count;
    const lam_solid *solids;
    const lam_face *faces;
    const lam_edge *edges;
    const lam_vertex *corners;
    const lam_vec3 *edge_points;
    size_t edge_point_count;
    /** What the faces' ranges refer to, with normals and an element id for each triangle. It is
     *  lam_shape_mesh(), but for a bare mesh, whose triangles are here sorted by face. */
    lam_array *triangles;
    const lam_aggregate *aggregates;
    const uint32_t *aggregate_members;
    size_t aggregate_count;
    /** Whether its lam_shape_desc had these. If not, Lamina has made them. */
    bool has_given_solids, has_given_normals;
    uint8_t reserved[6];
} lam_topology;

/** The result lasts as long as the shape. For a bare mesh the first call finds it, in time
 *  proportional to the mesh's size. */
LAM_API LAM_NODISCARD lam_status lam_shape_get_topology(lam_shape *shape, const lam_topology **out);

/** The exact geometry of the face or edge with this index, in the shape's coordinates, or NULL
 *  where it is not known. It lasts as long as the shape. The topology's corners are exact. */
LAM_API const lam_surface *lam_shape_get_surface(const lam_shape *shape, uint32_t face);
LAM_API const lam_curve *lam_shape_get_curve(const lam_shape *shape, uint32_t edge);

/** What an id names. Each kind is also the selection mode that yields it. A custom object may use
 *  any number below 32, so calls take a uint32_t; from LAM_OWNER_PART up, shapes have none. */
typedef enum lam_owner_kind {
    LAM_OWNER_OBJECT, /**< A whole object, with its descendants. */
    LAM_OWNER_SOLID,
    LAM_OWNER_FACE,
    LAM_OWNER_EDGE,
    LAM_OWNER_VERTEX, /**< One of the topology's corners. */
    LAM_OWNER_WIRE,   /**< This and the next two are the topology's aggregates. */
    LAM_OWNER_SHELL,
    LAM_OWNER_COMPOUND,
    LAM_OWNER_PART = 8 /**< A piece of a custom object, such as a handle. */
} lam_owner_kind;

/** The index of a solid, face, edge, corner or aggregate with this id, or LAM_NONE. */
LAM_API uint32_t lam_topology_find(const lam_topology *topology, uint32_t kind, uint64_t id);

/** The first four equal the lam_edge_class that they hold. */
typedef enum lam_shape_array {
    LAM_SHAPE_SHARP_EDGES,
    LAM_SHAPE_TANGENT_EDGES,
    LAM_SHAPE_SEAM_EDGES,
    LAM_SHAPE_FREE_EDGES,
    LAM_SHAPE_SILHOUETTES, /**< Lines with facet normals; their elements are faces. */
    LAM_SHAPE_CORNERS,
    /** The silhouettes of the hollows of closed solids, such as bores, which show only when the
     *  solid is seen through. LAM_SHAPE_SILHOUETTES leaves them out. */
    LAM_SHAPE_INNER_SILHOUETTES
} lam_shape_array;

/** Lines or points with element ids, made when first asked for and owned by the shape. `*out` is
 *  NULL where the shape has none. */
LAM_API LAM_NODISCARD lam_status lam_shape_get_array(lam_shape *shape, lam_shape_array which,
                                                     lam_array **out);

typedef enum lam_closure {
    LAM_OPEN,      /**< It has a rim, or no triangles. */
    LAM_CLOSED,    /**< Watertight, with its front faces outside. */
    LAM_INSIDE_OUT /**< Watertight, with its front faces inside. */
} lam_closure;

/** Whether a solid is watertight once equal positions are welded. With LAM_NONE for `solid`, the
 *  answer is for the whole shape, and is LAM_OPEN unless all its solids agree. */
LAM_API LAM_NODISCARD lam_status lam_shape_get_closure(lam_shape *shape, uint32_t solid,
                                                       lam_closure *out);

LAM_END_DECLS
