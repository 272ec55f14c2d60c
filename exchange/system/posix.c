/* The part of system.h that Linux, macOS and the web share. */
#define _GNU_SOURCE
#include "exchange/system/posix.h"

#include <dirent.h>
#include <fcntl.h>
#include <iconv.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <xlocale.h> /* Before the SDK of macOS 15, only this declares uselocale(). */
#endif

const char lami_path_separators[] = "/";

lam_status lami_file_open(const char *path, bool may_wait, lami_file *out) {
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | (may_wait ? 0 : O_NONBLOCK));
    struct stat facts;
    if (file < 0 || fstat(file, &facts) != 0) {
        const lam_status status = lami_fail_with_errno(errno);
        if (file >= 0)
            close(file);
        return status;
    }
    *out =
        (lami_file){file, (uint64_t)facts.st_size, S_ISDIR(facts.st_mode), S_ISREG(facts.st_mode)};
    return LAM_OK;
}

lam_status lami_file_next(const lami_file *file, void *bytes, size_t room, size_t *got,
                          bool *is_at_end) {
    const ssize_t count = read((int)file->handle, bytes, room);
    *got = (size_t)LAMI_MAX(count, 0);
    *is_at_end = count == 0;
    return count >= 0 || errno == EINTR ? LAM_OK : lami_fail_with_errno(errno);
}

void lami_file_close(const lami_file *file) {
    close((int)file->handle);
}

lam_status lami_path_resolve(const char *path, char out[LAMI_PATH_MAX]) {
    _Static_assert(LAMI_PATH_MAX >= PATH_MAX, "realpath() has room");
    return realpath(path, out) ? LAM_OK : lami_fail_with_errno(errno);
}

bool lami_path_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool lami_path_has_local_root(const char *path) {
    return path[0] == '/';
}

/* `name` is the last step of `path`. */
static void match_name(const char *path, char *name) {
    const char first = name[0];
    name[0] = '\0';
    DIR *folder = opendir(path);
    name[0] = first;
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcasecmp(entry->d_name, name) == 0)
            memcpy(name, entry->d_name, strlen(name) + 1);
    closedir(folder);
}

void lami_match_letter_case(char *path) {
    for (char *name = path, *end; *name; name = end) {
        name += strspn(name, "/");
        end = name + strcspn(name, "/");
        const char after = *end;
        *end = '\0';
        if (access(path, F_OK) != 0)
            match_name(path, name);
        *end = after;
    }
}

const void *lami_find_bytes(const void *bytes, size_t size, const void *part, size_t length) {
    return memmem(bytes, size, part, length);
}

lam_status lami_convert_to_utf8(const char *encoding, const void *from, size_t *from_size, void *to,
                                size_t *to_size) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1 && errno == ENOMEM)
        return lam_fail(LAM_ERROR_MEMORY, "out of memory");
    LAMI_REQUIRE((intptr_t)converter != -1,
                 "the encoding \"%.40s\" is not known; `iconv --list` gives the names", encoding);
    char *in; /* iconv() does not write to it, but lacks the const. */
    memcpy(&in, &from, sizeof in);
    char *out = to;
    size_t room = *to_size;
    iconv(converter, &in, from_size, &out, &room);
    iconv(converter, NULL, NULL, &out, &room); /* Some hold a letter back for an accent. */
    iconv_close(converter);
    *to_size -= room;
    return LAM_OK;
}

lam_status lami_locale_enter(void **host) {
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        return lam_fail(LAM_ERROR_MEMORY, "out of memory");
    *host = uselocale(plain);
    return LAM_OK;
}

void lami_locale_leave(void *host) {
    freelocale(uselocale(host));
}

void *lami_locale_swap(void *locale) {
    return uselocale(locale);
}

char lami_decimal_point(void) {
    return '.';
}
