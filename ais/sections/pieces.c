#include "ais/sections/pieces.h"

#include "base/linear.h"
#include "prsmgr/shape_object.h"
#include "shape/sections/join.h"

/* Hiding a piece makes a new list. After so many of those, the old ones are worth freeing. */
#define MOST_OUTDATED 8

struct lami_joined_group {
    size_t count;
    lam_shape *shapes[]; /* The pieces, and then for each its whole or NULL. */
};

typedef struct piece_list {
    LAMI_VECTOR(lam_shape *) shapes;
    LAMI_VECTOR(lam_object *) objects;
} piece_list;

static void free_group(lami_joined_group *group) {
    for (size_t i = 0; i < 2 * group->count; i++)
        lam_shape_unref(group->shapes[i]);
    lam_free(group);
}

static void forget_search(lami_joined_parts *all) {
    LAMI_FREE_VECTOR(all->wholes);
    lami_map_finish(&all->by_piece);
    lami_map_finish(&all->groups_seen);
}

void lami_joined_parts_finish(lami_joined_parts *all) {
    for (size_t i = 0; i < all->groups.count; i++)
        free_group(all->groups.data[i]);
    LAMI_FREE_VECTOR(all->groups);
    lami_map_finish(&all->by_pieces);
    lami_map_finish(&all->first_pieces);
    all->outdated = 0;
    forget_search(all);
}

void lami_joined_parts_begin_search(lami_joined_parts *all) {
    if (all->outdated > MOST_OUTDATED + all->groups.count / 2)
        lami_joined_parts_finish(all);
    forget_search(all);
}

static bool stands_with_group(const lam_object *object) {
    for (size_t i = 0; i < 12; i++)
        if (object->world.m[i / 4][i % 4] != object->parent->world.m[i / 4][i % 4])
            return false;
    return true;
}

lam_status lami_is_piece(const lam_object *object, const lam_view *view, bool *out) {
    const uint32_t own = object->drawer ? object->drawer->values.set : 0;
    *out = false;
    if ((object->parent->flags & LAMI_OBJECT_ROOT) || object->parent->child_count < 2 ||
        (own & (LAM_ATTRIBUTE_CLIP_PLANES | LAM_ATTRIBUTE_UNCLIPPED)) ||
        !lam_object_shape(object) || !stands_with_group(object) ||
        !lami_object_is_shown_in(object, view))
        return LAM_OK;
    return lami_shape_has_opening(lam_object_shape(object), out);
}

static lam_status list_pieces(const lam_object *group, const lam_view *view, piece_list *list) {
    for (lam_object *child = group->first_child; child; child = child->next) {
        bool counts = false;
        LAMI_TRY(lami_is_piece(child, view, &counts));
        if (!counts)
            continue;
        LAMI_TRY(LAMI_PUSH(list->shapes, lam_object_shape(child)));
        LAMI_TRY(LAMI_PUSH(list->objects, child));
    }
    return LAM_OK;
}

static lam_status add_group(lami_joined_parts *all, const piece_list *list, uint64_t hash) {
    const size_t count = list->shapes.count;
    const uint64_t first = (uintptr_t)list->shapes.data[0];
    LAMI_TRY(LAMI_RESERVE(all->groups, all->groups.count + 1));
    LAMI_TRY(lami_map_reserve(&all->by_pieces, all->groups.count + 1));
    if (lami_map_find(&all->first_pieces, first) == LAM_NONE)
        LAMI_TRY(lami_map_insert(&all->first_pieces, first, 0));
    else
        all->outdated++;
    lami_joined_group *group = lam_alloc(1, sizeof(*group) + 2 * count * sizeof(lam_shape *));
    if (!group)
        return LAM_ERROR_MEMORY;
    for (; group->count < count; group->count++)
        group->shapes[group->count] = lam_shape_ref(list->shapes.data[group->count]);
    const lam_status status = lami_join_pieces(group->shapes, count, group->shapes + count);
    if (status != LAM_OK) {
        free_group(group);
        return status;
    }
    all->groups.data[all->groups.count] = group;
    return lami_map_insert(&all->by_pieces, hash, (uint32_t)all->groups.count++);
}

/* Gives the whole of each piece. */
static lam_status join(lami_joined_parts *all, const piece_list *list, lam_shape *const **wholes) {
    const size_t size = list->shapes.count * sizeof(lam_shape *);
    const uint64_t hash = lami_hash_bytes(list->shapes.data, size);
    size_t cursor = 0;
    for (uint32_t i; (i = lami_map_next(&all->by_pieces, hash, &cursor)) != LAM_NONE;) {
        const lami_joined_group *known = all->groups.data[i];
        *wholes = known->shapes + known->count;
        if (known->count == list->shapes.count &&
            memcmp(known->shapes, list->shapes.data, size) == 0)
            return LAM_OK;
    }
    LAMI_TRY(add_group(all, list, hash));
    *wholes = all->groups.data[all->groups.count - 1]->shapes + list->shapes.count;
    return LAM_OK;
}

static double size_of(const lam_object *object) {
    const lam_box box = lam_shape_box(lam_object_shape(object));
    return lami_length(lami_box_size(&box));
}

/* `by_shape` finds the wholes of the piece's group. */
static lam_status note_piece(lami_joined_parts *all, lami_map *by_shape, lami_whole piece) {
    uint32_t index = lami_map_find(by_shape, (uintptr_t)piece.shape);
    if (index >= all->wholes.count) {
        index = (uint32_t)all->wholes.count;
        LAMI_TRY(LAMI_PUSH(all->wholes, piece));
        LAMI_TRY(lami_map_insert(by_shape, (uintptr_t)piece.shape, index));
    }
    if (size_of(piece.object) > size_of(all->wholes.data[index].object))
        all->wholes.data[index] = piece;
    return lami_map_insert(&all->by_piece, piece.object->slot, index);
}

static lam_status note_group(lami_map *groups_of_pieces, const lam_object *piece) {
    lami_map_remove(groups_of_pieces, piece->slot, lami_map_find(groups_of_pieces, piece->slot));
    return lami_map_insert(groups_of_pieces, piece->slot, piece->parent->slot);
}

static lam_status search_group(lami_joined_parts *all, const lam_view *view,
                               const lam_object *group, lami_map *groups_of_pieces) {
    piece_list list = {0};
    lami_map by_shape = {0};
    lam_shape *const *wholes = NULL;
    lam_status status = list_pieces(group, view, &list);
    for (size_t i = 0; i < list.objects.count && status == LAM_OK; i++)
        status = note_group(groups_of_pieces, list.objects.data[i]);
    if (status == LAM_OK && list.shapes.count > 1)
        status = join(all, &list, &wholes);
    for (size_t i = 0; wholes && i < list.objects.count && status == LAM_OK; i++)
        if (wholes[i])
            status = note_piece(all, &by_shape, (lami_whole){wholes[i], list.objects.data[i]});
    lami_map_finish(&by_shape);
    LAMI_FREE_VECTOR(list.shapes);
    LAMI_FREE_VECTOR(list.objects);
    return status == LAM_OK ? lami_map_insert(&all->groups_seen, group->slot, 0) : status;
}

lam_status lami_find_whole(lami_joined_parts *all, const lam_view *view, lam_object *object,
                           lami_map *groups_of_pieces, lami_whole *out) {
    const lam_object *group = object->parent;
    bool counts = false;
    if (lami_map_find(&all->groups_seen, group->slot) == LAM_NONE)
        LAMI_TRY(lami_is_piece(object, view, &counts));
    if (counts)
        LAMI_TRY(search_group(all, view, group, groups_of_pieces));
    const uint32_t index = lami_map_find(&all->by_piece, object->slot);
    *out = index < all->wholes.count ? all->wholes.data[index]
                                     : (lami_whole){lami_object_drawn_shape(object), object};
    return LAM_OK;
}
