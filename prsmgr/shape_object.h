/* The object that shows a shape. */
#pragma once
#include "prsmgr/builder.h"

#include <lamina/shape.h>

/* The roles of its groups. LAMI_ROLE_THIN may be added to those of lines. */
enum {
    LAMI_ROLE_SURFACE,
    LAMI_ROLE_GHOST,
    LAMI_ROLE_DEPTH,       /* Triangles that only hide. */
    LAMI_ROLE_EDGE,        /* Lines in a drawing. */
    LAMI_ROLE_SHADED_EDGE, /* Lines over a surface. `alpha` is how bright its faces' colours are. */
    LAMI_ROLE_WIRE,        /* Lines on their own. */
    LAMI_ROLE_GHOST_EDGE,
    LAMI_ROLE_HIDDEN_EDGE,
    LAMI_ROLE_POINTS, /* Of a cloud. */
    LAMI_ROLE_CORNERS,
    LAMI_ROLE_THIN = 16
};

/* The colour of edges and outlines. */
#define LAMI_INK 0x1A1C20

extern const lam_object_class lami_shape_class;
lami_styler lami_style_shape;

/* What the object is drawn and picked from: its shape, or a finer copy of that with the same faces
 * and edges. Hold a reference to keep it past the next edit or redraw. */
lam_shape *lami_object_drawn_shape(const lam_object *object);

/* Whether dark lines would be lost on a colour, which an RGBA8 `factor` multiplies unless NULL. */
bool lami_is_dark(lam_color color, const uint8_t *factor);

/* The ink for lines over such a colour: grey if it is black. */
lam_color lami_ink_on(lam_color color, const uint8_t *factor);

/* The weight in force for a class of edges; never the default. */
lam_edge_weight lami_edge_weight(const lam_edge_style *style, lam_edge_class edge_class);

/* Adds the triangles of the builder's object, to hide and not to show. */
void lami_add_depth(lam_builder *builder);

/* Adds a dot for each of its corners that belongs to no edge. */
void lami_add_loose_corners(lam_builder *builder);

/* Has several threads find the edges that showing a subtree is about to need. It only saves time,
 * so an error waits for the compute that meets it again. */
void lami_analyse_shapes(lam_object *root, lami_showing showing);
