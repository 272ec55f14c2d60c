/* Solves a loaded bracket, and shows its stresses in four ways.
 * Usage: lamina-stresses [OUTPUT.png [DRIVER [coarse]]] */
#include "angle_bracket.h"

#include <lamina/lamina.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 480, PANEL_COUNT = 4 };

static void check(lam_status status) {
    if (status == LAM_OK)
        return;
    fprintf(stderr, "lamina-stresses: %s\n", lam_error_message());
    exit(EXIT_FAILURE);
}

typedef struct panel {
    const model *solved;
    lam_context *context;
    lam_view *view;
    lam_object *bracket;
} panel;

/* Hands the caller's reference to the context. */
static lam_object *display(const panel *p, lam_object *object) {
    check(lam_context_display(p->context, object));
    lam_object_unref(object);
    return object;
}

static lam_object *display_mesh(const panel *p) {
    const model *m = p->solved;
    lam_object *mesh = NULL;
    check(lam_results_create(LAM_DESC(lam_results_desc, .node_count = m->node_count,
                                      .positions = m->positions, .element_count = m->element_count,
                                      .kind = LAM_HEXAHEDRON_20, .connectivity = *m->elements,
                                      .connectivity_count = m->element_count * HEXAHEDRON_NODES),
                             &mesh));
    return display(p, mesh);
}

static const lam_color_scale_desc stress_scale = {.struct_size = sizeof stress_scale,
                                                  .max = 180,
                                                  .palette = LAM_PALETTE_RAINBOW,
                                                  .bands = 12,
                                                  .title = "von Mises, MPa",
                                                  .corner = LAM_CORNER_TOP_RIGHT};

static void show_node_stresses(const panel *p, bool isolines) {
    check(lam_results_set_values(p->bracket,
                                 LAM_DESC(lam_results_values, .values = p->solved->node_stresses,
                                          .count = p->solved->node_count, .scale = &stress_scale,
                                          .isolines = isolines)));
}

static void show_load(const panel *p) {
    show_node_stresses(p, false);
    check(lam_results_set_arrows(p->bracket,
                                 LAM_DESC(lam_results_arrows, .vectors = *p->solved->forces,
                                          .count = p->solved->node_count, .inward = true,
                                          .limit = 12, .color = lam_rgb(0xD02070))));
}

/* To animate it, call lam_results_set_deformation() before each frame. */
static void show_deformed(const panel *p) {
    const lam_results_style *outline = LAM_DESC(lam_results_style, .outline_only = true);
    show_node_stresses(p, true);
    check(lam_results_set_style(p->bracket, outline));
    check(lam_results_set_displacements(p->bracket, *p->solved->displacements,
                                        p->solved->node_count));
    check(lam_results_set_deformation(p->bracket, 25));
    lam_object *at_rest = display_mesh(p);
    check(lam_results_set_style(at_rest, outline));
    check(lam_object_set_display_mode(at_rest, LAM_DISPLAY_WIREFRAME));
}

static void show_section(const panel *p) {
    show_node_stresses(p, false);
    check(lam_view_set_clip_planes(p->view, &(lam_clip_plane){.plane = {0, 1, 0, 0}}, 1));
}

static void show_elements(const panel *p) {
    check(lam_results_set_style(p->bracket, LAM_DESC(lam_results_style, .shrink = 0.2)));
    check(lam_results_set_values(
        p->bracket, LAM_DESC(lam_results_values, .values = p->solved->element_stresses,
                             .count = p->solved->element_count, .per_element = true,
                             .scale = LAM_DESC(lam_color_scale_desc, .title = "von Mises, MPa",
                                               .corner = LAM_CORNER_TOP_RIGHT))));
}

/* The scale reads back with the range that is in use. */
static void add_legend(const panel *p, const char *caption) {
    lam_results_values values = LAM_INIT(lam_results_values);
    lam_object *object = NULL;
    check(lam_results_get_values(p->bracket, &values));
    check(lam_color_scale_create(values.scale, &object));
    display(p, object);
    check(lam_label_create(LAM_DESC(lam_text_desc, .text = caption, .size = 16), &object));
    check(lam_label_set_persistence(object, LAM_DESC(lam_persistence, .mode = LAM_PERSIST_2D,
                                                     .corner = LAM_CORNER_BOTTOM_LEFT,
                                                     .offset = {18, 18})));
    display(p, object);
}

/* Selects the element on top of the level leg, as a click would, and reads its stress there. */
static void probe(const panel *p) {
    const double x = 22;
    const lam_ray down = {{x, 2, 100}, {0, 0, -1}};
    lam_hit hit = LAM_INIT(lam_hit);
    check(lam_selection_set_style(lam_context_selection(p->context),
                                  LAM_DESC(lam_highlight_style, .color = lam_rgb(0xFF20C0))));
    lam_context_set_selection_modes(p->context, LAM_SELECT_ELEMENTS);
    check(lam_context_pick_ray(p->context, p->view, down, NULL, &hit));
    check(
        lam_selection_apply(lam_context_selection(p->context), LAM_SCHEME_REPLACE, &hit.owner, 1));
    printf("Element %" PRIu64 " has %.1f MPa at x = %g, where beam theory gives %.1f\n",
           hit.owner.id, lam_results_probe(hit.object, hit.owner.id, hit.point), x,
           6 * BRACKET_LOAD * (BRACKET_REACH - x) /
               (BRACKET_WIDTH * BRACKET_THICKNESS * BRACKET_THICKNESS));
}

static void draw_panel(const model *solved, lam_target *target, int index) {
    static const struct {
        void (*show)(const panel *p);
        const char *caption;
    } kinds[PANEL_COUNT] = {{show_load, "Bands, the mesh and the load"},
                            {show_deformed, "Isolines, deformed 25 times"},
                            {show_section, "A section"},
                            {show_elements, "The middle of each element"}};
    panel p = {.solved = solved};
    check(lam_context_create(NULL, &p.context));
    check(lam_view_create(lam_context_scene(p.context), target, &p.view));
    check(lam_view_set_viewport(p.view,
                                (lam_rect){index % 2 * WIDTH, index / 2 * HEIGHT, WIDTH, HEIGHT}));
    check(lam_view_set_background(p.view, LAM_DESC(lam_background, .color = lam_rgb(0xFFFFFF))));
    check(lam_view_set_effects(p.view, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA)));
    p.bracket = display_mesh(&p);
    kinds[index].show(&p);
    check(lam_view_fit(p.view, 0.15));
    add_legend(&p, kinds[index].caption);
    if (index == 0)
        probe(&p);
    check(lam_view_redraw(p.view));
    lam_view_destroy(p.view);
    lam_context_destroy(p.context);
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "stresses.png";
    model bracket;
    if (!angle_bracket_mesh(argc > 3 ? 2 : 8, &bracket) || !model_solve(&bracket))
        check(lam_fail(LAM_ERROR_MEMORY, "the bracket could not be solved"));

    lam_driver *driver = NULL;
    lam_target *target = NULL;
    lam_image *image = NULL;
    check(lam_driver_open(LAM_DESC(lam_driver_choice, .name = argc > 2 ? argv[2] : NULL), &driver));
    check(lam_target_create(
        driver, LAM_DESC(lam_target_desc, .width = 2 * WIDTH, .height = 2 * HEIGHT), &target));
    for (int i = 0; i < PANEL_COUNT; i++)
        draw_panel(&bracket, target, i);
    check(lam_target_read(target, &image));
    check(lam_image_save(image, path));
    printf("Wrote %s\n", path);

    lam_image_unref(image);
    lam_target_destroy(target);
    lam_driver_destroy(driver);
    model_free(&bracket);
    return EXIT_SUCCESS;
}
