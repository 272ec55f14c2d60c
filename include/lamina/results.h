/** Results on meshes: an object that shows finite elements, and the values, vectors and
 *  displacements that a solver gave them. See docs/results.md.
 *
 *  Input is copied. A call that fails leaves the object as it was. Each call takes an object from
 *  lam_results_create(), on its context's thread; instances of it follow. Pointers that are read
 *  back last until that setting is changed. */
#pragma once
#include <lamina/field.h>
#include <lamina/owner.h>
LAM_BEGIN_DECLS

/** Each is named for its number of nodes. The corners come first: round the base, and then round
 *  the top or the apex. Either way round will do. A quadratic element goes on with a node on each
 *  edge: round the base, round the top, and then from the base upward. */
typedef enum lam_element_kind {
    LAM_BEAM_2 = 1,
    LAM_BEAM_3,
    LAM_TRIANGLE_3,
    LAM_TRIANGLE_6,
    LAM_QUADRANGLE_4,
    LAM_QUADRANGLE_8,
    LAM_TETRAHEDRON_4,
    LAM_TETRAHEDRON_10,
    LAM_PYRAMID_5,
    LAM_PYRAMID_13,
    LAM_WEDGE_6,
    LAM_WEDGE_15,
    LAM_HEXAHEDRON_8,
    LAM_HEXAHEDRON_20
} lam_element_kind;

/** The kinds of owner that a mesh has, and their selection modes. An owner's id is the
 *  application's, and a hit's `index` is the place in the arrays that were given. */
#define LAM_OWNER_ELEMENT LAM_OWNER_PART
#define LAM_OWNER_NODE LAM_OWNER_VERTEX
#define LAM_SELECT_ELEMENTS LAM_SELECT_PARTS
#define LAM_SELECT_NODES LAM_SELECT_VERTICES

typedef struct lam_results_desc {
    size_t struct_size;
    size_t node_count;
    const lam_vec3 *positions;
    const uint64_t *node_ids; /**< Any, if all differ. Default: 0, 1, 2... */
    size_t element_count;
    const uint64_t *element_ids;   /**< Likewise. */
    const lam_element_kind *kinds; /**< One for each element; or give `kind`. */
    const uint64_t *connectivity;  /**< The ids of each element's nodes, element after element. */
    size_t connectivity_count;
    lam_element_kind kind; /**< Of all elements. */
    uint32_t reserved;
} lam_results_desc;

/** It has the display modes with and without edges, and wireframe. Where it has no values, it has
 *  the object's colour. Errors: LAM_ERROR_ARGUMENT, naming the element or node at fault;
 *  LAM_ERROR_LIMIT past 100 million of either. */
LAM_API LAM_NODISCARD lam_status lam_results_create(const lam_results_desc *desc, lam_object **out);

/** Sizes are in logical pixels. */
typedef struct lam_results_style {
    size_t struct_size;
    /** Pulls each element toward its middle by this share, below 1. If more than 100,000 are not
     *  hidden, only those that touch the skin are then drawn. */
    double shrink;
    lam_color edge_color, node_color; /**< Default: nearly black. */
    float node_size;                  /**< Default: 5. */
    float beam_width;                 /**< Default: 3. */
    bool outline_only;                /**< Draws only the edges at rims and creases. */
    bool nodes;                       /**< Marks those of the skin. They can be picked anyway. */
    bool hollow;                      /**< Clip planes open the skin, and show no section. */
    uint8_t reserved[5];
} lam_results_style;

LAM_API LAM_NODISCARD lam_status lam_results_set_style(lam_object *object,
                                                       const lam_results_style *style);
LAM_API LAM_NODISCARD lam_status lam_results_get_style(const lam_object *object,
                                                       lam_results_style *out);

typedef struct lam_results_values {
    size_t struct_size;
    const float *values; /**< NaN stands for none. A face with such a node is left uncoloured. */
    size_t count;        /**< That of the nodes, or of the elements. */
    /** As for a scalar mesh: without a range it takes that of the values, and it reads back ready
     *  for lam_color_scale_create(). */
    const lam_color_scale_desc *scale;
    const double *levels; /**< Up to 256 rising values, at which isolines are drawn. */
    size_t level_count;
    bool per_element;
    bool isolines;      /**< Without `levels`, draws them between the bands, or at each tenth. */
    bool only_isolines; /**< The isolines take the colours, and the faces stay plain. */
    uint8_t reserved[5];
} lam_results_values;

/** NULL takes the values away. */
LAM_API LAM_NODISCARD lam_status lam_results_set_values(lam_object *object,
                                                        const lam_results_values *values);
LAM_API LAM_NODISCARD lam_status lam_results_get_values(const lam_object *object,
                                                        lam_results_values *out);

typedef struct lam_results_arrows {
    size_t struct_size;
    const float *vectors; /**< x, y, z for each. One that is zero or has a NaN gets no arrow. */
    size_t count;         /**< That of the nodes, or of the elements. */
    /** An arrow's length over its vector's. Default: the longest is 1/12 of the mesh's diagonal. */
    double scale;
    lam_color color; /**< Default: dark grey. */
    uint32_t limit;  /**< Of more than this many, an even share is drawn. Default: 2,000. */
    bool per_element;
    bool inward;     /**< The tip is at the node, and not the tail, as suits a pressure. */
    bool everywhere; /**< Also within the skin, for a mesh that is see-through or cut. */
    uint8_t reserved[1];
} lam_results_arrows;

/** NULL takes the arrows away. */
LAM_API LAM_NODISCARD lam_status lam_results_set_arrows(lam_object *object,
                                                        const lam_results_arrows *arrows);
LAM_API LAM_NODISCARD lam_status lam_results_get_arrows(const lam_object *object,
                                                        lam_results_arrows *out);

/** x, y, z for each of `count` nodes, or NULL for none. A node with a NaN stays where it is. */
LAM_API LAM_NODISCARD lam_status lam_results_set_displacements(lam_object *object,
                                                               const float *displacements,
                                                               size_t count);
LAM_API const float *lam_results_displacements(const lam_object *object);

/** Shows the nodes moved by `factor` times their displacements. Default: 1. It only moves the
 *  vertices that are drawn, so call it for each frame of an animation. */
LAM_API LAM_NODISCARD lam_status lam_results_set_deformation(lam_object *object, double factor);
LAM_API double lam_results_deformation(const lam_object *object);

#define LAM_RESULTS_ALL SIZE_MAX

/** Hides or shows elements or nodes, by `kind`; with NULL and LAM_RESULTS_ALL, all. Hiding an
 * element bares those behind it. Hiding a node takes its mark and its arrow. Neither can then be
 * picked. Each call draws the skin anew, so pass many ids at once. */
LAM_API LAM_NODISCARD lam_status lam_results_set_hidden(lam_object *object, uint32_t kind,
                                                        const uint64_t *ids, size_t count,
                                                        bool hidden);
LAM_API bool lam_results_is_hidden(const lam_object *object, uint32_t kind, uint64_t id);

/** The place of an element or node in the arrays that were given, or LAM_NONE. */
LAM_API uint32_t lam_results_index(const lam_object *object, uint32_t kind, uint64_t id);

/** The value that shows at a world point in or on an element, such as a hit's, or NaN. The object
 *  may be an instance, here and in the two calls above. */
LAM_API double lam_results_probe(const lam_object *object, uint64_t element, lam_vec3 point);

LAM_END_DECLS
