/* Checks of lighting, of materials and of each effect. */
#include "drivers/conformance/trial.h"

#define MATT(rgb)                                                                                  \
    LAM_DESC(lam_aspect, .material = LAM_DESC(lam_material, .color = lam_rgb(rgb),                 \
                                              .specular = lam_rgb(BLACK), .roughness = 1))

/* Half of full light, in sRGB. */
#define HALF 0xBCU

static void light_from(trial *t, lam_vec3 side) {
    lam_view_clear_lights(t->view);
    lami_trial_ok(
        t, lam_view_add_light(t->view, LAM_DESC(lam_light, .direction = lami_scale(side, -1))));
}

static void lighting(trial *t) {
    lami_trial_square(t, 16, 0, MATT(RED));
    light_from(t, lami_vec3(sqrt(3), 0, 1));
    for (lam_shading shading = LAM_SHADING_FLAT; shading <= LAM_SHADING_PHONG; shading++) {
        lami_trial_effects(t, LAM_DESC(lam_effects, .shading = shading));
        lami_trial_draw(t);
        lami_trial_shows(t, 0, 4, HALF << 16U);
    }
}

static void fog(trial *t) {
    lami_trial_square(t, 16, 0, UNLIT(RED, ));
    lami_trial_effects(
        t, LAM_DESC(lam_effects, .fog_color = lam_rgb(BLUE), .fog_start = 50, .fog_end = 150));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 4, HALF << 16U | HALF);
}

static void textures(trial *t) {
    static const uint8_t texels[] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 0, 0, 0, 0};
    lam_image *image;
    lami_trial_ok(
        t, lam_image_create(LAM_DESC(lam_image_desc, .width = 2, .height = 2, .pixels = texels),
                            &image));
    lami_trial_square(t, 16, 0,
                      UNLIT(WHITE, .material = LAM_DESC(lam_material, .alpha_mode = LAM_ALPHA_MASK,
                                                        .nearest = true, .color_map = image)));
    lam_image_unref(image);
    lami_trial_draw(t);
    lami_trial_shows(t, -8, 8, RED);
    lami_trial_shows(t, 8, 10, GREEN);
    lami_trial_shows(t, -8, -10, BLUE);
    lami_trial_shows(t, 8, -8, WHITE);
}

static void hatching(trial *t) {
    lami_trial_square(t, 32, 0,
                      UNLIT(RED, .hatch = LAM_HATCH_RISING, .hatch_color = lam_rgb(BLACK)));
    lami_trial_draw(t);
    const int hatched = lami_trial_count_others(t, RED, RED);
    lami_trial_expect(t, hatched > SIDE * SIDE / 10 && hatched < SIDE * SIDE / 3,
                      "one pixel in four to eight should be hatched");
}

static void transparency(trial *t) {
    lami_trial_square(t, 16, 10,
                      LAM_DESC(lam_aspect, .color = {1, 0, 0, 0.5F}, .shading = LAM_SHADING_UNLIT));
    lami_trial_square(t, 16, 0,
                      LAM_DESC(lam_aspect, .color = {0, 0, 1, 0.5F}, .shading = LAM_SHADING_UNLIT));
    lami_trial_effects(t, LAM_DESC(lam_effects, .transparency = LAM_TRANSPARENCY_PEEL));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 4, 0xE189BC); /* 3/4, 1/4 and 1/2. */
}

static void gradients(trial *t) {
    lami_trial_ok(t, lam_view_set_background(
                         t->view, LAM_DESC(lam_background, .kind = LAM_BACKGROUND_VERTICAL,
                                           .color = lam_rgb(RED), .second_color = lam_rgb(BLUE))));
    lami_trial_draw(t);
    lami_trial_shows(t, 5, 31, RED);
    lami_trial_shows(t, 5, 0, 0x81007E);
}

static void pbr(trial *t) {
    static const float light[] = {0.5F, 0.5F, 0.5F};
    lam_image *image;
    lam_environment *environment;
    lami_trial_ok(t, lam_image_create(LAM_DESC(lam_image_desc, .width = 1, .height = 1,
                                               .pixels = light, .format = LAM_PIXEL_RGB32F),
                                      &image));
    lami_trial_ok(t, lam_environment_create(image, &environment));
    lami_trial_effects(t, LAM_DESC(lam_effects, .shading = LAM_SHADING_PBR,
                                   .tone_mapping = LAM_TONE_NONE, .environment = environment));
    lam_environment_unref(environment);
    lam_image_unref(image);
    light_from(t, lami_vec3(0, 0, -1));
    lami_trial_square(
        t, 16, 0,
        LAM_DESC(lam_aspect, .material = LAM_DESC(lam_material, .color = lam_rgb(RED),
                                                  .metallic = 1, .roughness = 0.05F)));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 4, HALF << 16U);
}

static void shadows(trial *t) {
    lami_trial_square(t, 30, 0, MATT(RED));
    lami_trial_square(t, 5, 15, MATT(RED));
    light_from(t, lami_vec3(-1, 0, 1));
    lami_trial_effects(t, LAM_DESC(lam_effects, .shadows = true, .shadow_size = 256));
    lami_trial_draw(t);
    lami_trial_shows(t, 15, 0, BLACK);
    lami_trial_shows(t, -15, 0, 0xDB0000);
}

static void ambient_occlusion(trial *t) {
    lami_trial_square(t, 32, 0, MATT(RED));
    lami_trial_square(t, 8, 4, MATT(RED));
    lami_trial_effects(t, LAM_DESC(lam_effects, .ssao = true, .ssao_radius = 8));
    lami_trial_draw(t);
    lami_trial_expect(t, (lami_trial_pixel(t, 9, 0) >> 16U) + 8 < lami_trial_pixel(t, 26, 0) >> 16U,
                      "the foot of a step should be darker than the open floor");
}

static void eye_dome(trial *t) {
    const float points[] = {0, 0, 30, 7, 0, 0};
    lami_trial_show(
        t,
        LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = 2, .positions = points),
        UNLIT(RED, .width = 10));
    lami_trial_effects(t, LAM_DESC(lam_effects, .eye_dome = 1));
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 0, RED);
    lami_trial_expect(t, (lami_trial_pixel(t, 6, 0) >> 16U) < 200,
                      "a point should be darker beside a nearer one");
}

static void smooth_edges(trial *t, lam_antialiasing method) {
    lami_trial_ok(t, lam_structure_set_transform(lami_trial_square(t, 16, 0, UNLIT(BLACK, )),
                                                 lam_transform_rotation(lami_vec3(0, 0, 1), 0.3)));
    lami_trial_effects(t, LAM_DESC(lam_effects, .antialiasing = method));
    lami_trial_draw(t);
    const int greys = lami_trial_count_others(t, BLACK, WHITE);
    lami_trial_expect(t, greys > 40 && greys < 400,
                      "a slanted outline, and nothing else, should turn grey");
}

static void fxaa(trial *t) {
    smooth_edges(t, LAM_AA_FXAA);
}

static void msaa(trial *t) {
    smooth_edges(t, LAM_AA_MSAA);
}

static void volumes(trial *t) {
    lam_array *slab;
    const lam_transfer *transfer =
        LAM_DESC(lam_transfer, .colors = &(lam_color_stop){0, lam_rgb(BLACK)}, .color_count = 1,
                 .opacities = &(lam_opacity_stop){0, 0.5}, .opacity_count = 1, .unit_length = 10,
                 .step = 0.25);
    lami_trial_ok(t, lam_volume_create(LAM_DESC(lam_volume_desc, .size = {2, 2, 2},
                                                .voxels = (uint8_t[8]){0}, .origin = {-10, -10, 0},
                                                .spacing = {20, 20, 20}, .transfer = transfer),
                                       &slab));
    lami_trial_show_array(t, slab, UNLIT(WHITE, ));
    lam_array_unref(slab);
    lami_trial_draw(t);
    lami_trial_shows(t, 0, 0, 0x898989); /* Two lengths let a quarter through. */
}

static void stereo(trial *t) {
    /* 40 in front of the focus, each eye sees it 4 to the other's side. */
    lami_trial_square(t, 2, 40, UNLIT(BLACK, ));
    lami_trial_effects(
        t, LAM_DESC(lam_effects, .stereo = LAM_STEREO_ANAGLYPH, .eye_separation = 0.2F));
    lami_trial_draw(t);
    lami_trial_shows(t, 4, 0, 0x00FFFF);
    lami_trial_shows(t, -4, 0, RED);
}

static lam_status note_pass(const lam_pass_event *event, void *user) {
    *(int *)user += event->surface ? 1 : 100;
    return LAM_OK;
}

static void passes(trial *t) {
    int calls = 0;
    lami_trial_square(t, 16, 0, NULL);
    for (lam_pass_point point = LAM_PASS_FINISHED; point < LAM_PASS_INSTEAD; point++)
        lami_trial_ok(t, lam_view_add_pass(t->view,
                                           LAM_DESC(lam_pass_desc, .point = point,
                                                    .draw = note_pass, .user = &calls),
                                           NULL));
    lami_trial_draw(t);
    lami_trial_expect(t, calls == LAM_PASS_INSTEAD,
                      "a pass at each point should run once, with a surface");
}

#define LIT (LAM_CAN_TRIANGLES | LAM_CAN_LIGHTING)

const check lami_effect_checks[] = {
    {"lighting", LIT, lighting},
    {"fog", LIT, fog},
    {"textures and the alpha mask", LAM_CAN_TRIANGLES | LAM_CAN_TEXTURES, textures},
    {"hatching", LAM_CAN_TRIANGLES | LAM_CAN_HATCHING, hatching},
    {"transparency", LAM_CAN_TRIANGLES | LAM_CAN_TRANSPARENCY, transparency},
    {"gradients", LAM_CAN_BACKGROUNDS, gradients},
    {"PBR", LIT | LAM_CAN_PBR, pbr},
    {"shadows", LIT | LAM_CAN_SHADOWS, shadows},
    {"eye-dome shading", LAM_CAN_SPRITES | LAM_CAN_EYE_DOME, eye_dome},
    {"ambient occlusion", LIT | LAM_CAN_SSAO, ambient_occlusion},
    {"FXAA", LAM_CAN_TRIANGLES | LAM_CAN_FXAA, fxaa},
    {"MSAA", LAM_CAN_TRIANGLES | LAM_CAN_MSAA, msaa},
    {"volumes", LAM_CAN_VOLUMES, volumes},
    {"stereo", LAM_CAN_TRIANGLES | LAM_CAN_STEREO, stereo},
    {"custom passes", LAM_CAN_PASSES, passes},
    {0},
};
