/* A driver that writes SVG, and needs only Lamina's installed headers.
 *
 * It has no depth buffer, so it suits what is already resolved into lines: hidden-line views, the
 * hatching of sections, dimensions and text. Triangles are filled flat, in the order handed over,
 * and every point is a dot. Nothing hides an annotation or a grid.
 */
#pragma once
#include <lamina/target.h>

typedef struct svg_paper {
    double pixel_mm; /* A logical pixel on paper. It sets line widths and text sizes. */
    double unit_mm;  /* The model's unit. If it is not 0, parallel views state their scale. */
} svg_paper;

lam_status svg_driver_create(svg_paper paper, lam_driver **out);

/* The document of the target's latest redraw, until the next; NULL before the first. */
const char *svg_document(lam_target *target);
