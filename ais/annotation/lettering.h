/* Finds the text in a drawing that has only strokes, and turns it over for a reader behind it. */
#pragma once
#include <lamina/pmi.h>

/* Makes the drawing's lines and triangles anew, with each line of text and each frame mirrored in
 * its own place. Leaders, arrows and extension lines stay. An array that the drawing lacks is NULL.
 * Its `right` and `up` must be of unit length and at right angles. */
lam_status lami_turn_lettering(const lam_pmi_desc *drawing, lam_array **lines,
                               lam_array **triangles);
