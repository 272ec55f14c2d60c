/* What a viewer does with an assembly: exploding it, searching it, and cutting it at a face. */
#include "tests/context/viewer.h"

static lam_object *add_part(lam_object *parent, lam_shape *shape, lam_vec3 place) {
    lam_object *part = NULL;
    cr_ok(shape ? lam_object_create_shape(shape, &part) : lam_object_create_group(&part));
    cr_ok(lam_object_set_transform(part, lam_transform_translation(place)));
    cr_ok(lam_object_add_child(parent, part));
    lam_object_unref(part);
    lam_shape_unref(shape);
    return part;
}

/* 160 x 80, with holes of radius 5 at (20, 20) and (140, 60). */
static lam_shape *plate(double thickness) {
    const lam_profile_point rim[] = {{0, 0}, {160, 0}, {160, 80}, {0, 80}};
    const lam_profile_point left[] = {{15, 20, 180}, {25, 20, 180}};
    const lam_profile_point right[] = {{135, 60, 180}, {145, 60, 180}};
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_extrusion((lam_profile[]){{rim, 4}, {left, 2}, {right, 2}}, 3, thickness,
                                     NULL, &shape));
    return shape;
}

static lam_shape *turned(const lam_profile_point *points, size_t count) {
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_revolution(&(lam_profile){points, count}, 1, 360, NULL, &shape));
    return shape;
}

/* Its head stands on z = 0. The shank is so long that its middle is far below the plate. */
static lam_shape *bolt(void) {
    return turned((lam_profile_point[]){{0, -60}, {4, -60}, {4, 0}, {8, 0}, {8, 5}, {0, 5}}, 6);
}

static lam_shape *ring(double height) {
    return turned((lam_profile_point[]){{4, 0}, {9, 0}, {9, height}, {4, height}}, 4);
}

/* From the bottom up: a nut, the base, a cover, a washer and a bolt, at each of two holes. */
typedef struct joint {
    lam_object *root, *layers[2][5];
} joint;

static joint joint_create(void) {
    joint j = {0};
    cr_ok(lam_object_create_group(&j.root));
    lam_object *base = add_part(j.root, plate(12), lami_vec3(0, 0, 0));
    lam_object *cover = add_part(j.root, plate(4), lami_vec3(0, 0, 12));
    for (int i = 0; i < 2; i++) {
        const double x = 20 + 120 * i;
        const double y = 20 + 40 * i;
        j.layers[i][4] = add_part(j.root, bolt(), lami_vec3(x, y, 17));
        j.layers[i][0] = add_part(j.root, ring(6), lami_vec3(x, y, -6));
        j.layers[i][3] = add_part(j.root, ring(1), lami_vec3(x, y, 16));
        j.layers[i][1] = base;
        j.layers[i][2] = cover;
    }
    return j;
}

static lam_vec3 shift_of(const lam_object *object) {
    const lam_transform shown = lam_object_world_transform(object);
    const lam_transform assembled = lam_object_assembled_transform(object);
    return lami_sub(lami_column(&shown, 3), lami_column(&assembled, 3));
}

static void expect_layers_apart(joint j) {
    cr_ok(lam_object_set_explosion(j.root, 1));
    for (int hole = 0; hole < 2; hole++) {
        for (int i = 1; i < 5; i++) {
            lam_object *const *pair = &j.layers[hole][i - 1];
            const lam_vec3 apart = lami_sub(shift_of(pair[1]), shift_of(pair[0]));
            cr_near(hypot(apart.x, apart.y), 0, 1e-9);
            cr_assert(lam_object_box(pair[1]).min.z > lam_object_box(pair[0]).max.z, "layer %d", i);
        }
    }
    lam_object_unref(j.root);
}

Test(assemblies, coaxial_parts_come_apart_along_their_axis_in_their_order) {
    expect_layers_apart(joint_create());
}

static void move_into(lam_object *group, lam_object *part) {
    lam_object_ref(part);
    cr_ok(lam_object_detach(part));
    cr_ok(lam_object_add_child(group, part));
    lam_object_unref(part);
}

Test(assemblies, a_bolt_and_its_nut_part_ways_though_they_are_one_subassembly) {
    const joint j = joint_create();
    lam_object *cover = add_part(j.root, NULL, lami_vec3(0, 0, 0));
    move_into(cover, j.layers[0][2]);
    for (int hole = 0; hole < 2; hole++) {
        lam_object *fastener = add_part(cover, NULL, lami_vec3(0, 0, 0));
        move_into(fastener, j.layers[hole][0]);
        move_into(fastener, j.layers[hole][4]);
    }
    expect_layers_apart(j);
}

Test(assemblies, a_slanted_assembly_comes_apart_along_its_own_axes) {
    const joint j = joint_create();
    const lam_transform turn = lam_transform_rotation(lami_vec3(1, 2, 3), 2.1);
    cr_ok(lam_object_set_transform(j.root, turn));
    cr_ok(lam_object_set_explosion(j.root, 0.7));
    const lam_vec3 axis = lami_column(&turn, 2);
    for (int i = 1; i < 5; i++) {
        const lam_vec3 apart = lami_sub(shift_of(j.layers[1][i]), shift_of(j.layers[1][i - 1]));
        cr_near(lami_length(lami_cross(apart, axis)), 0, 1e-9);
        cr_assert(lami_dot(apart, axis) > 0, "layer %d", i);
    }
    const lam_transform assembled = lam_object_assembled_transform(j.layers[1][4]);
    cr_near_vec3(lami_column(&assembled, 3), lami_map_point(&turn, lami_vec3(140, 60, 17)), 1e-9);
    lam_object_unref(j.root);
}

Test(assemblies, an_explosion_does_not_depend_on_those_before_it) {
    const joint worked = joint_create();
    const joint fresh = joint_create();
    const lam_transform aside = lam_transform_translation(lami_vec3(70, 200, 0));
    for (int round = 0; round < 2; round++) {
        cr_ok(lam_object_set_explosion(worked.root, 2));
        if (round == 1) {
            cr_ok(lam_object_set_transform(worked.layers[0][4], aside));
            cr_ok(lam_object_set_transform(fresh.layers[0][4], aside));
        }
        cr_ok(lam_object_set_explosion(worked.root, 0.5));
        cr_ok(lam_object_set_explosion(fresh.root, 0));
        cr_ok(lam_object_set_explosion(fresh.root, 0.5));
        for (int i = 0; i < 5; i++)
            cr_near_vec3(shift_of(worked.layers[0][i]), shift_of(fresh.layers[0][i]), 1e-9);
    }
    lam_object_unref(worked.root);
    lam_object_unref(fresh.root);
}

Test(assemblies, an_explosion_that_lacks_memory_moves_nothing) {
    test_watch_allocations();
    const joint j = joint_create();
    lam_object *part = j.layers[0][4];
    cr_ok(lam_object_set_explosion(j.root, 1));
    cr_ok(lam_object_set_transform(j.layers[0][0], lam_transform_identity()));
    const lam_vec3 before = shift_of(part);
    for (size_t count = 1;; count++) {
        test_fail_allocation(count);
        if (lam_object_set_explosion(j.root, 2) == LAM_OK)
            break;
        cr_near_vec3(shift_of(part), before, 0);
    }
    test_fail_allocation(0);
    cr_assert(shift_of(part).z > before.z);
    lam_object_unref(j.root);
}

Test(assemblies, a_search_finds_all_its_words_in_any_case_and_script) {
    static const char *const names[] = {"Болт М8",   "Große Hülse", "ΆΞΟΝΑΣ",
                                        "底板 Ａ１", "bolt",        "\xFF"};
    static const struct {
        const char *text;
        int found;
    } cases[] = {{"бОЛТ", 0},   {"м8  болт", 0}, {"GROSSE", 1}, {"hu\u0308l", 1},
                 {"άξονας", 2}, {"板 a1", 3},    {" OL ", 4},   {"болт м9", -1},
                 {"", -1},      {"  ", -1},      {"\xFE", -1}};
    lam_object *root = NULL;
    lam_object *parts[6];
    cr_ok(lam_object_create_group(&root));
    for (size_t i = 0; i < 6; i++) {
        parts[i] = add_part(i ? parts[i / 2] : root, NULL, lami_vec3(0, 0, 0));
        const lam_status status = lam_object_set_name(parts[i], names[i]);
        cr_assert(status == LAM_OK || i == 5);
    }
    size_t count = 0;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        lam_object *found = NULL;
        cr_ok(lam_object_search(root, cases[i].text, &found, 1, &count));
        cr_assert(count == (cases[i].found >= 0), "%s: %zu", cases[i].text, count);
        cr_assert(found == (count ? parts[cases[i].found] : NULL), "%s", cases[i].text);
    }
    cr_ok(lam_object_search(root, "L", NULL, 0, &count));
    cr_assert_eq(count, 2);
    cr_fails(lam_object_search(root, "L", NULL, 1, &count), LAM_ERROR_ARGUMENT);
    lam_object_unref(root);
}

Test(assemblies, a_section_lies_on_a_flat_face_or_goes_through_an_axis) {
    lam_context *context = NULL;
    lam_shape *shape = NULL;
    lam_object *part = NULL;
    const lam_topology *topology = NULL;
    cr_ok(lam_context_create(NULL, &context));
    cr_ok(lam_shape_create_cylinder(5, 20, NULL, &shape));
    cr_ok(lam_context_display_shape(context, shape, &part));
    cr_ok(lam_shape_get_topology(shape, &topology));
    /* Mirrored and stretched, so that it reaches from z = 7 down to -33. */
    cr_ok(lam_object_set_transform(part,
                                   (lam_transform){{{1, 0, 0, 3}, {0, 1, 0, 4}, {0, 0, -2, 7}}}));
    const lam_vec3 sight = {-0.8, 0.5, -0.3};
    lam_plane p;
    for (const lam_face *face = topology->faces; face < topology->faces + 3; face++) {
        const lam_owner owner = lam_object_part_owner(part, LAM_OWNER_FACE, face->id);
        cr_ok(lam_context_get_section_plane(context, owner, sight, &p));
        const lam_plane wanted = face->surface == LAM_SURFACE_CYLINDER ? (lam_plane){-1, 0, 0, 3}
                                 : face->direction.z > 0               ? (lam_plane){0, 0, 1, 33}
                                                                       : (lam_plane){0, 0, -1, 7};
        cr_near_vec3(lami_plane_normal(p), lami_plane_normal(wanted), 1e-12);
        cr_near(p.d, wanted.d, 1e-12);
    }
    const lam_transform turn = lam_transform_rotation(lami_vec3(1, 2, 3), 1);
    cr_ok(lam_object_set_transform(part, turn));
    for (const lam_edge *edge = topology->edges; edge < topology->edges + topology->edge_count;
         edge++) {
        const lam_owner owner = lam_object_part_owner(part, LAM_OWNER_EDGE, edge->id);
        const lam_vec3 point =
            edge->radius > 0 ? edge->center : topology->edge_points[edge->first_point];
        cr_ok(lam_context_get_section_plane(context, owner, sight, &p));
        cr_near(lami_plane_value(p, lami_map_point(&turn, point)), 0, 1e-9);
        cr_near(lami_dot(lami_plane_normal(p), lami_column(&turn, 2)), 0, 1e-9);
        cr_assert(lami_dot(lami_plane_normal(p), sight) > 0);
    }
    cr_fails(lam_context_get_section_plane(context, lam_object_owner(part), sight, &p),
             LAM_ERROR_ARGUMENT);
    lam_shape_unref(shape);
    lam_context_destroy(context);
}
