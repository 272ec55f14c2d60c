#include "top_view.h"

#include <string.h>

static void open_drawn_top_view(void) {
    open_top_view();
    attach_driver();
}

TestSuite(highlight, .init = open_drawn_top_view, .fini = close_top_view);

#define WHITE 0xFFFFFFFFU
#define PLAINLY 40

static bool differs(uint32_t a, uint32_t b) {
    return test_color_distance(a, b) > PLAINLY;
}

static bool was_immediate(void) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(view, &stats));
    return stats.immediate_only;
}

static void select_at(double x, double y) {
    cr_ok(lam_context_select_at(context, view, column_of(x), row_of(y), NULL, LAM_SCHEME_REPLACE));
}

Test(highlight, of_the_hover_changes_pixels_without_redrawing_the_scene) {
    show_plate(0, 0, 30, 0);
    const uint32_t modes[] = {LAM_SELECT_OBJECTS, LAM_SELECT_SOLIDS, LAM_SELECT_FACES,
                              LAM_SELECT_EDGES, LAM_SELECT_VERTICES};
    const uint32_t plain = color_at(28.5, 28.5);
    for (size_t i = 0; i < 5; i++) {
        lam_context_set_selection_modes(context, modes[i]);
        cr_ok(lam_context_hover_at(context, view, column_of(28.5), row_of(28.5), NULL));
        cr_assert(differs(color_at(28.5, 28.5), plain), "mode %zu", i);
        cr_assert(was_immediate());
        cr_ok(lam_context_hover_at(context, view, column_of(28.5), row_of(28.5), NULL));
        cr_assert_not(lam_view_is_stale(view));
        lam_selection_clear(hover);
        cr_assert_eq(color_at(28.5, 28.5), plain);
        cr_assert(was_immediate());
    }
}

Test(highlight, shows_a_click_while_the_pointer_stays) {
    show_plate(0, 0, 30, 0);
    cr_ok(lam_context_hover_at(context, view, column_of(0), row_of(0), NULL));
    const uint32_t hovered = color_at(0, 0);
    select_at(0, 0);
    cr_assert(differs(color_at(0, 0), hovered));
}

Test(highlight, shows_on_parts_of_any_colour) {
    lam_object *plate = show_plate(0, 0, 30, 0);
    const uint32_t colors[] = {0xFFFFFF, 0x000000, 0x0D73FF, 0xFF9E0D,
                               0xFF0000, 0x3060C0, 0xE0B040};
    for (size_t i = 0; i < 7; i++) {
        cr_ok(lam_object_set_color(plate, lam_rgb(colors[i])));
        const uint32_t plain = color_at(0, 0);
        for (int hovered = 0; hovered < 2; hovered++) {
            lam_selection *set = hovered ? hover : selection;
            cr_ok(lam_selection_apply_object(set, LAM_SCHEME_ADD, plate));
            cr_assert(differs(color_at(0, 0), plain), "%s on %06x", lam_selection_name(set),
                      colors[i]);
            lam_selection_clear(set);
        }
        cr_assert_eq(color_at(0, 0), plain);
    }
}

Test(highlight, of_an_edge_and_of_the_hover_follows_a_move) {
    lam_object *plate = show_plate(0, 0, 20, 0);
    const uint32_t plain = color_at(0, 0);
    cr_ok(lam_selection_apply_object(hover, LAM_SCHEME_ADD, plate));
    lam_context_set_selection_modes(context, LAM_SELECT_EDGES);
    select_at(20, 0);
    cr_assert(differs(color_at(21.5, 0), WHITE));
    move_to(plate, -50, 0, 0);
    cr_assert(color_at(21.5, 0) == WHITE && color_at(0, 0) == WHITE);
    cr_assert(differs(color_at(-28.5, 0), WHITE) && differs(color_at(-50, 0), plain));
    cr_ok(lam_object_set_hidden_in(plate, view, true));
    cr_assert(color_at(-28.5, 0) == WHITE && color_at(-50, 0) == WHITE);
}

Test(highlight, of_a_named_set_returns_when_the_selection_leaves) {
    lam_object *plate = show_plate(0, 0, 30, 0);
    cr_ok(lam_object_set_shading(plate, LAM_SHADING_UNLIT));
    const uint32_t plain = color_at(0, 0);
    lam_selection *faults;
    const lam_highlight_style *red = LAM_DESC(lam_highlight_style, .color = lam_rgb(0xFF0000));
    cr_fails(lam_context_add_selection(context, "hover", red, &faults), LAM_ERROR_STATE);
    for (uint32_t modes = LAM_SELECT_OBJECTS; modes <= LAM_SELECT_FACES; modes *= 2) {
        lam_context_set_selection_modes(context, modes);
        cr_ok(lam_context_add_selection(context, "faults", red, &faults));
        const lam_owner owner = pick_at(0, 0).owner;
        cr_ok(lam_selection_apply(faults, LAM_SCHEME_ADD, &owner, 1));
        select_at(0, 0);
        cr_assert(differs(color_at(0, 0), 0xFF0000FF));
        lam_selection_clear(selection);
        cr_assert_eq(color_at(0, 0), 0xFF0000FF);
        lam_context_remove_selection(context, faults);
        cr_assert_eq(color_at(0, 0), plain);
    }
}

Test(highlight, shows_through_other_parts_on_request) {
    lam_object *inner = show_plate(0, 0, 10, 0);
    show_plate(0, 0, 40, 10);
    const uint32_t plain = color_at(0, 0);
    cr_ok(lam_selection_apply_object(selection, LAM_SCHEME_ADD, inner));
    cr_assert_eq(color_at(0, 0), plain);
    cr_ok(lam_selection_set_style(selection, LAM_DESC(lam_highlight_style, .show_through = true)));
    cr_assert_gt(test_color_distance(color_at(0, 0), plain), 10);
    cr_ok(lam_context_erase(context, inner));
    cr_assert_eq(color_at(0, 0), plain);
}

Test(highlight, of_a_face_shows_in_wireframe_too) {
    show_plate(0, 0, 30, 0);
    lam_context_set_selection_modes(context, LAM_SELECT_FACES);
    select_at(0, 0);
    cr_ok(lam_context_set_display_mode(context, view, LAM_DISPLAY_WIREFRAME));
    cr_assert_gt(test_color_distance(color_at(0, 0), WHITE), 10);
    lam_selection_clear(selection);
    cr_assert_eq(color_at(0, 0), WHITE);
}

Test(highlight, takes_one_face_of_a_bare_mesh) {
    const float roof[] = {-30, -30, 0, 0, -30, 30, 30, -30, 0, -30, 30, 0, 0, 30, 30, 30, 30, 0};
    const uint32_t indices[] = {0, 1, 4, 1, 2, 5, 0, 4, 3, 1, 5, 4};
    lam_shape *shape;
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 6, .positions = roof,
                                    .normals = roof, .index_count = 12, .indices = indices),
                           &shape));
    cr_ok(lam_object_set_display_mode(show_shape(shape), LAM_DISPLAY_SHADED));
    const uint32_t left = color_at(-15, 9);
    const uint32_t right = color_at(15, 9);
    lam_context_set_selection_modes(context, LAM_SELECT_FACES);
    cr_ok(lam_context_hover_at(context, view, column_of(-15), row_of(-9), NULL));
    cr_assert(differs(color_at(-15, 9), left) && was_immediate() && color_at(15, 9) == right);
    lam_selection_clear(hover);
    select_at(15, -9);
    cr_assert(differs(color_at(15, 9), right) && !differs(color_at(-15, 9), left));
}

Test(highlight, covers_the_cap_of_a_cut_part) {
    lam_object *block = show_box((lam_vec3){-30, -30, 0}, (lam_vec3){30, 30, 30});
    cr_ok(lam_context_set_section_style(context, LAM_DESC(lam_section_style, .no_hatching = true)));
    cr_ok(lam_context_set_section(context, view, &(lam_clip_plane){{0, 0, -1, 10}}, 1));
    const uint32_t plain = color_at(0, 0);
    cr_ok(lam_context_hover_at(context, view, column_of(0), row_of(0), NULL));
    cr_assert(differs(color_at(0, 0), plain) && was_immediate());
    /* The hover follows the plane, and does not leave a copy of the old cap behind. */
    cr_ok(lam_context_set_section(context, view, &(lam_clip_plane){{0, 0, 1, -40}}, 1));
    cr_assert_eq(color_at(0, 0), WHITE);
    cr_ok(lam_context_set_section(context, view, &(lam_clip_plane){{0, 0, -1, 20}}, 1));
    cr_assert(differs(color_at(0, 0), plain));
    lam_selection_clear(hover);
    cr_ok(lam_selection_apply_object(selection, LAM_SCHEME_ADD, block));
    cr_assert(differs(color_at(0, 0), plain));
}

/* A flat grid of 320,000 triangles, 80 a side, with a ramp of two triangles along its right. */
static lam_shape *create_heavy_mesh(void) {
    enum { CELLS = 400, ROW = CELLS + 1, GRID = ROW * ROW, INDICES = 6 * CELLS * CELLS + 6 };
    static float positions[GRID + 4][3];
    static float normals[GRID + 4][3];
    static uint32_t indices[INDICES];
    const float ramp[4][3] = {{50, -40, 0}, {70, -40, 20}, {50, 40, 0}, {70, 40, 20}};
    for (int i = 0; i < GRID + 4; i++) {
        const int row = i / ROW;
        const float flat[3] = {0.2F * (float)(i % ROW) - 40, 0.2F * (float)row - 40, 0};
        memcpy(positions[i], i < GRID ? flat : ramp[i - GRID], sizeof flat);
        normals[i][2] = 1;
    }
    for (uint32_t cell = 0; cell <= CELLS * CELLS; cell++) {
        const uint32_t a = cell < CELLS * CELLS ? cell / CELLS * ROW + cell % CELLS : GRID;
        const uint32_t b = a + (a < GRID ? ROW : 2);
        memcpy(&indices[(size_t)6 * cell], (uint32_t[]){a, a + 1, b + 1, a, b + 1, b}, 24);
    }
    lam_shape *shape;
    cr_ok(
        lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = GRID + 4, .positions = *positions,
                                  .normals = *normals, .index_count = INDICES, .indices = indices),
                         &shape));
    return shape;
}

static uint64_t triangles_drawn(void) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(view, &stats));
    return stats.triangles;
}

Test(highlight, of_the_hover_draws_no_heavy_mesh_again) {
    cr_ok(lam_object_set_display_mode(show_shape(create_heavy_mesh()), LAM_DISPLAY_SHADED));
    const uint32_t grid = color_at(0, 0);
    const uint32_t ramp = color_at(60, 0);
    cr_assert_eq(color_at(-35, 40.5), WHITE);
    for (uint32_t modes = LAM_SELECT_OBJECTS; modes <= LAM_SELECT_FACES; modes *= 2) {
        lam_context_set_selection_modes(context, modes);
        cr_ok(lam_context_hover_at(context, view, column_of(0), row_of(0), NULL));
        cr_assert(differs(color_at(-35, 40.5), WHITE), "a corner of the box");
        cr_assert(was_immediate() && triangles_drawn() == 0);
        cr_assert_eq(color_at(0, 0), grid);
    }
    cr_ok(lam_context_hover_at(context, view, column_of(60), row_of(0), NULL));
    cr_assert(differs(color_at(60, 0), ramp));
    cr_assert(was_immediate() && triangles_drawn() == 2);
    cr_assert_eq(color_at(-35, 40.5), WHITE);
}

static lam_structure *create_dot(double x) {
    lam_array *array;
    lam_structure *structure;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = 1,
                                    .double_positions = (double[]){x, 60, 0}),
                           &array));
    cr_ok(lam_structure_create(lam_context_scene(context), &structure));
    cr_ok(lam_structure_add_group(structure, array, NULL));
    lam_array_unref(array);
    return structure;
}

Test(highlight, leaves_the_immediate_list_which_shows_at_its_outermost_end) {
    show_plate(0, 0, 30, 0);
    lam_structure *dots[] = {create_dot(-20), create_dot(20)};
    cr_fails(lam_context_add_immediate(context, dots[0]), LAM_ERROR_STATE);
    for (int i = 0; i < 2; i++) {
        lam_context_begin_immediate(context);
        cr_ok(lam_context_add_immediate(context, dots[i]));
        lam_structure_unref(dots[i]);
    }
    lam_context_end_immediate(context);
    cr_assert_eq(color_at(20, 60), WHITE);
    lam_context_end_immediate(context);
    cr_ok(lam_context_hover_at(context, view, column_of(0), row_of(0), NULL));
    cr_assert(color_at(-20, 60) != WHITE && was_immediate() && color_at(20, 60) != WHITE);

    lam_context_begin_immediate(context);
    lam_context_end_immediate(context);
    cr_assert(color_at(-20, 60) == WHITE && was_immediate() && color_at(20, 60) == WHITE);
}
