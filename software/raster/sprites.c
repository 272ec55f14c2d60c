/* Points, as rectangles that face the screen: plain ones, markers and labels. */
#include "software/raster/sprites.h"

#include "software/raster/ink.h"
#include "software/raster/labels.h"
#include "software/raster/occlusion.h"
#include "software/shading/texture.h"

#include <math.h>

/* Lengths are in samples. */
typedef struct stamp {
    lami_pen pen;
    float width, height;
    float reach; /* From its point, if it is large enough to be tested as a whole; otherwise 0. */
    lami_sampler sampler; /* Without a texture, the rectangle is plain. */
    vfloat level;
    const lam_stamp_data *label;
    const lam_text_run *run;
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
    if (s.pen.tests_depth && lam_sprite_reach(style) > LAM_SMALL_SPRITE_REACH)
        s.reach = lam_sprite_reach(style) * sample_ratio(draw->tile);
    if (style->maps[LAM_MAP_COLOR] != LAM_NONE) {
        const lam_texture_row *texture =
            lam_table_row(frame_of(draw->tile)->textures, style->maps[LAM_MAP_COLOR]);
        s.sampler = (lami_sampler){texture, LAM_WRAP_CLAMP, LAM_WRAP_CLAMP, style->nearest};
        s.level = splat(log2f(
            scale * LAMI_MAX((float)texture->width / s.width, (float)texture->height / s.height)));
    }
    const lam_frame *frame = frame_of(draw->tile);
    const lam_geometry_row *geometry = lam_table_row(frame->geometries, draw->item->slots.geometry);
    s.run = geometry->text;
    s.label = s.run ? lam_label_stamps(geometry, style, frame->pixel_ratio) : NULL;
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

static vcolor painted(const lami_draw *draw, const points *b, unsigned lane, vcolor texel) {
    vcolor color = color_in_lane(&b->colors, lane);
    uint32_t primitives[LANES];
    store_ints(primitives, splat_int((int32_t)b->primitives[lane]));
    color.rgb =
        lami_paint_lanes(draw->tile, draw->item, primitives, multiply3(color.rgb, texel.rgb));
    color.alpha *= texel.alpha;
    return color;
}

static vcolor textured_color(const lami_draw *draw, const stamp *s, const points *b, unsigned lane,
                             vfloat x, vfloat y) {
    const float scale = (float)canvas_of(draw->tile)->shape.scale;
    return painted(
        draw, b, lane,
        lami_sample_level(&s->sampler, texture_coordinate(x - b->left[lane], s->width, scale),
                          texture_coordinate(y - b->top[lane], s->height, scale), s->level));
}

/* A label of stamps, as one of its points shows it. */
typedef struct placed_label {
    lami_lettering text;
    float left, top, scale;
    float per_pixel; /* The label's pixels to one of the picture's. */
    vcolor ink;      /* Painted. */
} placed_label;

static void place_label(const lami_draw *draw, const stamp *s, const points *b, unsigned lane,
                        placed_label *out) {
    compose_lettering(&out->text, s->label, s->run);
    out->left = b->left[lane];
    out->top = b->top[lane];
    out->scale = (float)canvas_of(draw->tile)->shape.scale;
    out->per_pixel = (float)s->label->width * out->scale / s->width;
    if (fabsf(out->per_pixel - 1) < 1e-6F)
        out->per_pixel = 1;
    const lam_color ink = s->run->color;
    const vfloat3 linear = {from_srgb(splat(ink.r)), from_srgb(splat(ink.g)),
                            from_srgb(splat(ink.b))};
    out->ink = painted(draw, b, lane, (vcolor){linear, splat(1)});
}

/* Returns false if a vector of samples is blank. Like a texture, it is read at pixels' centres. */
LAMI_INLINE bool label_color(const lami_draw *draw, const placed_label *label, const points *b,
                             unsigned lane, int x, int y, vcolor *out) {
    const float step = label->per_pixel;
    vfloat across = count_from((float)x - label->left);
    float down = (float)y - label->top;
    vfloat coverage = {0};
    if (label->scale == 1 && step == 1) {
        coverage = exact_coverage(&label->text, (int)across[0], (int)down);
    } else {
        across = (round_down(across / label->scale) + 0.5F) * step;
        down = (floorf(down / label->scale) + 0.5F) * step;
        for (int i = 0; i < LANES; i++)
            coverage[i] = mean_coverage(&label->text, across[i], down, LAMI_MAX(step, 1));
    }
    const bool is_backed = label->text.paper.a > 0;
    if (!is_backed && !any_lane(is_less(splat(0), coverage)))
        return false;
    const vcolor texel = lettering_color(&label->text, coverage, across, splat(down));
    *out = is_backed ? painted(draw, b, lane, texel)
                     : (vcolor){label->ink.rgb, label->ink.alpha * texel.alpha};
    return true;
}

/* The depth at a sample of the canvas, which may be in another tile. */
static float surface_at(const lami_canvas *canvas, int x, int y) {
    const float *plane = canvas->depths[lami_canvas_cell_at(canvas, x, y)->now.surfaces];
    return plane ? plane[(size_t)y * canvas->stride + x] : 0;
}

static int nearest_inner(float place, int first, int count) {
    return (int)LAMI_CLAMP(floorf(place + 0.5F), (float)first + 1, (float)(first + count - 2));
}

/* The depth at which a large sprite meets surfaces. If its point is in sight, that is near enough
 * to clear the face that the point lies on. */
static vfloat raised_depth(const lami_tile *tile, const stamp *s, const points *b, unsigned lane) {
    const lami_canvas *canvas = canvas_of(tile);
    const vfloat depth = splat(b->centers.z[lane]);
    if (canvas->drawn.width < 3 || canvas->drawn.height < 3)
        return depth;
    const float point[] = {b->centers.x[lane] + (float)tile->rect.x,
                           b->centers.y[lane] + (float)tile->rect.y};
    const int x = nearest_inner(point[0], canvas->drawn.x, canvas->drawn.width);
    const int y = nearest_inner(point[1], canvas->drawn.y, canvas->drawn.height);
    const vfloat z = splat(surface_at(canvas, x, y));
    const lami_slopes slopes = {
        z,
        {z - surface_at(canvas, x - 1, y), z - surface_at(canvas, x, y - 1)},
        {surface_at(canvas, x + 1, y) - z, surface_at(canvas, x, y + 1) - z}};
    const float dx = point[0] - (float)x;
    const float dy = point[1] - (float)y;
    lami_pen pen = s->pen;
    pen.lift = greatest_lift(1 + fabsf(dx) + fabsf(dy));
    pen.depth_slack += 1e-6F * (fabsf(dx) + fabsf(dy));
    const vfloat step = step_at(&pen, depth);
    vfloat rise = 2 * step;
    for (int axis = 0; axis < 2; axis++)
        rise += lesser(absolute(slopes.before[axis]), absolute(slopes.after[axis]));
    return pick(is_in_sight(&pen, &slopes, splat(dx), splat(dy), depth, step),
                depth + rise * s->reach, depth);
}

/* As test_ink(). Where it is raised over a surface, it ranks above the edges that lie on that. */
LAMI_INLINE vmask test_whole(const lami_tile *tile, const stamp *s, int index, vfloat raised,
                             vfloat *depth) {
    const float *at = &tile->depths[index];
    const vfloat surface = load(at);
    /* Half of an outline lies beside its surface. */
    const vfloat nearby = greater(greater(greater(load(at - 1), load(at + 1)), surface),
                                  greater(load(at - TILE_STRIDE), load(at + TILE_STRIDE)));
    const vfloat above_edges = mul_add(step_at(&s->pen, *depth), splat(greatest_lift(1)), nearby);
    *depth = greater(*depth, lesser(raised, above_edges));
    return is_at_most(surface, raised) & is_at_most(load(&tile->ink_depths[index]), *depth);
}

static void draw_point(lami_draw *draw, const stamp *s, const points *b, unsigned lane) {
    lami_tile *tile = draw->tile;
    const lami_area area = area_in_lane(&b->areas, lane);
    const bool is_fogged = has_fog(tile, draw->layer);
    const bool is_whole = s->reach > 0;
    const vfloat raised = is_whole ? raised_depth(tile, s, b, lane) : splat(0);
    if (is_whole && draw->culls && lami_is_occluded(draw, area, raised[0]))
        return;
    placed_label label;
    if (s->label)
        place_label(draw, s, b, lane, &label);
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x += LANES) {
            vcolor color = color_in_lane(&b->colors, lane);
            if (s->label && !label_color(draw, &label, b, lane, x, y, &color))
                continue;
            const vfloat xs = count_from((float)x);
            const vfloat ys = splat((float)y);
            vfloat depth = splat(b->centers.z[lane]);
            const vmask shows =
                first_lanes(area.right + 1 - x) &
                (is_whole ? test_whole(tile, s, sample_index(x, y), raised, &depth)
                          : test_ink(tile, &s->pen, row_at(x, y), b->centers.x[lane] - xs,
                                     b->centers.y[lane] - ys, splat(1), &depth));
            if (!any_lane(shows))
                continue;
            if (s->sampler.texture)
                color = textured_color(draw, s, b, lane, xs, ys);
            if (is_fogged)
                color.rgb = lami_apply_fog(
                    tile, color.rgb, distance_at(&draw->projection, splat(b->centers.z[lane])));
            color.alpha = pick(shows, color.alpha, splat(0));
            put_ink(tile, &s->pen, row_at(x, y), color, depth);
            if (s->pen.keeps_cover)
                put_cover(tile, &s->pen, row_at(x, y), encode_rgb(color.rgb), color.alpha, splat(1),
                          depth);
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
        ready_for_pen(draw, &s.pen);
        /* Tints go over the texture, so those of textured points wait for it. */
        b.colors = s.sampler.texture || s.label ? vertex_color(item, b.primitives)
                                                : ink_color(draw, b.primitives, b.primitives);
        FOR_EACH_LANE (lane, lanes)
            draw_point(draw, &s, &b, lane);
    }
}
