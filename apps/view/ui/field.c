/* Text fields. One at a time has the keyboard, and the text that is being typed is kept here. */
#include "panel.h"

#include "apps/common/terminal.h"

enum { PADDING = 7 };

void ui_focus(ui_state *ui, int id, const char *text) {
    text_field *f = &ui->field;
    *f = (text_field){.id = id, .is_all_selected = true};
    f->caret = SDL_utf8strlcpy(f->text, text, sizeof f->text);
}

void ui_blur(ui_state *ui) {
    ui->field.id = 0;
}

/* The start of the character before or after the caret. */
static size_t step(const text_field *f, int way) {
    size_t at = f->caret;
    if (way < 0 ? at == 0 : f->text[at] == '\0')
        return at;
    do
        at += (size_t)way;
    while (at > 0 && ((unsigned char)f->text[at] & 0xC0) == 0x80);
    return at;
}

/* Replaces a range, or all if that is selected. What does not fit is left out. */
static void replace(text_field *f, size_t from, size_t to, const char *text) {
    char rest[sizeof f->text];
    SDL_strlcpy(rest, f->is_all_selected ? "" : f->text + to, sizeof rest);
    from = f->is_all_selected ? 0 : from;
    f->caret = from + SDL_utf8strlcpy(f->text + from, text, sizeof f->text - from - strlen(rest));
    SDL_strlcat(f->text, rest, sizeof f->text);
    make_printable(f->text, false);
    f->is_all_selected = false;
    f->news = FIELD_CHANGED;
}

void ui_type(ui_state *ui, const char *text) {
    replace(&ui->field, ui->field.caret, ui->field.caret, text);
}

static void paste(ui_state *ui) {
    char *text = SDL_GetClipboardText();
    text[strcspn(text, "\r\n")] = '\0';
    ui_type(ui, text);
    SDL_free(text);
}

static void move_caret(text_field *f, SDL_Keycode key) {
    const bool is_back = key == SDLK_LEFT || key == SDLK_HOME;
    if (f->is_all_selected || key == SDLK_HOME || key == SDLK_END)
        f->caret = is_back ? 0 : strlen(f->text);
    else
        f->caret = step(f, is_back ? -1 : 1);
    f->is_all_selected = false;
}

bool ui_edit(ui_state *ui, SDL_Keycode key, uint32_t modifiers) {
    text_field *f = &ui->field;
    const bool has_control = modifiers == LAM_MODIFIER_CONTROL;
    if (key == SDLK_RETURN || key == SDLK_ESCAPE)
        f->news = key == SDLK_RETURN ? FIELD_ENTERED : FIELD_CANCELLED;
    else if (key == SDLK_BACKSPACE)
        replace(f, step(f, -1), f->caret, "");
    else if (key == SDLK_DELETE)
        replace(f, f->caret, step(f, 1), "");
    else if (key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_HOME || key == SDLK_END)
        move_caret(f, key);
    else if (has_control && key == 'a')
        f->is_all_selected = true;
    else if (has_control && key == 'v')
        paste(ui);
    else
        return !has_control && (key < SDLK_F1 || key > SDLK_F12);
    return true;
}

/* Leaves out as much of the start as it takes to keep the caret in sight. */
static void list_typing(panel *p, lam_rect inside, const text_field *f) {
    char before[sizeof f->text];
    SDL_strlcpy(before, f->text, f->caret + 1);
    size_t first = 0;
    while (before[first] && (((unsigned char)before[first] & 0xC0) == 0x80 ||
                             text_width(before + first, TEXT_NORMAL) >= inside.width))
        first++;
    const int caret = text_width(before + first, TEXT_NORMAL);
    const lam_rect mark = f->is_all_selected && *f->text
                              ? (lam_rect){inside.x, inside.y + 4, caret, inside.height - 8}
                              : (lam_rect){inside.x + caret, inside.y + 5, 1, inside.height - 10};
    panel_fill(p, mark, mark.width > 1 ? COLOR_ACCENT : COLOR_TEXT);
    panel_text(p, inside, f->text + first, TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_TEXT);
    const lam_rect place = window_pixels(
        p->ui->window, (lam_rect){p->area.x + mark.x, p->area.y + inside.y, 1, inside.height});
    const double scale = p->ui->window->event_scale;
    SDL_SetTextInputRect(&(SDL_Rect){(int)(place.x / scale), (int)(place.y / scale), 1,
                                     (int)(place.height / scale)});
}

field_news ui_field(panel *p, lam_rect area, int id, const char *text, const char *hint) {
    text_field *f = &p->ui->field;
    if (ui_clicked(p, area) && f->id != id)
        ui_focus(p->ui, id, text);
    const bool has_focus = f->id == id;
    const lam_rect inside = {area.x + PADDING, area.y, area.width - 2 * PADDING, area.height};
    panel_fill(p, area, has_focus ? COLOR_ACCENT : COLOR_BORDER);
    panel_fill(p, (lam_rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2}, COLOR_BAR);
    if (!*(has_focus ? f->text : text))
        panel_text(p, inside, hint, TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_DISABLED);
    if (!has_focus) {
        panel_text(p, inside, text, TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_TEXT);
        return FIELD_IDLE;
    }
    list_typing(p, inside, f);
    f->is_listed = true;
    const bool is_left = p->ui->was_pressed && !ui_is_over(p, area);
    const field_news news = is_left ? FIELD_LEFT : f->news;
    f->news = FIELD_IDLE;
    if (news == FIELD_LEFT || news == FIELD_CANCELLED)
        ui_blur(p->ui);
    return news;
}
