#include "exchange/mesh/mtl.h"

#include "exchange/core/textures.h"

#include <lamina/image.h>
#include <limits.h>
#include <stdio.h>

typedef struct library {
    lami_reader *reader;
    lami_map *looks;
    const char *file_name;
    lami_text text;
    lami_word name; /* Of the material being read; its text is NULL before the first. */
    lam_material material;
    lam_image *opacity_map;
    bool has_color, has_opacity, is_matte;
    /* By the hash of the two images that made each: twice its index among the document's images,
     * plus 1 if it is partly translucent. */
    lami_map masked_maps;
} library;

lam_status lami_obj_numbers(lami_text *text, size_t least, size_t most, double *out,
                            size_t *count) {
    for (*count = 0; *count < most; ++*count) {
        const lami_word word = lami_obj_field(text);
        if (word.length == 0 && *count >= least)
            break;
        if (word.length == 0 && text->at == text->end)
            return LAMI_DAMAGED("the file is cut short");
        LAMI_TRY(lami_word_to_number(word, &out[*count]));
    }
    return LAM_OK;
}

static void copy_file_name(lami_word word, char name[LAMI_PATH_MAX]) {
    if (word.length >= 2 && word.text[0] == '"' && word.text[word.length - 1] == '"')
        word = (lami_word){word.text + 1, word.length - 2};
    (void)snprintf(name, LAMI_PATH_MAX, "%.*s", (int)LAMI_MIN(word.length, LAMI_PATH_MAX),
                   word.text);
}

static lam_status read_color(lami_text *text, lam_color *out) {
    double rgb[3];
    size_t count;
    LAMI_TRY(lami_obj_numbers(text, 1, 3, rgb, &count));
    out->r = lami_fraction(rgb[0]);
    out->g = lami_fraction(rgb[count == 3 ? 1 : 0]);
    out->b = lami_fraction(rgb[count == 3 ? 2 : 0]);
    return LAM_OK;
}

static lam_status read_scalar(lami_text *text, double least, double most, float *out) {
    double value;
    size_t count;
    LAMI_TRY(lami_obj_numbers(text, 1, 1, &value, &count));
    *out = (float)LAMI_CLAMP(value, least, most);
    return LAM_OK;
}

/* An option has one value, and may have more numbers after it. */
static lam_status read_map_option(library *mtl) {
    const lami_word option = lami_next_word(&mtl->text);
    lami_word value = lami_next_word(&mtl->text);
    if (lami_word_is(option, "-clamp") && lami_word_is(value, "on"))
        mtl->material.wrap_u = mtl->material.wrap_v = LAM_WRAP_CLAMP;
    const bool scales = lami_word_is(option, "-s"), places = scales || lami_word_is(option, "-o");
    double number;
    for (lami_text ahead = mtl->text; lami_parse_number(value, &number);) {
        mtl->text = ahead;
        if (places && number != scales)
            LAMI_TRY(lami_warn(mtl->reader, "the scale and offset of textures are left out"));
        value = lami_next_word(&ahead);
    }
    return LAM_OK;
}

static lam_status read_map(library *mtl, lam_image **out) {
    while (lami_skip_blanks(&mtl->text) && *mtl->text.at == '-')
        LAMI_TRY(read_map_option(mtl));
    char name[LAMI_PATH_MAX];
    copy_file_name(lami_rest_of_line(&mtl->text), name);
    return name[0] ? lami_load_texture(mtl->reader, name, mtl->file_name, out) : LAM_OK;
}

static const uint8_t *texel_at(const lam_image *image, double u, double v) {
    const size_t width = (size_t)lam_image_width(image), x = (size_t)(u * (double)width);
    const size_t y = (size_t)(v * lam_image_height(image));
    return (const uint8_t *)lam_image_pixels(image) + 4 * (y * width + x);
}

/* Whether any alpha lies from `least` to `most`. */
static bool has_alpha_within(const lam_image *image, uint8_t least, uint8_t most) {
    const uint8_t *texels = lam_image_pixels(image);
    const size_t count = (size_t)lam_image_width(image) * (size_t)lam_image_height(image);
    for (size_t i = 0; i < count; i++)
        if (texels[4 * i + 3] >= least && texels[4 * i + 3] <= most)
            return true;
    return false;
}

/* Makes a copy of `colors`, or white if that is NULL, whose alpha is the mask's: its own alpha if
 * it has any, and else its brightness. */
static lam_status mask_colors(lami_reader *reader, const lam_image *colors, const lam_image *mask,
                              lam_image **out) {
    const int width = LAMI_MAX(lam_image_width(colors), lam_image_width(mask));
    const int height = LAMI_MAX(lam_image_height(colors), lam_image_height(mask));
    LAMI_TRY(lami_spend_texels(reader, width, height));
    uint8_t *texels = lam_alloc((size_t)width * (size_t)height, 4), *to = texels;
    if (!texels)
        return LAM_ERROR_MEMORY;
    const bool has_alpha = has_alpha_within(mask, 0, 254);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++, to += 4) {
            const double u = (x + 0.5) / width, v = (y + 0.5) / height;
            const uint8_t *from = texel_at(mask, u, v);
            memcpy(to, colors ? texel_at(colors, u, v) : (const uint8_t[]){255, 255, 255}, 3);
            to[3] = has_alpha ? from[3] : (uint8_t)((from[0] + from[1] + from[2]) / 3);
        }
    }
    const lam_status status = lam_image_create(
        LAM_DESC(lam_image_desc, .width = width, .height = height, .pixels = texels), out);
    lam_free(texels);
    return status;
}

/* A material has no map of opacity, so map_d becomes the alpha of its colour map. */
static lam_status apply_opacity_map(library *mtl) {
    lam_material *material = &mtl->material;
    const lami_document *document = &mtl->reader->document;
    material->alpha_mode = LAM_ALPHA_BLEND;
    if (mtl->opacity_map == material->color_map)
        return LAM_OK;
    const uintptr_t pair[] = {(uintptr_t)material->color_map, (uintptr_t)mtl->opacity_map};
    const uint64_t key = lami_hash_bytes(pair, sizeof pair);
    uint32_t entry = lami_map_find(&mtl->masked_maps, key);
    if (entry == LAM_NONE) {
        lam_image *masked;
        LAMI_TRY(mask_colors(mtl->reader, material->color_map, mtl->opacity_map, &masked));
        entry = 2 * (uint32_t)document->images.count + has_alpha_within(masked, 1, 254);
        LAMI_TRY(lami_keep_texture(mtl->reader, masked));
        LAMI_TRY(lami_map_insert(&mtl->masked_maps, key, entry));
    }
    material->color_map = document->images.data[entry / 2];
    if (material->color.a == 1 && entry % 2 == 0)
        material->alpha_mode = LAM_ALPHA_MASK;
    return LAM_OK;
}

static bool is_black(lam_color color) {
    return color.r + color.g + color.b == 0;
}

/* Settles what depends on several statements, which may come in any order. */
static lam_status settle_material(library *mtl) {
    lam_material *material = &mtl->material;
    /* Exporters write `d 0` and `Tr 1` for opaque parts, and none means a model to vanish. */
    if (material->color.a == 0)
        material->color.a = 1;
    /* Many mean a texture to replace the colour, and leave that black. */
    if (material->color_map && (!mtl->has_color || is_black(material->color)))
        material->color = (lam_color){1, 1, 1, material->color.a};
    if (material->emissive_map && is_black(material->emissive))
        material->emissive = (lam_color){1, 1, 1, 1};
    if (mtl->is_matte) {
        material->specular = (lam_color){0, 0, 0, 1};
        material->roughness = material->roughness > 0 ? material->roughness : 1;
    }
    return mtl->opacity_map ? apply_opacity_map(mtl) : LAM_OK;
}

static lam_status finish_material(library *mtl) {
    if (!mtl->name.text)
        return LAM_OK;
    const uint64_t key = lami_hash_bytes(mtl->name.text, mtl->name.length);
    if (lami_map_find(mtl->looks, key) != LAM_NONE)
        return LAM_OK;
    LAMI_TRY(settle_material(mtl));
    uint32_t look;
    LAMI_TRY(lami_add_look(mtl->reader, &(lami_look){.material = mtl->material}, &look));
    return lami_map_insert(mtl->looks, key, look);
}

/* Takes a statement that names a map, and ignores any other that has no bearing on the picture. */
static lam_status read_map_statement(library *mtl, lami_word key) {
    static const char *const unread[] = {"bump",   "decal",  "disp",   "map_bump", "map_ks",
                                         "map_ns", "map_pm", "map_pr", "map_tr",   "refl"};
    if (lami_word_is(key, "map_kd"))
        return read_map(mtl, &mtl->material.color_map);
    if (lami_word_is(key, "map_d"))
        return read_map(mtl, &mtl->opacity_map);
    if (lami_word_is(key, "map_ke"))
        return read_map(mtl, &mtl->material.emissive_map);
    if (lami_word_is(key, "norm"))
        return read_map(mtl, &mtl->material.normal_map);
    for (size_t i = 0; i < LAMI_COUNT(unread); i++)
        if (lami_word_is(key, unread[i]))
            return lami_warn(mtl->reader, "\"%.*s\" maps are left out", LAMI_SHOW(key));
    return LAM_OK;
}

static lam_status read_property(library *mtl, lami_word key) {
    lam_material *material = &mtl->material;
    if (lami_word_is(key, "kd")) {
        mtl->has_color = true;
        return read_color(&mtl->text, &material->color);
    }
    if (lami_word_is(key, "ks") || lami_word_is(key, "ke")) {
        lam_color *color = lami_word_is(key, "ks") ? &material->specular : &material->emissive;
        color->a = 1;
        return read_color(&mtl->text, color);
    }
    if (lami_word_is(key, "d")) {
        mtl->has_opacity = true;
        return read_scalar(&mtl->text, 0, 1, &material->color.a);
    }
    if (lami_word_is(key, "tr") && !mtl->has_opacity) {
        LAMI_TRY(read_scalar(&mtl->text, 0, 1, &material->color.a));
        material->color.a = 1 - material->color.a;
    }
    if (lami_word_is(key, "ns")) {
        LAMI_TRY(read_scalar(&mtl->text, 0, 1024, &material->shininess));
        mtl->is_matte |= material->shininess < 1; /* A highlight that wide would cover it all. */
    }
    if (lami_word_is(key, "illum")) {
        float model;
        LAMI_TRY(read_scalar(&mtl->text, 0, 10, &model));
        mtl->is_matte |= model < 2;
    }
    if (lami_word_is(key, "pr"))
        return read_scalar(&mtl->text, 0.03, 1, &material->roughness);
    if (lami_word_is(key, "pm"))
        return read_scalar(&mtl->text, 0, 1, &material->metallic);
    return read_map_statement(mtl, key);
}

static lam_status read_statements(library *mtl) {
    size_t faults = 0;
    for (; lami_skip_space(&mtl->text); lami_rest_of_line(&mtl->text)) {
        const lami_word key = lami_obj_field(&mtl->text);
        if (lami_word_is(key, "newmtl")) {
            LAMI_TRY(finish_material(mtl));
            mtl->name = lami_rest_of_line(&mtl->text);
            mtl->material = (lam_material){.color = {0.8F, 0.8F, 0.8F, 1}};
            mtl->opacity_map = NULL;
            mtl->has_color = mtl->has_opacity = mtl->is_matte = false;
            continue;
        }
        const lam_status status = read_property(mtl, key);
        if (status != LAM_ERROR_FORMAT)
            LAMI_TRY(status);
        else if (faults++ < 3)
            LAMI_TRY(lami_warn(mtl->reader, "line %zu of %.200s is left out: %s",
                               lami_line_number(&mtl->text), mtl->file_name, lam_error_message()));
    }
    return finish_material(mtl);
}

static lam_status read_library(lami_reader *reader, const char *name, lami_map *looks) {
    lami_block file, storage;
    LAMI_TRY(lami_load_linked(reader, name, NULL, &file));
    library mtl = {.reader = reader, .looks = looks, .file_name = name};
    lam_status status = lami_text_open(lami_block_bytes(file), &storage, &mtl.text);
    if (status == LAM_OK)
        status = read_statements(&mtl);
    lami_map_finish(&mtl.masked_maps);
    lam_free(file.data);
    lam_free(storage.data);
    return status;
}

/* Spaces part names, and also occur within them, so a name runs up to its extension. */
lam_status lami_read_mtl(lami_reader *reader, lami_word names, lami_map *looks) {
    lami_text list = {names.text, names.text, names.text + names.length};
    /* The first name may be "#10 screw.mtl". After it, a # starts a comment. */
    while (lami_skip_blanks(&list) && (*list.at != '#' || list.at == list.start)) {
        const char *start = list.at;
        lami_word word;
        do
            word = lami_next_word(&list);
        while (list.at < list.end &&
               (word.length < 4 || !lami_word_is((lami_word){list.at - 4, 4}, ".mtl")));
        char name[LAMI_PATH_MAX];
        copy_file_name((lami_word){start, (size_t)(list.at - start)}, name);
        LAMI_TRY(lami_excuse(reader, read_library(reader, name, looks), "the material file", name));
    }
    return LAM_OK;
}
