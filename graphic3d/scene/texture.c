/* The texture table. Mipmaps are made here, once, so that all drivers sample the same ones. */
#include "graphic3d/scene/texture.h"

#include <lamina/image.h>

#include <cglm/vec3.h>

typedef struct level {
    const uint8_t *pixels;
    int width, height;
} level;

/* Byte values as the numbers that are averaged: linear light, or plain fractions for data. */
typedef struct decoding {
    float values[256];
    bool srgb;
} decoding;

static uint8_t encode(const decoding *code, float value) {
    /* The nearest entry, by bisection. */
    unsigned byte = 0;
    for (unsigned step = 128; step > 0; step /= 2)
        if (code->values[byte + step - 1] + code->values[byte + step] <= 2 * value)
            byte += step;
    return (uint8_t)byte;
}

/* Colours are weighted by alpha, so that what is unseen does not bleed into what is seen. */
static void average(const decoding *code, const level *from, int x, int y, uint8_t out[4]) {
    vec3 sum = {0};
    float weight = 0;
    unsigned alpha = 0;
    for (int i = 0; i < 4; i++) {
        const size_t column = (size_t)LAMI_MIN(2 * x + i % 2, from->width - 1);
        const size_t row = (size_t)LAMI_MIN(2 * y + i / 2, from->height - 1);
        const uint8_t *texel = &from->pixels[4 * (row * (size_t)from->width + column)];
        const float share = code->srgb ? (float)texel[3] + 0.001F : 1;
        vec3 color = {code->values[texel[0]], code->values[texel[1]], code->values[texel[2]]};
        glm_vec3_muladds(color, share, sum);
        weight += share;
        alpha += texel[3];
    }
    for (int k = 0; k < 3; k++)
        out[k] = encode(code, sum[k] / weight);
    out[3] = (uint8_t)((alpha + 2) / 4);
}

static level halve(level from) {
    return (level){NULL, LAMI_MAX(from.width / 2, 1), LAMI_MAX(from.height / 2, 1)};
}

static size_t byte_count(level image) {
    return 4 * (size_t)image.width * (size_t)image.height;
}

static void fill_mipmaps(lam_texture_row *row, uint8_t *storage) {
    decoding code = {.srgb = row->srgb};
    for (size_t i = 0; i < 256; i++)
        code.values[i] = row->srgb ? lam_srgb_to_linear((float)i / 255) : (float)i / 255;
    level from = {row->levels[0], row->width, row->height};
    for (int i = 1; i < row->level_count; i++) {
        level to = halve(from);
        row->levels[i] = to.pixels = storage;
        for (int y = 0; y < to.height; y++)
            for (int x = 0; x < to.width; x++, storage += 4)
                average(&code, &from, x, y, storage);
        from = to;
    }
}

static lam_status build(lami_texture *texture) {
    lam_texture_row *row = &texture->row;
    const uint8_t *pixels = lam_image_pixels(texture->image);
    level size = {NULL, lam_image_width(texture->image), lam_image_height(texture->image)};
    row->width = size.width;
    row->height = size.height;
    const size_t widened =
        lam_image_format(texture->image) == LAM_PIXEL_ALPHA8 ? byte_count(size) : 0;
    size_t total = widened;
    for (row->level_count = 1;
         row->level_count < LAM_MAX_MIPMAPS && (size.width > 1 || size.height > 1);
         row->level_count++) {
        size = halve(size);
        total += byte_count(size);
    }
    texture->storage = lam_alloc(total + 1, 1);
    if (!texture->storage)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < widened; i++)
        texture->storage[i] = i % 4 == 3 ? pixels[i / 4] : 255;
    row->levels[0] = widened ? texture->storage : pixels;
    fill_mipmaps(row, texture->storage + widened);
    return LAM_OK;
}

/* An address is even, which leaves a bit for the encoding. */
static uint64_t key_of(const lam_image *image, bool srgb) {
    return (uintptr_t)image | srgb;
}

lam_status lami_texture_acquire(lam_scene *scene, lam_image *image, bool srgb, uint32_t *slot) {
    lami_map *map = &scene->texture_of_image;
    *slot = image ? lami_map_find(map, key_of(image, srgb)) : LAM_NONE;
    if (!image)
        return LAM_OK;
    if (*slot != LAM_NONE) {
        ((lami_texture *)lami_table_row(&scene->textures, *slot))->users++;
        return LAM_OK;
    }
    uint32_t taken;
    LAMI_TRY(lami_map_reserve(map, map->count + 1));
    LAMI_TRY(lami_table_take(&scene->textures, &taken));
    (void)lami_map_insert(map, key_of(image, srgb), taken);
    lami_texture *texture = lami_table_row(&scene->textures, taken);
    texture->users = 1;
    texture->image = lam_image_ref(image);
    texture->row.srgb = srgb;
    if (build(texture) != LAM_OK) {
        lami_texture_release(scene, taken);
        return LAM_ERROR_MEMORY;
    }
    *slot = taken;
    return LAM_OK;
}

void lami_texture_release(lam_scene *scene, uint32_t slot) {
    if (slot == LAM_NONE)
        return;
    lami_texture *texture = lami_table_row(&scene->textures, slot);
    if (--texture->users > 0)
        return;
    lami_map_remove(&scene->texture_of_image, key_of(texture->image, texture->row.srgb), slot);
    lam_image_unref(texture->image);
    lam_free(texture->storage);
    lami_table_give_back(&scene->textures, slot);
}
