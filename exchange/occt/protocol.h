/* What the library and the helper program say to each other.
 *
 *     lamina-occt VERSION FORMAT QUALITY FOLDER MAX_OBJECTS MAX_DEPTH
 *
 * The helper opens no file. It gets the model as a first answer on standard input, and writes its
 * records to LAMI_RECORD_CHANNEL, since Open CASCADE prints on the usual streams. The tree comes
 * first, and then each part as soon as it is meshed. FOLDER is where the paths of linked files
 * start. Both ends are on one machine, so structs travel as they are. */
#pragma once
#include <lamina/shape.h>

/* Raise it with any change here or in the structs of shape.h. */
#define LAMI_PROTOCOL_VERSION "6"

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
