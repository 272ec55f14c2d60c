/* Any run of edits through a context shows as the same objects do when they are displayed afresh,
 * with nothing kept and nothing culled. There are no lines, whose order would show. */
#include "tests/drivers/fixture.h"

#include "base/base.h"
#include "base/linear.h"

#include <lamina/lamina.h>

enum { OBJECTS = 60, SHAPES = 3, ROUNDS = 8, EDITS = 30 };

typedef struct workshop {
    lam_context *context;
    fixture f;
    test_random random;
    lam_shape *shapes[SHAPES];
    lam_object *objects[OBJECTS];
} workshop;

/* The object's data is the triangle's size. */
static lam_status compute_sail(lam_object *self, int mode, lam_builder *out);

static const lam_object_class sail_class = {.struct_size = sizeof(lam_object_class),
                                            .name = "sail",
                                            .data_size = sizeof(float),
                                            .compute = compute_sail};

static lam_status compute_sail(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    const float size = 6 + *(const float *)lam_object_data(self, &sail_class);
    const float corners[] = {size, 0, 0, 0, size, 0, 0, 0, size};
    lam_builder_add_primitives(
        out, LAM_DESC(lam_array_desc, .vertex_count = 3, .positions = corners), NULL);
    return LAM_OK;
}

static uint32_t below(workshop *w, uint32_t limit) {
    return test_random_below(&w->random, limit);
}

static lam_color any_color(workshop *w) {
    return lam_rgb(below(w, 0x1000000));
}

static void move(workshop *w, lam_object *object) {
    const lam_vec3 axis = test_random_point(&w->random, 0.1, 1);
    const lam_transform turn =
        lam_transform_multiply(lam_transform_rotation(axis, test_random_between(&w->random, 0, 6)),
                               lam_transform_scaling(lami_vec3(below(w, 3) ? 1 : -1, 1.2, 1)));
    cr_ok(lam_object_set_transform(
        object, lam_transform_multiply(
                    lam_transform_translation(test_random_point(&w->random, -25, 25)), turn)));
}

static void add_object(workshop *w, uint32_t index) {
    lam_object **object = &w->objects[index];
    if (index % 6 < SHAPES)
        cr_ok(lam_object_create_shape(w->shapes[index % 6], object));
    else if (index % 6 == 3)
        cr_ok(lam_object_create_group(object));
    else if (index % 6 == 4)
        cr_ok(lam_object_create(&sail_class, object));
    else
        cr_ok(lam_object_create_instance(w->objects[below(w, index)], object));
    move(w, *object);
    cr_ok(lam_context_display(w->context, *object));
}

static void reparent(workshop *w, lam_object *object) {
    const lam_status status = lam_object_add_child(w->objects[below(w, OBJECTS)], object);
    if (status != LAM_ERROR_STATE) /* A cycle. */
        cr_ok(status);
}

static void change_content(workshop *w, lam_object *object) {
    float *size = lam_object_data(object, &sail_class);
    if (size)
        *size = (float)below(w, 12);
    if (size && below(w, 2))
        lam_object_invalidate(object);
    else if (size)
        cr_ok(lam_object_redisplay(object));
    else if (lam_object_shape(object) && !lam_object_original(object))
        cr_ok(lam_object_set_shape(object, w->shapes[below(w, SHAPES)], NULL, NULL));
}

static lam_status restyle(workshop *w, lam_object *object) {
    switch (below(w, 8)) {
    case 0:
        return lam_object_set_material(object, lam_material_named(below(w, 2) ? "gold" : "glass"));
    case 1:
        return lam_object_set_transparency(object, 0.5 * below(w, 2));
    case 2:
        return lam_object_set_layer(object, below(w, 2) ? LAM_LAYER_TOPMOST : LAM_LAYER_DEFAULT);
    case 3:
        return lam_object_set_priority(object, (int)below(w, 11));
    case 4:
        return lam_object_set_back_face_culling(object, below(w, 2));
    case 5:
        return lam_object_set_shading(object, (lam_shading)below(w, LAM_SHADING_PBR));
    case 6:
        return lam_object_unset(object, below(w, LAM_ATTRIBUTE_ALL) & ~LAM_ATTRIBUTE_DISPLAY_MODE);
    default:
        return lam_object_set_color(object, any_color(w));
    }
}

static void edit(workshop *w) {
    lam_object *object = w->objects[below(w, OBJECTS)];
    const uint32_t how = below(w, 16);
    if (how < 2 || !lam_object_context(object))
        cr_ok(lam_context_display(w->context, object));
    else if (how == 2)
        cr_ok((below(w, 3) ? lam_context_erase : lam_context_remove)(w->context, object));
    else if (how == 3)
        cr_ok(lam_object_detach(object));
    else if (how < 6)
        reparent(w, object);
    else if (how < 8)
        move(w, object);
    else if (how < 10)
        change_content(w, object);
    else
        cr_ok(restyle(w, below(w, 30) ? object : lam_context_defaults(w->context)));
}

/* Removal frees the presentations, and keeps trees and attributes. */
static void display_afresh(workshop *w) {
    lam_object *objects[2 * OBJECTS];
    bool shown[2 * OBJECTS];
    size_t count = 0;
    for (lam_object *o = NULL; (o = lam_context_next(w->context, o)); count++) {
        cr_assert_lt(count, LAMI_COUNT(objects));
        objects[count] = lam_object_ref(o);
        shown[count] = lam_context_status(w->context, o) == LAM_OBJECT_DISPLAYED;
    }
    cr_assert_eq(count, lam_context_object_count(w->context));
    cr_ok(lam_context_remove_all(w->context));
    for (size_t i = 0; i < count; i++) {
        cr_ok(lam_context_display(w->context, objects[i]));
        if (!shown[i])
            cr_ok(lam_context_erase(w->context, objects[i]));
        lam_object_unref(objects[i]);
    }
}

static void check_against_a_fresh_display(workshop *w) {
    lam_image *edited = lam_image_ref(fixture_draw(&w->f));
    cr_assert_lt(test_count_pixels(edited, WHITE, 0), 128 * 96 * 9 / 10);
    display_afresh(w);
    cr_ok(lam_view_set_options(w->f.view, LAM_DESC(lam_view_options, .no_culling = true)));
    const double agreement = test_image_agreement(edited, fixture_draw(&w->f), WHITE, 1);
    cr_assert_geq(agreement, 0.999, "%g", agreement);
    cr_ok(lam_view_set_options(w->f.view, NULL));
    lam_image_unref(edited);
}

TestEachDriver(edits, show_as_a_fresh_display_of_the_same_objects) {
    workshop w = {.random = {1}};
    cr_ok(lam_context_create(LAM_DESC(lam_context_desc, .display_mode = LAM_DISPLAY_SHADED),
                             &w.context));
    w.f = fixture_open_on(lam_context_scene(w.context), driver, 128, 96);
    cr_ok(lam_shape_create_box(lami_vec3(0, 0, 0), lami_vec3(12, 9, 6), &w.shapes[0]));
    cr_ok(lam_shape_create_cylinder(4, 12, NULL, &w.shapes[1]));
    cr_ok(lam_shape_create_cone(7, 0, 12, NULL, &w.shapes[2]));
    for (uint32_t i = 0; i < OBJECTS; i++)
        add_object(&w, i);
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < EDITS; i++) {
            if (i % 10 == 0)
                cr_ok(lam_view_redraw(w.f.view));
            edit(&w);
        }
        check_against_a_fresh_display(&w);
    }
    fixture_close(&w.f);
    lam_context_destroy(w.context);
    for (size_t i = 0; i < OBJECTS; i++)
        lam_object_unref(w.objects[i]);
    for (size_t i = 0; i < SHAPES; i++)
        lam_shape_unref(w.shapes[i]);
}
