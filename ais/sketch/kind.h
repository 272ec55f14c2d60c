/* What all kinds of figure share: a checked copy of a description, replaced whole. Unlike other
 * annotation they hold it within the object, since a drawing has so many of them. */
#pragma once
#include "ais/annotation/annotation.h"
#include "ais/annotation/packed.h"
#include "prsmgr/figure.h"

/* The last field of a state that owns anything. */
typedef struct lami_holdings {
    void *block;
    lam_array *array;
} lami_holdings;

/* An object's data is the kind's state, which starts with its description. Or the state is only
 * that, and the data is its packed form. */
typedef struct lami_figure_kind {
    lami_figure_class figure;
    size_t desc_size;
    /* Checks the description, copies what it points to, and works out the rest of the state. */
    lam_status (*prepare)(void *state);
    size_t head_end; /* Of its packing, or 0. */
} lami_figure_kind;

/* The class has this if its state ends with holdings. */
void lami_figure_finalize(lam_object *self);

/* And this if it is packed. */
void lami_packed_figure_finalize(lam_object *self);

#define LAMI_FIGURE_CLASS(state, ...) LAMI_SIZED_FIGURE_CLASS(sizeof(state), __VA_ARGS__)
#define LAMI_SIZED_FIGURE_CLASS(size, ...)                                                         \
    {                                                                                              \
        .struct_size = sizeof(lam_object_class), .data_size = (size),                              \
        .compute = lami_figure_compute, .compute_selection = lami_pick_as_drawn, __VA_ARGS__       \
    }

/* Defines the three public calls of a kind, whose table is `noun`_kind. */
#define LAMI_FIGURE_CALLS(noun)                                                                    \
    lam_status lam_##noun##_create(const lam_##noun##_desc *desc, lam_object **out) {              \
        return lami_figure_create(&noun##_kind, desc, out);                                        \
    }                                                                                              \
    lam_status lam_##noun##_set(lam_object *object, const lam_##noun##_desc *desc) {               \
        return lami_figure_set(&noun##_kind, object, desc);                                        \
    }                                                                                              \
    lam_status lam_##noun##_get(const lam_object *object, lam_##noun##_desc *out) {                \
        return lami_figure_get(&noun##_kind, object, out);                                         \
    }

lam_status lami_figure_create(const lami_figure_kind *kind, const void *desc, lam_object **out);
lam_status lami_figure_set(const lami_figure_kind *kind, lam_object *object, const void *desc);
lam_status lami_figure_get(const lami_figure_kind *kind, const lam_object *object, void *out);

/* Copies to `*end`, and moves that past the copy. NULL stays NULL. */
void *lami_append_copy(char **end, const void *source, size_t size);
