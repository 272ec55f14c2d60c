/* The flat strip is cut into patches: a ring of four round each hole, and three plain ones between.
 * Each is divided into elements, and all is then bent. */
#include "angle_bracket.h"

#include <math.h>
#include <stdlib.h>

#define PI 3.14159265358979323846
#define HALF_WIDTH (BRACKET_WIDTH / 2)
#define HOLE_RADIUS 7.0
#define BEND_RADIUS 10.0 /* Of the middle of the strip. */

/* Distances along the strip. */
#define BEND_START (BRACKET_WIDTH + 8)
#define BEND_END (BEND_START + BEND_RADIUS * PI / 2)
#define LOADED_HOLE (BEND_END + BRACKET_REACH - BEND_RADIUS)

enum { LAYERS = 2 };

/* A quarter of the ring round a hole at `start`, or a plain stretch up to `end`. */
typedef struct patch {
    double start, end;
    int quarter; /* Or -1. */
    int rows;
} patch;

/* On the flat strip, x runs along, y across and z through. `u` and `v` are from 0 to 1. */
static lam_vec3 point_of_patch(const patch *p, double u, double v) {
    if (p->quarter < 0)
        return (lam_vec3){p->start + u * (p->end - p->start), (2 * v - 1) * HALF_WIDTH, 0};
    const double out = u * (0.6 + 0.4 * u); /* Finer near the hole. */
    const double angle = (v - 0.5) * PI / 2;
    const double x = (1 - out) * HOLE_RADIUS * cos(angle) + out * HALF_WIDTH;
    const double y = (1 - out) * HOLE_RADIUS * sin(angle) + out * HALF_WIDTH * (2 * v - 1);
    const double turn = p->quarter * PI / 2;
    return (lam_vec3){p->start + x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn), 0};
}

static lam_vec3 bend(lam_vec3 flat) {
    const double angle = fmin(fmax(flat.x - BEND_START, 0) / BEND_RADIUS, PI / 2);
    const double radius = BEND_RADIUS - flat.z;
    return (lam_vec3){BEND_RADIUS - radius * cos(angle) + fmax(flat.x - BEND_END, 0), flat.y,
                      BEND_RADIUS - radius * sin(angle) + fmax(BEND_START - flat.x, 0)};
}

/* One node of one element. Those in the same place become one node of the mesh. */
typedef struct use {
    lam_vec3 flat;
    uint64_t *node;
} use;

static use *add_patch(model *m, const patch *p, int across, use *uses) {
    for (int i = 0; i < p->rows * across * LAYERS; i++) {
        const int cell[] = {i / LAYERS / across, i / LAYERS % across, i % LAYERS};
        uint64_t *nodes = m->elements[m->element_count++];
        for (int k = 0; k < HEXAHEDRON_NODES; k++) {
            double at[3];
            for (int axis = 0; axis < 3; axis++)
                at[axis] = cell[axis] + (hexahedron_nodes[k][axis] + 1) / 2.0;
            *uses = (use){point_of_patch(p, at[0] / p->rows, at[1] / across), &nodes[k]};
            uses++->flat.z = (at[2] / LAYERS - 0.5) * BRACKET_THICKNESS;
        }
    }
    return uses;
}

/* Numbering the nodes along the strip keeps the solver's matrix narrow. */
static int along_strip(const void *a, const void *b) {
    const lam_vec3 d = lam_vec3_subtract(((const use *)a)->flat, ((const use *)b)->flat);
    const double first = fabs(d.x) > 1e-7 ? d.x : fabs(d.y) > 1e-7 ? d.y : d.z;
    return (first > 1e-7) - (first < -1e-7);
}

static bool is_in_hole(lam_vec3 flat, double middle) {
    return hypot(flat.x - middle, flat.y) < HOLE_RADIUS + 1e-6;
}

/* The weight is shared by the upper rim of its hole, as a hook's washer would share it. */
static void add_nodes(model *m, const use *uses, size_t count, int across) {
    for (size_t i = 0; i < count; i++) {
        const lam_vec3 flat = uses[i].flat;
        m->node_count += i == 0 || along_strip(&uses[i - 1], &uses[i]) != 0;
        const size_t node = *uses[i].node = m->node_count - 1;
        m->positions[node] = bend(flat);
        m->is_fixed[node] = is_in_hole(flat, HALF_WIDTH);
        if (is_in_hole(flat, LOADED_HOLE) && flat.z > 0.49 * BRACKET_THICKNESS)
            m->forces[node][2] = (float)(-BRACKET_LOAD / (8 * across));
    }
}

bool angle_bracket_mesh(int across, model *out) {
    patch patches[11] = {{BRACKET_WIDTH, BEND_START, -1, (across + 2) / 4},
                         {BEND_START, BEND_END, -1, across * 3 / 4},
                         {BEND_END, LOADED_HOLE - HALF_WIDTH, -1, across * 5 / 6}};
    size_t elements = 0;
    for (int i = 0; i < 11; i++) {
        if (i >= 3)
            patches[i] = (patch){i < 7 ? HALF_WIDTH : LOADED_HOLE, 0, i % 4, across / 2};
        elements += (size_t)patches[i].rows * across * LAYERS;
    }
    const size_t count = elements * HEXAHEDRON_NODES;
    *out = (model){.positions = calloc(count, sizeof *out->positions),
                   .elements = calloc(elements, sizeof *out->elements),
                   .is_fixed = calloc(count, sizeof *out->is_fixed),
                   .forces = calloc(count, sizeof *out->forces),
                   .youngs_modulus = 210000,
                   .poissons_ratio = 0.3};
    use *uses = calloc(count, sizeof *uses);
    const bool has_room = uses && out->positions && out->elements && out->is_fixed && out->forces;
    if (has_room) {
        use *next = uses;
        for (int i = 0; i < 11; i++)
            next = add_patch(out, &patches[i], across, next);
        qsort(uses, count, sizeof *uses, along_strip);
        add_nodes(out, uses, count, across);
    }
    free(uses);
    return has_room;
}
