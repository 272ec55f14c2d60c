// The first sample of each pixel, as the four bytes of its float.
#include "screen.glsl"

#if FRAGMENT
uniform IMAGE first_input;

void main() {
    uint bits = floatBitsToUint(sample_of(first_input, ivec2(gl_FragCoord.xy), 0).x);
    first_output = vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
}
#endif
