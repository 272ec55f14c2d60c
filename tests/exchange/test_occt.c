/* STEP, IGES and BREP, on the files that make_cad_files.cpp describes. */
#include "tests/exchange/fixtures.h"

#include "base/linear.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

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
    cr_assert(test_read_path(path, NULL)->objects == 1 && test_warned("it is cut short"));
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
    test_sweep_allocations(test_load(CAD_FILES "/mm.step"),
                           LAM_DESC(lam_read_desc, .helper = path));
}

/* The tests below stand a script in for the helper, so they need no Open CASCADE. */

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

static bool cancel_soon(const lam_read_event *event, void *calls) {
    (void)event;
    return ++*(int *)calls < 5;
}

Test(helper, cancelling_kills_it) {
    int calls = 0;
    refused_with_helper("exec sleep 1000", (lam_read_desc){.progress = cancel_soon, .user = &calls},
                        LAM_ERROR_CANCELLED, "cancelled");
}

Test(helper, without_it_the_message_says_what_is_missing) {
    const test_file step = test_text("a.stp", "ISO-10303-21;END-ISO-10303-21;");
    test_refused(step, LAM_DESC(lam_read_desc, .helper = test_temporary_path("gone")),
                 LAM_ERROR_UNSUPPORTED, "STEP files need the helper program");
    if (!HAVE_OCCT)
        test_refused(step, NULL, LAM_ERROR_UNSUPPORTED, "libocct-data-exchange-dev");
}
