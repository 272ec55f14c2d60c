#define _XOPEN_SOURCE 700
#include "folders.h"

#include <errno.h>
#include <lamina/runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum entry_kind { MISSING, PLAIN_FILE, FOLDER, PIPE_OR_DEVICE } entry_kind;

#ifdef _WIN32
#include <direct.h>
#include <windows.h>
#define SEPARATORS "/\\"
#define mkdir(path, mode) _mkdir(path)
#define realpath(path, out) _fullpath(out, path, PATH_SIZE)

static entry_kind kind_of(const char *path) {
    const DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return MISSING;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? FOLDER : PLAIN_FILE;
}
#else
#include <dirent.h>
#include <sys/stat.h>
#define SEPARATORS "/"

static entry_kind kind_of(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0)
        return MISSING;
    if (S_ISDIR(facts.st_mode))
        return FOLDER;
    return S_ISREG(facts.st_mode) ? PLAIN_FILE : PIPE_OR_DEVICE;
}
#endif

const char *file_name_of(const char *path) {
    for (const char *separator; (separator = strpbrk(path, SEPARATORS));)
        path = separator + 1;
    return path;
}

bool is_folder(const char *path) {
    return kind_of(path) == FOLDER;
}

/* A pipe would be waited on for ever. A broken link counts, so that it is reported. */
static bool is_file(const char *path) {
    const entry_kind kind = kind_of(path);
    return kind == PLAIN_FILE || kind == MISSING;
}

typedef lam_status visitor(const char *path, void *user);

static lam_status visit_entry(const char *folder, const char *name, visitor *visit, void *user) {
    char path[PATH_SIZE];
    if (snprintf(path, sizeof path, "%s%s%s", folder, *file_name_of(folder) ? "/" : "", name) >=
        PATH_SIZE)
        return lam_fail(LAM_ERROR_IO, "%s: a path in it is too long", folder);
    return name[0] != '.' && is_file(path) ? visit(path, user) : LAM_OK;
}

#ifdef _WIN32
lam_status visit_files(const char *folder, visitor *visit, void *user) {
    char pattern[PATH_SIZE];
    snprintf(pattern, sizeof pattern, "%s/*", folder);
    WIN32_FIND_DATAA entry;
    HANDLE listing = FindFirstFileA(pattern, &entry);
    lam_status status = LAM_OK;
    for (bool has_entry = listing != INVALID_HANDLE_VALUE; status == LAM_OK && has_entry;) {
        status = visit_entry(folder, entry.cFileName, visit, user);
        has_entry = FindNextFileA(listing, &entry);
    }
    const DWORD error = GetLastError();
    if (status == LAM_OK && error != ERROR_NO_MORE_FILES && error != ERROR_FILE_NOT_FOUND)
        status = lam_fail(LAM_ERROR_IO, "%s: cannot be listed (Windows error %lu)", folder, error);
    if (listing != INVALID_HANDLE_VALUE)
        FindClose(listing);
    return status;
}
#else
lam_status visit_files(const char *folder, visitor *visit, void *user) {
    DIR *listing = opendir(folder);
    if (!listing)
        return lam_fail(LAM_ERROR_IO, "%s: %s", folder, strerror(errno));
    lam_status status = LAM_OK;
    for (const struct dirent *entry; status == LAM_OK && (entry = readdir(listing));)
        status = visit_entry(folder, entry->d_name, visit, user);
    closedir(listing);
    return status;
}
#endif

void make_folders_for(const char *path) {
    for (const char *end = path; *end && (end = strpbrk(end + 1, SEPARATORS));) {
        char folder[PATH_SIZE];
        snprintf(folder, sizeof folder, "%.*s", (int)(end - path), path);
        mkdir(folder, 0777);
    }
}

bool resolve_path(const char *path, char out[PATH_SIZE]) {
    return kind_of(path) != MISSING && realpath(path, out);
}
