/* Moves on shapes, objects, their trees and their attributes. */
#include "tests/system/walk.h"

static lam_status create_soup(lam_shape **out) {
    const lam_vec3 points[] = {any_point(), any_point(), any_point(), any_point()};
    static const uint32_t tetrahedron[] = {0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0};
    const bool cloud = one_in(4);
    return CALL(lam_shape_create(
        LAM_DESC(lam_shape_desc, .vertex_count = 4, .double_positions = OR_NULL(&points[0].x),
                 .index_count = cloud ? 0 : 3 * (1 + below(4)),
                 .indices = cloud ? NULL : tetrahedron, .point_cloud = cloud),
        out));
}

static lam_status create_shape(lam_shape **out) {
    const lam_facet_desc *coarse = LAM_DESC(lam_facet_desc, .facet_angle = any_number(45, 90));
    const lam_profile_point points[] = {{0, 0}, {any_number(1, 4), 0, zero_or(0, 90)}, {1, 3}};
    const lam_profile profile = {OR_NULL(points), 3};
    switch (below(7)) {
    case 0:
        return CALL(lam_shape_create_box((lam_vec3){-4, -4, -4}, any_point(), out));
    case 1:
        return CALL(lam_shape_create_cone(any_number(1, 3), zero_or(1, 3), 3, coarse, out));
    case 2:
        return CALL(lam_shape_create_torus(3, any_number(0.5, 2), coarse, out));
    case 3:
        return CALL(lam_shape_create_extrusion(&profile, 1, any_number(1, 3), coarse, out));
    case 4:
        return CALL(lam_shape_create_revolution(&profile, 1, any_number(90, 360), coarse, out));
    default:
        return create_soup(out);
    }
}

static lam_status replace_shape(void) {
    lam_shape *shape;
    LAMI_TRY(create_shape(&shape));
    WORLD_REPLACE(ANY_SLOT(shapes), shape, lam_shape_unref);
    return LAM_OK;
}

static lam_object *any_small_tree(void) {
    lam_object *root = any_object();
    size_t count = 0;
    for (const lam_object *o = root; o; o = lam_object_next(o, root))
        count++;
    return count <= 12 ? root : NULL;
}

static lam_status create_object(lam_object **out) {
    switch (below(7)) {
    case 0:
        return CALL(lam_object_create_group(out));
    case 1:
    case 2:
        return CALL(lam_object_create(any_class(), out));
    case 3:
    case 4:
        return CALL(lam_object_create_instance(any_small_tree(), out));
    default:
        return CALL(lam_object_create_shape(any_shape(), out));
    }
}

static lam_status replace_object(void) {
    lam_object *made;
    return walk_keep_object(create_object(&made), &made);
}

static lam_status drop_object(void) {
    walk_note("lam_object_unref");
    WORLD_REPLACE(world.objects[any_object_slot()], NULL, lam_object_unref);
    return LAM_OK;
}

static lam_status change_status(void) {
    lam_object *object = any_object();
    lam_context *context = context_of_object(object);
    switch (below(one_in(4) ? 9 : 5)) {
    case 0:
        return CALL(lam_context_erase(context, object));
    case 1:
        return CALL(lam_context_remove(context, object));
    case 4:
        return CALL(lam_context_load(context, object));
    case 5:
        return CALL(lam_context_display_shape(context, any_shape(), NULL));
    case 6:
    case 7:
        return CALL(lam_context_display_all(context));
    case 8:
        return one_in(2) ? CALL(lam_context_erase_all(context))
                         : CALL(lam_context_remove_all(context));
    default:
        return CALL(lam_context_display(context, object));
    }
}

static lam_status add_child(lam_object *parent, lam_object *child) {
    const lam_object *above = parent;
    while (above && above != child)
        above = lam_object_parent(above);
    /* A cycle of parents is the library's to refuse. */
    return !above && may_hold(child, parent) ? LAM_OK : CALL(lam_object_add_child(parent, child));
}

static lam_status change_tree(void) {
    lam_object *object = any_object();
    switch (below(8)) {
    case 0:
        return CALL(lam_object_detach(object));
    case 1:
        return CALL(lam_object_set_explosion(object, zero_or(0, 1)));
    case 2:
    case 3:
    case 4:
        return CALL(lam_object_set_transform(object, any_transform()));
    default:
        return add_child(any_object(), object);
    }
}

static void hear_of_vanished(const lam_vanished_event *event, void *user) {
    (void)user;
    walk_expect(lam_object_name(event->object) != NULL, "an event names no object");
    walk_meddle(WALK_IN_LISTENER);
}

static lam_status change_content(void) {
    lam_object *object = any_object();
    const uint32_t kind = goes_wild() ? any_index(4) : LAM_OWNER_FACE + (int)below(2);
    switch (below(10)) {
    case 0:
        return CALL(lam_object_redisplay(object));
    case 1:
        return CALL_VOID(lam_object_invalidate(object));
    case 2:
        return CALL(lam_object_set_name(object, any_text()));
    case 3:
        return CALL(lam_object_set_id(object, below(6)));
    case 4:
        return CALL(lam_object_set_element_color(object, kind, below(4), any_color()));
    case 5:
        return CALL(lam_object_set_element_hidden(object, kind, below(4), one_in(2)));
    case 6:
        return CALL(lam_object_reset_elements(object));
    case 7:
        return CALL(lam_object_set_hidden_in(object, any_view(), one_in(2)));
    default:
        return CALL(
            lam_object_set_shape(object, any_shape(), one_in(2) ? hear_of_vanished : NULL, NULL));
    }
}

static int any_mode(void) {
    return one_in(8) ? LAM_DISPLAY_CUSTOM : any_index(6);
}

static lam_status change_attribute(void) {
    lam_object *object = any_object();
    switch (below(15)) {
    case 0:
        return CALL(lam_object_set_color(object, any_color()));
    case 1:
        return CALL(lam_object_set_material(
            object, one_in(2) ? lam_material_named(OR_NULL("glass"))
                              : LAM_DESC(lam_material, .roughness = (float)any_number(0, 1))));
    case 2:
        return CALL(lam_object_set_transparency(object, zero_or(0, 1)));
    case 3:
        return CALL(lam_object_set_line_width(object, any_number(1, 5)));
    case 4:
        return CALL(lam_object_set_shading(object, any_shading()));
    case 5:
        return CALL(lam_object_set_back_face_culling(object, one_in(2)));
    case 6:
        return CALL(lam_object_set_edge_style(
            object, LAM_DESC(lam_edge_style, .color = any_color(), .seam = any_index(4),
                             .no_silhouettes = one_in(2), .dash_hidden = one_in(2))));
    case 7:
        return CALL(lam_object_set_display_mode(object, any_mode()));
    case 8:
        return CALL(lam_object_set_layer(object, any_layer()));
    case 9:
        return CALL(lam_object_set_priority(object, any_index(11)));
    case 10:
        return CALL(lam_object_set_clip_planes(object, any_planes(), below(3)));
    case 11:
        return CALL(lam_object_set_unclipped(object, one_in(2)));
    default:
        return CALL(lam_object_unset(object, one_in(2) ? LAM_ATTRIBUTE_ALL : any_index(4096)));
    }
}

static lam_status change_mode(void) {
    lam_view *view = any_view();
    return CALL(lam_context_set_display_mode(context_of_view(view), one_in(3) ? NULL : view,
                                             one_in(4) ? LAM_DISPLAY_INHERIT : any_mode()));
}

const walk_move walk_object_moves[] = {
    {replace_shape, 4},  {replace_object, 24},   {drop_object, 4},
    {change_status, 30}, {change_tree, 30},      {change_content, 30},
    {change_mode, 5},    {change_attribute, 36}, {0},
};
