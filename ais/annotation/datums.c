/* Planes, axes and trihedra. */
#include "ais/annotation/sight.h"

#include <lamina/annotation.h>

#define DATUM_BLUE ((lam_color){0.2F, 0.42F, 0.72F, 1})

enum { AXIS_ARROW_SIZE = 14, DEFAULT_TRIHEDRON_SIZE = 56, CONE_SIDES = 16, LETTER_ROOM = 11 };

static void begin_helper(lam_builder *out) {
    lam_builder_begin_part(out, LAM_DESC(lam_part_desc, .flags = LAM_STRUCTURE_INFINITE));
}

typedef struct plane_state {
    lam_plane_desc desc;
    lam_transform frame;
} plane_state;

static lam_status prepare_plane(lami_annotation *annotation) {
    plane_state *plane = annotation->state;
    lam_plane_desc *desc = &plane->desc;
    LAMI_TRY(lami_plane_frame("plane", desc->center, desc->normal, desc->right, &plane->frame));
    LAMI_REQUIRE(desc->width > 0 && desc->height >= 0 &&
                     lami_is_place(lami_vec3(desc->width, desc->height, 0)),
                 "the plane's width and height must be finite and above 0");
    return lami_annotation_keep_text(annotation, &desc->label);
}

static lam_status compute_plane(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    const plane_state *plane = lami_annotation_of(self)->state;
    const double x = plane->desc.width / 2;
    const double y = lami_or(plane->desc.height, plane->desc.width) / 2;
    lam_vec3 corners[] = {{-x, y, 0}, {-x, -y, 0}, {x, -y, 0}, {x, y, 0}, {-x, y, 0}};
    for (size_t i = 0; i < LAMI_COUNT(corners); i++)
        corners[i] = lami_map_point(&plane->frame, corners[i]);
    const lam_vec3 halves[] = {corners[0], corners[1], corners[2],
                               corners[2], corners[3], corners[0]};
    const lam_color color = lam_builder_color(out, DATUM_BLUE);
    const lam_color veil = {color.r, color.g, color.b, 0.16F * color.a};

    begin_helper(out);
    lami_add_points(out, LAM_TRIANGLES, halves, LAMI_COUNT(halves),
                    LAM_DESC(lam_aspect, .color = veil, .shading = LAM_SHADING_UNLIT));
    lam_builder_add_polyline(out, corners, LAMI_COUNT(corners),
                             LAM_DESC(lam_aspect, .color = color));
    if (plane->desc.label)
        lami_add_text(out, LAM_DESC(lam_text_desc, .text = plane->desc.label,
                                    .position = corners[0], .color = color, .padding = 3,
                                    .align = LAM_ALIGN_RIGHT, .valign = LAM_ALIGN_BOTTOM));
    return LAM_OK;
}

static const lami_annotation_kind plane_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "plane", .compute = compute_plane,
                                 .compute_selection = lami_pick_as_drawn),
    .desc_size = sizeof(lam_plane_desc),
    .state_size = sizeof(plane_state),
    .prepare = prepare_plane,
};
LAMI_ANNOTATION_CALLS(plane)

static lam_status prepare_axis(lami_annotation *annotation) {
    const lam_axis_desc *axis = annotation->state;
    LAMI_REQUIRE(lami_is_place(axis->origin), "the axis's origin is not finite");
    LAMI_REQUIRE(lami_is_direction(axis->direction), "the axis's direction is zero or not finite");
    LAMI_REQUIRE(axis->length >= 0 && lami_is_place(lami_vec3(axis->length, 0, 0)),
                 "the axis's length is negative or not finite");
    return LAM_OK;
}

/* The stretch of an endless axis that reaches past the sides of the view. */
static void add_center_line(lam_builder *out, const lami_sight *sight, lam_vec3 origin,
                            lam_vec3 along, lam_color color) {
    const double lean = lami_dot(along, sight->direction);
    const double sine = sqrt(lami_max(1 - lean * lean, 0.01));
    const lam_vec3 to_target = lami_sub(sight->target, origin);
    const lam_vec3 on_screen = lami_along(along, sight->direction, -lean);
    const double middle = lami_dot(to_target, on_screen) / (sine * sine);
    const double reach = 2 * sight->diagonal * lami_sight_pixel(sight, sight->target) / sine;
    const lam_vec3 ends[] = {lami_along(origin, along, middle - reach),
                             lami_along(origin, along, middle + reach)};
    lam_builder_add_polyline(
        out, ends, 2,
        LAM_DESC(lam_aspect, .color = color, .dashes = LAM_LINE_DASH_DOT, .dash_scale = 2));
}

static lam_status compute_axis(lam_object *self, int mode, lam_view *view, lam_builder *out) {
    (void)mode;
    const lam_axis_desc *axis = lami_annotation_of(self)->state;
    const lam_vec3 along = lami_normalize(axis->direction);
    const lam_color color = lam_builder_color(out, DATUM_BLUE);
    lami_sight sight;
    if (!lami_sight_init(&sight, view, lam_builder_world_transform(out)))
        return LAM_OK;
    begin_helper(out);
    if (axis->length == 0) {
        add_center_line(out, &sight, axis->origin, along, color);
        return LAM_OK;
    }
    const lam_vec3 tip = lami_along(axis->origin, along, axis->length);
    lam_builder_add_polyline(out, (lam_vec3[]){axis->origin, tip}, 2,
                             LAM_DESC(lam_aspect, .color = color));
    const double head = lami_sight_span(&sight, tip, along, AXIS_ARROW_SIZE);
    lami_add_arrowhead(out, &sight, lami_along(tip, along, -lami_min(head, axis->length)), tip,
                       AXIS_ARROW_SIZE, color);
    return LAM_OK;
}

static double bound_axis(lam_object *self, lam_box *box) {
    const lam_axis_desc *axis = lami_annotation_of(self)->state;
    lami_box_add_point(box, axis->origin);
    lami_box_add_point(box,
                       lami_along(axis->origin, lami_normalize(axis->direction), axis->length));
    return axis->length > 0 ? AXIS_ARROW_SIZE : HUGE_VAL;
}

static const lami_annotation_kind axis_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "axis", .compute_view = compute_axis,
                                 .bound_view = bound_axis, .compute_selection = lami_pick_as_drawn),
    .desc_size = sizeof(lam_axis_desc),
    .prepare = prepare_axis,
};
LAMI_ANNOTATION_CALLS(axis)

static lam_status prepare_trihedron(lami_annotation *annotation) {
    const lam_trihedron_desc *desc = annotation->state;
    LAMI_REQUIRE(lami_is_place(desc->origin), "the trihedron's origin is not finite");
    LAMI_REQUIRE(lami_is_pixel_size(desc->size), "the trihedron's size must be from 0 to 4096");
    LAMI_REQUIRE((unsigned)desc->corner <= LAM_CORNER_CENTER, "the trihedron's corner is unknown");
    return LAM_OK;
}

/* An arrow along the frame's Z. The cone's edges are drawn too, which smooths its outline. */
static void add_arrow(lam_builder *out, lam_transform frame, double length, lam_color color) {
    const lam_vec3 tip = lami_scale(lami_column(&frame, 2), length);
    const lam_vec3 base = lami_scale(tip, 0.74);
    frame = lami_frame(lami_column(&frame, 0), lami_column(&frame, 1), tip, base);
    lam_vec3 sides[CONE_SIDES][3];
    lam_vec3 edges[CONE_SIDES][4];
    for (int i = 0; i < CONE_SIDES; i++) {
        const lam_vec3 a = lami_circle_point(&frame, 0.07 * length, 2 * LAMI_PI * i / CONE_SIDES);
        const lam_vec3 b =
            lami_circle_point(&frame, 0.07 * length, 2 * LAMI_PI * (i + 1) / CONE_SIDES);
        memcpy(sides[i], (lam_vec3[]){a, b, tip}, sizeof sides[i]);
        memcpy(edges[i], (lam_vec3[]){tip, a, a, b}, sizeof edges[i]);
    }
    lami_add_points(out, LAM_TRIANGLES, (const lam_vec3 *)sides, sizeof sides / sizeof tip,
                    LAM_DESC(lam_aspect, .color = color, .shading = LAM_SHADING_UNLIT));
    lami_add_points(out, LAM_LINES, (const lam_vec3 *)edges, sizeof edges / sizeof tip,
                    LAM_DESC(lam_aspect, .color = color, .width = 1));
    lam_builder_add_polyline(
        out, (lam_vec3[]){{0, 0, 0}, base}, 2,
        LAM_DESC(lam_aspect, .color = color, .width = (float)lam_builder_line_width(out, 2)));
}

static lam_status compute_trihedron(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    static const char *const letters[] = {"X", "Y", "Z"};
    static const uint32_t colors[] = {0xD43A32, 0x2E9440, 0x2F66D8};
    static const lam_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const lam_trihedron_desc *desc = lami_annotation_of(self)->state;
    const double size = lami_or(desc->size, DEFAULT_TRIHEDRON_SIZE);
    const double inset = desc->corner == LAM_CORNER_CENTER ? 0 : size + 2 * LETTER_ROOM;
    const lam_persistence *persistence =
        desc->in_corner
            ? LAM_DESC(lam_persistence, .mode = LAM_PERSIST_TRIHEDRON, .corner = desc->corner,
                       .offset = {inset, inset})
            : LAM_DESC(lam_persistence, .mode = LAM_PERSIST_ZOOM, .anchor = desc->origin);
    lam_builder_begin_part(
        out, LAM_DESC(lam_part_desc, .persistence = persistence,
                      .flags = LAM_STRUCTURE_INFINITE | LAM_STRUCTURE_UNCLIPPED,
                      .layer = desc->in_corner ? LAM_LAYER_TOPMOST : LAM_LAYER_ANNOTATION));
    for (int i = 0; i < 3; i++) {
        const lam_color color = lam_rgb(colors[i]);
        add_arrow(out, lami_frame(axes[(i + 1) % 3], axes[(i + 2) % 3], axes[i], (lam_vec3){0}),
                  size, color);
        if (!desc->no_letters)
            lami_add_text(out, LAM_DESC(lam_text_desc, .text = letters[i], .color = color,
                                        .position = lami_scale(axes[i], size + LETTER_ROOM),
                                        .align = LAM_ALIGN_CENTER, .valign = LAM_ALIGN_MIDDLE));
    }
    return LAM_OK;
}

static const lami_annotation_kind trihedron_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "trihedron", .compute = compute_trihedron,
                                 .compute_selection = lami_pick_as_drawn),
    .desc_size = sizeof(lam_trihedron_desc),
    .prepare = prepare_trihedron,
};
LAMI_ANNOTATION_CALLS(trihedron)
