#include "desktop.h"

#include "apps/common/terminal.h"

#include <wchar.h>
#include <windows.h>

#include <commdlg.h>

enum { LONGEST_PATH = 4096, ANSWER_SIZE = 1 << 16 };

/* A text that is too long comes out empty. */
static wchar_t *widen(const char *text, wchar_t out[LONGEST_PATH]) {
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, out, LONGEST_PATH))
        out[0] = L'\0';
    return out;
}

static lam_status add_wide(path_list *list, const wchar_t *folder, const wchar_t *name) {
    wchar_t wide[LONGEST_PATH];
    char path[3 * LONGEST_PATH];
    if (swprintf(wide, LONGEST_PATH, L"%ls%ls%ls", folder, *name ? L"\\" : L"", name) < 0 ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, sizeof path, NULL, NULL))
        return lam_fail(LAM_ERROR_LIMIT, "The file's path is too long");
    return paths_add(list, path);
}

/* One file comes as its path. Several come as their folder, and then their names. */
static lam_status add_answer(const OPENFILENAMEW *asked, path_list *chosen) {
    const wchar_t *first = asked->lpstrFile;
    if (asked->nFileOffset <= wcslen(first))
        return add_wide(chosen, first, L"");
    for (const wchar_t *name = first + asked->nFileOffset; *name; name += wcslen(name) + 1)
        TRY(add_wide(chosen, first, name));
    return LAM_OK;
}

/* `text` starts as zeros, of which a filter needs two at its end. */
static const wchar_t *write_filter(const char *extensions, wchar_t *text) {
    wchar_t *end = wcscpy(text, L"Models") + 7;
    wcscpy(end, L"*.");
    for (const char *c = extensions; *c; c++)
        wcscat(end, *c == ' ' ? L";*." : (wchar_t[]){(wchar_t)*c, 0});
    return text;
}

lam_status desktop_choose_files(const file_dialog *dialog, path_list *chosen) {
    const bool saves = dialog->is_for_saving;
    wchar_t *answer = lam_alloc(ANSWER_SIZE, sizeof *answer);
    if (!answer)
        return LAM_ERROR_MEMORY;
    wchar_t title[LONGEST_PATH];
    wchar_t filter[128] = {0};
    for (wchar_t *c = widen(dialog->start, answer); *c; c++)
        *c = *c == L'/' ? L'\\' : *c;
    OPENFILENAMEW asked = {
        .lStructSize = sizeof asked,
        .lpstrFilter = write_filter(saves ? "glb" : MODEL_EXTENSIONS, filter),
        .lpstrFile = answer,
        .nMaxFile = ANSWER_SIZE,
        .lpstrTitle = widen(dialog->title, title),
        .lpstrDefExt = saves ? L"glb" : NULL,
        .Flags = OFN_EXPLORER | OFN_NOCHANGEDIR |
                 (saves ? OFN_OVERWRITEPROMPT : OFN_ALLOWMULTISELECT | OFN_FILEMUSTEXIST),
    };
    lam_status status = LAM_OK;
    if (saves ? GetSaveFileNameW(&asked) : GetOpenFileNameW(&asked))
        status = add_answer(&asked, chosen);
    else if (CommDlgExtendedError() != 0)
        status = lam_fail(LAM_ERROR_IO, "The file dialog failed");
    lam_free(answer);
    return status;
}

uint64_t desktop_file_stamp(const char *path) {
    wchar_t wide[LONGEST_PATH];
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExW(widen(path, wide), GetFileExInfoStandard, &data))
        return 0;
    const uint64_t time =
        (uint64_t)data.ftLastWriteTime.dwHighDateTime << 32 | data.ftLastWriteTime.dwLowDateTime;
    return (time * 1000003 + data.nFileSizeLow) << 1 | 1;
}

lam_status desktop_add_full_path(path_list *list, const char *path) {
    wchar_t wide[LONGEST_PATH];
    wchar_t full[LONGEST_PATH];
    const DWORD length = GetFullPathNameW(widen(path, wide), LONGEST_PATH, full, NULL);
    return length > 0 && length < LONGEST_PATH ? add_wide(list, full, L"") : paths_add(list, path);
}
