/* The panels that come and go: progress, what a load had to say, questions and the help. */
#include "apps/view/commands.h"
#include "apps/view/files/files.h"
#include "apps/view/message.h"
#include "panels.h"

#include <stdio.h>

enum { PADDING = 20, LOADING_WIDTH = 400, NOTICE_WIDTH = 560 };

static void list_invitation(viewer *v, panel *p) {
    const int width = LOADING_WIDTH - 2 * PADDING;
    panel_text(p, (lam_rect){PADDING, 18, width, 26}, "Drop a model here, or press Ctrl+O",
               TEXT_LARGE, LAM_ALIGN_CENTER, COLOR_TEXT);
    panel_text(p, (lam_rect){PADDING, 48, width, 18},
               "STEP, IGES, BREP, STL, OBJ, PLY, glTF or 3MF", TEXT_NORMAL, LAM_ALIGN_CENTER,
               COLOR_DIM);
    panel_float(v, p, LOADING_WIDTH, 86, 0.5, 0.5);
}

void list_loading(viewer *v, panel *p) {
    if (!v->loader.thread) {
        if (!*v->document->name)
            list_invitation(v, p);
        return;
    }
    const load_progress progress = loader_progress(&v->loader);
    const int width = LOADING_WIDTH - 2 * PADDING;
    char percent[16];
    snprintf(percent, sizeof percent, "%.0f%%", 100 * progress.fraction);
    panel_text(p, (lam_rect){PADDING, 16, width, 20},
               v->loader.is_cancelled ? "Cancelling…" : progress.text, TEXT_NORMAL, LAM_ALIGN_LEFT,
               COLOR_TEXT);
    panel_fill(p, (lam_rect){PADDING, 44, width, 6}, COLOR_HOVER);
    panel_fill(p, (lam_rect){PADDING, 44, (int)(width * progress.fraction), 6}, COLOR_ACCENT);
    panel_text(p, (lam_rect){PADDING, 64, 60, 26}, percent, TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_DIM);
    if (ui_button(p, (lam_rect){PADDING + width - 80, 64, 80, 26}, "Cancel", false))
        v->loader.is_cancelled = true;
    panel_float(v, p, LOADING_WIDTH, 106, 0.5,
                v->set_aside || v->loader.kind >= LOAD_AGAIN ? 1 : 0.5);
}

void list_notices(viewer *v, panel *p) {
    notices *list = &v->notices;
    if (list->count == 0)
        return;
    const bool is_error = v->notice_tone == TONE_ERROR;
    const uint32_t color = is_error ? COLOR_ERROR : COLOR_WARNING;
    const int width = SDL_clamp(v->scene_area.width - 2 * GAP, 240, NOTICE_WIDTH);
    lam_rect text = {44, 10, width - 88, 24};
    panel_icon(p, (lam_rect){GAP, 10, 24, 24}, "warning", color);
    panel_text(p, text,
               is_error ? "The file could not be opened" : "Some of the model was left out",
               TEXT_NORMAL, LAM_ALIGN_LEFT, color);
    text = (lam_rect){44, 36, width - 44 - PADDING, 110};
    for (size_t i = 0; i < list->count && i < MOST_NOTICES; i++)
        text.y += panel_paragraph(p, text, list->texts[i], COLOR_TEXT) + 4;
    if (list->count > MOST_NOTICES) {
        char more[64];
        snprintf(more, sizeof more, "%zu more are on the terminal.", list->count - MOST_NOTICES);
        text.y += panel_paragraph(p, text, more, COLOR_DIM) + 4;
    }
    if (ui_icon_button(p, (lam_rect){width - 36, 10, 26, 24}, "close", "Dismiss  (Esc)"))
        list->count = 0;
    panel_float(v, p, width, text.y + 8, 0.5, 1);
}

static void list_answer(viewer *v, panel *p, lam_rect area, const char *label, const char *key,
                        answer given) {
    ui_tip(p, area, key);
    if (ui_button(p, area, label, given == ANSWER_SAVE))
        viewer_check(v, files_answer(v, given));
}

void list_question(viewer *v, panel *p) {
    static const char *const texts[] = {
        [REQUEST_OPEN] =
            "Your measurements, moves or views will be lost if you open another model.",
        [REQUEST_RELOAD] = "Your measurements or moves will be lost if the file is read again, as "
                           "it may have changed.",
        [REQUEST_QUIT] = "Your measurements, moves or views will be lost if you quit."};
    const int width = LOADING_WIDTH - 2 * PADDING;
    if (v->chooser.thread) {
        panel_text(p, (lam_rect){PADDING, 0, width, 56}, "Choose a file in the dialog", TEXT_NORMAL,
                   LAM_ALIGN_CENTER, COLOR_TEXT);
        panel_float(v, p, LOADING_WIDTH, 56, 0.5, 0.5);
    }
    if (v->request.target.count > 0) {
        panel_text(p, (lam_rect){PADDING, 0, width - 84, 56}, "Saving: working out exact sizes…",
                   TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_TEXT);
        list_answer(v, p, (lam_rect){PADDING + width - 84, 14, 84, 28}, "Cancel", "Esc",
                    ANSWER_CANCEL);
        panel_float(v, p, LOADING_WIDTH, 56, 0.5, 0.5);
    }
    if (!v->request.is_asked)
        return;
    panel_text(p, (lam_rect){PADDING, 16, width, 26}, "Save your work first?", TEXT_LARGE,
               LAM_ALIGN_LEFT, COLOR_TEXT);
    panel_paragraph(p, (lam_rect){PADDING, 48, width, 36}, texts[v->request.kind], COLOR_DIM);
    list_answer(v, p, (lam_rect){PADDING, 98, 96, 28}, "Don't save", "Ctrl+D", ANSWER_DISCARD);
    list_answer(v, p, (lam_rect){PADDING + width - 176, 98, 84, 28}, "Cancel", "Esc",
                ANSWER_CANCEL);
    list_answer(v, p, (lam_rect){PADDING + width - 84, 98, 84, 28}, "Save", "Enter", ANSWER_SAVE);
    panel_float(v, p, LOADING_WIDTH, 144, 0.5, 0.5);
}

/* The controller's own bindings. */
static const char *const gestures[][2] = {
    {"Drag", "Orbit about that point"},
    {"Shift+drag, middle drag", "Pan"},
    {"Wheel, right drag", "Zoom at the pointer"},
    {"Shift+right drag", "Zoom to a window"},
    {"Click", "Select"},
    {"Right click", "Menu: colour, section"},
    {"Ctrl+click", "Add or take away"},
    {"Ctrl+drag to the right", "Select what is inside"},
    {"Ctrl+drag to the left", "Select what it touches"},
    {"Ctrl+right drag", "Select with a lasso"},
    {"Tab", "Point at what is behind"},
    {"Click the cube", "Look from that side"},
    {"0", "Isometric view"},
    {"1, 2", "Front, back"},
    {"3, 4", "Left, right"},
    {"5, 6", "Top, bottom"},
    {"Double-click in the tree", "Fit that part"},
    {"Shift+click in the tree", "Select a range"},
    {"Drop files on the window", "Open them"},
    {"Delete", "Delete the measurement"},
    {"Esc", "Cancel, close or deselect"},
};

enum { HELP_WIDTH = 636, HELP_TOP = 48, KEYS_LEFT = 362 };

/* Rows fill the left column, and then the right one. */
typedef struct help_page {
    panel *panel;
    int row, rows, step;
} help_page;

static void list_help_row(help_page *page, const char *input, const char *effect) {
    const bool is_left = page->row < page->rows;
    const int indent = is_left ? 166 : 88;
    lam_rect row = {is_left ? PADDING : KEYS_LEFT, HELP_TOP + page->row++ % page->rows * page->step,
                    180, page->step};
    panel_text(page->panel, row, input, TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_TEXT);
    row.x += indent;
    panel_text(page->panel, row, effect, TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_DIM);
}

void list_help(viewer *v, panel *p) {
    if (!v->shows_help)
        return;
    const int room = v->panels[PANEL_STATUS].area.y + STATUS_HEIGHT - HELP_TOP - GAP;
    const int rows = (int)(SDL_arraysize(gestures) + command_count + 1) / 2;
    help_page page = {p, 0, rows, SDL_clamp(room / rows, 13, 21)};
    panel_text(p, (lam_rect){PADDING, 14, 300, 26}, "Mouse and keys", TEXT_LARGE, LAM_ALIGN_LEFT,
               COLOR_TEXT);
    for (size_t i = 0; i < SDL_arraysize(gestures); i++)
        list_help_row(&page, gestures[i][0], gestures[i][1]);
    for (const command *c = commands; c < commands + command_count; c++) {
        char key[24];
        command_key_name(c, key, sizeof key);
        if (*key)
            list_help_row(&page, key, c->help);
    }
    if (ui_icon_button(p, (lam_rect){HELP_WIDTH - 40, 14, 26, 26}, "close", "Close  (Esc)"))
        v->shows_help = false;
    panel_float(v, p, HELP_WIDTH, HELP_TOP + rows * page.step + GAP, 0.5, 0.5);
}
