#include "tests/exchange/fixtures.h"

#include <sys/stat.h>

#define POINTS                                                                                     \
    "v 0 0 0\nv 20 0 0\nv 0 20 0\nv 20 20 0\nv 0 0 20\nv 20 0 20\nv 0 20 20\nv 20 20 20\n"
#define FACES "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n"

static test_file obj(const char *text) {
    return test_text("part.obj", text);
}

static const char materials[] = "newmtl Material #25\nKd 1 0 0\nd 0.5\nNs 90\nKs 0 1 0\n"
                                "newmtl wood\nKd 0 0 0\nTr 0.25\nPm 1\nPr 0.5\nKe 0 0 1\n"
                                "map_Kd -clamp on -s 1 1 1 maps\\oak grain.png\n";
static const char textured[] = "mtllib a.mtl\n" POINTS "vt 0.25 0.75\nvn 0 0 -1\n"
                               "usemtl Material #25\nf 1//1 3//1 4//1\n"
                               "usemtl wood\nf 5/1 6/1 8/1\nl 1 2 4\np 7 8\n";

static void save_materials(void) {
    cr_assert_eq(mkdir(test_temporary_path("maps"), 0700), 0);
    test_save(test_png("maps/oak grain.png", 0x804020FF));
    test_save(test_text("a.mtl", materials));
}

Test(obj, a_cube_reads_the_same_however_it_was_saved) {
    static const char *const changes[][2] = {{"\n", "\r\n"},
                                             {"\n", "\r"},
                                             {"\n", " # note\n\n\t "},
                                             {"\n", "#note\n"},
                                             {" ", "\t  "},
                                             {" ", "\xC2\xA0"},
                                             {"\n", "\xA0\n\xA0"},
                                             {"v ", "V "},
                                             {"v 0 0 0", "\xEF\xBB\xBFv 0 0 0 1"},
                                             {"f 1 3", "f 1 \\\r\n3"},
                                             {"v 20 0 0", "v 2e1\\\n0 .0"},
                                             {"f 2 4 8 6\n", "f -7 -5 -1 -3"},
                                             {"f 1 3 4 2", "s off\nf 1/ 3// 4/0/0 2/9"}};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        test_read(test_replace(obj(POINTS FACES), changes[i][0], changes[i][1]), NULL);
        test_is_cube(20);
        cr_assert_eq(lam_model_warning_count(test_model()), 0, "change %zu", i);
    }
    test_read(obj(FACES POINTS), NULL);
    test_is_cube(20);
}

Test(obj, concave_faces_cover_their_own_area_from_any_start) {
    static const char *const outlines[] = {"v 0 0 0\nv 4 0 0\nv 1 0 1\nv 0 0 4\n",
                                           "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\n"
                                           "v 1 3 0\nv 0 3 0\n"};
    for (int shape = 0; shape < 2; shape++) {
        const int corners = shape ? 8 : 4;
        for (int start = 0; start < corners; start++) {
            test_file file = obj(outlines[shape]);
            test_print(&file, "f");
            for (int i = 0; i < corners; i++)
                test_print(&file, " %d", (start + i) % corners + 1);
            test_read(file, NULL);
            cr_near(test_area(), shape ? 7 : 4, 1e-9);
        }
    }
}

Test(obj, objects_hold_groups_and_a_group_may_be_resumed) {
    const lam_model_info *info =
        test_read(obj(POINTS "o box\ng lid\nf 1 3 4\ng base\nf 5 6 8\n"
                             "g lid\nf 1 4 2\no pin\ng default\nf 1 2 6\n"),
                  NULL);
    cr_assert_eq(info->objects, 3);
    cr_assert_eq(lam_object_parent(test_named("lid")), test_named("box"));
    cr_assert_eq(lam_shape_triangle_count(lam_object_shape(test_named("lid"))), 2);
    cr_assert_eq(lam_object_parent(test_named("pin")), lam_model_root(test_model()));
}

Test(obj, materials_and_textures_come_from_its_library) {
    save_materials();
    const lam_model_info *info = test_read_path(test_save(obj(textured)), NULL);
    cr_assert(info->objects == 1 && info->triangles == 2 && info->lines == 2 && info->points == 2);
    cr_assert_eq(lam_model_warning_count(test_model()), 0, "%s",
                 lam_model_warning(test_model(), 0));
    const lam_material *red = lam_object_material(test_part(0));
    cr_assert(test_hex(red->color) == 0xFF000080 && test_hex(red->specular) == 0x00FF00FF);
    cr_near(red->shininess, 90, 0);
    cr_assert(test_mesh(0)->normals);
    const lam_material *wood = lam_object_material(test_part(1));
    cr_assert(test_hex(wood->color) == 0xFFFFFFBF && wood->wrap_u == LAM_WRAP_CLAMP);
    cr_assert_eq(test_pixel(wood->color_map, 0, 0), 0x804020FF);
    cr_near(test_mesh(1)->uvs[1], 0.25, 0);

    test_file seed = obj(textured); /* In the form of a fuzz case. */
    test_print(&seed, "#\f%s", materials);
    test_read(seed, NULL);
}

Test(obj, what_is_missing_or_not_understood_is_a_warning) {
    test_save(test_text("my parts.mtl", "newmtl a\nKd x\nmap_Kd gone.png\n"));
    test_read_path(
        test_save(obj("mtllib my parts.mtl none.mtl\nusemtl b\ncstype bspline\n" POINTS FACES)),
        NULL);
    test_is_cube(20);
    cr_assert(test_warned("\"gone.png\"") && test_warned("\"none.mtl\""));
    cr_assert(test_warned("line 2 of my parts.mtl") && test_warned("\"b\" is not defined"));
    cr_assert(test_warned("free-form"));
}

Test(obj, vertices_alone_are_a_cloud_and_keep_their_colours_and_precision) {
    const lam_model_info *info =
        test_read(obj("v 1000000000.125 0 0 255 0 0\nv 1000000000.5 0 0 0 128 255\n"), NULL);
    cr_assert_eq(info->points, 2);
    cr_near(info->box.max.x - info->box.min.x, 0.375, 1e-6);
    cr_assert_eq(test_color_at(0, (lam_vec3){1000000000.125, 0, 0}), 0xFF0000FF);
    cr_assert_eq(test_color_at(0, (lam_vec3){1000000000.5, 0, 0}), 0x0080FFFF);
}

Test(obj, one_scale_holds_for_all_its_colours) {
    test_read(obj("v 0 0 0\nv 1 0 0 1 1 0\nv 2 0 0 200 0 0\nv 3 0 0 0 1 1\n"), NULL);
    static const uint32_t bytes[] = {0xFFFFFFFF, 0x010100FF, 0xC80000FF, 0x000101FF};
    for (int i = 0; i < 4; i++)
        cr_assert_eq(test_color_at(0, (lam_vec3){i, 0, 0}), bytes[i], "vertex %d", i);
    test_read(obj("v 0 0 0 1 1 0\nv 1 0 0 1.7 0 0\n"), NULL);
    cr_assert_eq(test_color_at(0, (lam_vec3){0, 0, 0}), 0xFFFF00FF);
}

Test(obj, exporters_habits_do_not_hide_or_refuse_a_model) {
    test_save(test_text("a.mtl", "newmtl a\nKd 1 0 0\nTr 1.000000\n"));
    test_read_path(test_save(obj("mtllib a.mtl\nusemtl a\nvt nan -1.#IND\n" POINTS FACES)), NULL);
    test_is_cube(20);
    cr_assert(test_hex(lam_object_color(test_part(0))) == 0xFF0000FF && test_warned("not numbers"));
}

/* Reads a cube that names no material, so that it takes its library's only one. */
static const lam_material *only_material(const char *statements) {
    test_file library = test_text("a.mtl", "newmtl only\n");
    test_print(&library, "%s", statements);
    test_save(library);
    test_read_path(test_save(obj("mtllib a.mtl\n" POINTS FACES)), NULL);
    return lam_object_material(test_part(0));
}

Test(obj, a_material_is_never_invisible_and_has_a_highlight_only_if_it_asks) {
    cr_assert_eq(test_hex(only_material("Kd 1 0 0\nd 0\n")->color), 0xFF0000FF);
    cr_assert_eq(test_hex(only_material("Ks 1 1 1\nNs 9\nillum 2\n")->specular), 0xFFFFFFFF);
    const char *const matte[] = {"Ns 0\nKs 1 1 1\n", "illum 1\nKs 1 1 1\nNs 9\n", "illum 0\n"};
    for (int i = 0; i < 3; i++)
        cr_assert_eq(test_hex(only_material(matte[i])->specular), 0x000000FF);
}

Test(obj, a_map_of_opacity_cuts_the_colours_by_its_alpha_or_else_its_brightness) {
    test_watch_allocations();
    test_save(test_png("oak.png", 0x804020FF));
    test_save(test_png("veil.png", 0x00000040));
    test_file holes = test_text("holes.pgm", "P5 2 1 255\n");
    test_append_values(&holes, uint8_t, 255, 0);
    test_save(holes);
    const lam_material *cut = only_material("map_d holes.pgm\nmap_Kd oak.png\n");
    cr_assert(test_pixel(cut->color_map, 0, 0) == 0x804020FF &&
              test_pixel(cut->color_map, 1, 0) == 0x80402000 && cut->alpha_mode == LAM_ALPHA_MASK);
    const lam_material *veil = only_material("Kd 0 1 0\nmap_d veil.png\n");
    cr_assert(test_pixel(veil->color_map, 0, 0) == 0xFFFFFF40 &&
              test_hex(veil->color) == 0x00FF00FF && veil->alpha_mode == LAM_ALPHA_BLEND);
    test_sweep_allocations(obj("mtllib a.mtl\n" POINTS FACES),
                           LAM_DESC(lam_read_desc, .folder = test_temporary_path(".")));
}

Test(obj, what_would_have_changed_the_picture_is_a_warning) {
    only_material("map_Bump -bm 1 dents.png\nnewmtl second\n");
    cr_assert(test_warned("\"map_Bump\" maps") && test_warned("no \"usemtl\""));
    test_save(test_text("a.mtl", ""));
    test_read_path(test_save(obj("mtllib a.mtl\nusemtl oak\n" POINTS FACES)), NULL);
    cr_assert(test_warned("\"oak\" is not defined"));
    test_read(test_replace(obj(POINTS "s 1\n" FACES), "v 0 0 0", "v 0 0 0 nan nan nan"), NULL);
    test_is_cube(20);
    cr_assert(test_warned("smoothing groups") && test_warned("colours that are not numbers"));
}

Test(obj, faults_are_named_with_their_line) {
    static const char *const faults[][2] = {
        {POINTS "f 1 2 9\n", "line 9: index 9 is out of range of the 8 vertices"},
        {POINTS "f 1 2 0\n", "index 0"},
        {POINTS "f 1 2 -9\n", "index -9"},
        {POINTS "vt 0 0\nf 1/2 2/1 3/1\n", "texture coordinates"},
        {POINTS "f 1 2 x\n", "\"x\" is not an index"},
        {POINTS "f 1 2", "cut short"},
        {POINTS "vn 0 0 1\nf 1//1 2//1 3/", "line 10: the file is cut short"},
        {"v 1 2", "line 1: the file is cut short"},
        {"\r\rv 1 2 nan\r", "line 3: \"nan\" is not a finite number"},
        {"# nothing\n", "no geometry"}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        test_refused(obj(faults[i][0]), NULL, LAM_ERROR_FORMAT, faults[i][1]);
    test_file huge = obj(POINTS "f");
    for (int i = 0; i < 20001; i++)
        test_append(&huge, " 1", 2);
    test_refused(huge, NULL, LAM_ERROR_LIMIT, "20000 corners");
}

Test(obj, any_allocation_may_fail) {
    test_watch_allocations();
    save_materials();
    test_file file = obj(textured);
    test_print(&file, "o a\ng b\nf 1 2 4 8 7 5\ng c\nv 1 1 1 1 0 0\nf 1 2 -1\nbevel on\n");
    test_sweep_allocations(file, LAM_DESC(lam_read_desc, .folder = test_temporary_path(".")));
}

Test(obj, a_texture_is_found_though_a_letter_of_its_name_ends_in_the_byte_of_a_backslash) {
    cr_assert_eq(mkdir(test_temporary_path("maps"), 0700), 0);
    test_save(test_png("maps/表.png", 0x804020FF));
    test_save(test_text("a.mtl", "newmtl a\nmap_Kd maps\\\x95\x5C.png\n"));
    test_read_path(test_save(obj("mtllib a.mtl\n" POINTS FACES)),
                   LAM_DESC(lam_read_desc, .encoding = "CP932"));
    cr_assert_eq(lam_model_warning_count(test_model()), 0);
    cr_assert_eq(test_pixel(lam_object_material(test_part(0))->color_map, 0, 0), 0x804020FF);
}

Test(obj, a_texture_is_held_to_the_limit_on_bytes_before_it_is_decoded) {
    test_save(
        test_text("vast.ppm", "P6 16000 16000 255\nrgb")); /* Decoding would find it cut short. */
    test_save(test_text("a.mtl", "newmtl a\nmap_Kd vast.ppm\n"));
    test_refused(obj("mtllib a.mtl\n" POINTS FACES),
                 LAM_DESC(lam_read_desc, .folder = test_temporary_path("."), .max_bytes = 1000000),
                 LAM_ERROR_LIMIT, "1000000 bytes");
}
