/* Volumes: their textures, and one pass for each that casts a ray through every pixel. */
#include "opengl/effects/effects.h"
#include "opengl/glsl.h"

/* The bits of volume.glsl's variant. */
enum { MAXIMUM_INTENSITY = 1, HAS_FRONT = 2, HAS_BACK = 4 };

static lam_status create_voxels(lami_gl_device *device, const lam_volume_data *data, GLuint *name) {
    static const GLenum wraps[] = {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R};
    const GladGLContext *gl = &device->gl;
    const uint32_t *size = data->size;
    GLint longest = 0;
    gl->GetIntegerv(GL_MAX_3D_TEXTURE_SIZE, &longest);
    if (LAMI_MAX(size[0], LAMI_MAX(size[1], size[2])) > (uint32_t)longest)
        return lam_fail(LAM_ERROR_LIMIT, "this device takes volumes of at most %d voxels a side",
                        longest);
    if (!device->debug)
        lami_gl_clear_errors(device);
    gl->GenTextures(1, name);
    lami_gl_edit_texture(device, GL_TEXTURE_3D, *name);
    gl->TexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (size_t i = 0; i < LAMI_COUNT(wraps); i++)
        gl->TexParameteri(GL_TEXTURE_3D, wraps[i], GL_CLAMP_TO_EDGE);
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 2);
    gl->TexImage3D(GL_TEXTURE_3D, 0, GL_R16, (GLsizei)size[0], (GLsizei)size[1], (GLsizei)size[2],
                   0, GL_RED, GL_UNSIGNED_SHORT, data->voxels);
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 4);
    const lam_status status = lami_gl_check(device, "a volume");
    if (status != LAM_OK)
        lami_gl_delete_texture(device, name);
    return status;
}

static lam_status find_grid(lami_gl_scene *scene, const lam_volume_data *data, lami_gl_grid **out) {
    for (size_t i = 0; i < scene->grids.count; i++) {
        *out = &scene->grids.data[i];
        if ((*out)->voxels_id == data->voxels_id)
            return LAM_OK;
    }
    lami_gl_grid made = {.voxels_id = data->voxels_id,
                         .bytes = sizeof(uint16_t) * data->size[0] * data->size[1] * data->size[2]};
    LAMI_TRY(LAMI_RESERVE(scene->grids, scene->grids.count + 1));
    LAMI_TRY(create_voxels(scene->device, data, &made.voxels));
    scene->texture_bytes += made.bytes;
    *out = &scene->grids.data[scene->grids.count++];
    **out = made;
    return LAM_OK;
}

static lam_status bind_textures(const lami_gl_frame *frame, uint32_t slot) {
    lami_gl_device *device = frame->device;
    const lam_geometry_row *row = lami_gl_geometry_row(frame->source, slot);
    lami_gl_grid *grid = NULL;
    LAMI_TRY(find_grid(frame->scene, row->volume, &grid));
    if (grid->geometry != slot || grid->generation != row->generation) {
        grid->geometry = slot;
        LAMI_TRY(lami_gl_image_shape(device, &grid->transfer, GL_RGBA32F, LAM_TRANSFER_SIZE, 1, 1));
        lami_gl_edit_texture(device, GL_TEXTURE_2D, grid->transfer.name);
        frame->gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, LAM_TRANSFER_SIZE, 1, GL_RGBA, GL_FLOAT,
                                 row->volume->transfer);
        grid->generation = row->generation;
    }
    lami_gl_bind_texture(device, LAMI_GL_UNIT_VOXELS, GL_TEXTURE_3D, grid->voxels);
    lami_gl_bind_image(device, LAMI_GL_UNIT_FOURTH_INPUT, &grid->transfer);
    return LAM_OK;
}

static bool shows_grid(const lam_table *geometries, uint32_t slot, const lami_gl_grid *grid) {
    const lam_geometry_row *row = slot < geometries->count ? lam_table_row(geometries, slot) : NULL;
    return row && row->generation && row->volume && row->volume->voxels_id == grid->voxels_id;
}

/* Voxels outlive their array if another takes them over, as when a transfer function is edited. */
static bool keep_grid(const lam_table *geometries, lami_gl_grid *grid) {
    if (shows_grid(geometries, grid->geometry, grid))
        return true;
    grid->generation = 0;
    for (grid->geometry = 0; grid->geometry < geometries->count; grid->geometry++) {
        if (shows_grid(geometries, grid->geometry, grid))
            return true;
    }
    return false;
}

void lami_gl_grids_update(lami_gl_scene *scene, const lam_table *geometries) {
    for (size_t i = scene->grids.count; i-- > 0;) {
        lami_gl_grid *grid = &scene->grids.data[i];
        if (keep_grid(geometries, grid))
            continue;
        lami_gl_delete_texture(scene->device, &grid->voxels);
        lami_gl_image_release(scene->device, &grid->transfer);
        scene->texture_bytes -= grid->bytes;
        *grid = scene->grids.data[--scene->grids.count];
    }
}

typedef struct search {
    lami_gl_frame *frame;
    const lam_frame_layer *layer;
} search;

/* The list is kept near to far. */
static lam_status note_volumes(void *user, const lam_batch *batch) {
    const search *s = user;
    lami_gl_scene *scene = s->frame->scene;
    for (const lam_item *item = batch->items; item < batch->items + batch->count; item++) {
        lami_gl_volume noted = {.geometry = item->geometry};
        if (!lam_frame_plan_volume(s->frame->source, s->layer, batch, item, &noted.plan))
            continue;
        LAMI_TRY(LAMI_RESERVE(scene->volumes, scene->volumes.count + 1));
        lami_gl_volume *place = &scene->volumes.data[scene->volumes.count++];
        for (; place > scene->volumes.data &&
               place[-1].plan.center_distance > noted.plan.center_distance;
             place--)
            *place = place[-1];
        *place = noted;
    }
    return LAM_OK;
}

lam_status lami_gl_find_volumes(lami_gl_frame *frame, lami_gl_span layers, bool tests_depth) {
    frame->scene->volumes.count = 0;
    for (uint32_t i = layers.first; i < layers.end; i++) {
        search s = {frame, frame->source->layers[i]};
        const lam_walk walk = {sizeof walk, note_volumes, .user = &s, .kinds = LAM_ITEM_VOLUME};
        if (s.layer->kinds & LAM_ITEM_VOLUME && s.layer->settings->no_depth_test != tests_depth)
            LAMI_TRY(lam_frame_walk(frame->source, s.layer, &walk, frame->stats));
    }
    return LAM_OK;
}

static lam_status cast(const lami_gl_frame *frame, const lami_gl_volume *volume,
                       lami_gl_slice slice) {
    const lam_volume_data *data = lami_gl_geometry_row(frame->source, volume->geometry)->volume;
    const int32_t *bounds = volume->plan.bounds;
    const uint32_t variant = (data->maximum_intensity ? MAXIMUM_INTENSITY : 0U) |
                             (slice.front ? HAS_FRONT : 0U) | (slice.back ? HAS_BACK : 0U);
    const uint64_t key = lami_gl_key_number(LAMI_GL_VARIANT, variant) | frame->canvas_key |
                         (volume->plan.plane_count ? LAMI_GL_CLIPPED : 0);
    LAMI_TRY(bind_textures(frame, volume->geometry));
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_PASS, &volume->plan, sizeof volume->plan);
    frame->gl->Viewport(bounds[0], frame->height - 1 - bounds[3], bounds[2] - bounds[0] + 1,
                        bounds[3] - bounds[1] + 1);
    frame->stats->draw_calls++;
    return lami_gl_fill_viewport(frame->device, lami_glsl_volume, key,
                                 (lami_gl_state){.blend = slice.blend});
}

lam_status lami_gl_cast_volumes(lami_gl_frame *frame, lami_gl_slice slice) {
    const size_t count = frame->scene->volumes.count;
    if (count == 0)
        return LAM_OK;
    lami_gl_draw_into(frame->device, (lami_gl_attachments){.colors = {slice.color}});
    if (slice.front)
        lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FIRST_INPUT, slice.front);
    if (slice.back) {
        lami_gl_bind_image(frame->device, LAMI_GL_UNIT_SECOND_INPUT, slice.back);
        lami_gl_bind_image(frame->device, LAMI_GL_UNIT_THIRD_INPUT, frame->canvas.depth);
    }
    for (size_t i = 0; i < count; i++) {
        const size_t place = slice.blend == LAMI_GL_UNDER ? i : count - 1 - i;
        LAMI_TRY(cast(frame, &frame->scene->volumes.data[place], slice));
    }
    return LAM_OK;
}
