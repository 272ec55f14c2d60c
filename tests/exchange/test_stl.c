#include "tests/exchange/cube.h"
#include "tests/exchange/fixtures.h"

#include <math.h>

static test_file binary_cube(const char *title, uint16_t attribute) {
    char header[80] = "";
    memcpy(header, title, strlen(title) + 1);
    test_file file = {"cube.stl"};
    test_append(&file, header, sizeof header);
    test_append_values(&file, uint32_t, 12);
    for (int i = 0; i < 12; i++) {
        test_append_values(&file, float, NAN, 0, 0);
        for (int k = 0; k < 3; k++)
            test_append(&file, cube_points[cube_triangles[i][k]], 12);
        test_append(&file, &attribute, 2);
    }
    return file;
}

static test_file text_cube(void) {
    test_file file = test_text("cube.stl", "solid my cube\n");
    for (int i = 0; i < 12; i++) {
        test_print(&file, "facet normal 0 0 0\nouter loop\n");
        for (int k = 0; k < 3; k++) {
            const float *p = cube_points[cube_triangles[i][k]];
            test_print(&file, "vertex %.1f %.1f %.1f\n", p[0], p[1], p[2]);
        }
        test_print(&file, "endloop\nendfacet\n");
    }
    test_print(&file, "endsolid\n");
    return file;
}

Test(stl, a_binary_file_is_welded_whatever_its_header_says) {
    test_read(binary_cube("solid cube\nfacet normal", 0), NULL);
    test_is_cube(20);
    cr_assert_eq(test_mesh(0)->vertex_count, 8);
    cr_assert_str_eq(lam_object_name(test_part(0)), "cube.stl");
}

Test(stl, a_large_mesh_keeps_every_triangle_and_joins_nearly_all_vertices) {
    enum { SIDE = 360, COUNT = 2 * SIDE * SIDE };
    test_file file = binary_cube("", 0);
    file.size = 80;
    test_append_values(&file, uint32_t, COUNT);
    for (int i = 0; i < COUNT; i++) {
        const int column = i / 2 % SIDE, row = i / 2 / SIDE;
        const float x = (float)column, y = (float)row, far = (float)(i % 2);
        test_append_values(&file, float, 0, 0, 0, x + far, y + far, 0, x + 1, y, 0, x, y + 1, 0);
        test_append_values(&file, uint16_t, 0);
    }
    cr_assert_eq(test_read(file, NULL)->triangles, COUNT);
    cr_near(test_area(), SIDE * SIDE, 1e-6);
    cr_near(test_mesh(0)->vertex_count / (double)(SIDE * SIDE), 1, 0.05);
}

Test(stl, padding_is_ignored_but_triangles_past_the_count_are_a_warning) {
    test_file file = binary_cube("solid", 0);
    test_append(&file, "\r\n", 2);
    test_read(file, NULL);
    test_is_cube(20);
    cr_assert_eq(lam_model_warning_count(test_model()), 0);
    file.bytes[80] = 10;
    cr_assert_eq(test_read(file, NULL)->triangles, 10);
    cr_assert(test_warned("102 bytes after"));
    file.bytes[80] = 0;
    cr_assert_eq(test_read(file, NULL)->triangles, 12, "a count left at zero means all");
    file.size -= 20;
    test_refused(file, NULL, LAM_ERROR_FORMAT, "cut short, within triangle 12");
}

Test(stl, colours_count_only_under_a_colour_header) {
    test_read(binary_cube("", 31), NULL);
    cr_assert(!test_mesh(0)->colors && lam_model_warning_count(test_model()) == 0);
    test_read(binary_cube("", 0x801F), NULL);
    cr_assert(!test_mesh(0)->colors && test_warned("VisCAM"));
    test_read(binary_cube("COLOR=\x10\x20\x30\xFF", 31), NULL);
    cr_assert_eq(test_color_at(0, (lam_vec3){0}), 0xFF0000FF);
    test_read(binary_cube("COLOR=\x10\x20\x30\xFF", 0x8000), NULL);
    cr_assert_eq(test_hex(lam_object_color(test_part(0))), 0x102030FF);
}

Test(stl, text_reads_the_same_however_it_was_saved) {
    static const char *const changes[][2] = {{"\n", "\r\n"},
                                             {"\n", "\r"},
                                             {"\n", " \t\n\n  "},
                                             {"\n", " "},
                                             {"vertex", "VERTEX"},
                                             {"solid my", "\xEF\xBB\xBFSOLID my"},
                                             {"20.0", "+2.0E+01"},
                                             {"0 0 0", "-1.#IND nan 0"},
                                             {"endloop", "endloop # note"},
                                             {"endloop\nendfacet", "end loop\nEnd Facet"},
                                             {"endsolid\n", "end solid x\n\x1A"},
                                             {" 0.0", " -0."}};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        test_read(test_replace(text_cube(), changes[i][0], changes[i][1]), NULL);
        test_is_cube(20);
        cr_assert_eq(test_mesh(0)->vertex_count, 8);
        cr_assert_str_eq(lam_object_name(test_part(0)), "my cube");
    }
}

Test(stl, text_whose_name_is_padded_with_zeros_is_not_taken_for_binary) {
    test_file file = test_text("cube.stl", "solid my cube");
    const size_t name_size = file.size;
    test_append(&file, (const char[80]){0}, 80);
    test_print(&file, "%s", text_cube().bytes + name_size);
    test_read(file, NULL);
    test_is_cube(20);
}

Test(stl, utf16_and_latin1_names_become_utf8) {
    const test_file latin = test_replace(text_cube(), "my cube", "Geh\xE4use");
    test_file wide = test_text("cube.stl", "\xFF\xFE");
    for (size_t i = 0; i < latin.size; i++)
        test_append_values(&wide, uint8_t, latin.bytes[i], 0);
    for (int i = 0; i < 2; i++) {
        test_read(i ? wide : latin, NULL);
        test_is_cube(20);
        cr_assert_str_eq(lam_object_name(test_part(0)), "Geh\xC3\xA4use");
        cr_assert_eq(test_warned("--encoding"), i == 0);
    }
}

Test(stl, a_name_that_is_not_utf8_is_read_in_the_encoding_that_the_caller_names) {
    const lam_read_desc *gbk = LAM_DESC(lam_read_desc, .encoding = "GBK");
    /* The second is also valid UTF-8, for two other letters. */
    const char *const spellings[] = {"\xB5\xD7\xD7\xF9", "\xD4\xB2\xCD\xB7",
                                     "\xB5\xD7\xD7\xF9\xFF"};
    for (size_t i = 0; i < 3; i++) {
        test_read(test_replace(text_cube(), "my cube", spellings[i]), gbk);
        cr_assert_str_eq(lam_object_name(test_part(0)), i == 1 ? "圆头" : "底座");
        cr_assert_eq(lam_model_warning_count(test_model()), i == 2);
    }
    cr_assert(test_warned("not valid GBK"));
    test_file marked = test_text("底座.stl", "\xEF\xBB\xBF");
    test_print(&marked, "%s", test_replace(text_cube(), "my cube", "圆头").bytes);
    test_read(marked, gbk);
    cr_assert_eq(lam_object_parent(test_named("圆头")), test_named("底座.stl"));
    lam_model *model;
    cr_fails(lam_model_read("a.stl", LAM_DESC(lam_read_desc, .encoding = "Elvish"), &model),
             LAM_ERROR_ARGUMENT);
    cr_assert(strstr(lam_error_message(), "Elvish"));
}

Test(stl, a_no_break_space_parts_words_but_no_letter_that_ends_in_its_byte) {
    const test_file file = test_replace(text_cube(), " ", "\xC2\xA0");
    test_read(test_replace(file, "cube", "à砠"), NULL);
    test_is_cube(20);
    test_named("my\xC2\xA0à砠");
}

Test(stl, each_solid_is_a_part) {
    test_file file = text_cube();
    test_print(&file, "solid empty\nendsolid\n%s", test_replace(text_cube(), "my", "next").bytes);
    cr_assert_eq(test_read(file, NULL)->objects, 2);
    cr_assert_str_eq(lam_object_name(test_part(1)), "next cube");
}

Test(stl, a_file_cut_anywhere_is_refused_but_text_after_a_whole_facet_is_a_warning) {
    test_cut_everywhere(binary_cube("solid", 0), 0);
    test_file file = text_cube();
    for (file.size -= strlen("d\n"); file.size > 0; file.size--) {
        const size_t end = file.size - (file.bytes[file.size - 1] == '\n');
        if (end < 8 || memcmp(file.bytes + end - 8, "endfacet", 8) != 0) {
            test_refused(file, NULL, LAM_ERROR_FORMAT, "");
            continue;
        }
        test_read(file, NULL);
        cr_assert(test_warned("\"endsolid\" is missing"));
    }
    test_file pair = test_replace(text_cube(), "endsolid", "");
    test_append(&pair, text_cube().bytes, text_cube().size);
    cr_assert_eq(test_read(pair, NULL)->triangles, 24);
    cr_assert(test_warned("\"endsolid\" is missing"));
}

Test(stl, text_keeps_digits_that_a_float_would_lose) {
    const test_file far = test_replace(text_cube(), " 0.0", " 5400000.34");
    const lam_box box = test_read(test_replace(far, " 20.0", " 5400000.44"), NULL)->box;
    cr_near_vec3(box.min, ((lam_vec3){5400000.34, 5400000.34, 5400000.34}), 1e-7);
    cr_near_vec3(box.max, ((lam_vec3){5400000.44, 5400000.44, 5400000.44}), 1e-7);
    cr_assert_eq(test_mesh(0)->vertex_count, 8);
}

Test(stl, faults_are_named_with_their_place) {
    test_refused(test_replace(text_cube(), "20.0", "20,0"), NULL, LAM_ERROR_FORMAT,
                 "line 5: \"20,0\" is not a number: the format needs decimal points");
    test_refused(test_replace(text_cube(), "20.0", "1e99"), NULL, LAM_ERROR_FORMAT, "not a finite");
    test_refused(test_replace(text_cube(), "endloop", "\x1B[2Jloop"), NULL, LAM_ERROR_FORMAT,
                 "line 7: expected \"endloop\"");
    test_file file = binary_cube("", 0);
    memcpy(file.bytes + 84 + 50 + 12, &(float){INFINITY}, 4);
    test_refused(file, NULL, LAM_ERROR_FORMAT, "triangle 2: a coordinate is not finite");
    memset(file.bytes + 80, 0xFF, 4);
    test_refused(file, NULL, LAM_ERROR_FORMAT, "cut short, after 12 of its 4294967295 triangles");
}

Test(stl, any_allocation_may_fail) {
    test_watch_allocations();
    test_sweep_allocations(binary_cube("COLOR=\x10\x20\x30\xFF", 31), NULL);
    test_sweep_allocations(text_cube(), NULL);
}
