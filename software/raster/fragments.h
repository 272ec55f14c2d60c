/* The translucent fragments of a tile: for each sample, the depths and ids of the triangles over
 * it. The samples of a vector share a stack, so that they are sorted and blended together.
 */
#pragma once
#include "software/raster/item.h"

/* Once surfaces let less than this share of light through, the last of them counts as opaque. */
#define NEGLIGIBLE_LIGHT (1.0F / 512)

/* Added to the id of a fragment that lies behind the tile's cover. */
#define BEHIND_COVER (1 << 30)

/* One level of a stack. Once it is sorted, lanes that have run out have the id 0. */
typedef struct lami_fragment_level {
    float depths[LANES];
    uint32_t ids[LANES];
} lami_fragment_level;

LAMI_INLINE int sample_of_stack(unsigned stack) {
    return sample_index((int)(stack % STACK_COLUMNS) * LANES, (int)(stack / STACK_COLUMNS));
}

LAMI_INLINE lami_fragment_level *levels_of(const lami_tile *tile, unsigned stack) {
    return (lami_fragment_level *)tile->worker->lists[LAMI_LIST_FRAGMENTS].data +
           tile->stacks[stack].first;
}

/* Comes before the first fragment. It lays the tile's `floor` at what is opaque, and fragments then
 * raise it wherever they let only negligible light through. */
void lami_start_fragments(lami_tile *tile);

/* Readies an item for lami_add_fragments(). */
void lami_weigh_item(const lami_tile *tile, lami_item *item);

/* Adds the `passing` ones of the samples from (x, y) on. */
void lami_add_fragments(lami_tile *tile, const lami_item *item, uint32_t id, int x, int y,
                        vmask passing, vfloat depth);

/* Ends the adding, and puts each stack in order from near to far. Lists the stacks that are not
 * empty, row by row, and returns their number. */
unsigned lami_sort_fragments(lami_tile *tile, uint16_t stacks[STACK_COUNT]);
