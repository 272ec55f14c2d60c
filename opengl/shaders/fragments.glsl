// The buffer of passes/fragment_lists.c, which explains the method. Its first word counts the
// nodes that were asked for. A node is a fragment: its depth, two words of premultiplied colour,
// and the samples that it covers above the index of the next node, or 0.
#include "band.glsl"
#include "remainder.glsl"

layout(std430, binding = 0) buffer Words {
    uint words[];
};

// The same buffer. As an image it may be larger than a storage block can be.
layout(rgba32ui, binding = 0) writeonly uniform uimageBuffer nodes;

const uint LINK = 0xFFFFFFu;

// After an overflow each pixel has a record in place of a list. These are offsets in it, in words.
const uint NEAREST = 8u; // How many surfaces it keeps in order.
const uint PIVOT = 0u;
const uint COVERED = 1u; // The samples that have any fragment.
const uint DEPTHS = 3u;  // The nearest at the first sample, and one more, in order.
const uint GROUPS = 12u; // Sums as in remainder.glsl: one for each of the nearest, and its three.
const uint GROUP_COUNT = NEAREST + 3u;
const uint RECORD_SIZE = GROUPS + 4u * GROUP_COUNT;
const float FIXED_ONE = 65536.0;

uint pixel_number() {
    ivec2 pixel = ivec2(gl_FragCoord.xy) - band_corner;
    return uint(pixel.y * band_width + pixel.x);
}

// Both skip the four words at the start.
uint head_word() {
    return 4u + pixel_number();
}

uint record_word() {
    return 4u + pixel_number() * RECORD_SIZE;
}

// Never 0, and in the order of the depths.
uint depth_bits(float depth) {
    return floatBitsToUint(max(depth, 1e-30));
}

void add_to_list(vec4 color, float depth, uint samples) {
    uint node = first_node + atomicAdd(words[0], 1u);
    color = premultiply(color);
    if (node >= node_limit)
        return;
    uint next = atomicExchange(words[head_word()], node);
    imageStore(nodes, int(node), uvec4(depth_bits(depth), packUnorm2x16(color.rg),
                                       packUnorm2x16(color.ba), samples << 24 | next));
}

// Each slot keeps the greater depth and passes the lesser on, which sorts whatever the order in
// which fragments arrive (Liu et al., 2010).
void note_depth(float alpha, float depth, uint samples) {
    uint record = record_word();
    uint passed = depth_bits(depth);
    atomicMax(words[record + PIVOT], pivot_key(alpha, depth));
    if ((samples & 1u) == 0u || passed <= words[record + DEPTHS + NEAREST])
        return;
    for (uint i = 0u; i <= NEAREST && passed != 0u; i++)
        passed = min(passed, atomicMax(words[record + DEPTHS + i], passed));
}

// A fragment joins the noted depth that is closest to its own, so that the triangles of one surface
// which share a pixel count as one. Sums of integers do not depend on the order of arrival.
void add_to_record(vec4 color, float depth, uint samples) {
    uint record = record_word();
    uint group = 0u;
    uint before = words[record + DEPTHS];
    for (uint i = 1u; i <= NEAREST; i++) {
        uint after = words[record + DEPTHS + i];
        group += uint(after != 0u && 2u * depth_bits(depth) < before + after);
        before = after;
    }
    if (group == NEAREST)
        group += uint(group_of(pivot_key(color.a, depth), words[record + PIVOT]));
    float share = float(bitCount(samples)) / float(sample_count);
    uvec4 terms = uvec4(optical_terms(color) * share * FIXED_ONE + 0.5);
    atomicOr(words[record + COVERED], samples);
    for (uint i = 0u; i < 4u; i++)
        atomicAdd(words[record + GROUPS + 4u * group + i], terms[i]);
}
