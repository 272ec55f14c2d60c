#include "software/shading/surface.h"

#include "software/shading/lighting.h"
#include "software/shading/paint.h"
#include "software/shading/pbr.h"
#include "software/shading/shadows.h"
#include "software/shading/texture.h"
#include "software/shading/tone.h"

/* What is known of the surface at a vector of samples. Vectors are in eye coordinates. */
typedef struct lami_surface {
    const lami_tile *tile;
    const lami_fragments *fragments;
    uint32_t vertices[3][LANES];
    vfloat3 local_corners[3]; /* In the array's coordinates. */
    lami_weights weights;
    lami_footprint uv; /* Set if the array has texture coordinates. */
    vcolor base;

    /* Only lit or fogged surfaces get these. Normals are of unit length, on the viewer's side. */
    vfloat3 corners[3], position, to_eye;
    vfloat3 corner_normals[3], normal;
    vfloat side;                     /* -1 where the back shows, else 1. */
    vfloat reaches[LAM_MAX_SHADOWS]; /* The share of each shadow map's light that gets here. */
} lami_surface;

static vfloat sum_of(vfloat3 v) {
    return v.x + v.y + v.z;
}

static void find_uv(lami_surface *s) {
    vfloat4 uv[3];
    for (int i = 0; i < 3; i++)
        uv[i] = load_attribute(s->fragments->item->data->uvs, 2, s->vertices[i]);
    const vfloat3 u = {uv[0].x, uv[1].x, uv[2].x};
    const vfloat3 v = {uv[0].y, uv[1].y, uv[2].y};
    const lami_weights *w = &s->weights;
    const vfloat3 across = add_scaled3(w->across, w->at, -sum_of(w->across));
    const vfloat3 down = add_scaled3(w->down, w->at, -sum_of(w->down));
    s->uv = (lami_footprint){dot3(u, w->at),  dot3(v, w->at), dot3(u, across),
                             dot3(v, across), dot3(u, down),  dot3(v, down)};
}

static void locate(lami_surface *s) {
    const lami_item *item = s->fragments->item;
    load_indices(item->data, s->fragments->primitives, 3, s->vertices);
    vfloat4 points[3];
    LAMI_UNROLLED
    for (int i = 0; i < 3; i++) {
        s->local_corners[i] = xyz(load_attribute(item->data->positions, 3, s->vertices[i]));
        points[i] = to_screen(item->to_screen, s->local_corners[i]);
    }
    s->weights = weigh_corners(s->tile, points, s->fragments->x, s->fragments->y);
    if (item->data->uvs)
        find_uv(s);
}

/* One of the style's maps at the surface, or opaque white without it. */
static vcolor sample_map(const lami_surface *surface, lam_map map) {
    const lami_item *item = surface->fragments->item;
    const lam_style_row *style = item->style;
    if (style->maps[map] == LAM_NONE || !item->data->uvs)
        return splat_color((const float[]){1, 1, 1, 1});
    const lami_sampler sampler = {
        lam_table_row(frame_of(surface->tile)->textures, style->maps[map]), style->wrap_u,
        style->wrap_v, style->nearest};
    return lami_sample(&sampler, &surface->uv);
}

static vcolor unpainted_color(const lami_surface *s) {
    const lami_item *item = s->fragments->item;
    vcolor color = splat_color(item->style->color);
    if (has_vertex_colors(item)) {
        const vcolor c[] = {vertex_color(item, s->vertices[0]), vertex_color(item, s->vertices[1]),
                            vertex_color(item, s->vertices[2])};
        color.rgb = blend3((const vfloat3[]){c[0].rgb, c[1].rgb, c[2].rgb}, s->weights.at);
        color.alpha = dot3((vfloat3){c[0].alpha, c[1].alpha, c[2].alpha}, s->weights.at);
    }
    if (item->style->maps[LAM_MAP_COLOR] == LAM_NONE)
        return color;
    const vcolor texel = sample_map(s, LAM_MAP_COLOR);
    return (vcolor){multiply3(color.rgb, texel.rgb), color.alpha * texel.alpha};
}

vmask lami_reaches_cutoff(const lami_tile *tile, const lami_fragments *fragments) {
    lami_surface s;
    s.tile = tile;
    s.fragments = fragments;
    locate(&s);
    return is_at_most(splat(fragments->item->style->alpha_cutoff), unpainted_color(&s).alpha);
}

static vfloat3 toward_eye(const lami_item *item, vfloat3 position) {
    if (item->viewpoint->perspective)
        return normalize3(scale3(position, splat(-1)));
    return (vfloat3){.z = splat(1)};
}

static void place_in_eye_space(lami_surface *s) {
    const lami_item *item = s->fragments->item;
    const float(*rows)[4] = item->to_eye;
    LAMI_UNROLLED
    for (int i = 0; i < 3; i++) {
        const vfloat3 p = s->local_corners[i];
        s->corners[i] =
            (vfloat3){apply_row(rows[0], p), apply_row(rows[1], p), apply_row(rows[2], p)};
    }
    s->position = blend3(s->corners, s->weights.at);
    s->to_eye = toward_eye(item, s->position);
}

LAMI_INLINE vfloat3 normal_to_eye(const lami_item *item, vfloat3 normal, vfloat side) {
    const float(*rows)[3] = item->normal_to_eye;
    const vfloat3 turned = {dot3(splat3(rows[0]), normal), dot3(splat3(rows[1]), normal),
                            dot3(splat3(rows[2]), normal)};
    return normalize3(scale3(turned, side));
}

static void find_normals(lami_surface *s) {
    const lami_item *item = s->fragments->item;
    s->side = pick(s->weights.is_clockwise, splat(item->sides[1]), splat(item->sides[0]));
    if (item->smoothness < 0) {
        s->normal = normal_to_eye(item, normalize3(facet_normal(s->local_corners)), s->side);
        s->corner_normals[0] = s->corner_normals[1] = s->corner_normals[2] = s->normal;
        return;
    }
    LAMI_UNROLLED
    for (int i = 0; i < 3; i++) {
        const vfloat3 normal = unpack_normals(load_words(item->data->normals, s->vertices[i]));
        s->corner_normals[i] = normal_to_eye(item, normal, s->side);
    }
    s->normal = normalize3(blend3(s->corner_normals, s->weights.at));
}

/* What is fixed to the screen is in no shadow. */
static void find_shadows(lami_surface *s) {
    const lami_item *item = s->fragments->item;
    const bool is_in_world = item->viewpoint == item->layer->viewpoint;
    const vfloat3 facet = seen_facet(s->corners, s->to_eye);
    for (uint32_t i = 0; i < frame_of(s->tile)->shadow_count; i++)
        s->reaches[i] =
            is_in_world ? lami_light_reaching(s->tile, i, s->position, facet) : splat(1);
}

static vfloat mean_shadow(const lami_surface *s) {
    const uint32_t count = frame_of(s->tile)->shadow_count;
    vfloat sum = splat(0);
    for (uint32_t i = 0; i < count; i++)
        sum += (1 - s->reaches[i]) / (float)count;
    return sum;
}

/* A light's colour as it arrives at points of a surface, and the unit direction back toward it. */
static vfloat3 light_arriving(const lami_surface *surface, const lam_frame_light *light,
                              vfloat3 position, vfloat3 *to_light) {
    const vfloat reach = light->shadow == LAM_NONE ? splat(1) : surface->reaches[light->shadow];
    *to_light = scale3(splat3(light->direction), splat(-1));
    if (light->kind == LAM_LIGHT_DIRECTIONAL)
        return scale3(splat3(light->color), reach);
    const vfloat3 axis = *to_light;
    const vfloat3 offset = subtract3(splat3(light->position), position);
    *to_light = normalize3(offset);
    vfloat strength = reach / polynomial(dot3(offset, *to_light), light->attenuation, 3);
    if (light->kind == LAM_LIGHT_SPOT) {
        const vfloat cosine = dot3(axis, *to_light);
        strength = pick(is_less(cosine, splat(light->cone_cosine)), splat(0),
                        strength * power(cosine, splat(light->cone_exponent)));
    }
    return scale3(splat3(light->color), strength);
}

static lami_light_sums sum_lights(const lami_surface *s, vfloat3 position, vfloat3 normal,
                                  vfloat3 to_eye) {
    const lami_item *item = s->fragments->item;
    const lam_frame_layer *layer = item->layer;
    lami_light_sums sums = {0};
    for (uint32_t i = 0; i < layer->light_count; i++) {
        vfloat3 to_light;
        const vfloat3 radiance = light_arriving(s, &layer->lights[i], position, &to_light);
        add_light(&sums, normal, to_eye, splat(item->style->shininess), to_light, radiance);
    }
    return sums;
}

static lami_light_sums sum_lights_at_corners(const lami_surface *s) {
    const lami_item *item = s->fragments->item;
    vfloat3 diffuse[3];
    vfloat3 specular[3];
    for (int i = 0; i < 3; i++) {
        const lami_light_sums sums =
            sum_lights(s, s->corners[i], s->corner_normals[i], toward_eye(item, s->corners[i]));
        diffuse[i] = sums.diffuse;
        specular[i] = sums.specular;
    }
    return (lami_light_sums){blend3(diffuse, s->weights.at), blend3(specular, s->weights.at)};
}

/* Red runs along the triangle's u, and green against its v: up the image. */
static vfloat3 mapped_normal(const lami_surface *s) {
    const lami_item *item = s->fragments->item;
    vfloat4 uv[3];
    for (int i = 0; i < 3; i++)
        uv[i] = load_attribute(item->data->uvs, 2, s->vertices[i]);
    const vfloat3 a = subtract3(s->corners[1], s->corners[0]);
    const vfloat3 b = subtract3(s->corners[2], s->corners[0]);
    const vfloat3 uv_a = subtract3(xyz(uv[1]), xyz(uv[0]));
    const vfloat3 uv_b = subtract3(xyz(uv[2]), xyz(uv[0]));
    const vfloat area = uv_a.x * uv_b.y - uv_b.x * uv_a.y;
    const vfloat scale = pick(is_less(splat(1e-20F), absolute(area)), s->side / area, splat(0));
    const vfloat3 along_u = add_scaled3(scale3(a, uv_b.y * scale), b, -uv_a.y * scale);
    const vfloat3 against_v = add_scaled3(scale3(a, uv_b.x * scale), b, -uv_a.x * scale);
    const vfloat3 right = normalize3(add_scaled3(along_u, s->normal, -dot3(along_u, s->normal)));
    const vfloat3 across = cross3(s->normal, right);
    const vfloat3 up = scale3(across, negate_where(is_negative(dot3(across, against_v)), splat(1)));

    const vfloat3 texel = sample_map(s, LAM_MAP_NORMAL).rgb;
    const float strength = item->style->normal_scale;
    return normalize3(blend3(
        (const vfloat3[]){right, up, s->normal},
        (vfloat3){(2 * texel.x - 1) * strength, (2 * texel.y - 1) * strength, 2 * texel.z - 1}));
}

static vfloat3 light_as_pbr(const lami_surface *surface) {
    const lami_item *item = surface->fragments->item;
    const lam_style_row *style = item->style;
    const bool is_bumpy = style->maps[LAM_MAP_NORMAL] != LAM_NONE && item->data->uvs;
    const vfloat3 factors = sample_map(surface, LAM_MAP_METALLIC_ROUGHNESS).rgb;
    const lami_pbr_point point = {is_bumpy ? mapped_normal(surface) : surface->normal,
                                  surface->to_eye, surface->base.rgb, factors.z * style->metallic,
                                  factors.y * style->roughness};
    const vfloat openness =
        mix(splat(1), sample_map(surface, LAM_MAP_OCCLUSION).rgb.x,
            splat(style->occlusion_strength)) *
        lami_surroundings_reaching(surface->tile, item->layer, surface->reaches, point.normal);
    vfloat3 color =
        scale3(lami_reflect_surroundings(frame_of(surface->tile), item->layer, &point), openness);
    for (uint32_t i = 0; i < item->layer->light_count; i++) {
        const lam_frame_light *light = &item->layer->lights[i];
        vfloat3 to_light;
        const vfloat3 radiance = light_arriving(surface, light, surface->position, &to_light);
        color = add3(color, multiply3(radiance, lami_reflect_light(&point, to_light)));
    }
    return color;
}

static vfloat3 light_surface(const lami_surface *s, lam_shading shading) {
    const lami_item *item = s->fragments->item;
    if (shading == LAM_SHADING_PBR)
        return light_as_pbr(s);
    const lami_light_sums sums = shading == LAM_SHADING_GOURAUD
                                     ? sum_lights_at_corners(s)
                                     : sum_lights(s, s->position, s->normal, s->to_eye);
    const vfloat3 diffuse = add3(sums.diffuse, splat3(item->layer->ambient));
    return add3(multiply3(s->base.rgb, diffuse),
                multiply3(splat3(item->style->specular), sums.specular));
}

/* The coverage of lines that lie where `place` is a multiple of `spacing`. */
static vfloat stripes(vfloat place, float spacing, float width) {
    const vfloat distance = absolute(place - spacing * round_down(place / spacing + 0.5F));
    return clamp(width / 2 + 0.5F - distance, 0, 1);
}

static vfloat3 apply_hatching(const lami_surface *s, vfloat3 color) {
    const lam_style_row *style = s->fragments->item->style;
    const float width = (float)frame_of(s->tile)->pixel_ratio;
    const float spacing = style->hatch_spacing * width;
    const vfloat x = picture_x(s->tile, s->fragments->x) * 0.70710678F;
    const vfloat y = picture_y(s->tile, s->fragments->y) * 0.70710678F;
    vfloat coverage = splat(0);
    if (style->hatch != LAM_HATCH_FALLING)
        coverage = stripes(x + y, spacing, width);
    if (style->hatch != LAM_HATCH_RISING)
        coverage = greater(coverage, stripes(x - y, spacing, width));
    return mix3(color, splat3(style->hatch_color), coverage * style->hatch_color[3]);
}

vcolor lami_shade_fragments(const lami_tile *tile, const lami_fragments *fragments) {
    const lami_item *item = fragments->item;
    const lam_style_row *style = item->style;
    const lam_shading shading = shading_of(tile, item);
    const bool is_lit = shading != LAM_SHADING_UNLIT;
    const bool is_fogged = has_fog(tile, item->layer);
    const bool is_placed = is_lit || is_fogged || style->shadow_catcher;
    lami_surface s;
    s.tile = tile;
    s.fragments = fragments;
    if (is_placed || has_vertex_colors(item) || style->maps[LAM_MAP_COLOR] != LAM_NONE)
        locate(&s);
    if (is_placed)
        place_in_eye_space(&s);
    if (is_placed && has_shadows(tile, item->layer))
        find_shadows(&s);
    s.base = unpainted_color(&s);
    if (style->shadow_catcher)
        s.base.alpha *= has_shadows(tile, item->layer) ? mean_shadow(&s) : splat(0);
    s.base.rgb = lami_paint_lanes(tile, item, fragments->primitives, s.base.rgb);

    vfloat3 color = s.base.rgb;
    if (is_lit) {
        find_normals(&s);
        const vfloat3 glow =
            multiply3(splat3(style->emissive), sample_map(&s, LAM_MAP_EMISSIVE).rgb);
        color = lami_map_tones(frame_of(tile)->effects, shading,
                               add3(light_surface(&s, shading), glow));
    }
    if (style->hatch != LAM_HATCH_NONE)
        color = apply_hatching(&s, color);
    if (is_fogged)
        color = lami_apply_fog(tile, color, -s.position.z);
    return (vcolor){color, item->slots.flags & LAM_ITEM_TRANSLUCENT ? s.base.alpha : splat(1)};
}
