/* The helper is looked for relative to the library, so that an installation can be moved. */
#include "exchange/occt/locate.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool look_in(const char *folder, const char *relative, char path[PATH_MAX]) {
    return snprintf(path, PATH_MAX, "%s/%s/lamina-occt", folder, relative) < PATH_MAX &&
           access(path, X_OK) == 0;
}

static bool look_beside(const char *file, const char *relative, char path[PATH_MAX]) {
    char folder[PATH_MAX];
    if (!realpath(file, folder))
        return false;
    *strrchr(folder, '/') = '\0';
    return look_in(folder, relative, path);
}

bool lami_locate_helper(char path[PATH_MAX]) {
    static const char in_this_library = 0;
    Dl_info library;
    /* "occt" is where it lies in a build tree. */
    if (dladdr(&in_this_library, &library) &&
        (look_beside(library.dli_fname, LAMI_HELPER_FROM_LIBRARY, path) ||
         look_beside(library.dli_fname, "occt", path)))
        return true;
    /* A program that links the static library is the only landmark that it has. */
    return look_in(LAMI_HELPER_FOLDER, ".", path) ||
           look_beside("/proc/self/exe", LAMI_HELPER_FROM_PROGRAM, path);
}
