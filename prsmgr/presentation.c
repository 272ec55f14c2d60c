/* The presentations of one object: which it needs, computing them, and showing them. */
#include "prsmgr/presentation.h"

#include "graphic3d/services.h"

#include <lamina/context.h>

#define ASPECT_ATTRIBUTES                                                                          \
    (LAM_ATTRIBUTE_COLOR | LAM_ATTRIBUTE_MATERIAL | LAM_ATTRIBUTE_TRANSPARENCY |                   \
     LAM_ATTRIBUTE_LINE_WIDTH | LAM_ATTRIBUTE_SHADING | LAM_ATTRIBUTE_BACK_FACE_CULLING |          \
     LAM_ATTRIBUTE_EDGE_STYLE)

static void show(lami_presentation *presentation, bool shown) {
    presentation->flags &= (uint8_t)~LAMI_PRESENTATION_PENDING;
    if (shown == ((presentation->flags & LAMI_PRESENTATION_SHOWN) != 0))
        return;
    presentation->flags ^= LAMI_PRESENTATION_SHOWN;
    if (presentation->mode == LAM_DISPLAY_HIDDEN_LINE) {
        const lam_object *object = lami_structure_owner(presentation->structure);
        object->manager->hidden_line_count += shown ? 1 : SIZE_MAX;
    }
    if (shown)
        lam_structure_display(presentation->structure);
    else
        lam_structure_erase(presentation->structure);
}

void lami_presentation_free(lami_presentation *presentation) {
    if (presentation->structure) {
        show(presentation, false);
        lami_structure_set_owner(presentation->structure, NULL); /* A shadow may keep it alive. */
    }
    lam_structure_unref(presentation->structure);
    lam_free(presentation->part);
    lam_free(presentation);
}

static void take_out(lami_presentation **link) {
    lami_presentation *presentation = *link;
    *link = presentation->next;
    lami_presentation_free(presentation);
}

void lami_presentations_drop(lam_object *object, const lam_view *view, unsigned flags) {
    for (lami_presentation **link = &object->presentations; *link;) {
        if (((*link)->flags & flags) == flags && (!view || (*link)->view == view))
            take_out(link);
        else
            link = &(*link)->next;
    }
}

void lami_presentations_abandon(lam_object *object) {
    lami_presentations_drop(object, NULL, LAMI_PRESENTATION_PENDING);
}

void lami_presentations_mark(lam_object *object, uint32_t changes) {
    for (lami_presentation *p = object->presentations; p; p = p->next) {
        if (changes & p->depends)
            p->flags |= LAMI_PRESENTATION_STALE;
        if (changes & ASPECT_ATTRIBUTES)
            p->flags |= LAMI_PRESENTATION_OLD_ASPECTS;
    }
}

void lami_presentations_invalidate(lam_object *object) {
    for (lami_presentation *p = object->presentations; p; p = p->next)
        p->flags |= LAMI_PRESENTATION_STALE;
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

static bool has_fresh(const lam_object *object, int mode, const lam_view *view) {
    for (const lami_presentation *p = object->presentations; p; p = p->next)
        if (p->mode == mode && p->view == view &&
            !(p->flags & (LAMI_PRESENTATION_STALE | LAMI_PRESENTATION_COMPUTED)))
            return true;
    return false;
}

static lam_status compute(lam_object *object, const lami_attributes *attributes, int mode,
                          lam_view *view) {
    if (has_fresh(object, mode, view))
        return LAM_OK;
    lam_object *source = lami_object_source(object);
    lam_builder builder = lami_builder_begin(object, attributes);
    if (!lami_instance_borrow(&builder, mode))
        lam_builder_check(&builder,
                          LAMI_CALL_CLASS(source, source->cls->compute(source, mode, &builder)));
    return lami_builder_end(&builder, mode, view, 0);
}

lam_status lami_presentations_prepare(lam_object *object) {
    if (!lami_object_source(object)->cls->compute)
        return LAM_OK;
    const lami_manager *manager = object->manager;
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    const int common_mode = lami_object_mode(object, &attributes, NULL);
    LAMI_TRY(compute(object, &attributes, common_mode, NULL));
    for (size_t i = 0; i < manager->view_modes.count; i++) {
        lam_view *view = manager->view_modes.data[i].view;
        const int mode = lami_object_mode(object, &attributes, view);
        if (mode != common_mode)
            LAMI_TRY(compute(object, &attributes, mode, view));
    }
    return LAM_OK;
}

static bool is_wanted(const lami_presentation *presentation, const lam_object *object,
                      const lami_attributes *attributes) {
    if (!lami_object_is_shown(object) ||
        presentation->mode != lami_object_mode(object, attributes, presentation->view))
        return false;
    return !presentation->view || (presentation->flags & LAMI_PRESENTATION_COMPUTED) ||
           presentation->mode != lami_object_mode(object, attributes, NULL);
}

/* Unwanted presentations are kept for later, unless they are stale or made for one camera. */
static bool is_useless(const lami_presentation *presentation, const lam_object *object,
                       bool wanted) {
    if (presentation->flags & LAMI_PRESENTATION_COMPUTED)
        return !wanted;
    return (presentation->flags & LAMI_PRESENTATION_STALE) &&
           (!wanted || has_fresh(object, presentation->mode, presentation->view));
}

static lam_status list_as_clipped(lam_object *object) {
    if (object->slot == LAM_NONE || (object->flags & LAMI_OBJECT_CLIPPED))
        return LAM_OK;
    LAMI_TRY(LAMI_PUSH(object->manager->clipped, object->slot));
    object->flags |= LAMI_OBJECT_CLIPPED;
    return LAM_OK;
}

lam_status lami_presentations_commit(lam_object *object) {
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    object->tint = object->own_tint || !object->parent ? object->own_tint : object->parent->tint;
    for (lami_presentation **link = &object->presentations; *link;) {
        if (is_useless(*link, object, is_wanted(*link, object, &attributes)))
            take_out(link);
        else
            link = &(*link)->next;
    }
    lam_status status = attributes.plane_count > 0 ? list_as_clipped(object) : LAM_OK;
    for (lami_presentation *p = object->presentations; p; p = p->next) {
        const bool wanted = is_wanted(p, object, &attributes);
        if (wanted && status == LAM_OK)
            status = lami_presentation_dress(p, object, &attributes);
        show(p, wanted);
    }
    if (status != LAM_OK)
        lami_manager_enqueue(object);
    return status;
}

bool lami_object_is_shown_in(const lam_object *object, const lam_view *view) {
    return lami_object_is_shown(object) && !lam_object_is_hidden_in(object, view);
}

lam_structure *lami_object_next_structure(const lam_object *object, const lam_view *view,
                                          const lami_presentation **cursor) {
    for (const lami_presentation *p = *cursor ? (*cursor)->next : object->presentations; p;
         p = p->next) {
        if ((p->flags & LAMI_PRESENTATION_SHOWN) && p->group_count > 0 &&
            (!view || lami_structure_is_shown_in(p->structure, view))) {
            *cursor = p;
            return p->structure;
        }
    }
    return NULL;
}
