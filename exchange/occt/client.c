/* Runs the helper program, and reads its records into the document. The helper may have been
 * corrupted by the file, so nothing that it says is trusted. */
#include "exchange/occt/client.h"

#include "exchange/core/encoding.h"
#include "exchange/occt/arrivals.h"
#include "exchange/occt/markup.h"
#include "exchange/occt/process.h"
#include "exchange/occt/records.h"

typedef struct session {
    lami_reader *reader;
    lami_child helper;
    LAMI_VECTOR(uint8_t) payload;
    lami_source *source;
    lami_index_list parts; /* Each node's part number. */
    lami_map pieces;       /* By part number. */
    lami_arrivals arrivals;
    bool has_tree, finished;
} session;

/* Returns the colour that all faces share, or none. */
static lam_color common_color(const lam_shape_desc *desc) {
    const lam_color first = desc->face_count ? desc->faces[0].color : (lam_color){0};
    for (size_t i = 1; i < desc->face_count; i++) {
        const lam_color c = desc->faces[i].color;
        if (c.r != first.r || c.g != first.g || c.b != first.b || c.a != first.a)
            return (lam_color){0};
    }
    return first;
}

/* A part of one colour is a plain shape on a coloured object, which instances can then recolour. */
static lam_color choose_part_color(lam_shape_desc *desc, lam_face *faces) {
    bool any = false;
    for (size_t i = 0; i < desc->face_count; i++)
        any |= faces[i].color.a > 0;
    if (!any)
        return desc->color;
    for (size_t i = 0; i < desc->face_count; i++)
        if (!(faces[i].color.a > 0))
            faces[i].color = desc->color;
    const lam_color common = common_color(desc);
    for (size_t i = 0; common.a > 0 && i < desc->face_count; i++)
        faces[i].color = (lam_color){0};
    return common;
}

static void take_spline(lami_bytes *rest, lam_spline *spline) {
    if ((spline->u_count | spline->v_count) >> 30U)
        rest->data = NULL;
    else
        spline->numbers = lami_take(rest, lam_spline_size(spline), sizeof(double));
}

/* Every pointer that came through the pipe is replaced, so a shape refuses a kernel's geometry. */
static void take_exact_geometry(session *talk, lami_bytes *rest, lam_shape_desc *desc) {
    lam_surface *surfaces = (lam_surface *)(talk->payload.data + talk->payload.count - rest->size);
    desc->surfaces = lami_take(rest, desc->face_count, sizeof(lam_surface));
    lam_curve *curves = (lam_curve *)(talk->payload.data + talk->payload.count - rest->size);
    desc->curves = lami_take(rest, desc->edge_count, sizeof(lam_curve));
    for (size_t i = 0; rest->data && i < desc->face_count; i++) {
        surfaces[i].evaluate = NULL;
        take_spline(rest, &surfaces[i].spline);
    }
    for (size_t i = 0; rest->data && i < desc->edge_count; i++) {
        curves[i].evaluate = NULL;
        take_spline(rest, &curves[i].spline);
    }
}

static lam_status receive_part(session *talk, lami_bytes rest) {
    const struct lami_part_record *part = lami_take(&rest, 1, sizeof *part);
    if (!part)
        return lami_garbled();
    lam_shape_desc desc = {.struct_size = sizeof desc,
                           .vertex_count = part->vertices,
                           .index_count = part->indices,
                           .color = part->color,
                           .solid_count = part->solids,
                           .face_count = part->faces,
                           .edge_count = part->edges,
                           .edge_point_count = part->edge_points,
                           .corner_count = part->corners,
                           .aggregate_count = part->aggregates,
                           .aggregate_member_count = part->aggregate_members};
    desc.double_positions = lami_take(&rest, part->vertices, 3 * sizeof(double));
    desc.solids = lami_take(&rest, part->solids, sizeof(lam_solid));
    void *faces = talk->payload.data + (talk->payload.count - rest.size);
    desc.faces = lami_take(&rest, part->faces, sizeof(lam_face));
    desc.edges = lami_take(&rest, part->edges, sizeof(lam_edge));
    desc.edge_points = lami_take(&rest, part->edge_points, sizeof(lam_vec3));
    desc.corners = lami_take(&rest, part->corners, sizeof(lam_vertex));
    desc.aggregates = lami_take(&rest, part->aggregates, sizeof(lam_aggregate));
    take_exact_geometry(talk, &rest, &desc);
    desc.normals = lami_take(&rest, part->vertices, 3 * sizeof(float));
    desc.indices = lami_take(&rest, part->indices, sizeof(uint32_t));
    desc.aggregate_members = lami_take(&rest, part->aggregate_members, sizeof(uint32_t));
    if (!rest.data)
        return lami_garbled();
    uint32_t look;
    LAMI_TRY(lami_add_color(talk->reader, choose_part_color(&desc, faces), &look));
    LAMI_TRY_AT(lami_add_shape(talk->reader, &desc, look), "part %u", part->number + 1);
    const uint32_t piece = (uint32_t)talk->reader->document.pieces.count - 1;
    LAMI_TRY(lami_map_insert(&talk->pieces, part->number, piece));
    return lami_arrivals_announce(talk->reader, &talk->arrivals, part->number, piece);
}

static lam_status receive_node(session *talk, lami_bytes rest, bool is_root) {
    lami_document *document = &talk->reader->document;
    const struct lami_node_record *record = lami_take(&rest, 1, sizeof *record);
    const uint32_t *children =
        record ? lami_take(&rest, record->child_count, sizeof *children) : NULL;
    if (!record || !rest.data || talk->has_tree ||
        (record->definition != LAM_NONE && record->definition >= document->nodes.count))
        return lami_garbled();
    lami_index_list *list = is_root ? &document->roots : &document->links;
    const lami_range own = {(uint32_t)list->count, record->child_count};
    for (size_t i = 0; children && i < record->child_count; i++)
        LAMI_TRY(children[i] < document->nodes.count ? LAMI_PUSH(*list, children[i])
                                                     : lami_garbled());
    talk->has_tree = is_root;
    if (is_root)
        return lami_arrivals_expect(talk->reader, talk->parts.data, &talk->arrivals);

    lami_node *node;
    LAMI_TRY(lami_add_node(talk->reader, (const char *)rest.data, rest.size, &node));
    node->transform = record->transform;
    node->children =
        record->definition == LAM_NONE ? own : document->nodes.data[record->definition].children;
    node->hidden = record->hidden != 0;
    node->further_body = record->further_body != 0;
    LAMI_TRY(LAMI_PUSH(talk->parts, record->part));
    return lami_add_color(talk->reader, record->color, &node->look);
}

/* All parts have come by now. */
static lam_status receive_end(session *talk) {
    LAMI_INVARIANT(talk->parts.count <= talk->reader->document.nodes.count);
    for (size_t i = 0; i < talk->parts.count; i++) {
        const uint32_t piece = lami_map_find(&talk->pieces, talk->parts.data[i]);
        if (piece != LAM_NONE)
            talk->reader->document.nodes.data[i].pieces = (lami_range){piece, 1};
    }
    talk->finished = true;
    return LAM_OK;
}

static lam_status answer_link(session *talk, const char *path) {
    lami_source linked;
    lam_status status = lami_source_open_linked(talk->reader, talk->source, path, &linked);
    const lami_bytes text = status == LAM_OK ? lami_source_bytes(&linked) : (lami_bytes){0};
    status = lami_excuse(talk->reader, status, "the linked file", lami_base_name(path));
    if (status == LAM_OK)
        status = lami_helper_answer(talk->reader, &talk->helper, text);
    lami_source_close(&linked);
    return status;
}

static lam_status answer_name(session *talk, lami_bytes name) {
    char *text;
    LAMI_TRY(lami_decode_name(talk->reader, (const char *)name.data, name.size, &text));
    const lam_status status = lami_helper_answer(talk->reader, &talk->helper,
                                                 (lami_bytes){(uint8_t *)text, strlen(text)});
    lam_free(text);
    return status;
}

/* The helper's three steps, the first of which reports nothing, share the reader's one. */
static lam_status receive_progress(session *talk, lami_bytes rest, bool meshing) {
    const double *fraction = lami_take(&rest, 1, sizeof *fraction);
    if (!fraction)
        return lami_garbled();
    talk->reader->stage = meshing ? "Meshing" : "Converting";
    const size_t done = (size_t)(lami_fraction(*fraction) * (meshing ? 600.F : 200.F));
    return lami_progress(talk->reader, (meshing ? 400 : 200) + done, 1000);
}

static lam_status receive_record(session *talk) {
    struct lami_record record;
    LAMI_TRY(lami_helper_receive(talk->reader, &talk->helper, &record, sizeof record));
    LAMI_TRY(lami_spend_bytes(talk->reader, record.size));
    LAMI_TRY(LAMI_RESERVE(talk->payload, record.size + 1));
    LAMI_TRY(lami_helper_receive(talk->reader, &talk->helper, talk->payload.data, record.size));
    talk->payload.count = record.size;
    talk->payload.data[record.size] = 0;
    const lami_bytes payload = {talk->payload.data, record.size};
    switch (record.kind) {
    case LAMI_RECORD_CONVERTING:
    case LAMI_RECORD_MESHING:
        return receive_progress(talk, payload, record.kind == LAMI_RECORD_MESHING);
    case LAMI_RECORD_WARNING:
        return lami_warn(talk->reader, "%s", (const char *)payload.data);
    case LAMI_RECORD_ERROR:
        return LAMI_DAMAGED("%s", (const char *)payload.data);
    case LAMI_RECORD_LIMIT:
        return LAMI_FAIL(LAM_ERROR_LIMIT, "%s", (const char *)payload.data);
    case LAMI_RECORD_PART:
        return receive_part(talk, payload);
    case LAMI_RECORD_NODE:
    case LAMI_RECORD_ROOT:
        return receive_node(talk, payload, record.kind == LAMI_RECORD_ROOT);
    case LAMI_RECORD_END:
        return receive_end(talk);
    case LAMI_RECORD_LINK:
        return answer_link(talk, (const char *)payload.data);
    case LAMI_RECORD_NAME:
        return answer_name(talk, payload);
    case LAMI_RECORD_PROPERTIES:
        return lami_receive_properties(talk->reader, &talk->pieces, payload);
    case LAMI_RECORD_ANNOTATION:
        return talk->has_tree ? lami_receive_annotation(talk->reader, &talk->pieces, payload)
                              : lami_garbled();
    case LAMI_RECORD_VIEW:
        return lami_receive_view(talk->reader, payload);
    case LAMI_RECORD_LAYER:
        return lami_receive_layer(talk->reader, payload);
    case LAMI_RECORD_HIDDEN:
        return lami_receive_hidden(talk->reader, &talk->pieces, payload);
    default:
        return lami_garbled();
    }
}

lam_status lami_ask_helper(lami_reader *reader, const char *format, lami_source *source) {
    session talk = {.reader = reader, .source = source};
    LAMI_TRY(lami_helper_start(reader, format, &talk.helper));
    lam_status status = lami_helper_answer(reader, &talk.helper, lami_source_bytes(source));
    while (status == LAM_OK && !talk.finished)
        status = receive_record(&talk);
    const char *crash = lami_child_stop(&talk.helper);
    lam_free(talk.payload.data);
    lam_free(talk.parts.data);
    lami_arrivals_finish(&talk.arrivals);
    lami_map_finish(&talk.pieces);
    if (status != LAM_ERROR_STATE)
        return status;
    if (crash)
        return LAMI_DAMAGED("Open CASCADE crashed on it (%s); %s", crash,
                            reader->warnings.count ? reader->warnings.data[0]
                                                   : "it is probably damaged");
    return LAMI_FAIL(LAM_ERROR_IO, "the helper program ended without an answer: it may lack a "
                                   "library, or have run out of memory");
}
