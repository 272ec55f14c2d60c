/* The properties of shapes. Those of triangles are sums over the tetrahedra that join each triangle
 * to the middle of the shape, whose signed volumes cancel outside a watertight solid. */
#include "shape/properties.h"

#include "base/linear.h"
#include "shape/mesh.h"
#include "shape/shape.h"

/* Unit directions this near each other count as the same. */
#define SAME_DIRECTION 1e-10

typedef struct given_properties {
    lami_shape_cache cache;
    lam_shape_properties properties;
    lam_extent extents[];
} given_properties;

typedef struct facet_moments {
    lami_shape_cache cache;
    lami_moments moments;
} facet_moments;

static lam_status check_properties(const lam_shape_properties *p) {
    LAMI_REQUIRE(p->volume >= 0 && p->area >= 0 && isfinite(p->volume + p->area) &&
                     lami_is_finite(p->centroid),
                 "a volume and an area must be finite and not negative, and a centroid finite");
    LAMI_REQUIRE((p->extents || p->extent_count == 0) && p->extent_count < INT32_MAX / 64,
                 "the extents are missing, or too many");
    for (size_t i = 0; i < p->extent_count; i++) {
        const lam_extent *extent = &p->extents[i];
        LAMI_REQUIRE(fabs(lami_length(extent->direction) - 1) < 1e-6 &&
                         extent->low <= extent->high && isfinite(extent->high - extent->low),
                     "an extent needs a unit direction, and finite ends in order");
    }
    return LAM_OK;
}

lam_status lam_shape_set_properties(lam_shape *shape, const lam_shape_properties *properties) {
    LAMI_NOT_NULL(shape);
    LAMI_NOT_NULL(properties);
    lam_shape_properties local;
    LAMI_TRY(LAMI_READ_DESC(local, properties));
    LAMI_TRY(check_properties(&local));
    given_properties *given = lam_alloc(1, sizeof *given + local.extent_count * sizeof(lam_extent));
    if (!given)
        return LAM_ERROR_MEMORY;
    given->cache.release = lami_free_cache;
    given->properties = local;
    given->properties.struct_size = sizeof local;
    given->properties.extents = given->extents;
    for (size_t i = 0; i < local.extent_count; i++)
        given->extents[i] = local.extents[i];
    const uintptr_t own = (uintptr_t)given;
    if ((uintptr_t)lami_shape_publish(shape, LAMI_SLOT_PROPERTIES, &given->cache) != own)
        return lam_fail(LAM_ERROR_STATE, "the shape has its properties already");
    return LAM_OK;
}

const lam_shape_properties *lam_shape_get_properties(const lam_shape *shape) {
    const given_properties *given =
        shape ? (given_properties *)lami_shape_cached(shape, LAMI_SLOT_PROPERTIES) : NULL;
    return given ? &given->properties : NULL;
}

void lami_moments_add(lami_moments *sum, const lami_moments *more) {
    sum->volume += more->volume;
    sum->area += more->area;
    sum->volume_moment = lami_add(sum->volume_moment, more->volume_moment);
    sum->area_moment = lami_add(sum->area_moment, more->area_moment);
}

/* The volume is signed. */
static lami_moments sum_triangles(const lam_array_data *mesh, const lam_transform *place,
                                  uint32_t first, uint32_t end) {
    const lam_vec3 middle =
        lami_lerp(lami_vec3_from_floats(mesh->min), lami_vec3_from_floats(mesh->max), 0.5);
    lami_moments sum = {0};
    for (uint32_t triangle = first; triangle < end; triangle++) {
        lam_vec3 p[3];
        for (uint32_t k = 0; k < 3; k++) {
            const lam_vec3 corner = lami_mesh_point(mesh, 3 * (size_t)triangle + k);
            p[k] = lami_map_vector(place, lami_sub(corner, middle));
        }
        const lam_vec3 normal = lami_cross(lami_sub(p[1], p[0]), lami_sub(p[2], p[0]));
        const lam_vec3 corners = lami_add(lami_add(p[0], p[1]), p[2]);
        const double volume = lami_dot(p[0], normal) / 6, area = lami_length(normal) / 2;
        lami_moments_add(&sum, &(lami_moments){volume, area, lami_scale(corners, volume / 4),
                                               lami_scale(corners, area / 3)});
    }
    const lam_vec3 apex = lami_map_point(place, lami_add(mesh->origin, middle));
    sum.volume_moment = lami_along(sum.volume_moment, apex, sum.volume);
    sum.area_moment = lami_along(sum.area_moment, apex, sum.area);
    return sum;
}

/* A kernel's solid counts even where its facets leave a crack. */
static lam_status add_solid(lam_shape *shape, uint32_t solid, const lami_moments *facets,
                            lami_moments *sum) {
    lam_closure closure = LAM_CLOSED;
    if (shape->kind != LAM_SHAPE_BREP || solid == LAM_NONE)
        LAMI_TRY(lam_shape_get_closure(shape, solid, &closure));
    const double sign = closure == LAM_OPEN ? 0 : facets->volume < 0 ? -1 : 1;
    sum->volume += sign * facets->volume;
    sum->volume_moment = lami_along(sum->volume_moment, facets->volume_moment, sign);
    return LAM_OK;
}

/* A bare mesh's topology has its triangles turned alike, and each of its pieces as a solid. */
static lam_status measure_facets(lam_shape *shape, lami_moments *out) {
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(shape, &topology));
    const lam_array_data *mesh = lam_array_get_data(topology->triangles);
    const lam_transform own = lami_identity();
    const lami_moments all = sum_triangles(mesh, &own, 0, mesh->primitive_count);
    *out = (lami_moments){.area = all.area, .area_moment = all.area_moment};
    for (uint32_t i = 0; i < topology->solid_count; i++) {
        const lam_solid *solid = &topology->solids[i];
        if (solid->face_count == 0)
            continue;
        const lam_face *first = &topology->faces[solid->first_face];
        const lam_face *last = first + solid->face_count - 1;
        const lami_moments facets = sum_triangles(mesh, &own, first->first_triangle,
                                                  last->first_triangle + last->triangle_count);
        LAMI_TRY(add_solid(shape, i, &facets, out));
    }
    return topology->solid_count == 0 ? add_solid(shape, LAM_NONE, &all, out) : LAM_OK;
}

static lam_status own_moments(lam_shape *shape, lami_moments *out) {
    const lam_shape_properties *given = lam_shape_get_properties(shape);
    *out = (lami_moments){0};
    if (given)
        *out =
            (lami_moments){given->volume, given->area, lami_scale(given->centroid, given->volume),
                           lami_scale(given->centroid, given->area)};
    if (given || lam_shape_triangle_count(shape) == 0)
        return LAM_OK;
    const lami_shape_cache *known = lami_shape_cached(shape, LAMI_SLOT_MOMENTS);
    if (!known) {
        facet_moments found = {.cache.release = lami_free_cache};
        LAMI_TRY(measure_facets(shape, &found.moments));
        facet_moments *copy = lami_copy(&found, 1, sizeof found);
        if (!copy)
            return LAM_ERROR_MEMORY;
        known = lami_shape_publish(shape, LAMI_SLOT_MOMENTS, &copy->cache);
    }
    *out = ((const facet_moments *)known)->moments;
    return LAM_OK;
}

/* True if it scales all lengths alike. Files often give a rotation to only seven digits. */
static bool keeps_angles(const lam_transform *t, double scale) {
    for (int i = 0; i < 3; i++)
        for (int k = i; k < 3; k++)
            if (fabs(lami_dot(lami_row(t, i), lami_row(t, k)) - (i == k) * scale * scale) >
                1e-6 * scale * scale)
                return false;
    return true;
}

static lam_vec3 place_moment(const lam_transform *place, lam_vec3 moment, double mass,
                             double factor) {
    return lami_scale(lami_along(lami_map_vector(place, moment), lami_column(place, 3), mass),
                      factor);
}

lam_status lami_shape_moments(lam_shape *shape, const lam_transform *place, lami_moments *out,
                              bool *is_exact) {
    lami_moments own;
    LAMI_TRY(own_moments(shape, &own));
    const double growth = fabs(lami_determinant(place)), scale = cbrt(growth);
    *out = (lami_moments){own.volume * growth, own.area * scale * scale,
                          place_moment(place, own.volume_moment, own.volume, growth),
                          place_moment(place, own.area_moment, own.area, scale * scale)};
    *is_exact &= lam_shape_get_properties(shape) != NULL;
    if (own.area > 0 && !keeps_angles(place, scale)) {
        const lami_moments stretched = sum_triangles(lam_array_get_data(shape->mesh), place, 0,
                                                     (uint32_t)lam_shape_triangle_count(shape));
        out->area = stretched.area;
        out->area_moment = stretched.area_moment;
        *is_exact = false;
    }
    return LAM_OK;
}

static bool find_extent(const lam_shape_properties *given, lam_extent *extent) {
    for (size_t i = 0; given && i < given->extent_count; i++) {
        const lam_extent *known = &given->extents[i];
        const double sign = lami_dot(known->direction, extent->direction) < 0 ? -1 : 1;
        if (lami_distance(lami_scale(known->direction, sign), extent->direction) < SAME_DIRECTION) {
            extent->low = sign > 0 ? known->low : -known->high;
            extent->high = sign > 0 ? known->high : -known->low;
            return true;
        }
    }
    return false;
}

static void reach(lam_extent *extent, lam_vec3 point) {
    const double along = lami_dot(extent->direction, point);
    extent->low = lami_min(extent->low, along);
    extent->high = lami_max(extent->high, along);
}

static void measure_extent(const lam_shape *shape, lam_extent *extent) {
    const lam_vec3 d = extent->direction;
    if ((d.x != 0) + (d.y != 0) + (d.z != 0) <= 1) {
        reach(extent, lam_shape_box(shape).min);
        reach(extent, lam_shape_box(shape).max);
        return;
    }
    const lam_array_data *mesh = lam_array_get_data(shape->mesh);
    for (size_t i = 0; i < mesh->vertex_count; i++)
        reach(extent, lami_add(mesh->origin, lami_vec3_from_floats(&mesh->positions[3 * i])));
    const lam_topology *topology = lami_shape_given_topology(shape);
    for (size_t i = 0; topology && i < topology->edge_point_count; i++)
        reach(extent, topology->edge_points[i]);
    for (size_t i = 0; topology && i < topology->corner_count; i++)
        reach(extent, topology->corners[i].point);
}

lam_box lami_shape_tight_box(const lam_shape *shape, const lam_transform *place, bool *is_exact) {
    const lam_box own = lam_shape_box(shape);
    if (lami_box_is_empty(&own))
        return own;
    double low[3], high[3];
    for (int axis = 0; axis < 3; axis++) {
        const lam_vec3 row = lami_row(place, axis);
        lam_extent extent = {lami_normalize(row), HUGE_VAL, -HUGE_VAL};
        if (!find_extent(lam_shape_get_properties(shape), &extent)) {
            measure_extent(shape, &extent);
            *is_exact = false;
        }
        low[axis] = extent.low * lami_length(row) + place->m[axis][3];
        high[axis] = extent.high * lami_length(row) + place->m[axis][3];
    }
    return (lam_box){{low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
}
