#include "tests/exchange/archive.h"

#include <stdlib.h>
#include <zip.h>

void *test_make_archive(const test_entry *entries, size_t count, bool deflate, size_t *size) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_source_keep(memory);
    zip_t *archive = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    for (size_t i = 0; i < count; i++) {
        zip_source_t *content = zip_source_buffer(archive, entries[i].bytes, entries[i].size, 0);
        zip_file_add(archive, entries[i].name, content, 0);
        zip_set_file_compression(archive, i, deflate ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                 deflate ? 6 : 0);
    }
    zip_stat_t facts;
    if (zip_close(archive) != 0 || zip_source_stat(memory, &facts) != 0)
        abort();
    void *bytes = malloc(facts.size);
    zip_source_open(memory);
    *size = (size_t)zip_source_read(memory, bytes, facts.size);
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}
