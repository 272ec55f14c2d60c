/* Replacing an object's shape, and keeping its styles by the application's ids. */
#include "base/float_mode.h"
#include "prsmgr/refresh.h"
#include "prsmgr/shape_object.h"
#include "prsmgr/stale.h"
#include "shape/shape.h"

#include <lamina/elements.h>

/* One occurrence's styles: those for the new shape until they are swapped in, and then the old. */
typedef struct restyled {
    lam_object *object;
    lami_elements elements;
} restyled;

typedef LAMI_VECTOR(restyled) restyled_list;

static uint32_t same_element(const lam_topology *from, const lam_topology *to, uint32_t element) {
    if (element < from->face_count)
        return lam_topology_find(to, LAM_OWNER_FACE, from->faces[element].id);
    if (element - from->face_count >= from->edge_count)
        return LAM_NONE;
    const uint32_t edge =
        lam_topology_find(to, LAM_OWNER_EDGE, from->edges[element - from->face_count].id);
    return edge == LAM_NONE ? edge : to->face_count + edge;
}

static lam_status carry_styles(lam_object *object, lam_shape *shape, restyled_list *list) {
    if (!object->extra || object->extra->elements.styles.count == 0)
        return LAM_OK;
    const lam_topology *from = NULL;
    const lam_topology *to = NULL;
    LAMI_TRY(lam_shape_get_topology(lam_object_shape(object), &from));
    LAMI_TRY(lam_shape_get_topology(shape, &to));
    LAMI_TRY(LAMI_PUSH(*list, (restyled){.object = object}));
    for (size_t i = 0; i < object->extra->elements.styles.count; i++) {
        lami_element style = object->extra->elements.styles.data[i];
        style.element = same_element(from, to, style.element);
        style.tint = 0;
        if (style.element != LAM_NONE)
            LAMI_TRY(lami_elements_put(&list->data[list->count - 1].elements, style));
    }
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
static lam_status replace(lam_object *object, lam_shape **shape, restyled_list *list) {
    LAMI_TRY(carry_styles(object, *shape, list));
    for (lam_object *o = lami_first_instance(object); o; o = lami_instance_of(o)->next)
        LAMI_TRY(carry_styles(o, *shape, list));
    swap(object, shape, list);
    const lam_status status = object->manager ? lami_refresh_one(object) : LAM_OK;
    if (status != LAM_OK) {
        swap(object, shape, list);
        return status;
    }
    lami_notify(object, LAMI_EVENT_RESHAPED);
    for (lam_object *o = lami_first_instance(object); o; o = lami_instance_of(o)->next) {
        lami_presentations_invalidate(o);
        lami_manager_enqueue(o);
        lami_notify(o, LAMI_EVENT_RESHAPED);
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

static void report(lam_object *object, const lam_topology *from, const lam_topology *to,
                   const lami_elements *old, lam_vanished_callback *vanished, void *user) {
    const uint32_t counts[] = {from->solid_count, from->face_count, from->edge_count,
                               from->corner_count};
    uint32_t element = 0;
    for (uint32_t kind = LAM_OWNER_SOLID; kind <= LAM_OWNER_VERTEX; kind++) {
        for (uint32_t i = 0; i < counts[kind - LAM_OWNER_SOLID]; i++) {
            const uint64_t id = id_of(from, kind, i);
            const bool styled = kind != LAM_OWNER_SOLID && was_styled(old, element++);
            if (lam_topology_find(to, kind, id) == LAM_NONE)
                LAMI_CALL_HOST(vanished(LAM_DESC(lam_vanished_event, .object = object, .id = id,
                                                 .kind = kind, .was_styled = styled),
                                        user));
        }
    }
}

lam_status lam_object_set_shape(lam_object *object, lam_shape *shape,
                                lam_vanished_callback *vanished, void *user) {
    LAMI_NOT_NULL(shape);
    LAMI_REQUIRE(object && object->cls == &lami_shape_class,
                 "Only an object made for a shape can be given another");
    const lam_topology *from = NULL;
    const lam_topology *to = NULL;
    if (vanished) {
        LAMI_TRY(lam_shape_get_topology(lam_object_shape(object), &from));
        LAMI_TRY(lam_shape_get_topology(shape, &to));
    }
    lami_manager *manager = object->manager;
    LAMI_TRY(lami_begin_edit(manager));
    lam_object_ref(object); /* Callbacks may remove it. */
    lam_shape *spare = lam_shape_ref(shape);
    restyled_list list = {0};
    const lam_status status = lami_end_edit(manager, replace(object, &spare, &list));
    const bool had_styles = list.count > 0 && list.data[0].object == object;
    if (status == LAM_OK && vanished)
        report(object, from, to, had_styles ? &list.data[0].elements : NULL, vanished, user);
    for (size_t i = 0; i < list.count; i++)
        lami_elements_finish(&list.data[i].elements);
    LAMI_FREE_VECTOR(list);
    lam_shape_unref(spare);
    lam_object_unref(object);
    return status;
}
