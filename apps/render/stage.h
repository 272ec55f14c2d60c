/* lamina-render as a library, which the Python package calls. A stage reads its models once, and
 * then works through any number of command lines. One thread at a time makes these calls, but for
 * stage_load(). The arguments must last as long as the stage, or until it is given others. */
#pragma once
#include "apps/common/terminal.h"

typedef struct stage stage;

/* The name of an option, or NULL past the last. `*value` says what it takes: NULL for a flag. */
LAM_API const char *stage_option(size_t index, const char **value);

/* `listener` gets what lamina-render would print. */
LAM_API lam_status stage_create(int argc, char **argv, terminal_listener *listener, stage **out);
LAM_API void stage_destroy(stage *s);

/* As in lam_read_desc. */
LAM_API double stage_quality(const stage *s);

/* Reads the files. `parts`, unless NULL, is a tree to show with them, or in their place.
 * With `is_kept`, it also reads the kernel's properties, which a later command line may want. */
LAM_API lam_status stage_load(stage *s, lam_object *parts,
                              bool (*progress)(const lam_read_event *event, void *user), void *user,
                              bool is_kept);

/* Displays the model. The stage owns what it gives, which stays the same from then on. */
LAM_API lam_status stage_open(stage *s, lam_context **context, lam_view **view, lam_object **root);

/* Does what a command line asks, in the view as it is or once that is arranged anew. `*image` gets
 * the picture, unless the output is of another kind. */
LAM_API lam_status stage_produce(stage *s, int argc, char **argv, bool rearranges,
                                 lam_image **image);
