#include "opengl/scene/scene.h"

/* Gives a vector one zeroed entry for each new row of a table. */
#define MATCH_TABLE(vector, table)                                                                 \
    match_table(&(vector).data, &(vector).count, &(vector).capacity, sizeof(*(vector).data),       \
                (table)->count)

static lam_status match_table(void *data_address, size_t *count, size_t *capacity, size_t size,
                              size_t rows) {
    if (rows <= *count)
        return LAM_OK;
    if (rows > *capacity)
        LAMI_TRY(lami_grow(data_address, capacity, rows, size));
    char *data = NULL;
    memcpy(&data, data_address, sizeof data);
    memset(data + *count * size, 0, (rows - *count) * size);
    *count = rows;
    return LAM_OK;
}

typedef void slot_update(lami_gl_scene *scene, const void *row, uint32_t slot);

/* The row is NULL for a slot past the end of a table that has shrunk. */
static void update_slots(lami_gl_scene *scene, const lam_table *table, size_t known,
                         slot_update *update) {
    const size_t count = table->all_changed ? known : table->changed_count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t slot = table->all_changed ? i : table->changed[i];
        if (slot < known)
            update(scene, slot < table->count ? lam_table_row(table, slot) : NULL, slot);
    }
}

static void update_geometry(lami_gl_scene *scene, const void *changed, uint32_t slot) {
    const lam_geometry_row *row = changed;
    lami_gl_geometry *geometry = &scene->geometries.data[slot];
    if (!geometry->generation)
        return;
    geometry->written_in = scene->update_count;
    if (row && row->generation == geometry->generation &&
        lami_gl_geometry_refresh(scene->device, geometry, row->data))
        return;
    lami_gl_geometry_release(scene->device, geometry);
}

static void update_texture(lami_gl_scene *scene, const void *changed, uint32_t slot) {
    const lam_texture_row *row = changed;
    lami_gl_texture *texture = &scene->textures.data[slot];
    if (row && row->generation == texture->generation)
        return;
    lami_gl_delete_texture(scene->device, &texture->name);
    scene->texture_bytes -= texture->bytes;
    *texture = (lami_gl_texture){0};
}

static void update_style(lami_gl_scene *scene, const void *changed, uint32_t slot) {
    if (!changed)
        return;
    lam_style_row row;
    memcpy(&row, changed, sizeof row);
    row.generation = 0;
    memset(row.color, 0, sizeof row.color);
    scene->style_classes.data[slot] = lami_hash_bytes(&row, sizeof row);
}

static void update_instance(lami_gl_scene *scene, const void *changed, uint32_t slot) {
    (void)changed;
    lami_gl_pool_return(scene->device, LAMI_GL_ELEMENT_STYLES, &scene->element_styles.data[slot]);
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
    LAMI_TRY(lami_gl_voxels_create(scene->device, data->size, data->voxels, &made.voxels));
    scene->texture_bytes += made.bytes;
    *out = &scene->grids.data[scene->grids.count++];
    **out = made;
    return LAM_OK;
}

lam_status lami_gl_bind_grid(lami_gl_scene *scene, const lam_frame *frame, uint32_t slot) {
    lami_gl_device *device = scene->device;
    const lam_geometry_row *row = lami_gl_geometry_row(frame, slot);
    lami_gl_grid *grid = NULL;
    LAMI_TRY(find_grid(scene, row->volume, &grid));
    if (grid->geometry != slot || grid->generation != row->generation) {
        grid->geometry = slot;
        LAMI_TRY(
            lami_gl_image_shape(device, &grid->transfer, LAMI_GL_RGBA32F, LAM_TRANSFER_SIZE, 1, 1));
        lami_gl_image_write(device, &grid->transfer, row->volume->transfer);
        grid->generation = row->generation;
    }
    lami_gl_bind_voxels(device, grid->voxels);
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

static void update_grids(lami_gl_scene *scene, const lam_table *geometries) {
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

lam_status lami_gl_scene_update(lami_gl_scene *scene, const lam_frame *frame) {
    LAMI_TRY(MATCH_TABLE(scene->geometries, frame->geometries));
    LAMI_TRY(MATCH_TABLE(scene->textures, frame->textures));
    LAMI_TRY(MATCH_TABLE(scene->style_classes, frame->styles));
    LAMI_TRY(MATCH_TABLE(scene->element_styles, frame->instances));
    LAMI_TRY(MATCH_TABLE(scene->counted_in, frame->instances));
    scene->update_count++;
    update_grids(scene, frame->geometries);
    update_slots(scene, frame->geometries, scene->geometries.count, update_geometry);
    update_slots(scene, frame->textures, scene->textures.count, update_texture);
    update_slots(scene, frame->styles, scene->style_classes.count, update_style);
    update_slots(scene, frame->instances, scene->element_styles.count, update_instance);
    return LAM_OK;
}

void lami_gl_scene_clear(lami_gl_scene *scene) {
    const lam_table gone = {.all_changed = true};
    update_slots(scene, &gone, scene->geometries.count, update_geometry);
    update_slots(scene, &gone, scene->textures.count, update_texture);
    update_slots(scene, &gone, scene->element_styles.count, update_instance);
    update_grids(scene, &gone);
    LAMI_FREE_VECTOR(scene->grids);
    LAMI_FREE_VECTOR(scene->volumes);
    LAMI_FREE_VECTOR(scene->geometries);
    LAMI_FREE_VECTOR(scene->textures);
    LAMI_FREE_VECTOR(scene->style_classes);
    LAMI_FREE_VECTOR(scene->element_styles);
    LAMI_FREE_VECTOR(scene->counted_in);
    lami_gl_pools_trim(scene->device);
}

static lam_status upload_texture(lami_gl_device *device, lami_gl_texture *texture,
                                 const lam_texture_row *row) {
    int first = 0; /* An image too large for the device starts at a smaller level. */
    while (first < row->level_count - 1 &&
           LAMI_MAX(row->width, row->height) >> first > device->max_size)
        first++;
    const int width = LAMI_MAX(row->width >> first, 1);
    const int height = LAMI_MAX(row->height >> first, 1);
    const void *levels[LAMI_COUNT(row->levels)];
    size_t bytes = 0;
    for (int i = 0; first + i < row->level_count; i++) {
        levels[i] = row->levels[first + i];
        bytes += (size_t)LAMI_MAX(width >> i, 1) * (size_t)LAMI_MAX(height >> i, 1) * 4;
    }
    LAMI_TRY(lami_gl_map_create(device, row->srgb ? LAMI_GL_SRGBA8 : LAMI_GL_RGBA8, width, height,
                                levels, row->level_count - first, &texture->name));
    *texture = (lami_gl_texture){row->generation, texture->name, bytes};
    return LAM_OK;
}

lam_status lami_gl_scene_texture(lami_gl_scene *scene, const lam_frame *frame, uint32_t slot,
                                 uint32_t *out) {
    lami_gl_texture *texture = &scene->textures.data[slot];
    if (!texture->name) {
        LAMI_TRY(upload_texture(scene->device, texture, lam_table_row(frame->textures, slot)));
        scene->texture_bytes += texture->bytes;
    }
    *out = texture->name;
    return LAM_OK;
}

lam_status lami_gl_scene_element_styles(lami_gl_scene *scene, const lam_frame *frame,
                                        uint32_t instance, lami_gl_range *out) {
    const lam_instance_row *row = lami_gl_instance_row(frame, instance);
    lami_gl_range *range = &scene->element_styles.data[instance];
    if (range->count == 0 && row->element_count > 0) {
        LAMI_TRY(
            lami_gl_pool_take(scene->device, LAMI_GL_ELEMENT_STYLES, row->element_count, range));
        lami_gl_pool_write(scene->device, LAMI_GL_ELEMENT_STYLES, *range, row->elements);
    }
    *out = *range;
    return LAM_OK;
}
