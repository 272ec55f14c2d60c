/* A side that is in sight and strays too far is split, and its middle is put on the exact curve or
 * surface. Both triangles at a side are split at once, so no crack can open, also between faces.
 * Edges go first, because a vertex that is added within a face must be within its true outline.
 * Faces follow, by Rivara's longest-side bisection with the error for a length: before a side is
 * split, any worse side of its neighbour is, which grades the mesh toward what is out of sight.
 * Triangles wait in a queue, so that when room runs out all are about equally fine. */
#include "shape/refine/refine.h"

#include "base/background.h"
#include "shape/adjacency.h"
#include "shape/exact/error.h"
#include "shape/refine/flips.h"
#include "shape/refine/measure.h"
#include "shape/refine/output.h"

/* The outline of a cut strays more than its surface, the shallower the cut: up to this often. */
#define MOST_CUT_GAIN 64

#define MOST_FLIPS 64

/* How many triangles before and after its source a point is looked for on. */
#define SEARCH_REACH 512U

typedef struct refiner {
    lami_fine_mesh mesh;
    const lami_refinement *how;
    lami_indices queue;
    LAMI_VECTOR(bool) is_queued; /* By triangle. */
    size_t added;
    bool is_limited;
    /* The nearest place that is seen in a close-up, and the tolerance there. */
    lam_vec3 focus;
    double focus_depth, finest;
} refiner;

/* A triangle, or a chord with one end twice, and how far the true geometry may be from it. */
typedef struct region {
    lam_vec3 corners[3];
    double margin;
    uint32_t curved_side; /* One of a triangle on a curved face, else LAM_NONE. */
} region;

static void plane_range(lam_plane plane, const region *r, double *low, double *high) {
    const double a = lami_plane_value(plane, r->corners[0]);
    const double b = lami_plane_value(plane, r->corners[1]);
    const double c = lami_plane_value(plane, r->corners[2]);
    *low = lami_min(a, lami_min(b, c)) - r->margin;
    *high = lami_max(a, lami_max(b, c)) + r->margin;
}

static bool reaches_into(const lam_plane *planes, uint32_t count, const region *r) {
    double low = 0;
    double high = 0;
    for (uint32_t i = 0; i < count && high >= 0; i++)
        plane_range(planes[i], r, &low, &high);
    return high >= 0;
}

/* The least sine of the angle between a triangle's surface and a plane that cuts it. */
static double steepness_of_cut(const lami_fine_mesh *mesh, lam_plane cut, const region *r) {
    double low = 0;
    double high = 0;
    plane_range(cut, r, &low, &high);
    double sine = 1;
    for (uint32_t i = 0; i < 3 && low <= 0 && high >= 0; i++) {
        const lam_vec3 normal = lami_fine_start(mesh, r->curved_side + i)->normal;
        const lam_vec3 next = lami_fine_start(mesh, lami_next_side(r->curved_side + i))->normal;
        sine = lami_min(sine, lami_length(lami_cross(normal, lami_plane_normal(cut))) -
                                  lami_distance(normal, next) / 2);
    }
    return lami_max(sine, 1.0 / MOST_CUT_GAIN);
}

static double tolerance_at(const lami_outlook *outlook, const region *r) {
    double nearest = 0;
    double farthest = 0;
    plane_range(outlook->depth, r, &nearest, &farthest);
    return lami_max(outlook->tolerance, outlook->spread * nearest);
}

/* How far a side of the region may stray; infinity if no one sees it. */
static double allowed_error(const refiner *work, const region *r) {
    double least = HUGE_VAL;
    for (size_t i = 0; i < work->how->outlook_count; i++) {
        const lami_outlook *outlook = &work->how->outlooks[i];
        if (!reaches_into(outlook->sides, outlook->side_count, r))
            continue;
        double steepness = 1;
        for (uint32_t k = 0; r->curved_side != LAM_NONE && k < outlook->cut_count; k++)
            steepness = lami_min(steepness, steepness_of_cut(&work->mesh, outlook->cuts[k], r));
        least = lami_min(least, steepness * tolerance_at(outlook, r) / LAMI_TRIANGLE_SAG);
    }
    return least;
}

static void consider_focus(refiner *work, const region *r) {
    for (size_t i = 0; i < work->how->outlook_count; i++) {
        const lami_outlook *outlook = &work->how->outlooks[i];
        const double depth = lami_plane_value(outlook->depth, r->corners[0]);
        const double tolerance = tolerance_at(outlook, r);
        const bool is_better = work->finest == 0 || tolerance < work->finest ||
                               (tolerance == work->finest && depth < work->focus_depth);
        if (outlook->side_count > 0 && is_better &&
            reaches_into(outlook->sides, outlook->side_count, r) &&
            reaches_into(outlook->cuts, outlook->cut_count, r)) {
            work->focus = r->corners[0];
            work->focus_depth = depth;
            work->finest = tolerance;
        }
    }
}

static lam_status enqueue(refiner *work, uint32_t triangle) {
    while (work->is_queued.count <= triangle)
        LAMI_TRY(LAMI_PUSH(work->is_queued, false));
    if (work->is_queued.data[triangle])
        return LAM_OK;
    work->is_queued.data[triangle] = true;
    return LAMI_PUSH(work->queue, triangle);
}

static lam_status split(refiner *work, uint32_t side) {
    lami_fine_mesh *mesh = &work->mesh;
    uint32_t opposite[4 + MOST_FLIPS];
    const size_t first_vertex = mesh->vertices.count;
    LAMI_TRY(lami_split_side(mesh, side, lami_middle_of_side(mesh, side).point, opposite));
    for (size_t i = first_vertex; i < mesh->vertices.count; i++)
        lami_place_vertex(mesh, (uint32_t)i);
    work->added += 2;
    for (size_t count = 4, flips = 0; count > 0;) {
        const uint32_t facing = opposite[--count];
        if (facing == LAM_NONE)
            continue;
        LAMI_TRY(enqueue(work, facing / 3));
        if (flips < MOST_FLIPS && lami_should_flip(mesh, facing)) {
            lami_flip_side(mesh, facing, &opposite[count]);
            count += 2;
            flips++;
        }
    }
    return LAM_OK;
}

static uint32_t worst_side(lami_fine_mesh *mesh, uint32_t triangle) {
    uint32_t worst = 3 * triangle;
    for (uint32_t side = worst + 1; side < 3 * triangle + 3; side++)
        if (lami_side_error(mesh, side) > lami_side_error(mesh, worst))
            worst = side;
    return worst;
}

/* Follows ever worse sides from triangle to triangle, to one that is the worst of both of its. */
static uint32_t terminal_side(lami_fine_mesh *mesh, uint32_t side) {
    for (uint32_t twin; (twin = lami_fine_twin(mesh, side)) != LAM_NONE;) {
        const uint32_t next = worst_side(mesh, twin / 3);
        if (!(lami_side_error(mesh, next) > lami_side_error(mesh, side)))
            break;
        side = next;
    }
    return side;
}

/* The margin is the shape's own error, since the triangle has not been measured. */
static region region_of_triangle(const lami_fine_mesh *mesh, uint32_t first) {
    const lam_surface *surface = lami_fine_surface(mesh, lami_fine_start(mesh, first)->face);
    return (region){{lami_fine_point(mesh, first), lami_fine_point(mesh, first + 1),
                     lami_fine_point(mesh, first + 2)},
                    mesh->shape->exact->error,
                    surface->kind > LAM_SURFACE_PLANE ? first : LAM_NONE};
}

static bool has_room(refiner *work) {
    work->is_limited |= work->added + 2 > work->how->most_added;
    return !work->is_limited;
}

static lam_status visit_edges(refiner *work, uint32_t triangle) {
    lami_fine_mesh *mesh = &work->mesh;
    for (uint32_t side = 3 * triangle; side < 3 * triangle + 3; side++) {
        if (mesh->sides.data[side].chord == LAM_NONE)
            continue;
        region r = region_of_triangle(mesh, 3 * triangle);
        r.corners[(side + 2) % 3] = r.corners[side % 3];
        if (isinf(allowed_error(work, &r)))
            continue;
        const double error = lami_side_error(mesh, side);
        r.margin = 2 * error;
        if (error > allowed_error(work, &r) && has_room(work))
            return split(work, side);
    }
    return LAM_OK;
}

/* Finding feet on a free-form surface is the dearest step, and the normals can often spare it. */
static bool is_clearly_fine(const lami_fine_mesh *mesh, const region *r, uint32_t first,
                            double allowed) {
    if (!mesh->shape->exact->has_true_normals || allowed < 1e-5 * mesh->size)
        return false;
    for (uint32_t i = 0; i < 3; i++) {
        const lam_vec3 chord = lami_sub(r->corners[(i + 1) % 3], r->corners[i]);
        if (lami_estimate_sag(chord, lami_fine_start(mesh, first + i)->normal,
                              lami_fine_start(mesh, first + (i + 1) % 3)->normal) > allowed)
            return false;
    }
    return true;
}

static lam_status visit_face(refiner *work, uint32_t triangle) {
    lami_fine_mesh *mesh = &work->mesh;
    region r = region_of_triangle(mesh, 3 * triangle);
    const double allowed = allowed_error(work, &r);
    if (isinf(allowed))
        return LAM_OK;
    if (!is_clearly_fine(mesh, &r, 3 * triangle, allowed)) {
        const uint32_t side = worst_side(mesh, triangle);
        const double error = lami_side_error(mesh, side);
        r.margin = 2 * error;
        if (error > allowed_error(work, &r) && has_room(work)) {
            LAMI_TRY(enqueue(work, triangle));
            return split(work, terminal_side(mesh, side));
        }
    }
    consider_focus(work, &r);
    return LAM_OK;
}

static lam_status run_queue(refiner *work, lam_status (*visit)(refiner *work, uint32_t triangle)) {
    work->queue.count = 0;
    for (uint32_t i = 0; i < work->mesh.sources.count; i++)
        if (work->mesh.sides.data[3 * (size_t)i].twin != LAMI_COLLAPSED)
            LAMI_TRY(enqueue(work, i));
    for (size_t next = 0; next < work->queue.count && !work->is_limited; next++) {
        if (next % 64 == 0)
            LAMI_TRY(lami_background_check());
        work->is_queued.data[work->queue.data[next]] = false;
        LAMI_TRY(visit(work, work->queue.data[next]));
    }
    return LAM_OK;
}

/* Wires, and edges that the triangles do not follow. The others are fine enough by now. */
static lam_status refine_loose_chords(refiner *work) {
    lami_fine_mesh *mesh = &work->mesh;
    for (uint32_t i = 0; i < mesh->chords.count && !work->is_limited; i++) {
        const lami_chord *chord = &mesh->chords.data[i];
        region r = {
            {chord->ends[0], chord->ends[1], chord->ends[1]}, mesh->shape->exact->error, LAM_NONE};
        if (chord->halves != LAM_NONE || isinf(allowed_error(work, &r)))
            continue;
        LAMI_TRY(lami_background_check());
        const lami_middle middle = lami_middle_of_chord(mesh, i);
        r.margin = 2 * middle.error;
        if (middle.error <= 1.01 * allowed_error(work, &r)) {
            consider_focus(work, &r);
        } else if (has_room(work)) {
            LAMI_TRY(lami_split_chord(mesh, i, middle.point));
            work->added++;
        }
    }
    return LAM_OK;
}

static lam_status refine(refiner *work, lam_shape *shape, lam_shape **out) {
    LAMI_TRY(lami_fine_mesh_init(&work->mesh, shape));
    LAMI_TRY(run_queue(work, visit_edges));
    LAMI_TRY(run_queue(work, visit_face));
    LAMI_TRY(refine_loose_chords(work));
    LAMI_FREE_VECTOR(work->queue);
    const bool outruns_floats = work->finest > 0 && work->finest < 1e-5 * work->mesh.size;
    if (work->added == 0 && !outruns_floats)
        return LAM_OK;
    return lami_fine_mesh_shape(&work->mesh, work->focus, work->finest, out);
}

lam_status lami_shape_refine(lam_shape *shape, const lami_refinement *how, lam_shape **out,
                             bool *is_limited) {
    LAMI_INVARIANT(shape->exact && !shape->coarse);
    *out = NULL;
    refiner work = {.how = how};
    const lam_status status = refine(&work, shape, out);
    *is_limited = work.is_limited;
    lami_fine_mesh_finish(&work.mesh);
    LAMI_FREE_VECTOR(work.queue);
    LAMI_FREE_VECTOR(work.is_queued);
    return status;
}

/* Gives the weights of a point's foot in a triangle's plane, and about how far off the triangle the
 * point is. */
static double weigh(const lam_array_data *mesh, size_t triangle, lam_vec3 point,
                    double weights[3]) {
    const lam_vec3 facet = lami_facet_vector(mesh, triangle);
    const double square = lami_dot(facet, facet);
    if (!(square > 0))
        return HUGE_VAL;
    lam_vec3 within = {0};
    double sum = 0;
    for (size_t i = 0; i < 3; i++) {
        const lam_vec3 a = lami_mesh_point(mesh, 3 * triangle + (i + 1) % 3);
        const lam_vec3 b = lami_mesh_point(mesh, 3 * triangle + (i + 2) % 3);
        weights[i] = lami_dot(lami_cross(lami_sub(a, point), lami_sub(b, point)), facet) / square;
        within =
            lami_along(within, lami_mesh_point(mesh, 3 * triangle + i), lami_max(weights[i], 0));
        sum += lami_max(weights[i], 0);
    }
    return lami_distance(lami_scale(within, 1 / sum), point);
}

/* Flips carry pieces of a triangle over its neighbours, so the others of its face are tried too. */
void lami_shape_locate_as_given(const lam_shape *fine, uint32_t *triangle, double weights[3]) {
    const lam_array_data *mesh = lam_array_get_data(fine->mesh);
    const lam_array_data *given = lam_array_get_data(fine->coarse->mesh);
    lam_vec3 point = lami_sub(mesh->origin, given->origin);
    for (size_t i = 0; i < 3; i++)
        point = lami_along(point, lami_mesh_point(mesh, 3 * (size_t)*triangle + i), weights[i]);
    const uint32_t source = *triangle = fine->sources[*triangle];
    double least = weigh(given, source, point, weights);
    if (isfinite(least) && weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0)
        return;
    const uint32_t end = LAMI_MIN(source + SEARCH_REACH, given->primitive_count);
    for (uint32_t i = source - LAMI_MIN(source, SEARCH_REACH); i < end; i++) {
        double tried[3];
        const double off = given->elements[i] == given->elements[source]
                               ? weigh(given, i, point, tried)
                               : HUGE_VAL;
        if (off < least) {
            least = off;
            *triangle = i;
            memcpy(weights, tried, sizeof tried);
        }
    }
}
