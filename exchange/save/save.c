/* The public calls that save a tree: choosing a format, and handing over the file and warnings. */
#include "base/float_mode.h"
#include "exchange/core/files.h"
#include "exchange/core/text.h"
#include "exchange/save/writer.h"

#include <lamina/context.h>
#include <math.h>

static lam_status read_options(lami_writer *writer, const lam_object *root,
                               const lam_save_desc *desc) {
    LAMI_TRY(LAMI_READ_DESC(writer->options, desc));
    const lam_save_desc *o = &writer->options;
    LAMI_REQUIRE((o->models || !o->model_count) && (o->views || !o->view_count) &&
                     (o->layers || !o->layer_count),
                 "a list of the lam_save_desc is NULL");
    const lam_model_info *info =
        o->info || !o->model_count ? o->info : lam_model_get_info(*o->models);
    LAMI_TRY(LAMI_READ_DESC(writer->info, info));
    const lam_view *view = o->view;
    LAMI_REQUIRE(isfinite(writer->info.unit) && writer->info.unit >= 0,
                 "the unit must be finite, and not negative");
    LAMI_REQUIRE((unsigned)writer->info.up <= LAM_UP_Y, "`up` is not a lam_up_axis");
    LAMI_REQUIRE(!view ||
                     (lam_view_context(view) && lam_view_context(view) == lam_object_context(root)),
                 "the view is not one of the tree's context");
    return LAM_OK;
}

static lam_status write_bytes(lami_writer *writer, lam_object *root, const char *extension) {
    const lami_word format =
        lami_word_of(writer->options.format ? writer->options.format : extension);
    lam_status (*write_format)(lami_writer *) = lami_word_is(format, "glb")    ? lami_write_glb
                                                : lami_word_is(format, "stl")  ? lami_write_stl
                                                : lami_word_is(format, "html") ? lami_write_page
                                                                               : NULL;
    if (!write_format)
        return LAMI_FAIL(LAM_ERROR_UNSUPPORTED,
                         "a model is saved as .glb or .stl, or as a page in .html");
    LAMI_TRY(lami_writer_list_tree(writer, root));
    LAMI_TRY(write_format(writer));
    if (writer->warnings.count > 0 && !writer->options.warn)
        return LAMI_FAIL(LAM_ERROR_UNSUPPORTED, "%s; to save the rest, give lam_save_desc.warn",
                         writer->warnings.data[0]);
    return LAM_OK;
}

static void tell_warnings(const lami_writer *writer) {
    for (size_t i = 0; i < writer->warnings.count; i++) {
        const lam_warning_event event = {sizeof event, writer->warnings.data[i]};
        LAMI_CALL_HOST(writer->options.warn(&event, writer->options.user));
    }
}

static lam_status save_file(lami_writer *writer, lam_object *root, const char *path,
                            const lam_save_desc *desc) {
    LAMI_TRY(read_options(writer, root, desc));
    const char *dot = strrchr(lami_base_name(path), '.');
    LAMI_TRY_AT(write_bytes(writer, root, dot ? dot + 1 : ""), "%.200s", path);
    return lam_file_replace(path, writer->bytes.data, writer->bytes.count);
}

lam_status lam_object_save(lam_object *root, const char *path, const lam_save_desc *desc) {
    LAMI_NOT_NULL(root);
    LAMI_NOT_NULL(path);
    lami_writer writer = {0};
    const lam_status status = save_file(&writer, root, path, desc);
    if (status == LAM_OK)
        tell_warnings(&writer);
    lami_writer_finish(&writer);
    return status;
}

lam_status lam_object_save_memory(lam_object *root, const lam_save_desc *desc, void **bytes,
                                  size_t *size) {
    LAMI_CLEAR_RESULT(bytes);
    LAMI_NOT_NULL(root);
    LAMI_NOT_NULL(size);
    lami_writer writer = {0};
    lam_status status = read_options(&writer, root, desc);
    if (status == LAM_OK)
        status = write_bytes(&writer, root, "glb");
    *size = status == LAM_OK ? writer.bytes.count : 0;
    if (status == LAM_OK) {
        *bytes = writer.bytes.data;
        writer.bytes.data = NULL;
        tell_warnings(&writer);
    }
    lami_writer_finish(&writer);
    return status;
}
