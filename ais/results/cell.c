#include "ais/results/cell.h"

lami_fe_sample lami_fe_node_sample(const lami_fe_state *state, uint32_t node) {
    const lami_fe_coloring *coloring = state->coloring;
    const bool has_value = coloring && !coloring->desc.per_element;
    lami_fe_sample sample = {.value = has_value ? coloring->desc.values[node] : NAN};
    memcpy(sample.position, state->mesh->positions[node], sizeof sample.position);
    const float *moved = state->motion ? &state->motion->displacements[3 * (size_t)node] : NULL;
    if (moved && !isnan(moved[0] + moved[1] + moved[2]))
        memcpy(sample.displacement, moved, sizeof sample.displacement);
    return sample;
}

/* Sums in doubles, so that neighbours who add in another order still get the same floats. */
lami_fe_sample lami_fe_mix(const lami_fe_sample *samples, const double *weights, unsigned count) {
    lam_vec3 p = {0};
    lam_vec3 d = {0};
    double value = 0;
    for (unsigned i = 0; i < count; i++) {
        p = lami_along(p, lami_vec3_from_floats(samples[i].position), weights[i]);
        d = lami_along(d, lami_vec3_from_floats(samples[i].displacement), weights[i]);
        value += samples[i].value * weights[i];
    }
    return (lami_fe_sample){
        {(float)p.x, (float)p.y, (float)p.z}, {(float)d.x, (float)d.y, (float)d.z}, (float)value};
}

lami_fe_sample lami_fe_between(const lami_fe_sample *from, const lami_fe_sample *to, double share) {
    return lami_fe_mix((const lami_fe_sample[]){*from, *to}, (const double[]){1 - share, share}, 2);
}

static lami_fe_sample middle_of(const lami_fe_shape *shape, bool is_quadratic,
                                const lami_fe_sample *samples) {
    double weights[LAMI_FE_MOST_NODES];
    unsigned count = 0;
    while (!is_quadratic && count < shape->corner_count)
        weights[count++] = 1.0 / shape->corner_count;
    for (size_t run = 0; is_quadratic && run < LAMI_COUNT(shape->middle); run++)
        for (unsigned i = 0; i < shape->middle[run].count; i++)
            weights[count++] = shape->middle[run].weight;
    return lami_fe_mix(samples, weights, count);
}

void lami_fe_load_cell(const lami_fe_state *state, uint32_t element, lami_fe_cell *out) {
    const lami_fe_mesh *mesh = state->mesh;
    out->element = element;
    out->shape = lami_fe_shape_of(mesh->kinds[element]);
    out->nodes = mesh->connectivity + mesh->starts[element];
    out->node_count = mesh->starts[element + 1] - mesh->starts[element];
    out->is_quadratic = lami_fe_is_quadratic(mesh->kinds[element]);
    for (unsigned i = 0; i < out->node_count; i++) {
        out->samples[i] = lami_fe_node_sample(state, out->nodes[i]);
        if (state->coloring && state->coloring->desc.per_element)
            out->samples[i].value = state->coloring->desc.values[element];
    }
    out->middle = middle_of(out->shape, out->is_quadratic, out->samples);
    for (unsigned i = 0; state->style.shrink > 0 && i < out->node_count; i++) {
        const float value = out->samples[i].value;
        out->samples[i] = lami_fe_between(&out->samples[i], &out->middle, state->style.shrink);
        out->samples[i].value = value;
    }
}

typedef struct splitting {
    uint8_t count, triangles[8][3];
} splitting;

/* By the number of corners, and by order. Samples are the corners, the edges' nodes, the middle. */
static const splitting splittings[2][2] = {
    {{1, {{0, 1, 2}}}, {4, {{0, 3, 5}, {3, 1, 4}, {4, 2, 5}, {3, 4, 5}}}},
    {{4, {{0, 1, 4}, {1, 2, 4}, {2, 3, 4}, {3, 0, 4}}},
     {8, {{0, 4, 8}, {4, 1, 8}, {1, 5, 8}, {5, 2, 8}, {2, 6, 8}, {6, 3, 8}, {3, 7, 8}, {7, 0, 8}}}},
};

static lam_vec3 from_to(const lami_fe_sample *from, const lami_fe_sample *to) {
    return lami_sub(lami_vec3_from_floats(to->position), lami_vec3_from_floats(from->position));
}

static void turn_over(lami_fe_patch *patch) {
    patch->normal = lami_scale(patch->normal, -1);
    for (unsigned i = 0; i < patch->triangle_count; i++) {
        const uint8_t first = patch->triangles[i][0];
        patch->triangles[i][0] = patch->triangles[i][1];
        patch->triangles[i][1] = first;
    }
}

void lami_fe_load_patch(const lami_fe_cell *cell, unsigned face, lami_fe_patch *out) {
    const lami_fe_shape *shape = cell->shape;
    const unsigned corners = shape->faces[face].corner_count;
    lami_fe_sample *s = out->samples;
    unsigned count = 0;
    for (unsigned i = 0; i < corners; i++)
        s[count++] = cell->samples[shape->faces[face].corners[i]];
    for (unsigned i = 0; cell->is_quadratic && i < corners; i++)
        s[count++] = cell->samples[shape->corner_count + lami_fe_edge_of_side(shape, face, i)];
    out->middle = middle_of(lami_fe_shape_of(corners == 4 ? LAM_QUADRANGLE_4 : LAM_TRIANGLE_3),
                            cell->is_quadratic, s);
    if (corners == 4)
        s[count++] = out->middle;
    out->sample_count = count;
    const splitting *split = &splittings[corners == 4][cell->is_quadratic];
    out->triangle_count = split->count;
    memcpy(out->triangles, split->triangles, sizeof out->triangles);
    out->normal = lami_cross(from_to(&s[0], &s[2]), from_to(&s[1], &s[corners == 4 ? 3 : 0]));
    if (shape->dimension == 3 && lami_dot(out->normal, from_to(&cell->middle, &out->middle)) < 0)
        turn_over(out);
}

unsigned lami_fe_load_edge(const lami_fe_cell *cell, unsigned edge, lami_fe_sample out[3]) {
    unsigned count = 0;
    out[count++] = cell->samples[cell->shape->edges[edge][0]];
    if (cell->is_quadratic)
        out[count++] = cell->samples[cell->shape->corner_count + edge];
    out[count++] = cell->samples[cell->shape->edges[edge][1]];
    return count;
}

/* A segment or a triangle is made a tetrahedron by sides at right angles to it. */
bool lami_fe_locate(const lami_fe_sample *corners, unsigned count, float deformation,
                    lam_vec3 point, double weights[4]) {
    const lam_vec3 first = lami_fe_place(corners, deformation);
    lam_vec3 sides[3] = {0};
    for (unsigned i = 1; i < count; i++)
        sides[i - 1] = lami_sub(lami_fe_place(&corners[i], deformation), first);
    if (count < 3)
        sides[1] = lami_perpendicular(sides[0]);
    if (count < 4)
        sides[2] = lami_cross(sides[0], sides[1]);
    const double volume = lami_dot(sides[0], lami_cross(sides[1], sides[2]));
    weights[0] = 1;
    for (unsigned i = 1; i < count; i++) {
        const lam_vec3 across = lami_cross(sides[i % 3], sides[(i + 1) % 3]);
        weights[i] = lami_dot(lami_sub(point, first), across) / volume;
        weights[0] -= weights[i];
    }
    return isfinite(weights[0]);
}
