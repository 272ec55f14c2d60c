/* Kernels split a hole into any number of faces. So each face notes the sectors around its axis
 * that it covers, faces of one surface add theirs up, and a surface that covers half of them has a
 * centre line, which a fillet does not. A mesh has no surfaces, and its closed circular edges stand
 * in. */
#include "ais/sheets/centers.h"

#include "shape/hidden/conics.h"
#include "shape/mesh.h"

#define SECTORS 64
#define HALF_TURN (SECTORS / 2 - 1)

/* In millimetres: how far a line runs past its feature, and the radius below which there is none.
 */
#define OVERSHOOT 2.0
#define SMALLEST_RADIUS 0.5

/* Axes and radii are told apart to this share of their shape's size. */
#define RESOLUTION 1e-5

typedef struct axis {
    lam_vec3 origin, direction;
    double radius;    /* The largest. */
    double low, high; /* Along the direction. */
    uint64_t sectors;
    uint64_t stamp; /* Of the latest call that drew it. */
} axis;

typedef struct lami_shape_axes {
    const lam_topology *topology;
    LAMI_VECTOR(axis) list;
    uint32_t *of_element; /* By face, and then by edge: an axis, or LAM_NONE. */
} shape_axes;

typedef struct finder {
    shape_axes *out;
    lami_map by_place;
    lam_box box;
} finder;

/* Gives the axis that has been met with this line and these sizes, or adds it. The steps of the key
 * lie at odd places, so that the round numbers of a design do not fall on their borders. */
static lam_status find_axis(finder *work, lam_vec3 point, lam_vec3 direction, lam_vec3 sizes,
                            uint32_t *out) {
    if (lami_dot(direction, lami_vec3(0.31, 0.53, 0.79)) < 0)
        direction = lami_scale(direction, -1);
    const lam_vec3 offset = lami_sub(point, work->box.min);
    const lam_vec3 foot = lami_along(offset, direction, -lami_dot(offset, direction));
    const double step = RESOLUTION * lami_distance(work->box.min, work->box.max);
    const lam_vec3 values[] = {lami_scale(foot, 1 / step), lami_scale(direction, 1e4),
                               lami_scale(sizes, 1 / step)};
    double key[9];
    for (int i = 0; i < 9; i++)
        key[i] = floor(lami_component(values[i / 3], i % 3) + 0.37);
    const uint64_t hash = lami_hash_bytes(key, sizeof(key));
    *out = lami_map_find(&work->by_place, hash);
    if (*out != LAM_NONE)
        return LAM_OK;
    *out = (uint32_t)work->out->list.count;
    LAMI_TRY(LAMI_PUSH(work->out->list,
                       (axis){lami_add(work->box.min, foot), direction, 0, HUGE_VAL, -HUGE_VAL}));
    return lami_map_insert(&work->by_place, hash, *out);
}

/* Returns the point's angle around the axis, in sectors, or NaN for one on the axis. */
static double take_point(axis *a, lam_vec3 point) {
    const lam_vec3 offset = lami_sub(point, a->origin);
    const lam_vec3 u = lami_perpendicular(a->direction);
    const double x = lami_dot(offset, u);
    const double y = lami_dot(offset, lami_cross(a->direction, u));
    a->low = lami_min(a->low, lami_dot(offset, a->direction));
    a->high = lami_max(a->high, lami_dot(offset, a->direction));
    a->radius = lami_max(a->radius, hypot(x, y));
    return hypot(x, y) > 1e-3 * a->radius ? atan2(y, x) * SECTORS / (2 * LAMI_PI) : (double)NAN;
}

static void take_side(axis *a, lam_vec3 from, lam_vec3 to) {
    const double start = take_point(a, from);
    const double turn = remainder(take_point(a, to) - start, SECTORS);
    if (isnan(turn))
        return;
    for (long i = lround(lami_min(start, start + turn)); i < lround(lami_max(start, start + turn));
         i++)
        a->sectors |= (uint64_t)1 << (unsigned)((i + 2L * SECTORS) % SECTORS);
}

static lam_status take_face(finder *work, const lam_surface *surface, uint32_t index) {
    const lam_array_data *mesh = lam_array_get_data(work->out->topology->triangles);
    const lam_face *face = &work->out->topology->faces[index];
    const lam_vec3 sizes = {surface->radius, surface->minor_radius, 0};
    uint32_t *found = &work->out->of_element[index];
    LAMI_TRY(find_axis(work, surface->origin, surface->axis, sizes, found));
    for (uint32_t side = 3 * face->first_triangle;
         side < 3 * (face->first_triangle + face->triangle_count); side++)
        take_side(&work->out->list.data[*found],
                  lami_add(mesh->origin, lami_mesh_point(mesh, side)),
                  lami_add(mesh->origin, lami_mesh_point(mesh, lami_next_side(side))));
    return LAM_OK;
}

static lam_status take_edge(finder *work, const lam_edge *edge, uint32_t *found) {
    const lam_vec3 *points = &work->out->topology->edge_points[edge->first_point];
    LAMI_TRY(find_axis(work, edge->center, lami_normalize(edge->axis),
                       lami_vec3(edge->radius, 0, 0), found));
    for (uint32_t i = 1; i < edge->point_count; i++)
        take_side(&work->out->list.data[*found], points[i - 1], points[i]);
    return LAM_OK;
}

static lam_status take_elements(finder *work, lam_shape *shape) {
    const lam_topology *topology = work->out->topology;
    uint32_t *of_element = work->out->of_element;
    for (uint32_t i = 0; i < topology->face_count; i++) {
        const lam_surface *surface = lam_shape_get_surface(shape, i);
        of_element[i] = LAM_NONE;
        if (lami_is_revolved(surface) && surface->kind != LAM_SURFACE_SPHERE)
            LAMI_TRY(take_face(work, surface, i));
    }
    for (uint32_t i = 0; i < topology->edge_count; i++) {
        const lam_edge *edge = &topology->edges[i];
        uint32_t *found = &of_element[topology->face_count + i];
        *found = LAM_NONE;
        if (edge->radius > 0 &&
            (lam_shape_get_kind(shape) == LAM_SHAPE_MESH || edge->face_count == 0))
            LAMI_TRY(take_edge(work, edge, found));
    }
    return LAM_OK;
}

static lam_status need_axes(lami_axes *axes, lam_shape *shape, shape_axes **out) {
    const uint32_t known = lami_map_find(&axes->by_shape, (uintptr_t)shape);
    if (known != LAM_NONE) {
        *out = &axes->shapes.data[known];
        return LAM_OK;
    }
    const lam_topology *topology = NULL;
    LAMI_TRY(lam_shape_get_topology(shape, &topology));
    LAMI_TRY(LAMI_PUSH(axes->shapes, (shape_axes){topology}));
    *out = &axes->shapes.data[axes->shapes.count - 1];
    (*out)->of_element =
        lam_alloc((size_t)topology->face_count + topology->edge_count + 1, sizeof(uint32_t));
    finder work = {*out, .box = lam_shape_box(shape)};
    const lam_status status = (*out)->of_element ? take_elements(&work, shape) : LAM_ERROR_MEMORY;
    lami_map_finish(&work.by_place);
    LAMI_TRY(status);
    return lami_map_insert(&axes->by_shape, (uintptr_t)shape, (uint32_t)axes->shapes.count - 1);
}

static lam_status add_line(lami_marks *out, lam_vec3 middle, lam_vec3 direction, double reach) {
    middle.z = 0;
    return LAMI_PUSH(*out, (lami_mark){LAM_SHEET_CENTER,
                                       .ends = {lami_along(middle, direction, -reach - OVERSHOOT),
                                                lami_along(middle, direction, reach + OVERSHOOT)}});
}

static lam_status add_axis(const axis *a, const lam_transform *to_paper, lami_marks *out) {
    const double radius = a->radius * lami_largest_scale(to_paper);
    if (__builtin_popcountll(a->sectors) < HALF_TURN || radius < SMALLEST_RADIUS)
        return LAM_OK;
    const lam_vec3 middle =
        lami_map_point(to_paper, lami_along(a->origin, a->direction, (a->low + a->high) / 2));
    const lam_vec3 along = lami_map_vector(to_paper, a->direction);
    const lam_vec3 flat = {along.x, along.y, 0};
    if (lami_length(flat) > 1e-3 * fabs(along.z))
        return add_line(out, middle, lami_normalize(flat),
                        lami_length(flat) * (a->high - a->low) / 2);
    LAMI_TRY(add_line(out, middle, lami_vec3(1, 0, 0), radius));
    return add_line(out, middle, lami_vec3(0, 1, 0), radius);
}

/* The faces and the edge that a line belongs to. Returns their number. */
static size_t elements_of(const lam_topology *topology, const lam_drawing_line *line,
                          uint32_t *out) {
    out[0] = line->index;
    if (line->source != LAM_FROM_EDGE)
        return line->source == LAM_FROM_SILHOUETTE;
    const lam_edge *edge = &topology->edges[line->index];
    out[0] += topology->face_count;
    memcpy(out + 1, edge->faces, sizeof(edge->faces));
    return 1 + edge->face_count;
}

lam_status lami_add_center_marks(lami_axes *axes, const lam_placed_shape *part,
                                 const lam_transform *to_paper, const lam_drawing_line *lines,
                                 size_t count, lami_marks *out) {
    shape_axes *own = NULL;
    LAMI_TRY(need_axes(axes, part->shape, &own));
    const lam_transform shape_to_paper = lam_transform_multiply(*to_paper, part->transform);
    axes->stamp++;
    for (size_t i = 0; i < count; i++) {
        uint32_t elements[3];
        for (size_t k = elements_of(own->topology, &lines[i], elements); k-- > 0;) {
            const uint32_t index = own->of_element[elements[k]];
            if (index == LAM_NONE || own->list.data[index].stamp == axes->stamp)
                continue;
            own->list.data[index].stamp = axes->stamp;
            LAMI_TRY(add_axis(&own->list.data[index], &shape_to_paper, out));
        }
    }
    return LAM_OK;
}

void lami_axes_finish(lami_axes *axes) {
    for (size_t i = 0; i < axes->shapes.count; i++) {
        lam_free(axes->shapes.data[i].list.data);
        lam_free(axes->shapes.data[i].of_element);
    }
    LAMI_FREE_VECTOR(axes->shapes);
    lami_map_finish(&axes->by_shape);
}
