// Eye-dome shading (Boucheny, 2009): a point is darkened by as much as the pixels around it are
// nearer. One pass finds each pixel's light, and another multiplies its samples by that.
#include "screen.glsl"

#if FRAGMENT
layout(std140) uniform Pass { // A lam_eye_dome_plan.
    vec4 distance_terms;
    ivec4 bounds;
    vec3 fog_terms;
    float gain;
    vec4 taps[16];
    float pixel_side;
    bool is_perspective;
};

uniform IMAGE first_input;     // The depth of opaque triangles,
uniform IMAGE second_input;    // and that with lines and sprites.
uniform sampler2D third_input; // Light.

#if VARIANT == 0
float depth_at(ivec2 pixel) {
    return sample_of(second_input, flip(clamp(pixel, bounds.xy, bounds.zw)), 0).x;
}

void main() {
    ivec2 pixel = flip(ivec2(FRAGMENT_POINT));
    first_output = vec4(1.0);
    if (depth_at(pixel) <= 0.0)
        return;
    float z = planned_distance(distance_terms, depth_at(pixel));
    float side = (is_perspective ? z : 1.0) * pixel_side;
    float sum = 0.0;
    float total = 1e-6;
    for (int i = 0; i < 16; i++) {
        float depth = depth_at(pixel + ivec2(taps[i].xy));
        float rise = depth > 0.0 ? max(z - planned_distance(distance_terms, depth), 0.0) : 0.0;
        sum += rise / (side * taps[i].z + rise) * taps[i].w;
        total += float(depth > 0.0);
    }
    first_output = vec4(mix(exp2(-gain * sum / total), 1.0, planned_fog(fog_terms, z)));
}
#else
void main() {
    ivec2 pixel = ivec2(FRAGMENT_POINT);
    float surface = SURFACES == 1 ? sample_of(first_input, pixel, SAMPLE).x : 0.0;
    if (sample_of(second_input, pixel, SAMPLE).x <= surface)
        discard;
    first_output = vec4(texelFetch(third_input, pixel, 0).x);
}
#endif
#endif
