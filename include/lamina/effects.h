/** How a view is rendered: shading, effects and background. An effect costs nothing while it is
 *  off. To change one setting, get them all, change it and set them. */
#pragma once
#include <lamina/aspect.h>
LAM_BEGIN_DECLS

typedef enum lam_antialiasing { LAM_AA_NONE, LAM_AA_FXAA, LAM_AA_MSAA } lam_antialiasing;

typedef enum lam_transparency {
    LAM_TRANSPARENCY_DEFAULT,  /**< The driver's best method that ignores display order. */
    LAM_TRANSPARENCY_BLEND,    /**< Structures sorted far to near, and blended. */
    LAM_TRANSPARENCY_WEIGHTED, /**< One pass; approximate. */
    LAM_TRANSPARENCY_PEEL,
    LAM_TRANSPARENCY_DUAL_PEEL,
    LAM_TRANSPARENCY_SORTED /**< Exact, by sorting each pixel's fragments. Only in statistics. */
} lam_transparency;

/** Exposure and tone mapping apply to lit surfaces and environments. Other colours stay exact. */
typedef enum lam_tone_mapping {
    LAM_TONE_DEFAULT, /**< Neutral for PBR shading, and none for the rest. */
    LAM_TONE_NONE,
    LAM_TONE_NEUTRAL, /**< Keeps base colours, and rolls off only highlights. */
    LAM_TONE_FILMIC
} lam_tone_mapping;

typedef enum lam_stereo {
    LAM_STEREO_NONE,
    LAM_STEREO_ANAGLYPH, /**< Red for the left eye, cyan for the right. */
    LAM_STEREO_SIDE_BY_SIDE
} lam_stereo;

/** Lengths are in the model's units, and their defaults follow the size of the model. */
typedef struct lam_effects {
    size_t struct_size;
    lam_shading shading;

    lam_antialiasing antialiasing;
    int samples;              /**< For MSAA: 2, 4 (default) or 8. A driver may take the nearest. */
    float fxaa_threshold;     /**< The least contrast, relative to brightness. Default: 1/8. */
    float fxaa_min_threshold; /**< The least contrast outright. Default: 1/16. */

    lam_transparency transparency;
    /** The most surfaces peeled per pixel, up to 256. Default: 16. The others are blended in a
     *  rougher order. */
    int peel_limit;
    float peel_threshold; /**< Stop peeling when a pass touches at most this share of pixels. */

    bool shadows;
    bool ground; /**< With shadows, an unseen floor under the model catches them. */
    bool ssao;
    bool ssao_unblurred;
    int shadow_size;     /**< Texels a side, from 64 to 8192. Default: 2048. */
    int ssao_samples;    /**< Up to 64. Default: 16. */
    float ssao_strength; /**< Up to 4. Default: 1. */
    double ssao_radius;
    double ssao_bias;

    /** Grows to its alpha between two distances along the view direction; by default, from the
     *  nearest to the farthest of the model. */
    lam_color fog_color;
    double fog_start, fog_end;

    lam_tone_mapping tone_mapping;
    float exposure;               /**< A factor. Default: 1. */
    lam_environment *environment; /**< Lights PBR surfaces. Default: a built-in studio. */
    float environment_intensity;  /**< Default: 1, or less if that would burn out matt parts. */
    float environment_turn;       /**< Degrees about the up axis. */

    lam_stereo stereo;
    float eye_separation; /**< As a share of the distance to the target. Default: 0.05. */

    /** The strength of eye-dome shading, up to 4: try 1. It darkens points and texts where those
     *  beside them are nearer, which shows the relief of a cloud that has no colours. */
    double eye_dome;
} lam_effects;

/** Errors: LAM_ERROR_UNSUPPORTED, naming the setting, if the view's driver lacks it. */
LAM_API LAM_NODISCARD lam_status lam_view_set_effects(lam_view *view, const lam_effects *effects);
LAM_API LAM_NODISCARD lam_status lam_view_get_effects(const lam_view *view, lam_effects *out);

typedef enum lam_background_kind {
    LAM_BACKGROUND_SOLID,
    LAM_BACKGROUND_VERTICAL,      /**< From `color` at the top to `second_color` at the bottom. */
    LAM_BACKGROUND_HORIZONTAL,    /**< From the left to the right. */
    LAM_BACKGROUND_RADIAL,        /**< From the centre to the middle of each side. */
    LAM_BACKGROUND_RADIAL_CORNER, /**< From the centre to the corners. */
    LAM_BACKGROUND_IMAGE,         /**< Scaled to cover the view. */
    LAM_BACKGROUND_ENVIRONMENT,
    LAM_BACKGROUND_TRANSPARENT
} lam_background_kind;

/** A new view has a light vertical gradient. Gradients mix sRGB values. */
typedef struct lam_background {
    size_t struct_size;
    lam_background_kind kind;
    float blur;      /**< Of the environment, as a roughness from 0 to 1. */
    lam_color color; /**< Default: white. */
    lam_color second_color;
    lam_image *image; /**< RGBA8. */
} lam_background;

LAM_API LAM_NODISCARD lam_status lam_view_set_background(lam_view *view,
                                                         const lam_background *background);
LAM_API LAM_NODISCARD lam_status lam_view_get_background(const lam_view *view, lam_background *out);

LAM_END_DECLS
