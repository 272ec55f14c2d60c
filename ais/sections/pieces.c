#include "ais/sections/pieces.h"

#include "base/linear.h"
#include "shape/shape.h"

/* A group with more children is an assembly, not a part. */
#define MOST_PIECES 64

struct lami_joined_part {
    lam_shape *whole; /* NULL if the pieces stay open. */
    size_t count;
    lam_shape *pieces[];
};

typedef struct piece_list {
    lam_shape *shapes[MOST_PIECES];
    size_t count;
    lam_object *largest;
} piece_list;

static void free_part(lami_joined_part *part) {
    for (size_t i = 0; i < part->count; i++)
        lam_shape_unref(part->pieces[i]);
    lam_shape_unref(part->whole);
    lam_free(part);
}

void lami_joined_parts_finish(lami_joined_parts *all) {
    for (size_t i = 0; i < all->parts.count; i++)
        free_part(all->parts.data[i]);
    LAMI_FREE_VECTOR(all->parts);
    lami_map_finish(&all->by_pieces);
}

/* An open bare mesh that stands where its group does, and is cut as that is. */
static lam_status is_piece(const lam_object *object, const lam_view *view, bool *out) {
    const lam_transform identity = lami_identity();
    lam_shape *shape = lam_object_shape(object);
    const uint32_t own = object->drawer ? object->drawer->values.set : 0;
    *out = false;
    if (lam_shape_triangle_count(shape) == 0 || lam_shape_get_kind(shape) != LAM_SHAPE_MESH ||
        (own & (LAM_ATTRIBUTE_CLIP_PLANES | LAM_ATTRIBUTE_UNCLIPPED)) ||
        memcmp((const void *)&object->local, (const void *)&identity, sizeof(identity)) != 0 ||
        !lami_object_is_shown_in(object, view))
        return LAM_OK;
    return lami_mesh_is_open(shape, out);
}

static double size_of(const lam_object *object) {
    const lam_box box = lam_shape_box(lam_object_shape(object));
    return lami_length(lami_box_size(&box));
}

static lam_status list_pieces(const lam_object *group, const lam_view *view, piece_list *list) {
    for (lam_object *child = group->first_child; child; child = child->next) {
        bool counts = false;
        LAMI_TRY(is_piece(child, view, &counts));
        if (!counts)
            continue;
        list->shapes[list->count++] = lam_object_shape(child);
        if (!list->largest || size_of(child) > size_of(list->largest))
            list->largest = child;
    }
    return LAM_OK;
}

static lam_status join(lami_joined_parts *all, const piece_list *list, lam_shape **whole) {
    const size_t size = list->count * sizeof(lam_shape *);
    const uint64_t hash = lami_hash_bytes(list->shapes, size);
    size_t cursor = 0;
    for (uint32_t i; (i = lami_map_next(&all->by_pieces, hash, &cursor)) != LAM_NONE;) {
        const lami_joined_part *known = all->parts.data[i];
        if (known->count == list->count && memcmp(known->pieces, list->shapes, size) == 0) {
            *whole = known->whole;
            return LAM_OK;
        }
    }
    LAMI_TRY(LAMI_RESERVE(all->parts, all->parts.count + 1));
    LAMI_TRY(lami_map_reserve(&all->by_pieces, all->parts.count + 1));
    lami_joined_part *part = lam_alloc(1, sizeof(*part) + size);
    if (!part)
        return LAM_ERROR_MEMORY;
    for (; part->count < list->count; part->count++)
        part->pieces[part->count] = lam_shape_ref(list->shapes[part->count]);
    const lam_status status = lami_join_meshes(part->pieces, part->count, &part->whole);
    if (status != LAM_OK) {
        free_part(part);
        return status;
    }
    *whole = part->whole;
    all->parts.data[all->parts.count] = part;
    return lami_map_insert(&all->by_pieces, hash, (uint32_t)all->parts.count++);
}

lam_status lami_find_whole(lami_joined_parts *all, const lam_view *view, lam_object **object,
                           lam_shape **out) {
    const lam_object *group = (*object)->parent;
    *out = lam_object_shape(*object);
    bool counts = false;
    if (!(group->flags & LAMI_OBJECT_ROOT) && group->child_count > 1 &&
        group->child_count <= MOST_PIECES)
        LAMI_TRY(is_piece(*object, view, &counts));
    if (!counts)
        return LAM_OK;
    piece_list list = {0};
    lam_shape *whole = NULL;
    LAMI_TRY(list_pieces(group, view, &list));
    if (list.count > 1)
        LAMI_TRY(join(all, &list, &whole));
    if (whole) {
        *object = list.largest;
        *out = whole;
    }
    return LAM_OK;
}
