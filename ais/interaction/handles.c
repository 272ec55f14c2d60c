/* The manipulator's handles, each modelled along z at a size of 1. */
#include "ais/interaction/manipulator.h"

/* Past these cosines to the line of sight, an axis is seen end on, and a square edge on. */
#define END_ON 0.985
#define EDGE_ON 0.15

#define SIDES 16
#define ARC_STEPS 20
#define MAX_VERTICES (6 * SIDES * ARC_STEPS)

typedef struct mesh {
    lam_transform frame;
    size_t count;
    float positions[3 * MAX_VERTICES], normals[3 * MAX_VERTICES];
    uint32_t elements[MAX_VERTICES / 3];
} mesh;

typedef struct vertex {
    lam_vec3 position, normal;
} vertex;

/* The corners go counter-clockwise. */
static void add_quad(mesh *out, const vertex corners[4]) {
    static const int order[] = {0, 1, 2, 0, 2, 3};
    for (size_t i = 0; i < LAMI_COUNT(order); i++, out->count++) {
        const lam_vec3 position = lami_map_point(&out->frame, corners[order[i]].position);
        const lam_vec3 normal = lami_map_vector(&out->frame, corners[order[i]].normal);
        for (size_t k = 0; k < 3; k++) {
            out->positions[3 * out->count + k] = (float)lami_component(position, (int)k);
            out->normals[3 * out->count + k] = (float)lami_component(normal, (int)k);
        }
    }
}

/* A piece of a profile in the plane of x (the radius) and z, and how far it is turned about z. */
typedef struct sweep {
    vertex from, to;
    double start, end;
    int steps;
} sweep;

static vertex turned(vertex v, double angle) {
    const lam_transform turn = lam_transform_rotation(lami_vec3(0, 0, 1), angle);
    return (vertex){lami_map_point(&turn, v.position), lami_map_vector(&turn, v.normal)};
}

static void add_sweep(mesh *out, sweep s) {
    for (int i = 0; i < s.steps; i++) {
        const double a = s.start + (s.end - s.start) * i / s.steps;
        const double b = s.start + (s.end - s.start) * (i + 1) / s.steps;
        add_quad(out, (vertex[]){turned(s.from, a), turned(s.from, b), turned(s.to, b),
                                 turned(s.to, a)});
    }
}

static void add_arrow(mesh *out) {
    static const lam_vec3 profile[] = {
        {0, 0, 0.1}, {0.02, 0, 0.1}, {0.02, 0, 0.78}, {0.075, 0, 0.78}, {0, 0, 1}};
    for (size_t i = 1; i < LAMI_COUNT(profile); i++) {
        const lam_vec3 normal =
            lami_cross(lami_vec3(0, 1, 0), lami_sub(profile[i], profile[i - 1]));
        add_sweep(out,
                  (sweep){{profile[i - 1], normal}, {profile[i], normal}, 0, 2 * LAMI_PI, SIDES});
    }
}

static void add_ring(mesh *out) {
    vertex ends[2];
    for (int i = 0; i <= SIDES; i++) {
        const lam_vec3 normal = {cos(2 * LAMI_PI * i / SIDES), 0, sin(2 * LAMI_PI * i / SIDES)};
        ends[i % 2] = (vertex){lami_along(lami_vec3(0.68, 0, 0), normal, 0.022), normal};
        if (i > 0)
            add_sweep(out, (sweep){ends[(i + 1) % 2], ends[i % 2], lami_radians(12),
                                   lami_radians(78), ARC_STEPS});
    }
}

static void add_block(mesh *out, lam_box box) {
    static const unsigned faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                         {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    const lam_transform axes = lami_identity();
    for (int face = 0; face < 6; face++) {
        vertex corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = (vertex){lami_box_corner(&box, faces[face][i]),
                                  lami_scale(lami_column(&axes, face / 2), face % 2 ? 1 : -1)};
        add_quad(out, corners);
    }
}

static void model(mesh *out, lami_handle_kind kind) {
    if (kind == LAMI_ARROW)
        add_arrow(out);
    else if (kind == LAMI_RING)
        add_ring(out);
    else if (kind == LAMI_SQUARE)
        add_block(out, (lam_box){{0.2, 0.2, -0.006}, {0.38, 0.38, 0.006}});
    else
        add_block(out, (lam_box){{-0.05, -0.05, 1.1}, {0.05, 0.05, 1.2}});
}

/* Turns a square or an arc about its axis into one of four quadrants. */
static lam_status create_handle(uint32_t id, int quadrant, double size, lam_array **out) {
    mesh *handle = lam_alloc(1, sizeof *handle);
    if (!handle)
        return LAM_ERROR_MEMORY;
    const lam_transform axes = lam_transform_scaling(lami_vec3(size, size, size));
    const int axis = (int)(id - 1) % 3;
    handle->frame = lam_transform_multiply(
        lami_frame(lami_column(&axes, (axis + 1) % 3), lami_column(&axes, (axis + 2) % 3),
                   lami_column(&axes, axis), (lam_vec3){0}),
        lam_transform_rotation(lami_vec3(0, 0, 1), quadrant * LAMI_PI / 2));
    model(handle, (lami_handle_kind)((id - 1) / 3));
    for (size_t i = 0; i < handle->count / 3; i++)
        handle->elements[i] = id;
    const lam_status status = lam_array_create(
        LAM_DESC(lam_array_desc, .vertex_count = handle->count, .positions = handle->positions,
                 .normals = handle->normals, .elements = handle->elements),
        out);
    lam_free(handle);
    return status;
}

/* The quadrant in which a handle is nearest the eye, or -1 if it is of no use from there. */
static int quadrant_for(uint32_t id, lam_vec3 to_eye) {
    const lami_handle_kind kind = (lami_handle_kind)((id - 1) / 3);
    const int axis = (int)(id - 1) % 3;
    const double facing = fabs(lami_component(to_eye, axis));
    if (kind == LAMI_ARROW || kind == LAMI_KNOB)
        return facing > END_ON ? -1 : 0;
    if (kind == LAMI_SQUARE && facing < EDGE_ON)
        return -1;
    /* The slack keeps rounding from deciding a view along an axis. */
    const bool is_left = lami_component(to_eye, (axis + 1) % 3) < -1e-3;
    const bool is_below = lami_component(to_eye, (axis + 2) % 3) < -1e-3;
    return is_below ? 3 - is_left : is_left;
}

void lami_draw_handles(lami_manipulator *manipulator, uint32_t handles, lam_vec3 to_eye,
                       lam_builder *out) {
    static const uint32_t colors[] = {0xE5484D, 0x46B450, 0x3B7CF0};
    for (uint32_t id = 1; id <= LAMI_HANDLE_COUNT; id++) {
        const int quadrant = quadrant_for(id, to_eye);
        if (!(handles >> id & 1U) || quadrant < 0)
            continue;
        lam_array **array = &manipulator->arrays[id - 1][quadrant];
        if (!*array &&
            !lam_builder_check(out, create_handle(id, quadrant, manipulator->desc.size, array)))
            return;
        /* It glows a little, so that it stands out on any side. */
        const lam_color color = lam_rgb(colors[(id - 1) % 3]);
        const lam_color glow = {color.r * 0.55F, color.g * 0.55F, color.b * 0.55F, 1};
        lam_builder_add(
            out, *array,
            LAM_DESC(lam_aspect,
                     .material = LAM_DESC(lam_material, .color = color, .emissive = glow),
                     .shading = LAM_SHADING_PHONG, .no_shadow = true));
    }
}

void lami_forget_handles(lami_manipulator *manipulator) {
    for (size_t i = 0; i < (size_t)4 * LAMI_HANDLE_COUNT; i++) {
        lam_array_unref(manipulator->arrays[i / 4][i % 4]);
        manipulator->arrays[i / 4][i % 4] = NULL;
    }
}
