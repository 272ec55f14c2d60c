/* What the library and the helper program say to each other.
 *
 *     lamina-occt VERSION FORMAT QUALITY FOLDER MAX_OBJECTS MAX_DEPTH WANTS
 *
 * The helper opens no file. It gets the model as a first answer on standard input, and writes its
 * records to LAMI_RECORD_CHANNEL, since Open CASCADE prints on the usual streams. On Windows they
 * go back through standard input, which is a two-way pipe. The tree comes first, and then each part
 * as soon as it is meshed, and last the annotations, views and layers. FOLDER is where the paths of
 * linked files start. WANTS has a "p" for properties and an "a" for annotations. Both ends are on
 * one machine, so structs travel as they are. */
#pragma once
#include <lamina/shape.h>

/* Raise it with any change here or in the structs of shape.h. */
#define LAMI_PROTOCOL_VERSION "9"

enum { LAMI_RECORD_CHANNEL = 3 };

enum lami_record_kind {
    LAMI_RECORD_CONVERTING, /* A double: how much of that step is done. */
    LAMI_RECORD_MESHING,    /* Likewise. */
    LAMI_RECORD_WARNING,    /* Text. */
    LAMI_RECORD_ERROR,      /* Text. The last record. */
    LAMI_RECORD_PART,       /* A lami_part_record. */
    LAMI_RECORD_NODE,       /* A lami_node_record. */
    LAMI_RECORD_ROOT,       /* A lami_node_record. The last node. */
    LAMI_RECORD_LIMIT,      /* As an error, for a file that is past a limit. */
    LAMI_RECORD_END,        /* Empty. The last record. */
    LAMI_RECORD_LINK,       /* A path. The answer is that STEP file, or empty if it is left out. */
    LAMI_RECORD_NAME,       /* A name as the file has it. The answer is the name in UTF-8. */
    LAMI_RECORD_PROPERTIES, /* A lami_properties_record, after its part. */
    LAMI_RECORD_ANNOTATION, /* A lami_annotation_record. */
    LAMI_RECORD_VIEW,       /* A lami_view_record. */
    LAMI_RECORD_LAYER,      /* A uint64_t count, that many lami_member_records, and a name. */
    LAMI_RECORD_HIDDEN, /* The lami_member_records of one part's hidden faces, after the part. */
};

/* Each record starts with this, and `size` bytes follow. An answer has only a uint64_t size. */
struct lami_record {
    uint64_t kind, size;
};

/* Followed by the positions (doubles), solids, faces, edges, edge points, corners, aggregates, a
 * surface for each face, a curve for each edge, the numbers of those that are splines, normals,
 * indices and the aggregates' members: an order in which each is aligned. The pointers in surfaces
 * and curves mean nothing. */
struct lami_part_record {
    uint32_t number, vertices, indices, solids, faces, edges, edge_points, corners;
    uint32_t aggregates, aggregate_members;
    lam_color color;
};

/* Followed by its children's numbers, then its name. Nodes are numbered as they come, after their
 * children. */
struct lami_node_record {
    lam_transform transform;
    lam_color color;
    uint32_t part;       /* Or LAM_NONE. */
    uint32_t definition; /* Or LAM_NONE. An instance has that node's children. */
    uint32_t child_count;
    uint8_t hidden, further_body, reserved[2]; /* As in lami_node. */
};

/* Followed by its extents. */
struct lami_properties_record {
    double volume, area;
    lam_vec3 centroid;
    uint32_t part, reserved;
};

/* A whole object, or a face, an edge or a vertex of one. */
struct lami_member_record {
    uint64_t id;
    uint32_t number; /* Of a node; for an annotation's target or a hidden face, of a part. */
    uint32_t kind;
};

/* Followed by the points of its lines and of its triangles, its targets, the numbers of the nodes
 * that own it, and its name, type and text with a zero byte between them. It is numbered as one
 * more node. Those of one owner follow each other. */
struct lami_annotation_record {
    double value, upper, lower;
    lam_vec3 right, up;
    uint32_t line_points, triangle_points, targets, owners, kind;
    uint8_t has_value, hidden, reserved[2];
};

/* Followed by its clip planes, its members as in a lami_view, and its name. */
struct lami_view_record {
    lam_vec3 eye, target, up;
    double height, fov;
    uint32_t node, planes, members, sets_parts;
};
