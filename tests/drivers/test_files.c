/* What files say of their materials reaches the picture. */
#include "tests/drivers/fixture.h"

#include <lamina/context.h>
#include <lamina/exchange.h>
#include <stdio.h>
#include <string.h>

/* Draws a model at ten pixels to its unit, and gives the pixel at (1, 1). */
static uint32_t pixel_of(fixture_driver driver, const char *name, const char *text,
                         float exposure) {
    lam_model *model;
    lam_context *context;
    cr_ok(lam_model_read_memory(text, strlen(text), name, NULL, &model));
    cr_ok(lam_object_set_transform(lam_model_root(model),
                                   (lam_transform){{{10, 0, 0, 0}, {0, 10, 0, 0}, {0, 0, 10, 0}}}));
    cr_ok(lam_context_create(NULL, &context));
    cr_ok(lam_context_display(context, lam_model_root(model)));
    fixture f = fixture_open_on(lam_context_scene(context), driver, 64, 64);
    fixture_set_effects(&f, LAM_DESC(lam_effects, .exposure = exposure));
    fixture_draw(&f);
    const uint32_t pixel = fixture_pixel_at(&f, 10, 10, 0);
    fixture_close(&f);
    lam_context_destroy(context);
    lam_model_destroy(model);
    return pixel;
}

/* Accessor 0 is the triangle (0, 0), (3, 0), (0, 3), and accessor 1 is red with an alpha of 0. Node
 * 1 lies above node 0, and shows `upper`. The JSON here has ' for ". */
static uint32_t pixel_of_gltf(fixture_driver driver, const char *lower, const char *upper,
                              const char *materials, float exposure) {
    char json[2048];
    snprintf(json, sizeof json,
             "{'asset':{'version':'2.0'},'nodes':[{'mesh':0},{'mesh':1,'translation':[0,0,1]}],"
             "'meshes':[{'primitives':[%s]},{'primitives':[%s]}],'materials':[%s],'accessors':["
             "{'bufferView':0,'componentType':5121,'count':3,'type':'VEC3'},{'bufferView':0,"
             "'byteOffset':9,'componentType':5121,'normalized':true,'count':3,'type':'VEC4'}],"
             "'bufferViews':[{'buffer':0,'byteLength':21}],"
             "'buffers':[{'uri':'data:;base64,AAAAAwAAAAMA/wAAAP8AAAD/AAAA'}]}",
             lower, upper, materials);
    for (char *at = json; (at = strchr(at, '\''));)
        *at = '"';
    return pixel_of(driver, "a.gltf", json, exposure);
}

#define PAINTED "{'attributes':{'POSITION':0,'COLOR_0':1}}"
#define OF_MATERIAL "{'attributes':{'POSITION':0},'material':0}"

static bool is_red(uint32_t pixel) {
    return pixel >> 24U > 180 && (pixel >> 16U & 0xFFU) < 140 && (pixel >> 8U & 0xFFU) < 140;
}

TestEachDriver(files, the_default_material_of_gltf_ignores_the_alpha_of_vertices) {
    cr_assert(is_red(pixel_of_gltf(driver, PAINTED, "", "", 1)));
}

TestEachDriver(files, what_lies_behind_glass_shows) {
    cr_assert(is_red(
        pixel_of_gltf(driver, PAINTED, OF_MATERIAL,
                      "{'pbrMetallicRoughness':{'metallicFactor':0},"
                      "'extensions':{'KHR_materials_transmission':{'transmissionFactor':1}}}",
                      1)));
}

TestEachDriver(files, emission_brighter_than_white_keeps_its_hue_at_a_low_exposure) {
    const uint32_t pixel = pixel_of_gltf(
        driver, OF_MATERIAL, "",
        "{'emissiveFactor':[1,0.2,0],'pbrMetallicRoughness':{'baseColorFactor':[0,0,0,1]},"
        "'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':500}}}",
        0.001F);
    cr_assert_leq(test_color_distance(pixel, fixture_encode(0.5, 0.1, 0)), 3, "%08X", pixel);
}

TestEachDriver(files, points_without_a_colour_stand_out_from_a_light_background) {
    cr_assert_geq(test_color_distance(pixel_of(driver, "a.obj", "v 1 1 0\n", 1), WHITE), 128);
}
