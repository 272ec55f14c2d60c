/* Making instances: further occurrences of an object or a subassembly. */
#include "prsmgr/inheritance.h"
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
    instance->drawer = lami_drawer_ref(model->drawer);
    return lam_object_set_name(instance, model->name);
}

static lam_status mirror_descendants(lam_object *root, lam_object *copy) {
    LAMI_TRY(copy_overrides(copy, root));
    const lam_object *copied = root;
    for (lam_object *o = root->first_child; o; o = lam_object_next(o, root)) {
        for (; copied != o->parent; copied = copied->parent)
            copy = copy->parent;
        lam_object *child = NULL;
        LAMI_TRY(create_one(o, &child));
        lami_object_link(copy, child, NULL);
        LAMI_TRY(lami_object_store_transform(child, lam_object_transform(o)));
        if (lam_object_starts_erased(o))
            LAMI_TRY(lam_object_start_erased(child));
        LAMI_TRY(copy_overrides(child, o));
        copied = o;
        copy = child;
    }
    return LAM_OK;
}

lam_status lam_object_create_instance(lam_object *original, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(original);
    LAMI_REQUIRE(!(original->flags & LAMI_OBJECT_ROOT), "A context's defaults have no instances");
    lam_object *root = NULL;
    LAMI_TRY(create_one(original, &root));
    const lam_status status = mirror_descendants(original, root);
    if (status == LAM_OK)
        *out = root;
    else
        lam_object_unref(root);
    return status;
}
