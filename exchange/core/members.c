#include "exchange/core/members.h"

#include "exchange/core/reader.h"

#include <lamina/context.h>
#include <lamina/elements.h>

typedef LAMI_VECTOR(lam_layer_member) member_list;

static lam_status show_member(const lam_layer_member *member, bool shown) {
    lam_object *object = member->object;
    if (member->kind != LAM_OWNER_OBJECT)
        return lam_object_set_element_hidden(object, member->kind, member->id, !shown);
    lam_context *context = lam_object_context(object);
    if (!context)
        return LAMI_FAIL(LAM_ERROR_STATE, "the layer's objects are in no context");
    return shown ? lam_context_display(context, object) : lam_context_erase(context, object);
}

static bool member_shows(const lam_layer_member *member) {
    const lam_object *object = member->object;
    if (member->kind != LAM_OWNER_OBJECT)
        return !lam_object_is_element_hidden(object, member->kind, member->id);
    const lam_context *context = lam_object_context(object);
    return context ? lam_context_status(context, object) == LAM_OBJECT_DISPLAYED
                   : !lam_object_starts_erased(object);
}

static lam_status show_all(const lam_layer_member *members, size_t count, bool shown) {
    bool *before = lam_alloc(count + 1, sizeof *before);
    if (!before)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        before[i] = member_shows(&members[i]);
    lam_status status = LAM_OK;
    size_t done = 0;
    while (done < count && (status = show_member(&members[done], shown)) == LAM_OK)
        done++;
    while (status != LAM_OK && done-- > 0)
        (void)show_member(&members[done], before[done]);
    lam_free(before);
    return status;
}

/* The faces among the members. Each object that has any gets a mark for each of its faces. */
typedef struct face_marks {
    LAMI_VECTOR(lam_object *) objects;
    lami_map first_mark; /* By the object's address. */
    LAMI_VECTOR(bool) marks;
} face_marks;

static lam_status mark_face(face_marks *all, const lam_layer_member *face) {
    const lam_topology *topology = NULL;
    LAMI_TRY(lam_shape_get_topology(lam_object_shape(face->object), &topology));
    uint32_t first = lami_map_find(&all->first_mark, (uintptr_t)face->object);
    if (first == LAM_NONE) {
        first = (uint32_t)all->marks.count;
        LAMI_TRY(LAMI_PUSH(all->objects, face->object));
        LAMI_TRY(lami_map_insert(&all->first_mark, (uintptr_t)face->object, first));
        for (uint32_t i = 0; i < topology->face_count; i++)
            LAMI_TRY(LAMI_PUSH(all->marks, false));
    }
    const uint32_t index = lam_topology_find(topology, LAM_OWNER_FACE, face->id);
    if (index != LAM_NONE && first + index < all->marks.count)
        all->marks.data[first + index] = true;
    return LAM_OK;
}

/* Lists the edges of an object's marked faces that would show or vanish with them. */
static lam_status add_edges(lam_object *object, const bool *marks, member_list *out) {
    const lam_topology *topology = NULL;
    LAMI_TRY(lam_shape_get_topology(lam_object_shape(object), &topology));
    for (const lam_edge *e = topology->edges; e < topology->edges + topology->edge_count; e++) {
        bool is_reached = false;
        bool has_other_face = false; /* That shows. */
        for (uint32_t k = 0; k < e->face_count; k++) {
            const uint64_t id = topology->faces[e->faces[k]].id;
            is_reached |= marks[e->faces[k]];
            has_other_face |=
                !marks[e->faces[k]] && !lam_object_is_element_hidden(object, LAM_OWNER_FACE, id);
        }
        if (is_reached && !has_other_face)
            LAMI_TRY(LAMI_PUSH(*out, (lam_layer_member){object, e->id, LAM_OWNER_EDGE}));
    }
    return LAM_OK;
}

static lam_status list_with_edges(const lam_layer_member *members, size_t count, face_marks *faces,
                                  member_list *out) {
    for (size_t i = 0; i < count; i++) {
        LAMI_TRY(LAMI_PUSH(*out, members[i]));
        if (members[i].kind == LAM_OWNER_FACE)
            LAMI_TRY(mark_face(faces, &members[i]));
    }
    for (size_t i = 0; i < faces->objects.count; i++) {
        lam_object *object = faces->objects.data[i];
        const uint32_t first = lami_map_find(&faces->first_mark, (uintptr_t)object);
        LAMI_TRY(add_edges(object, faces->marks.data + first, out));
    }
    return LAM_OK;
}

lam_status lami_show_members(const lam_layer_member *members, size_t count, bool shown) {
    face_marks faces = {0};
    member_list all = {0};
    lam_status status = list_with_edges(members, count, &faces, &all);
    if (status == LAM_OK)
        status = show_all(all.data, all.count, shown);
    LAMI_FREE_VECTOR(all);
    LAMI_FREE_VECTOR(faces.objects);
    LAMI_FREE_VECTOR(faces.marks);
    lami_map_finish(&faces.first_mark);
    return status;
}

lam_status lam_model_layer_set_shown(const lam_model_layer *layer, bool shown) {
    LAMI_NOT_NULL(layer);
    return lami_show_members(layer->members, layer->member_count, shown);
}

bool lam_model_layer_is_shown(const lam_model_layer *layer) {
    for (size_t i = 0; layer && i < layer->member_count; i++)
        if (member_shows(&layer->members[i]))
            return true;
    return false;
}
