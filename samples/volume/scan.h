/* The voxels that the sample shows: 16 bits, on the scale of a CT scanner where air is 0, water
 * about 1000 and bone more. */
#pragma once
#include <lamina/lamina.h>

typedef struct scan {
    uint32_t size[3];
    lam_vec3 spacing;
    int16_t *voxels; /* The caller frees them, after a failure too. */
} scan;

/* Reads a detached NRRD header and the raw, little-endian shorts that it names. */
lam_status scan_read(const char *path, scan *out);

/* Makes up a scan of a casting with pores in it, packed in foam. */
lam_status scan_make_up(scan *out);
