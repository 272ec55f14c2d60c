/* The boxes of assemblies, and exploding them. */
#include "ais/annotation/annotation.h"
#include "prsmgr/figure.h"
#include "prsmgr/tree.h"

#include <lamina/context.h>
#include <lamina/shape.h>

static lam_box own_box(const lam_object *object) {
    if (lam_object_shape(object))
        return lam_transform_box(lam_object_world_transform(object),
                                 lam_shape_box(lam_object_shape(object)));
    if (lami_object_is_shown(object) && lami_is_figure(object)) {
        const lami_figure figure = lami_figure_of(object);
        return lami_figure_box(&figure, &object->world);
    }
    lam_box box = lami_box_empty();
    const lami_presentation *p = NULL;
    while (lami_object_next_structure(object, NULL, &p)) {
        const lam_persistence_mode mode = p->part ? p->part->persistence.mode : LAM_PERSIST_NONE;
        if (mode == LAM_PERSIST_ZOOM || mode == LAM_PERSIST_ROTATE ||
            mode == LAM_PERSIST_ZOOM_ROTATE)
            lami_box_add_point(&box, lami_map_point(&object->world, p->part->persistence.anchor));
        else if (mode == LAM_PERSIST_NONE &&
                 !lam_structure_has_flag(p->structure, LAM_STRUCTURE_INFINITE))
            box = lam_box_union(box, lam_structure_box(p->structure));
    }
    return box;
}

lam_box lam_object_box(const lam_object *object) {
    lam_box box = lami_box_empty();
    for (const lam_object *o = object; o;) {
        const bool counts = o == object || !lam_object_starts_erased(o) || lami_object_is_shown(o);
        if (counts)
            box = lam_box_union(box, own_box(o));
        o = counts ? lam_object_next(o, object) : lami_object_skip(o, object);
    }
    return box;
}

typedef struct member {
    lam_object *object;
    size_t parent;
    lam_box box;      /* Of the parts in its subtree. */
    bool below_shape; /* Some ancestor has one. */
} member;

typedef LAMI_VECTOR(member) member_list;

static lam_status list_members(lam_object *root, member_list *members) {
    size_t parent = 0;
    for (lam_object *o = root; o; o = lam_object_next(o, root)) {
        while (o != root && members->data[parent].object != o->parent)
            parent = members->data[parent].parent;
        LAMI_TRY(lami_object_need_extra(o));
        const bool below_shape =
            o != root && (members->data[parent].below_shape || lam_object_shape(o->parent));
        LAMI_TRY(LAMI_PUSH(*members, (member){o, parent, lami_box_empty(), below_shape}));
        parent = members->count - 1;
    }
    return LAM_OK;
}

/* Annotations stay with their parent. So do the sketches and custom objects that hang on a part. */
static bool is_part(const member *candidate) {
    const lam_object *object = candidate->object;
    if (candidate->below_shape)
        return lam_shape_triangle_count(lam_object_shape(object)) > 0;
    return !lami_annotates(object);
}

static void spread(member *members, size_t count, double factor) {
    for (size_t i = count; i-- > 0;) {
        if (is_part(&members[i]))
            members[i].box = lam_box_union(members[i].box, own_box(members[i].object));
        lami_box_add_box(&members[members[i].parent].box, &members[i].box);
    }
    for (size_t i = 1; i < count; i++) {
        const member *parent = &members[members[i].parent];
        lam_transform to_parent;
        if (lami_box_is_empty(&members[i].box) ||
            !lam_transform_invert(lam_object_world_transform(parent->object), &to_parent))
            continue;
        const lam_vec3 away =
            lami_sub(lami_box_center(&members[i].box), lami_box_center(&parent->box));
        members[i].object->extra->shift = lami_map_vector(&to_parent, lami_scale(away, factor));
    }
}

lam_status lam_object_set_explosion(lam_object *object, double factor) {
    LAMI_NOT_NULL(object);
    LAMI_REQUIRE(factor >= 0 && factor <= 1e6, "An explosion's factor must be from 0 to 1e6");
    LAMI_TRY(lami_begin_edit(object->manager));
    member_list members = {0};
    const lam_status status = list_members(object, &members);
    if (status == LAM_OK) {
        for (size_t i = 1; i < members.count; i++) {
            members.data[i].object->extra->shift = lami_vec3(0, 0, 0);
            members.data[i].object->extra->explosion = 0;
            members.data[i].object->extra->exploded = factor > 0;
        }
        lami_object_moved(object);
        spread(members.data, members.count, factor);
        object->extra->explosion = factor;
        lami_object_moved(object);
    }
    LAMI_FREE_VECTOR(members);
    return lami_end_edit(object->manager, status);
}

double lam_object_explosion(const lam_object *object) {
    return object && object->extra ? object->extra->explosion : 0;
}
