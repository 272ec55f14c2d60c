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

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    ivec3 source = level > 0 ? levels[level - 1].xyz : ivec3(0, viewport_size);
    float depth = 1.0;
    for (int i = 0; i < VARIANT * VARIANT; i++) {
        ivec2 texel = min(cell * VARIANT + ivec2(i % VARIANT, i / VARIANT), source.yz - 1);
        depth = min(depth, farthest_sample(texel + ivec2(source.x, 0)));
    }
    if (all(lessThan(cell, levels[level].yz)))
        imageStore(pyramid, cell + ivec2(levels[level].x, 0), vec4(depth));
}
