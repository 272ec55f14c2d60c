/* A batch has one structure for each way in which its figures are placed (layer, priority, planes
 * and hiding), with one array for each look. Any change draws the whole batch again, which takes
 * the same time in a drawing of any size.
 *
 * Its usual chords are fine enough until it spans some hundreds of pixels. So the walk for those
 * that need more skips each branch that is out of view or smaller than that, and finds only a few.
 */
#include "prsmgr/batch_drawing.h"

#include "prsmgr/refresh.h"
#include "prsmgr/sync.h"

#include <lamina/view.h>

#include <stdlib.h>

/* While a camera moves, a redraw refines about this many figures. */
enum { MOVING_BUDGET = 2048 };

typedef struct drawn {
    uint64_t placing, look; /* Hashes. */
    const lam_object *object;
} drawn;

static int compare_drawn(const void *left, const void *right) {
    const drawn *a = left;
    const drawn *b = right;
    if (a->placing != b->placing)
        return a->placing < b->placing ? -1 : 1;
    if (a->look != b->look)
        return a->look < b->look ? -1 : 1;
    return (a->object->slot > b->object->slot) - (a->object->slot < b->object->slot);
}

static lami_boldness boldness_of(const lam_object *object) {
    return lami_batches_boldness(object->manager->batches, object->slot);
}

/* A batch's lines are in the world, so the steps of their dashes are scaled as the object is. */
static lam_aspect aspect_in_world(const lam_object *object, const lami_figure *figure,
                                  const lami_attributes *attributes) {
    lam_aspect aspect = lami_figure_aspect(figure, attributes);
    if (aspect.dash_step > 0)
        aspect.dash_step =
            LAMI_CLAMP(aspect.dash_step * lami_largest_scale(&object->world), 1e-29, 1e29);
    const lami_boldness bold = boldness_of(object);
    if (bold.width > 0) {
        aspect.color = bold.color;
        aspect.width = LAMI_MAX(aspect.width, bold.width);
    }
    return aspect;
}

static drawn classify(const lam_object *object, const lami_figure *figure) {
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    const bool has_priority = attributes.set & LAM_ATTRIBUTE_PRIORITY;
    uint64_t placing[] = {(uint64_t)attributes.layer, attributes.unclipped,
                          has_priority ? attributes.priority : LAM_PRIORITY_NORMAL, 0};
    if (boldness_of(object).width > 0)
        placing[2] = LAM_PRIORITY_HIGHEST;
    for (size_t i = 0; i < lami_hiding_count(object); i++)
        placing[3] += lami_hash_bytes(&object->extra->hidden_in.data[i].view, sizeof(lam_view *));
    const lam_aspect aspect = aspect_in_world(object, figure, &attributes);
    const float look[] = {
        aspect.color.r, aspect.color.g, aspect.color.b,          aspect.color.a,
        aspect.width,   aspect.dashes,  (float)aspect.dash_step, (float)aspect.depth_offset};
    return (drawn){lami_hash_planes(lami_hash_bytes(placing, sizeof placing), attributes.planes,
                                    attributes.plane_count),
                   lami_hash_bytes(look, sizeof look), object};
}

/* Lists the figures that the batch draws, and measures them. */
static size_t list_drawn(const lami_manager *manager, lami_batch *batch, drawn *list) {
    size_t count = 0;
    batch->drawn_box = lami_box_empty();
    batch->is_straight = true;
    for (size_t i = 0; i < batch->members.count; i++) {
        const lam_object *object = manager->objects.data[batch->members.data[i].slot];
        if (!lami_is_batched(object))
            continue;
        const lami_figure figure = lami_figure_of(object);
        const lam_box box = lami_figure_box(&figure, &object->world);
        lami_box_add_box(&batch->drawn_box, &box);
        batch->is_straight &= figure.is_straight;
        list[count++] = classify(object, &figure);
    }
    batch->drawn_count = count;
    qsort(list, count, sizeof *list, compare_drawn);
    return count;
}

static lami_fineness fineness_of(const lami_manager *manager, const lami_batch *batch) {
    if (batch->drawn_count == 0)
        return (lami_fineness){0};
    return lami_fineness_for(manager, &batch->drawn_box, LAMI_DRAWN_ERROR, batch->is_straight);
}

static lam_status add_in_world(lami_figure_strokes *strokes, const lam_object *object,
                               const lami_fineness *fineness) {
    lami_chords *chords = &strokes->chords;
    const size_t first = chords->points.count;
    const double focus_error = chords->focus_error;
    const lami_figure figure = lami_figure_of(object);
    LAMI_TRY(lami_strokes_add(strokes, object, &figure, fineness));
    for (size_t i = first; i < chords->points.count; i++)
        chords->points.data[i] = lami_map_point(&object->world, chords->points.data[i]);
    if (chords->focus_error != focus_error)
        chords->focus = lami_map_point(&object->world, chords->focus);
    return LAM_OK;
}

/* Adds figures of one look. */
static lam_status add_group(lam_structure *structure, const drawn *list, size_t count,
                            const lami_fineness *fineness) {
    lami_figure_strokes strokes = {0};
    lam_status status = LAM_OK;
    for (size_t i = 0; i < count && status == LAM_OK; i++)
        status = add_in_world(&strokes, list[i].object, fineness);
    lam_array *lines = NULL;
    if (status == LAM_OK)
        status = lami_strokes_lines(&strokes, false, &lines);
    lami_strokes_finish(&strokes);
    LAMI_TRY(status);
    lami_attributes attributes;
    lami_object_resolve(list->object, &attributes);
    const lami_figure figure = lami_figure_of(list->object);
    const lam_aspect aspect = aspect_in_world(list->object, &figure, &attributes);
    status = lam_structure_add_group(structure, lines, &aspect);
    lam_array_unref(lines);
    return status;
}

static lam_status add_structure(const lam_object *object, lami_batch_structures *structures) {
    LAMI_TRY(LAMI_RESERVE(*structures, structures->count + 1));
    LAMI_TRY(lam_structure_create(object->manager->scene, &structures->data[structures->count]));
    lam_structure *structure = structures->data[structures->count++];
    LAMI_TRY(lami_structure_show_as(structure, object));
    return boldness_of(object).width > 0
               ? lam_structure_set_priority(structure, LAM_PRIORITY_HIGHEST)
               : LAM_OK;
}

static lam_status make_structures(const drawn *list, size_t count, const lami_fineness *fineness,
                                  lami_batch_structures *out) {
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && list[end].placing == list[first].placing &&
               list[end].look == list[first].look)
            end++;
        if (first == 0 || list[first].placing != list[first - 1].placing)
            LAMI_TRY(add_structure(list[first].object, out));
        LAMI_TRY(add_group(out->data[out->count - 1], &list[first], end - first, fineness));
    }
    return LAM_OK;
}

static lam_status draw_batch(lami_batches *batches, lami_batch *batch) {
    drawn *list = lam_alloc(batch->members.count + 1, sizeof *list);
    if (!list)
        return LAM_ERROR_MEMORY;
    const size_t count = list_drawn(batches->manager, batch, list);
    const lami_fineness fineness = fineness_of(batches->manager, batch);
    lami_batch_structures made = {0};
    const lam_status status = make_structures(list, count, &fineness, &made);
    lami_batch_drop_structures(status == LAM_OK ? &batch->structures : &made);
    if (status == LAM_OK) {
        batch->structures = made;
        for (size_t i = 0; i < made.count; i++)
            lam_structure_display(made.data[i]);
        /* Their highlights are made of chords too. */
        for (size_t i = 0; i < count && fineness.stamp != batch->stamp; i++)
            lami_notify(lami_object_mutable(list[i].object), LAMI_EVENT_CHANGED);
        batch->stamp = fineness.stamp;
        batch->is_redrawn = false;
        batches->figures_drawn += count;
    }
    lam_free(list);
    return status;
}

/* Refines the members that have presentations. `*is_refined` is set if any is finer than usual. */
static lam_status refine_members(lami_batches *batches, const lami_batch *batch,
                                 uint64_t count_limit, bool *is_refined) {
    const lami_manager *manager = batches->manager;
    for (size_t i = 0; i < batch->members.count; i++) {
        const lami_figure_slot *place = &manager->figure_slots.data[batch->members.data[i].slot];
        if (place->is_batched)
            continue;
        lam_object *object = manager->objects.data[batch->members.data[i].slot];
        const bool differs = lami_figure_needs_refining(object);
        batches->is_behind |= differs && batches->figures_drawn >= count_limit;
        if (differs && batches->figures_drawn < count_limit) {
            LAMI_TRY(lami_refresh_fineness(object));
            batches->figures_drawn += lami_figure_of(object).count;
        }
        *is_refined |= differs || place->stamp != 0;
    }
    return LAM_OK;
}

static lam_status draw_watched(lami_batches *batches, uint64_t count_limit) {
    for (size_t i = batches->watched.count; i-- > 0;) {
        lami_batch *batch = &batches->all.data[batches->watched.data[i]];
        const bool differs = fineness_of(batches->manager, batch).stamp != batch->stamp;
        if (batch->is_redrawn || (differs && batches->figures_drawn < count_limit))
            LAMI_TRY(draw_batch(batches, batch));
        else
            batches->is_behind |= differs;
        bool is_refined = batch->stamp != 0;
        LAMI_TRY(refine_members(batches, batch, count_limit, &is_refined));
        batch->is_watched = is_refined;
        if (!is_refined)
            batches->watched.data[i] = batches->watched.data[--batches->watched.count];
    }
    return LAM_OK;
}

static bool may_be_coarse(void *user, const lam_box *box) {
    const lami_manager *manager = ((const lami_batches *)user)->manager;
    const double size = lami_length(lami_box_size(box));
    return lami_windows_allow(manager->windows.data, manager->windows.count, lami_box_center(box),
                              size / 2) < LAMI_DRAWN_ERROR * size;
}

static void watch(void *batches, uint32_t index) {
    lami_batches_watch(batches, index);
}

lam_status lami_batches_draw(lami_batches *batches, const lam_view *view) {
    if (!batches)
        return LAM_OK;
    lami_manager *manager = batches->manager;
    LAMI_TRY(lami_batches_update(batches));
    LAMI_TRY(lami_update_windows(manager));
    if (!batches->is_behind && batches->windows_hash == manager->windows_hash)
        return LAM_OK;
    lami_bvh_query(&batches->tree, may_be_coarse, watch, batches);
    batches->is_behind = false;
    batches->windows_hash = manager->windows_hash;
    manager->busy = batches->is_refining = true;
    const lam_status status = draw_watched(
        batches, lam_view_is_moving(view) ? batches->figures_drawn + MOVING_BUDGET : UINT64_MAX);
    manager->busy = batches->is_refining = false;
    batches->is_behind |= status != LAM_OK;
    return status;
}
