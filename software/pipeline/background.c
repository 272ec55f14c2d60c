#include "software/pipeline/background.h"

#include "software/shading/panorama.h"
#include "software/shading/texture.h"
#include "software/shading/tone.h"

/* Gradients mix sRGB values, so no curve is applied. */
LAMI_INLINE vint mix_bytes(lam_color a, lam_color b, vfloat share) {
    return to_byte(mix(splat(a.r), splat(b.r), share)) |
           shift_up(to_byte(mix(splat(a.g), splat(b.g), share)), 8) |
           shift_up(to_byte(mix(splat(a.b), splat(b.b), share)), 16) |
           shift_up(to_byte(mix(splat(a.a), splat(b.a), share)), 24);
}

/* (u, v) runs from 0 to 1 across the picture. */
LAMI_INLINE vint gradient(const lam_background *background, vfloat u, vfloat v) {
    vfloat share = u;
    if (background->kind != LAM_BACKGROUND_HORIZONTAL) {
        const vfloat square = (u - 0.5F) * (u - 0.5F) + (v - 0.5F) * (v - 0.5F);
        share = square_root(square * (background->kind == LAM_BACKGROUND_RADIAL ? 4.0F : 2.0F));
    }
    return mix_bytes(background->color, background->second_color, lesser(share, splat(1)));
}

static vint covering_image(const lam_frame *frame, vfloat u, vfloat v) {
    const lami_sampler sampler = {lam_table_row(frame->textures, frame->background_texture),
                                  LAM_WRAP_CLAMP, LAM_WRAP_CLAMP};
    const float across = (float)frame->picture.width / (float)sampler.texture->width;
    const float down = (float)frame->picture.height / (float)sampler.texture->height;
    const float zoom = LAMI_MAX(across, down);
    const vcolor texel =
        lami_sample_level(&sampler, (u - 0.5F) * (across / zoom) + 0.5F,
                          (v - 0.5F) * (down / zoom) + 0.5F, -logarithm2(splat(zoom)));
    uint32_t pixels[LANES];
    store_ints(pixels, mix_bytes(frame->background->color, frame->background->color, splat(0)));
    blend_over(pixels, premultiply(texel));
    return load_ints(pixels);
}

/* A parallel projection would show one point of the environment, so it gets a field of view. */
static vfloat3 line_of_sight(const lam_frame *frame, vfloat u, vfloat v) {
    const lam_viewpoint *viewpoint = frame->viewpoint;
    const float height = (float)frame->picture.height;
    const float pixel = viewpoint->perspective ? (float)viewpoint->pixel_size : 1 / height;
    return (vfloat3){(u - 0.5F) * ((float)frame->picture.width * pixel),
                     (0.5F - v) * (height * pixel), splat(-1)};
}

static vint surroundings(const lam_frame *frame, vfloat u, vfloat v) {
    const lam_effects *effects = frame->effects;
    const lam_environment_data *environment = lam_environment_get_data(effects->environment);
    const lami_bearing bearing = lami_find_bearing(frame, line_of_sight(frame, u, v));
    const float blur = frame->background->blur;
    const vfloat3 light = blur > 0 ? lami_sample_blurred(environment, bearing, splat(blur))
                                   : lami_sample_source(environment, bearing);
    return OPAQUE_ALPHA |
           encode_rgb(lami_map_tones(effects, LAM_SHADING_UNLIT,
                                     scale3(light, splat(effects->environment_intensity))));
}

LAMI_INLINE vint varying_color(const lam_frame *frame, vfloat u, vfloat v) {
    switch (frame->background->kind) {
    case LAM_BACKGROUND_IMAGE:
        return covering_image(frame, u, v);
    case LAM_BACKGROUND_ENVIRONMENT:
        return surroundings(frame, u, v);
    default:
        return gradient(frame->background, u, v);
    }
}

void lami_paint_background_row(const lami_tile *tile, int y, uint32_t *pixels) {
    const lam_frame *frame = frame_of(tile);
    const lam_background *background = frame->background;
    const lam_background_kind kind = background->kind;
    const lami_canvas_shape *shape = &canvas_of(tile)->shape;
    const int left = tile->rect.x / shape->scale;
    const int row = (tile->rect.y + y) / shape->scale;
    const int width = tile->rect.width / shape->scale;
    if (frame->keep_color) {
        const size_t first = (shape->viewport.y + row) * shape->target.stride + shape->viewport.x;
        memcpy(pixels, shape->target.data + first + left, width * sizeof *pixels);
        return;
    }
    const vfloat v = splat(((float)(row - frame->picture.y) + 0.5F) / (float)frame->picture.height);
    if (kind >= LAM_BACKGROUND_HORIZONTAL && kind <= LAM_BACKGROUND_ENVIRONMENT) {
        for (int x = 0; x < width; x += LANES) {
            const vfloat u = count_from((float)(left + x - frame->picture.x) + 0.5F);
            store_ints(pixels + x, varying_color(frame, u / (float)frame->picture.width, v));
        }
        return;
    }
    const vfloat share = kind == LAM_BACKGROUND_VERTICAL ? v : splat(0);
    const vint color = kind == LAM_BACKGROUND_TRANSPARENT
                           ? splat_int(0)
                           : mix_bytes(background->color, background->second_color, share);
    for (int x = 0; x < width; x += LANES)
        store_ints(pixels + x, color);
}

static void paint_two_rows(lami_tile *tile, int y) {
    uint32_t pixels[TILE_WIDTH / 2 + LANES] = {0};
    lami_paint_background_row(tile, y, pixels);
    for (int x = 0; x < tile->rect.width; x += LANES) {
        const vint samples = doubled_low_lanes(load_ints(pixels + x / 2));
        store_ints(&tile->colors[sample_index(x, y)], samples);
        store_ints(&tile->colors[sample_index(x, y + 1)], samples);
    }
}

void lami_paint_background(lami_tile *tile) {
    const int scale = canvas_of(tile)->shape.scale;
    for (int y = 0; y < tile->rect.height; y += scale) {
        if (scale > 1)
            paint_two_rows(tile, y);
        else
            lami_paint_background_row(tile, y, &tile->colors[sample_index(0, y)]);
    }
}
