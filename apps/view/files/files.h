/* What the user does with files. Nothing here drops unsaved measurements or views without asking.
 */
#pragma once
#include "apps/view/viewer.h"

lam_status files_open(viewer *v, char *const *paths, size_t count);
lam_status files_reload(viewer *v);
lam_status files_quit(viewer *v);

/* Shows the desktop's dialog. */
lam_status files_choose(viewer *v, choice_purpose purpose);

/* Saves to the file that the document came from or last went to, if that is Lamina's own. */
lam_status files_save(viewer *v);

typedef enum answer { ANSWER_SAVE, ANSWER_DISCARD, ANSWER_CANCEL } answer;
lam_status files_answer(viewer *v, answer given);

/* True while a question, the desktop's dialog or a waiting save has the user's attention. */
bool files_are_modal(const viewer *v);

/* Call it every WATCH_SECONDS, or more often. True once the model's files have changed, and then
 * stayed the same for that long. */
#define WATCH_SECONDS 0.5
bool files_have_changed(viewer *v);

/* Acts on a finished load or dialog, and on a changed file. Fails only if the viewer must end. */
lam_status files_update(viewer *v);
void files_finish(viewer *v);
