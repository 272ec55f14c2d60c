/* The first step of a full frame. */
#include "software/pipeline/tile.h"
#include "software/shading/texture.h"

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
    return encode(lami_sample_level(&sampler, (u - 0.5F) * (across / zoom) + 0.5F,
                                    (v - 0.5F) * (down / zoom) + 0.5F, -logarithm2(splat(zoom))));
}

static void paint_row(lami_tile *tile, int y) {
    const lam_frame *frame = frame_of(tile);
    const lam_background *background = frame->background;
    const lam_background_kind kind = background->kind;
    const int width = tile->rect.width;
    uint32_t *row = &tile->colors[sample_index(0, y)];
    const vfloat v = picture_y(tile, splat((float)y)) / (float)frame->picture.height;
    const bool is_image = kind == LAM_BACKGROUND_IMAGE && frame->background_texture != LAM_NONE;
    if (is_image || (kind >= LAM_BACKGROUND_HORIZONTAL && kind <= LAM_BACKGROUND_RADIAL_CORNER)) {
        for (int x = 0; x < width; x += LANES) {
            const vfloat u = picture_x(tile, count_from((float)x)) / (float)frame->picture.width;
            store_ints(row + x,
                       is_image ? covering_image(frame, u, v) : gradient(background, u, v));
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
