#include "bar.h"

enum { BUTTON_HEIGHT = 26, SPACING = 4, SHORTEST_SLIDER = 48, LONGEST_SLIDER = 240 };

lam_rect bar_take(bar *b, int width, int gap) {
    b->x += width + gap;
    return (lam_rect){b->x - width - gap, (BAR_HEIGHT - BUTTON_HEIGHT) / 2, width, BUTTON_HEIGHT};
}

void bar_label(bar *b, const char *text, int width) {
    const lam_rect area = bar_take(b, width ? width : text_width(text, TEXT_NORMAL), 2 * SPACING);
    panel_text(b->panel, area, text, TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_DIM);
}

int bar_button_width(const char *text) {
    return text_width(text, TEXT_NORMAL) + 16 + SPACING;
}

bool bar_button(bar *b, const char *text, bool is_on, const char *tip) {
    const lam_rect area = bar_take(b, bar_button_width(text) - SPACING, SPACING);
    if (tip)
        ui_tip(b->panel, area, tip);
    return ui_button(b->panel, area, text, is_on);
}

bool bar_toggle(bar *b, const char *text, bool *is_on, const char *tip) {
    const bool was_clicked = bar_button(b, text, *is_on, tip);
    *is_on ^= was_clicked;
    return was_clicked;
}

bool bar_slider(bar *b, int spared, double *share) {
    b->x += SPACING;
    const int width =
        SDL_clamp(b->end - b->x - spared - 2 * SPACING, SHORTEST_SLIDER, LONGEST_SLIDER);
    const bool has_moved = ui_slider(b->panel, bar_take(b, width, 2 * SPACING), share);
    b->viewer->is_dragging |= has_moved;
    return has_moved;
}
