/* The pictures of markers. To a driver, a marker is a sprite like any other. */
#include "graphic3d/scene/markers.h"

#include <lamina/image.h>

#define SIZE 64
#define HALF_STROKE 0.17

/* How far a point of the square from -1 to 1 lies outside the marker; negative inside. */
static double outside(lam_marker marker, double x, double y) {
    const double radius = hypot(x, y);
    switch (marker) {
    case LAM_MARKER_RING:
        return fabs(radius - (1 - HALF_STROKE)) - HALF_STROKE;
    case LAM_MARKER_DIAMOND:
        return (fabs(x) + fabs(y) - 1) / sqrt(2);
    case LAM_MARKER_PLUS:
        return lami_min(fabs(x), fabs(y)) - HALF_STROKE;
    case LAM_MARKER_CROSS:
        return lami_max(fabs(fabs(x) - fabs(y)) / sqrt(2) - HALF_STROKE, radius - 1.2);
    default:
        return radius - 1;
    }
}

lam_status lami_scene_marker(lam_scene *scene, lam_marker marker, lam_image **out) {
    if (marker != LAM_MARKER_SQUARE && !scene->markers[marker]) {
        uint8_t coverage[SIZE][SIZE];
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                const double distance =
                    outside(marker, (2.0 * x + 1) / SIZE - 1, (2.0 * y + 1) / SIZE - 1);
                coverage[y][x] = (uint8_t)(255 * LAMI_CLAMP(0.5 - distance * SIZE / 2, 0, 1));
            }
        }
        LAMI_TRY(lam_image_create(LAM_DESC(lam_image_desc, .width = SIZE, .height = SIZE,
                                           .pixels = coverage, .format = LAM_PIXEL_ALPHA8),
                                  &scene->markers[marker]));
    }
    *out = scene->markers[marker];
    return LAM_OK;
}
