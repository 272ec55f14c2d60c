/* Replacing an object's shape, and keeping its styles by the application's ids. */
#include "base/float_mode.h"
#include "prsmgr/refresh.h"
#include "prsmgr/shape_object.h"
#include "prsmgr/stale.h"
#include "prsmgr/succession.h"
#include "shape/shape.h"

#include <lamina/elements.h>

/* One occurrence's styles: those for the new shape until they are swapped in, and then the old. */
typedef struct restyled {
    lam_object *object;
    lami_elements elements;
} restyled;

typedef LAMI_VECTOR(restyled) restyled_list;

static lam_status carry_style(lami_element style, const lam_topology *from, const lam_topology *to,
                              const lami_succession *succession, lami_elements *out) {
    const bool is_face = style.element < from->face_count;
    style.tint = 0;
    if (lami_element_is_plain(style) || style.element >= from->face_count + from->edge_count)
        return LAM_OK;
    lami_heirs heirs = {succession, is_face ? LAM_OWNER_FACE : LAM_OWNER_EDGE,
                        is_face ? from->faces[style.element].id
                                : from->edges[style.element - from->face_count].id};
    for (uint64_t id; lami_next_heir(&heirs, &id);) {
        const uint32_t index = lam_topology_find(to, heirs.kind, id);
        style.element = is_face ? index : to->face_count + index;
        if (index != LAM_NONE &&
            (id == heirs.id || lami_map_find(&out->index, style.element) == LAM_NONE))
            LAMI_TRY(lami_elements_put(out, style));
    }
    return LAM_OK;
}

/* Does all that can fail for one occurrence. */
static lam_status prepare(lam_object *object, lam_shape *shape, const lami_succession *succession,
                          restyled_list *list) {
    LAMI_TRY(lami_expect_reshape(object, succession));
    if (!object->extra || object->extra->elements.styles.count == 0)
        return LAM_OK;
    const lam_topology *from = NULL;
    const lam_topology *to = NULL;
    LAMI_TRY(lam_shape_get_topology(lam_object_shape(object), &from));
    LAMI_TRY(lam_shape_get_topology(shape, &to));
    LAMI_TRY(LAMI_PUSH(*list, (restyled){.object = object}));
    for (size_t i = 0; i < object->extra->elements.styles.count; i++)
        LAMI_TRY(carry_style(object->extra->elements.styles.data[i], from, to, succession,
                             &list->data[list->count - 1].elements));
    return LAM_OK;
}

static void swap(lam_object *object, lam_shape **shape, restyled_list *list) {
    lam_shape *old = lam_object_shape(object);
    *(lam_shape **)object->data = *shape;
    *shape = old;
    for (size_t i = 0; i < list->count; i++) {
        const lami_elements elements = list->data[i].object->extra->elements;
        list->data[i].object->extra->elements = list->data[i].elements;
        list->data[i].elements = elements;
    }
    lami_presentations_invalidate(object);
}

/* On success `*shape` is the old one. */
static lam_status replace(lam_object *object, lam_shape **shape, const lami_succession *succession,
                          restyled_list *list) {
    LAMI_TRY(prepare(object, *shape, succession, list));
    for (lam_object *o = lami_first_instance(object); o; o = lami_instance_of(o)->next)
        LAMI_TRY(prepare(o, *shape, succession, list));
    swap(object, shape, list);
    const lam_status status = object->manager ? lami_refresh_one(object) : LAM_OK;
    if (status != LAM_OK) {
        swap(object, shape, list);
        return status;
    }
    lami_notify_reshaped(object, succession);
    for (lam_object *o = lami_first_instance(object); o; o = lami_instance_of(o)->next) {
        lami_presentations_invalidate(o);
        lami_manager_enqueue(o);
        lami_notify_reshaped(o, succession);
    }
    (void)lami_instances_update(object); /* Those that fail stay queued. */
    return LAM_OK;
}

static uint64_t id_of(const lam_topology *topology, uint32_t kind, uint32_t index) {
    if (kind == LAM_OWNER_SOLID)
        return topology->solids[index].id;
    if (kind == LAM_OWNER_FACE)
        return topology->faces[index].id;
    return kind == LAM_OWNER_EDGE ? topology->edges[index].id : topology->corners[index].id;
}

static bool was_styled(const lami_elements *old, uint32_t element) {
    const uint32_t index = old ? lami_map_find(&old->index, element) : LAM_NONE;
    return index != LAM_NONE && (old->styles.data[index].color || old->styles.data[index].hidden);
}

static bool has_heir(lami_heirs heirs, const lam_topology *to) {
    uint64_t id;
    return lami_next_heir(&heirs, &id) && lam_topology_find(to, heirs.kind, id) != LAM_NONE;
}

static void report(lam_object *object, const lam_topology *from, const lam_topology *to,
                   const lami_elements *old, const lami_succession *succession,
                   const lam_rebuild_desc *desc) {
    const uint32_t counts[] = {from->solid_count, from->face_count, from->edge_count,
                               from->corner_count};
    uint32_t element = 0;
    for (uint32_t kind = LAM_OWNER_SOLID; kind <= LAM_OWNER_VERTEX; kind++) {
        for (uint32_t i = 0; i < counts[kind - LAM_OWNER_SOLID]; i++) {
            const uint64_t id = id_of(from, kind, i);
            const bool styled = kind != LAM_OWNER_SOLID && was_styled(old, element++);
            if (!has_heir((lami_heirs){succession, kind, id}, to))
                LAMI_CALL_HOST(
                    desc->vanished(LAM_DESC(lam_vanished_event, .object = object, .id = id,
                                            .kind = kind, .was_styled = styled),
                                   desc->user));
        }
    }
}

static lam_status rebuild(lam_object *object, lam_shape *shape, const lami_succession *succession,
                          const lam_rebuild_desc *desc) {
    const lam_topology *from = NULL;
    const lam_topology *to = NULL;
    if (desc->vanished) {
        LAMI_TRY(lam_shape_get_topology(lam_object_shape(object), &from));
        LAMI_TRY(lam_shape_get_topology(shape, &to));
    }
    lami_manager *manager = object->manager;
    LAMI_TRY(lami_begin_edit(manager));
    lam_object_ref(object); /* Callbacks may remove it, or give it yet another shape. */
    lam_shape_ref(shape);
    lam_shape *spare = lam_shape_ref(shape);
    restyled_list list = {0};
    const lam_status status = lami_end_edit(manager, replace(object, &spare, succession, &list));
    const bool had_styles = list.count > 0 && list.data[0].object == object;
    if (status == LAM_OK && desc->vanished)
        report(object, from, to, had_styles ? &list.data[0].elements : NULL, succession, desc);
    for (size_t i = 0; i < list.count; i++)
        lami_elements_finish(&list.data[i].elements);
    LAMI_FREE_VECTOR(list);
    lam_shape_unref(spare);
    lam_shape_unref(shape);
    lam_object_unref(object);
    return status;
}

lam_status lam_object_rebuild(lam_object *object, lam_shape *shape, const lam_rebuild_desc *desc) {
    LAMI_NOT_NULL(shape);
    LAMI_REQUIRE(object && object->cls == &lami_shape_class,
                 "Only an object made for a shape can be given another");
    lam_rebuild_desc options;
    LAMI_TRY(LAMI_READ_DESC(options, desc));
    lami_succession succession;
    lam_status status =
        lami_succession_init(&succession, &options, lam_object_shape(object), shape);
    if (status == LAM_OK)
        status = rebuild(object, shape, &succession, &options);
    lami_succession_finish(&succession);
    return status;
}

lam_status lam_object_set_shape(lam_object *object, lam_shape *shape,
                                lam_vanished_callback *vanished, void *user) {
    return lam_object_rebuild(object, shape,
                              LAM_DESC(lam_rebuild_desc, .vanished = vanished, .user = user));
}
