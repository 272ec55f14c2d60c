#include "exchange/save/glb_materials.h"

#include "base/linear.h"

#include <lamina/attributes.h>
#include <lamina/image.h>

static bool is_chosen(const lam_object *object, uint32_t attribute) {
    return lam_object_has(object, attribute) || lam_object_inherits(object, attribute);
}

void lami_glb_look_of(const lam_object *object, lami_glb_look *out) {
    const lam_array_data *mesh = lam_array_get_data(lam_shape_mesh(lam_object_shape(object)));
    const lam_material *given = lam_object_material(object);
    const bool has_color = is_chosen(object, LAM_ATTRIBUTE_COLOR);
    memset(out, 0, sizeof *out);
    memcpy(&out->material, given, sizeof *given);
    out->shows_vertex_colors = mesh->colors && !has_color;
    out->is_culled = lam_object_back_face_culling(object);
    out->is_unlit = lam_object_shading(object) == LAM_SHADING_UNLIT;

    lam_color *color = &out->material.color;
    if (out->shows_vertex_colors && !is_chosen(object, LAM_ATTRIBUTE_MATERIAL))
        *color = lam_rgb(0xFFFFFF);
    else if (!has_color && (mesh->colors || given->color_map))
        *color = lami_color_or(given->color, lam_rgb(0xFFFFFF));
    else
        *color = lam_object_color(object);
    color->a *= (float)(1 - lam_object_transparency(object));
    if (color->a < lami_color_or(given->color, lam_rgb(0)).a)
        out->material.alpha_mode = LAM_ALPHA_BLEND;
    if (!mesh->uvs)
        lami_glb_drop_maps(&out->material);
}

void lami_glb_drop_maps(lam_material *material) {
    material->color_map = material->emissive_map = material->metallic_roughness_map = NULL;
    material->normal_map = material->occlusion_map = NULL;
}

static lam_status widen_coverage(const lam_image *image, lam_image **out) {
    const int width = lam_image_width(image), height = lam_image_height(image);
    const size_t count = (size_t)width * (size_t)height;
    const uint8_t *coverage = lam_image_pixels(image);
    uint8_t *pixels = lam_alloc(count, 4);
    if (!pixels)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < 4 * count; i++)
        pixels[i] = i % 4 == 3 ? coverage[i / 4] : 255;
    const lam_status status = lam_image_create(
        LAM_DESC(lam_image_desc, .width = width, .height = height, .pixels = pixels), out);
    lam_free(pixels);
    return status;
}

static lam_status encode(const lam_image *image, void **bytes, size_t *size) {
    lam_image *wide = NULL;
    if (lam_image_format(image) == LAM_PIXEL_ALPHA8)
        LAMI_TRY(widen_coverage(image, &wide));
    const lam_status status = lam_image_encode_png(wide ? wide : image, bytes, size);
    lam_image_unref(wide);
    return status;
}

lam_status lami_glb_image(lami_glb *glb, const lam_image *image, uint32_t *index) {
    bool is_new;
    LAMI_TRY(lami_pool_number(&glb->known[GLTF_IMAGES], &(uintptr_t){(uintptr_t)image},
                              sizeof(uintptr_t), index, &is_new));
    if (!is_new)
        return LAM_OK;
    void *bytes;
    size_t size;
    uint32_t view;
    LAMI_TRY(encode(image, &bytes, &size));
    const lam_status status = lami_glb_add_view(glb, bytes, size, &view);
    lam_free(bytes);
    LAMI_TRY(status);
    cJSON *json = lami_glb_append(glb, GLTF_IMAGES, index);
    lami_put_number(glb, json, "bufferView", view);
    lami_put_word(glb, json, "mimeType", "image/png");
    return LAM_OK;
}

/* Gives the index of a sampler or a texture, which is only whole numbers. */
static lam_status share_numbers(lami_glb *glb, gltf_kind kind, const char *const *keys,
                                const uint32_t *values, size_t count, uint32_t *index) {
    bool is_new;
    LAMI_TRY(lami_pool_number(&glb->known[kind], values, count * sizeof *values, index, &is_new));
    cJSON *json = is_new ? lami_glb_append(glb, kind, index) : NULL;
    for (size_t i = 0; is_new && i < count; i++)
        lami_put_number(glb, json, keys[i], values[i]);
    return LAM_OK;
}

static uint32_t wrap_code(lam_wrap wrap) {
    if (wrap == LAM_WRAP_CLAMP)
        return GLTF_CLAMP_TO_EDGE;
    return wrap == LAM_WRAP_MIRROR ? GLTF_MIRRORED_REPEAT : GLTF_REPEAT;
}

static lam_status put_map(lami_glb *glb, cJSON *parent, const char *key,
                          const lam_material *material, const lam_image *image) {
    if (!image)
        return LAM_OK;
    const uint32_t sampler[] = {wrap_code(material->wrap_u), wrap_code(material->wrap_v),
                                material->nearest ? GLTF_NEAREST : GLTF_LINEAR,
                                GLTF_LINEAR_MIPMAP_LINEAR};
    uint32_t texture[2], index;
    LAMI_TRY(share_numbers(glb, GLTF_SAMPLERS,
                           (const char *const[]){"wrapS", "wrapT", "magFilter", "minFilter"},
                           sampler, 4, &texture[0]));
    LAMI_TRY(lami_glb_image(glb, image, &texture[1]));
    LAMI_TRY(share_numbers(glb, GLTF_TEXTURES, (const char *const[]){"sampler", "source"}, texture,
                           2, &index));
    cJSON *reference = lami_put_object(glb, parent, key);
    lami_put_number(glb, reference, "index", index);
    lami_put_number(glb, reference, "texCoord", 0);
    return LAM_OK;
}

static float or_default(float value, float fallback) {
    return value > 0 ? value : fallback;
}

static cJSON *put_linear(lami_glb *glb, cJSON *parent, const char *key, lam_color color,
                         float strength) {
    cJSON *list = lami_put(glb, parent, key, cJSON_CreateArray());
    const float components[] = {color.r, color.g, color.b};
    for (size_t i = 0; i < 3; i++)
        lami_put_float(glb, list, NULL,
                       lami_fraction(lam_srgb_to_linear(components[i]) / strength));
    return list;
}

static lam_status put_base(lami_glb *glb, cJSON *json, const lam_material *material) {
    cJSON *pbr = lami_put_object(glb, json, "pbrMetallicRoughness");
    cJSON *color = put_linear(glb, pbr, "baseColorFactor", material->color, 1);
    lami_put_float(glb, color, NULL, material->color.a);
    lami_put_float(glb, pbr, "metallicFactor", material->metallic);
    lami_put_float(glb, pbr, "roughnessFactor", or_default(material->roughness, 0.45F));
    LAMI_TRY(put_map(glb, pbr, "baseColorTexture", material, material->color_map));
    return put_map(glb, pbr, "metallicRoughnessTexture", material,
                   material->metallic_roughness_map);
}

static lam_status put_details(lami_glb *glb, cJSON *json, const lam_material *material) {
    const lam_color glow = material->emissive;
    const float brightest = fmaxf(glow.r, fmaxf(glow.g, glow.b));
    const float strength = brightest > 1 ? lam_srgb_to_linear(brightest) : 1;
    put_linear(glb, json, "emissiveFactor", glow, strength);
    if (strength > 1)
        lami_put_float(glb, lami_put_extension(glb, json, "KHR_materials_emissive_strength"),
                       "emissiveStrength", strength);
    LAMI_TRY(put_map(glb, json, "emissiveTexture", material, material->emissive_map));
    LAMI_TRY(put_map(glb, json, "normalTexture", material, material->normal_map));
    LAMI_TRY(put_map(glb, json, "occlusionTexture", material, material->occlusion_map));
    if (material->normal_map)
        lami_put_float(glb, cJSON_GetObjectItem(json, "normalTexture"), "scale",
                       or_default(material->normal_scale, 1));
    if (material->occlusion_map)
        lami_put_float(glb, cJSON_GetObjectItem(json, "occlusionTexture"), "strength",
                       or_default(material->occlusion_strength, 1));
    return LAM_OK;
}

static void put_alpha_mode(lami_glb *glb, cJSON *json, const lam_material *material) {
    if (material->alpha_mode == LAM_ALPHA_MASK) {
        lami_put_word(glb, json, "alphaMode", "MASK");
        lami_put_float(glb, json, "alphaCutoff", or_default(material->alpha_cutoff, 0.5F));
    } else {
        lami_put_word(glb, json, "alphaMode",
                      material->alpha_mode == LAM_ALPHA_BLEND ? "BLEND" : "OPAQUE");
    }
}

lam_status lami_glb_material(lami_glb *glb, const lami_glb_look *look, bool is_translucent,
                             uint32_t *index) {
    lami_glb_look key = *look;
    key.shows_vertex_colors = false;
    if (key.material.alpha_mode == LAM_ALPHA_AUTO)
        key.material.alpha_mode =
            is_translucent || key.material.color.a < 1 ? LAM_ALPHA_BLEND : LAM_ALPHA_OPAQUE;
    bool is_new;
    LAMI_TRY(lami_pool_number(&glb->known[GLTF_MATERIALS], &key, sizeof key, index, &is_new));
    if (!is_new)
        return LAM_OK;
    cJSON *json = lami_glb_append(glb, GLTF_MATERIALS, index);
    put_alpha_mode(glb, json, &key.material);
    lami_put(glb, json, "doubleSided", cJSON_CreateBool(!key.is_culled));
    if (key.is_unlit)
        lami_put_extension(glb, json, "KHR_materials_unlit");
    LAMI_TRY(put_base(glb, json, &key.material));
    return put_details(glb, json, &key.material);
}
