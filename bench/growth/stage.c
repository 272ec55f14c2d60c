#include "growth.h"

#include <math.h>

lam_vec3 cell_center(size_t index) {
    const long ring = ((long)sqrt((double)index) + 1) / 2;
    if (ring == 0)
        return (lam_vec3){0};
    const long place = (long)index - (2 * ring - 1) * (2 * ring - 1);
    const double out = PITCH * (double)ring;
    const double along = PITCH * (double)(place % (2 * ring) - ring + 1);
    const lam_vec3 sides[] = {
        {out, along, 0}, {-along, out, 0}, {-out, -along, 0}, {along, -out, 0}};
    return sides[place / (2 * ring)];
}

size_t side_of(const stage *s) {
    return (size_t)sqrt((double)s->size) | 1;
}

static bool count_offer(const lam_filter_event *event, void *user) {
    (void)event;
    ((stage *)user)->work.offers++;
    return true;
}

void stage_open(stage *s, lam_driver *driver, int width, int height) {
    *s = (stage){.driver = driver};
    check(lam_target_create(driver, LAM_DESC(lam_target_desc, .width = width, .height = height),
                            &s->target));
    check(lam_context_create(NULL, &s->context));
    check(lam_view_create(lam_context_scene(s->context), s->target, &s->view));
    check(lam_context_add_filter(s->context, count_offer, s));
    check(lam_object_create_group(&s->root));
}

void stage_fill(stage *s, const kind *k, size_t size) {
    s->kind = k;
    s->size = size;
    for (size_t i = 0; i < (k->make_one ? size : 1); i++) {
        lam_object *thing = k->make_one ? k->make_one(s, i) : k->make_all(s);
        check(lam_object_add_child(s->root, thing));
        lam_object_unref(thing);
        for (size_t later = i; later < STEPS; later++)
            s->things[later] = thing;
    }
    check(lam_context_display(s->context, s->root));
    lam_context_set_selection_modes(s->context, k->modes ? k->modes : LAM_SELECT_OBJECTS);
    if (k->finish)
        k->finish(s);
    stage_look(s, CLOSE);
    stage_draw(s);
    stage_pick(s, cell_center(0));
}

void stage_close(stage *s) {
    lam_view_destroy(s->view);
    lam_context_destroy(s->context);
    lam_object_unref(s->root);
    lam_object_unref(s->original);
    lam_shape_unref(s->shape);
    lam_target_destroy(s->target);
}

void stage_look(stage *s, zoom z) {
    const double width = PITCH * (double)(side_of(s) + 2);
    const double heights[] = {[CLOSE] = 6 * PITCH,
                              [WHOLE] = 1.3 * width,
                              [FAR] = width * lam_view_viewport(s->view).height / 2};
    const lam_vec3 eye = s->kind->traits & FLAT ? (lam_vec3){0, 0, 100} : (lam_vec3){10, -25, 100};
    lam_camera *camera = lam_view_camera(s->view);
    check(lam_camera_look_at(camera, eye, (lam_vec3){0}, (lam_vec3){0, 1, 0}));
    check(lam_camera_set_height(camera, heights[z]));
    s->zoom = z;
}

void stage_draw(stage *s) {
    check(lam_view_redraw(s->view));
    check(lam_target_finish(s->target));
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    check(lam_view_get_stats(s->view, &stats));
    s->work.structures += stats.structures_drawn;
    s->work.triangles += stats.immediate_only ? stats.triangles : 0;
    s->work.nodes += stats.bvh_nodes_updated + stats.boxes_recomputed;
}

lam_hit stage_pick(stage *s, lam_vec3 point) {
    const lam_vec3 pixel = lam_camera_project(lam_view_camera(s->view), point);
    lam_hit hit = LAM_INIT(lam_hit);
    check(lam_context_pick(s->context, s->view, (int)pixel.x, (int)pixel.y, NULL, &hit));
    s->hits += hit.object != NULL;
    return hit;
}
