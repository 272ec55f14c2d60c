/* A web page that shows a model with no network: the GLB, gzipped, as the data address of a
 * <lamina-viewer>, and then the script that defines that element. Names reach the page only inside
 * the GLB, but for the root's, which is escaped. */
#include "base/markup.h"
#include "exchange/occt/locate.h"
#include "exchange/save/writer.h"

#define ZLIB_CONST
#include <zlib.h>

/* Browsers hold no string of 512 MiB, and base 64 takes four letters for three bytes. */
enum { MOST_PACKED_BYTES = 350 << 20, MOST_GLB_BYTES = 1 << 30 };

static const char before_title[] =
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
    "script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; "
    "worker-src blob:; connect-src data:\">\n<title>";
static const char before_name[] =
    "</title>\n<style>lamina-viewer { position: fixed; inset: 0; height: auto; "
    "font-family: sans-serif }</style>\n<lamina-viewer id=\"viewer\" filename=\"";
static const char before_model[] = ".glb\" src=\"data:application/gzip;base64,";
static const char before_script[] =
    "\">\nTo see this 3D model, open the file in a web browser that runs JavaScript.\n"
    "</lamina-viewer>\n<script type=\"module\">\n";
static const char ending[] = "</script>\n</html>\n";

static lam_status find_viewer(char path[LAMI_PATH_MAX]) {
    if (lami_trusted_variable("LAMINA_WEB_VIEWER", path) || lami_locate_viewer(path))
        return LAM_OK;
    return LAMI_FAIL(LAM_ERROR_UNSUPPORTED,
                     "a page needs lamina-viewer.js, which this build of Lamina lacks. Run "
                     "scripts/web in a clone of Lamina's source. Then set LAMINA_WEB_VIEWER to the "
                     "file that it makes, or install from that clone (for Python: pip install .)");
}

static void put(lami_markup *page, const char *text) {
    lami_markup_append(page, text, strlen(text));
}

static lam_status put_file(lami_markup *page, const char *path) {
    lami_file file;
    LAMI_TRY(lami_file_open(path, false, &file));
    lam_status status = file.is_regular ? LAM_OK : LAMI_FAIL(LAM_ERROR_IO, "it is not a file");
    for (bool is_at_end = false; status == LAM_OK && !is_at_end;) {
        char block[16384];
        size_t got = 0;
        status = lami_file_next(&file, block, sizeof block, &got, &is_at_end);
        lami_markup_append(page, block, got);
    }
    lami_file_close(&file);
    return status;
}

static void put_base64(lami_markup *page, const uint8_t *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        const size_t count = LAMI_MIN(size - at, 3);
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)bytes[at + i] << (16 - 8 * i);
        char letters[4] = {'=', '=', '=', '='};
        for (size_t i = 0; i <= count; i++)
            letters[i] = digits[bits >> (18 - 6 * i) & 63];
        lami_markup_append(page, letters, sizeof letters);
    }
}

static lam_status too_large(void) {
    return LAMI_FAIL(LAM_ERROR_LIMIT, "the model is larger than a web page can hold");
}

static lam_status put_gzipped(lami_markup *page, const uint8_t *bytes, size_t size) {
    enum { WINDOW_BITS = 15, AS_GZIP = 16, MEMORY_LEVEL = 8 };
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    if (size > MOST_GLB_BYTES)
        return too_large();
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, WINDOW_BITS + AS_GZIP,
                     MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        return LAMI_FAIL(LAM_ERROR_MEMORY, "out of memory");
    int result = Z_OK;
    while (result == Z_OK && stream.total_out <= MOST_PACKED_BYTES) {
        uint8_t block[3 * 4096]; /* All but the last are filled, and so need no padding. */
        stream.next_out = block;
        stream.avail_out = sizeof block;
        result = deflate(&stream, Z_FINISH);
        put_base64(page, block, sizeof block - stream.avail_out);
    }
    deflateEnd(&stream);
    return result == Z_STREAM_END ? LAM_OK : too_large();
}

static lam_status put_page(lami_markup *page, const lami_writer *glb, const char *viewer) {
    const char *name = lam_object_name(glb->entries.data[0].object);
    name = *name ? name : "Model";
    put(page, before_title);
    lami_markup_put_text(page, name, strlen(name));
    put(page, before_name);
    lami_markup_put_text(page, name, strlen(name));
    put(page, before_model);
    LAMI_TRY(put_gzipped(page, glb->bytes.data, glb->bytes.count));
    put(page, before_script);
    LAMI_TRY_AT(put_file(page, viewer), "the viewer %.200s", viewer);
    put(page, ending);
    return page->failed ? LAM_ERROR_MEMORY : LAM_OK;
}

lam_status lami_write_page(lami_writer *writer) {
    char viewer[LAMI_PATH_MAX];
    LAMI_TRY(find_viewer(viewer));
    LAMI_TRY(lami_write_glb(writer));
    lami_markup page = {0};
    const lam_status status = put_page(&page, writer, viewer);
    LAMI_FREE_VECTOR(writer->bytes);
    writer->bytes.data = (uint8_t *)page.text.data;
    writer->bytes.count = writer->bytes.capacity = page.text.count;
    return status;
}
