/* With --journal, each thing that happens is a line of JSON on standard output, for scripts that
 * use the viewer to ask a person for a face or a distance. Without it these do nothing. */
#pragma once
#include "viewer.h"

void journal_text(const viewer *v, const char *event, const char *text);
void journal_open(const viewer *v, const lam_model_info *info);
void journal_owners(const viewer *v, const char *event, lam_selection *set);

/* `text` may be NULL. */
void journal_numbers(const viewer *v, const char *event, const char *text, const double *values,
                     int count);

/* Writes the first view's place and camera, if they have changed. */
void journal_view(viewer *v);
void journal_finish(viewer *v);
