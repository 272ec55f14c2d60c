#include "prsmgr/immediate.h"

#include "prsmgr/excerpt.h"
#include "prsmgr/shape_object.h"

static void empty(lami_immediate_list *list) {
    for (size_t i = 0; i < list->structures.count; i++) {
        lam_structure_erase(list->structures.data[i]);
        lam_structure_unref(list->structures.data[i]);
    }
    list->structures.count = 0;
}

void lami_immediate_begin(lami_immediate_list *list) {
    if (list->depth++ == 0)
        empty(list);
}

void lami_immediate_end(lami_immediate_list *list) {
    if (list->depth == 0 || --list->depth > 0)
        return;
    for (size_t i = 0; i < list->structures.count; i++)
        lam_structure_display(list->structures.data[i]);
}

void lami_immediate_finish(lami_immediate_list *list) {
    empty(list);
    LAMI_FREE_VECTOR(list->structures);
}

lam_status lami_immediate_add(lami_immediate_list *list, lam_structure *structure) {
    if (list->depth == 0)
        return lam_fail(LAM_ERROR_STATE, "The immediate list is filled between begin and end");
    LAMI_TRY(LAMI_PUSH(list->structures, structure));
    lam_structure_ref(structure);
    return LAM_OK;
}

static lam_status copy_visibility(const lam_scene *scene, lam_structure *copy,
                                  const lam_structure *original) {
    const lam_clip_plane *planes = NULL;
    const size_t count = lam_structure_clip_planes(original, &planes);
    if (count > 0)
        LAMI_TRY(lam_structure_set_clip_planes(copy, planes, count));
    const lam_structure_flag flags[] = {LAM_STRUCTURE_INFINITE, LAM_STRUCTURE_UNCLIPPED};
    for (size_t i = 0; i < LAMI_COUNT(flags); i++)
        lam_structure_set_flag(copy, flags[i], lam_structure_has_flag(original, flags[i]));
    for (size_t i = 0; i < lam_scene_view_count(scene); i++)
        if (lam_structure_is_hidden_in(original, lam_scene_view(scene, i)))
            LAMI_TRY(lam_structure_set_hidden_in(copy, lam_scene_view(scene, i), true));
    return lam_structure_set_view(copy, lam_structure_view(original));
}

lam_status lami_copy_placement(const lam_scene *scene, lam_structure *copy,
                               const lam_structure *original, lam_layer layer) {
    LAMI_TRY(copy_visibility(scene, copy, original));
    lam_layer_settings settings = LAM_INIT(lam_layer_settings);
    LAMI_TRY(lam_scene_get_layer_settings(scene, lam_structure_layer(original), &settings));
    if (settings.immediate)
        layer = lam_structure_layer(original);
    else if (lam_structure_layer(original) == LAM_LAYER_ANNOTATION)
        layer = LAM_LAYER_TOPMOST;
    LAMI_TRY(lam_structure_set_layer(copy, layer));
    LAMI_TRY(lam_structure_set_priority(copy, lam_structure_priority(original)));
    lam_persistence persistence = LAM_INIT(lam_persistence);
    LAMI_TRY(lam_structure_get_persistence(original, &persistence));
    if (persistence.mode != LAM_PERSIST_NONE)
        LAMI_TRY(lam_structure_set_persistence(copy, &persistence));
    return lam_structure_set_transform(copy, lam_structure_transform(original));
}

lam_status lami_add_excerpt(lam_structure *structure, lam_array *array, uint32_t first_element,
                            uint32_t element_count, const lam_aspect *aspect) {
    if (!array->data.elements)
        return LAM_OK;
    /* A text is all of one element, and a copy of its primitives would lack its letters. */
    if (array->attachment && array->attachment->text)
        return array->data.elements[0] - first_element < element_count
                   ? lam_structure_add_group(structure, array, aspect)
                   : LAM_OK;
    lam_array *excerpt;
    LAMI_TRY(lami_array_excerpt(array, first_element, element_count, &excerpt));
    const lam_status status = excerpt->data.primitive_count > 0
                                  ? lam_structure_add_group(structure, excerpt, aspect)
                                  : LAM_OK;
    lam_array_unref(excerpt);
    return status;
}

typedef struct copy_request {
    lam_object *object;
    uint32_t first_element, element_count;
    lam_color tint;
} copy_request;

static lam_status add_run(lam_structure *copy, const lami_presentation *original,
                          const copy_request *request) {
    lam_shape *shape = lam_object_shape(request->object);
    const lam_topology *topology = NULL;
    /* The original may draw a bare mesh, whose triangles do not know their faces. */
    if (original->styler == lami_style_shape && (original->depends & LAMI_CHANGE_ELEMENTS))
        LAMI_TRY(lam_shape_get_topology(shape, &topology));
    for (size_t group = 0; group < lam_structure_group_count(original->structure); group++) {
        lam_array *array = lam_structure_group_array(original->structure, group);
        lam_aspect aspect = LAM_INIT(lam_aspect);
        LAMI_TRY(lam_structure_get_aspect(original->structure, group, &aspect));
        if (topology && array == lam_shape_mesh(shape))
            array = topology->triangles;
        LAMI_TRY(
            lami_add_excerpt(copy, array, request->first_element, request->element_count, &aspect));
    }
    return LAM_OK;
}

static lam_status style_run(lam_structure *copy, const copy_request *request) {
    lam_structure_set_flag(copy, LAM_STRUCTURE_STYLED_ONLY, true);
    for (uint32_t i = 0; i < request->element_count; i++) {
        const lami_element *own = lami_element_find(request->object, request->first_element + i);
        LAMI_TRY(lam_structure_set_element_style(
            copy, request->first_element + i,
            LAM_DESC(lam_element_style, .color = lami_unpack_color(own ? own->color : 0),
                     .tint = request->tint, .hidden = own && own->hidden)));
    }
    return LAM_OK;
}

static lam_status fill_copy(lam_structure *copy, const lami_presentation *original,
                            const copy_request *request) {
    const lam_scene *scene = request->object->manager->scene;
    LAMI_TRY(lami_copy_placement(scene, copy, original->structure, LAM_LAYER_TOP));
    if (request->element_count > 0) {
        LAMI_TRY(add_run(copy, original, request));
        return style_run(copy, request);
    }
    LAMI_TRY(lam_structure_connect(copy, original->structure));
    LAMI_TRY(lami_elements_apply(request->object, copy));
    return lam_structure_set_highlight(copy, request->tint);
}

lam_status lami_add_hover_copy(lam_object *object, uint32_t first_element, uint32_t element_count,
                               lam_color tint) {
    const copy_request request = {object, first_element, element_count, tint};
    const lami_presentation *original = NULL;
    while (lami_object_next_structure(object, NULL, &original)) {
        lam_structure *copy = NULL;
        LAMI_TRY(lam_structure_create(object->manager->scene, &copy));
        lam_status status = fill_copy(copy, original, &request);
        if (status == LAM_OK)
            status = lami_immediate_add(&object->manager->hover, copy);
        lam_structure_unref(copy);
        LAMI_TRY(status);
    }
    return LAM_OK;
}
