// The item being drawn: a lami_gl_record, as instanced attributes.

#if VERTEX
layout(location = 4) in vec4 row_x;
layout(location = 5) in vec4 row_y;
layout(location = 6) in vec4 row_z;
layout(location = 7) in vec4 low_and_id;
layout(location = 8) in vec4 item_color;
layout(location = 9) in vec4 item_tint;
layout(location = 10) in vec4 center_and_scale;
layout(location = 11) in uvec4 elements_and_factor;
#define item_elements elements_and_factor.xyz
#define normal_factor uintBitsToFloat(elements_and_factor.w)

// So that a highlight meets its original at the very same depth, whatever their programs.
invariant gl_Position;

// From the eye to the array's origin. Near the eye, the high parts cancel exactly.
vec3 origin_from_eye() {
#if __VERSION__ >= 400
    precise
#endif
    vec3 offset = (vec3(row_x.w, row_y.w, row_z.w) - eye_high) + (low_and_id.xyz - eye_low);
    return offset;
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
