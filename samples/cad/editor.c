#include "editor.h"

/* Each call returns LAM_OK, which is 0, or an error that stops its chain. */

/* Faces and edges keep their selection and colours, since their ids are the same. */
static bool rebuild(lam_object *object, const bracket *b) {
    lam_shape *shape = NULL;
    const bool failed =
        bracket_tessellate(b, &shape) || lam_object_set_shape(object, shape, NULL, NULL);
    lam_shape_unref(shape);
    return !failed;
}

/* A drag touches only the preview and the handles. Both are in immediate layers, which are drawn
 * over the kept frame, so it would be as quick in an assembly of any size. */
static void on_handles(lam_drag_phase phase, const bracket *wanted, void *user) {
    editor *e = user;
    if (phase == LAM_DRAG_MOVE) {
        e->failed |= !rebuild(e->preview, wanted) || handles_show(e->handles, wanted) ||
                     lam_context_display(e->context, e->preview);
        return;
    }
    if (phase == LAM_DRAG_END && rebuild(e->part, wanted))
        e->model = *wanted;
    else
        e->failed |= phase == LAM_DRAG_END;
    e->failed |= lam_context_erase(e->context, e->preview) || handles_show(e->handles, &e->model);
}

static bool paint_selected_faces(editor *e) {
    const lam_owner *owners = NULL;
    lam_selection *selection = lam_context_selection(e->context);
    const size_t count = lam_selection_owners(selection, &owners);
    for (size_t i = 0; i < count; i++)
        if (owners[i].kind == LAM_OWNER_FACE &&
            lam_object_set_element_color(e->part, LAM_OWNER_FACE, owners[i].id, lam_rgb(0x6DB36B)))
            return false;
    lam_selection_clear(selection);
    return true;
}

static bool on_key(const lam_key_event *event, void *user) {
    editor *e = user;
    if (event->key == 'p')
        e->failed |= !paint_selected_faces(e);
    if (event->key == 'd')
        e->failed |= handles_show_dimensions(e->handles, lam_object_display_mode(e->handles) ==
                                                             HANDLES_KNOBS) != LAM_OK;
    return event->key == 'p' || event->key == 'd';
}

static bool add_part_and_preview(editor *e) {
    lam_shape *shape = NULL;
    const bool failed = bracket_tessellate(&e->model, &shape) ||
                        lam_object_create_shape(shape, &e->part) ||
                        lam_object_create_shape(shape, &e->preview);
    lam_shape_unref(shape);
    lam_object_set_selection_modes(e->preview, LAM_SELECT_NOTHING);
    return !(failed || lam_context_display(e->context, e->part) ||
             lam_object_set_layer(e->preview, LAM_LAYER_TOPMOST) ||
             lam_object_set_color(e->preview, lam_rgb(0xFFB030)) ||
             lam_object_set_transparency(e->preview, 0.6) ||
             lam_context_load(e->context, e->preview));
}

static bool add_handles(editor *e) {
    return !(handles_create(on_handles, e, &e->handles) || handles_show(e->handles, &e->model) ||
             handles_show_dimensions(e->handles, true) ||
             lam_object_set_layer(e->handles, LAM_LAYER_OVERLAY) ||
             lam_context_display(e->context, e->handles));
}

bool editor_open(editor *e) {
    *e = (editor){.model = {{[LENGTH] = 80, [WIDTH] = 40, [HEIGHT] = 50, [BORE] = 14}}};
    if (lam_context_create(NULL, &e->context) ||
        lam_controller_create(e->context, NULL, &e->controller) ||
        lam_controller_add_tool(e->controller, LAM_DESC(lam_tool, .key = on_key, .user = e)))
        return false;
    lam_context_set_selection_modes(e->context, LAM_SELECT_FACES | LAM_SELECT_EDGES);
    return add_part_and_preview(e) && add_handles(e);
}

void editor_close(editor *e) {
    lam_controller_destroy(e->controller);
    lam_context_destroy(e->context);
    lam_object_unref(e->part);
    lam_object_unref(e->preview);
    lam_object_unref(e->handles);
}
