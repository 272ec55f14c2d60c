/* What every format is read into: shapes, looks, and a graph of nodes that may share children.
 * assemble.c then checks the graph and expands it into objects. */
#pragma once
#include "base/map.h"

#include <lamina/aspect.h>
#include <lamina/pmi.h>
#include <lamina/saved_view.h>

typedef struct lami_reader lami_reader;
typedef LAMI_VECTOR(uint32_t) lami_index_list;

typedef struct lami_look {
    lam_material material; /* Its images belong to the document. */
    bool color_only;       /* The file gives a colour, and leaves the finish to the application. */
    bool cull_back_faces;
    bool unlit;
} lami_look;

typedef struct lami_range {
    uint32_t first, count;
} lami_range;

/* A shape in one look. A part is a run of pieces. */
typedef struct lami_piece {
    lam_shape *shape;
    uint32_t look; /* Or LAM_NONE. */
    uint32_t solids, faces, lines;
    lami_range hidden_faces; /* In `members`, of which only the ids count. */
} lami_piece;

typedef struct lami_node {
    char *name; /* Or NULL. */
    lam_transform transform;
    lami_range pieces;
    lami_range children; /* In `links`. */
    /* Nodes from lami_add_annotation(), in `links`. They come after the children, in a group. */
    lami_range annotations;
    lam_object *pmi;   /* Of such a node, which has nothing else but a name and `hidden`. */
    uint32_t look;     /* Or LAM_NONE. For the pieces at and below it that have none. */
    bool hidden;       /* It starts erased, and is left out of the box. */
    bool further_body; /* Of a part that an earlier sibling is counted for. */
} lami_node;

/* Each object that is made of a node, or one face or edge of each, as in a lam_owner. */
typedef struct lami_member_node {
    uint64_t id;
    uint32_t node, kind;
} lami_member_node;

typedef struct lami_view {
    char *name;
    uint32_t node;            /* Its first object is the view's root. LAM_NONE is the model's. */
    lami_range members;       /* The annotations that show, and the other nodes that do not. */
    lam_saved_view_desc desc; /* Its pointers and the counts of its objects are ignored. */
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
} lami_view;

typedef struct lami_file_layer {
    char *name;
    lami_range members;
} lami_file_layer;

typedef struct lami_document {
    LAMI_VECTOR(lami_look) looks;
    LAMI_VECTOR(lami_piece) pieces;
    LAMI_VECTOR(lami_node) nodes;
    lami_index_list links; /* Nodes. */
    lami_index_list roots; /* Nodes. */
    LAMI_VECTOR(lami_view) views;
    LAMI_VECTOR(lami_file_layer) layers;
    LAMI_VECTOR(lami_member_node) members; /* Of the views, the layers and the pieces. */
    LAMI_VECTOR(lam_image *) images;
    lami_map images_by_path;
    double unit;
} lami_document;

void lami_document_finish(lami_document *document);

lam_status lami_add_look(lami_reader *reader, const lami_look *look, uint32_t *out);

/* Adds a look that is only a colour. One that is all zero gives LAM_NONE. */
lam_status lami_add_color(lami_reader *reader, lam_color color, uint32_t *out);

/* Each appends a piece; a mesh with no whole primitive appends none. */
lam_status lami_add_shape(lami_reader *reader, const lam_shape_desc *desc, uint32_t look);
lam_status lami_add_mesh(lami_reader *reader, const lam_array_desc *mesh, uint32_t look);

/* Appends a piece with an earlier one's shape. */
lam_status lami_repeat_piece(lami_reader *reader, uint32_t piece, uint32_t look);

/* The pieces that were added since there were `first`. */
static inline lami_range lami_pieces_since(const lami_document *document, size_t first) {
    return (lami_range){(uint32_t)first, (uint32_t)(document->pieces.count - first)};
}

/* Appends an empty node at the origin, named as lami_decode_name() decodes it. `*out` is valid
 * until the next is added. Errors: LAM_ERROR_LIMIT. */
lam_status lami_add_node(lami_reader *reader, const char *name, size_t length, lami_node **out);

/* Appends a node for an annotation, as lami_add_node() does. Its targets name the pieces' shapes.
 */
lam_status lami_add_annotation(lami_reader *reader, const char *name, const lam_pmi_desc *desc,
                               lami_node **out);

/* Each appends one whose members are those added since there were `first`. The caller fills in the
 * rest of the view, which is valid until the next is added. */
lam_status lami_add_view(lami_reader *reader, const char *name, size_t first, lami_view **out);
lam_status lami_add_layer(lami_reader *reader, const char *name, size_t first);

/* Appends a root node that shows the pieces added since there were `first`, if there are any. Its
 * name is in the file's encoding: see lami_decode_name(). */
lam_status lami_add_root_part(lami_reader *reader, const char *name, size_t length, size_t first);
