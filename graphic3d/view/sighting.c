#include "graphic3d/view/sighting.h"

#include "base/platform.h"
#include "graphic3d/view/footprint.h"

#include <float.h>
#include <stdlib.h>

typedef struct gathering {
    const lam_view *view;
    const lami_bucket *bucket;
    lami_sightings *found;
} gathering;

static void add_found(const gathering *g, const lam_structure *structure) {
    LAMI_INVARIANT(g->found->count < g->found->capacity);
    g->found->data[g->found->count++] = (lami_sighting){.structure = structure,
                                                        .min = {-FLT_MAX, -FLT_MAX},
                                                        .max = {FLT_MAX, FLT_MAX},
                                                        .viewpoint = LAM_NONE};
}

/* A tree finds structures all over memory, so they and then their rows are asked for ahead. */
static void read_found(const gathering *g) {
    const size_t ahead = 8;
    lami_sighting *found = g->found->data;
    for (size_t i = 0; i < g->found->count; i++) {
        if (i + 2 * ahead < g->found->count)
            lami_prefetch(found[i + 2 * ahead].structure, sizeof(lam_structure));
        if (i + ahead < g->found->count)
            __builtin_prefetch(&lami_row_of(found[i + ahead].structure)->order);
        found[i].order = lami_row_of(found[i].structure)->order;
        found[i].kinds = g->view->placements.data[found[i].structure->slot].kinds;
    }
}

static lam_status add_member(void *user, uint32_t key) {
    const gathering *g = user;
    add_found(g, g->bucket->members.data[key]);
    return LAM_OK;
}

static int by_display_order(const void *a, const void *b) {
    const uint64_t first = ((const lami_sighting *)a)->order;
    const uint64_t second = ((const lami_sighting *)b)->order;
    return (first > second) - (first < second);
}

/* Lists in display order the marks that an outlook may see. One without planes sees all. */
static void gather(gathering g, const lami_mark_outlook *outlook) {
    g.found->count = 0;
    (void)lami_bvh_search(&g.bucket->marks, lami_outlook_meets, outlook, add_member, &g);
    (void)lami_bvh_search(&g.bucket->helpers, lami_outlook_meets, outlook, add_member, &g);
    for (size_t i = 0; i < g.bucket->unindexed.count; i++)
        add_found(&g, lami_instance_at(g.view->scene, g.bucket->unindexed.data[i])->structure);
    read_found(&g);
    if (g.found->count > 1)
        qsort(g.found->data, g.found->count, sizeof *g.found->data, by_display_order);
}

const lami_sightings *lami_list_marks(const lam_view *view, const lami_bucket *bucket) {
    /* The bucket is constant but for this cache. */
    lami_sightings *listed;
    memcpy(&listed, &(const lami_sightings *){&bucket->listed}, sizeof(lami_sightings *));
    lami_lock(LAMI_LOCK_MARKS);
    if (listed->count == 0)
        gather((gathering){view, bucket, listed}, &(lami_mark_outlook){0});
    lami_unlock(LAMI_LOCK_MARKS);
    return listed;
}

static bool persist(const lam_view *view, const lam_persistence *persistence, bool is_clipped,
                    lam_viewpoint *viewpoint) {
    const bool anchored =
        persistence->mode != LAM_PERSIST_NONE && persistence->mode <= LAM_PERSIST_ZOOM_ROTATE;
    if (anchored && is_clipped &&
        !lami_clip_keeps(view->clip_planes, view->clip_plane_count, persistence->anchor))
        return false;
    return lami_viewpoint_persist(viewpoint, persistence, view->camera.width, view->camera.height,
                                  view->pixel_ratio);
}

bool lami_view_viewpoint(const lam_view *view, const lam_persistence *persistence,
                         lam_viewpoint *out) {
    *out = lami_camera_viewpoint(&view->camera, view->camera.pose.z_near, view->camera.pose.z_far);
    return !persistence || persist(view, persistence, true, out);
}

static double clip_coordinate(const lam_viewpoint *viewpoint, int row, lam_vec3 in_eye) {
    const double *m = viewpoint->projection.m[row];
    return m[0] * in_eye.x + m[1] * in_eye.y + m[2] * in_eye.z + m[3];
}

/* Leaves the rectangle endless if the structure reaches behind the eye. */
static void bound_on_screen(lami_sighting *sighting, const lam_viewpoint *viewpoint, lam_rect size,
                            double pixel_ratio) {
    const lam_box *box = &lami_row_of(sighting->structure)->box;
    const lam_vec3 sides = lami_box_size(box);
    const unsigned flat_axes = (sides.x == 0) | (sides.y == 0) << 1U | (sides.z == 0) << 2U;
    lam_box bounds = lami_box_empty();
    for (unsigned corner = 0; corner < 8; corner++) {
        if (corner & flat_axes)
            continue;
        const lam_vec3 point = lami_map_vector(
            &viewpoint->rotation, lami_sub(lami_box_corner(box, corner), viewpoint->eye));
        const double w = clip_coordinate(viewpoint, 3, point);
        if (!(w > 0))
            return;
        lami_box_add_point(
            &bounds,
            lami_vec3((1 + clip_coordinate(viewpoint, 0, point) / w) * size.width / 2,
                      (1 - clip_coordinate(viewpoint, 1, point) / w) * size.height / 2, 0));
    }
    const double margin = 1 + lami_ink_reach(sighting->structure) * pixel_ratio;
    for (int axis = 0; axis < 2; axis++) {
        sighting->min[axis] =
            (float)LAMI_CLAMP(lami_component(bounds.min, axis) - margin, -1e9, 1e9);
        sighting->max[axis] =
            (float)LAMI_CLAMP(lami_component(bounds.max, axis) + margin, -1e9, 1e9);
    }
}

typedef struct framing {
    const lam_view *view;
    lami_view_layer *layer;
    const lam_viewpoint *whole;
    lam_rect picture, viewport;
} framing;

/* Returns false if the structure does not show, because of where its anchor is. */
static bool place(const framing *f, lami_sighting *sighting) {
    const lam_structure *structure = sighting->structure;
    const lam_viewpoint *viewpoint = &f->layer->viewpoint;
    if (lami_persistence_of(structure)) {
        const size_t index = f->layer->persistent_viewpoints.count;
        lam_viewpoint *own = &f->layer->persistent_viewpoints.data[index];
        *own = *f->whole;
        if (!persist(f->view, lami_persistence_of(structure),
                     !(structure->flags & LAM_STRUCTURE_UNCLIPPED), own))
            return false;
        lami_viewpoint_crop(own, f->picture, f->viewport);
        sighting->viewpoint = (uint32_t)index;
        f->layer->persistent_viewpoints.count++;
        viewpoint = own;
    }
    if (!f->view->options.no_culling && !(structure->flags & LAM_STRUCTURE_MUTABLE))
        bound_on_screen(sighting, viewpoint, f->viewport, f->view->pixel_ratio);
    return true;
}

static void sum_up_runs(lami_bucket *bucket) {
    lami_sightings *runs = &bucket->runs;
    runs->count = 0;
    for (size_t i = 0; i < bucket->sighted.count; i++) {
        const lami_sighting *sighting = &bucket->sighted.data[i];
        if (i % LAMI_SIGHTING_RUN == 0)
            runs->data[runs->count++] = *sighting;
        lami_sighting *run = &runs->data[runs->count - 1];
        run->kinds |= sighting->kinds;
        for (int axis = 0; axis < 2; axis++) {
            run->min[axis] = LAMI_MIN(run->min[axis], sighting->min[axis]);
            run->max[axis] = LAMI_MAX(run->max[axis], sighting->max[axis]);
        }
    }
}

void lami_sight_marks(const lam_view *view, lami_view_layer *layer, const lam_viewpoint *whole,
                      lam_rect picture, lam_rect viewport, bool culls_by_depth) {
    const framing f = {view, layer, whole, picture, viewport};
    /* A stereo eye's picture may be squeezed, while its sprites are not. */
    const double squeeze = lami_max((double)view->camera.width / LAMI_MAX(picture.width, 1), 1);
    lami_mark_outlook outlook = {0};
    if (!view->options.no_culling && layer->frame.structure_count > 0)
        outlook =
            lami_outlook_from(&layer->viewpoint, view->pixel_ratio * squeeze, 1, culls_by_depth);
    layer->persistent_viewpoints.count = 0;
    for (lami_bucket *bucket = layer->buckets; bucket < layer->buckets + LAMI_PRIORITY_COUNT;
         bucket++) {
        lami_sightings *sighted = &bucket->sighted;
        gather((gathering){view, bucket, sighted}, &outlook);
        size_t count = 0;
        for (size_t i = 0; i < sighted->count; i++)
            if (place(&f, &sighted->data[i]))
                sighted->data[count++] = sighted->data[i];
        sighted->count = count;
        sum_up_runs(bucket);
    }
}
