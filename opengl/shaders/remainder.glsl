// The remainder is the translucent surfaces of a pixel that lie past those which were put in order.
// Its most opaque surface, the pivot, splits it in three groups: before, at and behind the pivot.
// Each group is summed in any order, as its optical depth and its colours weighted by that. So the
// opacity is exact, and an order is lost only within a group.

// Takes straight alpha.
vec4 optical_terms(vec4 color) {
    return vec4(color.rgb, 1.0) * -log(1.0 - min(color.a, 0.9999));
}

// From a sum of such terms to a premultiplied colour.
vec4 group_color(vec4 sum) {
    return vec4(sum.rgb / max(sum.a, 1e-9), 1.0) * (1.0 - exp(-sum.a));
}

vec4 over(vec4 front, vec4 back) {
    return front + back * (1.0 - front.a);
}

// The greatest key is the pivot's: opacity in 30 steps, and then nearness. Keys are also the bits
// of normal floats, which are in the same order, so that a depth test can find the greatest.
const uint PIVOT_DEPTH = 0x3FFFFFFu;

uint pivot_key(float alpha, float depth) {
    return (uint(alpha * 29.0 + 1.5) << 26) | floatBitsToUint(clamp(depth, 1e-30, 1.0)) >> 4;
}

// 0 before the pivot, 1 at it, and 2 behind.
int group_of(uint key, uint pivot) {
    return 1 - sign(int(key & PIVOT_DEPTH) - int(pivot & PIVOT_DEPTH));
}
