// Fast approximate anti-aliasing, after the idea of Lottes (2009): a pixel on an edge is mixed with
// its neighbour across it, the more the nearer it is to a stair's step. Pixels count from the top.
#include "screen.glsl"

#if FRAGMENT
layout(std140) uniform Pass {
    ivec4 bounds;
    float threshold;
    float min_threshold;
};

uniform sampler2D first_input;  // Colours.
uniform sampler2D second_input; // Their brightness.

const int SEARCH = 12;
const float WHITE = 8.0 * 255.0 * 255.0;

#if VARIANT == 0
// What is transparent counts as darker than black, so that any colour has an edge against it.
void main() {
    vec4 color = texelFetch(first_input, ivec2(gl_FragCoord.xy), 0);
    vec3 bytes = round(255.0 * to_srgb(min(color.rgb / max(color.a, 1e-6), 1.0)));
    float luma = dot(bytes, vec3(2.0, 5.0, 1.0));
    first_output = vec4((luma + 4.0 * 255.0) * round(255.0 * color.a) - WHITE / 2.0);
}
#else
ivec2 near_by(ivec2 offset) {
    return flip(clamp(flip(ivec2(gl_FragCoord.xy)) + offset, bounds.xy, bounds.zw));
}

float brightness(ivec2 offset) {
    return texelFetch(second_input, near_by(offset), 0).x;
}

float bend(float before, float own, float after) {
    return abs(before + after - 2.0 * own);
}

// How far the edge goes one way, and by how much the brightness of its two sides changes there.
vec2 follow(ivec2 along, ivec2 across, float own, float other) {
    for (int i = 1; i <= SEARCH; i++) {
        float change = brightness(along * i) + brightness(along * i + across) - (own + other);
        if (abs(change) > abs(other - own) * 0.5)
            return vec2(float(i) - 0.5, change);
    }
    return vec2(SEARCH, 0.0);
}

// The share of the pixel that the true edge leaves to its neighbour's colour.
float stair_share(ivec2 across, float own, float other) {
    ivec2 along = abs(across.yx);
    vec2 back = follow(-along, across, own, other);
    vec2 forth = follow(along, across, own, other);
    vec2 nearer = back.x < forth.x ? back : forth;
    return nearer.y * (other - own) > 0.0 ? 0.5 - nearer.x / (back.x + forth.x) : 0.0;
}

// `sides` are the left, right, upper and lower neighbours.
vec4 smooth_edge(vec4 color, float own, vec4 sides, float contrast) {
    vec4 corners = vec4(brightness(ivec2(-1, -1)), brightness(ivec2(1, -1)),
                        brightness(ivec2(-1, 1)), brightness(ivec2(1, 1)));
    vec2 bends = vec2(bend(sides.x, own, sides.y), bend(sides.z, own, sides.w));
    bool is_level =
        bend(corners.x, sides.z, corners.y) + 2.0 * bends.x + bend(corners.z, sides.w, corners.w) <=
        bend(corners.x, sides.x, corners.z) + 2.0 * bends.y + bend(corners.y, sides.y, corners.w);
    vec2 pair = is_level ? sides.zw : sides.xy;
    bool is_before = abs(pair.y - own) <= abs(pair.x - own);
    ivec2 across = (is_level ? ivec2(0, 1) : ivec2(1, 0)) * (is_before ? -1 : 1);
    // This softens specks and short stairs, but not the sides of straight edges and lines.
    float speck_share = 0.2 * min(bends.x, bends.y) / contrast;
    float share = max(stair_share(across, own, is_before ? pair.x : pair.y), speck_share);
    return mix(color, texelFetch(first_input, near_by(across), 0), share);
}

void main() {
    float own = brightness(ivec2(0));
    vec4 sides = vec4(brightness(ivec2(-1, 0)), brightness(ivec2(1, 0)), brightness(ivec2(0, -1)),
                      brightness(ivec2(0, 1)));
    float low = min(own, min(min(sides.x, sides.y), min(sides.z, sides.w)));
    float high = max(own, max(max(sides.x, sides.y), max(sides.z, sides.w)));
    first_output = texelFetch(first_input, ivec2(gl_FragCoord.xy), 0);
    if (high - low > max(high * threshold, WHITE * min_threshold))
        first_output = smooth_edge(first_output, own, sides, high - low);
}
#endif
#endif
