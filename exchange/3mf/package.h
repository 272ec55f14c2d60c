/* The ZIP archive of a 3MF file, and the XML in it. */
#pragma once
#include "exchange/core/files.h"

typedef struct lami_package {
    lami_reader *reader;
    struct zip *archive;
    uint64_t inflated, total; /* Bytes read so far, and in all that the archive declares. */
} lami_package;

typedef struct lami_xml_element {
    const char *name;        /* Without its namespace. */
    const char **attributes; /* Names and values in turn. NULL at the element's end. */
    size_t depth;            /* 0 for the root. */
} lami_xml_element;

typedef struct lami_xml_handler {
    lam_status (*start)(void *user, const lami_xml_element *element);
    lam_status (*end)(void *user, const lami_xml_element *element); /* Optional. */
    void *user;
} lami_xml_handler;

/* The value of an attribute, with or without a prefix before its name, or NULL. */
const char *lami_xml_attribute(const lami_xml_element *element, const char *name);

/* Fails, saying that the element lacks this attribute. */
lam_status lami_xml_missing(const lami_xml_element *element, const char *name);

/* Reads the first whole number of an attribute. If there is none, that is an error when `required`,
 * and otherwise leaves `*out` alone. */
lam_status lami_xml_index(const lami_xml_element *element, const char *name, bool required,
                          uint32_t *out);

/* Reads an attribute of `count` numbers, which must be there. */
lam_status lami_xml_numbers(const lami_xml_element *element, const char *name, size_t count,
                            double *out);

lam_status lami_package_open(lami_reader *reader, lami_package *out);
void lami_package_close(lami_package *package);

/* The entry with this name, in any case, or LAM_NONE. */
uint32_t lami_package_find(const lami_package *package, const char *name);

/* Refuses data that inflates more than any model does. Errors: LAM_ERROR_LIMIT. */
lam_status lami_check_inflation(uint64_t inflated, size_t compressed);

lam_status lami_package_load(lami_package *package, uint32_t entry, lami_block *out);

/* Inflates and parses an entry piece by piece. A failure's message names it and the line. */
lam_status lami_package_parse(lami_package *package, uint32_t entry,
                              const lami_xml_handler *handler);
