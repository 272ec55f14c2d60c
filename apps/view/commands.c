#include "commands.h"

#include "files/capture.h"
#include "files/files.h"
#include "files/recent.h"
#include "journal.h"
#include "message.h"

#include <stdio.h>

const named_value display_modes[DISPLAY_MODE_COUNT] = {
    {"With edges", LAM_DISPLAY_SHADED_EDGES},
    {"Shaded", LAM_DISPLAY_SHADED},
    {"Ghost", LAM_DISPLAY_GHOST},
    {"Wireframe", LAM_DISPLAY_WIREFRAME},
    {"Hidden line", LAM_DISPLAY_HIDDEN_LINE},
    {"Boxes", LAM_DISPLAY_BOX},
};

static lam_selection *selection_of(const viewer *v) {
    return lam_context_selection(v->document->context);
}

/* The argument of these two is the offset of a bool in the viewer. */
static lam_status toggle_flag(viewer *v, int offset) {
    bool *flag = (bool *)((char *)v + offset);
    *flag = !*flag;
    return LAM_OK;
}

static bool has_flag(const viewer *v, int offset) {
    return *(const bool *)((const char *)v + offset);
}

static lam_status select_by(viewer *v, int modes) {
    if (v->tool == TOOL_MEASURE)
        tool_choose(v, TOOL_NONE);
    lam_context_set_selection_modes(v->document->context, (uint32_t)modes);
    lam_selection_clear(lam_context_hover(v->document->context));
    return LAM_OK;
}

static bool selects_by(const viewer *v, int modes) {
    return v->tool != TOOL_MEASURE &&
           lam_context_selection_modes(v->document->context) == (uint32_t)modes;
}

enum { HIDE, ISOLATE, SHOW_ALL };

static lam_status change_visibility(viewer *v, int how) {
    if (how == HIDE)
        return lam_selection_erase(selection_of(v));
    if (how == SHOW_ALL)
        return lam_context_display_all(v->document->context);
    TRY(lam_selection_isolate(selection_of(v)));
    lam_selection_clear(selection_of(v)); /* So that the parts show in their own colours. */
    return LAM_OK;
}

static lam_status toggle_tool(viewer *v, int tool) {
    if (v->tool == (tool_id)tool)
        return tool_dismiss(v);
    tool_choose(v, (tool_id)tool);
    return LAM_OK;
}

static bool has_tool(const viewer *v, int tool) {
    return v->tool == (tool_id)tool;
}

static lam_status undo(viewer *v, int unused) {
    (void)unused;
    v->has_properties = false;
    return move_undo(v);
}

static lam_status fit(viewer *v, int how) {
    return how == LAM_COMMAND_FIT ? document_fit(v->document) : document_fit_selection(v->document);
}

static bool is_split(const viewer *v, int unused) {
    (void)unused;
    return v->document->view_count > 1;
}

static lam_status toggle_split(viewer *v, int unused) {
    return document_split(v->document, !is_split(v, unused));
}

static lam_status next_display_mode(viewer *v, int unused) {
    (void)unused;
    lam_context *context = v->document->context;
    size_t next = 0;
    for (size_t i = 0; i < DISPLAY_MODE_COUNT; i++)
        if (display_modes[i].value == lam_context_display_mode(context, NULL))
            next = (i + 1) % DISPLAY_MODE_COUNT;
    TRY(lam_context_set_display_mode(context, NULL, display_modes[next].value));
    viewer_say(v, TONE_PLAIN, "Display: %s", display_modes[next].name);
    return LAM_OK;
}

bool is_perspective(const viewer *v) {
    return lam_camera_projection(lam_view_camera(v->document->views[0])) == LAM_PERSPECTIVE;
}

lam_status set_perspective(viewer *v, bool is_perspective) {
    return lam_camera_set_projection(lam_view_camera(v->document->views[0]),
                                     is_perspective ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC);
}

static lam_status toggle_perspective(viewer *v, int unused) {
    (void)unused;
    return set_perspective(v, !is_perspective(v));
}

static lam_status take_screenshot(viewer *v, int unused) {
    (void)unused;
    return capture_views(v);
}

static lam_status open_file_menu(viewer *v, int unused) {
    (void)unused;
    const lam_rect toolbar = v->panels[PANEL_TOOLBAR].area;
    v->menu = (menu_state){MENU_FILE, 6, toolbar.height - 2, .recent = v->menu.recent};
    recent_read(&v->menu.recent);
    return LAM_OK;
}

static bool has_menu(const viewer *v, int kind) {
    return v->menu.kind == (menu_kind)kind;
}

static lam_status choose_files(viewer *v, int purpose) {
    return files_choose(v, (choice_purpose)purpose);
}

enum { SAVE, RELOAD, QUIT };

static lam_status act_on_file(viewer *v, int action) {
    static lam_status (*const actions[])(viewer *) = {files_save, files_reload, files_quit};
    return actions[action](v);
}

/* Opens a page of the panel at the left, with the keyboard in its field. */
static lam_status begin_typing(viewer *v, int page) {
    v->page = (page_id)page;
    v->shows_tree = true;
    v->shows_display &= v->scene_area.x > 0;
    if (page == PAGE_PARTS)
        ui_focus(&v->ui, FIELD_SEARCH, v->document->tree.query);
    else
        ui_focus(&v->ui, FIELD_VIEW_NAME, document_new_view_name(v->document).text);
    return LAM_OK;
}

#define CONTROL LAM_MODIFIER_CONTROL
#define SHIFT LAM_MODIFIER_SHIFT
#define FLAG(name) toggle_flag, has_flag, offsetof(viewer, name)

// clang-format off
const command commands[] = {
    {"Open, add or save a file", "File", "file", 0, 0, open_file_menu, has_menu, MENU_FILE, false, true},
    {"Open", NULL, NULL, 'o', CONTROL, choose_files, NULL, CHOOSE_TO_OPEN, false, false},
    {"Add a file", NULL, NULL, 'o', CONTROL | SHIFT, choose_files, NULL, CHOOSE_TO_ADD, false, false},
    {"Reload", NULL, NULL, SDLK_F5, 0, act_on_file, NULL, RELOAD, false, false},
    {"Save", "Save", "save", 's', CONTROL, act_on_file, NULL, SAVE, false, false},
    {"Save as", NULL, NULL, 's', CONTROL | SHIFT, choose_files, NULL, CHOOSE_TO_SAVE, false, false},

    {"Show the model tree", "Tree", "tree", 't', 0, FLAG(shows_tree), false, true},
    {"Show properties", "Details", "properties", SDLK_F4, 0, FLAG(shows_properties), false, false},
    {"Search the tree", NULL, NULL, 'f', CONTROL, begin_typing, NULL, PAGE_PARTS, false, false},
    {"Name and keep this view", NULL, NULL, 'b', 0, begin_typing, NULL, PAGE_VIEWS, false, false},

    {"Select parts", "Part", NULL, 'q', 0, select_by, selects_by, LAM_SELECT_OBJECTS, false, false},
    {"Select solids", "Solid", NULL, 'q', SHIFT, select_by, selects_by, LAM_SELECT_SOLIDS, false, false},
    {"Select faces", "Face", NULL, 'w', 0, select_by, selects_by, LAM_SELECT_FACES, false, false},
    {"Select edges", "Edge", NULL, 'e', 0, select_by, selects_by, LAM_SELECT_EDGES, false, false},
    {"Select vertices", "Vertex", NULL, 'r', 0, select_by, selects_by, LAM_SELECT_VERTICES, false, false},

    {"Hide the selection", "Hide", "hide", 'h', 0, change_visibility, NULL, HIDE, true, true},
    {"Show only the selection", "Isolate", "isolate", 'i', 0, change_visibility, NULL, ISOLATE, true, false},
    {"Show all parts", "Show all", "eye", 'a', 0, change_visibility, NULL, SHOW_ALL, false, false},

    {"Move and turn parts", "Move", "move", 'g', 0, toggle_tool, has_tool, TOOL_MOVE, false, true},
    {"Undo the last move", NULL, NULL, 'z', CONTROL, undo, NULL, 0, false, false},
    {"Cut the model open", "Section", "section", 'c', 0, toggle_tool, has_tool, TOOL_SECTION, false, false},
    {"Pull the parts apart", "Explode", "explode", 'x', 0, toggle_tool, has_tool, TOOL_EXPLODE, false, false},
    {"Measure", "Measure", "measure", 'm', 0, toggle_tool, has_tool, TOOL_MEASURE, false, false},

    {"Fit the model", "Fit", "fit", 'f', 0, fit, NULL, LAM_COMMAND_FIT, false, true},
    {"Fit the selection", NULL, NULL, 'f', SHIFT, fit, NULL, LAM_COMMAND_FIT_SELECTION, false, false},
    {"Four views", "4 views", "views", 'v', 0, toggle_split, is_split, 0, false, false},
    {"Units, modes and effects", "Display", "display", 'o', 0, FLAG(shows_display), false, false},
    {"Next display mode", NULL, NULL, 'd', 0, next_display_mode, NULL, 0, false, false},
    {"Perspective", NULL, NULL, 'p', 0, toggle_perspective, NULL, 0, false, false},

    {"Save a screenshot", "Capture", "camera", 's', 0, take_screenshot, NULL, 0, false, true},
    {"Statistics", "Stats", "statistics", 'n', 0, FLAG(shows_statistics), false, false},
    {"Mouse and keys", "Help", "help", SDLK_F1, 0, FLAG(shows_help), false, false},
    {"Quit", NULL, NULL, 'q', CONTROL, act_on_file, NULL, QUIT, false, false},
};
// clang-format on

const size_t command_count = SDL_arraysize(commands);

bool command_is_enabled(const viewer *v, const command *c) {
    return !c->needs_selection || lam_selection_count(selection_of(v)) > 0;
}

void command_run(viewer *v, const command *c) {
    v->message[0] = '\0';
    if (!command_is_enabled(v, c))
        viewer_say(v, TONE_WARNING, "Select something first");
    else if (viewer_check(v, c->run(v, c->argument)))
        journal_text(v, "command", c->help);
}

void command_key_name(const command *c, char *name, size_t size) {
    snprintf(name, size, "%s%s%s", c->modifiers & LAM_MODIFIER_CONTROL ? "Ctrl+" : "",
             c->modifiers & LAM_MODIFIER_SHIFT ? "Shift+" : "",
             c->key ? SDL_GetKeyName(c->key) : "");
}

name_text command_tip(const command *c) {
    char key[24];
    name_text tip;
    command_key_name(c, key, sizeof key);
    snprintf(tip.text, sizeof tip.text, *key ? "%s  (%s)" : "%s%s", c->help, key);
    return tip;
}

bool command_opens_field(const command *c) {
    return c->run == begin_typing;
}

const command *command_for_key(SDL_Keycode key, uint32_t modifiers) {
    for (const command *c = commands; key && c < commands + command_count; c++)
        if (c->key == key && c->modifiers == modifiers)
            return c;
    return NULL;
}

/* A click on a part that is not selected selects it alone, and one on nothing deselects. */
lam_status open_part_menu(viewer *v, lam_object *part, lam_owner face) {
    v->menu = (menu_state){MENU_PART, v->ui.x + 1, v->ui.y + 1, face, v->menu.recent};
    journal_text(v, "menu", part ? lam_object_name(part) : "");
    for (const lam_object *o = part; o; o = lam_object_parent(o))
        if (lam_selection_contains(selection_of(v), lam_object_owner(o)))
            return LAM_OK;
    if (part)
        return lam_selection_apply_object(selection_of(v), LAM_SCHEME_REPLACE, part);
    lam_selection_clear(selection_of(v));
    return LAM_OK;
}
