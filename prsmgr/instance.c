/* Instances: further occurrences of an object or a subassembly. */
#include "prsmgr/presentation.h"

const lam_object_class lami_instance_class = {.struct_size = sizeof(lam_object_class),
                                              .name = "instance",
                                              .data_size = sizeof(lami_instance)};

lam_object *lam_object_original(const lam_object *object) {
    if (!object || object->cls != &lami_instance_class)
        return NULL;
    return ((const lami_instance *)object->data)->original;
}

lam_object *lami_object_source(const lam_object *object) {
    lam_object *original = lam_object_original(object);
    return original ? original : lami_object_mutable(object);
}

static lam_status create_one(lam_object *model, lam_object **out) {
    lam_object *original = lami_object_source(model);
    LAMI_TRY(lami_object_need_extra(original));
    LAMI_TRY(lami_object_allocate(&lami_instance_class, out));
    lam_object *instance = *out;
    lam_object *first = original->extra->first_instance;
    *lami_instance_of(instance) =
        (lami_instance){.original = lam_object_ref(original), .next = first};
    if (first)
        lami_instance_of(first)->previous = instance;
    original->extra->first_instance = instance;
    original->extra->instance_count++;
    lami_object_note_instanced(original);
    lami_object_note_held(original);
    instance->selection_modes = model->selection_modes;
    instance->selection_flags = model->selection_flags;
    return LAM_OK;
}

/* An instance follows its original, so what another instance adds to that has to be copied. */
static lam_status copy_overrides(lam_object *instance, const lam_object *model) {
    if (model->cls != &lami_instance_class)
        return LAM_OK;
    instance->drawer = lami_drawer_ref(model->drawer);
    return lam_object_set_name(instance, model->name);
}

void lami_instance_disconnect(lam_object *instance) {
    const lami_instance *links = lami_instance_of(instance);
    lami_object_extra *extra = links->original->extra;
    if (links->next)
        lami_instance_of(links->next)->previous = links->previous;
    if (links->previous)
        lami_instance_of(links->previous)->next = links->next;
    else
        extra->first_instance = links->next;
    extra->instance_count--;
    if (extra->donor == instance)
        extra->donor = NULL;
}

static lam_status mirror_descendants(lam_object *root, lam_object *copy) {
    LAMI_TRY(copy_overrides(copy, root));
    const lam_object *copied = root;
    for (lam_object *o = root->first_child; o; o = lam_object_next(o, root)) {
        for (; copied != o->parent; copied = copied->parent)
            copy = copy->parent;
        lam_object *child = NULL;
        LAMI_TRY(create_one(o, &child));
        child->local = o->local;
        lami_object_link(copy, child, NULL);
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

static bool can_lend(const lami_presentation *presentation, int mode) {
    return presentation->mode == mode && !presentation->view && !presentation->depends &&
           !(presentation->flags & LAMI_PRESENTATION_STALE);
}

static void copy_part(lam_builder *builder, const lami_presentation *from) {
    const lami_part *part = from->part;
    if (part)
        lam_builder_begin_part(builder, LAM_DESC(lam_part_desc, .persistence = &part->persistence,
                                                 .flags = part->flags, .layer = part->layer,
                                                 .priority = part->priority, .has_priority = true));
    for (size_t group = 0; group < from->group_count; group++) {
        lam_aspect aspect = LAM_INIT(lam_aspect);
        if (lam_builder_check(builder, lam_structure_get_aspect(from->structure, group, &aspect)))
            lami_builder_add_role(builder, lam_structure_group_array(from->structure, group),
                                  from->roles[group], &aspect);
    }
}

static bool copy_from(lam_builder *builder, const lam_object *donor, int mode) {
    bool copied = false;
    for (const lami_presentation *p = donor ? donor->presentations : NULL; p; p = p->next) {
        if (can_lend(p, mode)) {
            copy_part(builder, p);
            copied = true;
        }
    }
    return copied;
}

bool lami_instance_borrow(lam_builder *builder, int mode) {
    lam_object *original = lam_object_original(builder->object);
    if (!original || original->cls == &lami_shape_class) /* A shape's arrays are shared anyway. */
        return false;
    const bool copied =
        copy_from(builder, original, mode) || copy_from(builder, original->extra->donor, mode);
    original->extra->donor = builder->object;
    return copied;
}
