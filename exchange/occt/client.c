/* STEP, IGES and BREP: runs the helper program, and reads its records into the document. The
 * helper may have been corrupted by the file, so nothing that it says is trusted. */
#include "exchange/core/text.h"
#include "exchange/occt/process.h"
#include "exchange/occt/protocol.h"

typedef struct session {
    lami_reader *reader;
    lami_helper helper;
    LAMI_VECTOR(uint8_t) payload;
    lami_map pieces; /* By part number. */
    bool finished;
} session;

static lam_status garbled(void) {
    return LAMI_DAMAGED("the helper program's answer is garbled");
}

/* Takes the next list of a record. Once one does not fit, `rest->data` is NULL. */
static const void *take(lami_bytes *rest, uint64_t count, size_t size) {
    if (!rest->data || count > rest->size / size) {
        rest->data = NULL;
        return NULL;
    }
    const void *list = count ? rest->data : NULL;
    rest->data += count * size;
    rest->size -= count * size;
    return list;
}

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

static lam_status receive_part(session *talk, lami_bytes rest) {
    const struct lami_part_record *part = take(&rest, 1, sizeof *part);
    if (!part)
        return garbled();
    lam_shape_desc desc = {.struct_size = sizeof desc,
                           .vertex_count = part->vertices,
                           .index_count = part->indices,
                           .color = part->color,
                           .solid_count = part->solids,
                           .face_count = part->faces,
                           .edge_count = part->edges,
                           .edge_point_count = part->edge_points,
                           .corner_count = part->corners};
    desc.double_positions = take(&rest, part->vertices, 3 * sizeof(double));
    desc.solids = take(&rest, part->solids, sizeof(lam_solid));
    void *faces = talk->payload.data + (talk->payload.count - rest.size);
    desc.faces = take(&rest, part->faces, sizeof(lam_face));
    desc.edges = take(&rest, part->edges, sizeof(lam_edge));
    desc.edge_points = take(&rest, part->edge_points, sizeof(lam_vec3));
    desc.corners = take(&rest, part->corners, sizeof(lam_vertex));
    desc.normals = take(&rest, part->vertices, 3 * sizeof(float));
    desc.indices = take(&rest, part->indices, sizeof(uint32_t));
    if (!rest.data)
        return garbled();
    uint32_t look;
    LAMI_TRY(lami_add_color(talk->reader, choose_part_color(&desc, faces), &look));
    LAMI_TRY_AT(lami_add_shape(talk->reader, &desc, look), "part %u", part->number + 1);
    return lami_map_insert(&talk->pieces, part->number,
                           (uint32_t)talk->reader->document.pieces.count - 1);
}

static lam_status receive_node(session *talk, lami_bytes rest, bool is_root) {
    lami_document *document = &talk->reader->document;
    const struct lami_node_record *record = take(&rest, 1, sizeof *record);
    const uint32_t *children = record ? take(&rest, record->child_count, sizeof *children) : NULL;
    if (!record || !rest.data ||
        (record->definition != LAM_NONE && record->definition >= document->nodes.count))
        return garbled();
    lami_index_list *list = is_root ? &document->roots : &document->links;
    const lami_range own = {(uint32_t)list->count, record->child_count};
    for (size_t i = 0; children && i < record->child_count; i++)
        LAMI_TRY(children[i] < document->nodes.count ? LAMI_PUSH(*list, children[i]) : garbled());
    talk->finished = is_root;
    if (is_root)
        return LAM_OK;

    lami_node *node;
    LAMI_TRY(lami_add_node(talk->reader, (const char *)rest.data, rest.size, &node));
    node->transform = record->transform;
    node->children =
        record->definition == LAM_NONE ? own : document->nodes.data[record->definition].children;
    const uint32_t piece = lami_map_find(&talk->pieces, record->part);
    if (piece != LAM_NONE)
        node->pieces = (lami_range){piece, 1};
    node->look_overrides = record->color_overrides != 0;
    return lami_add_color(talk->reader, record->color, &node->look);
}

/* The helper's three stages, the first of which reports nothing, share the reader's one. */
static lam_status receive_progress(session *talk, lami_bytes rest, bool meshing) {
    const double *fraction = take(&rest, 1, sizeof *fraction);
    if (!fraction)
        return garbled();
    talk->reader->stage = meshing ? "Meshing" : "Converting";
    const size_t done = (size_t)(lami_fraction(*fraction) * 400);
    return lami_progress(talk->reader, (meshing ? 600 : 200) + done, 1000);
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
    default:
        return garbled();
    }
}

static lam_status ask_helper(lami_reader *reader, const char *format, lami_bytes input) {
    session talk = {.reader = reader};
    LAMI_TRY(lami_helper_start(reader, format, input, &talk.helper));
    lam_status status = LAM_OK;
    while (status == LAM_OK && !talk.finished)
        status = receive_record(&talk);
    const int signal = lami_helper_stop(&talk.helper);
    lam_free(talk.payload.data);
    lami_map_finish(&talk.pieces);
    if (status != LAM_ERROR_STATE)
        return status;
    if (signal)
        return LAMI_DAMAGED("Open CASCADE crashed on it (%s), so it is probably damaged",
                            strsignal(signal));
    return LAMI_FAIL(LAM_ERROR_IO, "the helper program ended without an answer: it may lack a "
                                   "library, or have run out of memory");
}

static bool contains(const lami_text *text, const char *phrase) {
    return memmem(text->at, (size_t)(text->end - text->at), phrase, strlen(phrase)) != NULL;
}

/* Open CASCADE takes its time over a file that is cut short, and then often calls it good. */
static lam_status check_step(lami_text *text) {
    lami_skip_space(text);
    if (!contains(text, "ISO-10303-21"))
        return LAMI_DAMAGED("line 1: a STEP file starts with ISO-10303-21, and this does not");
    lami_text end = {text->start, text->end, text->end};
    if (!contains(text, "END-ISO-10303-21"))
        return LAMI_DAMAGED("line %zu: the file is cut short, with no END-ISO-10303-21",
                            lami_line_number(&end));
    return LAM_OK;
}

/* The number in the seven columns that end `back` before the line's end, or -1. */
static int64_t iges_field(lami_word line, size_t back) {
    if (line.length < back + 8)
        return -1;
    const char *end = line.text + line.length - back;
    int64_t number;
    return lami_parse_integer(lami_rest_of_line(&(lami_text){end - 7, end - 7, end}), &number)
               ? number
               : -1;
}

/* Entities point at each other by the numbers of their lines, so none may be missing. */
static lam_status check_iges_numbering(lami_text lines) {
    char section = 0;
    int64_t count = 0, latest_data = 0; /* The line of P at which the latest entity starts. */
    while (lami_skip_space(&lines)) {
        const lami_word line = lami_rest_of_line(&lines);
        const int64_t number = iges_field(line, 0);
        if (number < 0)
            break;
        const char letter = line.text[line.length - 8];
        if (letter == section ? number <= count : number != 1)
            break; /* It is numbered in some way of its own. */
        if (letter == section ? number > count + 1 && (letter == 'D' || letter == 'P')
                              : section == 'P' && latest_data > count)
            return LAMI_DAMAGED("line %zu: the lines before this one are missing",
                                lami_line_number(&lines));
        if (letter == 'D' && number % 2 == 1)
            latest_data = iges_field(line, 64);
        section = letter;
        count = number;
    }
    return LAM_OK;
}

static lam_status check_iges(lami_text *text) {
    LAMI_TRY(check_iges_numbering(*text));
    const char *end = text->end;
    while (end > text->at && lami_is_space(end[-1]))
        end--;
    /* Columns 73 to 80 of each line hold a section's letter and a number. Some files have no line
     * ends, and some have text after their last section. */
    if (end - text->at >= 80 && end[-8] == 'T')
        return LAM_OK;
    for (lami_text lines = *text; lami_skip_space(&lines);) {
        const lami_word line = lami_rest_of_line(&lines);
        if (line.length > 73 && line.text[0] == 'S' && line.text[72] == 'T') {
            text->end = lines.at;
            return LAM_OK;
        }
    }
    const bool starts_well = end - text->at > 72 && text->at[72] == 'S';
    text->at = end;
    if (!starts_well)
        return LAMI_DAMAGED("line 1: an IGES file has an S in column 73, and this does not");
    return LAMI_DAMAGED("line %zu: the file is cut short, with no terminate section",
                        lami_line_number(text));
}

static lam_status read_text(lami_reader *reader, const char *format,
                            lam_status (*check)(lami_text *text)) {
    lami_block storage;
    lami_text text;
    lam_status status = lami_text_open(reader->input, &storage, &text);
    if (status == LAM_OK)
        status = check(&text);
    if (status == LAM_OK)
        status = ask_helper(reader, format,
                            (lami_bytes){(const uint8_t *)text.at, (size_t)(text.end - text.at)});
    lam_free(storage.data);
    return status;
}

lam_status lami_read_step(lami_reader *reader) {
    return read_text(reader, "STEP", check_step);
}

lam_status lami_read_iges(lami_reader *reader) {
    return read_text(reader, "IGES", check_iges);
}

static lam_status check_brep(lami_text *text) {
    if (!contains(text, "CASCADE Topology V"))
        return LAMI_DAMAGED("line 1: a BREP file starts with CASCADE Topology, and this does not");
    return LAM_OK;
}

lam_status lami_read_brep(lami_reader *reader) {
    return read_text(reader, "BREP", check_brep);
}
