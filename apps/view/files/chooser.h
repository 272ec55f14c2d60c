/* Runs the desktop's file dialog on a thread, so that the window goes on being drawn. */
#pragma once
#include "desktop.h"

#include <SDL.h>
#include <stdatomic.h>

typedef struct chooser {
    SDL_Thread *thread; /* NULL while no dialog is open. */
    file_dialog dialog;
    atomic_bool is_done;
    lam_status status;
    char error[256];
    path_list chosen;
} chooser;

/* `c` must last as long as the program, which may end while the dialog is open. */
lam_status chooser_start(chooser *c, const char *title, bool is_for_saving, const char *start);

/* Call it once `is_done`. The caller owns the paths, of which there are none after Cancel. */
lam_status chooser_finish(chooser *c, path_list *chosen);
