/* Checks of primitives, of the tables as they change, and of layers. */
#include "drivers/conformance/trial.h"

static void background(trial *t) {
    lami_trial_ok(
        t, lam_view_set_background(t->view, LAM_DESC(lam_background, .color = lam_rgb(0x336699))));
    lami_trial_draw(t);
    lami_trial_expect(t, lami_trial_count_others(t, 0x336699, 0x336699) == 0,
                      "it should fill the view");
}

static void triangles(trial *t) {
    lami_trial_move(t, lami_trial_square(t, 8, 0, UNLIT(0x4080C0, )), 10, 15, 0);
    lami_trial_draw(t);
    lami_trial_shows(t, 2, 22, 0x4080C0);
    lami_trial_shows(t, 17, 7, 0x4080C0);
    lami_trial_expect(t, lami_trial_count_others(t, WHITE, WHITE) == 16 * 16,
                      "a square of 16 should cover 256 pixels");
}

static void perspective(trial *t) {
    lam_camera *camera = lam_view_camera(t->view);
    lami_trial_ok(t, lam_camera_set_projection(camera, LAM_PERSPECTIVE));
    lami_trial_square(t, 8, lam_camera_eye(camera).z / 2, UNLIT(RED, ));
    lami_trial_draw(t);
    lami_trial_expect(t, lami_trial_count_others(t, WHITE, WHITE) == 32 * 32,
                      "halfway to the eye, a square should be twice as wide");
}

static void edits(trial *t) {
    lam_structure *square = lami_trial_square(t, 4, 0, UNLIT(RED, ));
    lami_trial_draw(t);
    lami_trial_move(t, square, 20, 0, 0);
    lami_trial_ok(t, lam_structure_set_aspect(square, 0, UNLIT(GREEN, )));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 2, WHITE);
    lami_trial_shows(t, 20, 2, GREEN);
    /* The next structure, array and style take the slots that these leave. */
    lam_structure_erase(square);
    lami_trial_square(t, 12, 0, UNLIT(BLUE, ));
    lami_trial_draw(t);
    lami_trial_shows(t, 20, 2, WHITE);
    lami_trial_shows(t, 10, 2, BLUE);
}

static void dynamic_arrays(trial *t) {
    lam_structure *triangle =
        lami_trial_show(t,
                        LAM_DESC(lam_array_desc, .dynamic = true, .vertex_count = 3,
                                 .positions = (float[]){0, -20, 0, 30, 0, 0, 0, 20, 0}),
                        UNLIT(RED, ));
    lami_trial_draw(t);
    lami_trial_shows(t, 10, 0, RED);
    lami_trial_ok(t, lam_array_update(lam_structure_group_array(triangle, 0), 1,
                                      LAM_DESC(lam_array_desc, .vertex_count = 1,
                                               .positions = (float[]){-30, 0, 0})));
    lami_trial_draw(t);
    lami_trial_shows(t, 10, 0, WHITE);
    lami_trial_shows(t, -10, 0, RED);
}

static void back_faces(trial *t) {
    lam_structure *square = lami_trial_square(t, 8, 0, UNLIT(RED, .cull_back_faces = true));
    lami_trial_ok(t,
                  lam_structure_set_transform(square, lam_transform_scaling(lami_vec3(-1, 1, 1))));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 4, RED);
    lami_trial_ok(t,
                  lam_structure_set_transform(square, lam_transform_scaling(lami_vec3(-1, 1, -1))));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 4, WHITE);
}

static void highlights(trial *t) {
    lam_structure *square = lami_trial_square(t, 16, 0, UNLIT(RED, ));
    lami_trial_ok(t, lam_structure_set_element_style(
                         square, 1, LAM_DESC(lam_element_style, .color = lam_rgb(GREEN))));
    lami_trial_draw(t);
    lami_trial_shows(t, 8, -8, RED);
    lami_trial_shows(t, -8, 8, GREEN);
    lami_trial_ok(
        t, lam_structure_set_element_style(square, 1, LAM_DESC(lam_element_style, .hidden = true)));
    lami_trial_ok(t, lam_structure_set_highlight(square, (lam_color){0, 0, 1, 0.5F}));
    lami_trial_draw(t);
    lami_trial_shows(t, 8, -8, 0xBC00BC);
    lami_trial_shows(t, -8, 8, WHITE);
}

static void far_coordinates(trial *t) {
    lami_trial_move(t, lami_trial_square(t, 4, 0, UNLIT(RED, )), 1e9 + 11, 1e9, 1e9);
    lami_trial_ok(t, lam_camera_look_at(lam_view_camera(t->view), lami_vec3(1e9, 1e9, 1e9 + 100),
                                        lami_vec3(1e9, 1e9, 1e9), (lam_vec3){0}));
    lami_trial_draw(t);
    lami_trial_shows(t, 6, 0, WHITE);
    lami_trial_shows(t, 7, 0, RED);
}

static void layers(trial *t) {
    lam_structure *top = lami_trial_square(t, 4, -10, UNLIT(BLUE, ));
    lami_trial_ok(t, lam_structure_set_layer(top, LAM_LAYER_TOPMOST));
    lami_trial_square(t, 16, 0, UNLIT(RED, ));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 2, BLUE);
    /* Only an immediate layer changes, so a kept frame must give back what was under it. */
    lami_trial_ok(t, lam_structure_set_persistence(
                         top, LAM_DESC(lam_persistence, .mode = LAM_PERSIST_2D,
                                       .corner = LAM_CORNER_TOP_LEFT, .offset = {8, 8})));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 2, RED);
    lami_trial_shows(t, -24, 26, BLUE);
}

/* Puts a structure into a new layer that is drawn after the default one. */
static lam_layer put_in_layer(trial *t, lam_structure *structure,
                              const lam_layer_settings *settings) {
    lam_layer layer = LAM_LAYER_DEFAULT;
    lami_trial_ok(t, lam_scene_insert_layer_before(t->scene, LAM_LAYER_TOP, settings, &layer));
    lami_trial_ok(t, lam_structure_set_layer(structure, layer));
    return layer;
}

/* Redraws with other settings for a layer, and looks at the middle of the picture. */
static void shows_with(trial *t, lam_layer layer, const lam_layer_settings *settings,
                       uint32_t rgb) {
    lami_trial_ok(t, lam_scene_set_layer_settings(t->scene, layer, settings));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 2, rgb);
}

#define SETTINGS(...) LAM_DESC(lam_layer_settings, __VA_ARGS__)

static void layer_without_depth_test(trial *t) {
    lami_trial_square(t, 16, 20, UNLIT(BLACK, ));
    lam_structure *first = lami_trial_square(t, 8, 0, UNLIT(RED, ));
    const lam_layer layer = put_in_layer(t, first, NULL);
    lami_trial_ok(t, lam_structure_set_layer(lami_trial_square(t, 8, -10, UNLIT(BLUE, )), layer));
    shows_with(t, layer, SETTINGS(.no_depth_test = true, .keep_depth = true), BLUE);
    lami_trial_ok(t, lam_structure_set_priority(first, LAM_PRIORITY_HIGHEST));
    shows_with(t, layer, SETTINGS(.no_depth_test = true), RED);
}

static void layer_without_depth_write(trial *t) {
    const lam_layer layer = put_in_layer(t, lami_trial_square(t, 8, 10, UNLIT(RED, )), NULL);
    put_in_layer(t, lami_trial_square(t, 8, 0, UNLIT(BLUE, )), SETTINGS(.keep_depth = true));
    shows_with(t, layer, SETTINGS(.keep_depth = true), RED);
    shows_with(t, layer, SETTINGS(.keep_depth = true, .no_depth_write = true), BLUE);
    lami_trial_square(t, 8, 20, UNLIT(GREEN, ));
    shows_with(t, layer, SETTINGS(.keep_depth = true, .no_depth_write = true), GREEN);
}

static void layer_that_keeps_depth(trial *t) {
    lami_trial_square(t, 16, 10, UNLIT(RED, ));
    lam_structure *behind = lami_trial_square(t, 8, 0, UNLIT(BLUE, ));
    const lam_layer layer = put_in_layer(t, behind, NULL);
    shows_with(t, layer, SETTINGS(.keep_depth = true), RED);
    shows_with(t, layer, NULL, BLUE);
    /* An empty layer clears nothing for the immediate ones. */
    lami_trial_ok(t, lam_structure_set_layer(behind, LAM_LAYER_TOP));
    shows_with(t, layer, NULL, RED);
}

static void layer_over_translucent_items(trial *t) {
    lami_trial_square(t, 16, 10,
                      LAM_DESC(lam_aspect, .color = {0, 0, 1, 0.5F}, .shading = LAM_SHADING_UNLIT));
    const lam_layer layer = put_in_layer(t, lami_trial_square(t, 8, 0, UNLIT(RED, )), NULL);
    shows_with(t, layer, SETTINGS(.keep_depth = true), 0xBC00BC);
    shows_with(t, layer, NULL, RED);
    shows_with(t, layer, SETTINGS(.no_depth_test = true), RED);
    shows_with(t, layer, SETTINGS(.keep_depth = true, .immediate = true), RED);
}

static void immediate_layer(trial *t) {
    lam_structure *first = lami_trial_square(t, 8, 0, UNLIT(RED, ));
    const lam_layer layer = put_in_layer(t, first, NULL);
    put_in_layer(t, lami_trial_square(t, 8, 0, UNLIT(BLUE, )), NULL);
    shows_with(t, layer, NULL, BLUE);
    shows_with(t, layer, SETTINGS(.immediate = true), RED);
    lami_trial_move(t, first, 20, 0, 0);
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 2, BLUE);
    lami_trial_shows(t, 20, 2, RED);
}

static void overlay_layer(trial *t) {
    const lam_layer layer = put_in_layer(t, lami_trial_square(t, 8, 0, UNLIT(RED, )), NULL);
    lami_trial_effects(
        t, LAM_DESC(lam_effects, .fog_color = lam_rgb(BLUE), .fog_start = 10, .fog_end = 20));
    shows_with(t, layer, NULL, BLUE);
    shows_with(t, layer, SETTINGS(.overlay = true), RED);
}

static void turn(trial *t, lam_structure *structure) {
    const lam_transform slant = lam_transform_rotation(lami_vec3(1, 0.4, 0), 0.7);
    lami_trial_ok(t, lam_structure_set_transform(structure, slant));
}

static void layer_offsets(trial *t) {
    turn(t, lami_trial_square(t, 16, 0, UNLIT(RED, )));
    lam_structure *same = lami_trial_square(t, 16, 0, UNLIT(BLUE, ));
    turn(t, same);
    const lam_layer layer = put_in_layer(t, same, NULL);
    shows_with(t, layer, SETTINGS(.keep_depth = true, .offset_factor = 1), RED);
    shows_with(t, layer, SETTINGS(.keep_depth = true, .offset_units = 16), RED);
    shows_with(t, layer, SETTINGS(.keep_depth = true, .offset_factor = -1), BLUE);
}

static void layer_culling(trial *t) {
    const lam_layer layer = put_in_layer(t, lami_trial_square(t, 8, 0, UNLIT(RED, )), NULL);
    shows_with(t, layer, SETTINGS(.cull_size = 10), RED);
    shows_with(t, layer, SETTINGS(.cull_size = 30), WHITE);
    lam_camera *camera = lam_view_camera(t->view);
    lami_trial_ok(t, lam_camera_set_projection(camera, LAM_PERSPECTIVE));
    shows_with(t, layer, SETTINGS(.cull_distance = lam_camera_eye(camera).z + 1), RED);
    shows_with(t, layer, SETTINGS(.cull_distance = lam_camera_eye(camera).z - 1), WHITE);
}

static void coplanar_priorities(trial *t) {
    lam_structure *region = lami_trial_square(t, 13.3, 0, UNLIT(RED, ));
    turn(t, region);
    lami_trial_ok(t, lam_structure_set_priority(region, LAM_PRIORITY_NORMAL + 1));
    turn(t, lami_trial_square(t, 27.1, 0, UNLIT(BLUE, )));
    lami_trial_draw(t);
    for (int i = 0; i < 12 * 12; i++)
        lami_trial_shows(t, i % 12 - 6, i / 12 - 6, RED);
}

static void model_dashes(trial *t) {
    lami_trial_line(t, 10, UNLIT(RED, .width = 2, .dashes = 0x00FF, .dash_step = 1));
    lami_trial_line(t, -10, UNLIT(BLUE, .width = 2, .dashes = 0xFF00, .dash_step = 0.1));
    lami_trial_ok(t, lam_camera_set_height(lam_view_camera(t->view), SIDE / 2.0));
    lami_trial_draw(t);
    lami_trial_shows(t, -20, 20, WHITE);
    lami_trial_shows(t, -12, 20, RED);
    lami_trial_shows(t, -4, 20, RED);
    lami_trial_shows(t, 4, 20, WHITE);
    lami_trial_shows(t, 12, 20, WHITE);
    for (int x = -8; x < 8; x++)
        lami_trial_shows(t, x, -20, BLUE);
}

static void lines(trial *t) {
    lami_trial_line(t, 10, UNLIT(RED, .width = 4));
    lami_trial_line(t, -10, UNLIT(BLUE, .width = 2, .dashes = 0x00FF));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 11, RED);
    lami_trial_shows(t, 0, 12, WHITE);
    lami_trial_shows(t, -20, -10, BLUE);
    lami_trial_shows(t, -12, -10, WHITE);
    lami_trial_ok(t, lam_view_set_pixel_ratio(t->view, 2));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 13, RED);
    lami_trial_shows(t, 0, 14, WHITE);
}

static void silhouettes(trial *t) {
    lami_trial_show(t,
                    LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = 4,
                             .positions = (float[]){-9, 9, 0, 9, 9, 0, -9, -9, 0, 9, -9, 0},
                             .facet_normals = (float[]){0, 1, 1, 0, 1, -1, 0, 1, 1, 0, -1, 1}),
                    UNLIT(RED, .width = 2));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 9, RED);
    lami_trial_shows(t, 0, -9, WHITE);
}

static void sprites(trial *t) {
    lami_trial_show(t,
                    LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = 1,
                             .positions = (float[]){10, 5, 0}),
                    UNLIT(GREEN, .width = 12, .marker = LAM_MARKER_DISC));
    lami_trial_draw(t);
    lami_trial_shows(t, 13, 5, GREEN);
    lami_trial_shows(t, 17, 5, WHITE);
}

static void text(trial *t) {
    lam_array *label;
    lami_trial_ok(t,
                  lam_text_create(LAM_DESC(lam_text_desc, .text = "<H&", .size = 14, .padding = 2,
                                           .position = {-8, 4, 0}, .color = lam_rgb(BLACK),
                                           .backing = lam_rgb(GREEN), .valign = LAM_ALIGN_BOTTOM),
                                  &label));
    lami_trial_show_array(t, label, NULL);
    lam_array_unref(label);
    lami_trial_draw(t);
    lami_trial_shows(t, -7, 5, GREEN);
    lami_trial_shows(t, -10, 5, WHITE);
    int ink = 0;
    for (int i = 0; i < 32 * 16; i++)
        ink += (lami_trial_pixel(t, i % 32 - 6, i / 32 + 6) & GREEN) < 0x8000;
    lami_trial_expect(t, ink > 30 && ink < 200, "letters should show on the backing");
}

static void show_in_plane(trial *t, const char *string, double size, double y, lam_color backing) {
    lam_array *array;
    lami_trial_ok(t, lam_text_create(LAM_DESC(lam_text_desc, .text = string, .size = size,
                                              .position = {0, y, 0}, .right = {1, 0, 0},
                                              .up = {0, 1, 0}, .color = lam_rgb(BLACK),
                                              .backing = backing, .align = LAM_ALIGN_CENTER),
                                     &array));
    lami_trial_show_array(t, array, UNLIT(WHITE, .no_shadow = true));
    lam_array_unref(array);
}

static void text_in_plane(trial *t) {
    show_in_plane(t, "O", 48, -17, lam_rgb(GREEN));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 0, GREEN);
    lami_trial_shows(t, 13, 0, BLACK);
    lami_trial_shows(t, -14, 0, BLACK);
    lami_trial_shows(t, 15, 20, GREEN);
    lami_trial_shows(t, 24, 0, WHITE);
}

static void glyphs(trial *t) {
    show_in_plane(t, "unreadably-small", 0.5, -30.4, (lam_color){0});
    text_in_plane(t);
    lami_trial_expect(t, (lami_trial_pixel(t, -1, -31) & GREEN) < 0xE000,
                      "a word that is too small to read should show as a bar");
    int partial = 0;
    for (int i = 0; i < 36 * 36; i++) {
        const uint32_t green = lami_trial_pixel(t, i % 36 - 18, i / 36 - 17) & GREEN;
        partial += green > 0x2000 && green < 0xE000;
    }
    lami_trial_expect(t, partial > 60 && partial < 300, "letters should be smooth and sharp");
}

static void clipping(trial *t) {
    const lam_clip_plane corner[] = {{{-1, 0, 0, 0}}, {{0, -1, 0, 0}, .chained = true}};
    lami_trial_ok(t, lam_view_set_clip_planes(t->view, corner, 2));
    lami_trial_line(t, 10, UNLIT(RED, .width = 2));
    lam_structure *low = lami_trial_line(t, -10, UNLIT(BLUE, .width = 2));
    lami_trial_ok(t, lam_structure_set_clip_planes(low, &(lam_clip_plane){{1, 0, 0, 0}}, 1));
    lami_trial_draw(t);
    lami_trial_shows(t, -10, 10, RED);
    lami_trial_shows(t, 10, 10, WHITE);
    lami_trial_shows(t, -10, -10, WHITE);
    lami_trial_shows(t, 10, -10, BLUE);
}

static void depth(trial *t) {
    float distances[SIDE][SIDE] = {{0}};
    lami_trial_square(t, 8, 10, UNLIT(RED, ));
    lami_trial_square(t, 16, 0, UNLIT(BLUE, ));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 4, RED);
    lami_trial_ok(t, lam_view_read_depth(t->view, distances[0], (size_t)SIDE * SIDE));
    lami_trial_expect(t,
                      fabsf(distances[32][30] - 90) < 0.01 &&
                          fabsf(distances[32][20] - 100) < 0.01 && isinf(distances[0][0]),
                      "depths should read back as 90, 100 and infinity");
}

static void ids(trial *t) {
    uint64_t found[SIDE][SIDE] = {{0}};
    lami_trial_square(t, 1, 0, NULL);
    lam_structure *square = lami_trial_square(t, 4, 0, NULL);
    lami_trial_move(t, square, 0, 20, 0);
    lam_structure_set_id(square, 77);
    lami_trial_ok(t, lam_view_read_ids(t->view, found[0], (size_t)SIDE * SIDE));
    lami_trial_expect(t, found[12][32] == 77 && found[52][32] == 0,
                      "ids should read back, top row first");
}

static void viewports(trial *t) {
    lami_trial_draw(t);
    lami_trial_ok(
        t, lam_view_set_background(t->view, LAM_DESC(lam_background, .color = lam_rgb(RED))));
    lami_trial_ok(t, lam_view_set_viewport(t->view, (lam_rect){32, 0, 32, 32}));
    lami_trial_ok(
        t, lam_view_set_options(t->view, LAM_DESC(lam_view_options, .scissor = {0, 0, 10, 20})));
    lami_trial_draw(t);
    lami_trial_shows(t, 9, 12, RED);
    lami_trial_expect(t, lami_trial_count_others(t, WHITE, WHITE) == 200,
                      "only the scissored pixels should be written");
}

const check lami_basic_checks[] = {
    {"background", 0, background},
    {"triangles", LAM_CAN_TRIANGLES, triangles},
    {"perspective", LAM_CAN_TRIANGLES, perspective},
    {"edits and reused slots", LAM_CAN_TRIANGLES, edits},
    {"dynamic arrays", LAM_CAN_TRIANGLES, dynamic_arrays},
    {"back faces and mirroring", LAM_CAN_TRIANGLES, back_faces},
    {"highlights and element styles", LAM_CAN_TRIANGLES, highlights},
    {"far coordinates", LAM_CAN_TRIANGLES, far_coordinates},
    {"layers and persistence", LAM_CAN_TRIANGLES, layers},
    {"a layer without a depth test", LAM_CAN_TRIANGLES, layer_without_depth_test},
    {"a layer that writes no depth", LAM_CAN_TRIANGLES | LAM_CAN_DEPTH, layer_without_depth_write},
    {"a layer that keeps the depth", LAM_CAN_TRIANGLES | LAM_CAN_DEPTH, layer_that_keeps_depth},
    {"layers over translucent items", LAM_CAN_TRIANGLES | LAM_CAN_DEPTH | LAM_CAN_TRANSPARENCY,
     layer_over_translucent_items},
    {"an immediate layer", LAM_CAN_TRIANGLES, immediate_layer},
    {"an overlay layer", LAM_CAN_TRIANGLES | LAM_CAN_LIGHTING, overlay_layer},
    {"a layer's polygon offset", LAM_CAN_TRIANGLES | LAM_CAN_DEPTH, layer_offsets},
    {"a layer's culling by size and distance", LAM_CAN_TRIANGLES, layer_culling},
    {"priorities on coplanar faces", LAM_CAN_TRIANGLES, coplanar_priorities},
    {"line widths and dashes", LAM_CAN_LINES, lines},
    {"dashes in model units", LAM_CAN_LINES, model_dashes},
    {"silhouettes", LAM_CAN_LINES, silhouettes},
    {"sprites", LAM_CAN_SPRITES, sprites},
    {"labels as sprites", LAM_CAN_SPRITES | LAM_CAN_TEXTURES, text},
    {"labels as text runs", LAM_CAN_TEXT_RUNS, text},
    {"texts in a plane", LAM_CAN_TRIANGLES | LAM_CAN_DEPTH, text_in_plane},
    {"glyphs, and words too small to read", LAM_CAN_SPRITES | LAM_CAN_GLYPHS, glyphs},
    {"clip planes and chains", LAM_CAN_LINES | LAM_CAN_CLIPPING, clipping},
    {"depth", LAM_CAN_TRIANGLES | LAM_CAN_DEPTH, depth},
    {"ids", LAM_CAN_TRIANGLES | LAM_CAN_IDS, ids},
    {"viewport and scissor", LAM_CAN_PIXELS, viewports},
    {0},
};
