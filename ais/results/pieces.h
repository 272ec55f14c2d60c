/* Single elements and nodes: what selections and probes need of them. */
#pragma once
#include "ais/results/state.h"
#include "prsmgr/piecewise.h"

/* NULL for a kind that a mesh lacks. */
const lami_fe_names *lami_fe_names_of(const lami_fe_state *state, uint32_t kind);

lam_box lami_fe_piece_box(const lami_fe_state *state, uint32_t kind, uint32_t index);
lam_status lami_fe_walk(const lami_fe_state *state, const lami_piece_walk *walk);
void lami_fe_trace(const lami_fe_state *state, uint32_t kind, uint32_t index,
                   lami_piece_tracer *add, void *user);
lam_status lami_fe_highlight(const lami_fe_state *state, const lam_object *object,
                             const lami_piece_highlight *pieces, lam_structure *out);

/* `point` is in the object's coordinates. */
double lami_fe_probe(const lami_fe_state *state, uint32_t element, lam_vec3 point);
