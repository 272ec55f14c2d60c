// One work group copies the commands of one slice that draw anything, in their order, and counts
// them. Each lane takes a run of the slice.
#include "command.glsl"

const uint LANES = 128u;
layout(local_size_x = 128) in;

struct Slice {
    uint first;
    uint count;
    uint kept;
};

layout(std430, binding = 0) restrict buffer Slices { Slice slices[]; };
layout(std430, binding = 1) readonly restrict buffer Source { Command source[]; };
layout(std430, binding = 2) writeonly restrict buffer Compacted { Command compacted[]; };

shared uint kept_counts[LANES];

bool draws(uint i) {
    return source[i].instance_count > 0u && source[i].index_count > 0u;
}

void main() {
    Slice slice = slices[gl_WorkGroupID.x];
    uint lane = gl_LocalInvocationIndex;
    uint run = (slice.count + LANES - 1u) / LANES;
    uint first = slice.first + min(lane * run, slice.count);
    uint end = min(first + run, slice.first + slice.count);
    uint kept = 0u;
    for (uint i = first; i < end; i++)
        kept += uint(draws(i));
    kept_counts[lane] = kept;
    memoryBarrierShared();
    barrier();
    uint place = slice.first;
    for (uint i = 0u; i < lane; i++)
        place += kept_counts[i];
    for (uint i = first; i < end; i++) {
        if (draws(i))
            compacted[place++] = source[i];
    }
    if (lane == LANES - 1u)
        slices[gl_WorkGroupID.x].kept = place - slice.first;
}
