// The vertex stage of a pass over all pixels: one triangle that covers the viewport.
#include "common.glsl"

#if VERTEX
void main() {
    gl_Position = vec4((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1, 0.5, 1.0);
}
#else
layout(location = 0) out vec4 first_output;

// Between pixels counted from the bottom and from the top.
ivec2 flip(ivec2 pixel) {
    return ivec2(pixel.x, int(viewport_size.y) - 1 - pixel.y);
}

// By the terms of lamina/plans.h.
float planned_distance(vec4 terms, float depth) {
    return (depth * terms.x + terms.y) / (depth * terms.z + terms.w);
}

float planned_fog(vec3 terms, float range) {
    return clamp(range * terms.x + terms.y, 0.0, 1.0) * terms.z;
}
#endif
