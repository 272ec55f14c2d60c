/* The shader of plain surfaces. */
#pragma once
#include "software/shading/runs.h"

/* Writes the pixels of runs whose items are LAMI_SHADER_PLAIN, and up to seven more. */
void lami_shade_plain(const lami_shader *shader, const lami_queue *queue, uint32_t *pixels);
