/* Files from elsewhere: those under $LAMINA_TEST_DATA, and Debian's occt-misc and
 * assimp-testmodels. Without $LAMINA_TEST_FULL, only the small ones of Debian's are read. */
#include "tests/exchange/fixtures.h"

#include "base/base.h"
#include "base/linear.h"

#include <lamina/context.h>
#include <lamina/section.h>

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static void check_cube_file(const char *path) {
    if (strstr(path, "/cut-short-")) {
        test_refused(test_load(path), NULL, LAM_ERROR_FORMAT, "the file is cut short");
        return;
    }
    const lam_model_info *info = test_read_path(path, NULL);
    test_is_cube(strstr(path, ".gltf") ? 0.02 : 20);
    cr_assert_eq(lam_model_warning_count(test_model()), strstr(path, "/missing-") != NULL, "%s",
                 path);
    const lam_topology *topology;
    cr_ok(lam_shape_get_topology(lam_object_shape(test_part(0)), &topology));
    cr_assert(info->objects > 1 || (topology->face_count == 6 && topology->edge_count == 12 &&
                                    topology->corner_count == 8),
              "%s", path);
}

Test(public_files, each_way_of_saving_a_cube_gives_the_cube) {
    glob_t files;
    cr_assert_eq(glob(test_data_path("inputs/*.[!m]*"), 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        check_cube_file(files.gl_pathv[i]);
    globfree(&files);
}

Test(public_files, loose_iges_faces_give_the_solids_that_they_were_saved_from,
     .disabled = !HAVE_OCCT) {
    test_read_path(test_data_path("models/fixture/rev-a.step"), NULL);
    const double volume = test_volume();
    test_read_path(test_data_path("models/fixture/rev-a-faces.igs"), NULL);
    cr_near(test_volume(), volume, 0.002 * volume);
}

/* Open CASCADE's mesh is the witness: its vertices and their normals are on its own surfaces. */
static void check_surfaces(lam_shape *shape, const lam_topology *topology, double tolerance) {
    const lam_array_data *mesh = lam_array_get_data(topology->triangles);
    for (uint32_t i = 0; i < topology->face_count; i++) {
        const lam_face *face = &topology->faces[i];
        double facing = 0;
        for (size_t k = 0; k < face->triangle_count; k += 1 + face->triangle_count / 3) {
            const size_t vertex = lam_array_index(mesh, 3 * (face->first_triangle + k));
            const lam_vec3 point =
                lami_add(mesh->origin, lami_vec3_from_floats(&mesh->positions[3 * vertex]));
            float normal[3];
            lam_unpack_normal(mesh->normals[vertex], normal);
            lam_surface_point on;
            cr_ok(lam_surface_project(lam_shape_get_surface(shape, i), point, NULL, &on));
            cr_near_vec3(on.point, point, tolerance);
            facing += lami_dot(on.normal, lami_vec3_from_floats(normal));
        }
        cr_expect(facing >= 0, "face %u is inside out", i);
    }
}

static void check_curves(lam_shape *shape, const lam_topology *topology, double tolerance) {
    for (uint32_t i = 0; i < topology->edge_count; i++) {
        const lam_curve *curve = lam_shape_get_curve(shape, i);
        const lam_vec3 *points = topology->edge_points + topology->edges[i].first_point;
        const lam_vec3 middle = points[topology->edges[i].point_count / 2];
        lam_curve_point on;
        cr_ok(lam_curve_project(curve, middle, NULL, &on));
        cr_near_vec3(on.point, middle, tolerance);
        cr_ok(lam_curve_evaluate(curve, curve->first, &on));
        cr_near_vec3(on.point, points[0], tolerance);
    }
}

Test(public_files, every_face_and_edge_of_a_cad_file_has_its_exact_geometry,
     .disabled = !HAVE_OCCT) {
    const char *const files[] = {"models/fixture/rev-a.step",
                                 "models/fixture/rev-a-faces.igs",
                                 "models/step/as1-oc-214.stp",
                                 "models/step/abstract_pca.step",
                                 "models/step/nist_ctc_05_asme1_ap242-e1.stp",
                                 "models/step/nist_ftc_06_asme1_ap242-e2.stp",
                                 "models/step/promicro_pcb_fusion.step"};
    for (size_t i = 0; i < (getenv("LAMINA_TEST_FULL") ? LAMI_COUNT(files) : 3); i++) {
        const lam_model_info *info = test_read_path(test_data_path(files[i]), NULL);
        const double tolerance = 1e-4 * lami_length(lami_box_size(&info->box));
        for (size_t part = 0; part < info->objects; part++) {
            lam_shape *shape = lam_object_shape(test_part(part));
            const lam_topology *topology;
            cr_ok(lam_shape_get_topology(shape, &topology));
            check_surfaces(shape, topology, tolerance);
            check_curves(shape, topology, tolerance);
        }
    }
}

enum { FILE_NAME, INSTANCES = 3, DISTINCT, SOLIDS, FACES, TRIANGLES, UNIT, MIN_X, NOTES = 15 };

static void check_count(char *const *row, int column, uint64_t actual) {
    if (strcmp(row[column], "-") != 0)
        cr_expect_eq(actual, strtoull(row[column], NULL, 10), "%s, column %d: %llu", row[FILE_NAME],
                     column, (unsigned long long)actual);
}

/* A large STEP file is seconds of Open CASCADE's own work, which a sanitizer only slows. */
static bool is_worth_its_time(char *const *row) {
#ifdef __SANITIZE_ADDRESS__
    return strtoul(row[FACES], NULL, 10) < 150 || getenv("LAMINA_TEST_FULL");
#else
    (void)row;
    return true;
#endif
}

static void check_row(char *const *row) {
    char relative[256];
    snprintf(relative, sizeof relative, "models/%s", row[FILE_NAME]);
    const lam_model_info *info = test_read_path(test_data_path(relative), NULL);
    const uint64_t counts[] = {info->objects, info->shapes, info->solids, info->faces,
                               info->triangles};
    for (int column = INSTANCES; column <= TRIANGLES; column++)
        check_count(row, column, counts[column - INSTANCES]);
    const double metric = strcmp(row[UNIT], "m") == 0 ? 1 : 0.001;
    cr_near(info->unit, row[UNIT][0] == 'm' ? metric : 0, 0);
    /* Facets cut the corners of exact surfaces. */
    const double tolerance =
        (info->faces ? 1e-3 : 1e-5) * lami_distance(info->box.min, info->box.max);
    for (int i = 0; i < 6; i++) {
        const double actual = lami_component(i < 3 ? info->box.min : info->box.max, i % 3);
        cr_expect_float_eq(actual, strtod(row[MIN_X + i], NULL), tolerance, "%s, bound %d: %g",
                           row[FILE_NAME], i, actual);
    }
    if (strstr(row[NOTES], "points. "))
        cr_assert_eq(info->points, strtoull(row[NOTES], NULL, 10));
    if (strstr(row[NOTES], "colour group") || strstr(row[NOTES], "points. "))
        cr_assert(test_mesh(0)->colors, "%s has no colours", row[FILE_NAME]);
    const bool has_pmi = strstr(row[NOTES], "pmi=") && !strstr(row[NOTES], "pmi=0/0/0");
    cr_expect_eq(info->annotations > 0, has_pmi);
    cr_expect_eq(lam_model_warning_count(test_model()), 0, "%s: %s", row[FILE_NAME],
                 lam_model_warning(test_model(), 0));
}

static void check_rows(const char *folder) {
    char *rest = (char *)test_load(test_data_path("models/expected.tsv")).bytes;
    int count = 0;
    for (char *line; (line = strsep(&rest, "\n"));) {
        if (strncmp(line, folder, strlen(folder)) != 0)
            continue;
        char *row[NOTES + 1];
        for (int i = 0; i <= NOTES; i++)
            row[i] = strsep(&line, "\t");
        if (is_worth_its_time(row))
            check_row(row);
        count++;
    }
    cr_assert_gt(count, 0);
}

Test(public_files, the_meshes_match_what_other_readers_measured) {
    check_rows("gltf/");
    check_rows("3mf/");
    check_rows("ply/");
}

Test(public_files, the_step_files_match_what_open_cascade_measured, .disabled = !HAVE_OCCT) {
    check_rows("step/");
}

Test(public_files, one_shell_of_a_surface_body_can_be_hidden, .disabled = !HAVE_OCCT) {
    test_file file = test_load(test_data_path("inputs/field/multibody.step"));
    file = test_replace(file, "MANIFOLD_SOLID_BREP('Lid',#16)",
                        "SHELL_BASED_SURFACE_MODEL('',(#16,#166))");
    file = test_replace(file, "#165 = MANIFOLD_SOLID_BREP('Base',#166);",
                        "#900=INVISIBILITY((#330));");
    file = test_replace(test_replace(file, "#15,#165", "#15"), "#165", "#166");
    cr_near_vec3(test_read(file, NULL)->box.max, ((lam_vec3){10, 10, 10}), 1e-6);
    cr_assert_eq(lam_model_warning_count(test_model()), 0);
}

Test(public_files, a_hidden_envelope_leaves_the_box_to_what_it_holds, .disabled = !HAVE_OCCT) {
    const lam_box box = test_read_path(test_data_path("inputs/field/hidden_part.step"), NULL)->box;
    cr_near_vec3(lami_sub(box.max, box.min), lami_vec3(10, 10, 10), 1e-6);

    /* It stays so in an instance, and in a second context, until it is displayed itself. */
    lam_object *copy, *envelope;
    cr_ok(lam_object_create_instance(lam_model_root(test_model()), &copy));
    for (envelope = copy; lam_object_original(envelope) != test_named("Hidden envelope");)
        envelope = lam_object_next(envelope, copy);
    for (int i = 0; i < 2; i++) {
        lam_context *context;
        cr_ok(lam_context_create(NULL, &context));
        cr_ok(lam_context_display(context, copy));
        cr_assert_eq(lam_context_status(context, envelope), LAM_OBJECT_ERASED);
        cr_near_vec3(lam_object_box(copy).max, box.max, 1e-6);
        cr_ok(lam_context_display(context, envelope));
        cr_assert_gt(lam_object_box(copy).max.x, box.max.x + 1);
        cr_fails(lam_object_start_erased(envelope), LAM_ERROR_STATE);
        lam_context_destroy(context);
    }
    lam_object_unref(copy);
}

/* Half a hollow ball about x = 250. Open CASCADE reads one of its quarters as the other three. */
Test(public_files, a_face_from_pole_to_pole_keeps_to_its_own_side, .disabled = !HAVE_OCCT) {
    const lam_model_info *info =
        test_read_path(test_data_path("models/step/s1-c5-214/HEAD_BACK.stp"), NULL);
    cr_near(info->box.max.x, 250, 0.01);
    lam_section *section = NULL;
    cr_ok(lam_section_create(lam_object_shape(test_part(0)), NULL, (lam_plane){1, 0, 0, -245},
                             &section));
    cr_near(section->area, LAMI_PI * (60 * 60 - 59 * 59), 15);
    lam_section_destroy(section);
}

/* Adds up the areas of sections across y, none of which may lack a cap. */
static double volume_by_sections(lam_shape *shape) {
    enum { COUNT = 400 };
    const lam_box box = lam_shape_box(shape);
    const double step = (box.max.y - box.min.y) / COUNT;
    double volume = 0;
    for (int i = 0; i < COUNT; i++) {
        lam_section *section = NULL;
        cr_ok(lam_section_create(shape, NULL, (lam_plane){0, -1, 0, box.min.y + (i + 0.5) * step},
                                 &section));
        cr_assert_eq(section->uncapped_loop_count, 0);
        volume += section->area * step;
        lam_section_destroy(section);
    }
    return volume;
}

static double volume_by_triangles(const lam_array *triangles) {
    const lam_array_data *mesh = lam_array_get_data(triangles);
    const lam_vec3 middle =
        lami_lerp(lami_vec3_from_floats(mesh->min), lami_vec3_from_floats(mesh->max), 0.5);
    double volume = 0;
    for (size_t i = 0; i < 3 * (size_t)mesh->primitive_count; i += 3) {
        lam_vec3 p[3];
        for (size_t k = 0; k < 3; k++)
            p[k] = lami_sub(
                lami_vec3_from_floats(&mesh->positions[3 * (size_t)lam_array_index(mesh, i + k)]),
                middle);
        volume += lami_dot(p[0], lami_cross(p[1], p[2])) / 6;
    }
    return volume;
}

Test(public_files, spheres_with_a_missing_triangle_or_flipped_ones_are_capped) {
    const char *const names[] = {"inputs/field/sec_one_hole.stl", "inputs/field/sec_flipped.stl"};
    for (size_t i = 0; i < 2; i++) {
        const lam_model_info *info = test_read_path(test_data_path(names[i]), NULL);
        const double ball = LAMI_PI / 6 * pow(info->box.max.z - info->box.min.z, 3);
        cr_near(volume_by_sections(lam_object_shape(test_part(0))), 0.975 * ball, 0.025 * ball);
    }
}

Test(public_files, a_connector_whose_mesh_leaks_is_capped_at_every_height, .disabled = !HAVE_OCCT) {
    test_read_path(test_data_path("models/step/promicro_pcb_fusion.step"), NULL);
    const lam_topology *topology = NULL;
    lam_shape *shape = NULL;
    for (size_t i = 0; !topology || topology->face_count != 498; i++) {
        shape = lam_object_shape(test_part(i));
        cr_ok(lam_shape_get_topology(shape, &topology));
    }
    const double volume = volume_by_triangles(topology->triangles);
    cr_near(volume_by_sections(shape), volume, 0.03 * volume);
}

/* Files that are damaged on purpose or hold nothing, and pond.0.ply, whose binary data has lost the
 * CR of every CR LF. */
static bool is_invalid(const char *path) {
    static const char *const marks[] = {"Incorrect", "OutOfRange",     "MissingBin", "Recursive",
                                        "Schema",    "wrongTypes",     "NoRootNode", "Infinites",
                                        "crash",     "number_formats", "BadNormals", "pond.0"};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        if (strstr(path, marks[i]))
            return true;
    return false;
}

static void sweep(const char *pattern) {
    glob_t files;
    if (glob(pattern, GLOB_BRACE, NULL, &files) != 0)
        cr_skip_test("there is no %s", pattern);
    const off_t small = strstr(pattern, "brep") ? 16000 : 300000;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        struct stat facts;
        if (is_invalid(path) || stat(path, &facts) != 0 ||
            (facts.st_size > small && !getenv("LAMINA_TEST_FULL")))
            continue;
        lam_model *model;
        const lam_status status = lam_model_read(path, NULL, &model);
        cr_expect(status == LAM_OK || (status == LAM_ERROR_UNSUPPORTED &&
                                       strstr(lam_error_message(), "needs the extension KHR_")),
                  "%s", lam_error_message());
        lam_model_destroy(model);
    }
    globfree(&files);
}

Test(public_files, every_valid_file_of_assimp_loads_or_names_what_it_needs) {
    sweep("/usr/share/assimp/models/{STL,OBJ,PLY,3MF,glTF2/*,glTF2/*/*}/"
          "*.{stl,STL,obj,ply,3mf,gltf,glb}");
}

Test(public_files, every_mesh_of_open_cascade_loads) {
    sweep("/usr/share/opencascade/data/stl/*.stl");
}

Test(public_files, every_exact_model_of_open_cascade_loads, .disabled = !HAVE_OCCT) {
    sweep("/usr/share/opencascade/data/*/*.{step,iges,brep,rle}");
}
