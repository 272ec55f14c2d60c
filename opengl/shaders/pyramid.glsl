// A pyramid of depths, with its levels side by side in one image. A cell holds the farthest depth
// of its pixels, and is twice as wide at each level.

layout(std140) uniform Pass {
    uint unit_count;
    int sample_count;
    int level;       // The one being made.
    uint queue_limit; // The most units that may be filtered.
    ivec4 levels[16]; // Where each starts, and its width and height.
    float lenience; // How far behind the guess a unit may be, in sides of its own; or negative.
    bool has_pyramid;
    uint kept_limit; // The most triangles that the filter may keep.
    float snap;      // The step of the rasterizer's grid, in pixels.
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
