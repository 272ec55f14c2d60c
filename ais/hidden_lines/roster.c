/* Each part has a box on the screen, in a tree. An edit that leaves a part's shape, place and
 * planes as they were changes no other part's lines. Otherwise it may change those of the parts
 * that reach behind the part's old or new box, and to draw these takes the parts that reach before
 * them. Dashed lines give way to their neighbours at any depth, so with dashes only the place on
 * the screen counts, and the neighbours' lines are needed too. */
#include "ais/hidden_lines/roster.h"

#include "base/linear.h"
#include "base/map.h"
#include "prsmgr/presentation.h"
#include "prsmgr/shape_object.h"

#include <stdlib.h>

/* In pixels. It stands for the reach of a part that passes beside the eye. */
#define FAR_OFF 1e9

typedef struct lami_roster_entry {
    lam_shape *shape; /* Held. NULL for an object that takes no part. */
    lam_box box;      /* In pixels and depth. */
    uint64_t stance;  /* A hash of all else that decides what it hides. */
    uint64_t look;    /* And of what decides which of its own lines show. */
    bool is_drawn, has_dashes;
} entry;

static lam_box screen_box(lam_view *view, lam_object *object) {
    const lam_camera *camera = lam_view_camera(view);
    const lam_box own = lam_shape_box(lami_object_drawn_shape(object));
    lam_box box = lami_box_empty();
    for (unsigned i = 0; i < 8; i++)
        lami_box_add_point(
            &box,
            lam_camera_project(camera, lami_map_point(&object->world, lami_box_corner(&own, i))));
    const double margin = lam_view_pixel_ratio(view);
    if (!lami_is_finite(lami_box_size(&box)) ||
        (box.min.z <= 0 && lam_camera_projection(camera) == LAM_PERSPECTIVE))
        return (lam_box){{-FAR_OFF, -FAR_OFF, -FAR_OFF},
                         {FAR_OFF, FAR_OFF, lami_max(box.max.z, FAR_OFF)}};
    return (lam_box){{box.min.x - margin, box.min.y - margin, box.min.z},
                     {box.max.x + margin, box.max.y + margin, box.max.z}};
}

static entry describe(lam_object *object, lam_view *view, const lam_clip_plane *sides) {
    lami_attributes attributes;
    const lami_drawing_role role =
        object ? lami_find_drawing_role(object, view, sides, &attributes) : LAMI_TAKES_NO_PART;
    if (role == LAMI_TAKES_NO_PART)
        return (entry){0};
    const uint64_t place = lami_hash_bytes(&object->world, sizeof(object->world)) +
                           2 * (uint64_t)object->serial + attributes.unclipped;
    const lam_edge_style *edges = &attributes.edges;
    const uint32_t look[] = {
        edges->tangent,     edges->seam, edges->no_silhouettes,
        edges->dash_hidden, role,        object->extra && object->extra->elements.styles.count > 0};
    return (entry){lam_shape_ref(lami_object_drawn_shape(object)),
                   screen_box(view, object),
                   lami_hash_planes(place, attributes.planes, attributes.plane_count),
                   lami_hash_bytes(look, sizeof(look)),
                   role == LAMI_GIVES_LINES,
                   role == LAMI_GIVES_LINES && edges->dash_hidden};
}

/* Gives back the entry that was there, but lets go of its shape. */
static entry replace(lami_roster *roster, uint32_t slot, entry fresh) {
    const entry old = roster->entries.data[slot];
    roster->triangles +=
        lam_shape_triangle_count(fresh.shape) - lam_shape_triangle_count(old.shape);
    roster->drawn_count += (size_t)fresh.is_drawn - old.is_drawn;
    roster->dashed_count += (size_t)fresh.has_dashes - old.has_dashes;
    roster->entries.data[slot] = fresh;
    if (fresh.shape != old.shape || fresh.stance != old.stance)
        lami_bvh_touch(&roster->tree, slot);
    lam_shape_unref(old.shape);
    return old;
}

static lam_status make_room(lami_roster *roster, size_t count) {
    LAMI_TRY(LAMI_RESERVE(roster->entries, count));
    LAMI_TRY(lami_bvh_reserve(&roster->tree, count));
    while (roster->entries.count < count)
        roster->entries.data[roster->entries.count++] = (entry){0};
    return LAM_OK;
}

static bool box_of_entry(void *user, uint32_t slot, lam_box *box) {
    const entry *e = &((const lami_roster *)user)->entries.data[slot];
    *box = e->box;
    return e->shape != NULL;
}

void lami_roster_finish(lami_roster *roster) {
    for (size_t i = 0; i < roster->entries.count; i++)
        lam_shape_unref(roster->entries.data[i].shape);
    lam_free(roster->entries.data);
    lami_bvh_finish(&roster->tree);
    *roster = (lami_roster){0};
}

lam_status lami_roster_fill(lami_roster *roster, const lami_manager *manager, lam_view *view) {
    lam_clip_plane sides[4];
    lami_find_sides(lam_view_camera(view), sides);
    lami_roster_finish(roster);
    LAMI_TRY(make_room(roster, manager->objects.count));
    for (uint32_t slot = 0; slot < manager->objects.count; slot++)
        replace(roster, slot, describe(manager->objects.data[slot], view, sides));
    return lami_bvh_update(&roster->tree, box_of_entry, roster);
}

/* Gathers slots, each once. */
typedef struct gathering {
    const lami_roster *roster;
    lami_slots *slots;
    lami_map seen;
    lam_box box;
    bool drawn_only;
    lam_status status;
} gathering;

static void add_slot(gathering *work, uint32_t slot) {
    if (work->status != LAM_OK || lami_map_find(&work->seen, slot) != LAM_NONE)
        return;
    work->status = lami_map_insert(&work->seen, slot, 0);
    if (work->status == LAM_OK)
        work->status = LAMI_PUSH(*work->slots, slot);
}

static bool meets(void *user, const lam_box *box) {
    return lami_boxes_overlap(box, &((const gathering *)user)->box);
}

static void take(void *user, uint32_t slot) {
    gathering *work = user;
    if (!work->drawn_only || work->roster->entries.data[slot].is_drawn)
        add_slot(work, slot);
}

enum { BEFORE = 1, BEHIND = 2 };

static void gather(gathering *work, lam_box box, unsigned directions) {
    box.min.z = directions & BEFORE ? -HUGE_VAL : box.min.z;
    box.max.z = directions & BEHIND ? HUGE_VAL : box.max.z;
    work->box = box;
    lami_bvh_query(&work->roster->tree, meets, take, work);
}

static int compare_slots(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static lam_status end_gathering(gathering *work) {
    lami_map_finish(&work->seen);
    if (work->slots->count > 1)
        qsort(work->slots->data, work->slots->count, sizeof(uint32_t), compare_slots);
    return work->status;
}

bool lami_slots_contain(const lami_slots *slots, uint32_t slot) {
    return slots->count > 0 &&
           bsearch(&slot, slots->data, slots->count, sizeof(slot), compare_slots);
}

static bool shows_exact_lines(const lam_object *object, const lam_view *view) {
    for (const lami_presentation *p = object->presentations; p; p = p->next)
        if ((p->flags & LAMI_PRESENTATION_REPLACES) && lami_presentation_view(p) == view)
            return true;
    return false;
}

/* The tree still has the boxes from before the edits. It finds no part that has since moved there,
 * but those are stale in any case. */
static void follow_object(lami_roster *roster, gathering *work, uint32_t slot, entry fresh) {
    const bool had_dashes = roster->dashed_count > 0;
    const entry old = replace(roster, slot, fresh);
    const bool has_dashes = had_dashes || roster->dashed_count > 0;
    const bool has_moved = fresh.shape != old.shape || fresh.stance != old.stance;
    if (has_moved || fresh.look != old.look)
        add_slot(work, slot);
    if (!has_moved && !(has_dashes && fresh.look != old.look))
        return;
    const entry *both[] = {&old, &fresh};
    for (size_t i = 0; i < 2; i++)
        if (both[i]->shape)
            gather(work, both[i]->box, has_dashes ? BEFORE | BEHIND : BEHIND);
}

lam_status lami_roster_follow(lami_roster *roster, const lami_manager *manager, lam_view *view,
                              const lami_slot_log *edits, uint64_t place, lami_slots *stale) {
    lam_clip_plane sides[4];
    lami_find_sides(lam_view_camera(view), sides);
    LAMI_TRY(make_room(roster, manager->objects.count));
    gathering work = {roster, stale, .drawn_only = true};
    for (; place < edits->end; place++) {
        const uint32_t slot = lami_slot_log_at(edits, place);
        lam_object *object = manager->objects.data[slot];
        follow_object(roster, &work, slot, describe(object, view, sides));
        if (object && roster->entries.data[slot].is_drawn != shows_exact_lines(object, view))
            add_slot(&work, slot);
    }
    LAMI_TRY(end_gathering(&work));
    return lami_bvh_update(&roster->tree, box_of_entry, roster);
}

/* Gives the parts of `slots` that have lines, and those around them in `directions`. */
static lam_status widen(const lami_roster *roster, const lami_slots *slots, unsigned directions,
                        bool drawn_only, lami_slots *out) {
    gathering work = {roster, out, .drawn_only = drawn_only};
    for (size_t i = 0; i < slots->count && out->count < roster->tree.leaf_count; i++)
        if (roster->entries.data[slots->data[i]].is_drawn)
            gather(&work, roster->entries.data[slots->data[i]].box, directions);
    return end_gathering(&work);
}

static lam_status list_slot(const lami_roster *roster, lam_object *object, bool is_wanted,
                            lami_part_list *out) {
    const entry *e = &roster->entries.data[object->slot];
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    out->has_dashes |= is_wanted && e->has_dashes;
    return lami_add_part(out, object, e->shape, &attributes, !(is_wanted && e->is_drawn));
}

lam_status lami_roster_list(const lami_roster *roster, const lami_manager *manager,
                            const lami_slots *stale, lami_part_list *out) {
    for (size_t slot = 0; !stale && slot < roster->entries.count; slot++)
        if (roster->entries.data[slot].shape)
            LAMI_TRY(list_slot(roster, manager->objects.data[slot], true, out));
    if (!stale)
        return LAM_OK;
    lami_slots neighbours = {0};
    lami_slots all = {0};
    const lami_slots *drawn = roster->dashed_count > 0 ? &neighbours : stale;
    lam_status status =
        drawn == stale ? LAM_OK : widen(roster, stale, BEFORE | BEHIND, true, &neighbours);
    if (status == LAM_OK)
        status = widen(roster, drawn, BEFORE, false, &all);
    for (size_t i = 0; i < all.count && status == LAM_OK; i++)
        status = list_slot(roster, manager->objects.data[all.data[i]],
                           lami_slots_contain(drawn, all.data[i]), out);
    LAMI_FREE_VECTOR(neighbours);
    LAMI_FREE_VECTOR(all);
    return status;
}
