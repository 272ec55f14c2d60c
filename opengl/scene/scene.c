#include "opengl/scene/list.h"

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

lam_status lami_gl_scene_update(lami_gl_scene *scene, const lam_frame *frame) {
    LAMI_TRY(MATCH_TABLE(scene->geometries, frame->geometries));
    LAMI_TRY(MATCH_TABLE(scene->textures, frame->textures));
    LAMI_TRY(MATCH_TABLE(scene->style_classes, frame->styles));
    LAMI_TRY(MATCH_TABLE(scene->element_styles, frame->instances));
    LAMI_TRY(MATCH_TABLE(scene->counted_in, frame->instances));
    scene->update_count++;
    lami_gl_grids_update(scene, frame->geometries);
    update_slots(scene, frame->geometries, scene->geometries.count, update_geometry);
    update_slots(scene, frame->textures, scene->textures.count, update_texture);
    update_slots(scene, frame->styles, scene->style_classes.count, update_style);
    update_slots(scene, frame->instances, scene->element_styles.count, update_instance);
    for (lami_gl_list *list = scene->lists; list; list = list->next)
        lami_gl_list_note_changes(list, frame->instances);
    return LAM_OK;
}

void lami_gl_scene_clear(lami_gl_scene *scene) {
    const lam_table gone = {.all_changed = true};
    lami_gl_lists_drop(scene, NULL, UINT64_MAX);
    update_slots(scene, &gone, scene->geometries.count, update_geometry);
    update_slots(scene, &gone, scene->textures.count, update_texture);
    update_slots(scene, &gone, scene->element_styles.count, update_instance);
    lami_gl_grids_update(scene, &gone);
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
    const GladGLContext *gl = &device->gl;
    int first = 0; /* An image too large for the device starts at a smaller level. */
    while (first < row->level_count - 1 &&
           LAMI_MAX(row->width, row->height) >> first > device->max_size)
        first++;
    lami_gl_texture made = {.generation = row->generation};
    if (!device->debug)
        lami_gl_clear_errors(device);
    gl->GenTextures(1, &made.name);
    lami_gl_edit_texture(device, GL_TEXTURE_2D, made.name);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, row->level_count - 1 - first);
    for (int level = first; level < row->level_count; level++) {
        const int width = LAMI_MAX(row->width >> level, 1);
        const int height = LAMI_MAX(row->height >> level, 1);
        gl->TexImage2D(GL_TEXTURE_2D, level - first, row->srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, width,
                       height, 0, GL_RGBA, GL_UNSIGNED_BYTE, row->levels[level]);
        made.bytes += (size_t)width * (size_t)height * 4;
    }
    const lam_status status = lami_gl_check(device, "a texture");
    if (status == LAM_OK)
        *texture = made;
    else
        lami_gl_delete_texture(device, &made.name);
    return status;
}

lam_status lami_gl_scene_texture(lami_gl_scene *scene, const lam_frame *frame, uint32_t slot,
                                 GLuint *out) {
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
