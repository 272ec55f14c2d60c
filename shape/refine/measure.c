/* A kernel's edges and corners meet their surfaces and curves only within a tolerance, and no
 * splitting closes that gap. So errors are measured between the feet that the ends have on the
 * exact geometry, and not between the ends themselves. */
#include "shape/refine/measure.h"

#include "shape/exact/error.h"
#include "shape/exact/geometry.h"

/* Geometry that is farther than this share of the shape's size from the mesh is not believed. */
#define ASTRAY_SHARE 2e-3

/* A foot that is this near was surely found in the right place, and ends the search. */
#define FOUND_SHARE 1e-4

static bool is_free_form(const lam_surface *surface) {
    return surface->kind >= LAM_SURFACE_SPLINE;
}

/* A descent that stopped at a seam leaves a gap that is not along the normal. */
static bool is_foot(const lam_surface_point *foot, lam_vec3 point, double reach, double noise) {
    const lam_vec3 gap = lami_sub(point, foot->point);
    const double length = lami_length(gap);
    return length <= noise ||
           (length <= reach && lami_length(lami_cross(gap, foot->normal)) <= 0.01 * length + noise);
}

/* Searches from between two placed vertices, from each, and then everywhere. */
static lam_surface_point find_foot(const lami_fine_mesh *mesh, const lami_fine_vertex *a,
                                   const lami_fine_vertex *b, lam_vec3 point) {
    const lam_surface *surface = lami_fine_surface(mesh, a->face);
    if (!is_free_form(surface))
        return lami_surface_nearest(surface, point, NULL);
    const lam_vec3 chord = lami_sub(b->foot, a->foot);
    const double reach = FOUND_SHARE * mesh->size + lami_estimate_sag(chord, a->normal, b->normal);
    const double between[] = {(a->uv[0] + b->uv[0]) / 2, (a->uv[1] + b->uv[1]) / 2};
    const double *starts[] = {between, a->uv, b->uv};
    lam_surface_point best = {.point = {HUGE_VAL}};
    for (size_t i = 0; i < (a == b ? 1 : LAMI_COUNT(starts)); i++) {
        const lam_surface_point foot = lami_surface_nearest(surface, point, starts[i]);
        if (is_foot(&foot, point, reach, 1e-12 * mesh->size))
            return foot;
        if (lami_distance(foot.point, point) < lami_distance(best.point, point))
            best = foot;
    }
    /* On the surface's own border the gap may point anywhere. */
    const double near = a == b ? 1e-6 * mesh->size : 0.1 * lami_length(chord);
    return lami_distance(best.point, point) <= near ? best
                                                    : lami_surface_nearest(surface, point, NULL);
}

static bool has_foot(const lami_fine_vertex *vertex) {
    return vertex->footing == LAMI_SMOOTH || vertex->footing == LAMI_SINGULAR;
}

static lam_surface_point foot_of_vertex(const lami_fine_mesh *mesh, const lami_fine_vertex *vertex,
                                        lam_vec3 point) {
    const lami_fine_vertex *all = mesh->vertices.data;
    const uint32_t *parents = vertex->parents;
    if (parents[1] != LAM_NONE && has_foot(&all[parents[0]]) && has_foot(&all[parents[1]]))
        return find_foot(mesh, &all[parents[0]], &all[parents[1]], point);
    if (mesh->latest_placed != LAM_NONE && all[mesh->latest_placed].face == vertex->face)
        return find_foot(mesh, &all[mesh->latest_placed], &all[mesh->latest_placed], point);
    return lami_surface_nearest(lami_fine_surface(mesh, vertex->face), point, NULL);
}

const lami_fine_vertex *lami_place_vertex(lami_fine_mesh *mesh, uint32_t index) {
    lami_fine_vertex *vertex = &mesh->vertices.data[index];
    if (vertex->footing != LAMI_UNPLACED)
        return vertex;
    const lam_surface *surface = lami_fine_surface(mesh, vertex->face);
    lami_node_point *node = &mesh->nodes.data[vertex->node];
    vertex->footing = LAMI_ASTRAY;
    if (surface->kind == LAM_SURFACE_OTHER)
        return vertex;
    const lam_surface_point foot = foot_of_vertex(mesh, vertex, node->point);
    if (!(lami_distance(foot.point, node->point) <= ASTRAY_SHARE * mesh->size))
        return vertex;
    const double agreement = lami_dot(foot.normal, vertex->normal);
    const bool is_apex =
        surface->kind == LAM_SURFACE_CONE && lami_length(foot.du) < 1e-6 * mesh->size;
    vertex->footing = fabs(agreement) > 0.5 && !is_apex ? LAMI_SMOOTH : LAMI_SINGULAR;
    if (vertex->footing == LAMI_SMOOTH)
        vertex->normal = lami_scale(foot.normal, agreement < 0 ? -1 : 1);
    vertex->foot = foot.point;
    vertex->uv[0] = foot.u;
    vertex->uv[1] = foot.v;
    if (!node->is_fixed)
        *node = (lami_node_point){foot.point, true};
    mesh->latest_placed = index;
    return vertex;
}

/* The parameter of a point that comes after `from` on a curve, or NaN. */
static double parameter_after(const lami_fine_mesh *mesh, const lam_curve *curve, double from,
                              lam_vec3 point) {
    lam_curve rest = *curve;
    rest.first = from;
    lam_curve_point found = lami_curve_nearest(&rest, point, &from);
    if (!(lami_distance(found.point, point) <= 1e-7 * mesh->size))
        found = lami_curve_nearest(&rest, point, NULL);
    return lami_distance(found.point, point) <= ASTRAY_SHARE * mesh->size ? found.t : (double)NAN;
}

/* Gives an edge's chords their parameters. False if its points do not run along its curve. */
static bool place_edge(const lami_fine_mesh *mesh, uint32_t edge) {
    const lam_curve *curve = &mesh->shape->exact->curves[edge];
    if (curve->kind == LAM_CURVE_OTHER)
        return false;
    lami_chord *first = &mesh->chords.data[mesh->first_chords[edge]];
    lami_chord *last = first + (mesh->topology->edges[edge].point_count - 2);
    first->t[0] = curve->first;
    last->t[1] = curve->last;
    for (lami_chord *chord = first; chord < last; chord++) {
        chord->t[1] = chord[1].t[0] = parameter_after(mesh, curve, chord->t[0], chord->ends[1]);
        if (!(chord->t[1] < curve->last))
            return false;
    }
    return lami_distance(lami_curve_at(curve, curve->first).point, first->ends[0]) +
               lami_distance(lami_curve_at(curve, curve->last).point, last->ends[1]) <=
           2 * ASTRAY_SHARE * mesh->size;
}

static const lam_curve *curve_of_chord(lami_fine_mesh *mesh, uint32_t chord) {
    const uint32_t edge = mesh->chords.data[chord].edge;
    if (mesh->edge_footings[edge] == LAMI_UNPLACED)
        mesh->edge_footings[edge] = place_edge(mesh, edge) ? LAMI_SMOOTH : LAMI_ASTRAY;
    return mesh->edge_footings[edge] == LAMI_SMOOTH ? &mesh->shape->exact->curves[edge] : NULL;
}

static lami_middle plain_middle(lam_vec3 from, lam_vec3 to) {
    return (lami_middle){lami_lerp(from, to, 0.5), LAMI_ERROR_PER_LENGTH * lami_distance(from, to)};
}

lami_middle lami_middle_of_chord(lami_fine_mesh *mesh, uint32_t index) {
    const lam_curve *curve = curve_of_chord(mesh, index);
    const lami_chord *chord = &mesh->chords.data[index];
    const lami_middle plain = plain_middle(chord->ends[0], chord->ends[1]);
    if (!curve || curve->kind == LAM_CURVE_LINE)
        return plain;
    const lami_middle middle = {lami_curve_at(curve, (chord->t[0] + chord->t[1]) / 2).point,
                                plain.error + lami_curve_sag(curve, chord->t[0], chord->t[1])};
    return lami_is_finite(middle.point) && isfinite(middle.error) ? middle : plain;
}

typedef struct side_ends {
    const lami_fine_vertex *from, *to;
    bool is_placed;
} side_ends;

static side_ends place_ends(lami_fine_mesh *mesh, uint32_t side) {
    side_ends ends = {lami_place_vertex(mesh, mesh->sides.data[side].vertex),
                      lami_place_vertex(mesh, mesh->sides.data[lami_next_side(side)].vertex)};
    ends.is_placed = has_foot(ends.from) && has_foot(ends.to);
    return ends;
}

/* A side shaped like an S has its middle on the surface, but a cubic tells how far the rest is. */
static double error_of_inflection(const lami_fine_mesh *mesh, side_ends ends) {
    if (lami_fine_surface(mesh, ends.from->face)->kind < LAM_SURFACE_TORUS ||
        ends.from->footing != LAMI_SMOOTH || ends.to->footing != LAMI_SMOOTH)
        return 0;
    const lam_vec3 chord = lami_sub(ends.to->foot, ends.from->foot);
    return 0.048 * fabs(lami_dot(chord, lami_add(ends.from->normal, ends.to->normal)));
}

static lami_middle middle_on_surface(const lami_fine_mesh *mesh, side_ends ends,
                                     lami_middle plain) {
    if (!ends.is_placed || lami_fine_surface(mesh, ends.from->face)->kind == LAM_SURFACE_PLANE)
        return plain;
    const lam_vec3 between = lami_lerp(ends.from->foot, ends.to->foot, 0.5);
    const lam_vec3 point = find_foot(mesh, ends.from, ends.to, between).point;
    const double sag = lami_distance(point, between);
    if (!(sag < 0.45 * lami_distance(ends.from->foot, ends.to->foot)))
        return plain;
    return (lami_middle){point, plain.error + sag + error_of_inflection(mesh, ends)};
}

static double gap_at(const lami_fine_mesh *mesh, const lami_fine_vertex *vertex) {
    return lami_distance(vertex->foot, mesh->nodes.data[vertex->node].point);
}

/* A border without a curve lies where its two surfaces meet, which going to and fro finds. */
static lami_middle middle_between(const lami_fine_mesh *mesh, const side_ends both[2],
                                  lami_middle plain) {
    lam_vec3 point = plain.point;
    double gaps = 0;
    for (int i = 0; i < 8; i++) {
        const side_ends ends = both[i % 2];
        point = find_foot(mesh, ends.from, ends.to, point).point;
        gaps = lami_max(gaps, gap_at(mesh, ends.from) + gap_at(mesh, ends.to));
    }
    const double sag = lami_distance(point, plain.point) - 2 * gaps;
    const bool is_sound = sag > 0 && sag < 0.45 * lami_distance(both->from->foot, both->to->foot);
    return is_sound ? (lami_middle){point, plain.error + sag} : plain;
}

lami_middle lami_middle_of_side(lami_fine_mesh *mesh, uint32_t side) {
    const uint32_t chord = mesh->sides.data[side].chord;
    if (chord != LAM_NONE && curve_of_chord(mesh, chord / 2))
        return lami_middle_of_chord(mesh, chord / 2);
    const uint32_t twin = lami_fine_twin(mesh, side);
    const side_ends both[] = {place_ends(mesh, side),
                              place_ends(mesh, twin == LAM_NONE ? side : twin)};
    const lami_middle plain =
        plain_middle(lami_fine_point(mesh, side), lami_fine_point(mesh, lami_next_side(side)));
    if (both[0].from->face != both[1].from->face && both[0].is_placed && both[1].is_placed)
        return middle_between(mesh, both, plain);
    return middle_on_surface(mesh, both[!both[0].is_placed], plain);
}

double lami_side_error(lami_fine_mesh *mesh, uint32_t side) {
    lami_fine_side *sides = mesh->sides.data;
    if (sides[side].error < 0) {
        const uint32_t twin = lami_fine_twin(mesh, side);
        sides[side].error = (float)lami_middle_of_side(mesh, side).error;
        if (twin != LAM_NONE)
            sides[twin].error = sides[side].error;
    }
    return (double)sides[side].error;
}
