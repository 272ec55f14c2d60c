/* A small solver for linear elasticity, on hexahedra of 20 nodes. It stands for yours. */
#pragma once
#include <lamina/geometry.h>

enum { HEXAHEDRON_NODES = 20 };

/* Where each node lies in the cube from -1 to 1, in the order of LAM_HEXAHEDRON_20. */
extern const int hexahedron_nodes[HEXAHEDRON_NODES][3];

typedef struct model {
    size_t node_count, element_count;
    lam_vec3 *positions;
    uint64_t (*elements)[HEXAHEDRON_NODES];
    bool *is_fixed;
    float (*forces)[3];
    double youngs_modulus, poissons_ratio;

    /* The solution. Stresses are von Mises's: at the nodes, and in the middle of each element. */
    float (*displacements)[3];
    float *node_stresses, *element_stresses;
} model;

/* It is quickest if the nodes of each element have numbers near each other. Returns false if memory
 * runs out, or if the model is free to move. */
bool model_solve(model *m);
void model_free(model *m);
