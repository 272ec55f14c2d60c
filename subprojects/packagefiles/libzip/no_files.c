/* Takes the place of the parts of libzip that call the system. Lamina opens archives in memory and
 * encrypts none. */
#include "zipint.h"

zip_source_t *zip_source_file_create(const char *name, zip_uint64_t start, zip_int64_t length,
                                     zip_error_t *error) {
    zip_error_set(error, ZIP_ER_OPNOTSUPP, 0);
    return NULL;
}

bool zip_secure_random(zip_uint8_t *buffer, zip_uint16_t length) {
    return false;
}
