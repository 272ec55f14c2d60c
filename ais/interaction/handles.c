/* The manipulator's handles, each modelled along z at a size of 1. */
#include "ais/interaction/manipulator.h"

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

void lami_draw_handles(lam_builder *out, uint32_t handles, double size) {
    static const uint32_t colors[] = {0xE5484D, 0x46B450, 0x3B7CF0};
    const lam_transform axes = lam_transform_scaling(lami_vec3(size, size, size));
    mesh *handle = lam_alloc(1, sizeof *handle);
    if (!handle) {
        lam_builder_check(out, LAM_ERROR_MEMORY);
        return;
    }
    for (uint32_t id = 1; id <= LAMI_HANDLE_COUNT; id++) {
        if (!(handles >> id & 1U))
            continue;
        const int axis = (int)(id - 1) % 3;
        handle->count = 0;
        handle->frame =
            lami_frame(lami_column(&axes, (axis + 1) % 3), lami_column(&axes, (axis + 2) % 3),
                       lami_column(&axes, axis), (lam_vec3){0});
        model(handle, (lami_handle_kind)((id - 1) / 3));
        for (size_t i = 0; i < handle->count / 3; i++)
            handle->elements[i] = id;
        /* It glows a little, so that it stands out on any side. */
        const lam_color color = lam_rgb(colors[axis]);
        const lam_color glow = {color.r * 0.55F, color.g * 0.55F, color.b * 0.55F, 1};
        lam_builder_add_primitives(
            out,
            LAM_DESC(lam_array_desc, .vertex_count = handle->count, .positions = handle->positions,
                     .normals = handle->normals, .elements = handle->elements),
            LAM_DESC(lam_aspect,
                     .material = LAM_DESC(lam_material, .color = color, .emissive = glow),
                     .shading = LAM_SHADING_PHONG, .no_shadow = true));
    }
    lam_free(handle);
}
