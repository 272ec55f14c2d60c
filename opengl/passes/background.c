#include "opengl/passes/background.h"

#include "opengl/canvas.h"
#include "opengl/glsl.h"
#include "opengl/uniforms.h"

/* The variants of background.glsl, after those of lam_background_kind. */
enum { BACKDROP_COLOR = 16, BACKDROP_DEPTH, LINEAR_BACKDROP };

typedef struct background_block {
    lam_color colors[2];
    float scale_or_offset[4];
} background_block;

static lam_status fill(const lami_gl_frame *frame, uint32_t variant,
                       const background_block *block) {
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_PASS, block, sizeof *block);
    lami_gl_draw_on_canvas(frame);
    uint64_t key = lami_gl_key_number(LAMI_GL_VARIANT, variant);
    const bool encodes =
        variant < LAM_BACKGROUND_IMAGE && frame->canvas.is_opaque && !frame->device->es;
    if (variant == LAM_BACKGROUND_ENVIRONMENT)
        key |= lami_gl_tone_key(frame->source->effects, LAM_SHADING_UNLIT);
    return lami_gl_fill_viewport(frame->device, lami_glsl_background,
                                 key | (encodes ? LAMI_GL_ENCODES : 0),
                                 (lami_gl_state){.raw_colors = encodes});
}

static void clear_to(const lami_gl_frame *frame, lam_color color) {
    const float premultiplied[4] = {lam_srgb_to_linear(color.r) * color.a,
                                    lam_srgb_to_linear(color.g) * color.a,
                                    lam_srgb_to_linear(color.b) * color.a, color.a};
    lami_gl_draw_on_canvas(frame);
    lami_gl_clear(frame->device, false, premultiplied);
}

static lam_status draw_image(lami_gl_frame *frame, background_block block) {
    const lam_frame *source = frame->source;
    const lam_texture_row *image = lam_table_row(source->textures, source->background_texture);
    const float across = (float)source->picture.width / (float)image->width;
    const float down = (float)source->picture.height / (float)image->height;
    block.scale_or_offset[0] = across / LAMI_MAX(across, down);
    block.scale_or_offset[1] = down / LAMI_MAX(across, down);
    uint32_t name = 0;
    LAMI_TRY(lami_gl_scene_texture(frame->scene, source, source->background_texture, &name));
    lami_gl_bind_map(frame->device, LAMI_GL_UNIT_COLOR_MAP, name, LAM_WRAP_CLAMP, LAM_WRAP_CLAMP,
                     false);
    return fill(frame, LAM_BACKGROUND_IMAGE, &block);
}

/* A parallel projection would show one point of the environment, so it gets a perspective. */
static lam_status draw_environment(const lami_gl_frame *frame) {
    const lam_frame *source = frame->source;
    const float height = (float)source->picture.height;
    const float pixel =
        source->viewpoint->perspective ? (float)source->viewpoint->pixel_size : 1 / height;
    const float blur = source->background->blur;
    LAMI_TRY(lami_gl_bind_environment(frame->device, &frame->view->environment, frame->source,
                                      blur == 0));
    return fill(frame, LAM_BACKGROUND_ENVIRONMENT,
                &(background_block){.scale_or_offset = {(float)source->picture.width * pixel,
                                                        -height * pixel, blur}});
}

static lam_status draw_background(lami_gl_frame *frame) {
    const lam_background *background = frame->source->background;
    const background_block block = {.colors = {background->color, background->second_color}};
    frame->canvas.is_opaque = background->color.a == 1;
    switch (background->kind) {
    case LAM_BACKGROUND_TRANSPARENT:
        frame->canvas.is_opaque = false;
        clear_to(frame, (lam_color){0});
        return LAM_OK;
    case LAM_BACKGROUND_SOLID:
        clear_to(frame, background->color);
        return LAM_OK;
    case LAM_BACKGROUND_ENVIRONMENT:
        frame->canvas.is_opaque = true;
        return draw_environment(frame);
    case LAM_BACKGROUND_IMAGE:
        return draw_image(frame, block);
    default:
        frame->canvas.is_opaque &= background->second_color.a == 1;
        return fill(frame, background->kind, &block);
    }
}

static lam_status draw_backdrop(lami_gl_frame *frame) {
    const lam_rect from = lami_gl_flip(frame->target, frame->source->viewport);
    const lami_gl_image *copy = NULL;
    /* As large as the target, since a multisampled one can only be copied in place. */
    LAMI_TRY(lami_gl_view_image(frame, LAMI_GL_IMAGE_BACKDROP, lami_gl_target_format(frame->target),
                                frame->target->width, frame->target->height, 1, &copy));
    lami_gl_target_copy(frame->device, frame->target, from, copy);
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FIRST_INPUT, copy);
    return fill(frame, frame->target->takes_linear ? LINEAR_BACKDROP : BACKDROP_COLOR,
                &(background_block){.scale_or_offset = {(float)from.x, (float)from.y}});
}

static lam_status inherit_depth(lami_gl_frame *frame, const lami_gl_view *from) {
    const lam_rect here = lami_gl_flip(frame->target, frame->source->viewport);
    const lam_rect there = lami_gl_flip(frame->target, from->viewport);
    const background_block block = {.scale_or_offset = {(float)(here.x - there.x),
                                                        (float)(here.y - there.y),
                                                        (float)there.width, (float)there.height}};
    const uint64_t key = lami_gl_key_number(LAMI_GL_VARIANT, BACKDROP_DEPTH) |
                         (from->kept.depth->samples > 1 ? LAMI_GL_MULTISAMPLED : 0);
    frame->canvas.has_triangles = true;
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_PASS, &block, sizeof block);
    lami_gl_draw_into(frame->device, (lami_gl_attachments){.depth = frame->canvas.depth});
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FIRST_INPUT, from->kept.depth);
    return lami_gl_fill_viewport(
        frame->device, lami_glsl_background, key,
        (lami_gl_state){.depth_test = LAMI_GL_ANY_DEPTH, .depth_write = true});
}

static lam_status start_depth(lami_gl_frame *frame, bool is_unchanged) {
    const lami_gl_view *last = frame->source->keep_depth ? frame->target->last_view : NULL;
    if (last == frame->view && is_unchanged) {
        frame->canvas.has_triangles = true;
        return LAM_OK;
    }
    lami_gl_clear_depth(frame);
    return last && last->kept.color ? inherit_depth(frame, last) : LAM_OK;
}

lam_status lami_gl_start_canvas(lami_gl_frame *frame) {
    lami_gl_canvas *canvas = &frame->canvas;
    const uint32_t old_depth = frame->view->images[LAMI_GL_IMAGE_DEPTH].name;
    frame->view->kept = (lami_gl_canvas){0};
    *canvas = (lami_gl_canvas){.is_kept = true};
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_COLOR, LAMI_GL_SRGBA8, &canvas->color));
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_DEPTH, LAMI_GL_DEPTH32F, &canvas->depth));
    if (frame->source->wants_ids) {
        LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_IDS, LAMI_GL_R32F, &canvas->ids));
        lami_gl_image_clear(frame->device, canvas->ids, (const float[4]){0});
    }
    LAMI_TRY(start_depth(frame, canvas->depth->name == old_depth));
    return frame->source->keep_color ? draw_backdrop(frame) : draw_background(frame);
}
