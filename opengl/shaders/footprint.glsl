// Where a box falls on the screen, and whether the pyramid hides it there.
#include "units.glsl"

uniform sampler2D second_input; // The pyramid.

// Takes a box as a centre and three half edges, in eye coordinates. Lines have a width.
uvec4 footprint_of(vec3 center, mat3 edges, float half_width) {
    float reach = half_width > 0.0 ? half_width * pixel_ratio + 1.0 : 0.0;
    vec2 low = vec2(1e30);
    vec2 high = vec2(-1e30);
    uvec4 outside = uvec4(1u); // All corners are: left, below, right, above.
    for (int i = 0; i < 8; i++) {
        vec3 signs = vec3(i & 1, i >> 1 & 1, i >> 2) * 2.0 - 1.0;
        vec4 clip = project(center + edges * signs);
        vec2 limit = clip.w * (1.0 + 2.0 * (reach + 1.0) / viewport_size);
        outside &= uvec4(lessThan(clip.xy, -limit), greaterThan(clip.xy, limit));
        vec2 point = clip.xy / max(clip.w, 1e-30);
        low = min(low, point);
        high = max(high, point);
    }
    float extent = abs(edges[0].z) + abs(edges[1].z) + abs(edges[2].z) + 1e-5 * length(center);
    float nearest = -center.z - extent;
    if (outside != uvec4(0u) || -center.z + extent < z_near || nearest > z_far)
        return uvec4(SETTLED);
    if (PERSPECTIVE == 1 && nearest <= 0.0) {
        low = vec2(-1.0);
        high = vec2(1.0);
    }
    // A line may lie this far behind a surface and still show.
    if (reach > 0.0)
        nearest -= (8.0 * reach - 3.5) * pixel_size * (PERSPECTIVE == 1 ? -center.z + extent : 1.0);
    // A high priority lifts a surface a little.
    nearest -= 0.01 * pixel_size * (PERSPECTIVE == 1 ? -center.z + extent : 1.0);
    vec4 clip = project(vec3(0.0, 0.0, -max(nearest, z_near)));

    // Only pixels that have a sample within the rectangle count.
    float margin = reach + snap + (sample_count > 1 ? 0.516 : 0.016);
    vec2 first = max(ceil((low * 0.5 + 0.5) * viewport_size - 0.5 - margin), 0.0);
    vec2 last = min(floor((high * 0.5 + 0.5) * viewport_size - 0.5 + margin), viewport_size - 1.0);
    if (any(greaterThan(first, last)))
        return uvec4(SETTLED);
    vec2 size = min(0.5 * (high - low), 1.0) * viewport_size;
    return uvec4(pack_pixel(first), pack_pixel(last), floatBitsToUint(clip.z / clip.w * 1.00001 + 8e-7),
                 uint(sqrt(size.x * size.y)) + 1u);
}

// The level is the finest at which the footprint spans only a few cells.
bool is_hidden(uvec4 footprint) {
    ivec2 first = unpack_pixel(footprint.x) >> FINEST_CELL_BITS;
    ivec2 last = unpack_pixel(footprint.y) >> FINEST_CELL_BITS;
    int coarseness = findMSB(max(last.x - first.x, last.y - first.y) / WIDEST_TEST) + 1;
    first >>= coarseness;
    last >>= coarseness;
    ivec2 start = ivec2(levels[coarseness].x, 0);
    float depth = uintBitsToFloat(footprint.z);
    for (ivec2 cell = first; cell.y <= last.y;) {
        if (texelFetch(second_input, start + cell, 0).x <= depth)
            return false;
        cell = cell.x < last.x ? ivec2(cell.x + 1, cell.y) : ivec2(first.x, cell.y + 1);
    }
    return true;
}
