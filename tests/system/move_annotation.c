/* Moves on ready-made objects: each kind is made anew, or set on an object of any kind. */
#include "tests/system/walk.h"

#define CREATE_OR_SET(kind, desc_type, ...)                                                        \
    (object ? CALL(lam_##kind##_set(object, OR_NULL(LAM_DESC(desc_type, __VA_ARGS__))))            \
            : CALL(lam_##kind##_create(OR_NULL(LAM_DESC(desc_type, __VA_ARGS__)), out)))

enum { KINDS = 16 };

static lam_status describe_geometry(uint32_t kind, lam_object *object, lam_object **out) {
    const lam_vec3 points[] = {any_point(), any_point(), any_point()};
    switch (kind) {
    case 0:
        return CREATE_OR_SET(point, lam_point_desc, points[0], any_index(6), (float)zero_or(1, 9));
    case 1:
        return CREATE_OR_SET(line, lam_line_desc, points[0], points[1], (uint16_t)below(4));
    case 2:
        return CREATE_OR_SET(polyline, lam_polyline_desc, OR_NULL(points), below(4),
                             .closed = one_in(2));
    case 3:
        return CREATE_OR_SET(circle, lam_circle_desc, points[0], points[1], zero_or_point(),
                             any_number(1, 4), zero_or(0, 360), zero_or(-360, 360),
                             any_number(0.1, 1));
    case 4:
        return CREATE_OR_SET(plane, lam_plane_desc, points[0], points[1], zero_or_point(),
                             any_number(1, 8), zero_or(1, 8), any_text());
    case 5:
        return CREATE_OR_SET(axis, lam_axis_desc, points[0], points[1], zero_or(1, 5));
    case 6:
        return CREATE_OR_SET(trihedron, lam_trihedron_desc, points[0], any_number(5, 20),
                             any_index(5), one_in(2), one_in(2));
    default:
        return CREATE_OR_SET(grid, lam_grid_desc, points[0], zero_or_point(), zero_or_point(),
                             zero_or(0.1, 2), (uint32_t)any_index(12));
    }
}

static lam_status describe_field(lam_object *object, lam_object **out) {
    const lam_color colors[] = {any_color(), any_color()};
    const size_t color_count = 2 * (size_t)below(2);
    const lam_color_scale_desc *scale = LAM_DESC(
        lam_color_scale_desc, zero_or(-1, 0), any_number(0, 9), color_count ? colors : NULL,
        color_count, any_index(3), (uint32_t)any_index(4), any_text(), any_number(10, 40));
    if (one_in(2))
        return object ? CALL(lam_color_scale_set(object, scale))
                      : CALL(lam_color_scale_create(scale, out));
    lam_array *mesh = any_array(below(3));
    float values[256] = {(float)any_number(0, 9), 1};
    const size_t count = mesh ? lam_array_get_data(mesh)->vertex_count : 0;
    return CREATE_OR_SET(scalar_mesh, lam_scalar_mesh_desc, mesh, OR_NULL(values),
                         LAMI_MIN(count, LAMI_COUNT(values)), one_in(2) ? scale : NULL);
}

static lam_status describe_volume(lam_object *object, lam_object **out) {
    const float voxels[8] = {(float)any_number(0, 1), 1, 0, 0.5F};
    const lam_transfer *transfer =
        LAM_DESC(lam_transfer, .step = zero_or(0.5, 2), .unit_length = zero_or(1, 2));
    lam_array *volume;
    LAMI_TRY(CALL(lam_volume_create(LAM_DESC(lam_volume_desc, {2, 2, 2}, any_index(4), voxels,
                                             any_point(), {any_number(1, 3), 2, 2}, transfer),
                                    &volume)));
    const lam_status status = object ? CALL(lam_object_set_volume(object, volume))
                                     : CALL(lam_object_create_volume(volume, out));
    lam_array_unref(volume);
    return status;
}

static lam_status describe(uint32_t kind, lam_object *object, lam_object **out) {
    const bool flat = one_in(3);
    switch (kind) {
    case 8:
        return CREATE_OR_SET(label, lam_text_desc, any_text(), .position = any_point(),
                             .right = {flat}, .up = flat ? any_point() : (lam_vec3){0},
                             .size = zero_or(2, 9), .padding = zero_or(0, 2),
                             .offset = {zero_or(-3, 3)}, .backing = any_color(),
                             .align = any_index(3), .valign = any_index(4));
    case 9:
    case 10:
        return CREATE_OR_SET(
            dimension, lam_dimension_desc, any_point(), any_point(), any_point(), zero_or_point(),
            zero_or_point(), zero_or_point(), zero_or(1, 4), zero_or(1, 3), any_text(), any_text(),
            .text_size = zero_or(4, 9), .arrow_size = zero_or(2, 9), .kind = any_index(4),
            .text_shift = zero_or(-9, 9), .upper = zero_or(0, 1), .lower = zero_or(-1, 0),
            .tolerance = any_index(5), .arrows = any_index(3), .text_in_plane = flat);
    case 14:
        return CREATE_OR_SET(note, lam_note_desc, one_in(2) ? any_text() : "A|\n|0.1", any_point(),
                             zero_or_point(), zero_or_point(), zero_or_point(),
                             .text_size = zero_or(4, 9), .kind = any_index(4), .tip = any_index(3));
    case 15:
        return CREATE_OR_SET(constraint, lam_constraint_desc, zero_or_point(), any_point(),
                             zero_or(8, 12), any_color(), any_index(10), flat);
    case 11:
        return one_in(2) ? describe_volume(object, out)
                         : CREATE_OR_SET(point_cloud, lam_point_cloud_desc, any_array(LAM_POINTS),
                                         any_index(6), (float)zero_or(1, 5));
    case 12:
        return describe_field(object, out);
    case 13:
        return object ? CALL(lam_label_set_persistence(object, any_persistence()))
                      : describe(8, NULL, out);
    default:
        return describe_geometry(kind, object, out);
    }
}

/* An object's user pointer says which kind it was made as. */
static uint32_t kinds[KINDS];

static lam_status create_annotation(void) {
    const uint32_t kind = below(KINDS);
    lam_object *made = NULL;
    const lam_status status = describe(kind, NULL, &made);
    lam_object_set_user(made, &kinds[kind]);
    return walk_keep_object(status, &made);
}

static lam_status set_annotation(void) {
    lam_object *object = any_object();
    for (int tries = 0; tries < 4 && !lam_object_user(object); tries++)
        object = any_object();
    const uint32_t *kind = lam_object_user(object);
    if (!object)
        return CALL(lam_label_set(NULL, NULL));
    return describe(kind && !one_in(8) ? (uint32_t)(kind - kinds) : below(KINDS), object, NULL);
}

static lam_status snap_to_grid(void) {
    lam_vec3 point;
    (void)lam_grid_spacing(any_object(), any_view());
    return one_in(2)
               ? CALL(lam_grid_snap(any_object(), any_view(), any_point(), OR_NULL(&point)))
               : CALL(lam_grid_snap_at(any_object(), any_view(), any_number(0, 32), 9, &point));
}

const walk_move walk_annotation_moves[] = {
    {create_annotation, 10}, {set_annotation, 10}, {snap_to_grid, 3}, {0}};
