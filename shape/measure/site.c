#include "shape/measure/site.h"

#include "shape/exact/geometry.h"

lami_body_pose lami_place_body(lami_measured_body *body, lam_transform similarity) {
    lami_body_pose pose = {body, similarity, lami_identity(), lami_largest_scale(&similarity)};
    (void)lam_transform_invert(similarity, &pose.from);
    return pose;
}

lami_site lami_site_of(const lami_body_pose *pose, uint32_t piece) {
    lami_body_piece *own = &pose->body->pieces.data[piece];
    lami_site site = {pose, own, lami_piece_simplex(pose->body, own),
                      (double)own->error * pose->scale};
    for (uint32_t i = 0; i < site.simplex.count; i++)
        site.simplex.corners[i] = lami_map_point(&pose->to, site.simplex.corners[i]);
    return site;
}

/* A search that ends on the border may have come from the wrong side of a seam. */
lam_surface_point lami_surface_locate(const lam_surface *surface, lam_vec3 point, double error,
                                      double hint[2]) {
    lam_surface_point found = lami_surface_nearest(surface, point, hint);
    const bool is_within = found.u > surface->u_first && found.u < surface->u_last &&
                           found.v > surface->v_first && found.v < surface->v_last;
    if (surface->kind >= LAM_SURFACE_SPLINE &&
        !(is_within && lami_distance(found.point, point) <= error)) {
        const lam_surface_point other = lami_surface_nearest(surface, point, NULL);
        if (!(lami_distance(found.point, point) < lami_distance(other.point, point)))
            found = other;
    }
    hint[0] = found.u;
    hint[1] = found.v;
    return found;
}

static void find_start(const lami_site *site, double out[2]) {
    lami_measured_body *body = site->pose->body;
    lami_body_piece *piece = site->piece;
    if (piece->corner_count == 2) {
        out[0] = (body->knots.data[piece->index].t + body->knots.data[piece->index + 1].t) / 2;
        return;
    }
    if (piece->surface->kind >= LAM_SURFACE_SPLINE && !piece->has_hint) {
        const lami_simplex facet = lami_piece_simplex(body, piece);
        (void)lami_surface_locate(piece->surface, lami_simplex_center(&facet), (double)piece->error,
                                  body->last_hint);
        piece->hint[0] = (float)body->last_hint[0];
        piece->hint[1] = (float)body->last_hint[1];
        piece->has_hint = true;
    }
    out[0] = (double)piece->hint[0];
    out[1] = (double)piece->hint[1];
}

static lami_foot foot_on_simplex(const lami_site *site, lam_vec3 target) {
    const lami_simplex *simplex = &site->simplex;
    const double side = lami_determinant(&site->pose->to) < 0 ? -1 : 1;
    const lam_vec3 direction =
        simplex->count == 3 ? lami_scale(lami_simplex_normal(simplex), side)
                            : lami_sub(simplex->corners[simplex->count - 1], *simplex->corners);
    return (lami_foot){lami_simplex_nearest(simplex, target), lami_normalize(direction)};
}

lami_foot lami_site_foot(const lami_site *site, lam_vec3 target, const lami_foot *near) {
    const lami_body_piece *piece = site->piece;
    if (!piece->surface)
        return foot_on_simplex(site, target);
    lami_foot foot = near ? *near : (lami_foot){0};
    if (!near)
        find_start(site, foot.at);
    const lam_vec3 local = lami_map_point(&site->pose->from, target);
    if (piece->corner_count == 2) {
        const lam_curve_point found = lami_curve_nearest(piece->curve, local, foot.at);
        foot = (lami_foot){found.point, found.derivative, {found.t, 0}};
    } else {
        const lam_surface_point found = lami_surface_nearest(piece->surface, local, foot.at);
        foot = (lami_foot){found.point, found.normal, {found.u, found.v}};
    }
    foot.point = lami_map_point(&site->pose->to, foot.point);
    foot.direction = lami_normalize(lami_map_vector(&site->pose->to, foot.direction));
    return foot;
}

lam_status lami_site_holds(const lami_site *site, const lami_foot *foot, bool *out) {
    const lami_body_pose *pose = site->pose;
    *out = lami_is_finite(foot->point);
    if (site->piece->corner_count < 3 || !site->piece->surface)
        return LAM_OK;
    *out = lami_simplex_distance(&site->simplex, foot->point) <= site->error;
    if (!*out)
        return LAM_OK;
    const lami_rim *rim;
    LAMI_TRY(lami_rim_of(&pose->body->rims, site->piece->face, &rim));
    *out =
        lami_rim_holds(rim, lami_map_point(&pose->from, foot->point),
                       lami_map_vector(&pose->from, foot->direction), (double)site->piece->error);
    return LAM_OK;
}
