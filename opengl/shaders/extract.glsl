// The first sample of each pixel.
#include "screen.glsl"

#if FRAGMENT
uniform IMAGE first_input;

void main() {
    first_output = texelFetch(first_input, ivec2(gl_FragCoord.xy), 0);
}
#endif
