// Gives an image of translucent surfaces to be blended. Empty samples are discarded, so that an
// occlusion query counts the others.
#include "screen.glsl"

#if FRAGMENT
uniform IMAGE first_input;
uniform IMAGE second_input;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 color = texelFetch(first_input, pixel, SAMPLE);
#if WEIGHTED
    float weight = texelFetch(second_input, pixel, SAMPLE).x;
    color = premultiply(vec4(color.rgb / max(weight, 1e-6), 1.0 - color.a));
#endif
    if (color.a <= 0.0)
        discard;
    first_output = color;
}
#endif
