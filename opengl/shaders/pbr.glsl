// Metallic-roughness shading, by the formulas of docs/pixels.md. It follows lighting.glsl.
#include "environment.glsl"

#if FRAGMENT && PBR
uniform sampler2D brdf_table;

const float DIELECTRIC_REFLECTANCE = 0.04;
const float LEAST_ROUGHNESS = 0.05; // Or the highlight of a light would fall between pixels.

// Vectors are of unit length, in eye coordinates.
struct Point {
    vec3 normal;
    vec3 view;
    vec3 base;
    float metallic;
    float roughness;
};

float view_cosine(Point p) {
    return clamp(dot(p.normal, p.view), 1e-4, 1.0);
}

// The GGX distribution times the height-correlated visibility, times pi.
float microfacets(Point p, vec3 halfway, float n_dot_l) {
    float least = max(p.roughness, LEAST_ROUGHNESS);
    float a2 = (least * least) * (least * least);
    float n_dot_v = view_cosine(p);
    vec3 sine = cross(p.normal, halfway); // Near a highlight, 1 - (N.H)^2 is lost to rounding.
    float spread = mix(a2, 1.0, dot(sine, sine));
    float masking = n_dot_l * sqrt(mix(a2, 1.0, n_dot_v * n_dot_v)) +
                    n_dot_v * sqrt(mix(a2, 1.0, n_dot_l * n_dot_l));
    return a2 / (2.0 * spread * spread * masking);
}

// What a point sends to the eye, of a light of 1.
vec3 reflect_light(Point p, vec3 toward_light) {
    float n_dot_l = max(dot(p.normal, toward_light), 0.0);
    vec3 halfway = toward_light + p.view;
    halfway *= inversesqrt(max(dot(halfway, halfway), 1e-12));
    float slant = 1.0 - dot(halfway, p.view);
    float grazing = (slant * slant) * (slant * slant) * slant;
    vec3 head_on = mix(vec3(DIELECTRIC_REFLECTANCE), p.base, p.metallic);
    vec3 highlight = mix(head_on, vec3(1.0), grazing) * microfacets(p, halfway, n_dot_l);
    float diffuse = (1.0 - p.metallic) * (1.0 - DIELECTRIC_REFLECTANCE) * (1.0 - grazing);
    return (highlight + p.base * diffuse) * (n_dot_l / PI);
}

// With the light that bounces more than once between microfacets (Turquin, 2019).
vec4 reflectance(vec2 brdf, vec4 head_on) {
    return (head_on * brdf.x + brdf.y) * (1.0 + head_on * (1.0 / (brdf.x + brdf.y) - 1.0));
}

// What a point sends of the environment, and of the ambient light.
vec3 reflect_surroundings(Point p) {
    // The lobe of a rough surface leans from the mirror direction toward the normal.
    vec3 lobe = mix(reflect(-p.view, p.normal), p.normal, p.roughness * p.roughness);
    vec3 mirrored = ambient / PI + environment_light(lobe, p.roughness);
    vec3 scattered = ambient / PI + irradiance(p.normal);
    vec2 brdf = textureLod(brdf_table, vec2(view_cosine(p), p.roughness), 0.0).xy;
    vec4 metal_and_coat = reflectance(brdf, vec4(p.base, DIELECTRIC_REFLECTANCE));
    return mix(mix(p.base * scattered, mirrored, metal_and_coat.w), metal_and_coat.rgb * mirrored,
               p.metallic);
}

// What hides a light hides the sky around it too, or an environment would drown every shadow.
float surroundings_reaching(vec3 normal) {
    float share = 1.0;
#if SHADOW_COUNT > 0
    for (int i = 0; i < LIGHT_COUNT; i++) {
        float facing = max(-dot(normal, lights[i].direction), 0.0);
        share -= facing * (1.0 - light_reaching(lights[i].shadow)) * (0.7 / float(SHADOW_COUNT));
    }
#endif
    return share;
}

vec3 reflect_one(int i, Point p, vec3 position) {
    vec3 toward_light;
    vec3 light = incoming_light(i, position, toward_light);
    return light * reflect_light(p, toward_light);
}

vec3 reflect_all(Point p, vec3 position, float openness) {
    vec3 color = openness * surroundings_reaching(p.normal) * reflect_surroundings(p);
    FOR_EACH_LIGHT(color += reflect_one(i, p, position));
    return color;
}

// Red runs along the triangle's u, and green against its v: up the image. `side` is -1 on the back.
vec3 mapped_normal(vec3 texel, vec3 normal, float side, vec3 position, vec2 place) {
    mat2x3 steps = mat2x3(dFdx(position), dFdy(position));
    vec2 across = dFdx(place);
    vec2 up = dFdy(place);
    float area = across.x * up.y - up.x * across.y;
    float scale = abs(area) > 1e-20 ? side / area : 0.0;
    vec3 along_u = steps * vec2(up.y, -across.y) * scale;
    vec3 against_v = steps * vec2(up.x, -across.x) * scale;
    vec3 tangent = along_u - normal * dot(along_u, normal);
    tangent *= inversesqrt(max(dot(tangent, tangent), 1e-36));
    vec3 bitangent = cross(normal, tangent);
    if (dot(bitangent, against_v) < 0.0)
        bitangent = -bitangent;
    return normalize(mat3(tangent, bitangent, normal) *
                     ((2.0 * texel - 1.0) * vec3(normal_scale, normal_scale, 1.0)));
}
#endif
