// An array of texels that shaders index: a buffer, or on the direct path a lami_gl_table.

#if INDIRECT
#define TABLE usamplerBuffer
#define table_texel texelFetch
#else
#define TABLE usampler2DArray

uvec4 table_texel(TABLE table, int index) {
    return texelFetch(table, ivec3(index & 1023, index >> 10 & 1023, index >> 20), 0);
}
#endif
