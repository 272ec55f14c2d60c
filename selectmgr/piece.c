#include "selectmgr/piece.h"

#include "graphic3d/array.h"
#include "prsmgr/piecewise.h"
#include "shape/shape.h"

/* A share of a piece's size by which planes give way, so that rounding keeps what lies in one. */
#define PLANE_SLACK 1e-6

lam_status lami_visit_array(const lami_visitor *visitor, const lami_pick_piece *piece,
                            lam_array *array) {
    const lam_array_data *data = array ? lam_array_get_data(array) : NULL;
    if (!data || data->primitive_count == 0)
        return LAM_OK;
    lami_pick_piece placed = *piece;
    placed.array = array;
    const lam_vec3 origin = lami_map_point(&piece->transform, data->origin);
    placed.transform.m[0][3] = origin.x;
    placed.transform.m[1][3] = origin.y;
    placed.transform.m[2][3] = origin.z;

    lam_clip_plane planes[LAMI_MAX_PLANES];
    if (piece->plane_count > 0) {
        const lam_box local = lami_float_box(data->min, data->max);
        const lam_box box = lami_map_box(&placed.transform, &local);
        const double slack = PLANE_SLACK * lami_length(lami_box_size(&box));
        for (size_t i = 0; i < piece->plane_count; i++) {
            planes[i] = piece->planes[i];
            planes[i].plane.d += slack;
        }
        const lami_clip_result clip = lami_clip_box(planes, piece->plane_count, &box);
        if (clip == LAMI_REMOVED)
            return LAM_OK;
        placed.planes = planes;
        placed.plane_count = clip == LAMI_CUT ? piece->plane_count : 0;
    }
    return visitor->visit(visitor->user, &placed);
}

static bool name_solid(const lam_topology *topology, uint32_t solid, lami_name *out) {
    out->index = topology->solid_count == 0 ? 0 : solid;
    if (solid < topology->solid_count)
        out->owner.id = topology->solids[solid].id;
    return topology->solid_count == 0 || solid < topology->solid_count;
}

static bool name_edge(const lami_pick_piece *piece, uint32_t element, lami_name *out) {
    const uint32_t index = element - piece->topology->face_count;
    const lam_edge *edge = &piece->topology->edges[index];
    if (out->owner.kind == LAM_OWNER_OBJECT)
        return edge->face_count == 0;
    out->index = index;
    out->owner.id = edge->id;
    return true;
}

static bool name_element(const lami_pick_piece *piece, uint32_t element, lami_name *out) {
    const lam_topology *topology = piece->topology;
    switch (piece->naming) {
    case LAMI_NAMES_FACES:
        if (out->owner.kind == LAM_OWNER_SOLID)
            return name_solid(topology, lami_solid_of_face(topology, element), out);
        out->index = element;
        out->owner.id = topology->faces[element].id;
        return true;
    case LAMI_NAMES_EDGES:
        return name_edge(piece, element, out);
    case LAMI_NAMES_CORNERS:
        out->index = element - topology->face_count - topology->edge_count;
        out->owner.id = topology->corners[out->index].id;
        return true;
    case LAMI_NAMES_SOLIDS:
        return name_solid(topology, element, out);
    case LAMI_NAMES_IDS:
        out->index = lam_object_shape(piece->object) ? element : LAM_NONE;
        out->owner.id = element;
        return true;
    case LAMI_NAMES_PARTS:
        out->owner.id = piece->parts[element].id;
        return true;
    default:
        out->owner.id = piece->part.id;
        return true;
    }
}

static bool name_by_class(const lami_piecewise_class *cls, const lami_pick_piece *piece,
                          uint32_t element, lami_name *out) {
    const bool is_point = piece->array->data.primitive == LAM_POINTS;
    if (piece->naming != LAMI_NAMES_IDS || is_point != (out->owner.kind == LAM_OWNER_VERTEX))
        return false;
    out->index = element;
    out->owner.id = cls->id_of(piece->object, out->owner.kind, element);
    return true;
}

/* Returns false if the element has no owner of this kind. */
static bool name_owner(const lami_pick_piece *piece, uint32_t element, uint32_t kind,
                       lami_name *out) {
    lam_object *object = piece->object;
    if (kind == LAM_OWNER_OBJECT)
        object = lami_object_whole(object);
    const lami_part_id *part =
        piece->naming == LAMI_NAMES_PARTS ? &piece->parts[element] : &piece->part;
    *out = (lami_name){object, lami_owner(object, kind, 0), LAM_NONE, part->priority};
    if (kind == LAM_OWNER_OBJECT && piece->naming != LAMI_NAMES_EDGES)
        return true;
    const lami_piecewise_class *cls = lami_piecewise_class_of(piece->object);
    return cls ? name_by_class(cls, piece, element, out) : name_element(piece, element, out);
}

static bool name_next_aggregate(lami_names *names, uint32_t kind, lami_name *out) {
    const lami_pick_piece *piece = names->piece;
    const lam_topology *topology = piece->topology;
    uint32_t element = names->element;
    if (piece->naming == LAMI_NAMES_SOLIDS) { /* A cap goes with its solid's first face. */
        if (element >= topology->solid_count || topology->solids[element].face_count == 0)
            return false;
        element = topology->solids[element].first_face;
    }
    const uint32_t index = lami_aggregates_next_holder(&lami_brep_of(topology)->aggregates, element,
                                                       kind, &names->cursor);
    if (index != LAM_NONE)
        *out =
            (lami_name){piece->object,
                        lami_owner(piece->object, kind, topology->aggregates[index].id), index, 0};
    return index != LAM_NONE;
}

bool lami_next_name(lami_names *names, lami_name *out) {
    while (names->modes) {
        uint32_t others = names->modes;
        const uint32_t kind = lami_take_mode(&others);
        const bool is_aggregate =
            names->piece->naming <= LAMI_NAMES_SOLIDS && lami_is_aggregate_kind(kind);
        if (is_aggregate && name_next_aggregate(names, kind, out))
            return true;
        names->modes = others;
        names->cursor = 0;
        if (!is_aggregate && name_owner(names->piece, names->element, kind, out))
            return true;
    }
    return false;
}

lam_status lami_tree_init(lami_tree *tree, lam_array *array) {
    const lam_array_data *data = lam_array_get_data(array);
    if (data->primitive_count > LAM_CLUSTER_UNSORTED) {
        const lam_clusters *clusters;
        LAMI_TRY(lami_array_fit_clusters(array, &clusters));
        tree->clusters = *clusters;
        return LAM_OK;
    }
    tree->only = (lam_cluster_node){.count = data->primitive_count, .next = 1, .cone_sine = 1};
    memcpy(tree->only.min, data->min, sizeof data->min);
    memcpy(tree->only.max, data->max, sizeof data->max);
    tree->clusters = (lam_clusters){.nodes = &tree->only, .node_count = 1, .cluster_count = 1};
    return LAM_OK;
}
