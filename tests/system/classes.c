/* Custom objects that describe anything, fail, and call back into the library. */
#include "tests/system/walk.h"

static void add_anything(lam_builder *out) {
    if (one_in(3))
        lam_builder_begin_part(out, LAM_DESC(lam_part_desc, .persistence = any_persistence(),
                                             .flags = 2 * below(8), .layer = any_layer()));
    const lam_aspect *aspect =
        LAM_DESC(lam_aspect, .color = one_in(2) ? any_color() : lam_builder_color(out, lam_rgb(9)),
                 .width = (float)zero_or(1, 6), .dashes = one_in(3) ? LAM_LINE_DASHED : 0,
                 .marker = any_index(6), .hatch = any_index(4), .depth = one_in(8) ? below(3) : 0);
    const lam_vec3 points[] = {any_point(), any_point(), any_point()};
    lam_array *array = any_array(below(3));
    if (array && !one_in(3))
        lam_builder_add(out, array, one_in(2) ? aspect : NULL);
    else
        lam_builder_add_polyline(out, OR_NULL(points), 3, aspect);
}

static lam_status compute(lam_object *self, int mode, lam_builder *out) {
    (void)self, (void)mode;
    for (uint32_t count = below(3); count > 0; count--)
        add_anything(out);
    walk_meddle(WALK_IN_COMPUTE);
    return walk_luck();
}

static lam_status compute_view(lam_object *self, int mode, lam_view *view, lam_builder *out) {
    (void)view;
    return compute(self, mode, out);
}

static void add_entity(lam_selection_builder *out) {
    const lam_vec3 points[] = {any_point(), any_point(), any_point()};
    lam_array *array = any_array(below(3));
    switch (below(array ? 10 : 8)) {
    case 0:
        lam_selection_builder_add_point(out, points[0]);
        break;
    case 1:
        lam_selection_builder_add_polyline(out, OR_NULL(points), 3, one_in(2));
        break;
    case 2:
        lam_selection_builder_add_triangles(out, OR_NULL(points), 1);
        break;
    case 3:
        lam_selection_builder_add_box(out, (lam_box){{-4, -4, -4}, points[0]});
        break;
    case 4:
        lam_selection_builder_add_sphere(out, points[0], any_number(1, 3));
        break;
    case 5:
        lam_selection_builder_add_label(out, points[0], -3, -3, any_number(0, 9), 4);
        break;
    case 8:
        lam_selection_builder_add_array(out, array);
        break;
    case 9:
        lam_selection_builder_add_elements(out, array);
        break;
    default:
        lam_selection_builder_add_presentation(out);
    }
}

static lam_status compute_selection(lam_object *self, int mode, lam_selection_builder *out) {
    (void)self, (void)mode;
    for (uint32_t count = below(4); count > 0; count--) {
        lam_selection_builder_set_owner(out, below(3), one_in(4) ? any_index(3) : 0);
        if (one_in(4))
            lam_selection_builder_follow_part(out, (uint32_t)any_index(2));
        add_entity(out);
    }
    walk_meddle(WALK_IN_COMPUTE);
    return walk_luck();
}

static void finalize(lam_object *self) {
    (void)self;
    walk_meddle(WALK_IN_COMPUTE);
}

static bool handle_pointer(lam_object *self, const lam_pointer_event *event) {
    (void)self, (void)event;
    walk_meddle(WALK_IN_LISTENER);
    return one_in(2);
}

const lam_object_class *any_class(void) {
    static const lam_object_class classes[] = {
        {sizeof classes[0], "plain", 8, compute, compute_selection, finalize, NULL, handle_pointer,
         .modes = 0x10025},
        {sizeof classes[0], "both", 0, compute, compute_selection, NULL, compute_view},
        {sizeof classes[0], "moving", 0, NULL, compute_selection, finalize, compute_view,
         .view_update = LAM_UPDATE_EVERY_MOVE},
    };
    return OR_NULL(&classes[below(LAMI_COUNT(classes))]);
}
