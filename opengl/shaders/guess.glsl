// Draws each unit as a square at its nearest depth, into an image of the pyramid's finest cells.
#include "common.glsl"
#include "pyramid.glsl"

#if VERTEX
layout(location = 0) in uvec4 footprint;

// A part fills only some of its box's outline.
const float SOLID_SHARE = 0.56;

void main() {
    const float cell = float(1 << FINEST_CELL_BITS);
    vec2 first = vec2(unpack_pixel(footprint.x)) / cell;
    vec2 end = vec2(unpack_pixel(footprint.y) + 1) / cell;
    // Slightly farther, so that no unit hides itself.
    float depth = uintBitsToFloat(footprint.z) * 0.99999 - 1e-6;
    float side = SOLID_SHARE * float(footprint.w) / cell;
    bool stands_in = footprint.w != CERTAIN && side >= 0.5 && !reaches_near_plane(footprint);
    gl_PointSize = max(side, 1.0);
    gl_Position = vec4((first + end) / vec2(levels[0].yz) - 1.0,
                       ZERO_TO_ONE_DEPTH == 1 ? depth : 2.0 * depth - 1.0, 1.0);
    if (!stands_in)
        gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
}
#else
void main() {}
#endif
