#define _XOPEN_SOURCE 700
#include "folders.h"

#include <dirent.h>
#include <errno.h>
#include <lamina/runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <direct.h>
#define SEPARATORS "/\\"
#define mkdir(path, mode) _mkdir(path)
#define realpath(path, out) _fullpath(out, path, PATH_SIZE)
#else
#define SEPARATORS "/"
#endif

const char *file_name_of(const char *path) {
    for (const char *separator; (separator = strpbrk(path, SEPARATORS));)
        path = separator + 1;
    return path;
}

bool is_folder(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

/* A pipe would be waited on for ever. A broken link counts, so that it is reported. */
static bool is_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) != 0 || S_ISREG(facts.st_mode);
}

lam_status visit_files(const char *folder, lam_status (*visit)(const char *path, void *user),
                       void *user) {
    DIR *listing = opendir(folder);
    if (!listing)
        return lam_fail(LAM_ERROR_IO, "%s: %s", folder, strerror(errno));
    lam_status status = LAM_OK;
    for (const struct dirent *entry; status == LAM_OK && (entry = readdir(listing));) {
        char path[PATH_SIZE];
        if (snprintf(path, sizeof path, "%s%s%s", folder, *file_name_of(folder) ? "/" : "",
                     entry->d_name) >= PATH_SIZE)
            status = lam_fail(LAM_ERROR_IO, "%s: a path in it is too long", folder);
        else if (entry->d_name[0] != '.' && is_file(path))
            status = visit(path, user);
    }
    closedir(listing);
    return status;
}

void make_folders_for(const char *path) {
    for (const char *end = path; *end && (end = strpbrk(end + 1, SEPARATORS));) {
        char folder[PATH_SIZE];
        snprintf(folder, sizeof folder, "%.*s", (int)(end - path), path);
        mkdir(folder, 0777);
    }
}

bool resolve_path(const char *path, char out[PATH_SIZE]) {
    struct stat facts;
    return stat(path, &facts) == 0 && realpath(path, out);
}
