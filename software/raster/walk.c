/* Finds what may show in a tile, near to far: branches of the layer's BVH, items, and the clusters
 * of each. All are tested against what is drawn so far. */
#include "software/raster/walk.h"

#include "software/effects/volume.h"
#include "software/raster/fragments.h"
#include "software/raster/glyphs.h"
#include "software/raster/ink.h"
#include "software/raster/lines.h"
#include "software/raster/occlusion.h"
#include "software/raster/prefetch.h"
#include "software/raster/sprites.h"
#include "software/raster/triangles.h"

#include "base/linear.h"

#define TRIANGLE_KINDS (LAM_ITEM_OPAQUE | LAM_ITEM_TRANSLUCENT)

static bool may_translucency_follow(const lami_tile *tile) {
    const lam_frame *frame = frame_of(tile);
    const bool is_kept = tile->render->plane == LAMI_PLANE_KEPT;
    uint32_t kinds = 0;
    for (uint32_t i = 0; i < frame->layer_count; i++)
        if ((i < frame->first_immediate) == is_kept && !frame->layers[i]->settings->no_depth_test)
            kinds |= frame->layers[i]->kinds;
    return kinds & LAM_ITEM_TRANSLUCENT;
}

void lami_draw_init(lami_draw *draw, lami_tile *tile, const lam_frame_layer *layer,
                    lami_shader *shader) {
    draw->tile = tile;
    draw->layer = layer;
    draw->shader = shader;
    draw->gathers_fragments = false;
    draw->floor_width = 0;
    draw->is_empty = !has_depths(tile);
    draw->tests_depth = !layer->settings->no_depth_test;
    draw->writes_depth = draw->tests_depth && !layer->settings->no_depth_write;
    draw->culls = !frame_of(tile)->no_culling;
    draw->keeps_cover = draw->writes_depth && may_translucency_follow(tile);
    draw->has_neighbors = false;
    draw->occluders = tile->depths;
    draw->inked = EMPTY_AREA;
    draw->counted_instance = LAM_NONE;
    draw->last_data = NULL;
    lami_projection_init(&draw->projection, tile,
                         tile->render->light ? tile->render->light : layer->viewpoint);
}

/* Sets how far items of a kind may show beyond their boxes, given their style's bounds. */
static void set_reach(lami_draw *draw, uint32_t kind, float width, bool ignores_depth) {
    const lam_layer_settings *settings = draw->layer->settings;
    const bool is_ink = !(kind & TRIANGLE_KINDS);
    const bool is_pulled = settings->offset_factor < 0 || settings->offset_units < 0;
    width *= sample_ratio(draw->tile);
    draw->reach = is_ink ? width / 2 + 1 : 0;
    const bool has_floor = draw->occluders == draw->tile->floor;
    const float face_lift = kind & LAM_ITEM_TRANSLUCENT ? BACK_FACE_LIFT : 0;
    draw->lift = !is_ink ? face_lift : has_floor ? 0.25F : greatest_lift(width) + 1;
    draw->lift +=
        MOST_LIFT_STEPS + draw->tile->render->job.scene->greatest_offset * sample_ratio(draw->tile);
    draw->may_be_hidden =
        draw->tests_depth && !(is_ink ? ignores_depth || draw->is_empty : is_pulled);
}

static float width_of(const lam_style_row *style, uint32_t kind) {
    if (kind == LAM_ITEM_LINES)
        return style->line_width;
    const float offset = LAMI_MAX(fabsf(style->sprite_offset[0]), fabsf(style->sprite_offset[1]));
    return LAMI_MAX(style->sprite_size[0], style->sprite_size[1]) + 2 * offset + 2;
}

/* Whether it may show though its box is hidden. */
static bool escapes_box(const lam_style_row *style, uint32_t kind) {
    return style->depth == LAM_DEPTH_IGNORED ||
           (kind == LAM_ITEM_SPRITES && lam_sprite_reach(style) > LAM_SMALL_SPRITE_REACH);
}

/* Tiles meet the same item, so the first to do so counts it. */
static void count_item(lami_draw *draw, const lam_item *item, const lam_array_data *data) {
    lami_tile *tile = draw->tile;
    const uint32_t kind = item->flags & LAM_ITEM_ANY;
    uint8_t *counted = &tile->render->job.driver->counted.data[item->instance];
    if (draw->counted_instance != item->instance) {
        draw->counted_instance = item->instance;
        draw->counted_kinds = 0;
    }
    if (!(__atomic_load_n(counted, __ATOMIC_RELAXED) & kind)) {
        const unsigned before = __atomic_fetch_or(counted, kind, __ATOMIC_RELAXED);
        draw->counted_kinds |= kind & ~before;
        tile->structures_drawn += before == 0;
    }
    if (draw->counted_kinds & kind) {
        tile->draw_calls++;
        tile->triangles_drawn += kind & TRIANGLE_KINDS ? data->primitive_count : 0;
    }
}

static lami_box_side judge_box(const lami_draw *draw, const float min[3], const float max[3]) {
    if (!draw->culls)
        return draw->clipping.count ? LAMI_CROSSING : LAMI_WHOLE;
    const lami_box_side side =
        draw->clipping.count ? lami_classify_box(&draw->clipping, min, max) : LAMI_WHOLE;
    const lami_item *item = draw->item;
    return side != LAMI_GONE && lami_box_may_show(draw, item->to_screen, min, max) ? side
                                                                                   : LAMI_GONE;
}

static void draw_range(lami_draw *draw, uint32_t first, uint32_t count, lami_box_side side) {
    for (uint32_t done = 0; done < count; done += LAM_CLUSTER_SIZE) {
        const lami_primitive_range range = {first + done, LAMI_MIN(count - done, LAM_CLUSTER_SIZE),
                                            side == LAMI_CROSSING};
        if (draw->item->data->primitive == LAM_TRIANGLES)
            lami_draw_triangles(draw, range);
        else if (draw->item->data->primitive == LAM_LINES)
            lami_draw_lines(draw, range);
        else
            lami_draw_sprites(draw, range);
    }
}

/* Going by the nearest corner puts a housing before what it holds. */
static float nearness(const lami_item *item, const lam_cluster_node *node) {
    const float *z = item->to_screen[2];
    float sum = 0;
    for (int i = 0; i < 3; i++)
        sum += LAMI_MAX(z[i] * node->min[i], z[i] * node->max[i]);
    return sum;
}

/* No cache holds a huge array. So its clusters wait in line while first their indices and then
 * their positions are fetched, and those before them are drawn. */
typedef struct waiting_line {
    const lam_cluster_node *leaves[2];
    lami_box_side sides[2];
} waiting_line;

/* `leaf` is NULL to move the line up at the end. */
static void join_line(lami_draw *draw, waiting_line *line, const lam_cluster_node *leaf,
                      lami_box_side side) {
    if (line->leaves[1])
        prefetch_positions(draw->item, line->leaves[1]);
    if (leaf)
        prefetch_indices(draw->item, leaf);
    if (line->leaves[0])
        draw_range(draw, line->leaves[0]->first, line->leaves[0]->count, line->sides[0]);
    *line = (waiting_line){{line->leaves[1], leaf}, {line->sides[1], side}};
}

static void draw_clusters(lami_draw *draw, const lam_clusters *clusters) {
    const lami_item *item = draw->item;
    const bool culls_cones = draw->culls && item->culls_back_faces;
    if (culls_cones)
        lami_locate_eye(item, draw->eye);
    const bool is_huge = item->data->index_size == 4 && item->data->primitive == LAM_TRIANGLES;
    waiting_line line = {0};
    const lam_cluster_node *stack[LAM_CLUSTER_MAX_DEPTH + 1] = {clusters->nodes};
    for (size_t depth = 1; depth > 0;) {
        const lam_cluster_node *node = stack[--depth];
        if (culls_cones && node->cone_sine < 1 && lam_cluster_faces_away(node, draw->eye))
            continue;
        const lami_box_side side = judge_box(draw, node->min, node->max);
        if (side == LAMI_GONE)
            continue;
        if (lam_cluster_is_leaf(node)) {
            if (is_huge)
                join_line(draw, &line, node, side);
            else
                draw_range(draw, node->first, node->count, side);
            continue;
        }
        const lam_cluster_node *children[] = {node + 1, &clusters->nodes[node[1].next]};
        if (is_huge)
            prefetch_branch(item, clusters, node);
        __builtin_prefetch(children[0] + 1);
        __builtin_prefetch(children[1] + 1);
        const bool second_is_nearer = nearness(item, children[1]) > nearness(item, children[0]);
        stack[depth++] = children[!second_is_nearer];
        stack[depth++] = children[second_is_nearer];
    }
    while (line.leaves[0] || line.leaves[1])
        join_line(draw, &line, NULL, LAMI_GONE);
}

static void draw_bounded_ranges(lami_draw *draw, const lami_range_bounds *ranges) {
    const uint32_t count = draw->item->data->primitive_count;
    for (uint32_t i = 0, first = 0; i < ranges->count; i++, first += LAM_CLUSTER_SIZE) {
        const lami_box_side side = judge_box(draw, ranges->data[i].min, ranges->data[i].max);
        if (side != LAMI_GONE)
            draw_range(draw, first, LAMI_MIN(count - first, LAM_CLUSTER_SIZE), side);
    }
}

static void draw_geometry(lami_draw *draw, const lam_geometry_row *geometry) {
    const lam_array_data *data = geometry->data;
    const lam_clusters *clusters;
    if (geometry->glyphs) {
        lami_draw_glyphs(draw, geometry->glyphs);
        return;
    }
    if (data->facet_normals)
        lami_locate_eye(draw->item, draw->eye);
    /* Without a depth test, the primitives' own order shows. */
    if (data->primitive_count > LAM_CLUSTER_UNSORTED && !data->dynamic && draw->tests_depth &&
        lam_array_get_clusters(geometry->array, &clusters) == LAM_OK) {
        draw->item->order = clusters->order;
        draw_clusters(draw, clusters);
        return;
    }
    const lami_box_side side = judge_box(draw, data->min, data->max);
    if (side == LAMI_GONE)
        return;
    if (data != draw->last_data && data->primitive == LAM_TRIANGLES &&
        data->primitive_count <= LAM_CLUSTER_UNSORTED)
        prefetch_small_array(data);
    draw->last_data = data;
    const lami_software_scene *scene = draw->tile->render->job.scene;
    const uint32_t slot = draw->item->slots.geometry;
    if (data->dynamic && slot < scene->ranges.count && scene->ranges.data[slot].count)
        draw_bounded_ranges(draw, &scene->ranges.data[slot]);
    else
        draw_range(draw, 0, data->primitive_count, side);
}

/* In a layer that draws all kinds in one walk, what is pending must land before the next kind. */
static void keep_order(lami_draw *draw, uint32_t kind) {
    if (kind & TRIANGLE_KINDS)
        lami_blend_ink(draw);
    else if (draw->shader)
        lami_shader_flush(draw->shader);
}

static void draw_item(lami_draw *draw, const lam_batch *batch, const lam_item *slots) {
    lami_tile *tile = draw->tile;
    const lam_frame *frame = frame_of(tile);
    const lam_geometry_row *geometry = lam_table_row(frame->geometries, slots->geometry);
    const lam_instance_row *instance = lam_table_row(frame->instances, slots->instance);
    const uint32_t kind = slots->flags & LAM_ITEM_ANY;
    const bool has_element_styles = instance->element_count && geometry->data->elements;
    if (!tile->render->light)
        count_item(draw, slots, geometry->data);
    if (kind == LAM_ITEM_VOLUME)
        lami_note_volume(draw, batch, slots);
    if (kind == LAM_ITEM_VOLUME || (instance->styled_only && !has_element_styles) ||
        !reserve_list(tile, LAMI_LIST_ITEMS, (size_t)tile->item_count + 1, sizeof(lami_item)))
        return;

    lami_item *item = draw->item = &items_of(tile)[tile->item_count];
    item->data = geometry->data;
    item->order = NULL;
    item->instance = instance;
    item->style = lam_table_row(frame->styles, slots->style);
    item->viewpoint = batch->viewpoint;
    item->layer = draw->layer;
    item->slots = *slots;
    item->shader_kind = LAMI_SHADER_UNKNOWN;
    item->has_element_styles = has_element_styles;
    item->culls_back_faces = item->style->cull_back_faces || slots->flags & LAM_ITEM_SOLID;
    if (draw->gathers_fragments)
        lami_weigh_item(tile, item);
    lami_project_item(&draw->projection, item);
    draw->clipping.count = draw->clipping.chain_ends = 0;
    if (slots->flags & LAM_ITEM_CLIPPED)
        lami_add_item_planes(&draw->clipping, &draw->projection, item, frame->clip_planes,
                             frame->clip_plane_count);
    if (batch->clip_plane_count)
        lami_add_item_planes(&draw->clipping, &draw->projection, item, batch->clip_planes,
                             batch->clip_plane_count);
    if (!(kind & TRIANGLE_KINDS) || !draw->tests_depth)
        set_reach(draw, kind, width_of(item->style, kind), escapes_box(item->style, kind));
    if (!draw->tests_depth)
        keep_order(draw, kind);

    const uint32_t clusters_before = tile->cluster_count;
    draw_geometry(draw, geometry);
    tile->item_count += tile->cluster_count > clusters_before; /* Only if some id refers to it. */
}

static void draw_with_offset(lami_draw *draw, const lam_batch *batch, const lam_item *slots) {
    const lam_frame *frame = frame_of(draw->tile);
    const float offset =
        ((const lam_style_row *)lam_table_row(frame->styles, slots->style))->depth_offset;
    const lam_viewpoint *usual = draw->projection.viewpoint;
    const bool is_offset = offset != 0 && !draw->tile->render->light;
    lam_viewpoint own;
    if (is_offset) {
        own = *usual;
        lam_viewpoint_offset(&own, offset * frame->pixel_ratio);
        lami_projection_init(&draw->projection, draw->tile, &own);
    }
    draw_item(draw, batch, slots);
    if (is_offset)
        lami_projection_init(&draw->projection, draw->tile, usual);
}

/* What the frame's walk calls back with. */
typedef struct walker {
    lami_draw *draw;
    uint32_t kinds;
} walker;

static void reach_for_branches(const walker *walk) {
    const lami_software_scene *scene = walk->draw->tile->render->job.scene;
    set_reach(walk->draw, walk->kinds, scene->widest_line, scene->ignores_depth);
}

static lam_status draw_batch(void *user, const lam_batch *batch) {
    const walker *walk = user;
    lami_draw *draw = walk->draw;
    const lam_viewpoint *usual = draw->projection.viewpoint;
    draw->priority_levels = draw->tile->render->light ? 0 : batch->priority - LAM_PRIORITY_NORMAL;
    const bool is_apart = batch->viewpoint != usual || draw->priority_levels != 0;
    lam_viewpoint own;
    if (is_apart) {
        own = *batch->viewpoint;
        lam_viewpoint_lift(&own, LAM_PRIORITY_NORMAL + draw->priority_levels);
        lami_projection_init(&draw->projection, draw->tile, &own);
    }
    for (uint32_t i = 0; i < batch->count; i++)
        draw_with_offset(draw, batch, &batch->items[i]);
    if (is_apart)
        lami_projection_init(&draw->projection, draw->tile, usual);
    if (!(walk->kinds & TRIANGLE_KINDS))
        reach_for_branches(walk);
    return LAM_OK;
}

static bool is_visible(void *user, const lam_box *box, bool is_leaf) {
    (void)is_leaf;
    const lami_draw *draw = ((const walker *)user)->draw;
    const lam_vec3 low = lami_sub(box->min, draw->projection.viewpoint->eye);
    const lam_vec3 high = lami_sub(box->max, draw->projection.viewpoint->eye);
    return lami_box_may_show(draw, draw->projection.rows,
                             (const float[]){(float)low.x, (float)low.y, (float)low.z},
                             (const float[]){(float)high.x, (float)high.y, (float)high.z});
}

void lami_draw_items(lami_draw *draw, uint32_t kinds) {
    const lami_tile *tile = draw->tile;
    const int scale = canvas_of(tile)->shape.scale;
    const lam_rect rect = tile->rect;
    walker state = {draw, kinds};
    const bool tests_branches = draw->culls && draw->tests_depth && !(kinds & LAM_ITEM_SPRITES);
    const lam_walk walk = {
        .struct_size = sizeof walk,
        .draw = draw_batch,
        .is_visible = tests_branches ? is_visible : NULL,
        .user = &state,
        .light = tile->render->light,
        .region = {rect.x / scale, rect.y / scale, rect.width / scale, rect.height / scale},
        .kinds = kinds,
        .batch_size = 1, /* So that each structure may hide the next. */
    };
    if (kinds == LAM_ITEM_LINES && tests_branches && !draw->is_empty) {
        draw->floor_width = tile->render->job.scene->widest_line * sample_ratio(tile);
        draw->occluders = tile->floor;
    }
    reach_for_branches(&state);
    lam_frame_walk(frame_of(tile), draw->layer, &walk, NULL);
}
