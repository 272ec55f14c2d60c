/* Every pair of effects, on both drivers. */
#include "tests/effects/props.h"

#include "base/base.h"

enum { WIDTH = 112, HEIGHT = 88 };

/* Effects of one group exclude each other. */
typedef enum group { ALONE, ANTIALIASING, TRANSPARENCY, BACKGROUND } group;

enum {
    FXAA,
    MSAA,
    SSAO,
    PBR,
    SHADOWS,
    FOG,
    BLEND,
    WEIGHTED,
    PEEL,
    DUAL_PEEL,
    SECTION,
    VOLUME,
    STEREO,
    GRADIENT,
    PANORAMA,
    CLEAR,
    EFFECT_COUNT
};

#define EFFECT(name, group) [name] = {#name, group}
static const struct {
    const char *name;
    group group;
} effects[EFFECT_COUNT] = {
    EFFECT(FXAA, ANTIALIASING),   EFFECT(MSAA, ANTIALIASING),
    EFFECT(SSAO, ALONE),          EFFECT(PBR, ALONE),
    EFFECT(SHADOWS, ALONE),       EFFECT(FOG, ALONE),
    EFFECT(BLEND, TRANSPARENCY),  EFFECT(WEIGHTED, TRANSPARENCY),
    EFFECT(PEEL, TRANSPARENCY),   EFFECT(DUAL_PEEL, TRANSPARENCY),
    EFFECT(SECTION, ALONE),       EFFECT(VOLUME, ALONE),
    EFFECT(STEREO, ALONE),        EFFECT(GRADIENT, BACKGROUND),
    EFFECT(PANORAMA, BACKGROUND), EFFECT(CLEAR, BACKGROUND),
};

typedef struct studio {
    fixture software, opengl;
    lam_structure *cloud;
    lam_image *covered; /* Not transparent where the model is. */
} studio;

static bool has(unsigned set, int effect) {
    return set >> effect & 1U;
}

static lam_effects settings_of(unsigned set) {
    lam_effects e = {.struct_size = sizeof e,
                     .ssao = has(set, SSAO),
                     .ssao_radius = 16,
                     .ssao_strength = 2,
                     .shadows = has(set, SHADOWS),
                     .shadow_size = 256};
    e.shading = has(set, PBR) ? LAM_SHADING_PBR : LAM_SHADING_PHONG;
    e.antialiasing = has(set, FXAA) ? LAM_AA_FXAA : has(set, MSAA) ? LAM_AA_MSAA : LAM_AA_NONE;
    e.stereo = has(set, STEREO) ? LAM_STEREO_ANAGLYPH : LAM_STEREO_NONE;
    e.fog_color = (lam_color){0.9F, 0.9F, 1, has(set, FOG) ? 0.1F : 0};
    for (int i = BLEND; i <= DUAL_PEEL; i++)
        if (has(set, i))
            e.transparency = LAM_TRANSPARENCY_BLEND + (i - BLEND);
    return e;
}

static lam_image *draw(const studio *s, fixture *f, unsigned set) {
    const lam_effects settings = settings_of(set);
    const lam_clip_plane corner[] = {{{-1, 0.1, 0, 12}}, {{0, 0.1, -1, 14}, true}};
    const lam_background_kind kind = has(set, GRADIENT)   ? LAM_BACKGROUND_VERTICAL
                                     : has(set, PANORAMA) ? LAM_BACKGROUND_ENVIRONMENT
                                     : has(set, CLEAR)    ? LAM_BACKGROUND_TRANSPARENT
                                                          : LAM_BACKGROUND_SOLID;
    fixture_set_effects(f, &settings);
    cr_ok(lam_view_set_clip_planes(f->view, corner, has(set, SECTION) ? 2 : 0));
    cr_ok(lam_view_set_background(
        f->view, LAM_DESC(lam_background, .kind = kind, .second_color = lam_rgb(0x406080))));
    lam_structure_set_flag(s->cloud, LAM_STRUCTURE_HIDDEN, !has(set, VOLUME));
    return fixture_draw(f);
}

/* The root of the mean square of the differences, in levels, over the pixels of the model. */
static double error_between(const studio *s, const lam_image *a, const lam_image *b) {
    double sum = 0;
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const int x = i % WIDTH;
        const int y = i / WIDTH;
        if (test_pixel(s->covered, x, y) & 0xFF) {
            sum += pow(test_color_distance(test_pixel(a, x, y), test_pixel(b, x, y)), 2);
            count++;
        }
    }
    return sqrt(sum / count);
}

static studio open_studio(void) {
    studio s = {.software = fixture_open(FIXTURE_SOFTWARE, WIDTH, HEIGHT)};
    s.opengl = fixture_open_on(s.software.scene, FIXTURE_OPENGL, WIDTH, HEIGHT);
    props_still_life(&s.software);
    s.cloud = props_cloud(&s.software);
    /* A tray that reaches past the floor, through which the background shows. */
    fixture_rectangle(&s.software, -54, -52, 54, -38, -1, UNLIT(0x80408060));
    lam_camera_copy(s.opengl.camera, s.software.camera);
    s.covered = lam_image_ref(draw(&s, &s.software, 1U << CLEAR));
    return s;
}

/* Peeling is what a view does by default, so blending stands for its absence. */
static unsigned without(unsigned set, int effect) {
    return (set & ~(1U << effect)) | (effect == PEEL || effect == DUAL_PEEL ? 1U << BLEND : 0);
}

static void check_pair(studio *s, int first, int second) {
    const unsigned set = 1U << first | 1U << second;
    /* The drivers place the samples of MSAA differently. */
    const double tolerance = has(set, MSAA) ? 7.5 : 2;
    const lam_image *reference = draw(s, &s->opengl, set);
    const double error = error_between(s, reference, draw(s, &s->software, set));
    cr_expect_lt(error, tolerance, "with %s and %s the drivers differ by %.2f", effects[first].name,
                 effects[second].name, error);
    for (int i = 0; i < 2; i++) {
        const int off = i ? second : first;
        const double gap = error_between(s, reference, draw(s, &s->software, without(set, off)));
        cr_expect_gt(gap, tolerance, "with %s and %s, the lack of %s would pass, at %.2f",
                     effects[first].name, effects[second].name, effects[off].name, gap);
    }
}

Test(pairs, of_effects_look_the_same_on_both_drivers_and_neither_could_be_missing) {
    studio s = open_studio();
    for (int first = 0; first < EFFECT_COUNT; first++)
        for (int second = first + 1; second < EFFECT_COUNT; second++)
            if (effects[first].group == ALONE || effects[first].group != effects[second].group)
                check_pair(&s, first, second);
    lam_image_unref(s.covered);
    fixture_close(&s.opengl);
    fixture_close(&s.software);
}
