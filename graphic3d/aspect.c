/* Checking materials and aspects, and the named materials. */
#include "base/linear.h"
#include "graphic3d/services.h"

#include <lamina/image.h>

static bool within(float value, float high) {
    return value >= 0 && value <= high;
}

static bool is_texture(const lam_image *image) {
    return !image || lam_image_format(image) != LAM_PIXEL_RGB32F;
}

lam_status lami_material_read(const lam_material *given, lam_material *out) {
    LAMI_TRY(LAMI_READ_DESC(*out, given));
    out->struct_size = sizeof *out;
    memset(out->reserved, 0, sizeof out->reserved);
    if (!given)
        return LAM_OK;
    LAMI_REQUIRE(lami_is_color(out->color) && lami_is_color(out->specular),
                 "a material's colours have components from 0 to 1");
    LAMI_REQUIRE(within(out->emissive.r, 100) && within(out->emissive.g, 100) &&
                     within(out->emissive.b, 100) && within(out->emissive.a, 1),
                 "an emissive colour has components from 0 to 100, and an alpha from 0 to 1");
    LAMI_REQUIRE(within(out->shininess, 1024), "shininess is from 0 to 1024");
    LAMI_REQUIRE(within(out->metallic, 1) && within(out->roughness, 1) &&
                     within(out->occlusion_strength, 1),
                 "metallic, roughness and occlusion strength are from 0 to 1");
    LAMI_REQUIRE(isfinite(out->normal_scale), "the normal scale is not finite");
    LAMI_REQUIRE(isfinite(out->alpha_cutoff) && out->alpha_cutoff >= 0,
                 "the alpha cutoff must be finite, and not negative");
    LAMI_REQUIRE((unsigned)out->alpha_mode <= LAM_ALPHA_BLEND &&
                     (unsigned)out->wrap_u <= LAM_WRAP_MIRROR &&
                     (unsigned)out->wrap_v <= LAM_WRAP_MIRROR,
                 "unknown alpha or wrap mode");
    LAMI_REQUIRE(is_texture(out->color_map) && is_texture(out->emissive_map) &&
                     is_texture(out->metallic_roughness_map) && is_texture(out->normal_map) &&
                     is_texture(out->occlusion_map),
                 "a material's maps are 8-bit images");
    return LAM_OK;
}

lam_status lami_aspect_read(const lam_aspect *given, lam_aspect *out, lam_material *material) {
    LAMI_TRY(LAMI_READ_DESC(*out, given));
    out->struct_size = sizeof *out;
    memset(out->reserved, 0, sizeof out->reserved);
    LAMI_TRY(lami_material_read(out->material, material));
    out->material = material;
    LAMI_REQUIRE(lami_is_color(out->color) && lami_is_color(out->hatch_color),
                 "an aspect's colours have components from 0 to 1");
    LAMI_REQUIRE(
        (unsigned)out->shading <= LAM_SHADING_PBR && (unsigned)out->depth <= LAM_DEPTH_IGNORED &&
            (unsigned)out->marker <= LAM_MARKER_CROSS && (unsigned)out->hatch <= LAM_HATCH_CROSSED,
        "unknown shading, depth mode, marker or hatch");
    LAMI_REQUIRE(within(out->width, 4096) && within(out->sprite_height, 4096) &&
                     within(out->dash_scale, 4096) && within(out->hatch_spacing, 4096),
                 "an aspect's sizes are from 0 to 4096 pixels");
    LAMI_REQUIRE(within(fabsf(out->sprite_offset[0]), 1e6F) &&
                     within(fabsf(out->sprite_offset[1]), 1e6F),
                 "a sprite's offset is at most a million pixels");
    LAMI_REQUIRE(out->dash_step == 0 || (out->dash_step > 1e-30 && out->dash_step < 1e30),
                 "an aspect's dash step is 0, or from 1e-30 to 1e30");
    LAMI_REQUIRE(fabs(out->depth_offset) <= 256, "a depth offset is at most 256 pixels");
    LAMI_REQUIRE(is_texture(out->sprite), "a sprite is an 8-bit image");
    return LAM_OK;
}

void lami_material_retain(const lam_material *material) {
    lam_image_ref(material->color_map);
    lam_image_ref(material->emissive_map);
    lam_image_ref(material->metallic_roughness_map);
    lam_image_ref(material->normal_map);
    lam_image_ref(material->occlusion_map);
}

void lami_material_release(const lam_material *material) {
    lam_image_unref(material->color_map);
    lam_image_unref(material->emissive_map);
    lam_image_unref(material->metallic_roughness_map);
    lam_image_unref(material->normal_map);
    lam_image_unref(material->occlusion_map);
}

#define DIELECTRIC(r, g, b, alpha, gloss, exponent, rough)                                         \
    {                                                                                              \
        .struct_size = sizeof(lam_material), .color = {r, g, b, alpha},                            \
        .specular = {gloss, gloss, gloss, 1}, .shininess = (exponent), .roughness = (rough)        \
    }

/* A metal's highlight has its own colour. */
#define METAL(r, g, b, exponent, rough)                                                            \
    {                                                                                              \
        .struct_size = sizeof(lam_material), .color = {r, g, b, 1},                                \
        .specular = {0.7F * (r), 0.7F * (g), 0.7F * (b), 1}, .shininess = (exponent),              \
        .metallic = 1, .roughness = (rough)                                                        \
    }

static const struct {
    const char *name;
    lam_material material;
} named[] = {
    {"plastic", DIELECTRIC(0.85F, 0.85F, 0.83F, 1, 0.4F, 48, 0.4F)},
    {"rubber", DIELECTRIC(0.17F, 0.17F, 0.18F, 1, 0.15F, 8, 0.9F)},
    {"paint", DIELECTRIC(0.2F, 0.42F, 0.72F, 1, 0.55F, 128, 0.22F)},
    {"glass", DIELECTRIC(0.8F, 0.9F, 0.95F, 0.25F, 0.9F, 256, 0.05F)},
    {"steel", METAL(0.72F, 0.73F, 0.75F, 64, 0.35F)},
    {"aluminium", METAL(0.87F, 0.88F, 0.89F, 32, 0.45F)},
    {"chrome", METAL(0.8F, 0.81F, 0.82F, 256, 0.08F)},
    {"brass", METAL(0.86F, 0.72F, 0.4F, 64, 0.3F)},
    {"copper", METAL(0.9F, 0.58F, 0.44F, 64, 0.3F)},
    {"gold", METAL(1.0F, 0.84F, 0.45F, 96, 0.2F)},
};

const lam_material *lam_material_named(const char *name) {
    for (size_t i = 0; name && i < LAMI_COUNT(named); i++)
        if (strcmp(name, named[i].name) == 0)
            return &named[i].material;
    return NULL;
}
