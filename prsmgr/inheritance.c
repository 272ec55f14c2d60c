/* An object caches its world transform, and a link to the nearest ancestor that sets an attribute
 * which it does not. An edit only unsettles a subtree, and each object is settled again, from its
 * parent, when it is next read. Each link adds at least one attribute, so resolving takes no more
 * steps than there are attributes, however deep the tree. */
#include "prsmgr/inheritance.h"

#include "base/linear.h"
#include "prsmgr/manager.h"

void lami_object_unsettle(lam_object *root) {
    for (lam_object *o = root; o;) {
        const bool was_settled = !(o->flags & LAMI_OBJECT_UNSETTLED);
        o->flags |= LAMI_OBJECT_UNSETTLED;
        o = was_settled ? lam_object_next(o, root) : lami_object_skip(o, root);
    }
}

static uint32_t own_attributes(const lam_object *object) {
    return object->drawer ? object->drawer->values.set : 0;
}

lam_transform lam_object_transform(const lam_object *object) {
    if (!object)
        return (lam_transform){0};
    if (object->flags & LAMI_OBJECT_WORLD_IS_LOCAL)
        return object->world;
    return object->local ? *object->local : lami_identity();
}

/* To the bit, so that a transform reads back as it was set. */
static bool is_identity(const lam_transform *transform) {
    bool is_same = true;
    for (int i = 0; i < 12; i++)
        is_same &=
            transform->m[i / 4][i % 4] == (i / 4 == i % 4) && !signbit(transform->m[i / 4][i % 4]);
    return is_same;
}

lam_status lami_object_reserve_transform(lam_object *object) {
    if (object->local)
        return LAM_OK;
    const lam_transform own = lam_object_transform(object);
    object->local = lami_copy(&own, 1, sizeof own);
    if (!object->local)
        return LAM_ERROR_MEMORY;
    object->flags &= ~(uint32_t)LAMI_OBJECT_WORLD_IS_LOCAL;
    return LAM_OK;
}

static lam_status store_apart(lam_object *object, lam_transform transform) {
    if (!is_identity(&transform))
        LAMI_TRY(lami_object_reserve_transform(object));
    if (object->local)
        *object->local = transform;
    object->flags &= ~(uint32_t)LAMI_OBJECT_WORLD_IS_LOCAL;
    return LAM_OK;
}

lam_status lami_object_store_transform(lam_object *object, lam_transform transform) {
    if (object->local || lam_object_parent(object))
        return store_apart(object, transform);
    object->world = transform;
    object->flags |= LAMI_OBJECT_WORLD_IS_LOCAL;
    return LAM_OK;
}

lam_status lami_object_prepare_for_parent(lam_object *object) {
    return store_apart(object, lam_object_transform(object));
}

bool lami_object_is_part(const lam_object *object) {
    const lam_object *source = lami_object_source(object);
    return (source->cls->compute || source->cls->compute_view) && !source->is_annotation;
}

static void settle_below_parent(lam_object *object) {
    lam_object *parent = lam_object_parent(object);
    LAMI_INVARIANT(!parent || !(object->flags & LAMI_OBJECT_WORLD_IS_LOCAL));
    lam_transform local = lam_object_transform(object);
    for (int row = 0; parent && object->extra && row < 3; row++)
        local.m[row][3] += lami_component(object->extra->shift, row);
    object->world = parent ? lam_transform_multiply(parent->world, local) : local;

    lam_object *supplier = parent;
    while (supplier && !(own_attributes(supplier) & ~own_attributes(object)))
        supplier = supplier->inherits;
    object->inherits = supplier;
    object->is_below_part = parent && (parent->is_below_part || lami_object_is_part(parent));
    object->flags &= ~(uint32_t)LAMI_OBJECT_UNSETTLED;
}

void lami_object_settle(const lam_object *object) {
    if (!(object->flags & LAMI_OBJECT_UNSETTLED))
        return;
    /* On the way up, the stale `inherits` links record the way down again. */
    lam_object *top = lami_object_mutable(object);
    top->inherits = NULL;
    while (top->parent && (top->parent->flags & LAMI_OBJECT_UNSETTLED)) {
        top->parent->inherits = top;
        top = top->parent;
    }
    while (top) {
        lam_object *below = top->inherits;
        settle_below_parent(top);
        top = below;
    }
}

lam_transform lam_object_world_transform(const lam_object *object) {
    if (!object)
        return (lam_transform){0};
    lami_object_settle(object);
    return object->world;
}

/* `known` has the attributes that nearer objects have decided. */
static void inherit(lami_attributes *out, uint32_t *known, const lami_drawer *drawer) {
    if (!drawer)
        return;
    const uint32_t taken = drawer->values.set & ~*known;
    lami_attributes_copy(out, &drawer->values, taken);
    *known |= taken;
    if ((taken & LAM_ATTRIBUTE_MATERIAL) && lami_color_is_set(out->material.color))
        *known |= LAM_ATTRIBUTE_COLOR;
}

const lam_object *lami_next_supplier(const lam_object *heir, const lam_object *supplier) {
    if (!heir->is_below_part || !lami_object_source(heir)->is_annotation)
        return supplier->inherits;
    return lami_object_is_part(supplier->parent) ? NULL : supplier->parent;
}

bool lami_stands_apart(const lam_object *object, const lam_object *ancestor) {
    if (!object->is_below_part || !lami_object_source(object)->is_annotation)
        return false;
    const lam_object *supplier = object;
    while (supplier && supplier != ancestor)
        supplier = lami_next_supplier(object, supplier);
    return !supplier;
}

static void inherit_from_tree(lami_attributes *out, uint32_t *known, const lam_object *object) {
    lami_object_settle(object);
    for (const lam_object *o = object; o; o = lami_next_supplier(object, o))
        inherit(out, known, o->drawer);
}

void lami_object_resolve(const lam_object *object, lami_attributes *out) {
    *out = (lami_attributes){.material.struct_size = sizeof(lam_material),
                             .edges.struct_size = sizeof(lam_edge_style)};
    if (!object)
        return;
    uint32_t known = 0;
    inherit_from_tree(out, &known, object);
    for (const lam_object *o = object; o->cls == &lami_instance_class;) {
        o = lami_object_model(o);
        inherit_from_tree(out, &known, o);
    }
    const uint32_t nearer = out->set;
    if (object->manager)
        inherit(out, &known, object->manager->root->drawer);
    out->defaulted = (uint16_t)(out->set & ~nearer);
}

int lami_object_mode(const lam_object *object, const lami_attributes *attributes,
                     const lam_view *view) {
    const lami_manager *manager = object->manager;
    unsigned mode = attributes->mode;
    if (!(attributes->set & ~(uint32_t)attributes->defaulted & LAM_ATTRIBUTE_DISPLAY_MODE))
        for (size_t i = 0; i < manager->view_modes.count; i++)
            if (manager->view_modes.data[i].view == view)
                mode = (unsigned)manager->view_modes.data[i].mode;
    return lami_object_source(object)->cls->modes >> mode & 1U ? (int)mode : 0;
}
