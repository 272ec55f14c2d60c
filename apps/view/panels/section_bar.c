/* The bar of the section tool. */
#include "apps/view/message.h"
#include "bar.h"

#include <math.h>
#include <stdio.h>

enum { NAME_WIDTH = 38, FIELD_WIDTH = 72, UNIT_WIDTH = 24 };

static const char *const axes[] = {"X", "Y", "Z"};

/* A comma serves as a decimal point too. */
static bool read_number(const char *text, double *number) {
    char copy[sizeof((text_field *)NULL)->text];
    SDL_strlcpy(copy, text, sizeof copy);
    char *comma = strchr(copy, ',');
    if (comma)
        *comma = '.';
    char *end;
    *number = strtod(copy, &end);
    return end > copy && end[strspn(end, " ")] == '\0' && isfinite(*number);
}

static lam_status list_offset(bar *b) {
    viewer *v = b->viewer;
    const document *d = v->document;
    const int axis = section_is_relative(d) ? -1 : section_axis(d);
    char shown[32];
    snprintf(shown, sizeof shown, "%s =", axis < 0 ? "" : axes[axis]);
    panel_text(b->panel, bar_take(b, NAME_WIDTH, 4), axis < 0 ? "Offset" : shown, TEXT_NORMAL,
               LAM_ALIGN_RIGHT, COLOR_DIM);
    const double offset = section_offset(d) / document_unit_length(d);
    snprintf(shown, sizeof shown, "%.7g", fabs(offset) < 1e-9 ? 0 : offset);
    const field_news news =
        ui_field(b->panel, bar_take(b, FIELD_WIDTH, 4), FIELD_OFFSET, shown, "");
    bar_label(b, document_unit(d), UNIT_WIDTH);
    const char *typed = v->ui.field.text;
    if (news != FIELD_ENTERED && news != FIELD_LEFT)
        return LAM_OK;
    double number;
    if (!read_number(typed, &number)) {
        viewer_say(v, TONE_WARNING, "\"%s\" is not a number", typed);
        return LAM_OK;
    }
    ui_blur(&v->ui);
    return strcmp(typed, shown) ? section_set_offset(v, number * document_unit_length(d)) : LAM_OK;
}

static lam_status list_planes(bar *b) {
    viewer *v = b->viewer;
    const size_t count = lam_view_clip_planes(v->document->views[0], NULL);
    const size_t current = v->document->section.current;
    char text[48];
    snprintf(text, sizeof text, "%zu of %zu", current + 1, count);
    if (bar_button(b, text, false, "Go to the next plane"))
        TRY(section_choose(v, (current + 1) % SDL_max(count, 1)));
    if (bar_button(b, "+", false, "Add a plane"))
        TRY(section_add(v));
    b->x += 8;
    return LAM_OK;
}

lam_status list_section(bar *b) {
    viewer *v = b->viewer;
    const section_tool *s = &v->document->section;
    TRY(list_planes(b));
    for (int axis = 0; axis < 3; axis++)
        if (bar_button(b, axes[axis], !s->is_picking && section_axis(v->document) == axis,
                       "Cut across this axis"))
            TRY(section_set_axis(v, axis));
    if (bar_button(b, "Pick", s->is_picking,
                   "Cut on a flat face, or through the axis of a hole or a shaft"))
        TRY(section_set_picking(v, !s->is_picking));
    const int spared = NAME_WIDTH + FIELD_WIDTH + UNIT_WIDTH + 16 + bar_button_width("Flip") +
                       bar_button_width("Remove");
    double position = section_position(v->document);
    if (bar_slider(b, spared, &position))
        TRY(section_set_position(v, position));
    TRY(list_offset(b));
    if (bar_button(b, "Flip", false, "Keep the other side"))
        TRY(section_flip(v));
    if (!bar_button(b, "Remove", false, "Remove this plane"))
        return LAM_OK;
    const bool is_last = lam_view_clip_planes(v->document->views[0], NULL) <= 1;
    return is_last ? tool_dismiss(v) : section_remove_current(v);
}
