#include "named_views.h"

#include "apps/common/terminal.h"

#include <string.h>

static lam_status add(named_views *list, lam_saved_view *saved, bool is_unsaved) {
    named_view *grown = lam_realloc(list->items, list->count + 1, sizeof *grown);
    if (!grown)
        return LAM_ERROR_MEMORY;
    list->items = grown;
    grown[list->count++] = (named_view){lam_saved_view_ref(saved), is_unsaved};
    return LAM_OK;
}

lam_status named_views_add_models(named_views *list, const assembly *model, size_t first) {
    for (size_t i = first; i < model->model_count; i++)
        for (size_t k = 0; k < lam_model_view_count(model->models[i]); k++)
            TRY(add(list, lam_model_view(model->models[i], k), false));
    return LAM_OK;
}

lam_status named_views_add_own(named_views *list, lam_saved_view *saved) {
    const lam_status status = add(list, saved, true);
    lam_saved_view_unref(saved);
    return status;
}

void named_views_remove(named_views *list, size_t index) {
    lam_saved_view_unref(list->items[index].saved);
    memmove(list->items + index, list->items + index + 1,
            (--list->count - index) * sizeof *list->items);
}

void named_views_finish(named_views *list) {
    while (list->count > 0)
        named_views_remove(list, list->count - 1);
    lam_free(list->items);
}

bool named_views_have(const named_views *list, const char *name) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(lam_saved_view_get(list->items[i].saved)->name, name) == 0)
            return true;
    return false;
}

bool named_views_are_unsaved(const named_views *list) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].is_unsaved)
            return true;
    return false;
}
