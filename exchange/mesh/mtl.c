#include "exchange/mesh/mtl.h"

#include <limits.h>
#include <stdio.h>

typedef struct library {
    lami_reader *reader;
    lami_map *looks;
    const char *file_name;
    lami_text text;
    lami_word name; /* Of the material being read; its text is NULL before the first. */
    lam_material material;
    bool has_color, has_opacity;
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

static void copy_file_name(lami_word word, char name[PATH_MAX]) {
    if (word.length >= 2 && word.text[0] == '"' && word.text[word.length - 1] == '"')
        word = (lami_word){word.text + 1, word.length - 2};
    (void)snprintf(name, PATH_MAX, "%.*s", (int)LAMI_MIN(word.length, PATH_MAX), word.text);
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
    char name[PATH_MAX];
    copy_file_name(lami_rest_of_line(&mtl->text), name);
    return name[0] ? lami_load_texture(mtl->reader, name, mtl->file_name, out) : LAM_OK;
}

static lam_status finish_material(library *mtl) {
    if (!mtl->name.text)
        return LAM_OK;
    lam_color *color = &mtl->material.color;
    /* Many exporters mean the texture to replace the colour, and leave that black. */
    if (mtl->material.color_map && (!mtl->has_color || color->r + color->g + color->b == 0))
        color->r = color->g = color->b = 1;
    const uint64_t key = lami_hash_bytes(mtl->name.text, mtl->name.length);
    if (lami_map_find(mtl->looks, key) != LAM_NONE)
        return LAM_OK;
    uint32_t look;
    LAMI_TRY(lami_add_look(mtl->reader, &(lami_look){.material = mtl->material}, &look));
    return lami_map_insert(mtl->looks, key, look);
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
        /* Some exporters give the opacity here, and none means a model to vanish. */
        material->color.a = material->color.a == 1 ? 1 : 1 - material->color.a;
    }
    if (lami_word_is(key, "ns"))
        return read_scalar(&mtl->text, 1, 1024, &material->shininess);
    if (lami_word_is(key, "pr"))
        return read_scalar(&mtl->text, 0.03, 1, &material->roughness);
    if (lami_word_is(key, "pm"))
        return read_scalar(&mtl->text, 0, 1, &material->metallic);
    if (lami_word_is(key, "map_d")) /* In practice it names the colour map again, for its alpha. */
        material->alpha_mode = LAM_ALPHA_BLEND;
    if (lami_word_is(key, "map_kd"))
        return read_map(mtl, &material->color_map);
    if (lami_word_is(key, "map_ke"))
        return read_map(mtl, &material->emissive_map);
    return lami_word_is(key, "norm") ? read_map(mtl, &material->normal_map) : LAM_OK;
}

static lam_status read_statements(library *mtl) {
    size_t faults = 0;
    for (; lami_skip_space(&mtl->text); lami_rest_of_line(&mtl->text)) {
        const lami_word key = lami_obj_field(&mtl->text);
        if (lami_word_is(key, "newmtl")) {
            LAMI_TRY(finish_material(mtl));
            mtl->name = lami_rest_of_line(&mtl->text);
            mtl->material = (lam_material){.color = {0.8F, 0.8F, 0.8F, 1}};
            mtl->has_color = mtl->has_opacity = false;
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
        char name[PATH_MAX];
        copy_file_name((lami_word){start, (size_t)(list.at - start)}, name);
        LAMI_TRY(lami_excuse(reader, read_library(reader, name, looks), "the material file", name));
    }
    return LAM_OK;
}
