/* A steel strip bent to a right angle, with a hole in each leg. It is bolted to a wall by the upper
 * hole, and a weight hangs from the other. Units are millimetres, newtons and megapascals. */
#pragma once
#include "elasticity.h"

#define BRACKET_WIDTH 36.0
#define BRACKET_THICKNESS 8.0
#define BRACKET_REACH 58.0 /* From the middle of the upright leg, along x, to the load. */
#define BRACKET_LOAD 600.0

/* Meshes it with `across` elements over its width, which is even. The middle of the level leg is at
 * z = 0. Returns false if memory runs out. */
bool angle_bracket_mesh(int across, model *out);
