/* The first step of a full frame. */
#include "software/pipeline/tile.h"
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

static void paint_row(lami_tile *tile, int y) {
    const lam_frame *frame = frame_of(tile);
    const lam_background *background = frame->background;
    const lam_background_kind kind = background->kind;
    const int width = tile->rect.width;
    uint32_t *row = &tile->colors[sample_index(0, y)];
    const vfloat v = picture_y(tile, splat((float)y)) / (float)frame->picture.height;
    if (kind >= LAM_BACKGROUND_HORIZONTAL && kind <= LAM_BACKGROUND_ENVIRONMENT) {
        for (int x = 0; x < width; x += LANES) {
            const vfloat u = picture_x(tile, count_from((float)x)) / (float)frame->picture.width;
            store_ints(row + x, varying_color(frame, u, v));
        }
        return;
    }
    const vfloat share = kind == LAM_BACKGROUND_VERTICAL ? v : splat(0);
    const vint pixels = kind == LAM_BACKGROUND_TRANSPARENT
                            ? splat_int(0)
                            : mix_bytes(background->color, background->second_color, share);
    for (int x = 0; x < width; x += LANES)
        store_ints(row + x, pixels);
}

static void copy_target_row(lami_tile *tile, int y) {
    const lami_canvas_shape *shape = &canvas_of(tile)->shape;
    const size_t target_y = shape->viewport.y + (tile->rect.y + y) / shape->scale;
    const uint32_t *from = shape->target.data + target_y * shape->target.stride + shape->viewport.x;
    for (int x = 0; x < tile->rect.width; x++)
        tile->colors[sample_index(x, y)] = from[(tile->rect.x + x) / shape->scale];
}

void lami_draw_background(lami_tile *tile, const lami_step *step) {
    (void)step;
    const lami_canvas *canvas = canvas_of(tile);
    const lam_rect rect = tile->rect;
    for (int y = 0; y < rect.height && canvas->has_instances; y++)
        memset(canvas->instances + (size_t)(rect.y + y) * canvas->stride + rect.x, 0xFF,
               rect.width * sizeof(uint32_t));

    const bool keeps_colors = frame_of(tile)->keep_color;
    if (keeps_colors && !canvas->has_own_colors && !canvas->shape.has_fxaa)
        return;
    for (int y = 0; y < rect.height; y++)
        (keeps_colors ? copy_target_row : paint_row)(tile, y);
    tile->color_state = LAMI_CHANGED;
}
