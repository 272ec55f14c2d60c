#include "opengl/scene/glyphs.h"

#include "opengl/device/device.h"

/* In place of an outline. */
#define BAR 0xFFFFFFFFU
#define BACKING 0xFFFFFFFEU

/* In the pool, an outline is the starts of its bands, four to a texel, and then its edges. */
enum { BAND_TEXELS = LAM_OUTLINE_BANDS / 4 + 1, CHUNK_PATCHES = 128 };

static lam_status find_outline(lami_gl_device *device, const lam_outline *outline, uint32_t *out) {
    *out = lami_map_find(&device->outline_of_id, outline->id);
    if (*out != LAM_NONE)
        return LAM_OK;
    const uint32_t edge_count = outline->bands[LAM_OUTLINE_BANDS];
    lami_gl_range range;
    LAMI_TRY(LAMI_RESERVE(device->outlines, device->outlines.count + 1));
    LAMI_TRY(lami_gl_pool_take(device, LAMI_GL_OUTLINES, BAND_TEXELS + edge_count, &range));
    device->outlines.data[device->outlines.count++] = range;
    uint32_t bands[4 * BAND_TEXELS] = {0};
    for (size_t i = 0; i < LAMI_COUNT(outline->bands); i++)
        bands[i] = range.first + BAND_TEXELS + outline->bands[i];
    lami_gl_pool_write(device, LAMI_GL_OUTLINES, (lami_gl_range){range.first, BAND_TEXELS}, bands);
    lami_gl_pool_write(device, LAMI_GL_OUTLINES,
                       (lami_gl_range){range.first + BAND_TEXELS, edge_count}, outline->edges);
    *out = range.first;
    return lami_map_insert(&device->outline_of_id, outline->id, range.first);
}

void lami_gl_drop_unused_outlines(lami_gl_device *device) {
    if (device->pools[LAMI_GL_PATCHES].range_count > 0)
        return;
    for (size_t i = device->outlines.count; i-- > 0;)
        lami_gl_pool_return(device, LAMI_GL_OUTLINES, &device->outlines.data[i]);
    LAMI_FREE_VECTOR(device->outlines);
    lami_map_finish(&device->outline_of_id);
    device->outline_of_id = (lami_map){0};
}

typedef struct patch_writer {
    lami_gl_device *device;
    lami_gl_patch next;
    lami_gl_range waiting;
    lami_gl_patch chunk[CHUNK_PATCHES];
} patch_writer;

static void flush(patch_writer *writer) {
    lami_gl_pool_write(writer->device, LAMI_GL_PATCHES, writer->waiting, writer->chunk);
    writer->waiting = (lami_gl_range){writer->waiting.first + writer->waiting.count, 0};
}

static void add_patch(patch_writer *writer, const float bounds[4], const float origin[2],
                      uint32_t outline) {
    if (writer->waiting.count == CHUNK_PATCHES)
        flush(writer);
    lami_gl_patch *patch = &writer->chunk[writer->waiting.count++];
    *patch = writer->next;
    memcpy(patch->bounds, bounds, sizeof patch->bounds);
    memcpy(patch->origin, origin, sizeof patch->origin);
    patch->outline = outline;
}

lam_status lami_gl_write_patches(lami_gl_device *device, const lam_glyph_data *text,
                                 uint32_t first) {
    static const float anchor[2] = {0};
    patch_writer writer;
    writer.device = device;
    writer.waiting = (lami_gl_range){first, 0};
    lami_gl_patch *next = &writer.next;
    *next = (lami_gl_patch){0};
    memcpy(next->right, text->right, sizeof next->right);
    memcpy(next->up, text->up, sizeof next->up);
    memcpy(next->color, text->backing, sizeof next->color);
    if (text->backing[3] > 0)
        add_patch(&writer, text->backing_bounds, anchor, BACKING);
    memcpy(next->color, text->color, sizeof next->color);
    memcpy(next->backing, text->backing, sizeof next->backing);
    for (uint32_t w = 0; w < text->word_count; w++) {
        const lam_word *word = &text->words[w];
        for (int axis = 0; axis < 2; axis++)
            next->word_center[axis] = (word->bar[axis] + word->bar[axis + 2]) / 2;
        add_patch(&writer, word->bar, anchor, BAR);
        for (uint32_t i = word->first; i < word->first + word->count; i++) {
            const lam_glyph *glyph = &text->glyphs[i];
            uint32_t outline;
            LAMI_TRY(find_outline(device, glyph->outline, &outline));
            add_patch(&writer, glyph->outline->bounds, glyph->pen, outline);
        }
    }
    flush(&writer);
    return LAM_OK;
}
