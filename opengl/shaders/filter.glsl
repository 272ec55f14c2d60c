// One work group copies those primitives of one queued unit that may show, and writes a command for
// them (after Wihlidal, "Optimizing the Graphics Pipeline with Compute", 2016).
#include "footprint.glsl"

#define LINES (VARIANT == 1)
#define TESTS_DEPTH (VARIANT == 2)

const uint LANES = 32u; // Each takes up to 32 primitives of a cluster.
layout(local_size_x = 32) in;

layout(std430, binding = 6) writeonly restrict buffer Filtered { Command filtered[]; };
layout(std430, binding = 7) writeonly restrict buffer Kept { uint kept_indices[]; };

shared uint kept_counts[LANES]; // Of triangles.
shared uint first_kept;

// Each lane takes a run of the cluster, so that what is kept stays in order, which blending shows.
uint first_primitive;

uint primitive_of(uint bit) {
    return first_primitive + bit;
}

#if LINES
const uint TRIANGLES_EACH = 2u;
uniform usamplerBuffer primitives; // The pool of segments.

// `view` points to the eye, in the array's coordinates. A plain line has two normals of 0.
bool may_be_silhouette(uvec2 normals, vec3 view) {
    float product = dot(unpack_normal(normals.x), view) * dot(unpack_normal(normals.y), view);
    return normals == uvec2(0u) || product <= 1e-5 * dot(view, view);
}

// The cell of a grid half a pixel wide, and a pixel deep, that holds a point in eye coordinates.
vec3 cell_of(vec3 point) {
    float range = PERSPECTIVE == 1 ? max(-point.z, 1e-30) : 1.0;
    return floor(vec3(2.0 * point.xy / range, PERSPECTIVE == 1 ? log(range) : point.z) / pixel_size);
}

// A bit for each of this lane's `count` segments that is kept.
uint keep(uvec2 unit, Command cluster, uint count) {
    mat4x3 to_eye = model_view(unit.x);
    vec3 eye = inverse(mat3(to_eye)) * (PERSPECTIVE == 1 ? -to_eye[3] : vec3(0.0, 0.0, 1.0));
    bool is_flattened = any(isnan(eye)) || any(isinf(eye));
    uint candidates = 0u;
    for (uint bit = 0u; bit < count; bit++) {
        int first = 3 * int(cluster.base_vertex / 4u + primitive_of(bit));
        vec3 start = uintBitsToFloat(texelFetch(primitives, first).xyz);
        uvec2 normals = texelFetch(primitives, first + 2).xy;
        vec3 view = PERSPECTIVE == 1 ? eye - start : eye;
        candidates |= uint(is_flattened || may_be_silhouette(normals, view)) << bit;
    }
    uint kept = 0u;
    bool thins = APART == 1 && bounds[unit.y].can_be_thinned;
    for (float half_width = bounds[unit.y].reach; candidates != 0u; candidates &= candidates - 1u) {
        uint bit = uint(findLSB(candidates));
        int first = 3 * int(cluster.base_vertex / 4u + primitive_of(bit));
        uvec3 start_bits = texelFetch(primitives, first).xyz;
        vec3 start = to_eye * vec4(uintBitsToFloat(start_bits), 1.0);
        vec3 end = to_eye * vec4(uintBitsToFloat(texelFetch(primitives, first + 1).xyz), 1.0);
        mat3 edges = mat3(0.5 * (end - start), vec3(0.0), vec3(0.0));
        uvec4 footprint = footprint_of(start + edges[0], edges, half_width);
        // A segment that goes on from the one before, and stays in that one's cell, is left to it.
        bool is_spared = thins && primitive_of(bit) > 0u && cell_of(start) == cell_of(end) &&
                         texelFetch(primitives, first - 2).xyz == start_bits;
        kept |= uint(footprint.w != SETTLED && !is_spared && !is_hidden(footprint)) << bit;
    }
    return kept;
}

uvec3 triangle_of(Command cluster, uint bit, uint which) {
    return 4u * primitive_of(bit) + (which == 0u ? uvec3(0u, 1u, 2u) : uvec3(2u, 1u, 3u));
}
#else
const uint TRIANGLES_EACH = 1u;
uniform samplerBuffer primitives;   // The pool of plain vertices.
uniform samplerBuffer element_styles; // That of rich ones, if VERTEX_COLORS says that there are any.
uniform usamplerBuffer element_ids; // The pool of indices, by triangle.

// A triangle whose bounds are wider and higher than this many pixels is kept without a closer look.
const int SCANNED_ROWS = 4;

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

// Only for pixels that four cells of one of the two finest levels hold.
bool is_behind_pyramid(vec2 first_pixel, vec2 last_pixel, float depth) {
    ivec4 cells = ivec4(clamp(vec4(first_pixel, last_pixel), vec4(0.0), viewport_size.xyxy - 1.0)) >>
                  FINEST_CELL_BITS;
    int coarseness = int(max(cells.z - cells.x, cells.w - cells.y) > 1);
    cells = (cells >> coarseness) + coarseness * ivec4(levels[1].x, 0, levels[1].x, 0);
    float farthest = min(
        min(texelFetch(second_input, cells.xy, 0).x, texelFetch(second_input, cells.zy, 0).x),
        min(texelFetch(second_input, cells.xw, 0).x, texelFetch(second_input, cells.zw, 0).x));
    return max(cells.z - cells.x, cells.w - cells.y) <= 1 && farthest > depth;
}

// Whether a triangle may cover a point of the grid of whole numbers.
bool may_cover_grid(vec3 x, vec3 y, float slack) {
    vec2 first = ceil(vec2(min(x.x, min(x.y, x.z)), min(y.x, min(y.y, y.z))) - slack);
    vec2 last = floor(vec2(max(x.x, max(x.y, x.z)), max(y.x, max(y.y, y.z))) + slack) - first;
    x -= first.x;
    y -= first.y;
    float rows = min(last.x, last.y);
    bool by_columns = last.x < last.y;
    bool found = scan_finds_pixel(by_columns ? y : x, by_columns ? x : y,
                                  by_columns ? last.yx : last, slack);
    return rows >= 0.0 && (found || rows >= float(SCANNED_ROWS));
}

bool may_cover_sample(vec3 x, vec3 y, float slack) {
#if MULTISAMPLED
    bool found = sample_count > 4;
    for (int i = 0; i < 4; i++)
        found = may_cover_grid(x - sample_xs[0][i], y - sample_ys[0][i], slack) || found;
    return found;
#else
    return may_cover_grid(x, y, slack);
#endif
}

bool is_rich;

vec4 vertex_at(uint index) {
    return vec4(VERTEX_COLORS == 1 && is_rich ? texelFetch(element_styles, 2 * int(index)).xyz
                                              : texelFetch(primitives, int(index)).xyz, 1.0);
}

// `to_window` gives x w, y w and the distance along the view, with pixel centres at whole numbers.
// `winding` is 1 or -1 for the side that shows, and 0 for both. Rounding may move a vertex by `slack`
// pixels.
bool may_cover(uvec3 corners, mat4x3 to_window, float winding, float slack) {
    vec3 a = to_window * vertex_at(corners.x);
    vec3 b = to_window * vertex_at(corners.y);
    vec3 c = to_window * vertex_at(corners.z);
    vec3 per_w = PERSPECTIVE == 1 ? 1.0 / vec3(a.z, b.z, c.z) : vec3(1.0);
    vec3 x = vec3(a.x, b.x, c.x) * per_w;
    vec3 y = vec3(a.y, b.y, c.y) * per_w;
    float twice_area = (x.y - x.x) * (y.z - y.x) - (x.z - x.x) * (y.y - y.x);
    float doubt = slack * dot(abs(x.yzx - x) + abs(y.yzx - y) + 4.0 * slack, vec3(1.0));
#if TESTS_DEPTH
    float nearest = min(a.z, min(b.z, c.z));
    nearest -= 1e-5 * abs(nearest) + slack * pixel_size * (PERSPECTIVE == 1 ? nearest : 1.0);
    vec4 clip = project(vec3(0.0, 0.0, -nearest));
    float reach = slack + 0.5 * float(MULTISAMPLED); // Samples lie anywhere in a pixel.
    vec2 first = ceil(vec2(min(x.x, min(x.y, x.z)), min(y.x, min(y.y, y.z))) - reach);
    vec2 last = floor(vec2(max(x.x, max(x.y, x.z)), max(y.x, max(y.y, y.z))) + reach);
    if (is_behind_pyramid(first, last, clip.z / clip.w + 2e-7))
        return false;
#endif
    return winding * twice_area >= -doubt && may_cover_sample(x, y, slack);
}

// A step of the rasterizer's grid, and the rounding of floats as large as the unit's.
float slack_of(Bounds box, mat4x3 to_eye) {
    vec3 center = mat3(to_eye) * box.center;
    float pixel = pixel_size * (PERSPECTIVE == 1 ? -(center + to_eye[3]).z : 1.0);
    return snap + 3e-7 * (length(center) + length(to_eye[3])) / pixel;
}

mat4x3 window_matrix(mat4x3 to_eye) {
    mat4 to_clip = projection * mat4(to_eye);
    mat4x3 result;
    for (int i = 0; i < 4; i++)
        result[i] = vec3(0.5 * viewport_size * (to_clip[i].xy + to_clip[i].w) - 0.5 * to_clip[i].w,
                         -to_eye[i].z);
    return result;
}

uvec3 triangle_of(Command cluster, uint bit, uint which) {
    return texelFetch(element_ids, int(cluster.first_index / 3u + primitive_of(bit))).xyz;
}

// A bit for each of this lane's `count` triangles that may show at a sample.
uint keep(uvec2 unit, Command cluster, uint count) {
    mat4x3 to_eye = model_view(unit.x);
    mat4x3 to_window = window_matrix(to_eye);
    float winding = bounds[unit.y].cone_sine > 1.0 ? 0.0 : sign(determinant(mat3(to_eye)));
    float slack = slack_of(bounds[unit.y], to_eye);
    is_rich = bounds[unit.y].is_rich;
    uint kept = 0u;
    for (uint bit = 0u; bit < count; bit++) {
        uvec3 corners = triangle_of(cluster, bit, 0u) + cluster.base_vertex;
        kept |= uint(may_cover(corners, to_window, winding, slack)) << bit;
    }
    return kept;
}
#endif

// Reserves room for the kept triangles. Without any, the unit is drawn whole after all.
uint issue(uint index, uvec2 unit, Command cluster, uint kept_count) {
    uint first = atomicAdd(triangles_kept, kept_count);
    if (first + kept_count > kept_limit) {
        draw_as_instance(index);
        return NONE;
    }
    filtered[bounds[unit.y].first_filtered + index - cluster.first_record] =
        Command(3u * kept_count, 1u, 3u * first, cluster.base_vertex, unit.x);
    return first;
}

void main() {
    uint index = queue[gl_WorkGroupID.x];
    uvec2 unit = units[index];
    Command cluster = commands[unit.y];
    uint lane = gl_LocalInvocationIndex;
    uint total = cluster.index_count / (3u * TRIANGLES_EACH);
    uint run = (total + LANES - 1u) / LANES;
    first_primitive = min(lane * run, total);
    uint kept = keep(unit, cluster, min(run, total - first_primitive));
    kept_counts[lane] = TRIANGLES_EACH * uint(bitCount(kept));
    memoryBarrierShared();
    barrier();
    uint place = 0u;
    for (uint i = 0u; i < lane; i++)
        place += kept_counts[i];
    if (lane == LANES - 1u)
        first_kept = issue(index, unit, cluster, place + kept_counts[lane]);
    memoryBarrierShared();
    barrier();
    uint first = first_kept;
    for (place += first; kept != 0u && first != NONE; kept &= kept - 1u) {
        for (uint which = 0u; which < TRIANGLES_EACH; which++, place++) {
            uvec3 triangle = triangle_of(cluster, uint(findLSB(kept)), which);
            for (uint i = 0u; i < 3u; i++)
                kept_indices[3u * place + i] = triangle[i];
        }
    }
}
