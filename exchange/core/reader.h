/* One read in progress: its options, budgets, warnings, and the document that a format fills. */
#pragma once
#include "exchange/core/document.h"
#include "exchange/system/system.h"

#include <lamina/exchange.h>

/* As lam_fail(), in a form from which the compiler sees the status. */
#define LAMI_FAIL(status, ...) (lam_fail(status, __VA_ARGS__), (status))
#define LAMI_DAMAGED(...) LAMI_FAIL(LAM_ERROR_FORMAT, __VA_ARGS__)

typedef struct lami_bytes {
    const uint8_t *data;
    size_t size;
} lami_bytes;

/* Bytes that their holder frees with lam_free(). */
typedef struct lami_block {
    uint8_t *data;
    size_t size;
} lami_block;

static inline lami_bytes lami_block_bytes(lami_block block) {
    return (lami_bytes){block.data, block.size};
}

typedef LAMI_VECTOR(char *) lami_strings;
void lami_strings_finish(lami_strings *strings);

struct lami_reader {
    lam_read_desc options; /* With the defaults filled in. */
    lami_bytes input;
    char *folder; /* Absolute and free of links; NULL if no other file may be read. */
    lami_document document;
    lam_model *model; /* A reader that makes the objects itself fills this instead. */
    lami_strings warnings;
    uint64_t bytes_used, primitives_used, vertices_used;

    void *host_locale; /* For callbacks: see lami_locale_enter(). */
    double stage_start, stage_end, reported_fraction, reported_time;
    const char *stage;
};

/* Each format reads `reader->input` into `reader->document`. The caller adds the file's name to
 * the message of a failure. */
lam_status lami_read_stl(lami_reader *reader);
lam_status lami_read_obj(lami_reader *reader);
lam_status lami_read_ply(lami_reader *reader);
lam_status lami_read_gltf(lami_reader *reader);
lam_status lami_read_3mf(lami_reader *reader);
lam_status lami_read_step(lami_reader *reader);
lam_status lami_read_iges(lami_reader *reader);
lam_status lami_read_brep(lami_reader *reader);

/* Says that `done` of the stage's `total` is done. Errors: LAM_ERROR_CANCELLED. */
lam_status lami_progress(lami_reader *reader, size_t done, size_t total);

/* For inner loops: reports only once in many steps. */
static inline lam_status lami_tick(lami_reader *reader, size_t step, size_t done, size_t total) {
    return step % 4096 == 0 ? lami_progress(reader, done, total) : LAM_OK;
}

/* Replaces control characters and broken UTF-8, so that a message is safe on a terminal. */
void lami_make_printable(char *message);

/* Adds a warning, unless it is a repeat or there are very many. */
LAM_PRINTF(2, 3) lam_status lami_add_warning(lami_strings *warnings, const char *format, ...);
#define lami_warn(reader, ...) lami_add_warning(&(reader)->warnings, __VA_ARGS__)

/* Turns the failure to read something optional into a warning that starts with `what` and `name`.
 * Lack of memory, limits and cancelling stay failures. */
lam_status lami_excuse(lami_reader *reader, lam_status status, const char *what, const char *name);

/* Puts the place of a failure before its message, and passes the status on. */
LAM_PRINTF(2, 3) void lami_prefix_message(lam_status status, const char *format, ...);
#define LAMI_TRY_AT(call, ...)                                                                     \
    do {                                                                                           \
        const lam_status lami_result = (call);                                                     \
        if (lami_result != LAM_OK) {                                                               \
            lami_prefix_message(lami_result, __VA_ARGS__);                                         \
            return lami_result;                                                                    \
        }                                                                                          \
    } while (0)

/* Take from the budgets. Errors: LAM_ERROR_LIMIT. */
lam_status lami_spend_bytes(lami_reader *reader, uint64_t size);
lam_status lami_spend_geometry(lami_reader *reader, uint64_t vertices, uint64_t primitives);

/* Fails as lami_spend_geometry() would, but takes nothing: for use before allocating. */
lam_status lami_afford_geometry(const lami_reader *reader, uint64_t vertices, uint64_t primitives);

/* Little-endian numbers at any alignment. */
static inline uint16_t lami_load_u16(const uint8_t *at) {
    return (uint16_t)(at[0] | (unsigned)at[1] << 8U);
}

static inline uint32_t lami_load_u32(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8U | (uint32_t)at[2] << 16U | (uint32_t)at[3] << 24U;
}

static inline float lami_float_from_bits(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline bool lami_starts_with(lami_bytes bytes, const char *prefix) {
    return bytes.size >= strlen(prefix) && memcmp(bytes.data, prefix, strlen(prefix)) == 0;
}

/* Brings a colour component into range; NaN gives 0. */
static inline float lami_fraction(double value) {
    return value > 0 ? (float)LAMI_MIN(value, 1) : 0;
}

static inline uint8_t lami_color_byte(double fraction) {
    return (uint8_t)(lami_fraction(fraction) * 255 + 0.5F);
}
