/* A small immediate-mode interface, drawn by Lamina itself, so it works on any driver.
 *
 * On each pass a panel lists its draw commands afresh, and its widgets answer the pointer as they
 * are listed. It is drawn again only if the list has changed. Lengths are logical pixels, from the
 * panel's top left. */
#pragma once
#include "apps/view/window.h"

enum {
    COLOR_PANEL = 0x22262D,
    COLOR_BAR = 0x1A1D23,
    COLOR_BORDER = 0x3A414C,
    COLOR_CONTROL = 0x313741,
    COLOR_HOVER = 0x414955,
    COLOR_ACCENT = 0x2F6FDE,
    COLOR_SELECTED_ROW = 0x27497F,
    COLOR_HOLDING_ROW = 0x28344A,
    COLOR_TEXT = 0xE6EAF0,
    COLOR_DIM = 0xA3ADBB,
    COLOR_DISABLED = 0x5F6875,
    COLOR_WARNING = 0xF5B84B,
    COLOR_ERROR = 0xFF7B72,
};

enum { TEXT_SMALL = 11, TEXT_NORMAL = 12, TEXT_LARGE = 16 };

typedef enum draw_kind { DRAW_FILL, DRAW_ROUNDED, DRAW_ICON, DRAW_TEXT } draw_kind;

typedef struct draw_command {
    draw_kind kind;
    lam_rect area;
    uint32_t color;
    int size; /* Of text, or of a corner. */
    lam_text_align align;
    char text[256];   /* Or an icon's name. */
    lam_array *label; /* The text as it is drawn, kept for as long as the command stays the same. */
} draw_command;

typedef struct draw_list {
    draw_command *commands;
    size_t count, capacity;
} draw_list;

typedef struct panel panel;

typedef enum field_news {
    FIELD_IDLE,
    FIELD_CHANGED,
    FIELD_ENTERED, /* It keeps the keyboard until ui_blur(). */
    FIELD_LEFT,    /* By a click elsewhere. */
    FIELD_CANCELLED
} field_news;

/* The field that has the keyboard. */
typedef struct text_field {
    int id; /* 0 if there is none. */
    char text[128];
    size_t caret;
    bool is_all_selected, is_listed;
    field_news news;
} text_field;

/* What the panels share. Positions are from the window's top left. */
typedef struct ui_state {
    const window *window;
    panel *owner; /* That has the pointer, or NULL. A drag stays with the one where it began. */
    int x, y, press_x, press_y;
    bool is_down;
    /* These four last for one pass. */
    bool was_pressed, was_released, was_right_clicked;
    double wheel;
    int clicks;         /* 2 for a double click. */
    uint32_t modifiers; /* LAM_MODIFIER_ bits. */
    char tip[160];      /* About the widget under the pointer, which is at `tip_area`. */
    lam_rect tip_area;
    text_field field;
} ui_state;

struct panel {
    ui_state *ui;
    lam_rect area; /* In the window; empty while the panel is not shown. */
    draw_list listed, drawn;
    lam_rect pasted; /* Where the window last showed it, in physical pixels. */
    lam_scene *scene;
    lam_structure *structure;
    lam_target *target;
    lam_view *view;
};

/* panel.c. Call panel_finish() after a failure too. */
lam_status panel_init(panel *p, ui_state *ui, uint32_t background);
void panel_finish(panel *p);

/* Draws what was listed into the panel's target. Sets `*changed` if the window must show it. */
lam_status panel_redraw(panel *p, bool *changed);

void panel_fill(panel *p, lam_rect area, uint32_t color);
void panel_round(panel *p, lam_rect area, int radius, uint32_t color);
void panel_frame(panel *p, int width, int height);

/* These are centred in the height of `area`. Text that is too long ends with an ellipsis. */
void panel_icon(panel *p, lam_rect area, const char *name, uint32_t color);
void panel_text(panel *p, lam_rect area, const char *text, int size, lam_text_align align,
                uint32_t color);

/* Wraps text to the width of `area`, and returns the height that it took. */
int panel_paragraph(panel *p, lam_rect area, const char *text, uint32_t color);

/* paint.c: turns draw commands into the groups of a structure. Labels are moved over from `before`.
 */
lam_status paint_commands(lam_structure *structure, draw_list *list, draw_list *before);
int text_width(const char *text, int size);

/* icons.c: calls `line` for each stroke of an icon, in a square of ICON_SIZE. */
enum { ICON_SIZE = 20 };
typedef void icon_pen(void *user, const float from[2], const float to[2]);
void icon_trace(const char *name, icon_pen *line, void *user);

/* widgets.c. Each returns true when the user has worked it. */
bool rect_contains(lam_rect area, int x, int y);
bool ui_is_over(const panel *p, lam_rect area);
bool ui_is_dragged(const panel *p, lam_rect area);
bool ui_clicked(const panel *p, lam_rect area);
void ui_tip(panel *p, lam_rect area, const char *text);
bool ui_button(panel *p, lam_rect area, const char *label, bool is_on);
bool ui_icon_button(panel *p, lam_rect area, const char *icon, const char *tip);
bool ui_switch(panel *p, lam_rect area, const char *label, bool is_on);

/* `*share` runs from 0 to 1. */
bool ui_slider(panel *p, lam_rect area, double *share);

/* Scrolls `content` pixels through `area` by the wheel, and by a bar at its right. */
void ui_scroll(panel *p, lam_rect area, int content, int *offset);

/* field.c. A field shows `text` until it has the keyboard, and `hint` while it is empty. What has
 * been typed is in the text_field. */
field_news ui_field(panel *p, lam_rect area, int id, const char *text, const char *hint);
void ui_focus(ui_state *ui, int id, const char *text);
void ui_blur(ui_state *ui);
void ui_type(ui_state *ui, const char *text);

/* Returns false for a key that is left to the commands. */
bool ui_edit(ui_state *ui, SDL_Keycode key, uint32_t modifiers);
