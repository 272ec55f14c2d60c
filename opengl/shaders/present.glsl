// From the canvas's samples to the target's sRGB. Samples are averaged while they are still
// premultiplied, so that an edge over a transparent background keeps its colour. The variant is
// the number of samples.
#include "screen.glsl"

#if FRAGMENT
layout(std140) uniform Pass {
    ivec2 viewport_corner;
};

uniform IMAGE first_input;

// Written out, since some compilers unroll no loop.
vec4 sum_of_four(ivec2 pixel, int first) {
    return sample_of(first_input, pixel, first) + sample_of(first_input, pixel, first + 1) +
           sample_of(first_input, pixel, first + 2) + sample_of(first_input, pixel, first + 3);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy) - viewport_corner;
    vec4 sum = VARIANT >= 4 ? sum_of_four(pixel, 0) : vec4(0.0);
#if VARIANT != 4
    for (int i = VARIANT >= 4 ? 4 : 0; i < VARIANT; i++)
        sum += sample_of(first_input, pixel, i);
#endif
    vec3 color = sum.rgb / max(sum.a, 1e-6);
    first_output = vec4(ENCODES == 1 ? to_srgb(color) : color, sum.a / float(VARIANT));
}
#endif
