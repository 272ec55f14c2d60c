#include "exchange/core/document.h"

#include "base/linear.h"
#include "exchange/core/encoding.h"

#include <lamina/image.h>

void lami_document_finish(lami_document *document) {
    for (size_t i = 0; i < document->pieces.count; i++)
        lam_shape_unref(document->pieces.data[i].shape);
    for (size_t i = 0; i < document->nodes.count; i++) {
        lam_free(document->nodes.data[i].name);
        lam_object_unref(document->nodes.data[i].pmi);
    }
    for (size_t i = 0; i < document->views.count; i++)
        lam_free(document->views.data[i].name);
    for (size_t i = 0; i < document->layers.count; i++)
        lam_free(document->layers.data[i].name);
    for (size_t i = 0; i < document->images.count; i++)
        lam_image_unref(document->images.data[i]);
    lam_free(document->looks.data);
    lam_free(document->pieces.data);
    lam_free(document->nodes.data);
    lam_free(document->links.data);
    lam_free(document->roots.data);
    lam_free(document->views.data);
    lam_free(document->layers.data);
    lam_free(document->members.data);
    lam_free(document->images.data);
    lami_map_finish(&document->images_by_path);
    *document = (lami_document){0};
}

/* No list of the document needs to be much longer than the tree that it makes. */
static lam_status check_count(const lami_reader *reader, size_t count, const char *what) {
    if (count >= LAMI_MIN((uint64_t)2 * reader->options.max_objects + 16, INT32_MAX))
        return LAMI_FAIL(LAM_ERROR_LIMIT, "the %s are past the limit of %u objects", what,
                         reader->options.max_objects);
    return LAM_OK;
}

lam_status lami_add_look(lami_reader *reader, const lami_look *look, uint32_t *out) {
    lami_document *document = &reader->document;
    LAMI_TRY(check_count(reader, document->looks.count, "materials"));
    LAMI_TRY(LAMI_PUSH(document->looks, *look));
    *out = (uint32_t)document->looks.count - 1;
    lam_material *material = &document->looks.data[*out].material;
    material->struct_size = sizeof *material;
    /* Invisible black is all zero, which would mean the default colour. */
    material->color.a = LAMI_MAX(material->color.a, 1e-6F);
    return LAM_OK;
}

lam_status lami_add_color(lami_reader *reader, lam_color color, uint32_t *out) {
    *out = LAM_NONE;
    if (!lami_color_is_set(color))
        return LAM_OK;
    return lami_add_look(reader, &(lami_look){.material.color = color, .color_only = true}, out);
}

static lam_status reserve_piece(lami_reader *reader) {
    lami_document *document = &reader->document;
    LAMI_TRY(check_count(reader, document->pieces.count, "meshes"));
    return LAMI_RESERVE(document->pieces, document->pieces.count + 1);
}

static size_t count_wire_lines(const lam_shape_desc *desc) {
    size_t lines = 0;
    for (size_t i = 0; i < desc->edge_count; i++)
        if (desc->edges[i].face_count == 0 && desc->edges[i].point_count > 0)
            lines += desc->edges[i].point_count - 1;
    return lines;
}

lam_status lami_add_shape(lami_reader *reader, const lam_shape_desc *desc, uint32_t look) {
    const size_t lines = count_wire_lines(desc);
    const size_t corners = desc->indices ? desc->index_count : desc->vertex_count;
    LAMI_TRY(lami_spend_geometry(reader, desc->vertex_count + desc->edge_point_count,
                                 lines + (desc->point_cloud ? corners : corners / 3)));
    LAMI_TRY(reserve_piece(reader));
    lami_piece piece = {NULL, look, (uint32_t)desc->solid_count, (uint32_t)desc->face_count,
                        (uint32_t)lines};
    LAMI_TRY(lam_shape_create(desc, &piece.shape));
    reader->document.pieces.data[reader->document.pieces.count++] = piece;
    return LAM_OK;
}

lam_status lami_repeat_piece(lami_reader *reader, uint32_t piece, uint32_t look) {
    LAMI_TRY(reserve_piece(reader));
    lami_document *document = &reader->document;
    lami_piece *copy = &document->pieces.data[document->pieces.count++];
    *copy = document->pieces.data[piece];
    copy->look = look;
    lam_shape_ref(copy->shape);
    return LAM_OK;
}

static lam_vec3 mesh_point(const lam_array_desc *mesh, size_t vertex) {
    if (mesh->positions)
        return lami_vec3_from_floats(&mesh->positions[3 * vertex]);
    const double *xyz = &mesh->double_positions[3 * vertex];
    return lami_vec3(xyz[0], xyz[1], xyz[2]);
}

/* Joins lines that follow on from each other into edges, and returns the count of edges. */
static size_t chain_lines(const lam_array_desc *mesh, size_t line_count, lam_edge *edges,
                          lam_vec3 *points) {
    size_t edge_count = 0, last = SIZE_MAX;
    uint32_t point_count = 0;
    for (size_t i = 0; i < line_count; i++) {
        const size_t from = mesh->indices ? mesh->indices[2 * i] : 2 * i;
        if (from != last) {
            edges[edge_count++] = (lam_edge){
                .first_point = point_count, .point_count = 1, .edge_class = LAM_EDGE_FREE};
            points[point_count++] = mesh_point(mesh, from);
        }
        last = mesh->indices ? mesh->indices[2 * i + 1] : 2 * i + 1;
        points[point_count++] = mesh_point(mesh, last);
        edges[edge_count - 1].point_count++;
    }
    return edge_count;
}

static lam_status add_wires(lami_reader *reader, const lam_array_desc *mesh, size_t line_count,
                            uint32_t look) {
    if (mesh->colors)
        LAMI_TRY(lami_warn(reader, "the vertex colours of lines are left out"));
    LAMI_TRY(lami_afford_geometry(reader, 0, line_count));
    lam_edge *edges = lam_alloc(line_count, sizeof *edges);
    lam_vec3 *points = lam_alloc(2 * line_count, sizeof *points);
    lam_status status = LAM_ERROR_MEMORY;
    if (edges && points) {
        const size_t edge_count = chain_lines(mesh, line_count, edges, points);
        status = lami_add_shape(reader,
                                LAM_DESC(lam_shape_desc, .edge_count = edge_count, .edges = edges,
                                         .edge_point_count = line_count + edge_count,
                                         .edge_points = points),
                                look);
    }
    lam_free(edges);
    lam_free(points);
    return status;
}

/* Exporters write zeros or NaN where they have no normals, and the shape can find its own. */
static bool are_usable_normals(const float *normals, size_t vertex_count) {
    unsigned finite = 1, nonzero = 0;
    for (size_t i = 0; normals && i < 3 * vertex_count; i++) {
        finite &= (unsigned)(fabsf(normals[i]) < HUGE_VALF);
        nonzero |= (unsigned)(normals[i] != 0);
    }
    return finite && nonzero;
}

lam_status lami_add_mesh(lami_reader *reader, const lam_array_desc *mesh, uint32_t look) {
    const size_t corners = mesh->indices ? mesh->index_count : mesh->vertex_count;
    const bool cloud = mesh->primitive == LAM_POINTS;
    if (mesh->primitive == LAM_LINES)
        return corners < 2 ? LAM_OK : add_wires(reader, mesh, corners / 2, look);
    if (corners < (cloud ? 1U : 3U))
        return LAM_OK;
    /* Vertex colours multiply the material's, so that must be white to leave them as they are. */
    if (mesh->colors && look == LAM_NONE)
        LAMI_TRY(lami_add_look(reader, &(lami_look){.material.color = {1, 1, 1, 1}}, &look));
    const bool has_normals = are_usable_normals(mesh->normals, mesh->vertex_count);
    return lami_add_shape(
        reader,
        LAM_DESC(lam_shape_desc, .vertex_count = mesh->vertex_count, .positions = mesh->positions,
                 .double_positions = mesh->double_positions,
                 .normals = has_normals ? mesh->normals : NULL, .colors = mesh->colors,
                 .uvs = mesh->uvs, .index_count = mesh->index_count, .indices = mesh->indices,
                 .point_cloud = cloud),
        look);
}

lam_status lami_add_node(lami_reader *reader, const char *name, size_t length, lami_node **out) {
    lami_document *document = &reader->document;
    LAMI_TRY(check_count(reader, document->nodes.count, "nodes"));
    LAMI_TRY(
        LAMI_PUSH(document->nodes, (lami_node){.transform = lami_identity(), .look = LAM_NONE}));
    *out = &document->nodes.data[document->nodes.count - 1];
    return length ? lami_copy_name(reader, name, length, &(*out)->name) : LAM_OK;
}

static size_t count_primitives(const lam_array *array) {
    return array ? lam_array_get_data(array)->primitive_count : 0;
}

lam_status lami_add_annotation(lami_reader *reader, const char *name, const lam_pmi_desc *desc,
                               lami_node **out) {
    LAMI_TRY(lami_spend_geometry(
        reader, 0, count_primitives(desc->lines) + count_primitives(desc->triangles)));
    LAMI_TRY(lami_add_node(reader, name, strlen(name), out));
    return lam_pmi_create(desc, &(*out)->pmi);
}

static lami_range members_since(const lami_document *document, size_t first) {
    return (lami_range){(uint32_t)first, (uint32_t)(document->members.count - first)};
}

lam_status lami_add_view(lami_reader *reader, const char *name, size_t first, lami_view **out) {
    lami_document *document = &reader->document;
    LAMI_TRY(check_count(reader, 64 * document->views.count, "saved views"));
    LAMI_TRY(LAMI_PUSH(document->views,
                       (lami_view){.node = LAM_NONE, .members = members_since(document, first)}));
    *out = &document->views.data[document->views.count - 1];
    return lami_copy_name(reader, name, strlen(name), &(*out)->name);
}

lam_status lami_add_layer(lami_reader *reader, const char *name, size_t first) {
    lami_document *document = &reader->document;
    LAMI_TRY(check_count(reader, document->layers.count, "layers"));
    LAMI_TRY(
        LAMI_PUSH(document->layers, (lami_file_layer){.members = members_since(document, first)}));
    return lami_copy_name(reader, name, strlen(name),
                          &document->layers.data[document->layers.count - 1].name);
}

lam_status lami_add_root_part(lami_reader *reader, const char *name, size_t length, size_t first) {
    lami_document *document = &reader->document;
    if (document->pieces.count == first)
        return LAM_OK;
    lami_node *node;
    LAMI_TRY(lami_add_node(reader, "", 0, &node));
    if (length > 0)
        LAMI_TRY(lami_decode_name(reader, name, length, &node->name));
    node->pieces = lami_pieces_since(document, first);
    return LAMI_PUSH(document->roots, (uint32_t)document->nodes.count - 1);
}
