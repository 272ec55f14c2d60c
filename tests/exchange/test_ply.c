#include "tests/exchange/cube.h"
#include "tests/exchange/fixtures.h"

#define XYZ "property float x\nproperty float y\nproperty float z\n"
#define RGB "property uchar red\nproperty uchar green\nproperty uchar blue\n"
#define CORNERS "property list uchar int vertex_indices\n"
#define SQUARE "0 0 0\n1 0 0\n0 1 0\n1 1 0\n"

static test_file text_ply(const char *rest) {
    test_file file = test_text("scan.ply", "ply\nformat ascii 1.0\n");
    test_print(&file, "%s", rest);
    return file;
}

static test_file text_cube(void) {
    test_file file = text_ply("element vertex 8\n" XYZ "element face 12\n" CORNERS "end_header\n");
    for (int i = 0; i < 8; i++)
        test_print(&file, "%g %g %g\n", cube_points[i][0], cube_points[i][1], cube_points[i][2]);
    for (int i = 0; i < 12; i++)
        test_print(&file, "3 %d %d %d\n", cube_triangles[i][0], cube_triangles[i][1],
                   cube_triangles[i][2]);
    return file;
}

static void append_number(test_file *file, const void *value, size_t size, bool big_endian) {
    for (size_t i = 0; i < size; i++)
        test_append(file, (const char *)value + (big_endian ? size - 1 - i : i), 1);
}

/* Its data starts with the byte of a line end. */
static test_file binary_cube(bool big_endian, const char *line_end) {
    test_file file = {"scan.ply"};
    test_print(&file,
               "ply\nformat binary_%s_endian 1.0\nelement vertex 8\nproperty uchar label\n"
               "property float x\nproperty double y\nproperty short z\nelement face 12\n"
               "property list uint8 uint16 vertex_index\nend_header\n",
               big_endian ? "big" : "little");
    file = test_replace(file, "\n", line_end);
    for (int i = 0; i < 8; i++) {
        test_append(&file, "\n", 1);
        append_number(&file, &cube_points[i][0], 4, big_endian);
        append_number(&file, &(double){cube_points[i][1]}, 8, big_endian);
        append_number(&file, &(int16_t){(int16_t)cube_points[i][2]}, 2, big_endian);
    }
    for (int i = 0; i < 12; i++) {
        test_append(&file, "\3", 1);
        for (int k = 0; k < 3; k++)
            append_number(&file, &cube_triangles[i][k], 2, big_endian);
    }
    return file;
}

Test(ply, binary_data_reads_in_either_byte_order_after_any_line_end) {
    static const char *const ends[] = {"\n", "\r\n", "\r", " \n", "\xC2\xA0\n"};
    for (int i = 0; i < 10; i++) {
        test_read(binary_cube(i % 2, ends[i / 2]), NULL);
        test_is_cube(20);
    }
}

Test(ply, binary_data_that_was_saved_as_text_is_refused) {
    const test_file file = text_ply("element vertex 1\nproperty uchar x\nproperty uchar y\n"
                                    "property uchar z\nend_header\nx\nz");
    const test_file binary = test_replace(file, "ascii", "binary_big_endian");
    cr_near(test_read(binary, NULL)->box.max.y, '\n', 0);
    test_refused(test_replace(binary, "\n", "\r\n"), NULL, LAM_ERROR_FORMAT, "saved as text");
}

Test(ply, data_past_the_headers_counts_is_a_warning_unless_it_is_padding) {
    for (int binary = 0; binary < 2; binary++) {
        test_file file = binary ? binary_cube(false, "\n") : text_cube();
        test_append(&file, "\r\n\0", 3);
        test_read(file, NULL);
        cr_assert_eq(lam_model_warning_count(test_model()), 0);
        test_print(&file, "3 0 1 2");
        test_read(file, NULL);
        cr_assert(test_warned("the header's counts end"));
    }
}

Test(ply, text_reads_the_same_however_it_was_saved) {
    static const char *const changes[][2] = {{"\n", "\r\n"},
                                             {"\n", "\r"},
                                             {"\n", " \t\n\n "},
                                             {"ply", "\xEF\xBB\xBFPLY"},
                                             {"element face", "comment hello\nELEMENT Face"},
                                             {"3 1 7 5\n", "3 1 7 5"}};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        test_read(test_replace(text_cube(), changes[i][0], changes[i][1]), NULL);
        test_is_cube(20);
    }
}

Test(ply, a_cloud_keeps_its_colours_and_drops_its_holes) {
    const lam_model_info *info = test_read(
        text_ply("element vertex 3\n" XYZ RGB "property uchar alpha\nelement face 0\n" CORNERS
                 "end_header\nnan 0 0 1 1 1 0\n1 2 3 255 128 0 0\n4 5 6 0 0 9 0\n"),
        NULL);
    cr_assert(info->points == 2 && info->triangles == 0 && test_warned("1 points"));
    cr_assert_eq(test_color_at(0, (lam_vec3){1, 2, 3}), 0xFF8000FF);
    cr_assert_eq(test_hex(lam_object_color(test_part(0))), 0xFFFFFFFF);
}

Test(ply, floats_that_hold_bytes_values_keep_their_dark_colours) {
    test_read(text_ply("element vertex 2\n" XYZ "property float red\nproperty float green\n"
                       "property float blue\nend_header\n0 0 0 1 1 0\n1 0 0 200 0 0\n"),
              NULL);
    cr_assert_eq(test_color_at(0, (lam_vec3){0, 0, 0}), 0x010100FF);
}

Test(ply, sixteen_bit_colours_run_to_255_if_none_is_greater) {
    const test_file file = text_ply("element vertex 2\n" XYZ "property ushort red\n"
                                    "property ushort green\nproperty ushort blue\nproperty float "
                                    "alpha\nend_header\n0 0 0 200 40 0 1\n1 0 0 0 0 255 1\n");
    test_read(file, NULL);
    cr_assert_eq(test_color_at(0, (lam_vec3){0, 0, 0}), 0xC82800FF);
    test_read(test_replace(file, "255", "65535"), NULL);
    cr_assert_eq(test_color_at(0, (lam_vec3){0, 0, 0}), 0x010000FF);
    cr_assert_eq(test_color_at(0, (lam_vec3){1, 0, 0}), 0x0000FFFF);
}

Test(ply, gaussian_splats_are_points_of_their_mean_colour) {
    test_read(text_ply("element vertex 1\n" XYZ "property float f_dc_0\nproperty float f_dc_1\n"
                       "property float f_dc_2\nend_header\n0 0 0 1.7725 0 -1.7725\n"),
              NULL);
    cr_assert(test_color_at(0, (lam_vec3){0, 0, 0}) == 0xFF8000FF && test_warned("splats"));
}

Test(ply, each_face_may_choose_a_texture_or_none) {
    test_save(test_png("a.png", 0x112233FF));
    test_save(test_png("b.png", 0x445566FF));
    const lam_model_info *info = test_read_path(
        test_save(text_ply("comment TextureFile a.png\ncomment TextureFile b.png\n"
                           "element vertex 4\n" XYZ "element face 3\n" CORNERS
                           "property list uchar float texcoord\nproperty int texnumber\n"
                           "end_header\n" SQUARE "4 0 1 3 2 8 0 0 1 0 1 1 0 1 1\n"
                           "3 0 1 2 6 0 0 1 0 nan 1 0\n3 1 3 2 0 -1\n")),
        NULL);
    cr_assert(info->objects == 1 && info->triangles == 4 && test_warned("not numbers"));
    cr_assert_eq(test_pixel(lam_object_material(test_part(0))->color_map, 0, 0), 0x112233FF);
    cr_assert_eq(test_pixel(lam_object_material(test_part(1))->color_map, 0, 0), 0x445566FF);
    cr_assert(lam_shape_triangle_count(lam_object_shape(test_part(1))) == 2 && !test_mesh(2)->uvs);
}

Test(ply, faces_that_it_cannot_use_are_a_warning) {
    cr_assert_eq(test_read(test_replace(text_cube(), "vertex_ind", "point_ind"), NULL)->points, 8);
    cr_assert(test_warned("faces are left out"));
}

Test(ply, faces_may_come_first_and_have_colours_of_their_own) {
    test_read(text_ply("element face 2\n" CORNERS RGB "element vertex 4\n" XYZ
                       "end_header\n3 0 1 2 255 0 0\n3 1 3 2 0 0 255\n" SQUARE),
              NULL);
    cr_near(test_area(), 1, 1e-9);
    cr_assert_eq(test_color_at(0, (lam_vec3){0, 0, 0}), 0xFF0000FF);
    cr_assert_eq(test_color_at(0, (lam_vec3){1, 1, 0}), 0x0000FFFF);
}

Test(ply, strips_keep_one_winding_and_edges_are_lines) {
    const lam_model_info *info = test_read(
        text_ply("element vertex 4\n" XYZ "element tristrips 1\n" CORNERS
                 "element edge 1\nproperty int vertex1\nproperty int vertex2\nend_header\n"
                 "0 0 3\n1 0 3\n0 1 3\n1 1 3\n6 0 1 2 3 -1 0\n0 3\n"),
        NULL);
    cr_assert(info->triangles == 2 && info->lines == 1);
    cr_near(test_volume(), 1, 1e-9); /* The pyramid from the origin. */
}

static test_file textured(void) {
    test_save(test_png("skin.png", 0x112233FF));
    return text_ply(
        "comment TextureFile skin.png\nelement vertex 4\n" XYZ "element face 1\n" CORNERS
        "property list uchar float texcoord\nend_header\n" SQUARE "4 0 1 3 2 8 0 0 1 0 1 1 0 1\n");
}

Test(ply, a_texture_is_named_in_a_comment) {
    test_read_path(test_save(textured()), NULL);
    cr_assert_eq(test_pixel(lam_object_material(test_part(0))->color_map, 0, 0), 0x112233FF);
    cr_near(test_mesh(0)->uvs[1], 1, 0);
}

Test(ply, a_file_cut_anywhere_is_refused) {
    test_cut_everywhere(binary_cube(false, "\n"), 0);
    test_cut_everywhere(text_cube(), 1);
}

Test(ply, faults_are_named_with_their_place) {
    static const char *const faults[][3] = {
        {"3 1 7 5", "3 1 7 8", "line 29: face 12 of 12: index 8 is out of range"},
        {"3 1 7 5", "-3 1 7 5", "a list cannot have -3"},
        {"20 0 0", "20 0", "line 11: vertex 2 of 8: a number is missing"},
        {"20 0 0", "20 0 0 7", "line 11: vertex 2 of 8: the line has more values"},
        {"20 0 0", "inf 0 0", "vertex 1 is not finite"},
        {"vertex 8", "vertex 999999999999", "cut short, with no room for 999999999999"},
        {"vertex 8", "vertex -1", "\"-1\" is not a count"},
        {"float x", "quad x", "line 4: the type \"quad\""},
        {"float x", "float w", "no vertices with x"}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        test_refused(test_replace(text_cube(), faults[i][0], faults[i][1]), NULL, LAM_ERROR_FORMAT,
                     faults[i][2]);
}

Test(ply, any_allocation_may_fail) {
    test_watch_allocations();
    test_sweep_allocations(binary_cube(true, "\n"), NULL);
    test_sweep_allocations(textured(), LAM_DESC(lam_read_desc, .folder = test_temporary_path(".")));
}

Test(ply, a_no_break_space_is_a_space) {
    static const char *const changes[][2] = {{"element face", "element\xC2\xA0"
                                                              "face"},
                                             {"element face", "\xA0"
                                                              "element face"},
                                             {"vertex_indices", "vertex_indices\xA0"},
                                             {" ", "\xC2\xA0"}};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        test_read(test_replace(text_cube(), changes[i][0], changes[i][1]), NULL);
        test_is_cube(20);
        cr_assert_eq(lam_model_warning_count(test_model()), 0, "change %zu", i);
    }
}
