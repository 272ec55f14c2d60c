/* The labels in and near the picture are sorted by priority, and each in turn shows if its
 * rectangle is free. A hashed grid of the rectangles taken so far keeps that test short. A label
 * whose anchor is behind a part waits for a second round, and so takes only the room that is left.
 *
 * To stay calm while the camera moves, a label that showed last time goes before its equals that
 * did not, and a hidden one returns only once it has a gap all round. So settling twice under one
 * camera changes nothing. */
#include "graphic3d/view/crowd.h"

#include "graphic3d/text/text.h"
#include "graphic3d/view/footprint.h"
#include "graphic3d/view/sight_line.h"

#include <stdlib.h>

/* In logical pixels. */
enum { RETURN_GAP = 3, CELL_SIDE = 48 };

/* Labels are settled in a picture this much larger, and so before they come into sight. */
#define SPREAD 1.25

/* One that is BEHIND is drawn, since some of it may stand out from the part. */
enum { HIDDEN, SHOWN, BEHIND };

typedef struct contender {
    uint64_t key, order;
    double min[2], max[2]; /* In logical pixels. */
    lam_vec3 anchor;
    const lami_view_layer *layer; /* If the parts of that can hide it. */
    int priority;
    bool was_shown, is_behind;
} contender;

/* All that the outcome depends on. */
typedef struct circumstances {
    lam_vec3 eye;
    lam_transform rotation;
    double projection[2][4];
    double pixel_ratio;
    int width, height;
    uint64_t kept_moves, layers_seen, planes;
} circumstances;

struct lami_crowd {
    circumstances settled_in;
    lami_map outcomes; /* By key. */
    uint64_t stamp;    /* A hash of the keys that are HIDDEN. */
    uint64_t work;
    /* Kept so that a warm frame allocates nothing. */
    LAMI_VECTOR(contender) contenders;
    lami_map cells; /* Of those that show. */
};

static uint64_t key_of(uint32_t instance, uint32_t geometry) {
    return (uint64_t)instance << 32U | geometry;
}

bool lami_crowd_hides(const lami_crowd *crowd, uint32_t instance, uint32_t geometry) {
    return crowd && lami_map_find(&crowd->outcomes, key_of(instance, geometry)) == HIDDEN;
}

typedef struct roll_call {
    const lam_view *view;
    lami_crowd *crowd;
    const lami_map *before;
    const lami_view_layer *layer; /* Unless it has no depth test. */
    const lami_bucket *bucket;
} roll_call;

static lam_status add_label(const roll_call *call, const lam_structure *structure,
                            const lam_viewpoint *viewpoint, const lam_item *item) {
    const lam_view *view = call->view;
    const lam_geometry_row *geometry = &lami_geometry_at(view->scene, item->geometry)->row;
    const lam_instance_row *row = lami_row_of(structure);
    contender c = {.key = key_of(structure->slot, item->geometry), .order = row->order};
    if (!lami_label_gives_way(geometry->array, &c.priority))
        return LAM_OK;
    const lam_vec3 anchor = lami_map_point(&row->transform, geometry->text->position);
    const double ahead =
        -lami_dot(lami_row(&viewpoint->rotation, 2), lami_sub(anchor, viewpoint->eye));
    if ((viewpoint->perspective && !(ahead > 0)) || lami_view_clips(view, structure, anchor))
        return LAM_OK;
    const lam_rect size = {0, 0, view->camera.width, view->camera.height};
    const lam_vec3 at = lami_viewpoint_project(viewpoint, size, anchor);
    const double place[] = {at.x / view->pixel_ratio, (size.height - at.y) / view->pixel_ratio};
    for (int axis = 0; axis < 2; axis++) {
        c.min[axis] = place[axis] + geometry->text->bounds[axis];
        c.max[axis] = place[axis] + geometry->text->bounds[axis + 2];
    }
    c.anchor = anchor;
    if (!lami_persistence_of(structure) &&
        lami_style_at(view->scene, item->style)->row.depth != LAM_DEPTH_IGNORED)
        c.layer = call->layer;
    c.was_shown = lami_map_find(call->before, c.key) == SHOWN;
    return fabs(c.min[0]) + fabs(c.min[1]) < 1e9 ? LAMI_PUSH(call->crowd->contenders, c) : LAM_OK;
}

static lam_status add_structure(const roll_call *call, const lam_structure *structure) {
    lam_viewpoint viewpoint;
    if (!call->view->placements.data[structure->slot].gives_way ||
        !lami_view_viewpoint(call->view, lami_persistence_of(structure), &viewpoint))
        return LAM_OK;
    for (uint32_t i = 0; i < structure->item_count; i++)
        LAMI_TRY(add_label(call, structure, &viewpoint, &structure->items[i]));
    return LAM_OK;
}

static lam_status add_member(void *user, uint32_t key) {
    const roll_call *call = user;
    return add_structure(call, call->bucket->members.data[key]);
}

static lam_status add_layer(roll_call *call, const lami_view_layer *layer,
                            const lami_mark_outlook *outlook) {
    for (int priority = 0; priority < LAMI_PRIORITY_COUNT; priority++) {
        const lami_bucket *bucket = call->bucket = &layer->buckets[priority];
        LAMI_TRY(lami_bvh_search(&bucket->marks, lami_outlook_meets, outlook, add_member, call));
        LAMI_TRY(lami_bvh_search(&bucket->helpers, lami_outlook_meets, outlook, add_member, call));
        for (size_t i = 0; i < bucket->unindexed.count; i++)
            LAMI_TRY(add_structure(
                call, lami_instance_at(call->view->scene, bucket->unindexed.data[i])->structure));
    }
    return LAM_OK;
}

static int by_right_of_way(const void *first, const void *second) {
    const contender *a = first;
    const contender *b = second;
    if (a->priority != b->priority)
        return a->priority > b->priority ? -1 : 1;
    if (a->was_shown != b->was_shown)
        return a->was_shown ? -1 : 1;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return (a->key > b->key) - (a->key < b->key);
}

typedef struct cell_range {
    int32_t first[2], last[2];
} cell_range;

static cell_range cells_under(const contender *c, double gap) {
    cell_range cells;
    for (int axis = 0; axis < 2; axis++) {
        cells.first[axis] = (int32_t)floor((c->min[axis] - gap) / CELL_SIDE);
        cells.last[axis] = (int32_t)floor((c->max[axis] + gap) / CELL_SIDE);
    }
    return cells;
}

/* A highlight may show the same array in the same place, which is no rival. */
static bool are_rivals(const contender *a, const contender *b, double gap) {
    if ((uint32_t)a->key == (uint32_t)b->key && a->min[0] == b->min[0] && a->min[1] == b->min[1])
        return false;
    return a->min[0] - gap < b->max[0] && b->min[0] - gap < a->max[0] &&
           a->min[1] - gap < b->max[1] && b->min[1] - gap < a->max[1];
}

static bool has_room(lami_crowd *crowd, const contender *c) {
    const double gap = c->was_shown ? 0 : RETURN_GAP;
    const cell_range cells = cells_under(c, gap);
    for (int32_t y = cells.first[1]; y <= cells.last[1]; y++)
        for (int32_t x = cells.first[0]; x <= cells.last[0]; x++) {
            const uint64_t cell = key_of((uint32_t)y, (uint32_t)x);
            size_t cursor = 0;
            for (uint32_t i; (i = lami_map_next(&crowd->cells, cell, &cursor)) != LAM_NONE;) {
                crowd->work++;
                if (are_rivals(c, &crowd->contenders.data[i], gap))
                    return false;
            }
        }
    return true;
}

static lam_status take_room(lami_crowd *crowd, uint32_t index) {
    const cell_range cells = cells_under(&crowd->contenders.data[index], 0);
    for (int32_t y = cells.first[1]; y <= cells.last[1]; y++)
        for (int32_t x = cells.first[0]; x <= cells.last[0]; x++)
            LAMI_TRY(lami_map_insert(&crowd->cells, key_of((uint32_t)y, (uint32_t)x), index));
    return LAM_OK;
}

static lam_status record(lami_crowd *crowd, uint32_t index, uint32_t outcome) {
    const uint64_t key = crowd->contenders.data[index].key;
    if (outcome != HIDDEN)
        LAMI_TRY(take_room(crowd, index));
    else
        crowd->stamp += lami_hash_bytes(&key, sizeof key);
    return lami_map_insert(&crowd->outcomes, key, outcome);
}

static lam_status decide(const lam_view *view, const lam_viewpoint *viewpoint, lami_crowd *crowd) {
    if (crowd->contenders.count > 1)
        qsort(crowd->contenders.data, crowd->contenders.count, sizeof(contender), by_right_of_way);
    lami_map_clear(&crowd->cells);
    lami_map_clear(&crowd->outcomes);
    crowd->stamp = 0;
    crowd->work += crowd->contenders.count;
    for (uint32_t i = 0; i < crowd->contenders.count; i++) {
        contender *c = &crowd->contenders.data[i];
        const bool fits = has_room(crowd, c);
        if (fits && c->layer)
            LAMI_TRY(lami_layer_hides_point(view, c->layer, viewpoint, c->anchor, &c->is_behind));
        if (!c->is_behind)
            LAMI_TRY(record(crowd, i, fits ? SHOWN : HIDDEN));
    }
    for (uint32_t i = 0; i < crowd->contenders.count; i++) {
        contender *c = &crowd->contenders.data[i];
        c->was_shown = false;
        if (c->is_behind)
            LAMI_TRY(record(crowd, i, has_room(crowd, c) ? BEHIND : HIDDEN));
    }
    return LAM_OK;
}

static circumstances circumstances_of(const lam_view *view, const lam_viewpoint *viewpoint) {
    circumstances now = {
        .eye = viewpoint->eye,
        .rotation = viewpoint->rotation,
        .pixel_ratio = view->pixel_ratio,
        .width = view->camera.width,
        .height = view->camera.height,
        .kept_moves = view->kept_moves,
        .layers_seen = view->layers_seen,
        .planes = lami_hash_planes(0, view->clip_planes, view->clip_plane_count),
    };
    memcpy(now.projection, viewpoint->projection.m, sizeof now.projection);
    return now;
}

/* Immediate layers are left out, since they change while the rest of the picture is kept. */
static bool has_crowd(const lam_view *view) {
    for (size_t i = 0; i < view->scene->first_immediate; i++)
        if (lami_view_layer_at(view, i)->yielding_count > 0)
            return true;
    return false;
}

static lam_status settle(const lam_view *view, const lam_viewpoint *viewpoint, lami_crowd *crowd) {
    const lami_mark_outlook outlook =
        lami_outlook_from(viewpoint, view->pixel_ratio, SPREAD, false);
    /* An image starts from what the screen shows. */
    roll_call call = {view, crowd, &(view->crowds[true] ? view->crowds[true] : crowd)->outcomes};
    crowd->contenders.count = 0;
    for (size_t i = 0; i < view->scene->first_immediate; i++) {
        const lami_view_layer *layer = lami_view_layer_at(view, i);
        call.layer = view->scene->drawing_order.data[i]->settings.no_depth_test ? NULL : layer;
        if (layer->yielding_count > 0)
            LAMI_TRY(add_layer(&call, layer, &outlook));
    }
    return decide(view, viewpoint, crowd);
}

lam_status lami_view_settle_crowd(lam_view *view, bool is_own, const lami_crowd **out) {
    *out = NULL;
    if (!has_crowd(view))
        return LAM_OK;
    if (!view->crowds[is_own])
        view->crowds[is_own] = lam_alloc(1, sizeof(lami_crowd));
    lami_crowd *crowd = view->crowds[is_own];
    if (!crowd)
        return LAM_ERROR_MEMORY;
    lam_viewpoint viewpoint;
    lami_view_viewpoint(view, NULL, &viewpoint);
    const circumstances now = circumstances_of(view, &viewpoint);
    if (memcmp((const void *)&now, (const void *)&crowd->settled_in, sizeof now) != 0) {
        crowd->settled_in = (circumstances){0};
        LAMI_TRY(settle(view, &viewpoint, crowd));
        crowd->settled_in = now;
    }
    *out = crowd;
    return LAM_OK;
}

lam_status lami_view_shows_label(lam_view *view, const lam_structure *structure,
                                 const lam_array *array, bool *out) {
    const lami_crowd *crowd = NULL;
    int priority;
    if (view && lami_label_gives_way(array, &priority)) {
        LAMI_TRY(lami_view_sync(view));
        LAMI_TRY(lami_view_settle_crowd(view, true, &crowd));
    }
    *out = !crowd ||
           !lami_crowd_hides(crowd, structure->slot,
                             lami_map_find(&view->scene->geometry_of_array, (uintptr_t)array));
    return LAM_OK;
}

lam_status lami_view_crowd_stamp(lam_view *view, uint64_t *out) {
    const lami_crowd *crowd;
    LAMI_TRY(lami_view_sync(view));
    LAMI_TRY(lami_view_settle_crowd(view, true, &crowd));
    *out = crowd ? crowd->stamp : 0;
    return LAM_OK;
}

uint64_t lami_view_crowd_work(const lam_view *view) {
    return view->crowds[true] ? view->crowds[true]->work : 0;
}

void lami_view_free_crowds(lam_view *view) {
    for (size_t i = 0; i < LAMI_COUNT(view->crowds); i++) {
        lami_crowd *crowd = view->crowds[i];
        if (!crowd)
            continue;
        lami_map_finish(&crowd->outcomes);
        lami_map_finish(&crowd->cells);
        LAMI_FREE_VECTOR(crowd->contenders);
        lam_free(crowd);
        view->crowds[i] = NULL;
    }
}
