/* The bracket editor's window: SDL's events go to the controller, and the software driver's pixels
 * to the screen. */
#include "editor.h"

#include <SDL.h>
#include <math.h>
#include <stdio.h>

static const char title[] = "Drag a knob, or turn the wheel over a number. P paints the selected "
                            "faces, D hides the dimensions, F fits.";

typedef struct application {
    editor editor;
    SDL_Window *window;
    lam_driver *driver;
    lam_target *target;
    lam_view *view;
} application;

static uint32_t held_modifiers(void) {
    const SDL_Keymod held = SDL_GetModState();
    return (held & KMOD_SHIFT ? LAM_MODIFIER_SHIFT : 0) |
           (held & KMOD_CTRL ? LAM_MODIFIER_CONTROL : 0) | (held & KMOD_ALT ? LAM_MODIFIER_ALT : 0);
}

static lam_status point(application *app, lam_pointer_event event) {
    event.struct_size = sizeof event;
    event.modifiers = held_modifiers();
    return lam_controller_pointer(app->editor.controller, &event);
}

static lam_status handle(application *app, const SDL_Event *event) {
    int x;
    int y;
    switch (event->type) {
    case SDL_MOUSEMOTION:
        return point(app, (lam_pointer_event){.action = LAM_POINTER_MOVE,
                                              .x = event->motion.x,
                                              .y = event->motion.y});
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        /* SDL numbers the first three buttons as Lamina does. */
        if (event->button.button > SDL_BUTTON_RIGHT)
            return LAM_OK;
        return point(app, (lam_pointer_event){.action = event->button.state ? LAM_POINTER_PRESS
                                                                            : LAM_POINTER_RELEASE,
                                              .button = event->button.button,
                                              .x = event->button.x,
                                              .y = event->button.y});
    case SDL_MOUSEWHEEL:
        SDL_GetMouseState(&x, &y);
        return point(app,
                     (lam_pointer_event){
                         .action = LAM_POINTER_WHEEL, .x = x, .y = y, .wheel = event->wheel.y});
    case SDL_KEYDOWN:
        return lam_controller_key(app->editor.controller,
                                  LAM_DESC(lam_key_event, .key = (uint32_t)event->key.keysym.sym,
                                           .modifiers = held_modifiers()),
                                  NULL);
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            return point(app, (lam_pointer_event){.action = LAM_POINTER_LEAVE});
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            return point(app, (lam_pointer_event){.action = LAM_POINTER_CANCEL});
        lam_view_invalidate(app->view);
        return LAM_OK;
    default:
        return LAM_OK;
    }
}

static bool paint(application *app) {
    const SDL_Surface *screen = SDL_GetWindowSurface(app->window);
    if (!screen) {
        lam_fail(LAM_ERROR_DEVICE, "%s", SDL_GetError());
        return false;
    }
    const lam_rect known = lam_target_rect(app->target);
    const lam_target_desc *size =
        LAM_DESC(lam_target_desc, .width = screen->w, .height = screen->h);
    const bool resized = known.width != screen->w || known.height != screen->h;
    if ((resized && lam_target_configure(app->target, size)) || lam_view_redraw(app->view))
        return false;
    const lam_software_surface *frame = lam_target_native(app->target, LAM_SOFTWARE_SURFACE);
    SDL_ConvertPixels(screen->w, screen->h, SDL_PIXELFORMAT_RGBA32, frame->pixels,
                      (int)frame->stride, screen->format->format, screen->pixels, screen->pitch);
    SDL_UpdateWindowSurface(app->window);
    return true;
}

/* Sleeps until an event comes or an animation is due, and paints only what is stale. */
static bool run(application *app) {
    lam_controller *controller = app->editor.controller;
    while (!app->editor.failed) {
        if (lam_controller_tick(controller, lam_clock()) ||
            (lam_view_is_stale(app->view) && !paint(app)))
            return false;
        const double seconds = lam_controller_timeout(controller);
        SDL_Event event;
        for (int got =
                 SDL_WaitEventTimeout(&event, isinf(seconds) ? -1 : (int)ceil(1000 * seconds));
             got; got = SDL_PollEvent(&event)) {
            if (event.type == SDL_QUIT)
                return true;
            if (handle(app, &event) != LAM_OK)
                return false;
        }
    }
    return false;
}

static bool start(application *app) {
    const lam_target_desc *size = LAM_DESC(lam_target_desc, .width = 960, .height = 680);
    if (SDL_Init(SDL_INIT_VIDEO) == 0)
        app->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       size->width, size->height, SDL_WINDOW_RESIZABLE);
    if (!app->window) {
        lam_fail(LAM_ERROR_DEVICE, "cannot open a window: %s", SDL_GetError());
        return false;
    }
    return editor_open(&app->editor) &&
           !(lam_software_driver_create(NULL, &app->driver) ||
             lam_target_create(app->driver, size, &app->target) ||
             lam_view_create(lam_context_scene(app->editor.context), app->target, &app->view) ||
             lam_view_set_effects(app->view, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA)) ||
             lam_view_fit(app->view, 0.35));
}

int main(void) {
    application app = {0};
    const bool succeeded = start(&app) && run(&app);
    if (!succeeded)
        fprintf(stderr, "lamina-bracket: %s\n", lam_error_message());
    editor_close(&app.editor);
    lam_view_destroy(app.view);
    lam_target_destroy(app.target);
    lam_driver_destroy(app.driver);
    SDL_Quit();
    return !succeeded;
}
