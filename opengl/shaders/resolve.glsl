// The steps of passes/fragment_lists.c that run once for each pixel.
#include "screen.glsl"

#define RESOLVES_LISTS ((VARIANT & 3) == 0)
#define RESOLVES_RECORDS ((VARIANT & 3) == 1)
#define EMPTIES_RECORDS ((VARIANT & 3) == 2)
#define SAMPLES (1 << (VARIANT >> 2))

#if FRAGMENT
#include "fragments.glsl"

uniform IMAGE first_input; // With several samples, the canvas that is drawn into.

const int BATCH = 8;
const int MOST_BATCHES = 16;

vec4 sums[SAMPLES];
uint covered = 0u;

bool has_overflowed() {
    return words[0] > node_limit - first_node;
}

// A total order, in which the colour settles ties, so that the order of a list never shows.
bool is_before(uvec4 a, uvec4 b) {
    return a.x != b.x ? a.x > b.x : a.y != b.y ? a.y > b.y : a.z != b.z ? a.z > b.z : a.w > b.w;
}

vec4 color_of(uvec4 node) {
    return vec4(unpackUnorm2x16(node.y), unpackUnorm2x16(node.z));
}

void add_behind(vec4 color, uint samples) {
    covered |= samples;
    for (int i = 0; i < SAMPLES; i++)
        sums[i] = (samples >> i & 1u) != 0u ? over(sums[i], color) : sums[i];
}

// Takes a sum that is spread over the whole pixel, and gives it to the samples that it came from.
void add_group(vec4 sum, uint samples) {
    add_behind(group_color(sum * float(SAMPLES) / float(max(bitCount(samples), 1))), samples);
}

// Blends the nearest nodes that lie behind `last`, and moves `last` on to the farthest of them. The
// batch is small and has constant indices, so that it stays in registers. Returns whether any node
// is left.
bool add_batch(uint head, inout uvec4 last) {
    uvec4 batch[BATCH];
    for (int i = 0; i < BATCH; i++)
        batch[i] = uvec4(0u);
    bool has_more = false;
    for (uint index = head; index != 0u;) {
        uvec4 node = nodes[index];
        index = node.w & LINK;
        node = is_before(last, node) ? node : uvec4(0u);
        for (int i = 0; i < BATCH; i++) {
            uvec4 held = batch[i];
            bool displaces = is_before(node, held);
            batch[i] = displaces ? node : held;
            node = displaces ? held : node;
        }
        has_more = has_more || node.x != 0u;
    }
    for (int i = 0; i < BATCH; i++)
        add_behind(color_of(batch[i]), batch[i].w >> 24);
    last = batch[BATCH - 1];
    return has_more;
}

// Each batch reads the whole list, so a very long one ends in a single group.
void add_rest(uint head, uvec4 last) {
    vec4 sum = vec4(0.0);
    uint samples = 0u;
    for (uint index = head; index != 0u;) {
        uvec4 node = nodes[index];
        vec4 color = color_of(node);
        uint own = is_before(last, node) ? node.w >> 24 : 0u;
        sum += optical_terms(vec4(color.rgb / max(color.a, 1e-6), color.a)) * float(bitCount(own));
        samples |= own;
        index = node.w & LINK;
    }
    add_group(sum / float(SAMPLES), samples);
}

void add_list(uint head) {
    uvec4 last = uvec4(0xFFFFFFFFu);
    bool has_more = head != 0u;
    for (int i = 0; i < MOST_BATCHES && has_more; i++)
        has_more = add_batch(head, last);
    if (has_more)
        add_rest(head, last);
}

// A shader has one colour for all its samples. So it blends each over the canvas by itself, and
// gives them their mean, which leaves the pixel just as if each had its own.
void write_sums() {
#if MULTISAMPLED
    vec4 total = vec4(0.0);
    covered &= uint(gl_SampleMaskIn[0]); // Clipping may cut the viewport's triangle in two.
    for (int i = 0; i < SAMPLES; i++) {
        vec4 blended = over(sums[i], texelFetch(first_input, ivec2(gl_FragCoord.xy), i));
        total += (covered >> i & 1u) != 0u ? blended : vec4(0.0);
    }
    first_output = total / float(max(bitCount(covered), 1));
    gl_SampleMask[0] = int(covered);
#else
    first_output = sums[0];
#endif
}

void main() {
    for (int i = 0; i < SAMPLES; i++)
        sums[i] = vec4(0.0);
#if RESOLVES_LISTS
    uint head = words[head_word()];
    if (head == 0u || has_overflowed())
        discard;
    add_list(head);
    write_sums();
#elif RESOLVES_RECORDS
    uint samples = words[record_word() + COVERED];
    if (samples == 0u)
        discard;
    for (uint i = 0u; i < GROUP_COUNT; i++)
        add_group(vec4(nodes[(record_word() + GROUPS) / 4u + i]) / FIXED_ONE, samples);
    write_sums();
#elif EMPTIES_RECORDS
    for (uint i = 0u; i < RECORD_SIZE / 4u; i++)
        nodes[record_word() / 4u + i] = uvec4(0u);
#else
    if (!has_overflowed())
        discard;
#endif
}
#endif
