// The vertex stage of a pass over all pixels: one triangle that covers the viewport.
#include "common.glsl"

#if VERTEX
void main() {
    gl_Position = vec4((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1, 0.5, 1.0);
}
#else
layout(location = 0) out vec4 first_output;
#endif
