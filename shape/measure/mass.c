/* A true face is the projection of its facets on its surface, plus the signed slivers between the
 * chords of its rim and their curves. Each facet and each sliver is a patch over the unit square.
 * Its points at a grid of nodes are projected on the surface, and the polynomial through them
 * gives the derivatives there. Two rules of different order tell the error, and a patch is split
 * until they agree. Volume follows from the faces by the divergence theorem. */
#include "shape/measure/mass.h"

#include "shape/exact/geometry.h"
#include "shape/measure/site.h"
#include "shape/mesh.h"

#define MOST_NODES 5
#define MOST_SPLITS 3
#define AGREEMENT 1e-6 /* Of the two rules, as a share of a patch's area. */
#define FINE_ERROR                                                                                 \
    0.1 /* Where they agree, the finer is off by less than this of their difference. */

/* Facets reach past the border of a spline that ends at their face's edges, so it is carried on by
 * this share of its range. */
#define EXTENSION 0.25

/* Gauss and Lobatto's rule on 0 to 1. Its nodes include the ends, so patches leave no gaps. */
typedef struct rule {
    int count;
    double nodes[MOST_NODES], weights[MOST_NODES];
    double slopes[MOST_NODES][MOST_NODES]; /* [i][j]: what the value at j adds to the slope at i. */
} rule;

static const rule rules[] = {
    {4, {0, 0.27639320225002103, 0.72360679774997897, 1}, {1.0 / 12, 5.0 / 12, 5.0 / 12, 1.0 / 12}},
    {5,
     {0, 0.17267316464601143, 0.5, 0.82732683535398857, 1},
     {1.0 / 20, 49.0 / 180, 16.0 / 45, 49.0 / 180, 1.0 / 20}}};

static rule with_slopes(rule r) {
    for (int i = 0; i < r.count; i++) {
        for (int j = 0; j < r.count; j++) {
            double slope = i == j ? 0 : 1 / (r.nodes[j] - r.nodes[i]);
            for (int k = 0; k < r.count; k++)
                if (k != i && k != j)
                    slope *= (r.nodes[i] - r.nodes[k]) / (r.nodes[j] - r.nodes[k]);
            r.slopes[i][j] += slope;
            r.slopes[i][i] -= slope;
        }
    }
    return r;
}

/* Areas are as in the world, and all else is in the shape's coordinates, from `origin`. */
typedef struct sums {
    double area, volume;
    lam_vec3 area_moment, volume_moment;
} sums;

typedef struct integration {
    lami_rims *rims;
    lam_vec3 origin;
    lam_transform cofactors; /* Takes an area's vector to the world. */
    double size;
    rule rules[2];
    const lam_surface *surface; /* Of the face at hand, or NULL. */
    lam_surface extended;
    double hint[2];
    sums total;
    double area_error, volume_error; /* In the shape's units. */
    bool is_estimate;
} integration;

static void add_sums(sums *to, const sums *more) {
    to->area += more->area;
    to->volume += more->volume;
    to->area_moment = lami_add(to->area_moment, more->area_moment);
    to->volume_moment = lami_add(to->volume_moment, more->volume_moment);
}

/* Adds a small flat element, and the cone from the origin to it. */
static void add_element(const integration *in, lam_vec3 point, lam_vec3 vector, lam_vec3 outward,
                        sums *to) {
    const lam_vec3 at = lami_sub(point, in->origin);
    const double area =
        copysign(lami_length(lami_map_vector(&in->cofactors, vector)), lami_dot(vector, outward));
    const double volume = lami_dot(at, vector) / 3;
    add_sums(to, &(sums){area, volume, lami_scale(at, area), lami_scale(at, 0.75 * volume)});
}

/* On a plane, or without a surface. */
static void add_flat(integration *in, lami_simplex triangle) {
    lam_vec3 outward = lami_simplex_normal(&triangle);
    for (int i = 0; i < 3 && in->surface; i++) {
        const lam_surface_point foot = lami_surface_nearest(in->surface, triangle.corners[i], NULL);
        triangle.corners[i] = foot.point;
        outward = foot.normal;
    }
    add_element(in, lami_simplex_center(&triangle), lami_scale(lami_simplex_normal(&triangle), 0.5),
                outward, &in->total);
}

/* A square within the unit square of a facet, or of the sliver along one of its sides. */
typedef struct patch {
    const lami_simplex *facet;
    const lami_rim_side *side; /* Or NULL. */
    double s, t, width;
} patch;

/* The ends of the straight line along which a patch's t runs. */
static lami_simplex ruling_at(const patch *p, double s) {
    const lam_vec3 *c = p->side ? p->side->chord.corners : p->facet->corners;
    if (!p->side)
        return (lami_simplex){{lami_lerp(c[0], c[1], s), lami_lerp(c[0], c[2], s)}, 2};
    const double t = p->side->first + s * (p->side->last - p->side->first);
    return (lami_simplex){{lami_curve_at(p->side->curve, t).point, lami_lerp(c[0], c[1], s)}, 2};
}

static sums integrate(const integration *in, const patch *p, const rule *r) {
    lam_surface_point feet[MOST_NODES][MOST_NODES];
    for (int i = 0; i < r->count; i++) {
        const lami_simplex ruling = ruling_at(p, p->s + p->width * r->nodes[i]);
        for (int j = 0; j < r->count; j++) {
            const lam_surface_point *last = j ? &feet[i][j - 1] : i ? &feet[i - 1][0] : NULL;
            feet[i][j] = lami_surface_nearest(
                &in->extended,
                lami_lerp(ruling.corners[0], ruling.corners[1], p->t + p->width * r->nodes[j]),
                last ? (const double[]){last->u, last->v} : in->hint);
        }
    }
    sums result = {0};
    for (int i = 0; i < r->count; i++) {
        for (int j = 0; j < r->count; j++) {
            const lam_vec3 point = feet[i][j].point;
            lam_vec3 by_s = {0};
            lam_vec3 by_t = {0};
            for (int k = 0; k < r->count; k++) {
                by_s = lami_along(by_s, lami_sub(feet[k][j].point, point), r->slopes[i][k]);
                by_t = lami_along(by_t, lami_sub(feet[i][k].point, point), r->slopes[j][k]);
            }
            add_element(
                in, point, lami_scale(lami_cross(by_s, by_t), r->weights[i] * r->weights[j]),
                lami_is_zero(feet[i][j].normal) ? lami_simplex_normal(p->facet) : feet[i][j].normal,
                &result);
        }
    }
    return result;
}

static void add_patch(integration *in, const lami_simplex *facet, const lami_rim_side *side) {
    const double size = lami_simplex_size(facet);
    const double to_shape = 1 / lami_largest_scale(&in->cofactors);
    const double allowed =
        AGREEMENT * lami_max(lami_length(lami_simplex_normal(facet)) / 2, 1e-3 * size * size);
    patch stack[3 * MOST_SPLITS + 1] = {{facet, side, 0, 0, 1}};
    for (size_t top = 1; top > 0;) {
        const patch p = stack[--top];
        const sums rough = integrate(in, &p, &in->rules[0]);
        const sums fine = integrate(in, &p, &in->rules[1]);
        const double area_error = fabs(fine.area - rough.area) * to_shape;
        const double volume_error = fabs(fine.volume - rough.volume);
        const bool agree =
            lami_max(area_error, volume_error / in->size) <= allowed * p.width * p.width;
        if (!agree && p.width * (1 << MOST_SPLITS) > 1) {
            const double half = p.width / 2;
            for (int i = 0; i < 4; i++)
                stack[top++] =
                    (patch){facet, side, p.s + half * (i % 2), p.t + half * (i > 1), half};
            continue;
        }
        add_sums(&in->total, &fine);
        in->area_error += area_error * (agree ? FINE_ERROR : 1);
        in->volume_error += volume_error * (agree ? FINE_ERROR : 1);
    }
}

/* A facet's patch shrinks to a point at its first corner, so it is smooth if a cone's tip is there.
 */
static lami_simplex tip_first(const lam_surface *cone, lami_simplex facet, double precision) {
    const lam_vec3 tip = lami_along(cone->origin, cone->axis, -cone->radius / cone->slope);
    const lam_vec3 *c = facet.corners;
    for (int i = 1; i < 3; i++)
        if (lami_distance(c[i], tip) <= precision)
            return (lami_simplex){{c[i], c[(i + 1) % 3], c[(i + 2) % 3]}, 3};
    return facet;
}

static lami_simplex go_to_facet(integration *in, uint32_t triangle) {
    const lami_simplex facet = lami_rims_facet(in->rims, triangle);
    if (in->surface->kind == LAM_SURFACE_CONE)
        return tip_first(in->surface, facet, in->rims->precision);
    if (in->surface->kind >= LAM_SURFACE_SPLINE)
        (void)lami_surface_locate(
            in->surface, lami_simplex_center(&facet),
            lami_facet_sag(in->rims, in->surface, triangle) + in->rims->precision, in->hint);
    return facet;
}

static void add_sliver(integration *in, const lami_rim_side *side) {
    const lami_simplex facet = go_to_facet(in, side->triangle);
    if (in->surface->kind != LAM_SURFACE_PLANE || side->curve->kind != LAM_CURVE_LINE) {
        add_patch(in, &facet, side);
        return;
    }
    const lam_vec3 first = lami_curve_at(side->curve, side->first).point;
    const lam_vec3 last = lami_curve_at(side->curve, side->last).point;
    add_flat(in, (lami_simplex){{first, last, side->chord.corners[1]}, 3});
    add_flat(in, (lami_simplex){{first, side->chord.corners[1], side->chord.corners[0]}, 3});
}

/* What the slivers that are left out may amount to. */
static void doubt_edges(integration *in, uint32_t face) {
    const lami_rims *rims = in->rims;
    for (uint32_t i = rims->starts[face]; i < rims->starts[face + 1]; i++) {
        const lami_wire wire = lami_edge_wire(rims, rims->edges[i]);
        for (uint32_t k = 0; k + 1 < wire.point_count && !(wire.curve && in->surface); k++) {
            const double area =
                lami_chord_error(&wire, k) * lami_distance(wire.points[k], wire.points[k + 1]) / 2;
            in->area_error += area;
            in->volume_error += in->surface ? area * in->size / 3 : 0;
        }
    }
    in->is_estimate = true;
}

static void add_bare_facet(integration *in, uint32_t triangle) {
    const lami_simplex facet = lami_rims_facet(in->rims, triangle);
    const double area = lami_length(lami_simplex_normal(&facet)) / 2;
    double turn = 0;
    for (uint32_t i = 3 * triangle; i < 3 * triangle + 3; i++)
        turn = lami_max(turn, lami_distance(lami_mesh_normal(in->rims->mesh, i),
                                            lami_mesh_normal(in->rims->mesh, lami_next_side(i))));
    add_flat(in, facet);
    in->area_error += area * (turn * turn / 6 + in->rims->precision / in->size);
    in->volume_error += area * (lami_facet_sag(in->rims, NULL, triangle) + in->rims->precision);
}

static lam_surface extend(lam_surface surface) {
    const double share = surface.kind == LAM_SURFACE_SPLINE ? EXTENSION : 0;
    const double u = share * (surface.u_last - surface.u_first);
    const double v = share * (surface.v_last - surface.v_first);
    surface.u_first -= u;
    surface.u_last += u;
    surface.v_first -= v;
    surface.v_last += v;
    return surface;
}

static lam_status add_true_face(integration *in, uint32_t index) {
    const lam_face *face = &in->rims->topology->faces[index];
    in->extended = extend(*in->surface);
    for (uint32_t i = 0; i < face->triangle_count; i++) {
        const lami_simplex facet = go_to_facet(in, face->first_triangle + i);
        if (in->surface->kind == LAM_SURFACE_PLANE)
            add_flat(in, facet);
        else
            add_patch(in, &facet, NULL);
    }
    const lami_rim *rim;
    LAMI_TRY(lami_rim_of(in->rims, index, &rim));
    bool is_whole = face->triangle_count > 0;
    for (size_t i = 0; i < rim->sides.count; i++) {
        if (rim->sides.data[i].curve)
            add_sliver(in, &rim->sides.data[i]);
        is_whole &= rim->sides.data[i].curve || rim->sides.data[i].is_seam;
    }
    if (!is_whole)
        doubt_edges(in, index);
    return LAM_OK;
}

static lam_status add_face(integration *in, uint32_t index) {
    const lam_face *face = &in->rims->topology->faces[index];
    in->surface = lam_shape_get_surface(in->rims->shape, index);
    if (in->surface)
        return add_true_face(in, index);
    for (uint32_t i = 0; i < face->triangle_count; i++)
        add_bare_facet(in, face->first_triangle + i);
    doubt_edges(in, index);
    return LAM_OK;
}

static void add_mass(lami_mass *sum, lami_mass more, const lam_transform *place, lam_vec3 shift) {
    sum->amount += more.amount;
    sum->error += more.error;
    sum->moment =
        lami_along(lami_add(sum->moment, lami_map_vector(place, more.moment)), shift, more.amount);
    sum->is_estimate |= more.is_estimate;
}

lam_status lami_add_masses(lami_masses *sum, lami_rims *rims, const lam_transform *place,
                           uint32_t first_face, uint32_t face_count, bool is_solid) {
    const lam_box box = lam_shape_box(rims->shape);
    const lam_vec3 x = lami_column(place, 0);
    const lam_vec3 y = lami_column(place, 1);
    const lam_vec3 z = lami_column(place, 2);
    integration in = {
        rims, lami_box_center(&box),
        lami_frame(lami_cross(y, z), lami_cross(z, x), lami_cross(x, y), (lam_vec3){0}),
        lami_box_diagonal(&box), .rules = {with_slopes(rules[0]), with_slopes(rules[1])}};
    for (uint32_t i = 0; i < face_count && in.size > 0; i++)
        LAMI_TRY(add_face(&in, first_face + i));
    if (!isfinite(in.total.area + in.total.volume))
        return lam_fail(LAM_ERROR_STATE, "a face's surface gave no point");
    const sums *s = &in.total;
    const lam_vec3 shift = lami_sub(lami_map_point(place, in.origin), sum->origin);
    add_mass(&sum->area,
             (lami_mass){s->area, in.area_error * lami_largest_scale(&in.cofactors), s->area_moment,
                         in.is_estimate},
             place, shift);
    const double scale = copysign(lami_determinant(place), s->volume);
    if (is_solid)
        add_mass(&sum->volume,
                 (lami_mass){s->volume * scale, in.volume_error * fabs(scale),
                             lami_scale(s->volume_moment, scale), in.is_estimate},
                 place, shift);
    return LAM_OK;
}
