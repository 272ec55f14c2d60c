/* The direct path, which OpenGL 3.3 and OpenGL ES take. The indirect one must draw the same. */
#include "base/base.h"
#include "base/linear.h"
#include "tests/opengl/host.h"

enum { CELLS = 20, CELL = 8, SIDE = CELLS * CELL };

static uint64_t draw_calls_of(const fixture *f) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(f->view, &stats));
    return stats.draw_calls;
}

static lam_array *array_of(lam_primitive primitive, const float *positions, size_t count) {
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = primitive, .vertex_count = count,
                                    .positions = positions),
                           &array));
    return array;
}

static lam_vec3 corner_of(int cell) {
    const int row = cell / CELLS;
    return lami_vec3(cell % CELLS * CELL - SIDE / 2.0, row * CELL - SIDE / 2.0, 0);
}

static uint32_t color_of(int cell, int kind) {
    return (uint32_t)(cell * 3 + kind) * 10007 << 8 | 0xFF;
}

/* Each cell has a box, a line and a point of its own colours. One cell in five shares its arrays
 * with the one before. */
static void show_cells(const fixture *f, lam_structure *parts[][3]) {
    lam_array *arrays[3] = {0};
    for (int cell = 0; cell < CELLS * CELLS; cell++) {
        if (cell % 5 != 4) {
            const float z = (float)cell / 16;
            arrays[0] = fixture_box_array(lami_vec3(0, 0, 0), lami_vec3(3, 3, 1 + z));
            arrays[1] = array_of(LAM_LINES, (const float[]){0, 5.5F, z, 3, 5.5F, z}, 2);
            arrays[2] = array_of(LAM_POINTS, (const float[]){5.5F, 1.5F, z}, 1);
        }
        for (int kind = 0; kind < 3; kind++) {
            lam_structure *part = fixture_show(f, arrays[kind], UNLIT(color_of(cell, kind)));
            cr_ok(lam_structure_set_transform(part, lam_transform_translation(corner_of(cell))));
            parts[cell][kind] = part;
            if (cell % 5 == 3)
                lam_array_ref(arrays[kind]);
        }
    }
}

static void check_cells(fixture *f, lam_structure *parts[][3]) {
    static const double spots[3][2] = {{1.5, 1.5}, {1.5, 5.5}, {5.5, 1.5}};
    fixture_draw(f);
    for (int cell = 0; cell < CELLS * CELLS; cell++) {
        for (int kind = 0; kind < 3; kind++) {
            const uint32_t color = parts[cell][kind] ? color_of(cell, kind) : WHITE;
            cr_shows(f, corner_of(cell).x + spots[kind][0], corner_of(cell).y + spots[kind][1], 0,
                     color, 1);
        }
    }
}

TestEachOpenGL(direct, distinct_arrays_share_a_few_draw_calls_and_follow_edits) {
    lam_structure *parts[CELLS * CELLS][3];
    fixture f = fixture_open(driver, SIDE, SIDE);
    show_cells(&f, parts);
    check_cells(&f, parts);
    cr_assert_leq(draw_calls_of(&f), 8);
    static const int erased[] = {0, 53, 54, 58, 199, 200};
    for (size_t i = 0; i < LAMI_COUNT(erased); i++) {
        for (int kind = 0; kind < 3; kind++) {
            lam_structure_erase(parts[erased[i]][kind]);
            parts[erased[i]][kind] = NULL;
        }
    }
    check_cells(&f, parts);
    cr_assert_leq(draw_calls_of(&f), 8 + 2 * 3 * LAMI_COUNT(erased));
    fixture_close(&f);
}

/* A row of squares that share their vertices. Each triangle is an element, and most end at a vertex
 * at which another ends too. */
static lam_array *welded_row(void) {
    float positions[10][3];
    uint32_t indices[24];
    uint32_t elements[8];
    for (uint32_t i = 0; i < 10; i++)
        memcpy(positions[i], (float[]){8 * (float)(i >> 1) - 16, 8 * (float)(i & 1), 0},
               sizeof *positions);
    for (uint32_t i = 0; i < 24; i++) {
        indices[i] = i / 6 * 2 + (const uint32_t[]){0, 2, 3, 1, 0, 3}[i % 6];
        elements[i / 3] = i / 3;
    }
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = 10, .positions = positions[0],
                                    .index_count = 24, .indices = indices, .elements = elements,
                                    .dynamic = true),
                           &array));
    return array;
}

TestEachOpenGL(direct, triangles_that_share_vertices_have_their_own_elements_and_move_together) {
    fixture f = fixture_open(driver, 32, 32);
    lam_array *row = welded_row();
    lam_structure *part = fixture_show(&f, lam_array_ref(row), UNLIT(BLACK));
    for (uint32_t i = 0; i < 8; i++)
        cr_ok(lam_structure_set_element_style(
            part, i, LAM_DESC(lam_element_style, .color = fixture_color(color_of((int)i, 1)))));
    fixture_draw(&f);
    for (int i = 0; i < 8; i++)
        cr_shows(&f, 8 * (i >> 1) - (i & 1 ? 14.5 : 9.5), i & 1 ? 6.5 : 1.5, 0, color_of(i, 1), 1);

    cr_ok(lam_array_update(
        row, 9,
        LAM_DESC(lam_array_desc, .vertex_count = 1, .positions = (const float[]){16, 16, 0})));
    fixture_draw(&f);
    cr_shows(&f, 15.5, 12.5, 0, color_of(6, 1), 1);
    cr_shows(&f, 11.5, 9.5, 0, color_of(7, 1), 1);
    lam_array_unref(row);
    fixture_close(&f);
}

/* On OpenGL 3.3 that takes a function whose name ends in ARB. */
TestEachOpenGL(direct, msaa_smooths_the_edge_that_a_mask_cuts) {
    static const uint8_t texels[] = {0, 0, 0, 255, 0, 0, 0, 0};
    lam_image *mask = NULL;
    cr_ok(lam_image_create(LAM_DESC(lam_image_desc, .width = 2, .height = 1, .pixels = texels),
                           &mask));
    fixture f = fixture_open(driver, 32, 32);
    const lam_material *material = LAM_DESC(lam_material, .color = fixture_color(BLACK),
                                            .alpha_mode = LAM_ALPHA_MASK, .color_map = mask);
    lam_structure *sheet =
        fixture_rectangle(&f, -60, -60, 60, 60, 0,
                          LAM_DESC(lam_aspect, .shading = LAM_SHADING_UNLIT, .material = material));
    cr_ok(lam_structure_set_transform(sheet, lam_transform_rotation(lami_vec3(0, 0, 1), 0.3)));
    fixture_set_effects(&f, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA));
    fixture_draw(&f);
    const size_t greys = (size_t)32 * 32 - test_count_pixels(f.image, BLACK, 0) -
                         test_count_pixels(f.image, WHITE, 0);
    cr_assert(greys >= 16 && greys <= 64, "%zu pixels are grey", greys);
    lam_image_unref(mask);
    fixture_close(&f);
}

TestEachOpenGL(direct, a_surface_that_only_hides_has_an_id_but_no_colour) {
    uint64_t ids[8 * 8];
    fixture f = fixture_open(driver, 8, 8);
    const lam_structure *hider =
        fixture_rectangle(&f, -4, -4, 0, 4, 1, LAM_DESC(lam_aspect, .depth = LAM_DEPTH_ONLY));
    const lam_structure *ground = fixture_rectangle(&f, -4, -4, 4, 4, 0, UNLIT(RED));
    cr_ok(lam_view_read_ids(f.view, ids, LAMI_COUNT(ids)));
    cr_assert(ids[0] == lam_structure_id(hider) && ids[7] == lam_structure_id(ground));
    cr_ok(lam_target_read(f.target, &f.image));
    cr_assert(test_pixel(f.image, 0, 0) == WHITE && test_pixel(f.image, 7, 0) == RED);
    fixture_close(&f);
}

/* As on Macs with AMD's GPUs, as far as a quad made from gl_VertexID can tell. */
static PFNGLDRAWELEMENTSINSTANCEDPROC draw_instanced;

static void draw_without_base(GLenum mode, GLsizei count, GLenum type, const void *offset,
                              GLsizei instances, GLint base) {
    (void)base;
    draw_instanced(mode, count, type, offset, instances);
}

Test(direct, lines_do_not_need_the_base_vertex_in_their_vertex_numbers) {
    host h;
    cr_assert(host_open(&h, 32, 32, 0));
    draw_instanced = h.gl.DrawElementsInstanced;
    host_stand_ins[0] = (host_stand_in){"glDrawElementsInstancedBaseVertex",
                                        (lam_opengl_function)draw_without_base};
    fixture f = host_fixture(&h, true);
    fixture_polyline(&f, (lam_vec3[]){{-9, 4.5, 0}, {9, 4.5, 0}}, 2, UNLIT(RED));
    fixture_polyline(&f, (lam_vec3[]){{-9, -4.5, 0}, {9, -4.5, 0}}, 2, UNLIT(BLUE));
    fixture_draw(&f);
    cr_shows(&f, 0, 4.5, 0, RED, 0);
    cr_shows(&f, 0, -4.5, 0, BLUE, 0);
    fixture_close(&f);
    host_close(&h);
}
