/* The viewer's state, and its answers. */
#include "viewer.h"

viewer web;

static char *answer_text;
static bool is_incomplete;

int part_number(const lam_object *object) {
    lam_object **slot = object ? lam_object_user(object) : NULL;
    return slot ? (int)(slot - web.document.parts) : -1;
}

lam_status find_part(int number, lam_object **out) {
    if (number < 0 || (size_t)number >= web.document.part_count) {
        (void)lam_fail(LAM_ERROR_ARGUMENT, "%s",
                       web.document.model ? "the model has no such part" : "no model is open");
        return LAM_ERROR_ARGUMENT;
    }
    *out = web.document.parts[number];
    return LAM_OK;
}

cJSON *put(cJSON *json, const char *name, cJSON *item) {
    if (name ? cJSON_AddItemToObjectCS(json, name, item) : cJSON_AddItemToArray(json, item))
        return item;
    cJSON_Delete(item);
    is_incomplete = true;
    return NULL;
}

void put_number(cJSON *json, const char *name, double number) {
    put(json, name, cJSON_CreateNumber(number));
}

void put_text(cJSON *json, const char *name, const char *text) {
    put(json, name, cJSON_CreateString(text));
}

void put_vector(cJSON *json, const char *name, lam_vec3 vector) {
    put(json, name, cJSON_CreateDoubleArray((double[]){vector.x, vector.y, vector.z}, 3));
}

lam_status answer(cJSON *json) {
    cJSON_free(answer_text);
    answer_text = is_incomplete ? NULL : cJSON_PrintUnformatted(json);
    is_incomplete = false;
    cJSON_Delete(json);
    return answer_text ? LAM_OK : lam_fail(LAM_ERROR_MEMORY, "out of memory");
}

WEB_EXPORT(const char *, web_answer, void) {
    return answer_text;
}

WEB_EXPORT(const char *, web_error, void) {
    return lam_error_message();
}

WEB_EXPORT(unsigned, web_take_changes, void) {
    const unsigned changes = web.changes;
    web.changes = 0;
    return changes;
}
