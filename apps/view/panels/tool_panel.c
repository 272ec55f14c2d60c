/* The bar of the tool in use, which floats at the top of the views. */
#include "apps/view/message.h"
#include "panels.h"

#include <stdio.h>

enum { BAR_HEIGHT = 42, BUTTON_HEIGHT = 26, SLIDER_WIDTH = 170 };

#define LARGEST_EXPLOSION 3.0

/* Widgets, from left to right. */
typedef struct bar {
    viewer *viewer;
    panel *panel;
    int x;
} bar;

static lam_rect take(bar *b, int width, int gap) {
    b->x += width + gap;
    return (lam_rect){b->x - width - gap, (BAR_HEIGHT - BUTTON_HEIGHT) / 2, width, BUTTON_HEIGHT};
}

/* A `width` of 0 takes the text's own. */
static void label(bar *b, const char *text, int width) {
    const lam_rect area = take(b, width ? width : text_width(text, TEXT_NORMAL), GAP);
    panel_text(b->panel, area, text, TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_DIM);
}

static bool button(bar *b, const char *text, bool is_on) {
    return ui_button(b->panel, take(b, text_width(text, TEXT_NORMAL) + 20, 4), text, is_on);
}

static bool slider(bar *b, double *share) {
    b->x += 6;
    const bool has_moved = ui_slider(b->panel, take(b, SLIDER_WIDTH, 10), share);
    b->viewer->is_dragging |= has_moved;
    return has_moved;
}

/* Flips `*is_on` when clicked. */
static bool toggle(bar *b, const char *text, bool *is_on, const char *tip) {
    const lam_rect area = take(b, text_width(text, TEXT_NORMAL) + 20, 4);
    ui_tip(b->panel, area, tip);
    const bool was_clicked = ui_button(b->panel, area, text, *is_on);
    *is_on ^= was_clicked;
    return was_clicked;
}

static lam_status list_move(bar *b) {
    viewer *v = b->viewer;
    move_tool *m = &v->document->move;
    label(b, m->manipulator ? "Drag an arrow, a square or an arc" : "Select the parts to move",
          204);
    char steps[64];
    snprintf(steps, sizeof steps, "Go in steps of %g %s and %g°", move_step(v->document),
             document_unit(v->document), TURN_STEP);
    if (toggle(b, "Snap", &m->snaps, steps))
        TRY(move_follow_selection(v));
    if (toggle(b, "Scale", &m->scales, "Add cubes that scale; with Shift, along one axis"))
        TRY(move_follow_selection(v));
    if (button(b, "Undo", false))
        TRY(move_undo(v));
    return button(b, "Put all back", false) ? move_put_back(v) : LAM_OK;
}

static lam_status list_section(bar *b) {
    static const char *const axes[] = {"X", "Y", "Z"};
    viewer *v = b->viewer;
    label(b, "Cut across", 0);
    for (int axis = 0; axis < 3; axis++)
        if (button(b, axes[axis], section_axis(v->document) == axis))
            TRY(section_set_axis(v, axis));
    double position = section_position(v->document);
    if (slider(b, &position))
        TRY(section_set_position(v, position));
    if (button(b, "Flip", false))
        TRY(section_flip(v));
    return button(b, "Remove", false) ? tool_dismiss(v) : LAM_OK;
}

static lam_status list_explode(bar *b) {
    viewer *v = b->viewer;
    double share = lam_object_explosion(v->document->model.root) / LARGEST_EXPLOSION;
    label(b, "Spread", 0);
    if (slider(b, &share))
        TRY(explode_set(v, share * LARGEST_EXPLOSION));
    return button(b, "Put together", false) ? tool_dismiss(v) : LAM_OK;
}

static lam_status list_measure(bar *b) {
    static const char *const names[] = {"Distance", "Length", "Radius", "Angle"};
    document *d = b->viewer->document;
    for (measure_kind kind = 0; kind < MEASURE_KIND_COUNT; kind++)
        if (button(b, names[kind], d->measure.kind == kind))
            TRY(measure_set_kind(d, kind));
    b->x += 8;
    label(b, measure_prompt(&d->measure), 176);
    return button(b, "Clear", false) ? measure_clear(d) : LAM_OK;
}

void list_tool(viewer *v, panel *p) {
    static lam_status (*const listers[])(bar *) = {[TOOL_MOVE] = list_move,
                                                   [TOOL_SECTION] = list_section,
                                                   [TOOL_EXPLODE] = list_explode,
                                                   [TOOL_MEASURE] = list_measure};
    if (v->tool == TOOL_NONE)
        return;
    bar b = {v, p, v->tool == TOOL_MEASURE ? 8 : GAP};
    viewer_check(v, listers[v->tool](&b));
    if (ui_icon_button(p, take(&b, BUTTON_HEIGHT, 8), "close", "Close, and keep the result  (Esc)"))
        tool_choose(v, TOOL_NONE);
    panel_float(v, p, b.x, BAR_HEIGHT, 0.5, 0);
}
