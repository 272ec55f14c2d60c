#include "exchange/extension/read.h"

#include "exchange/core/model.h"
#include "exchange/extension/checksum.h"
#include "exchange/extension/read_annotations.h"
#include "exchange/extension/read_objects.h"
#include "exchange/extension/read_shapes.h"
#include "exchange/extension/read_views.h"
#include "exchange/gltf/buffers.h"

#include <zlib.h>

#define ONLY_MESHES                                                                                \
    "so only the meshes that it shows are read, without their faces, edges, hidden parts, PMI, "   \
    "views and measurements"

/* Lamina's views do not overlap. Those of a file in which they do would take long to sum up. */
static lam_status sum_data(gltf_file *file, uint32_t *sum, bool *is_whole) {
    uint64_t total = 0;
    *sum = 0;
    for (uint32_t i = 0; *is_whole && i < file->items[GLTF_VIEWS].count; i++) {
        lami_bytes bytes;
        LAMI_TRY(lami_gltf_view_at(file, i, &bytes));
        total += bytes.size;
        *is_whole = total <= file->reader->bytes_used;
        if (*is_whole && bytes.size > 0)
            *sum = (uint32_t)crc32_z(*sum, bytes.data, bytes.size);
    }
    return LAM_OK;
}

/* Not as a size, which in a 32-bit program stops at 2^31. */
static lam_status get_checksum(const cJSON *checksums, const char *key, double *out) {
    const cJSON *member = lami_gltf_member(checksums, key);
    if (member && !cJSON_IsNumber(member))
        return LAMI_DAMAGED("\"%s\" is not a number", key);
    *out = member ? member->valuedouble : 0;
    return LAM_OK;
}

static lam_status compare_checksums(gltf_file *file, const cJSON *checksums, bool *match) {
    double json = 0, data = 0;
    uint32_t sum = file->node_checksum + lami_checksum_without_nodes(file->json);
    LAMI_TRY(get_checksum(checksums, "json", &json));
    LAMI_TRY(get_checksum(checksums, "data", &data));
    *match = sum == json;
    LAMI_TRY(sum_data(file, &sum, match));
    *match = *match && sum == data;
    return LAM_OK;
}

static lam_status check_usable(gltf_file *file, const cJSON *json, bool *is_usable) {
    size_t version = 0;
    *is_usable = false;
    LAMI_TRY(lami_gltf_size(json, "version", &version));
    if (version == 0)
        return LAMI_DAMAGED("it has no version");
    if (version > LAMI_EXTENSION_VERSION)
        return lami_warn(file->reader,
                         "a newer Lamina saved it, in version %zu of " LAMI_EXTENSION
                         ", and this one knows version %d, " ONLY_MESHES,
                         version, LAMI_EXTENSION_VERSION);
    const cJSON *checksums = lami_gltf_member(json, "checksums");
    *is_usable = true;
    if (checksums)
        LAMI_TRY(compare_checksums(file, checksums, is_usable));
    return *is_usable
               ? LAM_OK
               : lami_warn(file->reader,
                           "it has been changed or damaged since Lamina saved it, " ONLY_MESHES);
}

/* lam_model_info.format outlives its model. */
static const char *lasting_name(const char *source) {
    static const char *const names[] = {"STEP", "IGES", "BREP",  "STL",     "OBJ",
                                        "PLY",  "3MF",  "mixed", "built-in"};
    for (size_t i = 0; i < LAMI_COUNT(names); i++)
        if (source && strcmp(source, names[i]) == 0)
            return names[i];
    return "glTF";
}

static lam_status get_info(const cJSON *json, lam_model_info *info) {
    lami_model_record record = {0};
    LAMI_TRY(lami_get_record(json, lami_model_fields, &record));
    if (record.unit < 0 || record.part_count > info->objects || record.shape_count > info->shapes)
        return LAMI_DAMAGED("its unit is negative, or it counts more parts than it has");
    if (info->objects == 0)
        return LAMI_DAMAGED("it holds no geometry");
    info->struct_size = sizeof *info;
    info->format = lasting_name(record.source);
    info->unit = record.unit;
    info->up = record.up;
    info->objects = record.part_count ? record.part_count : info->objects;
    info->shapes = record.shape_count ? record.shape_count : info->shapes;
    return LAM_OK;
}

static lam_status read_all(lami_extension_reader *in) {
    LAMI_TRY(lami_gltf_view(in->file, in->json, &in->tables, NULL));
    in->unread = in->tables.size;
    LAMI_TRY(lami_get_each(in, in->json, "styles", lami_get_style));
    LAMI_TRY(lami_get_each(in, in->json, "shapes", lami_get_shape));
    LAMI_TRY(lami_get_each(in, in->json, "annotations", lami_get_annotation));
    LAMI_TRY(lami_get_objects(in));
    LAMI_TRY(get_info(in->json, &in->reader->model->info));
    LAMI_TRY(lami_get_each(in, in->json, "views", lami_get_view));
    LAMI_TRY(lami_get_each(in, in->json, "layers", lami_get_layer));
    LAMI_TRY_AT(lami_get_state(in, lami_gltf_member(in->json, "state")), "\"state\"");
    return LAM_OK;
}

static lam_status read_usable(gltf_file *file, const cJSON *json) {
    lami_extension_reader in = {file, file->reader, json};
    const lam_status status = read_all(&in);
    lami_free_scratch(&in);
    for (size_t i = 0; i < in.objects.count; i++)
        lam_object_unref(in.objects.data[i]);
    for (size_t i = 0; i < in.annotations.count; i++)
        lam_object_unref(in.annotations.data[i]);
    LAMI_FREE_VECTOR(in.objects);
    LAMI_FREE_VECTOR(in.annotations);
    LAMI_FREE_VECTOR(in.scratch);
    LAMI_FREE_VECTOR(in.styles);
    return status;
}

lam_status lami_read_extension(gltf_file *file, bool *is_read) {
    const cJSON *json = lami_gltf_extension(file->json, LAMI_EXTENSION);
    *is_read = false;
    if (json)
        LAMI_TRY_AT(check_usable(file, json, is_read), LAMI_EXTENSION);
    if (*is_read)
        LAMI_TRY_AT(read_usable(file, json), LAMI_EXTENSION);
    return LAM_OK;
}
