/* Large layers: culling never changes the image, and kept lists follow every edit. */
#include "tests/drivers/fixture.h"

#include "base/base.h"
#include "base/linear.h"

enum { PARTS = 400, WIDTH = 121, HEIGHT = 90 };

typedef struct crowd {
    fixture f;
    lam_structure *parts[PARTS];
} crowd;

static lam_transform random_place(test_random *random) {
    const lam_vec3 factors = {test_random_between(random, 0.5, 1.5),
                              test_random_between(random, 0.5, 1.5),
                              test_random_below(random, 4) ? 1 : -1};
    const lam_transform turn = lam_transform_rotation(test_random_point(random, 0.1, 1),
                                                      test_random_between(random, 0, 6));
    return lam_transform_multiply(lam_transform_translation(test_random_point(random, -40, 40)),
                                  lam_transform_multiply(turn, lam_transform_scaling(factors)));
}

/* A circle, or the rulings of a cylinder, which show only as silhouettes. */
static lam_array *ring_array(bool rulings) {
    enum { SIDES = 40 };
    float positions[2 * SIDES][3];
    float normals[2 * SIDES][3];
    for (int i = 0; i < 2 * SIDES; i++) {
        const int side = i / 2;
        const float end = (float)(i % 2);
        const float step = (float)lami_radians(360.0 / SIDES);
        const float at = step * ((float)side + (rulings ? 0 : end));
        const float facing = at + step * (end - 0.5F);
        memcpy(positions[i], (float[]){6 * cosf(at), 6 * sinf(at), rulings ? 12 * end - 6 : 0},
               sizeof positions[i]);
        memcpy(normals[i], (float[]){cosf(facing), sinf(facing), 0}, sizeof normals[i]);
    }
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES,
                                    .vertex_count = (size_t)2 * SIDES, .positions = positions[0],
                                    .facet_normals = rulings ? normals[0] : NULL),
                           &array));
    return array;
}

/* Boxes, balls of several clusters, balls with arrays of their own, specks smaller than a pixel,
 * and lines, deep behind each other. */
static void open_crowd(crowd *self, fixture_driver driver) {
    self->f = fixture_open(driver, WIDTH, HEIGHT);
    test_random random = {7};
    lam_array *arrays[6] = {fixture_box_array(lami_vec3(-6, -5, -4), lami_vec3(6, 5, 4)),
                            fixture_sphere_array(7, 48),
                            fixture_sphere_array(6, 16),
                            fixture_sphere_array(0.4, 6),
                            ring_array(false),
                            ring_array(true)};
    for (int i = 0; i < PARTS; i++) {
        const int kind = i % 15 == 14 ? 5 : i % 5;
        const uint32_t color = kind >= 4 ? BLACK : (uint32_t)test_random_bits(&random) | 0xFFU;
        lam_array *array = i % 10 == 2 ? fixture_sphere_array(6, 12) : lam_array_ref(arrays[kind]);
        self->parts[i] =
            fixture_show(&self->f, array,
                         LAM_DESC(lam_aspect, .color = fixture_color(color), .width = 3,
                                  .jagged = true, .cull_back_faces = i % 3 > 0));
        cr_ok(lam_structure_set_transform(self->parts[i], random_place(&random)));
    }
    for (size_t i = 0; i < LAMI_COUNT(arrays); i++)
        lam_array_unref(arrays[i]);
}

/* A tie can change a colour, but never a depth. */
static void check_against_no_culling(fixture *f) {
    float depths[2][WIDTH * HEIGHT] = {0};
    lam_image *culled = lam_image_ref(fixture_draw(f));
    cr_ok(lam_view_read_depth(f->view, depths[0], LAMI_COUNT(depths[0])));
    cr_ok(lam_view_set_options(f->view, LAM_DESC(lam_view_options, .no_culling = true)));
    cr_ok(lam_view_read_depth(f->view, depths[1], LAMI_COUNT(depths[1])));
    cr_assert_arr_eq(depths[0], depths[1], sizeof depths[0]);
    const double agreement = test_image_agreement(culled, fixture_draw(f), WHITE, 0);
    cr_assert_geq(agreement, 0.9997, "only depth ties may differ, but agreement is %g", agreement);
    cr_ok(lam_view_set_options(f->view, NULL));
    cr_ok(lam_view_redraw(f->view)); /* So that the next frame has an earlier one to trust. */
    lam_image_unref(culled);
}

TestEachDriver(culling, changes_no_pixel_even_just_after_a_jump) {
    static const lam_vec3 eyes[] = {{90, 60, 120}, {-300, 20, -40}, {3, 8, -11}, {-20, -25, 45}};
    crowd c;
    open_crowd(&c, driver);
    check_against_no_culling(&c.f);
    cr_ok(lam_camera_set_projection(c.f.camera, LAM_PERSPECTIVE));
    for (size_t i = 0; i < LAMI_COUNT(eyes); i++) {
        fixture_look(&c.f, eyes[i], lami_vec3(0, 0, 0));
        check_against_no_culling(&c.f);
    }
    fixture_close(&c.f);
}

/* So small that the OpenGL driver runs out of room for single lines, and draws whole arrays. */
TestEachDriver(culling, changes_no_pixel_of_a_tiny_view_far_from_the_origin) {
    const lam_vec3 far = {1e9, -3e8, 7e8};
    crowd c;
    open_crowd(&c, driver);
    for (int i = 0; i < PARTS; i++)
        cr_ok(lam_structure_set_transform(
            c.parts[i], lam_transform_multiply(lam_transform_translation(far),
                                               lam_structure_transform(c.parts[i]))));
    fixture_look(&c.f, lami_add(far, lami_vec3(50, 80, 100)), far);
    check_against_no_culling(&c.f);
    cr_ok(lam_target_configure(c.f.target, LAM_DESC(lam_target_desc, .width = 23, .height = 17)));
    check_against_no_culling(&c.f);
    fixture_close(&c.f);
}

TestEachDriver(culling, changes_no_pixel_with_msaa) {
    crowd c;
    open_crowd(&c, driver);
    fixture_set_effects(&c.f, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA));
    check_against_no_culling(&c.f);
    fixture_close(&c.f);
}

TestEachDriver(culling, sees_through_what_a_plane_has_cut_away) {
    crowd c;
    open_crowd(&c, driver);
    cr_ok(lam_view_set_clip_planes(c.f.view, &(lam_clip_plane){{0.3, 0.1, -1, 0}, false}, 1));
    check_against_no_culling(&c.f);
    fixture_close(&c.f);
}

static void check_against_a_new_view(fixture *f) {
    float depths[2][WIDTH * HEIGHT] = {0};
    const lam_clip_plane *planes = NULL;
    const size_t plane_count = lam_view_clip_planes(f->view, &planes);
    fixture_draw(f);
    cr_ok(lam_view_read_depth(f->view, depths[0], LAMI_COUNT(depths[0])));

    fixture fresh = {0};
    cr_ok(lam_target_create(f->driver, LAM_DESC(lam_target_desc, .width = WIDTH, .height = HEIGHT),
                            &fresh.target));
    cr_ok(lam_view_create(f->scene, fresh.target, &fresh.view));
    cr_ok(lam_view_set_background(fresh.view,
                                  LAM_DESC(lam_background, .kind = LAM_BACKGROUND_SOLID)));
    cr_ok(lam_view_set_clip_planes(fresh.view, planes, plane_count));
    lam_camera_copy(lam_view_camera(fresh.view), f->camera);
    const double agreement = test_image_agreement(fixture_draw(&fresh), f->image, WHITE, 0);
    cr_ok(lam_view_read_depth(fresh.view, depths[1], LAMI_COUNT(depths[1])));
    cr_assert_arr_eq(depths[0], depths[1], sizeof depths[0]);
    cr_assert_geq(agreement, 0.9997, "only depth ties may differ, but agreement is %g", agreement);
    fixture_close(&fresh);
}

static void edit(lam_structure *part, int how, test_random *random) {
    if (how == 0)
        cr_ok(lam_structure_set_highlight(part, fixture_color(0xFF00FFC0)));
    else if (how == 1)
        cr_ok(lam_structure_set_transform(
            part, lam_transform_multiply(lam_transform_translation(lami_vec3(3, -2, 9)),
                                         lam_structure_transform(part))));
    else if (how == 2)
        cr_ok(lam_structure_set_transform(part, random_place(random)));
    else if (how <= 4)
        cr_ok(lam_structure_set_element_style(
            part, 5, LAM_DESC(lam_element_style, .color = fixture_color(how == 3 ? RED : GREEN))));
    else if (how == 5)
        cr_ok(lam_structure_set_aspect(part, 0, UNLIT(BLUE)));
    else if (how == 6)
        cr_ok(lam_structure_set_priority(part, LAM_PRIORITY_HIGHEST));
    else
        lam_structure_erase(part);
}

TestEachDriver(culling, a_large_layer_shows_every_kind_of_edit) {
    crowd c;
    open_crowd(&c, driver);
    test_random random = {11};
    fixture_draw(&c.f);
    for (int how = 0; how < 8; how++) {
        lam_image *before = lam_image_ref(c.f.image);
        for (int i = 0; i < PARTS; i += 10)
            edit(c.parts[i], how, &random);
        check_against_a_new_view(&c.f);
        cr_assert(how == 6 || !test_images_equal(before, c.f.image), "edit %d does not show", how);
        lam_image_unref(before);
    }
    fixture_close(&c.f);
}

/* Its rings are black like all others. Lines that cross just under a surface are lifted to one
 * depth (see docs/pixels.md), so with two colours the order of drawing would show. */
static lam_structure *show_newcomer(const fixture *f, test_random *random) {
    lam_aspect aspect = {sizeof aspect, .width = 2, .jagged = true};
    aspect.color = fixture_color((uint32_t)test_random_bits(random) | 0xFFU);
    const int sides = 4 + 2 * (int)test_random_below(random, 8);
    lam_structure *part = fixture_show(f, fixture_sphere_array(9, sides), &aspect);
    lam_array *ring = ring_array(false);
    aspect.color = fixture_color(BLACK);
    cr_ok(lam_structure_add_group(part, ring, &aspect));
    cr_ok(lam_structure_add_group(part, ring, &aspect));
    lam_array_unref(ring);
    cr_ok(lam_structure_set_transform(part, random_place(random)));
    return part;
}

static void edit_at_random(crowd *c, test_random *random) {
    enum { ERASE = 7, HIDE, SHOW, PERSIST, GHOST, KINDS };
    lam_structure **part = &c->parts[test_random_below(random, PARTS / 4)];
    const int how = (int)test_random_below(random, KINDS);
    const lam_persistence *label = LAM_DESC(lam_persistence, .mode = LAM_PERSIST_ZOOM);
    if (how == HIDE || how == SHOW)
        lam_structure_set_flag(*part, LAM_STRUCTURE_HIDDEN, how == HIDE);
    else if (how == PERSIST)
        cr_ok(lam_structure_set_persistence(*part, label));
    else if (how == GHOST)
        cr_ok(lam_structure_set_aspect(*part, 0, UNLIT(0x00FF0080)));
    else
        edit(*part, how, random);
    /* The newcomer takes the slots that were just freed. */
    if (how == ERASE)
        *part = show_newcomer(&c->f, random);
}

TestEachOpenGL(culling, a_kept_list_follows_any_run_of_single_edits) {
    crowd c;
    open_crowd(&c, driver);
    test_random random = {5};
    cr_ok(lam_view_set_clip_planes(c.f.view, &(lam_clip_plane){{0.3, 0.1, -1, 20}, false}, 1));
    for (int i = 0; i < PARTS / 4; i += 3) {
        lam_structure_erase(c.parts[i]);
        c.parts[i] = show_newcomer(&c.f, &random);
    }
    for (int frame = 0; frame < 40; frame++) {
        cr_ok(lam_view_redraw(c.f.view));
        for (int i = 0; i < 8; i++)
            edit_at_random(&c, &random);
        if (frame % 4 == 3)
            check_against_a_new_view(&c.f);
    }
    fixture_close(&c.f);
}

TestEachDriver(culling, a_view_shows_the_edits_made_while_only_another_was_drawn) {
    crowd c;
    open_crowd(&c, driver);
    lam_view *other = NULL;
    cr_ok(lam_view_create(c.f.scene, c.f.target, &other));
    fixture_draw(&c.f);
    for (int i = 0; i < PARTS; i += 2) {
        cr_ok(lam_structure_set_highlight(c.parts[i], fixture_color(RED)));
        if (i % 100 == 0)
            cr_ok(lam_view_redraw(other));
    }
    check_against_a_new_view(&c.f);
    lam_view_destroy(other);
    fixture_close(&c.f);
}

TestEachDriver(culling, a_warm_frame_allocates_nothing) {
    test_watch_allocations();
    crowd c;
    open_crowd(&c, driver);
    size_t before = 0;
    for (int frame = 0; frame < 4; frame++) {
        before = test_allocation_count();
        lam_view_invalidate(c.f.view);
        cr_ok(lam_view_redraw(c.f.view));
    }
    cr_assert_eq(test_allocation_count(), before);
    fixture_close(&c.f);
}
