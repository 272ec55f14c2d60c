#include "prsmgr/object.h"

#include "base/linear.h"

#include <lamina/context.h>

const lam_object_class lami_group_class = {.struct_size = sizeof(lam_object_class),
                                           .name = "group"};

const lam_object_class lami_instance_class = {.struct_size = sizeof(lam_object_class),
                                              .name = "instance",
                                              .data_size = sizeof(lami_instance_links)};

lam_status lami_object_allocate(const lam_object_class *cls, lam_object **out) {
    lam_object *object = lam_alloc(1, sizeof(*object) + cls->data_size);
    if (!object)
        return LAM_ERROR_MEMORY;
    atomic_init(&object->references, 1);
    object->slot = LAM_NONE;
    object->cls = cls;
    object->flags = LAMI_OBJECT_UNSETTLED;
    *out = object;
    return LAM_OK;
}

lam_status lam_object_create(const lam_object_class *cls, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(cls);
    LAMI_REQUIRE(cls->struct_size >= offsetof(lam_object_class, bound_view),
                 "An object class needs its struct_size");
    lam_object_class known;
    LAMI_TRY(LAMI_READ_DESC(known, cls));
    LAMI_REQUIRE(cls->compute || cls->compute_view, "An object class needs a compute function");
    LAMI_REQUIRE(cls->data_size <= SIZE_MAX / 2, "An object class has too large a data_size");
    LAMI_REQUIRE((unsigned)cls->view_update <= LAM_UPDATE_WITH_PLANES, "Unknown view_update");
    LAMI_TRY(lami_object_allocate(cls, out));
    (*out)->is_custom = true;
    return LAM_OK;
}

bool lami_object_has_view_bound(const lam_object *object) {
    const lam_object_class *cls = lami_object_source(object)->cls;
    return cls->compute_view &&
           cls->struct_size >= offsetof(lam_object_class, bound_view) + sizeof cls->bound_view &&
           cls->bound_view;
}

double lami_object_bound_view(const lam_object *object, lam_box *box) {
    *box = lami_box_empty();
    if (!lami_object_has_view_bound(object))
        return HUGE_VAL;
    lam_object *source = lami_object_source(object);
    lam_box own = lami_box_empty();
    const double reach = LAMI_CALL_CLASS(source, source->cls->bound_view(source, &own));
    own = lami_map_box(&object->world, &own);
    if (!(reach >= 0) || lami_box_is_empty(&own) || !lami_is_finite(lami_box_size(&own)))
        return HUGE_VAL;
    *box = own;
    return reach;
}

lam_status lam_object_create_group(lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    return lami_object_allocate(&lami_group_class, out);
}

lam_status lami_object_need_extra(lam_object *object) {
    if (!object->extra)
        object->extra = lam_alloc(1, sizeof(*object->extra));
    return object->extra ? LAM_OK : LAM_ERROR_MEMORY;
}

lam_object *lam_object_ref(lam_object *object) {
    if (object)
        lami_retain(&object->references);
    return object;
}

void *lam_object_data(lam_object *object, const lam_object_class *cls) {
    return object && object->cls == cls ? object->data : NULL;
}

lam_object *lam_object_original(const lam_object *object) {
    if (!object || object->cls != &lami_instance_class)
        return NULL;
    return ((const lami_instance_links *)object->data)->original;
}

lam_object *lam_object_leader(const lam_object *object) {
    return object && object->extra ? object->extra->leader : NULL;
}

lam_object *lami_object_model(const lam_object *object) {
    return lam_object_leader(object) ? object->extra->leader : lam_object_original(object);
}

lam_object *lami_object_source(const lam_object *object) {
    lam_object *original = lam_object_original(object);
    return original ? original : lami_object_mutable(object);
}

lam_status lam_object_set_name(lam_object *object, const char *name) {
    LAMI_NOT_NULL(object);
    char *copy = name ? lami_copy_string(name) : NULL;
    if (name && !copy)
        return LAM_ERROR_MEMORY;
    lam_free(object->name);
    object->name = copy;
    return LAM_OK;
}

const char *lam_object_name(const lam_object *object) {
    while (object && !object->name)
        object = lami_object_model(object);
    return object ? object->name : "";
}

uint64_t lam_object_id(const lam_object *object) {
    return object ? object->id : 0;
}

void lam_object_set_user(lam_object *object, void *user) {
    if (object)
        object->user = user;
}

void *lam_object_user(const lam_object *object) {
    return object ? object->user : NULL;
}

lam_object *lam_object_parent(const lam_object *object) {
    if (!object || !object->parent || (object->parent->flags & LAMI_OBJECT_ROOT))
        return NULL;
    return object->parent;
}

lam_object *lam_object_first_child(const lam_object *object) {
    return object ? object->first_child : NULL;
}

lam_object *lam_object_next_sibling(const lam_object *object) {
    return object ? object->next : NULL;
}

size_t lam_object_child_count(const lam_object *object) {
    return object ? object->child_count : 0;
}

lam_object *lami_object_skip(const lam_object *object, const lam_object *root) {
    for (; object && object != root; object = object->parent)
        if (object->next)
            return object->next;
    return NULL;
}

lam_object *lam_object_next(const lam_object *object, const lam_object *root) {
    return object && object->first_child ? object->first_child : lami_object_skip(object, root);
}

lam_object *lami_next_reached(const lam_object *object, const lam_object *root,
                              lami_showing showing) {
    lam_object *next = lam_object_next(object, root);
    while (next && showing == LAMI_SHOW && (next->flags & LAMI_OBJECT_KEPT_OFF))
        next = lami_object_skip(next, root);
    return next;
}

lam_status lam_object_start_erased(lam_object *object) {
    LAMI_NOT_NULL(object);
    if (object->manager)
        return lam_fail(LAM_ERROR_STATE, "The object is in a context already, so erase it there");
    object->flags |= LAMI_OBJECT_STARTS_ERASED | LAMI_OBJECT_KEPT_OFF;
    return LAM_OK;
}

bool lam_object_starts_erased(const lam_object *object) {
    return object && (object->flags & LAMI_OBJECT_STARTS_ERASED);
}

const char *lam_object_class_name(const lam_object *object) {
    const char *name = object ? lami_object_source(object)->cls->name : NULL;
    return name ? name : "";
}

bool lam_object_stays_erased(const lam_object *object) {
    return object && (object->flags & LAMI_OBJECT_KEPT_OFF);
}

lami_hiding *lami_object_hiding(const lam_object *object, const lam_view *view) {
    for (size_t i = 0; i < lami_hiding_count(object); i++)
        if (object->extra->hidden_in.data[i].view == view)
            return &object->extra->hidden_in.data[i];
    return NULL;
}

bool lam_object_is_hidden_in(const lam_object *object, const lam_view *view) {
    return lami_object_hiding(object, view) != NULL;
}

bool lami_object_is_shown_in(const lam_object *object, const lam_view *view) {
    return lami_object_is_shown(object) && !lam_object_is_hidden_in(object, view);
}
