/* A pen gathers the lines, fills and texts of one annotation into a few arrays, each primitive
 * marked as LAM_ANNOTATION_LINES or LAM_ANNOTATION_TEXT. A card is a flat sheet for it to draw on,
 * whose unit is a logical pixel. */
#pragma once
#include "ais/annotation/sight.h"

#include <lamina/annotation.h>

/* In the order in which they are drawn. Hairlines ignore the object's line width. */
typedef enum lami_pen_stroke {
    LAMI_BACKING,
    LAMI_FILL,
    LAMI_HAIRLINE,
    LAMI_LINE,
    LAMI_STROKE_COUNT
} lami_pen_stroke;

typedef struct lami_drafting_pen {
    lam_builder *out; /* It keeps the pen's errors. */
    lami_sight sight;
    lam_color color, backing;
    uint32_t part; /* Of what is drawn next. */
    struct {
        LAMI_VECTOR(lam_vec3) corners;
        LAMI_VECTOR(uint32_t) parts;
    } strokes[LAMI_STROKE_COUNT];
    LAMI_VECTOR(lam_array *) texts;
} lami_drafting_pen;

/* Starts a part in the annotation layer. Given a view, fitting ignores that part, and the result is
 * false if the view can see nothing of it; the pen then needs no end. Without one it has no sight.
 */
bool lami_pen_begin(lami_drafting_pen *pen, lam_builder *out, lam_view *view, lam_color color);
void lami_pen_end(lami_drafting_pen *pen);

/* Joins the points by lines, or fills the convex polygon that they are the corners of. */
void lami_pen_draw(lami_drafting_pen *pen, lami_pen_stroke stroke, const lam_vec3 *points,
                   size_t count);

/* Fills a polygon, and outlines it so that it is smooth in views without anti-aliasing. */
void lami_pen_solid(lami_drafting_pen *pen, const lam_vec3 *corners, size_t count);

/* An arrowhead that faces the screen, from the middle of its base to its tip. */
void lami_pen_arrow(lami_drafting_pen *pen, lam_vec3 base, lam_vec3 tip, double size);

typedef struct lami_card {
    lam_vec3 origin;
    lam_vec3 right, up; /* One pixel along each. */
    bool faces_screen;
} lami_card;

lami_card lami_card_facing(const lami_sight *sight, lam_vec3 origin);

/* The same, for boxes. It is moved to the middle of a pixel, so that lines at whole distances from
 * there are sharp, and toward the eye, so that nearby lines pass behind it. */
lami_card lami_card_raised(const lami_sight *sight, lam_vec3 origin);

/* The most that a slanted card is enlarged by, to keep its area on the screen. */
#define LAMI_CARD_GROWTH 1.5

/* A card in a plane, turned over and round until it reads from the left or from below. Returns
 * false, and leaves `out` alone, if the plane is seen edge on or `normal` is zero. */
bool lami_card_in_plane(const lami_sight *sight, lam_vec3 origin, lam_vec3 along, lam_vec3 normal,
                        lami_card *out);

static inline lam_vec3 lami_card_point(const lami_card *card, double x, double y) {
    return lami_along(lami_along(card->origin, card->right, x), card->up, y);
}

enum { LAMI_ARC_POINTS = 33 };

/* The points of an arc about (x, y), between two angles in degrees. */
void lami_card_arc(const lami_card *card, lami_point2 center, double radius, double from, double to,
                   lam_vec3 out[LAMI_ARC_POINTS]);

/* A rectangle with the pen's backing, and perhaps an outline. */
void lami_pen_box(lami_drafting_pen *pen, const lami_card *card, lami_point2 min, lami_point2 max,
                  bool is_outlined);

/* Writes a label's description at (x, y) on a card, in the pen's colour. */
void lami_pen_write(lami_drafting_pen *pen, const lami_card *card, lam_text_desc text, double x,
                    double y);

/* Measures a label, and finds now what would fail a redraw that writes it. The annotation holds a
 * font from then on, which keeps its glyphs cached. */
lam_status lami_measure_label(lami_annotation *annotation, const lam_text_desc *label,
                              lam_text_metrics *out);

/* A compute_selection for what a pen has drawn: whole, or by parts. */
lam_status lami_pick_lines_and_text(lam_object *self, int mode, lam_selection_builder *out);
