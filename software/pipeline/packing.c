/* Memory is slower than shading, and most of two planes is redundant: with MSAA the four samples of
 * a pixel share a colour unless an edge crosses it, and lines leave their depth in few samples.
 *
 * So a plane is cut into groups of LANES squares of two by two samples. A group is stored whole, or
 * as one value for each square, or not at all if it has the values that were last stored that way.
 * The slot begins with a word for each row of groups, which has two bits to say which. */
#include "software/pipeline/packing.h"

enum { REPEATED, BY_SQUARE, WHOLE };
enum { GROUP_WIDTH = 2 * LANES, GROUP_ROWS = TILE_HEIGHT / 2 };

_Static_assert(2 * TILE_WIDTH / GROUP_WIDTH <= 32, "a word describes a row of groups");
_Static_assert(PACKED_TILE_SAMPLES >= GROUP_ROWS + TILE_WIDTH * TILE_HEIGHT, "all may be whole");

static const int offsets[] = {0, LANES, TILE_STRIDE, TILE_STRIDE + LANES};

/* Untyped, since a plane may hold floats. */
LAMI_INLINE vint read_vector(const void *samples, size_t index) {
    vint v;
    memcpy(&v, (const char *)samples + 4 * index, sizeof v);
    return v;
}

LAMI_INLINE void write_vector(void *samples, size_t index, vint v) {
    memcpy((char *)samples + 4 * index, &v, sizeof v);
}

void lami_pack_plane(const lami_tile *tile, const void *plane, void *slot) {
    const lam_rect rect = tile->rect;
    uint32_t kinds[GROUP_ROWS] = {0};
    size_t next = GROUP_ROWS;
    vint last = {0};
    for (int y = 0; y < rect.height; y += 2)
        for (int x = 0; x < rect.width; x += GROUP_WIDTH) {
            vint v[4];
            LAMI_UNROLLED
            for (int i = 0; i < 4; i++)
                v[i] = read_vector(plane, sample_index(x, y) + offsets[i]);
            const vint squares = even_lanes(v[0], v[1]);
            if (!is_all_zero((v[0] ^ v[2]) | (v[1] ^ v[3]) | (squares ^ odd_lanes(v[0], v[1])))) {
                kinds[y / 2] |= (uint32_t)WHOLE << x / LANES;
                LAMI_UNROLLED
                for (int i = 0; i < 4; i++, next += LANES)
                    write_vector(slot, next, v[i]);
            } else if (!is_all_zero(squares ^ last)) {
                kinds[y / 2] |= (uint32_t)BY_SQUARE << x / LANES;
                write_vector(slot, next, last = squares);
                next += LANES;
            }
        }
    memcpy(slot, kinds, sizeof kinds);
}

void lami_unpack_plane(const lami_tile *tile, const void *slot, void *plane) {
    const lam_rect rect = tile->rect;
    uint32_t kinds[GROUP_ROWS];
    memcpy(kinds, slot, sizeof kinds);
    size_t next = GROUP_ROWS;
    vint last = {0};
    for (int y = 0; y < rect.height; y += 2)
        for (int x = 0; x < rect.width; x += GROUP_WIDTH) {
            const unsigned kind = kinds[y / 2] >> x / LANES & 3U;
            if (kind == BY_SQUARE) {
                last = read_vector(slot, next);
                next += LANES;
            }
            const vint samples[] = {doubled_low_lanes(last), doubled_high_lanes(last)};
            LAMI_UNROLLED
            for (size_t i = 0; i < 4; i++)
                write_vector(plane, sample_index(x, y) + offsets[i],
                             kind == WHOLE ? read_vector(slot, next + i * LANES) : samples[i % 2]);
            next += kind == WHOLE ? 4 * LANES : 0;
        }
}
