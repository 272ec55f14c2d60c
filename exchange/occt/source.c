#include "exchange/occt/source.h"

#include <limits.h>
#include <stdio.h>
#include <zip.h>
#define ZLIB_CONST
#include <zlib.h>

enum { INFLATE_STEP = 1 << 20, GZIP_WINDOW = 16 + MAX_WBITS };

typedef LAMI_VECTOR(uint8_t) byte_list;

/* Inflates up to a step more. A gzip file may be several joined end to end. */
static lam_status inflate_step(z_stream *stream, lami_bytes *rest, byte_list *out, bool *is_done) {
    LAMI_TRY(LAMI_RESERVE(*out, out->count + INFLATE_STEP));
    stream->next_in = rest->data;
    stream->avail_in = (uInt)LAMI_MIN(rest->size, INFLATE_STEP);
    stream->next_out = out->data + out->count;
    stream->avail_out = INFLATE_STEP;
    const int result = inflate(stream, Z_NO_FLUSH);
    *rest = (lami_bytes){stream->next_in, rest->size - (size_t)(stream->next_in - rest->data)};
    out->count += INFLATE_STEP - stream->avail_out;
    if (result == Z_MEM_ERROR)
        return LAMI_FAIL(LAM_ERROR_MEMORY, "out of memory for gzip");
    if (result == Z_BUF_ERROR)
        return LAMI_DAMAGED("the file is cut short, within its gzip data");
    if (result != Z_OK && result != Z_STREAM_END)
        return LAMI_DAMAGED("the gzip data is damaged: %s", stream->msg ? stream->msg : "no cause");
    *is_done = result == Z_STREAM_END && !lami_starts_with(*rest, "\x1F\x8B");
    if (result == Z_STREAM_END)
        inflateReset(stream);
    return LAM_OK;
}

static lam_status inflate_all(lami_reader *reader, z_stream *stream, lami_bytes input,
                              byte_list *out) {
    lami_bytes rest = input;
    for (bool is_done = false; !is_done;) {
        const size_t before = out->count;
        LAMI_TRY(inflate_step(stream, &rest, out, &is_done));
        LAMI_TRY(lami_spend_bytes(reader, out->count - before));
        LAMI_TRY(lami_check_inflation(out->count, input.size));
        LAMI_TRY(lami_progress(reader, 0, 1));
    }
    return LAM_OK;
}

static lam_status gunzip(lami_reader *reader, lami_bytes input, lami_block *out) {
    z_stream stream = {0};
    if (inflateInit2(&stream, GZIP_WINDOW) != Z_OK)
        return LAMI_FAIL(LAM_ERROR_MEMORY, "out of memory for gzip");
    byte_list bytes = {0};
    const lam_status status = inflate_all(reader, &stream, input, &bytes);
    inflateEnd(&stream);
    *out = (lami_block){bytes.data, bytes.count};
    return status;
}

static lam_status open_text(lami_reader *reader, lami_bytes bytes, lami_source *source) {
    if (lami_starts_with(bytes, "\x1F\x8B")) {
        LAMI_TRY(gunzip(reader, bytes, &source->inflated));
        bytes = lami_block_bytes(source->inflated);
    }
    return lami_text_open(bytes, &source->utf8, &source->text);
}

/* macOS adds a hidden twin to each file of an archive. */
static bool is_step_name(const char *name) {
    const char *dot = strrchr(name, '.');
    const lami_word ending = lami_word_of(dot ? dot + 1 : "");
    return lami_base_name(name)[0] != '.' &&
           (lami_word_is(ending, "step") || lami_word_is(ending, "stp") ||
            lami_word_is(ending, "p21"));
}

/* Sets `is_linked` for the other STEP files of the archive that one of them names. */
static lam_status mark_links(lami_package *package, uint32_t entry, const lami_index_list *files,
                             bool *is_linked) {
    lami_block text;
    LAMI_TRY(lami_package_load(package, entry, &text));
    const char *end = (const char *)text.data + text.size;
    const char *at =
        lami_find_bytes(text.data, text.size, "ENDSEC", 6); /* The header names its own file. */
    for (; at && (at = lami_find_bytes(at, (size_t)(end - at), "DOCUMENT_FILE", 13)); at++) {
        const char *stop = memchr(at, ';', (size_t)(end - at));
        for (size_t i = 0; stop && i < files->count; i++) {
            const char *name = lami_base_name(zip_get_name(package->archive, files->data[i], 0));
            const char *found = lami_find_bytes(at, (size_t)(stop - at), name, strlen(name));
            is_linked[i] |= found && strchr("'/\\", found[-1]) && files->data[i] != entry;
        }
        at = stop ? stop : end - 1;
    }
    lam_free(text.data);
    return LAM_OK;
}

/* Of several STEP files, the model is the one that no other links to. */
static lam_status choose_top(lami_package *package, const lami_index_list *files, uint32_t *out) {
    bool *is_linked = lam_alloc(files->count + 1, sizeof *is_linked);
    lam_status status = is_linked ? LAM_OK : LAM_ERROR_MEMORY;
    for (size_t i = 0; status == LAM_OK && files->count > 1 && i < files->count; i++)
        status = mark_links(package, files->data[i], files, is_linked);
    size_t tops = 0;
    for (size_t i = 0; status == LAM_OK && i < files->count; i++) {
        if (!is_linked[i]) {
            *out = files->data[i];
            tops++;
        }
    }
    lam_free(is_linked);
    if (status == LAM_OK && files->count == 0)
        return LAMI_FAIL(LAM_ERROR_UNSUPPORTED, "the archive holds no STEP file");
    if (status == LAM_OK && tops != 1)
        return LAMI_FAIL(LAM_ERROR_UNSUPPORTED,
                         "the archive holds %zu STEP files that are not one assembly, so unpack it",
                         files->count);
    return status;
}

static lam_status find_model(lami_package *package, uint32_t *out) {
    lami_index_list files = {0};
    lam_status status = LAM_OK;
    const char *name;
    for (uint32_t i = 0; status == LAM_OK && (name = zip_get_name(package->archive, i, 0)); i++)
        if (is_step_name(name))
            status = LAMI_PUSH(files, i);
    if (status == LAM_OK)
        status = choose_top(package, &files, out);
    lam_free(files.data);
    return status;
}

lam_status lami_source_open(lami_reader *reader, lami_source *out) {
    *out = (lami_source){0};
    /* All four bytes count, since an IGES file may start with any words. */
    if (!lami_starts_with(reader->input, "PK\3\4"))
        return open_text(reader, reader->input, out);
    uint32_t entry = 0;
    LAMI_TRY(lami_package_open(reader, &out->package));
    /* Inflating is a small share of the work, and must not fill the progress bar. */
    out->package.total = SIZE_MAX - 1;
    LAMI_TRY(find_model(&out->package, &entry));
    out->entry_name = zip_get_name(out->package.archive, entry, 0);
    LAMI_TRY(lami_package_load(&out->package, entry, &out->loaded));
    return open_text(reader, lami_block_bytes(out->loaded), out);
}

static uint32_t find_in_archive(const lami_source *model, const char *name) {
    if (!model->package.archive)
        return LAM_NONE;
    char path[LAMI_PATH_MAX];
    const int folder = (int)(lami_base_name(model->entry_name) - model->entry_name);
    (void)snprintf(path, sizeof path, "%.*s%s", folder, model->entry_name, name);
    return lami_package_find(&model->package, path);
}

lam_status lami_source_open_linked(lami_reader *reader, lami_source *model, const char *path,
                                   lami_source *out) {
    *out = (lami_source){0};
    /* Open CASCADE puts the folder even before a name such as "C:\pin.stp". */
    const size_t folder = reader->folder ? strlen(reader->folder) : 0;
    if (strncmp(path, reader->folder ? reader->folder : "", folder) == 0 && path[folder] == '/')
        path += folder + 1;
    const uint32_t entry = find_in_archive(model, path);
    LAMI_TRY(entry == LAM_NONE ? lami_load_linked(reader, path, NULL, &out->loaded)
                               : lami_package_load(&model->package, entry, &out->loaded));
    LAMI_TRY(open_text(reader, lami_block_bytes(out->loaded), out));
    return lami_source_check_step(out);
}

void lami_source_close(lami_source *source) {
    lami_package_close(&source->package);
    lam_free(source->loaded.data);
    lam_free(source->inflated.data);
    lam_free(source->utf8.data);
}

bool lami_source_contains(const lami_source *source, const char *phrase) {
    const lami_bytes bytes = lami_source_bytes(source);
    return bytes.size > 0 &&
           lami_find_bytes(bytes.data, bytes.size, phrase, strlen(phrase)) != NULL;
}

/* Open CASCADE takes its time over a file that is cut short, and then often calls it good. */
lam_status lami_source_check_step(lami_source *source) {
    lami_skip_space(&source->text);
    if (!lami_source_contains(source, "ISO-10303-21"))
        return LAMI_DAMAGED("line 1: a STEP file starts with ISO-10303-21, and this does not");
    const lami_text end = {source->text.start, source->text.end, source->text.end};
    if (!lami_source_contains(source, "END-ISO-10303-21"))
        return LAMI_DAMAGED("line %zu: the file is cut short, with no END-ISO-10303-21",
                            lami_line_number(&end));
    return LAM_OK;
}
