/* Measuring: clicks go to the library's caliper. */
#include "apps/view/journal.h"
#include "apps/view/message.h"

#include <math.h>

/* What the controller lights up under the pointer. The caliper marks points itself. */
static const uint32_t hover_modes[] = {[LAM_CHOOSE_FEATURES] = LAM_SELECT_FACES | LAM_SELECT_EDGES,
                                       [LAM_CHOOSE_POINTS] = LAM_SELECT_NOTHING,
                                       [LAM_CHOOSE_PARTS] = LAM_SELECT_OBJECTS};

bool measure_is_pending(const document *d) {
    return lam_caliper_pending(d->measure.caliper) != NULL;
}

const char *measure_prompt(const document *d) {
    static const char *const prompts[] = {"Click a face, an edge or a point", "Click a point",
                                          "Click a part"};
    return measure_is_pending(d) ? "Click another, or again to keep it"
                                 : prompts[d->measure.choice];
}

lam_status measure_restart(document *d) {
    return d->measure.caliper ? lam_caliper_cancel(d->measure.caliper) : LAM_OK;
}

lam_status measure_clear(document *d) {
    for (lam_object *first; (first = lam_context_measurement(d->context, 0));)
        TRY(lam_context_remove(d->context, first));
    return measure_restart(d);
}

static void journal_count(const viewer *v) {
    const double count = (double)lam_context_measurement_count(v->document->context);
    journal_numbers(v, "measurements", NULL, &count, 1);
}

lam_status measure_delete(viewer *v) {
    lam_context *context = v->document->context;
    const lam_owner *owners;
    for (size_t i = lam_selection_owners(lam_context_selection(context), &owners); i-- > 0;) {
        lam_object *object = lam_context_owner_object(context, owners[i]);
        if (is_measurement(v->document, object)) {
            TRY(lam_context_remove(context, object));
            journal_count(v);
            i = lam_selection_owners(lam_context_selection(context), &owners);
        }
    }
    return LAM_OK;
}

lam_status measure_undo(viewer *v) {
    lam_context *context = v->document->context;
    const size_t count = lam_context_measurement_count(context);
    if (measure_is_pending(v->document) || count == 0)
        return measure_restart(v->document);
    TRY(lam_context_remove(context, lam_context_measurement(context, count - 1)));
    journal_count(v);
    return LAM_OK;
}

/* The status line gives the main value, and then the others that tell something more. */
static lam_status report(viewer *v, lam_object *measurement, bool is_finished) {
    const lam_value_format *format = &v->document->format;
    lam_measures measures = LAM_INIT(lam_measures);
    char main_text[LAM_VALUE_TEXT_SIZE];
    char text[LAM_VALUE_TEXT_SIZE];
    char others[512] = "";
    TRY(lam_measurement_get_measures(measurement, &measures));
    TRY(lam_measures_write(&measures, measures.main, format, main_text));
    for (lam_quantity quantity = LAM_QUANTITY_DISTANCE; quantity < LAM_QUANTITY_X; quantity++) {
        TRY(lam_measures_write(&measures, quantity, format, text));
        const size_t used = SDL_strlen(others);
        const lam_value *value = &measures.values[quantity];
        if (fabs(value->value) > 1e-9 + value->error && SDL_strcmp(text, main_text) != 0)
            SDL_snprintf(others + used, sizeof others - used, "  ·  %s %s",
                         lam_quantity_name(quantity), text);
    }
    if (measures.main != LAM_QUANTITY_X)
        viewer_say(v, TONE_PLAIN, "%s %s%s", lam_quantity_name(measures.main), main_text, others);
    if (measures.overlap)
        viewer_say(v, TONE_WARNING, "These two parts overlap");
    if (is_finished)
        journal_numbers(v, "measure", main_text, &measures.values[measures.main].value, 1);
    return LAM_OK;
}

static lam_status update_caliper(const document *d) {
    return lam_caliper_set(d->measure.caliper, LAM_DESC(lam_caliper_desc, .format = d->format,
                                                        .choice = d->measure.choice));
}

/* Its text is picked apart from its lines, and whatever else is being picked. */
static void make_pickable(lam_object *measurement) {
    lam_object_set_selection_modes(measurement, LAM_SELECT_PARTS);
}

static lam_status click(viewer *v, const lam_pointer_event *event) {
    lam_caliper *caliper = v->document->measure.caliper;
    lam_object *finished;
    TRY(update_caliper(v->document));
    lam_selection_clear(lam_context_selection(v->document->context));
    TRY(lam_caliper_click(caliper, event->view, (int)floor(event->x), (int)floor(event->y),
                          &finished));
    if (finished)
        make_pickable(finished);
    lam_object *shown = finished ? finished : lam_caliper_pending(caliper);
    return shown ? report(v, shown, finished != NULL) : LAM_OK;
}

/* Its lines are selected, since its text is hard to read under the selection's colour. */
static lam_status select_measurement(const document *d, const lam_object *measurement) {
    const lam_owner lines =
        lam_object_part_owner(measurement, LAM_OWNER_PART, LAM_ANNOTATION_LINES);
    return lam_selection_apply(lam_context_selection(d->context), LAM_SCHEME_REPLACE, &lines, 1);
}

/* It takes only clicks, so navigation goes on as ever, and leaves those on the view cube. */
static bool handle_pointer(const lam_pointer_event *event, void *user) {
    viewer *v = user;
    const document *d = v->document;
    const lam_object *object = event->hit->object;
    const bool is_on_text = is_measurement(d, object) && !measure_is_pending(d) &&
                            event->hit->owner.id == LAM_ANNOTATION_TEXT;
    const bool takes =
        event->action == LAM_POINTER_CLICK && event->button == LAM_BUTTON_LEFT && object != d->cube;
    const bool aims = event->action == LAM_POINTER_MOVE && !is_on_text && object != d->cube;
    if (takes)
        viewer_check(v, is_on_text ? select_measurement(d, object) : click(v, event));
    else
        viewer_check(v, lam_caliper_hover(d->measure.caliper, aims ? event->view : NULL,
                                          (int)floor(event->x), (int)floor(event->y)));
    return takes;
}

lam_status measure_choose(document *d, lam_feature_choice choice) {
    d->measure.choice = choice;
    lam_context_set_selection_modes(d->context, hover_modes[choice]);
    return update_caliper(d);
}

lam_status measure_begin(viewer *v) {
    document *d = v->document;
    d->measure.former_modes = lam_context_selection_modes(d->context);
    lam_selection_clear(lam_context_selection(d->context));
    for (size_t i = 0; i < lam_context_measurement_count(d->context); i++)
        make_pickable(lam_context_measurement(d->context, i));
    lam_controller_set_text_dragging(d->controller, true, NULL, NULL);
    TRY(lam_caliper_create(d->context, NULL, &d->measure.caliper));
    TRY(lam_controller_add_tool(d->controller,
                                LAM_DESC(lam_tool, .pointer = handle_pointer, .user = v)));
    return measure_choose(d, d->measure.choice);
}

lam_status measure_end(viewer *v) {
    document *d = v->document;
    lam_controller_remove_tool(d->controller, v);
    lam_caliper_destroy(d->measure.caliper);
    d->measure.caliper = NULL;
    lam_context_set_selection_modes(d->context, d->measure.former_modes);
    return LAM_OK;
}
