/* Finds how finely the device places vertices, by which priorities and culling allow for rounding.
 * Zink, softpipe and browsers state the least that OpenGL permits, whatever they do. So two
 * triangles are drawn with a narrow gap over a pixel's centre, which closes if the grid is coarse.
 */
#pragma once
#include "opengl/device/device.h"

/* Lowers `pixel_step` if it can. The device is open, and not entered. */
lam_status lami_gl_measure_grid(lami_gl_device *device);
