/* The uniform blocks of common.glsl, lighting.glsl and clip.glsl, in their std140 layouts. */
#include "opengl/uniforms.h"

#include "base/clip.h"
#include "base/linear.h"
#include "opengl/scene/list.h"

/* From so many pixel lengths away, a float is off by a hundredth of a pixel. */
#define CLOSE_UP 1e5

typedef struct frame_block {
    float viewport_size[2], pixel_ratio, exposure;
    float picture_corner[2], picture_size[2];
    float fog_color[4];
    float fog_start, fog_scale;
    uint32_t is_multisampled;
    int32_t cover_first_row, cover_rows;
    float model_far, model_scale, unused;
    float sample_offsets[2][LAMI_GL_MOST_SAMPLES];
} frame_block;

typedef struct camera_block {
    float projection[4][4], rotation[3][4]; /* Both by column. */
    float eye_high[3], z_near, eye_low[3], z_far;
    float pixel_size;
    uint32_t no_bits, unused[2];
} camera_block;

typedef struct light_entry {
    float color[3], cone_cosine;
    float direction[3], cone_exponent;
    float position[3];
    uint32_t shadow;
    float attenuation[4];
} light_entry;

typedef struct lights_block {
    float ambient[4];
    light_entry lights[LAM_MAX_LIGHTS];
} lights_block;

typedef struct style_block {
    float specular[3], shininess;
    float emissive[3], alpha_cutoff;
    float hatch_color[4];
    float hatch_slopes[2], hatch_spacing, line_width;
    float sprite_size[2], sprite_offset[2];
    float dash_scale;
    uint32_t dashes;
    float metallic, roughness;
    float normal_scale, occlusion_strength, sprite_reach, dash_step;
    float step_slack, depth_slack, slope_slack, fixed_slack;
} style_block;

typedef struct clip_block {
    uint32_t count, chain_ends, has_normals;
    float depth, high[4], low[4];
    float planes[2 * LAM_MAX_CLIP_PLANES][4];
} clip_block;

_Static_assert(sizeof(lights_block) <= LAMI_GL_BLOCK_SIZE, "the largest block fits its buffer");

void lami_gl_send_frame(const lami_gl_frame *frame) {
    const lam_frame *source = frame->source;
    const lam_effects *effects = source->effects;
    const lam_color fog = effects->fog_color;
    frame_block block = {
        .viewport_size = {(float)frame->width, (float)frame->height},
        .pixel_ratio = (float)source->pixel_ratio,
        .exposure = effects->exposure,
        .picture_corner = {(float)source->picture.x, (float)source->picture.y},
        .picture_size = {(float)source->picture.width, (float)source->picture.height},
        .fog_color = {lam_srgb_to_linear(fog.r), lam_srgb_to_linear(fog.g),
                      lam_srgb_to_linear(fog.b), fog.a},
        .is_multisampled = frame->samples > 1,
        .cover_first_row = frame->cover.first_row,
        .cover_rows = frame->cover.keys ? frame->cover.keys->height : 0,
        .model_far = (float)source->model_far,
        .model_scale = (float)(1 / (source->model_far - source->model_near)),
        .fog_start = (float)effects->fog_start,
        .fog_scale = (float)(1 / lami_max(effects->fog_end - effects->fog_start, 1e-30))};
    memcpy(block.sample_offsets, frame->device->sample_offsets, sizeof block.sample_offsets);
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_FRAME, &block, sizeof block);
}

uint64_t lami_gl_tone_key(const lam_effects *effects, lam_shading shading) {
    if (effects->tone_mapping == LAM_TONE_DEFAULT)
        return shading == LAM_SHADING_PBR ? LAMI_GL_TONE_NEUTRAL : 0;
    return (effects->tone_mapping == LAM_TONE_NEUTRAL ? LAMI_GL_TONE_NEUTRAL : 0) |
           (effects->tone_mapping == LAM_TONE_FILMIC ? LAMI_GL_TONE_FILMIC : 0);
}

void lami_gl_send_camera(const lami_gl_frame *frame, const lam_viewpoint *viewpoint) {
    camera_block block = {.z_near = (float)viewpoint->z_near,
                          .z_far = (float)viewpoint->z_far,
                          .pixel_size = (float)viewpoint->pixel_size};
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 4; column++)
            block.projection[column][row] = (float)viewpoint->projection.m[row][column];
    }
    for (int row = 0; row < 3; row++) {
        lami_gl_split(lami_component(viewpoint->eye, row), &block.eye_high[row],
                      &block.eye_low[row]);
        for (int column = 0; column < 3; column++)
            block.rotation[column][row] = (float)viewpoint->rotation.m[row][column];
    }
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_CAMERA, &block, sizeof block);
}

static light_entry make_light(const lam_frame_light *light) {
    light_entry entry = {.cone_cosine = light->cone_cosine,
                         .cone_exponent = light->cone_exponent,
                         .shadow = light->shadow};
    memcpy(entry.color, light->color, sizeof light->color);
    memcpy(entry.direction, light->direction, sizeof light->direction);
    memcpy(entry.position, light->position, sizeof light->position);
    memcpy(entry.attenuation, light->attenuation, sizeof light->attenuation);
    return entry;
}

void lami_gl_send_lights(lami_gl_frame *frame, const lam_frame_layer *layer) {
    static const uint32_t kinds[] = {LAM_LIGHT_DIRECTIONAL, LAM_LIGHT_POINT, LAM_LIGHT_SPOT};
    lights_block block = {.ambient = {layer->ambient[0], layer->ambient[1], layer->ambient[2]}};
    uint32_t count = 0;
    frame->lights_key = 0;
    for (size_t k = 0; k < LAMI_COUNT(kinds); k++) {
        const uint32_t first = count;
        for (uint32_t i = 0; i < layer->light_count && count < LAM_MAX_LIGHTS; i++) {
            if (layer->lights[i].kind == kinds[k])
                block.lights[count++] = make_light(&layer->lights[i]);
        }
        frame->lights_key |= lami_gl_key_number(LAMI_GL_DIRECTIONAL_LIGHTS + k, count - first);
    }
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_LIGHTS, &block, sizeof block);
}

void lami_gl_send_style(const lami_gl_frame *frame, const lam_style_row *style, int levels,
                        int surface_levels) {
    const float ratio = (float)frame->source->pixel_ratio;
    const float reach = lam_sprite_reach(style);
    const float levels_below = (float)(surface_levels - levels);
    style_block block = {
        .shininess = style->shininess,
        .alpha_cutoff = style->alpha_cutoff,
        .hatch_slopes = {style->hatch == LAM_HATCH_FALLING ? -1.0F : 1.0F,
                         style->hatch == LAM_HATCH_RISING ? 1.0F : -1.0F},
        .hatch_spacing = style->hatch_spacing * ratio,
        .line_width = style->line_width * ratio,
        .sprite_size = {style->sprite_size[0] * ratio, style->sprite_size[1] * ratio},
        .sprite_offset = {style->sprite_offset[0] * ratio, style->sprite_offset[1] * ratio},
        .dash_scale = style->dash_scale * ratio,
        .dash_step = style->dash_step,
        .dashes = style->dashes,
        .metallic = style->metallic,
        .roughness = style->roughness,
        .normal_scale = style->normal_scale,
        .occlusion_strength = style->occlusion_strength,
        .sprite_reach = reach > LAM_SMALL_SPRITE_REACH ? reach * ratio : 0,
        .step_slack = 0.05F + levels_below * LAM_PRIORITY_STEP,
        .depth_slack = (1 + levels_below) * 1e-6F,
        .fixed_slack = levels_below * lami_gl_depth_lift(frame),
        .slope_slack = (float)surface_levels * lami_gl_slope_lift(frame)};
    memcpy(block.specular, style->specular, sizeof block.specular);
    memcpy(block.emissive, style->emissive, sizeof block.emissive);
    memcpy(block.hatch_color, style->hatch_color, sizeof block.hatch_color);
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_STYLE, &block, sizeof block);
}

/* The depth of the nearest cut in the middle of an orthographic close-up, or 0. */
static double depth_of_cut(const lami_gl_frame *frame, const lam_viewpoint *viewpoint,
                           lam_vec3 forward, const lam_clip_plane *planes, size_t count) {
    const double side = viewpoint->pixel_size * LAMI_MAX(frame->width, frame->height);
    const lam_vec3 reach = lami_scale(lami_vec3(side, side, side), lami_length(forward));
    double nearest = HUGE_VAL;
    for (size_t i = 0; i < count && !viewpoint->perspective; i++) {
        const double depth = -lami_plane_value(planes[i].plane, viewpoint->eye) /
                             lami_dot(lami_plane_normal(planes[i].plane), forward);
        if (!(depth > viewpoint->z_near && depth < lami_min(nearest, viewpoint->z_far)))
            continue;
        const lam_vec3 point = lami_along(viewpoint->eye, forward, depth);
        const lam_box around = {lami_sub(point, reach), lami_add(point, reach)};
        if (lami_clip_box(planes, count, &around) == LAMI_CUT)
            nearest = depth;
    }
    return isfinite(nearest) && fabs(nearest) > CLOSE_UP * viewpoint->pixel_size ? nearest : 0;
}

bool lami_gl_send_clip_planes(const lami_gl_frame *frame, const lam_viewpoint *viewpoint,
                              uint32_t flags, const lam_clip_plane *own, size_t own_count) {
    const size_t view_count = flags & LAM_ITEM_CLIPPED ? frame->source->clip_plane_count : 0;
    lam_transform eye_to_world;
    if (view_count + own_count == 0 || !lam_transform_invert(viewpoint->rotation, &eye_to_world))
        return false;
    lam_clip_plane planes[LAMI_MAX_PLANES];
    lami_append_planes(planes, 0, frame->source->clip_planes, view_count);
    clip_block block = {.count = (uint32_t)lami_append_planes(planes, view_count, own, own_count)};
    const lam_vec3 forward = lami_scale(lami_column(&eye_to_world, 2), -1);
    const double depth = flags & (LAM_ITEM_LINES | LAM_ITEM_SPRITES)
                             ? 0
                             : depth_of_cut(frame, viewpoint, forward, planes, block.count);
    const lam_vec3 origin = lami_along(viewpoint->eye, forward, depth);
    block.depth = (float)depth;
    block.has_normals = (flags & LAMI_GL_ITEM_NORMALS) != 0;
    for (int i = 0; i < 3; i++)
        lami_gl_split(lami_component(origin, i), &block.high[i], &block.low[i]);
    block.chain_ends = lami_pack_planes(planes, block.count, &eye_to_world, origin, block.planes);
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_CLIP, &block, sizeof block);
    return true;
}
