/* All that a results object shows. An edit makes a copy with one member replaced. */
#pragma once
#include "ais/annotation/annotation.h"
#include "ais/results/mesh.h"
#include "base/linear.h"

#define LAMI_FE_MOST_LEVELS 256

/* Of a vector and of its factor, so that their product fits a float. */
#define LAMI_FE_LARGEST 1e15

/* A node that is nearer to a plane than this share of the mesh's size lies on it. */
#define LAMI_FE_ON_PLANE 1e-6

typedef struct lami_fe_coloring {
    lam_results_values desc;
    lam_color_scale_desc scale;
    lami_annotation ramp; /* Owns what the two point to, and the image of the colours. */
    double levels[LAMI_FE_MOST_LEVELS]; /* Of all isolines, however they were asked for. */
    size_t level_count;
} lami_fe_coloring;

typedef struct lami_fe_arrows {
    lam_results_arrows desc;
    double scale; /* The one in use. */
    float vectors[];
} lami_fe_arrows;

typedef struct lami_fe_motion {
    float *reaches; /* The longest displacement in each branch of the mesh's tree. */
    float displacements[];
} lami_fe_motion;

/* But for the mesh, each pointer may be NULL. */
typedef struct lami_fe_state {
    lami_fe_mesh *mesh;
    lam_results_style style;
    lami_fe_coloring *coloring;
    lami_fe_arrows *arrows;
    lami_fe_motion *motion;
    float deformation;
    bool *hidden_elements, *hidden_nodes;
} lami_fe_state;

static inline bool lami_fe_hides_element(const lami_fe_state *state, uint32_t element) {
    return state->hidden_elements && state->hidden_elements[element];
}

static inline bool lami_fe_hides_node(const lami_fe_state *state, uint32_t node) {
    return state->hidden_nodes && state->hidden_nodes[node];
}

/* Around the elements of a branch as they are deformed, relative to the mesh's origin. */
static inline lam_box lami_fe_branch_box(const lami_fe_state *state, uint32_t branch) {
    const double moved = state->motion ? state->motion->reaches[branch] : 0;
    const double reach =
        moved * fabsf(state->deformation) + 2 * LAMI_FE_ON_PLANE * state->mesh->size;
    const lam_vec3 growth = {reach, reach, reach};
    const lam_box *box = &state->mesh->branches[branch];
    return (lam_box){lami_sub(box->min, growth), lami_add(box->max, growth)};
}

/* Whether no element that shows lies across a face. */
static inline bool lami_fe_is_bare(const lami_fe_state *state, uint32_t element, unsigned face) {
    const uint32_t neighbor = state->mesh->neighbors[element][face];
    return neighbor == LAM_NONE || lami_fe_hides_element(state, neighbor);
}
