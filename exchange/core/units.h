/* From one unit and up axis to another. */
#pragma once
#include <lamina/camera.h>

/* Units are in metres. If either is 0, nothing is scaled. */
static inline lam_transform lami_conversion(double from_unit, lam_up_axis from_up, double unit,
                                            lam_up_axis up) {
    const double s = unit > 0 && from_unit > 0 ? from_unit / unit : 1;
    if (up == from_up)
        return (lam_transform){{{s, 0, 0, 0}, {0, s, 0, 0}, {0, 0, s, 0}}};
    const double turn = up == LAM_UP_Z ? s : -s; /* A quarter turn about X. */
    return (lam_transform){{{s, 0, 0, 0}, {0, 0, -turn, 0}, {0, turn, 0, 0}}};
}
