#include "journal.h"

#include <cJSON.h>
#include <stdio.h>

enum { MOST_OWNERS = 100 };

/* cJSON's calls accept a NULL object, so a line that lacks memory is only lost. */
static cJSON *begin(const char *event) {
    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "event", event);
    return line;
}

static char *format(cJSON *line) {
    char *text = cJSON_PrintUnformatted(line);
    cJSON_Delete(line);
    if (text)
        make_printable(text, true);
    return text;
}

static void print(const char *text) {
    if (text)
        puts(text);
    fflush(stdout);
}

static void end(cJSON *line) {
    char *text = format(line);
    print(text);
    cJSON_free(text);
}

static void add_numbers(cJSON *object, const char *name, const double *values, int count) {
    cJSON *array = cJSON_CreateDoubleArray(values, count);
    if (!cJSON_AddItemToObject(object, name, array))
        cJSON_Delete(array);
}

static void add_point(cJSON *object, const char *name, lam_vec3 point) {
    add_numbers(object, name, (double[]){point.x, point.y, point.z}, 3);
}

void journal_text(const viewer *v, const char *event, const char *text) {
    journal_numbers(v, event, text, NULL, 0);
}

void journal_numbers(const viewer *v, const char *event, const char *text, const double *values,
                     int count) {
    if (!v->options.journal)
        return;
    cJSON *line = begin(event);
    if (text)
        cJSON_AddStringToObject(line, "text", text);
    if (count > 0)
        add_numbers(line, "values", values, count);
    end(line);
}

void journal_open(const viewer *v, const lam_model_info *info) {
    if (!v->options.journal)
        return;
    cJSON *line = begin("open");
    cJSON_AddStringToObject(line, "text", v->document->name);
    cJSON_AddNumberToObject(line, "objects", (double)info->objects);
    cJSON_AddNumberToObject(line, "warnings", (double)v->notices.count);
    cJSON_AddNumberToObject(line, "measurements",
                            (double)lam_context_measurement_count(v->document->context));
    end(line);
}

static void add_owner(cJSON *list, lam_context *context, lam_owner owner) {
    const lam_object *object = lam_context_owner_object(context, owner);
    cJSON *entry = cJSON_CreateObject();
    if (!cJSON_AddItemToArray(list, entry)) {
        cJSON_Delete(entry);
        return;
    }
    cJSON_AddStringToObject(entry, "name", lam_object_name(object));
    cJSON_AddStringToObject(entry, "kind",
                            is_part(object) ? owner_kind_name(owner.kind) : "handle");
    if (is_part(object) && owner.kind != LAM_OWNER_OBJECT)
        cJSON_AddNumberToObject(entry, "index", lam_context_owner_index(context, owner));
}

void journal_owners(const viewer *v, const char *event, lam_selection *set) {
    if (!v->options.journal)
        return;
    lam_context *context = v->document->context;
    const lam_owner *owners;
    const size_t count = lam_selection_owners(set, &owners);
    cJSON *line = begin(event);
    cJSON_AddNumberToObject(line, "count", (double)count);
    cJSON *list = cJSON_AddArrayToObject(line, "owners");
    for (size_t i = 0; i < count && i < MOST_OWNERS; i++)
        add_owner(list, context, owners[i]);
    lam_box box;
    if (count > 0 && count <= MOST_OWNERS && lam_selection_get_box(set, &box) == LAM_OK &&
        !lam_box_is_empty(box)) {
        add_point(line, "min", box.min);
        add_point(line, "max", box.max);
    }
    end(line);
}

void journal_view(viewer *v) {
    if (!v->options.journal)
        return;
    lam_view *view = v->document->views[0];
    const lam_camera *camera = lam_view_camera(view);
    const lam_rect scene = window_pixels(&v->window, v->scene_area);
    const lam_rect r = lam_view_viewport(view);
    cJSON *line = begin("view");
    cJSON_AddStringToObject(line, "text", v->document->name);
    add_numbers(line, "viewport", (double[]){scene.x + r.x, scene.y + r.y, r.width, r.height}, 4);
    add_point(line, "eye", lam_camera_eye(camera));
    add_point(line, "target", lam_camera_target(camera));
    add_point(line, "up", lam_camera_up(camera));
    cJSON_AddNumberToObject(line, "height", lam_camera_height(camera));
    char *text = format(line);
    if (text && (!v->last_journal_view || strcmp(text, v->last_journal_view) != 0))
        print(text);
    cJSON_free(v->last_journal_view);
    v->last_journal_view = text;
}

void journal_finish(viewer *v) {
    cJSON_free(v->last_journal_view);
}
