/** Product and manufacturing information (PMI): the dimensions, tolerances, datums and notes that
 *  come with a model. Each is an object that holds what it means, how its author drew it, and the
 *  faces and edges that it is about. Selecting or hovering it highlights those too.
 *
 *  As any annotation, it follows the place and visibility of a part above it, and takes no look
 *  from that part. Without a colour of its own it is black, or turquoise in a view whose background
 *  is dark. Parts in front hide it, and clip planes do not. */
#pragma once
#include <lamina/object.h>
#include <lamina/shape.h>
LAM_BEGIN_DECLS

/** The name of the set that holds the targets of the selected PMI. A context makes it when it is
 *  first needed; add it yourself before that to give it a style. */
#define LAM_PMI_TARGETS "PMI targets"

typedef enum lam_pmi_kind {
    LAM_PMI_NOTE, /**< Also whatever is none of the others. */
    LAM_PMI_DIMENSION,
    LAM_PMI_TOLERANCE, /**< A geometric tolerance. */
    LAM_PMI_DATUM,
    LAM_PMI_DATUM_TARGET
} lam_pmi_kind;

/** What an annotation is about. Its part is looked for in the tree of the annotation's nearest
 *  ancestor that has one with this shape, so the annotation works in instances too. */
typedef struct lam_pmi_target {
    lam_shape *shape;
    uint64_t id;         /**< As in a lam_owner. */
    uint32_t kind;       /**< A lam_owner_kind. */
    uint32_t occurrence; /**< Which of the objects with that shape there, from 0. */
} lam_pmi_target;

typedef struct lam_pmi_desc {
    size_t struct_size;
    /** A word or two, such as "diameter" or "position". NULL reads back as "". */
    const char *type;
    /** What it says, such as "Ø35 ±0.2" or "A", and for a tolerance as in LAM_NOTE_FRAME. It is not
     *  drawn. It is "" where the file holds only a drawing. */
    const char *text;
    /** If `has_value`: a dimension's size with its deviations, or the width of a tolerance zone.
     *  Lengths are in the object's coordinates, and angles in degrees. */
    double value, upper, lower;
    /** The drawing: static arrays of LAM_LINES and of LAM_TRIANGLES. Either may be NULL. */
    lam_array *lines, *triangles;
    const lam_pmi_target *targets;
    size_t target_count;
    lam_pmi_kind kind;
    bool has_value;
    uint8_t reserved[3];
    /** The way that the drawing's text runs, and the way that its letters stand. Seen from behind,
     *  each line of text and each frame is then turned over in its place, so that it can be read.
     *  With both zero, the drawing shows as it is from either side. */
    lam_vec3 right, up;
} lam_pmi_desc;

/** Copies the description, and holds references to its arrays and shapes. The object is picked
 *  whole, so a note or a dimension below it can stand in for a drawing. */
LAM_API LAM_NODISCARD lam_status lam_pmi_create(const lam_pmi_desc *desc, lam_object **out);

/** The description of such an object or of an instance of one, which lasts as long as the object.
 *  NULL for any other object. */
LAM_API const lam_pmi_desc *lam_pmi_get(const lam_object *object);

/** The part that one of its targets names, borrowed, or NULL if the tree has none. */
LAM_API lam_object *lam_pmi_target_object(const lam_object *object, size_t target);

/** "note", "dimension", "tolerance", "datum" or "datum target"; NULL for any other number. */
LAM_API const char *lam_pmi_kind_name(lam_pmi_kind kind);

/** Makes a group that counts as an annotation itself, to hold those of a part. */
LAM_API LAM_NODISCARD lam_status lam_pmi_create_group(lam_object **out);

/** True for what says something of the model and is no part of it: PMI and its groups, dimensions,
 *  notes, labels, sketches and construction geometry. */
LAM_API bool lam_object_is_annotation(const lam_object *object);

LAM_END_DECLS
