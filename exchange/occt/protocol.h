/* What the helper program says to the library.
 *
 *     lamina-occt VERSION FORMAT QUALITY FOLDER FILE_ACCESS MAX_OBJECTS MAX_DEPTH
 *
 * The helper reads the model from standard input, which is a file, and writes records to
 * LAMI_RECORD_FILE, since Open CASCADE prints on the usual streams. FOLDER is empty if no linked
 * file may be read. Both ends are on one machine, so structs travel as they are. */
#pragma once
#include <lamina/shape.h>

/* Raise it with any change here or in the structs of shape.h. */
#define LAMI_PROTOCOL_VERSION "2"

enum { LAMI_RECORD_FILE = 3 };

enum lami_record_kind {
    LAMI_RECORD_CONVERTING, /* A double: how much of that stage is done. */
    LAMI_RECORD_MESHING,    /* Likewise. */
    LAMI_RECORD_WARNING,    /* Text. */
    LAMI_RECORD_ERROR,      /* Text. The last record. */
    LAMI_RECORD_PART,       /* A lami_part_record. */
    LAMI_RECORD_NODE,       /* A lami_node_record. */
    LAMI_RECORD_ROOT,       /* A lami_node_record. The last record. */
    LAMI_RECORD_LIMIT,      /* As an error, for a file that is past a limit. */
};

/* Each record starts with this, and `size` bytes follow. */
struct lami_record {
    uint64_t kind, size;
};

/* Followed by the positions (doubles), solids, faces, edges, edge points, corners, normals and
 * indices: an order in which each is aligned. */
struct lami_part_record {
    uint32_t number, vertices, indices, solids, faces, edges, edge_points, corners;
    lam_color color;
};

/* Followed by its children's numbers, then its name. Nodes are numbered as they come, after all
 * parts and after their children. */
struct lami_node_record {
    lam_transform transform;
    lam_color color;
    uint32_t part;       /* Or LAM_NONE. */
    uint32_t definition; /* Or LAM_NONE. An instance has that node's part and children. */
    uint32_t child_count;
    uint32_t color_overrides;
};
