#include "opengl/scene/draw.h"

#include "opengl/glsl.h"
#include "opengl/scene/joins.h"
#include "opengl/uniforms.h"

enum { MANY_TRIANGLES = 50000, FLUSHES = 6 };

static uint64_t lighting_maps_key(const lam_style_row *style, lam_shading shading) {
    const lam_map last = shading == LAM_SHADING_PBR ? LAM_MAP_OCCLUSION : LAM_MAP_EMISSIVE;
    uint64_t key = 0;
    for (lam_map map = LAM_MAP_EMISSIVE; map <= last; map++)
        key |= style->maps[map] != LAM_NONE ? LAMI_GL_COLOR_MAP << map : 0;
    return key;
}

static uint64_t shading_key(const lami_gl_frame *frame, const lami_gl_batch *batch,
                            const lam_style_row *style) {
    const lam_effects *effects = frame->source->effects;
    const lam_shading shading = style->shading ? style->shading : effects->shading;
    const uint64_t shadows = batch->viewpoint ? 0 : frame->shadows_key;
    if (shading == LAM_SHADING_UNLIT)
        return style->shadow_catcher ? LAMI_GL_SHADOW_CATCHER | shadows : 0;
    uint64_t key = LAMI_GL_LIT | frame->lights_key | shadows;
    if (shading == LAM_SHADING_FLAT || !(batch->flags & LAMI_GL_ITEM_NORMALS))
        key |= LAMI_GL_FLAT;
    else if (shading == LAM_SHADING_GOURAUD && frame->source->shadow_count == 0)
        key |= LAMI_GL_GOURAUD;
    if (!style->cull_back_faces)
        key |= LAMI_GL_TWO_SIDED;
    if (shading == LAM_SHADING_PBR)
        key |= LAMI_GL_PBR;
    if (batch->flags & LAMI_GL_ITEM_UVS)
        key |= lighting_maps_key(style, shading);
    return key | lami_gl_tone_key(effects, shading);
}

static void style_triangles(const lami_gl_frame *frame, const lami_gl_batch *batch,
                            const lam_style_row *row, lami_gl_style *style) {
    if (row->depth == LAM_DEPTH_ONLY) {
        style->key |= LAMI_GL_NO_COLOR;
        style->state.masked_channels = 0xF;
    }
    if (row->maps[LAM_MAP_COLOR] != LAM_NONE && batch->flags & LAMI_GL_ITEM_UVS)
        style->key |= LAMI_GL_COLOR_MAP;
    if (row->alpha_mode == LAM_ALPHA_MASK)
        style->key |= LAMI_GL_ALPHA_MASK;
    if (batch->flags & LAM_ITEM_TRANSLUCENT) {
        const uint64_t lift = batch->flags & LAMI_GL_ITEM_NORMALS ? LAMI_GL_LIFTS_BACK_FACES
                                                                  : LAMI_GL_LIFTS_ALL_FACES;
        style->key |= LAMI_GL_TRANSLUCENT | (row->cull_back_faces ? 0 : lift);
    }
    if (!(style->key & LAMI_GL_NO_COLOR))
        style->key |= shading_key(frame, batch, row) | (row->hatch ? LAMI_GL_HATCHED : 0);
    style->state.cull_back_faces = row->cull_back_faces;
    style->state.clockwise = batch->flags & LAMI_GL_ITEM_MIRRORED;
}

/* MSAA smooths only the edges of triangles, unless the shader decides for each sample. It can find
 * the samples that planes clip in one run, but a mask and a peel need a run for each. */
static void smooth_discarded_edges(lami_gl_style *style) {
    const bool is_clipped = style->key & LAMI_GL_CLIPPED;
    style->state.per_sample = style->key & LAMI_GL_ALPHA_MASK ||
                              (is_clipped && style->key & (LAMI_GL_PEEL | LAMI_GL_DUAL_PEEL));
    if (is_clipped && !style->state.per_sample)
        style->key |= LAMI_GL_MULTISAMPLED | LAMI_GL_CLIPS_SAMPLES;
}

static void style_quads(const lami_gl_list *list, const lami_gl_batch *batch,
                        const lam_style_row *row, lami_gl_style *style) {
    if (batch->pool == LAMI_GL_POINTS) {
        style->key |= row->maps[LAM_MAP_COLOR] != LAM_NONE ? LAMI_GL_COLOR_MAP : 0;
    } else if (batch->pool == LAMI_GL_PATCHES) {
        style->key |= row->cull_back_faces ? 0 : LAMI_GL_TWO_SIDED;
    } else {
        /* In a small list, edges share the program of silhouettes, which shortens a first frame. */
        const bool may_be_silhouettes = batch->flags & LAMI_GL_ITEM_NORMALS || !list->is_large;
        style->key |= (row->jagged ? LAMI_GL_JAGGED : 0) |
                      (row->dashes != UINT16_MAX ? LAMI_GL_DASHED : 0) |
                      (may_be_silhouettes ? LAMI_GL_SILHOUETTE : 0);
    }
    if (row->depth == LAM_DEPTH_IGNORED) {
        style->key &= ~(LAMI_GL_SURFACES | LAMI_GL_MULTISAMPLED);
        style->state.depth_test = LAMI_GL_UNTESTED;
        style->state.depth_write = false;
    }
    style->key |= lami_gl_key_number(LAMI_GL_VARIANT, style->state.depth_write);
}

static uint64_t item_key(const lami_gl_batch *batch, const lam_style_row *row) {
    const bool colors = batch->flags & LAMI_GL_ITEM_COLORS && !row->ignore_vertex_colors;
    return (colors ? LAMI_GL_VERTEX_COLORS : 0) |
           (batch->flags & LAMI_GL_ITEM_STYLED ? LAMI_GL_ELEMENTS : 0) |
           (batch->flags & LAMI_GL_ITEM_STYLED_ONLY ? LAMI_GL_STYLED_ONLY : 0);
}

static lam_status bind_textures(const lami_gl_frame *frame, const lami_gl_batch *batch,
                                const lam_style_row *row) {
    lami_gl_device *device = frame->device;
    const bool sprites = batch->pool == LAMI_GL_POINTS;
    for (size_t map = 0; map < LAMI_COUNT(row->maps); map++) {
        uint32_t name = 0;
        if (row->maps[map] == LAM_NONE)
            continue;
        LAMI_TRY(lami_gl_scene_texture(frame->scene, frame->source, row->maps[map], &name));
        lami_gl_bind_map(device, LAMI_GL_UNIT_COLOR_MAP + map, name,
                         sprites ? LAM_WRAP_CLAMP : row->wrap_u,
                         sprites ? LAM_WRAP_CLAMP : row->wrap_v, row->nearest);
    }
    if (batch->flags & LAMI_GL_ITEM_STYLED && device->indirect)
        lami_gl_bind_pool(device, LAMI_GL_UNIT_ELEMENT_IDS, LAMI_GL_ELEMENT_IDS);
    if (batch->flags & LAMI_GL_ITEM_STYLED)
        lami_gl_bind_pool(device, LAMI_GL_UNIT_ELEMENT_STYLES, LAMI_GL_ELEMENT_STYLES);
    /* The outlines of texts take a unit that only whole passes use. */
    if (batch->pool == LAMI_GL_PATCHES)
        lami_gl_bind_pool(device, LAMI_GL_UNIT_VOXELS, LAMI_GL_OUTLINES);
    if (batch->flags & (LAM_ITEM_LINES | LAM_ITEM_SPRITES))
        lami_gl_bind_pool(device, LAMI_GL_UNIT_PRIMITIVES, batch->pool);
    return LAM_OK;
}

static void send_lifted_camera(const lami_gl_frame *frame, lam_viewpoint viewpoint, int levels) {
    lam_viewpoint_lift(&viewpoint, LAM_PRIORITY_NORMAL + levels);
    double(*m)[4] = viewpoint.projection.m;
    for (int column = 2; column < 4; column++)
        m[2][column] += levels * m[3][column] * lami_gl_depth_lift(frame);
    lami_gl_send_camera(frame, &viewpoint);
}

static lam_status prepare(lami_gl_frame *frame, const lami_gl_list *list,
                          const lami_gl_batch *batch, lami_gl_style style) {
    const lam_style_row *row = &batch->style;
    const lam_viewpoint *viewpoint = batch->viewpoint ? batch->viewpoint : list->viewpoint;
    const char *source = lami_glsl_triangles;
    style.key |= item_key(batch, row) | (viewpoint->perspective ? LAMI_GL_PERSPECTIVE : 0);
    if (batch->flags & (LAM_ITEM_LINES | LAM_ITEM_SPRITES)) {
        source = batch->pool == LAMI_GL_POINTS    ? lami_glsl_sprites
                 : batch->pool == LAMI_GL_PATCHES ? lami_glsl_glyphs
                                                  : lami_glsl_lines;
        style_quads(list, batch, row, &style);
    } else {
        style_triangles(frame, batch, row, &style);
    }
    const lam_clip_plane *own =
        batch->planes.count ? &list->planes.data[batch->planes.first] : NULL;
    if (lami_gl_send_clip_planes(frame, viewpoint, batch->flags, own, batch->planes.count))
        style.key |= LAMI_GL_CLIPPED;
    if (source == lami_glsl_triangles && frame->samples > 1 && !list->for_light &&
        !frame->device->supersamples)
        smooth_discarded_edges(&style);
    const int levels = batch->depth_priority - LAM_PRIORITY_NORMAL;
    if (source == lami_glsl_triangles)
        style.state.offset_factor -= (float)levels * lami_gl_slope_lift(frame);
    lam_viewpoint offset = *viewpoint;
    if (!list->for_light)
        lam_viewpoint_offset(&offset, row->depth_offset * frame->source->pixel_ratio);
    send_lifted_camera(frame, offset, levels);
    lami_gl_send_style(frame, row, levels, style.surface_levels);
    lami_gl_set_state(frame->device, style.state);
    if (style.key & LAMI_GL_PBR)
        LAMI_TRY(lami_gl_bind_environment(frame->device, &frame->view->environment, frame->source,
                                          false));
    LAMI_TRY(bind_textures(frame, batch, row));
    return lami_gl_use_program(frame->device, source, style.key);
}

static lami_gl_range commands_of(const lami_gl_list *list, lami_gl_draws draws, uint32_t i) {
    return draws.ranges ? draws.ranges[i] : list->batches.data[draws.batches.first + i].commands;
}

/* An emulated device starts to rasterize only when flushed. Flushing a long list now and then lets
 * its threads work while this one transforms the next vertices. */
static uint32_t commands_between_flushes(const lami_gl_device *device, const lami_gl_list *list,
                                         lami_gl_draws draws) {
    if (device->accelerated || list->walked.triangles < MANY_TRIANGLES || draws.batches.count == 0)
        return INT32_MAX;
    const lami_gl_range last = commands_of(list, draws, draws.batches.count - 1);
    return (last.first + last.count - commands_of(list, draws, 0).first) / FLUSHES + 2;
}

static void issue_indirect(const lami_gl_frame *frame, lami_gl_range commands, uint32_t step) {
    for (uint32_t done = 0; done < commands.count; done += step) {
        const lami_gl_range slice = {commands.first + done, LAMI_MIN(step, commands.count - done)};
        lami_gl_draw_indirect(frame->device, slice, done + step < commands.count);
        frame->stats->draw_calls++;
    }
}

/* Triangles that only hide still write their ids. */
static void issue_directly(const lami_gl_frame *frame, const lami_gl_list *list,
                           const lami_gl_batch *batch, uint64_t key) {
    lami_gl_device *device = frame->device;
    lami_gl_state state = device->bound.state;
    const bool ids_alone = device->es && key & LAMI_GL_IDS && state.masked_channels;
    if (ids_alone) {
        state.masked_channels = 0;
        lami_gl_set_state(device, state);
        lami_gl_spare_first_of_two(device, true);
    }
    frame->stats->draw_calls += lami_gl_draw_joined(device, list, batch);
    if (ids_alone)
        lami_gl_spare_first_of_two(device, false);
}

static bool shows_nothing(const lami_gl_batch *batch, uint64_t key) {
    if (key & LAMI_GL_COVER && batch->flags & (LAM_ITEM_LINES | LAM_ITEM_SPRITES) &&
        batch->style.depth == LAM_DEPTH_IGNORED)
        return true;
    const uint32_t styled = batch->flags & (LAMI_GL_ITEM_STYLED | LAMI_GL_ITEM_STYLED_ONLY);
    return batch->record_count == 0 || styled == LAMI_GL_ITEM_STYLED_ONLY ||
           batch->flags & LAM_ITEM_VOLUME;
}

lam_status lami_gl_list_draw_part(lami_gl_frame *frame, const lami_gl_list *list,
                                  lami_gl_style style, lami_gl_draws draws) {
    const uint32_t step = commands_between_flushes(frame->device, list, draws);
    lami_gl_pool_kind bound = LAMI_GL_POOL_COUNT;
    if (draws.batches.count > 0)
        lami_gl_bind_items(frame->device, draws.records, draws.commands, draws.indices);
    for (uint32_t i = 0, next_slice = 0; i < draws.batches.count; i++) {
        const lami_gl_batch *batch = &list->batches.data[draws.batches.first + i];
        const lami_gl_range commands = commands_of(list, draws, i);
        const uint32_t slice = next_slice;
        next_slice += draws.compactor ? lami_gl_slices_of(draws.compactor, commands) : 0;
        if (commands.count == 0 || shows_nothing(batch, style.key))
            continue;
        LAMI_TRY(prepare(frame, list, batch, style));
        if (batch->pool != bound)
            lami_gl_bind_vertices(frame->device, batch->pool);
        bound = batch->pool;
        if (draws.compactor)
            frame->stats->draw_calls +=
                lami_gl_draw_compacted(frame->device, draws.compactor, commands, slice);
        else if (frame->device->indirect)
            issue_indirect(frame, commands, step);
        else
            issue_directly(frame, list, batch, style.key);
    }
    return LAM_OK;
}

static lam_status draw_own_priorities(lami_gl_frame *frame, const lami_gl_list *list,
                                      lami_gl_style style, int lowest, int highest) {
    const lami_gl_batch *batches = list->batches.data;
    uint32_t first = 0;
    while (first < list->batches.count && batches[first].priority < lowest)
        first++;
    uint32_t end = first;
    while (end < list->batches.count && batches[end].priority <= highest)
        end++;
    const lami_gl_draws draws = {
        {first, end - first}, list->records.name, list->command_buffer.name};
    return lami_gl_list_draw_part(frame, list, style, draws);
}

lam_status lami_gl_list_draw_priorities(lami_gl_frame *frame, const lami_gl_list *list,
                                        lami_gl_style style, int lowest, int highest) {
    if (!lami_gl_list_has_extras(list))
        return draw_own_priorities(frame, list, style, lowest, highest);
    for (int priority = lowest; priority <= highest; priority++) {
        LAMI_TRY(draw_own_priorities(frame, list, style, priority, priority));
        LAMI_TRY(draw_own_priorities(frame, list->extras, style, priority, priority));
    }
    return LAM_OK;
}

lam_status lami_gl_list_draw(lami_gl_frame *frame, const lami_gl_list *list, lami_gl_style style) {
    return lami_gl_list_draw_priorities(frame, list, style, LAMI_GL_FIRST_PRIORITY,
                                        LAM_PRIORITY_HIGHEST);
}
