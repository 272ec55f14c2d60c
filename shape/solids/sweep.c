/* Extrusions and revolutions: an outline that is carried through a row of stations. Side `i` of the
 * outline makes a face, and unless the sweep is a full turn the two ends follow those faces. */
#include "shape/exact/geometry.h"
#include "shape/exact/store.h"
#include "shape/mesh.h"
#include "shape/solids/outline.h"

/* Normals that differ by less than this are equal. */
#define SAME_NORMAL 1e-6

typedef struct sweep {
    lami_outline outline;
    double bottom, top; /* Of an extrusion, else 0. */
    double angle;       /* Of a revolution, in radians, else 0. */
    bool full_turn;
    uint32_t steps;
    lami_indices face_of_side; /* LAM_NONE for a side that lies on the axis. */
    uint32_t first_end_face;
    LAMI_VECTOR(lam_vec3) positions, edge_points;
    LAMI_VECTOR(float) normals;
    lami_indices indices;
    LAMI_VECTOR(lam_face) faces;
    LAMI_VECTOR(lam_surface) surfaces;
    LAMI_VECTOR(lam_edge) edges;
    LAMI_VECTOR(lam_curve) curves;
    LAMI_VECTOR(lam_vertex) corners;
} sweep;

static const lam_vec3 z_axis = {0, 0, 1};

static lam_vec3 place_vector(const sweep *work, lami_point2 v, uint32_t station) {
    if (work->angle == 0)
        return lami_vec3(v.x, v.y, 0);
    const double angle =
        work->full_turn && station == work->steps ? 0 : work->angle * station / work->steps;
    return lami_vec3(v.x * cos(angle), v.x * sin(angle), v.y);
}

static lam_vec3 place_point(const sweep *work, lami_point2 p, uint32_t station) {
    return lami_along(place_vector(work, p, station), z_axis, station ? work->top : work->bottom);
}

/* The way in which the outline moves at a station. */
static lam_vec3 travel(const sweep *work, uint32_t station) {
    return work->angle == 0 ? z_axis
                            : lami_cross(z_axis, place_vector(work, (lami_point2){1, 0}, station));
}

static bool is_on_axis(const sweep *work, lami_point2 p) {
    return work->angle != 0 && p.x == 0;
}

static lam_status add_vertex(sweep *work, lam_vec3 position, lam_vec3 normal) {
    LAMI_TRY(LAMI_RESERVE(work->normals, work->normals.count + 3));
    lami_store_floats(work->normals.data + work->normals.count, normal);
    work->normals.count += 3;
    return LAMI_PUSH(work->positions, position);
}

/* The winding is an extrusion's; a revolution's outline sets off the other way. */
static lam_status add_triangle(sweep *work, uint32_t a, uint32_t b, uint32_t c) {
    LAMI_TRY(LAMI_PUSH(work->indices, a));
    LAMI_TRY(LAMI_PUSH(work->indices, work->angle == 0 ? b : c));
    return LAMI_PUSH(work->indices, work->angle == 0 ? c : b);
}

/* Makes a face of the triangles that have none. */
static lam_status finish_face(sweep *work, lam_surface surface) {
    lam_face face = {.surface = surface.kind,
                     .origin = surface.origin,
                     .direction = surface.axis,
                     .radius = fabs(surface.radius)};
    if (work->faces.count > 0) {
        const lam_face *last = &work->faces.data[work->faces.count - 1];
        face.first_triangle = last->first_triangle + last->triangle_count;
    }
    face.triangle_count = (uint32_t)(work->indices.count / 3) - face.first_triangle;
    LAMI_TRY(LAMI_PUSH(work->surfaces, surface));
    return LAMI_PUSH(work->faces, face);
}

static lam_surface make_plane(lam_vec3 origin, lam_vec3 normal) {
    return (lam_surface){.kind = LAM_SURFACE_PLANE, .origin = origin, .axis = normal};
}

static lam_surface make_round(lam_surface_kind kind, lam_vec3 origin, double radius,
                              bool is_hollow) {
    return (lam_surface){.kind = kind,
                         .reversed = is_hollow,
                         .origin = origin,
                         .axis = z_axis,
                         .x_axis = {1, 0, 0},
                         .radius = radius};
}

static lam_surface describe_side(const sweep *work, const lami_side *side) {
    const lami_point2 p = lami_side_point(&work->outline, side, 0);
    const lami_point2 n = lami_side_normal(&work->outline, side, 0);
    const double radius = fabs(side->radius);
    if (work->angle == 0 && radius > 0)
        return make_round(LAM_SURFACE_CYLINDER, place_point(work, side->center, 0), radius,
                          side->radius < 0);
    if (work->angle == 0 || (radius == 0 && n.x == 0))
        return make_plane(place_point(work, p, 0), place_vector(work, n, 0));
    if (radius == 0) {
        lam_surface surface = make_round(n.y == 0 ? LAM_SURFACE_CYLINDER : LAM_SURFACE_CONE,
                                         lami_vec3(0, 0, p.y), p.x, n.x < 0);
        surface.slope = n.y == 0 ? 0 : -n.y / n.x;
        return surface;
    }
    const lam_vec3 center = {0, 0, side->center.y};
    if (fabs(side->center.x) < 1e-9 * radius)
        return make_round(LAM_SURFACE_SPHERE, center, radius, side->radius < 0);
    lam_surface torus = make_round(LAM_SURFACE_TORUS, center, side->center.x, side->radius < 0);
    torus.minor_radius = radius;
    return torus;
}

static lam_status add_side_face(sweep *work, const lami_side *side) {
    const lami_outline *outline = &work->outline;
    if (side->count == 1 && is_on_axis(work, lami_side_point(outline, side, 0)) &&
        is_on_axis(work, lami_side_point(outline, side, 1)))
        return LAMI_PUSH(work->face_of_side, LAM_NONE);
    const uint32_t first = (uint32_t)work->positions.count;
    const uint32_t row = side->count + 1;
    for (uint32_t station = 0; station <= work->steps; station++) {
        for (uint32_t i = 0; i < row; i++)
            LAMI_TRY(add_vertex(work, place_point(work, lami_side_point(outline, side, i), station),
                                place_vector(work, lami_side_normal(outline, side, i), station)));
    }
    for (uint32_t station = 0; station < work->steps; station++) {
        for (uint32_t i = 0; i < side->count; i++) {
            const uint32_t v = first + station * row + i;
            if (!is_on_axis(work, lami_side_point(outline, side, i + 1)))
                LAMI_TRY(add_triangle(work, v, v + 1, v + row + 1));
            if (!is_on_axis(work, lami_side_point(outline, side, i)))
                LAMI_TRY(add_triangle(work, v, v + row + 1, v + row));
        }
    }
    LAMI_TRY(LAMI_PUSH(work->face_of_side, (uint32_t)work->faces.count));
    return finish_face(work, describe_side(work, side));
}

static lam_status add_end_face(sweep *work, const lami_indices *triangles, uint32_t station) {
    const lam_vec3 normal = lami_scale(travel(work, station), station ? 1 : -1);
    const uint32_t first = (uint32_t)work->positions.count;
    for (size_t i = 0; i < work->outline.points.count; i++)
        LAMI_TRY(
            add_vertex(work, place_point(work, work->outline.points.data[i], station), normal));
    for (size_t i = 0; i < triangles->count; i += 3) {
        const uint32_t *t = &triangles->data[i];
        LAMI_TRY(add_triangle(work, first + t[0], first + t[station ? 1 : 2],
                              first + t[station ? 2 : 1]));
    }
    return finish_face(work, make_plane(work->positions.data[first], normal));
}

static lam_status add_end_faces(sweep *work) {
    const lami_polygon polygon = lami_outline_polygon(&work->outline);
    lami_indices triangles = {0};
    work->first_end_face = (uint32_t)work->faces.count;
    lam_status status = lami_triangulate(&polygon, &triangles);
    for (uint32_t end = 0; end < 2 && status == LAM_OK; end++)
        status = add_end_face(work, &triangles, end * work->steps);
    LAMI_FREE_VECTOR(triangles);
    return status;
}

static lam_edge start_edge(const sweep *work, lam_edge_class edge_class, uint32_t face,
                           uint32_t other_face, uint32_t point_count) {
    return (lam_edge){.first_point = (uint32_t)work->edge_points.count,
                      .point_count = point_count,
                      .edge_class = face == other_face ? LAM_EDGE_SEAM : edge_class,
                      .face_count = 2,
                      .faces = {face, other_face}};
}

static lam_status finish_edge(sweep *work, lam_edge edge) {
    const lam_vec3 *points = &work->edge_points.data[edge.first_point];
    const lam_curve curve = edge.radius > 0 ? lami_arc_of_edge(&edge, work->edge_points.data)
                                            : lami_line_between(points[0], points[1]);
    LAMI_TRY(LAMI_PUSH(work->curves, curve.last > 0 ? curve : (lam_curve){0}));
    return LAMI_PUSH(work->edges, edge);
}

/* The edge that the start of a side sweeps out. */
static lam_status add_rail(sweep *work, uint32_t index) {
    const lami_side *side = &work->outline.sides.data[index];
    const lami_side *before = &work->outline.sides.data[side->previous];
    const lami_point2 p = lami_side_point(&work->outline, side, 0);
    LAMI_TRY(LAMI_PUSH(work->corners, (lam_vertex){.point = place_point(work, p, 0)}));
    if (is_on_axis(work, p))
        return LAM_OK;
    if (!work->full_turn)
        LAMI_TRY(
            LAMI_PUSH(work->corners, (lam_vertex){.point = place_point(work, p, work->steps)}));
    const lami_point2 a = lami_side_normal(&work->outline, before, before->count);
    const lami_point2 b = lami_side_normal(&work->outline, side, 0);
    lam_edge edge = start_edge(
        work, hypot(a.x - b.x, a.y - b.y) < SAME_NORMAL ? LAM_EDGE_TANGENT : LAM_EDGE_SHARP,
        work->face_of_side.data[side->previous], work->face_of_side.data[index], work->steps + 1);
    if (work->angle != 0) {
        edge.center = lami_vec3(0, 0, p.y);
        edge.axis = z_axis;
        edge.radius = p.x;
    }
    for (uint32_t station = 0; station <= work->steps; station++)
        LAMI_TRY(LAMI_PUSH(work->edge_points, place_point(work, p, station)));
    return finish_edge(work, edge);
}

static lam_status add_side_edge(sweep *work, const lami_side *side, uint32_t station,
                                lam_edge edge) {
    if (side->radius != 0) {
        edge.center = place_point(work, side->center, station);
        edge.axis = travel(work, station);
        edge.radius = fabs(side->radius);
    }
    for (uint32_t i = 0; i <= side->count; i++)
        LAMI_TRY(LAMI_PUSH(work->edge_points,
                           place_point(work, lami_side_point(&work->outline, side, i), station)));
    return finish_edge(work, edge);
}

/* The edges that a side makes where the sweep starts and ends. */
static lam_status add_side_edges(sweep *work, uint32_t index) {
    const lami_side *side = &work->outline.sides.data[index];
    const uint32_t face = work->face_of_side.data[index];
    const uint32_t end = work->first_end_face;
    const uint32_t count = side->count + 1;
    if (work->full_turn) {
        if (face == LAM_NONE || work->faces.data[face].surface == LAM_SURFACE_PLANE)
            return LAM_OK;
        return add_side_edge(work, side, 0, start_edge(work, LAM_EDGE_SEAM, face, face, count));
    }
    if (face == LAM_NONE) {
        const bool flat = fabs(work->angle - LAMI_PI) < SAME_NORMAL;
        return add_side_edge(
            work, side, 0,
            start_edge(work, flat ? LAM_EDGE_TANGENT : LAM_EDGE_SHARP, end, end + 1, count));
    }
    LAMI_TRY(add_side_edge(work, side, 0, start_edge(work, LAM_EDGE_SHARP, face, end, count)));
    return add_side_edge(work, side, work->steps,
                         start_edge(work, LAM_EDGE_SHARP, face, end + 1, count));
}

/* Also puts on the axis the points that rounding has left just off it. */
static lam_status check_revolution(const sweep *work) {
    double reach = 0;
    for (size_t i = 0; i < work->outline.points.count; i++)
        reach = lami_max(reach, work->outline.points.data[i].x);
    for (size_t i = 0; i < work->outline.points.count; i++) {
        double *x = &work->outline.points.data[i].x;
        LAMI_REQUIRE(*x >= -1e-12 * reach, "a revolved profile must not reach below x = 0");
        if (*x < 1e-12 * reach)
            *x = 0;
    }
    return LAM_OK;
}

static lam_status build_solid(sweep *work, lam_shape **out) {
    if (work->angle != 0)
        LAMI_TRY(check_revolution(work));
    work->steps = lami_facet_count(&work->outline, work->angle);
    if ((double)work->outline.points.count * work->steps > 1e8)
        return lam_fail(LAM_ERROR_LIMIT, "the solid would have over 100 million facets");
    for (size_t i = 0; i < work->outline.sides.count; i++)
        LAMI_TRY(add_side_face(work, &work->outline.sides.data[i]));
    if (!work->full_turn)
        LAMI_TRY(add_end_faces(work));
    for (uint32_t i = 0; i < work->outline.sides.count; i++) {
        LAMI_TRY(add_rail(work, i));
        LAMI_TRY(add_side_edges(work, i));
    }
    return lam_shape_create(
        LAM_DESC(lam_shape_desc, .vertex_count = work->positions.count,
                 .double_positions = (const double *)work->positions.data,
                 .normals = work->normals.data, .index_count = work->indices.count,
                 .indices = work->indices.data, .solid_count = 1,
                 .solids = &(lam_solid){.face_count = (uint32_t)work->faces.count},
                 .face_count = work->faces.count, .faces = work->faces.data,
                 .edge_count = work->edges.count, .edges = work->edges.data,
                 .edge_point_count = work->edge_points.count, .edge_points = work->edge_points.data,
                 .corner_count = work->corners.count, .corners = work->corners.data,
                 .surfaces = work->surfaces.data, .curves = work->curves.data),
        out);
}

static lam_status run_sweep(sweep *work, const lam_profile *loops, size_t loop_count,
                            const lam_facet_desc *desc, lam_shape **out) {
    lam_status status = lami_outline_init(&work->outline, loops, loop_count, desc);
    if (status == LAM_OK)
        status = build_solid(work, out);
    lami_outline_finish(&work->outline);
    LAMI_FREE_VECTOR(work->face_of_side);
    LAMI_FREE_VECTOR(work->positions);
    LAMI_FREE_VECTOR(work->edge_points);
    LAMI_FREE_VECTOR(work->normals);
    LAMI_FREE_VECTOR(work->indices);
    LAMI_FREE_VECTOR(work->faces);
    LAMI_FREE_VECTOR(work->surfaces);
    LAMI_FREE_VECTOR(work->edges);
    LAMI_FREE_VECTOR(work->curves);
    LAMI_FREE_VECTOR(work->corners);
    return status;
}

lam_status lami_extrude(const lam_profile *loops, size_t loop_count, double bottom, double top,
                        const lam_facet_desc *desc, lam_shape **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_REQUIRE(isfinite(top - bottom) && top > bottom, "the height must be finite and above 0");
    return run_sweep(&(sweep){.bottom = bottom, .top = top}, loops, loop_count, desc, out);
}

lam_status lam_shape_create_revolution(const lam_profile *loops, size_t loop_count, double degrees,
                                       const lam_facet_desc *desc, lam_shape **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_REQUIRE(lami_radians(degrees) > 0 && degrees <= 360,
                 "a revolution turns by above 0 to 360 degrees");
    return run_sweep(&(sweep){.angle = lami_radians(degrees), .full_turn = degrees == 360}, loops,
                     loop_count, desc, out);
}
