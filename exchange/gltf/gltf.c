/* glTF 2 and GLB: the container, and what the file requires of a reader. */
#include "exchange/extension/read.h"
#include "exchange/gltf/nodes.h"
#include "exchange/gltf/parse.h"

static lam_status split_glb(lami_bytes input, lami_bytes *json, lami_bytes *binary) {
    if (input.size < GLB_HEADER_SIZE + CHUNK_HEADER_SIZE)
        return LAMI_DAMAGED("byte %zu: the file is cut short, within its header", input.size);
    if (lami_load_u32(input.data + 4) != 2)
        return LAMI_FAIL(LAM_ERROR_UNSUPPORTED, "glTF %u is not supported, only glTF 2",
                         lami_load_u32(input.data + 4));
    const size_t end = lami_load_u32(input.data + 8);
    if (end > input.size)
        return LAMI_DAMAGED("byte %zu: the file is cut short, as its header gives %zu bytes",
                            input.size, end);
    for (size_t at = GLB_HEADER_SIZE; at + CHUNK_HEADER_SIZE <= end;) {
        const lami_bytes chunk = {input.data + at + CHUNK_HEADER_SIZE,
                                  lami_load_u32(input.data + at)};
        if (chunk.size > input.size - at - CHUNK_HEADER_SIZE)
            return LAMI_DAMAGED("byte %zu: a chunk of %zu bytes runs past the end", at, chunk.size);
        if (!json->data && memcmp(input.data + at + 4, "JSON", 4) == 0)
            *json = chunk;
        if (!binary->data && memcmp(input.data + at + 4, "BIN", 4) == 0)
            *binary = chunk;
        at += CHUNK_HEADER_SIZE + chunk.size;
    }
    return json->data ? LAM_OK : LAMI_DAMAGED("byte 12: there is no JSON chunk");
}

static lam_status parse_json(gltf_file *file) {
    lami_bytes json = file->reader->input;
    if (lami_starts_with(json, "glTF")) {
        json = (lami_bytes){0};
        LAMI_TRY(split_glb(file->reader->input, &json, &file->binary_chunk));
    }
    lami_block storage;
    lami_text text;
    lam_status status = lami_text_open(json, &storage, &text);
    if (status == LAM_OK)
        status = lami_gltf_parse(file, text);
    lam_free(storage.data);
    return status;
}

static bool is_supported(const char *extension) {
    static const char *const supported[] = {"EXT_mesh_gpu_instancing",
                                            "EXT_meshopt_compression",
                                            "KHR_lights_punctual",
                                            "KHR_materials_emissive_strength",
                                            "KHR_materials_pbrSpecularGlossiness",
                                            "KHR_materials_transmission",
                                            "KHR_materials_unlit",
                                            "KHR_mesh_quantization",
                                            "KHR_meshopt_compression",
                                            "KHR_texture_transform",
                                            LAMI_EXTENSION};
    for (size_t i = 0; i < LAMI_COUNT(supported); i++)
        if (strcmp(extension, supported[i]) == 0)
            return true;
    return (LAMI_HAVE_DRACO && strcmp(extension, "KHR_draco_mesh_compression") == 0) ||
           (LAMI_HAVE_WEBP && strcmp(extension, "EXT_texture_webp") == 0);
}

static lam_status check_requirements(gltf_file *file) {
    const char *version = lami_gltf_string(lami_gltf_member(file->json, "asset"), "version");
    if (!version[0])
        return LAMI_DAMAGED("the JSON has no asset.version, so it is not glTF");
    if (version[0] != '2')
        return LAMI_FAIL(LAM_ERROR_UNSUPPORTED, "glTF %.10s is not supported, only glTF 2",
                         version);
    const cJSON *name;
    LAMI_TRY(lami_gltf_list(file->json, "extensionsRequired", &name));
    for (; name; name = name->next)
        if (cJSON_IsString(name) && !is_supported(name->valuestring))
            return LAMI_FAIL(LAM_ERROR_UNSUPPORTED,
                             "it needs the extension %.80s, which this build does not support",
                             name->valuestring);
    LAMI_TRY(lami_gltf_list(file->json, "extensionsUsed", &name));
    for (; name; name = name->next)
        if (cJSON_IsString(name) && !is_supported(name->valuestring))
            LAMI_TRY(lami_warn(file->reader, "the extension %.80s is left out", name->valuestring));
    if (lami_gltf_member(file->json, "animations") || lami_gltf_member(file->json, "skins"))
        LAMI_TRY(lami_warn(file->reader, "animations and skins are left out"));
    if (lami_gltf_member(file->json, "cameras"))
        LAMI_TRY(lami_warn(file->reader, "its cameras are left out"));
    if (lami_gltf_extension(file->json, "KHR_lights_punctual"))
        LAMI_TRY(lami_warn(file->reader, "its lights are left out"));
    return LAM_OK;
}

static lam_status read_file(gltf_file *file) {
    LAMI_TRY(parse_json(file));
    LAMI_TRY(check_requirements(file));
    LAMI_TRY(lami_gltf_index_arrays(file));
    bool is_read;
    LAMI_TRY(lami_read_extension(file, &is_read));
    return is_read ? LAM_OK : lami_gltf_scene(file);
}

lam_status lami_read_gltf(lami_reader *reader) {
    gltf_file file = {.reader = reader};
    const lam_status status = read_file(&file);
    cJSON_Delete(file.json);
    for (int kind = 0; kind < GLTF_KIND_COUNT; kind++)
        lam_free(file.items[kind].data);
    for (size_t i = 0; i < file.blocks.count; i++)
        lam_free(file.blocks.data[i]);
    lam_free(file.blocks.data);
    lam_free(file.geometries.data);
    lami_map_finish(&file.geometries_by_hash);
    return status;
}
