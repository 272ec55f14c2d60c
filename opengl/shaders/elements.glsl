// The styles of single elements, such as faces: a sorted table of lam_element_row per instance.

#if ELEMENTS
uniform usamplerBuffer element_ids;
uniform usamplerBuffer element_styles;

// `table` holds the first style, their number, and the place of the id of primitive 0.
// Returns false if the primitive is hidden.
bool apply_element_style(uvec3 table, int primitive, inout vec3 color) {
    uint element = texelFetch(element_ids, int(table.z) + primitive).x;
    int first = int(table.x);
    for (int count = int(table.y); count > 1;) {
        int lower = count / 2;
        if (texelFetch(element_styles, first + lower).x <= element)
            first += lower;
        count -= lower;
    }
    uvec4 row = texelFetch(element_styles, first);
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
