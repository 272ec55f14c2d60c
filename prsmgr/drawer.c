#include "prsmgr/drawer.h"

#include "base/linear.h"
#include "base/map.h"
#include "base/platform.h"
#include "graphic3d/services.h"

/* Trees are styled before they meet a context, so sharing has to be by process. */
static struct {
    LAMI_VECTOR(lami_drawer *) drawers;
    lami_map index_by_hash;
} table;

static void unlock_table(void) {
    if (table.drawers.count == 0) {
        LAMI_FREE_VECTOR(table.drawers);
        lami_map_finish(&table.index_by_hash);
        table.index_by_hash = (lami_map){0};
    }
    lami_unlock(LAMI_LOCK_DRAWERS);
}

#define COMPARED_SIZE offsetof(lami_attributes, planes)

static uint64_t hash_of(const lami_attributes *values) {
    return lami_hash_planes(lami_hash_bytes(values, COMPARED_SIZE), values->planes,
                            values->plane_count);
}

static lami_drawer *find(const lami_attributes *values, uint64_t hash) {
    size_t cursor = 0;
    for (uint32_t i; (i = lami_map_next(&table.index_by_hash, hash, &cursor)) != LAM_NONE;) {
        lami_drawer *drawer = table.drawers.data[i];
        if (memcmp((const void *)&drawer->values, (const void *)values, COMPARED_SIZE) == 0 &&
            lami_same_planes(drawer->planes, values->planes, values->plane_count))
            return lami_drawer_ref(drawer);
    }
    return NULL;
}

static lam_status insert(const lami_attributes *values, uint64_t hash, lami_drawer **out) {
    LAMI_TRY(LAMI_RESERVE(table.drawers, table.drawers.count + 1));
    LAMI_TRY(lami_map_reserve(&table.index_by_hash, table.drawers.count + 1));
    lami_drawer *drawer =
        lam_alloc(1, sizeof(*drawer) + values->plane_count * sizeof(lam_clip_plane));
    if (!drawer)
        return LAM_ERROR_MEMORY;
    atomic_init(&drawer->references, 1);
    drawer->index = (uint32_t)table.drawers.count;
    drawer->hash = hash;
    memcpy(&drawer->values, values, sizeof(*values));
    for (size_t i = 0; i < values->plane_count; i++)
        drawer->planes[i] = values->planes[i];
    drawer->values.planes = drawer->planes;
    lami_material_retain(&drawer->values.material);
    table.drawers.data[table.drawers.count++] = drawer;
    *out = drawer;
    return lami_map_insert(&table.index_by_hash, hash, drawer->index);
}

lam_status lami_drawer_get(const lami_attributes *values, lami_drawer **out) {
    *out = NULL;
    if (!values->set)
        return LAM_OK;
    const uint64_t hash = hash_of(values);
    lami_lock(LAMI_LOCK_DRAWERS);
    *out = find(values, hash);
    const lam_status status = *out ? LAM_OK : insert(values, hash, out);
    unlock_table();
    return status;
}

lami_drawer *lami_drawer_ref(lami_drawer *drawer) {
    if (drawer)
        lami_retain(&drawer->references);
    return drawer;
}

static void take_out(const lami_drawer *drawer) {
    lami_drawer *last = table.drawers.data[--table.drawers.count];
    lami_map_remove(&table.index_by_hash, drawer->hash, drawer->index);
    if (last == drawer)
        return;
    lami_map_remove(&table.index_by_hash, last->hash, last->index);
    last->index = drawer->index;
    table.drawers.data[last->index] = last;
    (void)lami_map_insert(&table.index_by_hash, last->hash, last->index); /* There is room. */
}

void lami_drawer_unref(lami_drawer *drawer) {
    if (!drawer)
        return;
    lami_lock(LAMI_LOCK_DRAWERS); /* Or another thread could find it between the last release and
                                     its removal. */
    const bool last = lami_release(&drawer->references);
    if (last)
        take_out(drawer);
    unlock_table();
    if (last) {
        lami_material_release(&drawer->values.material);
        lam_free(drawer);
    }
}

void lami_attributes_copy(lami_attributes *to, const lami_attributes *from, uint32_t which) {
    to->set = (to->set & ~which) | (from->set & which);
    if (which & LAM_ATTRIBUTE_COLOR)
        to->color = from->color;
    if (which & LAM_ATTRIBUTE_MATERIAL)
        to->material = from->material;
    if (which & LAM_ATTRIBUTE_TRANSPARENCY)
        to->transparency = from->transparency;
    if (which & LAM_ATTRIBUTE_LINE_WIDTH)
        to->line_width = from->line_width;
    if (which & LAM_ATTRIBUTE_SHADING)
        to->shading = from->shading;
    if (which & LAM_ATTRIBUTE_BACK_FACE_CULLING)
        to->cull = from->cull;
    if (which & LAM_ATTRIBUTE_EDGE_STYLE)
        to->edges = from->edges;
    if (which & LAM_ATTRIBUTE_DISPLAY_MODE)
        to->mode = from->mode;
    if (which & LAM_ATTRIBUTE_LAYER)
        to->layer = from->layer;
    if (which & LAM_ATTRIBUTE_PRIORITY)
        to->priority = from->priority;
    if (which & LAM_ATTRIBUTE_UNCLIPPED)
        to->unclipped = from->unclipped;
    if (which & LAM_ATTRIBUTE_DEPTH_OFFSET)
        to->depth_offset = from->depth_offset;
    if (which & LAM_ATTRIBUTE_HOVER_STYLE)
        to->hover = from->hover;
    if (which & LAM_ATTRIBUTE_CLIP_PLANES) {
        to->planes = from->planes;
        to->plane_count = from->plane_count;
    }
}

lam_color lami_attributes_color(const lami_attributes *attributes) {
    const lam_color light_grey = {0.75F, 0.76F, 0.78F, 1};
    return lami_color_or(attributes->color, lami_color_or(attributes->material.color, light_grey));
}

lam_status lami_read_highlight_style(const lam_highlight_style *given, lam_highlight_style *style) {
    LAMI_TRY(LAMI_READ_DESC(*style, given));
    style->struct_size = sizeof *style;
    memset(style->reserved, 0, sizeof style->reserved);
    LAMI_REQUIRE(lami_is_color(style->color), "A highlight's colour must be from 0 to 1");
    LAMI_REQUIRE(style->line_width >= 0 && style->line_width <= 4096 && style->point_size >= 0 &&
                     style->point_size <= 4096,
                 "A highlight's line width and point size must be from 0 to 4096");
    return LAM_OK;
}

static uint32_t to_byte(float value) {
    return (uint32_t)(LAMI_CLAMP(value, 0.0F, 1.0F) * 255 + 0.5F);
}

uint32_t lami_pack_color(lam_color color) {
    if (to_byte(color.a) == 0)
        return 0;
    return to_byte(color.r) | to_byte(color.g) << 8U | to_byte(color.b) << 16U |
           to_byte(color.a) << 24U;
}

lam_color lami_unpack_color(uint32_t packed) {
    return (lam_color){(float)(packed & 255U) / 255, (float)(packed >> 8U & 255U) / 255,
                       (float)(packed >> 16U & 255U) / 255, (float)(packed >> 24U) / 255};
}
