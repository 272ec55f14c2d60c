// The rows that passes/fragment_lists.c is drawing, and their share of its buffer.
layout(std140) uniform Pass {
    ivec2 band_corner;
    int band_width; // Rounded up to whole tiles.
    int band_height;
    int sample_count;
    uint first_node;
    uint node_limit;
};
