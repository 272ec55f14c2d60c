#include "ais/measure/outline.h"

#include "selectmgr/outline_trace.h"

double lami_doubt_at(const lami_rims *rims, lam_vec3 point) {
    double doubt = rims->shape->kind == LAM_SHAPE_MESH ? 4 * rims->precision : 0;
    for (uint32_t i = 0; i < rims->topology->face_count; i++) {
        const lam_face *face = &rims->topology->faces[i];
        for (uint32_t k = 0; k < face->triangle_count && !lam_shape_get_surface(rims->shape, i);
             k++) {
            const lami_simplex facet = lami_rims_facet(rims, face->first_triangle + k);
            if (lami_simplex_distance(&facet, point) <= 4 * rims->precision)
                doubt = lami_max(doubt, lami_facet_sag(rims, NULL, face->first_triangle + k) +
                                            rims->precision);
        }
    }
    return doubt;
}

/* The number of the point that starts it, or LAM_NONE. */
static uint32_t nearest_line(const lam_section *section, lam_vec3 point) {
    uint32_t found = LAM_NONE;
    double least = HUGE_VAL;
    for (size_t i = 0; i < section->loop_count; i++) {
        const lam_section_loop *loop = &section->loops[i];
        const lam_vec3 *points = &section->points[loop->first_point];
        for (uint32_t k = 0; k + !loop->closed < loop->point_count; k++) {
            const lami_simplex line = {{points[k], points[(k + 1) % loop->point_count]}, 2};
            const double distance = lami_simplex_distance(&line, point);
            if (distance < least && lami_simplex_size(&line) > 0) {
                least = distance;
                found = loop->first_point + k;
            }
        }
    }
    return found;
}

/* The run's points on its surface, without those that only repeat another. */
static uint32_t settle_points(const lami_outline_run *run, lam_plane plane, double precision,
                              lam_vec3 *out) {
    const int64_t count = run->loop->point_count;
    uint32_t used = 0;
    out[used++] = run->ends[0];
    for (int64_t i = run->range[0] + 1; i < run->range[1] && run->trace.surface; i++) {
        const lam_vec3 point =
            lami_settle_point(run->points[(i % count + count) % count], plane, run->surface, NULL);
        if (lami_min(lami_distance(point, out[used - 1]), lami_distance(point, run->ends[1])) >
            100 * precision)
            out[used++] = point;
    }
    out[used++] = run->ends[1];
    return used;
}

static lam_status trace(const lami_rims *rims, const lam_section *section, lam_plane plane,
                        lam_vec3 near, lam_curve *curve, lam_vec3 **points, lami_wire *out) {
    const uint32_t line = nearest_line(section, near);
    LAMI_REQUIRE(line != LAM_NONE, "the feature's plane does not cut the shape");
    lami_outline_run run;
    LAMI_TRY(lami_outline_run_in(rims->shape, section, plane, line, &run));
    *points = lam_alloc((size_t)(run.range[1] - run.range[0]) + 1, sizeof **points);
    if (!*points)
        return LAM_ERROR_MEMORY;
    *curve = run.trace.curve;
    *out = (lami_wire){run.surface && !run.trace.surface ? curve : NULL, *points,
                       settle_points(&run, plane, rims->precision, *points), rims->precision};
    if (!run.surface)
        out->error += lami_doubt_at(rims, lami_lerp(run.ends[0], run.ends[1], 0.5));
    else if (!out->curve && out->point_count == 2)
        out->error += rims->shape->exact->error;
    return LAM_OK;
}

lam_status lami_find_outline(const lami_rims *rims, const lam_feature *feature, lam_curve *curve,
                             lam_vec3 **points, lami_wire *out) {
    const lam_plane plane = lami_plane_through(feature->point, lami_normalize(feature->direction));
    lam_section *section;
    LAMI_TRY(lam_section_create(rims->shape, NULL, plane, &section));
    const lam_status status = trace(rims, section, plane, feature->point, curve, points, out);
    lam_section_destroy(section);
    return status;
}
