#include "exchange/occt/process.h"

#include "exchange/occt/locate.h"
#include "exchange/occt/protocol.h"

#include <stdio.h>

static lam_status find_program(const lami_reader *reader, const char *format,
                               char path[LAMI_PATH_MAX]) {
    const char *named = reader->options.helper;
    if (named ? snprintf(path, LAMI_PATH_MAX, "%s", named) > 0
              : lami_trusted_variable("LAMINA_OCCT_HELPER", path)) {
        LAMI_TRY_AT(lami_check_program(path) == LAM_OK ? LAM_OK : LAM_ERROR_UNSUPPORTED,
                    "%s files need the helper program %s", format, path);
    } else if (!lami_locate_helper(path)) {
        return LAMI_FAIL(LAM_ERROR_UNSUPPORTED,
                         "%s files need the helper program lamina-occt, which is not installed. "
                         "Install Open CASCADE (on Debian: libocct-data-exchange-dev and "
                         "libocct-ocaf-dev), then build Lamina with -Docct=enabled",
                         format);
    }
    return LAM_OK;
}

lam_status lami_helper_start(lami_reader *reader, const char *format, lami_child *out) {
    char program[LAMI_PATH_MAX], version[] = LAMI_PROTOCOL_VERSION, no_folder[] = "";
    char name[8], quality[32], objects[16], depth[16];
    LAMI_TRY(find_program(reader, format, program));
    (void)snprintf(name, sizeof name, "%s", format);
    (void)snprintf(quality, sizeof quality, "%.17g", reader->options.quality);
    for (char *at = quality; (at = strchr(at, lami_decimal_point()));)
        *at++ = '.';
    (void)snprintf(objects, sizeof objects, "%u", reader->options.max_objects);
    (void)snprintf(depth, sizeof depth, "%u", reader->options.max_depth);
    char wants[] = {reader->options.properties ? 'p' : '-', reader->options.no_pmi ? '-' : 'a', 0};
    char *folder = reader->folder ? reader->folder : no_folder;
    char *const arguments[] = {program, version, name,  quality, folder,
                               objects, depth,   wants, NULL};

    LAMI_TRY_AT(lami_child_start(arguments, out), "cannot start the helper program");
    return LAM_OK;
}

/* Moves `size` bytes: from `from` to the helper, or if that is NULL from the helper to `to`. */
static lam_status transfer(lami_reader *reader, const lami_child *helper, const void *from,
                           void *to, size_t size) {
    for (size_t done = 0, moved = 0; done < size; done += moved) {
        LAMI_TRY(lami_progress(reader, 0, 1));
        const lam_status status =
            lami_child_transfer(helper, from ? (const char *)from + done : NULL,
                                from ? NULL : (char *)to + done, size - done, &moved);
        if (status == LAM_ERROR_STATE)
            return status;
        LAMI_TRY_AT(status, "cannot talk to the helper program");
    }
    return LAM_OK;
}

lam_status lami_helper_answer(lami_reader *reader, const lami_child *helper, lami_bytes answer) {
    const uint64_t size = answer.size;
    lam_status status = transfer(reader, helper, &size, NULL, sizeof size);
    if (status == LAM_OK)
        status = transfer(reader, helper, answer.data, NULL, answer.size);
    return status == LAM_ERROR_STATE ? LAM_OK : status;
}

lam_status lami_helper_receive(lami_reader *reader, const lami_child *helper, void *bytes,
                               size_t size) {
    return transfer(reader, helper, NULL, bytes, size);
}
