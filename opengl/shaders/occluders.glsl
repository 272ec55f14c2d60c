// The canvas's depth without the lines and sprites of the cover; see passes/cover.c.
#include "screen.glsl"

#if FRAGMENT
#include "cover.glsl"

uniform IMAGE first_input;  // The depth of the opaque triangles.
uniform IMAGE second_input; // The canvas's.

void main() {
    ivec2 pixel = ivec2(FRAGMENT_POINT);
    float depth = sample_of(second_input, pixel, SAMPLE).x;
    float surface = SURFACES == 1 ? sample_of(first_input, pixel, SAMPLE).x : 0.0;
    gl_FragDepth = is_under_cover(depth) ? surface : depth;
}
#endif
