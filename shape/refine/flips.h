#pragma once
#include "shape/refine/mesh.h"

/* Whether the side that faces a new vertex should give way to the other diagonal. */
bool lami_should_flip(lami_fine_mesh *mesh, uint32_t side);
