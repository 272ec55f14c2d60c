/* What the viewer needs of the system, and SDL lacks. There is one source file for each system. */
#pragma once
#include "paths.h"

#define MODEL_EXTENSIONS "step stp iges igs brep stl obj ply gltf glb 3mf"

typedef struct file_dialog {
    const char *title;
    bool is_for_saving;
    char start[4096]; /* A path, or "". Its folder is shown, and for saving its name is offered. */
} file_dialog;

/* Shows the desktop's dialog, and waits for it. If the user cancels, no path is added. */
lam_status desktop_choose_files(const file_dialog *dialog, path_list *chosen);

/* A number that changes whenever the file does. It is 0 if there is no such file. */
uint64_t desktop_file_stamp(const char *path);

/* Adds the absolute path of a file that exists. */
lam_status desktop_add_full_path(path_list *list, const char *path);
