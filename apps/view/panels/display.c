/* The display panel: units, modes, backgrounds and effects. A view that lacks an effect refuses it
 * and says why, which goes to the status line. */
#include "apps/view/commands.h"
#include "apps/view/message.h"
#include "panels.h"

#include <math.h>

enum { COLUMNS = 3, BUTTON_HEIGHT = 24, ROW_HEIGHT = 26, SPACING = 4, EXPOSURE_STOPS = 4 };

#define CHOICES(...)                                                                               \
    (const named_value[]){__VA_ARGS__}, sizeof((named_value[]){__VA_ARGS__}) / sizeof(named_value)

/* Widgets, one below the other. */
typedef struct column {
    viewer *viewer;
    panel *panel;
    int y, width;
    size_t columns; /* Of buttons. */
} column;

static void heading(column *c, const char *text) {
    panel_text(c->panel, (lam_rect){GAP, c->y + 8, c->width, 20}, text, TEXT_SMALL, LAM_ALIGN_LEFT,
               COLOR_DIM);
    c->y += 29;
}

/* Returns the value that was clicked, or else `current`. */
static int choose(column *c, const char *title, int current, const named_value *choices,
                  size_t count) {
    heading(c, title);
    const int step = (c->width + SPACING) / (int)c->columns;
    int chosen = current;
    for (size_t i = 0; i < count; i++) {
        const lam_rect area = {GAP + (int)(i % c->columns) * step, c->y, step - SPACING,
                               BUTTON_HEIGHT};
        if (ui_button(c->panel, area, choices[i].name, choices[i].value == current))
            chosen = choices[i].value;
        if ((i + 1) % c->columns == 0 || i == count - 1)
            c->y += BUTTON_HEIGHT + SPACING;
    }
    return chosen;
}

/* Returns the new state. */
static bool toggle(column *c, const char *label, bool is_on) {
    c->y += ROW_HEIGHT;
    return is_on != ui_switch(c->panel, (lam_rect){GAP, c->y - ROW_HEIGHT, c->width, ROW_HEIGHT},
                              label, is_on);
}

static const struct {
    lam_background_kind kind;
    uint32_t top, bottom;
} backgrounds[] = {
    {LAM_BACKGROUND_VERTICAL, 0xF7F9FB, 0xCDD5DF},
    {LAM_BACKGROUND_VERTICAL, 0x59626F, 0x2B3038},
    {LAM_BACKGROUND_SOLID, 0xFFFFFF, 0xFFFFFF},
    {LAM_BACKGROUND_VERTICAL, 0x6F94C4, 0xE9EFF6},
    {LAM_BACKGROUND_RADIAL_CORNER, 0xFAFAFA, 0x9AA0A8},
    {LAM_BACKGROUND_ENVIRONMENT, 0xFFFFFF, 0xFFFFFF},
};

static lam_status set_background(viewer *v, int index) {
    const document *d = v->document;
    for (size_t i = 0; i < d->view_count; i++)
        TRY(lam_view_set_background(d->views[i],
                                    LAM_DESC(lam_background, .kind = backgrounds[index].kind,
                                             .blur = 0.3F, .color = lam_rgb(backgrounds[index].top),
                                             .second_color = lam_rgb(backgrounds[index].bottom))));
    v->background = index;
    return LAM_OK;
}

static void list_helpers(column *c) {
    viewer *v = c->viewer;
    document *d = v->document;
    const bool has_grid = d->shown.grid != NULL;
    const bool has_axes = d->shown.axes != NULL;
    c->y += SPACING;
    if (toggle(c, "Perspective", is_perspective(v)) != is_perspective(v))
        viewer_check(v, set_perspective(v, !is_perspective(v)));
    if (toggle(c, "Grid", has_grid) != has_grid)
        viewer_check(v, assembly_view_show_grid(&d->shown, &d->model, !has_grid));
    if (toggle(c, "Axes", has_axes) != has_axes)
        viewer_check(v, assembly_view_show_axes(&d->shown, !has_axes));
}

static void list_dashes(column *c) {
    lam_object *everything = lam_context_defaults(c->viewer->document->context);
    lam_edge_style style = LAM_INIT(lam_edge_style);
    viewer_check(c->viewer, lam_object_get_edge_style(everything, &style));
    if (toggle(c, "Dash hidden lines", style.dash_hidden) == style.dash_hidden)
        return;
    style.dash_hidden = !style.dash_hidden;
    viewer_check(c->viewer, lam_object_set_edge_style(everything, &style));
}

/* For a model that states no unit, the choice says what its numbers are. */
static void list_units(column *c) {
    enum { AUTOMATIC = -1 };
    document *d = c->viewer->document;
    lam_value_format format = d->format;
    named_value units[LENGTH_UNIT_COUNT];
    int unit = AUTOMATIC;
    for (int i = 0; i < LENGTH_UNIT_COUNT; i++) {
        units[i] = (named_value){length_units[i].name, i};
        unit = strcmp(length_units[i].name, document_unit(d)) == 0 ? i : unit;
    }
    const bool is_stated = d->model.info.unit > 0;
    const int decimals = format.has_decimals ? format.decimals : AUTOMATIC;
    c->columns = LENGTH_UNIT_COUNT;
    const int new_unit = choose(c, is_stated ? "UNITS" : "UNITS OF THE FILE, WHICH STATES NONE",
                                unit, units, LENGTH_UNIT_COUNT);
    const int new_decimals =
        choose(c, "DECIMALS", decimals,
               CHOICES({"Auto", AUTOMATIC}, {"0", 0}, {"1", 1}, {"2", 2}, {"3", 3}, {"4", 4}));
    c->columns = COLUMNS;
    if (new_unit == unit && new_decimals == decimals)
        return;
    if (new_unit != unit) {
        format.unit = is_stated ? length_units[new_unit].unit : LAM_UNIT_MODEL;
        format.model_unit = is_stated ? format.model_unit : length_units[new_unit].metres;
    }
    format.has_decimals = new_decimals != AUTOMATIC;
    format.decimals = (uint8_t)SDL_max(new_decimals, 0);
    c->viewer->has_properties = false;
    viewer_check(c->viewer, document_set_format(d, format));
}

static void list_look(column *c) {
    viewer *v = c->viewer;
    lam_context *context = v->document->context;
    const int mode = lam_context_display_mode(context, NULL);
    const int new_mode = choose(c, "DISPLAY MODE", mode, display_modes, DISPLAY_MODE_COUNT);
    if (new_mode != mode)
        viewer_check(v, lam_context_set_display_mode(context, NULL, new_mode));
    if (mode == LAM_DISPLAY_HIDDEN_LINE)
        list_dashes(c);
    list_helpers(c);

    const int background = choose(c, "BACKGROUND", v->background,
                                  CHOICES({"Light", 0}, {"Dark", 1}, {"White", 2}, {"Sky", 3},
                                          {"Spotlight", 4}, {"Panorama", 5}));
    if (background != v->background)
        viewer_check(v, set_background(v, background));
}

static bool slide(column *c, const char *label, double *share) {
    const int y = c->y;
    c->y += ROW_HEIGHT;
    panel_text(c->panel, (lam_rect){GAP, y, 70, ROW_HEIGHT}, label, TEXT_NORMAL, LAM_ALIGN_LEFT,
               COLOR_TEXT);
    const bool has_moved =
        ui_slider(c->panel, (lam_rect){GAP + 80, y, c->width - 80, ROW_HEIGHT}, share);
    c->viewer->is_dragging |= has_moved;
    return has_moved;
}

static void list_opacity(column *c) {
    lam_object *everything = lam_context_defaults(c->viewer->document->context);
    double opacity = 1 - lam_object_transparency(everything);
    if (slide(c, "Opacity", &opacity))
        viewer_check(c->viewer, lam_object_set_transparency(everything, 1 - opacity));
}

static void list_tone(column *c, lam_effects *e) {
    e->tone_mapping = (lam_tone_mapping)choose(c, "TONE", (int)e->tone_mapping,
                                               CHOICES({"Automatic", LAM_TONE_DEFAULT},
                                                       {"Neutral", LAM_TONE_NEUTRAL},
                                                       {"Filmic", LAM_TONE_FILMIC}));
    double share = e->exposure > 0 ? 0.5 + log2((double)e->exposure) / EXPOSURE_STOPS : 0.5;
    /* In tenths of a stop, so that 1 can be found again. */
    if (slide(c, "Exposure", &share))
        e->exposure = (float)exp2(round(10 * (share - 0.5) * EXPOSURE_STOPS) / 10);
}

static void list_switches(column *c, lam_effects *e) {
    c->y += SPACING;
    e->ssao = toggle(c, "Ambient occlusion", e->ssao);
    if (toggle(c, "Shade point clouds", e->eye_dome > 0) != (e->eye_dome > 0))
        e->eye_dome = e->eye_dome > 0 ? 0 : 1;
    e->shadows = toggle(c, "Shadows", e->shadows);
    e->ground = toggle(c, "Shadow on the ground", e->ground && e->shadows);
    e->shadows |= e->ground;
    const bool has_fog = toggle(c, "Fog", e->fog_color.a > 0);
    lam_background background = LAM_INIT(lam_background);
    e->fog_color = (lam_color){0};
    if (has_fog && lam_view_get_background(c->viewer->document->views[0], &background) == LAM_OK)
        e->fog_color =
            (lam_color){background.color.r, background.color.g, background.color.b, 0.8F};
}

static void list_effects(column *c, lam_effects *e) {
    const int shading = e->shading == LAM_SHADING_DEFAULT ? LAM_SHADING_PHONG : (int)e->shading;
    const int new_shading =
        choose(c, "SHADING", shading,
               CHOICES({"Phong", LAM_SHADING_PHONG}, {"PBR", LAM_SHADING_PBR},
                       {"Gouraud", LAM_SHADING_GOURAUD}, {"Flat", LAM_SHADING_FLAT},
                       {"Unlit", LAM_SHADING_UNLIT}));
    if (new_shading != shading)
        e->shading = (lam_shading)new_shading;
    list_switches(c, e);
    list_tone(c, e);
    e->antialiasing = (lam_antialiasing)choose(
        c, "ANTI-ALIASING", (int)e->antialiasing,
        CHOICES({"None", LAM_AA_NONE}, {"FXAA", LAM_AA_FXAA}, {"MSAA", LAM_AA_MSAA}));
    e->transparency = (lam_transparency)choose(
        c, "TRANSPARENCY", (int)e->transparency,
        CHOICES({"Best", LAM_TRANSPARENCY_DEFAULT}, {"Blend", LAM_TRANSPARENCY_BLEND},
                {"Weighted", LAM_TRANSPARENCY_WEIGHTED}, {"Peel", LAM_TRANSPARENCY_PEEL},
                {"Dual peel", LAM_TRANSPARENCY_DUAL_PEEL}));
    e->stereo =
        (lam_stereo)choose(c, "STEREO", (int)e->stereo,
                           CHOICES({"None", LAM_STEREO_NONE}, {"Anaglyph", LAM_STEREO_ANAGLYPH},
                                   {"Two images", LAM_STEREO_SIDE_BY_SIDE}));
}

void list_display(viewer *v, panel *p) {
    column c = {v, p, -v->display_scroll, p->area.width - 2 * GAP, COLUMNS};
    lam_effects effects = v->effects;
    list_units(&c);
    list_look(&c);
    c.y += SPACING;
    list_opacity(&c);
    v->shows_effects = toggle(&c, "Shading and effects", v->shows_effects);
    if (v->shows_effects)
        list_effects(&c, &effects);
    ui_scroll(p, (lam_rect){0, 0, p->area.width, p->area.height}, c.y + v->display_scroll + GAP,
              &v->display_scroll);
    const bool was_clicked = v->ui.was_released && v->ui.owner == p;
    if (!was_clicked && effects.exposure == v->effects.exposure)
        return;
    for (size_t i = 0; i < v->document->view_count; i++)
        if (viewer_check(v, lam_view_set_effects(v->document->views[i], &effects)))
            v->effects = effects;
}
