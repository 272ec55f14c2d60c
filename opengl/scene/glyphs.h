/* Puts texts in a plane into the pools, as glyphs.glsl reads them. */
#pragma once
#include "opengl/device/pool.h"

#include <lamina/glyphs.h>

/* Its backing, the bar of each word, and its glyphs. */
static inline uint32_t lami_gl_patch_count(const lam_glyph_data *text) {
    return (text->backing[3] > 0) + text->word_count + text->glyph_count;
}

/* Writes a text's patches from `first` on, and uploads the outlines that the device lacks. */
lam_status lami_gl_write_patches(lami_gl_device *device, const lam_glyph_data *text,
                                 uint32_t first);

/* Outlines stay for as long as the device holds any text. It makes no GL call. */
void lami_gl_drop_unused_outlines(lami_gl_device *device);
