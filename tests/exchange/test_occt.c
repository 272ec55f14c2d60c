/* STEP, IGES and BREP, on the files that make_cad_files.cpp describes. */
#include "tests/exchange/fixtures.h"

#include "base/linear.h"
#include "tests/exchange/archive.h"

#include <lamina/context.h>
#include <lamina/elements.h>
#include <lamina/pick.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

#define PI 3.14159265358979323846
#define PIN_VOLUME (PI * 16 * 30 + PI * 64 * 2 / 3)

TestSuite(occt, .disabled = !HAVE_OCCT);

static void check_size(const lam_model_info *info) {
    cr_near(info->unit, 0.001, 0);
    cr_near_vec3(info->box.min, lami_vec3(0, 0, 0), 1e-3);
    cr_near_vec3(info->box.max, lami_vec3(40, 20, 44), 0.05);
    cr_assert_eq(info->faces, 12);
}

static const lam_topology *topology_of(lam_object *part) {
    const lam_topology *topology;
    cr_ok(lam_shape_get_topology(lam_object_shape(part), &topology));
    return topology;
}

Test(occt, step_comes_in_millimetres_whatever_its_unit) {
    static const char *const files[][2] = {{CAD_FILES "/mm.step", ".MILLI.,.METRE."},
                                           {CAD_FILES "/inch.step", "'INCH'"},
                                           {CAD_FILES "/metre.step", "$,.METRE."}};
    for (int i = 0; i < 3; i++) {
        cr_assert(strstr((char *)test_load(files[i][0]).bytes, files[i][1]));
        const lam_model_info *info = test_read_path(files[i][0], NULL);
        check_size(info);
        cr_assert(info->objects == 3 && info->shapes == 2 && info->solids == 3);
        cr_near(test_volume(), 8000 + 2 * PIN_VOLUME, 50);
    }
}

Test(occt, step_keeps_names_and_colours_and_an_instances_colour_wins) {
    const test_file file = test_replace(test_load(CAD_FILES "/mm.step"), "\n", "\r\n");
    test_read(test_replace(file, "ISO-10303-21;\r\nHEADER", "\xEF\xBB\xBFISO-10303-21;HEADER"),
              NULL);
    cr_assert_eq(lam_object_child_count(test_named("Geh\xC3\xA4use")), 3);
    cr_assert_eq(test_hex(lam_object_color(test_named("pin"))), 0x00FF0080);
    cr_assert_eq(test_hex(lam_object_color(test_named("right pin"))), 0xFFFF00FF);
    const lam_topology *plate = topology_of(test_named("plate"));
    for (size_t i = 0; i < plate->face_count; i++)
        cr_assert_eq(test_hex(plate->faces[i].color),
                     plate->faces[i].direction.z > 0.5 ? 0x0000FFFF : 0xFF0000FF);
    cr_assert(!lam_object_has(test_named("plate"), LAM_ATTRIBUTE_COLOR),
              "it would hide the faces'");
}

Test(occt, the_wires_shells_and_compounds_of_a_file_are_picked) {
    test_read_path(CAD_FILES "/mm.step", NULL);
    lam_object *plate = test_named("plate");
    lam_context *context;
    cr_ok(lam_context_create(NULL, &context));
    cr_ok(lam_context_display(context, plate));
    const lam_ray down_a_side = {{40, 10, 99}, {0, 0, -1}};
    for (uint32_t kind = LAM_OWNER_WIRE; kind <= LAM_OWNER_COMPOUND; kind++) {
        lam_hit hit = LAM_INIT(lam_hit);
        cr_ok(lam_context_pick_ray(context, NULL, down_a_side,
                                   LAM_DESC(lam_pick_desc, .tolerance = 0.01, .modes = 1U << kind),
                                   &hit));
        cr_assert(hit.object == plate && hit.owner.kind == kind);
        const lam_aggregate *found = &topology_of(plate)->aggregates[hit.index];
        cr_assert_eq(found->face_count, kind == LAM_OWNER_WIRE ? 0 : 6);
        cr_assert_eq(found->member_count, kind == LAM_OWNER_WIRE ? 4 : 0);
    }
    lam_context_destroy(context);
}

Test(occt, linked_files_load_by_a_relative_path_and_a_missing_one_is_a_warning) {
    cr_assert(!chdir(test_temporary_path(".")) && !mkdir("St\xC3\xBC"
                                                         "ck liste",
                                                         0700));
    static const char *const names[] = {"linked.step", "linked-plate.stp", "linked-pin.stp"};
    char from[4096], to[100];
    for (int i = 0; i < 3; i++) {
        snprintf(from, sizeof from, CAD_FILES "/%s", names[i]);
        snprintf(to, sizeof to,
                 "St\xC3\xBC"
                 "ck liste/%s",
                 names[i]);
        test_file file = test_load(from);
        file.name = to;
        test_save(file);
    }
    const char *path = "St\xC3\xBC"
                       "ck liste/linked.step";
    check_size(test_read_path(path, NULL));
    cr_assert_eq(truncate(to, 1000), 0);
    cr_assert(test_read_path(path, NULL)->objects == 1 && test_warned("is cut short"));
    cr_assert_eq(unlink(to), 0);
    cr_assert(test_read_path(path, NULL)->objects == 1 &&
              test_warned("\"linked-pin.stp\" is left out"));
    cr_assert_eq(symlink(from, to), 0);
    cr_assert(test_read_path(path, NULL)->objects == 1 &&
              test_warned("outside the model's folder"));
    check_size(test_read_path(path, LAM_DESC(lam_read_desc, .files = LAM_FILES_ANYWHERE)));
}

/* Saves the linked assembly as `name`, with `pin` as the path of its pin. */
static const char *save_linking(const char *name, const char *pin) {
    test_file file = test_replace(test_load(CAD_FILES "/linked.step"), "linked-pin.stp", pin);
    file.name = name;
    return test_save(file);
}

Test(occt, a_link_from_another_machine_finds_the_file_beside_the_model) {
    test_file pin = test_load(CAD_FILES "/linked-pin.stp");
    pin.name = "pin.stp";
    test_save(pin);
    cr_assert_eq(test_read_path(save_linking("a.stp", "C:\\\\Work\\\\PIN.STP"), NULL)->objects, 2);
    cr_assert_eq(test_read_path(save_linking("a.stp", "/no/such/pin.stp"), NULL)->objects, 2);
}

Test(occt, files_that_link_to_each_other_are_refused) {
    save_linking("b.stp", "a.stp");
    lam_model *model;
    cr_fails(lam_model_read(save_linking("a.stp", "b.stp"), NULL, &model), LAM_ERROR_FORMAT);
    cr_assert(strstr(lam_error_message(), "\"b.stp\" contains itself"), "%s", lam_error_message());
}

Test(occt, iges_that_an_editor_saved_as_utf8_keeps_its_columns) {
    const test_file file = test_replace(test_load(CAD_FILES "/mm.iges"), "\xE4", "\xC3\xA4");
    check_size(test_read(test_replace(file, "Filename", "File\xE2\x82\xAC 20"), NULL));
    test_named("Geh\xC3\xA4use");
}

Test(occt, iges_has_its_faces_names_and_colours) {
    test_file file = test_load(CAD_FILES "/mm.iges");
    test_refused(test_replace(file, "P0000009", "P0000019"), NULL, LAM_ERROR_FORMAT, "are missing");
    const char *text = (const char *)file.bytes;
    test_file hollow = {file.name};
    test_append(&hollow, text, (size_t)(strstr(text, "P0000009") + 9 - text));
    test_append(&hollow, text + file.size - 81, 81);
    test_refused(hollow, NULL, LAM_ERROR_FORMAT, "are missing");
    test_print(&file, "Written by hand.\n");
    check_size(test_read(file, NULL));
    test_named("Geh\xC3\xA4use"); /* The file has it in Latin-1. */
    bool has_blue = false;
    lam_object *root = lam_model_root(test_model());
    for (lam_object *part = root; part; part = lam_object_next(part, root)) {
        has_blue |= test_hex(lam_object_color(part)) == 0x0000FFFF;
        for (size_t i = 0; lam_object_shape(part) && i < topology_of(part)->face_count; i++)
            has_blue |= test_hex(topology_of(part)->faces[i].color) == 0x0000FFFF;
    }
    cr_assert(has_blue);
}

/* The edge of the pin that runs round it at height `z`. */
static const lam_edge *ring_at(double z) {
    const lam_topology *pin = topology_of(test_part(0));
    size_t i = 0;
    while (i < pin->edge_count &&
           !(fabs(pin->edges[i].axis.z) > 0.99 && fabs(pin->edges[i].center.z - z) < 1e-6))
        i++;
    cr_assert(i < pin->edge_count);
    return &pin->edges[i];
}

Test(occt, edges_have_their_class_and_circle_and_faces_their_surface) {
    for (int binary = 0; binary < 2; binary++) {
        test_read_path(binary ? CAD_FILES "/binary.brep" : CAD_FILES "/pin.brep", NULL);
        cr_assert(ring_at(0)->edge_class == LAM_EDGE_SHARP && ring_at(0)->face_count == 2);
        cr_assert_eq(ring_at(30)->edge_class, LAM_EDGE_TANGENT);
        cr_near(ring_at(30)->radius, 4, 1e-9);
        const lam_topology *pin = topology_of(test_part(0));
        unsigned seams = 0, surfaces = 0;
        for (size_t i = 0; i < pin->edge_count; i++)
            seams += pin->edges[i].edge_class == LAM_EDGE_SEAM;
        for (size_t i = 0; i < pin->face_count; i++)
            surfaces |= 1U << pin->faces[i].surface;
        cr_assert_eq(seams, 2);
        cr_assert_eq(surfaces, 1U << LAM_SURFACE_PLANE | 1U << LAM_SURFACE_CYLINDER |
                                   1U << LAM_SURFACE_SPHERE);
    }
    cr_assert_geq(test_read_path(CAD_FILES "/ring.brep", NULL)->lines, 24);
    cr_assert_eq(ring_at(0)->edge_class, LAM_EDGE_FREE);
}

Test(occt, normals_are_the_surfaces_own) {
    test_read_path(CAD_FILES "/pin.brep", NULL);
    const lam_array_data *mesh = test_mesh(0);
    double worst = 0;
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const lam_vec3 p = lami_add(mesh->origin, lami_vec3_from_floats(&mesh->positions[3 * i]));
        float normal[3];
        lam_unpack_normal(mesh->normals[i], normal);
        const lam_vec3 expected =
            normal[2] < -0.9 ? lami_vec3(0, 0, -4) : lami_vec3(p.x, p.y, fmax(p.z - 30, 0));
        worst = fmax(worst, lami_distance(lami_normalize(lami_vec3_from_floats(normal)),
                                          lami_scale(expected, 0.25)));
    }
    cr_near(worst, 0, 1e-3);
}

Test(occt, splines_that_are_circles_or_cylinders_count_as_such) {
    test_read_path(CAD_FILES "/splines.brep", NULL);
    cr_near(ring_at(0)->radius, 4, 1e-6);
    cr_near_vec3(ring_at(30)->center, lami_vec3(0, 0, 30), 1e-6);
    const lam_topology *topology = topology_of(test_part(0));
    int cylinders = 0;
    for (const lam_face *f = topology->faces; f < topology->faces + topology->face_count; f++) {
        if (f->surface != LAM_SURFACE_CYLINDER)
            continue;
        cylinders++;
        cr_near(f->radius, 4, 1e-6);
        cr_near(fabs(f->direction.z) + hypot(f->origin.x, f->origin.y), 1, 1e-6);
    }
    cr_assert_eq(cylinders, 1);
}

Test(occt, quality_sets_the_sides_of_a_circle) {
    test_read_path(CAD_FILES "/pin.brep", NULL);
    const uint32_t sides = ring_at(0)->point_count - 1;
    cr_assert(sides >= 24 && sides < 40, "%u", sides);
    test_read_path(CAD_FILES "/pin.brep", LAM_DESC(lam_read_desc, .quality = 4));
    cr_near(ring_at(0)->point_count - 1, 2 * sides, 2);
    cr_near(test_volume() / PIN_VOLUME, 1, 0.004);
}

Test(occt, a_file_cut_short_or_damaged_is_refused_or_warned_of) {
    static const char *const paths[] = {CAD_FILES "/mm.step", CAD_FILES "/mm.iges",
                                        CAD_FILES "/pin.brep", CAD_FILES "/binary.brep"};
    for (size_t i = 0; i < 16; i++) {
        test_file file = test_load(paths[i % 4]);
        file.size = file.size * (1 + i / 4) / 5;
        test_refused(file, NULL, LAM_ERROR_FORMAT, "the file is cut short");
    }
    const test_file step = test_load(paths[0]);
    test_refused(test_replace(step, "DATA;", "DATA ("), NULL, LAM_ERROR_FORMAT, "Line ");
    test_read(test_replace(step, "SPHERICAL_SURFACE('',#", "SPHERICAL_SURFACE('',#9999"), NULL);
    cr_assert(test_warned("is damaged"));
}

Test(occt, names_in_latin_1_or_wrapped_within_a_letter_keep_their_accents) {
    const test_file step = test_load(CAD_FILES "/mm.step");
    test_read(test_replace(test_replace(step, "\xC3\xA4", "\xE4"), "'plate'", "'\xC3\n\x98 8'"),
              NULL);
    test_named("Geh\xC3\xA4use");
    test_named("\xC3\x98 8");
}

Test(occt, brep_reads_the_same_however_its_lines_end) {
    test_read(test_replace(test_load(CAD_FILES "/pin.brep"), "\n", " \t\r"), NULL);
    cr_near(test_volume() / PIN_VOLUME, 1, 0.02);
}

Test(occt, step_shapes_that_are_lost_are_warned_of) {
    const test_file step = test_load(CAD_FILES "/mm.step");
    cr_assert_lt(test_read(test_replace(step, "SPHERICAL_SURFACE", "ODD_SURFACE"), NULL)->faces,
                 12);
    cr_assert(test_warned("parts may be missing: entity #"));
}

/* The number of the entity in which `phrase` comes for the time after `skipped`. */
static int entity_with(test_file file, const char *phrase, int skipped) {
    const char *at = strstr((const char *)file.bytes, phrase);
    while (at && skipped-- > 0)
        at = strstr(at + 1, phrase);
    cr_assert(at, "%s", phrase);
    while (strncmp(at, "\n#", 2) != 0)
        at--;
    return (int)strtol(at + 2, NULL, 10);
}

/* Reads the file with more entities, and then an INVISIBILITY of the entity #9001. */
static const lam_model_info *read_hiding(test_file file, test_file entities) {
    test_print(&entities, "#9000=INVISIBILITY((#9001));\nENDSEC;\nEND-ISO");
    return test_read(test_replace(file, "ENDSEC;\nEND-ISO", (const char *)entities.bytes), NULL);
}

static test_file style_of(int item) {
    test_file entities = {0};
    test_print(&entities, "#9001=STYLED_ITEM('',(#9002),#%d);\n", item);
    test_print(&entities, "#9002=PRESENTATION_STYLE_ASSIGNMENT((NULL_STYLE(.NULL.)));\n");
    return entities;
}

static test_file layer_of(int item, int other) {
    test_file entities = {0};
    test_print(&entities, "#9001=PRESENTATION_LAYER_ASSIGNMENT('','',(#%d,#%d));\n", item, other);
    return entities;
}

/* Displays the model, and counts its parts that do not show. */
static int count_hidden_parts(void) {
    lam_context *context;
    lam_object *root = lam_model_root(test_model());
    cr_ok(lam_context_create(NULL, &context));
    cr_ok(lam_context_display(context, root));
    int hidden = 0;
    for (lam_object *o = root; o; o = lam_object_next(o, root))
        hidden += lam_object_shape(o) && lam_context_status(context, o) == LAM_OBJECT_ERASED;
    lam_context_destroy(context);
    return hidden;
}

Test(occt, hidden_bodies_and_curves_are_in_the_tree_but_not_in_the_box) {
    const test_file file = test_load(CAD_FILES "/bodies.step");
    const int far_cube = entity_with(file, "MANIFOLD_SOLID_BREP", 1);
    const int line = entity_with(file, "TRIMMED_CURVE", 0);
    cr_near_vec3(read_hiding(file, style_of(far_cube))->box.max, lami_vec3(10, 10, 50), 1e-6);
    cr_assert_eq(count_hidden_parts(), 1);
    cr_near_vec3(read_hiding(file, style_of(line))->box.max, lami_vec3(30, 30, 30), 1e-6);
    cr_assert_eq(count_hidden_parts(), 1);
    const lam_model_info *info = read_hiding(file, layer_of(far_cube, line));
    cr_near_vec3(info->box.max, lami_vec3(10, 10, 10), 1e-6);
    cr_assert(info->solids == 2 && info->lines == 1 && lam_model_warning_count(test_model()) == 0);
    const int far_shell = entity_with(file, "CLOSED_SHELL", 1);
    cr_near_vec3(read_hiding(file, style_of(far_shell))->box.max, lami_vec3(10, 10, 50), 1e-6);
}

static void check_hidden(lam_object *part, size_t faces, size_t edges) {
    const lam_topology *topology = topology_of(part);
    for (uint32_t i = 0; i < topology->face_count; i++)
        faces -= lam_object_is_element_hidden(part, LAM_OWNER_FACE, topology->faces[i].id);
    for (uint32_t i = 0; i < topology->edge_count; i++)
        edges -= lam_object_is_element_hidden(part, LAM_OWNER_EDGE, topology->edges[i].id);
    cr_assert(faces == 0 && edges == 0);
}

Test(occt, single_faces_are_hidden_in_every_instance_with_the_edges_between_them) {
    const test_file file = test_load(CAD_FILES "/twice.step");
    /* The plate's first face is its side at the least x, and its third borders on that. */
    const int side = entity_with(file, "ADVANCED_FACE", 0);
    read_hiding(file, style_of(side));
    cr_assert(count_hidden_parts() == 0 && lam_model_warning_count(test_model()) == 0);
    check_hidden(test_part(0), 1, 0);
    check_hidden(test_part(1), 0, 0);
    check_hidden(test_part(3), 1, 0);
    const lam_face *faces = topology_of(test_part(0))->faces;
    cr_assert(lam_object_is_element_hidden(test_part(0), LAM_OWNER_FACE, faces[0].id));

    read_hiding(file, layer_of(side, entity_with(file, "ADVANCED_FACE", 2)));
    check_hidden(test_part(3), 2, 1);
    const lam_model_layer *layer = lam_model_get_layer(test_model(), 0);
    cr_assert(!lam_model_layer_is_shown(layer));
    cr_ok(lam_model_layer_set_shown(layer, true));
    check_hidden(test_part(3), 0, 0);
    cr_ok(lam_model_layer_set_shown(layer, false));
    check_hidden(test_part(3), 2, 1);
}

Test(occt, a_hidden_part_is_hidden_in_every_instance_unless_nothing_would_show) {
    const test_file file = test_load(CAD_FILES "/mm.step");
    const int plate = entity_with(file, "ADVANCED_BREP_SHAPE_REPRESENTATION", 0);
    const int pin = entity_with(file, "ADVANCED_BREP_SHAPE_REPRESENTATION", 1);
    cr_near(read_hiding(file, layer_of(pin, pin))->box.max.z, 10, 1e-6);
    cr_assert_eq(count_hidden_parts(), 2);
    check_size(read_hiding(file, layer_of(plate, pin)));
    cr_assert(count_hidden_parts() == 0 && test_warned("hides all of its parts"));
}

Test(occt, one_occurrence_can_be_hidden_in_one_instance_of_an_assembly) {
    const test_file file = test_load(CAD_FILES "/twice.step");
    /* The placements come in this order: an assembly, its plate and pins, the other one. */
    const int right_pin = entity_with(file, "( REPRESENTATION_RELATIONSHIP(", 3);
    for (int deep = 0; deep < 2; deep++) {
        test_file entities = test_replace(style_of(1), "#9001", "#9003");
        test_print(
            &entities,
            "#9001=CONTEXT_DEPENDENT_OVER_RIDING_STYLED_ITEM('',(#9002),#%d,#9003,(#%d,#%d));",
            entity_with(file, "MANIFOLD_SOLID_BREP", 1), right_pin,
            deep ? entity_with(file, "( REPRESENTATION_RELATIONSHIP(", 4) : right_pin);
        cr_assert_eq(read_hiding(file, entities)->shapes, 2);
        cr_assert(lam_object_starts_erased(test_part(5)));
        cr_assert_eq(count_hidden_parts(), deep ? 1 : 2);
    }
}

Test(occt, bodies_with_different_names_are_objects_of_one_part) {
    const test_file file = test_load(test_data_path("inputs/field/multibody.step"));
    const lam_model_info *info = test_read(file, NULL);
    cr_assert(info->objects == 1 && info->shapes == 1 && info->solids == 2);
    cr_assert_eq(test_hex(lam_object_color(test_named("Lid"))), 0xFF0000FF);
    cr_assert_eq(test_hex(lam_object_color(test_named("Base"))), 0x0000FFFF);
    cr_assert_eq(lam_object_parent(test_named("Lid")), test_named("Multibody"));
    test_read(test_replace(file, "'Lid'", "'Крышка'"), NULL);
    test_named("Крышка");
    test_read(test_replace(file, "'Lid'", "'Base'"), NULL);
    cr_assert_eq(topology_of(test_named("Multibody"))->solid_count, 2);
}

Test(occt, step_needs_no_products_and_no_representation) {
    const test_file file = test_load(test_data_path("inputs/field/step_bare.step"));
    test_read(file, NULL);
    test_is_cube(10);
    cr_assert_eq(test_hex(lam_object_color(test_part(0))), 0xFF0000FF);
    test_read(test_replace(file, "ADVANCED_BREP_SHAPE_REPRESENTATION", "REPRESENTATION"), NULL);
    test_is_cube(10);
}

Test(occt, names_are_converted_from_the_encoding_that_is_given) {
    const test_file step = test_load(CAD_FILES "/mm.step");
    /* The second letter ends in the byte of a backslash. */
    const test_file file = test_replace(step, "'plate'", "'\xB5\n\xD7\x95\x5C'");
    test_read(file, NULL);
    cr_assert(test_warned("--encoding"));
    test_read(file, LAM_DESC(lam_read_desc, .encoding = "GBK"));
    test_named("\xE5\xBA\x95\xE6\x98\x9E");
    /* These bytes are also valid UTF-8. */
    test_read(test_replace(step, "'plate'", "'\xD4\xB2\xCD\xB7'"),
              LAM_DESC(lam_read_desc, .encoding = "GBK"));
    test_named("圆头");
    test_read(test_replace(step, "'Author'", "'M\xFCller'"), NULL);
    cr_assert_eq(lam_model_warning_count(test_model()), 0);
    test_read_path(CAD_FILES "/mm.iges", LAM_DESC(lam_read_desc, .encoding = "CP1251"));
    test_named("Geh\xD0\xB4use");
}

Test(occt, a_slip_that_loses_no_geometry_is_not_called_damage) {
    static const char *const slips[][2] = {{"'2;1');", "'2;1',3);"},
                                           {"('Author')", "$"},
                                           {"FILE_DESCRIPTION", "FILE_DESCRIBED"},
                                           {"CARTESIAN_POINT(''", "CARTESIAN_POINT($"},
                                           {"ADVANCED_FACE(''", "ADVANCED_FACE(*"},
                                           {"'right pin'", "$"},
                                           {"$,.STERADIAN.", "$,.STERADIANS."},
                                           {"NAMED_UNIT(*)", "NAMED_UNIT($)"}};
    const test_file step = test_load(CAD_FILES "/mm.step");
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++) {
        check_size(test_read(test_replace(step, slips[i][0], slips[i][1]), NULL));
        cr_assert_eq(lam_model_warning_count(test_model()), 0, "%s: %s", slips[i][1],
                     lam_model_warning(test_model(), 0));
    }
    test_read(test_replace(step, ".MILLI.", ".MILI."), NULL);
    cr_assert(test_warned("unit of length") && !test_warned("damaged"));
    test_read(test_replace(step, "( LENGTH_UNIT() NAMED_UNIT(*)", "( LENGTH_UNIT()"), NULL);
    cr_assert(test_warned("unit of length") && !test_warned("damaged"));
}

Test(occt, a_body_that_no_product_holds_is_warned_of) {
    const test_file step = test_load(CAD_FILES "/bodies.step");
    char item[32];
    snprintf(item, sizeof item, ",#%d,", entity_with(step, "MANIFOLD_SOLID_BREP", 1));
    cr_assert_eq(test_read(test_replace(step, item, ","), NULL)->solids, 1);
    cr_assert(test_warned("some geometry of the file is left out"));
}

static test_file gzipped(const char *name, test_file file) {
    gzFile out = gzopen(test_temporary_path(name), "wb");
    cr_assert(out && gzwrite(out, file.bytes, (unsigned)file.size) > 0 && gzclose(out) == Z_OK);
    file = test_load(test_temporary_path(name));
    file.name = name;
    return file;
}

Test(occt, gzip_is_inflated_checked_and_limited) {
    const test_file step = test_load(CAD_FILES "/mm.step");
    check_size(test_read(gzipped("a.iges.gz", test_load(CAD_FILES "/mm.iges")), NULL));
    check_size(test_read(gzipped("a.stpZ", step), NULL));
    test_file file = gzipped("a.STEP.gz", (test_file){"", step.bytes, 1000});
    const test_file rest = gzipped("b.gz", (test_file){"", step.bytes + 1000, step.size - 1000});
    test_append(&file, rest.bytes, rest.size);
    check_size(test_read(file, NULL));
    test_refused(file, LAM_DESC(lam_read_desc, .max_bytes = step.size), LAM_ERROR_LIMIT, "bytes");
    file.bytes[file.size - 6] ^= 1U;
    test_refused(file, NULL, LAM_ERROR_FORMAT, "gzip data is damaged");
    file.size -= 100;
    test_refused(file, NULL, LAM_ERROR_FORMAT, "cut short");
    test_refused(gzipped("a.stl.gz", step), NULL, LAM_ERROR_UNSUPPORTED, "\"gz\"");
}

/* The files of the linked assembly from `first` on, and as many as `count`. */
static test_file zipped(const char *name, size_t first, size_t count) {
    const test_file files[] = {test_load(CAD_FILES "/linked-plate.stp"),
                               test_load(CAD_FILES "/linked-pin.stp"),
                               test_load(CAD_FILES "/linked.step")};
    const test_entry entries[] = {{"cad/linked-plate.stp", files[0].bytes, files[0].size},
                                  {"cad/linked-pin.stp", files[1].bytes, files[1].size},
                                  {"cad/linked.step", files[2].bytes, files[2].size},
                                  {"__MACOSX/cad/._linked.step", "x", 1}};
    size_t size;
    void *bytes = test_make_archive(entries + first, count, true, &size);
    test_file file = {name};
    test_append(&file, bytes, size);
    free(bytes);
    return file;
}

Test(occt, a_zip_archive_holds_one_step_file_or_one_assembly) {
    cr_assert_eq(test_read(zipped("a.stpZ", 0, 1), NULL)->faces, 6);
    check_size(test_read(zipped("a.zip", 0, 4), NULL));
    test_refused(zipped("a.zip", 0, 2), NULL, LAM_ERROR_UNSUPPORTED, "not one assembly");
    test_refused(zipped("a.zip", 3, 1), NULL, LAM_ERROR_UNSUPPORTED, "no STEP file");
}

static void check_sewn(void) {
    lam_object *root = lam_model_root(test_model());
    for (lam_object *part = root; part; part = lam_object_next(part, root))
        for (size_t i = 0; lam_object_shape(part) && i < topology_of(part)->edge_count; i++)
            cr_assert_neq(topology_of(part)->edges[i].edge_class, LAM_EDGE_FREE);
}

Test(occt, iges_that_starts_with_the_letters_of_a_zip_archive_is_not_taken_for_one) {
    const test_file file = test_load(CAD_FILES "/mm.iges");
    memcpy(file.bytes, "PKG", 3);
    cr_assert_gt(test_read(file, NULL)->faces, 0);
}

Test(occt, loose_iges_faces_are_sewn_into_solids_with_their_voids) {
    cr_assert_eq(test_read_path(CAD_FILES "/loose.iges", NULL)->solids, 2);
    cr_near(test_volume(), 1000 - 64 + 8, 1e-3);
    cr_assert_eq(topology_of(test_part(0))->edge_count, 36);
    check_sewn();
    cr_assert_eq(test_read_path(CAD_FILES "/mm.iges", NULL)->solids, 3);
    cr_near(test_volume(), 8000 + 2 * PIN_VOLUME, 50);
    check_sewn();
    cr_assert_eq(test_read_path(test_data_path("models/fixture/rev-a-faces.igs"), NULL)->solids, 6);
    check_sewn();
}

Test(occt, ids_are_the_same_from_one_read_to_the_next) {
    for (int read = 0; read < 2; read++) {
        test_read_path(CAD_FILES "/mm.step", NULL);
        static lam_face faces[6];
        const lam_topology *plate = topology_of(test_named("plate"));
        for (size_t i = 0; i < 6; i++) {
            cr_assert_eq(plate->faces[i].id, i + 1);
            if (read > 0)
                cr_near_vec3(plate->faces[i].direction, faces[i].direction, 0);
            faces[i] = plate->faces[i];
        }
    }
}

Test(occt, a_limit_on_the_size_of_files_does_not_matter) {
    /* In a child, so that the limit does not hold for the files of the test runner. */
    const pid_t child = fork();
    if (child == 0) {
        lam_model *step, *iges;
        _exit(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100}) ||
              lam_model_read(CAD_FILES "/mm.step", NULL, &step) ||
              lam_model_read(CAD_FILES "/mm.iges", NULL, &iges));
    }
    int outcome;
    cr_assert(waitpid(child, &outcome, 0) == child && outcome == 0, "%d", outcome);
}

typedef struct arrivals {
    lam_part_event parts[8];
    int count;
} arrivals;

static void note_part(const lam_part_event *event, void *user) {
    arrivals *seen = user;
    cr_assert(event->name[0] && seen->count < 8);
    seen->parts[seen->count++] = *event;
}

Test(occt, each_shown_instance_arrives_as_the_model_will_have_it) {
    const test_file file = test_load(CAD_FILES "/twice.step");
    arrivals seen = {0};
    test_read(file, LAM_DESC(lam_read_desc, .part = note_part, .user = &seen));
    cr_assert_eq(seen.count, 6);
    for (size_t i = 0; i < 6; i++) {
        const lam_transform world = lam_object_world_transform(test_part(i));
        int matches = 0;
        for (const lam_part_event *part = seen.parts; part < seen.parts + 6; part++)
            matches +=
                part->shape == lam_object_shape(test_part(i)) &&
                fabs(part->transform.m[0][3] - world.m[0][3]) < 1e-9 &&
                (i % 3 == 0 ? part->color.a == 0
                            : test_hex(part->color) == (i % 3 == 1 ? 0x00FF0080 : 0xFFFF00FF));
        cr_assert_eq(matches, 1, "part %zu", i);
    }
    seen.count = 0;
    test_read_path(test_data_path("inputs/field/hidden_part.step"),
                   LAM_DESC(lam_read_desc, .part = note_part, .user = &seen));
    cr_assert(seen.count == 1 && seen.parts[0].shape == lam_object_shape(test_named("Shown")));
}

static void ignore_part(const lam_part_event *event, void *user) {
    (void)event, (void)user;
}

Test(occt, flat_faces_whose_outlines_run_the_wrong_way_are_still_healed) {
    const test_file file = test_load(CAD_FILES "/bodies.step");
    int count = 0;
    for (char *at = (char *)file.bytes; (at = strstr(at, "FACE_BOUND(")); at++) {
        char *sense = strchr(at, '.') + 1;
        if (count++ % 3 == 0)
            *sense = *sense == 'T' ? 'F' : 'T';
    }
    cr_assert_eq(test_read(file, NULL)->solids, 2);
    cr_near(test_volume(), 2000, 1e-6);
}

Test(occt, a_solid_that_is_inside_out_or_has_a_face_turned_is_put_right) {
    for (int turned = 1; turned <= 6; turned += 5) {
        const test_file file = test_load(CAD_FILES "/bodies.step");
        char *at = (char *)file.bytes;
        for (int i = 0; i < 2 * turned; i++) {
            at = strchr(strstr(at, i % 2 ? "FACE_BOUND(" : "ADVANCED_FACE("), '.') + 1;
            *at = *at == 'T' ? 'F' : 'T';
        }
        cr_assert_eq(test_read(file, NULL)->solids, 2);
        cr_near(test_volume(), 2000, 1e-6);
    }
}

/* Each product holds the next `fan` times, and the last holds the product `last`. */
static test_file nested_products(int levels, int fan, int last) {
    test_file file = test_text(
        "nest.stp", "ISO-10303-21;HEADER;FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));ENDSEC;DATA;");
    for (int level = 1; level <= levels + 1; level++) {
        test_print(&file, "#%d=PRODUCT_DEFINITION('','',$,$);\n", level);
        for (int i = 0; level <= levels && i < fan; i++)
            test_print(&file, "#%d=NEXT_ASSEMBLY_USAGE_OCCURRENCE('','','',#%d,#%d,$);\n",
                       100 * level + i, level, level < levels ? level + 1 : last);
    }
    test_print(&file, "ENDSEC;END-ISO-10303-21;");
    return file;
}

Test(occt, a_step_assembly_is_held_to_the_limits_before_it_is_expanded) {
    test_refused(nested_products(12, 10, 13), NULL, LAM_ERROR_LIMIT, "5000000 objects");
    test_refused(nested_products(12, 1, 13), LAM_DESC(lam_read_desc, .max_depth = 12),
                 LAM_ERROR_LIMIT, "12 levels");
    test_refused(nested_products(3, 1, 1), NULL, LAM_ERROR_FORMAT, "contains itself");
}

Test(occt, any_allocation_may_fail) {
    test_watch_allocations();
    /* The helper's answer is recorded once and then replayed, since starting it is slow. */
    test_file script = {"helper"};
    test_print(
        &script,
        "#!/bin/sh\n[ -f \"$0.out\" ] || '%s' \"$@\" 3>\"$0.out\"\nexec cat \"$0.out\" >&3\n",
        OCCT_HELPER);
    const char *path = test_save(script);
    cr_assert_eq(chmod(path, 0700), 0);
    /* A recording cannot answer the question that a name beyond ASCII raises. */
    const test_file step = test_replace(test_load(CAD_FILES "/mm.step"), "\xC3\xA4", "a");
    test_sweep_allocations(gzipped("a.stpZ", step),
                           LAM_DESC(lam_read_desc, .helper = path, .part = ignore_part));
}

/* The tests below stand a script in for the helper, so they need no Open CASCADE. */

/* These helpers are shell scripts. tests/platforms has their like for Windows. */
#ifndef _WIN32
static void refused_with_helper(const char *commands, lam_read_desc desc, lam_status status,
                                const char *phrase) {
    test_file script = {"helper"};
    test_print(&script, "#!/bin/sh\n%s\n", commands);
    desc.struct_size = sizeof desc;
    desc.helper = test_save(script);
    cr_assert_eq(chmod(desc.helper, 0700), 0);
    test_refused(test_text("a.stp", "ISO-10303-21;END-ISO-10303-21;"), &desc, status, phrase);
    cr_assert(waitpid(-1, NULL, WNOHANG) == -1 && errno == ECHILD, "the helper was left behind");
}

Test(helper, its_crash_silence_or_nonsense_is_an_error) {
    const lam_read_desc plain = {0};
    refused_with_helper("ulimit -c 0; kill -SEGV $$", plain, LAM_ERROR_FORMAT, "crashed");
    refused_with_helper("exit 127", plain, LAM_ERROR_IO, "without an answer");
    refused_with_helper("echo 0123456789abcdef >&3", plain, LAM_ERROR_LIMIT, "limit");
    refused_with_helper("printf '\\4' >&3; head -c 15 /dev/zero >&3", plain, LAM_ERROR_FORMAT,
                        "garbled");
}

Test(helper, one_that_ends_before_it_has_the_whole_file_raises_no_signal) {
    test_file step = test_text("a.stp", "ISO-10303-21;END-ISO-10303-21;");
    static const char padding[1 << 21];
    test_append(&step, padding, sizeof padding);
    test_refused(step, LAM_DESC(lam_read_desc, .helper = "/bin/true"), LAM_ERROR_IO,
                 "without an answer");
}

static bool cancel_soon(const lam_read_event *event, void *calls) {
    (void)event;
    return ++*(int *)calls < 5;
}

Test(helper, cancelling_kills_it) {
    int calls = 0;
    refused_with_helper("exec sleep 1000", (lam_read_desc){.progress = cancel_soon, .user = &calls},
                        LAM_ERROR_CANCELLED, "cancelled");
}
#endif

Test(helper, without_it_the_message_says_what_is_missing) {
    const test_file step = test_text("a.stp", "ISO-10303-21;END-ISO-10303-21;");
    test_refused(step, LAM_DESC(lam_read_desc, .helper = test_temporary_path("gone")),
                 LAM_ERROR_UNSUPPORTED, "STEP files need the helper program");
    if (!HAVE_OCCT)
        test_refused(step, NULL, LAM_ERROR_UNSUPPORTED, "libocct-data-exchange-dev");
}
