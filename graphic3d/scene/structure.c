/* The life of a structure, and where it shows. */
#include "graphic3d/scene/changes.h"
#include "graphic3d/scene/graph.h"
#include "graphic3d/scene/items.h"
#include "graphic3d/scene/layers.h"
#include "graphic3d/view/view.h"

#define PRIORITY_SHIFT 56U

static void set_order(lam_structure *structure, uint64_t time) {
    const uint64_t time_bits = ((uint64_t)1 << PRIORITY_SHIFT) - 1;
    lami_row_of(structure)->order =
        (uint64_t)structure->priority << PRIORITY_SHIFT | (time & time_bits);
}

lam_status lam_structure_create(lam_scene *scene, lam_structure **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(scene);
    lam_structure *structure = lam_alloc(1, sizeof *structure);
    const lam_status status =
        structure ? lami_table_take(&scene->instances, &structure->slot) : LAM_ERROR_MEMORY;
    if (status != LAM_OK) {
        lam_free(structure);
        return status;
    }
    structure->items = structure->first_items;
    structure->item_capacity = LAMI_COUNT(structure->first_items);
    structure->priority = LAM_PRIORITY_NORMAL;
    structure->references = 1;
    structure->scene = scene;
    structure->layer = scene->default_layer;
    lami_scene_instance *instance = lami_instance_at(scene, structure->slot);
    instance->structure = structure;
    instance->row.transform = lami_identity();
    instance->row.box = lami_box_empty();
    /* Views tell a slot's next tenant from this one by its revision. */
    structure->items_revision = (uint32_t)(++scene->counter * 0x9E3779B9U);
    scene->structure_count++;
    *out = structure;
    return LAM_OK;
}

lam_structure *lam_structure_ref(lam_structure *structure) {
    if (structure)
        structure->references++;
    return structure;
}

/* Showing again cannot fail. */
static lam_status hide_in(lam_view *view, uint32_t slot, bool hidden) {
    if (hidden)
        LAMI_TRY(LAMI_RESERVE(view->hidden, (size_t)slot + 1));
    while (hidden && view->hidden.count <= slot)
        view->hidden.data[view->hidden.count++] = false;
    if (slot < view->hidden.count)
        view->hidden.data[slot] = hidden;
    return LAM_OK;
}

static void free_structure(lam_structure *structure, lam_structure **doomed) {
    lam_scene *scene = structure->scene;
    lami_structure_release_groups(structure);
    if (structure->extras) {
        lami_structure_unlink(structure, doomed);
        lami_structure_set_watched(structure, false);
        lami_element_rows_finish(&structure->extras->elements);
        lam_free(structure->extras->clip_planes);
        lam_free(structure->extras);
        scene->extras_count--;
    }
    for (size_t i = 0; i < scene->views.count; i++)
        (void)hide_in(scene->views.data[i], structure->slot, false);
    lami_table_give_back(&scene->instances, structure->slot);
    if (structure->items != structure->first_items)
        lam_free(structure->items);
    lam_free(structure);
    scene->structure_count--;
}

void lam_structure_unref(lam_structure *structure) {
    if (!structure || --structure->references > 0)
        return;
    lam_scene *scene = structure->scene;
    lam_structure *doomed = NULL;
    free_structure(structure, &doomed);
    while (doomed) {
        lam_structure *next = doomed;
        doomed = next->extras->next_doomed;
        free_structure(next, &doomed);
    }
    lami_scene_free_if_unused(scene);
}

void lam_structure_disconnect(lam_structure *parent, lam_structure *child) {
    if (lami_structure_disconnect(parent, child))
        lam_structure_unref(child);
}

void lam_structure_display(lam_structure *structure) {
    if (!structure || structure->displayed || structure->scene->closed)
        return;
    lam_structure_ref(structure);
    structure->displayed = true;
    structure->layer->displayed_count++;
    set_order(structure, ++structure->scene->counter);
    if (structure->extras && structure->extras->inherits_stale)
        lami_structure_edited(structure);
    lami_structure_changed(structure, LAMI_CHANGE_PLACE);
}

void lam_structure_erase(lam_structure *structure) {
    if (!lam_structure_is_displayed(structure))
        return;
    lami_structure_changed(structure, LAMI_CHANGE_PLACE);
    structure->displayed = false;
    LAMI_INVARIANT(structure->layer->displayed_count > 0);
    structure->layer->displayed_count--;
    lam_structure_unref(structure);
}

bool lam_structure_is_displayed(const lam_structure *structure) {
    return structure && structure->displayed;
}

void lam_structure_set_flag(lam_structure *structure, lam_structure_flag flag, bool on) {
    if (!structure)
        return;
    const uint8_t flags = (uint8_t)(on ? structure->flags | flag : structure->flags & ~flag);
    if (flags == structure->flags)
        return;
    structure->flags = flags;
    lami_row_of(structure)->styled_only = flags & LAM_STRUCTURE_STYLED_ONLY;
    lami_structure_changed(structure, LAMI_CHANGE_ITEMS);
}

bool lam_structure_has_flag(const lam_structure *structure, lam_structure_flag flag) {
    return structure && (structure->flags & flag);
}

lam_status lam_structure_set_hidden_in(lam_structure *structure, lam_view *view, bool hidden) {
    LAMI_NOT_NULL(structure);
    LAMI_REQUIRE(view && view->scene == structure->scene,
                 "the view is not of the structure's scene");
    if (hidden == lami_view_hides(view, structure->slot))
        return LAM_OK;
    LAMI_TRY(hide_in(view, structure->slot, hidden));
    lami_structure_changed(structure, LAMI_CHANGE_PLACE);
    return LAM_OK;
}

bool lam_structure_is_hidden_in(const lam_structure *structure, const lam_view *view) {
    return structure && view && view->scene == structure->scene &&
           lami_view_hides(view, structure->slot);
}

lam_status lam_structure_set_view(lam_structure *structure, lam_view *view) {
    LAMI_NOT_NULL(structure);
    LAMI_REQUIRE(!view || view->scene == structure->scene,
                 "the view is not of the structure's scene");
    lami_extras *extras = structure->extras;
    if (extras ? extras->view == view && extras->confined == (view != NULL) : !view)
        return LAM_OK;
    LAMI_TRY(lami_structure_need_extras(structure));
    lami_structure_changed(structure, LAMI_CHANGE_PLACE);
    structure->extras->confined = view != NULL;
    structure->extras->view = view;
    lami_structure_changed(structure, LAMI_CHANGE_PLACE);
    return LAM_OK;
}

lam_view *lam_structure_view(const lam_structure *structure) {
    return structure && structure->extras ? structure->extras->view : NULL;
}

bool lami_structure_is_shown_in(const lam_structure *structure, const lam_view *view) {
    const lami_extras *extras = structure->extras;
    return structure->displayed && !(structure->flags & LAM_STRUCTURE_HIDDEN) &&
           !lami_view_hides(view, structure->slot) &&
           !(extras && extras->confined && extras->view != view);
}

lam_status lam_structure_set_priority(lam_structure *structure, int priority) {
    LAMI_NOT_NULL(structure);
    LAMI_REQUIRE(priority >= LAM_PRIORITY_LOWEST && priority <= LAM_PRIORITY_HIGHEST,
                 "a priority is from %d to %d", LAM_PRIORITY_LOWEST, LAM_PRIORITY_HIGHEST);
    if (priority == structure->priority)
        return LAM_OK;
    structure->priority = (uint8_t)priority;
    set_order(structure, lami_row_of(structure)->order);
    lami_structure_changed(structure, LAMI_CHANGE_STYLE);
    return LAM_OK;
}

int lam_structure_priority(const lam_structure *structure) {
    return structure ? structure->priority : 0;
}

lam_status lam_structure_set_layer(lam_structure *structure, lam_layer layer) {
    LAMI_NOT_NULL(structure);
    if (layer == structure->layer->id)
        return LAM_OK;
    lami_layer *found;
    LAMI_TRY(lami_scene_find_layer(structure->scene, layer, &found));
    lami_structure_changed(structure, LAMI_CHANGE_PLACE);
    structure->layer->displayed_count -= structure->displayed;
    found->displayed_count += structure->displayed;
    structure->layer = found;
    lami_structure_changed(structure, LAMI_CHANGE_PLACE);
    return LAM_OK;
}

lam_layer lam_structure_layer(const lam_structure *structure) {
    return structure ? structure->layer->id : 0;
}

void lam_structure_set_id(lam_structure *structure, uint64_t id) {
    if (structure)
        structure->id = id;
}

uint64_t lam_structure_id(const lam_structure *structure) {
    return structure ? structure->id : 0;
}

void lami_structure_set_owner(lam_structure *structure, void *owner) {
    structure->owner = owner;
}

void *lami_structure_owner(const lam_structure *structure) {
    return structure->owner;
}
