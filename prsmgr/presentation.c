#include "prsmgr/presentation.h"

#include "graphic3d/services.h"
#include "prsmgr/sync.h"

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
        lami_structure_set_owner(presentation->structure,
                                 NULL); /* A hover copy may keep it alive. */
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
        if (((*link)->flags & flags) == flags && (!view || lami_presentation_view(*link) == view))
            take_out(link);
        else
            link = &(*link)->next;
    }
}

void lami_presentations_abandon(lam_object *object) {
    lami_presentations_drop(object, NULL, LAMI_PRESENTATION_PENDING);
}

bool lami_presentations_have_fresh(const lam_object *object, int mode, const lam_view *view) {
    for (const lami_presentation *p = object->presentations; p; p = p->next)
        if (p->mode == mode && lami_presentation_view(p) == view &&
            !(p->flags & (LAMI_PRESENTATION_STALE | LAMI_PRESENTATION_COMPUTED)))
            return true;
    return false;
}

/* An instance takes a new mode from its original, and computing that may fail. What it showed
 * before then stays. */
static bool stands_in(const lami_presentation *presentation, const lam_object *object, int mode) {
    if (!(presentation->flags & LAMI_PRESENTATION_SHOWN) || lami_presentation_view(presentation))
        return false;
    for (const lami_presentation *p = object->presentations; p; p = p->next)
        if (p->mode == mode && !lami_presentation_view(p))
            return false;
    return true;
}

static bool is_wanted(const lami_presentation *presentation, const lam_object *object,
                      const lami_attributes *attributes) {
    if (!lami_object_is_shown(object))
        return false;
    const int mode = lami_object_mode(object, attributes, lami_presentation_view(presentation));
    if (presentation->mode != mode)
        return stands_in(presentation, object, mode);
    return !lami_presentation_view(presentation) ||
           (presentation->flags & LAMI_PRESENTATION_COMPUTED) ||
           presentation->mode != lami_object_mode(object, attributes, NULL);
}

/* Unwanted presentations are kept for later, unless they are stale or made for one camera. */
static bool is_useless(const lami_presentation *presentation, const lam_object *object,
                       bool wanted) {
    if (presentation->flags & LAMI_PRESENTATION_COMPUTED)
        return !wanted;
    return (presentation->flags & LAMI_PRESENTATION_STALE) &&
           (!wanted || lami_presentations_have_fresh(object, presentation->mode,
                                                     lami_presentation_view(presentation)));
}

static lam_status list_as_clipped(lam_object *object) {
    if (object->slot == LAM_NONE || (object->flags & LAMI_OBJECT_CLIPPED))
        return LAM_OK;
    LAMI_TRY(LAMI_PUSH(object->manager->clipped, object->slot));
    object->flags |= LAMI_OBJECT_CLIPPED;
    return LAM_OK;
}

/* Its own, or else the nearest that reaches it. Its parent's must be up to date. */
static uint32_t due_tint(const lam_object *object) {
    if (object->own_tint || !object->parent)
        return object->own_tint;
    if (!object->is_below_part || !lami_object_source(object)->is_annotation)
        return object->parent->tint;
    const lam_object *supplier = object;
    while (supplier && !supplier->own_tint)
        supplier = lami_next_supplier(object, supplier);
    return supplier ? supplier->own_tint : 0;
}

lam_status lami_presentations_commit(lam_object *object) {
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    object->tint = due_tint(object);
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
            status = lami_presentation_sync(p, object, &attributes);
        show(p, wanted);
    }
    if (status != LAM_OK)
        lami_manager_enqueue(object);
    return status;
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

void lami_object_set_tint(lam_object *object, lam_color tint) {
    object->own_tint = lami_pack_color(tint);
    for (lam_object *o = object; o;) {
        if (o != object && (o->own_tint || lami_stands_apart(o, object))) {
            o = lami_object_skip(o, object);
            continue;
        }
        o->tint = due_tint(o);
        const lam_color color = lami_unpack_color(o->tint);
        if (o->slot != LAM_NONE)
            lami_slot_log_add(&o->manager->tinted, o->slot);
        for (const lami_presentation *p = o->presentations; p; p = p->next)
            if (lam_structure_set_highlight(p->structure, color) != LAM_OK)
                lami_manager_enqueue(o);
        o = lam_object_next(o, object);
    }
}

lam_status lam_object_set_id(lam_object *object, uint64_t id) {
    LAMI_NOT_NULL(object);
    if (object->slot != LAM_NONE) {
        lami_ids *ids = &object->manager->ids;
        LAMI_TRY(lami_ids_reserve(ids, id != 0, object->manager->objects.count));
        lami_ids_remove(ids, object->id, object->slot);
        lami_ids_add(ids, id, object->slot);
        lami_slot_log_add(&object->manager->tinted, object->slot); /* For its caps. */
    }
    object->id = id;
    for (const lami_presentation *p = object->presentations; p; p = p->next)
        lam_structure_set_id(p->structure, id);
    return LAM_OK;
}
