#include "shape/shape.h"

#include "shape/exact/error.h"
#include "shape/features.h"
#include "shape/orient.h"
#include "shape/regroup.h"

#define DEFAULT_CREASE_ANGLE 30

void lami_free_cache(lami_shape_cache *cache) {
    lam_free(cache);
}

lami_shape_cache *lami_shape_cached(const lam_shape *shape, unsigned slot) {
    return atomic_load_explicit(&shape->slots[slot], memory_order_acquire);
}

lami_shape_cache *lami_shape_publish(lam_shape *shape, unsigned slot, lami_shape_cache *cache) {
    lami_shape_cache *first = NULL;
    if (atomic_compare_exchange_strong(&shape->slots[slot], &first, cache))
        return cache;
    cache->release(cache);
    return first;
}

static lam_status create_mesh(const lam_shape_desc *desc, lam_array **out) {
    return lam_array_create(
        LAM_DESC(lam_array_desc, .primitive = desc->point_cloud ? LAM_POINTS : LAM_TRIANGLES,
                 .vertex_count = desc->vertex_count, .positions = desc->positions,
                 .double_positions = desc->double_positions, .normals = desc->normals,
                 .colors = desc->colors, .uvs = desc->uvs, .index_count = desc->index_count,
                 .indices = desc->indices, .origin = desc->origin),
        out);
}

static void mark_face_borders(const lami_regrouping *how, bool *is_crease) {
    for (size_t f = 0; f < how->face_count; f++) {
        const uint32_t first = 3 * how->faces[f].first_triangle;
        const uint32_t end = first + 3 * how->faces[f].triangle_count;
        for (uint32_t side = first; side < end; side++)
            is_crease[side] =
                how->adjacency->twins[side] < first || how->adjacency->twins[side] >= end;
    }
}

static lam_status regroup_and_smooth(lami_regrouping how, lam_array **out) {
    lami_adjacency adjacency;
    LAMI_TRY(lami_adjacency_init(&adjacency, how.mesh, NULL));
    bool *is_crease = lam_alloc(how.mesh->primitive_count, 3 * sizeof(bool));
    lam_status status = LAM_ERROR_MEMORY;
    if (is_crease) {
        how.adjacency = &adjacency;
        how.is_crease = is_crease;
        mark_face_borders(&how, is_crease);
        status = lami_regroup(&how, out);
    }
    lam_free(is_crease);
    lami_adjacency_finish(&adjacency);
    return status;
}

/* Gives the mesh element ids, normals and its faces' colours. */
static lam_status apply_faces(lam_shape *shape, const lam_shape_desc *desc) {
    const lami_regrouping how = {.mesh = lam_array_get_data(shape->mesh),
                                 .faces = desc->faces,
                                 .face_count = desc->face_count,
                                 .color = lami_color_or(desc->color, lam_rgb(0xC8C8C8))};
    lam_array *triangles = NULL;
    LAMI_TRY(how.mesh->normals ? lami_regroup(&how, &triangles)
                               : regroup_and_smooth(how, &triangles));
    lam_array_unref(shape->mesh);
    shape->mesh = triangles;
    return LAM_OK;
}

static lam_status align_normals(lam_shape *shape) {
    lam_array *aligned = NULL;
    LAMI_TRY(lami_align_normals(lam_array_get_data(shape->mesh), &aligned));
    if (aligned) {
        lam_array_unref(shape->mesh);
        shape->mesh = aligned;
    }
    return LAM_OK;
}

static lam_status fill_shape(lam_shape *shape, const lam_shape_desc *desc) {
    LAMI_TRY(create_mesh(desc, &shape->mesh));
    if (!desc->solid_count && !desc->face_count && !desc->edge_count && !desc->corner_count) {
        LAMI_REQUIRE(!desc->release_kernel, "a shape with a kernel needs faces or edges");
        LAMI_REQUIRE(!desc->aggregate_count, "a shape with aggregates needs faces or edges");
        shape->kind = desc->point_cloud ? LAM_SHAPE_POINT_CLOUD : LAM_SHAPE_MESH;
        return desc->point_cloud ? LAM_OK : align_normals(shape);
    }
    LAMI_REQUIRE(!desc->point_cloud, "a point cloud cannot have solids, faces, edges or corners");
    shape->kind = LAM_SHAPE_BREP;
    const size_t triangle_count = lam_shape_triangle_count(shape);
    LAMI_TRY(lami_brep_check(desc, triangle_count));
    if (triangle_count > 0)
        LAMI_TRY(apply_faces(shape, desc));
    lami_brep *brep = NULL;
    LAMI_TRY(lami_brep_create(desc, shape->mesh, &brep));
    lami_shape_publish(shape, LAMI_SLOT_BREP, &brep->cache);
    LAMI_TRY(lami_exact_create(desc, &brep->topology, &shape->exact));
    if (shape->exact)
        lami_estimate_error(shape->exact, &brep->topology, lam_shape_box(shape));
    return LAM_OK;
}

lam_status lam_shape_create(const lam_shape_desc *desc, lam_shape **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(desc);
    lam_shape_desc local;
    LAMI_TRY(LAMI_READ_DESC(local, desc));
    LAMI_REQUIRE(local.crease_angle >= 0 && local.crease_angle < 180,
                 "the crease angle must be from 0 to below 180 degrees");
    LAMI_REQUIRE(lami_is_color(local.color), "the shape's colour is not within 0 to 1");
    lam_shape *shape = lam_alloc(1, sizeof(*shape));
    if (!shape)
        return LAM_ERROR_MEMORY;
    atomic_init(&shape->references, 1);
    shape->crease_angle = local.crease_angle > 0 ? local.crease_angle : DEFAULT_CREASE_ANGLE;
    const lam_status status = fill_shape(shape, &local);
    if (status == LAM_OK)
        *out = shape;
    else
        lam_shape_unref(shape);
    return status;
}

lam_shape *lam_shape_ref(lam_shape *shape) {
    if (shape)
        lami_retain(&shape->references);
    return shape;
}

static void destroy(lam_shape *shape) {
    for (unsigned slot = 0; slot < LAMI_SLOT_COUNT; slot++) {
        lami_shape_cache *cache = lami_shape_cached(shape, slot);
        if (cache)
            cache->release(cache);
    }
    if (!shape->coarse)
        lami_exact_destroy(shape->exact);
    lam_free(shape->sources);
    lam_array_unref(shape->mesh);
    lam_free(shape);
}

void lam_shape_unref(lam_shape *shape) {
    while (shape && lami_release(&shape->references)) {
        lam_shape *coarse = shape->coarse;
        destroy(shape);
        shape = coarse;
    }
}

lam_shape_kind lam_shape_get_kind(const lam_shape *shape) {
    return shape ? shape->kind : LAM_SHAPE_MESH;
}

lam_box lam_shape_box(const lam_shape *shape) {
    if (!shape)
        return lami_box_empty();
    lam_box box = lam_array_box(shape->mesh);
    if (shape->kind == LAM_SHAPE_BREP)
        lami_box_add_box(&box, &((lami_brep *)lami_shape_cached(shape, LAMI_SLOT_BREP))->edge_box);
    return box;
}

size_t lam_shape_triangle_count(const lam_shape *shape) {
    if (!shape || shape->kind == LAM_SHAPE_POINT_CLOUD)
        return 0;
    return lam_array_get_data(shape->mesh)->primitive_count;
}

double lam_shape_crease_angle(const lam_shape *shape) {
    return shape ? shape->crease_angle : 0;
}

lam_array *lam_shape_mesh(const lam_shape *shape) {
    return shape ? shape->mesh : NULL;
}

lam_status lami_shape_brep(lam_shape *shape, lami_brep **out) {
    lami_brep *brep = (lami_brep *)lami_shape_cached(shape, LAMI_SLOT_BREP);
    if (!brep) {
        LAMI_TRY(lam_shape_triangle_count(shape) > 0
                     ? lami_brep_from_creases(lam_array_get_data(shape->mesh), shape->crease_angle,
                                              &brep)
                     : lami_brep_create(&(lam_shape_desc){0}, shape->mesh, &brep));
        brep = (lami_brep *)lami_shape_publish(shape, LAMI_SLOT_BREP, &brep->cache);
    }
    *out = brep;
    return LAM_OK;
}

lam_status lam_shape_get_topology(lam_shape *shape, const lam_topology **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(shape);
    lami_brep *brep = NULL;
    LAMI_TRY(lami_shape_brep(shape, &brep));
    *out = &brep->topology;
    return LAM_OK;
}

const lam_topology *lami_shape_known_topology(const lam_shape *shape) {
    const lami_brep *brep = (lami_brep *)lami_shape_cached(shape, LAMI_SLOT_BREP);
    return brep ? &brep->topology : NULL;
}

const lam_surface *lam_shape_get_surface(const lam_shape *shape, uint32_t face) {
    if (!shape || !shape->exact || face >= lami_shape_known_topology(shape)->face_count)
        return NULL;
    const lam_surface *surface = &shape->exact->surfaces[face];
    return surface->kind == LAM_SURFACE_OTHER ? NULL : surface;
}

const lam_curve *lam_shape_get_curve(const lam_shape *shape, uint32_t edge) {
    if (!shape || !shape->exact || edge >= lami_shape_known_topology(shape)->edge_count)
        return NULL;
    const lam_curve *curve = &shape->exact->curves[edge];
    return curve->kind == LAM_CURVE_OTHER ? NULL : curve;
}

uint32_t lami_shape_source_triangle(const lam_shape *shape, const lam_array *array,
                                    uint32_t triangle, bool *is_flipped) {
    const lami_brep *brep = (lami_brep *)lami_shape_cached(shape, LAMI_SLOT_BREP);
    const bool is_sorted = brep && brep->sources && array == brep->topology.triangles;
    *is_flipped = is_sorted && (brep->sources[triangle] & 1U);
    return is_sorted ? brep->sources[triangle] / 2 : triangle;
}

bool lami_shape_is_mended(const lam_shape *shape) {
    const lami_brep *brep = (lami_brep *)lami_shape_cached(shape, LAMI_SLOT_BREP);
    return brep && brep->is_mended;
}

const lam_topology *lami_shape_given_topology(const lam_shape *shape) {
    return shape->kind == LAM_SHAPE_BREP ? lami_shape_known_topology(shape) : NULL;
}
