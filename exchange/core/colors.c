#include "exchange/core/colors.h"

#include <math.h>

double lami_color_scale(lami_colors *colors, const double rgb[3]) {
    if (colors->run_to_255)
        return 255;
    if (!(rgb[0] > 1.5 || rgb[1] > 1.5 || rgb[2] > 1.5))
        return 1;
    /* A fraction may be one overexposed colour, which says nothing of the others. */
    colors->run_to_255 =
        rgb[0] == floor(rgb[0]) && rgb[1] == floor(rgb[1]) && rgb[2] == floor(rgb[2]);
    for (size_t i = colors->first_given; colors->run_to_255 && i < colors->bytes.count; i++)
        if (i % 4 != 3)
            colors->bytes.data[i] = colors->bytes.data[i] > 127;
    return 255;
}
