/* The application's own tessellator. A geometry kernel would fill the same lam_shape_desc: one
 * mesh, the run of triangles that each face takes, and a polyline for each edge. */
#include "bracket.h"

#include <lamina/runtime.h>
#include <lamina/solids.h>
#include <math.h>

enum {
    STEPS = 48, /* Of a circle. */
    QUARTER = STEPS / 4,
    PROFILE_POINTS = QUARTER + 6,
    MOST_CORNERS = MOST_HOLES * (STEPS / 2 + 1) + 4,
    /* Each point of a hole or the profile is at each end of a wall, and twice in the flat faces. */
    MOST_POINTS = 4 * (MOST_HOLES * (STEPS + 2) + 2 * PROFILE_POINTS)
};

typedef struct mesher {
    lam_shape_desc desc; /* It holds the counts. */
    lam_status status;
    lam_vec3 positions[MOST_POINTS], edge_points[MOST_POINTS];
    float normals[MOST_POINTS][3];
    uint32_t indices[3 * MOST_POINTS];
    lam_face faces[FACE_FAR + MOST_HOLES];
    lam_edge edges[3 * FACE_BACK + 2 * MOST_HOLES];
} mesher;

static double angle_of(int step) {
    return (step % STEPS) * 2 * acos(-1) / STEPS;
}

/* The triangles that follow belong to this face. */
static void begin_face(mesher *m, lam_face face) {
    face.first_triangle = (uint32_t)(m->desc.index_count / 3);
    m->faces[m->desc.face_count++] = face;
}

static void begin_plane(mesher *m, uint64_t id, lam_vec3 origin, lam_vec3 normal) {
    begin_face(
        m,
        (lam_face){.id = id, .surface = LAM_SURFACE_PLANE, .origin = origin, .direction = normal});
}

/* The true normal of the surface. All this bracket's cylinders are hollows. */
static lam_vec3 normal_at(const lam_face *face, lam_vec3 point) {
    const lam_vec3 axis = face->direction;
    if (face->surface == LAM_SURFACE_PLANE)
        return axis;
    const lam_vec3 inward = lam_vec3_subtract(face->origin, point);
    return lam_vec3_along(inward, axis, -lam_vec3_dot(inward, axis));
}

static uint32_t add_vertex(mesher *m, lam_vec3 point) {
    const lam_vec3 normal = normal_at(&m->faces[m->desc.face_count - 1], point);
    const size_t index = m->desc.vertex_count++;
    m->positions[index] = point;
    m->normals[index][0] = (float)normal.x;
    m->normals[index][1] = (float)normal.y;
    m->normals[index][2] = (float)normal.z;
    return (uint32_t)index;
}

static void add_triangle(mesher *m, uint32_t a, uint32_t b, uint32_t c) {
    m->indices[m->desc.index_count++] = a;
    m->indices[m->desc.index_count++] = b;
    m->indices[m->desc.index_count++] = c;
    m->faces[m->desc.face_count - 1].triangle_count++;
}

/* Fills an outline, moved by `offset`. It runs counter-clockwise from outside, unless `flipped`. */
static void add_polygon(mesher *m, const lam_vec3 *points, int count, lam_vec3 offset,
                        bool flipped) {
    uint32_t corners[MOST_CORNERS][3];
    size_t triangle_count = 0;
    if (m->status == LAM_OK)
        m->status = lam_polygon_triangulate(points, count, corners[0], &triangle_count);
    const uint32_t first = (uint32_t)m->desc.vertex_count;
    for (int i = 0; i < count; i++)
        add_vertex(m, lam_vec3_add(points[i], offset));
    for (size_t i = 0; i < triangle_count; i++)
        add_triangle(m, first + corners[i][0], first + corners[i][flipped ? 2 : 1],
                     first + corners[i][flipped ? 1 : 2]);
}

/* Sweeps a polyline by `offset`. From outside, with the polyline running right, `offset` is down.
 */
static void add_wall(mesher *m, const lam_vec3 *points, int count, lam_vec3 offset) {
    for (int i = 0; i < count; i++) {
        const uint32_t upper = add_vertex(m, points[i]);
        const uint32_t lower = add_vertex(m, lam_vec3_add(points[i], offset));
        if (i > 0) {
            add_triangle(m, upper - 2, lower - 2, lower);
            add_triangle(m, upper - 2, lower, upper);
        }
    }
}

/* The holes come first, so the other faces' indices change with their number. Their ids do not. */
static uint32_t index_of(const bracket *b, int face) {
    return face >= FACE_HOLE ? face - FACE_HOLE : bracket_hole_count(b) + face - FACE_BOTTOM;
}

static lam_edge *add_edge(mesher *m, const bracket *b, int face, int other, const lam_vec3 *points,
                          int count, lam_vec3 offset) {
    lam_edge *edge = &m->edges[m->desc.edge_count++];
    *edge = (lam_edge){.id = edge_between(face, other),
                       .first_point = (uint32_t)m->desc.edge_point_count,
                       .point_count = count,
                       .face_count = 2,
                       .faces = {index_of(b, face), index_of(b, other)}};
    for (int i = 0; i < count; i++)
        m->edge_points[m->desc.edge_point_count++] = lam_vec3_add(points[i], offset);
    return edge;
}

/* The edges at the two ends of a swept face. A cylinder's are arcs, whose centres can be snapped
 * to. */
static void add_rims(mesher *m, const bracket *b, const lam_vec3 *points, int count,
                     lam_vec3 offset, int first, int second) {
    const lam_face *face = &m->faces[m->desc.face_count - 1];
    for (int end = 0; end < 2; end++) {
        const lam_vec3 shift = lam_vec3_scale(offset, end);
        lam_edge *edge = add_edge(m, b, (int)face->id, end ? second : first, points, count, shift);
        edge->center = lam_vec3_add(face->origin, shift);
        edge->axis = face->direction;
        edge->radius = face->radius;
    }
}

static lam_vec3 hole_point(const bracket *b, int hole, int step) {
    const double radius = b->size[BORE] / 2;
    return (lam_vec3){bracket_hole_x(hole) + radius * cos(angle_of(step)),
                      radius * sin(angle_of(step)), 0};
}

static void add_hole(mesher *m, const bracket *b, int hole) {
    lam_vec3 rim[STEPS + 1];
    for (int step = 0; step <= STEPS; step++)
        rim[step] = hole_point(b, hole, step);
    begin_face(m, (lam_face){.id = FACE_HOLE + hole,
                             .surface = LAM_SURFACE_CYLINDER,
                             .origin = {bracket_hole_x(hole), 0, 0},
                             .direction = {0, 0, 1},
                             .radius = b->size[BORE] / 2});
    const lam_vec3 through = {0, 0, BRACKET_THICKNESS};
    add_wall(m, rim, STEPS + 1, through);
    add_rims(m, b, rim, STEPS + 1, through, FACE_BOTTOM, FACE_TOP);
}

/* The top or the bottom, from x = `start` on. A cut between its two near corners, by way of all
 * the holes, leaves two polygons without any. */
static void add_drilled_plate(mesher *m, const bracket *b, double start, double z) {
    const double half = b->size[WIDTH] / 2;
    const lam_vec3 corners[] = {{start, -half, 0},
                                {b->size[LENGTH], -half, 0},
                                {b->size[LENGTH], half, 0},
                                {start, half, 0}};
    for (int far = 0; far < 2; far++) {
        lam_vec3 points[MOST_CORNERS] = {corners[0]};
        int count = 1;
        for (int hole = 0; hole < bracket_hole_count(b); hole++)
            for (int i = 0; i <= STEPS / 2; i++)
                points[count++] = hole_point(b, hole, STEPS / 2 + (far ? -i : i));
        for (int i = 1; i < (far ? 4 : 2); i++)
            points[count++] = corners[i];
        add_polygon(m, points, count, (lam_vec3){0, 0, z}, far == (z == 0));
    }
}

/* The near side, counter-clockwise, with its first point again at the end. */
static void trace_profile(const bracket *b, lam_vec3 center, lam_vec3 *out) {
    const double y = center.y;
    *out++ = (lam_vec3){0, y, 0};
    *out++ = (lam_vec3){b->size[LENGTH], y, 0};
    *out++ = (lam_vec3){b->size[LENGTH], y, BRACKET_THICKNESS};
    for (int step = 0; step <= QUARTER; step++)
        *out++ = lam_vec3_along(center, (lam_vec3){sin(angle_of(step)), 0, cos(angle_of(step))},
                                -BRACKET_FILLET);
    *out++ = (lam_vec3){BRACKET_THICKNESS, y, b->size[HEIGHT]};
    *out++ = (lam_vec3){0, y, b->size[HEIGHT]};
    *out = (lam_vec3){0, y, 0};
}

static void add_body(mesher *m, const bracket *b) {
    const double corner = BRACKET_THICKNESS + BRACKET_FILLET;
    const lam_vec3 center = {corner, -b->size[WIDTH] / 2, corner};
    const lam_vec3 across = {0, b->size[WIDTH], 0};
    const lam_vec3 none = {0};
    lam_vec3 profile[PROFILE_POINTS + 1];
    trace_profile(b, center, profile);

    const lam_vec3 *side = profile;
    for (int face = FACE_BOTTOM; face <= FACE_BACK; face++) {
        const int count = face == FACE_FILLET ? QUARTER + 1 : 2;
        if (face == FACE_FILLET)
            begin_face(m, (lam_face){.id = face,
                                     .surface = LAM_SURFACE_CYLINDER,
                                     .origin = center,
                                     .direction = {0, 1, 0},
                                     .radius = BRACKET_FILLET});
        else
            begin_plane(m, face, *side, (lam_vec3){side[1].z - side->z, 0, side->x - side[1].x});
        if (face == FACE_BOTTOM || face == FACE_TOP)
            add_drilled_plate(m, b, fmin(side->x, side[1].x), side->z);
        else
            add_wall(m, side, count, across);
        add_rims(m, b, side, count, across, FACE_NEAR, FACE_FAR);

        side += count - 1;
        const lam_vec3 joint[] = {*side, lam_vec3_add(*side, across)};
        lam_edge *edge = add_edge(m, b, face, face % FACE_BACK + 1, joint, 2, none);
        if (face == FACE_TOP || face == FACE_FILLET)
            edge->edge_class = LAM_EDGE_TANGENT;
    }
    begin_plane(m, FACE_NEAR, center, (lam_vec3){0, -1, 0});
    add_polygon(m, profile, PROFILE_POINTS, none, false);
    begin_plane(m, FACE_FAR, lam_vec3_add(center, across), (lam_vec3){0, 1, 0});
    add_polygon(m, profile, PROFILE_POINTS, across, true);
}

lam_status bracket_tessellate(const bracket *b, lam_shape **out) {
    *out = NULL;
    mesher *m = lam_alloc(1, sizeof *m);
    if (!m)
        return LAM_ERROR_MEMORY;
    m->desc = *LAM_DESC(lam_shape_desc, .double_positions = &m->positions[0].x,
                        .normals = m->normals[0], .indices = m->indices, .faces = m->faces,
                        .edges = m->edges, .edge_points = m->edge_points);
    for (int hole = 0; hole < bracket_hole_count(b); hole++)
        add_hole(m, b, hole);
    add_body(m, b);
    const lam_status status = m->status == LAM_OK ? lam_shape_create(&m->desc, out) : m->status;
    lam_free(m);
    return status;
}
