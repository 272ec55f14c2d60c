// Gives the canvas the lines of passes/lines_apart.c: their colours, or with NO_COLOR their depths.
#include "screen.glsl"

#if FRAGMENT
uniform sampler2D second_input; // The lines.
uniform IMAGE first_input;      // The depth of the opaque triangles.

void main() {
    ivec2 pixel = ivec2(FRAGMENT_POINT);
    vec4 line = texelFetch(second_input, pixel, 0);
    if ((NO_COLOR == 1 ? line.x : line.a) == 0.0)
        discard;
#if NO_COLOR
    // A line that shows lies just above its surface, at every sample.
    for (int i = 0; i < VARIANT; i++)
        line.x = max(line.x, sample_of(first_input, pixel, i).x * (1.0 + 2e-6));
    gl_FragDepth = line.x;
#else
    first_output = line;
#endif
}
#endif
