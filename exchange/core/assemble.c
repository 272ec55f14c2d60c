#include "exchange/core/assemble.h"

#include "base/linear.h"
#include "exchange/core/census.h"
#include "exchange/core/members.h"
#include "exchange/core/stand_in.h"

#include <lamina/attributes.h>

/* An object whose children are being made. */
typedef struct level {
    lam_object *object;
    lami_occurrence at;
    const uint32_t *children;
    size_t child_count, next_child;
} level;

typedef struct assembly {
    lami_reader *reader;
    lam_model_info *info;
    LAMI_VECTOR(level) path;
    lami_placed_list placed; /* Only if the document has views or layers. */
    lami_census census;
    size_t made, total;
} assembly;

static lam_status apply_look(lam_object *object, const lami_look *look) {
    if (look->color_only)
        return lam_object_set_color(object, look->material.color);
    LAMI_TRY(lam_object_set_material(object, &look->material));
    if (look->cull_back_faces)
        LAMI_TRY(lam_object_set_back_face_culling(object, true));
    return look->unlit ? lam_object_set_shading(object, LAM_SHADING_UNLIT) : LAM_OK;
}

static lam_status hide_faces(const lami_document *document, lam_object *object, lami_range faces) {
    lam_layer_member *members = lam_alloc(faces.count, sizeof *members);
    if (!members)
        return LAM_ERROR_MEMORY;
    for (uint32_t i = 0; i < faces.count; i++)
        members[i] =
            (lam_layer_member){object, document->members.data[faces.first + i].id, LAM_OWNER_FACE};
    const lam_status status = lami_show_members(members, faces.count, false);
    lam_free(members);
    return status;
}

/* Hands the caller's reference to the parent. */
static lam_status adopt(lam_object *parent, lam_object *child, const char *name) {
    const lam_status status = lam_object_add_child(parent, child);
    lam_object_unref(child);
    LAMI_TRY(status);
    return name && name[0] ? lam_object_set_name(child, name) : LAM_OK;
}

/* Makes a child that shows `piece`, or a group if that is NULL. The parent holds its reference. */
static lam_status add_object(assembly *work, const level *place, lam_object *parent,
                             const lami_piece *piece, const char *name, lam_object **out) {
    LAMI_TRY(lami_tick(work->reader, work->made, work->made, work->total));
    work->made++;
    LAMI_TRY(piece ? lam_object_create_shape(piece->shape, out) : lam_object_create_group(out));
    LAMI_TRY(adopt(parent, *out, name));
    if (!piece)
        return LAM_OK;
    const uint32_t look = lami_occurrence_look(&place->at, piece->look);
    if (look != LAM_NONE)
        LAMI_TRY(apply_look(*out, &work->reader->document.looks.data[look]));
    if (piece->hidden_faces.count > 0)
        LAMI_TRY(hide_faces(&work->reader->document, *out, piece->hidden_faces));
    return lami_census_add(&work->census, piece, &place->at.world, place->at.hidden,
                           work->reader->document.nodes.data[place->at.node].further_body);
}

static lami_occurrence above_all(void) {
    return (lami_occurrence){.world = lami_identity(), .look = LAM_NONE};
}

static lami_occurrence descend(const lami_document *document, lami_occurrence at, uint32_t child) {
    const lami_node *node = &document->nodes.data[child];
    at.node = child;
    at.world = lam_transform_multiply(at.world, node->transform);
    at.hidden |= node->hidden;
    if (node->look != LAM_NONE)
        at.look = node->look;
    return at;
}

static lam_status list_child(const lami_document *document, lami_occurrence parent, uint32_t child,
                             lami_occurrence_list *out) {
    const lami_occurrence at = descend(document, parent, child);
    return at.hidden ? LAM_OK : LAMI_PUSH(*out, at);
}

lam_status lami_list_occurrences(lami_reader *reader, lami_occurrence_list *out) {
    const lami_document *document = &reader->document;
    size_t total;
    LAMI_TRY(lami_check_graph(reader, &total));
    LAMI_TRY(LAMI_RESERVE(*out, total));
    for (size_t i = 0; i < document->roots.count; i++)
        LAMI_TRY(list_child(document, above_all(), document->roots.data[i], out));
    for (size_t i = 0; i < out->count; i++) {
        const lami_range children = document->nodes.data[out->data[i].node].children;
        for (uint32_t k = 0; k < children.count; k++)
            LAMI_TRY(
                list_child(document, out->data[i], document->links.data[children.first + k], out));
    }
    return LAM_OK;
}

static lam_status note_place(assembly *work, lam_object *object, uint32_t node) {
    const lami_document *document = &work->reader->document;
    return document->views.count + document->layers.count > 0
               ? LAMI_PUSH(work->placed, (lami_placed){object, node})
               : LAM_OK;
}

/* The first occurrence is the document's object, and the others are instances of it. */
static lam_status add_annotation(assembly *work, lam_object *group, uint32_t index) {
    const lami_node *node = &work->reader->document.nodes.data[index];
    if (!node->pmi)
        return LAMI_DAMAGED("node %u is listed as an annotation, and is none", index);
    lam_object *object;
    if (lam_object_parent(node->pmi))
        LAMI_TRY(lam_object_create_instance(node->pmi, &object));
    else
        object = lam_object_ref(node->pmi);
    LAMI_TRY(adopt(group, object, node->name));
    if (node->hidden)
        LAMI_TRY(lam_object_start_erased(object));
    work->info->annotations++;
    return note_place(work, object, index);
}

static lam_status add_annotations(assembly *work, const level *place) {
    const lami_document *document = &work->reader->document;
    const lami_range list = document->nodes.data[place->at.node].annotations;
    if (list.count == 0)
        return LAM_OK;
    lam_object *group;
    LAMI_TRY(lam_pmi_create_group(&group));
    LAMI_TRY(adopt(place->object, group, "Annotations"));
    for (uint32_t i = 0; i < list.count; i++)
        LAMI_TRY(add_annotation(work, group, document->links.data[list.first + i]));
    return LAM_OK;
}

static lam_status add_node(assembly *work, const level *parent, uint32_t index) {
    const lami_document *document = &work->reader->document;
    const lami_node *node = &document->nodes.data[index];
    level place = {.at = descend(document, parent->at, index), .child_count = node->children.count};
    if (place.child_count > 0)
        place.children = &document->links.data[node->children.first];
    if (!lami_transform_is_finite(&place.at.world))
        return LAMI_DAMAGED("the transforms put a part at infinity");
    /* An only child without a name is just the body of its parent. */
    const char *name =
        node->name || parent->child_count > 1 ? node->name : lam_object_name(parent->object);
    const lami_range pieces = node->pieces;
    const lami_piece *only = lami_is_lone_part(node) ? &document->pieces.data[pieces.first] : NULL;
    LAMI_TRY(add_object(work, &place, parent->object, only, name, &place.object));
    LAMI_TRY(lam_object_set_transform(place.object, node->transform));
    if (node->hidden)
        LAMI_TRY(lam_object_start_erased(place.object));
    for (uint32_t i = 0; !only && i < pieces.count; i++) {
        lam_object *child;
        LAMI_TRY(add_object(work, &place, place.object, &document->pieces.data[pieces.first + i],
                            name, &child));
    }
    work->info->objects += pieces.count > 0 && !node->further_body;
    LAMI_TRY(note_place(work, place.object, index));
    return place.child_count > 0 ? LAMI_PUSH(work->path, place) : add_annotations(work, &place);
}

static lam_status add_tree(assembly *work, lam_object *root) {
    const lami_document *document = &work->reader->document;
    LAMI_TRY(lami_check_graph(work->reader, &work->total));
    LAMI_TRY(LAMI_PUSH(work->path,
                       (level){root, above_all(), document->roots.data, document->roots.count, 0}));
    while (work->path.count > 0) {
        level *top = &work->path.data[work->path.count - 1];
        if (top->next_child < top->child_count)
            LAMI_TRY(add_node(work, top, top->children[top->next_child++]));
        else if (--work->path.count > 0)
            LAMI_TRY(add_annotations(work, top));
    }
    return LAM_OK;
}

lam_status lami_assemble(lami_reader *reader, lam_object *root, lam_model_info *info,
                         lami_catalog *catalog) {
    assembly work = {.reader = reader, .info = info, .census = lami_census_start(info)};
    lam_status status = add_tree(&work, root);
    if (status == LAM_OK && info->annotations > 0)
        status = lami_add_stand_ins(reader, root);
    if (status == LAM_OK && work.placed.count > 0)
        status = lami_catalog_fill(reader, root, &work.placed, catalog);
    lam_free(work.placed.data);
    lam_free(work.path.data);
    lami_census_finish(&work.census);
    return status;
}
