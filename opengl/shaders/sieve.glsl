// One work group copies those triangles of one queued unit that may cover a pixel's centre, and
// writes a command for them (after Wihlidal, "Optimizing the Graphics Pipeline with Compute", 2016).
#include "units.glsl"

const uint LANES = 32u; // Each takes up to 32 triangles of a cluster.
layout(local_size_x = 32) in;

layout(std430, binding = 6) writeonly restrict buffer Sieved { Command sieved[]; };
layout(std430, binding = 7) writeonly restrict buffer Kept { uint kept_indices[]; };

uniform samplerBuffer primitives;   // The pool of vertices.
uniform usamplerBuffer element_ids; // The pool of indices, by triangle.

// A triangle whose bounds are wider and higher than this many pixels is kept without a closer look.
const int SCANNED_ROWS = 4;

shared uint kept_count;
shared uint first_kept;

// Scans the rows from (0, 0) to `last`, which are at most SCANNED_ROWS, for a pixel that is within
// `slack` of a triangle.
bool scan_finds_pixel(vec3 x, vec3 y, vec2 last, float slack) {
    // The three edge functions are at_origin + across * column + down * row, and positive inside.
    vec3 at_origin = x * y.yzx - y * x.yzx;
    float side = at_origin.x + at_origin.y + at_origin.z < 0.0 ? -1.0 : 1.0;
    vec3 across = side * (y - y.yzx);
    vec3 down = side * (x.yzx - x);
    at_origin = side * at_origin + slack * (abs(across) + abs(down));

    bvec3 bounds_left = greaterThanEqual(across, vec3(0.0));
    vec3 per_across = mix(vec3(1.0), vec3(-1.0), bounds_left) / max(abs(across), 1e-12);
    bool found = false;
    for (int row = 0; row < SCANNED_ROWS; row++) {
        vec3 crossings = (at_origin + down * min(float(row), last.y)) * per_across;
        vec3 left = mix(vec3(0.0), crossings, bounds_left);
        vec3 right = mix(crossings, vec3(last.x), bounds_left);
        found = found || ceil(max(max(left.x, left.y), max(left.z, 0.0))) <=
                             min(min(right.x, right.y), min(right.z, last.x));
    }
    return found;
}

// `to_window` gives x w, y w and w, with pixel centres at whole numbers. `winding` is 1 or -1 for the
// side that shows, and 0 for both. Rounding may move a vertex by `slack` pixels.
bool may_cover(uvec3 corners, mat4x3 to_window, float winding, float slack) {
    vec3 a = to_window * vec4(texelFetch(primitives, int(corners.x)).xyz, 1.0);
    vec3 b = to_window * vec4(texelFetch(primitives, int(corners.y)).xyz, 1.0);
    vec3 c = to_window * vec4(texelFetch(primitives, int(corners.z)).xyz, 1.0);
    vec3 per_w = 1.0 / vec3(a.z, b.z, c.z);
    vec3 x = vec3(a.x, b.x, c.x) * per_w;
    vec3 y = vec3(a.y, b.y, c.y) * per_w;
    vec2 first = ceil(vec2(min(x.x, min(x.y, x.z)), min(y.x, min(y.y, y.z))) - slack);
    vec2 last = floor(vec2(max(x.x, max(x.y, x.z)), max(y.x, max(y.y, y.z))) + slack) - first;
    x -= first.x;
    y -= first.y;
    float twice_area = dot(x, y.yzx) - dot(y, x.yzx);
    float doubt = slack * dot(abs(x.yzx - x) + abs(y.yzx - y) + 4.0 * slack, vec3(1.0));
    float rows = min(last.x, last.y);
    bool by_columns = last.x < last.y;
    bool found = scan_finds_pixel(by_columns ? y : x, by_columns ? x : y,
                                  by_columns ? last.yx : last, slack);
    return rows >= 0.0 && winding * twice_area >= -doubt && (found || rows >= float(SCANNED_ROWS));
}

// Half a step of the rasterizer's grid, and the rounding of floats as large as the unit's.
float slack_of(Bounds box, mat4x3 to_eye) {
    vec3 center = mat3(to_eye) * box.center;
    float pixel = pixel_size * (projection[3][3] == 0.0 ? -(center + to_eye[3]).z : 1.0);
    return 0.004 + 3e-7 * (length(center) + length(to_eye[3])) / pixel;
}

mat4x3 window_matrix(mat4x3 to_eye) {
    mat4 to_clip = projection * mat4(to_eye);
    mat4x3 result;
    for (int i = 0; i < 4; i++)
        result[i] = vec3(0.5 * viewport_size * (to_clip[i].xy + to_clip[i].w) - 0.5 * to_clip[i].w,
                         to_clip[i].w);
    return result;
}

uvec3 triangle_of(Command cluster, uint bit) {
    return texelFetch(element_ids, int(cluster.first_index / 3u + bit * LANES + gl_LocalInvocationIndex)).xyz;
}

// A bit for each of this lane's triangles that is kept.
uint sieve(uvec2 unit, Command cluster) {
    mat4x3 to_eye = model_view(unit.x);
    mat4x3 to_window = window_matrix(to_eye);
    float winding = bounds[unit.y].cone_sine > 1.0 ? 0.0 : sign(determinant(mat3(to_eye)));
    uint count = (cluster.index_count / 3u + LANES - 1u - gl_LocalInvocationIndex) / LANES;
    float slack = slack_of(bounds[unit.y], to_eye);
    uint kept = 0u;
    for (uint bit = 0u; bit < count; bit++)
        kept |= uint(may_cover(triangle_of(cluster, bit) + cluster.base_vertex, to_window, winding, slack)) << bit;
    return kept;
}

// Reserves room for the kept triangles. Without any, the unit is drawn whole after all.
uint issue(uint index, uvec2 unit, Command cluster) {
    uint first = atomicAdd(triangles_kept, kept_count);
    if (3u * (first + kept_count) > uint(kept_indices.length())) {
        draw_as_instance(unit);
        return NONE;
    }
    sieved[bounds[unit.y].first_sieved + index - cluster.first_record] =
        Command(3u * kept_count, 1u, 3u * first, cluster.base_vertex, unit.x);
    return first;
}

void main() {
    uint index = queue[gl_WorkGroupID.x];
    uvec2 unit = units[index];
    Command cluster = commands[unit.y];
    if (gl_LocalInvocationIndex == 0u)
        kept_count = 0u;
    barrier();
    uint kept = sieve(unit, cluster);
    uint place = atomicAdd(kept_count, uint(bitCount(kept)));
    barrier();
    if (gl_LocalInvocationIndex == 0u)
        first_kept = issue(index, unit, cluster);
    barrier();
    uint first = first_kept;
    for (place += first; kept != 0u && first != NONE; kept &= kept - 1u, place++) {
        uvec3 triangle = triangle_of(cluster, uint(findLSB(kept)));
        for (uint i = 0u; i < 3u; i++)
            kept_indices[3u * place + i] = triangle[i];
    }
}
