/* Gathers the triangles, lines and points of results into one array for each look. It keeps its
 * first error, so that those who add to it need no checks. */
#pragma once
#include "ais/results/cell.h"

typedef enum lami_fe_look {
    LAMI_FE_COLORED_FACES,
    LAMI_FE_PLAIN_FACES,
    LAMI_FE_ARROWS,
    LAMI_FE_EDGES,
    LAMI_FE_ISOLINES,
    LAMI_FE_COLORED_BEAMS,
    LAMI_FE_PLAIN_BEAMS,
    LAMI_FE_NODES,
    LAMI_FE_LOOK_COUNT
} lami_fe_look;

typedef struct lami_fe_sheet {
    LAMI_VECTOR(lami_fe_sample) samples; /* Kept only while the array is dynamic. */
    LAMI_VECTOR(uint32_t) indices, elements;
    lam_array *array; /* NULL if it is empty. */
} lami_fe_sheet;

typedef struct lami_fe_sheets {
    lam_status status;
    float
        *room; /* For the vertices of any one array, so that deforming cannot run out of memory. */
    lami_fe_sheet by_look[LAMI_FE_LOOK_COUNT];
} lami_fe_sheets;

/* Adds primitives of one element or node, or of LAM_NONE. `indices` count from the first sample. */
void lami_fe_add(lami_fe_sheets *sheets, lami_fe_look look, uint32_t owner,
                 const lami_fe_sample *samples, unsigned sample_count, const uint8_t *indices,
                 unsigned index_count);

/* These choose the look by the values, and the first adds the isolines. */
void lami_fe_add_patch(lami_fe_sheets *sheets, const lami_fe_state *state, uint32_t element,
                       const lami_fe_patch *patch);
void lami_fe_add_beam(lami_fe_sheets *sheets, const lami_fe_state *state, const lami_fe_cell *cell);

void lami_fe_add_edge(lami_fe_sheets *sheets, const lami_fe_cell *cell, unsigned edge);

/* Adds all of `other`, which may have been filled on another thread, and frees that. */
void lami_fe_take_over(lami_fe_sheets *sheets, lami_fe_sheets *other);

/* Makes the arrays, and gives the first error. Only dynamic ones can be deformed again. */
lam_status lami_fe_make_arrays(lami_fe_sheets *sheets, const lami_fe_state *state, bool dynamic);
lam_status lami_fe_deform_arrays(const lami_fe_sheets *sheets, const lami_fe_state *state);

void lami_fe_sheets_finish(lami_fe_sheets *sheets);
