// The steps of scene/cull.c that run once for each unit: a cluster of one item.
#include "footprint.glsl"

#define PROJECT 0
#define SELECT 1

layout(local_size_x = 64) in;

layout(std430, binding = 6) restrict buffer Footprints { uvec4 footprints[]; };

uniform sampler2D first_input; // The guess.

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

// The test of lam_cluster_faces_away(), in the array's coordinates.
bool faces_away(Bounds box, mat3 to_eye, vec3 origin) {
    vec3 sight = PERSPECTIVE == 1 ? box.center + inverse(to_eye) * origin
                                  : inverse(to_eye) * vec3(0.0, 0.0, -1.0);
    float radius = PERSPECTIVE == 1 ? length(box.half_size) : 0.0;
    return dot(sight, box.cone_axis) > (box.cone_sine + 1e-3) * length(sight) + radius;
}

bool can_be_filtered(Bounds box) {
    return queue_limit > 0u && box.first_filtered != NONE;
}

// Units that wait for a later round cost less if their hidden triangles are dropped then. So such
// units count as larger in the guess, which makes more of them wait.
const float FILTERED_GROWTH = 1.16;

uvec4 project_unit(uvec2 unit) {
    Bounds box = bounds[unit.y];
    mat4x3 transform = model_view(unit.x);
    mat3 to_eye = mat3(transform);
    vec3 origin = transform[3];
    if (is_vacant(unit.x))
        return uvec4(SETTLED);
    if (box.reach < 0.0)
        return uvec4(0u, 0u, 0u, CERTAIN);
    if (box.cone_sine < 1.0 && faces_away(box, to_eye, origin))
        return uvec4(SETTLED);
    mat3 edges = mat3(to_eye[0] * box.half_size.x, to_eye[1] * box.half_size.y,
                      to_eye[2] * box.half_size.z);
    uvec4 footprint = footprint_of(to_eye * box.center + origin, edges, box.reach);
    if (can_be_filtered(box))
        footprint.w = uint(float(footprint.w) * FILTERED_GROWTH + 0.5);
    return footprint;
}

// With fewer pixels of footprint than this to a triangle, most triangles cover no pixel's centre.
const uint DENSE_PIXELS = 8u;

// Without a pyramid the filter drops less, which pays only for this many triangles.
const uint MANY_TRIANGLES = 256u;

bool is_worth_filtering(uint triangles, uvec4 footprint) {
    ivec2 size = unpack_pixel(footprint.y) - unpack_pixel(footprint.x) + 1;
    return !reaches_near_plane(footprint) && uint(size.x * size.y) <= DENSE_PIXELS * triangles &&
           (has_pyramid || triangles >= MANY_TRIANGLES);
}

bool queue_for_filter(uint index, uint cluster, uvec4 footprint) {
    Bounds box = bounds[cluster];
    if (!can_be_filtered(box) ||
        !(box.reach > 0.0 || is_worth_filtering(commands[cluster].index_count / 3u, footprint)))
        return false;
    uint place = atomicAdd(queue_length, 1u);
    if (place >= queue_limit)
        return false;
    queue[place] = index;
    atomicAdd(filter_groups.x, 1u);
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
    if (!queue_for_filter(index, units[index].y, footprint))
        draw_as_instance(index);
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
