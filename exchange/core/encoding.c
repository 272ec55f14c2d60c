#include "exchange/core/encoding.h"

#include <utf8proc.h>

/* Converts as much as is valid and fits in `out->size` bytes, and leaves the rest in `*bytes`. */
static lam_status convert(const char *encoding, lami_bytes *bytes, lami_block *out) {
    const size_t size = bytes->size;
    LAMI_TRY(lami_convert_to_utf8(encoding, bytes->data, &bytes->size, out->data, &out->size));
    bytes->data += size - bytes->size;
    return LAM_OK;
}

lam_status lami_check_encoding(const char *encoding) {
    uint8_t none = 0;
    LAMI_REQUIRE(!encoding || encoding[0], "the name of the encoding is empty");
    return encoding ? convert(encoding, &(lami_bytes){&none, 0}, &(lami_block){&none, 0}) : LAM_OK;
}

/* How many bytes of whole UTF-8 characters a name keeps, or SIZE_MAX if it is not UTF-8. */
static size_t utf8_length(lami_bytes name) {
    size_t length = 0;
    while (length < name.size) {
        utf8proc_int32_t code;
        const utf8proc_ssize_t step =
            utf8proc_iterate(name.data + length, (utf8proc_ssize_t)(name.size - length), &code);
        if (step < 0)
            return SIZE_MAX;
        if (length + (size_t)step > LAMI_LONGEST_NAME)
            break;
        length += (size_t)step;
    }
    return length;
}

/* Keeps the letters that are UTF-8, so that one stray byte does not garble the rest of a name. */
static void widen_stray_bytes(lami_bytes name, lami_block *out) {
    size_t length = 0;
    for (size_t at = 0; at < name.size;) {
        utf8proc_int32_t code;
        const utf8proc_ssize_t step =
            utf8proc_iterate(name.data + at, (utf8proc_ssize_t)(name.size - at), &code);
        uint8_t letter[4];
        const size_t size = (size_t)utf8proc_encode_char(step < 0 ? name.data[at] : code, letter);
        if (length + size > out->size)
            break;
        memcpy(out->data + length, letter, size);
        length += size;
        at += step < 0 ? 1 : (size_t)step;
    }
    out->size = length;
}

static lam_status convert_name(lami_reader *reader, lami_bytes name, lami_block *out) {
    const char *encoding = reader->options.encoding;
    if (!encoding) {
        widen_stray_bytes(name, out);
        return lami_warn(reader,
                         "names that are not UTF-8 are read as Latin-1; if they look wrong, "
                         "give their encoding with --encoding (lam_read_desc.encoding)");
    }
    LAMI_TRY(convert(encoding, &name, out));
    if (name.size > 0 && out->size <= LAMI_LONGEST_NAME - 4)
        return lami_warn(reader, "names are cut short where they are not valid %s", encoding);
    return LAM_OK;
}

static lam_status make_name(lami_reader *reader, const char *name, size_t length, bool is_encoded,
                            char **out) {
    *out = NULL;
    const lami_bytes bytes = {(const uint8_t *)name, length};
    uint8_t converted[LAMI_LONGEST_NAME];
    length = is_encoded ? SIZE_MAX : utf8_length(bytes);
    if (length == SIZE_MAX) {
        lami_block text = {converted, sizeof converted};
        LAMI_TRY(convert_name(reader, bytes, &text));
        name = (const char *)converted;
        length = text.size;
    }
    *out = lam_alloc(length + 1, 1);
    if (*out && length > 0)
        memcpy(*out, name, length);
    return *out ? LAM_OK : LAM_ERROR_MEMORY;
}

lam_status lami_copy_name(lami_reader *reader, const char *name, size_t length, char **out) {
    return make_name(reader, name, length, false, out);
}

lam_status lami_decode_name(lami_reader *reader, const char *name, size_t length, char **out) {
    const bool is_unicode =
        lami_is_utf16(reader->input) || lami_starts_with(reader->input, "\xEF\xBB\xBF");
    return make_name(reader, name, length, reader->options.encoding && !is_unicode, out);
}

bool lami_is_utf16(lami_bytes bytes) {
    return lami_starts_with(bytes, "\xFF\xFE") || lami_starts_with(bytes, "\xFE\xFF");
}

lam_status lami_decode_utf16(lami_bytes bytes, lami_block *out) {
    const size_t size = bytes.size;
    *out = (lami_block){lam_alloc(size / 2, 3), size / 2 * 3};
    if (!out->data)
        return LAM_ERROR_MEMORY;
    LAMI_TRY(convert("UTF-16", &bytes, out));
    if (bytes.size > 1)
        return LAMI_DAMAGED("byte %zu: the UTF-16 text is damaged", size - bytes.size);
    return LAM_OK;
}
