/* fonts.h through GDI, which knows the installed fonts and hands out their bytes. */
#include "fonts.h"
#include "terminal.h"

#include <lamina/runtime.h>

#define WIN32_LEAN_AND_MEAN
#include <wchar.h>
#include <windows.h>

enum { MOST_FAMILIES = 2048 };

typedef struct family {
    wchar_t name[LF_FACESIZE];
    bool has_been_read;
} family;

static lam_font *built_in;

/* Any thread may make a text, so the lock guards the rest. */
static SRWLOCK lock = SRWLOCK_INIT;
static family families[MOST_FAMILIES]; /* The best first. */
static size_t family_count;

static void add_family(const wchar_t *name) {
    for (size_t i = 0; i < family_count; i++)
        if (wcscmp(families[i].name, name) == 0)
            return;
    if (family_count == MOST_FAMILIES)
        return;
    families[family_count] = (family){0};
    lstrcpynW(families[family_count++].name, name, LF_FACESIZE);
}

/* A name that starts with @ is a font turned for vertical text. */
static int CALLBACK list_family(const LOGFONTW *font, const TEXTMETRICW *metrics, DWORD type,
                                LPARAM user) {
    (void)metrics, (void)user;
    if (!(type & RASTER_FONTTYPE) && font->lfFaceName[0] != L'@' &&
        font->lfCharSet != SYMBOL_CHARSET)
        add_family(font->lfFaceName);
    return 1;
}

/* The font of the user's own dialogs leads, so that shared Han letters take their local form. */
static void list_families(HDC screen) {
    static const wchar_t *const plain[] = {L"Segoe UI",     L"Segoe UI Symbol", L"Microsoft YaHei",
                                           L"Yu Gothic UI", L"Malgun Gothic",   L"Nirmala UI",
                                           L"Leelawadee UI"};
    NONCLIENTMETRICSW dialogs = {.cbSize = sizeof dialogs};
    if (SystemParametersInfoW(SPI_GETNONCLIENTMETRICS, sizeof dialogs, &dialogs, 0))
        add_family(dialogs.lfMessageFont.lfFaceName);
    for (size_t i = 0; i < sizeof plain / sizeof *plain; i++)
        add_family(plain[i]);
    EnumFontFamiliesExW(screen, &(LOGFONTW){.lfCharSet = DEFAULT_CHARSET}, list_family, 0, 0);
}

/* GDI answers only for the first plane. Windows has one font for the ideographs past it. */
static bool has_character(HDC screen, const family *candidate, uint32_t character) {
    if (character > 0xFFFF)
        return wcscmp(candidate->name,
                      character >= 0x20000 ? L"SimSun-ExtB" : L"Segoe UI Symbol") == 0;
    WORD glyph = 0xFFFF;
    GetGlyphIndicesW(screen, &(wchar_t){(wchar_t)character}, 1, &glyph,
                     GGI_MARK_NONEXISTING_GLYPHS);
    return glyph != 0xFFFF;
}

/* Of a collection it takes the first font. Its members differ in their Latin letters. */
static bool add_selected_font(HDC screen, lam_font *font) {
    enum { COLLECTION = 't' | 't' << 8 | 'c' << 16 | 'f' << 24 };
    const DWORD table = GetFontData(screen, COLLECTION, 0, NULL, 0) != GDI_ERROR ? COLLECTION : 0;
    const DWORD size = GetFontData(screen, table, 0, NULL, 0);
    void *bytes = size != GDI_ERROR ? lam_alloc(size, 1) : NULL;
    lam_font *fallback = NULL;
    const bool is_added = bytes && GetFontData(screen, table, 0, bytes, size) == size &&
                          lam_font_decode(bytes, size, &fallback) == LAM_OK &&
                          lam_font_add_fallback(font, fallback) == LAM_OK;
    lam_font_unref(fallback);
    lam_free(bytes);
    return is_added;
}

/* No font is read twice, and one that was added is known to lack the character. */
static bool try_family(HDC screen, family *candidate, const lam_font_event *event) {
    if (candidate->has_been_read)
        return false;
    LOGFONTW wish = {.lfHeight = -16, .lfCharSet = DEFAULT_CHARSET};
    wcscpy(wish.lfFaceName, candidate->name);
    HGDIOBJ before = SelectObject(screen, CreateFontIndirectW(&wish));
    candidate->has_been_read = has_character(screen, candidate, event->character);
    const bool is_added = candidate->has_been_read && add_selected_font(screen, event->font);
    DeleteObject(SelectObject(screen, before));
    return is_added;
}

static void find_font(const lam_font_event *event, void *user) {
    (void)user;
    AcquireSRWLockExclusive(&lock);
    HDC screen = CreateCompatibleDC(NULL);
    if (family_count == 0)
        list_families(screen);
    for (size_t i = 0; i < family_count && !try_family(screen, &families[i], event); i++) {
    }
    DeleteDC(screen);
    ReleaseSRWLockExclusive(&lock);
}

lam_status fonts_open(void) {
    TRY(lam_font_load_default(&built_in));
    lam_font_set_finder(built_in, find_font, NULL);
    return LAM_OK;
}

void fonts_close(void) {
    lam_font_set_finder(built_in, NULL, NULL);
    lam_font_unref(built_in);
    built_in = NULL;
    AcquireSRWLockExclusive(&lock);
    family_count = 0;
    ReleaseSRWLockExclusive(&lock);
}
