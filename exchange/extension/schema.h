/* The LAMINA_model extension, as docs/saved-files.md specifies it: which key of the file holds
 * which member of which struct. The writer and the reader both follow these lists.
 *
 * Files that users keep depend on them. A key, its type and the order of its choices never change.
 * A new key needs no new version if a reader that skips it still gets the rest right. */
#pragma once
#include "exchange/extension/style.h"

#include <lamina/camera.h>
#include <lamina/dimension.h>
#include <lamina/measurement.h>
#include <lamina/note.h>
#include <lamina/pmi.h>

#define LAMI_EXTENSION_VERSION 1

typedef enum lami_field_type {
    LAMI_FLAG, /* bool */
    LAMI_BYTE, /* uint8_t */
    LAMI_UINT, /* uint32_t */
    LAMI_INT,  /* int32_t; only in JSON. */
    LAMI_ID,   /* uint64_t; only in tables. */
    LAMI_FLOAT,
    LAMI_DOUBLE,
    LAMI_CHOICE, /* An enum: in JSON its name, and in a table its place among the choices. */
    LAMI_TEXT    /* const char *; only in JSON. */
} lami_field_type;

/* A list ends with a NULL name. A value that it lacks is written as its first. */
typedef struct lami_choice {
    const char *name;
    int value;
} lami_choice;

/* A list ends with a NULL key. */
typedef struct lami_field {
    const char *key;
    size_t offset;
    lami_field_type type;
    unsigned count;
    const lami_choice *choices;
} lami_field;

/* The bytes of one value in a struct, and in a table. */
size_t lami_size_in_memory(lami_field_type type);
size_t lami_size_in_table(lami_field_type type);

typedef struct lami_table_layout {
    const char *key;
    size_t row_size;
    const lami_field *columns;
} lami_table_layout;

typedef enum lami_object_kind {
    LAMI_GROUP,
    LAMI_PART,
    LAMI_ANNOTATION,
    LAMI_ANNOTATION_GROUP
} lami_object_kind;

typedef struct lami_object_row {
    uint32_t parent, node;
    lami_object_kind kind;
    uint32_t content; /* A shape or an annotation. */
    uint32_t style;   /* Or LAM_NONE. */
    bool hidden;
    uint64_t id;
    lam_transform transform;
    double explosion;
} lami_object_row;

/* A member of a layer, an element with a style, or with a shape for `object`, a target of PMI. */
typedef struct lami_owner_row {
    uint32_t object, kind;
    uint64_t id;
    uint32_t occurrence;
    bool hidden;
    lam_color color;
} lami_owner_row;

extern const lami_table_layout lami_object_table, lami_element_style_table, lami_member_table,
    lami_target_table, lami_solid_table, lami_face_table, lami_edge_table, lami_edge_point_table,
    lami_corner_table, lami_surface_table, lami_curve_table, lami_spline_number_table,
    lami_aggregate_table, lami_aggregate_member_table, lami_color_table, lami_extent_table,
    lami_position_table, lami_index_table, lami_shown_table, lami_hidden_table;

typedef struct lami_shape_record {
    lam_shape_kind kind;
    lam_vec3 origin;
    double crease_angle;
} lami_shape_record;

typedef struct lami_model_record {
    const char *source;
    double unit;
    lam_up_axis up;
    uint32_t part_count, shape_count;
} lami_model_record;

extern const lami_field lami_model_fields[], lami_shape_fields[], lami_property_fields[],
    lami_material_fields[], lami_edge_style_fields[], lami_plane_fields[], lami_camera_fields[],
    lami_view_fields[], lami_section_style_fields[], lami_feature_fields[],
    lami_measurement_fields[], lami_up_axis_field;

/* An attribute of a lami_saved_style that is one key. */
typedef struct lami_style_field {
    uint32_t attribute;
    lami_field field;
} lami_style_field;

extern const lami_style_field lami_style_fields[];

/* The keys of a material's maps, and their offsets. */
extern const lami_field lami_map_fields[];

typedef enum lami_saved_kind {
    LAMI_PMI,
    LAMI_DIMENSION,
    LAMI_NOTE,
    LAMI_LABEL,
    LAMI_ANNOTATION_KIND_COUNT
} lami_saved_kind;

typedef union lami_annotation_desc {
    lam_pmi_desc pmi;
    lam_dimension_desc dimension;
    lam_note_desc note;
    lam_text_desc label;
} lami_annotation_desc;

/* An annotation is an object whose one key is its kind's. */
extern const lami_table_layout lami_annotation_kinds[LAMI_ANNOTATION_KIND_COUNT];
