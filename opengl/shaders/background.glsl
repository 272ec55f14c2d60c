// The variants are those of lam_background_kind, and three that start from an earlier frame.
#include "screen.glsl"
#include "environment.glsl"
#include "tone.glsl"

#define VERTICAL 1
#define HORIZONTAL 2
#define RADIAL 3
#define RADIAL_CORNER 4
#define PICTURE 5
#define SURROUNDINGS 6
#define BACKDROP_COLOR 16
#define BACKDROP_DEPTH 17
#define LINEAR_BACKDROP 18

#if FRAGMENT
layout(std140) uniform Pass {
    vec4 first_color; // Both are sRGB.
    vec4 second_color;
    vec4 scale_or_offset;
};

uniform sampler2D color_map;
uniform IMAGE first_input;

vec4 decode(vec4 color) {
    return premultiply(vec4(to_linear(color.rgb), color.a));
}

float gradient(vec2 place) {
    float radius = length(2.0 * place - 1.0);
    switch (VARIANT) {
    case VERTICAL:
        return place.y;
    case HORIZONTAL:
        return place.x;
    case RADIAL:
        return min(radius, 1.0);
    default:
        return radius * sqrt(0.5);
    }
}

void main() {
    vec2 place = picture_point() / picture_size;
    ivec2 pixel = ivec2(FRAGMENT_POINT) + ivec2(scale_or_offset.xy);
#if VARIANT == BACKDROP_DEPTH
    if (any(lessThan(pixel, ivec2(0))) || any(greaterThanEqual(pixel, ivec2(scale_or_offset.zw))))
        discard;
    gl_FragDepth = sample_of(first_input, pixel, 0).x;
#elif VARIANT == BACKDROP_COLOR
    first_output = decode(sample_of(first_input, pixel, 0));
#elif VARIANT == LINEAR_BACKDROP
    first_output = premultiply(sample_of(first_input, pixel, 0));
#elif VARIANT == PICTURE
    vec4 texel = premultiply(texture(color_map, 0.5 + (place - 0.5) * scale_or_offset.xy));
    first_output = texel + decode(first_color) * (1.0 - texel.a);
#elif VARIANT == SURROUNDINGS
    vec3 sight = vec3((place - 0.5) * scale_or_offset.xy, -1.0);
    first_output = vec4(expose(environment_light(sight, scale_or_offset.z)), 1.0);
#elif ENCODES
    first_output = mix(first_color, second_color, gradient(place));
#else
    first_output = decode(mix(first_color, second_color, gradient(place)));
#endif
}
#endif
