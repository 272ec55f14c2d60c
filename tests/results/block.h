/* A cube from -20 to 20, or its middle plane, meshed with one kind of element and shown from above
 * in a context. It is unlit and has no edges, so that each pixel is a colour of the scale. */
#pragma once
#include "tests/drivers/fixture.h"

#include "base/linear.h"

#include <lamina/lamina.h>

/* The ids of nodes and of elements start here, so that a mix-up with indices shows. */
#define FIRST_ID 0x500000000U

typedef double field(lam_vec3 point);

typedef struct block {
    lam_context *context;
    fixture f;
    lam_object *object;
    size_t node_count, element_count;
    lam_vec3 *positions;
    uint64_t *node_ids;
} block;

/* With hexahedra, the element at (i, j, k) has the index i + cells (j + cells k). */
block block_open(fixture_driver driver, lam_element_kind kind, int cells);
void block_close(block *b);

/* In four bands from -20 to 20: red, green, blue and black. */
void block_set_field(const block *b, field *value, bool isolines);
uint32_t band_color(double value);

/* Moves each node by `gradient` times its position. */
void block_displace(const block *b, lam_transform gradient);

void block_cut(const block *b, lam_plane plane);
lam_hit block_pick(const block *b, double x, double y, uint32_t modes);
uint64_t block_triangles(block *b);

static inline double along_x(lam_vec3 p) {
    return p.x;
}

static inline double along_z(lam_vec3 p) {
    return p.z;
}

enum { BLOCK_VIEW = 80 };
