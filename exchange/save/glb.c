/* GLB: a standard scene for every viewer, and the extension for all else that Lamina knows. */
#include "exchange/extension/write.h"
#include "exchange/save/glb_nodes.h"

#include <lamina/object.h>
#include <stdio.h>

static bool has_geometry(const lami_writer *writer) {
    for (size_t i = 0; i < writer->entries.count; i++)
        if (!lam_box_is_empty(lam_shape_box(lam_object_shape(writer->entries.data[i].object))))
            return true;
    return false;
}

static lam_status write_file(lami_glb *glb) {
    char generator[64];
    (void)snprintf(generator, sizeof generator, "Lamina %s", lam_version());
    cJSON *asset = lami_put_object(glb, glb->json, "asset");
    lami_put_word(glb, asset, "version", "2.0");
    lami_put_text(glb, asset, "generator", generator);
    LAMI_TRY(lami_glb_scene(glb));
    LAMI_TRY(lami_write_extension(glb));
    return lami_glb_close(glb);
}

lam_status lami_write_glb(lami_writer *writer) {
    if (!has_geometry(writer))
        return LAMI_FAIL(LAM_ERROR_STATE, "the tree has no shape to save");
    lami_glb glb = {.writer = writer, .json = cJSON_CreateObject()};
    const lam_status status = write_file(&glb);
    lami_glb_finish(&glb);
    return status;
}
