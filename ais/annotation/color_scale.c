/* Colour scales: their ramp, and their legend. */
#include "ais/annotation/color_scale.h"

#include <lamina/image.h>

#include <stdio.h>

enum { MAX_COLORS = 256, RAMP_SIZE = 1024, PALETTE_SIZE = 5, MAX_TICKS = 12 };

/* Logical pixels. */
enum {
    DEFAULT_HEIGHT = 200,
    BAR_WIDTH = 16,
    TICK = 4,
    MARGIN = 18,
    TITLE_GAP = 12,
    TEXT_SIZE = 12
};

static const uint32_t palettes[][PALETTE_SIZE] = {
    [LAM_PALETTE_ORDERED] = {0x43125E, 0x3A558E, 0x22928C, 0x62C862, 0xFAE62A},
    [LAM_PALETTE_RAINBOW] = {0x2440D0, 0x18C4E8, 0x38CC48, 0xF8E020, 0xDC2820},
    [LAM_PALETTE_DIVERGING] = {0x2C50B4, 0x8CB0EC, 0xF2F0EE, 0xF09C80, 0xB41C2C},
};

static lam_color stop(const lam_color_scale_desc *scale, size_t index) {
    return scale->colors ? scale->colors[index] : lam_rgb(palettes[scale->palette][index]);
}

/* `share` runs from 0 to 1 over the range. The first and last bands have the very end colours. */
static void write_color(const lam_color_scale_desc *scale, double share, uint8_t *out) {
    if (scale->bands > 0)
        share = scale->bands > 1 ? floor(share * scale->bands) / (scale->bands - 1) : 0.5;
    const size_t last = (scale->colors ? scale->color_count : PALETTE_SIZE) - 1;
    const size_t index = LAMI_MIN((size_t)(share * (double)last), last - 1);
    const float mix = (float)(share * (double)last - (double)index);
    const lam_color a = stop(scale, index);
    const lam_color b = stop(scale, index + 1);
    out[0] = (uint8_t)lrintf(255 * (a.r + (b.r - a.r) * mix));
    out[1] = (uint8_t)lrintf(255 * (a.g + (b.g - a.g) * mix));
    out[2] = (uint8_t)lrintf(255 * (a.b + (b.b - a.b) * mix));
    out[3] = 255;
}

static lam_status check(const lam_color_scale_desc *scale) {
    LAMI_REQUIRE(scale->min < scale->max && isfinite(scale->max - scale->min),
                 "the colour scale's min must be below its max, and both finite");
    LAMI_REQUIRE((unsigned)scale->palette < LAMI_COUNT(palettes) &&
                     (unsigned)scale->corner <= LAM_CORNER_CENTER,
                 "the colour scale's palette or corner is unknown");
    LAMI_REQUIRE(scale->bands <= MAX_COLORS, "a colour scale has at most %d bands", MAX_COLORS);
    LAMI_REQUIRE(lami_is_pixel_size(scale->height) && isfinite(scale->offset[0] + scale->offset[1]),
                 "the colour scale's height must be from 0 to 4096, and its offset finite");
    LAMI_REQUIRE(scale->colors ? scale->color_count >= 2 && scale->color_count <= MAX_COLORS
                               : scale->color_count == 0,
                 "a colour scale takes from 2 to %d colours", MAX_COLORS);
    for (size_t i = 0; i < scale->color_count; i++)
        LAMI_REQUIRE(lami_is_color(scale->colors[i]), "colour %zu is not from 0 to 1", i);
    return LAM_OK;
}

static lam_status make_ramp(lami_annotation *annotation, lam_color_scale_desc *scale) {
    LAMI_TRY(check(scale));
    LAMI_TRY(lami_annotation_keep_text(annotation, &scale->title));
    if (scale->colors) {
        scale->colors = lami_annotation_own(
            annotation, lami_copy(scale->colors, scale->color_count, sizeof *scale->colors));
        if (!scale->colors)
            return LAM_ERROR_MEMORY;
    }
    /* Whole texels to a band put its borders exactly at their values. */
    const size_t width = scale->bands ? RAMP_SIZE / scale->bands * scale->bands : RAMP_SIZE;
    uint8_t pixels[RAMP_SIZE][4];
    for (size_t i = 0; i < width; i++)
        write_color(scale, ((double)i + 0.5) / (double)width, pixels[i]);
    return lam_image_create(
        LAM_DESC(lam_image_desc, .width = (int)width, .height = 1, .pixels = pixels),
        &annotation->image);
}

lam_status lami_color_scale_fit(lami_annotation *annotation, const lam_color_scale_desc *given,
                                const float *values, size_t count, lam_color_scale_desc *out) {
    LAMI_TRY(LAMI_READ_DESC(*out, given));
    out->struct_size = sizeof *out;
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (size_t i = 0; i < count; i++) {
        LAMI_REQUIRE(!isinf(values[i]), "value %zu is not finite", i);
        low = values[i] < low ? values[i] : low;
        high = values[i] > high ? values[i] : high;
    }
    if (low > high)
        low = high = 0;
    if (out->min == 0 && out->max == 0) {
        const double spread = low < high ? 0 : lami_or(fabs(low), 1);
        out->min = low - spread;
        out->max = high + spread;
    }
    return make_ramp(annotation, out);
}

void lami_color_scale_paint(const lami_annotation *annotation, const lam_color_scale_desc *scale,
                            double value, float uv[2], uint8_t color[4]) {
    const double share = (value - scale->min) / (scale->max - scale->min);
    if (uv) {
        /* Not cut to the range, or the bands would shift in triangles that leave it. */
        uv[0] = (float)LAMI_CLAMP(share, -1e4, 1e4);
        uv[1] = 0.5F;
    }
    if (color) {
        const int width = lam_image_width(annotation->image);
        const size_t texel = (size_t)LAMI_CLAMP(share * width, 0, width - 1);
        memcpy(color, (const uint8_t *)lam_image_pixels(annotation->image) + 4 * texel, 4);
    }
}

lam_material lami_color_scale_material(const lami_annotation *annotation) {
    return (lam_material){.struct_size = sizeof(lam_material),
                          .color = LAMI_WHITE,
                          .specular = {0, 0, 0, 1}, /* A highlight would read as another value. */
                          .roughness = 1,
                          .nearest = true, /* Bands stay sharp however far one zooms in. */
                          .color_map = annotation->image,
                          .wrap_u = LAM_WRAP_CLAMP,
                          .wrap_v = LAM_WRAP_CLAMP};
}

typedef struct legend_tick {
    double height;
    char text[LAMI_NUMBER_SIZE + 8];
} legend_tick;

typedef struct legend_state {
    lam_color_scale_desc desc;
    double bar_height, width, height;
    size_t tick_count;
    legend_tick ticks[MAX_TICKS + 1];
} legend_state;

/* Enough decimals to tell values `step` apart, with a power of ten if they would be many. */
static void add_tick(legend_state *legend, double value, double step) {
    const lam_color_scale_desc *scale = &legend->desc;
    const int magnitude = (int)floor(log10(lami_max(fabs(scale->min), fabs(scale->max))));
    const int exponent = magnitude > 5 || magnitude < -3 ? LAMI_MAX(magnitude, -300) : 0;
    const double unit = pow(10, exponent);
    const double decimals = LAMI_CLAMP(2 - floor(log10(step / unit)), 0, 15);
    legend_tick *tick = &legend->ticks[legend->tick_count++];
    tick->height = round(legend->bar_height * ((value - scale->min) / (scale->max - scale->min)));
    char number[LAMI_NUMBER_SIZE];
    lami_format_number(number, value / unit, (int)decimals, true, '.');
    if (exponent != 0 && strcmp(number, "0") != 0)
        snprintf(tick->text, sizeof tick->text, "%se%d", number, (int16_t)exponent);
    else
        memcpy(tick->text, number, sizeof number);
}

/* Both ends are named. Between them come borders of bands, or else round values. */
static void choose_ticks(legend_state *legend) {
    const lam_color_scale_desc *scale = &legend->desc;
    const double range = scale->max - scale->min;
    const double most = LAMI_CLAMP(floor(legend->bar_height / (TEXT_SIZE + 4)), 1, MAX_TICKS);
    double step = range / lami_or(scale->bands, 1) * ceil(scale->bands / most);
    double start = scale->min;
    if (scale->bands == 0) {
        const double least = range / lami_max(most / 2, 1);
        const double decade = pow(10, floor(log10(least)));
        const double multiples[] = {1, 2, 5, 10};
        for (size_t i = 0; i < LAMI_COUNT(multiples) && step < least; i++)
            step = multiples[i] * decade;
        start = floor(scale->min / step) * step;
    }
    const double clearance = range * TEXT_SIZE / legend->bar_height;
    add_tick(legend, scale->min, step);
    for (int i = 1; i < MAX_TICKS; i++) {
        const double value = start + i * step;
        if (value > scale->min + clearance && value < scale->max - clearance)
            add_tick(legend, value, step);
    }
    add_tick(legend, scale->max, step);
}

static lam_text_desc tick_text(const legend_tick *tick) {
    return *LAM_DESC(lam_text_desc, .text = tick->text, .size = TEXT_SIZE,
                     .position = {BAR_WIDTH + 2 * TICK, tick->height, 0},
                     .valign = LAM_ALIGN_MIDDLE);
}

static lam_text_desc title_text(const legend_state *legend) {
    return *LAM_DESC(lam_text_desc, .text = legend->desc.title, .valign = LAM_ALIGN_BOTTOM,
                     .position = {0, legend->bar_height + TITLE_GAP, 0});
}

static lam_status make_room(legend_state *legend, lam_text_desc text) {
    lam_text_metrics box = LAM_INIT(lam_text_metrics);
    LAMI_TRY(lam_text_measure(&text, &box));
    legend->width = lami_max(legend->width, ceil(text.position.x + box.width));
    legend->height = lami_max(legend->height, ceil(text.position.y + box.bottom + box.height));
    return LAM_OK;
}

static lam_status prepare(lami_annotation *annotation) {
    legend_state *legend = annotation->state;
    LAMI_TRY(lam_font_load_default(&annotation->font));
    LAMI_TRY(make_ramp(annotation, &legend->desc));
    legend->bar_height = lami_or(legend->desc.height, DEFAULT_HEIGHT);
    choose_ticks(legend);
    for (size_t i = 0; i < legend->tick_count; i++)
        LAMI_TRY(make_room(legend, tick_text(&legend->ticks[i])));
    return legend->desc.title ? make_room(legend, title_text(legend)) : LAM_OK;
}

/* The legend is drawn from its bottom left, at the middle of a pixel so that lines are crisp. */
static lam_persistence placement(const legend_state *legend) {
    const lam_corner corner = legend->desc.corner;
    const bool right = corner == LAM_CORNER_BOTTOM_RIGHT || corner == LAM_CORNER_TOP_RIGHT;
    const bool top = corner == LAM_CORNER_TOP_LEFT || corner == LAM_CORNER_TOP_RIGHT;
    const bool centered = corner == LAM_CORNER_CENTER;
    const double x = centered ? -floor(legend->width / 2) : MARGIN + right * legend->width;
    const double y = centered ? -floor(legend->height / 2) : MARGIN + top * legend->height;
    return *LAM_DESC(
        lam_persistence, .mode = LAM_PERSIST_2D, .corner = corner,
        .offset = {legend->desc.offset[0] + x + 0.5, legend->desc.offset[1] + y + 0.5});
}

static void add_bar(lam_builder *out, const lami_annotation *annotation, lam_color ink) {
    const legend_state *legend = annotation->state;
    const double top = legend->bar_height;
    const lam_vec3 corners[] = {
        {0, 0, 0}, {BAR_WIDTH, 0, 0}, {BAR_WIDTH, top, 0}, {0, top, 0}, {0, 0, 0}};
    const float uvs[] = {0, 0.5F, 0, 0.5F, 1, 0.5F, 1, 0.5F};
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    const lam_material material = lami_color_scale_material(annotation);
    lam_builder_add_primitives(
        out,
        LAM_DESC(lam_array_desc, .vertex_count = 4, .double_positions = (const double *)corners,
                 .uvs = uvs, .index_count = LAMI_COUNT(indices), .indices = indices),
        LAM_DESC(lam_aspect, .material = &material, .shading = LAM_SHADING_UNLIT));
    lam_vec3 ticks[2 * (MAX_TICKS + 1)];
    for (size_t i = 0; i < 2 * legend->tick_count; i++)
        ticks[i] = lami_vec3(i % 2 ? BAR_WIDTH + TICK : BAR_WIDTH, legend->ticks[i / 2].height, 0);
    const lam_aspect *pen = LAM_DESC(lam_aspect, .color = ink, .width = 1);
    lam_builder_add_polyline(out, corners, LAMI_COUNT(corners), pen);
    lami_add_points(out, LAM_LINES, ticks, 2 * legend->tick_count, pen);
}

static lam_status compute(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    const lami_annotation *annotation = lami_annotation_of(self);
    const legend_state *legend = annotation->state;
    const lam_color ink = lam_builder_color(out, LAMI_INK);
    const lam_persistence persistence = placement(legend);
    lam_builder_begin_part(
        out, LAM_DESC(lam_part_desc, .persistence = &persistence, .layer = LAM_LAYER_OVERLAY));
    add_bar(out, annotation, ink);
    for (size_t i = 0; i < legend->tick_count + (legend->desc.title != NULL); i++) {
        lam_text_desc text =
            i < legend->tick_count ? tick_text(&legend->ticks[i]) : title_text(legend);
        text.color = ink;
        lami_add_text(out, &text);
    }
    return LAM_OK;
}

static const lami_annotation_kind color_scale_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "colour scale", .compute = compute,
                                 .compute_selection = lami_pick_as_drawn),
    .desc_size = sizeof(lam_color_scale_desc),
    .state_size = sizeof(legend_state),
    .prepare = prepare,
};
LAMI_ANNOTATION_CALLS(color_scale)
