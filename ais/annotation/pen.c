#include "ais/annotation/pen.h"

#include "graphic3d/array.h"
#include "prsmgr/builder.h"

#include <lamina/sensitive.h>

/* A plane whose squares show with less than this share of their area is too slanted to read. */
#define LEAST_FACING 0.3

/* Logical pixels. Enough to clear the lines of a sketch that is tilted by up to some 70 degrees. */
#define RAISE 200

/* Within this slope of the vertical, a text reads from below. */
#define UPRIGHT 0.02

bool lami_pen_begin(lami_drafting_pen *pen, lam_builder *out, lam_view *view, lam_color color) {
    *pen = (lami_drafting_pen){
        .out = out, .color = lam_builder_color(out, color), .part = LAM_ANNOTATION_LINES};
    if (view && !lami_sight_init(&pen->sight, view, lam_builder_world_transform(out)))
        return false;
    lam_builder_begin_part(
        out, LAM_DESC(lam_part_desc, .layer = LAM_LAYER_ANNOTATION,
                      .flags = LAM_STRUCTURE_UNCLIPPED | (view ? LAM_STRUCTURE_INFINITE : 0U)));
    return true;
}

static void add_strokes(const lami_drafting_pen *pen, lami_pen_stroke stroke) {
    const bool is_filled = stroke <= LAMI_FILL;
    lam_aspect aspect = {.struct_size = sizeof aspect,
                         .color = stroke == LAMI_BACKING ? pen->backing : pen->color,
                         .width = stroke == LAMI_HAIRLINE,
                         .shading = is_filled ? LAM_SHADING_UNLIT : LAM_SHADING_DEFAULT,
                         .no_shadow = is_filled};
    lam_builder_add_primitives(
        pen->out,
        LAM_DESC(lam_array_desc, .primitive = is_filled ? LAM_TRIANGLES : LAM_LINES,
                 .vertex_count = pen->strokes[stroke].corners.count,
                 .double_positions = (const double *)pen->strokes[stroke].corners.data,
                 .elements = pen->strokes[stroke].parts.data),
        &aspect);
}

/* No line may strike through a label. The annotation layer sees to that by itself. */
static void add_text(const lami_drafting_pen *pen, lam_array *text) {
    const lami_attributes *attributes = pen->out->attributes;
    const bool is_in_front =
        !(attributes->set & LAM_ATTRIBUTE_LAYER) || attributes->layer == LAM_LAYER_ANNOTATION;
    if (is_in_front || text->data.primitive != LAM_POINTS)
        lami_add_text_array(pen->out, text);
    else
        lam_builder_add(pen->out, text,
                        LAM_DESC(lam_aspect, .color = LAMI_WHITE, .depth = LAM_DEPTH_IGNORED));
}

void lami_pen_end(lami_drafting_pen *pen) {
    for (lami_pen_stroke stroke = 0; stroke < LAMI_STROKE_COUNT; stroke++) {
        if (pen->strokes[stroke].parts.count > 0)
            add_strokes(pen, stroke);
        LAMI_FREE_VECTOR(pen->strokes[stroke].corners);
        LAMI_FREE_VECTOR(pen->strokes[stroke].parts);
    }
    for (size_t i = 0; i < pen->texts.count; i++) {
        add_text(pen, pen->texts.data[i]);
        lam_array_unref(pen->texts.data[i]);
    }
    LAMI_FREE_VECTOR(pen->texts);
}

static lam_status draw(lami_drafting_pen *pen, lami_pen_stroke stroke, const lam_vec3 *points,
                       size_t count) {
    const bool is_filled = stroke <= LAMI_FILL;
    for (size_t i = 1 + is_filled; i < count; i++) {
        if (is_filled)
            LAMI_TRY(LAMI_PUSH(pen->strokes[stroke].corners, points[0]));
        LAMI_TRY(LAMI_PUSH(pen->strokes[stroke].corners, points[i - 1]));
        LAMI_TRY(LAMI_PUSH(pen->strokes[stroke].corners, points[i]));
        LAMI_TRY(LAMI_PUSH(pen->strokes[stroke].parts, pen->part));
    }
    return LAM_OK;
}

void lami_pen_draw(lami_drafting_pen *pen, lami_pen_stroke stroke, const lam_vec3 *points,
                   size_t count) {
    if (stroke != LAMI_BACKING || lami_color_is_set(pen->backing))
        lam_builder_check(pen->out, draw(pen, stroke, points, count));
}

void lami_pen_solid(lami_drafting_pen *pen, const lam_vec3 *corners, size_t count) {
    lami_pen_draw(pen, LAMI_FILL, corners, count);
    lami_pen_draw(pen, LAMI_HAIRLINE, corners, count);
    lami_pen_draw(pen, LAMI_HAIRLINE, (lam_vec3[]){corners[count - 1], corners[0]}, 2);
}

void lami_pen_arrow(lami_drafting_pen *pen, lam_vec3 base, lam_vec3 tip, double size) {
    lam_vec3 corners[3];
    if (lami_sight_arrowhead(&pen->sight, base, tip, size, corners))
        lami_pen_solid(pen, corners, 3);
}

lami_card lami_card_facing(const lami_sight *sight, lam_vec3 origin) {
    return (lami_card){origin, lami_sub(lami_sight_shift(sight, origin, 1, 0), origin),
                       lami_sub(lami_sight_shift(sight, origin, 0, 1), origin), true};
}

static lam_vec3 toward_eye(const lami_sight *sight, lam_vec3 point) {
    const double pixel = lami_sight_pixel(sight, point);
    if (lam_camera_projection(sight->camera) == LAM_ORTHOGRAPHIC)
        return lami_along(point, sight->direction, -RAISE * pixel);
    const lam_vec3 eye = lami_map_point(&sight->from_world, lam_camera_eye(sight->camera));
    return lami_lerp(point, eye, lami_min(RAISE * pixel / lami_distance(point, eye), 0.25));
}

lami_card lami_card_raised(const lami_sight *sight, lam_vec3 origin) {
    origin = toward_eye(sight, origin);
    const lam_vec3 pixel =
        lam_camera_project(sight->camera, lami_map_point(&sight->to_world, origin));
    /* A line that is an even number of pixels wide is sharp between two of them. */
    const double middle = fmod(round(sight->pixel_ratio), 2) / 2;
    const double right = round(pixel.x - middle) + middle - pixel.x;
    const double down = round(pixel.y - middle) + middle - pixel.y;
    return lami_card_facing(sight, lami_sight_shift(sight, origin, right / sight->pixel_ratio,
                                                    -down / sight->pixel_ratio));
}

bool lami_card_in_plane(const lami_sight *sight, lam_vec3 origin, lam_vec3 along, lam_vec3 normal,
                        lami_card *out) {
    const lam_vec3 across = lami_cross(normal, along);
    if (!lami_is_direction(across))
        return false;
    const double pixel = lami_sight_pixel(sight, origin);
    const lam_vec3 right = lami_scale(lami_normalize(along), pixel);
    const lam_vec3 up = lami_scale(lami_normalize(across), pixel);
    const lami_point2 x = lami_sight_rate(sight, origin, right);
    const lami_point2 y = lami_sight_rate(sight, origin, up);
    const double area = x.x * y.y - x.y * y.x;
    if (!(fabs(area) >= LEAST_FACING))
        return false;
    const double growth = LAMI_CLAMP(1 / sqrt(fabs(area)), 1, LAMI_CARD_GROWTH);
    const double turn = x.x + UPRIGHT * x.y < 0 ? -growth : growth;
    *out = (lami_card){origin, lami_scale(right, turn), lami_scale(up, area < 0 ? -turn : turn)};
    return true;
}

void lami_card_arc(const lami_card *card, lami_point2 center, double radius, double from, double to,
                   lam_vec3 out[LAMI_ARC_POINTS]) {
    for (int i = 0; i < LAMI_ARC_POINTS; i++) {
        const double angle = lami_radians(from + (to - from) * i / (LAMI_ARC_POINTS - 1));
        out[i] =
            lami_card_point(card, center.x + radius * cos(angle), center.y + radius * sin(angle));
    }
}

void lami_pen_box(lami_drafting_pen *pen, const lami_card *card, lami_point2 min, lami_point2 max,
                  bool is_outlined) {
    const lam_vec3 corners[] = {
        lami_card_point(card, min.x, min.y), lami_card_point(card, max.x, min.y),
        lami_card_point(card, max.x, max.y), lami_card_point(card, min.x, max.y),
        lami_card_point(card, min.x, min.y)};
    lami_pen_draw(pen, LAMI_BACKING, corners, 4);
    if (is_outlined)
        lami_pen_draw(pen, LAMI_HAIRLINE, corners, 5);
}

/* Turns a label into a text of the same size in a card's plane. */
static void lay_on_card(const lami_card *card, lam_text_desc *text) {
    const double pixel = lami_length(card->right);
    text->right = card->right;
    text->up = card->up;
    text->size *= pixel;
    text->padding *= pixel;
    text->offset[0] *= pixel;
    text->offset[1] *= pixel;
}

void lami_pen_write(lami_drafting_pen *pen, const lami_card *card, lam_text_desc text, double x,
                    double y) {
    /* A text is a point or a rectangle. */
    static const uint32_t parts[] = {LAM_ANNOTATION_TEXT, LAM_ANNOTATION_TEXT};
    text.position = card->origin;
    text.offset[0] = x;
    text.offset[1] = y;
    text.color = pen->color;
    if (!card->faces_screen)
        lay_on_card(card, &text);
    lam_array *array = NULL;
    if (*text.text)
        lam_builder_check(pen->out, lam_text_create(&text, &array));
    if (!array)
        return;
    LAMI_INVARIANT(array->data.primitive_count <= LAMI_COUNT(parts));
    array->data.elements = parts;
    const lam_status status = LAMI_PUSH(pen->texts, array);
    if (status != LAM_OK)
        lam_array_unref(array);
    lam_builder_check(pen->out, status);
}

lam_status lami_measure_label(lami_annotation *annotation, const lam_text_desc *label,
                              lam_text_metrics *out) {
    if (!annotation->font)
        LAMI_TRY(lam_font_load_default(&annotation->font));
    lam_array *trial = NULL;
    LAMI_TRY(lam_text_create(label, &trial));
    lam_array_unref(trial);
    out->struct_size = sizeof *out;
    return lam_text_measure(label, out);
}

lam_status lami_pick_lines_and_text(lam_object *self, int mode, lam_selection_builder *out) {
    (void)self;
    if (mode == LAM_OWNER_OBJECT || mode == LAM_OWNER_PART)
        lam_selection_builder_add_presentation(out);
    return LAM_OK;
}
