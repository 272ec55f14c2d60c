#include "tests/exchange/fuzz/case.h"

#include "tests/exchange/archive.h"

#include <lamina/context.h>
#include <lamina/exchange.h>
#include <lamina/object.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What Lamina saved is also displayed and restored, which may refuse what the read let through. */
static const char *judge_state(const lam_model *model) {
    lam_context *context = NULL;
    lam_view *view = NULL;
    lam_status status = lam_model_saved_state(model) ? lam_context_create(NULL, &context) : LAM_OK;
    if (context)
        status = lam_view_create(lam_context_scene(context), NULL, &view);
    if (view)
        status = lam_model_restore(model, view, LAM_STATE_ALL);
    lam_view_destroy(view);
    lam_context_destroy(context);
    return status == LAM_ERROR_MEMORY ? "restoring ran out of memory" : NULL;
}

static const char *judge(const char *format, const void *bytes, size_t size, const char *folder) {
    lam_model *model;
    const lam_status status = lam_model_read_memory(
        bytes, size, "case",
        LAM_DESC(lam_read_desc, .format = format, .folder = folder, .max_bytes = 32 << 20,
                 .max_primitives = 200000, .max_objects = 20000),
        &model);
    if (status == LAM_ERROR_ARGUMENT || status == LAM_ERROR_STATE || status == LAM_ERROR_MEMORY)
        return "the status is not one that a file can cause";
    if (status != LAM_OK)
        return strncmp(lam_error_message(), "case: ", 6) == 0 ? NULL : "the file is not named";
    uint64_t shown = 0;
    lam_object *root = lam_model_root(model);
    for (lam_object *object = root; object; object = lam_object_next(object, root))
        shown += lam_object_shape(object) != NULL;
    const lam_model_info info = *lam_model_get_info(model);
    const char *fault = judge_state(model);
    lam_model_destroy(model);
    if (info.objects == 0 || shown < info.objects || shown > 20001 ||
        (lam_box_is_empty(info.box) && strcmp(format, "gltf") != 0))
        return "the counts do not match the tree";
    return fault;
}

const char *test_run_case(const char *format, const uint8_t *bytes, size_t size,
                          const char *folder) {
    const uint8_t *split = size ? memchr(bytes, '\f', size) : NULL;
    const size_t first = split ? (size_t)(split - bytes) : size;
    const test_entry files[] = {
        {"3D/3dmodel.model", bytes, first},
        {"3D/b.model", split ? split + 1 : bytes, split ? size - first - 1 : 0}};
    if (strcmp(format, "obj") == 0 && split) {
        char path[4096];
        snprintf(path, sizeof path, "%s/a.mtl", folder);
        FILE *file = fopen(path, "wb");
        if (!file)
            return "a.mtl cannot be written";
        fwrite(files[1].bytes, 1, files[1].size, file);
        fclose(file);
        return judge(format, bytes, first, folder);
    }
    if (strcmp(format, "3mf") != 0 || size == 0 || bytes[0] == 'P')
        return judge(format, bytes, size, NULL);
    void *archive = test_make_archive(files, 2, false, &size);
    const char *fault = judge(format, archive, size, NULL);
    free(archive);
    return fault;
}
