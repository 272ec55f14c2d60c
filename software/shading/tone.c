#include "software/shading/tone.h"

/* Khronos PBR Neutral. */
static vfloat3 neutral_curve(vfloat3 c) {
    const vfloat least = lesser(c.x, lesser(c.y, c.z));
    const vfloat toe =
        pick(is_less(least, splat(0.08F)), least - 6.25F * least * least, splat(0.04F));
    c = subtract3(c, (vfloat3){toe, toe, toe});
    const vfloat peak = greater(c.x, greater(c.y, c.z));
    const vfloat new_peak = 1 - 0.24F * 0.24F / (peak - 0.52F);
    const vfloat whitening = 1 - 1 / (0.15F * (peak - new_peak) + 1);
    const vfloat3 rolled_off =
        mix3(scale3(c, new_peak / peak), (vfloat3){new_peak, new_peak, new_peak}, whitening);
    return pick3(is_less(peak, splat(0.76F)), c, rolled_off);
}

static vfloat filmic_curve(vfloat c) {
    return c * (2.51F * c + 0.03F) / (c * (2.43F * c + 0.59F) + 0.14F);
}

vfloat3 lami_map_tones(const lam_effects *effects, lam_shading shading, vfloat3 color) {
    color = scale3(color, splat(effects->exposure));
    if (effects->tone_mapping == LAM_TONE_FILMIC)
        color = (vfloat3){filmic_curve(color.x), filmic_curve(color.y), filmic_curve(color.z)};
    else if (effects->tone_mapping == LAM_TONE_NEUTRAL ||
             (effects->tone_mapping == LAM_TONE_DEFAULT && shading == LAM_SHADING_PBR))
        color = neutral_curve(color);
    return clamp3(color, 0, 1);
}
