#include "batch.h"

#include "apps/common/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

bool is_batch(const options *o) {
    if (o->output)
        return strstr(o->output, "{name}") != NULL;
    for (size_t i = 0; i < o->file_count; i++)
        if (is_folder(o->files[i]))
            return true;
    return false;
}

static lam_status copy_text(const char *text, char **place) {
    char *copy = lam_alloc(strlen(text) + 1, 1);
    if (!copy)
        return LAM_ERROR_MEMORY;
    memcpy(copy, text, strlen(text) + 1);
    lam_free(*place);
    *place = copy;
    return LAM_OK;
}

static lam_status set_name(batch_item *item, const char *name) {
    uint8_t *folded = utf8proc_NFKC_Casefold((const uint8_t *)name); /* NULL unless UTF-8. */
    const lam_status status = copy_text(folded ? (const char *)folded : name, &item->key);
    free(folded);
    return status == LAM_OK ? copy_text(name, &item->name) : status;
}

static lam_status add_file(const char *path, batch *b) {
    if (b->count == b->capacity) {
        batch_item *more = lam_realloc(b->items, 2 * b->count + 16, sizeof *more);
        if (!more)
            return LAM_ERROR_MEMORY;
        b->items = more;
        b->capacity = 2 * b->count + 16;
    }
    batch_item *item = &b->items[b->count++];
    *item = (batch_item){0};
    TRY(copy_text(path, &item->input));
    char stem[PATH_SIZE];
    snprintf(stem, sizeof stem, "%s", file_name_of(path));
    /* Leading dots stay, so that no name is "" or "..". */
    for (bool is_gzip = true; is_gzip;) {
        char *dot = strrchr(stem + strspn(stem, "."), '.');
        is_gzip = dot && has_extension(dot, "gz");
        if (dot)
            *dot = '\0';
    }
    return set_name(item, stem);
}

/* The library refuses a format that it lacks by the name alone. */
static lam_status add_if_model(const char *path, void *user) {
    lam_model *none;
    return lam_model_read_memory(NULL, 0, path, NULL, &none) == LAM_ERROR_UNSUPPORTED
               ? LAM_OK
               : add_file(path, user);
}

static int by_input(const void *a, const void *b) {
    return strcmp(((const batch_item *)a)->input, ((const batch_item *)b)->input);
}

static int by_order(const void *first, const void *second) {
    const batch_item *a = first, *b = second;
    return (a->order > b->order) - (a->order < b->order);
}

static int by_key(const void *a, const void *b) {
    const int order = strcmp(((const batch_item *)a)->key, ((const batch_item *)b)->key);
    return order ? order : by_order(a, b);
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static lam_status add_folder(const char *folder, batch *b) {
    const size_t first = b->count;
    const lam_status status = visit_files(folder, add_if_model, b);
    if (status != LAM_OK && status != LAM_ERROR_IO)
        return status;
    if (b->count > first)
        qsort(b->items + first, b->count - first, sizeof *b->items, by_input);
    if (status != LAM_OK)
        terminal_say("%s", lam_error_message());
    else if (b->count == first)
        terminal_say("%s: the folder holds no file that Lamina reads", folder);
    b->bad_folders += status != LAM_OK || b->count == first;
    return LAM_OK;
}

/* Items of one name take their files' whole names, or else all but the first get a number. */
static lam_status rename_equals(batch *b, bool with_numbers, bool *found) {
    qsort(b->items, b->count, sizeof *b->items, by_key);
    *found = false;
    for (size_t first = 0, end = 0; first < b->count; first = end) {
        while (end < b->count && strcmp(b->items[first].key, b->items[end].key) == 0)
            end++;
        for (size_t i = first + with_numbers; end - first > 1 && i < end; i++) {
            char numbered[PATH_SIZE];
            if (snprintf(numbered, PATH_SIZE, "%s-%zu", b->items[i].name, i - first + 1) >=
                PATH_SIZE)
                return lam_fail(LAM_ERROR_IO, "%s: the name is too long", b->items[i].input);
            TRY(set_name(&b->items[i], with_numbers ? numbered : file_name_of(b->items[i].input)));
            *found = true;
        }
    }
    return LAM_OK;
}

static lam_status make_names_differ(batch *b) {
    for (size_t i = 0; i < b->count; i++)
        b->items[i].order = i;
    bool found;
    TRY(rename_equals(b, false, &found));
    if (found)
        terminal_say("warning: files of the same name keep their extension in {name}, and if "
                     "that is the same too, the later ones get -2, -3 and so on");
    while (found)
        TRY(rename_equals(b, true, &found));
    qsort(b->items, b->count, sizeof *b->items, by_order);
    return LAM_OK;
}

static lam_status resolve_inputs(batch *b) {
    b->resolved = (char **)lam_alloc(b->count, sizeof *b->resolved);
    if (!b->resolved)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < b->count; i++) {
        char path[PATH_SIZE];
        TRY(copy_text(resolve_path(b->items[i].input, path) ? path : "", &b->resolved[i]));
    }
    qsort((void *)b->resolved, b->count, sizeof *b->resolved, by_text);
    return LAM_OK;
}

lam_status batch_plan(const options *o, batch *out) {
    *out = (batch){0};
    for (size_t i = 0; i < o->file_count; i++)
        TRY(is_folder(o->files[i]) ? add_folder(o->files[i], out) : add_file(o->files[i], out));
    if (out->count == 0 || !o->output)
        return LAM_OK;
    TRY(make_names_differ(out));
    return resolve_inputs(out);
}

void batch_finish(batch *b) {
    for (size_t i = 0; i < b->count; i++) {
        lam_free(b->items[i].input);
        lam_free(b->items[i].name);
        lam_free(b->items[i].key);
        lam_free(b->resolved ? b->resolved[i] : NULL);
    }
    lam_free(b->items);
    lam_free((void *)b->resolved);
}

lam_status batch_protect_inputs(const batch *b, const char *output) {
    char path[PATH_SIZE];
    const char *key = path;
    if (resolve_path(output, path) &&
        bsearch((const void *)&key, (const void *)b->resolved, b->count, sizeof key, by_text))
        return lam_fail(LAM_ERROR_IO, "its output would replace the input %s", output);
    return LAM_OK;
}

lam_status fill_pattern(const options *o, int frame, char out[PATH_SIZE]) {
    static const char name[] = "{name}", number[] = "{frame}";
    const int digits = o->turntable > 1000 ? 4 : 3;
    size_t length = 0;
    for (const char *at = o->output; *at && length < PATH_SIZE;) {
        char *end = out + length;
        if (o->output_name && strncmp(at, name, strlen(name)) == 0) {
            length += (size_t)snprintf(end, PATH_SIZE - length, "%s", o->output_name);
            at += strlen(name);
        } else if (strncmp(at, number, strlen(number)) == 0) {
            length += (size_t)snprintf(end, PATH_SIZE - length, "%0*d", digits, frame);
            at += strlen(number);
        } else {
            length += (size_t)snprintf(end, PATH_SIZE - length, "%c", *at++);
        }
    }
    return length < PATH_SIZE ? LAM_OK : lam_fail(LAM_ERROR_IO, "the output's path is too long");
}
