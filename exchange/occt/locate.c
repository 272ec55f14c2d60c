/* The helper is looked for relative to the library, so that an installation can be moved. */
#include "exchange/occt/locate.h"

#include <stdio.h>

static bool look_in(const char *folder, const char *relative, char path[LAMI_PATH_MAX]) {
    return snprintf(path, LAMI_PATH_MAX, "%s/%s/%s", folder, relative, LAMI_HELPER_NAME) <
               LAMI_PATH_MAX &&
           lami_check_program(path) == LAM_OK;
}

static bool look_beside(const char *file, const char *relative, char path[LAMI_PATH_MAX]) {
    char folder[LAMI_PATH_MAX];
    if (lami_path_resolve(file, folder) != LAM_OK)
        return false;
    *strrchr(folder, '/') = '\0';
    return look_in(folder, relative, path);
}

bool lami_locate_helper(char path[LAMI_PATH_MAX]) {
    char file[LAMI_PATH_MAX];
    /* "occt" is where it lies in a build tree. */
    if (lami_library_path(file) &&
        (look_beside(file, LAMI_HELPER_FROM_LIBRARY, path) || look_beside(file, "occt", path)))
        return true;
    /* A program that links the static library is the only landmark that it has. */
    return (LAMI_HELPER_FOLDER[0] && look_in(LAMI_HELPER_FOLDER, ".", path)) ||
           (lami_program_path(file) && look_beside(file, LAMI_HELPER_FROM_PROGRAM, path));
}
