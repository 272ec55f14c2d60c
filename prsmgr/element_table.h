/* The styles of one object's faces and edges: the application's colours and hiding, and tints. */
#pragma once
#include "base/map.h"

#include <lamina/object.h>

typedef struct lami_element {
    uint32_t element;
    uint32_t color, tint; /* RGBA8, or 0. */
    bool hidden;
} lami_element;

typedef struct lami_elements {
    LAMI_VECTOR(lami_element) styles;
    lami_map index; /* From element to its place in `styles`. */
    size_t hidden_count;
    /* The package above notes here what it made the tints for. 0 once they are lost. */
    uint64_t tinted_for;
} lami_elements;

/* A plain style has no colour, tint or hiding. Putting one takes the element's style away. */
bool lami_element_is_plain(lami_element style);
lam_status lami_elements_put(lami_elements *elements, lami_element style);
void lami_elements_finish(lami_elements *elements);
void lami_elements_end_tints(lam_object *object);

/* For an element without a style, the first gives NULL and the second a plain one. */
const lami_element *lami_element_find(const lam_object *object, uint32_t element);
lami_element lami_element_style(const lam_object *object, uint32_t element);
bool lami_object_hides_elements(const lam_object *object);
bool lami_object_element_is_hidden(const lam_object *object, uint32_t element);

/* Give a structure one style, or all those of an object in place of its own. */
lam_status lami_element_apply(lam_structure *structure, lami_element style);
lam_status lami_elements_apply(const lam_object *object, lam_structure *structure);
