// A pyramid of depths, with its levels side by side in one image. A cell holds the farthest depth of
// its pixels, and is twice as wide at each level.

layout(std140) uniform Pass {
    uint unit_count;
    int sample_count;
    int level;       // The one being made.
    uint queue_limit; // The most units that may be sieved.
    ivec4 levels[16]; // Where each starts, and its width and height.
};

const int FINEST_CELL_BITS = 2;
const int WIDEST_TEST = 8;

// A unit's footprint is the first and last pixel that it may touch, its nearest depth, and the side
// in pixels of a square as large as its outline. In place of that side it may have one of these:
const uint SETTLED = 0u; // It is out of view, or drawn already.
const uint CERTAIN = 0xFFFFFFFFu;

bool reaches_near_plane(uvec4 footprint) {
    return uintBitsToFloat(footprint.z) > 0.99999;
}

uint pack_pixel(vec2 pixel) {
    return uint(pixel.x) | uint(pixel.y) << 16;
}

ivec2 unpack_pixel(uint bits) {
    return ivec2(bits & 0xFFFFu, bits >> 16);
}

#if COMPUTE
uniform sampler2D second_input; // The pyramid, or the guess.

// A few cells spread over the footprint will do, since a wrong answer costs only time.
bool is_behind_guess(uvec4 footprint) {
    ivec2 first = unpack_pixel(footprint.x) >> FINEST_CELL_BITS;
    ivec2 last = unpack_pixel(footprint.y) >> FINEST_CELL_BITS;
    ivec2 stride = (last - first) / WIDEST_TEST + 1;
    float depth = uintBitsToFloat(footprint.z);
    first += stride / 2;
    for (ivec2 cell = first; cell.y <= last.y;) {
        if (texelFetch(second_input, cell, 0).x <= depth)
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
#endif
