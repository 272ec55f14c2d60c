#include "exchange/gltf/materials.h"

#include "exchange/core/textures.h"
#include "exchange/gltf/buffers.h"

#include <math.h>
#include <stdio.h>

enum { BRIGHTEST = 50000 }; /* In linear light, just within what lam_material.emissive takes. */

typedef struct material_reading {
    gltf_file *file;
    lami_look look;
    const cJSON *mapping;
} material_reading;

static lam_status decode_image(gltf_file *file, gltf_item *image) {
    const char *uri = lami_gltf_string(image->json, "uri");
    lami_bytes bytes;
    LAMI_TRY(uri[0] ? lami_gltf_read_uri(file, uri, &bytes)
                    : lami_gltf_view(file, image->json, &bytes, NULL));
    return lami_add_texture(file->reader, bytes, &image->image);
}

lam_status lami_gltf_image(gltf_file *file, uint32_t index, lam_image **out) {
    gltf_item *image = &file->items[GLTF_IMAGES].data[index];
    if (!image->done) {
        image->done = true;
        char name[200];
        const char *uri = lami_gltf_string(image->json, "uri");
        if (uri[0] && strncmp(uri, "data:", 5) != 0)
            (void)snprintf(name, sizeof name, "%s", uri);
        else
            (void)snprintf(name, sizeof name, "image %u", index);
        LAMI_TRY(lami_excuse(file->reader, decode_image(file, image), "the texture", name));
    }
    *out = image->image;
    return LAM_OK;
}

static lam_wrap to_wrap(size_t mode) {
    if (mode == GLTF_CLAMP_TO_EDGE)
        return LAM_WRAP_CLAMP;
    return mode == GLTF_MIRRORED_REPEAT ? LAM_WRAP_MIRROR : LAM_WRAP_REPEAT;
}

static lam_status read_sampler(const gltf_file *file, const cJSON *texture, lam_material *out) {
    uint32_t index;
    LAMI_TRY(lami_gltf_reference(file, GLTF_SAMPLERS, texture, "sampler", &index));
    if (index == LAM_NONE)
        return LAM_OK;
    const cJSON *sampler = file->items[GLTF_SAMPLERS].data[index].json;
    size_t across = 0, down = 0, filter = 0;
    LAMI_TRY(lami_gltf_size(sampler, "wrapS", &across));
    LAMI_TRY(lami_gltf_size(sampler, "wrapT", &down));
    LAMI_TRY(lami_gltf_size(sampler, "magFilter", &filter));
    out->wrap_u = to_wrap(across);
    out->wrap_v = to_wrap(down);
    out->nearest = filter == GLTF_NEAREST;
    return LAM_OK;
}

lam_status lami_gltf_mapping(const cJSON *reference, size_t *set, double matrix[6]) {
    const cJSON *transform = lami_gltf_extension(reference, "KHR_texture_transform");
    double offset[2] = {0, 0}, scale[2] = {1, 1}, angle = 0;
    *set = 0;
    LAMI_TRY(lami_gltf_size(reference, "texCoord", set));
    LAMI_TRY(lami_gltf_size(transform, "texCoord", set));
    LAMI_TRY(lami_gltf_numbers(transform, "offset", 2, offset));
    LAMI_TRY(lami_gltf_numbers(transform, "scale", 2, scale));
    LAMI_TRY(lami_gltf_numbers(transform, "rotation", 1, &angle));
    const double rows[6] = {cos(angle) * scale[0],  sin(angle) * scale[1], offset[0],
                            -sin(angle) * scale[0], cos(angle) * scale[1], offset[1]};
    memcpy(matrix, rows, sizeof rows);
    return LAM_OK;
}

static lam_status compare_mappings(const cJSON *a, const cJSON *b, bool *equal) {
    size_t sets[2];
    double matrices[2][6];
    LAMI_TRY(lami_gltf_mapping(a, &sets[0], matrices[0]));
    LAMI_TRY(lami_gltf_mapping(b, &sets[1], matrices[1]));
    *equal = sets[0] == sets[1];
    for (int i = 0; i < 6; i++)
        *equal = *equal && matrices[0][i] == matrices[1][i];
    return LAM_OK;
}

/* A mesh has one set of texture coordinates, and the material's first map decides which. */
static lam_status read_map(material_reading *reading, const cJSON *owner, const char *key,
                           lam_image **out) {
    gltf_file *file = reading->file;
    const cJSON *reference = lami_gltf_member(owner, key);
    uint32_t index, source;
    LAMI_TRY(lami_gltf_reference(file, GLTF_TEXTURES, reference, "index", &index));
    if (index == LAM_NONE)
        return LAM_OK;
    const cJSON *texture = file->items[GLTF_TEXTURES].data[index].json;
    const cJSON *webp = LAMI_HAVE_WEBP ? lami_gltf_extension(texture, "EXT_texture_webp") : NULL;
    LAMI_TRY_AT(lami_gltf_reference(file, GLTF_IMAGES, webp ? webp : texture, "source", &source),
                "texture %u", index);
    if (source == LAM_NONE)
        return lami_warn(file->reader, "texture %u is left out: it has no image that can be read",
                         index);
    if (!reading->mapping) {
        reading->mapping = reference;
        LAMI_TRY(read_sampler(file, texture, &reading->look.material));
    }
    bool same;
    LAMI_TRY(compare_mappings(reading->mapping, reference, &same));
    if (!same)
        return lami_warn(file->reader,
                         "texture %u is left out: it needs a second set of texture coordinates",
                         index);
    return lami_gltf_image(file, source, out);
}

static lam_color from_linear(const double rgba[4], double scale) {
    float rgb[3];
    for (int i = 0; i < 3; i++)
        rgb[i] =
            lam_linear_to_srgb(lami_fraction(rgba[i]) * (float)LAMI_CLAMP(scale, 0, BRIGHTEST));
    return (lam_color){rgb[0], rgb[1], rgb[2], lami_fraction(rgba[3])};
}

/* Zero would mean Lamina's default. */
static float at_least(double value, float least) {
    return LAMI_MAX((float)value, least);
}

static lam_status read_base(material_reading *reading, const cJSON *json) {
    lam_material *material = &reading->look.material;
    const cJSON *pbr = lami_gltf_member(json, "pbrMetallicRoughness");
    const cJSON *glossy = lami_gltf_extension(json, "KHR_materials_pbrSpecularGlossiness");
    double color[4] = {1, 1, 1, 1}, metallic = 1, roughness = 1, glossiness = 1;
    if (glossy) {
        LAMI_TRY(lami_gltf_numbers(glossy, "diffuseFactor", 4, color));
        LAMI_TRY(lami_gltf_numbers(glossy, "glossinessFactor", 1, &glossiness));
        LAMI_TRY(read_map(reading, glossy, "diffuseTexture", &material->color_map));
        LAMI_TRY(lami_warn(reading->file->reader,
                           "the specular colours and maps of "
                           "KHR_materials_pbrSpecularGlossiness are left out"));
        metallic = 0;
        roughness = 1 - glossiness;
    } else {
        LAMI_TRY(lami_gltf_numbers(pbr, "baseColorFactor", 4, color));
        LAMI_TRY(lami_gltf_numbers(pbr, "metallicFactor", 1, &metallic));
        LAMI_TRY(lami_gltf_numbers(pbr, "roughnessFactor", 1, &roughness));
        LAMI_TRY(read_map(reading, pbr, "baseColorTexture", &material->color_map));
        LAMI_TRY(
            read_map(reading, pbr, "metallicRoughnessTexture", &material->metallic_roughness_map));
    }
    material->color = from_linear(color, 1);
    material->metallic = lami_fraction(metallic);
    material->roughness = at_least(lami_fraction(roughness), 0.03F);
    return LAM_OK;
}

static lam_status read_details(material_reading *reading, const cJSON *json) {
    lam_material *material = &reading->look.material;
    double emissive[4] = {0, 0, 0, 1}, strength = 1, scale = 1, occlusion = 1, cutoff = 0.5;
    LAMI_TRY(lami_gltf_numbers(json, "emissiveFactor", 3, emissive));
    LAMI_TRY(lami_gltf_numbers(lami_gltf_extension(json, "KHR_materials_emissive_strength"),
                               "emissiveStrength", 1, &strength));
    LAMI_TRY(lami_gltf_numbers(lami_gltf_member(json, "normalTexture"), "scale", 1, &scale));
    LAMI_TRY(
        lami_gltf_numbers(lami_gltf_member(json, "occlusionTexture"), "strength", 1, &occlusion));
    LAMI_TRY(lami_gltf_numbers(json, "alphaCutoff", 1, &cutoff));
    material->emissive = from_linear(emissive, strength);
    material->normal_scale = at_least(fabs(scale), 1e-6F);
    material->occlusion_strength = at_least(lami_fraction(occlusion), 1e-6F);
    material->alpha_cutoff = at_least(lami_fraction(cutoff), 1e-6F);
    LAMI_TRY(read_map(reading, json, "emissiveTexture", &material->emissive_map));
    LAMI_TRY(read_map(reading, json, "normalTexture", &material->normal_map));
    return read_map(reading, json, "occlusionTexture", &material->occlusion_map);
}

/* Glass is blended, without refraction, and stays opaque enough to be seen. Metal passes no light.
 */
static lam_status read_transmission(material_reading *reading, const cJSON *json) {
    const cJSON *glass = lami_gltf_extension(json, "KHR_materials_transmission");
    lam_material *material = &reading->look.material;
    double factor = 0;
    LAMI_TRY(lami_gltf_numbers(glass, "transmissionFactor", 1, &factor));
    const float metal = material->metallic_roughness_map ? 0 : material->metallic;
    const float passed = lami_fraction(factor) * (1 - metal);
    if (passed == 0)
        return LAM_OK;
    if (material->alpha_mode == LAM_ALPHA_OPAQUE)
        material->color.a = 1;
    material->color.a *= 1 - 0.9F * passed;
    material->alpha_mode = LAM_ALPHA_BLEND;
    if (!lami_gltf_member(glass, "transmissionTexture"))
        return LAM_OK;
    return lami_warn(reading->file->reader, "maps of transmission are left out");
}

static lam_status read_material(gltf_file *file, gltf_item *item) {
    material_reading reading = {.file = file};
    LAMI_TRY(read_base(&reading, item->json));
    LAMI_TRY(read_details(&reading, item->json));
    lam_material *material = &reading.look.material;
    const char *mode = lami_gltf_string(item->json, "alphaMode");
    material->alpha_mode = strcmp(mode, "MASK") == 0 ? LAM_ALPHA_MASK : LAM_ALPHA_OPAQUE;
    if (strcmp(mode, "BLEND") == 0)
        material->alpha_mode = material->color_map ? LAM_ALPHA_BLEND : LAM_ALPHA_AUTO;
    LAMI_TRY(read_transmission(&reading, item->json));
    reading.look.cull_back_faces = !cJSON_IsTrue(lami_gltf_member(item->json, "doubleSided"));
    reading.look.unlit = lami_gltf_extension(item->json, "KHR_materials_unlit") != NULL;
    item->material.mapping = reading.mapping;
    item->done = true;
    return lami_add_look(file->reader, &reading.look, &item->material.look);
}

lam_status lami_gltf_material(gltf_file *file, uint32_t index, const gltf_item **out) {
    static const gltf_item none = {.material.look = LAM_NONE};
    *out = &none;
    if (index == LAM_NONE)
        return LAM_OK;
    gltf_item *item = &file->items[GLTF_MATERIALS].data[index];
    if (!item->done)
        LAMI_TRY_AT(read_material(file, item), "material %u", index);
    *out = item;
    return LAM_OK;
}
