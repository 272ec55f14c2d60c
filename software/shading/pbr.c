#include "software/shading/pbr.h"

#include "software/shading/panorama.h"

#define ONE_OVER_PI 0.31830989F
#define DIELECTRIC_REFLECTANCE 0.04F
#define LEAST_ROUGHNESS 0.05F /* Or the highlight of a light would fall between samples. */

LAMI_INLINE vfloat3 grey(vfloat v) {
    return (vfloat3){v, v, v};
}

LAMI_INLINE vfloat view_cosine(const lami_pbr_point *p) {
    return clamp(dot3(p->normal, p->to_eye), 1e-4F, 1);
}

/* The GGX distribution times the height-correlated visibility, times pi. */
LAMI_INLINE vfloat microfacets(const lami_pbr_point *p, vfloat3 halfway, vfloat n_dot_l) {
    const vfloat roughness = greater(p->roughness, splat(LEAST_ROUGHNESS));
    const vfloat a2 = (roughness * roughness) * (roughness * roughness);
    const vfloat n_dot_v = view_cosine(p);
    /* Near a highlight, 1 - (N.H)^2 would be lost to rounding. */
    const vfloat3 sine = cross3(p->normal, halfway);
    const vfloat spread = mix(a2, splat(1), dot3(sine, sine));
    const vfloat masking = n_dot_l * square_root(mix(a2, splat(1), n_dot_v * n_dot_v)) +
                           n_dot_v * square_root(mix(a2, splat(1), n_dot_l * n_dot_l));
    return a2 / (2 * spread * spread * masking);
}

vfloat3 lami_reflect_light(const lami_pbr_point *point, vfloat3 to_light) {
    const vfloat n_dot_l = greater(dot3(point->normal, to_light), splat(0));
    if (!any_lane(is_less(splat(0), n_dot_l)))
        return (vfloat3){0};
    const vfloat3 halfway = normalize3(add3(to_light, point->to_eye));
    const vfloat slant = clamp(1 - dot3(halfway, point->to_eye), 1e-3F, 1);
    const vfloat grazing = (slant * slant) * (slant * slant) * slant;
    const vfloat3 head_on = mix3(grey(splat(DIELECTRIC_REFLECTANCE)), point->base, point->metallic);
    const vfloat3 specular =
        scale3(mix3(head_on, grey(splat(1)), grazing), microfacets(point, halfway, n_dot_l));
    const vfloat diffuse = (1 - point->metallic) * (1 - DIELECTRIC_REFLECTANCE) * (1 - grazing);
    return scale3(add_scaled3(specular, point->base, diffuse), n_dot_l * ONE_OVER_PI);
}

/* A surface reflects F0 * scale + bias at the first bounce. */
typedef struct split_sum {
    vfloat scale, bias;
} split_sum;

LAMI_INLINE split_sum look_up_brdf(const lam_environment_data *environment,
                                   const lami_pbr_point *p) {
    const float last = LAM_BRDF_SIZE - 1.001F;
    const vfloat x = clamp(view_cosine(p) * LAM_BRDF_SIZE - 0.5F, 0, last);
    const vfloat y = clamp(p->roughness * LAM_BRDF_SIZE - 0.5F, 0, last);
    uint32_t texels[LANES];
    store_ints(texels, round_to_ints(round_down(y) * LAM_BRDF_SIZE + round_down(x)));
    const float *table = (const float *)environment->brdf;
    const vfloat4 upper = load_attribute(table, 2, texels);
    const vfloat4 lower = load_attribute(table + 2 * LAM_BRDF_SIZE, 2, texels);
    const vfloat across = x - round_down(x);
    const vfloat down = y - round_down(y);
    return (split_sum){mix(mix(upper.x, upper.z, across), mix(lower.x, lower.z, across), down),
                       mix(mix(upper.y, upper.w, across), mix(lower.y, lower.w, across), down)};
}

/* With the light that bounces more than once between microfacets (Turquin, 2019). */
LAMI_INLINE vfloat reflectance(split_sum brdf, vfloat lost, vfloat head_on) {
    return mul_add(head_on, brdf.scale, brdf.bias) * mul_add(head_on, lost, splat(1));
}

LAMI_INLINE vfloat3 irradiance(const lam_environment_data *environment, vfloat3 n) {
    const vfloat basis[] = {
        n.y, n.z, n.x, n.x * n.y, n.y * n.z, 3 * n.z * n.z - 1, n.x * n.z, n.x * n.x - n.y * n.y};
    vfloat3 sum = splat3(environment->irradiance[0]);
    LAMI_UNROLLED
    for (int i = 0; i < 8; i++)
        sum = add_scaled3(sum, splat3(environment->irradiance[i + 1]), basis[i]);
    return clamp3(sum, 0, 1e30F);
}

/* The lobe of a rough surface leans from the mirror direction toward the normal. */
LAMI_INLINE vfloat3 lobe_direction(const lami_pbr_point *p) {
    const vfloat3 mirrored =
        subtract3(scale3(p->normal, 2 * dot3(p->normal, p->to_eye)), p->to_eye);
    return mix3(mirrored, p->normal, p->roughness * p->roughness);
}

vfloat3 lami_reflect_surroundings(const lam_frame *frame, const lam_frame_layer *layer,
                                  const lami_pbr_point *point) {
    const lam_environment_data *environment = lam_environment_get_data(frame->effects->environment);
    const vfloat intensity = splat(frame->effects->environment_intensity);
    const vfloat3 ambient = scale3(splat3(layer->ambient), splat(ONE_OVER_PI));
    const lami_bearing bearing = lami_find_bearing(frame, lobe_direction(point));
    const split_sum brdf = look_up_brdf(environment, point);
    const vfloat3 scattered = add_scaled3(
        ambient, irradiance(environment, to_environment(frame, point->normal)), intensity);
    const vfloat3 mirrored = add_scaled3(
        ambient, lami_sample_blurred(environment, bearing, point->roughness), intensity);

    const vfloat3 base = point->base;
    const vfloat lost = 1 / (brdf.scale + brdf.bias) - 1;
    const vfloat coat = reflectance(brdf, lost, splat(DIELECTRIC_REFLECTANCE));
    const vfloat3 metal = {reflectance(brdf, lost, base.x), reflectance(brdf, lost, base.y),
                           reflectance(brdf, lost, base.z)};
    return mix3(mix3(multiply3(base, scattered), mirrored, coat), multiply3(metal, mirrored),
                point->metallic);
}
