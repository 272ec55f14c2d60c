// Makes one level of the pyramid. The variant is the texels of the source to a side of one cell.
#include "common.glsl"
#include "pyramid.glsl"

layout(local_size_x = 16, local_size_y = 4) in;

layout(r32f, binding = 0) writeonly restrict uniform image2D pyramid;
uniform IMAGE first_input;

float farthest_sample(ivec2 texel) {
    float depth = texelFetch(first_input, texel, 0).x;
#if MULTISAMPLED
    for (int i = 1; i < sample_count; i++)
        depth = min(depth, texelFetch(first_input, texel, i).x);
#endif
    return depth;
}

float farthest_in(ivec2 cell) {
    float depth = 1.0;
#if VARIANT == 4 && !MULTISAMPLED
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(4 * cell + 2 * ivec2(i & 1, i >> 1) + 1);
        vec4 four = textureGather(first_input, corner / viewport_size);
        depth = min(depth, min(min(four.x, four.y), min(four.z, four.w)));
    }
#else
    ivec3 source = level > 0 ? levels[level - 1].xyz : ivec3(0, viewport_size);
    for (int i = 0; i < VARIANT * VARIANT; i++) {
        ivec2 texel = min(cell * VARIANT + ivec2(i % VARIANT, i / VARIANT), source.yz - 1);
        depth = min(depth, farthest_sample(texel + ivec2(source.x, 0)));
    }
#endif
    return depth;
}

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    float depth = farthest_in(cell);
    if (all(lessThan(cell, levels[level].yz)))
        imageStore(pyramid, cell + ivec2(levels[level].x, 0), vec4(depth));
}
