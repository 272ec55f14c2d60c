#define _POSIX_C_SOURCE 200809L
#include "values.h"

#include <ctype.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define strcasecmp _stricmp
#else
#include <strings.h>
#endif

static lam_status expected(const char *what) {
    return lam_fail(LAM_ERROR_ARGUMENT, "%s", what);
}

bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}

/* A host such as Python may have set a locale in which strtod() wants a decimal comma. */
static bool scan_number(const char *text, size_t length, double *number) {
    char copy[128];
    char *end;
    if (length == 0 || length >= sizeof copy)
        return false;
    memcpy(copy, text, length);
    copy[length] = '\0';
    char *point = strchr(copy, '.');
    if (point)
        *point = localeconv()->decimal_point[0];
    *number = strtod(copy, &end);
    return *end == '\0' && isfinite(*number);
}

/* Reads exactly `count` finite numbers with commas between them. */
static bool scan_numbers(const char *text, double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        const size_t length = strcspn(text, ",");
        if (!scan_number(text, length, &numbers[i]) || text[length] != (i + 1 < count ? ',' : '\0'))
            return false;
        text += length + 1;
    }
    return true;
}

/* Reads exactly `count` whole numbers in the option's range, with `separator` between them. */
static bool scan_integers(const option_spec *spec, const char *text, char separator, int *numbers,
                          int count) {
    for (int i = 0; i < count; i++) {
        char *end;
        const long number = strtol(text, &end, 10);
        if (end == text || (double)number < spec->low || (double)number > spec->high ||
            tolower((unsigned char)*end) != (i + 1 < count ? separator : '\0'))
            return false;
        numbers[i] = (int)number;
        text = end + 1;
    }
    return true;
}

/* Reads #RRGGBB or #RGB, and returns what follows; or NULL. */
static const char *scan_color(const char *text, lam_color *color) {
    const size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if (digits != 3 && digits != 6)
        return NULL;
    uint32_t hex = (uint32_t)strtoul(text + 1, NULL, 16);
    if (digits == 3)
        hex = ((hex & 0xF00U) << 8 | (hex & 0xF0U) << 4 | (hex & 0xFU)) * 0x11;
    *color = lam_rgb(hex);
    return text + 1 + digits;
}

/* The place of `text` among words with bars between them, or -1. */
static int find_word(const char *words, const char *text) {
    for (int index = 0;; index++) {
        const size_t length = strcspn(words, "|");
        if (length == strlen(text) && strncmp(words, text, length) == 0)
            return index;
        if (words[length] == '\0')
            return -1;
        words += length + 1;
    }
}

lam_status read_flag(const option_spec *spec, const char *text, void *field, options *all) {
    (void)spec, (void)text, (void)all;
    *(bool *)field = true;
    return LAM_OK;
}

lam_status read_text(const option_spec *spec, const char *text, void *field, options *all) {
    (void)spec, (void)all;
    *(const char **)field = text;
    return text[0] ? LAM_OK : expected("a file's name");
}

lam_status read_word(const option_spec *spec, const char *text, void *field, options *all) {
    return find_word(spec->value, text) < 0 ? expected(spec->value)
                                            : read_text(spec, text, field, all);
}

lam_status read_choice(const option_spec *spec, const char *text, void *field, options *all) {
    (void)all;
    const int index = find_word(spec->value, text);
    if (index < 0)
        return expected(spec->value);
    *(int *)field = spec->codes ? spec->codes[index] : index;
    return LAM_OK;
}

lam_status read_view(const option_spec *spec, const char *text, void *field, options *all) {
    (void)spec;
    *(int *)field = find_word("iso|front|back|left|right|top|bottom", text);
    all->view_name = text;
    return LAM_OK;
}

lam_status read_layer(const option_spec *spec, const char *text, void *field, options *all) {
    (void)spec;
    if (all->hidden_layer_count == MOST_HIDDEN_LAYERS)
        return lam_fail(LAM_ERROR_ARGUMENT, "no more than %d layers", MOST_HIDDEN_LAYERS);
    ((const char **)field)[all->hidden_layer_count++] = text;
    return LAM_OK;
}

lam_status read_number(const option_spec *spec, const char *text, void *field, options *all) {
    (void)all;
    double *number = field;
    if (scan_numbers(text, number, 1) && *number >= spec->low && *number <= spec->high)
        return LAM_OK;
    return lam_fail(LAM_ERROR_ARGUMENT, "a number from %g to %g", spec->low, spec->high);
}

lam_status read_integer(const option_spec *spec, const char *text, void *field, options *all) {
    (void)all;
    if (scan_integers(spec, text, '\0', field, 1))
        return LAM_OK;
    return lam_fail(LAM_ERROR_ARGUMENT, "a whole number from %g to %g", spec->low, spec->high);
}

lam_status read_point(const option_spec *spec, const char *text, void *field, options *all) {
    (void)spec, (void)all;
    double n[3];
    if (!scan_numbers(text, n, 3))
        return expected("three numbers, such as 10,-2.5,0");
    *(optional_point *)field = (optional_point){{n[0], n[1], n[2]}, true};
    return LAM_OK;
}

lam_status read_size(const option_spec *spec, const char *text, void *field, options *all) {
    (void)all;
    if (scan_integers(spec, text, 'x', field, 2))
        return LAM_OK;
    return lam_fail(LAM_ERROR_ARGUMENT, "a size such as 1920x1080, up to %g a side", spec->high);
}

lam_status read_pixel(const option_spec *spec, const char *text, void *field, options *all) {
    (void)all;
    return scan_integers(spec, text, ',', field, 2) ? LAM_OK : expected("a pixel, such as 400,300");
}

lam_status read_section(const option_spec *spec, const char *text, void *field, options *all) {
    (void)spec, (void)field;
    double n[4];
    if (!scan_numbers(text, n, 4) || (n[0] == 0 && n[1] == 0 && n[2] == 0))
        return expected("four numbers such as 0,1,0,-5, the first three not all 0");
    if (all->section_count == LAM_MAX_CLIP_PLANES)
        return lam_fail(LAM_ERROR_ARGUMENT, "%d planes at most", LAM_MAX_CLIP_PLANES);
    all->sections[all->section_count++] = (lam_clip_plane){.plane = {n[0], n[1], n[2], n[3]}};
    return LAM_OK;
}

lam_status read_color(const option_spec *spec, const char *text, void *field, options *all) {
    (void)spec, (void)all;
    const char *rest = scan_color(text, field);
    return rest && *rest == '\0' ? LAM_OK : expected("a colour such as '#3080C0'");
}

lam_status read_background(const option_spec *spec, const char *text, void *field, options *all) {
    lam_background *background = field;
    *background = (lam_background)LAM_INIT(lam_background);
    all->background_file = NULL;
    if (strcmp(text, "none") == 0) {
        background->kind = LAM_BACKGROUND_TRANSPARENT;
        return LAM_OK;
    }
    if (strcmp(text, "environment") == 0) {
        background->kind = LAM_BACKGROUND_ENVIRONMENT;
        return LAM_OK;
    }
    if (text[0] != '#' && strpbrk(text, "./")) {
        background->kind = LAM_BACKGROUND_IMAGE;
        return read_text(spec, text, &all->background_file, all);
    }
    const char *rest = scan_color(text, &background->color);
    if (rest && *rest != '\0') {
        background->kind = LAM_BACKGROUND_VERTICAL;
        rest = scan_color(rest + strspn(rest, ", :"), &background->second_color);
    }
    if (rest && *rest == '\0')
        return LAM_OK;
    return expected("'#RRGGBB', two such colours, an image file, environment or none");
}

/* Even the default, once it is named, goes over a file's own mode. */
lam_status read_mode(const option_spec *spec, const char *text, void *field, options *all) {
    all->has_mode = true;
    return read_choice(spec, text, field, all);
}

lam_status read_output(const option_spec *spec, const char *text, void *field, options *all) {
    if (!has_extension(text, "png") && !has_extension(text, "jpg") &&
        !has_extension(text, "jpeg") && !has_extension(text, "svg") &&
        !has_extension(text, "pdf") && !has_extension(text, "dxf") && !has_extension(text, "glb") &&
        !has_extension(text, "stl") && !has_extension(text, "html"))
        return expected("a name that ends in .png, .jpg, .svg, .pdf, .dxf, .glb, .stl or .html");
    return read_text(spec, text, field, all);
}
