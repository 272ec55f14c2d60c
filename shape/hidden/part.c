#include "shape/hidden/part.h"

#include "shape/mesh.h"

#include <float.h>

/* Files place parts with floats, which brings rounding by this share of the assembly's size. A part
 * that is far away belongs to no such assembly, so only so many of a part's own sizes count. */
#define PLACEMENT_ROUNDING 2e-7
#define LARGEST_ASSEMBLY 100

/* The distance of the near plane, in units of a part's precision. */
#define NEAR_DISTANCE 16

/* A share of a part's size. A larger sag is a fold that was smoothed over, not a curve. */
#define LARGEST_SAG 3e-3

static lam_status add_planes(lami_hlr_part *part, const lam_clip_plane *planes, size_t count) {
    lam_clip_plane *added = &part->clip.planes[part->clip.count];
    LAMI_TRY(lami_clip_normalize(planes, count, added));
    for (size_t i = 0; i < count; i++)
        added[i].plane = lami_pull_plane(&part->hlr->to_world, added[i].plane);
    part->clip.count += count;
    return LAM_OK;
}

/* Sets the precision, and widens the box by it. */
static void measure(lami_hlr_part *part) {
    const lami_hlr *hlr = part->hlr;
    const double size = lami_distance(part->box.min, part->box.max);
    part->largest_sag = LARGEST_SAG * size;
    part->precision = PLACEMENT_ROUNDING * lami_min(hlr->size, LARGEST_ASSEMBLY * size) +
                      4 * DBL_EPSILON *
                          (lami_length(lami_box_center(&part->box)) +
                           lami_length(lami_column(&hlr->to_world, 3)));
    const double z_near = NEAR_DISTANCE * part->precision;
    if (hlr->perspective && part->box.min.z < z_near)
        part->clip.planes[part->clip.count++] = (lam_clip_plane){{0, 0, 1, -z_near}};
    if (lam_shape_triangle_count(part->placed->shape) > 0)
        part->precision +=
            lami_mesh_precision(lam_array_get_data(lam_shape_mesh(part->placed->shape))) *
            lami_largest_scale(&part->shape_to_eye);
    const bool is_removed =
        lami_clip_box(part->clip.planes, part->clip.count, &part->box) == LAMI_REMOVED;
    const lam_vec3 margin = {part->precision, part->precision, part->precision};
    part->box = (lam_box){lami_sub(part->box.min, margin), lami_add(part->box.max, margin)};
    if (hlr->perspective)
        part->box.min.z = lami_max(part->box.min.z, z_near / 2);
    if (is_removed)
        part->box = lami_box_empty();
}

lam_status lami_place_part(const lami_hlr *hlr, uint32_t index, lami_hlr_part *out) {
    const lam_drawing_desc *desc = hlr->desc;
    const lam_placed_shape *placed = &desc->parts[index];
    out->hlr = hlr;
    out->placed = placed;
    out->index = index;
    out->shape_to_eye = lam_transform_multiply(hlr->to_eye, placed->transform);
    out->box = lam_transform_box(out->shape_to_eye, lam_shape_box(placed->shape));
    out->clip.count = 0;
    if (!placed->unclipped)
        LAMI_TRY(add_planes(out, desc->clip_planes, desc->clip_plane_count));
    LAMI_TRY(add_planes(out, placed->clip_planes, placed->clip_plane_count));
    if (lami_box_is_empty(&out->box))
        return LAM_OK;
    if (lami_clip_box(out->clip.planes, out->clip.count, &out->box) == LAMI_KEPT)
        out->clip.count = 0;
    out->section_count = out->clip.count;
    measure(out);
    return LAM_OK;
}

lam_status lami_load_part(const lami_hlr *hlr, uint32_t index, lami_hlr_part *out) {
    LAMI_TRY(lami_place_part(hlr, index, out));
    if (lami_box_is_empty(&out->box))
        return LAM_OK;
    LAMI_TRY(lam_shape_get_topology(out->placed->shape, &out->topology));
    out->mesh = lam_array_get_data(out->topology->triangles);
    out->mesh_to_eye =
        lam_transform_multiply(out->shape_to_eye, lam_transform_translation(out->mesh->origin));
    return LAM_OK;
}

lam_status lami_cut_part(const lami_hlr_part *part, size_t plane, lam_section **out,
                         lami_plane_list *trim) {
    trim->count = part->clip.count - 1;
    lami_cap_trim(part->clip.planes, part->clip.count, plane, trim->planes);
    return lam_section_create(part->placed->shape, &part->shape_to_eye,
                              part->clip.planes[plane].plane, out);
}
