/* Points, as rectangles that face the screen: plain ones, markers and labels. */
#include "software/raster/sprites.h"

#include "software/raster/ink.h"
#include "software/shading/texture.h"

#include <math.h>

/* Lengths are in samples. */
typedef struct stamp {
    lami_pen pen;
    float width, height;
    lami_sampler sampler; /* Without a texture, the rectangle is plain. */
    vfloat level;
} stamp;

typedef struct points {
    uint32_t primitives[LANES];
    vfloat3 centers;  /* The tile's x and y, and depth. */
    vfloat left, top; /* The rectangles' corners, which lie between samples. */
    vcolor colors;
    lami_areas areas;
} points;

static stamp take_stamp(lami_draw *draw) {
    const lam_style_row *style = draw->item->style;
    const float scale = (float)canvas_of(draw->tile)->shape.scale;
    stamp s = {.width = style->sprite_size[0] * sample_ratio(draw->tile),
               .height = style->sprite_size[1] * sample_ratio(draw->tile)};
    s.pen = lami_take_pen(draw, LAMI_MAX(s.width, s.height));
    if (style->maps[LAM_MAP_COLOR] != LAM_NONE) {
        const lam_texture_row *texture =
            lam_table_row(frame_of(draw->tile)->textures, style->maps[LAM_MAP_COLOR]);
        s.sampler = (lami_sampler){texture, LAM_WRAP_CLAMP, LAM_WRAP_CLAMP, style->nearest};
        s.level = splat(log2f(
            scale * LAMI_MAX((float)texture->width / s.width, (float)texture->height / s.height)));
    }
    return s;
}

/* Rounds to a boundary between pixels, each of which may be several samples. */
LAMI_INLINE vfloat round_to_pixel(vfloat place, float scale) {
    return round_down(clamp((place + 0.5F) / scale + 0.5F, -1e6F, 1e6F)) * scale - 0.5F;
}

/* Returns the lanes that touch the tile. */
LAMI_INLINE unsigned place_points(const lami_draw *draw, const stamp *s, vfloat3 positions,
                                  points *b) {
    const lami_tile *tile = draw->tile;
    const float *offset = draw->item->style->sprite_offset;
    const float scale = (float)canvas_of(tile)->shape.scale;
    const lami_item *item = draw->item;
    const vfloat4 clip = to_screen(item->to_screen, positions);
    const vfloat4 p = project(clip);
    const vfloat x = p.x * (1.0F / SUBSAMPLES);
    const vfloat y = p.y * (1.0F / SUBSAMPLES);
    b->centers = (vfloat3){x - (float)tile->rect.x, y - (float)tile->rect.y, p.z};
    b->left = round_to_pixel(x + (offset[0] * sample_ratio(tile) - s->width / 2), scale) -
              (float)tile->rect.x;
    b->top = round_to_pixel(y - (offset[1] * sample_ratio(tile) + s->height / 2), scale) -
             (float)tile->rect.y;
    /* The sample whose centre is on the right or lower side is left out. */
    b->areas = areas_within(tile, b->left, b->top, b->left + (s->width - 0.01F),
                            b->top + (s->height - 0.01F));
    return mask_bits(~are_empty(&b->areas) & is_at_most(splat(0), clip.z) &
                     is_at_most(clip.z, clip.w));
}

/* All the samples of a pixel take the texture at its centre, so that labels stay sharp. */
LAMI_INLINE vfloat texture_coordinate(vfloat from_corner, float size, float scale) {
    return (round_down(from_corner / scale) + 0.5F) * (scale / size);
}

static vcolor textured_color(const lami_draw *draw, const stamp *s, const points *b, unsigned lane,
                             vfloat x, vfloat y) {
    const float scale = (float)canvas_of(draw->tile)->shape.scale;
    const vcolor texel =
        lami_sample_level(&s->sampler, texture_coordinate(x - b->left[lane], s->width, scale),
                          texture_coordinate(y - b->top[lane], s->height, scale), s->level);
    vcolor color = color_in_lane(&b->colors, lane);
    uint32_t primitives[LANES];
    store_ints(primitives, splat_int((int32_t)b->primitives[lane]));
    color.rgb =
        lami_paint_lanes(draw->tile, draw->item, primitives, multiply3(color.rgb, texel.rgb));
    color.alpha *= texel.alpha;
    return color;
}

static void draw_point(lami_draw *draw, const stamp *s, const points *b, unsigned lane) {
    lami_tile *tile = draw->tile;
    const lami_area area = area_in_lane(&b->areas, lane);
    const bool is_fogged = has_fog(tile, draw->layer);
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x += LANES) {
            const vfloat xs = count_from((float)x);
            const vfloat ys = splat((float)y);
            vfloat depth = splat(b->centers.z[lane]);
            const vmask shows = first_lanes(area.right + 1 - x) &
                                test_ink(tile, &s->pen, row_at(x, y), b->centers.x[lane] - xs,
                                         b->centers.y[lane] - ys, splat(1), &depth);
            if (!any_lane(shows))
                continue;
            vcolor color = s->sampler.texture ? textured_color(draw, s, b, lane, xs, ys)
                                              : color_in_lane(&b->colors, lane);
            if (is_fogged)
                color.rgb = lami_apply_fog(
                    tile, color.rgb, distance_at(&draw->projection, splat(b->centers.z[lane])));
            color.alpha = pick(shows, color.alpha, splat(0));
            put_ink(tile, &s->pen, row_at(x, y), color, depth);
        }
    extend_area(&draw->inked, area);
}

void lami_draw_sprites(lami_draw *draw, lami_primitive_range range) {
    const lami_item *item = draw->item;
    const stamp s = take_stamp(draw);
    points b;
    for (uint32_t offset = 0; offset < range.count; offset += LANES) {
        unsigned lanes = take_primitives(item, range, offset, b.primitives);
        const vfloat3 positions = xyz(load_attribute(item->data->positions, 3, b.primitives));
        uint32_t crossed[LANES];
        if (range.is_crossing)
            lanes &= ~mask_bits(lami_clip_primitives(&draw->clipping, &positions, 1, crossed));
        lanes &= place_points(draw, &s, positions, &b);
        if (!lanes)
            continue;
        /* Tints go over the texture, so those of textured points wait for it. */
        b.colors = s.sampler.texture ? vertex_color(item, b.primitives)
                                     : ink_color(draw, b.primitives, b.primitives);
        FOR_EACH_LANE (lane, lanes)
            draw_point(draw, &s, &b, lane);
    }
}
