// The steps of passes/fragment_lists.c that run once for each pixel.
#include "common.glsl"
#include "band.glsl"

#define RESOLVES_LISTS ((VARIANT & 3) == 0)
#define RESOLVES_RECORDS ((VARIANT & 3) == 1)
#define EMPTIES_RECORDS ((VARIANT & 3) == 2)
#define SAMPLES (1 << (VARIANT >> 2))

uniform usamplerBuffer voxels; // The buffer, as a texture, in a unit that triangles leave alone.

uvec4 node_at(uint index) {
    return texelFetch(voxels, int(index));
}

bool has_overflowed() {
    return node_at(0u).x > node_limit - first_node;
}

#if VERTEX
// Two triangles for each tile of the band. Most of a picture has no lists, and those tiles vanish.
void main() {
    const int TILE = 16;
    int across = band_width / TILE;
    ivec2 tile = TILE * ivec2(gl_VertexID / 6 % across, gl_VertexID / 6 / across);
    uvec4 heads = uvec4(0u);
    for (int row = tile.y; row < min(tile.y + TILE, band_height); row++) {
        for (int i = 0; i < TILE / 4; i++)
            heads |= node_at(uint(1 + (row * band_width + tile.x) / 4 + i));
    }
    ivec2 corner = ivec2(0x32, 0x2C) >> gl_VertexID % 6 & 1;
    corner *= RESOLVES_LISTS && (heads == uvec4(0u) || has_overflowed()) ? 0 : TILE;
    gl_Position = vec4(vec2(band_corner + tile + corner) / viewport_size * 2.0 - 1.0, 0.5, 1.0);
}
#endif

#if FRAGMENT
#include "fragments.glsl"

layout(location = 0) out vec4 first_output;
uniform IMAGE first_input; // With several samples, the canvas that is drawn into.

const int MOST_BATCHES = 16;

// There are no arrays here: devices keep them in memory, which is many times slower. A matrix holds
// the sums of four samples, with a column for each channel.
mat4 low_sums = mat4(0.0), high_sums = mat4(0.0);
uint covered = 0u;

uint word_at(uint index) {
    return node_at(index / 4u)[index % 4u];
}

// A total order, in which the colour settles ties, so that the order of a list never shows.
bool is_before(uvec4 a, uvec4 b) {
    ivec4 signs = (ivec4(greaterThan(a, b)) - ivec4(lessThan(a, b))) * ivec4(8, 4, 2, 1);
    return signs.x + signs.y + signs.z + signs.w > 0;
}

// Leaves the nearer of two nodes in `first`.
void order(inout uvec4 first, inout uvec4 second) {
    uvec4 change = is_before(second, first) ? first ^ second : uvec4(0u);
    first ^= change;
    second ^= change;
}

vec4 color_of(uvec4 node) {
    return vec4(ivec4(node.y, node.y >> 16, node.z, node.z >> 16) & 0xFFFF) * (1.0 / 65535.0);
}

// 1 for each of the first four samples that is in a mask.
vec4 shares_of(uint samples) {
    return vec4(notEqual(samples & uvec4(1u, 2u, 4u, 8u), uvec4(0u)));
}

void add_behind(vec4 color, uint samples) {
    covered |= samples;
    low_sums += outerProduct(shares_of(samples) * (1.0 - low_sums[3]), color);
    high_sums += outerProduct(shares_of(samples >> 4) * (1.0 - high_sums[3]), color);
}

void add_node(uvec4 node) {
    add_behind(color_of(node), node.w >> 24);
}

// Takes a sum that is spread over the whole pixel, and gives it to the samples that it came from.
void add_group(vec4 sum, uint samples) {
    add_behind(group_color(sum * float(SAMPLES) / float(max(bitCount(samples), 1))), samples);
}

// Blends the eight nearest nodes that lie behind `last`, and moves `last` on to the farthest of
// them. Returns whether any node is left. Loops test at their end, since an emulated device also
// runs the body that fails a test.
bool add_batch(uint index, inout uvec4 last) {
    uvec4 a = uvec4(0u), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
    bool has_more = false;
    do {
        uvec4 node = node_at(index);
        index = node.w & LINK;
        node = is_before(last, node) ? node : uvec4(0u);
        order(a, node), order(b, node), order(c, node), order(d, node);
        order(e, node), order(f, node), order(g, node), order(h, node);
        has_more = has_more || node.x != 0u;
    } while (index != 0u);
    add_node(a), add_node(b), add_node(c), add_node(d);
    add_node(e), add_node(f), add_node(g), add_node(h);
    last = h;
    return has_more;
}

// Each batch reads the whole list, so a very long one ends in a single group.
void add_rest(uint index, uvec4 last) {
    vec4 sum = vec4(0.0);
    uint samples = 0u;
    do {
        uvec4 node = node_at(index);
        vec4 color = color_of(node);
        uint own = is_before(last, node) ? node.w >> 24 : 0u;
        sum += optical_terms(vec4(color.rgb / max(color.a, 1e-6), color.a)) * float(bitCount(own));
        samples |= own;
        index = node.w & LINK;
    } while (index != 0u);
    add_group(sum / float(SAMPLES), samples);
}

// Whether what lies behind could still change a sample by a third of its darkest level.
bool lets_light_through() {
    vec4 opacities = SAMPLES == 8 ? min(low_sums[3], high_sums[3]) : low_sums[3];
    return any(lessThan(SAMPLES == 1 ? opacities.xxxx : opacities, vec4(0.9999)));
}

void add_list(uint head) {
    uvec4 last = uvec4(0xFFFFFFFFu);
    bool has_more;
    int batches = 0;
    do
        has_more = add_batch(head, last) && lets_light_through();
    while (has_more && ++batches < MOST_BATCHES);
    if (has_more)
        add_rest(head, last);
}

// The total of four samples from `first` on, each blended over the canvas, if they are covered.
vec4 blend_samples(mat4 sums, int first) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    mat4 canvas =
        mat4(texelFetch(first_input, pixel, first), texelFetch(first_input, pixel, first + 1),
             texelFetch(first_input, pixel, first + 2), texelFetch(first_input, pixel, first + 3));
    vec4 shares = shares_of(covered >> first);
    return shares * sums + canvas * (shares * (1.0 - sums[3]));
}

// A shader has one colour for all its samples. So it blends each over the canvas by itself, and
// gives them their mean, which leaves the pixel just as if each had its own.
void write_sums() {
#if MULTISAMPLED
    covered &= uint(gl_SampleMaskIn[0]); // Two triangles may share the pixel.
    vec4 total = blend_samples(low_sums, 0) + (SAMPLES == 8 ? blend_samples(high_sums, 4) : vec4(0.0));
    first_output = total / float(max(bitCount(covered), 1));
    gl_SampleMask[0] = int(covered);
#else
    first_output = transpose(low_sums)[0];
#endif
}

void main() {
#if RESOLVES_LISTS
    uint head = word_at(head_word());
    if (head == 0u)
        discard;
    add_list(head);
    write_sums();
#elif RESOLVES_RECORDS
    uint samples = word_at(record_word() + COVERED);
    if (samples == 0u)
        discard;
    for (uint i = 0u; i < GROUP_COUNT; i++)
        add_group(vec4(node_at((record_word() + GROUPS) / 4u + i)) / FIXED_ONE, samples);
    write_sums();
#elif EMPTIES_RECORDS
    for (uint i = 0u; i < RECORD_SIZE / 4u; i++)
        imageStore(nodes, int(record_word() / 4u + i), uvec4(0u));
#else
    if (!has_overflowed())
        discard;
#endif
}
#endif
