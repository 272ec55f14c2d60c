/* The faces, edges and corners of a bare mesh. A side is a crease if its two triangles differ by
 * more than the crease angle. A flood that stops at creases gives the faces. Creases and rims are
 * traced into edges, which end at corners, where they branch or turn sharply. */
#include "shape/features.h"

#include "shape/orient.h"
#include "shape/regroup.h"

/* What is known of a welded vertex. */
typedef struct junction {
    uint32_t sides[2]; /* The first two feature sides that touch it. */
    uint32_t degree;
    bool is_corner;
} junction;

typedef struct features {
    const lam_array_data *given, *mesh;
    lam_array *mended; /* Holds `mesh`, if the given one had faults. */
    double crease_angle;
    lami_adjacency adjacency;
    float *normals;
    bool *is_crease;
    bool *is_traced; /* By side. */
    uint32_t *face_of, *order;
    junction *junctions;
    lami_indices sides; /* Each rim side, and one side of each crease. */
    LAMI_VECTOR(lam_face) faces;
    LAMI_VECTOR(lam_edge) edges;
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(lam_vertex) corners;
} features;

static lam_vec3 vertex_point(const features *work, uint32_t vertex) {
    return lami_add(work->mesh->origin, lami_vec3_at(work->mesh->positions, vertex));
}

static lam_status find_creases(features *work) {
    /* The margin settles a regular polygon whose angle is just the crease angle. */
    const double limit = cos(lami_radians(lami_min(work->crease_angle * 1.001, 180)));
    /* Normals that were smoothed across a fold tell of a coarsely meshed curve. */
    const double smoothed_limit = cos(lami_radians(lami_min(work->crease_angle * 2.002, 75)));
    for (uint32_t side = 0; side < 3 * work->mesh->primitive_count; side++) {
        const uint32_t twin = work->adjacency.twins[side];
        if (twin == LAM_NONE)
            LAMI_TRY(LAMI_PUSH(work->sides, side));
        if (twin >= LAMI_COLLAPSED || twin < side)
            continue;
        const lam_vec3 a = lami_vec3_at(work->normals, side / 3);
        const lam_vec3 b = lami_vec3_at(work->normals, twin / 3);
        if (lami_dot(a, b) >= limit || lami_is_zero(a) || lami_is_zero(b))
            continue;
        if (work->mesh->normals && lami_dot(a, b) >= smoothed_limit &&
            lami_normal_agreement(&work->adjacency, side) > LAMI_SMOOTH_COSINE)
            continue;
        work->is_crease[side] = work->is_crease[twin] = true;
        LAMI_TRY(LAMI_PUSH(work->sides, side));
    }
    return LAM_OK;
}

/* Gives a face every triangle that can be reached from `seed`. `order` is scratch space. */
static void flood_face(features *work, uint32_t seed, uint32_t face) {
    uint32_t count = 0;
    work->order[count++] = seed;
    work->face_of[seed] = face;
    while (count > 0) {
        const uint32_t triangle = work->order[--count];
        work->faces.data[face].triangle_count++;
        for (uint32_t side = 3 * triangle; side < 3 * triangle + 3; side++) {
            const uint32_t neighbour = work->adjacency.twins[side] / 3;
            if (lami_has_twin(&work->adjacency, side) && !work->is_crease[side] &&
                work->face_of[neighbour] == LAM_NONE) {
                work->face_of[neighbour] = face;
                work->order[count++] = neighbour;
            }
        }
    }
}

/* Keeps the mesh's order within each face, and so its locality. */
static void sort_by_face(features *work) {
    uint32_t end = 0;
    for (size_t f = 0; f < work->faces.count; f++) {
        end += work->faces.data[f].triangle_count;
        work->faces.data[f].first_triangle = end;
    }
    for (uint32_t triangle = work->mesh->primitive_count; triangle-- > 0;)
        work->order[--work->faces.data[work->face_of[triangle]].first_triangle] = triangle;
}

static void recognize_plane(const features *work, lam_face *face) {
    const uint32_t *triangles = &work->order[face->first_triangle];
    lam_vec3 normal = {0};
    for (uint32_t i = 0; i < face->triangle_count; i++)
        normal = lami_add(normal, lami_facet_vector(work->mesh, triangles[i]));
    if (!lami_is_direction(normal))
        return;
    normal = lami_normalize(normal);
    const lam_vec3 origin = lami_mesh_point(work->mesh, 3 * (size_t)triangles[0]);
    for (uint32_t i = 0; i < 3 * face->triangle_count; i++) {
        const lam_vec3 point = lami_mesh_point(work->mesh, 3 * (size_t)triangles[i / 3] + i % 3);
        if (work->adjacency.twins[3 * (size_t)triangles[i / 3]] != LAMI_COLLAPSED &&
            fabs(lami_dot(normal, lami_sub(point, origin))) > 16 * work->adjacency.precision)
            return;
    }
    face->surface = LAM_SURFACE_PLANE;
    face->origin = lami_add(work->mesh->origin, origin);
    face->direction = normal;
}

static lam_status find_faces(features *work) {
    const uint32_t count = work->mesh->primitive_count;
    memset(work->face_of, 0xFF, count * sizeof(*work->face_of));
    for (uint32_t triangle = 0; triangle < count; triangle++) {
        if (work->face_of[triangle] != LAM_NONE ||
            work->adjacency.twins[3 * (size_t)triangle] == LAMI_COLLAPSED)
            continue;
        LAMI_TRY(LAMI_PUSH(work->faces, (lam_face){0}));
        flood_face(work, triangle, (uint32_t)work->faces.count - 1);
    }
    if (work->faces.count == 0)
        LAMI_TRY(LAMI_PUSH(work->faces, (lam_face){0}));
    /* Collapsed triangles show nothing, and go with the last face. */
    for (uint32_t triangle = 0; triangle < count; triangle++) {
        if (work->face_of[triangle] == LAM_NONE) {
            work->face_of[triangle] = (uint32_t)work->faces.count - 1;
            work->faces.data[work->faces.count - 1].triangle_count++;
        }
    }
    sort_by_face(work);
    for (size_t f = 0; f < work->faces.count; f++)
        recognize_plane(work, &work->faces.data[f]);
    return LAM_OK;
}

static uint32_t far_end(const features *work, uint32_t side, uint32_t vertex) {
    const uint32_t start = lami_side_start(&work->adjacency, side);
    return start == vertex ? lami_side_start(&work->adjacency, lami_next_side(side)) : start;
}

/* Edges end where they branch or turn sharply. */
static bool ends_edges(const features *work, uint32_t vertex) {
    const junction *at = &work->junctions[vertex];
    if (at->degree != 2 || lami_has_twin(&work->adjacency, at->sides[0]) !=
                               lami_has_twin(&work->adjacency, at->sides[1]))
        return true;
    const lam_vec3 point = vertex_point(work, vertex);
    const lam_vec3 in = lami_sub(point, vertex_point(work, far_end(work, at->sides[0], vertex)));
    const lam_vec3 on = lami_sub(vertex_point(work, far_end(work, at->sides[1], vertex)), point);
    return lami_dot(lami_normalize(in), lami_normalize(on)) < cos(lami_radians(50));
}

static lam_status find_corners(features *work) {
    for (size_t i = 0; i < 2 * work->sides.count; i++) {
        const uint32_t side = work->sides.data[i / 2];
        junction *at = &work->junctions[lami_side_start(&work->adjacency,
                                                        i % 2 ? lami_next_side(side) : side)];
        if (at->degree < 2)
            at->sides[at->degree] = side;
        at->degree++;
    }
    for (uint32_t vertex = 0; vertex < work->mesh->vertex_count; vertex++) {
        if (work->junctions[vertex].degree == 0 || !ends_edges(work, vertex))
            continue;
        work->junctions[vertex].is_corner = true;
        LAMI_TRY(LAMI_PUSH(work->corners, (lam_vertex){.point = vertex_point(work, vertex)}));
    }
    return LAM_OK;
}

/* Fits a circle through three of the points, and keeps it if all the others lie on it. */
static void recognize_circle(const features *work, lam_edge *edge) {
    enum { FEWEST_POINTS = 5 };
    const lam_vec3 *points = &work->points.data[edge->first_point];
    if (edge->point_count < FEWEST_POINTS)
        return;
    const lam_vec3 a = lami_sub(points[edge->point_count / 3], points[0]);
    const lam_vec3 b = lami_sub(points[2 * edge->point_count / 3], points[0]);
    const lam_vec3 normal = lami_cross(a, b);
    if (lami_dot(normal, normal) <= 1e-4 * lami_dot(a, a) * lami_dot(b, b))
        return;
    const lam_vec3 mix = lami_sub(lami_scale(b, lami_dot(a, a)), lami_scale(a, lami_dot(b, b)));
    const lam_vec3 center =
        lami_along(points[0], lami_cross(mix, normal), 0.5 / lami_dot(normal, normal));
    const lam_vec3 axis = lami_normalize(normal);
    const double radius = lami_distance(center, points[0]);
    const double tolerance = 1e-4 * radius + 4 * work->adjacency.precision;
    for (uint32_t i = 0; i < edge->point_count; i++) {
        const lam_vec3 spoke = lami_sub(points[i], center);
        if (fabs(lami_length(spoke) - radius) > tolerance ||
            fabs(lami_dot(spoke, axis)) > tolerance)
            return;
    }
    edge->center = center;
    edge->axis = axis;
    edge->radius = radius;
}

static lam_status trace_edge(features *work, uint32_t side, uint32_t vertex) {
    lam_edge edge = {.first_point = (uint32_t)work->points.count,
                     .edge_class = LAM_EDGE_FREE,
                     .face_count = 1,
                     .faces = {work->face_of[side / 3]}};
    if (lami_has_twin(&work->adjacency, side)) {
        edge.edge_class = LAM_EDGE_SHARP;
        edge.faces[edge.face_count++] = work->face_of[work->adjacency.twins[side] / 3];
    }
    LAMI_TRY(LAMI_PUSH(work->points, vertex_point(work, vertex)));
    while (!work->is_traced[side]) {
        work->is_traced[side] = true;
        vertex = far_end(work, side, vertex);
        LAMI_TRY(LAMI_PUSH(work->points, vertex_point(work, vertex)));
        const junction *at = &work->junctions[vertex];
        if (!at->is_corner)
            side = at->sides[at->sides[0] == side];
    }
    edge.point_count = (uint32_t)work->points.count - edge.first_point;
    recognize_circle(work, &edge);
    return LAMI_PUSH(work->edges, edge);
}

/* First the edges that start at corners; what is then left are loops. */
static lam_status find_edges(features *work) {
    for (int loops = 0; loops < 2; loops++) {
        for (size_t i = 0; i < 2 * work->sides.count; i++) {
            const uint32_t side = work->sides.data[i / 2];
            const uint32_t vertex =
                lami_side_start(&work->adjacency, i % 2 ? lami_next_side(side) : side);
            if (!work->is_traced[side] && (loops || work->junctions[vertex].is_corner))
                LAMI_TRY(trace_edge(work, side, vertex));
        }
    }
    return LAM_OK;
}

/* Makes `order` into the sources of lami_brep, and hands it over unless it says nothing. */
static uint32_t *take_sources(features *work) {
    uint32_t *sources = work->order;
    bool has_changed = false;
    for (uint32_t i = 0; i < work->mesh->primitive_count; i++) {
        const bool is_flipped =
            work->mended && lami_dot(lami_facet_vector(work->given, sources[i]),
                                     lami_facet_vector(work->mesh, sources[i])) < 0;
        sources[i] = 2 * sources[i] + is_flipped;
        has_changed |= sources[i] != 2 * i;
    }
    work->order = has_changed ? NULL : sources;
    return has_changed ? sources : NULL;
}

static lam_status assemble(features *work, lami_brep **out) {
    const lami_regrouping how = {.mesh = work->mesh,
                                 .order = work->order,
                                 .faces = work->faces.data,
                                 .face_count = work->faces.count,
                                 .adjacency = &work->adjacency,
                                 .is_crease = work->is_crease};
    lam_array *triangles = NULL;
    LAMI_TRY(lami_regroup(&how, &triangles));
    const lam_shape_desc lists = {.face_count = work->faces.count,
                                  .faces = work->faces.data,
                                  .edge_count = work->edges.count,
                                  .edges = work->edges.data,
                                  .edge_point_count = work->points.count,
                                  .edge_points = work->points.data,
                                  .corner_count = work->corners.count,
                                  .corners = work->corners.data};
    const lam_status status = lami_brep_create(&lists, triangles, out);
    if (status == LAM_OK) {
        (*out)->is_mended = work->mended != NULL;
        (*out)->sources = take_sources(work);
    }
    lam_array_unref(triangles);
    return status;
}

static lam_status find_adjacency(features *work) {
    LAMI_TRY(lami_adjacency_init(&work->adjacency, work->mesh, NULL));
    LAMI_TRY(lami_mend_mesh(&work->adjacency, &work->mended));
    if (!work->mended)
        return LAM_OK;
    work->mesh = lam_array_get_data(work->mended);
    lami_adjacency_finish(&work->adjacency);
    return lami_adjacency_init(&work->adjacency, work->mesh, NULL);
}

static lam_status find_features(features *work, lami_brep **out) {
    LAMI_TRY(find_adjacency(work));
    const size_t count = work->mesh->primitive_count;
    work->is_crease = lam_alloc(count, 3 * sizeof(bool));
    work->is_traced = lam_alloc(count, 3 * sizeof(bool));
    work->face_of = lam_alloc(count, sizeof(uint32_t));
    work->order = lam_alloc(count, sizeof(uint32_t));
    work->junctions = lam_alloc(work->mesh->vertex_count, sizeof(junction));
    if (!work->is_crease || !work->is_traced || !work->face_of || !work->order || !work->junctions)
        return LAM_ERROR_MEMORY;
    LAMI_TRY(lami_facet_normals(&work->adjacency, &work->normals));
    LAMI_TRY(find_creases(work));
    LAMI_TRY(find_faces(work));
    LAMI_TRY(find_corners(work));
    LAMI_TRY(find_edges(work));
    return assemble(work, out);
}

lam_status lami_brep_from_creases(const lam_array_data *mesh, double crease_angle,
                                  lami_brep **out) {
    features work = {.given = mesh, .mesh = mesh, .crease_angle = crease_angle};
    const lam_status status = find_features(&work, out);
    lami_adjacency_finish(&work.adjacency);
    lam_array_unref(work.mended);
    lam_free(work.normals);
    lam_free(work.is_crease);
    lam_free(work.is_traced);
    lam_free(work.face_of);
    lam_free(work.order);
    lam_free(work.junctions);
    LAMI_FREE_VECTOR(work.sides);
    LAMI_FREE_VECTOR(work.faces);
    LAMI_FREE_VECTOR(work.edges);
    LAMI_FREE_VECTOR(work.points);
    LAMI_FREE_VECTOR(work.corners);
    return status;
}
