#include "exchange/core/files.h"

#include "exchange/core/encoding.h"

#include <stdio.h>

enum { READ_STEP = 16 << 20 };

/* Reads rather than maps, because a mapped file that shrinks would kill the host. `expected` is
 * paid for already. */
static lam_status read_to_end(lami_reader *reader, const lami_file *file, size_t expected,
                              bool is_input, lami_block *out) {
    size_t capacity = 0;
    for (size_t paid = expected;;) {
        if (out->size == capacity) {
            capacity = capacity ? 2 * capacity : expected + 4096;
            uint8_t *grown = lam_realloc(out->data, capacity, 1);
            if (!grown)
                return LAM_ERROR_MEMORY;
            out->data = grown;
        }
        const size_t room = capacity - out->size;
        size_t got = 0;
        bool is_at_end = false;
        LAMI_TRY(lami_file_next(file, out->data + out->size, LAMI_MIN(room, READ_STEP), &got,
                                &is_at_end));
        if (is_at_end)
            return LAM_OK;
        out->size += got;
        if (out->size > paid) {
            LAMI_TRY(lami_spend_bytes(reader, out->size - paid));
            paid = out->size;
        }
        LAMI_TRY(lami_progress(reader, is_input ? out->size : 0, paid + 1));
    }
}

static lam_status read_open_file(lami_reader *reader, const lami_file *file, bool is_input,
                                 lami_block *out) {
    if (file->is_folder)
        return LAMI_FAIL(LAM_ERROR_IO, "it is a folder, not a file");
    if (!file->is_regular && !is_input)
        return LAMI_FAIL(LAM_ERROR_IO, "it is not a regular file");
    LAMI_TRY(lami_spend_bytes(reader, file->size));
    return read_to_end(reader, file, (size_t)file->size, is_input, out);
}

static lam_status load(lami_reader *reader, const char *path, bool is_input, lami_block *out) {
    *out = (lami_block){0};
    /* Opening a pipe that a model names must not wait for its writer. */
    lami_file file;
    LAMI_TRY(lami_file_open(path, is_input, &file));
    const lam_status status = read_open_file(reader, &file, is_input, out);
    lami_file_close(&file);
    if (status != LAM_OK) {
        lam_free(out->data);
        *out = (lami_block){0};
    }
    return status;
}

lam_status lami_load_input(lami_reader *reader, const char *path, lami_block *out) {
    return load(reader, path, true, out);
}

/* The length of a path up to and including its last separator. */
static int folder_length(const char *path, const char *separators) {
    int length = 0;
    for (int i = 0; i < LAMI_PATH_MAX && path[i]; i++)
        if (strchr(separators, path[i]))
            length = i + 1;
    return length;
}

lam_status lami_choose_folder(lami_reader *reader, const char *path) {
    const char *folder = reader->options.folder;
    if (reader->options.files == LAM_FILES_NONE || (!folder && !path))
        return LAM_OK;
    char own[LAMI_PATH_MAX + 2], resolved[LAMI_PATH_MAX];
    if (!folder) {
        (void)snprintf(own, sizeof own, "%.*s.", folder_length(path, lami_path_separators), path);
        folder = own;
    }
    LAMI_TRY_AT(lami_path_resolve(folder, resolved), "the folder %s", folder);
    reader->folder = lami_copy_string(resolved);
    return reader->folder ? LAM_OK : LAM_ERROR_MEMORY;
}

/* The length of "https" in "https://...", or of a Windows drive's letter; 0 if there is neither. */
static size_t scheme_length(const char *name) {
    const size_t length =
        strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-.");
    return name[length] == ':' ? length : 0;
}

static bool is_within(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || folder[length - 1] == '/');
}

/* A folder of the author's machine is not here, but the file often travels with the model. */
static const char *without_foreign_folder(const char *name) {
    const bool is_absolute = scheme_length(name) == 1 || name[0] == '\\' || name[0] == '/';
    const bool is_here = lami_path_has_local_root(name) && lami_path_exists(name);
    return is_absolute && !is_here ? name + folder_length(name, "/\\") : name;
}

/* Makes an absolute path of a name that may have been written on Windows. */
static lam_status join(const lami_reader *reader, const char *name, const char *beside,
                       char path[LAMI_PATH_MAX]) {
    if (scheme_length(name) > 1)
        return LAMI_FAIL(LAM_ERROR_IO, "only local files are read, and this is an address");
    if (!reader->folder)
        return LAMI_FAIL(LAM_ERROR_IO, "%s",
                         reader->options.files == LAM_FILES_NONE
                             ? "reading other files is turned off"
                             : "the model is read from memory, and no folder is given");
    name = without_foreign_folder(name);
    beside = beside && !lami_path_has_local_root(name) ? without_foreign_folder(beside) : "";
    const bool is_absolute = lami_path_has_local_root(name) || lami_path_has_local_root(beside);
    const char *start = is_absolute ? "" : reader->folder;
    if (snprintf(path, LAMI_PATH_MAX, "%s%s%.*s%s", start, is_absolute ? "" : "/",
                 folder_length(beside, "/\\"), beside, name) >= LAMI_PATH_MAX)
        return LAMI_FAIL(LAM_ERROR_IO, "its name is too long");
    for (char *at = path + strlen(start); (at = strchr(at, '\\'));)
        *at = '/';
    return LAM_OK;
}

/* A name from Windows may differ from the file's in letter case, and in its encoding. It is
 * converted before it is joined, as a letter of Shift JIS or GBK may end in a backslash's byte. */
static lam_status respell(lami_reader *reader, const char *name, const char *beside,
                          char path[LAMI_PATH_MAX]) {
    lami_match_letter_case(path);
    if (lami_path_exists(path))
        return LAM_OK;
    char *utf8 = NULL, *utf8_beside = NULL;
    lam_status status = lami_decode_name(reader, name, strlen(name), &utf8);
    if (status == LAM_OK && beside)
        status = lami_decode_name(reader, beside, strlen(beside), &utf8_beside);
    if (status == LAM_OK)
        status = join(reader, utf8, utf8_beside, path);
    lam_free(utf8);
    lam_free(utf8_beside);
    if (status == LAM_OK)
        lami_match_letter_case(path);
    return status;
}

lam_status lami_find_linked(lami_reader *reader, const char *name, const char *beside,
                            char resolved[LAMI_PATH_MAX]) {
    char path[LAMI_PATH_MAX];
    LAMI_TRY(join(reader, name, beside, path));
    if (!lami_path_exists(path))
        LAMI_TRY(respell(reader, name, beside, path));
    LAMI_TRY(lami_path_resolve(path, resolved));
    if (reader->options.files == LAM_FILES_IN_FOLDER && !is_within(resolved, reader->folder))
        return LAMI_FAIL(LAM_ERROR_IO, "it lies outside the model's folder");
    return LAM_OK;
}

lam_status lami_load_linked(lami_reader *reader, const char *name, const char *beside,
                            lami_block *out) {
    *out = (lami_block){0};
    char path[LAMI_PATH_MAX];
    LAMI_TRY(lami_find_linked(reader, name, beside, path));
    return load(reader, path, false, out);
}
