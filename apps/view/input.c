/* SDL's events go to the panels, to the commands, or to Lamina's controller, which does all the
 * navigating, hovering, selecting and dragging of handles. */
#include "commands.h"
#include "message.h"
#include "panels/panels.h"

#include <math.h>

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

static void point(viewer *v, int x, int y, lam_pointer_event event) {
    ui_state *ui = &v->ui;
    v->pointer = (SDL_Point){x, y};
    event.x = (x + 0.5) * v->window.event_scale;
    event.y = (y + 0.5) * v->window.event_scale;
    event.modifiers = v->modifiers;
    ui->x = (int)floor(event.x / v->window.ratio);
    ui->y = (int)floor(event.y / v->window.ratio);
    if (!ui->is_down && !v->scene_button)
        ui->owner = panels_at(v, ui->x, ui->y);
    if (event.action == LAM_POINTER_PRESS) {
        v->message[0] = '\0';
        v->shows_help &= ui->owner != NULL;
    }
    if (ui->owner)
        point_in_panels(v, &event);
    else
        point_in_scene(v, event);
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
    if (v->shows_help)
        v->shows_help = false;
    else if (v->loader.thread)
        v->loader.is_cancelled = true;
    else if (v->notices.count > 0)
        v->notices.count = 0;
    else if (v->tool == TOOL_MEASURE && v->document->measure.has_first)
        viewer_check(v, measure_restart(v->document));
    else if (v->tool != TOOL_NONE)
        tool_choose(v, TOOL_NONE);
    else
        return false;
    return true;
}

static void handle_key(viewer *v, const SDL_KeyboardEvent *event) {
    const uint32_t modifiers = modifiers_of(event->keysym.mod);
    SDL_Keycode key = event->keysym.sym;
    v->modifiers = modifiers;
    if (key >= SDLK_KP_1 && key <= SDLK_KP_0)
        key = '0' + (key - SDLK_KP_1 + 1) % 10;
    if (event->type == SDL_KEYUP || (event->repeat && key != SDLK_TAB))
        return;
    /* During a drag, only the controller's Escape may interfere. */
    const bool is_free = !v->scene_button && !v->ui.is_down;
    if (is_free && (key == SDLK_ESCAPE ? escape(v) : commands_run_key(v, key, modifiers)))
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
    char **grown = drop->type == SDL_DROPFILE
                       ? lam_realloc(v->dropped, v->dropped_count + 1, sizeof *grown)
                       : NULL;
    if (grown) {
        v->dropped = grown;
        grown[v->dropped_count++] = drop->file;
        return;
    }
    SDL_free(drop->file);
    if (drop->type != SDL_DROPCOMPLETE || v->dropped_count == 0)
        return;
    viewer_open(v, v->dropped, v->dropped_count);
    while (v->dropped_count > 0)
        SDL_free(v->dropped[--v->dropped_count]);
    lam_free(v->dropped);
    v->dropped = NULL;
}

void input_handle(viewer *v, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        v->is_done = true;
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
}
