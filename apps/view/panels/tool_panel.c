/* The bar of the tool in use. It is always there, so that the model stays put when a tool opens. */
#include "apps/view/commands.h"
#include "apps/view/message.h"
#include "bar.h"

#include <stdio.h>

enum { CLOSE_WIDTH = 26 };

#define LARGEST_EXPLOSION 3.0

static lam_status list_move(bar *b) {
    viewer *v = b->viewer;
    move_tool *m = &v->document->move;
    bar_label(b, m->manipulator ? "Drag an arrow, a square or an arc" : "Select the parts to move",
              204);
    char steps[64];
    snprintf(steps, sizeof steps, "Go in steps of %g %s and %g°", move_step(v->document),
             document_unit(v->document), TURN_STEP);
    if (bar_toggle(b, "Snap", &m->snaps, steps))
        TRY(move_follow_selection(v));
    if (bar_toggle(b, "Scale", &m->scales, "Add cubes that scale; with Shift, along one axis"))
        TRY(move_follow_selection(v));
    if (bar_button(b, "Undo", false, NULL))
        TRY(move_undo(v));
    return bar_button(b, "Put all back", false, NULL) ? move_put_back(v) : LAM_OK;
}

static lam_status list_explode(bar *b) {
    viewer *v = b->viewer;
    double share = lam_object_explosion(v->document->model.root) / LARGEST_EXPLOSION;
    bar_label(b, "Spread", 0);
    if (bar_slider(b, bar_button_width("Put together"), &share))
        TRY(explode_set(v, share * LARGEST_EXPLOSION));
    return bar_button(b, "Put together", false, NULL) ? tool_dismiss(v) : LAM_OK;
}

static lam_status list_measure(bar *b) {
    static const char *const names[] = {"Features", "Points", "Parts"};
    static const char *const tips[] = {"Vertices, centres, edges, outlines of cuts, and faces",
                                       "Any point of an edge or a face", "Whole parts"};
    document *d = b->viewer->document;
    for (lam_feature_choice choice = 0; choice <= LAM_CHOOSE_PARTS; choice++)
        if (bar_button(b, names[choice], d->measure.choice == choice, tips[choice]))
            TRY(measure_choose(d, choice));
    b->x += 8;
    bar_label(b, measure_prompt(d), 216);
    if (bar_button(b, "Undo", false,
                   "Delete the latest. For another, click its text and press Delete"))
        TRY(measure_undo(b->viewer));
    return bar_button(b, "Clear", false, "Delete all measurements") ? measure_clear(d) : LAM_OK;
}

/* As many of the standard views as there is room for. */
static lam_status list_standard_views(bar *b) {
    static const named_value views[] = {{"Iso", LAM_VIEW_ISO},   {"Front", LAM_VIEW_FRONT},
                                        {"Top", LAM_VIEW_TOP},   {"Right", LAM_VIEW_RIGHT},
                                        {"Back", LAM_VIEW_BACK}, {"Bottom", LAM_VIEW_BOTTOM},
                                        {"Left", LAM_VIEW_LEFT}};
    const document *d = b->viewer->document;
    bar_label(b, "View", 0);
    for (size_t i = 0; i < SDL_arraysize(views) && b->x + bar_button_width(views[i].name) < b->end;
         i++)
        if (bar_button(b, views[i].name, false, NULL))
            TRY(lam_controller_run(d->controller, d->views[0],
                                   (lam_command)(LAM_COMMAND_VIEW + views[i].value)));
    return LAM_OK;
}

static lam_status list_selecting(bar *b) {
    bar_label(b, "Select", 0);
    for (const command *c = commands; c < commands + command_count; c++)
        if (c->label && !c->icon &&
            bar_button(b, c->label, c->is_on(b->viewer, c->argument), command_tip(c).text))
            command_run(b->viewer, c);
    b->x += GAP;
    return list_standard_views(b);
}

void list_tool(viewer *v, panel *p) {
    static lam_status (*const listers[])(bar *) = {[TOOL_NONE] = list_selecting,
                                                   [TOOL_MOVE] = list_move,
                                                   [TOOL_SECTION] = list_section,
                                                   [TOOL_EXPLODE] = list_explode,
                                                   [TOOL_MEASURE] = list_measure};
    const bool can_close = v->tool != TOOL_NONE;
    bar b = {v, p, 8, p->area.width - (can_close ? CLOSE_WIDTH + 4 : 0)};
    panel_fill(p, (lam_rect){0, p->area.height - 1, p->area.width, 1}, COLOR_BORDER);
    viewer_check(v, listers[v->tool](&b));
    b.x = SDL_min(b.x, b.end);
    if (can_close && ui_icon_button(p, bar_take(&b, CLOSE_WIDTH, 0), "close",
                                    "Close, and keep the result  (Esc)"))
        tool_choose(v, TOOL_NONE);
}
