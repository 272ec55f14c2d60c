/* The symbols of constraints. They are strokes rather than letters, so that they are sharp at their
 * small size and the same in every font and driver. */
#include "ais/annotation/badges.h"
#include "ais/annotation/pen.h"
#include "prsmgr/builder.h"

#include <lamina/constraint.h>

enum { DEFAULT_SIDE = 18, LEAST_SIDE = 8, GREATEST_SIDE = 256 };

#define CONSTRAINT_GREEN ((lam_color){0.05F, 0.42F, 0.27F, 1})

/* A segment from (x, y) to (a, b), or a ring about (x, y) of radius a, in a square that
 * runs from -9 to 9. */
typedef struct stroke {
    enum { END, SEGMENT, RING } kind;
    float x, y, a, b;
} stroke;

static const stroke symbols[][6] = {
    [LAM_CONSTRAINT_PARALLEL] = {{SEGMENT, -5, -5, 0, 5}, {SEGMENT, 0, -5, 5, 5}},
    [LAM_CONSTRAINT_PERPENDICULAR] = {{SEGMENT, -5, -5, 5, -5}, {SEGMENT, 0, -5, 0, 5}},
    [LAM_CONSTRAINT_TANGENT] = {{RING, 0, -1, 4}, {SEGMENT, -6, 3, 6, 3}},
    [LAM_CONSTRAINT_CONCENTRIC] = {{RING, 0, 0, 5.7F}, {RING, 0, 0, 2.5F}},
    [LAM_CONSTRAINT_COINCIDENT] = {{SEGMENT, -3, 6, -3, -3},
                                   {SEGMENT, -3, -3, 6, -3},
                                   {RING, -3, -3, 2},
                                   {RING, -3, -3, 1.2F},
                                   {RING, -3, -3, 0.4F}},
    [LAM_CONSTRAINT_EQUAL] = {{SEGMENT, -5, 2, 5, 2}, {SEGMENT, -5, -2, 5, -2}},
    [LAM_CONSTRAINT_FIXED] = {{SEGMENT, 0, 6, 0, -1},
                              {SEGMENT, -6, -1, 6, -1},
                              {SEGMENT, -2, -1, -6, -5},
                              {SEGMENT, 2, -1, -2, -5},
                              {SEGMENT, 6, -1, 2, -5}},
    [LAM_CONSTRAINT_SYMMETRIC] = {{SEGMENT, 0, -6, 0, 6},
                                  {SEGMENT, -6, 3, -3, 0},
                                  {SEGMENT, -3, 0, -6, -3},
                                  {SEGMENT, 6, 3, 3, 0},
                                  {SEGMENT, 3, 0, 6, -3}},
    [LAM_CONSTRAINT_HORIZONTAL] = {{SEGMENT, -6, 0, 6, 0}},
    [LAM_CONSTRAINT_VERTICAL] = {{SEGMENT, 0, -6, 0, 6}},
};

static const lam_constraint_desc *constraint_of(const lam_object *self) {
    return lami_annotation_of(self)->state;
}

/* Even, so that the outline and the middle both lie on pixels. */
static double side_of(const lam_constraint_desc *desc) {
    return 2 * round(lami_or(desc->size, DEFAULT_SIDE) / 2);
}

static lam_status prepare(lami_annotation *annotation) {
    const lam_constraint_desc *desc = annotation->state;
    LAMI_REQUIRE((unsigned)desc->kind < LAMI_COUNT(symbols), "the constraint's kind is unknown");
    LAMI_REQUIRE(lami_is_place(desc->anchor) && lami_is_place(desc->partner),
                 "the constraint's anchor or partner is not finite");
    LAMI_REQUIRE(desc->size == 0 || (desc->size >= LEAST_SIDE && desc->size <= GREATEST_SIDE),
                 "a constraint's size is from %d to %d", LEAST_SIDE, GREATEST_SIDE);
    LAMI_REQUIRE(lami_is_color(desc->backing), "the constraint's backing must be from 0 to 1");
    return LAM_OK;
}

static void draw_symbol(lami_drafting_pen *pen, const lami_card *card, const stroke *s) {
    for (; s->kind != END; s++) {
        lam_vec3 points[LAMI_ARC_POINTS] = {lami_card_point(card, s->x, s->y),
                                            lami_card_point(card, s->a, s->b)};
        if (s->kind != SEGMENT)
            lami_card_arc(card, (lami_point2){s->x, s->y}, s->a, 0, 360, points);
        lami_pen_draw(pen, LAMI_LINE, points, s->kind == SEGMENT ? 2 : LAMI_ARC_POINTS);
    }
}

static void draw_badge(lami_drafting_pen *pen, const lam_constraint_desc *desc, unsigned which,
                       lam_view *view) {
    const lam_object *object = pen->out->object;
    const lam_vec3 anchor = which ? desc->partner : desc->anchor;
    if ((which && !desc->has_partner) || !lami_sight_faces(&pen->sight, anchor)) {
        lami_remove_badge(object, which, view);
        return;
    }
    const double side = side_of(desc);
    lami_card card = lami_card_raised(&pen->sight, anchor);
    lami_point2 middle;
    if (!lam_builder_check(pen->out,
                           lami_place_badge(object, which, view,
                                            lami_map_point(&pen->sight.to_world, card.origin), side,
                                            &middle)))
        return;
    card.origin = lami_card_point(&card, middle.x, middle.y);
    card.right = lami_scale(card.right, side / DEFAULT_SIDE);
    card.up = lami_scale(card.up, side / DEFAULT_SIDE);
    lami_pen_box(pen, &card, (lami_point2){-9, -9}, (lami_point2){9, 9}, true);
    draw_symbol(pen, &card, symbols[desc->kind]);
}

static lam_status compute_view(lam_object *self, int mode, lam_view *view, lam_builder *out) {
    (void)mode;
    const lam_constraint_desc *desc = constraint_of(self);
    lami_drafting_pen pen;
    if (!lami_pen_begin(&pen, out, view, CONSTRAINT_GREEN))
        return LAM_OK;
    pen.backing = lami_color_or(desc->backing, LAMI_WHITE);
    for (unsigned which = 0; which < LAMI_BADGES_PER_OBJECT; which++)
        draw_badge(&pen, desc, which, view);
    lami_pen_end(&pen);
    return LAM_OK;
}

static double bound_view(lam_object *self, lam_box *box) {
    const lam_constraint_desc *desc = constraint_of(self);
    lami_box_add_point(box, desc->anchor);
    lami_box_add_point(box, desc->has_partner ? desc->partner : desc->anchor);
    return lami_badge_reach(side_of(desc));
}

static const lami_annotation_kind constraint_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "constraint", .compute_view = compute_view,
                                 .bound_view = bound_view, .compute_selection = lami_pick_as_drawn),
    .desc_size = sizeof(lam_constraint_desc),
    .prepare = prepare,
};
LAMI_ANNOTATION_CALLS(constraint)
