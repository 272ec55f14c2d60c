/* The widgets of the tool's bar, which are laid out from left to right. */
#pragma once
#include "panels.h"

typedef struct bar {
    viewer *viewer;
    panel *panel;
    int x, end; /* The room that is left. */
} bar;

lam_rect bar_take(bar *b, int width, int gap);

/* A `width` of 0 takes the text's own. */
void bar_label(bar *b, const char *text, int width);

/* `tip` may be NULL. */
bool bar_button(bar *b, const char *text, bool is_on, const char *tip);
int bar_button_width(const char *text);

/* Flips `*is_on` when clicked. */
bool bar_toggle(bar *b, const char *text, bool *is_on, const char *tip);

/* It is as long as it can be while it leaves `spared` pixels for what follows. */
bool bar_slider(bar *b, int spared, double *share);

/* section_bar.c */
lam_status list_section(bar *b);
