// The item being drawn: a lami_gl_record. The indirect path gives it as instanced attributes. On the
// direct path, load_record() fetches it from a table.
#include "table.glsl"

#if VERTEX
#if INDIRECT
layout(location = 4) in vec4 row_x;
layout(location = 5) in vec4 row_y;
layout(location = 6) in vec4 row_z;
layout(location = 7) in vec4 low_and_factor;
layout(location = 8) in vec4 item_color;
layout(location = 9) in vec4 item_tint;
layout(location = 10) in vec4 center_and_scale;
layout(location = 11) in uvec4 elements_and_id;
#else
uniform TABLE records;
uniform TABLE first_records; // By array.
// The first record, the base vertex, and 1 if the first record is to be looked up instead. Only that
// flag may decide a branch: Zink can compile a shader anew for each value of a uniform that does.
uniform ivec3 draw_start;

vec4 row_x, row_y, row_z, low_and_factor, item_color, item_tint, center_and_scale;
uvec4 elements_and_id;

vec4 unpack_shorts(uvec2 words) {
    return vec4(uvec4(words.x, words.x >> 16, words.y, words.y >> 16) & 0xFFFFu) / 65535.0;
}

void load_record(uint array) {
    int first = draw_start.z == 0 ? draw_start.x : int(table_texel(first_records, int(array)).x);
    int texel = 7 * (first + gl_InstanceID);
    row_x = uintBitsToFloat(table_texel(records, texel));
    row_y = uintBitsToFloat(table_texel(records, texel + 1));
    row_z = uintBitsToFloat(table_texel(records, texel + 2));
    low_and_factor = uintBitsToFloat(table_texel(records, texel + 3));
    uvec4 colors = table_texel(records, texel + 4);
    item_color = unpack_shorts(colors.xy);
    item_tint = unpack_shorts(colors.zw);
    center_and_scale = uintBitsToFloat(table_texel(records, texel + 5));
    elements_and_id = table_texel(records, texel + 6);
}

// The same value, but no compiler can move a sum across it. That is what `precise` is for, which
// came with GLSL 4.00.
vec3 fenced(vec3 value) {
    return uintBitsToFloat(floatBitsToUint(value) ^ no_bits);
}
#endif
#define item_elements elements_and_id.xyz
#define item_id uintBitsToFloat(elements_and_id.w)
#define normal_factor low_and_factor.w

// So that a highlight meets its original at the very same depth, whatever their programs.
invariant gl_Position;

// From a point to the array's origin. Near the point, the high parts cancel exactly.
vec3 origin_from(vec3 point_high, vec3 point_low) {
    vec3 high = vec3(row_x.w, row_y.w, row_z.w);
#if INDIRECT
    precise vec3 offset = (high - point_high) + (low_and_factor.xyz - point_low);
#else
    vec3 offset = fenced(high - point_high) + fenced(low_and_factor.xyz - point_low);
#endif
    return offset;
}

vec3 origin_from_eye() {
    return origin_from(eye_high, eye_low);
}

vec3 vector_to_world(vec3 vector) {
    return vec3(dot(row_x.xyz, vector), dot(row_y.xyz, vector), dot(row_z.xyz, vector));
}

vec3 point_to_eye(vec3 position) {
    return rotation * (vector_to_world(position) + origin_from_eye());
}

// By the matrix of cofactors, which holds for uneven scales. It is not of unit length. Cofactors
// grow with the square of the scale, which is taken out lest floats overflow.
vec3 normal_to_eye(vec3 normal) {
    vec3 cofactors = vec3(dot(cross(row_y.xyz, row_z.xyz), normal),
                          dot(cross(row_z.xyz, row_x.xyz), normal),
                          dot(cross(row_x.xyz, row_y.xyz), normal));
    return rotation * (cofactors * normal_factor);
}
#endif
