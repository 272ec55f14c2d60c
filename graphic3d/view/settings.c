/* A view's options, effects, background and clip planes, and whether its driver can serve them. */
#include "graphic3d/view/settings.h"

#include "graphic3d/environment/environment.h"
#include "graphic3d/scene/texture.h"

#include <lamina/image.h>

typedef struct need {
    bool applies;
    lam_capability capability;
    const char *setting;
} need;

static lam_status check_needs(const need *needs, size_t count, uint64_t capabilities) {
    for (size_t i = 0; i < count; i++)
        if (needs[i].applies && !(capabilities & needs[i].capability))
            return lam_fail(LAM_ERROR_UNSUPPORTED, "the view's driver lacks %s", needs[i].setting);
    return LAM_OK;
}

lam_status lami_view_check(const lam_view *view) {
    LAMI_REQUIRE(view, "the view is NULL");
    if (view->scene)
        return LAM_OK;
    lam_fail(LAM_ERROR_STATE, "the view's scene has been destroyed");
    return LAM_ERROR_STATE;
}

uint64_t lami_view_capabilities(const lam_view *view) {
    return view->target && view->target->driver ? view->target->driver->capabilities
                                                : ~(uint64_t)LAM_CAN_TEXT_RUNS;
}

/* A driver without depth writes drawings, which may be looked at from any distance. */
bool lami_view_thins_clouds(const lam_view *view) {
    return !view->options.every_point && lami_view_capabilities(view) & LAM_CAN_DEPTH;
}

lam_status lami_view_require(const lam_view *view, lam_capability capability, const char *setting) {
    return check_needs(&(need){true, capability, setting}, 1, lami_view_capabilities(view));
}

static lam_status check_effect_needs(const lam_effects *e, uint64_t capabilities) {
    const need needs[] = {
        {e->shading > LAM_SHADING_UNLIT, LAM_CAN_LIGHTING, "lit shading"},
        {e->shading == LAM_SHADING_PBR, LAM_CAN_PBR, "PBR shading"},
        {e->antialiasing == LAM_AA_FXAA, LAM_CAN_FXAA, "FXAA"},
        {e->antialiasing == LAM_AA_MSAA, LAM_CAN_MSAA, "MSAA"},
        {e->transparency != LAM_TRANSPARENCY_DEFAULT, LAM_CAN_TRANSPARENCY, "transparency"},
        {e->shadows, LAM_CAN_SHADOWS, "shadows"},
        {e->ssao, LAM_CAN_SSAO, "ambient occlusion"},
        {e->eye_dome > 0, LAM_CAN_EYE_DOME, "eye-dome shading"},
        {e->fog_color.a > 0, LAM_CAN_LIGHTING, "fog"},
        {e->tone_mapping > LAM_TONE_NONE || e->exposure != 0, LAM_CAN_LIGHTING, "tone mapping"},
        {e->stereo != LAM_STEREO_NONE, LAM_CAN_STEREO, "stereo"},
    };
    return check_needs(needs, LAMI_COUNT(needs), capabilities);
}

static lam_status check_background_needs(lam_background_kind kind, uint64_t capabilities) {
    const need needs[] = {
        {kind != LAM_BACKGROUND_SOLID && kind != LAM_BACKGROUND_TRANSPARENT, LAM_CAN_BACKGROUNDS,
         "gradient and image backgrounds"},
        {kind == LAM_BACKGROUND_ENVIRONMENT, LAM_CAN_PBR, "environment backgrounds"},
    };
    return check_needs(needs, LAMI_COUNT(needs), capabilities);
}

lam_status lami_view_check_capabilities(const lam_view *view, uint64_t capabilities) {
    const need needs[] = {
        {view->clip_plane_count > 0, LAM_CAN_CLIPPING, "clip planes"},
        {view->passes.count > 0, LAM_CAN_PASSES, "custom passes"},
        {view->options.keep_depth, LAM_CAN_DEPTH, "a depth buffer"},
    };
    LAMI_TRY(check_effect_needs(&view->effects, capabilities));
    LAMI_TRY(check_background_needs(view->background.kind, capabilities));
    return check_needs(needs, LAMI_COUNT(needs), capabilities);
}

void lami_view_init_settings(lam_view *view) {
    view->options.struct_size = sizeof view->options;
    view->effects.struct_size = sizeof view->effects;
    view->background_texture = LAM_NONE;
    view->background = (lam_background){.struct_size = sizeof(lam_background)};
    view->background.color = view->background.second_color = lam_rgb(0xFFFFFF);
    if (lami_view_capabilities(view) & LAM_CAN_BACKGROUNDS) {
        view->background.kind = LAM_BACKGROUND_VERTICAL;
        view->background.color = lam_rgb(0xF7F9FB);
        view->background.second_color = lam_rgb(0xCDD5DF);
    }
}

/* A setting may change which items a walk hands over. */
static void settings_changed(lam_view *view) {
    if (view->scene)
        lami_view_revise_layers(view);
    lam_view_invalidate(view);
}

static bool within(double value, double low, double high) {
    return value >= low && value <= high;
}

lam_status lam_view_set_options(lam_view *view, const lam_view_options *options) {
    LAMI_NOT_NULL(view);
    lam_view_options local;
    LAMI_TRY(LAMI_READ_DESC(local, options));
    LAMI_REQUIRE(within(local.detail_error, 0, 1e6) && within(local.cull_size, 0, 1e6),
                 "the detail error and the culling size are from 0 to a million pixels");
    const lam_rect scissor = local.scissor;
    LAMI_REQUIRE(within(scissor.x, 0, LAMI_MAX_SIDE) && within(scissor.y, 0, LAMI_MAX_SIDE) &&
                     within(scissor.width, 0, LAMI_MAX_SIDE) &&
                     within(scissor.height, 0, LAMI_MAX_SIDE),
                 "a scissor rectangle lies between 0 and %d pixels", LAMI_MAX_SIDE);
    if (local.keep_depth)
        LAMI_TRY(lami_view_require(view, LAM_CAN_DEPTH, "a depth buffer"));
    view->options = local;
    settings_changed(view);
    return LAM_OK;
}

lam_status lam_view_get_options(const lam_view *view, lam_view_options *out) {
    LAMI_NOT_NULL(view);
    return LAMI_WRITE_DESC(out, view->options);
}

lam_status lam_view_set_frame_budget(lam_view *view, double milliseconds) {
    LAMI_NOT_NULL(view);
    LAMI_REQUIRE(milliseconds == 0 || within(milliseconds, 1e-6, 1e6),
                 "a frame budget is 0, or from a millionth to a million milliseconds");
    if (milliseconds == 0) {
        view->budget = (lami_budget){0};
        if (view->kept_step > 0)
            lam_view_invalidate(view);
    }
    view->budget.milliseconds = milliseconds;
    return LAM_OK;
}

double lam_view_frame_budget(const lam_view *view) {
    return view ? view->budget.milliseconds : 0;
}

lam_status lam_view_set_clip_planes(lam_view *view, const lam_clip_plane *planes, size_t count) {
    LAMI_NOT_NULL(view);
    lam_clip_plane normalized[LAM_MAX_CLIP_PLANES];
    LAMI_TRY(lami_clip_normalize(planes, count, normalized));
    if (count > 0)
        LAMI_TRY(lami_view_require(view, LAM_CAN_CLIPPING, "clip planes"));
    memcpy(view->clip_planes, normalized, count * sizeof *normalized);
    view->clip_plane_count = count;
    settings_changed(view);
    return LAM_OK;
}

size_t lam_view_clip_planes(const lam_view *view, const lam_clip_plane **planes) {
    if (planes)
        *planes = view ? view->clip_planes : NULL;
    return view ? view->clip_plane_count : 0;
}

static lam_status check_effects(const lam_effects *e) {
    const struct {
        const char *name;
        double value, low, high;
    } ranges[] = {
        {"shading", e->shading, 0, LAM_SHADING_PBR},
        {"antialiasing", e->antialiasing, 0, LAM_AA_MSAA},
        {"fxaa_threshold", e->fxaa_threshold, 0, 1},
        {"fxaa_min_threshold", e->fxaa_min_threshold, 0, 1},
        {"transparency", e->transparency, 0, LAM_TRANSPARENCY_DUAL_PEEL},
        {"peel_limit", e->peel_limit, 1, 256},
        {"peel_threshold", e->peel_threshold, 0, 1},
        {"shadow_size", e->shadow_size, 64, 8192},
        {"ssao_samples", e->ssao_samples, 1, 64},
        {"ssao_strength", e->ssao_strength, 0, 4},
        {"ssao_radius", e->ssao_radius, 0, 1e15},
        {"ssao_bias", e->ssao_bias, 0, 1e15},
        {"fog_start", e->fog_start, -1e15, 1e15},
        {"fog_end", e->fog_end, -1e15, 1e15},
        {"tone_mapping", e->tone_mapping, 0, LAM_TONE_FILMIC},
        {"exposure", e->exposure, 0, 1e6},
        {"environment_intensity", e->environment_intensity, 0, 1e6},
        {"environment_turn", e->environment_turn, -1e6, 1e6},
        {"stereo", e->stereo, 0, LAM_STEREO_SIDE_BY_SIDE},
        {"eye_dome", e->eye_dome, 0, 4},
        {"eye_separation", e->eye_separation, 0, 1},
    };
    for (size_t i = 0; i < LAMI_COUNT(ranges); i++)
        LAMI_REQUIRE(ranges[i].value == 0 || within(ranges[i].value, ranges[i].low, ranges[i].high),
                     "the effect setting %s is from %g to %g", ranges[i].name, ranges[i].low,
                     ranges[i].high);
    LAMI_REQUIRE(e->samples == 0 || e->samples == 2 || e->samples == 4 || e->samples == 8,
                 "MSAA takes 2, 4 or 8 samples");
    LAMI_REQUIRE(lami_is_color(e->fog_color), "the fog's colour has components from 0 to 1");
    LAMI_REQUIRE(e->fog_start < e->fog_end || (e->fog_start == 0 && e->fog_end == 0),
                 "fog must start before it ends");
    return LAM_OK;
}

lam_status lam_view_set_effects(lam_view *view, const lam_effects *effects) {
    LAMI_NOT_NULL(view);
    lam_effects local;
    LAMI_TRY(LAMI_READ_DESC(local, effects));
    LAMI_TRY(check_effects(&local));
    LAMI_TRY(check_effect_needs(&local, lami_view_capabilities(view)));
    lam_environment_ref(local.environment);
    lam_environment_unref(view->effects.environment);
    view->effects = local;
    view->effects.struct_size = sizeof local;
    lami_budget_forget_gains(&view->budget);
    settings_changed(view);
    return LAM_OK;
}

lam_status lam_view_get_effects(const lam_view *view, lam_effects *out) {
    LAMI_NOT_NULL(view);
    return LAMI_WRITE_DESC(out, view->effects);
}

#define FILL_IN(setting, value) ((setting) = (setting) != 0 ? (setting) : (value))

static lam_effects coarsened_effects(const lam_view *view) {
    lam_effects e = view->effects;
    if (view->coarsening->no_filters) {
        e.antialiasing = LAM_AA_NONE;
        e.ssao = false;
    }
    if (view->coarsening->no_edges) {
        e.shadows = e.ground = false;
        if (e.transparency == LAM_TRANSPARENCY_PEEL || e.transparency == LAM_TRANSPARENCY_DUAL_PEEL)
            e.transparency = LAM_TRANSPARENCY_DEFAULT;
    }
    return e;
}

lam_effects lami_view_resolve_effects(const lam_view *view, const lam_box *model) {
    lam_effects e = coarsened_effects(view);
    const bool empty = lami_box_is_empty(model);
    const double size = empty ? 0 : lami_length(lami_box_size(model));
    FILL_IN(e.shading, LAM_SHADING_PHONG);
    FILL_IN(e.samples, 4);
    FILL_IN(e.fxaa_threshold, 1.0F / 8);
    FILL_IN(e.fxaa_min_threshold, 1.0F / 16);
    FILL_IN(e.peel_limit, 16);
    FILL_IN(e.shadow_size, 2048);
    FILL_IN(e.ssao_samples, 16);
    FILL_IN(e.ssao_strength, 1);
    FILL_IN(e.ssao_radius, size > 0 ? size / 25 : 1);
    FILL_IN(e.ssao_bias, e.ssao_radius / 50);
    FILL_IN(e.exposure, 1);
    FILL_IN(e.environment_intensity,
            e.environment ? lami_environment_default_intensity(e.environment) : 1);
    FILL_IN(e.eye_separation, 0.05F);
    if (e.fog_start == e.fog_end) {
        const lami_pose *pose = &view->camera.pose;
        if (!empty)
            lami_plane_range(lami_plane_through(pose->eye, pose->direction), model, &e.fog_start,
                             &e.fog_end);
        e.fog_end = lami_max(e.fog_end, e.fog_start + 1e-3 * lam_camera_height(&view->camera));
    }
    return e;
}

static double lightness(double red, double green, double blue) {
    return 0.3 * red + 0.59 * green + 0.11 * blue;
}

static double image_lightness(const lam_image *image) {
    enum { SIDE = 16 };
    const uint8_t *pixels = lam_image_pixels(image);
    const size_t width = (size_t)lam_image_width(image), height = (size_t)lam_image_height(image);
    double sum = 0;
    for (size_t y = 0; y < SIDE; y++) {
        for (size_t x = 0; x < SIDE; x++) {
            const uint8_t *rgb = pixels + 4 * (y * height / SIDE * width + x * width / SIDE);
            sum += lightness(rgb[0], rgb[1], rgb[2]);
        }
    }
    return sum / (255 * SIDE * SIDE);
}

static bool is_dark(const lam_background *background) {
    if (background->kind >= LAM_BACKGROUND_IMAGE)
        return background->kind == LAM_BACKGROUND_IMAGE &&
               image_lightness(background->image) < 0.45;
    const lam_color a = background->color;
    const lam_color b = background->kind == LAM_BACKGROUND_SOLID ? a : background->second_color;
    return lightness(a.r + b.r, a.g + b.g, a.b + b.b) / 2 < 0.45;
}

bool lami_view_is_dark(const lam_view *view) {
    return view->is_dark;
}

lam_status lam_view_set_background(lam_view *view, const lam_background *background) {
    LAMI_TRY(lami_view_check(view));
    lam_background local;
    LAMI_TRY(LAMI_READ_DESC(local, background));
    LAMI_REQUIRE((unsigned)local.kind <= LAM_BACKGROUND_TRANSPARENT && within(local.blur, 0, 1),
                 "unknown kind of background, or a blur that is not from 0 to 1");
    LAMI_REQUIRE(lami_is_color(local.color) && lami_is_color(local.second_color),
                 "a background's colours have components from 0 to 1");
    const bool pictured = local.kind == LAM_BACKGROUND_IMAGE;
    LAMI_REQUIRE(!pictured || (local.image && lam_image_format(local.image) == LAM_PIXEL_RGBA8),
                 "an image background needs an RGBA8 image");
    LAMI_TRY(check_background_needs(local.kind, lami_view_capabilities(view)));
    uint32_t texture;
    LAMI_TRY(lami_texture_acquire(view->scene, pictured ? local.image : NULL, true, &texture));
    lami_texture_release(view->scene, view->background_texture);
    view->background_texture = texture;
    lam_image_ref(local.image);
    lam_image_unref(view->background.image);
    local.struct_size = sizeof local;
    local.color = lami_color_or(local.color, lam_rgb(0xFFFFFF));
    local.second_color = lami_color_or(local.second_color, local.color);
    view->background = local;
    view->is_dark = is_dark(&local);
    lam_view_invalidate(view);
    return LAM_OK;
}

lam_status lam_view_get_background(const lam_view *view, lam_background *out) {
    LAMI_NOT_NULL(view);
    return LAMI_WRITE_DESC(out, view->background);
}
