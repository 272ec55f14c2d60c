/* One save in progress: its options, the tree as a list, its warnings and the bytes of its file. */
#pragma once
#include "exchange/core/reader.h"

typedef struct lami_tree_entry {
    lam_object *object;
    uint32_t parent;  /* An earlier entry, or LAM_NONE for the root. */
    bool is_hidden;   /* On its own. */
    bool is_unseen;   /* It or an ancestor is hidden. */
    bool is_exploded; /* It or an ancestor has an explosion. */
} lami_tree_entry;

typedef struct lami_writer {
    lam_save_desc options;
    lam_model_info info;                  /* All zero if the caller gave none. */
    LAMI_VECTOR(lami_tree_entry) entries; /* Parents first. */
    lami_map entries_by_object;
    lami_strings warnings;
    LAMI_VECTOR(uint8_t) bytes;
} lami_writer;

/* Fills `entries`. */
lam_status lami_writer_list_tree(lami_writer *writer, lam_object *root);
void lami_writer_finish(lami_writer *writer);

/* The entry of an object, or LAM_NONE. */
static inline uint32_t lami_entry_of(const lami_writer *writer, const lam_object *object) {
    return lami_map_find(&writer->entries_by_object, (uintptr_t)object);
}

/* Makes the file `size` bytes longer, and points to those, which are zero, until the next call. */
lam_status lami_writer_extend(lami_writer *writer, uint64_t size, uint8_t **out);

/* Says that something is left out of the file. */
#define LAMI_REPORT(writer, ...) lami_add_warning(&(writer)->warnings, __VA_ARGS__)
lam_status lami_report_object(lami_writer *writer, const lam_object *object, const char *why);

/* Each format writes `writer->entries` into `writer->bytes`. */
lam_status lami_write_glb(lami_writer *writer);
lam_status lami_write_page(lami_writer *writer);
lam_status lami_write_stl(lami_writer *writer);

/* Stores the low `size` bytes of a number, least first, and returns the place after them. */
static inline uint8_t *lami_store(uint8_t *at, uint64_t value, unsigned size) {
    for (unsigned i = 0; i < size; i++)
        at[i] = (uint8_t)(value >> (8 * i));
    return at + size;
}

static inline uint8_t *lami_store_float(uint8_t *at, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return lami_store(at, bits, sizeof bits);
}

static inline uint8_t *lami_store_point(uint8_t *at, lam_vec3 point) {
    at = lami_store_float(at, (float)point.x);
    at = lami_store_float(at, (float)point.y);
    return lami_store_float(at, (float)point.z);
}
