/* Graduated axes. Of each pair of the box's walls the farther one is ruled. Each scale lies on an
 * edge of the box's outline on the screen, so that its numbers stand clear of the model: the lowest
 * such edge, or for an upright scale the leftmost. Steps are 1, 2 or 5 times a power of ten. */
#include "ais/annotation/sight.h"

#include <lamina/grid.h>

enum { DEFAULT_GAP = 60, TICK_LENGTH = 6, NUMBER_ROOM = 10, NAME_ROOM = 52, MAX_TICKS = 200 };

/* The ticks of one axis that a view may show. */
typedef struct scale {
    double step, first; /* `first` counts steps from zero. */
    int count;
} scale;

typedef struct chart {
    const lam_graduated_axes_desc *desc;
    lami_sight sight;
    lam_builder *out;
    lam_color color;
    unsigned far_corner; /* As lami_box_corner() numbers them. */
    LAMI_VECTOR(lam_vec3) rulings, ticks;
} chart;

static lam_status prepare(lami_annotation *annotation) {
    lam_graduated_axes_desc *desc = annotation->state;
    const lam_vec3 size = lami_box_size(&desc->box);
    LAMI_REQUIRE(lami_is_place(desc->box.min) && lami_is_place(desc->box.max) && size.x >= 0 &&
                     size.y >= 0 && size.z >= 0 && !lami_is_zero(size),
                 "the axes' box is empty or not finite");
    LAMI_REQUIRE(desc->gap == 0 || (desc->gap >= 10 && lami_is_pixel_size(desc->gap)),
                 "the axes' gap must be from 10 to 4096");
    for (int axis = 0; axis < 3; axis++)
        LAMI_TRY(lami_annotation_keep_text(annotation, &desc->names[axis]));
    return LAM_OK;
}

static lam_vec3 unit(int axis) {
    return lami_vec3(axis == 0, axis == 1, axis == 2);
}

static lam_vec3 with_component(lam_vec3 point, int axis, double value) {
    return lami_vec3(axis == 0 ? value : point.x, axis == 1 ? value : point.y,
                     axis == 2 ? value : point.z);
}

/* The point of an edge along `axis` that starts at a corner. */
static lam_vec3 on_edge(const chart *c, unsigned corner, int axis, double value) {
    return with_component(lami_box_corner(&c->desc->box, corner), axis, value);
}

static double round_step(double least) {
    const double power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

/* It has no ticks if the axis is seen end on. */
static scale graduate(const chart *c, int axis, lam_vec3 at) {
    const double low = lami_component(c->desc->box.min, axis);
    const double high = lami_component(c->desc->box.max, axis);
    const lami_point2 rate = lami_sight_rate(&c->sight, at, unit(axis));
    const double least = lami_or(c->desc->gap, DEFAULT_GAP) / hypot(rate.x, rate.y);
    if (!(least > 1e-14 * lami_max(-low, high) && least < 2 * (high - low)))
        return (scale){0};
    const double step = round_step(least);
    const double middle = round(lami_component(at, axis) / step);
    const double first = lami_max(ceil(low / step - 1e-9), middle - MAX_TICKS / 2.0);
    const double last = lami_min(floor(high / step + 1e-9), middle + MAX_TICKS / 2.0);
    return (scale){step, first, (int)(last - first) + 1};
}

/* The way on the screen, of unit length, that leads from an edge away from the box. */
static lami_point2 away_from_box(const chart *c, int axis, lam_vec3 at) {
    const lami_point2 along = lami_sight_rate(&c->sight, at, unit(axis));
    const lami_point2 inward =
        lami_sight_rate(&c->sight, at, lami_sub(lami_box_center(&c->desc->box), at));
    const double side = along.x * inward.y - along.y * inward.x;
    const double factor = (side >= 0 ? 1 : -1) / hypot(along.x, along.y);
    return (lami_point2){along.y * factor, -along.x * factor};
}

/* The outline has the two edges along an axis where a far wall meets a near one. */
static unsigned choose_edge(const chart *c, int axis) {
    const unsigned corners[] = {c->far_corner ^ 1U << (axis + 1) % 3,
                                c->far_corner ^ 1U << (axis + 2) % 3};
    const lam_vec3 center = lami_box_center(&c->desc->box);
    const lami_point2 along = lami_sight_rate(&c->sight, center, unit(axis));
    const lami_point2 apart =
        lami_sight_rate(&c->sight, center,
                        lami_sub(on_edge(c, corners[1], axis, 0), on_edge(c, corners[0], axis, 0)));
    const double side = along.x * apart.y - along.y * apart.x;
    const bool is_upright = fabs(along.y) > 4 * fabs(along.x);
    return corners[is_upright ? side * along.y > 0 : side * along.x < 0];
}

static void add_words(const chart *c, const char *words, lam_vec3 at, lami_point2 away,
                      double room) {
    const lam_text_align align = away.x > 0.4    ? LAM_ALIGN_LEFT
                                 : away.x < -0.4 ? LAM_ALIGN_RIGHT
                                                 : LAM_ALIGN_CENTER;
    const double up = away.y * (room + 5);
    lami_add_text(c->out, LAM_DESC(lam_text_desc, .text = words, .color = c->color,
                                   .position = lami_sight_shift(&c->sight, at, away.x * room, up),
                                   .align = align, .valign = LAM_ALIGN_MIDDLE));
}

static bool is_in_view(const chart *c, lam_vec3 at) {
    const lam_vec3 pixel =
        lam_camera_project(c->sight.camera, lami_map_point(&c->sight.to_world, at));
    const lam_rect size = lam_camera_viewport(c->sight.camera);
    return lami_sight_faces(&c->sight, at) && fabs(pixel.x - size.width / 2.0) < size.width &&
           fabs(pixel.y - size.height / 2.0) < size.height;
}

/* Rules the two far walls that an axis runs along. */
static lam_status add_rulings(chart *c, int axis, double value) {
    for (int other = 1; other <= 2 && !c->desc->no_walls; other++) {
        LAMI_TRY(LAMI_PUSH(c->rulings, on_edge(c, c->far_corner, axis, value)));
        LAMI_TRY(LAMI_PUSH(c->rulings,
                           on_edge(c, c->far_corner ^ 1U << (axis + other) % 3, axis, value)));
    }
    return LAM_OK;
}

static lam_status add_tick(chart *c, lam_vec3 at, lami_point2 away, double value, double step) {
    if (!is_in_view(c, at))
        return LAM_OK;
    char number[LAMI_NUMBER_SIZE];
    lami_format_number(number, value, (int)LAMI_CLAMP(ceil(-log10(step) - 1e-9), 0, 17), false,
                       c->desc->decimal_comma ? ',' : '.');
    add_words(c, number, at, away, NUMBER_ROOM);
    LAMI_TRY(LAMI_PUSH(c->ticks, at));
    return LAMI_PUSH(c->ticks,
                     lami_sight_shift(&c->sight, at, away.x * TICK_LENGTH, away.y * TICK_LENGTH));
}

static lam_status add_axis(chart *c, int axis) {
    static const char *const letters[] = {"X", "Y", "Z"};
    const double low = lami_component(c->desc->box.min, axis);
    const double high = lami_component(c->desc->box.max, axis);
    const unsigned edge = choose_edge(c, axis);
    const lam_vec3 nearest =
        on_edge(c, edge, axis, LAMI_CLAMP(lami_component(c->sight.target, axis), low, high));
    const scale s = lami_sight_faces(&c->sight, nearest) ? graduate(c, axis, nearest) : (scale){0};
    LAMI_TRY(add_rulings(c, axis, low));
    LAMI_TRY(add_rulings(c, axis, high));
    if (s.step == 0)
        return LAM_OK;
    const lami_point2 away = away_from_box(c, axis, nearest);
    for (int i = 0; i < s.count; i++) {
        const double value = (s.first + i) * s.step;
        LAMI_TRY(add_rulings(c, axis, value));
        LAMI_TRY(add_tick(c, on_edge(c, edge, axis, value), away, value, s.step));
    }
    const char *name = c->desc->names[axis] ? c->desc->names[axis] : letters[axis];
    const lam_vec3 middle = on_edge(c, edge, axis, (low + high) / 2);
    if (*name && is_in_view(c, middle))
        add_words(c, name, middle, away, NAME_ROOM * (0.6 + 0.4 * fabs(away.x)));
    LAMI_TRY(LAMI_PUSH(c->ticks, on_edge(c, edge, axis, low)));
    return LAMI_PUSH(c->ticks, on_edge(c, edge, axis, high));
}

static unsigned find_far_corner(const chart *c) {
    lam_vec3 ahead = c->sight.direction;
    if (lam_camera_projection(c->sight.camera) == LAM_PERSPECTIVE)
        ahead = lami_sub(lami_box_center(&c->desc->box),
                         lami_map_point(&c->sight.from_world, lam_camera_eye(c->sight.camera)));
    return (ahead.x > 0 ? 1U : 0) | (ahead.y > 0 ? 2U : 0) | (ahead.z > 0 ? 4U : 0);
}

static lam_status compute_view(lam_object *self, int mode, lam_view *view, lam_builder *out) {
    (void)mode;
    chart c = {.desc = lami_annotation_of(self)->state,
               .out = out,
               .color = lam_builder_color(out, LAMI_INK)};
    if (!lami_sight_init(&c.sight, view, lam_builder_world_transform(out)))
        return LAM_OK;
    c.far_corner = find_far_corner(&c);
    lam_builder_begin_part(
        out, LAM_DESC(lam_part_desc, .flags = LAM_STRUCTURE_INFINITE | LAM_STRUCTURE_UNCLIPPED));
    for (int axis = 0; axis < 3; axis++)
        lam_builder_check(out, add_axis(&c, axis));
    const lam_color faint = {c.color.r, c.color.g, c.color.b, 0.2F * c.color.a};
    lami_add_points(out, LAM_LINES, c.rulings.data, c.rulings.count & ~(size_t)1,
                    LAM_DESC(lam_aspect, .color = faint, .width = 1));
    lami_add_points(out, LAM_LINES, c.ticks.data, c.ticks.count & ~(size_t)1,
                    LAM_DESC(lam_aspect, .color = c.color));
    LAMI_FREE_VECTOR(c.rulings);
    LAMI_FREE_VECTOR(c.ticks);
    return LAM_OK;
}

static const lami_annotation_kind graduated_axes_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "graduated axes", .compute_view = compute_view),
    .desc_size = sizeof(lam_graduated_axes_desc),
    .prepare = prepare,
};
LAMI_ANNOTATION_CALLS(graduated_axes)
