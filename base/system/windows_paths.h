/* Paths and errors between Lamina's UTF-8 and Windows, for each library's windows.c. */
#pragma once
#include "base/base.h"

#define WIN32_LEAN_AND_MEAN
#define NOMINMAX
#include <wchar.h>
#include <windows.h>

/* In UTF-16 units, and in bytes of UTF-8. */
enum { LAMI_WIDE_PATH = 4096, LAMI_ERROR_TEXT = 256 };

/* On failure these and their kin leave the cause to GetLastError(). */
static inline bool lami_widen(const char *text, wchar_t out[LAMI_WIDE_PATH]) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, out, LAMI_WIDE_PATH) > 0;
}

static inline bool lami_narrow(const wchar_t *text, char *out, int size) {
    return WideCharToMultiByte(CP_UTF8, 0, text, -1, out, size, NULL, NULL) > 0;
}

/* Whether a call that gives a path's length, or else the room that it needs, has worked. */
static inline bool lami_path_fits(DWORD length, DWORD room) {
    if (length >= room)
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
    return length > 0 && length < room;
}

/* Makes the path absolute, and gives a long one the prefix without which Windows refuses it. */
static inline bool lami_widen_path(const char *path, wchar_t out[LAMI_WIDE_PATH]) {
    enum { ROOM = LAMI_WIDE_PATH - 8, SHORT_PATH = 200 };
    wchar_t given[LAMI_WIDE_PATH];
    const DWORD length = lami_widen(path, given) ? GetFullPathNameW(given, ROOM, out, NULL) : 0;
    if (!lami_path_fits(length, ROOM))
        return false;
    if (length < SHORT_PATH || out[2] == L'?' || out[2] == L'.')
        return true;
    const bool is_remote = out[0] == L'\\';
    const wchar_t *prefix = is_remote ? L"\\\\?\\UNC" : L"\\\\?\\";
    memmove(out + wcslen(prefix), out + is_remote, (length + 1) * sizeof *out);
    memcpy(out, prefix, wcslen(prefix) * sizeof *out);
    return true;
}

/* Opens a file or folder that is there, and keeps nobody else from it. */
static inline HANDLE lami_open_existing(const char *path, DWORD access) {
    wchar_t wide[LAMI_WIDE_PATH];
    if (!lami_widen_path(path, wide))
        return INVALID_HANDLE_VALUE;
    return CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* The path of an open file, free of links. Some file systems know only the one that was opened. */
static inline bool lami_final_path(HANDLE file, wchar_t out[LAMI_WIDE_PATH]) {
    DWORD length = GetFinalPathNameByHandleW(file, out, LAMI_WIDE_PATH, FILE_NAME_NORMALIZED);
    if (length == 0)
        length = GetFinalPathNameByHandleW(file, out, LAMI_WIDE_PATH, FILE_NAME_OPENED);
    return lami_path_fits(length, LAMI_WIDE_PATH);
}

/* As read(): `*got` is 0 at the end of a file or a pipe. */
static inline bool lami_read_some(HANDLE file, void *bytes, size_t room, size_t *got) {
    DWORD count = 0;
    const bool has_read = ReadFile(file, bytes, (DWORD)LAMI_MIN(room, 1U << 26U), &count, NULL);
    *got = count;
    return has_read || GetLastError() == ERROR_BROKEN_PIPE;
}

/* Describes GetLastError(), without a full stop. */
static inline const char *lami_last_error(char text[LAMI_ERROR_TEXT]) {
    enum { ROOM = LAMI_ERROR_TEXT / 3 };
    const DWORD error = GetLastError();
    if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ||
        error == ERROR_INVALID_NAME)
        return "No such file or directory"; /* The usual cause reads the same everywhere. */
    wchar_t wide[LAMI_WIDE_PATH];
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL,
                                  error, 0, wide, LAMI_WIDE_PATH, NULL);
    length = LAMI_MIN(length, ROOM - 1);
    while (length > 0 && wcschr(L". \r\n", wide[length - 1]))
        length--;
    wide[length] = L'\0';
    return length > 0 && lami_narrow(wide, text, LAMI_ERROR_TEXT) ? text : "an unknown error";
}
