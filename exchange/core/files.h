/* Reading the model's file, and the files that it names. */
#pragma once
#include "exchange/core/reader.h"

static inline const char *lami_base_name(const char *path) {
    for (const char *slash; (slash = strpbrk(path, lami_path_separators));)
        path = slash + 1;
    return path;
}

/* Reads the file that the application asked for. It may be a pipe. */
lam_status lami_load_input(lami_reader *reader, const char *path, lami_block *out);

/* Sets `reader->folder` from the options, or else from `path`, which is NULL for bytes in memory.
 */
lam_status lami_choose_folder(lami_reader *reader, const char *path);

/* Reads a file that the model names, if the options allow it. A relative name starts from the
 * folder of `beside`, the name of another such file, or from the model's if that is NULL. The
 * message of a failure gives only the cause. Errors: LAM_ERROR_IO, LAM_ERROR_LIMIT. */
lam_status lami_load_linked(lami_reader *reader, const char *name, const char *beside,
                            lami_block *out);

/* Gives the real path of the file that lami_load_linked() would read. */
lam_status lami_find_linked(lami_reader *reader, const char *name, const char *beside,
                            char resolved[LAMI_PATH_MAX]);
