#include "prsmgr/instance.h"

#include "prsmgr/followers.h"
#include "prsmgr/references.h"
#include "prsmgr/tree.h"

static lam_status create_one(lam_object *model, lam_object **out) {
    lam_object *original = lami_object_source(model);
    LAMI_TRY(lami_object_need_extra(original));
    LAMI_TRY(lami_object_allocate(&lami_instance_class, out));
    lam_object *instance = *out;
    lam_object *first = original->extra->first_instance;
    *lami_instance_of(instance) =
        (lami_instance_links){.original = lam_object_ref(original), .next = first};
    if (first)
        lami_instance_of(first)->previous = instance;
    original->extra->first_instance = instance;
    original->extra->instance_count++;
    lami_object_note_instanced(original);
    lami_object_note_held(original);
    instance->pick_flags = model->pick_flags;
    instance->pick_modes = model->pick_modes;
    return LAM_OK;
}

/* An instance follows its original, so what another instance adds to that has to be copied. */
static lam_status copy_overrides(lam_object *instance, const lam_object *model) {
    if (model->cls != &lami_instance_class)
        return LAM_OK;
    lami_attributes values;
    memset(&values, 0, sizeof values);
    const char *name = NULL;
    for (const lam_object *o = model; lam_object_original(o); o = lami_object_model(o)) {
        if (o->drawer)
            lami_attributes_copy(&values, &o->drawer->values, o->drawer->values.set & ~values.set);
        name = name ? name : o->name;
    }
    LAMI_TRY(lami_drawer_get(&values, &instance->drawer));
    return lam_object_set_name(instance, name);
}

static lam_status follow(lam_object *instance, lam_object *leader) {
    LAMI_TRY(lami_object_need_extra(instance));
    LAMI_TRY(lami_object_need_extra(leader));
    lami_follower_link(instance, leader);
    lami_object_note_instanced(leader);
    for (size_t i = 0; i < leader->extra->elements.styles.count; i++) {
        lami_element style = leader->extra->elements.styles.data[i];
        style.tint = 0;
        LAMI_TRY(lami_elements_put(&instance->extra->elements, style));
    }
    return LAM_OK;
}

/* A mirror always has room for its transform, so that following a move cannot fail. */
static lam_status copy_place(lam_object *instance, const lam_object *model) {
    const lam_transform transform = lam_object_transform(model);
    if (lam_object_starts_erased(model))
        LAMI_TRY(lam_object_start_erased(instance));
    if (!lam_object_leader(instance))
        return lami_object_store_transform(instance, transform);
    instance->extra->is_mirror = true;
    instance->local = lami_copy(&transform, 1, sizeof transform);
    return instance->local ? LAM_OK : LAM_ERROR_MEMORY;
}

static lam_status copy_tree(lam_object *root, lam_object *copy, bool is_live) {
    LAMI_TRY(is_live ? follow(copy, root) : copy_overrides(copy, root));
    const lam_object *copied = root;
    for (lam_object *o = root->first_child; o; o = lam_object_next(o, root)) {
        for (; copied != o->parent; copied = copied->parent)
            copy = copy->parent;
        lam_object *child = NULL;
        LAMI_TRY(create_one(o, &child));
        lami_object_link(copy, child, NULL);
        LAMI_TRY(is_live ? follow(child, o) : copy_overrides(child, o));
        LAMI_TRY(copy_place(child, o));
        copied = o;
        copy = child;
    }
    return LAM_OK;
}

static lam_status keep_unless_failed(lam_status status, lam_object **made) {
    if (status != LAM_OK) {
        lam_object_unref(*made);
        *made = NULL;
    }
    return status;
}

static lam_status create_tree(lam_object *model, bool is_live, lam_object **out) {
    LAMI_REQUIRE(!(model->flags & LAMI_OBJECT_ROOT), "A context's defaults have no instances");
    LAMI_TRY(create_one(model, out));
    return keep_unless_failed(copy_tree(model, *out, is_live), out);
}

lam_status lami_create_mirror(lam_object *leader, lam_object **out) {
    LAMI_TRY(create_tree(leader, true, out));
    return keep_unless_failed(copy_place(*out, leader), out);
}

lam_status lam_object_create_instance(lam_object *original, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(original);
    return create_tree(original, false, out);
}

lam_status lam_object_create_live_instance(lam_object *leader, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(leader);
    LAMI_TRY(create_tree(leader, true, out));
    if (!lam_object_original(leader)) /* It is held as the original. */
        return LAM_OK;
    LAMI_TRY(keep_unless_failed(lami_object_hold(leader, *out), out));
    (*out)->extra->holds_leader = true;
    return LAM_OK;
}
