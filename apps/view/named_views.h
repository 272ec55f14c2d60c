/* The named views of a document: those of its files, and then the user's. */
#pragma once
#include "apps/common/assembly.h"

typedef struct named_view {
    lam_saved_view *saved;
    bool is_unsaved;
} named_view;

typedef struct named_views {
    named_view *items;
    size_t count;
} named_views;

/* Adds the views of the assembly's models, from the one with index `first` on. */
lam_status named_views_add_models(named_views *list, const assembly *model, size_t first);

/* Takes over the caller's reference, also if it fails. */
lam_status named_views_add_own(named_views *list, lam_saved_view *saved);

void named_views_remove(named_views *list, size_t index);
void named_views_finish(named_views *list);

bool named_views_have(const named_views *list, const char *name);
bool named_views_are_unsaved(const named_views *list);
