#include "ais/selection/style.h"

#include "ais/annotation/pen.h"
#include "base/linear.h"

static const lam_color selection_color = {0.05F, 0.45F, 1.0F, 0.8F};
static const lam_color hover_color = {1.0F, 0.62F, 0.05F, 0.7F};

enum { DEFAULT_LINE_WIDTH = 4, DEFAULT_POINT_SIZE = 11 };

/* A part nearer than this to a default colour, summed over red, green and blue, would hide it. */
#define ALIKE 0.6F

/* A tint draws letters and their backing toward one colour, by its alpha. */
#define TEXT_TINT 0.35F

static lam_color stand_out(lam_color tint, lam_color own) {
    if (fabsf(own.r - tint.r) + fabsf(own.g - tint.g) + fabsf(own.b - tint.b) > ALIKE)
        return tint;
    /* The middle component rises most: blue turns to cyan, and amber to yellow. */
    return (lam_color){0.4F + 0.6F * tint.r, 0.95F, 0.4F + 0.6F * tint.b, tint.a};
}

static lam_color default_color(const lam_selection *set, const lami_attributes *attributes) {
    const lami_selection *state = set->state;
    if (set != lami_hover_set(state))
        return stand_out(selection_color, lami_attributes_color(attributes));
    if (!state->hover_is_selected)
        return stand_out(hover_color, lami_attributes_color(attributes));
    /* A paler selection, so that a click shows while the pointer is still on the part. */
    const lam_color base = lami_highlight_look(lami_main_set(state), attributes).color;
    return (lam_color){0.3F + 0.7F * base.r, 0.3F + 0.7F * base.g, 0.3F + 0.7F * base.b, base.a};
}

lam_highlight_style lami_highlight_style(const lam_selection *set,
                                         const lami_attributes *attributes) {
    const bool is_own =
        (attributes->set & LAM_ATTRIBUTE_HOVER_STYLE) && set == lami_hover_set(set->state);
    return is_own ? attributes->hover : set->style;
}

lam_highlight_style lami_highlight_look(const lam_selection *set,
                                        const lami_attributes *attributes) {
    lam_highlight_style look = lami_highlight_style(set, attributes);
    if (!lami_color_is_set(look.color))
        look.color = default_color(set, attributes);
    look.line_width = look.line_width > 0 ? look.line_width : DEFAULT_LINE_WIDTH;
    look.point_size = look.point_size > 0 ? look.point_size : DEFAULT_POINT_SIZE;
    return look;
}

lam_color lami_highlight_tint(const lam_selection *set, const lam_object *object,
                              const lami_attributes *attributes) {
    lam_color tint = lami_highlight_look(set, attributes).color;
    if (lami_object_source(object)->cls->compute_selection == lami_pick_lines_and_text &&
        !lami_color_is_set(lami_highlight_style(set, attributes).color))
        tint.a = TEXT_TINT;
    return tint;
}
