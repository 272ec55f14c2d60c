/* An edit counts with what follows it in an application: the redraw of a close view, and a pick. */
#include "growth.h"

typedef struct pixel {
    int x, y;
} pixel;

/* Over the first things in a close view, anywhere across a whole one, and from afar on and beside
 * the model. */
static pixel aim(const stage *s, int step) {
    const zoom z = s->zoom;
    const size_t far_index = s->kind->traits & DEEP ? (size_t)step : s->size / STEPS * (size_t)step;
    const lam_vec3 aside = {PITCH * (step % 4) / 4, PITCH * (step - step % 4) / STEPS, 0};
    const lam_vec3 point =
        z == WHOLE ? lam_vec3_add(cell_center(far_index), aside) : cell_center((size_t)step);
    const lam_vec3 at = lam_camera_project(lam_view_camera(s->view), point);
    const int spread = z == FAR;
    return (pixel){(int)at.x + spread * (step % 4 - 2), (int)at.y + spread * (step / 4 - 2)};
}

static void pick(stage *s, int step) {
    const pixel at = aim(s, step);
    lam_hit hit = LAM_INIT(lam_hit);
    check(lam_context_pick(s->context, s->view, at.x, at.y, NULL, &hit));
    s->hits += hit.object != NULL;
}

static void snap(stage *s, int step) {
    const pixel at = aim(s, step);
    lam_snap found = LAM_INIT(lam_snap);
    check(lam_context_snap(s->context, s->view, at.x, at.y, NULL, &found));
    s->hits += found.kind != LAM_SNAP_NONE;
}

/* Onto a thing and off it again. */
static void hover(stage *s, int step) {
    const pixel at = aim(s, step);
    check(lam_context_hover_at(s->context, s->view, at.x, at.y, NULL));
    s->hits += lam_selection_count(lam_context_hover(s->context));
    stage_draw(s);
    lam_selection_clear(lam_context_hover(s->context));
    stage_draw(s);
}

static void band(stage *s, int step) {
    const pixel at = aim(s, step);
    const lam_owner *owners;
    size_t count;
    check(lam_context_pick_region(
        s->context, s->view,
        LAM_DESC(lam_region, .rect = {at.x - 30, at.y - 30, 60, 60}, .overlap = true), NULL,
        &owners, &count));
    s->hits += count;
}

static void follow_edit(stage *s, int step) {
    stage_draw(s);
    pick(s, step);
}

static void move(stage *s, int step) {
    lam_transform transform = lam_object_transform(s->things[step]);
    for (int way = 1; way >= -1; way -= 2) {
        transform.m[0][3] += 0.125 * way;
        check(lam_object_set_transform(s->things[step], transform));
        follow_edit(s, step);
    }
}

/* Of a face where one object has them all, and otherwise of an object. */
static void recolor(stage *s, int step) {
    const lam_hit hit =
        stage_pick(s, lam_vec3_add(cell_center((size_t)step), (lam_vec3){-0.8, 0, 0}));
    const bool is_face = s->kind->make_all && hit.owner.kind == LAM_OWNER_FACE;
    for (uint32_t color = 0xC04000; color <= 0xC04080; color += 0x80) {
        check(is_face ? lam_object_set_element_color(hit.object, LAM_OWNER_FACE, hit.owner.id,
                                                     lam_rgb(color))
                      : lam_object_set_color(s->things[step], lam_rgb(color)));
        follow_edit(s, step);
    }
}

static void erase(stage *s, int step) {
    check(lam_context_erase(s->context, s->things[step]));
    follow_edit(s, step);
    check(lam_context_display(s->context, s->things[step]));
    follow_edit(s, step);
}

static void add(stage *s, int step) {
    lam_object *thing = (s->kind->make_one ? s->kind->make_one : make_part)(s, (size_t)step);
    check(lam_object_add_child(s->root, thing));
    check(lam_context_display(s->context, thing));
    follow_edit(s, step);
    check(lam_context_remove(s->context, thing));
    lam_object_unref(thing);
    follow_edit(s, step);
}

/* Twice, which leaves the selection as it was. */
static void toggle(stage *s, int step) {
    const lam_hit hit = stage_pick(s, cell_center((size_t)step));
    for (int i = 0; i < 2 && hit.object; i++) {
        check(lam_selection_apply(lam_context_selection(s->context), LAM_SCHEME_TOGGLE, &hit.owner,
                                  1));
        stage_draw(s);
    }
}

static void pan(stage *s, int step) {
    for (int way = 1; way >= -1; way -= 2) {
        check(lam_camera_pan(lam_view_camera(s->view), (lam_vec3){0}, way * (step + 1), 0));
        stage_draw(s);
    }
}

static void select_everything(stage *s) {
    const zoom before = s->zoom;
    stage_look(s, WHOLE);
    check(lam_context_select_region(
        s->context, s->view,
        LAM_DESC(lam_region, .rect = lam_view_viewport(s->view), .overlap = true), NULL,
        LAM_SCHEME_REPLACE));
    stage_look(s, before);
}

static void select_showing_through(stage *s) {
    check(lam_selection_set_style(lam_context_selection(s->context),
                                  LAM_DESC(lam_highlight_style, .show_through = true)));
    select_everything(s);
}

static void select_all(stage *s, int step) {
    (void)step;
    select_everything(s);
    s->hits += lam_selection_count(lam_context_selection(s->context));
    stage_draw(s);
    lam_selection_clear(lam_context_selection(s->context));
}

static void build(stage *s, int step) {
    (void)step;
    stage twin;
    const lam_rect size = lam_view_viewport(s->view);
    stage_open(&twin, s->driver, size.width, size.height);
    check(lam_view_set_pixel_ratio(twin.view, lam_view_pixel_ratio(s->view)));
    twin.work = s->work;
    stage_fill(&twin, s->kind, s->size);
    s->work = twin.work;
    s->hits += twin.hits;
    stage_close(&twin);
}

static void cap(stage *s, int step) {
    (void)step;
    size_t count;
    check(lam_context_set_section(s->context, s->view, &(lam_clip_plane){{0, 0, -1, -0.5}}, 1));
    check(lam_context_get_cut_count(s->context, s->view, &count));
    s->hits += count;
    stage_draw(s);
    check(lam_context_set_section(s->context, s->view, NULL, 0));
    stage_draw(s);
}

static void find_hidden_lines(stage *s, int step) {
    (void)step;
    lam_drawing *drawing;
    check(lam_context_create_drawing(
        s->context, LAM_DESC(lam_drawing_desc, .camera = lam_view_camera(s->view)), &drawing));
    s->hits += drawing->line_count;
    lam_drawing_destroy(drawing);
}

const operation operations[] = {
    {"pick", CLOSE, pick, .never_draws = true},
    {"pick-whole", WHOLE, pick, .never_draws = true},
    {"pick-far", FAR, pick, .never_draws = true},
    {"snap", CLOSE, snap, .excludes = UNSNAPPED, .may_miss = true, .never_draws = true},
    {"snap-far", FAR, snap, .excludes = UNSNAPPED, .never_draws = true},
    {"band", CLOSE, band, .excludes = UNBANDED | DEEP, .never_draws = true},
    {"hover", CLOSE, hover},
    {"hover-whole", WHOLE, hover},
    {"hover-through", WHOLE, hover, select_showing_through, .excludes = UNBANDED},
    {"frame", CLOSE, pan, .excludes = DEEP, .may_miss = true},
    {"move", CLOSE, move, .excludes = DEEP},
    {"erase", CLOSE, erase, .excludes = DEEP},
    {"add", CLOSE, add, .excludes = DEEP},
    {"select", CLOSE, toggle, .excludes = DEEP | ONE_OWNER},
    {"deselect", CLOSE, toggle, select_everything, .excludes = UNBANDED | DEEP | ONE_OWNER},
    {"recolor", CLOSE, recolor, .excludes = DEEP},
    {"build", CLOSE, build, .is_bulk = true, .may_miss = true},
    {"select-all", CLOSE, select_all, .excludes = UNBANDED, .is_bulk = true},
    {"cap", CLOSE, cap, .needs = SOLID, .is_bulk = true},
    {"hidden-lines", WHOLE, find_hidden_lines, .needs = SOLID, .is_bulk = true,
     .never_draws = true},
    {0},
};

bool operation_applies(const operation *op, const kind *k) {
    return (k->traits & op->needs) == op->needs && !(k->traits & op->excludes);
}

void operation_begin(const operation *op, stage *s) {
    stage_look(s, op->zoom);
    if (op->prepare)
        op->prepare(s);
    if (!op->never_draws && !op->is_bulk)
        stage_draw(s);
    s->hits = 0;
}

void operation_end(stage *s) {
    lam_selection_clear(lam_context_selection(s->context));
    check(lam_selection_set_style(lam_context_selection(s->context), NULL));
}
