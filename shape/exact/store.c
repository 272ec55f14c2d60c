#include "shape/exact/store.h"

#include "base/float_mode.h"
#include "shape/exact/geometry.h"
#include "shape/mesh.h"

lam_curve lami_arc_of_edge(const lam_edge *edge, const lam_vec3 *edge_points) {
    const lam_vec3 *points = edge_points + edge->first_point;
    const lam_vec3 axis = lami_normalize(edge->axis);
    double turn = 0;
    for (uint32_t i = 1; i < edge->point_count; i++) {
        const lam_vec3 from = lami_sub(points[i - 1], edge->center);
        const lam_vec3 to = lami_sub(points[i], edge->center);
        turn += atan2(lami_dot(lami_cross(from, to), axis), lami_dot(from, to));
    }
    lam_curve arc = {.kind = LAM_CURVE_CIRCLE,
                     .last = fabs(turn) > 2 * LAMI_PI - 1e-9 ? 2 * LAMI_PI : fabs(turn),
                     .origin = edge->center,
                     .axis = lami_scale(axis, turn < 0 ? -1 : 1),
                     .x_axis = lami_sub(points[0], edge->center),
                     .radius = edge->radius};
    return arc.last > 0 && lami_curve_prepare(&arc) == LAM_OK ? arc : (lam_curve){0};
}

/* Two planes that cross meet in a line, and a cylinder has lines along it. */
static bool is_straight(const lam_topology *topology, const lam_edge *edge, lam_vec3 direction) {
    if (edge->face_count < 2)
        return false;
    const lam_face *faces[] = {&topology->faces[edge->faces[0]], &topology->faces[edge->faces[1]]};
    for (size_t i = 0; i < 2; i++) {
        const lam_vec3 axis = lami_normalize(faces[i]->direction);
        if (faces[i]->surface != LAM_SURFACE_PLANE &&
            (faces[i]->surface != LAM_SURFACE_CYLINDER ||
             lami_length(lami_cross(axis, direction)) > 1e-9))
            return false;
    }
    return edge->point_count == 2;
}

static lam_curve infer_curve(const lam_topology *topology, const lam_edge *edge) {
    if (edge->radius > 0)
        return lami_arc_of_edge(edge, topology->edge_points);
    const lam_vec3 *points = topology->edge_points + edge->first_point;
    const lam_curve line = lami_line_between(points[0], points[1]);
    const bool is_line = lami_is_direction(line.axis) && isfinite(line.last) &&
                         is_straight(topology, edge, line.axis);
    return is_line ? line : (lam_curve){0};
}

static lam_surface infer_surface(const lam_topology *topology, const lam_face *face) {
    lam_surface surface = {.kind = face->surface,
                           .origin = face->origin,
                           .axis = lami_is_direction(face->direction) ? face->direction
                                                                      : lami_vec3(0, 0, 1),
                           .radius = face->radius};
    const bool is_round =
        face->surface == LAM_SURFACE_CYLINDER || face->surface == LAM_SURFACE_SPHERE;
    if (!(face->surface == LAM_SURFACE_PLANE || (is_round && face->radius > 0)) ||
        lami_surface_prepare(&surface) != LAM_OK)
        return (lam_surface){0};
    if (is_round && face->triangle_count > 0) {
        const lam_array_data *mesh = lam_array_get_data(topology->triangles);
        const size_t index = 3 * (size_t)face->first_triangle;
        const lam_vec3 point = lami_add(mesh->origin, lami_mesh_point(mesh, index));
        surface.reversed = lami_dot(lami_surface_nearest(&surface, point, NULL).normal,
                                    lami_mesh_normal(mesh, index)) < 0;
    }
    return surface;
}

static lam_status check_spline(const lam_spline *spline, size_t *number_count) {
    *number_count += lam_spline_size(spline);
    return spline->numbers ? lami_spline_check_numbers(spline) : LAM_OK;
}

/* Says which face or edge the error that was just recorded is about. */
static lam_status blame(lam_status status, const char *kind, size_t index) {
    char reason[200];
    strncpy(reason, lam_error_message(), sizeof reason - 1);
    reason[sizeof reason - 1] = 0;
    return lam_fail(status, "%s %zu: %s", kind, index, reason);
}

static lam_status check_geometry(const lam_shape_desc *desc, size_t *number_count) {
    for (size_t i = 0; desc->surfaces && i < desc->face_count; i++) {
        lam_surface surface = desc->surfaces[i];
        if (surface.kind == LAM_SURFACE_OTHER)
            continue;
        lam_status status = lami_surface_prepare(&surface);
        if (status != LAM_OK || (status = check_spline(&surface.spline, number_count)) != LAM_OK)
            return blame(status, "face", i);
    }
    for (size_t i = 0; desc->curves && i < desc->edge_count; i++) {
        lam_curve curve = desc->curves[i];
        if (curve.kind == LAM_CURVE_OTHER)
            continue;
        lam_status status = lami_curve_prepare(&curve);
        if (status != LAM_OK || (status = check_spline(&curve.spline, number_count)) != LAM_OK)
            return blame(status, "edge", i);
    }
    return LAM_OK;
}

static void copy_numbers(lam_spline *spline, double **cursor) {
    if (!spline->numbers)
        return;
    const size_t count = lam_spline_size(spline);
    spline->numbers = memcpy(*cursor, spline->numbers, count * sizeof(double));
    *cursor += count;
}

static void fill(lami_exact *exact, const lam_shape_desc *desc, const lam_topology *topology) {
    double *numbers = (double *)(exact->curves + topology->edge_count);
    for (size_t i = 0; i < topology->face_count; i++) {
        lam_surface surface =
            desc->surfaces ? desc->surfaces[i] : infer_surface(topology, &topology->faces[i]);
        if (surface.kind == LAM_SURFACE_OTHER || lami_surface_prepare(&surface) != LAM_OK)
            continue;
        copy_numbers(&surface.spline, &numbers);
        exact->surfaces[i] = surface;
    }
    for (size_t i = 0; i < topology->edge_count; i++) {
        lam_curve curve =
            desc->curves ? desc->curves[i] : infer_curve(topology, &topology->edges[i]);
        if (curve.kind == LAM_CURVE_OTHER || lami_curve_prepare(&curve) != LAM_OK)
            continue;
        copy_numbers(&curve.spline, &numbers);
        exact->curves[i] = curve;
    }
}

static bool knows_geometry(const lam_shape_desc *desc) {
    bool knows = desc->surfaces || desc->curves || desc->release_kernel;
    for (size_t i = 0; i < desc->face_count && !knows; i++)
        knows = desc->faces[i].surface != LAM_SURFACE_OTHER;
    for (size_t i = 0; i < desc->edge_count && !knows; i++)
        knows = desc->edges[i].radius > 0;
    return knows;
}

/* The surfaces, the curves and the splines' numbers follow the struct in its block. */
lam_status lami_exact_create(const lam_shape_desc *desc, const lam_topology *topology,
                             lami_exact **out) {
    if (!knows_geometry(desc))
        return LAM_OK;
    size_t number_count = 0;
    LAMI_TRY(check_geometry(desc, &number_count));
    lami_exact *exact =
        lam_alloc(1, sizeof(*exact) + topology->face_count * sizeof(lam_surface) +
                         topology->edge_count * sizeof(lam_curve) + number_count * sizeof(double));
    if (!exact)
        return LAM_ERROR_MEMORY;
    exact->surfaces = (lam_surface *)(exact + 1);
    exact->curves = (lam_curve *)(exact->surfaces + topology->face_count);
    exact->release_kernel = desc->release_kernel;
    exact->kernel = desc->kernel;
    exact->has_true_normals = desc->normals != NULL;
    fill(exact, desc, topology);
    *out = exact;
    return LAM_OK;
}

void lami_exact_destroy(lami_exact *exact) {
    if (exact && exact->release_kernel)
        LAMI_CALL_HOST(exact->release_kernel(exact->kernel));
    lam_free(exact);
}
