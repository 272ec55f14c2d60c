/* What all kinds of annotation share: a checked copy of a description, replaced whole. */
#pragma once
#include "base/base.h"
#include "base/linear.h"

#include <lamina/builder.h>
#include <lamina/text.h>

#define LAMI_INK ((lam_color){0.13F, 0.15F, 0.19F, 1})
#define LAMI_WHITE ((lam_color){1, 1, 1, 1})

/* The data of every annotation object. It owns all that it points to. */
typedef struct lami_annotation {
    void *state; /* The kind's own struct, which starts with its description. */
    LAMI_VECTOR(void *) blocks;
    lam_array *array;
    lam_array *source;       /* What `array` was made from. */
    lam_object *observer;    /* The object itself, once it follows the changes of `source`. */
    lam_object *subjects[2]; /* What it measures. */
    lam_font *font;
    lam_image *image;
} lami_annotation;

typedef struct lami_annotation_kind {
    lam_object_class cls;
    size_t desc_size, state_size;
    bool is_part; /* It stands for a piece of the model, rather than saying something of one. */
    /* Checks the description, copies what it points to, and works out the rest of the state. */
    lam_status (*prepare)(lami_annotation *annotation);
} lami_annotation_kind;

#define LAMI_ANNOTATION_CLASS(...)                                                                 \
    {                                                                                              \
        .struct_size = sizeof(lam_object_class), .data_size = sizeof(lami_annotation),             \
        .finalize = lami_annotation_finalize, .view_update = LAM_UPDATE_EVERY_MOVE, __VA_ARGS__    \
    }

/* Defines the three public calls of a kind, whose table is `noun`_kind. */
#define LAMI_ANNOTATION_CALLS(noun)                                                                \
    lam_status lam_##noun##_create(const lam_##noun##_desc *desc, lam_object **out) {              \
        return lami_annotation_create(&noun##_kind, desc, out);                                    \
    }                                                                                              \
    lam_status lam_##noun##_set(lam_object *object, const lam_##noun##_desc *desc) {               \
        return lami_annotation_set(&noun##_kind, object, desc);                                    \
    }                                                                                              \
    lam_status lam_##noun##_get(const lam_object *object, lam_##noun##_desc *out) {                \
        return lami_annotation_get(&noun##_kind, object, out);                                     \
    }

lam_status lami_annotation_create(const lami_annotation_kind *kind, const void *desc,
                                  lam_object **out);
lam_status lami_annotation_set(const lami_annotation_kind *kind, lam_object *object,
                               const void *desc);
lam_status lami_annotation_get(const lami_annotation_kind *kind, const lam_object *object,
                               void *out);

/* As lami_annotation_set(), for an object of that kind, but it leaves the presentations alone. */
lam_status lami_annotation_renew(const lami_annotation_kind *kind, lam_object *object,
                                 const void *desc);
void lami_annotation_finalize(lam_object *self);

/* Frees all that it owns. */
void lami_annotation_finish(lami_annotation *annotation);

/* True for an annotation, or an instance of one, that is no part of the model. */
bool lami_annotates(const lam_object *object);

/* The data of an object known to be an annotation. */
const lami_annotation *lami_annotation_of(const lam_object *self);

/* The state of an object of this kind; else NULL, with a message. */
const void *lami_annotation_state(const lami_annotation_kind *kind, const lam_object *object);

/* Makes the annotation own a block, which may be NULL for lack of memory, and gives it back. On
 * failure the block is freed, and the result is NULL. */
void *lami_annotation_own(lami_annotation *annotation, void *block);

/* Checks a text that may be NULL, and replaces it with a copy. */
lam_status lami_annotation_keep_text(lami_annotation *annotation, const char **text);

/* A compute_selection for objects that are picked by whatever they draw. */
lam_status lami_pick_as_drawn(lam_object *self, int mode, lam_selection_builder *out);

/* Checks a plane as descriptions give it, and makes its unit axes. `noun` is for messages. */
lam_status lami_plane_frame(const char *noun, lam_vec3 origin, lam_vec3 normal, lam_vec3 right,
                            lam_transform *out);

/* The point at `angle` on a circle about a frame's origin. */
lam_vec3 lami_circle_point(const lam_transform *frame, double radius, double angle);

void lami_add_text(lam_builder *out, const lam_text_desc *desc);
void lami_add_text_array(lam_builder *out, lam_array *text);

/* Adds separate segments or triangles. */
void lami_add_points(lam_builder *out, lam_primitive primitive, const lam_vec3 *points,
                     size_t count, const lam_aspect *aspect);

enum { LAMI_NUMBER_SIZE = 336 }; /* Enough for any double, with 17 decimals. */

/* Writes a finite number the same in every locale. `trim` drops the zeros that end its decimals. */
void lami_format_number(char out[LAMI_NUMBER_SIZE], double value, int decimals, bool trim,
                        char separator);

static inline bool lami_is_size(double value) {
    return isfinite(value) && value >= 0;
}

static inline bool lami_is_pixel_size(double value) {
    return value >= 0 && value <= 4096;
}

/* Small enough for the floats of an array, and for their squares in doubles. */
static inline bool lami_is_place(lam_vec3 point) {
    return lami_length(point) < 1e30;
}

static inline double lami_or(double value, double fallback) {
    return value != 0 ? value : fallback;
}
