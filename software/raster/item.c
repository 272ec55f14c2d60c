#include "software/raster/item.h"

bool lami_wins_tie(const lami_tile *tile, uint32_t a, uint32_t b) {
    const lami_item *first = item_of_id(tile, a);
    const lami_item *second = item_of_id(tile, b);
    if (first->instance->order != second->instance->order)
        return first->instance->order > second->instance->order;
    if (first->slots.group != second->slots.group)
        return first->slots.group > second->slots.group;
    return primitive_of_id(tile, a) > primitive_of_id(tile, b);
}
