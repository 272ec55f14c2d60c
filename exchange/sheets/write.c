#include "exchange/core/text.h"
#include "exchange/sheets/formats.h"

#include <lamina/exchange.h>

static lam_status put_sheet(const lam_sheet *sheet, const char *path, lami_markup *out) {
    const char *dot = strrchr(path, '.');
    if (dot && lami_word_is(lami_word_of(dot), ".svg"))
        return lami_put_sheet_svg(sheet, out);
    if (dot && lami_word_is(lami_word_of(dot), ".dxf"))
        return lami_put_sheet_dxf(sheet, out);
    if (!dot || !lami_word_is(lami_word_of(dot), ".pdf"))
        return lam_fail(LAM_ERROR_UNSUPPORTED, "%s: a sheet is saved as .svg, .pdf or .dxf", path);
#if LAMI_HAVE_PDF
    return lami_put_sheet_pdf(sheet, out);
#else
    return lam_fail(LAM_ERROR_UNSUPPORTED, "%s: Lamina was built without cairo, which writes PDF",
                    path);
#endif
}

lam_status lam_sheet_write(const lam_sheet *sheet, const char *path) {
    LAMI_NOT_NULL(sheet);
    LAMI_NOT_NULL(path);
    lami_markup file = {0};
    lam_status status = put_sheet(sheet, path, &file);
    if (status == LAM_OK)
        status = file.failed ? lam_fail(LAM_ERROR_MEMORY, "%s: out of memory", path)
                             : lam_file_replace(path, file.text.data, file.text.count);
    LAMI_FREE_VECTOR(file.text);
    return status;
}
