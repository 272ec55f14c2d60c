/* The cube from the origin to (20, 20, 20), for tests to write in each format. */
#pragma once
#include <stdint.h>

static const float cube_points[8][3] = {{0, 0, 0},  {20, 0, 0},  {0, 20, 0},  {20, 20, 0},
                                        {0, 0, 20}, {20, 0, 20}, {0, 20, 20}, {20, 20, 20}};

static const uint16_t cube_triangles[12][3] = {{0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6},
                                               {0, 1, 5}, {0, 5, 4}, {2, 6, 7}, {2, 7, 3},
                                               {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}};
