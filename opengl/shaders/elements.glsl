// The styles of single elements, such as faces: a sorted table of lam_element_row per instance.
#include "table.glsl"

// On the direct path it holds the tags of quads.
uniform TABLE element_ids;

#if ELEMENTS
uniform TABLE element_styles;

// `table` holds the first style, their number, and the place of the id of primitive 0. The direct
// path gives the element itself in place of the primitive. Returns false if it is hidden.
bool apply_element_style(uvec3 table, int primitive, inout vec3 color) {
#if INDIRECT
    uint element = table_texel(element_ids, int(table.z) + primitive).x;
#else
    uint element = uint(primitive);
#endif
    int first = int(table.x);
    for (int count = int(table.y); count > 1;) {
        int lower = count / 2;
        if (table_texel(element_styles, first + lower).x <= element)
            first += lower;
        count -= lower;
    }
    uvec4 row = table_texel(element_styles, first);
    if (row.x != element)
        return STYLED_ONLY == 0;
    vec4 own = unpack_color(row.y);
    vec4 tint = unpack_color(row.z);
    color = mix(own.a > 0.0 ? own.rgb : color, tint.rgb, tint.a);
    return row.w == 0u;
}
#else
bool apply_element_style(uvec3 table, int primitive, inout vec3 color) {
    return true;
}
#endif
