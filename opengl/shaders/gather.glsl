// Copies the records of the marked units one after another, and makes them the instances of their
// clusters' commands. A record's place is the number of marks before its own. So instances keep
// their order however the device schedules its work, and parts that coincide do not flicker.
// One work group takes a block, and each lane one word of its marks.
#include "units.glsl"

layout(local_size_x = 64) in;

layout(std430, binding = 7) writeonly restrict buffer Chosen { uvec4 chosen[]; };

void main() {
    uint block = gl_WorkGroupID.x;
    uint lane = gl_LocalInvocationIndex;
    uint marks = blocks[block].marks[lane];
    uint place = 0u;
    for (uint i = 0u; i < block; i++)
        place += blocks[i].count;
    for (uint i = 0u; i < lane && marks != 0u; i++)
        place += uint(bitCount(blocks[block].marks[i]));
    for (; marks != 0u; marks &= marks - 1u, place++) {
        uvec2 unit = units[32u * gl_GlobalInvocationID.x + uint(findLSB(marks))];
        // It starts as the number of the cluster's first unit, which is no less than its first place.
        atomicMin(commands[unit.y].first_record, place);
        atomicAdd(commands[unit.y].instance_count, 1u);
        for (uint i = 0u; i < RECORD_SIZE; i++)
            chosen[place * RECORD_SIZE + i] = records[unit.x * RECORD_SIZE + i];
    }
}
