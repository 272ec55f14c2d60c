/* The public calls: choosing a format, running its reader, and the model that results. */
#include "exchange/core/model.h"
#include "base/linear.h"
#include "exchange/core/assemble.h"
#include "exchange/core/encoding.h"
#include "exchange/core/text.h"
#include "exchange/core/units.h"

#include <lamina/object.h>
#include <stdio.h>

typedef struct file_format {
    const char *extensions[5];
    const char *name;
    lam_status (*read)(lami_reader *reader);
    double unit;
    lam_up_axis up;
} file_format;

enum { GZIP_FORMATS = 3 }; /* The first ones, whose readers inflate such a name as "a.step.gz". */

static const file_format formats[] = {
    {{"step", "stp", "p21", "stpz", "zip"}, "STEP", lami_read_step, 0.001, LAM_UP_Z},
    {{"iges", "igs"}, "IGES", lami_read_iges, 0.001, LAM_UP_Z},
    {{"brep", "brp", "rle"}, "BREP", lami_read_brep, 0, LAM_UP_Z},
    {{"stl"}, "STL", lami_read_stl, 0, LAM_UP_Z},
    {{"obj"}, "OBJ", lami_read_obj, 0, LAM_UP_Z},
    {{"ply"}, "PLY", lami_read_ply, 0, LAM_UP_Z},
    {{"gltf", "glb"}, "glTF", lami_read_gltf, 1, LAM_UP_Y},
    {{"3mf"}, "3MF", lami_read_3mf, 0.001, LAM_UP_Z},
};

static lam_status find_format(const char *name, const char *extension, const file_format **out) {
    const char *dot = strrchr(lami_base_name(name), '.');
    lami_word word = lami_word_of(extension ? extension : dot ? dot + 1 : "");
    extension = word.text;
    const bool is_gzip = dot && extension == dot + 1 && lami_word_is(word, "gz");
    for (const char *inner = name; is_gzip && (inner = strchr(inner, '.')) != dot; inner++)
        word = (lami_word){inner + 1, (size_t)(dot - inner - 1)};
    for (size_t i = 0; i < (is_gzip ? GZIP_FORMATS : LAMI_COUNT(formats)); i++) {
        *out = &formats[i];
        for (size_t k = 0; k < LAMI_COUNT(formats[i].extensions) && formats[i].extensions[k]; k++)
            if (lami_word_is(word, formats[i].extensions[k]))
                return LAM_OK;
    }
    static const char known[] = "Lamina reads STEP, IGES, BREP, STL, OBJ, PLY, glTF, GLB and 3MF";
    if (!extension[0])
        return LAMI_FAIL(LAM_ERROR_UNSUPPORTED, "no extension says what format it has; %s", known);
    return LAMI_FAIL(LAM_ERROR_UNSUPPORTED, "the format \"%.20s\" is not supported; %s", extension,
                     known);
}

static lam_status read_options(const lam_read_desc *desc, lam_read_desc *options) {
    LAMI_TRY(LAMI_READ_DESC(*options, desc));
    LAMI_REQUIRE(options->quality == 0 || (options->quality >= 0.1 && options->quality <= 100),
                 "the quality must be from 0.1 to 100");
    LAMI_REQUIRE((unsigned)options->files <= LAM_FILES_NONE, "`files` is not a lam_file_access");
    LAMI_TRY(lami_check_encoding(options->encoding));
    if (options->quality == 0)
        options->quality = 1;
    if (options->max_bytes == 0)
        options->max_bytes = 4ULL << 30U;
    options->max_bytes = LAMI_MIN(options->max_bytes, SIZE_MAX / 2);
    if (options->max_primitives == 0)
        options->max_primitives = 500000000;
    if (options->max_objects == 0)
        options->max_objects = 5000000;
    if (options->max_depth == 0)
        options->max_depth = 1000;
    return LAM_OK;
}

static lam_status begin_stage(lami_reader *reader, const char *stage, double end) {
    reader->stage = stage;
    reader->stage_start = reader->stage_end;
    reader->stage_end = end;
    return lami_progress(reader, 0, 1);
}

static lam_status create_root(lami_reader *reader, const char *name, lam_object **out) {
    LAMI_TRY(lam_object_create_group(out));
    char *text;
    LAMI_TRY(lami_copy_name(reader, lami_base_name(name), strlen(lami_base_name(name)), &text));
    const lam_status status = lam_object_set_name(*out, text);
    lam_free(text);
    return status;
}

static lam_status parse(lami_reader *reader, const file_format *format) {
    if (reader->input.size == 0)
        return LAMI_DAMAGED("the file is empty");
    LAMI_TRY(begin_stage(reader, "Reading", 0.9));
    reader->document.unit = format->unit;
    return format->read(reader);
}

/* `path` is NULL when the input is in memory already. */
static lam_status fill_model(lami_reader *reader, const char *name, const char *path,
                             lam_model *model) {
    const file_format *format;
    LAMI_TRY(find_format(name, reader->options.format, &format));
    LAMI_TRY(begin_stage(reader, "Loading", 0.1));
    lami_block file = {0};
    LAMI_TRY(path ? lami_load_input(reader, path, &file)
                  : lami_spend_bytes(reader, reader->input.size));
    if (path)
        reader->input = lami_block_bytes(file);
    lam_status status = lami_choose_folder(reader, path);
    if (status == LAM_OK)
        status = parse(reader, format);
    lam_free(file.data);
    LAMI_TRY(status);
    LAMI_TRY(begin_stage(reader, "Building", 1));
    if (model->root)
        return lami_progress(reader, 1, 1);

    model->info =
        (lam_model_info){sizeof model->info, format->name, reader->document.unit, .up = format->up};
    LAMI_TRY(create_root(reader, name, &model->root));
    LAMI_TRY(lami_assemble(reader, model->root, &model->info, &model->catalog));
    if (lami_box_is_empty(&model->info.box))
        return LAMI_DAMAGED("it holds no geometry%s%s", reader->warnings.count ? "; " : "",
                            reader->warnings.count ? reader->warnings.data[0] : "");
    return lami_progress(reader, 1, 1);
}

static lam_status name_the_file(lam_status status, const char *name) {
    char message[1024];
    (void)snprintf(message, sizeof message, "%.400s: %s", name, lam_error_message());
    lami_make_printable(message);
    /* The options were checked, so an argument that Lamina refused came from the file. */
    return lam_fail(status == LAM_ERROR_ARGUMENT ? LAM_ERROR_FORMAT : status, "%s", message);
}

static lam_status read_model(lami_bytes input, const char *name, const char *path,
                             const lam_read_desc *desc, lam_model **out) {
    lami_reader reader = {.input = input};
    LAMI_TRY(read_options(desc, &reader.options));
    lam_model *model = lam_alloc(1, sizeof *model);
    if (!model || lami_locale_enter(&reader.host_locale) != LAM_OK) {
        lam_free(model);
        return LAMI_FAIL(LAM_ERROR_MEMORY, "%s: out of memory", name);
    }
    reader.model = model;
    const lam_status status = fill_model(&reader, name, path, model);
    lami_locale_leave(reader.host_locale);

    model->warnings = reader.warnings;
    lami_document_finish(&reader.document);
    lam_free(reader.folder);
    if (status != LAM_OK) {
        lam_model_destroy(model);
        return name_the_file(status, name);
    }
    *out = model;
    return LAM_OK;
}

lam_status lam_model_read(const char *path, const lam_read_desc *desc, lam_model **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(path);
    return read_model((lami_bytes){0}, path, path, desc, out);
}

lam_status lam_model_read_memory(const void *bytes, size_t size, const char *name,
                                 const lam_read_desc *desc, lam_model **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(name);
    LAMI_REQUIRE(bytes || size == 0, "%s: bytes is NULL", lami_public_name(__func__));
    return read_model((lami_bytes){bytes, size}, name, NULL, desc, out);
}

void lam_model_destroy(lam_model *model) {
    if (!model)
        return;
    lami_state_finish(&model->state);
    lami_catalog_finish(&model->catalog);
    lam_object_unref(model->root);
    lami_strings_finish(&model->warnings);
    lam_free(model);
}

lam_object *lam_model_root(const lam_model *model) {
    return model ? model->root : NULL;
}

const lam_model_info *lam_model_get_info(const lam_model *model) {
    return model ? &model->info : NULL;
}

lam_transform lam_model_conversion(const lam_model *model, double unit, lam_up_axis up) {
    return model ? lami_conversion(model->info.unit, model->info.up, unit, up) : lami_identity();
}

uint32_t lam_model_saved_state(const lam_model *model) {
    return model ? model->state.parts : 0;
}

lam_status lam_model_restore(const lam_model *model, lam_view *view, uint32_t parts) {
    LAMI_NOT_NULL(model);
    lam_context *context = lam_view_context(view);
    LAMI_REQUIRE(context, "lam_model_restore: the view is NULL, or has no context");
    const bool joins = lam_object_context(model->root) != context;
    if (joins)
        LAMI_TRY(lam_context_display(context, model->root));
    parts &= model->state.parts;
    const lam_status status = parts ? lami_state_restore(&model->state, view, parts) : LAM_OK;
    if (status != LAM_OK && joins && !lam_object_parent(model->root))
        (void)!lam_context_remove(context, model->root);
    return status;
}

size_t lam_model_view_count(const lam_model *model) {
    return model ? model->catalog.views.count : 0;
}

lam_saved_view *lam_model_view(const lam_model *model, size_t index) {
    return index < lam_model_view_count(model) ? model->catalog.views.data[index] : NULL;
}

size_t lam_model_layer_count(const lam_model *model) {
    return model ? model->catalog.layers.count : 0;
}

const lam_model_layer *lam_model_get_layer(const lam_model *model, size_t index) {
    return index < lam_model_layer_count(model) ? &model->catalog.layers.data[index] : NULL;
}

size_t lam_model_warning_count(const lam_model *model) {
    return model ? model->warnings.count : 0;
}

const char *lam_model_warning(const lam_model *model, size_t index) {
    return index < lam_model_warning_count(model) ? model->warnings.data[index] : NULL;
}
