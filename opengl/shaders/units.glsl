// The buffers of scene/cull.h. A unit is a cluster of one item.
#include "command.glsl"
#include "common.glsl"
#include "pyramid.glsl"

const uint RECORD_SIZE = 7u;
const uint NONE = 0xFFFFFFFFu;

struct Bounds {
    vec3 center;
    float reach; // Half the logical width of lines, or 0. Negative if it must never be culled.
    vec3 half_size;
    float cone_sine; // Above 1 if back faces show.
    vec3 cone_axis;
    uint first_filtered; // The filtered command of its first unit, or NONE.
    bool is_rich;        // Its vertices are.
    bool can_be_thinned; // Its segments all look alike, and all show.
};

// A bit for each of so many units, which is set if it is to be drawn whole in this round.
const uint BLOCK_UNITS = 2048u;
struct Block {
    uint count; // Of those that are set.
    uint marks[64];
};

layout(std430, binding = 0) readonly restrict buffer Units { uvec2 units[]; }; // Record, cluster.
layout(std430, binding = 1) readonly restrict buffer Records { uvec4 records[]; };
layout(std430, binding = 2) readonly restrict buffer AllBounds { Bounds bounds[]; };
layout(std430, binding = 3) restrict buffer Commands { Command commands[]; }; // By cluster.
layout(std430, binding = 4) restrict buffer Marks { Block blocks[]; };
layout(std430, binding = 5) restrict buffer Queue {
    uvec3 filter_groups;
    uint queue_length;
    uint triangles_kept;
    uint queue[];
};

bool is_vacant(uint record) {
    return records[record * RECORD_SIZE + 6u].w == 0u;
}

// Takes the array's positions to eye coordinates.
mat4x3 model_view(uint record) {
    mat4 rows;
    for (uint i = 0u; i < 4u; i++)
        rows[i] = uintBitsToFloat(records[record * RECORD_SIZE + i]);
    vec3 high = vec3(rows[0].w, rows[1].w, rows[2].w);
    precise vec3 offset = (high - eye_high) + (rows[3].xyz - eye_low);
    mat3 linear = rotation * transpose(mat3(rows));
    return mat4x3(linear[0], linear[1], linear[2], rotation * offset);
}

// Has gather.glsl add a unit to the instances of its cluster's command.
void draw_as_instance(uint index) {
    atomicOr(blocks[index / BLOCK_UNITS].marks[index % BLOCK_UNITS / 32u], 1u << index % 32u);
    atomicAdd(blocks[index / BLOCK_UNITS].count, 1u);
}
