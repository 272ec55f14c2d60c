#include "prsmgr/sync.h"

#include "base/linear.h"

#include <lamina/context.h>

static const lami_part plain = {.priority = LAM_PRIORITY_NORMAL};

/* Places a part of an object: moves the anchor from the object's coordinates to the world's, and
 * returns the transform that goes before the persistence. */
static lam_transform place_persistent(const lam_transform *world, lam_persistence *persistence) {
    const lam_persistence_mode mode = persistence->mode;
    if (mode != LAM_PERSIST_ZOOM && mode != LAM_PERSIST_ROTATE && mode != LAM_PERSIST_ZOOM_ROTATE)
        return *world;
    persistence->anchor = lami_map_point(world, persistence->anchor);
    if (mode != LAM_PERSIST_ZOOM)
        return lami_identity();
    return lami_frame(lami_normalize(lami_column(world, 0)), lami_normalize(lami_column(world, 1)),
                      lami_normalize(lami_column(world, 2)), lami_vec3(0, 0, 0));
}

static lam_status place(lami_presentation *presentation, const lam_object *object) {
    lam_structure *structure = presentation->structure;
    if (!presentation->part || presentation->part->persistence.mode == LAM_PERSIST_NONE)
        return lam_structure_set_transform(structure, object->world);
    lam_persistence persistence = presentation->part->persistence;
    const lam_transform transform = place_persistent(&object->world, &persistence);
    LAMI_TRY(lam_structure_set_persistence(structure, &persistence));
    return lam_structure_set_transform(structure, transform);
}

void lami_presentation_place(lami_presentation *presentation, const lam_object *object) {
    /* Finite transforms can multiply to one that is not. There is then nowhere to show it. */
    const bool nowhere = place(presentation, object) != LAM_OK;
    if (nowhere != lam_structure_has_flag(presentation->structure, LAM_STRUCTURE_HIDDEN))
        lam_structure_set_flag(presentation->structure, LAM_STRUCTURE_HIDDEN, nowhere);
}

static lam_status patch_aspects(lami_presentation *presentation,
                                const lami_attributes *attributes) {
    lam_structure *structure = presentation->structure;
    for (size_t group = 0; group < presentation->group_count; group++) {
        lam_aspect aspect = LAM_INIT(lam_aspect);
        LAMI_TRY(lam_structure_get_aspect(structure, group, &aspect));
        presentation->styler(attributes, presentation->roles[group],
                             lam_structure_group_array(structure, group), &aspect);
        aspect.depth_offset = attributes->depth_offset;
        LAMI_TRY(lam_structure_set_aspect(structure, group, &aspect));
    }
    return LAM_OK;
}

static lam_status set_order(lam_structure *structure, const lami_part *part,
                            const lami_attributes *attributes) {
    const lam_layer layer = attributes->set & LAM_ATTRIBUTE_LAYER ? attributes->layer : part->layer;
    const int priority =
        attributes->set & LAM_ATTRIBUTE_PRIORITY ? attributes->priority : part->priority;
    if (priority != lam_structure_priority(structure))
        LAMI_TRY(lam_structure_set_priority(structure, priority));
    if (layer == lam_structure_layer(structure))
        return LAM_OK;
    const lam_status status = lam_structure_set_layer(structure, layer);
    return status == LAM_ERROR_ARGUMENT ? lam_structure_set_layer(structure, LAM_LAYER_DEFAULT)
                                        : status;
}

static lam_status set_clipping(lam_structure *structure, const lami_part *part,
                               const lami_attributes *attributes) {
    const bool unclipped = attributes->set & LAM_ATTRIBUTE_UNCLIPPED
                               ? attributes->unclipped
                               : (part->flags & LAM_STRUCTURE_UNCLIPPED) != 0;
    if (unclipped != lam_structure_has_flag(structure, LAM_STRUCTURE_UNCLIPPED))
        lam_structure_set_flag(structure, LAM_STRUCTURE_UNCLIPPED, unclipped);
    const lam_clip_plane *planes = NULL;
    const size_t count = lam_structure_clip_planes(structure, &planes);
    if (count == attributes->plane_count && lami_same_planes(planes, attributes->planes, count))
        return LAM_OK;
    return lam_structure_set_clip_planes(structure, attributes->planes, attributes->plane_count);
}

static bool is_hidden_in(const lami_presentation *presentation, const lam_object *object,
                         const lami_attributes *attributes, const lam_view *view) {
    if (lam_object_is_hidden_in(object, view))
        return true;
    if (presentation->flags & LAMI_PRESENTATION_COMPUTED)
        return false;
    for (const lami_presentation *p = object->presentations; p; p = p->next)
        if ((p->flags & LAMI_PRESENTATION_REPLACES) && lami_presentation_view(p) == view)
            return true;
    return lami_object_mode(object, attributes, view) != presentation->mode;
}

static lam_status set_hiding(const lami_presentation *presentation, const lam_object *object,
                             const lami_attributes *attributes) {
    const lam_scene *scene = object->manager->scene;
    const lam_view *only = lami_presentation_view(presentation);
    for (size_t i = 0; i < lam_scene_view_count(scene); i++) {
        lam_view *view = lam_scene_view(scene, i);
        if (only && only != view)
            continue;
        const bool hidden = is_hidden_in(presentation, object, attributes, view);
        if (hidden != lam_structure_is_hidden_in(presentation->structure, view))
            LAMI_TRY(lam_structure_set_hidden_in(presentation->structure, view, hidden));
    }
    return LAM_OK;
}

lam_status lami_presentation_sync(lami_presentation *presentation, lam_object *object,
                                  const lami_attributes *attributes) {
    const lami_part *part = presentation->part ? presentation->part : &plain;
    lam_structure *structure = presentation->structure;
    if (!(presentation->flags & LAMI_PRESENTATION_SHOWN))
        lami_presentation_place(presentation, object);
    if (presentation->flags & LAMI_PRESENTATION_OLD_ASPECTS)
        LAMI_TRY(patch_aspects(presentation, attributes));
    if (presentation->flags & LAMI_PRESENTATION_OLD_ELEMENTS)
        LAMI_TRY(lami_elements_apply(object, structure));
    presentation->flags &=
        (uint8_t) ~(LAMI_PRESENTATION_OLD_ASPECTS | LAMI_PRESENTATION_OLD_ELEMENTS);
    if (object->tint != lami_pack_color(lam_structure_highlight(structure)))
        LAMI_TRY(lam_structure_set_highlight(structure, lami_unpack_color(object->tint)));
    LAMI_TRY(set_order(structure, part, attributes));
    LAMI_TRY(set_clipping(structure, part, attributes));
    return set_hiding(presentation, object, attributes);
}

lam_status lami_structure_show_as(lam_structure *structure, const lam_object *object) {
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    LAMI_TRY(set_order(structure, &plain, &attributes));
    LAMI_TRY(set_clipping(structure, &plain, &attributes));
    return set_hiding(&(lami_presentation){.structure = structure}, object, &attributes);
}
