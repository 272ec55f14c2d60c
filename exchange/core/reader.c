/* Progress, warnings and budgets. */
#include "exchange/core/reader.h"

#include "base/float_mode.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <utf8proc.h>

enum { MOST_WARNINGS = 100, MESSAGE_SIZE = 1024 };

lam_status lami_progress(lami_reader *reader, size_t done, size_t total) {
    if (!reader->options.progress)
        return LAM_OK;
    const double share = done < total ? (double)done / (double)total : 1;
    const double reached = reader->stage_start * (1 - share) + reader->stage_end * share;
    const double fraction = LAMI_MAX(reached, reader->reported_fraction);
    const double now = lam_clock();
    const bool finished = fraction == 1 && reader->reported_fraction < 1;
    if (!finished && fraction < reader->reported_fraction + 0.01 &&
        now < reader->reported_time + 0.05)
        return LAM_OK;
    reader->reported_fraction = fraction;
    reader->reported_time = now;

    const lam_read_event event = {sizeof event, fraction, reader->stage};
    void *own_locale = lami_locale_swap(reader->host_locale);
    const bool go_on = LAMI_CALL_HOST(reader->options.progress(&event, reader->options.user));
    lami_locale_swap(own_locale);
    return go_on ? LAM_OK : LAMI_FAIL(LAM_ERROR_CANCELLED, "reading was cancelled");
}

void lami_make_printable(char *message) {
    for (uint8_t *at = (uint8_t *)message; *at;) {
        utf8proc_int32_t code;
        const utf8proc_ssize_t length = utf8proc_iterate(at, -1, &code);
        if (length < 0 || utf8proc_category(code) == UTF8PROC_CATEGORY_CC)
            *at++ = '?';
        else
            at += length;
    }
}

void lami_strings_finish(lami_strings *strings) {
    for (size_t i = 0; i < strings->count; i++)
        lam_free(strings->data[i]);
    LAMI_FREE_VECTOR(*strings);
}

lam_status lami_add_warning(lami_strings *warnings, const char *format, ...) {
    if (warnings->count > MOST_WARNINGS)
        return LAM_OK;
    char text[MESSAGE_SIZE] = "there are more warnings, which are not listed";
    if (warnings->count < MOST_WARNINGS) {
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(text, sizeof text, format, arguments);
        va_end(arguments);
        lami_make_printable(text);
    }
    for (size_t i = 0; i < warnings->count; i++)
        if (strcmp(warnings->data[i], text) == 0)
            return LAM_OK;
    LAMI_TRY(LAMI_RESERVE(*warnings, warnings->count + 1));
    char *copy = lami_copy_string(text);
    if (!copy)
        return LAM_ERROR_MEMORY;
    warnings->data[warnings->count++] = copy;
    return LAM_OK;
}

lam_status lami_excuse(lami_reader *reader, lam_status status, const char *what, const char *name) {
    if (status != LAM_ERROR_IO && status != LAM_ERROR_FORMAT && status != LAM_ERROR_UNSUPPORTED)
        return status;
    return lami_warn(reader, "%s \"%.200s\" is left out: %s", what, name, lam_error_message());
}

void lami_prefix_message(lam_status status, const char *format, ...) {
    if (status == LAM_ERROR_CANCELLED)
        return;
    char place[MESSAGE_SIZE / 4];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    lam_fail(status, "%s: %s", place, lam_error_message());
}

lam_status lami_spend_bytes(lami_reader *reader, uint64_t size) {
    if (size > reader->options.max_bytes - reader->bytes_used)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "the data is past the limit of %" PRIu64 " bytes",
                         reader->options.max_bytes);
    reader->bytes_used += size;
    return LAM_OK;
}

lam_status lami_afford_geometry(const lami_reader *reader, uint64_t vertices, uint64_t primitives) {
    const uint64_t limit = reader->options.max_primitives;
    if (primitives > limit - reader->primitives_used)
        return LAMI_FAIL(LAM_ERROR_LIMIT,
                         "the model is past the limit of %" PRIu64 " triangles, lines and points",
                         limit);
    if (vertices > limit - reader->vertices_used)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "the model is past the limit of %" PRIu64 " vertices",
                         limit);
    if (vertices > INT32_MAX || primitives > INT32_MAX / 3)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "one mesh is past the limit of 2^31 - 1 indices");
    return LAM_OK;
}

lam_status lami_spend_geometry(lami_reader *reader, uint64_t vertices, uint64_t primitives) {
    LAMI_TRY(lami_afford_geometry(reader, vertices, primitives));
    reader->vertices_used += vertices;
    reader->primitives_used += primitives;
    return LAM_OK;
}
