/* Facets only propose. An overlap needs a witness: a true point of one body, or a point inside it,
 * that lies deeper than the tolerance inside the other's true surfaces. So a pin in a hole of its
 * own diameter has none, however their facets cross. Witnesses are looked for in three places:
 *
 * - Just under each face. That finds a part within another, and two that coincide.
 * - Where two facets cross, just under both surfaces.
 * - Where two sites are within their errors of each other, at the deepest point of one behind the
 *   other. That finds overlaps too shallow for the facets to show.
 *
 * A sheet has no inside, so it overlaps what it passes right through. */
#include "shape/measure/overlap.h"

#include "shape/exact/geometry.h"
#include "shape/measure/descent.h"

#define TOLERANCE 1e-6 /* Of the smaller body's size. */

typedef struct hunt {
    lami_pair_walk walk;
    lami_couple *couple;
    double tolerance, clearance;
    lami_body_overlap found;
} hunt;

/* A point and a half-line from it, in a body's coordinates. */
typedef struct ray {
    const lami_measured_body *body;
    lam_vec3 origin, end;
    double margin;
    int winding;
    bool is_near;
} ray;

static bool box_is_near(void *user, const lam_box *box) {
    const ray *r = user;
    return !r->is_near && lami_box_distance(box, r->origin) <= r->margin;
}

static void try_nearness(void *user, uint32_t key) {
    ray *r = user;
    const lami_body_piece *piece = &r->body->pieces.data[key];
    const lami_simplex simplex = lami_piece_simplex(r->body, piece);
    r->is_near |= lami_simplex_distance(&simplex, r->origin) <= r->margin + (double)piece->error;
}

/* The ray rises along every axis. */
static bool box_is_on_ray(void *user, const lam_box *box) {
    const ray *r = user;
    double enters = 0;
    double leaves = 1;
    for (int i = 0; i < 3; i++) {
        const double start = lami_component(r->origin, i);
        const double length = lami_component(r->end, i) - start;
        enters = lami_max(enters, (lami_component(box->min, i) - start) / length);
        leaves = lami_min(leaves, (lami_component(box->max, i) - start) / length);
    }
    return enters <= leaves;
}

static void count_crossing(void *user, uint32_t key) {
    ray *r = user;
    const lami_body_piece *piece = &r->body->pieces.data[key];
    const lami_simplex facet = lami_piece_simplex(r->body, piece);
    lam_vec3 point;
    if (piece->outward && lami_segment_pierces(r->origin, r->end, &facet, &point))
        r->winding += lami_dot(lami_simplex_normal(&facet), lami_sub(r->end, r->origin)) > 0
                          ? piece->outward
                          : -piece->outward;
}

/* Close to the facets, the nearest true point decides. One on an edge is taken for outside. */
static lam_status is_behind_nearest(lami_measured_body *body, lam_vec3 point, double depth,
                                    bool *out) {
    lami_gap gap;
    LAMI_TRY(lami_nearest_to_point(body, point, &gap));
    *out =
        gap.piece && gap.piece->surface && gap.distance - gap.error > depth &&
        lami_dot(lami_sub(point, gap.feet[0].point), gap.feet[0].direction) * gap.piece->outward <
            -0.99 * gap.distance;
    return LAM_OK;
}

/* Whether a point is inside one of a body's solids, and further than `depth` from its faces. */
static lam_status is_inside(const lami_body_pose *side, lam_vec3 point, double depth, bool *out) {
    const lam_box box = lami_body_box(side->body);
    ray r = {side->body, lami_map_point(&side->from, point), .margin = depth / side->scale};
    *out = false;
    if (!side->body->has_solid || !lami_is_finite(r.origin) ||
        lami_box_distance(&box, r.origin) > 0)
        return LAM_OK;
    lami_bvh_query(&side->body->tree, box_is_near, try_nearness, &r);
    if (r.is_near)
        return is_behind_nearest(side->body, r.origin, r.margin, out);
    /* No model has its edges in line with this direction. */
    r.end = lami_along(r.origin, lami_vec3(0.3183098862, 0.5772156649, 0.9159655942),
                       lami_box_diagonal(&box));
    lami_bvh_query(&side->body->tree, box_is_on_ray, count_crossing, &r);
    *out = r.winding > 0;
    return LAM_OK;
}

static void accept(hunt *h, lam_vec3 point) {
    h->found = (lami_body_overlap){.is_found = true, .point = point};
    h->walk.limit = 0;
}

static lam_status try_inside_both(hunt *h, lam_vec3 point) {
    bool is_witness = true;
    for (int i = 0; i < 2 && is_witness; i++)
        LAMI_TRY(is_inside(&h->couple->sides[i], point, h->tolerance / 2, &is_witness));
    if (is_witness)
        accept(h, point);
    return LAM_OK;
}

/* Files let an edge stray from its faces, and what it then reaches into says nothing of them. */
static double straying_of(const lami_site *site, lam_vec3 point) {
    const lami_rims *rims = &site->pose->body->rims;
    if (site->simplex.count != 2 || !site->piece->curve || !rims->shape)
        return 0;
    const lam_edge *edge = &rims->topology->edges[site->piece->edge];
    const lam_vec3 local = lami_map_point(&site->pose->from, point);
    double straying = 0;
    for (uint32_t i = 0; i < edge->face_count; i++) {
        const lam_surface *surface = lam_shape_get_surface(rims->shape, edge->faces[i]);
        if (surface)
            straying += lami_distance(lami_surface_nearest(surface, local, NULL).point, local);
    }
    return straying * site->pose->scale;
}

static lam_status try_foot(hunt *h, const lami_site *site, const lami_foot *foot,
                           const lami_body_pose *other) {
    bool is_witness;
    LAMI_TRY(is_inside(other, foot->point, h->tolerance + lami_site_doubt(site), &is_witness));
    const double straying = is_witness ? straying_of(site, foot->point) : 0;
    if (straying > 0)
        LAMI_TRY(is_inside(other, foot->point, h->tolerance + straying, &is_witness));
    if (is_witness)
        LAMI_TRY(lami_site_holds(site, foot, &is_witness));
    if (is_witness)
        accept(h, foot->point);
    return LAM_OK;
}

/* How far under a site's surface a point must be to be surely inside. */
static double safe_depth(const hunt *h, const lami_site *site) {
    return h->tolerance + 2 * lami_site_doubt(site);
}

static lam_status try_sample(hunt *h, const lami_site *site, const lami_body_pose *other) {
    const lami_foot foot = lami_site_foot(site, lami_simplex_center(&site->simplex), NULL);
    if (!site->piece->outward)
        return try_foot(h, site, &foot, other);
    const lam_vec3 under =
        lami_along(foot.point, foot.direction, -site->piece->outward * safe_depth(h, site));
    bool is_witness;
    LAMI_TRY(is_inside(other, under, h->tolerance / 2, &is_witness));
    return is_witness ? try_inside_both(h, under) : LAM_OK;
}

typedef struct sampling {
    hunt *hunt;
    const lami_body_pose *own, *other;
    lam_box box; /* Of the other, in the coordinates of this one. */
} sampling;

static bool is_worth_sampling(const void *subject, const lami_bvh_node *node) {
    const sampling *s = subject;
    return !s->hunt->found.is_found && lami_boxes_overlap(&node->box, &s->box);
}

static lam_status sample_piece(void *user, uint32_t key) {
    const sampling *s = user;
    s->hunt->couple->work++;
    if (!s->own->body->pieces.data[key].is_sample)
        return LAM_OK;
    const lami_site site = lami_site_of(s->own, key);
    return try_sample(s->hunt, &site, s->other);
}

static lam_status try_samples(hunt *h, const lami_body_pose *own, const lami_body_pose *other) {
    const lam_transform to_own = lam_transform_multiply(own->from, other->to);
    const lam_box box = lami_body_box(other->body);
    sampling s = {h, own, other, lami_map_box(&to_own, &box)};
    return other->body->has_solid
               ? lami_bvh_search(&own->body->tree, is_worth_sampling, &s, sample_piece, &s)
               : LAM_OK;
}

/* Tries a foot of `site` that is behind its own foot on `face`. */
static lam_status try_behind(hunt *h, const lami_site *site, const lami_site *face,
                             const lami_foot feet[2]) {
    const double depth =
        lami_dot(lami_sub(feet[1].point, feet[0].point), feet[1].direction) * face->piece->outward;
    const bool is_promising =
        !h->found.is_found &&
        depth > h->tolerance + lami_site_doubt(site) + lami_site_doubt(face) &&
        lami_simplex_distance(&site->simplex, feet[0].point) <= site->error + h->tolerance &&
        lami_simplex_distance(&face->simplex, feet[1].point) <= face->error;
    return is_promising ? try_foot(h, site, &feet[0], face->pose) : LAM_OK;
}

static bool is_curved(const lami_site *site) {
    const lami_body_piece *piece = site->piece;
    return piece->surface && (piece->corner_count == 2 ? piece->curve->kind != LAM_CURVE_LINE
                                                       : piece->surface->kind != LAM_SURFACE_PLANE);
}

static lam_status try_depths(hunt *h, const lami_site *site, const lami_site *face, lam_vec3 near) {
    if (!face->piece->outward || site->simplex.count == 1) /* A corner is the end of an edge. */
        return LAM_OK;
    const lam_vec3 points[] = {near, lami_simplex_center(&site->simplex)};
    lami_foot feet[2];
    for (size_t i = 0; i < LAMI_COUNT(points); i++) {
        feet[0] = lami_site_foot(site, points[i], NULL);
        feet[1] = lami_site_foot(face, feet[0].point, NULL);
        LAMI_TRY(try_behind(h, site, face, feet));
    }
    if (!face->piece->surface || !(is_curved(site) || is_curved(face)))
        return LAM_OK;
    lami_descend_to_deepest(site, face, near, h->tolerance / 16, feet);
    return try_behind(h, site, face, feet);
}

/* The box of the segment in which two facets cross; empty if they do not. */
static lam_box crossing_of(const lami_site sites[2]) {
    lam_box box = lami_box_empty();
    lam_vec3 point;
    for (int k = 0; k < 2; k++)
        for (int i = 0; i < 3; i++)
            if (lami_segment_pierces(sites[k].simplex.corners[i],
                                     sites[k].simplex.corners[(i + 1) % 3], &sites[1 - k].simplex,
                                     &point))
                lami_box_add_point(&box, point);
    return box;
}

static bool straddles(const lami_simplex *facet, const lami_simplex *plane, double margin) {
    const lam_vec3 normal = lami_normalize(lami_simplex_normal(plane));
    double low = 0;
    double high = 0;
    for (int i = 0; i < 3; i++) {
        const double height = lami_dot(lami_sub(facet->corners[i], plane->corners[0]), normal);
        low = lami_min(low, height);
        high = lami_max(high, height);
    }
    return low < -margin && high > margin;
}

/* Moves a point to its safe depth under both surfaces. False if those are all but parallel. */
static bool sink(const hunt *h, const lami_site sites[2], lam_vec3 *point) {
    for (int round = 0; round < 3; round++) {
        lam_vec3 normals[2];
        double falls[2];
        for (int i = 0; i < 2; i++) {
            const lami_foot foot = lami_site_foot(&sites[i], *point, NULL);
            normals[i] = lami_scale(foot.direction, sites[i].piece->outward);
            falls[i] =
                lami_dot(lami_sub(foot.point, *point), normals[i]) - safe_depth(h, &sites[i]);
        }
        const double cosine = lami_dot(normals[0], normals[1]);
        if (!(1 - cosine * cosine > 1e-6))
            return false;
        for (int i = 0; i < 2; i++)
            *point = lami_along(*point, normals[i],
                                (falls[i] - cosine * falls[1 - i]) / (1 - cosine * cosine));
    }
    return true;
}

static lam_status try_crossing(hunt *h, const lami_site sites[2]) {
    const lam_box crossing = crossing_of(sites);
    if (lami_box_is_empty(&crossing))
        return LAM_OK;
    lam_vec3 point = lami_box_center(&crossing);
    if (sites[0].piece->outward && sites[1].piece->outward)
        return sink(h, sites, &point) ? try_inside_both(h, point) : LAM_OK;
    const double margin = h->tolerance + sites[0].error + sites[1].error;
    if (lami_box_diagonal(&crossing) > margin &&
        straddles(&sites[0].simplex, &sites[1].simplex, margin) &&
        straddles(&sites[1].simplex, &sites[0].simplex, margin))
        accept(h, point);
    return LAM_OK;
}

static lam_status try_contact(lami_pair_walk *walk, const lami_site sites[2],
                              const lam_vec3 near[2]) {
    hunt *h = (hunt *)walk;
    const double least = lami_distance(near[0], near[1]) - sites[0].error - sites[1].error;
    if (least + lami_site_doubt(&sites[0]) + lami_site_doubt(&sites[1]) < h->clearance) {
        h->found.is_clear = false;
        walk->limit = h->tolerance;
    }
    if (least >= h->tolerance)
        return LAM_OK;
    if (sites[0].simplex.count == 3 && sites[1].simplex.count == 3)
        LAMI_TRY(try_crossing(h, sites));
    for (int i = 0; i < 2 && !h->found.is_found; i++)
        LAMI_TRY(try_depths(h, &sites[i], &sites[1 - i], near[i]));
    return LAM_OK;
}

/* A point has no size, and then the other's counts. */
static double default_tolerance(const lami_couple *couple) {
    double sizes[2];
    for (int i = 0; i < 2; i++) {
        const lam_box box = lami_body_box(couple->sides[i].body);
        sizes[i] = lami_box_diagonal(&box) * couple->sides[i].scale;
    }
    return TOLERANCE * lami_max(lami_min(sizes[0], sizes[1]), 1e-3 * lami_max(sizes[0], sizes[1]));
}

lam_status lami_find_overlap(lami_couple *couple, double tolerance, double clearance,
                             lami_body_overlap *out) {
    tolerance = tolerance > 0 ? tolerance : default_tolerance(couple);
    const bool has_shapes = couple->sides[0].body->rims.shape && couple->sides[1].body->rims.shape;
    hunt h = {{try_contact, lami_max(tolerance, clearance)},
              couple,
              tolerance,
              clearance,
              {.is_clear = has_shapes}};
    for (int i = 0; i < 2; i++)
        LAMI_TRY(try_samples(&h, &couple->sides[i], &couple->sides[1 - i]));
    if (has_shapes)
        LAMI_TRY(lami_walk_pairs(couple, &h.walk));
    *out = h.found;
    return LAM_OK;
}
