#include "exchange/3mf/package.h"

#include "exchange/core/text.h"

#include <ctype.h>
#include <expat.h>
#include <inttypes.h>
#include <zip.h>

enum {
    CHUNK_SIZE = 1 << 18,
    DEEPEST_XML = 100,
    /* A mesh's XML inflates 5 to 20 times. Small entries may do as they like. */
    MOST_INFLATION = 200,
    FREE_INFLATION = 16 << 20,
};

typedef struct xml_parse {
    XML_Parser parser;
    const lami_xml_handler *handler;
    size_t depth;
    lam_status status;
} xml_parse;

static lam_status zip_failure(zip_error_t *error) {
    switch (zip_error_code_zip(error)) {
    case ZIP_ER_MEMORY:
        return LAMI_FAIL(LAM_ERROR_MEMORY, "out of memory for the archive");
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_COMPNOTSUPP:
    case ZIP_ER_ENCRNOTSUPP:
        return LAMI_FAIL(LAM_ERROR_UNSUPPORTED, "the archive cannot be read: %s",
                         zip_error_strerror(error));
    default:
        return LAMI_DAMAGED("the archive is damaged: %s", zip_error_strerror(error));
    }
}

static lam_status open_archive(lami_bytes input, zip_error_t *error, zip_t **out) {
    zip_source_t *source = zip_source_buffer_create(input.data, input.size, 0, error);
    *out = source ? zip_open_from_source(source, ZIP_RDONLY, error) : NULL;
    if (*out)
        return LAM_OK;
    zip_source_free(source);
    if (zip_error_code_zip(error) != ZIP_ER_NOZIP)
        return zip_failure(error);
    if (lami_starts_with(input, "PK"))
        return LAMI_DAMAGED("byte %zu: the archive is cut short, with no directory", input.size);
    return LAMI_DAMAGED("byte 0: a 3MF file is a ZIP archive, and this is not");
}

lam_status lami_package_open(lami_reader *reader, lami_package *out) {
    *out = (lami_package){.reader = reader};
    zip_error_t error;
    zip_error_init(&error);
    const lam_status status = open_archive(reader->input, &error, &out->archive);
    zip_error_fini(&error);
    LAMI_TRY(status);
    zip_stat_t facts;
    for (zip_uint64_t i = 0; zip_stat_index(out->archive, i, 0, &facts) == 0; i++)
        out->total += facts.size;
    return LAM_OK;
}

void lami_package_close(lami_package *package) {
    if (package->archive)
        zip_discard(package->archive);
}

static int take_name_byte(const char **name) {
    const char byte = lami_take_uri_byte(name);
    return byte == '\\' ? '/' : tolower((unsigned char)byte);
}

/* Writers differ in letter case, in what they escape, and in the slant of their slashes. */
static bool names_match(const char *a, const char *b) {
    while (*a && *b)
        if (take_name_byte(&a) != take_name_byte(&b))
            return false;
    return *a == *b;
}

uint32_t lami_package_find(const lami_package *package, const char *name) {
    name += name[0] == '/';
    zip_int64_t entry = zip_name_locate(package->archive, name, 0); /* This one is hashed. */
    const char *other;
    for (zip_uint64_t i = 0; entry < 0 && (other = zip_get_name(package->archive, i, 0)); i++)
        if (names_match(name, other + (other[0] == '/')))
            entry = (zip_int64_t)i;
    return entry < 0 || entry > INT32_MAX ? LAM_NONE : (uint32_t)entry;
}

lam_status lami_check_inflation(uint64_t inflated, size_t compressed) {
    if (inflated > FREE_INFLATION && inflated / MOST_INFLATION > compressed)
        return LAMI_FAIL(LAM_ERROR_LIMIT,
                         "it inflates to %" PRIu64 " bytes, past the limit of %d times the archive",
                         inflated, MOST_INFLATION);
    return LAM_OK;
}

/* Checks the size that an entry declares. No more than that is ever inflated. */
static lam_status open_entry(lami_package *package, uint32_t entry, zip_file_t **out,
                             uint64_t *size) {
    zip_stat_t facts;
    if (zip_stat_index(package->archive, entry, 0, &facts) != 0)
        return zip_failure(zip_get_error(package->archive));
    *size = facts.size;
    LAMI_TRY(lami_spend_bytes(package->reader, facts.size));
    LAMI_TRY(lami_check_inflation(package->inflated + facts.size, package->reader->input.size));
    *out = zip_fopen_index(package->archive, entry, 0);
    return *out ? LAM_OK : zip_failure(zip_get_error(package->archive));
}

/* Reads `size` bytes. After the last of them it looks for more, which has the checksum checked. */
static lam_status inflate(lami_package *package, zip_file_t *file, void *bytes, size_t size,
                          bool last) {
    char spare;
    const zip_int64_t got = size ? zip_fread(file, bytes, size) : 0;
    const zip_int64_t more = got >= 0 && last ? zip_fread(file, &spare, 1) : 0;
    if (got < 0 || more < 0)
        return zip_failure(zip_file_get_error(file));
    if ((size_t)got != size || more > 0)
        return LAMI_DAMAGED("its size is not what the archive declares");
    package->inflated += size;
    return lami_progress(package->reader, (size_t)package->inflated, (size_t)package->total + 1);
}

lam_status lami_package_load(lami_package *package, uint32_t entry, lami_block *out) {
    *out = (lami_block){0};
    zip_file_t *file;
    uint64_t size;
    LAMI_TRY(open_entry(package, entry, &file, &size));
    uint8_t *bytes = lam_alloc((size_t)size + 1, 1);
    const lam_status status =
        bytes ? inflate(package, file, bytes, (size_t)size, true) : LAM_ERROR_MEMORY;
    zip_fclose(file);
    if (status == LAM_OK)
        *out = (lami_block){bytes, (size_t)size};
    else
        lam_free(bytes);
    return status;
}

static const char *local_name(const char *name) {
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *lami_xml_attribute(const lami_xml_element *element, const char *name) {
    for (const char **pair = element->attributes; *pair; pair += 2)
        if (**pair == *name && strcmp(*pair, name) == 0)
            return pair[1];
    for (const char **pair = element->attributes; *pair; pair += 2)
        if (strcmp(local_name(*pair), name) == 0 && strncmp(*pair, "xmlns:", 6) != 0)
            return pair[1];
    return NULL;
}

lam_status lami_xml_missing(const lami_xml_element *element, const char *name) {
    return LAMI_DAMAGED("<%.40s> has no \"%s\"", element->name, name);
}

lam_status lami_xml_index(const lami_xml_element *element, const char *name, bool required,
                          uint32_t *out) {
    const char *value = lami_xml_attribute(element, name);
    if (!value || (!value[0] && !required))
        return required ? lami_xml_missing(element, name) : LAM_OK;
    lami_text text = lami_text_of(value);
    int64_t number;
    if (!lami_parse_integer(lami_next_word(&text), &number) || number < 0 || number > INT32_MAX)
        return LAMI_DAMAGED("%s=\"%.40s\" is not a whole number from 0 to 2^31 - 1", name, value);
    *out = (uint32_t)number;
    return LAM_OK;
}

lam_status lami_xml_numbers(const lami_xml_element *element, const char *name, size_t count,
                            double *out) {
    const char *value = lami_xml_attribute(element, name);
    if (!value)
        return lami_xml_missing(element, name);
    lami_text text = lami_text_of(value);
    for (size_t i = 0; i < count; i++)
        LAMI_TRY_AT(lami_word_to_number(lami_next_word(&text), &out[i]), "\"%s\"", name);
    if (lami_skip_space(&text))
        return LAMI_DAMAGED("%s=\"%.100s\" has too many numbers", name, value);
    return LAM_OK;
}

static void stop_unless_ok(xml_parse *parse, lam_status status) {
    parse->status = status;
    if (status != LAM_OK)
        XML_StopParser(parse->parser, XML_FALSE);
}

static void on_start(void *user, const char *name, const char **attributes) {
    xml_parse *parse = user;
    const lami_xml_element element = {local_name(name), attributes, parse->depth++};
    if (parse->status != LAM_OK)
        return;
    stop_unless_ok(parse, element.depth < DEEPEST_XML
                              ? parse->handler->start(parse->handler->user, &element)
                              : LAMI_FAIL(LAM_ERROR_LIMIT, "the XML is past the limit of %d levels",
                                          DEEPEST_XML));
}

static void on_end(void *user, const char *name) {
    xml_parse *parse = user;
    const lami_xml_element element = {local_name(name), NULL, --parse->depth};
    if (parse->status == LAM_OK && parse->handler->end)
        stop_unless_ok(parse, parse->handler->end(parse->handler->user, &element));
}

/* Entities could expand without bound, and 3MF forbids them. */
static void on_doctype(void *user, const char *name, const char *system_id, const char *public_id,
                       int has_subset) {
    (void)name, (void)system_id, (void)public_id, (void)has_subset;
    stop_unless_ok(user, LAMI_DAMAGED("3MF does not allow a DOCTYPE"));
}

static lam_status xml_failure(const xml_parse *parse) {
    const enum XML_Error error = XML_GetErrorCode(parse->parser);
    if (parse->status != LAM_OK)
        return parse->status;
    if (error == XML_ERROR_NO_MEMORY)
        return LAMI_FAIL(LAM_ERROR_MEMORY, "out of memory for the XML");
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN)
        return LAMI_DAMAGED("the XML is cut short");
    return LAMI_DAMAGED("the XML is damaged: %s", XML_ErrorString(error));
}

static lam_status feed(lami_package *package, zip_file_t *file, uint64_t left, xml_parse *parse) {
    XML_SetUserData(parse->parser, parse);
    XML_SetElementHandler(parse->parser, on_start, on_end);
    XML_SetStartDoctypeDeclHandler(parse->parser, on_doctype);
    do {
        const int size = (int)LAMI_MIN(left, CHUNK_SIZE);
        left -= (uint64_t)size;
        void *buffer = XML_GetBuffer(parse->parser, size + 1);
        LAMI_TRY(buffer ? inflate(package, file, buffer, (size_t)size, left == 0)
                        : xml_failure(parse));
        if (XML_ParseBuffer(parse->parser, size, left == 0) != XML_STATUS_OK)
            LAMI_TRY_AT(xml_failure(parse), "line %lu",
                        (unsigned long)XML_GetCurrentLineNumber(parse->parser));
    } while (left > 0);
    return LAM_OK;
}

static lam_status parse_entry(lami_package *package, uint32_t entry,
                              const lami_xml_handler *handler) {
    zip_file_t *file;
    uint64_t size;
    LAMI_TRY(open_entry(package, entry, &file, &size));
    xml_parse parse = {.parser = XML_ParserCreate(NULL), .handler = handler};
    const lam_status status = parse.parser
                                  ? feed(package, file, size, &parse)
                                  : LAMI_FAIL(LAM_ERROR_MEMORY, "out of memory for the XML");
    XML_ParserFree(parse.parser);
    zip_fclose(file);
    return status;
}

lam_status lami_package_parse(lami_package *package, uint32_t entry,
                              const lami_xml_handler *handler) {
    const char *name = zip_get_name(package->archive, entry, 0);
    LAMI_TRY_AT(parse_entry(package, entry, handler), "%.100s", name ? name : "an entry");
    return LAM_OK;
}
