/* Colours that a file gives as floats. They should run to 1, but some exporters put bytes' values
 * in them, and a dark one such as (1, 1, 0) does not show which. */
#pragma once
#include "exchange/core/reader.h"

/* Zero is empty. */
typedef struct lami_colors {
    LAMI_VECTOR(uint8_t) bytes; /* RGBA. */
    size_t first_given;         /* The bytes before it belong to vertices without a colour. */
    bool run_to_255;
} lami_colors;

/* The value of full brightness for this colour: 1 or 255. The first that shows the file to hold
 * bytes' values also corrects those before it. */
double lami_color_scale(lami_colors *colors, const double rgb[3]);
