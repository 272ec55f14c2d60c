/* The sensitive entities of a custom object. All become arrays, so that one code picks them. */
#pragma once
#include "selectmgr/selector.h"

#include <lamina/sensitive.h>

/* The sides of a rectangle that faces the screen, in logical pixels right and up from its anchor.
 */
typedef struct lami_label {
    double left, bottom, right, top;
} lami_label;

typedef struct lami_part_id {
    uint64_t id;
    int priority;
} lami_part_id;

typedef enum lami_entity_kind {
    LAMI_ENTITY_ARRAY,    /* All of it has the entity's owner. */
    LAMI_ENTITY_ELEMENTS, /* Element ids are the owners' ids. */
    LAMI_ENTITY_GATHERED, /* Element ids are indices of `parts`. */
    LAMI_ENTITY_SPHERE,
    LAMI_ENTITY_LABEL,
    LAMI_ENTITY_PRESENTATION /* Has no array. */
} lami_entity_kind;

typedef struct lami_entity {
    lami_entity_kind kind;
    uint32_t mode;
    uint32_t placed_as; /* Which of the object's structures it follows. */
    lami_part_id part;
    lam_array *array;
    lam_vec3 center; /* Of a sphere. */
    double radius;
    lami_label label;
} lami_entity;

struct lami_sensitives {
    uint32_t modes; /* Those computed. */
    lam_box box;    /* In the object's coordinates. */
    LAMI_VECTOR(lami_entity) entities;
    LAMI_VECTOR(lami_part_id) parts;
};

lam_status lami_sensitives_create(lami_sensitives **out);
void lami_sensitives_destroy(lami_sensitives *sensitives);

/* Asks the object for those of `modes` that are missing. */
lam_status lami_sensitives_compute(lami_sensitives *sensitives, lami_selector *selector,
                                   lam_object *object, uint32_t modes);

/* From the entity's array to its object's coordinates. */
lam_transform lami_entity_transform(const lami_entity *entity);
