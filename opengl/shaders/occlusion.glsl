// Screen-space ambient occlusion from depths alone. Each pixel looks along a spiral for what rises
// above its own plane (McGuire and others, 2012), and a blur averages the sixteen spirals.
// The images of distances and shade have their top row first.
#include "screen.glsl"

#if FRAGMENT
layout(std140) uniform Pass { // A lam_occlusion_plan.
    vec4 distance_terms;
    vec2 center;
    vec2 pixel_sides;
    ivec4 bounds;
    vec3 fog_terms;
    float bias;
    float gain;
    int sample_count;
    vec4 spirals[16];
};

uniform IMAGE first_input;      // The depth of opaque triangles,
uniform IMAGE second_input;     // and that with lines and sprites.
uniform sampler2D third_input;  // Distances.
uniform sampler2D fourth_input; // Shade.

const float NOTHING = 1e9; // The distance of the background.
const float REACH = 88.0;
const float LEAST_SINE = 0.12;
const float RANGE = 1.5; // In radii. What is farther from a point casts no halo on it.
const mat2 GOLDEN_TURN = mat2(-0.73736888, 0.67549029, -0.67549029, -0.73736888);

float distance_of(float depth) {
    return depth > 0.0 ? planned_distance(distance_terms, depth) : NOTHING;
}

ivec2 within_bounds(ivec2 pixel) {
    return clamp(pixel, bounds.xy, bounds.zw);
}

float distance_at(ivec2 pixel) {
    float found = texelFetch(third_input, within_bounds(pixel), 0).x;
    return pixel == within_bounds(pixel) ? found : NOTHING;
}

float shade_at(ivec2 pixel) {
    return texelFetch(fourth_input, within_bounds(pixel), 0).x;
}

// What the size of a pixel is multiplied by at a distance.
float spread_at(float z) {
    return PERSPECTIVE == 1 ? z : 1.0;
}

// With y down and z away from the eye.
vec3 point_at(ivec2 pixel, float z) {
    return vec3((vec2(pixel) - center) * pixel_sides * spread_at(z), z);
}

// The distances from two pixels before to two after, without the middle one.
vec4 distances_along(ivec2 pixel, ivec2 way) {
    return vec4(distance_at(pixel - 2 * way), distance_at(pixel - way), distance_at(pixel + way),
                distance_at(pixel + 2 * way));
}

// The change in distance over one pixel, on the side where the surface goes on straighter.
float slope_of(float z, vec4 row) {
    float back = z - row.y;
    float forth = row.z - z;
    float slope = abs(row.y - row.x - back) < abs(row.w - row.z - forth) ? back : forth;
    return abs(slope) < NOTHING / 2.0 ? slope : 0.0;
}

vec3 normal_at(ivec2 pixel, float z) {
    vec2 slopes = vec2(slope_of(z, distances_along(pixel, ivec2(1, 0))),
                       slope_of(z, distances_along(pixel, ivec2(0, 1))));
    float depth = PERSPECTIVE == 1 ? z + dot(slopes, vec2(pixel) - center) : 1.0;
    return normalize(vec3(slopes / pixel_sides, -depth));
}

float gather(ivec2 pixel, float z) {
    vec3 point = point_at(pixel, z);
    vec3 normal = normal_at(pixel, z);
    float side = spread_at(z) * pixel_sides.y;
    float reach = min(1.0 / side, REACH);
    float radius = reach * side;
    float fading = -1.0 / (radius * radius * RANGE * RANGE);
    vec2 ring = vec2(pixel_sides.y / pixel_sides.x, 1.0) * reach / float(sample_count);
    vec3 spiral = spirals[(pixel.x & 3) + (pixel.y & 3) * 4].xyz;
    float sum = 0.0;
    for (int i = 0; i < sample_count; i++) {
        vec2 offset = spiral.xy * (spiral.z + float(i)) * ring;
        ivec2 to = within_bounds(pixel + ivec2(floor(offset + 0.5)));
        vec3 v = point_at(to, texelFetch(third_input, to, 0).x) - point;
        float square = dot(v, v) + 1e-20;
        float sine = (dot(v, normal) - radius * bias) * inversesqrt(square);
        sum += max(sine - LEAST_SINE, 0.0) * max(square * fading + 1.0, 0.0);
        spiral.xy = GOLDEN_TURN * spiral.xy;
    }
    return sum;
}

// Over one period of the spirals, and only along the pixel's own surface.
float blur(ivec2 pixel, float z, ivec2 way) {
    vec4 row = distances_along(pixel, way);
    float slope = slope_of(z, row);
    float strictness = 1.0 / (2.0 * spread_at(z) * pixel_sides.y + abs(slope));
    vec4 off = abs(row - z - slope * vec4(-2.0, -1.0, 1.0, 2.0));
    vec4 weights = clamp(2.0 - off * strictness, 0.0, 1.0) * vec4(0.5, 1.0, 1.0, 0.5);
    vec4 shades = vec4(shade_at(pixel - 2 * way), shade_at(pixel - way), shade_at(pixel + way),
                       shade_at(pixel + 2 * way));
    return (shade_at(pixel) + dot(weights, shades)) / (1.0 + dot(weights, vec4(1.0)));
}

// A sample of MSAA takes the shade of its pixel or of a neighbour, whichever is closest in depth.
ivec2 closest_pixel(ivec2 pixel, float z) {
    const ivec2 offsets[4] = ivec2[](ivec2(-1, 0), ivec2(1, 0), ivec2(0, -1), ivec2(0, 1));
    ivec2 closest = pixel;
    float least = abs(distance_at(pixel) - z);
    for (int i = 0; i < 4 * MULTISAMPLED; i++) {
        float gap = 4.0 * abs(distance_at(pixel + offsets[i]) - z);
        closest = gap < least ? pixel + offsets[i] : closest;
        least = min(least, gap);
    }
    return closest;
}

#if VARIANT == 0
void main() {
    first_output = vec4(distance_of(sample_of(first_input, flip(ivec2(FRAGMENT_POINT)), 0).x));
}
#elif VARIANT < 4
void main() {
    ivec2 pixel = ivec2(FRAGMENT_POINT);
    float z = distance_at(pixel);
    first_output = vec4(0.0);
    if (z < NOTHING)
        first_output.x = VARIANT == 1 ? gather(pixel, z) : blur(pixel, z, ivec2(3 - VARIANT, VARIANT - 2));
}
#else
void main() {
    ivec2 pixel = ivec2(FRAGMENT_POINT);
    float z = distance_of(sample_of(first_input, pixel, SAMPLE).x);
    // Lines and labels that float in front are not part of the surface.
    float lift = z - distance_of(sample_of(second_input, pixel, SAMPLE).x);
    float shade = shade_at(closest_pixel(flip(pixel), z));
    if (shade <= 0.0 || z >= NOTHING || lift >= 0.25)
        discard;
    first_output = vec4(mix(exp2(-shade * gain), 1.0, planned_fog(fog_terms, z)));
}
#endif
#endif
