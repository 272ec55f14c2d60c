/* The style table: one row for each distinct aspect and material, in the form that drivers use. */
#include "graphic3d/scene/style.h"

#include "graphic3d/scene/markers.h"
#include "graphic3d/scene/texture.h"

#include <lamina/image.h>

static const lam_color default_color = {0.78F, 0.79F, 0.81F, 1};
static const lam_color default_specular = {0.4F, 0.4F, 0.4F, 1};
static const lam_color default_hatch_color = {0, 0, 0, 0.5F};
static const lam_color white = {1, 1, 1, 1};

static float or_default(float value, float fallback) {
    return value != 0 ? value : fallback;
}

static void resolve_material(const lam_material *material, lam_style_row *row) {
    lami_linear_rgb(lami_color_or(material->specular, default_specular), row->specular);
    lami_linear_rgb(material->emissive, row->emissive);
    row->shininess = or_default(material->shininess, 48);
    row->metallic = material->metallic;
    row->roughness = or_default(material->roughness, 0.45F);
    row->normal_scale = or_default(material->normal_scale, 1);
    row->occlusion_strength = or_default(material->occlusion_strength, 1);
    row->alpha_mode = material->alpha_mode;
    row->alpha_cutoff = or_default(material->alpha_cutoff, 0.5F);
    row->wrap_u = material->wrap_u;
    row->wrap_v = material->wrap_v;
    row->nearest = material->nearest;
}

static void resolve(const lami_style_key *key, lam_style_row *row) {
    const lam_aspect *aspect = &key->aspect;
    const lam_color plain = key->for_points && aspect->sprite ? white : default_color;
    const lam_color color = lami_color_or(aspect->color, lami_color_or(key->material.color, plain));
    const lam_color hatch_color = lami_color_or(aspect->hatch_color, default_hatch_color);
    resolve_material(&key->material, row);
    lami_linear_rgb(color, row->color);
    row->color[3] = row->alpha_mode == LAM_ALPHA_OPAQUE ? 1 : color.a;
    row->shading = aspect->shading;
    row->depth = aspect->depth;
    row->hatch = aspect->hatch;
    row->hatch_spacing = or_default(aspect->hatch_spacing, 8);
    lami_linear_rgb(hatch_color, row->hatch_color);
    row->hatch_color[3] = hatch_color.a;
    row->line_width = or_default(aspect->width, 1);
    row->dash_scale = or_default(aspect->dash_scale, 1);
    row->dash_step = (float)aspect->dash_step;
    row->dashes = aspect->dashes ? aspect->dashes : 0xFFFF;
    row->sprite_size[0] = or_default(aspect->width, 5);
    row->sprite_size[1] = or_default(aspect->sprite_height, row->sprite_size[0]);
    memcpy(row->sprite_offset, aspect->sprite_offset, sizeof row->sprite_offset);
    row->depth_offset = (float)aspect->depth_offset;
    row->jagged = aspect->jagged;
    row->cull_back_faces = aspect->cull_back_faces;
    row->ignore_vertex_colors = aspect->ignore_vertex_colors;
    row->no_shadow = aspect->no_shadow;
    row->untinted = aspect->untinted;
    row->shadow_catcher = key->shadow_catcher;
    if (key->for_points)
        row->wrap_u = row->wrap_v = LAM_WRAP_CLAMP;
}

float lam_sprite_reach(const lam_style_row *style) {
    return hypotf(fabsf(style->sprite_offset[0]) + style->sprite_size[0] / 2,
                  fabsf(style->sprite_offset[1]) + style->sprite_size[1] / 2);
}

static lam_status acquire_maps(lam_scene *scene, const lami_style_key *key, lam_style_row *row) {
    const lam_material *material = &key->material;
    lam_image *images[] = {[LAM_MAP_COLOR] = material->color_map,
                           [LAM_MAP_EMISSIVE] = material->emissive_map,
                           [LAM_MAP_METALLIC_ROUGHNESS] = material->metallic_roughness_map,
                           [LAM_MAP_NORMAL] = material->normal_map,
                           [LAM_MAP_OCCLUSION] = material->occlusion_map};
    if (key->for_points) {
        images[LAM_MAP_COLOR] = key->aspect.sprite;
        if (!key->aspect.sprite)
            LAMI_TRY(lami_scene_marker(scene, key->aspect.marker, &images[LAM_MAP_COLOR]));
    }
    for (size_t map = 0; map < LAMI_COUNT(images); map++)
        LAMI_TRY(
            lami_texture_acquire(scene, images[map], map <= LAM_MAP_EMISSIVE, &row->maps[map]));
    return LAM_OK;
}

static lam_status add_row(lam_scene *scene, const lami_style_key *key, uint64_t hash,
                          uint32_t *slot) {
    LAMI_TRY(lami_map_reserve(&scene->style_of_hash, scene->style_of_hash.count + 1));
    lami_style_key *copy = lami_copy(key, 1, sizeof *key);
    const lam_status status = copy ? lami_table_take(&scene->styles, slot) : LAM_ERROR_MEMORY;
    if (status != LAM_OK) {
        lam_free(copy);
        return status;
    }
    (void)lami_map_insert(&scene->style_of_hash, hash, *slot);
    lami_style *style = lami_style_at(scene, *slot);
    style->key = copy;
    style->users = 1;
    lami_material_retain(&key->material);
    lam_image_ref(key->aspect.sprite);
    resolve(key, &style->row);
    scene->pbr_style_count += style->row.shading == LAM_SHADING_PBR;
    if (!key->for_points)
        scene->widest_line = lami_max(scene->widest_line, style->row.line_width);
    memset(style->row.maps, 0xFF, sizeof style->row.maps);
    if (acquire_maps(scene, key, &style->row) != LAM_OK) {
        lami_style_release(scene, *slot);
        return LAM_ERROR_MEMORY;
    }
    return LAM_OK;
}

lam_status lami_style_acquire(lam_scene *scene, const lami_style_key *key, uint32_t *slot) {
    const uint64_t hash = lami_hash_bytes(key, sizeof *key);
    size_t cursor = 0;
    while ((*slot = lami_map_next(&scene->style_of_hash, hash, &cursor)) != LAM_NONE) {
        lami_style *style = lami_style_at(scene, *slot);
        if (memcmp((const void *)style->key, (const void *)key, sizeof *key) == 0) {
            style->users++;
            return LAM_OK;
        }
    }
    return add_row(scene, key, hash, slot);
}

void lami_style_release(lam_scene *scene, uint32_t slot) {
    lami_style *style = lami_style_at(scene, slot);
    if (--style->users > 0)
        return;
    for (size_t map = 0; map < LAMI_COUNT(style->row.maps); map++)
        lami_texture_release(scene, style->row.maps[map]);
    scene->pbr_style_count -= style->row.shading == LAM_SHADING_PBR;
    lami_map_remove(&scene->style_of_hash, lami_hash_bytes(style->key, sizeof *style->key), slot);
    lami_material_release(&style->key->material);
    lam_image_unref(style->key->aspect.sprite);
    lam_free(style->key);
    lami_table_give_back(&scene->styles, slot);
}
