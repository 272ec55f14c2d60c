#include "scan.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = 1024, MAX_SIDE = 2048 };

static size_t count_voxels(const scan *s) {
    return (size_t)s->size[0] * s->size[1] * s->size[2];
}

static lam_status allocate(scan *s) {
    s->voxels = calloc(count_voxels(s), sizeof *s->voxels);
    return s->voxels ? LAM_OK : lam_fail(LAM_ERROR_MEMORY, "out of memory for the voxels");
}

/* The value on a line "name: value", or NULL on any other line. */
static char *field(char *line, const char *name) {
    const size_t length = strlen(name);
    return strncmp(line, name, length) == 0 && strncmp(line + length, ": ", 2) == 0
               ? line + length + 2
               : NULL;
}

static lam_vec3 read_three(char *text) {
    const double x = strtod(text, &text);
    const double y = strtod(text, &text);
    return (lam_vec3){x, y, strtod(text, NULL)};
}

static uint32_t to_side(double size) {
    return size >= 2 && size <= MAX_SIDE ? (uint32_t)size : 0;
}

/* Returns false on a line that asks for what the sample cannot read. */
static bool read_field(char *line, scan *out, char data_name[LINE_SIZE]) {
    static const char *const fixed[][2] = {
        {"type", "short"}, {"dimension", "3"}, {"endian", "little"}, {"encoding", "raw"}};
    if (field(line, "sizes")) {
        const lam_vec3 sizes = read_three(field(line, "sizes"));
        *out = (scan){{to_side(sizes.x), to_side(sizes.y), to_side(sizes.z)}, out->spacing};
        return count_voxels(out) > 0;
    }
    if (field(line, "spacings"))
        out->spacing = read_three(field(line, "spacings"));
    if (field(line, "data file"))
        snprintf(data_name, LINE_SIZE, "%s", field(line, "data file"));
    for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++)
        if (field(line, fixed[i][0]))
            return strcmp(field(line, fixed[i][0]), fixed[i][1]) == 0;
    return true;
}

static lam_status read_header(const char *path, scan *out, char data_name[LINE_SIZE]) {
    FILE *file = fopen(path, "r");
    if (!file)
        return lam_fail(LAM_ERROR_IO, "%s: cannot be opened", path);
    char line[LINE_SIZE];
    bool is_known = true;
    while (is_known && fgets(line, sizeof line, file)) {
        line[strcspn(line, "\r\n")] = '\0';
        is_known = read_field(line, out, data_name);
    }
    fclose(file);
    if (!is_known)
        return lam_fail(LAM_ERROR_FORMAT,
                        "%s: \"%s\": only raw little-endian shorts, 2 to %d a side, are read", path,
                        line, MAX_SIDE);
    if (count_voxels(out) == 0 || !*data_name)
        return lam_fail(LAM_ERROR_FORMAT, "%s: not a NRRD header with sizes and a data file", path);
    return LAM_OK;
}

lam_status scan_read(const char *path, scan *out) {
    char name[LINE_SIZE] = "";
    *out = (scan){.spacing = {1, 1, 1}};
    lam_status status = read_header(path, out, name);
    if (status != LAM_OK)
        return status;
    size_t folder = *name == '/' ? 0 : strlen(path);
    while (folder > 0 && !strchr("/\\", path[folder - 1]))
        folder--;
    char data_path[4 * LINE_SIZE];
    snprintf(data_path, sizeof data_path, "%.*s%s", (int)folder, path, name);
    FILE *file = fopen(data_path, "rb");
    if (!file)
        return lam_fail(LAM_ERROR_IO, "%s: cannot be opened", data_path);
    const size_t count = count_voxels(out);
    status = allocate(out);
    if (status == LAM_OK && fread(out->voxels, sizeof *out->voxels, count, file) != count)
        status = lam_fail(LAM_ERROR_FORMAT, "%s: has fewer than %zu voxels", data_path, count);
    fclose(file);
    return status;
}

/* From 1 inside a surface to 0 outside, given the distance to it. */
static double inside(double distance) {
    return fmin(fmax(0.5 - distance / 3, 0), 1);
}

/* A wheel packed in foam, with twelve dense beads cast into its rim. */
static double density_at(double x, double y, double z) {
    const double radius = hypot(x, y);
    const double angle = atan2(y, x);
    const double rim = hypot(radius - 34, z) - 6;
    const double hub = fmax(fabs(radius - 7) - 2.5, fabs(z) - 12);
    const double spoke =
        fmax(hypot(radius * sin(2.5 * angle) / 2.5, z) - 2.5, fabs(radius - 20) - 12);
    const double bead = hypot(hypot(radius * sin(6 * angle) / 6, radius - 34), z) - 3;
    const double foam = hypot(fmax(radius - 28, 0), z) - 17;
    const double metal = fmax(fmax(850 * inside(rim), 1250 * inside(spoke)),
                              fmax(1050 * inside(hub), 1900 * inside(bead)));
    return 900 * inside(foam) + metal;
}

lam_status scan_make_up(scan *out) {
    *out = (scan){{97, 97, 45}, {1, 1, 1}};
    const lam_status status = allocate(out);
    if (!out->voxels)
        return status;
    int16_t *voxel = out->voxels;
    for (int z = -22; z <= 22; z++)
        for (int y = -48; y <= 48; y++)
            for (int x = -48; x <= 48; x++)
                *voxel++ = (int16_t)density_at(x, y, z);
    return LAM_OK;
}
