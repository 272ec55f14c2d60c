// The steps of scene/cull.c that run once for each unit: a cluster of one item.
#include "units.glsl"

#define PROJECT 0
#define SELECT 1

layout(local_size_x = 64) in;

layout(std430, binding = 6) restrict buffer Footprints { uvec4 footprints[]; };

uniform sampler2D first_input;  // The guess.
uniform sampler2D second_input; // The pyramid.

// A few cells spread over the footprint will do, since a wrong answer costs only time.
bool is_behind_guess(uvec4 footprint) {
    ivec2 first = unpack_pixel(footprint.x) >> FINEST_CELL_BITS;
    ivec2 last = unpack_pixel(footprint.y) >> FINEST_CELL_BITS;
    ivec2 stride = (last - first) / WIDEST_TEST + 1;
    float depth = uintBitsToFloat(footprint.z);
    float pixel_depth = pixel_size * (projection[2][2] + (PERSPECTIVE == 1 ? depth : 0.0));
    depth += lenience * float(footprint.w) * pixel_depth;
    first += stride / 2;
    for (ivec2 cell = first; cell.y <= last.y;) {
        if (texelFetch(first_input, cell, 0).x <= depth)
            return false;
        cell = cell.x + stride.x <= last.x ? ivec2(cell.x + stride.x, cell.y)
                                           : ivec2(first.x, cell.y + stride.y);
    }
    return true;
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

// The test of lam_cluster_faces_away(), in the array's coordinates.
bool faces_away(Bounds box, mat3 to_eye, vec3 origin) {
    vec3 sight = PERSPECTIVE == 1 ? box.center + inverse(to_eye) * origin
                                  : inverse(to_eye) * vec3(0.0, 0.0, -1.0);
    float radius = PERSPECTIVE == 1 ? length(box.half_size) : 0.0;
    return dot(sight, box.cone_axis) > (box.cone_sine + 1e-3) * length(sight) + radius;
}

// Takes a box as a centre and three half edges, in eye coordinates.
uvec4 footprint_of(vec3 center, mat3 edges, float reach) {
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
        nearest -= 8.0 * reach * pixel_size * (PERSPECTIVE == 1 ? -center.z + extent : 1.0);
    vec4 clip = project(vec3(0.0, 0.0, -max(nearest, z_near)));

    // Only pixels that have a sample within the rectangle count.
    float margin = reach + (sample_count > 1 ? 0.52 : 0.02);
    vec2 first = max(ceil((low * 0.5 + 0.5) * viewport_size - 0.5 - margin), 0.0);
    vec2 last = min(floor((high * 0.5 + 0.5) * viewport_size - 0.5 + margin), viewport_size - 1.0);
    if (any(greaterThan(first, last)))
        return uvec4(SETTLED);
    vec2 size = min(0.5 * (high - low), 1.0) * viewport_size;
    return uvec4(pack_pixel(first), pack_pixel(last), floatBitsToUint(clip.z / clip.w + 2e-7),
                 uint(sqrt(size.x * size.y)) + 1u);
}

uvec4 project_unit(uvec2 unit) {
    Bounds box = bounds[unit.y];
    mat4x3 transform = model_view(unit.x);
    mat3 to_eye = mat3(transform);
    vec3 origin = transform[3];
    if (box.reach < 0.0)
        return uvec4(0u, 0u, 0u, CERTAIN);
    if (box.cone_sine < 1.0 && faces_away(box, to_eye, origin))
        return uvec4(SETTLED);
    mat3 edges = mat3(to_eye[0] * box.half_size.x, to_eye[1] * box.half_size.y,
                      to_eye[2] * box.half_size.z);
    return footprint_of(to_eye * box.center + origin, edges, box.reach * pixel_ratio);
}

// With fewer pixels of footprint than this to a triangle, most triangles cover no pixel's centre.
const uint DENSE_PIXELS = 8u;

bool queue_if_dense(uint index, uint cluster, uvec4 footprint) {
    ivec2 size = unpack_pixel(footprint.y) - unpack_pixel(footprint.x) + 1;
    if (queue_limit == 0u || bounds[cluster].first_sieved == NONE ||
        reaches_near_plane(footprint) ||
        uint(size.x * size.y) > DENSE_PIXELS * (commands[cluster].index_count / 3u))
        return false;
    uint place = atomicAdd(queue_length, 1u);
    if (place >= queue_limit)
        return false;
    queue[place] = index;
    atomicAdd(sieve_groups.x, 1u);
    return true;
}

void select_unit(uint index) {
    uvec4 footprint = footprints[index];
    if (footprint.w == SETTLED)
        return;
    bool hidden = has_pyramid && footprint.w != CERTAIN && is_hidden(footprint);
    if (!hidden && lenience >= 0.0 && footprint.w != CERTAIN && is_behind_guess(footprint))
        return;
    footprints[index].w = SETTLED;
    if (hidden)
        return;
    uvec2 unit = units[index];
    if (!queue_if_dense(index, unit.y, footprint))
        draw_as_instance(unit);
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= unit_count)
        return;
#if VARIANT == PROJECT
    footprints[index] = project_unit(units[index]);
#else
    select_unit(index);
#endif
}
