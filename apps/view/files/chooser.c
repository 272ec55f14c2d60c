#include "chooser.h"

#include <lamina/runtime.h>

static int run(void *user) {
    chooser *c = user;
    c->status = desktop_choose_files(&c->dialog, &c->chosen);
    SDL_utf8strlcpy(c->error, lam_error_message(), sizeof c->error);
    c->is_done = true;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return 0;
}

lam_status chooser_start(chooser *c, const char *title, bool is_for_saving, const char *start) {
    *c = (chooser){.dialog = {title, is_for_saving}};
    SDL_utf8strlcpy(c->dialog.start, start, sizeof c->dialog.start);
    c->thread = SDL_CreateThread(run, "file dialog", c);
    return c->thread ? LAM_OK : lam_fail(LAM_ERROR_MEMORY, "%s", SDL_GetError());
}

lam_status chooser_finish(chooser *c, path_list *chosen) {
    SDL_WaitThread(c->thread, NULL);
    c->thread = NULL;
    *chosen = c->chosen;
    c->chosen = (path_list){0};
    return c->status == LAM_OK ? LAM_OK : lam_fail(c->status, "%s", c->error);
}
