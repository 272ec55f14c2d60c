#include "ais/sections/trim.h"

#include "shape/mesh.h"

/* What is kept of an array, with vertices of its own for each primitive. */
typedef struct remainder_mesh {
    const lam_array_data *source;
    size_t corner_count; /* Of a primitive. */
    size_t primitive;    /* The one being cut. */
    LAMI_VECTOR(lam_vec3) points;
    lami_indices colors, elements;
    lam_status status;
} remainder_mesh;

/* No chain is split. */
static size_t count_that_fits(lami_trim trim) {
    size_t count = LAMI_MIN(trim.count, LAM_MAX_CLIP_PLANES);
    while (count > 0 && count < trim.count && trim.planes[count].chained)
        count--;
    return count;
}

static lam_status add_primitive(remainder_mesh *kept, const lam_vec3 *corners) {
    const lam_array_data *source = kept->source;
    const size_t vertex = lam_array_index(source, kept->corner_count * kept->primitive);
    uint32_t color = 0;
    if (source->colors)
        memcpy(&color, &source->colors[4 * vertex], sizeof color);
    for (size_t i = 0; i < kept->corner_count; i++) {
        LAMI_TRY(LAMI_PUSH(kept->points, corners[i]));
        LAMI_TRY(LAMI_PUSH(kept->colors, color));
    }
    return source->elements ? LAMI_PUSH(kept->elements, source->elements[kept->primitive]) : LAM_OK;
}

static bool add_part(void *user, lami_convex *part) {
    remainder_mesh *kept = user;
    const lam_vec3 *corners = part->corners;
    for (size_t i = 1; i + kept->corner_count <= part->count + 1 && kept->status == LAM_OK; i++)
        kept->status = add_primitive(
            kept, (lam_vec3[]){corners[0], corners[i], corners[(i + 1) % part->count]});
    return kept->status != LAM_OK;
}

/* The planes are over the array's positions. */
static void cut_primitives(remainder_mesh *kept, const lam_clip_plane *planes, size_t count) {
    for (; kept->primitive < kept->source->primitive_count; kept->primitive++) {
        lami_convex convex = {.count = kept->corner_count};
        for (size_t k = 0; k < convex.count; k++)
            convex.corners[k] = lami_mesh_point(kept->source, convex.count * kept->primitive + k);
        if (lami_visit_kept(&convex, planes, count, add_part, kept))
            return;
    }
}

/* Gives NULL if nothing is left. */
static lam_status cut_array(const lam_array_data *source, lami_trim trim, lam_array **out) {
    lam_clip_plane planes[LAMI_MAX_PLANES];
    for (size_t i = 0; i < trim.count; i++) {
        lam_plane plane = lami_pull_plane(trim.world, trim.planes[i].plane);
        /* What lies in a plane is kept, in spite of its floats. */
        plane.d = lami_plane_value(plane, source->origin) +
                  lami_mesh_precision(source) * lami_length(lami_plane_normal(plane));
        planes[i] = (lam_clip_plane){plane, trim.planes[i].chained};
    }
    remainder_mesh kept = {source, source->primitive == LAM_LINES ? 2 : 3};
    cut_primitives(&kept, planes, trim.count);
    if (kept.status == LAM_OK && kept.points.count > 0)
        kept.status = lam_array_create(
            LAM_DESC(lam_array_desc, .primitive = source->primitive,
                     .vertex_count = kept.points.count,
                     .double_positions = (const double *)kept.points.data,
                     .colors = source->colors ? (const uint8_t *)kept.colors.data : NULL,
                     .elements = kept.elements.data, .origin = source->origin),
            out);
    LAMI_FREE_VECTOR(kept.points);
    LAMI_FREE_VECTOR(kept.colors);
    LAMI_FREE_VECTOR(kept.elements);
    return kept.status;
}

lam_status lami_set_trim(lam_structure *structure, lami_trim trim) {
    return lam_structure_set_clip_planes(structure, trim.planes, count_that_fits(trim));
}

lam_status lami_add_trimmed_group(lam_structure *structure, lami_trim trim, lam_array *array,
                                  const lam_aspect *aspect) {
    const size_t fitting = count_that_fits(trim);
    if (fitting == trim.count)
        return lam_structure_add_group(structure, array, aspect);
    lam_array *kept = NULL;
    LAMI_TRY(cut_array(lam_array_get_data(array),
                       (lami_trim){trim.planes + fitting, trim.count - fitting, trim.world},
                       &kept));
    const lam_status status = kept ? lam_structure_add_group(structure, kept, aspect) : LAM_OK;
    lam_array_unref(kept);
    return status;
}
