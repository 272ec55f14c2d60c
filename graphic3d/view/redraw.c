/* Drawing a view: into its target, into an image by tiles, or to read back what its pixels show. */
#include "base/image.h"
#include "graphic3d/scene/simplification.h"
#include "graphic3d/view/frame.h"
#include "graphic3d/view/settings.h"

#define DEFAULT_TILE_SIZE 4096
#define ALL_CHANNELS 0xF
#define RED_AND_ALPHA 0x9
#define GREEN_AND_BLUE 0x6

static lam_rect intersect(lam_rect a, lam_rect b) {
    const int x = LAMI_MAX(a.x, b.x);
    const int y = LAMI_MAX(a.y, b.y);
    return (lam_rect){x, y, LAMI_MIN(a.x + a.width, b.x + b.width) - x,
                      LAMI_MIN(a.y + a.height, b.y + b.height) - y};
}

static lam_status check_drawable(const lam_view *view) {
    LAMI_NOT_NULL(view);
    LAMI_TRY(lami_view_check(view));
    if (view->target)
        return LAM_OK;
    lam_fail(LAM_ERROR_STATE, "the view has no target to draw into");
    return LAM_ERROR_STATE;
}

/* Side by side, each eye's picture is squeezed into its half, as stereo displays expect. */
static lam_status draw_eye(lam_view *view, lami_shot shot, int eye) {
    shot.eye = eye;
    if (view->effects.stereo == LAM_STEREO_ANAGLYPH) {
        shot.color_mask = eye < 0 ? RED_AND_ALPHA : GREEN_AND_BLUE;
    } else if (eye != 0) {
        const int left_width = shot.picture.width / 2;
        shot.picture.x += eye < 0 ? 0 : left_width;
        shot.picture.width = eye < 0 ? left_width : shot.picture.width - left_width;
        shot.scissor =
            intersect(shot.scissor, (lam_rect){shot.viewport.x + shot.picture.x, shot.viewport.y,
                                               shot.picture.width, shot.viewport.height});
    }
    return lami_rect_is_empty(shot.scissor) ? LAM_OK : lami_view_draw(view, &shot);
}

static lam_status draw_eyes(lam_view *view, const lami_shot *shot) {
    if (view->effects.stereo == LAM_STEREO_NONE)
        return draw_eye(view, *shot, 0);
    LAMI_TRY(draw_eye(view, *shot, -1));
    return draw_eye(view, *shot, 1);
}

static lami_shot own_shot(const lam_view *view) {
    const lam_rect viewport = lam_view_viewport(view);
    lam_rect scissor = view->options.scissor;
    scissor.x += viewport.x;
    scissor.y += viewport.y;
    return (lami_shot){
        .target = view->target,
        .view_state = &view->view_link->state,
        .viewport = viewport,
        .scissor = lami_rect_is_empty(scissor) ? viewport : intersect(scissor, viewport),
        .picture = {0, 0, viewport.width, viewport.height},
        .color_mask = ALL_CHANNELS,
        .keep_color = view->options.keep_color,
        .keep_depth = view->options.keep_depth,
        .is_own = true,
    };
}

/* Runs the update phase for a step of coarsening, and starts the statistics of a frame. */
static lam_status begin(lam_view *view, int step) {
    const double start = lam_clock();
    /* From within a redraw the update fails, and must leave that frame alone. */
    if (view->coarsening != lami_coarsening_at(step) && !view->scene->busy) {
        view->coarsening = lami_coarsening_at(step);
        lami_view_revise_layers(view);
    }
    view->stale = true; /* So that what the hooks change announces nothing. */
    LAMI_TRY(lami_view_update(view));
    view->stats = (lam_frame_stats){.struct_size = sizeof(lam_frame_stats), .coarseness = step};
    view->stats.update_ms = 1000 * (lam_clock() - start);
    return LAM_OK;
}

static void close_stats(lam_view *view, double start, bool immediate_only) {
    lam_frame_stats *stats = &view->stats;
    uint64_t total = 0;
    for (size_t i = 0; i < view->frame_layers.count; i++)
        if (!immediate_only || view->frame_layers.data[i]->settings->immediate)
            total += view->frame_layers.data[i]->structure_count;
    stats->structures_culled = total - LAMI_MIN(stats->structures_drawn, total);
    stats->immediate_only = immediate_only;
    stats->bvh_nodes_updated = view->nodes_updated;
    stats->boxes_recomputed = view->boxes_recomputed;
    stats->draw_ms = 1000 * (lam_clock() - start);
    view->nodes_updated = view->boxes_recomputed = 0;
}

/* Immediate layers are drawn over the kept frame, and so at its step. */
static int due_step(const lam_view *view) {
    if (!view->moving || view->budget.milliseconds == 0)
        return 0;
    return view->kept_stale ? view->budget.step : view->kept_step;
}

/* A driver that has a `finish` returns before its frames are done. */
static void follow_budget(lam_view *view) {
    lami_budget *budget = &view->budget;
    view->stats.levels_pending = lami_scene_pending_levels(view->scene);
    if (!view->stats.immediate_only && (!view->moving || view->kept_step == budget->step))
        lami_budget_note_frame(budget, &view->stats, view->moving,
                               view->target->driver->cls.finish != NULL);
    if (lami_coarsening_at(budget->step)->detail_error > 0)
        lami_scene_order_levels(view->scene);
    view->stats.levels_pending = lami_scene_pending_levels(view->scene);
}

static bool has_annotation(const lam_view *view) {
    const lam_scene *scene = view->scene;
    return scene->model_end < scene->first_immediate &&
           view->frame_layers.data[scene->model_end]->structure_count > 0;
}

/* `reading` asks for one plain, full frame, whose depth and ids can be read back. */
static lam_status redraw(lam_view *view, bool reading, bool wants_ids) {
    LAMI_TRY(check_drawable(view));
    const lam_rect viewport = lam_view_viewport(view);
    if (viewport.x + viewport.width > view->target->width ||
        viewport.y + viewport.height > view->target->height)
        return lam_fail(LAM_ERROR_STATE, "the view's viewport reaches outside its target");
    const uint64_t camera_revision = lam_camera_revision(&view->camera);
    const int step = reading ? 0 : due_step(view);
    LAMI_TRY(begin(view, step));
    const double start = lam_clock();
    const bool stereo = view->effects.stereo != LAM_STEREO_NONE;
    lami_shot shot = own_shot(view);
    shot.wants_ids = wants_ids;
    shot.keeps_model_only = reading && has_annotation(view);
    shot.immediate_only = !view->kept_stale && !reading && !stereo && view->passes.count == 0 &&
                          !shot.keep_color && !shot.keep_depth;
    view->kept_stale = true;
    view->kept_step = step;
    LAMI_TRY(reading ? lami_view_draw(view, &shot) : draw_eyes(view, &shot));
    view->stale = reading && stereo;
    view->kept_stale = view->stale || shot.keeps_model_only;
    close_stats(view, start, shot.immediate_only);
    if (view->budget.milliseconds > 0 && !reading)
        follow_budget(view);
    /* A callback has moved or stopped the camera, after other objects were computed for it. */
    if (lam_camera_revision(&view->camera) != camera_revision || (step > 0 && due_step(view) == 0))
        lam_view_invalidate(view);
    return LAM_OK;
}

lam_status lam_view_redraw(lam_view *view) {
    return view && view->inactive ? LAM_OK : redraw(view, false, false);
}

static lam_status read_back(lam_view *view, lam_read_kind kind, void *out, size_t *count) {
    LAMI_TRY(check_drawable(view));
    const lam_rect viewport = lam_view_viewport(view);
    const size_t pixels = (size_t)viewport.width * (size_t)viewport.height;
    LAMI_REQUIRE(out && *count >= pixels, "reading back needs room for %zu pixels", pixels);
    LAMI_REQUIRE(lami_rect_is_empty(view->options.scissor), "a scissored view cannot be read back");
    *count = pixels;
    LAMI_TRY(kind == LAM_READ_DEPTH ? lami_view_require(view, LAM_CAN_DEPTH, "a depth buffer")
                                    : lami_view_require(view, LAM_CAN_IDS, "reading back ids"));
    LAMI_TRY(redraw(view, true, kind == LAM_READ_INSTANCES));
    return lami_target_read(view->target, kind, viewport, view->view_link->state, out);
}

lam_status lam_view_read_depth(lam_view *view, float *out, size_t count) {
    LAMI_TRY(read_back(view, LAM_READ_DEPTH, out, &count));
    const lami_pose *pose = &view->camera.pose;
    const double range = pose->z_far - pose->z_near;
    for (size_t i = 0; i < count; i++) {
        const double depth = out[i];
        const double distance = pose->projection == LAM_PERSPECTIVE
                                    ? pose->z_near * pose->z_far / (depth * range + pose->z_near)
                                    : pose->z_far - depth * range;
        out[i] = depth > 0 ? (float)distance : INFINITY;
    }
    return LAM_OK;
}

lam_status lam_view_read_ids(lam_view *view, uint64_t *out, size_t count) {
    LAMI_TRY(read_back(view, LAM_READ_INSTANCES, out, &count));
    /* The slots fill the first half of `out`, so they are widened from the end. */
    while (count-- > 0) {
        uint32_t slot;
        memcpy(&slot, (const char *)out + count * sizeof slot, sizeof slot);
        const bool known = slot < view->scene->instances.count;
        out[count] = known ? lam_structure_id(lami_instance_at(view->scene, slot)->structure) : 0;
    }
    return LAM_OK;
}

/* An image that is drawn a tile at a time. */
typedef struct tiling {
    lam_rect image;
    int margin; /* Drawn around each tile and thrown away, for effects that read their neighbours.
                 */
    lam_target *target;
    lami_view_link *link;
    uint8_t *tile_pixels, *pixels;
} tiling;

static lam_status draw_tile(lam_view *view, const tiling *tiles, lam_rect tile) {
    const int margin = tiles->margin;
    const lam_rect drawn =
        intersect(tiles->image, (lam_rect){tile.x - margin, tile.y - margin,
                                           tile.width + 2 * margin, tile.height + 2 * margin});
    const lam_rect viewport = {0, 0, drawn.width, drawn.height};
    const lami_shot shot = {
        .target = tiles->target,
        .view_state = &tiles->link->state,
        .viewport = viewport,
        .scissor = viewport,
        .picture = {-drawn.x, -drawn.y, tiles->image.width, tiles->image.height},
        .color_mask = ALL_CHANNELS,
    };
    LAMI_TRY(draw_eyes(view, &shot));
    const lam_rect kept = {tile.x - drawn.x, tile.y - drawn.y, tile.width, tile.height};
    uint8_t *to = tiles->tile_pixels != 0 ? tiles->tile_pixels : tiles->pixels;
    LAMI_TRY(lami_target_read(tiles->target, LAM_READ_COLOR, kept, NULL, to));
    const size_t row_bytes = 4 * (size_t)tile.width;
    for (size_t y = 0; tiles->tile_pixels && y < (size_t)tile.height; y++)
        memcpy(tiles->pixels +
                   4 * (((size_t)tile.y + y) * (size_t)tiles->image.width + (size_t)tile.x),
               to + y * row_bytes, row_bytes);
    return LAM_OK;
}

/* A label needs the depths at its anchor, and some effects those around each pixel. */
static int tile_margin(const lam_view *view) {
    const bool has_effects = view->effects.ssao || view->effects.eye_dome > 0 ||
                             view->effects.antialiasing == LAM_AA_FXAA;
    double reach = 0;
    for (uint32_t slot = 0; slot < view->scene->styles.count; slot++) {
        const lami_style *style = lami_style_at(view->scene, slot);
        if (style->row.generation && style->key->for_points)
            reach = lami_max(reach, lam_sprite_reach(&style->row));
    }
    const double labels =
        lami_min(reach * view->pixel_ratio + 2,
                 LAMI_MIN(view->target->driver->max_size, DEFAULT_TILE_SIZE) / 4.0);
    return LAMI_MAX(has_effects ? LAM_EFFECT_REACH : 16, (int)labels);
}

/* For a view that is up to date. */
static lam_status draw_tiles(lam_view *view, tiling *tiles, int limit) {
    lam_driver *driver = view->target->driver;
    const lam_rect image = tiles->image;
    const bool single = image.width <= limit && image.height <= limit;
    tiles->margin = single ? 0 : tile_margin(view);
    const int step = LAMI_MAX(limit - 2 * tiles->margin, single ? 1 : 32);
    const int side = step + 2 * tiles->margin;
    tiles->tile_pixels = single ? NULL : lam_alloc((size_t)step * (size_t)step, 4);
    tiles->link = lam_alloc(1, sizeof *tiles->link);
    if (!tiles->link || (!single && !tiles->tile_pixels))
        return LAM_ERROR_MEMORY;
    LAMI_TRY(lam_target_create(driver,
                               LAM_DESC(lam_target_desc, .width = LAMI_MIN(side, image.width),
                                        .height = LAMI_MIN(side, image.height)),
                               &tiles->target));
    const double start = lam_clock();
    for (int y = 0; y < image.height; y += step)
        for (int x = 0; x < image.width; x += step)
            LAMI_TRY(draw_tile(view, tiles, intersect(image, (lam_rect){x, y, step, step})));
    close_stats(view, start, false);
    return LAM_OK;
}

static lam_status read_render_desc(const lam_view *view, const lam_render_desc *given,
                                   lam_render_desc *desc) {
    LAMI_TRY(LAMI_READ_DESC(*desc, given));
    desc->width = desc->width != 0 ? desc->width : view->camera.width;
    desc->height = desc->height != 0 ? desc->height : view->camera.height;
    desc->pixel_ratio = desc->pixel_ratio != 0 ? desc->pixel_ratio : view->pixel_ratio;
    desc->tile_size = LAMI_MIN(desc->tile_size ? desc->tile_size : DEFAULT_TILE_SIZE,
                               view->target->driver->max_size);
    LAMI_REQUIRE(desc->width > 0 && desc->height > 0 && desc->tile_size > 0,
                 "the sizes of an image and its tiles must be positive");
    LAMI_REQUIRE(desc->pixel_ratio >= 0.25 && desc->pixel_ratio <= 16,
                 "a pixel ratio is from 0.25 to 16");
    if (desc->width > LAMI_MAX_SIDE || desc->height > LAMI_MAX_SIDE)
        return lam_fail(LAM_ERROR_LIMIT, "an image has at most %d pixels a side", LAMI_MAX_SIDE);
    return lami_view_require(view, LAM_CAN_PIXELS, "reading back pixels");
}

/* Gives the view another size and pixel ratio, without a word to its host. */
static void resize_quietly(lam_view *view, int width, int height, double pixel_ratio) {
    lam_camera *camera = &view->camera;
    view->stale = true;
    if (width == camera->width && height == camera->height && pixel_ratio == view->pixel_ratio)
        return;
    camera->width = width;
    camera->height = height;
    view->pixel_ratio = pixel_ratio;
    lami_camera_changed(camera);
}

lam_status lam_view_render(lam_view *view, const lam_render_desc *desc, lam_image **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_TRY(check_drawable(view));
    lam_render_desc local;
    LAMI_TRY(read_render_desc(view, desc, &local));
    const lam_camera camera = view->camera;
    const double pixel_ratio = view->pixel_ratio;
    const bool stale = lam_view_is_stale(view);
    resize_quietly(view, local.width, local.height, local.pixel_ratio);
    const uint64_t resized_revision = view->camera.revision;
    tiling tiles = {.image = {0, 0, local.width, local.height}};
    tiles.pixels = lam_alloc((size_t)local.width * (size_t)local.height, 4);
    lam_status status = tiles.pixels ? LAM_OK : LAM_ERROR_MEMORY;
    bool was_refined = false;
    if (status == LAM_OK && !view->moving)
        status = lami_view_finish_hooks(view, &was_refined);
    if (status == LAM_OK)
        status = begin(view, 0);
    if (status == LAM_OK)
        status = draw_tiles(view, &tiles, local.tile_size);
    const bool has_moved = view->camera.revision != resized_revision; /* By a callback. */
    resize_quietly(view, camera.width, camera.height, pixel_ratio);
    if (!has_moved && resized_revision != camera.revision) {
        view->camera.pose = camera.pose;
        view->camera.revision = camera.revision;
    }
    view->stale = stale;
    if (was_refined)
        lam_view_invalidate(view);
    lami_driver_unlink(view->target->driver, NULL, tiles.link);
    lam_target_destroy(tiles.target);
    lam_free(tiles.tile_pixels);
    if (status == LAM_OK)
        return lami_image_adopt(local.width, local.height, LAM_PIXEL_RGBA8, tiles.pixels, out);
    lam_free(tiles.pixels);
    return status;
}
