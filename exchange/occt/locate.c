/* The STEP helper and the web viewer are looked for relative to the library, so that an
 * installation can be moved. */
#include "exchange/occt/locate.h"

#include <stdio.h>

typedef struct companion {
    const char *name;
    const char *build_folder; /* Where it lies in a build tree, from the library. */
    bool is_program;
} companion;

static bool look_in(const companion *wanted, const char *folder, const char *relative,
                    char path[LAMI_PATH_MAX]) {
    return snprintf(path, LAMI_PATH_MAX, "%s/%s/%s", folder, relative, wanted->name) <
               LAMI_PATH_MAX &&
           (wanted->is_program ? lami_check_program(path) == LAM_OK : lami_path_exists(path));
}

static bool look_beside(const companion *wanted, const char *file, const char *relative,
                        char path[LAMI_PATH_MAX]) {
    char folder[LAMI_PATH_MAX];
    if (lami_path_resolve(file, folder) != LAM_OK)
        return false;
    *strrchr(folder, '/') = '\0';
    return look_in(wanted, folder, relative, path);
}

static bool locate(const companion *wanted, char path[LAMI_PATH_MAX]) {
    char file[LAMI_PATH_MAX];
    if (lami_library_path(file) && (look_beside(wanted, file, LAMI_HELPER_FROM_LIBRARY, path) ||
                                    look_beside(wanted, file, wanted->build_folder, path)))
        return true;
    /* A program that links the static library is the only landmark that it has. */
    return (LAMI_HELPER_FOLDER[0] && look_in(wanted, LAMI_HELPER_FOLDER, ".", path)) ||
           (lami_program_path(file) && look_beside(wanted, file, LAMI_HELPER_FROM_PROGRAM, path));
}

bool lami_locate_helper(char path[LAMI_PATH_MAX]) {
    return locate(&(companion){LAMI_HELPER_NAME, "occt", true}, path);
}

bool lami_locate_viewer(char path[LAMI_PATH_MAX]) {
    return locate(&(companion){"lamina-viewer.js", "page", false}, path);
}
