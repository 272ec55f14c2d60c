#include "ais/sheets/hatching.h"

#include "ais/sections/hatch.h"
#include "base/clip.h"
#include "base/linear.h"

#include <lamina/camera.h>

/* Lines lie at 45 degrees on paper. Neighbours tend to have neighbouring numbers, and so get
 * different directions and spacings. A thin wall gets closer lines, so that it has enough. */
static lam_plane levels_of(const lam_camera *camera, const lami_hatching *solid, size_t pattern,
                           double millimetre) {
    static const double spacings[] = {2.4, 1.7, 3.2};
    double area = 0;
    double rim = 0;
    for (const lam_section_loop *l = solid->loops; l < solid->loops + solid->loop_count; l++) {
        const lam_vec3 *points = &solid->section->points[l->first_point];
        area += l->area;
        for (uint32_t i = 0; i < l->point_count; i++)
            rim += lami_distance(points[i], points[(i + 1) % l->point_count]);
    }
    const double wall = 2 * area / (rim * millimetre);
    const double spacing =
        spacings[pattern / 2 % 3] * lami_min(lami_max(wall / 4, 0.45), 1) * millimetre;
    const lam_vec3 normal = solid->section->normal;
    const lam_vec3 diagonal =
        lami_along(lam_camera_right(camera), lam_camera_up(camera), pattern % 2 ? 1 : -1);
    const lam_vec3 across =
        lami_normalize(lami_along(diagonal, normal, -lami_dot(diagonal, normal)));
    lam_plane levels =
        lami_plane_through(solid->section->points[0], lami_scale(across, 1 / spacing));
    levels.d += 0.5;
    return levels;
}

static lam_status hatch_cap(const lam_drawing_desc *desc, size_t index, lam_plane plane,
                            double millimetre, lami_segments *out) {
    const lam_placed_shape *part = &desc->parts[index];
    lam_section *section = NULL;
    lam_status status = lam_section_create(part->shape, &part->transform, plane, &section);
    for (size_t first = 0, end = 0; status == LAM_OK && first < section->loop_count; first = end) {
        const uint32_t solid = section->loops[first].solid;
        while (end < section->loop_count && section->loops[end].solid == solid)
            end++;
        lami_hatching hatching = {section, section->loops + first, end - first};
        hatching.across =
            levels_of(desc->camera, &hatching, index + (solid == LAM_NONE ? 0 : solid), millimetre);
        status = lami_hatch(&hatching, out);
    }
    lam_section_destroy(section);
    return status;
}

static lam_status add_part(const lam_drawing_desc *desc, size_t index, double millimetre,
                           lami_segments *lines, lami_placed_shapes *out) {
    lam_placed_shape part = desc->parts[index];
    const size_t shared = part.unclipped ? 0 : desc->clip_plane_count;
    const lam_box box = lam_transform_box(part.transform, lam_shape_box(part.shape));
    for (size_t i = 0; i < shared + part.clip_plane_count && !part.occluder_only; i++) {
        const lam_plane plane =
            (i < shared ? desc->clip_planes[i] : part.clip_planes[i - shared]).plane;
        if (lami_dot(lami_normalize(lami_plane_normal(plane)), lam_camera_direction(desc->camera)) >
                0.01 &&
            lami_clip_box(&(lam_clip_plane){plane}, 1, &box) == LAMI_CUT)
            LAMI_TRY(hatch_cap(desc, index, plane, millimetre, lines));
    }
    if (lines->count == 0)
        return LAM_OK;
    part.transform = lami_identity();
    LAMI_TRY(LAMI_RESERVE(*out, out->count + 1));
    LAMI_TRY(lami_make_wires(lines->data, lines->count / 2, &part.shape));
    return LAMI_PUSH(*out, part);
}

lam_status lami_add_hatching_parts(const lam_drawing_desc *desc, double millimetre,
                                   lami_placed_shapes *out) {
    lami_segments lines = {0};
    lam_status status = LAM_OK;
    for (size_t i = 0; i < desc->part_count && status == LAM_OK; i++) {
        lines.count = 0;
        status = add_part(desc, i, millimetre, &lines, out);
    }
    LAMI_FREE_VECTOR(lines);
    return status;
}
