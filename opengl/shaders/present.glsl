// From the canvas's samples to the target's sRGB. Samples are averaged while they are still
// premultiplied, so that an edge over a transparent background keeps its colour.
#include "screen.glsl"

#if FRAGMENT
layout(std140) uniform Pass {
    ivec2 viewport_corner;
    int sample_count;
};

uniform IMAGE first_input;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy) - viewport_corner;
    vec4 sum = texelFetch(first_input, pixel, 0);
#if MULTISAMPLED
    for (int i = 1; i < sample_count; i++)
        sum += texelFetch(first_input, pixel, i);
#endif
    first_output = vec4(to_srgb(sum.rgb / max(sum.a, 1e-6)), sum.a / float(sample_count));
}
#endif
