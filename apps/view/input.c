/* SDL's events go to the panels, to the commands, or to Lamina's controller, which does all the
 * navigating, hovering, selecting and dragging of handles. */
#include "commands.h"
#include "files/files.h"
#include "message.h"
#include "panels/panels.h"

#include <math.h>

/* A press that moves further than this, in the window's units, is a drag. */
enum { CLICK_REACH = 3 };

static uint32_t modifiers_of(unsigned held) {
    return (held & KMOD_SHIFT ? LAM_MODIFIER_SHIFT : 0) |
           (held & (KMOD_CTRL | KMOD_GUI) ? LAM_MODIFIER_CONTROL : 0) |
           (held & KMOD_ALT ? LAM_MODIFIER_ALT : 0);
}

static void send_to_controller(viewer *v, lam_pointer_event event) {
    event.struct_size = sizeof event;
    viewer_check(v, lam_controller_pointer(v->document->controller, &event));
}

static void leave_scene(viewer *v) {
    if (v->has_pointer_in_scene)
        send_to_controller(v, (lam_pointer_event){.action = LAM_POINTER_LEAVE});
    v->has_pointer_in_scene = false;
}

static lam_status right_click_in_scene(viewer *v, const lam_pointer_event *event) {
    const document *d = v->document;
    lam_view *view = lam_controller_view(d->controller);
    const lam_rect viewport = lam_view_viewport(view);
    const int x = (int)event->x - viewport.x;
    const int y = (int)event->y - viewport.y;
    lam_hit hit = LAM_INIT(lam_hit);
    lam_pick_desc desc = {sizeof desc, .modes = LAM_SELECT_FACES | LAM_SELECT_OBJECTS,
                          .model_only = true};
    TRY(lam_context_pick(d->context, view, x, y, &desc, &hit));
    const bool has_menu = is_part(hit.object) || is_measurement(d, hit.object);
    return open_part_menu(v, has_menu ? hit.object : NULL, hit.owner);
}

static void point_in_scene(viewer *v, lam_pointer_event event) {
    const lam_rect place = window_pixels(&v->window, v->scene_area);
    event.x -= place.x;
    event.y -= place.y;
    v->has_pointer_in_scene = true;
    send_to_controller(v, event);
    if (event.action == LAM_POINTER_PRESS && !v->scene_button)
        v->scene_button = event.button;
    else if (event.action == LAM_POINTER_RELEASE && event.button == v->scene_button)
        v->scene_button = LAM_BUTTON_NONE;
    if (v->ui.was_right_clicked)
        viewer_check(v, right_click_in_scene(v, &event));
}

static void point_in_panels(viewer *v, const lam_pointer_event *event) {
    ui_state *ui = &v->ui;
    const bool is_left = event->button == LAM_BUTTON_LEFT;
    ui->was_pressed = is_left && event->action == LAM_POINTER_PRESS;
    ui->was_released = is_left && event->action == LAM_POINTER_RELEASE && ui->is_down;
    ui->is_down = ui->was_pressed || (ui->is_down && !ui->was_released);
    ui->wheel = event->wheel;
    ui->modifiers = event->modifiers;
    if (ui->was_pressed) {
        ui->press_x = ui->x;
        ui->press_y = ui->y;
    }
    leave_scene(v);
    panels_list(v);
    v->is_dragging &= ui->is_down;
    ui->was_pressed = ui->was_released = false;
    ui->wheel = 0;
}

static void follow_right_button(viewer *v, const lam_pointer_event *event) {
    const bool is_right = event->button == LAM_BUTTON_RIGHT;
    if (event->action == LAM_POINTER_PRESS) {
        v->right_press = v->pointer;
        v->may_open_menu = is_right && !v->scene_button && !v->ui.is_down && !v->modifiers;
    }
    v->may_open_menu &= abs(v->pointer.x - v->right_press.x) <= CLICK_REACH &&
                        abs(v->pointer.y - v->right_press.y) <= CLICK_REACH;
    v->ui.was_right_clicked = is_right && event->action == LAM_POINTER_RELEASE && v->may_open_menu;
}

/* Returns false if the press has only closed a menu. */
static bool press(viewer *v, lam_button button) {
    ui_state *ui = &v->ui;
    v->message[0] = '\0';
    v->shows_help &= ui->owner != NULL;
    if (ui->field.id && !ui->owner) {
        ui->field.news = FIELD_LEFT;
        panels_list(v);
    }
    if (v->menu.kind == MENU_NONE || ui->owner == &v->panels[PANEL_MENU])
        return true;
    v->menu.kind = MENU_NONE;
    return button != LAM_BUTTON_LEFT;
}

static void point(viewer *v, int x, int y, lam_pointer_event event) {
    ui_state *ui = &v->ui;
    v->hides_tip = x == v->pointer.x && y == v->pointer.y;
    v->pointer = (SDL_Point){x, y};
    event.x = (x + 0.5) * v->window.event_scale;
    event.y = (y + 0.5) * v->window.event_scale;
    event.modifiers = v->modifiers;
    ui->x = (int)floor(event.x / v->window.ratio);
    ui->y = (int)floor(event.y / v->window.ratio);
    if (!ui->is_down && !v->scene_button)
        ui->owner = panels_at(v, ui->x, ui->y);
    if (event.action == LAM_POINTER_PRESS && !press(v, event.button))
        return;
    follow_right_button(v, &event);
    if (ui->owner)
        point_in_panels(v, &event);
    else if (v->menu.kind == MENU_NONE)
        point_in_scene(v, event);
    ui->was_right_clicked = false;
}

static void handle_button(viewer *v, const SDL_MouseButtonEvent *button) {
    if (button->button > SDL_BUTTON_RIGHT)
        return;
    static const lam_button buttons[] = {[SDL_BUTTON_LEFT] = LAM_BUTTON_LEFT,
                                         [SDL_BUTTON_MIDDLE] = LAM_BUTTON_MIDDLE,
                                         [SDL_BUTTON_RIGHT] = LAM_BUTTON_RIGHT};
    v->ui.clicks = button->clicks;
    point(v, button->x, button->y,
          (lam_pointer_event){.action = button->state ? LAM_POINTER_PRESS : LAM_POINTER_RELEASE,
                              .button = buttons[button->button]});
}

/* Escape undoes the innermost thing that is under way. */
static bool escape(viewer *v) {
    if (v->menu.kind != MENU_NONE)
        v->menu.kind = MENU_NONE;
    else if (v->shows_help)
        v->shows_help = false;
    else if (v->loader.thread)
        v->loader.is_cancelled = true;
    else if (v->notices.count > 0)
        v->notices.count = 0;
    else if (measure_is_pending(v->document))
        viewer_check(v, measure_restart(v->document));
    else if (v->document->section.is_picking)
        viewer_check(v, section_set_picking(v, false));
    else if (v->tool != TOOL_NONE)
        tool_choose(v, TOOL_NONE);
    else
        return false;
    return true;
}

static bool is_latin(SDL_Keycode key) {
    return key >= 'a' && key <= 'z';
}

/* Where a layout has no Latin letters, such as the Russian one, a key stands for the letter that an
 * American keyboard has there. So do the digits, which a French one gives only with Shift. */
static SDL_Keycode shortcut_of(const SDL_Keysym *pressed) {
    const SDL_Scancode place = pressed->scancode;
    const SDL_Keycode key = pressed->sym;
    const bool is_foreign = !is_latin(SDL_GetKeyFromScancode(SDL_SCANCODE_G)) || key > 127;
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z && !is_latin(key) && is_foreign)
        return 'a' + (SDL_Keycode)(place - SDL_SCANCODE_A);
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0)
        return '0' + (SDL_Keycode)(place - SDL_SCANCODE_1 + 1) % 10;
    if (key >= SDLK_KP_1 && key <= SDLK_KP_0)
        return '0' + (key - SDLK_KP_1 + 1) % 10;
    return key == SDLK_KP_ENTER ? SDLK_RETURN : key;
}

static lam_status answer_by_key(viewer *v, SDL_Keycode key, uint32_t modifiers) {
    if (key == SDLK_RETURN || key == SDLK_ESCAPE)
        return files_answer(v, key == SDLK_RETURN ? ANSWER_SAVE : ANSWER_CANCEL);
    return key == 'd' && modifiers == LAM_MODIFIER_CONTROL ? files_answer(v, ANSWER_DISCARD)
                                                           : LAM_OK;
}

static bool run_key(viewer *v, SDL_Keycode key, uint32_t modifiers) {
    if (key == SDLK_ESCAPE)
        return escape(v);
    if (key == SDLK_DELETE)
        return viewer_check(v, measure_delete(v));
    const command *c = command_for_key(key, modifiers);
    if (c) {
        v->menu.kind = MENU_NONE;
        command_run(v, c);
        v->skips_text = command_opens_field(c);
    }
    return c != NULL;
}

static void handle_key(viewer *v, const SDL_KeyboardEvent *event) {
    const uint32_t modifiers = modifiers_of(event->keysym.mod);
    const SDL_Keycode key = shortcut_of(&event->keysym);
    v->modifiers = modifiers;
    v->skips_text = false;
    if (event->type == SDL_KEYUP || (v->ui.field.id && ui_edit(&v->ui, key, modifiers)))
        return;
    if (event->repeat && key != SDLK_TAB)
        return;
    if (files_are_modal(v)) {
        if (v->request.is_asked || (v->request.target.count > 0 && key == SDLK_ESCAPE))
            viewer_check(v, answer_by_key(v, key, modifiers));
        return;
    }
    /* During a drag, only the controller's Escape may interfere. */
    if (!v->scene_button && !v->ui.is_down && run_key(v, key, modifiers))
        return;
    if (!(key & SDLK_SCANCODE_MASK))
        viewer_check(v, lam_controller_key(
                            v->document->controller,
                            LAM_DESC(lam_key_event, .key = (uint32_t)key, .modifiers = modifiers),
                            NULL));
}

static void handle_window(viewer *v, const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        window_measure(&v->window);
        v->must_present = true;
        break;
    case SDL_WINDOWEVENT_CLOSE:
        v->is_closing = true;
        break;
    case SDL_WINDOWEVENT_EXPOSED:
        v->must_present = true;
        break;
    case SDL_WINDOWEVENT_LEAVE:
        if (!v->ui.is_down && !v->scene_button) {
            v->ui.owner = NULL;
            leave_scene(v);
        }
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        send_to_controller(v, (lam_pointer_event){.action = LAM_POINTER_CANCEL});
        v->scene_button = LAM_BUTTON_NONE;
        v->ui.is_down = v->is_dragging = false;
        break;
    default:
        break;
    }
}

/* The files of one drop are opened together. */
static void handle_drop(viewer *v, const SDL_DropEvent *drop) {
    if (drop->type == SDL_DROPFILE)
        viewer_check(v, paths_add(&v->dropped, drop->file));
    SDL_free(drop->file);
    if (drop->type != SDL_DROPCOMPLETE)
        return;
    if (v->dropped.count > 0 && !files_are_modal(v))
        viewer_check(v, files_open(v, v->dropped.paths, v->dropped.count));
    paths_clear(&v->dropped);
}

/* SDL sends the same event for the close button, for a Mac's Quit and for a signal. Whoever sends a
 * signal cannot answer a question. */
static void handle_quit(viewer *v) {
    if (!v->is_closing && strcmp(SDL_GetCurrentVideoDriver(), "cocoa") != 0)
        v->is_done = true;
    else if (v->request.is_asked || !files_are_modal(v))
        viewer_check(v, files_quit(v));
    v->is_closing = false;
}

void input_handle(viewer *v, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        handle_quit(v);
        break;
    case SDL_TEXTINPUT:
        if (v->ui.field.id && !v->skips_text)
            ui_type(&v->ui, event->text.text);
        v->skips_text = false;
        break;
    case SDL_MOUSEMOTION:
        point(v, event->motion.x, event->motion.y, (lam_pointer_event){.action = LAM_POINTER_MOVE});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(v, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        point(v, v->pointer.x, v->pointer.y,
              (lam_pointer_event){.action = LAM_POINTER_WHEEL, .wheel = event->wheel.preciseY});
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(v, &event->key);
        v->hides_tip |= event->type == SDL_KEYDOWN;
        break;
    case SDL_WINDOWEVENT:
        handle_window(v, &event->window);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE:
        handle_drop(v, &event->drop);
        break;
    default:
        break;
    }
    /* The field's owner acts now, so that all panels show the result in the next pass. */
    if (v->ui.field.id && v->ui.field.news)
        panels_list(v);
}

static bool may_open_field(viewer *v, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN) {
        const SDL_Keysym *key = &event->key.keysym;
        const command *c = command_for_key(shortcut_of(key), modifiers_of(key->mod));
        return c && command_opens_field(c);
    }
    if (event->type != SDL_MOUSEBUTTONUP)
        return false;
    const double scale = v->window.event_scale / v->window.ratio;
    return panels_at(v, (int)((event->button.x + 0.5) * scale),
                     (int)((event->button.y + 0.5) * scale)) != NULL;
}

int input_foresee(void *user, SDL_Event *event) {
    if (may_open_field(user, event) && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    return 0;
}

void input_settle(const viewer *v) {
    const bool is_typing = v->ui.field.id != 0;
    if (is_typing && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!is_typing && SDL_IsTextInputActive() && !SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEWHEEL))
        SDL_StopTextInput();
}
