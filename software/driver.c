/* The software driver's class: it readies memory and geometry, and hands each frame to the kernels
 * that suit the processor. */
#include "software/driver.h"

#include "software/processor.h"

#include <lamina/labels.h>

static void get_info(void *self, lam_driver_info *info) {
    const lami_software *driver = self;
    info->name = "software";
    info->vendor = "Lamina";
    info->device = driver->kernels->name;
    info->version = lam_version();
    info->max_size = LAMI_SOFTWARE_MAX_SIZE;
    info->capabilities = LAM_CAN_TRIANGLES | LAM_CAN_LINES | LAM_CAN_SPRITES | LAM_CAN_DEPTH |
                         LAM_CAN_GLYPHS | LAM_CAN_PIXELS | LAM_CAN_IDS | LAM_CAN_LIGHTING |
                         LAM_CAN_TEXTURES | LAM_CAN_PBR | LAM_CAN_CLIPPING | LAM_CAN_HATCHING |
                         LAM_CAN_TRANSPARENCY | LAM_CAN_BACKGROUNDS | LAM_CAN_MSAA |
                         LAM_CAN_STEREO | LAM_CAN_PASSES | LAM_CAN_FXAA | LAM_CAN_SSAO |
                         LAM_CAN_EYE_DOME | LAM_CAN_SHADOWS | LAM_CAN_VOLUMES | LAM_CAN_STAMPS;
}

static lam_status ready_workers(lami_software *driver, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        lami_worker *worker = &driver->workers[i];
        if (!worker->tile)
            worker->tile = lami_alloc_aligned(1, driver->kernels->tile_size);
        if (!worker->tile)
            return LAM_ERROR_MEMORY;
    }
    return LAM_OK;
}

/* Any worker may get the busiest tile next time, so all get room for it now. */
static lam_status level_lists(lami_software *driver, unsigned count) {
    for (int kind = 0; kind < LAMI_LIST_KINDS; kind++) {
        size_t most = 0;
        for (unsigned i = 0; i < count; i++)
            most = LAMI_MAX(most, driver->workers[i].lists[kind].capacity);
        for (unsigned i = 0; i < count; i++) {
            lami_list *list = &driver->workers[i].lists[kind];
            if (list->capacity == most)
                continue;
            lam_free(list->data);
            *list = (lami_list){lam_realloc(NULL, most, 1), 0};
            if (!list->data)
                return LAM_ERROR_MEMORY;
            list->capacity = most;
        }
    }
    return LAM_OK;
}

static lam_status ensure_state(void **state, size_t size) {
    if (!*state)
        *state = lam_alloc(1, size);
    return *state ? LAM_OK : LAM_ERROR_MEMORY;
}

static lam_status ready_shadow_maps(lami_software_view *view, const lam_frame *frame) {
    const lam_rect square = {0, 0, frame->effects->shadow_size, frame->effects->shadow_size};
    const lami_canvas_shape shape = {
        .viewport = square, .scissor = square, .scale = 1, .is_shadow_map = true};
    for (uint32_t i = 0; i < LAM_MAX_SHADOWS; i++) {
        if (i < frame->shadow_count)
            LAMI_TRY(lami_canvas_shape_as(&view->shadow_maps[i], &shape));
        else
            lami_canvas_finish(&view->shadow_maps[i]);
    }
    return LAM_OK;
}

/* Shapes the view's canvas for the frame, and decides whether its kept frame will do. */
static lam_status ready_view(lami_software_view *view, lami_software_target *target,
                             lami_job *job) {
    const lam_frame *frame = job->frame;
    const lami_canvas_shape shape = {
        .target = {(void *)target->surface.pixels, target->surface.stride / 4},
        .viewport = frame->viewport,
        .scissor = frame->scissor,
        .scale = frame->effects->antialiasing == LAM_AA_MSAA ? 2 : 1,
        .color_mask = frame->color_mask,
        .has_fxaa = frame->effects->antialiasing == LAM_AA_FXAA,
        .packs_colors = frame->effects->antialiasing == LAM_AA_MSAA && !frame->has_passes,
    };
    lami_canvas *canvas = &view->canvas;
    job->canvas = canvas;
    job->shadow_maps = view->shadow_maps;
    job->immediate_only = frame->immediate_only && view->has_kept_frame && view->target == target &&
                          lami_canvas_has_shape(canvas, &shape) &&
                          (canvas->has_instances || !frame->wants_ids);
    view->has_kept_frame = false;
    LAMI_TRY(ready_shadow_maps(view, frame));
    LAMI_TRY(lami_canvas_shape_as(canvas, &shape));
    if (!job->immediate_only) {
        canvas->has_instances = frame->wants_ids;
        if (frame->keep_depth && target->views)
            lami_canvas_take_depths(canvas, &target->views->canvas);
        else
            memset(canvas->cells.data, 0, canvas->cells.count * sizeof(lami_cell));
    }
    lami_software_move_view(view, target);
    return LAM_OK;
}

static lam_status draw(void *self, void *target, const lam_frame *frame, lam_frame_stats *stats) {
    lami_software *driver = self;
    LAMI_TRY(ensure_state(frame->scene_state, sizeof(lami_software_scene)));
    LAMI_TRY(ensure_state(frame->view_state, sizeof(lami_software_view)));
    lami_software_view *view = *frame->view_state;
    lami_job job = {.driver = driver,
                    .frame = frame,
                    .scene = *frame->scene_state,
                    .stats = stats,
                    .worker_count = lam_thread_count()};
    LAMI_TRY(lami_software_update_scene(*frame->scene_state, frame));
    LAMI_TRY(ready_workers(driver, job.worker_count));
    LAMI_TRY(LAMI_RESERVE(driver->counted, (size_t)frame->instances->count + 1));
    memset(driver->counted.data, 0, frame->instances->count);
    LAMI_TRY(ready_view(view, target, &job));

    LAMI_TRY(driver->kernels->draw(&job));
    stats->immediate_only = job.immediate_only;
    view->has_kept_frame = true;
    return level_lists(driver, job.worker_count);
}

static void release_view(void *self, void *state) {
    (void)self;
    lami_software_view *view = state;
    lami_software_move_view(view, NULL);
    lami_canvas_finish(&view->canvas);
    for (int i = 0; i < LAM_MAX_SHADOWS; i++)
        lami_canvas_finish(&view->shadow_maps[i]);
    lam_free(view);
}

static void destroy(void *self) {
    lami_software *driver = self;
    for (int i = 0; i < LAM_MAX_THREADS; i++) {
        lami_free_aligned(driver->workers[i].tile);
        for (int kind = 0; kind < LAMI_LIST_KINDS; kind++)
            lam_free(driver->workers[i].lists[kind].data);
    }
    lam_free(driver->counted.data);
    lam_free(driver);
}

static const lam_driver_class software_class = {
    .struct_size = sizeof(lam_driver_class),
    .get_info = get_info,
    .configure_target = lami_software_configure_target,
    .destroy_target = lami_software_destroy_target,
    .draw = draw,
    .read = lami_software_read,
    .native = lami_software_native,
    .release_view = release_view,
    .release_scene = lami_software_release_scene,
    .destroy = destroy,
};

static const lami_kernels *fastest_kernels(uint64_t most_lanes) {
#ifdef LAMI_HAS_AVX_KERNELS
    const uint64_t lanes = lami_avx_lanes();
    if (lanes >= 16 && most_lanes >= 16)
        return lami_get_kernels_avx512();
    if (lanes >= 8 && most_lanes >= 8)
        return lami_get_kernels_avx2();
#elif defined(LAMI_HAS_NEON_KERNELS)
    if (most_lanes >= 4) /* Every ARM64 processor has it. */
        return lami_get_kernels_neon();
#endif
    (void)most_lanes;
    return lami_get_kernels_portable();
}

lam_status lam_software_driver_create(const lam_software_desc *desc, lam_driver **out) {
    LAMI_CLEAR_RESULT(out);
    lam_software_desc options;
    LAMI_TRY(LAMI_READ_DESC(options, desc));
    lami_software *driver = lam_alloc(1, sizeof *driver);
    if (!driver)
        return LAM_ERROR_MEMORY;
    driver->kernels = options.portable
                          ? lami_get_kernels_portable()
                          : fastest_kernels(options.most_lanes ? options.most_lanes : UINT64_MAX);
    for (int i = 0; i < 256; i++)
        driver->linear_of_byte[i] = lam_srgb_to_linear((float)i / 255);
    const lam_status status = lam_driver_create(&software_class, driver, out);
    if (status != LAM_OK)
        destroy(driver);
    return status;
}
