#include "opengl/scene/records.h"

#include "base/linear.h"

enum { CHUNK_RECORDS = 256, RECORD_TEXELS = sizeof(lami_gl_record) / 16 };

static void pack_color(const float color[4], uint16_t out[4]) {
    for (int i = 0; i < 4; i++)
        out[i] = (uint16_t)(color[i] * 65535 + 0.5F);
}

static void place(lami_gl_record *record, const lam_instance_row *instance, lam_vec3 origin) {
    const lam_vec3 position = lami_map_point(&instance->transform, origin);
    double square = 1e-36;
    for (int row = 0; row < 3; row++) {
        square +=
            lami_dot(lami_row(&instance->transform, row), lami_row(&instance->transform, row));
        const double coordinate = lami_component(position, row);
        for (int column = 0; column < 3; column++)
            record->rows[row][column] = (float)instance->transform.m[row][column];
        lami_gl_split(coordinate, &record->rows[row][3], &record->low[row]);
    }
    record->normal_factor = (float)((instance->mirrored ? -3 : 3) / square);
}

static void measure_for_dashes(lami_gl_record *record, const lam_instance_row *instance,
                               lam_vec3 origin) {
    const lam_vec3 center =
        lami_sub(lami_box_center(&instance->box), lami_map_point(&instance->transform, origin));
    for (int axis = 0; axis < 3; axis++)
        record->center[axis] = (float)lami_component(center, axis);
    record->scale = (float)lami_largest_scale(&instance->transform);
}

static lam_status link_elements(lami_gl_record *record, const lami_gl_frame *frame,
                                const lami_gl_entry *entry) {
    const lami_gl_geometry *geometry = &frame->scene->geometries.data[entry->geometry];
    lami_gl_range styles;
    LAMI_TRY(lami_gl_scene_element_styles(frame->scene, frame->source, entry->instance, &styles));
    record->first_style = styles.first;
    record->style_count = styles.count;
    /* Triangles are numbered within their array, but segments and points within their pool. */
    const bool in_pool = geometry->pool == LAMI_GL_SEGMENTS || geometry->pool == LAMI_GL_POINTS;
    record->first_element =
        entry->first_triangle + geometry->elements.first - (in_pool ? geometry->vertices.first : 0);
    return LAM_OK;
}

static const lami_gl_batch *batch_of(const lami_gl_list *list, const lami_gl_entry *entry) {
    return &list->batches.data[list->groups.data[entry->group].batch];
}

static lam_status make_record(lami_gl_list *list, const lami_gl_frame *frame,
                              const lami_gl_entry *entry, lami_gl_record *out) {
    const lam_instance_row *instance = lami_gl_instance_row(frame->source, entry->instance);
    const lam_array_data *data = lami_gl_geometry_row(frame->source, entry->geometry)->data;
    const lam_style_row *style = lami_gl_style_row(frame->source, entry->style);
    *out = (lami_gl_record){.id = (float)(entry->instance + 1)};
    place(out, instance, data->origin);
    pack_color(style->color, out->color);
    if (!style->untinted)
        pack_color(instance->tint, out->tint);
    if (data->primitive == LAM_LINES && style->dashes != UINT16_MAX)
        measure_for_dashes(out, instance, data->origin);
    lami_box_add_box(&list->box, &instance->box);
    return batch_of(list, entry)->flags & LAMI_GL_ITEM_STYLED ? link_elements(out, frame, entry)
                                                              : LAM_OK;
}

lam_status lami_gl_list_reserve_records(lami_gl_list *list, lami_gl_device *device) {
    const size_t count = list->entries.count;
    if (device->indirect)
        return lami_gl_buffer_fill(device, &list->records, count * sizeof(lami_gl_record), NULL);
    return lami_gl_table_reserve(device, &list->record_table, 4, (uint64_t)count * RECORD_TEXELS);
}

static void upload(const lami_gl_list *list, lami_gl_device *device, size_t first, size_t count,
                   const lami_gl_record *records) {
    if (device->indirect)
        lami_gl_buffer_write(device, list->records.name, first * sizeof *records,
                             count * sizeof *records, records);
    else
        lami_gl_table_write(device, &list->record_table, first * RECORD_TEXELS,
                            count * RECORD_TEXELS, records);
}

void lami_gl_list_vacate_record(const lami_gl_list *list, lami_gl_device *device, size_t place) {
    upload(list, device, place, 1, &(lami_gl_record){.id = 0});
}

lam_status lami_gl_list_write_records(lami_gl_list *list, const lami_gl_frame *frame, size_t first,
                                      size_t count) {
    lami_gl_record chunk[CHUNK_RECORDS];
    for (const size_t end = first + count; first < end; first += CHUNK_RECORDS) {
        const size_t step = LAMI_MIN(CHUNK_RECORDS, end - first);
        for (size_t i = 0; i < step; i++)
            LAMI_TRY(make_record(list, frame, &list->entries.data[first + i], &chunk[i]));
        upload(list, frame->device, first, step, chunk);
    }
    return LAM_OK;
}
