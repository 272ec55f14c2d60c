#include "software/shading/paint.h"

#include "base/linear.h"
#include "software/shading/lighting.h"

bool lami_layer_allows_plain(const lami_tile *tile, const lam_frame_layer *layer) {
    for (uint32_t i = 0; i < layer->light_count; i++)
        if (layer->lights[i].kind != LAM_LIGHT_DIRECTIONAL)
            return false;
    const lam_frame *frame = frame_of(tile);
    const lam_effects *effects = frame->effects;
    return (effects->tone_mapping <= LAM_TONE_NONE || effects->shading == LAM_SHADING_PBR) &&
           !has_fog(tile, layer);
}

/* In one frame, the plain shader does either PBR or Phong shading. */
static bool has_plain_shading(const lami_tile *tile, const lami_item *item) {
    const lam_shading shading = shading_of(tile, item);
    const uint32_t *maps = item->style->maps;
    if (frame_of(tile)->effects->shading != LAM_SHADING_PBR)
        return shading == LAM_SHADING_PHONG || shading == LAM_SHADING_FLAT;
    return shading == LAM_SHADING_PBR && maps[LAM_MAP_METALLIC_ROUGHNESS] == LAM_NONE &&
           maps[LAM_MAP_NORMAL] == LAM_NONE && maps[LAM_MAP_OCCLUSION] == LAM_NONE;
}

static bool is_plain(const lami_tile *tile, const lami_item *item) {
    const lam_style_row *style = item->style;
    const bool has_intricate_colors =
        has_vertex_colors(item) && (item->has_element_styles || item->data->translucent);
    return has_plain_shading(tile, item) && item->viewpoint == item->layer->viewpoint &&
           !has_intricate_colors && style->maps[LAM_MAP_COLOR] == LAM_NONE &&
           style->hatch == LAM_HATCH_NONE &&
           style->emissive[0] + style->emissive[1] + style->emissive[2] == 0 &&
           !style->shadow_catcher;
}

/* Cofactors map normals under any scale, and need no inverse. */
static void set_normal_transform(lami_item *item) {
    const lam_transform *model = &item->instance->transform;
    lam_vec3 columns[3];
    double size = 1e-300;
    for (int i = 0; i < 3; i++) {
        const lam_vec3 cofactors =
            lami_cross(lami_column(model, (i + 1) % 3), lami_column(model, (i + 2) % 3));
        columns[i] = lami_map_vector(&item->viewpoint->rotation, cofactors);
        size += fabs(columns[i].x) + fabs(columns[i].y) + fabs(columns[i].z);
    }
    const double scale = (item->instance->mirrored ? -1 : 1) / size;
    for (int i = 0; i < 3; i++) {
        item->normal_to_eye[0][i] = (float)(columns[i].x * scale);
        item->normal_to_eye[1][i] = (float)(columns[i].y * scale);
        item->normal_to_eye[2][i] = (float)(columns[i].z * scale);
    }
}

static void mix_in(float color[3], const float tint[3], float share) {
    for (int i = 0; i < 3; i++)
        color[i] += (tint[i] - color[i]) * share;
}

static void set_color(lami_item *item) {
    const float *tint = item->instance->tint;
    memcpy(item->color, item->style->color, sizeof item->color);
    mix_in(item->color, has_vertex_colors(item) ? (const float[3]){0} : tint, tint[3]);
    for (int i = 0; i < 3; i++)
        item->tint[i] = tint[i] * tint[3];
    item->tint[3] = has_vertex_colors(item) ? -1 : 1;
}

void lami_choose_shader(const lami_tile *tile, lami_item *item, bool allows_plain) {
    const lam_style_row *style = item->style;
    const lam_shading shading = shading_of(tile, item);
    item->shader_kind =
        allows_plain && is_plain(tile, item) ? LAMI_SHADER_PLAIN : LAMI_SHADER_GENERAL;
    if (style->depth == LAM_DEPTH_ONLY)
        item->shader_kind = LAMI_SHADER_NONE;
    if (item->shader_kind == LAMI_SHADER_GENERAL || frame_of(tile)->shadow_count > 0)
        lam_viewpoint_model_view(item->viewpoint, &item->instance->transform, &item->data->origin,
                                 item->to_eye);
    set_normal_transform(item);
    set_color(item);

    /* A sliver may seem to face away, though the rasterizer saw its front. */
    const float back = item->culls_back_faces ? 1 : -1;
    item->sides[0] = item->instance->mirrored ? back : 1;
    item->sides[1] = item->instance->mirrored ? 1 : back;
    item->smoothness = shading == LAM_SHADING_FLAT || !item->data->normals ? -1 : 1;
    item->color[3] = item->slots.flags & LAM_ITEM_TRANSLUCENT ? style->color[3] : 1;
    memcpy(item->specular, style->specular, sizeof style->specular);
    item->specular[3] = style->shininess;
    if (shading == LAM_SHADING_PBR) {
        item->specular[0] = style->metallic;
        item->specular[1] = style->roughness;
    }
}

static bool are_same_at_corners(const lam_array_data *data, const void *words, uint32_t primitive) {
    uint32_t w[3] = {0};
    for (size_t i = 0; i < 3 && words; i++)
        memcpy(&w[i],
               (const char *)words + (size_t)4 * lam_array_index(data, (size_t)3 * primitive + i),
               4);
    return w[0] == w[1] && w[0] == w[2];
}

/* Across a flat face only the direction to the eye changes, and with it the highlight, which is
 * about 1 / sqrt(shininess) radians wide. That must be many times the eight pixels' angle. */
bool lami_is_evenly_lit(const lami_tile *tile, const lami_item *item, uint32_t primitive) {
    const lam_frame *frame = frame_of(tile);
    const double angle =
        item->viewpoint->perspective ? SPARSE_STEP * item->viewpoint->pixel_size : 0;
    return frame->shadow_count == 0 && frame->effects->shading != LAM_SHADING_PBR &&
           angle * angle * item->style->shininess < 0.02 &&
           are_same_at_corners(item->data, item->data->normals, primitive) &&
           are_same_at_corners(item->data, item->data->colors, primitive);
}

static const lam_element_row *find_element(const lami_item *item, uint32_t primitive) {
    const uint32_t element = item->data->elements[primitive];
    const lam_element_row *row = item->instance->elements;
    for (uint32_t count = item->instance->element_count; count > 1; count -= count / 2)
        row += row[count / 2].element <= element ? count / 2 : 0;
    return row->element == element ? row : NULL;
}

unsigned lami_hidden_lanes(const lami_item *item, const uint32_t primitives[LANES]) {
    unsigned hidden = 0;
    for (unsigned lane = 0; lane < LANES; lane++) {
        const lam_element_row *row = find_element(item, primitives[lane]);
        hidden |= (unsigned)(row ? row->hidden != 0 : item->instance->styled_only) << lane;
    }
    return hidden;
}

static void apply_element(const lami_tile *tile, const lam_element_row *row, float color[3]) {
    const float *linear = tile->render->job.driver->linear_of_byte;
    for (int i = 0; i < 3 && row->color[3]; i++)
        color[i] = linear[row->color[i]];
    const float tint[] = {linear[row->tint[0]], linear[row->tint[1]], linear[row->tint[2]]};
    mix_in(color, tint, (float)row->tint[3] / 255);
}

void lami_paint_color(const lami_tile *tile, const lami_item *item, uint32_t primitive,
                      float color[3]) {
    const lam_element_row *row = find_element(item, primitive);
    memcpy(color, item->style->color, 3 * sizeof *color);
    if (row)
        apply_element(tile, row, color);
    mix_in(color, item->instance->tint, item->instance->tint[3]);
}

vfloat3 lami_paint_lanes(const lami_tile *tile, const lami_item *item,
                         const uint32_t primitives[LANES], vfloat3 base) {
    for (int lane = 0; lane < LANES && item->has_element_styles; lane++) {
        const lam_element_row *row = find_element(item, primitives[lane]);
        if (!row)
            continue;
        float color[] = {base.x[lane], base.y[lane], base.z[lane]};
        apply_element(tile, row, color);
        base.x[lane] = color[0];
        base.y[lane] = color[1];
        base.z[lane] = color[2];
    }
    const float *tint = item->instance->tint;
    return item->style->untinted ? base : mix3(base, splat3(tint), splat(tint[3]));
}

vfloat3 lami_apply_fog(const lami_tile *tile, vfloat3 color, vfloat distance) {
    const lam_effects *effects = frame_of(tile)->effects;
    const lam_color fog = effects->fog_color;
    const float range = (float)(effects->fog_end - effects->fog_start);
    const vfloat share = clamp((distance - (float)effects->fog_start) / range, 0, 1);
    const vfloat3 linear = {from_srgb(splat(fog.r)), from_srgb(splat(fog.g)),
                            from_srgb(splat(fog.b))};
    return mix3(color, linear, share * fog.a);
}
